//! The two formats that a picture can be written in.

use std::fmt::{self, Display};
use std::path::Path;

use gif::{DisposalMethod, Frame, Repeat};
use platform_walker::{Error, ErrorKind, Result};

use super::canvas::{Area, Canvas, only};
use super::palette::{self, CLEAR};
use crate::failure::{Failure, Outcome};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Png,
    Gif,
}

impl Format {
    /// The one that a file's name asks for.
    pub fn of(path: &Path) -> Outcome<Self> {
        match path.extension() {
            Some(end) if end.eq_ignore_ascii_case("png") => Ok(Self::Png),
            Some(end) if end.eq_ignore_ascii_case("gif") => Ok(Self::Gif),
            _ => Err(Failure::at(path.display(), "expected a name that ends in .png or .gif")),
        }
    }

    /// The first bytes of any such file.
    pub fn signature(self) -> &'static [u8] {
        match self {
            Self::Png => b"\x89PNG",
            Self::Gif => b"GIF8",
        }
    }
}

impl Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Png => "a PNG",
            Self::Gif => "a GIF",
        })
    }
}

pub fn png(canvas: &Canvas) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, canvas.width as u32, canvas.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette::table());
    let mut writer = encoder.write_header().map_err(unencodable)?;
    writer.write_image_data(&canvas.inks).and_then(|()| writer.finish()).map_err(unencodable)?;
    Ok(file)
}

/// A looping animation. Each frame holds only what has changed.
pub struct Gif {
    encoder: gif::Encoder<Vec<u8>>,
    shown: Canvas,
    /// The last frame, which is held back because its delay grows while nothing changes.
    waiting: Option<Frame<'static>>,
    most_bytes: u64,
}

impl Gif {
    pub fn new(width: i64, height: i64, most_bytes: u64) -> Result<Self> {
        let encoder = gif::Encoder::new(Vec::new(), width as u16, height as u16, &palette::table());
        let mut encoder = encoder.map_err(unencodable)?;
        encoder.set_repeat(Repeat::Infinite).map_err(unencodable)?;
        Ok(Self { encoder, shown: Canvas::new(width, height, CLEAR), waiting: None, most_bytes })
    }

    /// Shows a picture for so many hundredths of a second.
    pub fn add(&mut self, picture: Canvas, delay: u16) -> Result<()> {
        if let Some(area) = changed(&self.shown, &picture) {
            self.flush()?;
            let mut patch = Canvas::new(area.width(), area.height(), CLEAR);
            patch.pattern(patch.whole(), |x, y| {
                let index = ((area.top + y) * picture.width + area.left + x) as usize;
                only(picture.inks[index] != self.shown.inks[index], picture.inks[index])
            });
            self.waiting = Some(Frame {
                left: area.left as u16,
                top: area.top as u16,
                width: patch.width as u16,
                height: patch.height as u16,
                dispose: DisposalMethod::Keep,
                transparent: Some(CLEAR),
                buffer: patch.inks.into(),
                ..Frame::default()
            });
            self.shown = picture;
        }
        if let Some(frame) = &mut self.waiting {
            frame.delay = frame.delay.saturating_add(delay);
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<u8>> {
        self.flush()?;
        self.encoder.into_inner().map_err(unencodable)
    }

    fn flush(&mut self) -> Result<()> {
        let Some(frame) = self.waiting.take() else { return Ok(()) };
        self.encoder.write_frame(&frame).map_err(unencodable)?;
        if self.encoder.get_ref().len() as u64 > self.most_bytes {
            let message = format_args!(
                "the GIF is past the limit of {} MiB in a file; give a smaller --steps or --scale",
                self.most_bytes >> 20
            );
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        Ok(())
    }
}

/// The smallest box round the pixels that differ.
fn changed(old: &Canvas, new: &Canvas) -> Option<Area> {
    let width = new.width as usize;
    let rows = (0..).zip(old.inks.chunks(width).zip(new.inks.chunks(width)));
    let spans = rows.filter(|(_, (old, new))| old != new).filter_map(|(top, (old, new))| {
        let differs = |&x: &usize| old[x] != new[x];
        let (first, last) = ((0..width).find(differs)?, (0..width).rfind(differs)?);
        Some(Area { left: first as i64, top, right: last as i64 + 1, bottom: top + 1 })
    });
    spans.reduce(|all, row| Area {
        left: all.left.min(row.left),
        right: all.right.max(row.right),
        bottom: row.bottom,
        ..all
    })
}

fn unencodable(error: impl Display) -> Error {
    Error::new(ErrorKind::Io, format_args!("cannot be encoded: {error}"))
}

/// The real limit takes too long to reach, so this has a small one.
#[cfg(test)]
mod tests {
    use platform_walker::Rng;

    use super::*;

    const SIDE: i64 = 512;

    /// Each pixel is one of 16 inks at random, which no coding stores in less than 4 bits: 128 KiB a frame.
    fn noise(frames: usize, most_bytes: u64) -> Result<Vec<u8>> {
        let (mut gif, mut dice) = (Gif::new(SIDE, SIDE, most_bytes)?, Rng::new(0));
        for _ in 0..frames {
            let mut picture = Canvas::new(SIDE, SIDE, CLEAR);
            picture.inks.fill_with(|| dice.between(1, 16) as u8);
            gif.add(picture, 1)?;
        }
        gif.finish()
    }

    #[test]
    fn a_gif_is_refused_once_it_is_past_the_limit_of_a_file() {
        // A pixel takes at most one code of 12 bits, so two frames are within 768 KiB.
        assert!(noise(2, 1 << 20).is_ok());
        let error = noise(9, 1 << 20).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::TooLarge);
        assert!(error.to_string().contains("past the limit of 1 MiB"), "{error}");
    }
}
