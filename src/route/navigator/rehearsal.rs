//! Following the pilot to the goal on a copy of the body.
//!
//! A chart's links start from anchors. A real body may never get to one exactly, and may then miss a narrow
//! gap. Only the whole journey shows that.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::atlas::{Atlas, Errand};
use super::pilot::state_key;
use crate::body::Record;
use crate::digest::{Encoder, digest_of};
use crate::route::sim::Sim;
use crate::stage::Pawn;
use crate::surface::Surface;

/// A journey fails if it takes so many times its estimate, and so many seconds more.
const TIMES_ESTIMATE: u32 = 4;
const SPARE_SECONDS: u32 = 30;
/// How many states' outcomes are kept for a chart.
const MOST_OUTCOMES: usize = 1 << 14;

/// The steps from a state to the goal, or `None` if the pilot never gets there.
type Outcome = Option<u32>;

/// The outcomes of states that rehearsals on one chart have passed. They save time, and change no answer.
#[derive(Clone, Default)]
pub(super) struct Outcomes(BTreeMap<u64, Outcome>);

impl Outcomes {
    pub fn add(&mut self, learnt: Vec<(u64, Outcome)>) {
        if self.0.len() + learnt.len() > MOST_OUTCOMES {
            self.0.clear();
        }
        self.0.extend(learnt.into_iter().take(MOST_OUTCOMES));
    }
}

pub(super) struct Rehearsal {
    pub arrives: bool,
    /// The states that it passed and that were not known, the earliest first.
    pub learnt: Vec<(u64, Outcome)>,
}

impl Rehearsal {
    pub fn run(
        atlas: &mut Atlas,
        errand: &Errand<'_>,
        body: &Record,
        estimate: u32,
        known: &Outcomes,
    ) -> Self {
        if estimate == 0 {
            return Self { arrives: true, learnt: Vec::new() };
        }
        let (stage, goal) = (errand.source.stage, errand.goal);
        let limit =
            estimate.saturating_mul(TIMES_ESTIMATE).saturating_add(SPARE_SECONDS * stage.rate.hz());

        let resting: Vec<Surface> = errand.resting().cloned().collect();
        let mut setting = Encoder::new();
        setting.word(digest_of(&goal));
        resting.iter().for_each(|own| own.encode(&mut setting));
        let setting = setting.finish();
        let mut sim = errand.sim();
        sim.meet(resting);
        // One that starts on something else gets off it with all surfaces standing still, as the pilot has it.
        let rides = |sim: &Sim<'_>, pawn: &Pawn| {
            pawn.record.mode.surface().is_some_and(|id| sim.surfaces.get(id).is_none())
        };

        let (mut pawn, mut intent) = (sim.pawn_of(body), atlas.pilot(errand, body, None).intent());
        // The states since it was last on a surface that is not charted. Earlier ones depend on more than their keys cover.
        let (mut trail, mut seen, mut steps) = (Vec::new(), BTreeSet::new(), 0);
        let rest: Outcome = loop {
            if steps == limit {
                return Self { arrives: false, learnt: Vec::new() };
            }
            sim.meet_all_surfaces(rides(&sim, &pawn));
            steps += 1;
            if !sim.step(&mut pawn, intent) {
                break None;
            }
            let mut pilot = atlas.pilot(errand, &pawn.record, Some(&pawn));
            let is_off_chart = pawn.record.mode.surface().is_some_and(|id| !pilot.chart.has(id));
            if pilot.has_arrived() {
                break Some(0);
            }
            let key = digest_of(&(setting, state_key(&sim, &pawn)));
            if let Some(&rest) = known.0.get(&key) {
                break rest;
            }
            if !seen.insert(key) {
                // Its cycle may lead over a surface.
                if is_off_chart || trail.iter().all(|&(own, _)| own != key) {
                    trail.clear();
                }
                break None;
            }
            match is_off_chart {
                true => trail.clear(),
                false => trail.push((key, steps)),
            }
            intent = pilot.intent();
        };
        let whole = rest.map(|rest| rest.saturating_add(steps));
        let learnt = trail.into_iter().map(|(key, at)| (key, whole.map(|whole| whole - at)));
        Self { arrives: whole.is_some_and(|whole| whole <= limit), learnt: learnt.collect() }
    }
}
