//! The corners that ropes are bent round. They are kept beside the records, so that a body with no bent
//! rope pays nothing for them.

use alloc::vec::Vec;
use core::ops::Range;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::digest::{Encoder, pair};
use crate::id::BodyId;
use crate::limits;
use crate::number::Vector;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bend {
    pub at: Vector,
    /// The way that the rope turns there, coming from its anchor.
    pub clockwise: bool,
}

/// One rope's bends, from the anchor to the body.
pub(crate) type Bends = SmallVec<[Bend; limits::ROPE_BENDS as usize]>;

/// Every rope's bends, in the order of their bodies.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Ropes(Vec<(BodyId, Bend)>);

impl Ropes {
    pub fn copy_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }

    pub fn of(&self, id: BodyId) -> Bends {
        self.0[self.places(id)].iter().map(|&(_, bend)| bend).collect()
    }

    pub fn set(&mut self, id: BodyId, bends: &[Bend]) {
        let places = self.places(id);
        self.0.drain(places.clone());
        self.0.extend(bends.iter().map(|&bend| (id, bend)));
        self.0[places.start..].rotate_right(bends.len());
    }

    /// The bodies that have any, each once for every bend.
    pub fn bodies(&self) -> impl Iterator<Item = BodyId> {
        self.0.iter().map(|&(id, _)| id)
    }

    fn places(&self, id: BodyId) -> Range<usize> {
        self.0.partition_point(|&(own, _)| own < id)..self.0.partition_point(|&(own, _)| own <= id)
    }

    /// With no bend it writes nothing.
    pub fn encode(&self, out: &mut Encoder) {
        if !self.0.is_empty() {
            out.count(self.0.len());
        }
        for &(id, Bend { at, clockwise }) in &self.0 {
            out.words([pair(id.0, clockwise.into()), at.x as u64, at.y as u64]);
        }
    }
}
