//! Taking hold of floors, ladders and bars, and losing them.

use super::Mover;
use crate::body::{Air, Flags, Footing, ModeState};
use crate::collision::{Floor, Stance};
use crate::event::{BarLeave, EventKind, LadderEntry, LadderLeave, SupportLoss};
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
        let among_surfaces =
            !self.setting.surfaces.is_empty() || self.body.mode.carrier().is_some();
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
            && self.probe.plain_floor(self.body.facing.sliver(at.x), at.feet).is_none()
    }

    #[inline(never)]
    fn look_at_hold(&mut self) {
        match self.body.mode {
            ModeState::Ground { footing, .. } => self.check_floor(footing),
            ModeState::Climb { col } => self.check_ladder(col),
            ModeState::Hang => self.check_bar(),
            ModeState::Air(_) | ModeState::Fly | ModeState::Knocked(_) => {}
        }
    }

    fn check_floor(&mut self, footing: Footing) {
        match self.probe.stance(self.body.at) {
            Stance::Held(floor) => self.change_footing(floor),
            Stance::Slipping { .. } | Stance::Unheld => {
                self.lose_floor(footing, self.cause_of_loss(footing))
            }
        }
    }

    fn cause_of_loss(&self, footing: Footing) -> SupportLoss {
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
                Some(surface) if !surface.is_active() => SupportLoss::Inactive,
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
            Hold::Nothing => {
                self.emit(EventKind::SupportLost { cause, surface: footing.on.surface() });
                let coyote = if cause == SupportLoss::Edge { self.tuning.coyote_steps } else { 0 };
                self.body.vx = scale(self.body.vx, self.profile.fall.walk_off_carry);
                self.take_off(Air { coyote, ..Air::falling(self.body.at.feet) });
            }
            hold => self.take_hold(hold, LadderEntry::Side),
        }
    }

    /// What holds the body where it is: a floor before a ladder, and a ladder before a bar.
    pub(super) fn hold_here(&self, ladders: bool) -> Hold {
        match self.probe.stance(self.body.at) {
            Stance::Held(floor) => Hold::Floor(floor),
            Stance::Slipping { .. } | Stance::Unheld => self.handhold(ladders),
        }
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

    /// Raises the event that ends a climb or a hang, if the body is in one. The caller enters the
    /// next mode.
    pub(super) fn let_go(&mut self, ladder: LadderLeave, bar: BarLeave) {
        match self.body.mode {
            ModeState::Climb { col } => {
                // Solids beside the ladder count again.
                self.body.flags.insert(Flags::DISTURBED);
                self.emit(EventKind::LadderExit { col, at: ladder });
            }
            ModeState::Hang => self.emit(EventKind::HangEnd { row: self.bar_row(), cause: bar }),
            _ => {}
        }
    }

    fn bar_row(&self) -> i32 {
        self.probe.view.home(0, self.probe.row_of(self.body.at.feet)).1 as i32
    }
}
