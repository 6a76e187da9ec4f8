//! The profile's fields for motion that is given step by step, as older games have it.

use alloc::vec::Vec;

use super::declare::{choices, fields};
use crate::number::Fx;

fields! {
    /// One of a walker's fixed paces.
    pub struct WalkGear {
        /// The distance of each step, in units. It repeats.
        stride: Vec<Fx> [STRIDE, X] = Vec::from([Fx::ONE]);
        /// How long until the next gear, in seconds.
        time: Fx [MOVE_TIME] = Fx::ZERO;
        /// How long it goes on after the stick is let go, in seconds. Traction divides it.
        coast: Fx [MOVE_TIME] = Fx::ZERO;
        /// The distance of each step after that, in units, before it stands.
        stop: Vec<Fx> [STRIDE, X] = Vec::new();
        /// Once it is let go or reversed, it must come to a stop. Otherwise the stick takes it up again at once.
        skids: bool = false;
        /// One that lands on the move, with the stick held, goes on in this gear. Otherwise it starts from rest.
        on_landing: bool = false;
    }
}

fields! {
    /// Speed that builds and dies by one rate at a time, on the ground and in the air. The body turns only on the ground,
    /// and with the stick let go it keeps its speed in the air.
    pub struct WalkInertia {
        /// Only whole multiples of this speed move it, in units/s. They are rounded against the way that it first faced.
        quantum: Fx [SPEED, X] = Fx::ZERO;
        /// How long the run button still counts after its last step, in seconds.
        run_grace: Fx [MOVE_TIME] = Fx::ZERO;
        /// In the air it runs while it is at least this fast, in units/s.
        air_run_speed: Fx [SPEED, X] = 90.into();
        /// From this speed on the ground, in units/s, `fast_accel` takes the place of `walk.accel`, until it walks on more slowly.
        fast_speed: Fx [SPEED, X] = 100.into();
        /// In units/s².
        fast_accel: Fx [ACCELERATION, X] = 180.into();
        /// Multiplies the rate while it faces against its motion.
        skid_scale: Fx [FACTOR] = 2.into();
        /// A skid stops dead below this speed, in units/s.
        skid_stop: Fx [SPEED, X] = Fx::ZERO;
    }
}

fields! {
    /// The jump from one speed up.
    pub struct JumpTier {
        /// The least horizontal speed, in units/s.
        from: Fx [SPEED, X] = Fx::ZERO;
        /// In place of `jump.speed`, in units/s.
        speed: Fx [SPEED, Y] = 120.into();
        /// Gravity on the way up, until a variable jump is let go, in units/s².
        gravity: Fx [ACCELERATION, Y] = 480.into();
        /// Gravity after that, and in every fall until the next jump, in units/s².
        fall_gravity: Fx [ACCELERATION, Y] = 480.into();
    }
}

fields! {
    /// What letting go of a variable jump does, in place of `jump.cut`.
    pub struct JumpRelease {
        /// It must be rising at least this fast, in units/s.
        above: Fx [SPEED, Y] = 60.into();
        /// It then rises at this speed, in units/s.
        speed: Fx [SPEED, Y] = 60.into();
    }
}

fields! {
    /// A sideways move by the stick, on one step in so many.
    pub struct JumpNudge {
        /// In units.
        distance: Fx [STRIDE, X] = Fx::ONE;
        /// The time from one to the next, in seconds.
        every: Fx [MOVE_TIME] = Fx::ZERO;
        /// On the ground its count goes on, as an animation's does. It starts again after so long at rest, in seconds.
        stand_cycle: Fx [MOVE_TIME] = Fx::ZERO;
        /// The same while it walks.
        walk_cycle: Fx [MOVE_TIME] = Fx::ZERO;
    }
}

fields! {
    /// A faster fall while down is held.
    pub struct FastFall {
        /// In place of `fall.max_speed`, in units/s.
        speed: Fx [SPEED, Y] = 360.into();
        /// The rate between the two, in units/s².
        accel: Fx [ACCELERATION, Y] = 300.into();
    }
}

fields! {
    /// Noticing floors late. Meanwhile the box rests on the floor or the corner, and the body has [sunk](crate::Body::sunk).
    pub struct FloorNotice {
        /// How far it must have sunk, in units.
        depth: Fx [STRIDE, Y] = Fx::ZERO;
        /// It looks before it moves up or down, and so a step after it has arrived.
        before_move: bool = false;
        /// It looks for a floor, or the lack of one, only so often, in seconds. 0 is in every step.
        every: Fx [MOVE_TIME] = Fx::ZERO;
    }
}

choices! {
    /// Which speed moves a body up or down in a step.
    pub enum FallIntegration {
        /// The mean of those before and after gravity, which gives one arc at every rate.
        Mean,
        /// That after gravity.
        AccelerateFirst,
        /// That before it.
        MoveFirst,
    }
}

impl FallIntegration {
    pub(super) fn is_mean(&self) -> bool {
        *self == Self::Mean
    }
}
