use bevy::prelude::*;
use bevy_platform_walker::platform_walker::{
    BodyDef, BodyId, Fx, Intent, PlatformMap, WalkerWorld, movers,
};
use bevy_platform_walker::*;

use crate::support::*;

fn room() -> (App, BodyId) {
    let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8).unwrap());
    let hero = world.add(BodyDef::at_feet(20, 64)).unwrap();
    let mut app = app(STEP / 2, WalkerPlugin);
    app.insert_resource(Walker(world)).update();
    (app, hero)
}

fn entity(app: &App, id: impl Into<platform_walker::SurfaceId>) -> Entity {
    app.world().resource::<WalkerEntities>().get(id).unwrap()
}

#[test]
fn a_transform_is_the_middle_of_the_box_between_two_steps_with_y_up_and_the_games_z() {
    let (mut app, hero) = room();
    let (lift, own) = (movers::Path::new(16, 2, [(40, 10), (40, 50)], 60), entity(&app, hero));
    walker(&mut app).add_provider("lift", lift).unwrap();
    walker(&mut app).set_intent(hero, Intent::RIGHT).unwrap();
    app.world_mut().get_mut::<Transform>(own).unwrap().translation.z = 5.0;
    // A step and a half. Both move a unit in a step.
    (0..3).for_each(|_| app.update());
    let place = |app: &App, entity| app.world().get::<Transform>(entity).unwrap().translation;
    assert!(place(&app, own).abs_diff_eq(vec3(20.5, -(64.0 - 16.0 / 2.0), 5.0), 0.001));
    let lift = walker(&mut app).surface_id("lift", 0).unwrap();
    assert!(
        place(&app, entity(&app, lift)).abs_diff_eq(vec3(40.0, -(10.5 + 2.0 / 2.0), 0.0), 0.001)
    );
}

#[test]
fn an_id_that_a_restore_gives_to_another_body_gets_another_entity() {
    let (mut app, hero) = room();
    let (saved, kept, def) =
        (walker(&mut app).snapshot(), entity(&app, hero), BodyDef::at_feet(40, 64));
    let mut seen = Vec::new();
    for def in [def.clone(), def.clone().tag("foe"), def.tag("foe").named("boss")] {
        walker(&mut app).restore(&saved);
        let id = walker(&mut app).add(def).unwrap();
        app.update();
        assert_entities_match(&mut app);
        assert!(!seen.contains(&entity(&app, id)));
        seen.push(entity(&app, id));
    }
    assert_eq!(entity(&app, hero), kept);
}

#[test]
fn the_entities_go_with_the_world() {
    let (mut app, hero) = room();
    let own = entity(&app, hero);
    app.world_mut().remove_resource::<Walker>();
    (0..3).for_each(|_| app.update());
    assert!(app.world().get_entity(own).is_err());
}

#[test]
fn points_go_to_bevy_and_back() {
    let point = (Fx::ratio(-7, 4), 300).into();
    assert_eq!((to_bevy(point), from_bevy(to_bevy(point))), (vec2(-1.75, -300.0), Some(point)));
    assert_eq!(from_bevy(Vec2::NAN), None);
}
