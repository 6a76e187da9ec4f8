//! Every call, profile field and cell field changes the checksum, and shows in a diff by its name.

use platform_walker::movers::Path;
use platform_walker::{BodyDef, Button, Call, Cell, Intent, PlatformMap, Profile, WalkerWorld};
use serde_json::{Value, json};

use crate::rollback::leaves::{changed, leaves};
use crate::rollback::support::{Score, assert_differ_at, registry, room};

/// Each call's name in files, its arguments, and where it shows.
const CALLS: [(&str, &str, &str); 41] = [
    (
        "add",
        r#"{"id": "new", "name": "body", "at": [20, 32], "centred": false,
            "profile": {}, "facing": 1, "tags": [], "enabled": true}"#,
        "bodies.new",
    ),
    ("remove", r#"{"id": "hero"}"#, "bodies.hero"),
    ("setIntent", r#"{"id": "hero", "intent": {"x": 1}}"#, "bodies.hero.intent.x"),
    ("setInput", r#"{"slot": 3, "intent": {"x": 1}}"#, "slots.3"),
    ("bind", r#"{"slot": 3, "id": "hero"}"#, "slots.3"),
    ("replaceProfile", r#"{"id": "hero", "profile": {"width": 6}}"#, "bodies.hero.profile.width"),
    ("setProfile", r#"{"id": "hero", "profile": {"wrap": true}}"#, "bodies.hero.profile.wrap"),
    ("setSpeedScale", r#"{"id": "hero", "k": 2}"#, "bodies.hero.speedScale"),
    ("setFacing", r#"{"id": "hero", "facing": -1}"#, "bodies.hero.facing"),
    ("setTags", r#"{"id": "hero", "tags": ["a"]}"#, "bodies.hero.tags"),
    ("enable", r#"{"id": "hero", "on": false}"#, "bodies.hero.enabled"),
    ("freeze", r#"{"id": "hero", "on": true}"#, "bodies.hero.frozen"),
    ("freezeAll", r#"{"on": true}"#, "allFrozen"),
    ("stun", r#"{"id": "hero", "seconds": 1}"#, "bodies.hero.stun"),
    ("knock", r#"{"id": "hero", "vx": 5, "vy": -5}"#, "bodies.hero.mode"),
    ("launch", r#"{"id": "hero", "vy": -5}"#, "bodies.hero.vy"),
    ("shift", r#"{"id": "hero", "dx": 0.00002}"#, "bodies.hero.x"),
    ("setDrift", r#"{"id": "hero", "vy": 1}"#, "bodies.hero.drift"),
    ("teleport", r#"{"id": "hero", "x": 20, "feet": 32}"#, "bodies.hero.snaps"),
    ("relocate", r#"{"id": "hero", "x": 21, "feet": 32}"#, "bodies.hero.x"),
    ("setVelocity", r#"{"id": "hero", "vx": 5, "vy": 0}"#, "bodies.hero.vx"),
    ("setGravityScale", r#"{"id": "hero", "scale": 2}"#, "bodies.hero.gravityScale"),
    ("attach", r#"{"id": "hero", "to": "dasher"}"#, "bodies.hero.attachedTo"),
    ("carry", r#"{"id": "hero", "by": "dasher", "y": -8}"#, "bodies.hero.feet"),
    ("detach", r#"{"id": "load"}"#, "bodies.load.mode"),
    ("switchBox", r#"{"id": "hero", "name": "fist", "on": false}"#, "bodies.hero.state"),
    ("setData", r#"{"id": "hero", "kind": "testing.score", "state": 1}"#, "bodies.hero.data"),
    ("removeData", r#"{"id": "load", "kind": "testing.score"}"#, "bodies.load.data"),
    ("setMotionState", r#"{"id": "hero", "motion": MOTION}"#, "bodies.hero.mode"),
    ("grabLadder", r#"{"id": "hero", "col": 2}"#, "bodies.hero.ladderCol"),
    ("attachRope", r#"{"id": "hero", "x": 20, "y": 0}"#, "bodies.hero.mode"),
    ("releaseRope", r#"{"id": "swinger"}"#, "bodies.swinger.mode"),
    ("refill", r#"{"id": "dasher"}"#, "bodies.dasher.dashesLeft"),
    ("setInvulnerable", r#"{"id": "hero", "seconds": 1}"#, "bodies.hero.invulnerable"),
    ("emit", r#"{"code": 1}"#, "pendingEvents"),
    ("setCell", r#"{"col": 4, "row": 0, "cell": {"bar": true}}"#, "cells.4,0"),
    ("setMap", r#"{"map": {"rows": ["....", "....", "....", "...."]}}"#, "map.cols"),
    (
        "addProvider",
        r#"{"kind": "path", "id": "p", "state": {"width": 8, "height": 2, "points": [[4, 4]]}}"#,
        "providers.p",
    ),
    ("removeProvider", r#"{"id": "lift"}"#, "providers.lift"),
    (
        "addController",
        r#"{"kind": "test.score", "id": "c", "state": {"points": 0}}"#,
        "controllers.c",
    ),
    ("removeController", r#"{"id": "score"}"#, "controllers.score"),
];

#[test]
fn every_call_counts() {
    let mut before = WalkerWorld::new(PlatformMap::from_rows(&["..H..."; 4], 8).unwrap());
    let profile =
        Profile::from_json(r#"{"grapple": {}, "dash": {}, "hitboxes": {"fist": {}}}"#).unwrap();
    let [_, swinger, dasher, load] = ["hero", "swinger", "dasher", "load"]
        .map(|id| before.add(BodyDef::at_feet(20, 32).named(id).profile(profile.clone())).unwrap());
    assert!(before.attach_rope(swinger, 20, 0).unwrap());
    before.set_intent(dasher, Intent::NONE.with(Button::Dash)).unwrap();
    before.attach(load, swinger).unwrap();
    let score = json!({"setData": {"id": "load", "kind": "testing.score", "state": 1}});
    before.apply(&serde_json::from_value(score).unwrap(), &registry()).unwrap();
    before.add_provider("lift", Path::new(8, 2, [(40, 8)], 0)).unwrap();
    before.add_controller("score", Score::default()).unwrap();
    before.step();
    let swinging = serde_json::to_string(&before.body(swinger).unwrap().motion_state()).unwrap();
    for (name, arguments, path) in CALLS {
        let arguments = arguments.replace("MOTION", &swinging);
        let call: Call = serde_json::from_str(&format!("{{{name:?}: {arguments}}}")).expect(name);
        let mut after = before.clone();
        after.apply(&call, &registry()).expect(name);
        assert_differ_at(&before, &after, path);
    }
}

/// serde lists the names that it knows, each in backquotes, after the one that it does not.
fn names_known(refusal: serde_json::Error) -> Vec<String> {
    refusal.to_string().split('`').skip(3).step_by(2).map(String::from).collect()
}

#[test]
fn the_table_has_every_call() {
    let mut known = names_known(serde_json::from_str::<Call>(r#"{"?": {}}"#).unwrap_err());
    let mut listed = CALLS.map(|(name, ..)| name);
    known.sort();
    listed.sort();
    assert_eq!(known, listed);
}

/// Every field of a move that a profile's file leaves out while it is neutral.
const EVERY_MOVE: &str = include_str!("../../fuzz/inputs/profile/every-move");

#[test]
fn every_profile_field_counts() {
    let with = |json: &Value| {
        let (mut world, hero) = room();
        world.set_profile(hero, &Profile::from_json(&json.to_string()).ok()?).ok()?;
        Some(world)
    };
    for text in [r#"{"materials": {"ice": {}}}"#, EVERY_MOVE] {
        let base = serde_json::to_value(Profile::from_json(text).unwrap()).unwrap();
        for pointer in leaves(&base) {
            let other = changed(&base, &pointer).iter().find_map(with).expect(&pointer);
            let part = |name: &str| {
                if name.parse::<u32>().is_ok() { format!("[{name}]") } else { format!(".{name}") }
            };
            let path = format!(
                "bodies.hero.profile{}",
                String::from_iter(pointer.split('/').skip(1).map(part))
            );
            assert_differ_at(&with(&base).unwrap(), &other, &path);
        }
    }
}

#[test]
fn the_profile_of_every_move_leaves_out_no_field() {
    fn check(whole: &Value, pointer: &str) {
        let Value::Object(fields) = whole.pointer(pointer).unwrap() else { return };
        if !["/materials", "/hitboxes", "/hurtboxes"].contains(&pointer) {
            let mut odd = whole.clone();
            odd.pointer_mut(pointer).unwrap()["?"] = json!(0);
            let mut known = names_known(serde_json::from_value::<Profile>(odd).unwrap_err());
            known.sort();
            assert_eq!(fields.keys().cloned().collect::<Vec<_>>(), known, "{pointer}");
        }
        fields.keys().for_each(|key| check(whole, &format!("{pointer}/{key}")));
    }
    check(&serde_json::to_value(Profile::from_json(EVERY_MOVE).unwrap()).unwrap(), "");
}

#[test]
fn every_cell_field_counts() {
    let with = |json: &Value| {
        let (mut world, _) = room();
        world.set_cell(9, 1, &serde_json::from_value::<Cell>(json.clone()).ok()?).ok()?;
        Some(world)
    };
    let marks = json!({
        "solid": false, "platform": false, "faces": [], "through": false, "ladder": false,
        "broken": false, "bar": false, "fence": false, "water": false, "hazard": false,
        "diggable": false, "breakable": false, "tag": "", "material": "", "layers": 1
    });
    let shaped = json!({"solid": true, "platform": true, "floor": [0.25, 0.5]});
    let bases = [marks, shaped, json!({"solid": true, "ceiling": [0.25, 0.5]})];
    for name in names_known(serde_json::from_str::<Cell>(r#"{"?": 0}"#).unwrap_err()) {
        assert!(bases.iter().any(|base| base.get(&name).is_some()), "{name} is left out");
    }
    for base in bases {
        // A ceiling must be solid.
        for pointer in
            leaves(&base).into_iter().filter(|own| own != "/solid" || base.get("ceiling").is_none())
        {
            let other = changed(&base, &pointer).iter().find_map(with).expect(&pointer);
            assert_differ_at(&with(&base).unwrap(), &other, "cells.9,1");
        }
    }
}

#[test]
fn the_order_of_controllers_counts() {
    let [a, b] = [["a", "b"], ["b", "a"]].map(|ids| {
        let (mut world, _) = room();
        ids.iter().for_each(|id| world.add_controller(id, Score::default()).unwrap());
        world
    });
    assert_differ_at(&a, &b, "controllerOrder");
}
