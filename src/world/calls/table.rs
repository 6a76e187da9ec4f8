//! Every changing call. Scenes, replays and fuzzing hold them as values.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use super::declare::{argument, calls};
use super::{Recording, Target};
use crate::body::{BodyDef, Flags, Knock, MotionState};
use crate::error::Result;
use crate::event::Release;
use crate::field::{self, measure};
use crate::id::{BodyId, SurfaceId};
use crate::input::Intent;
use crate::is_default;
use crate::json::Json;
use crate::map::{Cell, PlatformMap};
use crate::number::{Facing, Fx, Point};
use crate::profile::{Profile, ProfilePatch};
use crate::world::{DataState, PartState, Registry, Role};

calls! {
    /// One of a world's changing calls with its arguments, for [`apply`](crate::WalkerWorld::apply). Each
    /// variant, and the function that makes it, is named after the method that says what the arguments mean.
    ///
    /// Through serde a call is `{"teleport": {"id": "hero", "x": 40, "feet": 64}}`. Scenes and replays have
    /// the same names in one flat object.
    ///
    /// ```
    /// use platform_walker::{BodyDef, Call, PlatformMap, Registry, WalkerWorld};
    ///
    /// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
    /// let hero = world.add(BodyDef::at_feet(20, 64).named("hero"))?;
    /// let call = Call::teleport("hero", 40, 64);
    /// assert!(matches!(call, Call::Teleport { x, .. } if x == 40));
    /// world.apply(&call, &Registry::default())?;
    /// assert_eq!(world.body(hero).unwrap().x(), 40);
    /// # Ok::<(), platform_walker::Error>(())
    /// ```
    pub enum Call {
        // These are written out in the files beside this: their methods take other arguments than are stored, cannot
        // fail, or record only a change.
        Add(Box<BodyDef>),
        #[non_exhaustive]
        SetIntent {
            id: Target,
            intent: Intent,
        },
        #[non_exhaustive]
        SetInput {
            slot: u8,
            intent: Intent,
        },
        /// In files this is `replaceProfile`.
        #[serde(rename = "replaceProfile")]
        #[non_exhaustive]
        SetProfile {
            id: Target,
            profile: Box<Profile>,
        },
        /// In files this is `setProfile`.
        #[serde(rename = "setProfile")]
        #[non_exhaustive]
        PatchProfile {
            id: Target,
            profile: ProfilePatch,
        },
        #[non_exhaustive]
        SetSpeedScale {
            id: Target,
            k: Fx,
        },
        #[non_exhaustive]
        SetTags {
            id: Target,
            tags: Vec<String>,
        },
        #[non_exhaustive]
        FreezeAll {
            on: bool,
        },
        #[non_exhaustive]
        Stun {
            id: Target,
            seconds: Fx,
            #[serde(default, skip_serializing_if = "is_default")]
            flip: bool,
        },
        #[non_exhaustive]
        Knock {
            id: Target,
            vx: Fx,
            vy: Fx,
            #[serde(default, skip_serializing_if = "is_default")]
            ghost: bool,
            #[serde(skip_serializing_if = "is_default")]
            seconds: Option<Fx>,
            #[serde(skip_serializing_if = "is_default")]
            gravity: Option<Fx>,
        },
        #[non_exhaustive]
        Launch {
            id: Target,
            vx: Option<Fx>,
            vy: Option<Fx>,
        },
        #[non_exhaustive]
        SetCell {
            col: i32,
            row: i32,
            cell: Cell,
        },
        AddProvider(PartState),
        AddController(PartState),
        SetData(DataState),
    }

    apply(world, registry) {
        Call::Add(def) => world.add(BodyDef::clone(def)).map(drop),
        Call::SetIntent { id, intent } => world.set_intent(id.resolve(world)?, *intent),
        Call::SetInput { slot, intent } => {
            world.set_input(*slot, *intent);
            Ok(())
        }
        Call::SetProfile { id, profile } => world.set_profile(id.resolve(world)?, profile),
        Call::PatchProfile { id, profile } => world.patch_profile(id.resolve(world)?, profile),
        Call::SetSpeedScale { id, k } => world.set_speed_scale(id.resolve(world)?, *k),
        Call::SetTags { id, tags } => world.set_tags(id.resolve(world)?, tags),
        Call::FreezeAll { on } => {
            world.freeze_all(*on);
            Ok(())
        }
        Call::Stun { id, seconds, flip: false } => world.stun(id.resolve(world)?, *seconds),
        Call::Stun { id, seconds, flip: true } => world.flip(id.resolve(world)?, *seconds),
        &Call::Knock { ref id, vx, vy, ghost, seconds, gravity } => {
            world.knock(id.resolve(world)?, Knock { vx, vy, ghost, seconds, gravity })
        }
        Call::Launch { id, vx, vy } => world.launch_some(id.resolve(world)?, *vx, *vy),
        Call::SetCell { col, row, cell } => world.set_cell(*col, *row, cell),
        Call::SetData(data) => world.set_stored_data(data, registry),
        Call::AddProvider(part) => {
            world.add_part(Role::Provider, &part.id, registry.read(Role::Provider, part)?)
        }
        Call::AddController(part) => {
            world.add_part(Role::Controller, &part.id, registry.read(Role::Controller, part)?)
        }
    }

    /// Turns a body.
    ///
    /// # Errors
    ///
    /// If the body does not exist.
    SetFacing: fn set_facing(
        id: BodyId,
        /// The way to look.
        facing: Facing,
    ) -> () = |world| world.state.stage.set_facing(id, facing);

    /// Enables or disables a body. A disabled one is not moved, sensed, carried or found, and
    /// carries nobody.
    ///
    /// # Errors
    ///
    /// If the body does not exist.
    Enable: fn enable(
        id: BodyId,
        /// `false` disables it.
        on: bool,
    ) -> () = |world| world.state.stage.suspend(id, Flags::DISABLED, !on);

    /// Stops a body's motion and timers, or lets them go on. A frozen body still carries
    /// others, is found, and is sensed.
    ///
    /// # Errors
    ///
    /// If the body does not exist.
    Freeze: fn freeze(
        id: BodyId,
        /// `false` thaws it.
        on: bool,
    ) -> () = |world| world.state.stage.suspend(id, Flags::FROZEN, on);

    /// Moves a body as far as it can go, on x and then on y, keeping its mode and speed.
    ///
    /// # Errors
    ///
    /// If the body does not exist, or a distance is more than the highest
    /// [speed](crate::limits::SPEED) covers in a second.
    Shift: fn shift(
        id: BodyId,
        /// To the right, in units.
        #[serde(default)]
        dx: Fx [VELOCITY],
        /// Downward, in units.
        #[serde(default)]
        dy: Fx [VELOCITY],
    ) -> () = |world| world.state.stage.shift(id, dx, dy);

    /// Shifts a body in every step from now on, at speeds in units/s: wind, or a current.
    ///
    /// # Errors
    ///
    /// If the body does not exist, or a speed is past the [`limits`](crate::limits).
    SetDrift: fn set_drift(
        id: BodyId,
        /// Speed to the right, in units/s.
        #[serde(default)]
        vx: Fx [VELOCITY],
        /// Speed downward, in units/s.
        #[serde(default)]
        vy: Fx [VELOCITY],
    ) -> () = |world| world.state.stage.bodies.get_mut(id).map(|body| body.drift = [vx, vy]);

    /// Puts a body at rest in a new place, as if it were added there. It ends a knock, but not
    /// a stun.
    ///
    /// # Errors
    ///
    /// If the body does not exist, or the place is past the [`limits`](crate::limits).
    Teleport: fn teleport(
        id: BodyId,
        /// Its centre, in units.
        x: Fx [COORDINATE],
        /// Its bottom edge, in units.
        feet: Fx [COORDINATE],
    ) -> () = |world| world.state.stage.teleport(id, x, feet);

    /// Puts a body in a new place as it is, with its mode, speed, timers and charges: for a portal, or the next room. It
    /// lets go of what is not there to hold.
    ///
    /// # Errors
    ///
    /// As for [`teleport`](Self::teleport).
    Relocate: fn relocate(
        id: BodyId,
        /// Its centre, in units.
        x: Fx [COORDINATE],
        /// Its bottom edge, in units.
        feet: Fx [COORDINATE],
    ) -> () = |world| world.state.stage.relocate(id, x, feet);

    /// Sets a body's speeds, and leaves its mode as it is. One that stands or hangs takes only the horizontal speed: to
    /// leave the ground, [`launch`](Self::launch) it.
    ///
    /// # Errors
    ///
    /// If the body does not exist, or a speed is past the [`limits`](crate::limits).
    SetVelocity: fn set_velocity(
        id: BodyId,
        /// Speed to the right, in units/s.
        vx: Fx [VELOCITY],
        /// Speed downward, in units/s.
        vy: Fx [VELOCITY],
    ) -> () = |world| world.state.stage.move_body(id, |mut motor| motor.set_velocity(vx, vy));

    /// Multiplies a body's gravity, in every mode. Its top falling speed stays as it is.
    ///
    /// # Errors
    ///
    /// If the body does not exist, or the scale is negative or past the [`limits`](crate::limits).
    SetGravityScale: fn set_gravity_scale(
        id: BodyId,
        /// 1 is the profile's gravity, and 0 is none.
        scale: Fx [FACTOR],
    ) -> () = |world| world.state.stage.bodies.get_mut(id).map(|body| body.gravity_scale = scale.to_bits() as i32);

    /// Fixes a body, where it is, to another body or to a surface. It moves with that and meets nothing, until it is
    /// detached, launched, knocked or teleported, or that is gone.
    ///
    /// # Errors
    ///
    /// If either does not exist, or a body would be attached to itself, also by way of others.
    Attach: fn attach(
        id: BodyId,
        /// A body, or a provider's surface.
        to: SurfaceId,
    ) -> () = |world| world.state.stage.attach(id, to, None);

    /// Attaches a body to another at an offset that turns with that one's facing. To throw it, [`launch`](Self::launch) it.
    ///
    /// # Errors
    ///
    /// As for [`attach`](Self::attach), or if the offset is past the [`limits`](crate::limits).
    Carry: fn carry(
        id: BodyId,
        /// The body that carries it.
        by: BodyId,
        /// How far its centre is ahead of the carrier's, in units.
        #[serde(default)]
        x: Fx [COORDINATE],
        /// How far its feet are below the carrier's, in units. Above them is negative.
        #[serde(default)]
        y: Fx [COORDINATE],
    ) -> () = |world| world.state.stage.attach(id, by.into(), Some(Point::new(x, y).into()));

    /// Lets a body that is attached or stuck go, at rest.
    ///
    /// # Errors
    ///
    /// If the body does not exist.
    Detach: fn detach(id: BodyId) -> () = |world| world.state.stage.move_body(id, |mut motor| motor.detach(Release::Drop));

    /// Switches one of a body's hitboxes or hurtboxes on or off.
    ///
    /// # Errors
    ///
    /// If the body does not exist, or its profile has no box of that name.
    SwitchBox: fn switch_box(
        id: BodyId,
        /// Its name in the profile.
        name: (&str),
        /// `false` switches it off.
        on: bool,
    ) -> () = |world| world.state.stage.switch_box(id, name, on);

    /// Takes a kind of data or a move from a body, if it has that.
    ///
    /// # Errors
    ///
    /// If the body does not exist.
    RemoveData: fn remove_data(
        id: BodyId,
        /// Its type's `KIND`.
        kind: (&str),
    ) -> () = |world| world.state.stage.remove_data(id, Some(kind));

    /// Gives a body the whole of a [`MotionState`], such as a server's for it, with none of a teleport's reset. It keeps its
    /// name, tags, profile, data and switched boxes, whether it is enabled or frozen, and its intent if an input slot is bound to it.
    ///
    /// # Errors
    ///
    /// If the body does not exist, or the motion is of another rate or in a mode that its profile lacks.
    SetMotionState: fn set_motion_state(
        id: BodyId,
        /// As `Body::motion_state` gives it.
        motion: MotionState,
    ) -> () = |world| world.state.stage.set_motion_state(id, &motion);

    /// Puts a body on the ladder in a column, at its present height. Gives `false`, and changes
    /// nothing, if there is no ladder there that it could be on.
    ///
    /// # Errors
    ///
    /// If the body does not exist.
    GrabLadder: fn grab_ladder(
        id: BodyId,
        /// The ladder's column, from 0.
        col: i32,
    ) -> bool = |world| world.state.stage.move_body(id, |mut motor| motor.grab_ladder(col));

    /// Fixes a body's rope to any point, in place of the one that it has. It holds until the
    /// grapple or the jump button is pressed. Gives `false`, and changes nothing, if the body cannot
    /// grapple just now, or the point is out of range or, for a rope that wraps, behind a solid.
    ///
    /// # Errors
    ///
    /// If the body does not exist, or the point is past the [`limits`](crate::limits).
    AttachRope: fn attach_rope(
        id: BodyId,
        /// The point's x, in units.
        x: Fx [COORDINATE],
        /// The point's y, in units.
        y: Fx [COORDINATE],
    ) -> bool = |world| world.state.stage.move_body(id, |mut motor| motor.attach_rope(Point::new(x, y).into()));

    /// Makes a body let go of its rope, if it has one, as the button would.
    ///
    /// # Errors
    ///
    /// If the body does not exist.
    ReleaseRope: fn release_rope(id: BodyId) -> () = |world| world.state.stage.move_body(id, |mut motor| motor.release_rope());

    /// Gives a body back its air jumps, wall jumps and dashes, as a landing would, and ends its
    /// dash's cooldown.
    ///
    /// # Errors
    ///
    /// If the body does not exist.
    Refill: fn refill(id: BodyId) -> () = |world| world.state.stage.refill(id);

    /// Stops a body's hazard events for a time. Meanwhile it is
    /// [`invulnerable`](crate::Body::invulnerable). 0 ends that.
    ///
    /// # Errors
    ///
    /// As for [`stun`](Self::stun).
    SetInvulnerable: fn set_invulnerable(
        id: BodyId,
        /// For how long, in seconds.
        seconds: Fx [SECONDS],
    ) -> () = |world| world.state.stage.set_invulnerable(id, seconds);

    /// Removes a body.
    ///
    /// # Errors
    ///
    /// If the body does not exist.
    Remove: fn remove(id: BodyId) -> () = |world| world.state.remove(id);

    /// Binds an input slot to a body, or to `None`. The body that it had is left holding nothing.
    ///
    /// # Errors
    ///
    /// If the body does not exist.
    Bind: fn bind(
        /// An input slot.
        slot: u8,
        #[serde(default)]
        id: (Option<BodyId>),
    ) -> () = |world| world.state.stage.bind(slot, id);

    /// Raises an event of the game's own, which rolls back like any other. It arrives as
    /// [`EventKind::Custom`](crate::EventKind::Custom), with a body or with `None`.
    ///
    /// # Errors
    ///
    /// If the body does not exist.
    Emit: fn emit(
        /// The game's number for what happened.
        code: u32,
        #[serde(default)]
        id: (Option<BodyId>),
        /// Any 64-bit integer.
        #[serde(default)]
        a: i64,
        /// Any 64-bit integer.
        #[serde(default)]
        b: i64,
    ) -> () = |world| world.state.stage.emit(code, id, a, b);

    /// Replaces the whole map, for the next level. Bodies stay where they are, and steps and
    /// ids go on.
    ///
    /// # Errors
    ///
    /// If a body is past the [`limits`](crate::limits) with the new map's tile.
    SetMap: fn set_map(map: PlatformMap) -> () = |world| world.state.stage.set_map(map.clone());

    /// Removes a provider with its surfaces. From a hook, it leaves when the phase ends.
    ///
    /// # Errors
    ///
    /// If none has this id.
    RemoveProvider: fn remove_provider(
        /// Its id.
        id: (&str),
    ) -> () = |world| world.remove_part(Role::Provider, id);

    /// Removes a controller, whose [`leave`](crate::Controller::leave) hook runs. From a hook, it leaves when the phase ends.
    ///
    /// # Errors
    ///
    /// If none has this id.
    RemoveController: fn remove_controller(
        /// Its id.
        id: (&str),
    ) -> () = |world| world.remove_part(Role::Controller, id);
}
