//! The public API of release 0.1: world.

use serde::Deserialize;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;
use std::hash::Hash;
use platform_walker::{
    BodyDef, BodyId, Call, Cell, Checksum, Context, Controller, Difference, Event, Facing, Fx, Inspection, Intent, Knock, List, PartInfo,
    PartState, Placer, PlatformMap, Point, Profile, ProfilePatch, Registry, Result, Rng, Snapshot, Stage, SurfaceDef, SurfaceId,
    SurfaceProvider, Target, WalkerWorld, WorldOptions, rollback
};

use super::is;

mod of_call {
    use super::*;
    fn its_variants(it: Call) { match it {
        Call::Add(v0) => { is::<Box<BodyDef>>(&[v0]); }
        Call::Remove { id, .. } => { is::<Target>(&[id]); }
        Call::SetIntent { id, intent, .. } => { is::<Target>(&[id]); is::<Intent>(&[intent]); }
        Call::SetInput { slot, intent, .. } => { is::<u8>(&[slot]); is::<Intent>(&[intent]); }
        Call::Bind { slot, id, .. } => { is::<u8>(&[slot]); is::<Option<Target>>(&[id]); }
        Call::SetProfile { id, profile, .. } => { is::<Target>(&[id]); is::<Box<Profile>>(&[profile]); }
        Call::PatchProfile { id, profile, .. } => { is::<Target>(&[id]); is::<ProfilePatch>(&[profile]); }
        Call::SetSpeedScale { id, k, .. } => { is::<Target>(&[id]); is::<Fx>(&[k]); }
        Call::SetFacing { id, facing, .. } => { is::<Target>(&[id]); is::<Facing>(&[facing]); }
        Call::SetTags { id, tags, .. } => { is::<Target>(&[id]); is::<Vec<String>>(&[tags]); }
        Call::Enable { id, on, .. } => { is::<Target>(&[id]); is::<bool>(&[on]); }
        Call::Freeze { id, on, .. } => { is::<Target>(&[id]); is::<bool>(&[on]); }
        Call::FreezeAll { on, .. } => { is::<bool>(&[on]); }
        Call::Stun { id, seconds, flip, .. } => { is::<Target>(&[id]); is::<Fx>(&[seconds]); is::<bool>(&[flip]); }
        Call::Knock { id, vx, vy, ghost, seconds, gravity, .. } => { is::<Target>(&[id]); is::<Fx>(&[vx]); is::<Fx>(&[vy]); is::<bool>(&[ghost]); is::<Option<Fx>>(&[seconds]); is::<Option<Fx>>(&[gravity]); }
        Call::Launch { id, vx, vy, .. } => { is::<Target>(&[id]); is::<Option<Fx>>(&[vx]); is::<Option<Fx>>(&[vy]); }
        Call::Shift { id, dx, dy, .. } => { is::<Target>(&[id]); is::<Fx>(&[dx]); is::<Fx>(&[dy]); }
        Call::SetDrift { id, vx, vy, .. } => { is::<Target>(&[id]); is::<Fx>(&[vx]); is::<Fx>(&[vy]); }
        Call::Teleport { id, x, feet, .. } => { is::<Target>(&[id]); is::<Fx>(&[x]); is::<Fx>(&[feet]); }
        Call::GrabLadder { id, col, .. } => { is::<Target>(&[id]); is::<i32>(&[col]); }
        Call::AttachRope { id, x, y, .. } => { is::<Target>(&[id]); is::<Fx>(&[x]); is::<Fx>(&[y]); }
        Call::ReleaseRope { id, .. } => { is::<Target>(&[id]); }
        Call::Refill { id, .. } => { is::<Target>(&[id]); }
        Call::SetInvulnerable { id, seconds, .. } => { is::<Target>(&[id]); is::<Fx>(&[seconds]); }
        Call::Emit { code, id, a, b, .. } => { is::<u32>(&[code]); is::<Option<Target>>(&[id]); is::<i64>(&[a]); is::<i64>(&[b]); }
        Call::SetCell { col, row, cell, .. } => { is::<i32>(&[col]); is::<i32>(&[row]); is::<Cell>(&[cell]); }
        Call::SetMap { map, .. } => { is::<PlatformMap>(&[map]); }
        Call::AddProvider(v0) => { is::<PartState>(&[v0]); }
        Call::RemoveProvider { id, .. } => { is::<String>(&[id]); }
        Call::AddController(v0) => { is::<PartState>(&[v0]); }
        Call::RemoveController { id, .. } => { is::<String>(&[id]); }
        _ => {}
    } }
    fn add(def: BodyDef) -> Call { Call::add(def) }
    fn remove(id: impl Into<Target>) -> Call { Call::remove(id) }
    fn set_intent(id: impl Into<Target>, intent: Intent) -> Call { Call::set_intent(id, intent) }
    fn set_input(slot: u8, intent: Intent) -> Call { Call::set_input(slot, intent) }
    fn bind(slot: u8, id: Option<Target>) -> Call { Call::bind(slot, id) }
    fn set_profile(id: impl Into<Target>, profile: Profile) -> Call { Call::set_profile(id, profile) }
    fn patch_profile(id: impl Into<Target>, patch: ProfilePatch) -> Call { Call::patch_profile(id, patch) }
    fn set_speed_scale(id: impl Into<Target>, scale: impl Into<Fx>) -> Call { Call::set_speed_scale(id, scale) }
    fn set_facing(id: impl Into<Target>, facing: Facing) -> Call { Call::set_facing(id, facing) }
    fn enable(id: impl Into<Target>, on: bool) -> Call { Call::enable(id, on) }
    fn freeze(id: impl Into<Target>, on: bool) -> Call { Call::freeze(id, on) }
    fn freeze_all(on: bool) -> Call { Call::freeze_all(on) }
    fn stun(id: impl Into<Target>, seconds: impl Into<Fx>) -> Call { Call::stun(id, seconds) }
    fn flip(id: impl Into<Target>, seconds: impl Into<Fx>) -> Call { Call::flip(id, seconds) }
    fn knock(id: impl Into<Target>, knock: Knock) -> Call { Call::knock(id, knock) }
    fn launch(id: impl Into<Target>, vx: impl Into<Fx>, vy: impl Into<Fx>) -> Call { Call::launch(id, vx, vy) }
    fn launch_x(id: impl Into<Target>, vx: impl Into<Fx>) -> Call { Call::launch_x(id, vx) }
    fn launch_y(id: impl Into<Target>, vy: impl Into<Fx>) -> Call { Call::launch_y(id, vy) }
    fn shift(id: impl Into<Target>, dx: impl Into<Fx>, dy: impl Into<Fx>) -> Call { Call::shift(id, dx, dy) }
    fn set_drift(id: impl Into<Target>, vx: impl Into<Fx>, vy: impl Into<Fx>) -> Call { Call::set_drift(id, vx, vy) }
    fn teleport(id: impl Into<Target>, x: impl Into<Fx>, feet: impl Into<Fx>) -> Call { Call::teleport(id, x, feet) }
    fn grab_ladder(id: impl Into<Target>, col: i32) -> Call { Call::grab_ladder(id, col) }
    fn attach_rope(id: impl Into<Target>, x: impl Into<Fx>, y: impl Into<Fx>) -> Call { Call::attach_rope(id, x, y) }
    fn release_rope(id: impl Into<Target>) -> Call { Call::release_rope(id) }
    fn refill(id: impl Into<Target>) -> Call { Call::refill(id) }
    fn set_invulnerable(id: impl Into<Target>, seconds: impl Into<Fx>) -> Call { Call::set_invulnerable(id, seconds) }
    fn emit(code: u32, id: Option<Target>, a: i64, b: i64) -> Call { Call::emit(code, id, a, b) }
    fn set_cell(col: i32, row: i32, cell: Cell) -> Call { Call::set_cell(col, row, cell) }
    fn set_map(map: PlatformMap) -> Call { Call::set_map(map) }
    fn remove_provider(id: &str) -> Call { Call::remove_provider(id) }
    fn remove_controller(id: &str) -> Call { Call::remove_controller(id) }
    fn set_tags(id: impl Into<Target>, tags: &[impl AsRef<str>]) -> Call { Call::set_tags(id, tags) }
    fn add_provider<T: SurfaceProvider>(id: &str, provider: T) -> Result<Call> { Call::add_provider::<T>(id, provider) }
    fn add_controller<T: Controller>(id: &str, controller: T) -> Result<Call> { Call::add_controller::<T>(id, controller) }
    implements!(Call: Clone + Debug + DeserializeOwned + PartialEq + Send + Serialize + Sync);
}

mod of_context {
    use super::*;
    fn add(it: &mut Context<'_>, def: BodyDef) -> Result<BodyId> { Context::add(it, def) }
    fn remove(it: &mut Context<'_>, id: BodyId) -> Result<()> { Context::remove(it, id) }
    fn set_intent(it: &mut Context<'_>, id: BodyId, intent: Intent) -> Result<()> { Context::set_intent(it, id, intent) }
    fn set_input(it: &mut Context<'_>, slot: u8, intent: Intent) { Context::set_input(it, slot, intent) }
    fn bind(it: &mut Context<'_>, slot: u8, body: impl Into<Option<BodyId>>) -> Result<()> { Context::bind(it, slot, body) }
    fn set_profile(it: &mut Context<'_>, id: BodyId, profile: &Profile) -> Result<()> { Context::set_profile(it, id, profile) }
    fn patch_profile(it: &mut Context<'_>, id: BodyId, patch: &ProfilePatch) -> Result<()> { Context::patch_profile(it, id, patch) }
    fn set_speed_scale(it: &mut Context<'_>, id: BodyId, scale: impl Into<Fx>) -> Result<()> { Context::set_speed_scale(it, id, scale) }
    fn set_facing(it: &mut Context<'_>, id: BodyId, facing: Facing) -> Result<()> { Context::set_facing(it, id, facing) }
    fn set_tags(it: &mut Context<'_>, id: BodyId, tags: &[impl AsRef<str>]) -> Result<()> { Context::set_tags(it, id, tags) }
    fn enable(it: &mut Context<'_>, id: BodyId, on: bool) -> Result<()> { Context::enable(it, id, on) }
    fn freeze(it: &mut Context<'_>, id: BodyId, on: bool) -> Result<()> { Context::freeze(it, id, on) }
    fn freeze_all(it: &mut Context<'_>, on: bool) { Context::freeze_all(it, on) }
    fn emit(it: &mut Context<'_>, code: u32, body: impl Into<Option<BodyId>>, a: i64, b: i64) -> Result<()> { Context::emit(it, code, body, a, b) }
    fn set_cell(it: &mut Context<'_>, col: i32, row: i32, cell: &Cell) -> Result<()> { Context::set_cell(it, col, row, cell) }
    fn set_map(it: &mut Context<'_>, map: PlatformMap) -> Result<()> { Context::set_map(it, map) }
    fn rng<'s>(it: &'s mut Context<'_>) -> &'s mut Rng { Context::rng(it) }
    fn stun(it: &mut Context<'_>, id: BodyId, seconds: impl Into<Fx>) -> Result<()> { Context::stun(it, id, seconds) }
    fn flip(it: &mut Context<'_>, id: BodyId, seconds: impl Into<Fx>) -> Result<()> { Context::flip(it, id, seconds) }
    fn knock(it: &mut Context<'_>, id: BodyId, knock: Knock) -> Result<()> { Context::knock(it, id, knock) }
    fn launch(it: &mut Context<'_>, id: BodyId, vx: impl Into<Fx>, vy: impl Into<Fx>) -> Result<()> { Context::launch(it, id, vx, vy) }
    fn launch_x(it: &mut Context<'_>, id: BodyId, vx: impl Into<Fx>) -> Result<()> { Context::launch_x(it, id, vx) }
    fn launch_y(it: &mut Context<'_>, id: BodyId, vy: impl Into<Fx>) -> Result<()> { Context::launch_y(it, id, vy) }
    fn shift(it: &mut Context<'_>, id: BodyId, dx: impl Into<Fx>, dy: impl Into<Fx>) -> Result<()> { Context::shift(it, id, dx, dy) }
    fn set_drift(it: &mut Context<'_>, id: BodyId, vx: impl Into<Fx>, vy: impl Into<Fx>) -> Result<()> { Context::set_drift(it, id, vx, vy) }
    fn teleport(it: &mut Context<'_>, id: BodyId, x: impl Into<Fx>, feet: impl Into<Fx>) -> Result<()> { Context::teleport(it, id, x, feet) }
    fn teleport_to(it: &mut Context<'_>, id: BodyId, feet: impl Into<Point>) -> Result<()> { Context::teleport_to(it, id, feet) }
    fn grab_ladder(it: &mut Context<'_>, id: BodyId, col: i32) -> Result<bool> { Context::grab_ladder(it, id, col) }
    fn attach_rope(it: &mut Context<'_>, id: BodyId, x: impl Into<Fx>, y: impl Into<Fx>) -> Result<bool> { Context::attach_rope(it, id, x, y) }
    fn release_rope(it: &mut Context<'_>, id: BodyId) -> Result<()> { Context::release_rope(it, id) }
    fn refill(it: &mut Context<'_>, id: BodyId) -> Result<()> { Context::refill(it, id) }
    fn set_invulnerable(it: &mut Context<'_>, id: BodyId, seconds: impl Into<Fx>) -> Result<()> { Context::set_invulnerable(it, id, seconds) }
    fn controller<'s, T: Controller>(it: &'s Context<'_>, id: &str) -> Option<&'s T> { Context::controller::<T>(it, id) }
    fn provider<'s, T: SurfaceProvider>(it: &'s Context<'_>, id: &str) -> Option<&'s T> { Context::provider::<T>(it, id) }
    fn controllers<'s>(it: &'s Context<'_>) -> impl Iterator<Item = PartInfo<'s>> + Clone { Context::controllers(it) }
    fn providers<'s>(it: &'s Context<'_>) -> impl Iterator<Item = PartInfo<'s>> + Clone { Context::providers(it) }
    fn add_controller<T: Controller>(it: &mut Context<'_>, id: &str, controller: T) -> Result<()> { Context::add_controller::<T>(it, id, controller) }
    fn add_provider<T: SurfaceProvider>(it: &mut Context<'_>, id: &str, provider: T) -> Result<()> { Context::add_provider::<T>(it, id, provider) }
    fn remove_controller(it: &mut Context<'_>, id: &str) -> Result<()> { Context::remove_controller(it, id) }
    fn remove_provider(it: &mut Context<'_>, id: &str) -> Result<()> { Context::remove_provider(it, id) }
    fn controller_mut<'s, T: Controller>(it: &'s mut Context<'_>, id: &str) -> Option<&'s mut T> { Context::controller_mut::<T>(it, id) }
    fn provider_mut<'s, T: SurfaceProvider>(it: &'s mut Context<'_>, id: &str) -> Option<&'s mut T> { Context::provider_mut::<T>(it, id) }
    implements!(Context<'static>: Debug + Send + Sync + std::ops::Deref<Target = Stage>);
}

mod of_controller {
    use super::*;
    #[derive(Clone, Serialize, Deserialize)]
    struct Least;
    impl Controller for Least {
        const KIND: &'static str = "frozen.kind";
    }
    #[derive(Clone, Serialize, Deserialize)]
    struct Most;
    impl Controller for Most {
        const KIND: &'static str = "frozen.kind";
        fn think(&mut self, world: &mut Context<'_>) { unreachable!() }
        fn sense(&mut self, world: &mut Context<'_>) { unreachable!() }
        fn check(&self) -> Result<()> { unreachable!() }
    }
    fn its_supertraits<T: Controller>() { fn has<S: Clone + Serialize + serde::de::DeserializeOwned + Send + Sync + 'static>() {} has::<T>() }
}

mod of_part_info {
    use super::*;
    fn its_fields<'a>(it: PartInfo<'a>) { is::<&'a str>(&[it.id]); is::<&'a str>(&[it.kind]); }
    implements!(PartInfo<'static>: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync);
}

mod of_part_state {
    use super::*;
    fn kind(it: &PartState) -> &str { PartState::kind(it) }
    fn id(it: &PartState) -> &str { PartState::id(it) }
    implements!(PartState: Clone + Debug + DeserializeOwned + PartialEq + Send + Serialize + Sync);
}

mod of_placer {
    use super::*;
    fn id<'a>(it: &Placer<'a>, key: u32) -> SurfaceId { Placer::id(it, key) }
    fn place<'a>(it: &mut Placer<'a>, key: u32, surface: SurfaceDef) -> Result<SurfaceId> { Placer::place(it, key, surface) }
    implements!(Placer<'static>: Debug + Send + Sync);
}

mod of_registry {
    use super::*;
    fn with_controller<T: Controller>(it: Registry) -> Registry { Registry::with_controller::<T>(it) }
    fn with_provider<T: SurfaceProvider>(it: Registry) -> Registry { Registry::with_provider::<T>(it) }
    implements!(Registry: Clone + Debug + Default + Send + Sync);
}

mod of_snapshot {
    use super::*;
    fn diff(it: &Snapshot, other: &Snapshot) -> Vec<Difference> { Snapshot::diff(it, other) }
    fn to_json(it: &Snapshot) -> Result<String> { Snapshot::to_json(it) }
    fn from_json(text: &str, registry: &Registry) -> Result<Snapshot> { Snapshot::from_json(text, registry) }
    fn inspect(text: &str, registry: &Registry) -> Result<Inspection> { Snapshot::inspect(text, registry) }
    fn controller<'s, T: Controller>(it: &'s Snapshot, id: &str) -> Option<&'s T> { Snapshot::controller::<T>(it, id) }
    fn provider<'s, T: SurfaceProvider>(it: &'s Snapshot, id: &str) -> Option<&'s T> { Snapshot::provider::<T>(it, id) }
    fn controllers(it: &Snapshot) -> impl Iterator<Item = PartInfo<'_>> + Clone { Snapshot::controllers(it) }
    fn providers(it: &Snapshot) -> impl Iterator<Item = PartInfo<'_>> + Clone { Snapshot::providers(it) }
    fn checksum(it: &Snapshot) -> Checksum { Snapshot::checksum(it) }
    implements!(WalkerWorld: From<Snapshot>);
    implements!(Snapshot: Clone + Debug + Send + Sync + std::ops::Deref<Target = Stage>);
}

mod of_surface_provider {
    use super::*;
    #[derive(Clone, Serialize, Deserialize)]
    struct Least;
    impl SurfaceProvider for Least {
        const KIND: &'static str = "frozen.kind";
        fn place(&mut self, world: &mut Context<'_>, surfaces: &mut Placer<'_>) { unreachable!() }
    }
    #[derive(Clone, Serialize, Deserialize)]
    struct Most;
    impl SurfaceProvider for Most {
        const KIND: &'static str = "frozen.kind";
        fn place(&mut self, world: &mut Context<'_>, surfaces: &mut Placer<'_>) { unreachable!() }
        fn check(&self) -> Result<()> { unreachable!() }
    }
    fn its_supertraits<T: SurfaceProvider>() { fn has<S: Clone + Serialize + serde::de::DeserializeOwned + Send + Sync + 'static>() {} has::<T>() }
}

mod of_target {
    use super::*;
    fn its_variants(it: Target) { match it {
        Target::Id(v0) => { is::<BodyId>(&[v0]); }
        Target::Name(v0) => { is::<String>(&[v0]); }
        _ => {}
    } }
    implements!(Target:
        Clone + Debug + DeserializeOwned + Eq + From<BodyId> + From<String> + Hash + PartialEq + Send + Serialize + Sync + for<'x> From<&'x str>
    );
}

mod of_walker_world {
    use super::*;
    fn replay(it: &WalkerWorld) -> Option<rollback::Replay> { WalkerWorld::replay(it) }
    fn stop_recording(it: &mut WalkerWorld) -> Option<rollback::Replay> { WalkerWorld::stop_recording(it) }
    fn trace_event(it: &WalkerWorld, event: &Event) -> String { WalkerWorld::trace_event(it, event) }
    fn apply(it: &mut WalkerWorld, call: &Call, registry: &Registry) -> Result<()> { WalkerWorld::apply(it, call, registry) }
    fn add(it: &mut WalkerWorld, def: BodyDef) -> Result<BodyId> { WalkerWorld::add(it, def) }
    fn remove(it: &mut WalkerWorld, id: BodyId) -> Result<()> { WalkerWorld::remove(it, id) }
    fn set_intent(it: &mut WalkerWorld, id: BodyId, intent: Intent) -> Result<()> { WalkerWorld::set_intent(it, id, intent) }
    fn set_input(it: &mut WalkerWorld, slot: u8, intent: Intent) { WalkerWorld::set_input(it, slot, intent) }
    fn bind(it: &mut WalkerWorld, slot: u8, body: impl Into<Option<BodyId>>) -> Result<()> { WalkerWorld::bind(it, slot, body) }
    fn set_profile(it: &mut WalkerWorld, id: BodyId, profile: &Profile) -> Result<()> { WalkerWorld::set_profile(it, id, profile) }
    fn patch_profile(it: &mut WalkerWorld, id: BodyId, patch: &ProfilePatch) -> Result<()> { WalkerWorld::patch_profile(it, id, patch) }
    fn set_speed_scale(it: &mut WalkerWorld, id: BodyId, scale: impl Into<Fx>) -> Result<()> { WalkerWorld::set_speed_scale(it, id, scale) }
    fn set_facing(it: &mut WalkerWorld, id: BodyId, facing: Facing) -> Result<()> { WalkerWorld::set_facing(it, id, facing) }
    fn set_tags(it: &mut WalkerWorld, id: BodyId, tags: &[impl AsRef<str>]) -> Result<()> { WalkerWorld::set_tags(it, id, tags) }
    fn enable(it: &mut WalkerWorld, id: BodyId, on: bool) -> Result<()> { WalkerWorld::enable(it, id, on) }
    fn freeze(it: &mut WalkerWorld, id: BodyId, on: bool) -> Result<()> { WalkerWorld::freeze(it, id, on) }
    fn freeze_all(it: &mut WalkerWorld, on: bool) { WalkerWorld::freeze_all(it, on) }
    fn emit(it: &mut WalkerWorld, code: u32, body: impl Into<Option<BodyId>>, a: i64, b: i64) -> Result<()> { WalkerWorld::emit(it, code, body, a, b) }
    fn set_cell(it: &mut WalkerWorld, col: i32, row: i32, cell: &Cell) -> Result<()> { WalkerWorld::set_cell(it, col, row, cell) }
    fn set_map(it: &mut WalkerWorld, map: PlatformMap) -> Result<()> { WalkerWorld::set_map(it, map) }
    fn rng(it: &mut WalkerWorld) -> &mut Rng { WalkerWorld::rng(it) }
    fn stun(it: &mut WalkerWorld, id: BodyId, seconds: impl Into<Fx>) -> Result<()> { WalkerWorld::stun(it, id, seconds) }
    fn flip(it: &mut WalkerWorld, id: BodyId, seconds: impl Into<Fx>) -> Result<()> { WalkerWorld::flip(it, id, seconds) }
    fn knock(it: &mut WalkerWorld, id: BodyId, knock: Knock) -> Result<()> { WalkerWorld::knock(it, id, knock) }
    fn launch(it: &mut WalkerWorld, id: BodyId, vx: impl Into<Fx>, vy: impl Into<Fx>) -> Result<()> { WalkerWorld::launch(it, id, vx, vy) }
    fn launch_x(it: &mut WalkerWorld, id: BodyId, vx: impl Into<Fx>) -> Result<()> { WalkerWorld::launch_x(it, id, vx) }
    fn launch_y(it: &mut WalkerWorld, id: BodyId, vy: impl Into<Fx>) -> Result<()> { WalkerWorld::launch_y(it, id, vy) }
    fn shift(it: &mut WalkerWorld, id: BodyId, dx: impl Into<Fx>, dy: impl Into<Fx>) -> Result<()> { WalkerWorld::shift(it, id, dx, dy) }
    fn set_drift(it: &mut WalkerWorld, id: BodyId, vx: impl Into<Fx>, vy: impl Into<Fx>) -> Result<()> { WalkerWorld::set_drift(it, id, vx, vy) }
    fn teleport(it: &mut WalkerWorld, id: BodyId, x: impl Into<Fx>, feet: impl Into<Fx>) -> Result<()> { WalkerWorld::teleport(it, id, x, feet) }
    fn teleport_to(it: &mut WalkerWorld, id: BodyId, feet: impl Into<Point>) -> Result<()> { WalkerWorld::teleport_to(it, id, feet) }
    fn grab_ladder(it: &mut WalkerWorld, id: BodyId, col: i32) -> Result<bool> { WalkerWorld::grab_ladder(it, id, col) }
    fn attach_rope(it: &mut WalkerWorld, id: BodyId, x: impl Into<Fx>, y: impl Into<Fx>) -> Result<bool> { WalkerWorld::attach_rope(it, id, x, y) }
    fn release_rope(it: &mut WalkerWorld, id: BodyId) -> Result<()> { WalkerWorld::release_rope(it, id) }
    fn refill(it: &mut WalkerWorld, id: BodyId) -> Result<()> { WalkerWorld::refill(it, id) }
    fn set_invulnerable(it: &mut WalkerWorld, id: BodyId, seconds: impl Into<Fx>) -> Result<()> { WalkerWorld::set_invulnerable(it, id, seconds) }
    fn controller<'s, T: Controller>(it: &'s WalkerWorld, id: &str) -> Option<&'s T> { WalkerWorld::controller::<T>(it, id) }
    fn provider<'s, T: SurfaceProvider>(it: &'s WalkerWorld, id: &str) -> Option<&'s T> { WalkerWorld::provider::<T>(it, id) }
    fn controllers(it: &WalkerWorld) -> impl Iterator<Item = PartInfo<'_>> + Clone { WalkerWorld::controllers(it) }
    fn providers(it: &WalkerWorld) -> impl Iterator<Item = PartInfo<'_>> + Clone { WalkerWorld::providers(it) }
    fn add_controller<T: Controller>(it: &mut WalkerWorld, id: &str, controller: T) -> Result<()> { WalkerWorld::add_controller::<T>(it, id, controller) }
    fn add_provider<T: SurfaceProvider>(it: &mut WalkerWorld, id: &str, provider: T) -> Result<()> { WalkerWorld::add_provider::<T>(it, id, provider) }
    fn remove_controller(it: &mut WalkerWorld, id: &str) -> Result<()> { WalkerWorld::remove_controller(it, id) }
    fn remove_provider(it: &mut WalkerWorld, id: &str) -> Result<()> { WalkerWorld::remove_provider(it, id) }
    fn controller_mut<'s, T: Controller>(it: &'s mut WalkerWorld, id: &str) -> Option<&'s mut T> { WalkerWorld::controller_mut::<T>(it, id) }
    fn provider_mut<'s, T: SurfaceProvider>(it: &'s mut WalkerWorld, id: &str) -> Option<&'s mut T> { WalkerWorld::provider_mut::<T>(it, id) }
    fn snapshot(it: &WalkerWorld) -> Snapshot { WalkerWorld::snapshot(it) }
    fn snapshot_into(it: &WalkerWorld, snapshot: &mut Snapshot) { WalkerWorld::snapshot_into(it, snapshot) }
    fn restore(it: &mut WalkerWorld, snapshot: &Snapshot) { WalkerWorld::restore(it, snapshot) }
    fn checksum(it: &WalkerWorld) -> Checksum { WalkerWorld::checksum(it) }
    fn validate(it: &WalkerWorld) -> Result<()> { WalkerWorld::validate(it) }
    fn new(map: PlatformMap) -> WalkerWorld { WalkerWorld::new(map) }
    fn with_options(map: PlatformMap, options: &WorldOptions) -> Result<WalkerWorld> { WalkerWorld::with_options(map, options) }
    fn step(it: &mut WalkerWorld) { WalkerWorld::step(it) }
    fn tick(it: &mut WalkerWorld, elapsed: std::time::Duration) -> u32 { WalkerWorld::tick(it, elapsed) }
    fn tick_with(it: &mut WalkerWorld, elapsed: std::time::Duration, before_step: impl FnMut(&mut WalkerWorld)) -> u32 { WalkerWorld::tick_with(it, elapsed, before_step) }
    fn leftover(it: &WalkerWorld) -> Fx { WalkerWorld::leftover(it) }
    fn start_recording(it: &mut WalkerWorld) { WalkerWorld::start_recording(it) }
    fn drain(it: &mut WalkerWorld) -> List<Event> { WalkerWorld::drain(it) }
    fn drain_into(it: &mut WalkerWorld, events: &mut impl Extend<Event>) { WalkerWorld::drain_into(it, events) }
    fn dropped_events(it: &WalkerWorld) -> u64 { WalkerWorld::dropped_events(it) }
    fn name_of(it: &WalkerWorld, id: BodyId) -> Option<String> { WalkerWorld::name_of(it, id) }
    fn name_of_surface(it: &WalkerWorld, id: SurfaceId) -> Option<String> { WalkerWorld::name_of_surface(it, id) }
    implements!(WalkerWorld: Clone + Debug + From<Snapshot> + Send + Sync + std::ops::Deref<Target = Stage>);
}

mod of_world_options {
    use super::*;
    fn its_fields(it: WorldOptions) { is::<u32>(&[it.hz]); is::<u32>(&[it.max_steps]); is::<u64>(&[it.seed]); }
    implements!(WorldOptions: Clone + Debug + Default + Eq + PartialEq + Send + Sync);
}
