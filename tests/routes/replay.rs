//! Playing a route in a real world.

use platform_walker::route::Route;
use platform_walker::{BodyId, Event, EventKind, Mode, Script, Stage, WalkerWorld};

pub type Square = (i32, i32);

/// The cell that a body is in, if something holds it there.
pub fn held_in(stage: &Stage, id: BodyId) -> Option<Square> {
    let body = stage.body(id)?;
    let is_loose = matches!(body.mode(), Mode::Air | Mode::Dash | Mode::Knocked | Mode::Swing);
    (!is_loose).then(|| (body.sensors().col, body.sensors().row))
}

pub fn is_harm(event: &Event) -> bool {
    matches!(event.kind, EventKind::Hazard { .. } | EventKind::Landed { fatal: true, .. })
}

/// Plays a route's text on a copy of the world, and gives the events. It must end at `goal` unharmed.
#[track_caller]
pub fn replay(world: &WalkerWorld, id: BodyId, route: &Route, goal: Square) -> Vec<Event> {
    let (mut world, mut events) = (world.clone(), Vec::new());
    let script: Script = route.to_string().parse().unwrap();
    assert_eq!(script.steps(), Some(route.steps()));
    world.drain();
    for (step, intent) in (1..).zip(route.intents()) {
        assert_eq!((script.intent(step), route.intent(step)), (intent, Some(intent)));
        world.set_intent(id, intent).unwrap();
        world.step();
        world.drain_into(&mut events);
    }
    assert_eq!(held_in(&world, id), Some(goal), "after {route}");
    assert_eq!(events.iter().find(|event| is_harm(event)), None, "in {route}");
    events
}
