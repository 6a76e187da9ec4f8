//! Leaving a floor, a ladder or anything else on purpose.

use super::Motor;
use crate::body::{Air, Arc, Custom, Dash, Edge, Flags, Footing, Ignored, ModeState};
use crate::collision::Stance;
use crate::event::{EventKind, JumpStyle, Release};
use crate::id::Terrain;
use crate::number::{Speed, scale};
use crate::profile::{AirHorizontal, JumpKind};

impl Motor<'_> {
    #[inline]
    pub(super) fn try_drop_through(&mut self) -> bool {
        self.intent.is_down()
            && self.profile.one_way_drop
            && self.body.cadence.jump_delay == 0
            && self.drop_through()
    }

    pub(super) fn try_drop_on_down(&mut self) -> bool {
        self.profile.fall.drop_on_down && self.drop_through()
    }

    fn drop_through(&mut self) -> bool {
        let ModeState::Ground { footing, .. } = self.body.mode else { return false };
        let ignored = match footing.on {
            Terrain::Surface(id) => Ignored::Surface(id),
            Terrain::Cell { col, row } if self.probe().is_slope(col.into(), row.into()) => {
                Ignored::Slope(col)
            }
            Terrain::Cell { .. } => Ignored::Level,
        };
        let air = Air { ignored, ..Air::falling(self.body.at.feet) };
        // A solid under any part of the foot span holds, whatever is under the centre. So does a corner with no way off it.
        if !footing.one_way
            || matches!(self.probe_in(ModeState::Air(air)).stance(self.body.at), Stance::Held(_))
        {
            return false;
        }
        self.body.jump_buffer = 0;
        self.take_off(air);
        let (x, y) = self.centre();
        self.emit(EventKind::Dropped { x, y });
        true
    }

    #[inline]
    pub(super) fn try_jump(&mut self) -> bool {
        if self.body.cadence.jump_delay > 0 {
            self.go_on_winding_up();
        } else if let Ok(style) = self.jump_style() {
            if !(self.tuning.has_cadence && self.wind_up()) {
                self.jump(style);
            }
        } else {
            return false;
        }
        true
    }

    pub(super) fn jump(&mut self, style: JumpStyle) {
        self.body.jump_buffer = 0;
        let has_cadence = self.tuning.has_cadence;
        if !has_cadence || self.turns_at_take_off() {
            self.face_stick();
        }
        if has_cadence {
            self.choose_tier();
        }
        let walked =
            has_cadence && matches!(style, JumpStyle::Plain | JumpStyle::Air) && self.boost();
        match style {
            JumpStyle::Plain => self.jump_from_hold(),
            JumpStyle::Air => self.jump_in_air(),
            JumpStyle::Wall => self.jump_off_wall(),
            JumpStyle::Water => self.jump_out_of_water(),
            JumpStyle::Stroke => self.stroke(),
            JumpStyle::Rope => self.jump_off_rope(),
        }
        if has_cadence {
            self.begin_arc(style, walked);
        }
        let (x, y) = self.centre();
        self.emit(EventKind::Jumped { x, y, style });
    }

    fn jump_from_hold(&mut self) {
        let climb = &self.profile.climb;
        let climbing = matches!(
            self.body.mode,
            ModeState::Climb { .. } | ModeState::Rungs(_) | ModeState::Fence
        );
        if let ModeState::Air(Air { ignored: Ignored::Edge(edge), .. }) = self.body.mode {
            self.take_up_speed_at(edge);
        }
        // A climber has no horizontal speed to keep, so the stick gives it one.
        if !self.is_poised() && !matches!(self.body.mode, ModeState::Dash(_)) {
            self.aim_jump(climbing || matches!(self.body.mode, ModeState::Ledge(_)));
        }
        match self.body.mode {
            ModeState::Ground { footing: Footing { on, .. }, .. }
            | ModeState::Dash(
                Dash { footing: Some(Footing { on, .. }), .. }
                | Dash { edge: Some(Edge { on, .. }), .. },
            )
            | ModeState::Custom(Custom { footing: Some(Footing { on, .. }), .. }) => {
                self.leap_from(on, Air { gravity: self.grip(on).gravity, ..self.jump_state() });
            }
            // A jump in coyote time is still one from that floor.
            ModeState::Air(Air { gravity, ignored, .. }) => match ignored {
                Ignored::Edge(edge) => {
                    self.leap_from(edge.on, Air { gravity, ..self.jump_state() })
                }
                _ => self.launch_into_air(Air { gravity, ..self.jump_state() }, -self.jump_speed()),
            },
            _ => match climb.jump_speed.filter(|_| climbing) {
                Some(speed) if speed == 0 => self.launch_into_air(Air::falling(0), 0),
                own => self.launch_into_air(
                    self.jump_state(),
                    -own.map_or(self.jump_speed(), |own| self.speed(own)),
                ),
            },
        }
    }

    fn jump_in_air(&mut self) {
        let jump = &self.profile.jump;
        let gravity =
            jump.after_air_jump.as_ref().and_then(|after| after.gravity).unwrap_or_default();
        self.body.moves.air_jumps += 1;
        self.aim_jump(false);
        let speed = scale(self.jump_speed(), jump.air_jump_scale);
        self.launch_into_air(Air { gravity: gravity.to_bits(), ..self.jump_state() }, -speed);
    }

    /// Gives a `Fixed` jump its horizontal speed, or any jump if `always`.
    pub(super) fn aim_jump(&mut self, always: bool) {
        if always || self.profile.jump.horizontal == AirHorizontal::Fixed {
            let top = self.body.steering(Arc::Jump, self.tuning).top(self.body.is(Flags::RUNNING));
            self.body.vx = self.intent.along_x(top);
        }
    }

    /// The start of a jump by the button.
    pub(super) fn jump_state(&self) -> Air {
        let jump = &self.profile.jump;
        Air {
            arc: if jump.kind == JumpKind::Variable { Arc::HeldJump } else { Arc::Jump },
            hold: self.env.rate.steps_u16(jump.hold),
            heavy_on_release: jump.release_scale != 1,
            ..Air::falling(0)
        }
    }

    /// Leaves whatever holds the body, at a vertical speed. `air` gets its take-off and what it has left.
    pub(super) fn launch_into_air(&mut self, air: Air, vy: Speed) {
        let ignored = match self.body.mode {
            ModeState::Climb { col } => Ignored::Ladder(col),
            ModeState::Hang if vy >= 0 => Ignored::Bar,
            ModeState::Fence | ModeState::Rungs(_) => Ignored::Fence,
            ModeState::Swim(_) => Ignored::Water,
            _ => Ignored::Nothing,
        };
        self.end_mode(Release::Jump);
        self.take_off(Air { ignored, takeoff: self.body.at.feet, ..air });
        self.body.vy = self.env.rate.limited(vy);
    }
}
