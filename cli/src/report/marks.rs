//! The signs and colours that stand for bodies and surfaces.

use anstream::ColorChoice;
use anstyle::{AnsiColor, Style};
use platform_walker::Legend;

/// So many bodies have a sign of their own. The rest share one.
pub const OWN_SIGNS: usize = 8;

const SIGNS: &str = "*ox:&$!?';<>";
const SHARED_SIGN: char = ',';
const COLOURS: [AnsiColor; 6] = [
    AnsiColor::Yellow,
    AnsiColor::Cyan,
    AnsiColor::Magenta,
    AnsiColor::Green,
    AnsiColor::Red,
    AnsiColor::Blue,
];

/// Something drawn over the map. A body goes by its place in the cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Path(u8),
    Body(u8),
    Area,
    Track,
    Surface,
    /// A marker that cannot be reached.
    Missed,
}

pub struct Marks {
    signs: Vec<char>,
    coloured: bool,
}

impl Marks {
    /// Signs that the legend uses for cells come last, so that a path is not taken for a wall.
    pub fn new(legend: &Legend) -> Self {
        let mut signs: Vec<char> = SIGNS.chars().collect();
        signs.sort_by_key(|sign| legend.cell(&sign.to_string()).is_some());
        signs.truncate(OWN_SIGNS);
        // An old Windows console has colour, but not by escape codes.
        Self { signs, coloured: anstream::stdout().current_choice() == ColorChoice::AlwaysAnsi }
    }

    /// One column wide.
    pub fn draw(&self, mark: Mark) -> String {
        let sign = match mark {
            Mark::Path(place) => self.signs.get(usize::from(place)).copied().unwrap_or(SHARED_SIGN),
            Mark::Body(_) => '@',
            Mark::Area => '□',
            Mark::Track => '·',
            Mark::Surface => '═',
            Mark::Missed => '?',
        };
        let style = match mark {
            Mark::Path(place) | Mark::Body(place) if self.coloured => {
                COLOURS[usize::from(place) % COLOURS.len()].on_default().bold()
            }
            _ => Style::new(),
        };
        format!("{style}{sign}{style:#}")
    }
}
