//! The public API of release 0.1: controllers, providers and what their hooks are given.

use platform_walker::{
    BodyDef, BodyId, Cell, Context, Controller, Facing, Fx, Intent, Knock, PartInfo, PartState,
    Placer, PlatformMap, Point, Profile, ProfilePatch, Result, Rng, Stage, SurfaceDef, SurfaceId,
    SurfaceProvider,
};
use serde::Deserialize;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;
use std::hash::Hash;

use super::is;

mod of_context {
    use super::*;
    fn add(it: &mut Context<'_>, def: BodyDef) -> Result<BodyId> {
        Context::add(it, def)
    }
    fn remove(it: &mut Context<'_>, id: BodyId) -> Result<()> {
        Context::remove(it, id)
    }
    fn set_intent(it: &mut Context<'_>, id: BodyId, intent: Intent) -> Result<()> {
        Context::set_intent(it, id, intent)
    }
    fn set_input(it: &mut Context<'_>, slot: u8, intent: Intent) {
        Context::set_input(it, slot, intent)
    }
    fn bind(it: &mut Context<'_>, slot: u8, body: impl Into<Option<BodyId>>) -> Result<()> {
        Context::bind(it, slot, body)
    }
    fn set_profile(it: &mut Context<'_>, id: BodyId, profile: &Profile) -> Result<()> {
        Context::set_profile(it, id, profile)
    }
    fn patch_profile(it: &mut Context<'_>, id: BodyId, patch: &ProfilePatch) -> Result<()> {
        Context::patch_profile(it, id, patch)
    }
    fn set_speed_scale(it: &mut Context<'_>, id: BodyId, scale: impl Into<Fx>) -> Result<()> {
        Context::set_speed_scale(it, id, scale)
    }
    fn set_facing(it: &mut Context<'_>, id: BodyId, facing: Facing) -> Result<()> {
        Context::set_facing(it, id, facing)
    }
    fn set_tags(it: &mut Context<'_>, id: BodyId, tags: &[impl AsRef<str>]) -> Result<()> {
        Context::set_tags(it, id, tags)
    }
    fn enable(it: &mut Context<'_>, id: BodyId, on: bool) -> Result<()> {
        Context::enable(it, id, on)
    }
    fn freeze(it: &mut Context<'_>, id: BodyId, on: bool) -> Result<()> {
        Context::freeze(it, id, on)
    }
    fn freeze_all(it: &mut Context<'_>, on: bool) {
        Context::freeze_all(it, on)
    }
    fn emit(
        it: &mut Context<'_>,
        code: u32,
        body: impl Into<Option<BodyId>>,
        a: i64,
        b: i64,
    ) -> Result<()> {
        Context::emit(it, code, body, a, b)
    }
    fn set_cell(it: &mut Context<'_>, col: i32, row: i32, cell: &Cell) -> Result<()> {
        Context::set_cell(it, col, row, cell)
    }
    fn set_map(it: &mut Context<'_>, map: PlatformMap) -> Result<()> {
        Context::set_map(it, map)
    }
    fn rng<'s>(it: &'s mut Context<'_>) -> &'s mut Rng {
        Context::rng(it)
    }
    fn stun(it: &mut Context<'_>, id: BodyId, seconds: impl Into<Fx>) -> Result<()> {
        Context::stun(it, id, seconds)
    }
    fn flip(it: &mut Context<'_>, id: BodyId, seconds: impl Into<Fx>) -> Result<()> {
        Context::flip(it, id, seconds)
    }
    fn knock(it: &mut Context<'_>, id: BodyId, knock: Knock) -> Result<()> {
        Context::knock(it, id, knock)
    }
    fn launch(
        it: &mut Context<'_>,
        id: BodyId,
        vx: impl Into<Fx>,
        vy: impl Into<Fx>,
    ) -> Result<()> {
        Context::launch(it, id, vx, vy)
    }
    fn launch_x(it: &mut Context<'_>, id: BodyId, vx: impl Into<Fx>) -> Result<()> {
        Context::launch_x(it, id, vx)
    }
    fn launch_y(it: &mut Context<'_>, id: BodyId, vy: impl Into<Fx>) -> Result<()> {
        Context::launch_y(it, id, vy)
    }
    fn shift(it: &mut Context<'_>, id: BodyId, dx: impl Into<Fx>, dy: impl Into<Fx>) -> Result<()> {
        Context::shift(it, id, dx, dy)
    }
    fn set_drift(
        it: &mut Context<'_>,
        id: BodyId,
        vx: impl Into<Fx>,
        vy: impl Into<Fx>,
    ) -> Result<()> {
        Context::set_drift(it, id, vx, vy)
    }
    fn teleport(
        it: &mut Context<'_>,
        id: BodyId,
        x: impl Into<Fx>,
        feet: impl Into<Fx>,
    ) -> Result<()> {
        Context::teleport(it, id, x, feet)
    }
    fn teleport_to(it: &mut Context<'_>, id: BodyId, feet: impl Into<Point>) -> Result<()> {
        Context::teleport_to(it, id, feet)
    }
    fn grab_ladder(it: &mut Context<'_>, id: BodyId, col: i32) -> Result<bool> {
        Context::grab_ladder(it, id, col)
    }
    fn attach_rope(
        it: &mut Context<'_>,
        id: BodyId,
        x: impl Into<Fx>,
        y: impl Into<Fx>,
    ) -> Result<bool> {
        Context::attach_rope(it, id, x, y)
    }
    fn release_rope(it: &mut Context<'_>, id: BodyId) -> Result<()> {
        Context::release_rope(it, id)
    }
    fn refill(it: &mut Context<'_>, id: BodyId) -> Result<()> {
        Context::refill(it, id)
    }
    fn set_invulnerable(it: &mut Context<'_>, id: BodyId, seconds: impl Into<Fx>) -> Result<()> {
        Context::set_invulnerable(it, id, seconds)
    }
    fn controller<'s, T: Controller>(it: &'s Context<'_>, id: &str) -> Option<&'s T> {
        Context::controller::<T>(it, id)
    }
    fn provider<'s, T: SurfaceProvider>(it: &'s Context<'_>, id: &str) -> Option<&'s T> {
        Context::provider::<T>(it, id)
    }
    fn controllers<'s>(it: &'s Context<'_>) -> impl Iterator<Item = PartInfo<'s>> + Clone {
        Context::controllers(it)
    }
    fn providers<'s>(it: &'s Context<'_>) -> impl Iterator<Item = PartInfo<'s>> + Clone {
        Context::providers(it)
    }
    fn add_controller<T: Controller>(it: &mut Context<'_>, id: &str, controller: T) -> Result<()> {
        Context::add_controller::<T>(it, id, controller)
    }
    fn add_provider<T: SurfaceProvider>(it: &mut Context<'_>, id: &str, provider: T) -> Result<()> {
        Context::add_provider::<T>(it, id, provider)
    }
    fn remove_controller(it: &mut Context<'_>, id: &str) -> Result<()> {
        Context::remove_controller(it, id)
    }
    fn remove_provider(it: &mut Context<'_>, id: &str) -> Result<()> {
        Context::remove_provider(it, id)
    }
    fn controller_mut<'s, T: Controller>(it: &'s mut Context<'_>, id: &str) -> Option<&'s mut T> {
        Context::controller_mut::<T>(it, id)
    }
    fn provider_mut<'s, T: SurfaceProvider>(
        it: &'s mut Context<'_>,
        id: &str,
    ) -> Option<&'s mut T> {
        Context::provider_mut::<T>(it, id)
    }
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
        fn think(&mut self, _world: &mut Context<'_>) {
            unreachable!()
        }
        fn sense(&mut self, _world: &mut Context<'_>) {
            unreachable!()
        }
        fn check(&self) -> Result<()> {
            unreachable!()
        }
    }
    fn its_supertraits<T: Controller>() {
        fn has<S: Clone + Serialize + serde::de::DeserializeOwned + Send + Sync + 'static>() {}
        has::<T>()
    }
}

mod of_part_info {
    use super::*;
    fn its_fields<'a>(it: PartInfo<'a>) {
        is::<&'a str>(&[it.id]);
        is::<&'a str>(&[it.kind]);
    }
    implements!(PartInfo<'static>: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync);
}

mod of_part_state {
    use super::*;
    fn kind(it: &PartState) -> &str {
        PartState::kind(it)
    }
    fn id(it: &PartState) -> &str {
        PartState::id(it)
    }
    implements!(PartState: Clone + Debug + DeserializeOwned + PartialEq + Send + Serialize + Sync);
}

mod of_placer {
    use super::*;
    fn id<'a>(it: &Placer<'a>, key: u32) -> SurfaceId {
        Placer::id(it, key)
    }
    fn place<'a>(it: &mut Placer<'a>, key: u32, surface: SurfaceDef) -> Result<SurfaceId> {
        Placer::place(it, key, surface)
    }
    implements!(Placer<'static>: Debug + Send + Sync);
}

mod of_surface_provider {
    use super::*;
    #[derive(Clone, Serialize, Deserialize)]
    struct Least;
    impl SurfaceProvider for Least {
        const KIND: &'static str = "frozen.kind";
        fn place(&mut self, _world: &mut Context<'_>, _surfaces: &mut Placer<'_>) {
            unreachable!()
        }
    }
    #[derive(Clone, Serialize, Deserialize)]
    struct Most;
    impl SurfaceProvider for Most {
        const KIND: &'static str = "frozen.kind";
        fn place(&mut self, _world: &mut Context<'_>, _surfaces: &mut Placer<'_>) {
            unreachable!()
        }
        fn check(&self) -> Result<()> {
            unreachable!()
        }
    }
    fn its_supertraits<T: SurfaceProvider>() {
        fn has<S: Clone + Serialize + serde::de::DeserializeOwned + Send + Sync + 'static>() {}
        has::<T>()
    }
}
