//! One table of the profile's numbers: the range of each, and the axis that it scales with.

use super::Profile;
use crate::error::{Place, Result};
use crate::limits;
use crate::map::Tile;
use crate::number::{Axis, Fx, Range};

/// Calls `$visit(path, range, axis, numbers)` for every number of a profile. `$iter` borrows the
/// numbers, so that checking and scaling share the table.
macro_rules! each_number {
    ($profile:ident, $iter:ident, $visit:ident) => {
        each_number! { $profile, $iter, $visit:
            "width" width SIZE X, "height" height SIZE Y, "foot" foot LENGTH X,
            "stepUp" step_up LENGTH Y, "stepDown" step_down LENGTH Y,

            "walk.speed" walk.speed SPEED X, "walk.accel" walk.accel ACCELERATION X,
            "walk.decel" walk.decel ACCELERATION X, "walk.turn" walk.turn ACCELERATION X,

            "jump.speed" jump.speed SPEED Y, "jump.gravity" jump.gravity ACCELERATION Y,
            "jump.airSpeed" jump.air_speed SPEED X, "jump.airAccel" jump.air_accel ACCELERATION X,
            "jump.cut" jump.cut FRACTION NONE, "jump.coyote" jump.coyote SECONDS NONE,
            "jump.buffer" jump.buffer SECONDS NONE, "jump.steer" jump.steer ACCELERATION X,

            "fall.gravity" fall.gravity ACCELERATION Y, "fall.maxSpeed" fall.max_speed SPEED Y,
            "fall.walkOffCarry" fall.walk_off_carry FRACTION NONE,
            "fall.airAccel" fall.air_accel ACCELERATION X, "fall.death" fall.death LENGTH Y,
            "fall.bounce" fall.bounce FACTOR NONE, "fall.bounceMin" fall.bounce_min SPEED Y,
            "fall.centre" fall.centre SPEED X, "fall.recover" fall.recover SECONDS NONE,

            "climb.speed" climb.speed SPEED Y, "climb.downSpeed" climb.down_speed SPEED Y,
            "climb.snap" climb.snap LENGTH X, "climb.glide" climb.glide SPEED X,
            "climb.sideTolerance" climb.side_tolerance LENGTH Y,

            "hang.speed" hang.speed SPEED X, "flight.speed" flight.speed SPEED X
        }
    };
    ($profile:ident, $iter:ident, $visit:ident: $($path:literal $($field:ident).+ $range:ident $axis:ident),*) => {
        $($visit($path, Range::$range, $axis, $profile.$($field).+.$iter());)*
    };
}

const X: Option<Axis> = Some(Axis::X);
const Y: Option<Axis> = Some(Axis::Y);
const NONE: Option<Axis> = None;

/// A field that holds a number, or may.
trait Number {
    fn number(&self) -> Option<Fx>;
    fn number_mut(&mut self) -> Option<&mut Fx>;
}

impl Number for Fx {
    fn number(&self) -> Option<Fx> {
        Some(*self)
    }

    fn number_mut(&mut self) -> Option<&mut Fx> {
        Some(self)
    }
}

impl Number for Option<Fx> {
    fn number(&self) -> Option<Fx> {
        *self
    }

    fn number_mut(&mut self) -> Option<&mut Fx> {
        self.as_mut()
    }
}

impl Profile {
    /// This profile, taken as authored for 8-unit tiles, scaled to another tile: horizontal figures by
    /// its width and vertical ones by its height. Times stay the same.
    #[must_use]
    pub fn scaled_to(mut self, tile: impl Into<Tile>) -> Self {
        let (from, to) = (Tile::default(), tile.into());
        let visit = |_: &str, _: Range, axis: Option<Axis>, number: Option<&mut Fx>| {
            let (to, from) = match axis {
                Some(Axis::X) => (to.width, from.width),
                Some(Axis::Y) => (to.height, from.height),
                None => return,
            };
            if let Some(number) = number {
                *number = *number * to / from;
            }
        };
        each_number!(self, number_mut, visit);
        self
    }

    /// Checks that every number is in its range.
    ///
    /// # Errors
    ///
    /// The first field that is not, with its value and its range.
    pub fn check(&self) -> Result<()> {
        let mut outcome = Ok(None);
        let mut visit = |path: &str, range: Range, _: Option<Axis>, number: Option<Fx>| {
            if outcome.is_ok() {
                outcome = range.check_some(path, number);
            }
        };
        each_number!(self, number, visit);
        outcome?;
        self.materials.iter().try_for_each(|(name, rule)| {
            let numbers = [
                ("traction", Some(rule.traction)),
                ("accel", rule.accel),
                ("speed", Some(rule.speed)),
            ];
            let check = |(field, number)| Range::FACTOR.check_some(field, number).map(drop);
            numbers.into_iter().try_for_each(check).in_field(name).in_field("materials")
        })
    }

    /// Checks the lengths that a step's work grows with against a map's tile.
    pub(crate) fn check_fits(&self, tile: Tile) -> Result<()> {
        let cells = |side: u32| Range(Fx::ZERO, Fx::from(side) * limits::BODY_CELLS);
        let (across, down) = (cells(tile.width), cells(tile.height));
        across.check("width", self.width)?;
        down.check("height", self.height)?;
        down.check("stepUp", self.step_up)?;
        down.check("stepDown", self.step_down)?;
        across.check("climb.snap", self.climb.snap).map(drop)
    }
}
