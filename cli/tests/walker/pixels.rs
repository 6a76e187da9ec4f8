//! Pictures that the program has written, decoded to colours.

use std::fs::File;
use std::io::BufReader;
use std::ops::Range;

use crate::support::Folder;

pub type Rgb = [u8; 3];

#[derive(Clone, PartialEq)]
pub struct Pixels {
    pub size: (usize, usize),
    colours: Vec<Rgb>,
}

impl Pixels {
    pub fn at(&self, x: usize, y: usize) -> Rgb {
        assert!(x < self.size.0);
        self.colours[y * self.size.0 + x]
    }

    /// The colours in a box, row by row.
    pub fn part(&self, xs: Range<usize>, ys: Range<usize>) -> Vec<Rgb> {
        ys.flat_map(|y| xs.clone().map(move |x| self.at(x, y))).collect()
    }
}

pub fn png(folder: &Folder, name: &str) -> Pixels {
    let mut decoder = png::Decoder::new(BufReader::new(File::open(folder.path(name)).unwrap()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut bytes).unwrap();
    assert_eq!(info.color_type, png::ColorType::Rgb);
    Pixels {
        size: (info.width as usize, info.height as usize),
        colours: bytes.as_chunks().0.into(),
    }
}

pub struct Frame {
    /// With the frames before it showing through.
    pub shown: Pixels,
    /// In hundredths of a second.
    pub delay: u16,
    /// The width and height of the box that the file holds.
    pub written: (usize, usize),
}

/// The frames of a GIF that loops for ever.
pub fn gif(folder: &Folder, name: &str) -> Vec<Frame> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(File::open(folder.path(name)).unwrap()).unwrap();
    let size = (usize::from(decoder.width()), usize::from(decoder.height()));
    let mut shown = Pixels { size, colours: vec![[0; 3]; size.0 * size.1] };
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
        let [left, top, width, height] =
            [frame.left, frame.top, frame.width, frame.height].map(usize::from);
        for (index, &[red, green, blue, alpha]) in frame.buffer.as_chunks().0.iter().enumerate() {
            if alpha > 0 {
                let (x, y) = (left + index % width, top + index / width);
                shown.colours[y * size.0 + x] = [red, green, blue];
            }
        }
        frames.push(Frame { shown: shown.clone(), delay: frame.delay, written: (width, height) });
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    frames
}
