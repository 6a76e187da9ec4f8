//! What a body's last step found, to save work in its next. None of it is state.

use super::Senses;
use crate::map::Traits;

bitflags::bitflags! {
    /// What may be near enough to a place to have a say there.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Near: u16 {
        /// Something flush with a side of the box.
        const WALL = 1;
        /// No ground just past a side of a walker's box.
        const EDGE = 1 << 1;
        /// A solid under the box, and no floor under the foot span.
        const CORNER = 1 << 2;
        /// A side of the map.
        const BOUND = 1 << 3;
        /// Anything. Without this, the body has come there by its clearance, and that holds it still.
        const UNKNOWN = 1 << 4;
        /// The sensors have not been read since it came there.
        const UNSENSED = 1 << 5;
        /// They can change as it walks on in one foothold.
        const VARIES = 1 << 6;
        const LADDER = Traits::LADDER.bits();
        const BAR = Traits::BAR.bits();
        const WATER = Traits::WATER.bits();
        const HAZARD = Traits::HAZARD.bits();
        const SLOPE = Traits::SLOPED.bits();
        /// A floor of some material.
        const MATERIAL = Traits::MATERIAL.bits();
    }
}

/// How much of a body's next step has anything to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    /// Any of it may.
    Busy,
    /// It walks or is in the air, and only its move has, unless one of these is near.
    Steady(Near),
    /// The same of a walker that is up to speed.
    AtSpeed(Near),
    /// Its last step left it where it was.
    Still,
    /// Its last step changed nothing, and ran into these.
    Asleep(Senses),
}
