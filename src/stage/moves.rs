//! What users read of a body's moves: what they would animate, or show as a gauge.

use alloc::vec::Vec;

use serde::Serialize;

use super::Body;
use crate::body::{Flags, ModeState};
use crate::collision::{Clearance, Nearby};
use crate::list::List;
use crate::movement::{Environment, Motor};
use crate::number::{Facing, Fx, Point, Vector};

/// The seconds that are left of each of a body's timers. One that is not running is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Timers {
    /// For which input is ignored after a landing.
    pub recover: Fx,
    /// In which a jump still works, after walking off an edge.
    pub coyote: Fx,
    /// For which a jump press is remembered.
    pub jump_buffer: Fx,
    /// For which a held jump keeps its speed.
    pub jump_hold: Fx,
    /// Until it starts to slide down a wall.
    pub wall_cling: Fx,
    /// Until the stick steers again, after a wall jump.
    pub wall_lock: Fx,
    /// Of the dash that it is in.
    pub dash: Fx,
    /// Until it can dash again.
    pub dash_cooldown: Fx,
    /// Of a crouched slide, at the most.
    pub slide: Fx,
    /// Of the invulnerability that a call gave it.
    pub invulnerable: Fx,
}

/// The rope that a body swings on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Rope {
    /// The anchor, each corner that it bends round, and the body's centre. Across a wrap, all are on
    /// the body's side of the join.
    pub points: List<Point>,
    /// Its whole length, in units. While it is slack, the line through the points is shorter.
    pub length: Fx,
}

impl Body<'_> {
    /// How far it has fallen past a floor or a corner that it has yet to [notice](crate::FloorNotice), in units. Its box rests on
    /// that meanwhile. [`interpolate`](crate::view::interpolate()) and traces add this to its feet.
    pub fn sunk(self) -> Fx {
        Fx::from_bits(self.record.cadence.sunk.into())
    }

    /// How long it could still climb up a wall, in seconds, if its `wall.climb.stamina` is a limit.
    pub fn stamina(self) -> Option<Fx> {
        let whole = self.profile().wall.as_ref()?.climb.as_ref()?.stamina;
        let left =
            Fx::from(self.stage.rate.steps(whole)) - Fx::from_bits(self.record.stamina_used.into());
        (whole > 0).then(|| left.max(Fx::ZERO) / self.stage.hz())
    }

    /// Whether it is on the ground, with no floor just past the back of its box.
    pub fn edge_behind(self) -> bool {
        let (own, probe) = (self.record, self.probe());
        own.mode.footing().is_some() && !probe.ground_ahead(own.at, -own.facing, probe.shape.half)
    }

    /// The way that it looks, as the signs of x and y. Only a flyer with `flight.facing` looks up or down.
    pub fn heading(self) -> (i32, i32) {
        self.record.heading().map(i32::from).into()
    }

    /// Whether it held the run button when it was last on the ground, and its profile can run.
    pub fn running(self) -> bool {
        self.record.is(Flags::RUNNING)
    }

    /// Whether it has its lower box.
    pub fn crouched(self) -> bool {
        self.record.is(Flags::CROUCHED)
    }

    /// Whether it is in a crouched slide.
    pub fn sliding(self) -> bool {
        self.record.moves.slide > 0
    }

    /// Whether it is climbing a fence, as against a ladder.
    pub fn on_fence(self) -> bool {
        self.record.mode == ModeState::Fence
    }

    /// Whether a call or its dash has made it so. It raises no hazard event meanwhile.
    pub fn invulnerable(self) -> bool {
        self.record.is_invulnerable(self.profile())
    }

    /// How many more jumps it has in the air.
    pub fn air_jumps_left(self) -> u32 {
        self.profile().jump.air_jumps.saturating_sub(self.record.moves.air_jumps).into()
    }

    /// How many more wall jumps it has before it must land. `None` is no limit.
    pub fn wall_jumps_left(self) -> Option<u32> {
        let jump = self.profile().wall.as_ref().and_then(|wall| wall.jump.as_ref());
        jump.map_or(Some(0), |jump| uses_left(jump.limit, self.record.moves.wall_jumps))
    }

    /// How many more dashes it has before it must land. `None` is no limit.
    pub fn dashes_left(self) -> Option<u32> {
        let dash = self.profile().dash.as_ref();
        dash.map_or(Some(0), |dash| uses_left(dash.charges, self.record.moves.dashes))
    }

    /// The side of the wall that it slides down, or of the ledge that it hangs from.
    pub fn wall_side(self) -> Option<Facing> {
        match self.record.mode {
            ModeState::Wall(wall) => Some(wall.side),
            ModeState::Ledge(ledge) => Some(ledge.side),
            _ => None,
        }
    }

    /// How far a roll onto a ledge has come, from 0 to 1, while there is one.
    pub fn roll_up(self) -> Option<Fx> {
        let ModeState::Ledge(ledge) = self.record.mode else { return None };
        let steps = self.stage.rate.steps_u16(self.profile().ledge.as_ref()?.climb_time);
        Some(Fx::from(ledge.rolling.checked_sub(1)?) / steps.max(ledge.rolling))
    }

    /// The angle of the ground just ahead of its feet, in degrees, positive if it rises to the right. It is
    /// 0 off the ground.
    pub fn slope(self) -> Fx {
        let (probe, facing) = (self.probe(), self.facing());
        let incline = self.record.mode.footing().map(|_| probe.incline(self.record.at, facing));
        probe.angle(facing.times(incline.unwrap_or(0)))
    }

    /// The speed at which the ground carries it, in units/s: a surface's motion and belt, and a conveyor.
    pub fn carried(self) -> Point {
        let (stage, mut record) = (self.stage, *self.record);
        let speed = record.mode.footing().map_or(Vector::ZERO, |footing| {
            let nearby = Nearby::default();
            let env = Environment::new(
                &stage.map,
                &stage.surfaces,
                stage.rate,
                stage.steps,
                None,
                &nearby,
            );
            let (mut events, mut ropes) = (Vec::new(), Default::default());
            Motor::idle(&mut record, self.tuning(), &env, &mut events, &mut ropes, &mut {
                Clearance::NONE
            })
            .updated()
            .ground_speed(footing.on)
        });
        Point::new(stage.rate.per_second(speed.x), stage.rate.per_second(speed.y))
    }

    /// Its rope, while it swings.
    pub fn rope(self) -> Option<Rope> {
        let ModeState::Swing(swing) = self.record.mode else { return None };
        let bends = self.ropes.of(self.id()).into_iter().map(|bend| bend.at);
        let points =
            [swing.anchor].into_iter().chain(bends).chain([self.probe().centre(self.record.at)]);
        Some(Rope {
            points: points.map(Point::from).collect(),
            length: Fx::from_bits(swing.length),
        })
    }

    /// What is left of its timers.
    pub fn timers(self) -> Timers {
        let (record, seconds) = (self.record, |steps: u32| self.stage.rate.seconds(steps.into()));
        let mut timers = Timers {
            recover: Fx::ZERO,
            coyote: Fx::ZERO,
            jump_buffer: seconds(record.jump_buffer),
            jump_hold: Fx::ZERO,
            wall_cling: Fx::ZERO,
            wall_lock: Fx::ZERO,
            dash: Fx::ZERO,
            dash_cooldown: seconds(record.moves.dash_cooldown.into()),
            slide: seconds(record.moves.slide.into()),
            invulnerable: seconds(record.moves.invulnerable.saturating_sub(1)),
        };
        match record.mode {
            ModeState::Ground { recovering, .. } => timers.recover = seconds(recovering),
            ModeState::Air(air) => {
                timers.coyote = seconds(air.coyote);
                timers.jump_hold = seconds(air.hold.into());
                timers.wall_lock = seconds(air.lock.into());
            }
            ModeState::Wall(wall) => timers.wall_cling = seconds(wall.cling.into()),
            ModeState::Dash(dash) => {
                timers.dash = seconds(dash.steps_left.into());
                timers.coyote = seconds(dash.coyote);
            }
            _ => {}
        }
        timers
    }
}

/// A limit of 0 is none.
fn uses_left(limit: u8, used: impl Into<u32>) -> Option<u32> {
    (limit > 0).then(|| u32::from(limit).saturating_sub(used.into()))
}
