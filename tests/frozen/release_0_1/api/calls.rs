//! The public API of release 0.1: calls as values.

use platform_walker::{
    BodyDef, BodyId, Call, Cell, Controller, Facing, Fx, Intent, Knock, PartState, PlatformMap,
    Profile, ProfilePatch, Result, SurfaceProvider, Target,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;
use std::hash::Hash;

use super::is;

mod of_call {
    use super::*;
    fn its_variants(it: Call) {
        match it {
            Call::Add(v0) => {
                is::<Box<BodyDef>>(&[v0]);
            }
            Call::Remove { id, .. } => {
                is::<Target>(&[id]);
            }
            Call::SetIntent { id, intent, .. } => {
                is::<Target>(&[id]);
                is::<Intent>(&[intent]);
            }
            Call::SetInput { slot, intent, .. } => {
                is::<u8>(&[slot]);
                is::<Intent>(&[intent]);
            }
            Call::Bind { slot, id, .. } => {
                is::<u8>(&[slot]);
                is::<Option<Target>>(&[id]);
            }
            Call::SetProfile { id, profile, .. } => {
                is::<Target>(&[id]);
                is::<Box<Profile>>(&[profile]);
            }
            Call::PatchProfile { id, profile, .. } => {
                is::<Target>(&[id]);
                is::<ProfilePatch>(&[profile]);
            }
            Call::SetSpeedScale { id, k, .. } => {
                is::<Target>(&[id]);
                is::<Fx>(&[k]);
            }
            Call::SetFacing { id, facing, .. } => {
                is::<Target>(&[id]);
                is::<Facing>(&[facing]);
            }
            Call::SetTags { id, tags, .. } => {
                is::<Target>(&[id]);
                is::<Vec<String>>(&[tags]);
            }
            Call::Enable { id, on, .. } => {
                is::<Target>(&[id]);
                is::<bool>(&[on]);
            }
            Call::Freeze { id, on, .. } => {
                is::<Target>(&[id]);
                is::<bool>(&[on]);
            }
            Call::FreezeAll { on, .. } => {
                is::<bool>(&[on]);
            }
            Call::Stun { id, seconds, flip, .. } => {
                is::<Target>(&[id]);
                is::<Fx>(&[seconds]);
                is::<bool>(&[flip]);
            }
            Call::Knock { id, vx, vy, ghost, seconds, gravity, .. } => {
                is::<Target>(&[id]);
                is::<Fx>(&[vx]);
                is::<Fx>(&[vy]);
                is::<bool>(&[ghost]);
                is::<Option<Fx>>(&[seconds]);
                is::<Option<Fx>>(&[gravity]);
            }
            Call::Launch { id, vx, vy, .. } => {
                is::<Target>(&[id]);
                is::<Option<Fx>>(&[vx]);
                is::<Option<Fx>>(&[vy]);
            }
            Call::Shift { id, dx, dy, .. } => {
                is::<Target>(&[id]);
                is::<Fx>(&[dx]);
                is::<Fx>(&[dy]);
            }
            Call::SetDrift { id, vx, vy, .. } => {
                is::<Target>(&[id]);
                is::<Fx>(&[vx]);
                is::<Fx>(&[vy]);
            }
            Call::Teleport { id, x, feet, .. } => {
                is::<Target>(&[id]);
                is::<Fx>(&[x]);
                is::<Fx>(&[feet]);
            }
            Call::GrabLadder { id, col, .. } => {
                is::<Target>(&[id]);
                is::<i32>(&[col]);
            }
            Call::AttachRope { id, x, y, .. } => {
                is::<Target>(&[id]);
                is::<Fx>(&[x]);
                is::<Fx>(&[y]);
            }
            Call::ReleaseRope { id, .. } => {
                is::<Target>(&[id]);
            }
            Call::Refill { id, .. } => {
                is::<Target>(&[id]);
            }
            Call::SetInvulnerable { id, seconds, .. } => {
                is::<Target>(&[id]);
                is::<Fx>(&[seconds]);
            }
            Call::Emit { code, id, a, b, .. } => {
                is::<u32>(&[code]);
                is::<Option<Target>>(&[id]);
                is::<i64>(&[a]);
                is::<i64>(&[b]);
            }
            Call::SetCell { col, row, cell, .. } => {
                is::<i32>(&[col]);
                is::<i32>(&[row]);
                is::<Cell>(&[cell]);
            }
            Call::SetMap { map, .. } => {
                is::<PlatformMap>(&[map]);
            }
            Call::AddProvider(v0) => {
                is::<PartState>(&[v0]);
            }
            Call::RemoveProvider { id, .. } => {
                is::<String>(&[id]);
            }
            Call::AddController(v0) => {
                is::<PartState>(&[v0]);
            }
            Call::RemoveController { id, .. } => {
                is::<String>(&[id]);
            }
            _ => {}
        }
    }
    fn add(def: BodyDef) -> Call {
        Call::add(def)
    }
    fn remove(id: impl Into<Target>) -> Call {
        Call::remove(id)
    }
    fn set_intent(id: impl Into<Target>, intent: Intent) -> Call {
        Call::set_intent(id, intent)
    }
    fn set_input(slot: u8, intent: Intent) -> Call {
        Call::set_input(slot, intent)
    }
    fn bind(slot: u8, id: Option<Target>) -> Call {
        Call::bind(slot, id)
    }
    fn set_profile(id: impl Into<Target>, profile: Profile) -> Call {
        Call::set_profile(id, profile)
    }
    fn patch_profile(id: impl Into<Target>, patch: ProfilePatch) -> Call {
        Call::patch_profile(id, patch)
    }
    fn set_speed_scale(id: impl Into<Target>, scale: impl Into<Fx>) -> Call {
        Call::set_speed_scale(id, scale)
    }
    fn set_facing(id: impl Into<Target>, facing: Facing) -> Call {
        Call::set_facing(id, facing)
    }
    fn enable(id: impl Into<Target>, on: bool) -> Call {
        Call::enable(id, on)
    }
    fn freeze(id: impl Into<Target>, on: bool) -> Call {
        Call::freeze(id, on)
    }
    fn freeze_all(on: bool) -> Call {
        Call::freeze_all(on)
    }
    fn stun(id: impl Into<Target>, seconds: impl Into<Fx>) -> Call {
        Call::stun(id, seconds)
    }
    fn flip(id: impl Into<Target>, seconds: impl Into<Fx>) -> Call {
        Call::flip(id, seconds)
    }
    fn knock(id: impl Into<Target>, knock: Knock) -> Call {
        Call::knock(id, knock)
    }
    fn launch(id: impl Into<Target>, vx: impl Into<Fx>, vy: impl Into<Fx>) -> Call {
        Call::launch(id, vx, vy)
    }
    fn launch_x(id: impl Into<Target>, vx: impl Into<Fx>) -> Call {
        Call::launch_x(id, vx)
    }
    fn launch_y(id: impl Into<Target>, vy: impl Into<Fx>) -> Call {
        Call::launch_y(id, vy)
    }
    fn shift(id: impl Into<Target>, dx: impl Into<Fx>, dy: impl Into<Fx>) -> Call {
        Call::shift(id, dx, dy)
    }
    fn set_drift(id: impl Into<Target>, vx: impl Into<Fx>, vy: impl Into<Fx>) -> Call {
        Call::set_drift(id, vx, vy)
    }
    fn teleport(id: impl Into<Target>, x: impl Into<Fx>, feet: impl Into<Fx>) -> Call {
        Call::teleport(id, x, feet)
    }
    fn grab_ladder(id: impl Into<Target>, col: i32) -> Call {
        Call::grab_ladder(id, col)
    }
    fn attach_rope(id: impl Into<Target>, x: impl Into<Fx>, y: impl Into<Fx>) -> Call {
        Call::attach_rope(id, x, y)
    }
    fn release_rope(id: impl Into<Target>) -> Call {
        Call::release_rope(id)
    }
    fn refill(id: impl Into<Target>) -> Call {
        Call::refill(id)
    }
    fn set_invulnerable(id: impl Into<Target>, seconds: impl Into<Fx>) -> Call {
        Call::set_invulnerable(id, seconds)
    }
    fn emit(code: u32, id: Option<Target>, a: i64, b: i64) -> Call {
        Call::emit(code, id, a, b)
    }
    fn set_cell(col: i32, row: i32, cell: Cell) -> Call {
        Call::set_cell(col, row, cell)
    }
    fn set_map(map: PlatformMap) -> Call {
        Call::set_map(map)
    }
    fn remove_provider(id: &str) -> Call {
        Call::remove_provider(id)
    }
    fn remove_controller(id: &str) -> Call {
        Call::remove_controller(id)
    }
    fn set_tags(id: impl Into<Target>, tags: &[impl AsRef<str>]) -> Call {
        Call::set_tags(id, tags)
    }
    fn add_provider<T: SurfaceProvider>(id: &str, provider: T) -> Result<Call> {
        Call::add_provider::<T>(id, provider)
    }
    fn add_controller<T: Controller>(id: &str, controller: T) -> Result<Call> {
        Call::add_controller::<T>(id, controller)
    }
    implements!(Call: Clone + Debug + DeserializeOwned + PartialEq + Send + Serialize + Sync);
}

mod of_target {
    use super::*;
    fn its_variants(it: Target) {
        match it {
            Target::Id(v0) => {
                is::<BodyId>(&[v0]);
            }
            Target::Name(v0) => {
                is::<String>(&[v0]);
            }
            _ => {}
        }
    }
    implements!(Target:
        Clone + Debug + DeserializeOwned + Eq + From<BodyId> + From<String> + Hash + PartialEq + Send + Serialize + Sync + for<'x> From<&'x str>
    );
}
