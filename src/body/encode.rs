//! A body in the checksum.
//!
//! Every struct is taken apart without `..`, so a new field does not compile until it is encoded.
//! State that is mostly neutral goes in a section that is written only while it is not. New state
//! gets a new section, and so leaves older checksums as they were.

use super::{
    Air, Dash, Footing, Hook, Knocked, Ledge, ModeState, Moves, Parted, Record, Swing, Wall,
};
use crate::digest::{Batch, pair};
use crate::number::{Facing, Fx, UNIT};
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
        } = *self;
        let (mode_tag, mode_words, more_of_mode) = mode.words();
        let (has_moves, has_more) = (moves != Moves::default(), more_of_mode != [0; 2]);
        let has_timers = stun_steps != 0 || jump_buffer != 0;
        let is_altered = i64::from(speed_scale) != UNIT || drift != [Fx::ZERO; 2];
        let header = u64::from(flags.bits())
            | u64::from(senses.bits()) << 16
            | u64::from(ladder_offset.cast_unsigned()) << 24
            | u64::from(facing.sign() < 0) << 32
            | u64::from(mode_tag) << 40
            | if has_timers { TIMERS } else { 0 }
            | if is_altered { SCALE_AND_DRIFT } else { 0 }
            | if has_moves { MOVES } else { 0 }
            | if has_more { MORE_OF_MODE } else { 0 };
        out.words([
            header,
            identity,
            pair(id.0, mode_steps),
            at.x as u64,
            at.feet as u64,
            previous.x as u64,
            previous.feet as u64,
            vx as u64,
            vy as u64,
            pair(remainder_x as u32, remainder_y as u32),
            apex as u64,
            pad.word(),
            pair(snaps, mode_words.0),
            mode_words.1,
            mode_words.2,
        ]);
        if has_timers {
            out.words([pair(stun_steps, jump_buffer)]);
        }
        if is_altered {
            out.words([speed_scale as u64, drift[0].to_bits() as u64, drift[1].to_bits() as u64]);
        }
        if has_moves {
            out.words(moves.words());
        }
        if has_more {
            out.words(more_of_mode);
        }
    }
}

impl Moves {
    fn words(self) -> [u64; 2] {
        let Self {
            air_jumps,
            wall_jumps,
            dashes,
            heading,
            dash_cooldown,
            dash_buffer,
            slide,
            invulnerable,
        } = self;
        let ([x, y], [low, high]) = (heading.map(i8::cast_unsigned), slide.to_le_bytes());
        [
            u64::from_le_bytes([air_jumps, wall_jumps, dashes, x, y, 0, low, high]),
            pair(invulnerable, halves(dash_cooldown, dash_buffer)),
        ]
    }
}

impl ModeState {
    /// A tag that tells the modes and their small choices apart, the mode's other state, and the part
    /// of that which is mostly zero.
    #[inline]
    fn words(&self) -> (u8, (u32, u64, u64), [u64; 2]) {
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
    #[inline]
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
    #[inline]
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
