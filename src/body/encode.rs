//! A body in the checksum.
//!
//! Every struct is taken apart without `..`, so a new field does not compile until it is encoded.
//! State that is mostly neutral goes in a section that is written only while it is not. New state
//! gets a new section, and so leaves older checksums as they were.

use super::{
    Air, Dash, Edge, Footing, Hook, Ignored, Knocked, Ledge, LeftLadder, ModeState, Moves, Record,
    Swing, Wall,
};
use crate::digest::{Batch, pair};
use crate::id::{SurfaceId, Terrain};
use crate::number::{Facing, UNIT};

/// The words that every body has.
type Words = [[u8; 8]; 15];

/// `identity` gives a word that stands for a profile, a name and tags.
#[inline]
pub(crate) fn encode_all(
    mut records: &[Record],
    identity: impl Fn(&Record) -> u64,
    out: &mut Batch<'_>,
) {
    while let [first, others @ ..] = records {
        let identity = identity(first);
        let plain = out.fill(|room| first.encode_run(records, identity, room));
        if plain == 0 {
            first.encode(identity, out);
        }
        records = if plain == 0 { others } else { &records[plain..] };
    }
}

impl Record {
    /// Encodes records for as long as they have this one's profile and label, walk on a cell or fly, and have no
    /// section, and says how many that was. With nothing rare in it, this loop stays in registers.
    #[inline(never)]
    fn encode_run(&self, records: &[Self], identity: u64, room: &mut [Words]) -> usize {
        let kin = pair(self.profile, self.label);
        let count = records.len().min(room.len());
        for (done, (record, words)) in records.iter().zip(room).enumerate() {
            if pair(record.profile, record.label) != kin || !record.are_plain_sections_neutral() {
                return done;
            }
            match &record.mode {
                ModeState::Ground { footing, recovering } if footing.on.cell().is_some() => {
                    record.write(identity, (0, footing.words(*recovering), [0; 2]), 0, words);
                }
                ModeState::Air(air)
                    if air.ignored == Ignored::Nothing && air.words().2 == [0; 2] =>
                {
                    record.write(identity, air.words(), 0, words);
                }
                _ => return done,
            }
        }
        count
    }

    #[inline(never)]
    pub fn encode(&self, identity: u64, out: &mut Batch<'_>) {
        let mode_words = self.mode.words();
        let sections = self.sections(mode_words.2, self.mode.floor_words());
        self.write(identity, mode_words, sections.bits(), out.next());
        sections.write(out);
    }

    #[inline(always)]
    fn write(
        &self,
        identity: u64,
        (tag, (a, b, c), _): ModeWords,
        sections: u32,
        words: &mut Words,
    ) {
        let Self {
            id,
            mode_steps,
            at,
            previous,
            vx,
            vy,
            remainder_x,
            remainder_y,
            apex,
            pad,
            flags,
            senses,
            ladder_offset,
            facing,
            snaps,
            stalled,
            // In the mode's words.
            mode: _,
            // In the sections.
            speed_scale: _,
            stun_steps: _,
            jump_buffer: _,
            drift: _,
            moves: _,
            left_ladder: _,
            // In the identity.
            profile: _,
            label: _,
            // Not state.
            before_last: _,
            near: _,
            activity: _,
        } = self;
        let mut put = |place: usize, word: u64| words[place] = word.to_le_bytes();
        put(1, identity);
        put(2, pair(id.0, *mode_steps));
        put(3, at.x as u64);
        put(4, at.feet as u64);
        put(5, previous.x as u64);
        put(6, previous.feet as u64);
        put(7, *vx as u64);
        put(8, *vy as u64);
        put(9, pair(*remainder_x as u32, *remainder_y as u32));
        put(10, *apex as u64);
        let marks = u32::from(flags.bits())
            | u32::from(senses.bits()) << 16
            | u32::from(ladder_offset.cast_unsigned()) << 24;
        let kinds = u32::from(facing.sign() < 0)
            | u32::from(*stalled) << 1
            | u32::from(tag) << 8
            | sections << 16;
        put(11, pad.word());
        put(12, pair(*snaps, a));
        put(13, b);
        put(14, c);
        put(0, pair(marks, kinds));
    }

    /// For a body whose mode has nothing for the sections.
    #[inline(always)]
    fn are_plain_sections_neutral(&self) -> bool {
        self.sections([0; 2], [0; 3]).are_neutral()
    }

    #[inline(always)]
    fn sections(&self, more_of_mode: [u64; 2], floor: [u64; 3]) -> Sections {
        let [drift_x, drift_y] = self.drift;
        Sections {
            timers: pair(self.stun_steps, self.jump_buffer),
            scale_and_drift: [
                self.speed_scale as u64,
                drift_x.to_bits() as u64,
                drift_y.to_bits() as u64,
            ],
            moves: self.moves.words(),
            more_of_mode,
            floor,
            left_ladder: self.left_ladder.map_or([0; 2], LeftLadder::words),
        }
    }
}

/// A tag that tells the modes and their small choices apart, the mode's other state, and the part of that
/// which is mostly zero.
type ModeWords = (u8, (u32, u64, u64), [u64; 2]);

#[derive(Clone, Copy)]
struct Sections {
    timers: u64,
    scale_and_drift: [u64; 3],
    moves: [u64; 2],
    more_of_mode: [u64; 2],
    floor: [u64; 3],
    left_ladder: [u64; 2],
}

impl Sections {
    /// For each, a word that is zero only if it is neutral.
    #[inline(always)]
    fn contents(&self) -> [u64; 6] {
        let Self {
            timers,
            scale_and_drift: [scale, drift_x, drift_y],
            moves,
            more_of_mode,
            floor,
            left_ladder,
        } = *self;
        [
            timers,
            u64::from(scale as u32 ^ UNIT as u32) | drift_x | drift_y,
            // With `|`, here and below, the compiler reads these words a field at a time.
            moves[0].max(moves[1]),
            more_of_mode[0] | more_of_mode[1],
            floor[0],
            left_ladder[0],
        ]
    }

    #[inline(always)]
    fn are_neutral(&self) -> bool {
        let [a, b, c, d, e, f] = self.contents();
        a.max(b) | c | d | e | f == 0
    }

    /// A bit for each that follows.
    fn bits(&self) -> u32 {
        self.contents()
            .into_iter()
            .zip(0..)
            .map(|(content, bit)| u32::from(content != 0) << bit)
            .sum()
    }

    fn write(&self, out: &mut Batch<'_>) {
        let all: [&[u64]; 6] = [
            &[self.timers],
            &self.scale_and_drift,
            &self.moves,
            &self.more_of_mode,
            &self.floor,
            &self.left_ladder,
        ];
        for (words, _) in all.into_iter().zip(self.contents()).filter(|&(_, content)| content != 0)
        {
            words.iter().for_each(|word| out.next::<1>()[0] = word.to_le_bytes());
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
    fn words(&self) -> ModeWords {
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
            Self::Dash(Dash { steps_left, footing: None, coyote: _, edge: _ }) => {
                (8, (steps_left.into(), 0, 0))
            }
            Self::Dash(Dash { steps_left, footing: Some(footing), coyote: _, edge: _ }) => {
                (9, footing.words(steps_left.into()))
            }
            Self::Swim(_) => (10, (0, 0, 0)),
            Self::Swing(Swing { anchor, length, hook, footing: _ }) => {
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

    /// What [`words`](Self::words) leaves out: the floor under a swimmer or a rope, and an edge that was gone
    /// over. The first is zero only if there is none.
    fn floor_words(&self) -> [u64; 3] {
        let of_edge = |coyote: u32, edge: Option<Edge>| match edge {
            Some(Edge { on, vx }) => {
                [pair(1 + u32::from(on.surface().is_some()), coyote), place(on), vx as u64]
            }
            None => [pair(0, coyote), 0, 0],
        };
        match *self {
            Self::Air(Air { ignored: Ignored::Edge(edge), .. }) => of_edge(0, Some(edge)),
            Self::Dash(Dash { coyote, edge, .. }) => of_edge(coyote, edge),
            Self::Swim(Some(footing)) | Self::Swing(Swing { footing: Some(footing), .. }) => {
                let (_, place, kind) = footing.words(0);
                [1, place, kind]
            }
            _ => [0; 3],
        }
    }
}

impl Footing {
    #[inline(always)]
    fn words(self, timer: u32) -> (u32, u64, u64) {
        let Self { on, kind, one_way } = self;
        (timer, place(on), pair(kind as u32, one_way.into()))
    }
}

impl Air {
    #[inline(always)]
    fn words(self) -> ModeWords {
        let Self { arc, takeoff, coyote, ignored, hold, lock, heavy_on_release, gravity } = self;
        let (which, what) = match ignored {
            // An edge is in a section.
            Ignored::Nothing | Ignored::Edge(_) => (0, 0),
            Ignored::Ladder(col) => (1, col as u64),
            Ignored::Level => (2, 0),
            Ignored::Surface(id) => (3, id.word()),
            Ignored::Bar => (4, 0),
            Ignored::Slope(col) => (5, col as u64),
            Ignored::Fence => (6, 0),
            Ignored::Water => (7, 0),
        };
        let shaping = [pair(halves(hold, lock), heavy_on_release.into()), gravity as u64];
        (128 | which << 4 | arc as u8, (coyote, takeoff as u64, what), shaping)
    }
}

impl LeftLadder {
    /// The first is never zero.
    fn words(self) -> [u64; 2] {
        let Self { col, row, stick: [x, y] } = self;
        [
            pair(col as u32, u32::from_le_bytes([x.cast_unsigned(), y.cast_unsigned(), 1, 0])),
            row as u64,
        ]
    }
}

#[inline(always)]
fn place(on: Terrain) -> u64 {
    match on {
        Terrain::Cell { col, row } => pair(col as u32, row as u32),
        Terrain::Surface(id) => id.word(),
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
