//! Surfaces that are ladders or water.

use platform_walker::movers::Path;
use platform_walker::{Fx, Knock, Mode, Point};

use crate::cases::harness::room;
use crate::moves::hero::{Hero, tell};

/// A box that stands on the floor around the hero, and goes right at 1 a step.
fn within(size: (i32, i32), sort: fn(Path) -> Path, changes: &str, story: impl Fn(&mut Hero)) {
    tell(&room(64, 32), (200, 256), changes, |hero| {
        let ends = [200, 500].map(|x| Point::new(x, 256 - size.1));
        hero.run.add_lift(sort(hero.run.path(size, ends, 60)));
        story(hero);
    });
}

fn on_the_rungs(story: impl Fn(&mut Hero)) {
    within((8, 32), Path::ladder, r#""climb": {"speed": 60, "downSpeed": 60}"#, |hero| {
        hero.play("U*8");
        assert_eq!((hero.mode(), hero.risen()), (Mode::Climb, 8.into()));
        story(hero);
    });
}

#[test]
fn a_ladder_takes_its_climber_along_and_is_left_at_its_ends() {
    on_the_rungs(|hero| {
        hero.watch(".*9", |hero, _| {
            assert_eq!(hero.at(), Point::new(hero.run.lift().centre().x, 248))
        });
        hero.play("U*30");
        assert_eq!(
            (hero.mode(), hero.at()),
            (Mode::Ground, Point::new(hero.run.lift().centre().x, 224))
        );
        hero.play("D*40");
        assert_eq!((hero.mode(), hero.risen()), (Mode::Ground, Fx::ZERO));
        assert_eq!(hero.story(), "ladder-enter ladder-exit ladder-enter ladder-exit");
    });
}

#[test]
fn a_knock_a_teleport_a_swap_and_the_ladders_removal_end_the_climb() {
    let interruptions: [fn(&mut Hero); 4] = [
        |hero| hero.run.world.knock(hero.id, Knock::new(0, -60)).unwrap(),
        |hero| {
            let to = hero.run.point(20, 20);
            hero.run.world.teleport_to(hero.id, to).unwrap();
        },
        |hero| hero.patch(r#""climb": {"enabled": false}"#),
        |hero| assert!(hero.run.world.remove_provider("lift").is_ok()),
    ];
    for interrupt in interruptions {
        on_the_rungs(|hero| {
            interrupt(hero);
            hero.play(".*2");
            assert_eq!(hero.story(), "ladder-enter ladder-exit");
            assert_ne!(hero.mode(), Mode::Climb);
        });
    }
}

#[test]
fn a_swimmer_floats_to_the_top_of_moving_water_and_goes_along_with_it() {
    within((64, 32), Path::water, r#""swim": {}"#, |hero| {
        hero.play(".*120");
        let from = hero.x();
        hero.watch(".*9", |hero, n| assert_eq!(hero.at(), Point::new(from + n, 228)));
        assert_eq!(hero.mode(), Mode::Swim);
    });
}

#[test]
fn a_swimmer_who_leans_on_a_wall_rests_there_though_the_water_would_take_it_away() {
    for (pace, current) in [(0, 25), (25, 0)] {
        tell(&room(64, 32), (24, 240), r#""swim": {"speed": 60, "accel": 600}"#, |hero| {
            let ends = [-100, 100].map(|x| Point::new(x, 128));
            let pool = hero.run.path((400, 128), [ends[0], ends[usize::from(pace > 0)]], 25);
            hero.run.add_lift(pool.water().belt(hero.run.sign() * current));
            hero.play("L*60");
            let at_wall = hero.x();
            assert_eq!(hero.each("L*30", Hero::x), [at_wall; 30]);
            assert!(hero.mode() == Mode::Swim && at_wall < 16, "{at_wall}");
        });
    }
}

#[test]
fn neither_stops_a_body_that_has_no_use_for_it() {
    for sort in [Path::ladder, Path::water] {
        within((8, 32), sort, "", |hero| {
            hero.play(".*9 R*9 L*9");
            assert_eq!((hero.moved(), hero.story()), (Point::new(0, 0), String::new()));
        });
    }
}
