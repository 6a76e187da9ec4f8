//! Each field of a body, with its place in the checksum, its stored form and its check.

use alloc::string::String;
use alloc::vec::Vec;

use super::check::{check_position, check_range, check_speed, is_within};
use super::declare::record;
use super::encode::Sink;
use super::flags::{from_names, names};
use super::{
    Activity, Bend, Cadence, ExitedLadder, Flags, Footing, Label, ModeState, Moves, Naming, Near,
    Senses,
};
use crate::digest::pair;
use crate::error::{ErrorContext, Result, ensure};
use crate::id::BodyId;
use crate::input::{Buttons, Intent, Pad};
use crate::is_default;
use crate::number::{Facing, Fx, Point, Position, Range, Rate, Raw, Speed, UNIT};

/// What a stored body has that a record only points to.
pub(crate) struct KeptByStage<'a> {
    /// Its place in the file's list of profiles.
    pub profile: u32,
    pub label: &'a Label,
    pub bends: &'a [Bend],
}

record! {
    |body, out, file, kept, rate|
    id: BodyId = BodyId(0) => {
        hash: out.bits(2, 0, body.id.0),
        store: { serial: BodyId = body.id },
        load: file.serial,
        check: [],
    }
    /// Places in the stage's tables. What they point to is word 1; the numbers are not state.
    label: u32 = 0 => {
        hash: (),
        store: {
            name: Naming = kept.label.naming.clone(),
            tags: Vec<String> = kept.label.tags.clone()
        },
        load: 0,
        check: [],
    }
    profile: u32 = 0 => {
        hash: (),
        store: { profile: u32 = kept.profile },
        load: file.profile,
        check: [],
    }
    at: Position = Position::default() => {
        hash: out.words(3, [body.at.x, body.at.feet]),
        store: { x: Fx = Fx::from_bits(body.at.x), feet: Fx = Fx::from_bits(body.at.feet) },
        load: Position { x: file.x.to_bits(), feet: file.feet.to_bits() },
        check: [
            check_range("x", body.at.x, Range::COORDINATE),
            check_range("feet", body.at.feet, Range::COORDINATE)
        ],
    }
    vx: Speed = 0 => {
        hash: out.words(7, [body.vx]),
        store: { vx: Fx = rate.per_second(body.vx) },
        load: load_speed("vx", file.vx, file.speed_remainder[0], rate)?,
        check: [check_speed("vx", body.vx, rate)],
    }
    /// A file has each speed in units/s, and what the two have beyond a raw unit, in parts of `hz`.
    vy: Speed = 0 => {
        hash: out.words(8, [body.vy]),
        store: {
            vy: Fx = rate.per_second(body.vy),
            speed_remainder: [i16; 2] =
                [body.vx, body.vy].map(|own| (own % Speed::from(rate.hz())) as i16)
        },
        load: load_speed("vy", file.vy, file.speed_remainder[1], rate)?,
        check: [check_speed("vy", body.vy, rate)],
    }
    /// Distance that is less than a raw unit, on its way to being one, in parts of 2 × hz².
    remainder_x: i32 = 0 => {
        hash: out.bits(9, 0, body.remainder_x.cast_unsigned()),
        store: { position_remainder: [i32; 2] = [body.remainder_x, body.remainder_y] },
        load: file.position_remainder[0],
        check: [check_remainder(body.remainder_x, rate)],
    }
    remainder_y: i32 = 0 => {
        hash: out.bits(9, 32, body.remainder_y.cast_unsigned()),
        store: {},
        load: file.position_remainder[1],
        check: [check_remainder(body.remainder_y, rate)],
    }
    /// Where the last step started, moved along by any wrap since.
    previous: Position = Position::default() => {
        hash: out.words(5, [body.previous.x, body.previous.feet]),
        store: { previous: Point = body.previous.into() },
        load: Position { x: file.previous.x.to_bits(), feet: file.previous.y.to_bits() },
        check: [check_position("previous", [body.previous.x, body.previous.feet])],
    }
    /// The smallest y of the feet since anything last held the body.
    apex: Raw = 0 => {
        hash: out.words(10, [body.apex]),
        store: { apex: Fx = Fx::from_bits(body.apex) },
        load: file.apex.to_bits(),
        check: [check_position("apex", [body.apex])],
    }
    facing: Facing = Facing::Right => {
        hash: out.bits(0, 32, body.facing == Facing::Left),
        store: { facing: Facing = body.facing },
        load: file.facing,
        check: [],
    }
    /// A file has the footing of a swimmer or a body on a rope beside it.
    mode: ModeState = ModeState::Fly => {
        hash: body.mode.hash(out),
        store: {
            mode: ModeState = body.mode,
            #[serde(default, skip_serializing_if = "is_default")]
            footing: Option<Footing> = body.mode.footing_beside()
        },
        load: file.mode.with_footing_beside(file.footing)?,
        check: [body.mode.check(body.vy, rate).in_field("mode")],
    }
    mode_steps: u32 = 0 => {
        hash: out.bits(2, 32, body.mode_steps),
        store: { mode_steps: u32 = body.mode_steps },
        load: file.mode_steps,
        check: [],
    }
    flags: Flags = Flags::empty() => {
        hash: {
            out.bits(0, 0, body.flags.bits() as u16);
            let (flags, senses) = (body.flags & Flags::all(), body.senses & Senses::all());
            out.section(6, [pair(flags.bits() >> 16, u32::from(senses.bits() >> 8))])
        },
        store: { flags: Vec<String> = names(body.flags) },
        load: from_names(&file.flags, Flags::all() - Flags::GONE).in_field("flags")?,
        check: [ensure(
            body.stun_steps > 0 || !body.is(Flags::FLIPPED),
            "flags",
            "`flipped` needs a stun, and `stunSteps` is 0",
        )],
    }
    pad: Pad = Pad::default() => {
        hash: out.bits(11, 0, body.pad.word()),
        store: { intent: Intent = body.pad.intent, last_buttons: Buttons = body.pad.last },
        load: Pad::new(file.intent, file.last_buttons),
        check: [],
    }
    /// Those past the first 8 are in the flags' section.
    senses: Senses = Senses::empty() => {
        hash: out.bits(0, 16, body.senses.bits() as u8),
        store: { senses: Vec<String> = names(body.senses) },
        load: from_names(&file.senses, Senses::all()).in_field("senses")?,
        check: [],
    }
    /// Columns from the centre's to the nearest ladder that can be grabbed.
    ladder_offset: i8 = 0 => {
        hash: out.bits(0, 24, body.ladder_offset.cast_unsigned()),
        store: { ladder_offset: i8 = body.ladder_offset },
        load: file.ladder_offset,
        check: [],
    }
    stun_steps: u32 = 0 => {
        hash: (), // With the jump buffer.
        store: { stun_steps: u32 = body.stun_steps },
        load: file.stun_steps,
        check: [],
    }
    /// Steps for which a jump press still counts, this one included.
    jump_buffer: u32 = 0 => {
        hash: out.section(0, [pair(body.stun_steps, body.jump_buffer)]),
        store: { jump_buffer: u32 = body.jump_buffer },
        load: file.jump_buffer,
        check: [],
    }
    /// The bits of an [`Fx`].
    speed_scale: i32 = UNIT as i32 => {
        hash: (), // With the drift.
        store: { speed_scale: Fx = Fx::from_bits(body.speed_scale.into()) },
        load: Range::FACTOR.check("speedScale", file.speed_scale)?.to_bits() as i32,
        check: [],
    }
    /// How many times the body has wrapped or been teleported.
    snaps: u32 = 0 => {
        hash: out.bits(12, 0, body.snaps),
        store: { snaps: u32 = body.snaps },
        load: file.snaps,
        check: [],
    }
    /// In units/s, on x and y.
    drift: [Fx; 2] = [Fx::ZERO; 2] => {
        hash: out.section_unless(
            1,
            [body.speed_scale.into(), body.drift[0].to_bits(), body.drift[1].to_bits()]
                .map(i64::cast_unsigned),
            [UNIT as u64, 0, 0],
        ),
        store: { drift: [Fx; 2] = body.drift },
        load: file.drift,
        check: [
            check_range("drift", body.drift[0].to_bits(), Range::VELOCITY),
            check_range("drift", body.drift[1].to_bits(), Range::VELOCITY)
        ],
    }
    moves: Moves = Moves::default() => {
        hash: out.section(2, body.moves.words()),
        store: {
            #[serde(default, skip_serializing_if = "is_default")]
            moves: Moves = body.moves
        },
        load: file.moves,
        check: [body.moves.check(body.flags, body.mode).in_field("moves")],
    }
    exited_ladder: Option<ExitedLadder> = None => {
        hash: out.section(5, body.exited_ladder.map_or([0; 2], ExitedLadder::words)),
        store: {
            #[serde(default, skip_serializing_if = "is_default")]
            exited_ladder: Option<ExitedLadder> = body.exited_ladder
        },
        load: file.exited_ladder,
        check: [body.exited_ladder.map_or(Ok(()), ExitedLadder::check)],
    }
    /// Its motion would only take it round a short cycle, so it makes none.
    stalled: bool = false => {
        hash: out.bits(0, 33, body.stalled),
        store: {
            #[serde(default, skip_serializing_if = "is_default")]
            stalled: bool = body.stalled
        },
        load: file.stalled,
        check: [],
    }
    /// The bits of an [`Fx`].
    gravity_scale: i32 = UNIT as i32 => {
        hash: (), // With the boxes.
        store: {
            #[serde(default, skip_serializing_if = "is_default")]
            gravity_scale: Option<Fx> = Some(Fx::from_bits(body.gravity_scale.into())).filter(|&own| own != 1)
        },
        load: Range::FACTOR.check("gravityScale", file.gravity_scale.unwrap_or(Fx::ONE))?.to_bits() as i32,
        check: [],
    }
    /// A bit for each hitbox and hurtbox, in the order of their names, that is not as its profile has it.
    switched_boxes: u16 = 0 => {
        hash: out.section_unless(7, [pair(body.gravity_scale.cast_unsigned(), body.switched_boxes.into())], [UNIT as u64]),
        store: {
            #[serde(default, skip_serializing_if = "is_default")]
            switched_boxes: u16 = body.switched_boxes
        },
        load: file.switched_boxes,
        check: [],
    }
    cadence: Cadence = Cadence::default() => {
        hash: out.section(8, body.cadence.words()),
        store: {
            #[serde(default, skip_serializing_if = "is_default")]
            cadence: Cadence = body.cadence
        },
        load: file.cadence,
        check: [body.cadence.check().in_field("cadence")],
    }
    /// The stamina that it has spent on walls, in 65,536ths of a step.
    stamina_used: u32 = 0 => {
        hash: out.section(9, [body.stamina_used.into()]),
        store: {
            #[serde(default, skip_serializing_if = "is_default")]
            stamina_used: u32 = body.stamina_used
        },
        load: file.stamina_used,
        check: [],
    }
    /// The corners that its rope is bent round are kept, hashed and checked by the stage.
    bends: () = () => {
        hash: (),
        store: {
            #[serde(default, skip_serializing_if = "is_default")]
            bends: Vec<Bend> = kept.bends.to_vec()
        },
        load: (),
        check: [],
    }
    /// The buttons of the step before the pad's last. This and the rest are not state.
    before_last: Buttons = Buttons::default() => {
        hash: (),
        store: {},
        load: file.last_buttons,
        check: [],
    }
    /// What its last step found, to save work in the next.
    near: Near = Near::all() => {
        hash: (),
        store: {},
        load: Near::all(),
        check: [],
    }
    activity: Activity = Activity::Busy => {
        hash: (),
        store: {},
        load: Activity::Busy,
        check: [],
    }
}

fn load_speed(field: &str, per_second: Fx, remainder: i16, rate: Rate) -> Result<Speed> {
    Ok(rate.speed(Range::VELOCITY.check(field, per_second)?) + Speed::from(remainder))
}

fn check_remainder(remainder: i32, rate: Rate) -> Result<()> {
    let most = i64::from(rate.largest_remainder());
    let problem = format_args!("is outside -{most} to {most}, the range at this `hz`");
    ensure(is_within([remainder.into()], most), "positionRemainder", problem)
}
