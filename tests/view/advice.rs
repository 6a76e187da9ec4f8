//! A reason that `explain` gives is true, and doing what it says helps.

use platform_walker::view::explain;
use platform_walker::{Button, Intent, Mode, Script, presets};

use crate::reference::story::{LADDER, Story, map, patch, room, story};
use crate::view::TOWER;

const AGAIN: &str = "must be pressed again";

fn said(story: &Story, intent: Intent) -> String {
    explain(&story.world, story.id, intent).unwrap()
}

fn after(mut story: Story, script: &str, intent: Intent) -> String {
    story.play(script);
    said(&story, intent)
}

#[test]
fn it_says_to_press_jump_again_just_where_that_jumps() {
    for name in presets::NAMES {
        let level = map(&["........"; 16].join("|"));
        let mut story = Story::new(level, (32, 128), presets::named(name).unwrap());
        let why = said(story.play("J*600").hush(), Intent::JUMP);
        let jumps = story.play(". J*30").told().iter().any(|event| event.starts_with("jumped"));
        assert_eq!(why.contains(AGAIN), jumps, "{name}: {why}");
    }
    let runner = Story::new(map("..|.."), (8, 16), presets::lode_runner());
    assert_eq!(after(runner, "J*9", Intent::JUMP), "does not jump: jump.kind is none");
    let flyer =
        Story::new(map("....|....|....|...."), (16, 24), presets::named("top-down").unwrap());
    assert_eq!(said(&flyer, Intent::JUMP), "does not jump: it flies");
}

#[test]
fn a_jump_that_is_winding_up_has_lost_to_no_other_move() {
    assert_eq!(
        said(&room(0, "jump.delay=0.1"), Intent::JUMP),
        "does not jump: jump.delay is not over"
    );
}

#[test]
fn it_does_not_say_to_wait_or_lean_for_what_cannot_be_had() {
    let dash = Intent::NONE.with(Button::Dash);
    // A dash takes 9 steps, and its cooldown 15.
    assert!(after(room(48, "dash={}"), "X .*12", dash).contains("it has used its dash.charges"));
    assert!(after(room(0, "dash.on=ground"), "X .*10 J .", dash).contains("dash.on is ground"));
    let wall = story(TOWER, (13, 40), "wall.jump.limit=1 wall.jump.vx=0 wall.jump.needsHold=true");
    assert!(after(wall, "RJ .", Intent::JUMP).contains("it has used its wall.jump.limit"));
    assert_eq!(
        said(&room(32, "ledge={}"), Intent::NONE),
        "does not grab a ledge: the stick leans to neither side, and its head passes no bare top \
         corner within ledge.reach"
    );
}

#[test]
fn a_ladder_in_reach_is_not_said_to_be_out_of_it() {
    assert_eq!(
        said(&story(LADDER, (12, 8), "climb.enterFromTop=false"), Intent::DOWN),
        "does not grab a ladder: climb.enterFromTop is off"
    );
}

#[test]
fn for_every_preset_a_field_that_is_the_only_reason_mends_it() {
    let mends = [
        ("does not grab a ladder: climb.enabled is off", "climb.enabled=true", Mode::Climb),
        ("does not grab a ladder: climb.grabInAir is off", "climb.grabInAir=true", Mode::Climb),
        ("does not grab a fence: climb.fenceSpeed is 0", "climb.fenceSpeed=60", Mode::Climb),
        (
            "does not keep to the ground: slope.snap is off, and the ground falls away",
            "slope.snap=true",
            Mode::Ground,
        ),
    ];
    let rows = "................|................|................|..........H.....|..........H..%%.|\
                ..........H..%%.|......./##H..%%.|....../###H..%%.";
    let mut tried = 0;
    for (name, seed) in presets::NAMES.iter().zip(0..) {
        let profile = presets::named(name).unwrap().patched(&patch("slope.snap=false")).unwrap();
        let (mut story, bot) =
            (Story::new(map(rows), (100, 64), profile.clone()), Script::random(seed));
        for step in 1..=400 {
            let (intent, why) = (bot.intent(step), said(&story, bot.intent(step)));
            for (reason, field, mode) in mends {
                if why.split("; ").any(|own| own == reason) {
                    let mut world = story.world.clone();
                    world.set_profile(story.id, &profile.patched(&patch(field)).unwrap()).unwrap();
                    let then = explain(&world, story.id, intent).unwrap();
                    let is_mended = world.predict(story.id).unwrap().step(intent).mode() == mode
                        || then.contains("fence-start")
                        || then.contains("ladder-enter");
                    let waits = then.contains("came first") || then.contains("its beat");
                    assert!(is_mended || waits, "{name}, step {step}: {why}, and then {then}");
                    tried += 1;
                }
            }
            story.call(|world, id| world.set_intent(id, intent));
            story.world.step();
        }
    }
    assert!(tried > presets::NAMES.len());
}
