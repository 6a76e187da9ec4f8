//! The public API of release 0.1: controllers.

use platform_walker::{BodyId, Button, Controller, Fx, PlatformMap, controllers};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;
use std::hash::Hash;

use super::is;

mod of_captive {
    use super::*;
    fn its_fields(it: controllers::Captive) {
        is::<BodyId>(&[it.body]);
        is::<i32>(&[it.col]);
        is::<i32>(&[it.row]);
        is::<bool>(&[it.climbing]);
        is::<Fx>(&[it.progress]);
    }
    implements!(controllers::Captive: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
}

mod of_crumble {
    use super::*;
    fn new(delay: impl Into<Fx>) -> controllers::Crumble {
        controllers::Crumble::new(delay)
    }
    fn tag(it: controllers::Crumble, tag: &str) -> controllers::Crumble {
        controllers::Crumble::tag(it, tag)
    }
    fn respawn(it: controllers::Crumble, seconds: impl Into<Fx>) -> controllers::Crumble {
        controllers::Crumble::respawn(it, seconds)
    }
    fn cell(it: &controllers::Crumble, col: i32, row: i32) -> Option<controllers::Crumbling> {
        controllers::Crumble::cell(it, col, row)
    }
    fn cells(it: &controllers::Crumble) -> impl Iterator<Item = controllers::Crumbling> + Clone {
        controllers::Crumble::cells(it)
    }
    implements!(controllers::Crumble: Clone + Controller + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_crumbling {
    use super::*;
    fn its_fields(it: controllers::Crumbling) {
        is::<i32>(&[it.col]);
        is::<i32>(&[it.row]);
        is::<bool>(&[it.gone]);
        is::<Fx>(&[it.progress]);
    }
    implements!(controllers::Crumbling: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
}

mod of_dig {
    use super::*;
    fn captive(it: &controllers::Dig, body: BodyId) -> Option<controllers::Captive> {
        controllers::Dig::captive(it, body)
    }
    fn captives(it: &controllers::Dig) -> impl Iterator<Item = controllers::Captive> + Clone {
        controllers::Dig::captives(it)
    }
    fn hole(it: &controllers::Dig, col: i32, row: i32) -> Option<controllers::Hole> {
        controllers::Dig::hole(it, col, row)
    }
    fn holes(it: &controllers::Dig) -> impl Iterator<Item = controllers::Hole> + Clone {
        controllers::Dig::holes(it)
    }
    fn fill(it: &mut controllers::Dig, col: i32, row: i32) -> bool {
        controllers::Dig::fill(it, col, row)
    }
    fn undug(it: &controllers::Dig, map: &PlatformMap) -> PlatformMap {
        controllers::Dig::undug(it, map)
    }
    fn diggers(it: controllers::Dig, tag: &str) -> controllers::Dig {
        controllers::Dig::diggers(it, tag)
    }
    fn buttons(it: controllers::Dig, left: Button, right: Button) -> controllers::Dig {
        controllers::Dig::buttons(it, left, right)
    }
    fn delay(it: controllers::Dig, seconds: impl Into<Fx>) -> controllers::Dig {
        controllers::Dig::delay(it, seconds)
    }
    fn refill(it: controllers::Dig, seconds: impl Into<Fx>) -> controllers::Dig {
        controllers::Dig::refill(it, seconds)
    }
    fn never_refill(it: controllers::Dig) -> controllers::Dig {
        controllers::Dig::never_refill(it)
    }
    fn traps(it: controllers::Dig, tag: &str) -> controllers::Dig {
        controllers::Dig::traps(it, tag)
    }
    fn hold(it: controllers::Dig, seconds: impl Into<Fx>) -> controllers::Dig {
        controllers::Dig::hold(it, seconds)
    }
    fn never_escape(it: controllers::Dig) -> controllers::Dig {
        controllers::Dig::never_escape(it)
    }
    fn events(it: &controllers::Dig) -> &[controllers::DigEvent] {
        controllers::Dig::events(it)
    }
    implements!(controllers::Dig: Clone + Controller + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_dig_event {
    use super::*;
    fn its_fields(it: controllers::DigEvent) {
        is::<controllers::DigEventKind>(&[it.kind]);
        is::<i32>(&[it.col]);
        is::<i32>(&[it.row]);
        is::<BodyId>(&[it.digger]);
        is::<BodyId>(&[it.body]);
    }
    implements!(controllers::DigEvent: Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_dig_event_kind {
    use super::*;
    fn its_variants(it: controllers::DigEventKind) {
        match it {
            controllers::DigEventKind::Started
            | controllers::DigEventKind::Opened
            | controllers::DigEventKind::Trapped
            | controllers::DigEventKind::Escaped
            | controllers::DigEventKind::Refilled
            | controllers::DigEventKind::Buried => {}
            _ => {}
        }
    }
    implements!(controllers::DigEventKind: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_hole {
    use super::*;
    fn its_fields(it: controllers::Hole) {
        is::<i32>(&[it.col]);
        is::<i32>(&[it.row]);
        is::<BodyId>(&[it.digger]);
        is::<bool>(&[it.open]);
        is::<Fx>(&[it.progress]);
    }
    implements!(controllers::Hole: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
}

mod of_patrol {
    use super::*;
    fn new(tag: &str) -> controllers::Patrol {
        controllers::Patrol::new(tag)
    }
    fn edges(it: controllers::Patrol) -> controllers::Patrol {
        controllers::Patrol::edges(it)
    }
    implements!(controllers::Patrol: Clone + Controller + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}
