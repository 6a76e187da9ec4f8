//! The commonest steps, done at once: a walk along a level floor and a flight through empty air, inside a
//! [`Clearing`] and with no surface about.
//!
//! The result is exactly that of moving and sensing by [`Mover`], or nothing is changed and that runs. A
//! property test holds it to that. A new move that can begin in such a step must be ruled out here.

mod coast;
mod flight;
mod walk;

use super::{Effects, Mover, Setting};
use crate::body::{Flags, ModeState, Record};
use crate::collision::Clearing;
use crate::input::Intent;
use crate::map::{MapView, Ruler};
use crate::number::{Aabb, Rate, Spot, UNIT};
use crate::profile::{Shape, Tuning};

/// Cruises the bodies of one profile, in one step.
#[derive(Clone, Copy)]
pub(crate) struct Cruiser<'a> {
    tuning: &'a Tuning,
    setting: &'a Setting<'a>,
    /// Copies from the setting, for the tightest loop.
    rate: Rate,
    across: Ruler,
    among_surfaces: bool,
}

impl<'a> Cruiser<'a> {
    /// `None` if no such body can cruise in this step.
    #[inline]
    pub fn new(tuning: &'a Tuning, setting: &'a Setting<'a>) -> Option<Self> {
        let steps_within_row = tuning.longest_step < setting.map.down.pitch;
        (steps_within_row && tuning.lens.meets_all() && !setting.edited).then_some(Self {
            tuning,
            setting,
            rate: setting.rate,
            across: setting.map.across,
            among_surfaces: !setting.surfaces.is_empty(),
        })
    }

    /// Begins a body's step, runs the rest of it if it can, and says whether it could.
    #[inline(never)]
    pub fn step(&self, body: &mut Record, clearing: &mut Clearing, out: &mut Effects<'_>) -> bool {
        body.begin_step();
        let pressed = body.pad.last.to_bits() & !body.before_last.to_bits();
        let done = Self::is_left_alone(body)
            && match pressed & self.tuning.starting_buttons.to_bits() {
                0 => self.go(body, clearing, out),
                only => {
                    only == Intent::JUMP.buttons().to_bits() && self.take_off(body, clearing, out)
                }
            };
        if done {
            body.run_plain_timers();
        }
        done
    }

    #[inline(always)]
    fn is_left_alone(body: &Record) -> bool {
        !body.is(Flags::STIRRED)
            && body.stun_steps | body.jump_buffer == 0
            && body.drift[0].to_bits() | body.drift[1].to_bits() == 0
            && i64::from(body.speed_scale) == UNIT
    }

    /// Lets the mover start a jump from the clearing's floor, and takes that back unless the flight cruises.
    #[inline(never)]
    fn take_off(&self, body: &mut Record, clearing: &mut Clearing, out: &mut Effects<'_>) -> bool {
        let own = body.shape(self.tuning).at(body.at);
        if !matches!(body.mode, ModeState::Ground { recovering: 0, .. })
            || !clearing.area.contains(own)
            || self.is_near_surface(own)
        {
            return false;
        }
        let (before, raised) = (*body, out.events.len());
        self.mover(body, out).choose_mode();
        let done = Self::is_left_alone(body)
            && body.at == before.at
            && matches!(body.mode, ModeState::Air(_))
            && self.go(body, clearing, out);
        if !done {
            *body = before;
            out.events.truncate(raised);
        }
        done
    }

    #[inline(always)]
    fn go(&self, body: &mut Record, clearing: &mut Clearing, out: &mut Effects<'_>) -> bool {
        let walks = matches!(body.mode, ModeState::Ground { recovering: 0, .. });
        // A grab box can reach a fence from further off than a clearing answers for.
        let may_grab = || body.pad.intent.is_up() && self.tuning.profile.climb.grab.is_some();
        let done = match (self.tuning.has_moves, walks) {
            (false, true) => self.walk::<false>(body, clearing),
            (false, false) => self.fly::<false>(body, clearing, out),
            _ if body.moves.dash_buffer | body.moves.slide != 0 || may_grab() => None,
            (true, true) => self.walk::<true>(body, clearing),
            (true, false) => self.fly::<true>(body, clearing, out),
        };
        done.is_some()
    }

    #[inline(always)]
    fn mover<'b>(&'b self, body: &'b mut Record, out: &'b mut Effects<'_>) -> Mover<'b> {
        Mover::new(body, self.tuning, self.setting, out.events, out.ropes)
    }

    /// All that a move passes through, and what the body could sense beside its end or grab beside its start.
    #[inline(always)]
    fn reach(&self, shape: &Shape, from: Spot, to: Spot, intent: Intent) -> Aabb {
        let at_end = self.tuning.side_reach;
        let at_start = if intent.y() == 0 { shape.half } else { at_end };
        Aabb {
            left: (from.x - at_start).min(to.x - at_end),
            top: from.feet.min(to.feet) - shape.height,
            right: (from.x + at_start).max(to.x + at_end),
            bottom: from.feet.max(to.feet),
        }
    }

    #[inline(always)]
    fn is_near_surface(&self, reach: Aabb) -> bool {
        let Self { tuning, setting: Setting { map, surfaces, .. }, .. } = self;
        let area = || reach.grown(0, tuning.longest_step + 1);
        self.among_surfaces && surfaces.could_touch(area(), MapView::new(map, tuning.lens))
    }
}
