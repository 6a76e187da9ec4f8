//! A step in words.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::trial::Trial;
use crate::body::Mode;
use crate::event::{Event, EventKind};
use crate::id::BodyId;
use crate::input::Intent;
use crate::world::AsStage;

/// Runs a copy of a body's next step with an intent, and says in a line what it does, and why it does not
/// jump, dash, grab something or keep to the ground. The words are for people, and may change. `None` if there
/// is no such body.
///
/// To explain a step that has run, ask a snapshot from before it. Surfaces move as they do for a
/// [`Forecast`](super::Forecast).
///
/// ```
/// use platform_walker::{BodyDef, Intent, PlatformMap, WalkerWorld, view};
///
/// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
/// let hero = world.add(BodyDef::at_feet(20, 24))?;
/// let why = view::explain(&world, hero, Intent::JUMP).unwrap();
/// assert!(why.contains("does not jump: it is in the air"));
/// # Ok::<(), platform_walker::Error>(())
/// ```
pub fn explain(world: &impl AsStage, id: BodyId, intent: Intent) -> Option<String> {
    let source = world.as_source();
    let stage = source.stage;
    let (body, mut copy) = (stage.body(id)?, stage.predict(id)?);
    if !body.enabled() || body.frozen() || stage.all_frozen() {
        let state = if body.enabled() { "frozen" } else { "disabled" };
        return Some(format!("does not move: it is {state}"));
    }
    let mut refusals = copy.step_with_refusals(intent);
    let mut trial = Trial::new(source, id)?;
    let (after, events) = trial.step(intent)?;
    if after.mode() != copy.body().mode() {
        // The reasons were found with the surfaces standing still, for a step that goes otherwise.
        refusals = Vec::from([("go on as it was", "a surface moves, comes or goes in this step")]);
    }
    let refusal = |reasons: &[(&str, &str)]| {
        let why: Vec<&str> = reasons.iter().map(|&(_, why)| why).collect();
        format!("does not {}: {}", reasons[0].0, why.join(", and "))
    };
    let mut parts: Vec<String> = refusals.chunk_by(|a, b| a.0 == b.0).map(refusal).collect();
    if after.embedded() {
        parts.push("is embedded in a solid, and can only move out of it".into());
    }
    if after.mode() == Mode::Custom {
        parts.push(format!("is in the move {}", after.mode_name()));
    }
    let words = |event: &Event| match event.kind {
        EventKind::MoveStart { name } | EventKind::MoveEnd { name, .. } => {
            format!("{} {name}", event.kind.name())
        }
        kind => kind.name().into(),
    };
    let events: Vec<String> = events.iter().map(words).collect();
    if !events.is_empty() {
        parts.push(events.join(", "));
    }
    Some(if parts.is_empty() { "nothing is refused".into() } else { parts.join("; ") })
}
