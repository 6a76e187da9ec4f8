//! The public API of release 0.1: movers.

use platform_walker::{Fx, Layers, Point, Stage, SurfaceProvider, movers};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;
use std::hash::Hash;

mod of_belt {
    use super::*;
    fn one_way(it: movers::Belt) -> movers::Belt {
        movers::Belt::one_way(it)
    }
    fn material(it: movers::Belt, material: &str) -> movers::Belt {
        movers::Belt::material(it, material)
    }
    fn hazard(it: movers::Belt) -> movers::Belt {
        movers::Belt::hazard(it)
    }
    fn layers(it: movers::Belt, layers: Layers) -> movers::Belt {
        movers::Belt::layers(it, layers)
    }
    fn new(
        width: impl Into<Fx>,
        height: impl Into<Fx>,
        at: impl Into<Point>,
        speed: impl Into<Fx>,
    ) -> movers::Belt {
        movers::Belt::new(width, height, at, speed)
    }
    fn timetable(
        it: movers::Belt,
        seconds: impl IntoIterator<Item = impl Into<Fx>>,
    ) -> movers::Belt {
        movers::Belt::timetable(it, seconds)
    }
    fn phase(it: movers::Belt, seconds: impl Into<Fx>) -> movers::Belt {
        movers::Belt::phase(it, seconds)
    }
    fn reverses_in(it: &movers::Belt, stage: &Stage) -> Option<Fx> {
        movers::Belt::reverses_in(it, stage)
    }
    implements!(movers::Belt: Clone + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + SurfaceProvider + Sync);
}

mod of_blinker {
    use super::*;
    fn one_way(it: movers::Blinker) -> movers::Blinker {
        movers::Blinker::one_way(it)
    }
    fn material(it: movers::Blinker, material: &str) -> movers::Blinker {
        movers::Blinker::material(it, material)
    }
    fn hazard(it: movers::Blinker) -> movers::Blinker {
        movers::Blinker::hazard(it)
    }
    fn layers(it: movers::Blinker, layers: Layers) -> movers::Blinker {
        movers::Blinker::layers(it, layers)
    }
    fn new(
        width: impl Into<Fx>,
        height: impl Into<Fx>,
        at: impl Into<Point>,
        on: impl Into<Fx>,
        off: impl Into<Fx>,
    ) -> movers::Blinker {
        movers::Blinker::new(width, height, at, on, off)
    }
    fn phase(it: movers::Blinker, seconds: impl Into<Fx>) -> movers::Blinker {
        movers::Blinker::phase(it, seconds)
    }
    fn changes_in(it: &movers::Blinker, stage: &Stage) -> Fx {
        movers::Blinker::changes_in(it, stage)
    }
    implements!(movers::Blinker: Clone + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + SurfaceProvider + Sync);
}

mod of_crumbler {
    use super::*;
    fn one_way(it: movers::Crumbler) -> movers::Crumbler {
        movers::Crumbler::one_way(it)
    }
    fn material(it: movers::Crumbler, material: &str) -> movers::Crumbler {
        movers::Crumbler::material(it, material)
    }
    fn hazard(it: movers::Crumbler) -> movers::Crumbler {
        movers::Crumbler::hazard(it)
    }
    fn layers(it: movers::Crumbler, layers: Layers) -> movers::Crumbler {
        movers::Crumbler::layers(it, layers)
    }
    fn new(
        width: impl Into<Fx>,
        height: impl Into<Fx>,
        at: impl Into<Point>,
        delay: impl Into<Fx>,
    ) -> movers::Crumbler {
        movers::Crumbler::new(width, height, at, delay)
    }
    fn respawn(it: movers::Crumbler, seconds: impl Into<Fx>) -> movers::Crumbler {
        movers::Crumbler::respawn(it, seconds)
    }
    fn gone(it: &movers::Crumbler) -> bool {
        movers::Crumbler::gone(it)
    }
    fn progress(it: &movers::Crumbler) -> Option<Fx> {
        movers::Crumbler::progress(it)
    }
    implements!(movers::Crumbler: Clone + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + SurfaceProvider + Sync);
}

mod of_elevator {
    use super::*;
    fn one_way(it: movers::Elevator) -> movers::Elevator {
        movers::Elevator::one_way(it)
    }
    fn material(it: movers::Elevator, material: &str) -> movers::Elevator {
        movers::Elevator::material(it, material)
    }
    fn hazard(it: movers::Elevator) -> movers::Elevator {
        movers::Elevator::hazard(it)
    }
    fn layers(it: movers::Elevator, layers: Layers) -> movers::Elevator {
        movers::Elevator::layers(it, layers)
    }
    fn new<P: Into<Point>>(
        width: impl Into<Fx>,
        height: impl Into<Fx>,
        points: impl IntoIterator<Item = P>,
        speed: impl Into<Fx>,
    ) -> movers::Elevator {
        movers::Elevator::new::<P>(width, height, points, speed)
    }
    fn cars(it: movers::Elevator, cars: u32) -> movers::Elevator {
        movers::Elevator::cars(it, cars)
    }
    fn travelled(it: movers::Elevator, distance: impl Into<Fx>) -> movers::Elevator {
        movers::Elevator::travelled(it, distance)
    }
    implements!(movers::Elevator: Clone + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + SurfaceProvider + Sync);
}

mod of_path {
    use super::*;
    fn one_way(it: movers::Path) -> movers::Path {
        movers::Path::one_way(it)
    }
    fn material(it: movers::Path, material: &str) -> movers::Path {
        movers::Path::material(it, material)
    }
    fn hazard(it: movers::Path) -> movers::Path {
        movers::Path::hazard(it)
    }
    fn layers(it: movers::Path, layers: Layers) -> movers::Path {
        movers::Path::layers(it, layers)
    }
    fn new<P: Into<Point>>(
        width: impl Into<Fx>,
        height: impl Into<Fx>,
        points: impl IntoIterator<Item = P>,
        speed: impl Into<Fx>,
    ) -> movers::Path {
        movers::Path::new::<P>(width, height, points, speed)
    }
    fn looping(it: movers::Path, looping: movers::PathLoop) -> movers::Path {
        movers::Path::looping(it, looping)
    }
    fn belt(it: movers::Path, speed: impl Into<Fx>) -> movers::Path {
        movers::Path::belt(it, speed)
    }
    fn travelled(it: movers::Path, distance: impl Into<Fx>) -> movers::Path {
        movers::Path::travelled(it, distance)
    }
    implements!(movers::Path: Clone + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + SurfaceProvider + Sync);
}

mod of_path_loop {
    use super::*;
    fn its_variants(it: movers::PathLoop) {
        match it {
            movers::PathLoop::ThereAndBack | movers::PathLoop::Once | movers::PathLoop::Cycle => {}
            _ => {}
        }
    }
    implements!(movers::PathLoop: Clone + Copy + Debug + Default + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_swing {
    use super::*;
    fn one_way(it: movers::Swing) -> movers::Swing {
        movers::Swing::one_way(it)
    }
    fn material(it: movers::Swing, material: &str) -> movers::Swing {
        movers::Swing::material(it, material)
    }
    fn hazard(it: movers::Swing) -> movers::Swing {
        movers::Swing::hazard(it)
    }
    fn layers(it: movers::Swing, layers: Layers) -> movers::Swing {
        movers::Swing::layers(it, layers)
    }
    fn new(
        width: impl Into<Fx>,
        height: impl Into<Fx>,
        pivot: impl Into<Point>,
        length: impl Into<Fx>,
        period: impl Into<Fx>,
    ) -> movers::Swing {
        movers::Swing::new(width, height, pivot, length, period)
    }
    fn angle(it: movers::Swing, degrees: impl Into<Fx>) -> movers::Swing {
        movers::Swing::angle(it, degrees)
    }
    fn phase(it: movers::Swing, seconds: impl Into<Fx>) -> movers::Swing {
        movers::Swing::phase(it, seconds)
    }
    fn pivot(it: &movers::Swing) -> Point {
        movers::Swing::pivot(it)
    }
    implements!(movers::Swing: Clone + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + SurfaceProvider + Sync);
}
