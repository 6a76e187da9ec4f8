//! A body in the checksum.
//!
//! Every struct is taken apart without `..`, so a new field does not compile until it is encoded.
//! State that is mostly neutral goes in a section that is written only while it is not. New state
//! gets a new section, and so leaves older checksums as they were.

use super::{Air, Footing, Knocked, ModeState, Parted, Record};
use crate::digest::{Encoder, pair};
use crate::number::{Fx, UNIT};
use crate::surface::Terrain;

/// The bits of the header word that say which sections follow.
const TIMERS: u64 = 1 << 48;
const SCALE_AND_DRIFT: u64 = 1 << 49;

impl Record {
    /// `identity` stands for the profile, the name and the tags.
    #[inline]
    pub fn encode(&self, identity: u64, out: &mut Encoder) {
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
        } = *self;
        let (mode_tag, mode_words) = mode.words();
        let has_timers = stun_steps != 0 || jump_buffer != 0;
        let is_altered = i64::from(speed_scale) != UNIT || drift != [Fx::ZERO; 2];
        let header = u64::from(flags.bits())
            | u64::from(senses.bits()) << 16
            | u64::from(ladder_offset.cast_unsigned()) << 24
            | u64::from(facing.sign() < 0) << 32
            | u64::from(mode_tag) << 40
            | if has_timers { TIMERS } else { 0 }
            | if is_altered { SCALE_AND_DRIFT } else { 0 };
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
            out.word(pair(stun_steps, jump_buffer));
        }
        if is_altered {
            out.words([speed_scale as u64, drift[0].to_bits() as u64, drift[1].to_bits() as u64]);
        }
    }
}

impl ModeState {
    /// A tag that tells the modes and their small choices apart, and the mode's other state.
    #[inline]
    fn words(&self) -> (u8, (u32, u64, u64)) {
        match *self {
            Self::Ground { footing: Footing { on, kind, one_way }, recovering } => {
                let place = match on {
                    Terrain::Cell { col, row } => pair(col as u32, row as u32),
                    Terrain::Surface(id) => id.word(),
                };
                (0, (recovering, place, pair(kind as u32, one_way.into())))
            }
            Self::Air(Air { arc, takeoff, coyote, parted }) => {
                let (which, what) = match parted {
                    Parted::Nothing => (0, 0),
                    Parted::Ladder(col) => (1, col as u64),
                    Parted::Level => (2, 0),
                    Parted::Surface(id) => (3, id.word()),
                    Parted::Bar => (4, 0),
                    Parted::Slope(col) => (5, col as u64),
                };
                (128 | which << 4 | arc as u8, (coyote, takeoff as u64, what))
            }
            Self::Climb { col } => (1, (col as u32, 0, 0)),
            Self::Hang => (2, (0, 0, 0)),
            Self::Fly => (3, (0, 0, 0)),
            Self::Knocked(Knocked { gravity, steps_left, ghost }) => {
                (4, (steps_left, gravity as u64, ghost.into()))
            }
        }
    }
}
