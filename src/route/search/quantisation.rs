//! Which states a pass takes for the same.

use crate::body::{Air, Flags, Ignored, ModeState, Record, Senses};
use crate::digest::{Encoder, pair};
use crate::input::{Button, Buttons, Intent};
use crate::number::{Raw, Speed, mix};
use crate::profile::{JumpKind, Profile};
use crate::route::sim::{Sim, is_held, is_still};
use crate::stage::Pawn;

/// The finest coarse quantisation has a cell halved this many times.
const MOST_HALVINGS: u32 = 3;
/// How many times a second a quantisation of half cells changes its input in the air.
const CHANGES_IN_AIR: u32 = 15;

#[derive(Clone, Copy, Debug)]
pub(super) enum Quantisation {
    Coarse(Coarse),
    /// Tells apart all states that can go on differently, and changes its input in every step.
    Exact,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Coarse {
    /// A cell has 2 to this power parts each way.
    halvings: u32,
    /// The widths of a class of speeds.
    vx_class: Speed,
    vy_class: Speed,
    shortest_hold_in_air: u32,
}

/// Where a body is, and what it could do there. A held input lasts until this changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Landmark {
    part: (i64, i64),
    /// Its mode, and one bit for each thing that it could start.
    chances: u64,
}

impl Quantisation {
    /// From the coarsest to the finest.
    pub fn all(sim: &Sim<'_>) -> impl Iterator<Item = Self> + use<> {
        let Profile { jump, fall, flight, wall, dash, grapple, .. } = &sim.tuning.profile;
        let vx = sim.rate.speed(super::goal::top_speed_x(&sim.tuning.profile));
        let vy = sim.rate.speed(match jump.kind {
            _ if flight.enabled => flight.speed,
            JumpKind::None => fall.max_speed,
            _ => jump.speed,
        });
        let held_input = sim.rate.hz() / CHANGES_IN_AIR;
        let coarse = move |halvings: u32| Coarse {
            halvings,
            vx_class: (vx >> halvings).max(1),
            vy_class: (vy >> halvings).max(1),
            shortest_hold_in_air: held_input >> halvings.saturating_sub(1),
        };
        // Each move in the air multiplies the states. A body with several starts with whole cells.
        let moves = [jump.air_jumps > 0, wall.is_some(), dash.is_some(), grapple.is_some()];
        let fewest_halvings = u32::from(moves.into_iter().filter(|&has| has).count() < 2);
        (fewest_halvings..=MOST_HALVINGS).map(coarse).map(Self::Coarse).chain([Self::Exact])
    }

    pub fn is_of_whole_cells(&self) -> bool {
        matches!(self, Self::Coarse(Coarse { halvings: 0, .. }))
    }

    /// A digest that like states share.
    #[inline]
    pub fn key(&self, sim: &mut Sim<'_>, pawn: &Pawn) -> u64 {
        match self {
            Self::Coarse(quantisation) => quantisation.key(sim, &pawn.record) ^ sim.phase(pawn),
            Self::Exact => exact_key(sim, pawn),
        }
    }
}

impl Coarse {
    #[inline]
    fn part(&self, sim: &Sim<'_>, x: Raw, y: Raw) -> (i64, i64) {
        (sim.map.x_axis.cell(x << self.halvings), sim.map.y_axis.cell((y - 1) << self.halvings))
    }

    #[inline]
    pub fn landmark(&self, sim: &Sim<'_>, body: &Record) -> Landmark {
        let ladders = body.senses & (Senses::LADDER_UP | Senses::LADDER_DOWN);
        let switches = [is_waiting(body), is_level_with_row(sim, body)];
        Landmark {
            part: self.part(sim, body.facing.tie_break(body.at.x), body.at.feet),
            chances: bytes([
                body.mode.mode() as u8,
                ladders.bits() as u8,
                switches[0].into(),
                switches[1].into(),
            ]),
        }
    }

    /// Whether a held input that began at `start` ends with the body as it is after `steps`.
    #[inline]
    pub fn ends_held_input(
        &self,
        sim: &Sim<'_>,
        body: &Record,
        start: Landmark,
        steps: u32,
    ) -> bool {
        let now = self.landmark(sim, body);
        let is_long_enough = is_held(body) || steps >= self.shortest_hold_in_air;
        now.chances != start.chances
            || (now.part != start.part && is_long_enough)
            || (is_still(body) && !is_waiting(body))
    }

    fn key(&self, sim: &Sim<'_>, body: &Record) -> u64 {
        let Landmark { part, chances } = self.landmark(sim, body);
        // The sign keeps a body that comes down from being taken for itself on the way up.
        let class = |speed: Speed, width: Speed| (speed / width + speed.signum()) as u32;
        let words = [
            pair(part.0 as u32, part.1 as u32),
            pair(class(body.vx, self.vx_class), class(body.vy, self.vy_class)),
            chances,
            moves_spent(&sim.tuning.profile, body),
            self.of_mode(sim, body),
            if self.halvings > 0 { minor_state(&sim.tuning.profile, body) } else { 0 },
        ];
        let key = words.into_iter().fold(1, |key, word| mix(key ^ word));
        // A body can stand for a step while it turns, sets off or waits for its beat.
        if sim.tuning.has_cadence && is_still(body) {
            let facing = body.facing as u64;
            body.cadence.words().into_iter().fold(key ^ facing, |key, word| mix(key ^ word))
        } else {
            key
        }
    }

    fn of_mode(&self, sim: &Sim<'_>, body: &Record) -> u64 {
        let parts = |(first, second): (i64, i64)| pair(first as u32, second as u32);
        match body.mode {
            ModeState::Air(air) if sim.tuning.profile.fall.death.is_some() => {
                parts((self.part(sim, 0, air.takeoff).1, self.part(sim, 0, body.apex).1))
            }
            ModeState::Swing(swing) => {
                parts(self.part(sim, swing.anchor.x / 4, swing.anchor.y / 4))
            }
            ModeState::Dash(dash) => {
                (u32::from(dash.steps_left) / self.shortest_hold_in_air.max(1)).into()
            }
            ModeState::Climb { col } => col as u64,
            _ => 0,
        }
    }
}

/// What a body has spent of the moves that are limited, and the buttons that it cannot press just now.
fn moves_spent(profile: &Profile, body: &Record) -> u64 {
    let wall_jump = profile.wall.as_ref().and_then(|wall| wall.jump.as_ref());
    bytes([
        body.moves.air_jumps,
        body.moves.wall_jumps.min(wall_jump.map_or(0, |jump| jump.limit.into())) as u8,
        body.moves.dashes.min(profile.dash.as_ref().map_or(0, |dash| dash.charges)),
        (body.moves.invulnerable > 0).into(),
        body.is(Flags::CROUCHED).into(),
        body.pad.last.contains(Button::Jump).into(),
    ])
}

/// What seldom decides where a body can go.
fn minor_state(profile: &Profile, body: &Record) -> u64 {
    let air = if let ModeState::Air(air) = body.mode { air } else { Air::falling(0) };
    bytes([
        air.arc as u8,
        (air.coyote > 0).into(),
        (air.ignored != Ignored::Nothing).into(),
        (body.moves.slide > 0).into(),
        body.is(Flags::RUNNING).into(),
        body.pad.last.contains(Button::Dash).into(),
        if profile.dash.is_some() && is_held(body) { body.facing as u8 } else { 0 },
    ])
}

/// Whether a timer is running that is worth waiting for.
#[inline]
fn is_waiting(body: &Record) -> bool {
    body.is_out_of_control()
        || body.moves.dash_cooldown > 0
        || body.cadence.jump_delay > 0
        || matches!(body.mode, ModeState::Wall(wall) if wall.cling > 0)
}

/// Whether a climber is near enough to a row line to step off there.
#[inline]
fn is_level_with_row(sim: &Sim<'_>, body: &Record) -> bool {
    let (y_axis, feet) = (&sim.map.y_axis, body.at.feet);
    let off_line = || (y_axis.line(y_axis.cell(feet + y_axis.pitch / 2)) - feet).abs();
    matches!(body.mode, ModeState::Climb { .. })
        && off_line() <= sim.tuning.profile.climb.side_tolerance.to_bits()
}

#[inline]
fn bytes<const N: usize>(bytes: [u8; N]) -> u64 {
    bytes.into_iter().fold(0, |word, byte| word << 8 | u64::from(byte))
}

/// The body's part of a checksum, but for what no later step reads. New state is so covered by itself.
pub(in crate::route) fn exact_key(sim: &Sim<'_>, pawn: &Pawn) -> u64 {
    let (mut body, hz) = (pawn.record, sim.rate.hz());
    (body.previous, body.snaps, body.senses, body.ladder_offset) = (body.at, 0, Senses::empty(), 0);
    (body.pad.intent, body.before_last) = (Intent::NONE, Buttons::default());
    body.flags.remove(Flags::WRAPPED | Flags::SNAPPED);
    // Only a rope goes by the time: its launch is earned within a second, and its reel repeats after one.
    let swings = matches!(body.mode, ModeState::Swing(_));
    body.mode_steps = if swings { body.mode_steps.min(hz) } else { 0 };
    if sim.tuning.profile.fall.death.is_none() {
        body.apex = 0;
        if let ModeState::Air(air) = &mut body.mode
            && air.ignored == Ignored::Nothing
        {
            air.takeoff = 0;
        }
    }
    let reels = sim.tuning.profile.grapple.as_ref().is_some_and(|grapple| grapple.reel != 0);
    let mut out = Encoder::new();
    out.batch::<16>(|batch| body.encode(if reels { pawn.step % u64::from(hz) } else { 0 }, batch));
    pawn.ropes.encode(&mut out);
    if let Some(notice) = &sim.tuning.profile.fall.notice {
        out.word(pawn.step % u64::from(sim.rate.steps(notice.every).max(1)));
    }
    out.finish()
}
