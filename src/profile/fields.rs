//! One table of the profile's numbers: the range of each, and the axis that it scales with.

use super::Profile;
use crate::error::{Place, Result};
use crate::limits;
use crate::map::Tile;
use crate::number::{Axis, Fx, Range};

const X: Option<Axis> = Some(Axis::X);
const Y: Option<Axis> = Some(Axis::Y);
const NONE: Option<Axis> = None;

/// Visits the numbers of a group, each as `"name" field RANGE AXIS`, and places an error at its path.
/// The group is an `Option`.
macro_rules! numbers {
    ($visit:ident, $path:literal, $group:expr => $($name:literal $field:ident $range:ident $axis:ident),*) => {
        if let Some(group) = $group {
            $(if let Some(number) = Number::number(&mut group.$field) {
                $visit(concat!($path, $name), Range::$range, $axis, number)?;
            })*
        }
    };
}

/// A field that holds a number, or may.
trait Number {
    fn number(&mut self) -> Option<&mut Fx>;
}

impl Number for Fx {
    fn number(&mut self) -> Option<&mut Fx> {
        Some(self)
    }
}

impl Number for Option<Fx> {
    fn number(&mut self) -> Option<&mut Fx> {
        self.as_mut()
    }
}

/// Takes a number's path, its range, its axis and the number.
type Visit<'a> = &'a mut dyn FnMut(&str, Range, Option<Axis>, &mut Fx) -> Result<()>;

macro_rules! swimming {
    ($visit:ident, $group:expr) => {
        numbers!($visit, "swim.", $group =>
            "speed" speed SPEED X, "accel" accel ACCELERATION X,
            "gravityScale" gravity_scale FACTOR NONE, "maxSink" max_sink SPEED Y,
            "drag" drag FACTOR NONE, "buoyancy" buoyancy ACCELERATION Y,
            "entryKeep" entry_keep FRACTION NONE, "jumpScale" jump_scale FACTOR NONE,
            "dashScale" dash_scale FACTOR NONE);
    };
}

impl Profile {
    fn each_number(&mut self, visit: Visit<'_>) -> Result<()> {
        self.each_basic_number(visit)?;
        self.each_number_of_a_move(visit)?;
        self.materials.iter_mut().try_for_each(|(name, rule)| {
            let mut visit_rule = || {
                numbers!(visit, "", Some(&mut *rule) =>
                    "traction" traction FACTOR NONE, "accel" accel FACTOR NONE,
                    "speed" speed FACTOR NONE, "jump" jump FACTOR NONE,
                    "conveyor" conveyor VELOCITY X, "bounce" bounce FACTOR NONE,
                    "gravity" gravity PULL Y);
                swimming!(visit, rule.swim.as_mut());
                Ok(())
            };
            visit_rule().in_field(name).in_field("materials")
        })
    }

    fn each_basic_number(&mut self, visit: Visit<'_>) -> Result<()> {
        numbers!(visit, "", Some(&mut *self) =>
            "width" width SIZE X, "height" height SIZE Y, "foot" foot LENGTH X,
            "stepUp" step_up LENGTH Y, "stepDown" step_down LENGTH Y);
        numbers!(visit, "walk.", Some(&mut self.walk) =>
            "speed" speed SPEED X, "accel" accel ACCELERATION X, "decel" decel ACCELERATION X,
            "turn" turn ACCELERATION X, "runSpeed" run_speed SPEED X, "ease" ease MOMENT NONE);
        numbers!(visit, "jump.", Some(&mut self.jump) =>
            "speed" speed SPEED Y, "gravity" gravity ACCELERATION Y, "airSpeed" air_speed SPEED X,
            "airAccel" air_accel ACCELERATION X, "cut" cut FRACTION NONE,
            "coyote" coyote SECONDS NONE, "buffer" buffer SECONDS NONE, "steer" steer ACCELERATION X,
            "hold" hold MOMENT NONE, "fallScale" fall_scale FACTOR NONE,
            "releaseScale" release_scale FACTOR NONE, "airJumpScale" air_jump_scale FACTOR NONE,
            "airDecel" air_decel ACCELERATION X, "airTurn" air_turn ACCELERATION X,
            "airEase" air_ease MOMENT NONE, "cornerNudge" corner_nudge LENGTH X,
            "inherit" inherit FRACTION NONE);
        numbers!(visit, "fall.", Some(&mut self.fall) =>
            "gravity" gravity ACCELERATION Y, "maxSpeed" max_speed SPEED Y,
            "walkOffCarry" walk_off_carry FRACTION NONE, "airAccel" air_accel ACCELERATION X,
            "death" death LENGTH Y, "bounce" bounce FACTOR NONE, "bounceMin" bounce_min SPEED Y,
            "centre" centre SPEED X, "recover" recover SECONDS NONE);
        numbers!(visit, "climb.", Some(&mut self.climb) =>
            "speed" speed SPEED Y, "downSpeed" down_speed SPEED Y, "snap" snap LENGTH X,
            "glide" glide SPEED X, "sideTolerance" side_tolerance LENGTH Y,
            "fenceSpeed" fence_speed SPEED X, "jumpSpeed" jump_speed SPEED Y, "drift" drift SPEED X);
        numbers!(visit, "hang.", Some(&mut self.hang) => "speed" speed SPEED X);
        numbers!(visit, "flight.", Some(&mut self.flight) =>
            "speed" speed SPEED X, "accel" accel ACCELERATION X, "decel" decel ACCELERATION X);
        Ok(())
    }

    fn each_number_of_a_move(&mut self, visit: Visit<'_>) -> Result<()> {
        numbers!(visit, "jump.apex.", self.jump.apex.as_mut() =>
            "threshold" threshold SPEED Y, "scale" scale FACTOR NONE);
        numbers!(visit, "jump.afterAirJump.", self.jump.after_air_jump.as_mut() =>
            "airSpeed" air_speed SPEED X, "airAccel" air_accel ACCELERATION X,
            "airDecel" air_decel ACCELERATION X, "airTurn" air_turn ACCELERATION X,
            "gravity" gravity PULL Y);
        numbers!(visit, "climb.grab.", self.climb.grab.as_mut() =>
            "width" width SIZE X, "height" height SIZE Y);
        numbers!(visit, "slope.", Some(&mut self.slope) =>
            "maxAngle" max_angle ANGLE NONE, "uphill" uphill FACTOR NONE,
            "downhill" downhill FACTOR NONE);
        numbers!(visit, "wall.", self.wall.as_mut() =>
            "slideSpeed" slide_speed SPEED Y, "cling" cling MOMENT NONE);
        numbers!(visit, "wall.jump.", self.wall.as_mut().and_then(|wall| wall.jump.as_mut()) =>
            "vx" vx SPEED X, "vy" vy SPEED Y, "lock" lock MOMENT NONE);
        numbers!(visit, "ledge.", self.ledge.as_mut() =>
            "reach" reach LENGTH X, "climbTime" climb_time MOMENT NONE);
        numbers!(visit, "dash.", self.dash.as_mut() =>
            "speed" speed SPEED X, "time" time MOMENT NONE, "cooldown" cooldown MOMENT NONE,
            "keep" keep FRACTION NONE, "buffer" buffer MOMENT NONE);
        numbers!(visit, "crouch.", self.crouch.as_mut() =>
            "height" height SIZE Y, "speedScale" speed_scale FACTOR NONE);
        numbers!(visit, "crouch.slide.", self.crouch.as_mut().and_then(|own| own.slide.as_mut()) =>
            "minSpeed" min_speed SPEED X, "boost" boost FACTOR NONE, "drag" drag FACTOR NONE,
            "endSpeed" end_speed SPEED X, "time" time MOMENT NONE);
        swimming!(visit, self.swim.as_mut());
        numbers!(visit, "grapple.", self.grapple.as_mut() =>
            "range" range LENGTH Y, "pump" pump ACCELERATION X, "damping" damping FACTOR NONE,
            "launch" launch FACTOR NONE, "reel" reel SPEED Y);
        Ok(())
    }

    /// This profile, taken as authored for 8-unit tiles, scaled to another tile: horizontal figures by
    /// its width and vertical ones by its height. Times stay the same.
    #[must_use]
    pub fn scaled_to(mut self, tile: impl Into<Tile>) -> Self {
        let (from, to) = (Tile::default(), tile.into());
        let _never_fails = self.each_number(&mut |_, _, axis, number| {
            match axis {
                Some(Axis::X) => *number = *number * to.width / from.width,
                Some(Axis::Y) => *number = *number * to.height / from.height,
                None => {}
            }
            Ok(())
        });
        self
    }

    /// Checks that every number is in its range.
    ///
    /// # Errors
    ///
    /// The first field that is not, with its value and its range.
    #[doc(alias = "validate")]
    pub fn check(&self) -> Result<()> {
        self.clone().each_number(&mut |path, range, _, number| range.check(path, *number).map(drop))
    }

    /// Checks the lengths that a step's work grows with against a map's tile.
    pub(crate) fn check_fits(&self, tile: Tile) -> Result<()> {
        let cells = |side: u32, count: u32| Range(Fx::ZERO, Fx::from(side) * count);
        let [across, down] = [tile.width, tile.height].map(|side| cells(side, limits::BODY_CELLS));
        across.check("width", self.width)?;
        down.check("height", self.height)?;
        down.check("stepUp", self.step_up)?;
        down.check("stepDown", self.step_down)?;
        across.check("climb.snap", self.climb.snap)?;
        across
            .check_some("climb.grab.width", self.climb.grab.as_ref().and_then(|own| own.width))?;
        down.check_some("climb.grab.height", self.climb.grab.as_ref().and_then(|own| own.height))?;
        across.check("jump.cornerNudge", self.jump.corner_nudge)?;
        across.check_some("ledge.reach", self.ledge.as_ref().map(|ledge| ledge.reach))?;
        cells(tile.width.min(tile.height), limits::ROPE_CELLS)
            .check_some("grapple.range", self.grapple.as_ref().map(|grapple| grapple.range))
            .map(drop)
    }
}
