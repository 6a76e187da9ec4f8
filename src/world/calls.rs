//! The changing calls, which a world and a hook's context both have.
//!
//! They are real methods of both, and not reached through `DerefMut`, so that an argument can read the
//! world, and so that a hook cannot replace the stage. Each tells its owner what was done, as a [`Call`].

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use super::parts::{AsController, AsProvider, Part};
use super::{Call, Context, Controller, PartState, Role, SurfaceProvider, WalkerWorld};
use crate::body::{BodyDef, BodyId, Flags, Knock};
use crate::error::{Place, Result};
use crate::input::Intent;
use crate::map::{Cell, PlatformMap};
use crate::number::{Facing, Fx, Rng};
use crate::profile::{Profile, ProfilePatch};

macro_rules! changing_calls {
    ($Owner:ty) => {
        /// A call that names a body which does not exist, or has a value outside the
        /// [`limits`](crate::limits), gives an [`Error`](crate::Error) and changes nothing.
        impl $Owner {
            /// Adds a body. One that is put on a floor stands there, with no landing.
            pub fn add(&mut self, def: BodyDef) -> Result<BodyId> {
                let id = self.state.stage.add(&def)?;
                self.note(|| Call::Add(Box::new(def)));
                Ok(id)
            }

            /// Removes a body.
            pub fn remove(&mut self, id: BodyId) -> Result<()> {
                let naming = self.state.stage.remove(id)?;
                self.state.queue.remember(id.into(), naming, self.state.stage.event_step());
                self.noted(|| Call::Remove { id: id.into() })
            }

            /// Sets what a body wants, from the next time that bodies move until it is set again.
            #[inline(always)]
            pub fn set_intent(&mut self, id: BodyId, intent: Intent) -> Result<()> {
                if self.state.stage.bodies.set_intent(id, intent)? && self.is_noting() {
                    self.note(move || Call::SetIntent { id: id.into(), intent });
                }
                Ok(())
            }

            /// Sets an input slot's intent, and that of the body which it is bound to.
            pub fn set_input(&mut self, slot: u8, intent: Intent) {
                if self.state.stage.set_input(slot, intent) {
                    self.note(|| Call::SetInput { slot, intent });
                }
            }

            /// Binds an input slot to a body, or to `None`. The body that it had is left holding nothing.
            pub fn bind(&mut self, slot: u8, body: impl Into<Option<BodyId>>) -> Result<()> {
                let body = body.into();
                self.state.stage.bind(slot, body)?;
                self.noted(|| Call::Bind { slot, id: body.map(Into::into) })
            }

            /// Replaces a body's profile. Its feet stay put, and a mode that the new profile lacks ends.
            pub fn set_profile(&mut self, id: BodyId, profile: &Profile) -> Result<()> {
                self.state.stage.set_profile(id, profile)?;
                self.noted(|| Call::SetProfile {
                    id: id.into(),
                    profile: Box::new(profile.clone()),
                })
            }

            /// Lays a patch over a body's profile.
            pub fn patch_profile(&mut self, id: BodyId, patch: &ProfilePatch) -> Result<()> {
                let place = self.state.stage.bodies.get_mut(id)?.profile;
                let profile =
                    self.profiles.get(place).profile.patched(patch).in_field("profile")?;
                self.set_profile(id, &profile)
            }

            /// Multiplies a body's walking, climbing, hanging, swimming and flying speeds, for anger or a
            /// hurry-up.
            pub fn set_speed_scale(&mut self, id: BodyId, scale: impl Into<Fx>) -> Result<()> {
                let k = scale.into();
                self.state.stage.set_speed_scale(id, k)?;
                self.noted(|| Call::SetSpeedScale { id: id.into(), k })
            }

            /// Turns a body.
            pub fn set_facing(&mut self, id: BodyId, facing: Facing) -> Result<()> {
                self.state.stage.set_facing(id, facing)?;
                self.noted(|| Call::SetFacing { id: id.into(), facing })
            }

            /// Replaces a body's tags.
            pub fn set_tags(&mut self, id: BodyId, tags: &[impl AsRef<str>]) -> Result<()> {
                let tags = || tags.iter().map(|tag| tag.as_ref().into()).collect::<Vec<String>>();
                self.state.stage.set_tags(id, tags())?;
                self.noted(|| Call::SetTags { id: id.into(), tags: tags() })
            }

            /// Enables or disables a body. A disabled one is not moved, sensed, carried or found, and
            /// carries nobody.
            pub fn enable(&mut self, id: BodyId, on: bool) -> Result<()> {
                self.state.stage.suspend(id, Flags::DISABLED, !on)?;
                self.noted(|| Call::Enable { id: id.into(), on })
            }

            /// Stops a body's motion and timers, or lets them go on. A frozen body still carries
            /// others, is found, and is sensed.
            pub fn freeze(&mut self, id: BodyId, on: bool) -> Result<()> {
                self.state.stage.suspend(id, Flags::FROZEN, on)?;
                self.noted(|| Call::Freeze { id: id.into(), on })
            }

            /// The same for every body at once, for a hit-stop. Providers wait too, so that riders keep
            /// their lifts; controllers go on.
            pub fn freeze_all(&mut self, on: bool) {
                self.state.stage.freeze_all(on);
                self.note(|| Call::FreezeAll { on });
            }

            /// Makes a body ignore its intent for a time. It still falls and is carried. 0 ends a stun,
            /// with no event.
            pub fn stun(&mut self, id: BodyId, seconds: impl Into<Fx>) -> Result<()> {
                let seconds = seconds.into();
                self.state.stage.stun(id, seconds, false)?;
                self.noted(|| Call::Stun { id: id.into(), seconds, flip: false })
            }

            /// Stuns a body upside down: it is [`flipped`](crate::Body::flipped) meanwhile.
            pub fn flip(&mut self, id: BodyId, seconds: impl Into<Fx>) -> Result<()> {
                let seconds = seconds.into();
                self.state.stage.stun(id, seconds, true)?;
                self.noted(|| Call::Stun { id: id.into(), seconds, flip: true })
            }

            /// Throws a body, which ignores its intent until it lands or the knock's time is up. A climber
            /// in an opening narrower than its box stays on the ladder, unless it becomes a ghost.
            pub fn knock(&mut self, id: BodyId, knock: Knock) -> Result<()> {
                self.state.stage.knock(id, knock)?;
                let Knock { vx, vy, ghost, seconds, gravity } = knock;
                self.noted(|| Call::Knock { id: id.into(), vx, vy, ghost, seconds, gravity })
            }

            /// Sets a body's speeds and leaves it in control, for a stomp or a spring. An upward speed
            /// starts a jump that cannot be cut short; any speed ends a dash, and takes it off whatever it
            /// holds but a rope.
            pub fn launch(
                &mut self,
                id: BodyId,
                vx: impl Into<Fx>,
                vy: impl Into<Fx>,
            ) -> Result<()> {
                self.launch_some(id, Some(vx.into()), Some(vy.into()))
            }

            /// The same for the speed across only.
            pub fn launch_x(&mut self, id: BodyId, vx: impl Into<Fx>) -> Result<()> {
                self.launch_some(id, Some(vx.into()), None)
            }

            /// The same for the speed downward only.
            pub fn launch_y(&mut self, id: BodyId, vy: impl Into<Fx>) -> Result<()> {
                self.launch_some(id, None, Some(vy.into()))
            }

            pub(super) fn launch_some(
                &mut self,
                id: BodyId,
                vx: Option<Fx>,
                vy: Option<Fx>,
            ) -> Result<()> {
                self.state.stage.launch(id, vx, vy)?;
                self.noted(|| Call::Launch { id: id.into(), vx, vy })
            }

            /// Moves a body as far as it can go, across and then down, keeping its mode and speed.
            pub fn shift(
                &mut self,
                id: BodyId,
                dx: impl Into<Fx>,
                dy: impl Into<Fx>,
            ) -> Result<()> {
                let (dx, dy) = (dx.into(), dy.into());
                self.state.stage.shift(id, dx, dy)?;
                self.noted(|| Call::Shift { id: id.into(), dx, dy })
            }

            /// Shifts a body in every step from now on, at speeds in units/s: wind, or a current.
            pub fn set_drift(
                &mut self,
                id: BodyId,
                vx: impl Into<Fx>,
                vy: impl Into<Fx>,
            ) -> Result<()> {
                let (vx, vy) = (vx.into(), vy.into());
                self.state.stage.set_drift(id, vx, vy)?;
                self.noted(|| Call::SetDrift { id: id.into(), vx, vy })
            }

            /// Puts a body at rest in a new place, as if it were added there. It ends a knock, but not
            /// a stun.
            pub fn teleport(
                &mut self,
                id: BodyId,
                x: impl Into<Fx>,
                feet: impl Into<Fx>,
            ) -> Result<()> {
                let (x, feet) = (x.into(), feet.into());
                self.state.stage.teleport(id, x, feet)?;
                self.noted(|| Call::Teleport { id: id.into(), x, feet })
            }

            /// Puts a body on the ladder in a column, at its present height. Gives `false`, and changes
            /// nothing, if there is no ladder there that it could be on.
            pub fn grab_ladder(&mut self, id: BodyId, col: i32) -> Result<bool> {
                let grabbed = self.state.stage.grab_ladder(id, col)?;
                self.note(|| Call::GrabLadder { id: id.into(), col });
                Ok(grabbed)
            }

            /// Fixes a body's rope to any point, in place of the one that it has. It holds until the
            /// grapple or the jump button is pressed. Gives `false`, and changes nothing, if the body cannot
            /// grapple just now, or the point is out of range or, for a rope that wraps, behind a solid.
            pub fn attach_rope(
                &mut self,
                id: BodyId,
                x: impl Into<Fx>,
                y: impl Into<Fx>,
            ) -> Result<bool> {
                let (x, y) = (x.into(), y.into());
                let attached = self.state.stage.attach_rope(id, x, y)?;
                self.note(|| Call::AttachRope { id: id.into(), x, y });
                Ok(attached)
            }

            /// Makes a body let go of its rope, if it has one, as the button would.
            pub fn release_rope(&mut self, id: BodyId) -> Result<()> {
                self.state.stage.release_rope(id)?;
                self.noted(|| Call::ReleaseRope { id: id.into() })
            }

            /// Gives a body back its air jumps, wall jumps and dashes, as a landing would, and ends its
            /// dash's cooldown.
            pub fn refill(&mut self, id: BodyId) -> Result<()> {
                self.state.stage.refill(id)?;
                self.noted(|| Call::Refill { id: id.into() })
            }

            /// Makes a body [`invulnerable`](crate::Body::invulnerable) for a time. 0 ends that.
            pub fn set_invulnerable(&mut self, id: BodyId, seconds: impl Into<Fx>) -> Result<()> {
                let seconds = seconds.into();
                self.state.stage.set_invulnerable(id, seconds)?;
                self.noted(|| Call::SetInvulnerable { id: id.into(), seconds })
            }

            /// Raises an event of the game's own, which rolls back like any other.
            pub fn emit(
                &mut self,
                code: u32,
                body: impl Into<Option<BodyId>>,
                a: i64,
                b: i64,
            ) -> Result<()> {
                let body = body.into();
                self.state.stage.emit(code, body, a, b)?;
                self.noted(|| Call::Emit { code, id: body.map(Into::into), a, b })
            }

            /// Replaces a cell of the map. Bodies meet it the next time that they move.
            pub fn set_cell(&mut self, col: i32, row: i32, cell: &Cell) -> Result<()> {
                self.state.stage.set_cell(col, row, cell)?;
                self.noted(|| Call::SetCell { col, row, cell: cell.clone() })
            }

            /// Replaces the whole map, for the next level. Bodies stay where they are, and steps and
            /// ids go on.
            pub fn set_map(&mut self, map: PlatformMap) -> Result<()> {
                self.state.stage.set_map(map.clone())?;
                self.noted(|| Call::SetMap { map })
            }

            /// The world's own generator, which rolls back with it.
            pub fn rng(&mut self) -> &mut Rng {
                self.note_borrow();
                &mut self.state.stage.rng
            }

            /// Adds a controller, which runs after those that are there. From a hook, it joins when the
            /// phase ends.
            pub fn add_controller<T: Controller>(&mut self, id: &str, controller: T) -> Result<()> {
                self.add_part(Role::Controller, id, Box::new(AsController(controller)))
            }

            /// Adds a provider, which places its first surfaces at once. From a hook, that is when the
            /// phase ends.
            pub fn add_provider<T: SurfaceProvider>(
                &mut self,
                id: &str,
                provider: T,
            ) -> Result<()> {
                self.add_part(Role::Provider, id, Box::new(AsProvider(provider)))
            }

            pub(crate) fn add_part(
                &mut self,
                role: Role,
                id: &str,
                part: Box<dyn Part>,
            ) -> Result<()> {
                let stored = PartState::of(id, &*part)?;
                self.state.parts.add(role, id, part)?;
                self.after_parts_change();
                self.noted(|| match role {
                    Role::Provider => Call::AddProvider(stored),
                    Role::Controller => Call::AddController(stored),
                })
            }

            /// Removes a controller. From a hook, it leaves when the phase ends.
            pub fn remove_controller(&mut self, id: &str) -> Result<()> {
                self.state.parts.remove(Role::Controller, id)?;
                self.after_parts_change();
                self.noted(|| Call::RemoveController { id: id.into() })
            }

            /// Removes a provider with its surfaces. From a hook, it leaves when the phase ends.
            pub fn remove_provider(&mut self, id: &str) -> Result<()> {
                self.state.parts.remove(Role::Provider, id)?;
                self.after_parts_change();
                self.noted(|| Call::RemoveProvider { id: id.into() })
            }

            /// The controller with this id and type. A hook does not find its own.
            pub fn controller<T: Controller>(&self, id: &str) -> Option<&T> {
                self.state.parts.get(Role::Controller, id)
            }

            /// The same, to change.
            pub fn controller_mut<T: Controller>(&mut self, id: &str) -> Option<&mut T> {
                self.note_borrow();
                self.state.parts.get_mut(Role::Controller, id)
            }

            /// The provider with this id and type. A hook does not find its own.
            pub fn provider<T: SurfaceProvider>(&self, id: &str) -> Option<&T> {
                self.state.parts.get(Role::Provider, id)
            }

            /// The same, to change.
            pub fn provider_mut<T: SurfaceProvider>(&mut self, id: &str) -> Option<&mut T> {
                self.note_borrow();
                self.state.parts.get_mut(Role::Provider, id)
            }

            #[inline]
            fn noted(&mut self, call: impl FnOnce() -> Call) -> Result<()> {
                self.note(call);
                Ok(())
            }
        }
    };
}

changing_calls!(WalkerWorld);
changing_calls!(Context<'_>);

impl WalkerWorld {
    #[inline]
    fn is_noting(&self) -> bool {
        self.recorder.is_some()
    }

    #[inline(never)]
    fn note(&mut self, call: impl FnOnce() -> Call) {
        if let Some(recorder) = &mut self.recorder {
            recorder.called(call());
        }
    }

    fn note_borrow(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            recorder.fall_behind();
        }
    }

    fn after_parts_change(&mut self) {
        self.state.end_phase();
    }
}

/// What a hook does follows from the world, so none of it is noted.
impl Context<'_> {
    #[inline]
    fn is_noting(&self) -> bool {
        false
    }

    #[inline]
    fn note(&mut self, _: impl FnOnce() -> Call) {}

    fn note_borrow(&mut self) {}

    fn after_parts_change(&mut self) {}
}
