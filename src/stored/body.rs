//! A body in a stored snapshot.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::body::{
    Activity, Bend, Flags, Footing, LeftLadder, Mode, ModeState, Moves, Near, Record, Senses,
};
use crate::error::{Error, Place, Result, ensure};
use crate::id::BodyId;
use crate::input::{Buttons, Intent, Pad};
use crate::is_default;
use crate::number::{Facing, Fx, Point, Range, Rate, Speed, Spot};
use crate::stage::{Label, Naming, Stage};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct StoredBody {
    serial: BodyId,
    name: Naming,
    tags: Vec<String>,
    /// Its place in the file's list of profiles.
    pub profile: u32,
    x: Fx,
    feet: Fx,
    vx: Fx,
    vy: Fx,
    /// What the two speeds have beyond a raw unit, in parts of `hz`.
    speed_remainder: [i16; 2],
    /// What the position has beyond a raw unit, in parts of 2 × hz².
    position_remainder: [i32; 2],
    previous: Point,
    apex: Fx,
    facing: Facing,
    mode: ModeState,
    /// What a swimmer, or a body on a rope, rests on.
    #[serde(default, skip_serializing_if = "is_default")]
    footing: Option<Footing>,
    mode_steps: u32,
    flags: Vec<String>,
    intent: Intent,
    last_buttons: Buttons,
    senses: Vec<String>,
    ladder_offset: i8,
    stun_steps: u32,
    jump_buffer: u32,
    speed_scale: Fx,
    snaps: u32,
    drift: [Fx; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    moves: Moves,
    #[serde(default, skip_serializing_if = "is_default")]
    left_ladder: Option<LeftLadder>,
    #[serde(default, skip_serializing_if = "is_default")]
    stalled: bool,
    /// The corners that its rope is bent round.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bends: Vec<Bend>,
}

impl StoredBody {
    pub fn of(record: &Record, stage: &Stage, profile: u32) -> Self {
        let (label, rate) = (stage.labels.get(record.label), stage.rate);
        let Record {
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
            mode,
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
            left_ladder,
            stalled,
            before_last: _,
            near: _,
            activity: _,
        } = *record;
        Self {
            serial: id,
            name: label.naming.clone(),
            tags: label.tags.clone(),
            profile,
            x: Fx::from_bits(at.x),
            feet: Fx::from_bits(at.feet),
            vx: rate.per_second(vx),
            vy: rate.per_second(vy),
            speed_remainder: [vx, vy].map(|speed| (speed % Speed::from(rate.hz())) as i16),
            position_remainder: [remainder_x, remainder_y],
            previous: previous.into(),
            apex: Fx::from_bits(apex),
            facing,
            mode,
            footing: mode.footing().filter(|_| has_footing_beside(mode)),
            mode_steps,
            flags: names(flags),
            intent: pad.intent,
            last_buttons: pad.last,
            senses: names(senses),
            ladder_offset,
            stun_steps,
            jump_buffer,
            speed_scale: Fx::from_bits(speed_scale.into()),
            snaps,
            drift,
            moves,
            left_ladder,
            stalled,
            bends: stage.ropes.of(id).to_vec(),
        }
    }

    /// The record has the file's number for its profile, and no label yet.
    pub fn build(self, rate: Rate) -> Result<(Record, Label)> {
        let speed = |name, per_second, remainder: i16| {
            Ok(rate.speed(Range::VELOCITY.check(name, per_second)?) + Speed::from(remainder))
        };
        let may_rest = has_footing_beside(self.mode);
        ensure(may_rest || self.footing.is_none(), "footing", "of a swimmer or a body on a rope")?;
        let mut mode = self.mode;
        if may_rest {
            mode.set_footing(self.footing);
        }
        let record = Record {
            id: self.serial,
            profile: self.profile,
            label: 0,
            at: Spot { x: self.x.to_bits(), feet: self.feet.to_bits() },
            previous: Spot { x: self.previous.x.to_bits(), feet: self.previous.y.to_bits() },
            vx: speed("vx", self.vx, self.speed_remainder[0])?,
            vy: speed("vy", self.vy, self.speed_remainder[1])?,
            remainder_x: self.position_remainder[0],
            remainder_y: self.position_remainder[1],
            apex: self.apex.to_bits(),
            facing: self.facing,
            mode,
            mode_steps: self.mode_steps,
            flags: from_names(&self.flags, Flags::all() - Flags::GONE).in_field("flags")?,
            pad: Pad::new(self.intent, self.last_buttons),
            before_last: self.last_buttons,
            senses: from_names(&self.senses, Senses::all()).in_field("senses")?,
            ladder_offset: self.ladder_offset,
            stun_steps: self.stun_steps,
            jump_buffer: self.jump_buffer,
            speed_scale: Range::FACTOR.check("speedScale", self.speed_scale)?.to_bits() as i32,
            snaps: self.snaps,
            drift: self.drift,
            moves: self.moves,
            left_ladder: self.left_ladder,
            stalled: self.stalled,
            near: Near::all(),
            activity: Activity::Busy,
        };
        Ok((record, Label { naming: self.name, tags: self.tags }))
    }
}

fn has_footing_beside(mode: ModeState) -> bool {
    matches!(mode.mode(), Mode::Swim | Mode::Swing)
}

/// The stored name of a flag or a sensor: `IN_HAZARD` is `in-hazard`. One that is renamed keeps its own.
fn spelled(name: &str) -> String {
    match name {
        "DIRTY" => "disturbed".into(),
        _ => name.to_ascii_lowercase().replace('_', "-"),
    }
}

fn names(flags: impl bitflags::Flags) -> Vec<String> {
    flags.iter_names().map(|(name, _)| spelled(name)).collect()
}

fn from_names<F: bitflags::Flags + Copy>(names: &[String], allowed: F) -> Result<F> {
    names.iter().try_fold(F::empty(), |flags, name| {
        let found = allowed.iter_names().find(|(own, _)| spelled(own) == *name);
        let (_, flag) = found.ok_or_else(|| Error::unknown("flag", name, self::names(allowed)))?;
        Ok(flags.union(flag))
    })
}
