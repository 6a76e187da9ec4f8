//! Predicted paths.

use platform_walker::movers::{Blinker, Crumbler, Path};
use platform_walker::view::{Forecast, explain};
use platform_walker::{
    BodyId, Context, Controller, Intent, Mode, PlatformMap, Point, Script, Sides, presets,
};

use crate::reference::story::{Story, map, profile, room};
use crate::view::ring;

fn to_landing(story: &Story, intent: Intent) -> Forecast {
    Forecast::to_landing(&story.world, story.id, intent, 100).unwrap()
}

/// Plays a random script, and checks that its forecast was the path taken and changed nothing.
fn assert_foreseen(story: &mut Story, seed: u64, steps: u64) -> Forecast {
    let (bot, before) = (Script::random(seed), story.world.checksum());
    let intents = || (1..=steps).map(|step| bot.intent(step));
    let forecast = Forecast::of(&story.world, story.id, intents()).unwrap();
    assert_eq!(story.world.checksum(), before);

    let mut taken = vec![story.body().position()];
    for intent in intents() {
        story.call(|world, id| world.set_intent(id, intent)).world.step();
        taken.push(story.body().position());
    }
    assert_eq!(forecast.strokes().collect::<Vec<_>>(), [&taken[..]], "{seed}");
    forecast
}

#[test]
fn it_is_the_path_that_the_body_then_takes_and_changes_nothing() {
    let level =
        map("############|............|............|..==...H....|.......H..~~|##/\\######~~");
    for seed in 0..20 {
        let mut story = Story::new(level.clone(), (12, 40), presets::acrobat());
        let forecast = assert_foreseen(&mut story, seed, 300);
        assert_eq!(forecast.events(), &*story.world.drain(), "{seed}");
    }
}

#[test]
fn a_wrap_breaks_the_line_and_both_parts_cross_the_join() {
    let story = ring(253, "walk.speed=120");
    let forecast = Forecast::of(&story.world, story.id, [Intent::RIGHT; 3]).unwrap();
    let across = |stroke: &[Point]| stroke.iter().map(|at| at.x.to_int()).collect::<Vec<_>>();
    assert_eq!(forecast.strokes().map(across).collect::<Vec<_>>(), [[253, 255, 257], [-1, 1, 3]]);
}

#[test]
fn a_jump_ends_at_its_landing_even_if_that_bounces() {
    for fields in ["", "fall.bounce=1"] {
        let forecast = to_landing(&room(0, fields), Intent::JUMP);
        assert_eq!((forecast.steps(), forecast.end()), (16, (32, 64).into()), "{fields}");
    }
}

#[test]
fn a_walk_ends_at_the_limit_and_a_fall_where_it_leaves_the_map() {
    assert_eq!(to_landing(&room(0, ""), Intent::RIGHT).end(), (132, 64).into());
    let pit = PlatformMap::new(8, 8, 8).unwrap().with_solid_bounds(Sides::NONE);
    // Its head is past 64 when it has fallen more than 31, and 16 steps fall 32.
    assert_eq!(to_landing(&Story::new(pit, (32, 41), profile("")), Intent::NONE).steps(), 16);
}

#[test]
fn a_body_that_is_gone_has_none() {
    let mut story = room(0, "");
    story.call(|world, id| world.remove(id));
    assert_eq!(Forecast::of(&story.world, story.id, [Intent::JUMP]), None);
}

#[test]
fn it_is_that_path_among_lifts_crumblers_and_platform_bodies_too() {
    for seed in 0..12 {
        let mut story = room(24, "");
        story.call(|world, _| {
            world.add_provider("lift", Path::new(24, 4, [(32, 40), (60, 20)], 20))
        });
        story.call(|world, _| world.add_provider("weak", Crumbler::new(24, 4, (10, 50), 0)));
        let raft = story.add((40, 64), "platform=true");
        story.call(|world, _| world.set_intent(raft, Intent::RIGHT)).hush();
        assert_foreseen(&mut story, seed, 200);
    }
}

#[test]
fn a_rider_is_carried_even_if_it_is_frozen_now_and_from_a_hook_by_this_steps_motion() {
    #[derive(Clone, serde::Serialize, serde::Deserialize)]
    struct Seer(BodyId, Vec<Point>);

    impl Controller for Seer {
        const KIND: &'static str = "test.seer";

        fn think(&mut self, world: &mut Context<'_>) {
            self.1.push(Forecast::of(world, self.0, [Intent::NONE; 10]).unwrap().end());
        }

        fn sense(&mut self, world: &mut Context<'_>) {
            self.think(world);
        }
    }

    let mut story = room(24, "");
    story.call(|world, _| world.add_provider("lift", Path::new(24, 4, [(32, 40), (232, 40)], 60)));
    story.call(|world, id| world.add_controller("seer", Seer(id, vec![]))).play(".");
    let seen = &story.world.controller::<Seer>("seer").unwrap().1;
    assert_eq!(seen[..], [(42, 40).into(), (43, 40).into()]);
    story.call(|world, id| world.freeze(id, true)).world.freeze_all(true);
    assert_eq!(
        Forecast::of(&story.world, story.id, [Intent::NONE; 10]).unwrap().end(),
        (43, 40).into()
    );
}

#[test]
fn explain_tells_of_a_floor_that_goes_in_the_step() {
    let mut story = room(24, "");
    story.call(|world, _| world.add_provider("floor", Blinker::new(24, 4, (32, 40), 1, 1)));
    while story.mode() == Mode::Ground || story.world.steps() == 0 {
        let said = explain(&story.world, story.id, Intent::NONE).unwrap();
        let is_lost = story.play(".").mode() == Mode::Air;
        assert_eq!(said.contains("support-lost"), is_lost, "{said}");
    }
}
