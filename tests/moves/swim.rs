//! In water.

use platform_walker::{Cell, EventKind, Fx, JumpStyle, Mode, Release};

use crate::cases::harness::{draw, draw_with};
use crate::moves::hero::{Hero, Slab, assert_near, made_of, rows, tell};

/// The feet of a body that floats in the pool, whose surface is at y 32 and whose bottom is at 160.
const AFLOAT: i32 = 36;

fn in_the_pool(feet: i32, swim: &str, story: impl Fn(&mut Hero)) {
    let map = draw(&rows(&[("................", 4), ("~~~~~~~~~~~~~~~~", 16)]));
    tell(&map, (64, feet), &format!(r#""swim": {{{swim}}}, "dash": {{"aim": "eight"}}"#), story);
}

#[test]
fn a_body_swims_from_the_step_in_which_its_centre_enters() {
    in_the_pool(28, r#""entryKeep": 0.25"#, |hero| {
        // It falls the 8 in 8 steps.
        hero.watch(".*8", |hero, n| assert_eq!(hero.mode() == Mode::Swim, n == 8));
        let EventKind::SwimStart { speed, y, .. } = hero.run.events[0].kind else { panic!() };
        assert_eq!([speed, y, hero.vy()], [120, 32, 30]);
    });
}

#[test]
fn water_is_empty_to_a_body_that_cannot_swim() {
    tell(&draw("... ~~~ ~~~ ~~~"), (12, 4), "", |hero| {
        hero.watch(".*12", |hero, n| assert_eq!(hero.risen(), -Fx::ratio(n * n, 8)));
    });
}

#[test]
fn a_body_comes_to_rest_at_the_surface_with_no_stream_of_events() {
    in_the_pool(4, "", |hero| {
        hero.play(".*120");
        assert_eq!(hero.each(".*20 U*20 UR*20 L*20", Hero::feet), [AFLOAT; 80]);
        assert_eq!(hero.story(), "swim-start");
    });
}

#[test]
fn the_stick_swims_at_accel_up_to_speed_on_each_axis() {
    in_the_pool(100, r#""speed": 30, "accel": 600"#, |hero| {
        let speeds = hero.each("DR*4 UL*2", |hero| [hero.vx(), hero.vy()]);
        assert_eq!(speeds, [10, 20, 30, 30, 20, 10].map(|speed| [speed; 2]));
    });
    in_the_pool(100, r#""speed": 30, "accel": 0"#, |hero| {
        hero.play("UL*10");
        assert_eq!(hero.moved(), (-5, 5).into());
    });
}

#[test]
fn drag_wears_down_a_speed_that_the_stick_does_not_hold() {
    in_the_pool(100, r#""speed": 30, "accel": 0, "drag": 3, "gravityScale": 0"#, |hero| {
        hero.play("DR");
        hero.watch(".*40", |hero, n| {
            for speed in [hero.vx(), hero.vy()] {
                assert_near(speed, 30.0 * (-f64::from(n) / 20.0).exp(), 0.001);
            }
        });
    });
}

#[test]
fn a_body_sinks_by_its_weight_less_its_buoyancy_up_to_max_sink() {
    in_the_pool(100, r#""gravityScale": 0.5, "buoyancy": 150, "drag": 0, "maxSink": 18"#, |hero| {
        assert_eq!(hero.each(".*5", Hero::vy), [5, 10, 15, 18, 18]);
        hero.play(".*220");
        assert_eq!(
            (hero.feet(), hero.mode(), hero.story()),
            (160.into(), Mode::Swim, "landed".into())
        );
    });
}

#[test]
fn by_default_it_rises_by_its_weight_no_faster_than_it_swims() {
    in_the_pool(100, r#""gravityScale": 1, "drag": 0, "speed": 40"#, |hero| {
        assert_eq!(hero.each(".*4", Hero::vy), [-15, -30, -40, -40]);
    });
}

#[test]
fn the_jump_out_is_the_same_from_shallow_and_deep_water_and_clears_the_bank() {
    for depth in [1, 5] {
        let map = draw(&rows(&[("....", 2), ("#..#", 1), ("#~~#", depth), ("####", 1)]));
        tell(&map, (16, 28), r#""swim": {}, "jump": {"horizontal": "control"}"#, |hero| {
            // It leaves at 1¼ × 2 a step, and so rises 12½. The bank is 12 above its feet.
            hero.play(".*30");
            assert_eq!(hero.peak("J .*9"), Fx::ratio(25, 2));
            hero.play(".*120 RJ R*14");
            assert_eq!((hero.feet(), hero.mode()), (16.into(), Mode::Ground));
            assert_eq!(hero.jumps(), [JumpStyle::Water; 2]);
        });
    }
}

#[test]
fn the_jump_out_reaches_one_height_from_any_depth_at_which_the_head_is_out() {
    for depth in 0..=4 {
        in_the_pool(AFLOAT + depth, r#""jumpScale": 1.5"#, |hero| {
            // 3 a step rises 18. The nearest step to the peak is within 1 ÷ 32 of it.
            assert_near(hero.peak("J .*20") - depth, 18.0, 0.04);
            assert_eq!(
                (hero.story(), hero.releases()),
                ("swim-end jumped".into(), vec![Release::Jump])
            );
        });
    }
}

#[test]
fn a_press_under_water_is_a_stroke() {
    in_the_pool(AFLOAT + 5, r#""gravityScale": 0, "drag": 0"#, |hero| {
        hero.play("J");
        assert_eq!((hero.jumps(), hero.vy()), (vec![JumpStyle::Stroke], (-36).into()));
        assert_eq!(hero.mode(), Mode::Swim);
    });
}

#[test]
fn the_roof_of_a_flooded_tunnel_is_no_surface_to_jump_from() {
    tell(&draw("### ~~~ ~~~ ###"), (12, 20), r#""swim": {}"#, |hero| {
        hero.play(".*30 J .*5");
        assert_eq!((hero.feet(), hero.story()), (16.into(), "jumped".into()));
        assert_eq!(hero.jumps(), [JumpStyle::Stroke]);
    });
}

#[test]
fn dash_scale_multiplies_a_dash_in_water() {
    in_the_pool(100, r#""dashScale": 0.5"#, |hero| {
        hero.play("X .*8");
        assert_eq!(hero.moved(), (18, 0).into());
        hero.play(".");
        assert_eq!(hero.mode(), Mode::Swim);
    });
    in_the_pool(100, r#""dashScale": 0"#, |hero| {
        hero.play("X .");
        assert_eq!(hero.story(), "");
    });
}

#[test]
fn a_material_of_water_replaces_the_fields_that_it_sets_and_can_flow() {
    let map = draw_with(&rows(&[("~~~~tttt", 8)]), [('t', made_of("tar", Cell::WATER))]);
    let changes = r#""swim": {"speed": 60, "accel": 0, "gravityScale": 0},
        "materials": {"tar": {"swim": {"speed": 15}, "conveyor": 30}}"#;
    tell(&map, (28, 32), changes, |hero| {
        assert_eq!(hero.each("R*4", Hero::vx), [60; 4]);
        assert_eq!(hero.each("R*8", Hero::vx), [15; 8]);
        assert_eq!(hero.moved(), (4 + 2 + 4, 0).into());
    });
}

#[test]
fn water_breaks_a_fall_of_any_speed() {
    let map = draw(&rows(&[("...", 12), ("~~~", 1), ("###", 1)]));
    tell(&map, (12, 8), r#""swim": {}, "fall": {"death": 8, "maxSpeed": 3000}"#, |hero| {
        hero.launch(0, 3000);
        hero.play(".*60");
        assert_eq!((hero.feet(), hero.story()), (100.into(), "swim-start".into()));
    });
}

#[test]
fn a_beach_is_walked_down_and_up_with_one_event_each_way() {
    let mut shore = Cell::SLOPE_DOWN;
    shore.water = true;
    let map = draw_with(r".......... ##\....... ###s~~~~~~ ####s~~~~~ ##########", [('s', shore)]);
    tell(&map, (8, 8), r#""swim": {}"#, |hero| {
        hero.play("R*50");
        assert_eq!((hero.feet(), hero.story()), (20.into(), "swim-start".into()));
        hero.play("L*70");
        assert_eq!((hero.feet(), hero.story()), (8.into(), "swim-start swim-end".into()));
    });
}

#[test]
fn a_swimmer_falls_out_of_the_side_of_the_water() {
    tell(&draw("~.. ~.. ~.. ... ..."), (4, 20), r#""swim": {}"#, |hero| {
        hero.play("R*40");
        assert_eq!((hero.story(), hero.releases()), ("swim-end landed".into(), vec![Release::End]));
    });
}

#[test]
fn a_lift_raises_a_swimmer_out_of_the_water() {
    in_the_pool(AFLOAT, "", |hero| {
        hero.add_slab(Slab::new([50, 40, 80, 44], (0, -1)));
        hero.watch(".*12", |hero, n| assert_eq!(hero.feet(), AFLOAT.min(40 - n)));
        assert_eq!((hero.mode(), hero.story()), (Mode::Ground, "swim-end".into()));
    });
}

#[test]
fn a_lift_that_sinks_leaves_its_rider_afloat() {
    in_the_pool(30, "", |hero| {
        hero.add_slab(Slab::new([50, 30, 80, 34], (0, 1)));
        hero.play(".*40");
        assert_eq!((hero.feet(), hero.story()), (AFLOAT.into(), "swim-start".into()));
    });
}

#[test]
fn a_swimmer_climbs_out_by_a_ladder() {
    let mut steps = Cell::LADDER;
    steps.water = true;
    tell(&draw_with("... .H# ~w# ~w#", [('w', steps)]), (12, 28), r#""swim": {}"#, |hero| {
        hero.play("U*40");
        assert_eq!(
            (hero.feet(), hero.story()),
            (8.into(), "swim-end ladder-enter ladder-exit".into())
        );
    });
}

#[test]
fn up_and_down_have_speeds_of_their_own() {
    in_the_pool(100, r#""upSpeed": 20, "downSpeed": 50, "accel": 0"#, |hero| {
        let speeds = hero.each("UR DL", |hero| [hero.vx(), hero.vy()]);
        assert_eq!(speeds, [[36, -20], [-36, 50]]);
    });
}

#[test]
fn buoyancy_by_depth_floats_a_body_where_it_matches_the_weight() {
    // Buoyancy is twice the weight.
    in_the_pool(80, r#""buoyancyDepth": 16"#, |hero| {
        hero.play(".*400");
        assert_near(hero.feet(), f64::from(AFLOAT + 8), 0.1);
    });
}

#[test]
fn buoyancy_over_a_hairs_depth_bobs_a_body_and_does_not_shake_it() {
    in_the_pool(80, r#""buoyancyDepth": 0.05, "buoyancy": 1200, "drag": 0"#, |hero| {
        hero.play(".*200");
        let feet = [(); 60].map(|()| {
            hero.play(".");
            hero.feet()
        });
        let dips = feet.windows(3).filter(|own| own[0] < own[1] && own[1] >= own[2]).count();
        assert!(dips <= 6, "{dips} in a second");
    });
}
