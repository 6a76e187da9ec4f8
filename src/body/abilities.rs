//! What a body can do in each mode.

use super::ModeState;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Can: u16 {
        const DASH = 1;
        const GRAPPLE = 1 << 1;
        /// Take a ladder or a fence by the stick.
        const GRAB = 1 << 2;
        /// Take a ladder or a bar as it falls past.
        const CATCH = 1 << 3;
        /// Start to swim when its centre is in water.
        const DIVE = 1 << 4;
        /// Stand up from a crouch. The other modes hold the body by its head or its centre, or keep it as
        /// it set off.
        const STAND_UP = 1 << 5;
        /// Be nudged past the corner of a ceiling.
        const NUDGE = 1 << 6;
        /// Have its charges back on entering.
        const REFILL = 1 << 7;
        /// Keep the gait that it came with.
        const RUN = 1 << 8;
        /// Fall, so that `apex` stays above the feet.
        const FALL = 1 << 9;
        /// Rest on a floor, and be in this mode still.
        const REST = 1 << 10;
        /// Hold on with its hands, until a floor that rises under it makes it stand.
        const HOLD_ON = 1 << 11;
        /// Stay as it is, so that a route can end there.
        const STAY = 1 << 12;
    }
}

macro_rules! can {
    ($($name:ident)*) => { const { Can::empty()$(.union(Can::$name))* } };
}

impl ModeState {
    /// What it can do, and what to say when it cannot.
    #[inline]
    #[rustfmt::skip]
    fn row(&self) -> (Can, &'static str) {
        match self {
            Self::Ground { .. } => (can!(DASH GRAPPLE GRAB       DIVE STAND_UP       REFILL RUN      REST         STAY), "it is on the ground"),
            Self::Air(_)        => (can!(DASH GRAPPLE GRAB CATCH DIVE STAND_UP NUDGE        RUN FALL                  ), "it is in the air"),
            Self::Climb { .. }  => (can!(DASH GRAPPLE                 STAND_UP       REFILL               HOLD_ON STAY), "it is on a ladder"),
            Self::Hang          => (can!(DASH GRAPPLE GRAB            STAND_UP       REFILL               HOLD_ON STAY), "it hangs from a bar"),
            Self::Fly           => (can!(DASH                         STAND_UP       REFILL                       STAY), "it flies"),
            Self::Knocked(_)    => (can!(                        DIVE STAND_UP              RUN FALL                  ), "it is knocked"),
            Self::Fence         => (can!(DASH GRAPPLE                 STAND_UP       REFILL               HOLD_ON STAY), "it is on a fence"),
            Self::Wall(_)       => (can!(DASH GRAPPLE GRAB CATCH DIVE STAND_UP              RUN FALL              STAY), "it is on a wall"),
            Self::Ledge(_)      => (can!(     GRAPPLE                                REFILL               HOLD_ON STAY), "it hangs from a ledge"),
            Self::Dash(_)       => (can!(     GRAPPLE                          NUDGE        RUN      REST             ), "it is dashing"),
            Self::Swim(_)       => (can!(DASH GRAPPLE GRAB            STAND_UP       REFILL          REST         STAY), "it swims"),
            Self::Swing(_)      => (can!(     GRAPPLE                                       RUN FALL REST             ), "it is on a rope"),
        }
    }

    #[inline]
    pub fn can(&self, ability: Can) -> bool {
        self.row().0.contains(ability)
    }

    /// The mode as the reason why a move cannot start.
    pub fn as_refusal(&self) -> &'static str {
        self.row().1
    }
}
