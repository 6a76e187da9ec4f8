//! Input slots: players' intents, whether or not a player has a body just now.

use super::{Phase, Stage};
use crate::error::Result;
use crate::id::BodyId;
use crate::input::{Buttons, Input, Intent, Pad};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Slot {
    pub pad: Pad,
    pub before_last: Buttons,
    pub body: Option<BodyId>,
}

impl Slot {
    /// Whether it is the same as one that was never used.
    pub fn is_idle(&self) -> bool {
        self.pad.word() == 0 && self.body.is_none()
    }
}

impl Stage {
    /// What an input slot holds, presses and releases. One that was never set holds nothing.
    pub fn input(&self, slot: u8) -> Input {
        let Slot { pad, before_last, .. } = self.slot(slot);
        pad.input(before_last, self.phase == Phase::Sense)
    }

    /// The body that an input slot is bound to.
    pub fn bound(&self, slot: u8) -> Option<BodyId> {
        self.slot(slot).body
    }

    fn slot(&self, slot: u8) -> Slot {
        self.slots.get(usize::from(slot)).copied().unwrap_or_default()
    }

    pub(crate) fn slot_mut(&mut self, slot: u8) -> &mut Slot {
        let slot = usize::from(slot);
        self.slots.resize(self.slots.len().max(slot + 1), Slot::default());
        &mut self.slots[slot]
    }

    /// Says whether that changed anything.
    pub(crate) fn set_input(&mut self, slot: u8, intent: Intent) -> bool {
        let body_changes =
            self.bound(slot).is_some_and(|id| self.bodies.set_intent(id, intent) == Ok(true));
        (core::mem::replace(&mut self.slot_mut(slot).pad.intent, intent) != intent) | body_changes
    }

    /// The body takes over the slot's buttons as they are, so one that is already held is no press.
    pub(crate) fn bind(&mut self, slot: u8, body: Option<BodyId>) -> Result<()> {
        if let Some(id) = body {
            let (Slot { pad, before_last, .. }, record) =
                (self.slot(slot), self.bodies.get_mut(id)?);
            (record.pad, record.before_last) = (pad, before_last);
        }
        let released = core::mem::replace(&mut self.slot_mut(slot).body, body);
        if released != body
            && let Some(old) = released.and_then(|id| self.bodies.get_mut(id).ok())
        {
            old.pad.intent = Intent::NONE;
        }
        Ok(())
    }
}
