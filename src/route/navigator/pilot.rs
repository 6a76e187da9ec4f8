//! From a field, which is about anchors, to the intent for a real body.

use alloc::vec::Vec;
use core::slice;

use super::attempt::{Arrival, Attempt, TacticSet};
use super::chart::{Chart, Link, Stop};
use super::flow_field::{Distance, FlowEntry, FlowField};
use super::tactic::{Tactic, Takeoff, is_airborne, last_own_intent, stick};
use super::waypoint::Waypoint;
use crate::body::{Mode, Record, Senses};
use crate::collision::Probe;
use crate::digest::digest_of;
use crate::id::BodyId;
use crate::input::Intent;
use crate::number::{Axis, Raw, shortest_way};
use crate::route::GridCell;
use crate::route::search::exact_key;
use crate::route::sim::{Sim, is_held, is_still};
use crate::stage::Pawn;

/// A body is followed for so many steps to see if it goes round. A round is a few strides to and fro, at any rate.
const LONGEST_ROUND: u32 = 20;

pub(super) struct Pilot<'a> {
    pub body: &'a Record,
    /// In a rehearsal, the pawn whose record that is.
    pub copy: Option<&'a Pawn>,
    pub sim: Sim<'a>,
    pub chart: &'a Chart,
    pub field: &'a FlowField,
    pub goal: GridCell,
    /// The states in which a body is known to have given up on this field.
    pub dead_ends: &'a [u64],
    /// One more that has just been found.
    pub new_dead_end: Option<u64>,
}

impl<'a> Pilot<'a> {
    /// What its field asks for, unless that would only take the body round and round.
    #[inline]
    pub fn intent(&mut self) -> Intent {
        let body = self.body;
        if !self.dead_ends.is_empty()
            && self.idle_key().is_some_and(|key| self.dead_ends.contains(&key))
        {
            return Intent::NONE;
        }
        let intent = self.follow_field();
        let last = body.pad.intent;
        // Every round has a turn or a halt in it, so it is looked for only there.
        let turns = intent.x() * last.x() < 0 || intent.y() * last.y() < 0;
        let may_go_round = intent != Intent::NONE && (turns || is_still(body));
        if may_go_round && self.goes_round(intent) {
            self.new_dead_end = self.idle_key();
            return Intent::NONE;
        }
        intent
    }

    /// The state of a body that stands idle at a stop. Such a body is asked about again and again.
    #[inline(never)]
    fn idle_key(&mut self) -> Option<u64> {
        self.stop().filter(|_| is_still(self.body) && self.body.pad.intent == Intent::NONE)?;
        let pawn = self.pawn();
        Some(state_key(&self.sim, &pawn))
    }

    /// Whether a body at a stop would soon come back to a state that it has had, with no better stop on the
    /// way, and can safely stay where it is.
    #[inline(never)]
    fn goes_round(&mut self, mut intent: Intent) -> bool {
        let Some((_, start @ FlowEntry { link: Some(_), .. })) = self.stop() else { return false };
        let (mut pawn, mut seen) = (self.pawn(), Vec::new());
        for _ in 0..LONGEST_ROUND {
            // It goes by the chart alone, as what is kept of its verdict does.
            let is_safe = self.sim.step(&mut pawn, intent);
            if !is_safe || pawn.record.mode.surface().is_some_and(|id| !self.chart.has(id)) {
                return false;
            }
            let sim = self.sim.fork(&self.chart.surfaces);
            let mut next = Pilot { body: &pawn.record, copy: Some(&pawn), sim, ..*self };
            if next.stop().is_some_and(|(_, sign)| sign.distance < start.distance) {
                return false;
            }
            let key = state_key(&self.sim, &pawn);
            if seen.contains(&key) {
                let mut resting = self.pawn();
                return self.coast(&mut resting);
            }
            seen.push(key);
            intent = next.follow_field();
        }
        false
    }

    #[inline]
    fn follow_field(&mut self) -> Intent {
        let (body, repertoire) = (self.body, &self.chart.repertoire);
        if body.is_out_of_control() || (is_airborne(body) && !repertoire.has_air_control) {
            return Intent::NONE;
        }
        if is_airborne(body) && !repertoire.is_on_beat(body) {
            return last_own_intent(body);
        }
        match self.stop() {
            Some((stop, FlowEntry { link: Some(link), .. })) if self.is_reliable(stop, link) => {
                self.tactic(link).held
            }
            Some((stop, FlowEntry { link: Some(link), distance, .. })) => {
                self.go_on(stop, link, distance)
            }
            Some((stop, _)) => self.come_to_rest(stop),
            None => self.best(None).map_or(Intent::NONE, |(tactic, _)| self.start(tactic)),
        }
    }

    /// Whether the body is at a stop in the goal.
    pub fn has_arrived(&self) -> bool {
        self.stop().is_some_and(|(_, sign)| sign.link.is_none() && sign.distance.short_by == 0)
    }

    /// The steps to the goal, if the field leads there.
    pub fn estimate(&mut self) -> Option<u32> {
        if self.is_goal_over_surface() {
            let is_there = is_held(self.body) && self.sim.square_of(self.body) == self.goal;
            return is_there.then_some(0);
        }
        self.way()
    }

    /// The steps to the end of the field, if it leads there.
    pub fn way(&mut self) -> Option<u32> {
        let (cost, sign) = match self.stop() {
            Some((_, sign)) => (0, sign),
            None => self.best(None)?.1,
        };
        (sign.distance.short_by == 0).then_some(sign.time.saturating_add(cost))
    }

    /// Whether a provider's surface that is not charted would catch a body that fell from the goal, in a row that the field does
    /// not lead to.
    fn is_goal_over_surface(&self) -> bool {
        let (Sim { map, tuning, .. }, (col, row)) = (&self.sim, self.goal);
        let [top, bottom] = [row, self.field.end.1].map(|row| map.y_axis.line(row.into()));
        if top == bottom || !self.chart.key.area.contains(self.goal) {
            return false;
        }
        let probe = Probe::new(map, &self.sim.stage().surfaces, tuning, self.body);
        let floor = probe.floor_between(map.x_axis.middle(col.into()), top + 1, bottom);
        let surface = floor.and_then(|own| own.footing.on.surface());
        surface.is_some_and(|id| id.body().is_none() && !self.chart.has(id))
    }

    #[inline]
    fn stop(&self) -> Option<(&'a Stop, FlowEntry)> {
        let number = self.chart.grid.number(Waypoint::of(&self.sim, self.body)?)? as usize;
        Some((&self.chart.stops[number], self.field.signs[number]))
    }

    #[inline]
    fn tactic(&self, link: Link) -> &'a Tactic {
        &self.chart.repertoire.tactics[usize::from(link.tactic)]
    }

    /// Whether the body is on the very line that the anchor took, so that there is nothing to try out. Most
    /// steps end here.
    #[inline]
    fn is_reliable(&self, stop: &Stop, link: Link) -> bool {
        let (body, tactic, tuning) = (self.body, self.tactic(link), self.sim.tuning);
        let falls_straight =
            tuning.profile.fall.walk_off_carry == 0 && !self.chart.repertoire.has_air_control;
        let is_across = tactic.held.y() == 0;
        let is_in_line = match body.mode.mode() {
            Mode::Ground => is_across && tuning.profile.stops_instantly(),
            Mode::Hang => is_across,
            Mode::Climb if is_across => body.at.feet == stop.anchor.feet,
            Mode::Climb => body.at.x == stop.anchor.x,
            _ => false,
        };
        is_in_line
            && body.mode.mode() == stop.mode
            && tactic.takeoff == Takeoff::Never
            && !body.senses.contains(Senses::HIT_WALL)
            && (!link.flies || falls_straight)
            && !self.is_running_against(tactic)
    }

    /// A body that runs the other way may be in the run-up to a jump, which only a trial shows.
    #[inline]
    fn is_running_against(&self, tactic: &Tactic) -> bool {
        let is_against = tactic.held.side().is_some_and(|side| side.times(self.body.vx) < 0);
        is_against && self.chart.repertoire.has_run_ups
    }

    /// Takes the stop's link if it works from here, else any tactic that gains, else goes to the anchor, from
    /// which the link does work.
    #[inline(never)]
    fn go_on(&mut self, stop: &Stop, link: Link, own: Distance) -> Intent {
        let tactic = self.tactic(link);
        let promised = Distance { steps: own.steps.saturating_sub(link.weight()), ..own };
        if !self.is_running_against(tactic)
            && self.best_of(slice::from_ref(tactic), |end| end <= promised).is_some()
        {
            return self.start(tactic);
        }
        match self.best(Some(own)) {
            Some((tactic, _)) => self.start(tactic),
            None => self.toward_anchor(stop),
        }
    }

    /// At the end of the way.
    #[inline(never)]
    fn come_to_rest(&mut self, stop: &Stop) -> Intent {
        let mut pawn = self.pawn();
        let stays = self.coast(&mut pawn) && self.sim.square_of(&pawn.record) == stop.place.cell;
        if stays { Intent::NONE } else { self.toward_anchor(stop) }
    }

    /// Leans toward the anchor from where the body would come to rest, unless that would cost it its hold.
    fn toward_anchor(&mut self, stop: &Stop) -> Intent {
        let mut resting = self.pawn();
        let can_coast = self.coast(&mut resting);
        let sign = |axis, gap: Raw| shortest_way(gap, self.sim.view().period(axis)).signum() as i32;
        let x = sign(Axis::X, stop.anchor.x - resting.record.at.x);
        let y = sign(Axis::Y, stop.anchor.feet - resting.record.at.feet);
        let intent = match self.body.mode.mode() {
            Mode::Ground | Mode::Hang => stick(x, 0),
            Mode::Climb if y != 0 => stick(0, y),
            _ => stick(x, y),
        };
        let mut pushed = self.pawn();
        let is_safe = self.sim.step_unsensed(&mut pushed, intent) && self.coast(&mut pushed);
        if is_safe || !can_coast { intent } else { Intent::NONE }
    }

    /// Lets go of everything until the pawn is at rest, for a second at most. Says whether it is still held
    /// and safe.
    fn coast(&mut self, pawn: &mut Pawn) -> bool {
        for _ in 0..self.sim.rate.hz() {
            if is_airborne(&pawn.record) || (pawn.record.vx, pawn.record.vy) == (0, 0) {
                break;
            }
            if !self.sim.step_unsensed(pawn, Intent::NONE) {
                return false;
            }
        }
        !is_airborne(&pawn.record)
    }

    /// The tactic with the shortest whole way, of those that end nearer than `limit`, and its outcome.
    #[inline(never)]
    fn best(&mut self, limit: Option<Distance>) -> Option<(&'a Tactic, (u32, FlowEntry))> {
        let repertoire = &self.chart.repertoire;
        let tactics = if is_airborne(self.body) { &repertoire.in_air } else { &repertoire.tactics };
        self.best_of(tactics, |end| limit.is_none_or(|limit| end < limit))
    }

    /// The same among some, of those whose end passes a test. An outcome is the cost from here, and the sign at the end.
    fn best_of(
        &mut self,
        tactics: &'a [Tactic],
        test: impl Fn(Distance) -> bool,
    ) -> Option<(&'a Tactic, (u32, FlowEntry))> {
        let (pawn, chart, field, mut best) = (self.pawn(), self.chart, self.field, None);
        let report = |choice: TacticSet, arrival: Option<Arrival>, _| {
            let outcome = arrival.and_then(|own| {
                Some((own.cost, field.signs[chart.grid.number(own.place)? as usize]))
            });
            let ways = outcome.filter(|(_, end)| test(end.distance)).zip(choice.iter().next());
            best = best.into_iter().chain(ways).min_by_key(
                |&((cost, end), index): &((u32, FlowEntry), usize)| {
                    (end.distance.after(cost), index)
                },
            );
        };
        Attempt {
            sim: &mut self.sim,
            repertoire: &chart.repertoire,
            grid: &chart.grid,
            tactics,
            report,
        }
        .run(TacticSet::of(0..tactics.len()), &pawn);
        best.map(|(outcome, index)| (&tactics[index], outcome))
    }

    fn start(&mut self, tactic: &Tactic) -> Intent {
        let pawn = self.pawn();
        self.chart.repertoire.intent(&mut self.sim, tactic, &pawn)
    }

    /// A copy of the body. One that is on a surface that is not charted finds its way off with the surfaces standing still.
    fn pawn(&mut self) -> Pawn {
        self.sim.meet_all_surfaces(self.body.mode.surface().is_some_and(|id| !self.chart.has(id)));
        let mut pawn = self.sim.pawn_of(self.body);
        if let Some(copy) = self.copy {
            (pawn.step, pawn.ropes) = (copy.step, copy.ropes.clone());
        }
        pawn
    }
}

/// All that the step and the pilot read of a pawn. Bodies that are alike share it.
pub(super) fn state_key(sim: &Sim<'_>, pawn: &Pawn) -> u64 {
    let (body, mut nameless) = (&pawn.record, pawn.clone());
    (nameless.record.id, nameless.record.label) = (BodyId(0), 0);
    let flight = is_airborne(body).then_some(body.mode_steps);
    let senses = (body.senses.contains(Senses::HIT_WALL), is_still(body));
    digest_of(&(exact_key(sim, &nameless), flight, body.pad.intent.to_bits(), senses))
}
