//! The modes. Each has a file, which chooses a velocity. This one says, for every mode, how it starts, moves, is held,
//! jumps and ends.

// A mode whose start or motion nothing calls.
#![deny(dead_code)]

mod air;
mod attached;
mod climb;
mod custom;
mod dash;
mod fence;
mod fly;
mod ground;
mod hang;
mod knocked;
mod ledge;
mod rungs;
mod shot;
mod swim;
mod swing;
mod wall;

pub(crate) use attached::Anchor;
pub(crate) use swing::RopePath;

use super::{HoldKind, Motor, Refusal};
use crate::body::{Air, Attached, Custom, Dash, ModeState, MoveOrder, Near};
use crate::event::{EventKind, JumpStyle, LadderEntry, LadderLeave, Release};
use crate::input::{Button, Intent};
use crate::map::Traits;
use crate::number::Point;
use crate::profile::JumpKind;

/// Declares the changes of mode that input asks for. The first that says it has happened wins.
///
/// Each has a *cue*, a cheap test without which it is not tried. A body that has no cue can become
/// [steady](super::activity), so a cue must not wait on its speed or its place. It also has the first
/// [`MoveOrder`] that it comes before.
macro_rules! transitions {
    (|$motor:ident, $intent:ident| $($Order:ident: $change:ident if $cue:expr,)*) => {
        impl Motor<'_> {
            #[inline(always)]
            pub(super) fn has_cue(&self, $intent: Intent) -> bool {
                let $motor = self;
                $($cue)||*
            }

            #[inline(never)]
            pub(super) fn try_transitions(&mut self) {
                let ($intent, $motor) = (self.intent, self);
                let _changed = $(($cue && $motor.$change()))||*;
            }

            fn try_transitions_before(&mut self, order: MoveOrder) -> bool {
                let ($intent, $motor) = (self.intent, self);
                $((MoveOrder::$Order <= order && $cue && $motor.$change()))||*
            }
        }
    };
}

transitions! {
    |motor, intent|
    AfterJump: try_leave_ledge if matches!(motor.body.mode, ModeState::Ledge(_)),
    AfterDash: try_dash if motor.body.moves.dash_buffer > 0,
    AfterJump: try_drop_through if motor.body.jump_buffer > 0,
    AfterJump: try_jump if motor.body.jump_buffer > 0,
    Last: try_let_go_of_rope if matches!(motor.body.mode, ModeState::Swing(_)),
    Last: try_grapple if intent.held(Button::Grapple) && !motor.body.before_last.contains(Button::Grapple),
    // A steady body watches for ladders by itself.
    Last: try_grab_ladder if intent.y() != 0 && motor.is_near_cell(Near::LADDER),
    Last: try_grab_rungs if intent.y() != 0 && motor.has_surfaces && motor.env.surfaces.may_be_zones(),
    Last: try_drop_on_down if motor.tuning.has_cadence && intent.is_down(),
    Last: try_grab_fence if intent.is_up() && motor.env.map.traits.contains(Traits::FENCE),
    Last: try_drop_from_bar if intent.is_down() && matches!(motor.body.mode, ModeState::Hang),
    Last: try_let_go_of_wall if matches!(motor.body.mode, ModeState::Wall(_)),
}

impl HoldKind {
    /// What a mode cannot go on without.
    pub fn needed_by(mode: ModeState) -> Option<Self> {
        match mode {
            ModeState::Ground { .. } => Some(Self::Floor),
            ModeState::Climb { col } => Some(Self::Ladder(col)),
            ModeState::Rungs(id) => Some(Self::Rungs(id)),
            ModeState::Hang => Some(Self::Bar),
            ModeState::Fence => Some(Self::Fence),
            ModeState::Wall(wall) => Some(Self::Wall(wall.side)),
            ModeState::Ledge(ledge) => Some(Self::Ledge(ledge)),
            ModeState::Swim(_) => Some(Self::Water),
            ModeState::Air(_)
            | ModeState::Fly
            | ModeState::Knocked(_)
            | ModeState::Dash(_)
            | ModeState::Swing(_)
            | ModeState::Shot { .. }
            | ModeState::Attached(_)
            | ModeState::Custom(_) => None,
        }
    }
}

impl Motor<'_> {
    #[inline(never)]
    pub(super) fn move_in_mode(&mut self) {
        match self.body.mode {
            ModeState::Ground { .. } => self.walk(),
            ModeState::Air(_) if self.tuning.has_cadence => self.move_in_air_in_cadence(),
            ModeState::Air(_) => self.move_in_air::<false>(),
            ModeState::Rungs(id) => self.climb_rungs(id),
            ModeState::Climb { col } => self.climb(col),
            ModeState::Hang => self.hang(),
            ModeState::Fly => self.fly(),
            ModeState::Knocked(knocked) => self.tumble(knocked),
            ModeState::Fence => self.climb_fence(),
            ModeState::Wall(wall) => self.slide_down_wall(wall),
            ModeState::Ledge(ledge) => self.hang_from_ledge(ledge),
            ModeState::Dash(dash) => self.dash(dash),
            ModeState::Swim(_) => self.swim(),
            ModeState::Swing(_) => self.swing(),
            ModeState::Shot { .. } => self.fly_as_shot(),
            ModeState::Attached(own) => self.stay_attached(own),
            ModeState::Custom(own) => self.move_as_driven(own),
        }
    }

    #[inline(never)]
    pub(super) fn look_at_hold(&mut self) {
        match self.body.mode {
            ModeState::Climb { col } => return self.check_ladder(col),
            ModeState::Rungs(_) => return self.check_rungs(),
            ModeState::Hang => return self.check_bar(),
            ModeState::Fence => return self.check_fence(),
            ModeState::Wall(wall) => return self.check_wall(wall),
            ModeState::Ledge(ledge) => return self.check_ledge(ledge),
            ModeState::Swim(_) => self.meet_water(),
            ModeState::Swing(_) => self.check_rope(self.body.at),
            ModeState::Air(_)
            | ModeState::Fly
            | ModeState::Knocked(_)
            | ModeState::Shot { .. }
            | ModeState::Attached(_) => return,
            ModeState::Ground { .. } | ModeState::Dash(_) | ModeState::Custom(_) => {}
        }
        self.check_floor();
    }

    /// The jump that a press would start. Where several could, the first here wins.
    pub(super) fn jump_style(&self) -> Result<JumpStyle, Refusal> {
        let (jump, climb) = (&self.profile.jump, &self.profile.climb);
        let plain_if =
            |allowed: bool, refusal| if allowed { Ok(JumpStyle::Plain) } else { Err(refusal) };
        match self.body.mode {
            mode @ ModeState::Fly => Err(mode.as_refusal()),
            _ if jump.kind == JumpKind::None => Err("jump.kind is none"),
            mode @ ModeState::Custom(own) if own.order < MoveOrder::AfterJump => {
                Err(mode.as_refusal())
            }
            mode @ ModeState::Dash(_)
                if !self.profile.dash.as_ref().is_some_and(|own| own.jump_cancels) =>
            {
                Err(mode.as_refusal())
            }
            ModeState::Ledge(_) if self.profile.ledge.as_ref().is_some_and(|own| own.jump) => {
                Ok(JumpStyle::Plain)
            }
            ModeState::Dash(_) if self.profile.flight.enabled => Err(ModeState::Fly.as_refusal()),
            ModeState::Ground { .. }
            | ModeState::Dash(Dash { footing: Some(_), .. })
            | ModeState::Custom(Custom { footing: Some(_), .. }) => {
                plain_if(
                    // One that a wall keeps from sliding would otherwise be trapped.
                    self.probe()
                        .way_down_steep(self.body.at)
                        .is_none_or(|(way, _)| self.probe().wall_ahead(self.body.at, way, true)),
                    "the ground is steeper than slope.maxAngle",
                )
            }
            ModeState::Air(_) | ModeState::Wall(_) | ModeState::Dash(_) | ModeState::Custom(_) => {
                match (self.wall_to_jump_from(), self.body.mode) {
                    (Ok(_), _) => Ok(JumpStyle::Wall),
                    (
                        _,
                        ModeState::Air(Air { coyote: 1.., .. })
                        | ModeState::Dash(Dash { coyote: 1.., .. }),
                    ) => Ok(JumpStyle::Plain),
                    _ if self.body.moves.air_jumps < jump.air_jumps => Ok(JumpStyle::Air),
                    (Err(Some(refusal)), _) => Err(refusal),
                    _ if jump.air_jumps > 0 => {
                        Err("it is in the air, and has used its jump.airJumps")
                    }
                    _ => Err("it is in the air, with no coyote time left"),
                }
            }
            ModeState::Climb { .. } | ModeState::Rungs(_)
                if !jump.from_ladder && climb.jump_speed.is_none() =>
            {
                Err("jump.fromLadder is off")
            }
            ModeState::Climb { .. } => {
                plain_if(self.can_leave_ladder(), "its box is in a wall beside the ladder")
            }
            ModeState::Fence | ModeState::Rungs(_) => Ok(JumpStyle::Plain),
            ModeState::Hang => plain_if(jump.from_hang, "jump.fromHang is off"),
            ModeState::Swim(_) if self.depth_of_jump_out().is_some() => Ok(JumpStyle::Water),
            ModeState::Swim(_) => Ok(JumpStyle::Stroke),
            ModeState::Swing(_) => Ok(JumpStyle::Rope),
            ModeState::Ledge(_) => Err("it hangs from a ledge, and ledge.jump is off"),
            mode @ (ModeState::Knocked(_) | ModeState::Shot { .. } | ModeState::Attached(_)) => {
                Err(mode.as_refusal())
            }
        }
    }

    /// The event that starts the body's mode, if it has one, for a body that is put in the middle of it.
    pub(super) fn start_event(&self) -> Option<EventKind> {
        let [vx, vy] = [self.body.vx, self.body.vy].map(|own| self.env.rate.per_second(own));
        let (x, y) = self.centre();
        Some(match self.body.mode {
            ModeState::Climb { col } => EventKind::LadderEnter { col, at: LadderEntry::Side },
            ModeState::Rungs(_) => EventKind::LadderEnter { col: -1, at: LadderEntry::Side },
            ModeState::Hang => EventKind::HangStart { row: self.bar_row() },
            ModeState::Fence => EventKind::FenceStart,
            ModeState::Wall(wall) => EventKind::WallStart { side: wall.side },
            ModeState::Ledge(ledge) => self.ledge_start(ledge),
            ModeState::Dash(_) => EventKind::DashStart { vx, vy },
            ModeState::Swim(_) => EventKind::SwimStart { speed: vy, x, y },
            ModeState::Swing(swing) => {
                let Point { x, y } = swing.anchor.into();
                EventKind::SwingStart { x, y }
            }
            ModeState::Attached(own) => EventKind::AttachStart { on: own.to? },
            ModeState::Custom(Custom { name, .. }) => EventKind::MoveStart { name },
            ModeState::Ground { .. }
            | ModeState::Air(_)
            | ModeState::Fly
            | ModeState::Knocked(_)
            | ModeState::Shot { .. } => return None,
        })
    }

    /// Raises the event that ends the body's mode, if it has one. The caller enters the next mode.
    pub(super) fn end_mode(&mut self, cause: Release) {
        if cause == Release::Jump {
            self.body.exited_ladder = None;
        }
        let ending = match self.body.mode {
            ModeState::Climb { .. } | ModeState::Rungs(_) => {
                return self.leave_ladder(match cause {
                    Release::Jump => LadderLeave::Jump,
                    Release::Climb => LadderLeave::Side,
                    Release::End => LadderLeave::Bottom,
                    Release::Drop | Release::Removed => LadderLeave::Removed,
                });
            }
            ModeState::Hang => EventKind::HangEnd { row: self.bar_row(), cause },
            ModeState::Fence => EventKind::FenceEnd { cause },
            ModeState::Wall(_) => EventKind::WallEnd { cause },
            ModeState::Ledge(_) => EventKind::LedgeEnd { cause },
            ModeState::Swim(_) => EventKind::SwimEnd { cause },
            ModeState::Dash(_) => {
                let cooldown = self.profile.dash.as_ref().map(|dash| dash.cooldown);
                self.body.moves.dash_cooldown =
                    self.env.rate.steps_u16(cooldown.unwrap_or_default());
                EventKind::DashEnd { cause }
            }
            ModeState::Swing(_) => {
                self.ropes.set(self.body.id, &[]);
                EventKind::SwingEnd { cause }
            }
            ModeState::Attached(own @ Attached { to: Some(_), .. }) => {
                self.come_free(own);
                EventKind::AttachEnd { cause }
            }
            ModeState::Custom(Custom { name, .. }) => EventKind::MoveEnd { name, cause },
            ModeState::Ground { .. }
            | ModeState::Air(_)
            | ModeState::Fly
            | ModeState::Knocked(_)
            | ModeState::Shot { .. }
            | ModeState::Attached(_) => return,
        };
        self.emit(ending);
    }
}
