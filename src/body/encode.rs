//! A body in the checksum.
//!
//! Every struct is taken apart without `..`, so a new field does not compile until it is encoded.
//! State that is mostly neutral goes in a section that is written only while it is not. New state
//! gets a new section, and so leaves older checksums as they were.

use super::{
    Air, Dash, Footing, Hook, Knocked, Ledge, ModeState, Moves, Parted, Record, Swing, Wall,
};
use crate::digest::{Batch, pair};
use crate::number::{Facing, UNIT};
use crate::surface::{SurfaceId, Terrain};

/// The bits of the header word that say which sections follow.
const TIMERS: u64 = 1 << 48;
const SCALE_AND_DRIFT: u64 = 1 << 49;
const MOVES: u64 = 1 << 50;
const MORE_OF_MODE: u64 = 1 << 51;

impl Record {
    /// `identity` stands for the profile, the name and the tags.
    #[inline(always)]
    pub fn encode(&self, identity: u64, out: &mut Batch<'_>) {
        let Self {
            id,
            profile: _,
            label: _,
            at,
            previous,
            vx,
            vy,
            remainder_x,
            remainder_y,
            apex,
            facing,
            ref mode,
            mode_steps,
            flags,
            pad,
            senses,
            ladder_offset,
            stun_steps,
            jump_buffer,
            speed_scale,
            snaps,
            drift,
            moves,
            coasting: _,
        } = *self;
        let (mode_tag, mode_words, more_of_mode) = mode.words();
        let mut header = u64::from(flags.bits())
            | u64::from(senses.bits()) << 16
            | u64::from(ladder_offset.cast_unsigned()) << 24
            | u64::from(facing.sign() < 0) << 32
            | u64::from(mode_tag) << 40;
        let sections = Sections {
            timers: pair(stun_steps, jump_buffer),
            scale_and_drift: [
                speed_scale as u64,
                drift[0].to_bits() as u64,
                drift[1].to_bits() as u64,
            ],
            moves: moves.words(),
            more_of_mode,
        };
        let has_sections = !sections.are_neutral();
        if has_sections {
            header |= sections.bits();
        }
        let words = out.next::<15>();
        let mut put = |place: usize, word: u64| words[place] = word.to_le_bytes();
        put(0, header);
        put(1, identity);
        put(2, pair(id.0, mode_steps));
        put(3, at.x as u64);
        put(4, at.feet as u64);
        put(5, previous.x as u64);
        put(6, previous.feet as u64);
        put(7, vx as u64);
        put(8, vy as u64);
        put(9, pair(remainder_x as u32, remainder_y as u32));
        put(10, apex as u64);
        put(11, pad.word());
        put(12, pair(snaps, mode_words.0));
        put(13, mode_words.1);
        put(14, mode_words.2);
        if has_sections {
            sections.write(header, out);
        }
    }
}

#[derive(Clone, Copy)]
struct Sections {
    timers: u64,
    scale_and_drift: [u64; 3],
    moves: [u64; 2],
    more_of_mode: [u64; 2],
}

impl Sections {
    /// For each, its bit and a word that is zero only if it is neutral.
    #[inline(always)]
    fn contents(self) -> [(u64, u64); 4] {
        let Self { timers, scale_and_drift: [scale, drift_x, drift_y], moves, more_of_mode } = self;
        [
            (TIMERS, timers),
            (SCALE_AND_DRIFT, (scale ^ UNIT as u64) | drift_x | drift_y),
            (MOVES, moves[0] | moves[1]),
            (MORE_OF_MODE, more_of_mode[0] | more_of_mode[1]),
        ]
    }

    #[inline(always)]
    fn are_neutral(self) -> bool {
        let [a, b, c, d] = self.contents();
        a.1 | b.1 | c.1 | d.1 == 0
    }

    #[inline(always)]
    fn bits(self) -> u64 {
        let mut bits = 0;
        for (bit, content) in self.contents() {
            bits |= if content == 0 { 0 } else { bit };
        }
        bits
    }

    #[inline(always)]
    fn write(self, header: u64, out: &mut Batch<'_>) {
        if header & TIMERS != 0 {
            out.words([self.timers]);
        }
        if header & SCALE_AND_DRIFT != 0 {
            out.words(self.scale_and_drift);
        }
        if header & MOVES != 0 {
            out.words(self.moves);
        }
        if header & MORE_OF_MODE != 0 {
            out.words(self.more_of_mode);
        }
    }
}

impl Moves {
    #[inline(always)]
    fn words(self) -> [u64; 2] {
        let Self {
            invulnerable,
            dash_cooldown,
            dash_buffer,
            slide,
            heading: [x, y],
            air_jumps,
            dashes,
            wall_jumps,
        } = self;
        let (heading, spent) = (
            u16::from_le_bytes([x.cast_unsigned(), y.cast_unsigned()]),
            u16::from_le_bytes([air_jumps, dashes]),
        );
        [
            pair(invulnerable, halves(dash_cooldown, dash_buffer)),
            pair(halves(slide, heading), halves(spent, wall_jumps)),
        ]
    }
}

impl ModeState {
    /// A tag that tells the modes and their small choices apart, the mode's other state, and the part
    /// of that which is mostly zero.
    #[inline(always)]
    fn words(&self) -> (u8, (u32, u64, u64), [u64; 2]) {
        match *self {
            Self::Ground { footing, recovering } => (0, footing.words(recovering), [0; 2]),
            Self::Air(air) => air.words(),
            _ => self.rarer_words(),
        }
    }

    #[inline(never)]
    fn rarer_words(&self) -> (u8, (u32, u64, u64), [u64; 2]) {
        let (tag, words) = match *self {
            Self::Ground { footing, recovering } => (0, footing.words(recovering)),
            Self::Air(air) => return air.words(),
            Self::Climb { col } => (1, (col as u32, 0, 0)),
            Self::Hang => (2, (0, 0, 0)),
            Self::Fly => (3, (0, 0, 0)),
            Self::Knocked(Knocked { gravity, steps_left, ghost }) => {
                (4, (steps_left, gravity as u64, ghost.into()))
            }
            Self::Fence => (5, (0, 0, 0)),
            Self::Wall(Wall { side, surface, cling }) => (6, held_at_side(cling, side, surface)),
            Self::Ledge(Ledge { side, surface, rolling, rolled }) => {
                return (
                    7,
                    held_at_side(rolling, side, surface),
                    [rolled.x as u64, rolled.y as u64],
                );
            }
            Self::Dash(Dash { steps_left, footing: None }) => (8, (steps_left.into(), 0, 0)),
            Self::Dash(Dash { steps_left, footing: Some(footing) }) => {
                (9, footing.words(steps_left.into()))
            }
            Self::Swim => (10, (0, 0, 0)),
            Self::Swing(Swing { anchor, length, hook }) => {
                let (which, what) = match hook {
                    Hook::Point => (0, 0),
                    Hook::Cell => (1, 0),
                    Hook::Surface(id) => (2, id.word()),
                };
                return (11, (which, length as u64, what), [anchor.x as u64, anchor.y as u64]);
            }
        };
        (tag, words, [0; 2])
    }
}

impl Footing {
    #[inline(always)]
    fn words(self, timer: u32) -> (u32, u64, u64) {
        let Self { on, kind, one_way } = self;
        let place = match on {
            Terrain::Cell { col, row } => pair(col as u32, row as u32),
            Terrain::Surface(id) => id.word(),
        };
        (timer, place, pair(kind as u32, one_way.into()))
    }
}

impl Air {
    #[inline(always)]
    fn words(self) -> (u8, (u32, u64, u64), [u64; 2]) {
        let Self { arc, takeoff, coyote, parted, hold, lock, heavy_on_release, gravity } = self;
        let (which, what) = match parted {
            Parted::Nothing => (0, 0),
            Parted::Ladder(col) => (1, col as u64),
            Parted::Level => (2, 0),
            Parted::Surface(id) => (3, id.word()),
            Parted::Bar => (4, 0),
            Parted::Slope(col) => (5, col as u64),
            Parted::Fence => (6, 0),
            Parted::Water => (7, 0),
        };
        let shaping = [pair(halves(hold, lock), heavy_on_release.into()), gravity as u64];
        (128 | which << 4 | arc as u8, (coyote, takeoff as u64, what), shaping)
    }
}

fn held_at_side(timer: u16, side: Facing, surface: Option<SurfaceId>) -> (u32, u64, u64) {
    let switches = pair((side == Facing::Left).into(), surface.is_some().into());
    (timer.into(), switches, surface.map_or(0, SurfaceId::word))
}

#[inline]
fn halves(low: u16, high: u16) -> u32 {
    u32::from(low) | u32::from(high) << 16
}
