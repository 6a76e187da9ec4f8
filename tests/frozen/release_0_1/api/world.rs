//! The public API of release 0.1: world.

use platform_walker::{
    BodyDef, BodyId, Call, Cell, Checksum, Controller, Difference, Event, Facing, Fx, Inspection,
    Intent, Knock, List, PartInfo, PlatformMap, Point, Profile, ProfilePatch, Registry, Result,
    Rng, Snapshot, Stage, SurfaceId, SurfaceProvider, WalkerWorld, WorldOptions, rollback,
};
use std::fmt::Debug;

use super::is;

mod of_registry {
    use super::*;
    fn with_controller<T: Controller>(it: Registry) -> Registry {
        Registry::with_controller::<T>(it)
    }
    fn with_provider<T: SurfaceProvider>(it: Registry) -> Registry {
        Registry::with_provider::<T>(it)
    }
    implements!(Registry: Clone + Debug + Default + Send + Sync);
}

mod of_snapshot {
    use super::*;
    fn diff(it: &Snapshot, other: &Snapshot) -> Vec<Difference> {
        Snapshot::diff(it, other)
    }
    fn to_json(it: &Snapshot) -> Result<String> {
        Snapshot::to_json(it)
    }
    fn from_json(text: &str, registry: &Registry) -> Result<Snapshot> {
        Snapshot::from_json(text, registry)
    }
    fn inspect(text: &str, registry: &Registry) -> Result<Inspection> {
        Snapshot::inspect(text, registry)
    }
    fn controller<'s, T: Controller>(it: &'s Snapshot, id: &str) -> Option<&'s T> {
        Snapshot::controller::<T>(it, id)
    }
    fn provider<'s, T: SurfaceProvider>(it: &'s Snapshot, id: &str) -> Option<&'s T> {
        Snapshot::provider::<T>(it, id)
    }
    fn controllers(it: &Snapshot) -> impl Iterator<Item = PartInfo<'_>> + Clone {
        Snapshot::controllers(it)
    }
    fn providers(it: &Snapshot) -> impl Iterator<Item = PartInfo<'_>> + Clone {
        Snapshot::providers(it)
    }
    fn checksum(it: &Snapshot) -> Checksum {
        Snapshot::checksum(it)
    }
    implements!(WalkerWorld: From<Snapshot>);
    implements!(Snapshot: Clone + Debug + Send + Sync + std::ops::Deref<Target = Stage>);
}

mod of_walker_world {
    use super::*;
    fn replay(it: &WalkerWorld) -> Option<rollback::Replay> {
        WalkerWorld::replay(it)
    }
    fn stop_recording(it: &mut WalkerWorld) -> Option<rollback::Replay> {
        WalkerWorld::stop_recording(it)
    }
    fn trace_event(it: &WalkerWorld, event: &Event) -> String {
        WalkerWorld::trace_event(it, event)
    }
    fn apply(it: &mut WalkerWorld, call: &Call, registry: &Registry) -> Result<()> {
        WalkerWorld::apply(it, call, registry)
    }
    fn add(it: &mut WalkerWorld, def: BodyDef) -> Result<BodyId> {
        WalkerWorld::add(it, def)
    }
    fn remove(it: &mut WalkerWorld, id: BodyId) -> Result<()> {
        WalkerWorld::remove(it, id)
    }
    fn set_intent(it: &mut WalkerWorld, id: BodyId, intent: Intent) -> Result<()> {
        WalkerWorld::set_intent(it, id, intent)
    }
    fn set_input(it: &mut WalkerWorld, slot: u8, intent: Intent) {
        WalkerWorld::set_input(it, slot, intent)
    }
    fn bind(it: &mut WalkerWorld, slot: u8, body: impl Into<Option<BodyId>>) -> Result<()> {
        WalkerWorld::bind(it, slot, body)
    }
    fn set_profile(it: &mut WalkerWorld, id: BodyId, profile: &Profile) -> Result<()> {
        WalkerWorld::set_profile(it, id, profile)
    }
    fn patch_profile(it: &mut WalkerWorld, id: BodyId, patch: &ProfilePatch) -> Result<()> {
        WalkerWorld::patch_profile(it, id, patch)
    }
    fn set_speed_scale(it: &mut WalkerWorld, id: BodyId, scale: impl Into<Fx>) -> Result<()> {
        WalkerWorld::set_speed_scale(it, id, scale)
    }
    fn set_facing(it: &mut WalkerWorld, id: BodyId, facing: Facing) -> Result<()> {
        WalkerWorld::set_facing(it, id, facing)
    }
    fn set_tags(it: &mut WalkerWorld, id: BodyId, tags: &[impl AsRef<str>]) -> Result<()> {
        WalkerWorld::set_tags(it, id, tags)
    }
    fn enable(it: &mut WalkerWorld, id: BodyId, on: bool) -> Result<()> {
        WalkerWorld::enable(it, id, on)
    }
    fn freeze(it: &mut WalkerWorld, id: BodyId, on: bool) -> Result<()> {
        WalkerWorld::freeze(it, id, on)
    }
    fn freeze_all(it: &mut WalkerWorld, on: bool) {
        WalkerWorld::freeze_all(it, on)
    }
    fn emit(
        it: &mut WalkerWorld,
        code: u32,
        body: impl Into<Option<BodyId>>,
        a: i64,
        b: i64,
    ) -> Result<()> {
        WalkerWorld::emit(it, code, body, a, b)
    }
    fn set_cell(it: &mut WalkerWorld, col: i32, row: i32, cell: &Cell) -> Result<()> {
        WalkerWorld::set_cell(it, col, row, cell)
    }
    fn set_map(it: &mut WalkerWorld, map: PlatformMap) -> Result<()> {
        WalkerWorld::set_map(it, map)
    }
    fn rng(it: &mut WalkerWorld) -> &mut Rng {
        WalkerWorld::rng(it)
    }
    fn stun(it: &mut WalkerWorld, id: BodyId, seconds: impl Into<Fx>) -> Result<()> {
        WalkerWorld::stun(it, id, seconds)
    }
    fn flip(it: &mut WalkerWorld, id: BodyId, seconds: impl Into<Fx>) -> Result<()> {
        WalkerWorld::flip(it, id, seconds)
    }
    fn knock(it: &mut WalkerWorld, id: BodyId, knock: Knock) -> Result<()> {
        WalkerWorld::knock(it, id, knock)
    }
    fn launch(
        it: &mut WalkerWorld,
        id: BodyId,
        vx: impl Into<Fx>,
        vy: impl Into<Fx>,
    ) -> Result<()> {
        WalkerWorld::launch(it, id, vx, vy)
    }
    fn launch_x(it: &mut WalkerWorld, id: BodyId, vx: impl Into<Fx>) -> Result<()> {
        WalkerWorld::launch_x(it, id, vx)
    }
    fn launch_y(it: &mut WalkerWorld, id: BodyId, vy: impl Into<Fx>) -> Result<()> {
        WalkerWorld::launch_y(it, id, vy)
    }
    fn shift(it: &mut WalkerWorld, id: BodyId, dx: impl Into<Fx>, dy: impl Into<Fx>) -> Result<()> {
        WalkerWorld::shift(it, id, dx, dy)
    }
    fn set_drift(
        it: &mut WalkerWorld,
        id: BodyId,
        vx: impl Into<Fx>,
        vy: impl Into<Fx>,
    ) -> Result<()> {
        WalkerWorld::set_drift(it, id, vx, vy)
    }
    fn teleport(
        it: &mut WalkerWorld,
        id: BodyId,
        x: impl Into<Fx>,
        feet: impl Into<Fx>,
    ) -> Result<()> {
        WalkerWorld::teleport(it, id, x, feet)
    }
    fn teleport_to(it: &mut WalkerWorld, id: BodyId, feet: impl Into<Point>) -> Result<()> {
        WalkerWorld::teleport_to(it, id, feet)
    }
    fn grab_ladder(it: &mut WalkerWorld, id: BodyId, col: i32) -> Result<bool> {
        WalkerWorld::grab_ladder(it, id, col)
    }
    fn attach_rope(
        it: &mut WalkerWorld,
        id: BodyId,
        x: impl Into<Fx>,
        y: impl Into<Fx>,
    ) -> Result<bool> {
        WalkerWorld::attach_rope(it, id, x, y)
    }
    fn release_rope(it: &mut WalkerWorld, id: BodyId) -> Result<()> {
        WalkerWorld::release_rope(it, id)
    }
    fn refill(it: &mut WalkerWorld, id: BodyId) -> Result<()> {
        WalkerWorld::refill(it, id)
    }
    fn set_invulnerable(it: &mut WalkerWorld, id: BodyId, seconds: impl Into<Fx>) -> Result<()> {
        WalkerWorld::set_invulnerable(it, id, seconds)
    }
    fn controller<'s, T: Controller>(it: &'s WalkerWorld, id: &str) -> Option<&'s T> {
        WalkerWorld::controller::<T>(it, id)
    }
    fn provider<'s, T: SurfaceProvider>(it: &'s WalkerWorld, id: &str) -> Option<&'s T> {
        WalkerWorld::provider::<T>(it, id)
    }
    fn controllers(it: &WalkerWorld) -> impl Iterator<Item = PartInfo<'_>> + Clone {
        WalkerWorld::controllers(it)
    }
    fn providers(it: &WalkerWorld) -> impl Iterator<Item = PartInfo<'_>> + Clone {
        WalkerWorld::providers(it)
    }
    fn add_controller<T: Controller>(it: &mut WalkerWorld, id: &str, controller: T) -> Result<()> {
        WalkerWorld::add_controller::<T>(it, id, controller)
    }
    fn add_provider<T: SurfaceProvider>(it: &mut WalkerWorld, id: &str, provider: T) -> Result<()> {
        WalkerWorld::add_provider::<T>(it, id, provider)
    }
    fn remove_controller(it: &mut WalkerWorld, id: &str) -> Result<()> {
        WalkerWorld::remove_controller(it, id)
    }
    fn remove_provider(it: &mut WalkerWorld, id: &str) -> Result<()> {
        WalkerWorld::remove_provider(it, id)
    }
    fn controller_mut<'s, T: Controller>(it: &'s mut WalkerWorld, id: &str) -> Option<&'s mut T> {
        WalkerWorld::controller_mut::<T>(it, id)
    }
    fn provider_mut<'s, T: SurfaceProvider>(
        it: &'s mut WalkerWorld,
        id: &str,
    ) -> Option<&'s mut T> {
        WalkerWorld::provider_mut::<T>(it, id)
    }
    fn snapshot(it: &WalkerWorld) -> Snapshot {
        WalkerWorld::snapshot(it)
    }
    fn snapshot_into(it: &WalkerWorld, snapshot: &mut Snapshot) {
        WalkerWorld::snapshot_into(it, snapshot)
    }
    fn restore(it: &mut WalkerWorld, snapshot: &Snapshot) {
        WalkerWorld::restore(it, snapshot)
    }
    fn checksum(it: &WalkerWorld) -> Checksum {
        WalkerWorld::checksum(it)
    }
    fn validate(it: &WalkerWorld) -> Result<()> {
        WalkerWorld::validate(it)
    }
    fn new(map: PlatformMap) -> WalkerWorld {
        WalkerWorld::new(map)
    }
    fn with_options(map: PlatformMap, options: &WorldOptions) -> Result<WalkerWorld> {
        WalkerWorld::with_options(map, options)
    }
    fn step(it: &mut WalkerWorld) {
        WalkerWorld::step(it)
    }
    fn tick(it: &mut WalkerWorld, elapsed: std::time::Duration) -> u32 {
        WalkerWorld::tick(it, elapsed)
    }
    fn tick_with(
        it: &mut WalkerWorld,
        elapsed: std::time::Duration,
        before_step: impl FnMut(&mut WalkerWorld),
    ) -> u32 {
        WalkerWorld::tick_with(it, elapsed, before_step)
    }
    fn leftover(it: &WalkerWorld) -> Fx {
        WalkerWorld::leftover(it)
    }
    fn start_recording(it: &mut WalkerWorld) {
        WalkerWorld::start_recording(it)
    }
    fn drain(it: &mut WalkerWorld) -> List<Event> {
        WalkerWorld::drain(it)
    }
    fn drain_into(it: &mut WalkerWorld, events: &mut impl Extend<Event>) {
        WalkerWorld::drain_into(it, events)
    }
    fn dropped_events(it: &WalkerWorld) -> u64 {
        WalkerWorld::dropped_events(it)
    }
    fn name_of(it: &WalkerWorld, id: BodyId) -> Option<String> {
        WalkerWorld::name_of(it, id)
    }
    fn name_of_surface(it: &WalkerWorld, id: SurfaceId) -> Option<String> {
        WalkerWorld::name_of_surface(it, id)
    }
    implements!(WalkerWorld: Clone + Debug + From<Snapshot> + Send + Sync + std::ops::Deref<Target = Stage>);
}

mod of_world_options {
    use super::*;
    fn its_fields(it: WorldOptions) {
        is::<u32>(&[it.hz]);
        is::<u32>(&[it.max_steps]);
        is::<u64>(&[it.seed]);
    }
    implements!(WorldOptions: Clone + Debug + Default + Eq + PartialEq + Send + Sync);
}
