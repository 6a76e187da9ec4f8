//! The one place where a body's position and mode change.
//!
//! It keeps what follows from them: `apex`, the floor underfoot, and whether the box is embedded.
//! A debug build asserts here that no move or change of mode puts a box into a solid.

use super::Motor;
use crate::body::{Activity, Air, Attached, Can, Flags, Footing, Ignored, ModeState, Near, Record};
use crate::collision::{Passing, Probe, Yielding};
use crate::event::{EventKind, LadderLeave};
use crate::id::Terrain;
use crate::limits;
use crate::number::{Position, Raw, UNIT, Vector};

impl<'a> Motor<'a> {
    /// The stage as the body meets it in its present mode.
    #[inline]
    pub(super) fn probe_in_mode(&self) -> Probe<'a> {
        self.probe_in(self.body.mode)
    }

    #[inline(always)]
    pub(super) fn probe_in(&self, mode: ModeState) -> Probe<'a> {
        let drops = |allowed: bool| allowed && self.intent.is_down();
        let while_down = self.profile.fall.drop_while_down;
        self.probe().passing(match mode {
            ModeState::Climb { col } => {
                Passing::BesideLadder(self.probe().nearest_image(col, self.body.at.x))
            }
            ModeState::Air(_) | ModeState::Wall(_) if drops(while_down) => Passing::OneWays,
            ModeState::Swim(_) if drops(while_down || self.profile.one_way_drop) => {
                Passing::OneWays
            }
            ModeState::Air(Air { ignored, takeoff: level, .. }) => match ignored {
                Ignored::Level => Passing::Dropped { level, slope: None, surface: None },
                Ignored::Slope(col) => Passing::Dropped { level, slope: Some(col), surface: None },
                Ignored::Surface(id) => Passing::Dropped { level, slope: None, surface: Some(id) },
                _ => Passing::Nothing,
            },
            _ => Passing::Nothing,
        })
    }

    /// Whether the box would be clear of solids at a place, under a mode's rules.
    pub(super) fn fits(&self, at: Position, mode: ModeState) -> bool {
        !self.probe_in(mode).overlaps_solid(at)
    }

    /// Moves the body to where a sweep has ended.
    #[inline]
    pub(super) fn move_to(&mut self, at: Position) {
        self.move_near(at, Near::all());
        self.body.activity = Activity::Busy;
        if self.embedded {
            self.look_for_overlap();
        }
    }

    /// The same, to a place where the box is clear, and nothing but `near` can have a say.
    #[inline(always)]
    pub(super) fn move_near(&mut self, at: Position, near: Near) {
        debug_assert!(self.may_be_at(at, self.body.mode), "{:?} moved to {at:?}", self.body);
        self.set_position(at, near);
    }

    /// The same along x alone, where that changes nothing else.
    #[inline(always)]
    pub(super) fn move_along(&mut self, x: Raw) {
        debug_assert!(
            self.may_be_at(self.body.at.with_x(x), self.body.mode),
            "{:?} moved to {x}",
            self.body
        );
        self.body.at.x = x;
    }

    #[inline(always)]
    fn set_position(&mut self, at: Position, near: Near) {
        (self.body.at, self.body.near) = (at, near | Near::UNSENSED);
        self.body.apex =
            if self.body.mode.can(Can::FALL) { self.body.apex.min(at.feet) } else { at.feet };
    }

    /// Puts the body at a place with no sweep, whether or not it fits there.
    pub(super) fn put_at(&mut self, at: Position) {
        self.set_position(at, Near::all());
        self.body.flags.insert(Flags::DIRTY);
        self.look_for_overlap();
    }

    /// Puts another record in place of the body's, which it gives back.
    pub(super) fn replace_record(&mut self, record: Record) -> Record {
        let old = core::mem::replace(self.body, record);
        self.shape = self.body.shape(self.tuning);
        self.look_for_overlap();
        old
    }

    /// Moves the body with no sweep, as by whole laps of a wrap. Every other position of its own moves with it, so
    /// differences stay true.
    pub(super) fn translate(&mut self, dx: Raw, dy: Raw) {
        const FAR: Raw = 2 * limits::COORDINATE as Raw * UNIT;
        let (pitch, body) = (self.env.map.y_axis.pitch, &mut *self.body);
        body.wake();
        for position in [&mut body.at, &mut body.previous] {
            (position.x, position.feet) = (position.x + dx, position.feet + dy);
        }
        // A fall through the wrap can go on for ever, so its length stops growing somewhere.
        body.apex = (body.apex + dy).clamp(-FAR, FAR);
        if let Some(left) = &mut body.exited_ladder {
            left.row += (dy / pitch) as i32;
        }
        if let ModeState::Air(air) = &mut body.mode {
            air.takeoff = (air.takeoff + dy).clamp(-FAR, FAR);
        }
    }

    /// Something bears the body's weight, so a fall is measured from here.
    #[inline]
    pub(super) fn reset_apex(&mut self) {
        self.body.apex = self.body.at.feet;
    }

    /// Finds whether the box is embedded, after something but its own motion may have changed that.
    pub(super) fn look_for_overlap(&mut self) {
        self.embedded = !self.body.is_ghost() && !self.fits(self.body.at, self.body.mode);
    }

    /// The same, before the surfaces that have moved into it have had their chance to push it out.
    #[inline(never)]
    pub(super) fn look_for_old_overlap(&mut self) {
        let is_old = |on: Terrain| {
            self.surface_of(on)
                .is_none_or(|own| (own.dx, own.dy) == (0, 0) || !self.is_moved_by(own))
        };
        self.embedded = !self.body.is_ghost()
            && match self.body.is(Flags::EMBEDDED) {
                true => !self.fits(self.body.at, self.body.mode),
                false => self.probe_in_mode().inside(self.body.at).is_some_and(is_old),
            };
    }

    /// Changes the state of the mode that the body is in.
    #[inline]
    pub(super) fn update(&mut self, mode: ModeState) {
        debug_assert_eq!(mode.mode(), self.body.mode.mode());
        self.body.mode = mode;
    }

    /// The same in place, for a body in the air.
    #[inline(always)]
    pub(super) fn air_mut(&mut self) -> Option<&mut Air> {
        if let ModeState::Air(air) = &mut self.body.mode { Some(air) } else { None }
    }

    #[inline(always)]
    pub(super) fn set_footing(&mut self, footing: Option<Footing>) {
        self.body.mode.set_footing(footing);
    }

    /// Enters a mode, once [`end_mode`](Self::end_mode) has ended the last.
    #[inline]
    pub(super) fn enter(&mut self, mode: ModeState) {
        self.enter_at(self.body.at, mode);
    }

    /// The same, at a place that [`fits`](Self::fits) in the new mode.
    pub(super) fn enter_at(&mut self, at: Position, mode: ModeState) {
        debug_assert!(
            at == self.body.at || self.may_be_at(at, mode),
            "{:?} entered {mode:?} at {at:?}",
            self.body
        );
        let old = core::mem::replace(&mut self.body.mode, mode);
        if mode.mode() != old.mode() {
            // Every cycle comes to a hold, and none has a mode that only a button or a game starts.
            let is_asked_for = |own: ModeState| {
                own.coasts()
                    || matches!(
                        own,
                        ModeState::Knocked(_) | ModeState::Shot { .. } | ModeState::Attached(_)
                    )
            };
            self.may_be_in_cycle |= self.body.mode_steps < self.env.rate.short_cycle()
                && !(matches!(mode, ModeState::Air(_)) || is_asked_for(mode) || is_asked_for(old));
            self.body.mode_steps = 0;
            self.end_slide();
        }
        // A knock in the air is part of one fall.
        let falls_on = matches!(
            (old, mode),
            (ModeState::Air(_) | ModeState::Knocked(_), ModeState::Knocked(_))
                | (ModeState::Knocked(_), ModeState::Air(_))
        );
        self.body.at = at;
        self.body.wake();
        self.body.apex = if falls_on { self.body.apex.min(at.feet) } else { at.feet };
        if self.tuning.has_cadence {
            self.change_cadence();
        }
        if let ModeState::Climb { .. } = mode {
            self.body.exited_ladder = None;
        }
        if mode.can(Can::REFILL) {
            self.body.refill();
        }
        if !mode.can(Can::RUN) {
            self.body.flags.remove(Flags::RUNNING);
        }
        // A climber and a ghost can be where nothing else fits.
        if self.embedded
            || matches!(
                old,
                ModeState::Climb { .. }
                    | ModeState::Knocked(_)
                    | ModeState::Shot { .. }
                    | ModeState::Attached(_)
            )
        {
            self.look_for_overlap();
        }
        if matches!(mode, ModeState::Swim(_) | ModeState::Swing(_)) {
            self.set_footing(self.floor_underfoot().map(|floor| floor.footing));
        }
    }

    /// Enters the mode of a profile that neither stands nor falls, and says whether it is one.
    pub(super) fn enter_weightless(&mut self) -> bool {
        if self.profile.area {
            self.body.set_velocity(Vector::ZERO);
            self.enter(ModeState::Attached(Attached::default()));
        } else if self.profile.flight.enabled {
            self.enter(ModeState::Fly);
        }
        self.profile.area || self.profile.flight.enabled
    }

    /// Goes into the air from rest.
    pub(super) fn take_off(&mut self, air: Air) {
        self.lift = 0;
        self.body.stop_y();
        self.reset_apex();
        self.enter(ModeState::Air(air));
    }

    pub(super) fn leave_ladder(&mut self, at: LadderLeave) {
        if let ModeState::Climb { col } = self.body.mode {
            // Solids beside the ladder count again.
            self.body.flags.insert(Flags::DIRTY);
            if !matches!(at, LadderLeave::Jump | LadderLeave::Removed) {
                self.remember_exited_ladder(col, at);
            }
            self.emit(EventKind::LadderExit { col, at });
        } else if let ModeState::Rungs(_) = self.body.mode {
            self.emit(EventKind::LadderExit { col: -1, at });
        }
    }

    /// A surface can crush a body on its way, but nothing takes one into a cell.
    fn may_be_at(&self, at: Position, mode: ModeState) -> bool {
        self.body.is_ghost()
            || !matches!(self.probe_in(mode).inside(at), Some(Terrain::Cell { .. }))
            || !self.fits(self.body.at, self.body.mode)
    }

    /// What holds at the end of a body's motion.
    #[inline]
    pub(super) fn assert_sound(&self) {
        let body = &*self.body;
        debug_assert!(body.mode.suits(self.profile), "{body:?} is in a mode that it lacks");
        debug_assert!(
            body.is_ghost()
                || self.embedded
                || self.yielding != Yielding::None
                || self.fits(body.at, body.mode),
            "{body:?} has moved into {:?}",
            self.probe_in_mode().inside(body.at)
        );
    }
}
