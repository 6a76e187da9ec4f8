//! A whole screen: the field, its effects, the scores and the banners. It reads a world and is never part
//! of one.

mod effects;
mod hud;

use std::time::Duration;

use platform_walker::rollback::Verdict;
use platform_walker::{BodyId, Event, Fx, Point, Stage, WalkerWorld};

use crate::Game;
use crate::draw::{Canvas, HEIGHT, STRIP, WIDTH, pixel};
use crate::rules::View;
use effects::Effects;

/// A time in seconds.
pub fn seconds(elapsed: Duration) -> Fx {
    Fx::from_f64(elapsed.as_secs_f64()).unwrap_or(Fx::MAX)
}

/// What the screen remembers of a match from frame to frame. None of it rolls back.
///
/// In each frame, give it the new events, [`advance`](Self::advance) it, and [`draw`](Self::draw).
#[derive(Clone, Debug)]
pub struct Presenter {
    game: Game,
    effects: Effects,
    /// The last step that no rollback can undo.
    confirmed: u64,
}

impl Presenter {
    /// One for a new match.
    pub fn new(game: &Game) -> Self {
        Self { game: *game, effects: Effects::default(), confirmed: u64::MAX }
    }

    /// Drains a world that never rolls back, and shows its events.
    pub fn take_from(&mut self, world: &mut WalkerWorld) {
        for event in world.drain() {
            self.effects.show(world, event);
        }
    }

    /// Shows the new events in an [`EventLedger`](platform_walker::rollback::EventLedger)'s report, and
    /// takes the cancelled ones off the screen. The end of the match is not announced until its step has
    /// been `confirmed`.
    pub fn take_report(&mut self, stage: &Stage, report: &[(Verdict, Event)], confirmed: u64) {
        self.confirmed = confirmed;
        for &(verdict, event) in report {
            match verdict {
                Verdict::New => self.effects.show(stage, event),
                Verdict::Cancelled => self.effects.cancel(event),
                _ => {}
            }
        }
    }

    /// Lets a frame's time pass.
    pub fn advance(&mut self, elapsed: Duration) {
        self.effects.advance(seconds(elapsed));
    }

    /// The screen, with bodies a fraction of the way through the last step. It is black for a world that is
    /// not a match of the game.
    pub fn draw(&self, world: &WalkerWorld, fraction: Fx) -> Canvas {
        self.draw_moved(world, fraction, &|_, at| at)
    }

    /// The same, where `moved` says where to draw a body that would be drawn at a point, as to hide a rollback.
    pub fn draw_moved(
        &self,
        world: &WalkerWorld,
        fraction: Fx,
        moved: &dyn Fn(BodyId, Point) -> Point,
    ) -> Canvas {
        let mut screen = Canvas::new(WIDTH, HEIGHT);
        let Some(play) = self.game.play(world) else { return screen };
        let (width, height) = pixel(Point::new(world.map().width(), world.map().height()));
        let mut field = Canvas::new(width, height);
        self.game.draw(&View { world, play, fraction, moved }, &mut field);
        self.effects.draw(&mut field);

        let (across, down) = self.effects.shake();
        screen.paste(&field, ((WIDTH - width) / 2 + across, (HEIGHT + STRIP - height) / 2 + down));
        hud::draw_strip(&mut screen, &self.game, play);
        if !play.is_over() || world.steps().saturating_sub(play.clock.into()) <= self.confirmed {
            hud::draw_banner(&mut screen, &self.game, play);
        }
        screen
    }
}
