//! A match played from scripts, as a picture or an animation.

use std::fmt::Display;
use std::iter;
use std::time::Duration;

use platform_walker::{Error, ErrorKind, Fx, Result, Script, WalkerWorld};

use crate::draw::{Canvas, HEIGHT, Ink, Presenter, WIDTH};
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
        let pixels = self.picture_at(step);
        let (mut file, (width, height)) = (Vec::new(), self.size());
        let mut encoder = png::Encoder::new(&mut file, width.into(), height.into());
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette());
        let written = encoder.write_header().and_then(|mut it| it.write_image_data(&pixels));
        written.map(|()| file).map_err(failed)
    }

    /// A looping GIF from one step to another.
    pub fn gif(mut self, first: u64, last: u64) -> Result<Vec<u8>> {
        let (width, height) = self.size();
        let mut encoder =
            gif::Encoder::new(Vec::new(), width, height, &palette()).map_err(failed)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(failed)?;
        let mut shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        for step in (first..=last).step_by(STEPS_A_FRAME as usize) {
            let pixels = self.picture_at(step);
            let change = |(&new, &old)| if new == old { UNCHANGED } else { new };
            let changes: Vec<u8> = pixels.iter().zip(&shown).map(change).collect();
            let mut frame =
                gif::Frame::from_indexed_pixels(width, height, changes, Some(UNCHANGED));
            frame.delay = DELAY;
            encoder.write_frame(&frame).map_err(failed)?;
            shown = pixels;
        }
        encoder.into_inner().map_err(failed)
    }

    fn size(&self) -> (u16, u16) {
        let scaled = |side: i32| side as u16 * self.scale as u16;
        (scaled(WIDTH), scaled(HEIGHT))
    }

    /// Plays on to a step, and gives each pixel's place in the palette.
    fn picture_at(&mut self, last: u64) -> Vec<u8> {
        for step in self.world.steps() + 1..=last {
            for (slot, script) in (0..).zip(&self.scripts) {
                self.world.set_input(slot, script.intent(step));
            }
            self.world.step();
            self.presenter.advance(Duration::from_secs(1) / self.world.hz());
            self.presenter.take_from(&mut self.world);
        }
        enlarged(&self.presenter.draw(&self.world, Fx::ONE), self.scale)
    }
}

fn enlarged(canvas: &Canvas, scale: usize) -> Vec<u8> {
    let rows = canvas.inks().chunks(canvas.area().width as usize);
    let inks = rows.flat_map(|row| iter::repeat_n(row, scale).flatten());
    inks.flat_map(|ink| iter::repeat_n(ink.index(), scale)).collect()
}

fn palette() -> Vec<u8> {
    (0..=UNCHANGED).flat_map(|index| Ink::from_index(index).unwrap_or(Ink::BLACK).rgb()).collect()
}

fn failed(cause: impl Display) -> Error {
    Error::new(ErrorKind::Io, format_args!("the picture cannot be encoded: {cause}"))
}
