//! What holds a body where it is: finding it, taking hold of it, and losing it.

use super::Motor;
use crate::body::{Air, Arc, Flags, Footing, Ledge, ModeState, Near, Record, Senses};
use crate::collision::{Corner, Floor, Probe, Stance};
use crate::event::{EventKind, LadderEntry, Release, SupportLoss};
use crate::id::{SurfaceId, Terrain};
use crate::number::{Aabb, Facing, Position};
use crate::profile::Profile;

/// Something that holds a body.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Hold {
    Floor(Floor),
    Ladder(i64),
    /// The box of a surface that is a ladder.
    Rungs(Aabb),
    Bar,
    Fence,
    /// With the surface whose side it is.
    Wall(Option<SurfaceId>),
    Ledge(Corner),
    Water,
}

/// A hold to look for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum HoldKind {
    Floor,
    /// The ladder in this column, its two ends included.
    Ladder(i32),
    /// One in the centre's column that it could catch.
    AnyLadder,
    Rungs(SurfaceId),
    Bar,
    Fence,
    Wall(Facing),
    Ledge(Ledge),
    Water,
}

impl HoldKind {
    /// For messages.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Floor => "a floor",
            Self::Ladder(_) | Self::AnyLadder | Self::Rungs(_) => "a ladder",
            Self::Bar => "a bar",
            Self::Fence => "a fence",
            Self::Wall(_) => "a wall",
            Self::Ledge(_) => "a ledge",
            Self::Water => "water",
        }
    }
}

/// The hold of one kind that a body with a profile has at a place. Every mode, the calls and `validate` ask
/// this.
#[inline(always)]
pub(crate) fn find_hold(
    probe: &Probe<'_>,
    profile: &Profile,
    at: Position,
    kind: HoldKind,
) -> Option<Hold> {
    let climb = &profile.climb;
    match kind {
        HoldKind::Floor => match probe.stance(at) {
            Stance::Held(floor) => Some(Hold::Floor(floor)),
            Stance::Slipping { .. } | Stance::Unheld => None,
        },
        HoldKind::Ladder(col) => {
            let col = probe.nearest_image(col, at.x);
            (climb.enabled && probe.is_on_ladder(col, at.feet)).then_some(Hold::Ladder(col))
        }
        HoldKind::AnyLadder => {
            let col = probe.col_of(at.x);
            probe.can_hold_ladder(col, at.feet, climb).then_some(Hold::Ladder(col))
        }
        HoldKind::Rungs(id) => probe
            .rungs_at(at, climb.snap.to_bits(), |own, _| own.id == id)
            .map(|own| Hold::Rungs(own.1)),
        HoldKind::Bar => (profile.hang.enabled && probe.is_on_bar(at)).then_some(Hold::Bar),
        HoldKind::Fence => (climb.has_fences() && probe.holds_fence(probe.grab_box(at, climb)))
            .then_some(Hold::Fence),
        HoldKind::Wall(side) => {
            probe.touches_wall(at, side).then(|| Hold::Wall(probe.surface_beside(at, side)))
        }
        HoldKind::Ledge(ledge) => probe
            .corner_held(ledge.hanging_place(at), ledge.side, profile.ledge.as_ref()?)
            .map(Hold::Ledge),
        HoldKind::Water => {
            profile.swim.as_ref().and_then(|_| probe.water_at(at)).map(|_| Hold::Water)
        }
    }
}

impl Record {
    /// What it stands on, or has just bounced off.
    #[inline(always)]
    pub(crate) fn floor_touched<'a>(&self, probe: impl FnOnce() -> Probe<'a>) -> Option<Footing> {
        let has_bounced = self.senses.contains(Senses::HIT_FLOOR) && self.mode != ModeState::Fly;
        self.mode.footing().or_else(|| match has_bounced.then(|| probe().stance(self.at))? {
            Stance::Held(floor) => Some(floor.footing),
            Stance::Slipping { .. } | Stance::Unheld => None,
        })
    }
}

impl Motor<'_> {
    #[inline(always)]
    pub(super) fn hold_at(&self, at: Position, kind: HoldKind) -> Option<Hold> {
        let hold = find_hold(&self.probe(), self.profile, at, kind);
        hold.filter(|&hold| {
            !matches!((kind, hold), (HoldKind::AnyLadder, Hold::Ladder(col)) if self.has_just_left(col, at.feet))
        })
    }

    /// The hold that the body's mode needs, if it still has it.
    #[inline]
    pub(super) fn own_hold(&self) -> Option<Hold> {
        self.hold_at(self.body.at, HoldKind::needed_by(self.body.mode)?)
    }

    #[inline]
    pub(super) fn floor_at(&self, at: Position) -> Option<Floor> {
        match self.hold_at(at, HoldKind::Floor) {
            Some(Hold::Floor(floor)) => Some(floor),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn floor_underfoot(&self) -> Option<Floor> {
        // In an air space, only the bottom can be a floor.
        let is_clear =
            !self.is_near(Near::CORNER) && !matches!(self.body.mode, ModeState::Ground { .. });
        if is_clear { None } else { self.floor_at(self.body.at) }
    }

    /// What a body that comes to a place takes hold of: a floor before a ladder, and a ladder before a bar.
    pub(super) fn hold_here(&self, ladders: bool) -> Option<Hold> {
        self.floor_underfoot().map(Hold::Floor).or_else(|| self.handhold(self.body.at, ladders))
    }

    pub(super) fn handhold(&self, at: Position, ladders: bool) -> Option<Hold> {
        let ladder = ladders.then(|| self.hold_at(at, HoldKind::AnyLadder)).flatten();
        ladder.or_else(|| self.hold_at(at, HoldKind::Bar))
    }

    /// Whether something but the body's own motion may have changed what is about it. In a solid, any
    /// move can change what holds it.
    #[inline]
    pub(super) fn is_dirty(&self) -> bool {
        self.is_near_edit
            || self.body.is(Flags::DIRTY | Flags::EMBEDDED)
            || self.is_near_surface(self.body.at)
    }

    /// Lets go of whatever no longer holds the body. Its own motion never makes that so: each mode
    /// sees to it as it moves.
    #[inline(always)]
    pub(super) fn check_hold(&mut self) {
        // Only a body that has come to where it is by its clearance has no corner near, and then all is well.
        if self.is_near(Near::CORNER)
            || self.body.is(Flags::DIRTY)
            || matches!(self.body.mode, ModeState::Wall(_))
        {
            self.check_hold_if_due();
        }
    }

    #[inline(never)]
    fn check_hold_if_due(&mut self) {
        // A corner can hold a body thanks to a surface that has gone since.
        let may_be_on_corner = || {
            self.shape.foot < self.shape.half
                && self.body.mode.footing().is_some()
                && self.probe().floor_at(self.body.at).is_none()
        };
        let is_due = match self.body.mode {
            ModeState::Air(_) => false,
            // A surface can meet a rope anywhere along it, and can be a wall that is not flush with the box.
            ModeState::Swing(_) | ModeState::Wall(_) if !self.env.surfaces.is_empty() => true,
            mode => self.is_dirty() || mode.surface().is_some() || may_be_on_corner(),
        };
        if is_due {
            self.look_at_hold();
        }
    }

    /// Finds the floor again under a body that rests on one, after something else has moved either.
    pub(super) fn check_floor(&mut self) {
        let Some(footing) = self.body.mode.footing() else { return };
        match self.floor_underfoot() {
            Some(floor) => self.set_footing(Some(floor.footing)),
            None => self.lose_carrying_floor(footing, self.cause_of_loss(footing)),
        }
    }

    fn cause_of_loss(&self, footing: Footing) -> SupportLoss {
        match footing.on {
            Terrain::Cell { col, row } => {
                let (view, col, row) = (self.probe().view, col.into(), row.into());
                let code = view.code(col, row);
                let line = view.top_line(col, row, code);
                let reshaped = self.env.edits.is_some()
                    && self.body.at == self.body.previous
                    && !(line.highest()..=line.lowest()).contains(&self.body.at.feet);
                let still_there = view.is_floor(col, row, code.traits, true) && !reshaped;
                if still_there { SupportLoss::Edge } else { SupportLoss::Removed }
            }
            Terrain::Surface(id) => match self.env.surfaces.get(id) {
                None => SupportLoss::Removed,
                Some(surface) if !surface.active() => SupportLoss::Inactive,
                Some(surface) if surface.teleported() => SupportLoss::Teleported,
                Some(_) => SupportLoss::Edge,
            },
        }
    }

    /// Enters the mode for a hold, with the event that begins it. With none, the body falls.
    pub(super) fn take_hold(&mut self, at: Position, hold: Option<Hold>, from: LadderEntry) {
        self.enter_hold(at, hold);
        match self.body.mode {
            ModeState::Climb { col } => self.emit(EventKind::LadderEnter { col, at: from }),
            ModeState::Hang => self.emit(EventKind::HangStart { row: self.bar_row() }),
            _ => {}
        }
    }

    /// The same, with no event.
    pub(super) fn enter_hold(&mut self, at: Position, hold: Option<Hold>) {
        self.lift = 0;
        self.body.stop_y();
        let mode = match hold {
            Some(Hold::Floor(floor)) => ModeState::Ground { footing: floor.footing, recovering: 0 },
            Some(Hold::Ladder(col)) => {
                ModeState::Climb { col: self.probe().view.home(col, 0).0 as i32 }
            }
            Some(Hold::Bar) => ModeState::Hang,
            Some(Hold::Fence) => ModeState::Fence,
            Some(Hold::Water) => ModeState::Swim(None),
            // These are taken only by the stick.
            Some(Hold::Wall(_) | Hold::Ledge(_) | Hold::Rungs(_)) | None => {
                ModeState::Air(Air::falling(at.feet))
            }
        };
        self.enter_at(at, mode);
        self.reset_apex();
    }

    /// Ends a mode, and goes on at the same speed in whichever the place gives.
    pub(super) fn release_hold(&mut self, cause: Release) {
        self.end_mode(cause);
        if self.enter_weightless() {
            return;
        }
        let vy = self.body.vy;
        match self.floor_underfoot().filter(|_| vy >= 0) {
            Some(floor) => self.enter_hold(self.body.at, Some(Hold::Floor(floor))),
            None => {
                let arc = if vy < 0 { Arc::Jump } else { Arc::Fall };
                let falling = Air { arc, ..Air::falling(self.body.at.feet) };
                self.take_off(match self.body.mode {
                    ModeState::Dash(dash) => self.after_dash(dash, falling),
                    _ => falling,
                });
                self.body.vy = vy;
            }
        }
        self.check_water();
    }

    /// A body that has not moved did not come to the end of what it held.
    pub(super) fn cause_of_release(&self) -> Release {
        if self.body.at == self.body.previous { Release::Removed } else { Release::End }
    }

    pub(super) fn bar_row(&self) -> i32 {
        self.probe().view.home(0, self.probe().row_of(self.body.at.feet)).1 as i32
    }
}
