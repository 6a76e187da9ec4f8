//! The world of an online match, with its recent past and what hides a change to that past.

use std::time::Duration;

use platform_walker::rollback::{EventLedger, SnapshotRing, Verdict};
use platform_walker::{Checksum, Event, Fx, Intent, WalkerWorld};

use crate::Game;
use crate::draw::{Canvas, Presenter};
use crate::rules::Play;

/// How many steps' snapshots are kept.
pub const KEPT: u32 = 256;

/// A match that is run ahead on guesses of the other player's inputs, and run again when one was wrong.
///
/// Its world stands still once the match is over, so that both peers end on the same step.
#[derive(Debug)]
pub struct Timeline {
    game: Game,
    world: WalkerWorld,
    ring: SnapshotRing,
    ledger: EventLedger,
    presenter: Presenter,
    confirmed: u64,
    rollbacks: u64,
}

impl Timeline {
    /// For a new match of a game.
    pub fn new(game: &Game, world: WalkerWorld) -> Self {
        let (mut ring, ledger) = (SnapshotRing::new(KEPT), EventLedger::default());
        ring.save(&world);
        let presenter = Presenter::new(game);
        Self { game: *game, world, ring, ledger, presenter, confirmed: 0, rollbacks: 0 }
    }

    /// What is being played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The match. Its steps after the confirmed one are guesses.
    pub fn world(&self) -> &WalkerWorld {
        &self.world
    }

    /// The last step that was run with both players' real inputs.
    pub fn confirmed(&self) -> u64 {
        self.confirmed
    }

    /// The checksum after a recent step, once it is confirmed.
    pub fn confirmed_checksum(&self, step: u64) -> Option<Checksum> {
        Some(self.ring.get(step).filter(|_| step <= self.confirmed)?.checksum())
    }

    /// How many times a guess was wrong.
    pub fn rollbacks(&self) -> u64 {
        self.rollbacks
    }

    /// The screen, a fraction of the way through the last step, with corrections smoothed.
    pub fn draw(&self, fraction: Fx) -> Canvas {
        self.presenter.draw(&self.world, fraction)
    }

    pub(super) fn is_over(&self) -> bool {
        self.game.play(&self.world).is_none_or(Play::is_over)
    }

    pub(super) fn step(&mut self, intents: [Intent; 2]) {
        if self.is_over() {
            return;
        }
        for (slot, intent) in (0..).zip(intents) {
            self.world.set_input(slot, intent);
        }
        self.world.step();
        self.ledger.take_from(&mut self.world);
        self.ring.save(&self.world);
    }

    /// Goes back to a step, runs those after it with better inputs, and smooths what that moved.
    pub(super) fn correct(&mut self, step: u64, inputs: &[[Intent; 2]]) {
        let was: Vec<_> = self.world.bodies().map(|body| (body.id(), body.position())).collect();
        self.rewind(step);
        inputs.iter().for_each(|&intents| self.step(intents));
        for (id, was) in was {
            self.presenter.correct(&self.world, id, was);
        }
        self.rollbacks += 1;
    }

    /// Goes back to a recent step, if the world has come so far.
    pub(super) fn rewind(&mut self, step: u64) {
        let step = step.min(self.world.steps());
        self.ring.restore(&mut self.world, step).expect("the audit holds the world back");
    }

    /// Takes the steps up to this one as final.
    pub(super) fn confirm(&mut self, step: u64) {
        self.confirmed = step.min(self.world.steps());
    }

    /// Takes back the guessed steps and their events for good.
    pub(super) fn drop_guesses(&mut self) {
        self.rewind(self.confirmed);
        self.ledger.take_from(&mut self.world);
    }

    /// Lets effects and corrections age by a frame.
    pub(super) fn age(&mut self) {
        self.presenter.advance(Duration::from_secs(1) / self.world.hz());
    }

    /// Shows what has become of the events since the last frame, and says it too.
    pub(super) fn present(&mut self) -> Vec<(Verdict, Event)> {
        let report = self.ledger.report(self.confirmed);
        self.presenter.take_report(&self.world, &report, self.confirmed);
        report
    }
}
