//! Making a call that is held as a value.

use super::{Call, Target};
use crate::body::{BodyDef, BodyId, Knock};
use crate::error::{Error, ErrorKind, Place, Result};
use crate::world::{Registry, Role, WalkerWorld};

impl WalkerWorld {
    /// Makes a call that is held as a value. The registry reads the providers and controllers that it adds.
    ///
    /// # Errors
    ///
    /// Those of the call's own method, and a body's name or a kind that is unknown.
    pub fn apply(&mut self, call: &Call, registry: &Registry) -> Result<()> {
        match call {
            Call::Add(def) => self.add(BodyDef::clone(def)).map(drop),
            Call::Remove { id } => self.remove(self.resolve(id)?),
            Call::SetIntent { id, intent } => self.set_intent(self.resolve(id)?, *intent),
            Call::SetInput { slot, intent } => {
                self.set_input(*slot, *intent);
                Ok(())
            }
            Call::Bind { slot, id } => self.bind(*slot, self.resolve_some(id.as_ref())?),
            Call::SetProfile { id, profile } => self.set_profile(self.resolve(id)?, profile),
            Call::PatchProfile { id, profile } => self.patch_profile(self.resolve(id)?, profile),
            Call::SetSpeedScale { id, k } => self.set_speed_scale(self.resolve(id)?, *k),
            Call::SetFacing { id, facing } => self.set_facing(self.resolve(id)?, *facing),
            Call::SetTags { id, tags } => self.set_tags(self.resolve(id)?, tags),
            Call::Enable { id, on } => self.enable(self.resolve(id)?, *on),
            Call::Freeze { id, on } => self.freeze(self.resolve(id)?, *on),
            Call::FreezeAll { on } => {
                self.freeze_all(*on);
                Ok(())
            }
            Call::Stun { id, seconds, flip: false } => self.stun(self.resolve(id)?, *seconds),
            Call::Stun { id, seconds, flip: true } => self.flip(self.resolve(id)?, *seconds),
            &Call::Knock { ref id, vx, vy, ghost, seconds, gravity } => {
                self.knock(self.resolve(id)?, Knock { vx, vy, ghost, seconds, gravity })
            }
            Call::Launch { id, vx, vy } => self.launch_some(self.resolve(id)?, *vx, *vy),
            Call::Shift { id, dx, dy } => self.shift(self.resolve(id)?, *dx, *dy),
            Call::SetDrift { id, vx, vy } => self.set_drift(self.resolve(id)?, *vx, *vy),
            Call::Teleport { id, x, feet } => self.teleport(self.resolve(id)?, *x, *feet),
            Call::GrabLadder { id, col } => self.grab_ladder(self.resolve(id)?, *col).map(drop),
            Call::AttachRope { id, x, y } => self.attach_rope(self.resolve(id)?, *x, *y).map(drop),
            Call::ReleaseRope { id } => self.release_rope(self.resolve(id)?),
            Call::Refill { id } => self.refill(self.resolve(id)?),
            Call::SetInvulnerable { id, seconds } => {
                self.set_invulnerable(self.resolve(id)?, *seconds)
            }
            Call::Emit { code, id, a, b } => {
                self.emit(*code, self.resolve_some(id.as_ref())?, *a, *b)
            }
            Call::SetCell { col, row, cell } => self.set_cell(*col, *row, cell),
            Call::SetMap { map } => self.set_map(map.clone()),
            Call::AddProvider(part) => {
                self.add_part(Role::Provider, &part.id, registry.read(Role::Provider, part)?)
            }
            Call::RemoveProvider { id } => self.remove_provider(id),
            Call::AddController(part) => {
                self.add_part(Role::Controller, &part.id, registry.read(Role::Controller, part)?)
            }
            Call::RemoveController { id } => self.remove_controller(id),
        }
    }

    fn resolve(&self, target: &Target) -> Result<BodyId> {
        match target {
            Target::Id(id) => Ok(*id),
            Target::Name(name) => {
                let unknown =
                    || Error::unknown("body", name, self.bodies().map(|body| body.name()));
                self.find(name)
                    .ok_or_else(|| Error::new(ErrorKind::NoSuchBody, unknown()))
                    .in_field("id")
            }
        }
    }

    fn resolve_some(&self, target: Option<&Target>) -> Result<Option<BodyId>> {
        target.map(|target| self.resolve(target)).transpose()
    }
}
