//! The public API of release 0.1: stage.

use platform_walker::{
    Body, BodyId, Event, Facing, Filter, Fx, Input, Intent, Layers, List, Mode, PlatformMap, Point,
    Prediction, Profile, Rect, Rope, Sensors, Side, Stage, Support, SupportKind, Surface,
    SurfaceId, Terrain, Timers,
};
use serde::Serialize;
use std::fmt::Debug;

use super::is;

mod of_body {
    use super::*;
    fn heading(it: Body<'_>) -> (i32, i32) {
        Body::heading(it)
    }
    fn running(it: Body<'_>) -> bool {
        Body::running(it)
    }
    fn crouched(it: Body<'_>) -> bool {
        Body::crouched(it)
    }
    fn sliding(it: Body<'_>) -> bool {
        Body::sliding(it)
    }
    fn on_fence(it: Body<'_>) -> bool {
        Body::on_fence(it)
    }
    fn invulnerable(it: Body<'_>) -> bool {
        Body::invulnerable(it)
    }
    fn air_jumps_left(it: Body<'_>) -> u32 {
        Body::air_jumps_left(it)
    }
    fn wall_jumps_left(it: Body<'_>) -> Option<u32> {
        Body::wall_jumps_left(it)
    }
    fn dashes_left(it: Body<'_>) -> Option<u32> {
        Body::dashes_left(it)
    }
    fn wall_side(it: Body<'_>) -> Option<Facing> {
        Body::wall_side(it)
    }
    fn roll_up(it: Body<'_>) -> Option<Fx> {
        Body::roll_up(it)
    }
    fn slope(it: Body<'_>) -> Fx {
        Body::slope(it)
    }
    fn carried(it: Body<'_>) -> Point {
        Body::carried(it)
    }
    fn rope(it: Body<'_>) -> Option<Rope> {
        Body::rope(it)
    }
    fn timers(it: Body<'_>) -> Timers {
        Body::timers(it)
    }
    fn id<'a>(it: Body<'a>) -> BodyId {
        Body::id(it)
    }
    fn name<'a>(it: Body<'a>) -> String {
        Body::name(it)
    }
    fn tags<'a>(it: Body<'a>) -> &'a [String] {
        Body::tags(it)
    }
    fn has_tag<'a>(it: Body<'a>, tag: &str) -> bool {
        Body::has_tag(it, tag)
    }
    fn profile<'a>(it: Body<'a>) -> &'a Profile {
        Body::profile(it)
    }
    fn x<'a>(it: Body<'a>) -> Fx {
        Body::x(it)
    }
    fn y<'a>(it: Body<'a>) -> Fx {
        Body::y(it)
    }
    fn feet<'a>(it: Body<'a>) -> Fx {
        Body::feet(it)
    }
    fn centre<'a>(it: Body<'a>) -> Point {
        Body::centre(it)
    }
    fn position<'a>(it: Body<'a>) -> Point {
        Body::position(it)
    }
    fn previous<'a>(it: Body<'a>) -> Point {
        Body::previous(it)
    }
    fn rect<'a>(it: Body<'a>) -> Rect {
        Body::rect(it)
    }
    fn vx<'a>(it: Body<'a>) -> Fx {
        Body::vx(it)
    }
    fn vy<'a>(it: Body<'a>) -> Fx {
        Body::vy(it)
    }
    fn facing<'a>(it: Body<'a>) -> Facing {
        Body::facing(it)
    }
    fn mode<'a>(it: Body<'a>) -> Mode {
        Body::mode(it)
    }
    fn mode_steps<'a>(it: Body<'a>) -> u32 {
        Body::mode_steps(it)
    }
    fn mode_time<'a>(it: Body<'a>) -> Fx {
        Body::mode_time(it)
    }
    fn support<'a>(it: Body<'a>) -> Option<Support<'a>> {
        Body::support(it)
    }
    fn ladder_col<'a>(it: Body<'a>) -> Option<i32> {
        Body::ladder_col(it)
    }
    fn jumping<'a>(it: Body<'a>) -> bool {
        Body::jumping(it)
    }
    fn apex<'a>(it: Body<'a>) -> Fx {
        Body::apex(it)
    }
    fn stun<'a>(it: Body<'a>) -> Fx {
        Body::stun(it)
    }
    fn flipped<'a>(it: Body<'a>) -> bool {
        Body::flipped(it)
    }
    fn ghost<'a>(it: Body<'a>) -> bool {
        Body::ghost(it)
    }
    fn speed_scale<'a>(it: Body<'a>) -> Fx {
        Body::speed_scale(it)
    }
    fn drift<'a>(it: Body<'a>) -> Point {
        Body::drift(it)
    }
    fn enabled<'a>(it: Body<'a>) -> bool {
        Body::enabled(it)
    }
    fn frozen<'a>(it: Body<'a>) -> bool {
        Body::frozen(it)
    }
    fn outside<'a>(it: Body<'a>) -> bool {
        Body::outside(it)
    }
    fn embedded<'a>(it: Body<'a>) -> bool {
        Body::embedded(it)
    }
    fn wrapped<'a>(it: Body<'a>) -> bool {
        Body::wrapped(it)
    }
    fn snapped<'a>(it: Body<'a>) -> bool {
        Body::snapped(it)
    }
    fn snaps<'a>(it: Body<'a>) -> u32 {
        Body::snaps(it)
    }
    fn intent<'a>(it: Body<'a>) -> Intent {
        Body::intent(it)
    }
    fn input<'a>(it: Body<'a>) -> Input {
        Body::input(it)
    }
    fn sensors<'a>(it: Body<'a>) -> Sensors {
        Body::sensors(it)
    }
    implements!(Body<'static>: Clone + Copy + Debug + Send + Sync);
}

mod of_filter {
    use super::*;
    fn on(it: Filter<'_>, layers: Layers) -> Filter<'_> {
        Filter::on(it, layers)
    }
    implements!(Filter<'static>:
        Clone + Copy + Debug + Default + Eq + From<&'static str> + From<Layers> + From<Option<&'static str>> + PartialEq + Send + Sync
    );
}

mod of_prediction {
    use super::*;
    fn step<'s, 'a>(it: &'s mut Prediction<'a>, intent: Intent) -> Body<'s> {
        Prediction::step(it, intent)
    }
    fn body<'s, 'a>(it: &'s Prediction<'a>) -> Body<'s> {
        Prediction::body(it)
    }
    fn events<'s, 'a>(it: &'s Prediction<'a>) -> &'s [Event] {
        Prediction::events(it)
    }
    implements!(Prediction<'static>: Clone + Debug + Send + Sync);
}

mod of_rope {
    use super::*;
    fn its_fields(it: Rope) {
        is::<List<Point>>(&[it.points]);
        is::<Fx>(&[it.length]);
    }
    implements!(Rope: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_sensors {
    use super::*;
    fn its_fields(it: Sensors) {
        is::<bool>(&[it.wall_ahead]);
        is::<bool>(&[it.edge_ahead]);
        is::<bool>(&[it.ladder_up]);
        is::<bool>(&[it.ladder_down]);
        is::<Option<Fx>>(&[it.ladder_x]);
        is::<bool>(&[it.bar_here]);
        is::<i32>(&[it.col]);
        is::<i32>(&[it.row]);
        is::<bool>(&[it.hit_wall]);
        is::<bool>(&[it.hit_ceiling]);
        is::<bool>(&[it.hit_floor]);
    }
    implements!(Sensors: Clone + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_stage {
    use super::*;
    fn overlaps(it: &Stage, a: BodyId, b: BodyId, inset: impl Into<Fx>) -> bool {
        Stage::overlaps(it, a, b, inset)
    }
    fn query<'a>(it: &Stage, area: Rect, filter: impl Into<Filter<'a>>) -> List<BodyId> {
        Stage::query(it, area, filter)
    }
    fn query_into<'a>(
        it: &Stage,
        area: Rect,
        filter: impl Into<Filter<'a>>,
        found: &mut impl Extend<BodyId>,
    ) {
        Stage::query_into(it, area, filter, found)
    }
    fn contact(it: &Stage, a: BodyId, b: BodyId) -> Option<Side> {
        Stage::contact(it, a, b)
    }
    fn predict(it: &Stage, id: BodyId) -> Option<Prediction<'_>> {
        Stage::predict(it, id)
    }
    fn find(it: &Stage, name: &str) -> Option<BodyId> {
        Stage::find(it, name)
    }
    fn input(it: &Stage, slot: u8) -> Input {
        Stage::input(it, slot)
    }
    fn bound(it: &Stage, slot: u8) -> Option<BodyId> {
        Stage::bound(it, slot)
    }
    fn map(it: &Stage) -> &PlatformMap {
        Stage::map(it)
    }
    fn hz(it: &Stage) -> u32 {
        Stage::hz(it)
    }
    fn steps(it: &Stage) -> u64 {
        Stage::steps(it)
    }
    fn dt(it: &Stage) -> Fx {
        Stage::dt(it)
    }
    fn time(it: &Stage) -> Fx {
        Stage::time(it)
    }
    fn all_frozen(it: &Stage) -> bool {
        Stage::all_frozen(it)
    }
    fn has(it: &Stage, id: BodyId) -> bool {
        Stage::has(it, id)
    }
    fn body(it: &Stage, id: BodyId) -> Option<Body<'_>> {
        Stage::body(it, id)
    }
    fn bodies(it: &Stage) -> impl Iterator<Item = Body<'_>> + Clone {
        Stage::bodies(it)
    }
    fn body_count(it: &Stage) -> u32 {
        Stage::body_count(it)
    }
    fn ids(it: &Stage) -> List<BodyId> {
        Stage::ids(it)
    }
    fn tagged(it: &Stage, tag: &str) -> List<BodyId> {
        Stage::tagged(it, tag)
    }
    fn tagged_into(it: &Stage, tag: &str, found: &mut impl Extend<BodyId>) {
        Stage::tagged_into(it, tag, found)
    }
    fn surface(it: &Stage, id: SurfaceId) -> Option<&Surface> {
        Stage::surface(it, id)
    }
    fn surfaces(it: &Stage) -> impl Iterator<Item = &Surface> + Clone {
        Stage::surfaces(it)
    }
    fn surface_id(it: &Stage, provider: &str, key: u32) -> Option<SurfaceId> {
        Stage::surface_id(it, provider, key)
    }
    fn surface_name(it: &Stage, id: SurfaceId) -> Option<String> {
        Stage::surface_name(it, id)
    }
    fn riders(it: &Stage, surface: SurfaceId) -> List<BodyId> {
        Stage::riders(it, surface)
    }
    fn events(it: &Stage) -> List<Event> {
        Stage::events(it)
    }
    fn events_into(it: &Stage, events: &mut impl Extend<Event>) {
        Stage::events_into(it, events)
    }
    implements!(Stage: Debug + Send + Sync);
}

mod of_support {
    use super::*;
    fn its_fields<'a>(it: Support<'a>) {
        is::<Terrain>(&[it.on]);
        is::<SupportKind>(&[it.kind]);
        is::<&'a str>(&[it.material]);
        is::<bool>(&[it.one_way]);
    }
    implements!(Support<'static>: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
}

mod of_timers {
    use super::*;
    fn its_fields(it: Timers) {
        is::<Fx>(&[it.recover]);
        is::<Fx>(&[it.coyote]);
        is::<Fx>(&[it.jump_buffer]);
        is::<Fx>(&[it.jump_hold]);
        is::<Fx>(&[it.wall_cling]);
        is::<Fx>(&[it.wall_lock]);
        is::<Fx>(&[it.dash]);
        is::<Fx>(&[it.dash_cooldown]);
        is::<Fx>(&[it.slide]);
        is::<Fx>(&[it.invulnerable]);
    }
    implements!(Timers: Clone + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync);
}
