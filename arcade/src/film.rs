//! A match played from scripts, as a picture or an animation.

use std::fmt::Display;
use std::time::Duration;

use platform_walker::{Error, ErrorKind, Fx, Result, Script, WalkerWorld};
use walker_canvas::{Canvas, Gif};

use crate::draw::{HEIGHT, Ink, WIDTH};
use crate::present::Presenter;
use crate::{Game, Setup};

/// A GIF shows every third step for five hundredths of a second, which is the speed of play.
const STEPS_A_FRAME: u64 = 3;
const DELAY: u16 = 5;
/// The place in a GIF's palette of a pixel that is as it was in the frame before.
const UNCHANGED: u8 = Ink::COUNT;

/// A match with a script for each player.
#[derive(Debug)]
pub struct Film {
    world: WalkerWorld,
    presenter: Presenter,
    scripts: Vec<Script>,
    scale: usize,
}

impl Film {
    /// A new match, whose pictures have `scale` pixels across for each of the screen's.
    ///
    /// # Errors
    ///
    /// As for [`Game::start`].
    pub fn new(game: &Game, setup: Setup, scripts: Vec<Script>, scale: u8) -> Result<Self> {
        let (world, presenter) = (game.start(setup)?, Presenter::new(game));
        Ok(Self { world, presenter, scripts, scale: scale.max(1).into() })
    }

    /// A PNG of the screen after a step.
    pub fn png(mut self, step: u64) -> Result<Vec<u8>> {
        walker_canvas::png(&self.picture_at(step), &palette()).map_err(failed)
    }

    /// A looping GIF from one step to another.
    pub fn gif(mut self, first: u64, last: u64) -> Result<Vec<u8>> {
        let (width, height) = self.size();
        let mut gif = Gif::new(width, height, &palette(), UNCHANGED, u64::MAX).map_err(failed)?;
        for step in (first..=last).step_by(STEPS_A_FRAME as usize) {
            gif.add(self.picture_at(step), DELAY).map_err(failed)?;
        }
        gif.finish().map_err(failed)
    }

    fn size(&self) -> (u16, u16) {
        let scaled = |side: i32| side as u16 * self.scale as u16;
        (scaled(WIDTH), scaled(HEIGHT))
    }

    /// Plays on to a step, and gives each pixel's place in the palette.
    fn picture_at(&mut self, last: u64) -> Canvas<u8> {
        for step in self.world.steps() + 1..=last {
            for (slot, script) in (0..).zip(&self.scripts) {
                self.world.set_input(slot, script.intent(step));
            }
            self.world.step();
            self.presenter.advance(Duration::from_secs(1) / self.world.hz());
            self.presenter.take_from(&mut self.world);
        }
        self.presenter.draw(&self.world, Fx::ONE).0.enlarged(self.scale, Ink::index)
    }
}

fn palette() -> Vec<u8> {
    (0..=UNCHANGED).flat_map(|index| Ink::from_index(index).unwrap_or(Ink::BLACK).rgb()).collect()
}

fn failed(cause: impl Display) -> Error {
    Error::new(ErrorKind::Io, format_args!("the picture cannot be encoded: {cause}"))
}
