//! Taking a body's motion state out of one world, and putting it into another.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Body, Features, Stage};
use crate::body::{Flags, KeptByStage, Label, MotionState, Naming, Record};
use crate::error::{Error, ErrorContext, Result};
use crate::id::BodyId;

impl Body<'_> {
    /// All of how it is moving, for another world's [`set_motion_state`](crate::WalkerWorld::set_motion_state).
    pub fn motion_state(self) -> MotionState {
        let label = &Label { naming: Naming::default(), tags: Vec::new() };
        let kept = KeptByStage { profile: 0, label, bends: &self.ropes.of(self.id()) };
        let record = Record { switched_boxes: 0, ..*self.record };
        MotionState { hz: self.stage.hz(), body: Box::new(record.store(self.stage.rate, &kept)) }
    }
}

impl Stage {
    pub(crate) fn set_motion_state(&mut self, id: BodyId, motion: &MotionState) -> Result<()> {
        let position = self.bodies.require(id)?;
        if motion.hz != self.hz() {
            let expected = format_args!("this world's {}", self.hz());
            return Err(Error::bad_value(motion.hz, expected)).in_field("hz").in_field("motion");
        }
        if self.body(id).is_some_and(|body| body.motion_state() == *motion) {
            return Ok(());
        }
        let Record { profile, label, flags, pad, switched_boxes, .. } =
            self.bodies.records[position];
        let given = Record::load(&motion.body, self.rate).in_field("motion")?;
        let flags = (given.flags - Flags::HALTED) | (flags & Flags::HALTED) | Flags::DIRTY;
        let mut record = Record { id, profile, label, flags, switched_boxes, ..given };
        let unplaced = Record { flags: flags - Flags::PLACED, ..record };
        self.validate_motion(&unplaced, &motion.body.bends).in_field("motion")?;
        if record.is(Flags::PLACED) {
            self.unsettled = true;
            self.bodies.note_placed(position);
        }
        if self.slots.iter().any(|slot| slot.body == Some(id)) {
            record.pad.intent = pad.intent;
        }
        if record.is_attached() {
            self.features.insert(Features::ATTACHED);
        }
        self.with_motor(position, |mut motor| motor.take_motion(record, &motion.body.bends));
        self.surfaces.anchor_body(id);
        Ok(())
    }
}
