//! Running tactics from one state, each until the pawn is in another place and can stop there.
//!
//! Tactics that ask for the same intents go the same way, so they share a pawn until they differ.

use core::iter;

use super::grid::StopGrid;
use super::tactic::{Repertoire, Tactic, Takeoff, is_airborne, stick};
use super::waypoint::Waypoint;
use crate::body::{ModeState, Record};
use crate::input::Button;
use crate::number::{Position, Raw};
use crate::route::sim::{Sim, is_still};
use crate::stage::Pawn;

/// A tactic that has got nowhere in this many seconds fails.
const TIMEOUT_SECONDS: u32 = 10;
/// A jump costs this part of a second more, so that a body walks where it can.
const JUMP_COST: u32 = 6;

/// Some tactics of a list, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct TacticSet(u64);

impl TacticSet {
    pub fn of(indices: impl IntoIterator<Item = usize>) -> Self {
        Self(indices.into_iter().fold(0, |bits, index| bits | 1 << index))
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        let rests = iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
    }

    /// Takes out those that pass a test.
    fn take(&mut self, mut test: impl FnMut(usize) -> bool) -> Self {
        let taken = Self::of(self.iter().filter(|&index| test(index)));
        self.0 ^= taken.0;
        taken
    }
}

/// A tactic that has come to a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Arrival {
    pub place: Waypoint,
    /// In steps.
    pub cost: u32,
    pub flew: bool,
    /// The length of its last step, along the axis that it moved most on.
    pub pace: Raw,
}

/// How far some tactics have come together.
#[derive(Clone)]
struct Progress {
    pawn: Pawn,
    steps: u32,
    cost: u32,
    flew: bool,
}

pub(super) struct Attempt<'p, 'a, F> {
    pub sim: &'p mut Sim<'a>,
    pub repertoire: &'p Repertoire,
    /// They fail at a place outside it.
    pub grid: &'p StopGrid,
    pub tactics: &'p [Tactic],
    /// Is told how some of them have ended, and the corners of a box round all their steps.
    pub report: F,
}

impl<F: FnMut(TacticSet, Option<Arrival>, [Position; 2])> Attempt<'_, '_, F> {
    pub fn run(mut self, mut choice: TacticSet, pawn: &Pawn) {
        let (start, tactics) = (Waypoint::of(self.sim, &pawn.record), self.tactics);
        while let Some(first) = choice.iter().next().map(|index| tactics[index]) {
            let alike = choice.take(|own| {
                (tactics[own].held, tactics[own].takeoff) == (first.held, first.takeoff)
            });
            self.sim.visited = [pawn.record.at; 2];
            self.go_on(
                alike,
                start,
                Progress { pawn: pawn.clone(), steps: 0, cost: 0, flew: is_airborne(&pawn.record) },
            );
        }
    }

    /// For tactics that differ only in their flight.
    fn go_on(&mut self, mut choice: TacticSet, start: Option<Waypoint>, mut progress: Progress) {
        let (repertoire, tactics, hz) = (self.repertoire, self.tactics, self.sim.rate.hz());
        let Some(first) = choice.iter().next() else { return };
        let tactic = &tactics[first];
        let arrival = loop {
            if progress.steps == TIMEOUT_SECONDS * hz {
                break None;
            }
            let intent = repertoire.intent(self.sim, tactic, &progress.pawn);
            if repertoire.flight_has_say(&progress.pawn.record) {
                let others = choice.take(|own| {
                    own != first
                        && repertoire.intent(self.sim, &tactics[own], &progress.pawn) != intent
                });
                if others != TacticSet::default() {
                    let visited = self.sim.visited;
                    self.go_on(others, start, progress.clone());
                    self.sim.visited = visited;
                }
            }
            let Progress { pawn, steps, cost, flew } = &mut progress;
            let (before, jumps) =
                (pawn.record.mode.mode(), !is_airborne(&pawn.record) && intent.held(Button::Jump));
            let waits =
                pawn.record.pad.last.contains(Button::Jump) || pawn.record.is_out_of_control();
            // A body that turns out of a skid stands for a step.
            let turns = !jumps && intent.side().is_some_and(|side| side.times(pawn.record.vx) < 0);
            let is_safe = self.sim.step_unsensed(pawn, intent);
            let body = &pawn.record;
            (*steps, *flew) = (*steps + 1, *flew || is_airborne(body));
            *cost += 1 + if jumps { hz / JUMP_COST } else { 0 };
            let is_stuck =
                !is_airborne(body) && (jumps || is_still(body)) && body.mode.mode() == before;
            let waits =
                waits || turns || body.cadence.jump_delay > 0 || *steps <= repertoire.patience;
            let runs_up = tactic.takeoff == Takeoff::AtBrink && !*flew;
            if !is_safe || (is_stuck && !waits) || (runs_up && *steps > repertoire.run_up) {
                break None;
            }
            let place =
                (!runs_up && !is_airborne(body)).then(|| Waypoint::of(self.sim, body)).flatten();
            match place.filter(|&own| *flew || Some(own) != start) {
                Some(place) if !self.grid.area.contains(place.cell) => break None,
                Some(place) if self.grid.number(place).is_some() && can_stop(self.sim, pawn) => {
                    let (at, from) = (body.at, body.previous);
                    let pace = (at.x - from.x).abs().max((at.feet - from.feet).abs());
                    break Some(Arrival { place, cost: *cost, flew: *flew, pace });
                }
                _ => {}
            }
        };
        (self.report)(choice, arrival, self.sim.visited);
    }
}

/// Whether a body can brake with no harm, and before it is off its floor.
fn can_stop(sim: &mut Sim<'_>, pawn: &Pawn) -> bool {
    let way = pawn.record.vx.signum();
    let is_moving = |body: &Record| match body.mode {
        ModeState::Ground { .. } => body.vx * way > 0,
        ModeState::Fly => (body.vx, body.vy) != (0, 0),
        _ => false,
    };
    if sim.tuning.profile.stops_instantly() || !is_moving(&pawn.record) {
        return true;
    }
    // One that turns at once would walk off the other way.
    let walk = &sim.tuning.profile.walk;
    let lets_go = walk.turn.unwrap_or(walk.decel) == 0 || pawn.record.mode == ModeState::Fly;
    let (brake, mut pawn) = (stick(if lets_go { 0 } else { -way as i32 }, 0), pawn.clone());
    for _ in 0..sim.rate.hz() {
        if !sim.step_unsensed(&mut pawn, brake) || is_airborne(&pawn.record) {
            return false;
        }
        if !is_moving(&pawn.record) {
            break;
        }
    }
    true
}
