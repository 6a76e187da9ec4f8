//! Trying a body's next steps, with its surfaces moving as they will.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::event::Event;
use crate::id::BodyId;
use crate::input::Intent;
use crate::stage::{Body, Prediction};
use crate::world::{Sandbox, Source};

pub(super) enum Trial<'a> {
    /// A copy of the body alone, where no surface is known to move.
    Alone(Box<Prediction<'a>>),
    /// A copy of the world with no controllers, and the body's events of its last step.
    InWorld(Box<Sandbox>, BodyId, Vec<Event>),
}

impl<'a> Trial<'a> {
    /// The body moves even if it is frozen or disabled.
    pub fn new(source: Source<'a>, id: BodyId) -> Option<Self> {
        let (stage, body) = (source.stage, source.stage.body(id)?);
        let is_alone =
            stage.owners.is_empty() && stage.surfaces().all(|own| own.id.body() == Some(id));
        let Some(mut sandbox) = (!is_alone).then(|| source.sandbox(|_| true)).flatten() else {
            return stage.predict(id).map(|copy| Self::Alone(Box::new(copy)));
        };
        if body.frozen() || !body.enabled() {
            sandbox.world.freeze(id, false).and_then(|()| sandbox.world.enable(id, true)).ok()?;
        }
        Some(Self::InWorld(Box::new(sandbox), id, Vec::new()))
    }

    /// Runs a step, and gives the body and its events, unless a provider has removed it.
    pub fn step(&mut self, intent: Intent) -> Option<(Body<'_>, &[Event])> {
        match self {
            Self::Alone(copy) => {
                copy.step(intent);
                Some((copy.body(), copy.events()))
            }
            Self::InWorld(sandbox, id, events) => {
                sandbox.world.set_intent(*id, intent).ok()?;
                sandbox.step();
                events.clear();
                sandbox.world.drain_into(events);
                events.retain(|event| event.body == Some(*id));
                Some((sandbox.world.body(*id)?, events))
            }
        }
    }
}
