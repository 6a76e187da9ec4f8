//! A match between players at one keyboard, in real time.

use std::time::Duration;

use platform_walker::{Intent, IntentLatch, Snapshot, WalkerWorld};

use crate::Game;
use crate::draw::{self, Canvas, Ink};
use crate::present::Presenter;
use crate::rules::{Phase, Play};

/// A match that is given its players' intents frame by frame, and can be paused and played again.
#[derive(Debug)]
pub struct LocalMatch {
    game: Game,
    world: WalkerWorld,
    start: Snapshot,
    presenter: Presenter,
    latches: [IntentLatch; 2],
    is_paused: bool,
}

impl LocalMatch {
    /// For a new match of a game.
    pub fn new(game: &Game, world: WalkerWorld) -> Self {
        let (start, presenter) = (world.snapshot(), Presenter::new(game));
        Self { game: *game, world, start, presenter, latches: Default::default(), is_paused: false }
    }

    /// What is being played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The match.
    pub fn world(&self) -> &WalkerWorld {
        &self.world
    }

    /// How many play.
    pub fn players(&self) -> u8 {
        self.play().map_or(0, |play| play.players.len() as u8)
    }

    /// Whether the match has been won or lost.
    pub fn is_over(&self) -> bool {
        self.play().is_none_or(Play::is_over)
    }

    /// Whether time stands still.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Stops time, or lets it go on. A match that is over is not paused.
    pub fn toggle_pause(&mut self) {
        self.is_paused = !self.is_paused && !self.is_over();
    }

    /// Stops time, as when nobody is looking. A match that is over is not paused.
    pub fn pause(&mut self) {
        self.is_paused = !self.is_over();
    }

    /// Goes back to the start of the match.
    pub fn restart(&mut self) {
        self.world.restore(&self.start);
        self.presenter = Presenter::new(&self.game);
    }

    /// Lets a frame's time pass, with what each player holds in it.
    pub fn advance(&mut self, intents: &[Intent], elapsed: Duration) {
        if self.is_paused {
            return;
        }
        self.latches.iter_mut().zip(intents).for_each(|(latch, &intent)| latch.set(intent));
        self.world.tick_with(elapsed, |world| {
            for (slot, latch) in (0..).zip(&mut self.latches) {
                world.set_input(slot, latch.take());
            }
        });
        self.presenter.advance(elapsed);
        self.presenter.take_from(&mut self.world);
    }

    /// The screen, for a player with a pad, whose buttons name themselves.
    pub fn draw_without_keys(&self) -> Canvas {
        let mut screen = self.presenter.draw(&self.world, self.world.leftover());
        if self.is_paused {
            draw::banner(&mut screen, "PAUSED", self.game.help, Ink::BLUE.shade(1));
        }
        screen
    }

    /// The screen. Whenever the players are waiting, it names their keys.
    pub fn draw(&self) -> Canvas {
        let mut screen = self.draw_without_keys();
        let prompt = if self.is_paused {
            "ENTER go on    ESC menu"
        } else if self.is_over() {
            "ENTER play again    ESC menu"
        } else if self.play().is_some_and(|play| play.phase == Phase::Ready) {
            "ESC pause"
        } else {
            return screen;
        };
        draw::key_help(&mut screen, self.game.buttons, 0..self.players(), prompt);
        screen
    }

    fn play(&self) -> Option<&Play> {
        self.game.play(&self.world)
    }
}
