//! Entering and leaving modes: taking hold of floors, ladders and bars, and losing whatever is held.

use super::Mover;
use crate::body::{Air, Arc, Flags, Footing, ModeState};
use crate::collision::{Floor, Stance};
use crate::event::{EventKind, LadderEntry, LadderLeave, Release, SupportLoss};
use crate::number::scale;
use crate::surface::Terrain;

/// What a body that has come to a place can take hold of there.
#[derive(Clone, Copy, Debug)]
pub(super) enum Hold {
    Floor(Floor),
    Ladder(i64),
    Bar,
    Nothing,
}

impl Mover<'_> {
    /// Lets go of whatever no longer holds the body. Its own motion never makes that so: each mode
    /// sees to it as it moves.
    #[inline(always)]
    pub(super) fn check_hold(&mut self) {
        let among_surfaces = match self.body.mode {
            // A surface can meet a rope anywhere along it.
            ModeState::Swing(_) if !self.setting.surfaces.is_empty() => true,
            ModeState::Air(_) => return,
            mode => mode.surface().is_some() || !self.setting.surfaces.is_empty(),
        };
        if !(self.setting.edited
            || self.body.is(Flags::DISTURBED)
            || among_surfaces
            || self.may_be_on_corner())
        {
            return;
        }
        self.look_at_hold();
    }

    /// A corner can hold a body thanks to a surface that has gone since.
    #[inline(always)]
    fn may_be_on_corner(&self) -> bool {
        let (shape, at) = (self.probe.shape, self.body.at);
        shape.foot < shape.half
            && matches!(self.body.mode, ModeState::Ground { .. })
            && self.probe.floor_at(at).is_none()
    }

    #[inline(never)]
    fn look_at_hold(&mut self) {
        match self.body.mode {
            ModeState::Ground { footing, .. } => self.check_floor(footing),
            ModeState::Climb { col } => self.check_ladder(col),
            ModeState::Hang => self.check_bar(),
            ModeState::Fence => self.check_fence(),
            ModeState::Wall(wall) => self.check_wall(wall),
            ModeState::Ledge(ledge) => self.check_ledge(ledge),
            ModeState::Dash(dash) => self.check_dash(dash),
            ModeState::Swim => self.meet_water(),
            ModeState::Swing(_) => self.check_rope(self.body.at),
            ModeState::Air(_) | ModeState::Fly | ModeState::Knocked(_) => {}
        }
    }

    fn check_floor(&mut self, footing: Footing) {
        match self.floor_underfoot() {
            Some(floor) => self.change_footing(floor),
            None => self.lose_floor(footing, self.cause_of_loss(footing)),
        }
    }

    pub(super) fn cause_of_loss(&self, footing: Footing) -> SupportLoss {
        match footing.on {
            Terrain::Cell { col, row } => {
                let (view, col, row) = (self.probe.view, col.into(), row.into());
                let code = view.code(col, row);
                let line = view.top_line(col, row, code);
                let reshaped = self.setting.edited
                    && self.body.at == self.body.previous
                    && !(line.highest()..=line.lowest()).contains(&self.body.at.feet);
                let still_there = view.is_floor(col, row, code.traits, true) && !reshaped;
                if still_there { SupportLoss::Edge } else { SupportLoss::Removed }
            }
            Terrain::Surface(id) => match self.setting.surfaces.get(id) {
                None => SupportLoss::Removed,
                Some(surface) if !surface.active() => SupportLoss::Inactive,
                Some(surface) if surface.teleported() => SupportLoss::Teleported,
                Some(_) => SupportLoss::Edge,
            },
        }
    }

    #[inline]
    pub(super) fn change_footing(&mut self, floor: Floor) {
        if let ModeState::Ground { footing, .. } = &mut self.body.mode {
            *footing = floor.footing;
        }
    }

    /// A walker with no floor catches a ladder or a bar where it is, or else falls.
    pub(super) fn lose_floor(&mut self, footing: Footing, cause: SupportLoss) {
        match self.handhold(self.profile.climb.catch_when_falling) {
            Hold::Nothing => self.leave_floor(footing, cause),
            hold => self.take_hold(hold, LadderEntry::Side),
        }
    }

    /// Goes into the air without a jump.
    pub(super) fn leave_floor(&mut self, footing: Footing, cause: SupportLoss) {
        self.emit(EventKind::SupportLost { cause, surface: footing.on.surface() });
        let coyote = if cause == SupportLoss::Edge { self.tuning.coyote_steps } else { 0 };
        self.body.vx = scale(self.body.vx, self.profile.fall.walk_off_carry);
        let gravity = self.grip(footing).gravity;
        self.take_off(Air { coyote, gravity, ..Air::falling(self.body.at.feet) });
    }

    /// What holds the body where it is: a floor before a ladder, and a ladder before a bar.
    pub(super) fn hold_here(&self, ladders: bool) -> Hold {
        self.floor_underfoot().map_or_else(|| self.handhold(ladders), Hold::Floor)
    }

    pub(super) fn handhold(&self, ladders: bool) -> Hold {
        let (at, col) = (self.body.at, self.probe.col_of(self.body.at.x));
        if ladders && self.probe.can_hold_ladder(col, at.feet, &self.profile.climb) {
            Hold::Ladder(col)
        } else if self.profile.hang.enabled && self.probe.is_on_bar(at) {
            Hold::Bar
        } else {
            Hold::Nothing
        }
    }

    /// Enters the mode for a hold, with the event that begins it.
    pub(super) fn take_hold(&mut self, hold: Hold, from: LadderEntry) {
        self.enter_hold(hold);
        match self.body.mode {
            ModeState::Climb { col } => self.emit(EventKind::LadderEnter { col, at: from }),
            ModeState::Hang => self.emit(EventKind::HangStart { row: self.bar_row() }),
            _ => {}
        }
    }

    /// The same, with no event.
    pub(super) fn enter_hold(&mut self, hold: Hold) {
        self.lift = 0;
        self.body.stop_y();
        self.body.apex = self.body.at.feet;
        self.enter(match hold {
            Hold::Floor(floor) => ModeState::Ground { footing: floor.footing, recovering: 0 },
            Hold::Ladder(col) => ModeState::Climb { col: self.probe.view.home(col, 0).0 as i32 },
            Hold::Bar => ModeState::Hang,
            Hold::Nothing => ModeState::Air(Air::falling(self.body.at.feet)),
        });
    }

    pub(super) fn take_off(&mut self, air: Air) {
        self.lift = 0;
        self.body.stop_y();
        self.body.apex = self.body.at.feet;
        self.enter(ModeState::Air(air));
    }

    pub(super) fn enter(&mut self, mode: ModeState) {
        if mode.mode() != self.body.mode.mode() {
            self.body.mode_steps = 0;
            self.end_slide();
        }
        self.body.mode = mode;
        match mode {
            ModeState::Air(_)
            | ModeState::Wall(_)
            | ModeState::Dash(_)
            | ModeState::Swing(_)
            | ModeState::Knocked(_) => {}
            ModeState::Ground { .. } => self.body.refill(),
            _ => {
                self.body.refill();
                self.body.flags.remove(Flags::RUNNING);
            }
        }
    }

    /// Raises the event that ends the body's mode, if it has one. The caller enters the next mode.
    pub(super) fn let_go(&mut self, cause: Release) {
        let ending = match self.body.mode {
            ModeState::Climb { .. } => {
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
            ModeState::Swim => EventKind::SwimEnd { cause },
            ModeState::Dash(_) => {
                let cooldown = self.profile.dash.as_ref().map(|dash| dash.cooldown);
                self.body.moves.dash_cooldown =
                    self.setting.rate.few_steps(cooldown.unwrap_or_default());
                EventKind::DashEnd { cause }
            }
            ModeState::Swing(_) => {
                self.ropes.set(self.body.id, &[]);
                EventKind::SwingEnd { cause }
            }
            ModeState::Ground { .. }
            | ModeState::Air(_)
            | ModeState::Fly
            | ModeState::Knocked(_) => return,
        };
        self.emit(ending);
    }

    pub(super) fn leave_ladder(&mut self, at: LadderLeave) {
        if let ModeState::Climb { col } = self.body.mode {
            // Solids beside the ladder count again.
            self.body.flags.insert(Flags::DISTURBED);
            self.emit(EventKind::LadderExit { col, at });
        }
    }

    /// Ends a mode, and goes on at the same speed in whichever the place gives.
    pub(super) fn come_off(&mut self, cause: Release) {
        self.let_go(cause);
        let vy = self.body.vy;
        match self.floor_underfoot().filter(|_| vy >= 0) {
            _ if self.profile.flight.enabled => self.enter(ModeState::Fly),
            Some(floor) => self.enter_hold(Hold::Floor(floor)),
            None => {
                let arc = if vy < 0 { Arc::Jump } else { Arc::Fall };
                self.take_off(Air { arc, ..Air::falling(self.body.at.feet) });
                self.body.vy = vy;
            }
        }
        self.check_water();
    }

    /// A body that has not moved did not come to the end of what it held.
    pub(super) fn cause_of_release(&self) -> Release {
        if self.body.at == self.body.previous { Release::Removed } else { Release::End }
    }

    pub(super) fn floor_underfoot(&self) -> Option<Floor> {
        match self.probe.stance(self.body.at) {
            Stance::Held(floor) => Some(floor),
            Stance::Slipping { .. } | Stance::Unheld => None,
        }
    }

    fn bar_row(&self) -> i32 {
        self.probe.view.home(0, self.probe.row_of(self.body.at.feet)).1 as i32
    }
}
