//! The kinds of provider and controller that every registry starts with.

use crate::controllers::Rooms;
use crate::controllers::{Crumble, Dig, Patrol};
use crate::movers::{Belt, Blinker, Crumbler, Elevator, Path, Swing};
use crate::world::Registry;

impl Default for Registry {
    fn default() -> Self {
        Self::empty()
            .with_provider::<Path>()
            .with_provider::<Elevator>()
            .with_provider::<Belt>()
            .with_provider::<Swing>()
            .with_provider::<Crumbler>()
            .with_provider::<Blinker>()
            .with_controller::<Crumble>()
            .with_controller::<Patrol>()
            .with_controller::<Dig>()
            .with_controller::<Rooms>()
    }
}
