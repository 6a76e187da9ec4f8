//! Objects that become movers, areas and bodies.

use platform_walker::import::Imported;
use platform_walker::{Rect, WalkerWorld};
use serde_json::{Value, json};

use crate::import::support::*;

fn after(imported: &Imported, steps: u32) -> WalkerWorld {
    let mut world = imported.world().unwrap();
    (0..steps).for_each(|_| world.step());
    world
}

fn only_surface(world: &WalkerWorld) -> Rect {
    let [surface] = Vec::from_iter(world.surfaces())[..] else { panic!("not one surface") };
    surface.rect()
}

fn room(entities: &[Value]) -> Source {
    source(ldtk_world(&[ldtk_room(
        "Cave",
        (0, 0),
        &["........", "........", "########"],
        entities,
    )]))
}

#[test]
fn an_object_with_a_path_and_a_speed_moves_and_is_no_cell_in_both_editors() {
    let lift = with_properties(
        "object",
        r#"name="Lift" x="0" y="8" width="16" height="4""#,
        &[("speed", "float", "30"), ("path", "object", "9")],
    );
    let line = r#"<object id="9" x="8" y="8"><polyline points="0,0 40,0"/></object>"#;
    let tiled = tmx(
        8,
        3,
        &[
            &layer("Walls", &[[0; 16].as_slice(), &[1; 8]].concat()),
            &objects("Platforms", &[&lift, line]),
        ],
    );
    for level in [
        tiled,
        room(&[entity("Lift", [0, 8, 16, 4], json!({"speed": 30, "path": [{"cx": 5, "cy": 1}]}))]),
    ] {
        let imported = level.read();
        assert_eq!(
            (rows(&imported.map)[..2].concat(), &imported.warnings),
            (".".repeat(16), &vec![])
        );
        assert_eq!(only_surface(&after(&imported, 60)), Rect::sized(30, 8, 16, 4));
        // It turns after 40 units.
        assert_eq!(only_surface(&after(&imported, 120)), Rect::sized(20, 8, 16, 4));
        assert_eq!(imported.map.markers()[0].property("provider").as_text(), Some("Lift"));
    }
}

#[test]
fn one_that_lacks_either_is_a_marker_with_the_rule_that_would_move_it() {
    let level = room(&[entity("Platform", [0, 8, 16, 4], json!({"path": [{"cx": 5, "cy": 1}]}))]);
    assert_eq!(
        (level.rows()[1].as_str(), after(&level.read(), 0).surfaces().count()),
        ("........", 0)
    );
    assert_eq!(
        only_surface(&after(&level.with_advice("lacks a speed").read(), 60)),
        Rect::sized(30, 8, 16, 4)
    );
}

#[test]
fn a_rule_makes_any_kind_of_mover_and_the_objects_fields_win() {
    for (rule, fields, expected) in [
        (
            json!({"kind": "belt", "speed": 5}),
            json!({"speed": -9}),
            json!({"speed": -9, "at": [8, 8]}),
        ),
        (
            json!({"kind": "crumbler", "delay": 2}),
            json!({"one_way": true}),
            json!({"delay": 2, "oneWay": true}),
        ),
        (
            json!({"kind": "blinker", "on": 1}),
            json!({"off": 3, "colour": "red"}),
            json!({"on": 1, "off": 3}),
        ),
        (json!({"kind": "swing", "period": 2}), json!({"length": 24}), json!({"pivot": [8, -16]})),
        (
            json!({"kind": "elevator", "speed": 9}),
            json!({"cars": 2, "to": {"cx": 0, "cy": 0}}),
            json!({"points": [[8, 8], [8, 0]], "cars": 2}),
        ),
    ] {
        let imported = room(&[entity("Thing", [0, 8, 16, 4], fields)])
            .rules(json!({"objects": {"Thing": {"provider": rule}}}))
            .read();
        let scene: Value = serde_json::from_str(&imported.spawns.to_scene_json()).unwrap();
        for (name, value) in expected.as_object().unwrap() {
            assert_eq!(&scene["providers"][0][name], value, "{name} of {rule}");
        }
        assert_eq!(after(&imported, 1).providers().next().unwrap().kind, rule["kind"]);
    }
}

#[test]
fn a_rule_makes_bodies_and_areas_that_each_have_an_id() {
    let things = [
        entity("Crab", [0, 8, 8, 8], json!({"speed": 12, "facing": "left"})),
        entity("Crab", [16, 8, 8, 8], json!({})),
        entity("Alarm", [32, 0, 24, 16], json!({})),
    ];
    let rules = json!({"objects": {"Crab": {"body": {"profile": "lode-runner", "tags": ["patrol"]}}, "Alarm": "area"}});
    let world = after(&room(&things).rules(rules).read(), 1);
    let [first, second, alarm] =
        ["Crab", "Crab.2", "Alarm"].map(|name| world.body(world.find(name).unwrap()).unwrap());
    assert_eq!((first.profile().walk.speed, first.facing()), (12.into(), -second.facing()));
    assert!(
        second.has_tag("patrol") && second.has_tag("Crab") && second.profile().walk.speed != 12
    );
    assert_eq!((alarm.rect(), alarm.profile().area), (Rect::sized(32, 0, 24, 16), true));
}

#[test]
fn a_field_that_does_not_fit_is_refused_with_its_object() {
    let level = room(&[entity("Mat", [0, 8, 16, 4], json!({"speed": "brisk"}))]);
    level
        .rules(json!({"objects": {"Mat": {"provider": {"kind": "belt"}}}}))
        .refused(&["Mat.speed", "brisk"]);
}

#[test]
fn a_stop_is_no_terrain_and_a_polygon_that_has_a_path_keeps_its_box() {
    let lift = with_properties(
        "object",
        r#"name="Lift" x="0" y="0""#,
        &[("speed", "int", "60"), ("target", "object", "9"), ("loop", "string", "PingPong")],
    );
    let lift = lift.replace("</object>", r#"<polygon points="0,0 24,0 24,4 0,4"/></object>"#);
    let things = objects("Solids", &[&lift, &rectangle(r#"id="9""#, [32, 0, 24, 4])]);
    let imported = tmx(8, 2, &[&layer("Walls", &[[0; 8], [1; 8]].concat()), &things]).read();
    assert_eq!(
        (rows(&imported.map)[0].as_str(), imported.map.markers()[1].property("takenAs").as_text()),
        ("........", Some("path"))
    );
    assert_eq!(
        [32, 64].map(|steps| only_surface(&after(&imported, steps))),
        [32, 0].map(|left| Rect::sized(left, 0, 24, 4))
    );
}

#[test]
fn any_name_for_a_speed_wins_over_a_rules_and_a_mover_with_no_path_is_named() {
    let level = room(&[entity("Mat", [0, 8, 16, 4], json!({"moveSpeed": -5}))]);
    let level =
        level.rules(json!({"objects": {"Mat": {"provider": {"kind": "belt", "speed": 40}}}}));
    assert_eq!(after(&level.read(), 1).surfaces().next().unwrap().belt(), -5);
    let level =
        level.rules(json!({"objects": {"Mat": {"provider": {"kind": "path", "speed": 40}}}}));
    assert_line(&level.read().warnings, &[r#""Mat" has no path"#]);
    assert_eq!(after(&level.rules(json!({"objects": {"Mat": "area"}})).read(), 1).body_count(), 1);
}

#[test]
fn an_area_reports_what_touches_it_and_leads_back_to_its_object() {
    let things = [
        entity("Crab", [0, 8, 8, 8], json!({})),
        entity("Fruit", [4, 8, 8, 8], json!({"worth": 300})),
    ];
    let mut world = after(
        &room(&things).rules(json!({"objects": {"Crab": "body", "Fruit": "area"}})).read(),
        1,
    );
    let touched =
        world.drain().into_iter().find(|event| event.kind.name() == "touch-start").unwrap();
    let marker = world.body(touched.body.unwrap()).unwrap().marker().unwrap();
    assert_eq!(
        (marker.name.as_str(), marker.property("worth").as_number()),
        ("Fruit", Some(300.into()))
    );
}

#[test]
fn a_scene_gives_only_the_fields_in_which_a_spawn_is_not_plain() {
    let imported = room(&[entity("Fruit", [4, 8, 8, 8], json!({}))])
        .rules(json!({"objects": {"Fruit": "area"}}))
        .read();
    let scene: Value = serde_json::from_str(&imported.spawns.to_scene_json()).unwrap();
    assert_eq!(
        scene["bodies"][0]["profile"],
        json!({"width": 8, "height": 8, "area": true, "touches": true})
    );
}

#[test]
fn one_with_a_speed_is_told_that_it_is_the_path_that_it_lacks() {
    let warnings = room(&[entity("Platform", [0, 8, 16, 4], json!({"speed": 30}))]).read().warnings;
    assert!(
        warnings
            .iter()
            .any(|line| line.contains(r#"lacks a path; for a mover, add a property "path""#)),
        "{warnings:?}"
    );
}
