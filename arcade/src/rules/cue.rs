//! The games' own events, which ask for an effect.

use platform_walker::{Context, Event, EventKind, Point};

use crate::draw::{Ink, Pixel};

/// Something to show at a place. It travels as a `custom` event, so a rollback can take it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A number that floats up. [`Play::score`](super::Play::score) emits it.
    Points(u32),
    /// Pieces that fly apart and fall.
    Burst(Ink),
    /// A ring of glints.
    Sparkle(Ink),
    /// A puff along the floor. A hard landing makes one by itself.
    Dust,
    /// A jolt of the whole field.
    Shake,
}

impl Cue {
    /// Raises it as an event, whose `a` is the place and whose `b` is the number or the ink.
    pub fn emit(self, world: &mut Context<'_>, at: Point) {
        let (code, value) = match self {
            Self::Points(points) => (1, points.into()),
            Self::Burst(ink) => (2, ink.index().into()),
            Self::Sparkle(ink) => (3, ink.index().into()),
            Self::Dust => (4, 0),
            Self::Shake => (5, 0),
        };
        let place = at.x.to_int() << 32 | i64::from(at.y.to_int() as u32);
        // Only an event that names a body can be refused.
        world.emit(code, None, place, value).ok();
    }

    /// What an event asks to be shown, and where.
    pub fn of(event: &Event) -> Option<(Self, Pixel)> {
        let EventKind::Custom { code, a: place, b: value, .. } = event.kind else { return None };
        let ink = || Ink::from_index(value.try_into().ok()?);
        let cue = match code {
            1 => Self::Points(value.try_into().ok()?),
            2 => Self::Burst(ink()?),
            3 => Self::Sparkle(ink()?),
            4 => Self::Dust,
            5 => Self::Shake,
            _ => return None,
        };
        Some((cue, ((place >> 32) as i32, place as i32)))
    }
}
