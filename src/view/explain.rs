//! A step in words.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::body::Mode;
use crate::event::{Event, EventKind};
use crate::id::BodyId;
use crate::input::Intent;
use crate::stage::Stage;

/// Runs a copy of a body's next step with an intent, and says in a line what it does, and why it does not
/// jump, dash, grab something or keep to the ground. The words are for people, and may change. `None` if there
/// is no such body.
///
/// To explain a step that has run, ask a snapshot from before it. As in any [`predict`](Stage::predict),
/// surfaces stand still.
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
pub fn explain(stage: &Stage, id: BodyId, intent: Intent) -> Option<String> {
    let (body, mut copy) = (stage.body(id)?, stage.predict(id)?);
    if !body.enabled() || body.frozen() || stage.all_frozen() {
        let state = if body.enabled() { "frozen" } else { "disabled" };
        return Some(format!("does not move: it is {state}"));
    }
    let refusals = copy.step_with_refusals(intent);
    let refusal = |reasons: &[(&str, &str)]| {
        let why: Vec<&str> = reasons.iter().map(|&(_, why)| why).collect();
        format!("does not {}: {}", reasons[0].0, why.join(", and "))
    };
    let mut parts: Vec<String> = refusals.chunk_by(|a, b| a.0 == b.0).map(refusal).collect();
    if copy.body().embedded() {
        parts.push("is embedded in a solid, and can only move out of it".into());
    }
    if copy.body().mode() == Mode::Custom {
        parts.push(format!("is in the move {}", copy.body().mode_name()));
    }
    let words = |event: &Event| match event.kind {
        EventKind::MoveStart { name } | EventKind::MoveEnd { name, .. } => {
            format!("{} {name}", event.kind.name())
        }
        kind => kind.name().into(),
    };
    let events: Vec<String> = copy.events().iter().map(words).collect();
    if !events.is_empty() {
        parts.push(events.join(", "));
    }
    Some(if parts.is_empty() { "nothing is refused".into() } else { parts.join("; ") })
}
