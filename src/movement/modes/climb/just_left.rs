//! The ladder that a body has just come off, and does not take again under the same stick.

use crate::body::ExitedLadder;
use crate::event::LadderLeave;
use crate::map::Traits;
use crate::movement::Motor;
use crate::number::Raw;

impl Motor<'_> {
    /// The signs of the stick, as far as a ladder goes by it.
    fn stick(&self) -> [i8; 2] {
        [
            self.intent.side().map_or(0, |side| side as i8),
            self.way_to_climb().map_or(0, |way| way as i8),
        ]
    }

    pub(in crate::movement) fn remember_exited_ladder(&mut self, col: i32, at: LadderLeave) {
        let would_take_it = self.way_to_climb().is_some() || self.profile.climb.catch_when_falling;
        // One that cannot get down from a ladder's top also leaves by the bottom.
        let is_below = at == LadderLeave::Bottom && self.body.at.feet > self.body.previous.feet;
        let inward = if is_below { -1 } else { 1 };
        let row = self.ladder_row(col.into(), self.body.at.feet, inward) as i32;
        self.body.exited_ladder =
            would_take_it.then(|| ExitedLadder { col, row, stick: self.stick() });
    }

    /// The row of the feet or, where they are just past a ladder's end, the next one toward it.
    fn ladder_row(&self, col: i64, feet: Raw, inward: i64) -> i64 {
        let row = self.probe().row_of(feet);
        let is_ladder = |row| self.probe().view.has(col, row, Traits::LADDER);
        if !is_ladder(row) && is_ladder(row + inward) { row + inward } else { row }
    }

    /// Whether it has just left the ladder at a place, and not another that is beyond a gap in the same column.
    pub(in crate::movement) fn has_just_left(&self, col: i64, feet: Raw) -> bool {
        self.body.exited_ladder.is_some_and(|left| {
            // Only a body on its way down is after a ladder that begins under its feet.
            let row = self.ladder_row(col, feet, (!self.intent.is_up()).into());
            i64::from(left.col) == self.probe().view.home(col, 0).0 && self.reaches_row(left, row)
        })
    }

    /// Whether a ladder goes on with no gap as far as a row, or the one before it.
    fn reaches_row(&self, left: ExitedLadder, to: i64) -> bool {
        let from = i64::from(left.row);
        (from.min(to) + 1..from.max(to))
            .all(|row| self.probe().view.has(left.col.into(), row, Traits::LADDER))
    }

    /// A ladder can be taken again once the stick has moved or the map has changed, or the body has jumped or
    /// been out of its reach.
    #[inline(never)]
    pub(in crate::movement) fn forget_exited_ladder(&mut self) {
        let Some(left) = self.body.exited_ladder else { return };
        let (col, row) = (i64::from(left.col), self.probe().row_of(self.body.at.feet));
        let is_kept = left.stick == self.stick()
            && self.env.edits.is_none()
            && self.is_within_reach(left.col, self.shape.half)
            && self.reaches_row(left, row);
        let row =
            if self.probe().view.has(col, row, Traits::LADDER) { row as i32 } else { left.row };
        self.body.exited_ladder = is_kept.then_some(ExitedLadder { row, ..left });
    }
}
