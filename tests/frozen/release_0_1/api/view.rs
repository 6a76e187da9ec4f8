//! The public API of release 0.1: view.

use platform_walker::{Body, BodyId, Event, Fx, Intent, Point, Rect, Stage, Surface, view};
use std::fmt::Debug;
use std::fmt::Display;
use std::hash::Hash;

use super::is;

mod of_camera {
    use super::*;
    fn its_fields(it: view::Camera) {
        is::<view::CameraOptions>(&[it.options]);
    }
    fn new(options: view::CameraOptions) -> view::Camera {
        view::Camera::new(options)
    }
    fn follow(
        it: &mut view::Camera,
        stage: &Stage,
        id: BodyId,
        at: impl Into<Point>,
        elapsed: std::time::Duration,
    ) {
        view::Camera::follow(it, stage, id, at, elapsed)
    }
    fn cut(it: &mut view::Camera) {
        view::Camera::cut(it)
    }
    fn shake(it: &mut view::Camera, strength: impl Into<Fx>, seconds: impl Into<Fx>) {
        view::Camera::shake(it, strength, seconds)
    }
    fn centre(it: &view::Camera) -> Point {
        view::Camera::centre(it)
    }
    fn window(it: &view::Camera) -> Rect {
        view::Camera::window(it)
    }
    implements!(view::Camera: Clone + Debug + Default + Eq + PartialEq + Send + Sync);
}

mod of_camera_options {
    use super::*;
    fn its_fields(it: view::CameraOptions) {
        is::<Point>(&[it.size]);
        is::<Point>(&[it.dead_zone]);
        is::<Fx>(&[it.look_ahead]);
        is::<Fx>(&[it.look_down]);
        is::<bool>(&[it.floor_snap]);
        is::<Fx>(&[it.ease]);
        is::<bool>(&[it.clamp]);
        is::<u64>(&[it.seed]);
    }
    implements!(view::CameraOptions: Clone + Debug + Default + Eq + PartialEq + Send + Sync);
}

mod of_debug_list {
    use super::*;
    fn add_details(it: &mut view::DebugList, stage: &Stage, id: BodyId) {
        view::DebugList::add_details(it, stage, id)
    }
    fn of(stage: &Stage, window: Rect) -> view::DebugList {
        view::DebugList::of(stage, window)
    }
    fn interpolated(stage: &Stage, window: Rect, fraction: Fx) -> view::DebugList {
        view::DebugList::interpolated(stage, window, fraction)
    }
    fn window(it: &view::DebugList) -> Rect {
        view::DebugList::window(it)
    }
    fn items(it: &view::DebugList) -> &[view::Item] {
        view::DebugList::items(it)
    }
    fn add_forecast(it: &mut view::DebugList, forecast: &view::Forecast) {
        view::DebugList::add_forecast(it, forecast)
    }
    fn add_box(it: &mut view::DebugList, role: view::Role, rect: Rect) {
        view::DebugList::add_box(it, role, rect)
    }
    fn add_line(
        it: &mut view::DebugList,
        role: view::Role,
        from: impl Into<Point>,
        to: impl Into<Point>,
    ) {
        view::DebugList::add_line(it, role, from, to)
    }
    fn add_label(it: &mut view::DebugList, role: view::Role, at: impl Into<Point>, text: &str) {
        view::DebugList::add_label(it, role, at, text)
    }
    implements!(view::DebugList: Clone + Debug + Eq + PartialEq + Send + Sync);
}

mod of_forecast {
    use super::*;
    fn of(
        stage: &Stage,
        id: BodyId,
        intents: impl IntoIterator<Item = Intent>,
    ) -> Option<view::Forecast> {
        view::Forecast::of(stage, id, intents)
    }
    fn to_landing(
        stage: &Stage,
        id: BodyId,
        intent: Intent,
        most_steps: u32,
    ) -> Option<view::Forecast> {
        view::Forecast::to_landing(stage, id, intent, most_steps)
    }
    fn strokes(it: &view::Forecast) -> impl Iterator<Item = &[Point]> + Clone {
        view::Forecast::strokes(it)
    }
    fn events(it: &view::Forecast) -> &[Event] {
        view::Forecast::events(it)
    }
    fn steps(it: &view::Forecast) -> u64 {
        view::Forecast::steps(it)
    }
    fn end(it: &view::Forecast) -> Point {
        view::Forecast::end(it)
    }
    implements!(view::Forecast: Clone + Debug + Eq + PartialEq + Send + Sync);
}

mod of_item {
    use super::*;
    fn its_fields(it: view::Item) {
        is::<view::Role>(&[it.role]);
        is::<view::Shape>(&[it.shape]);
        is::<Option<BodyId>>(&[it.body]);
    }
    fn detail(it: &view::Item) -> &str {
        view::Item::detail(it)
    }
    implements!(view::Item: Clone + Debug + Eq + PartialEq + Send + Sync);
}

mod of_pose {
    use super::*;
    fn its_variants(it: view::Pose) {
        match it {
            view::Pose::Idle
            | view::Pose::Walk
            | view::Pose::Run
            | view::Pose::Skid
            | view::Pose::Push
            | view::Pose::Slip
            | view::Pose::Crouch
            | view::Pose::Crawl
            | view::Pose::Slide
            | view::Pose::Jump
            | view::Pose::Fall
            | view::Pose::LadderIdle
            | view::Pose::Ladder
            | view::Pose::FenceIdle
            | view::Pose::Fence
            | view::Pose::BarIdle
            | view::Pose::Bar
            | view::Pose::WallCling
            | view::Pose::WallSlide
            | view::Pose::Ledge
            | view::Pose::RollUp
            | view::Pose::Dash
            | view::Pose::Float
            | view::Pose::Swim
            | view::Pose::Swing
            | view::Pose::Hover
            | view::Pose::Fly
            | view::Pose::Knocked
            | view::Pose::Stunned
            | view::Pose::Flipped => {}
            _ => {}
        }
    }
    const _: &[view::Pose] = view::Pose::ALL;
    fn name(it: view::Pose) -> &'static str {
        view::Pose::name(it)
    }
    fn of(body: Body<'_>) -> view::Pose {
        view::Pose::of(body)
    }
    implements!(view::Pose: Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Sync);
}

mod of_role {
    use super::*;
    fn its_variants(it: view::Role) {
        match it {
            view::Role::Water
            | view::Role::Fence
            | view::Role::Solid
            | view::Role::Brick
            | view::Role::FalseBrick
            | view::Role::OneWay
            | view::Role::Face
            | view::Role::Ladder
            | view::Role::BrokenLadder
            | view::Role::Bar
            | view::Role::Hazard
            | view::Role::Bound
            | view::Role::Join
            | view::Role::Marker
            | view::Role::Surface
            | view::Role::Inactive
            | view::Role::Body
            | view::Role::Heading
            | view::Role::Rope
            | view::Role::Name
            | view::Role::Foot
            | view::Role::Contact
            | view::Role::Velocity
            | view::Role::Carried
            | view::Role::Timer
            | view::Role::State
            | view::Role::Path
            | view::Role::Highlight => {}
            _ => {}
        }
    }
    implements!(view::Role: Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Sync);
}

mod of_shape {
    use super::*;
    fn its_variants(it: view::Shape) {
        match it {
            view::Shape::Box { rect, .. } => {
                is::<Rect>(&[rect]);
            }
            view::Shape::Slope { corners, .. } => {
                is::<[Point; 4]>(&[corners]);
            }
            view::Shape::Line { from, to, .. } => {
                is::<Point>(&[from]);
                is::<Point>(&[to]);
            }
            view::Shape::Label { at, text, below, .. } => {
                is::<Point>(&[at]);
                is::<String>(&[text]);
                is::<bool>(&[below]);
            }
            _ => {}
        }
    }
    fn bounds(it: &view::Shape) -> Rect {
        view::Shape::bounds(it)
    }
    implements!(view::Shape: Clone + Debug + Eq + PartialEq + Send + Sync);
}

mod of_smoother {
    use super::*;
    fn its_fields(it: view::Smoother) {
        is::<Fx>(&[it.ease]);
        is::<Fx>(&[it.threshold]);
    }
    fn correct(it: &mut view::Smoother, stage: &Stage, id: BodyId, was: impl Into<Point>) {
        view::Smoother::correct(it, stage, id, was)
    }
    fn advance(it: &mut view::Smoother, elapsed: std::time::Duration) {
        view::Smoother::advance(it, elapsed)
    }
    fn apply(it: &view::Smoother, at: impl Into<Point>) -> Point {
        view::Smoother::apply(it, at)
    }
    implements!(view::Smoother: Clone + Debug + Default + Eq + PartialEq + Send + Sync);
}

mod of_tween {
    use super::*;
    fn look(it: &mut view::Tween, stage: &Stage, id: BodyId) {
        view::Tween::look(it, stage, id)
    }
    fn at(it: &view::Tween, fraction: Fx) -> Option<Point> {
        view::Tween::at(it, fraction)
    }
    implements!(view::Tween: Clone + Debug + Default + Eq + PartialEq + Send + Sync);
}

fn explain(stage: &Stage, id: BodyId, intent: Intent) -> Option<String> {
    view::explain(stage, id, intent)
}
fn interpolate(body: Body<'_>, fraction: Fx) -> Point {
    view::interpolate(body, fraction)
}
fn interpolate_surface(surface: &Surface, fraction: Fx) -> Rect {
    view::interpolate_surface(surface, fraction)
}
