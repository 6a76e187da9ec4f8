//! The public API of release 0.1: route.

use platform_walker::{BodyId, Intent, PlatformMap, Stage, route};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;
use std::fmt::Display;
use std::hash::Hash;

mod of_navigator {
    use super::*;
    fn intent(
        it: &mut route::Navigator,
        stage: &Stage,
        id: BodyId,
        col: i32,
        row: i32,
    ) -> Option<Intent> {
        route::Navigator::intent(it, stage, id, col, row)
    }
    fn intent_on(
        it: &mut route::Navigator,
        stage: &Stage,
        map: &PlatformMap,
        id: BodyId,
        col: i32,
        row: i32,
    ) -> Option<Intent> {
        route::Navigator::intent_on(it, stage, map, id, col, row)
    }
    fn steps(
        it: &mut route::Navigator,
        stage: &Stage,
        id: BodyId,
        col: i32,
        row: i32,
    ) -> Option<u32> {
        route::Navigator::steps(it, stage, id, col, row)
    }
    fn steps_on(
        it: &mut route::Navigator,
        stage: &Stage,
        map: &PlatformMap,
        id: BodyId,
        col: i32,
        row: i32,
    ) -> Option<u32> {
        route::Navigator::steps_on(it, stage, map, id, col, row)
    }
    implements!(route::Navigator: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_no_route {
    use super::*;
    fn its_variants(it: route::NoRoute) {
        match it {
            route::NoRoute::Impossible | route::NoRoute::NotFound | route::NoRoute::OutOfBudget => {
            }
            _ => {}
        }
    }
    implements!(route::NoRoute: Clone + Copy + Debug + Display + Eq + Hash + PartialEq + Send + Sync + std::error::Error);
}

mod of_reach {
    use super::*;
    fn contains(it: &route::Reach, col: i32, row: i32) -> bool {
        route::Reach::contains(it, col, row)
    }
    fn holds(it: &route::Reach, col: i32, row: i32) -> bool {
        route::Reach::holds(it, col, row)
    }
    fn cells(it: &route::Reach) -> impl Iterator<Item = (i32, i32)> + Clone {
        route::Reach::cells(it)
    }
    fn route_to(
        it: &route::Reach,
        col: i32,
        row: i32,
    ) -> std::result::Result<route::Route, route::NoRoute> {
        route::Reach::route_to(it, col, row)
    }
    fn rest(it: &route::Reach) -> route::NoRoute {
        route::Reach::rest(it)
    }
    implements!(route::Reach: Clone + Debug + Send + Sync);
}

mod of_route {
    use super::*;
    fn steps(it: &route::Route) -> u64 {
        route::Route::steps(it)
    }
    fn intent(it: &route::Route, step: u64) -> Option<Intent> {
        route::Route::intent(it, step)
    }
    fn intents(it: &route::Route) -> impl Iterator<Item = Intent> + Clone {
        route::Route::intents(it)
    }
    implements!(route::Route:
        Clone + Debug + Default + DeserializeOwned + Display + Eq + FromIterator<Intent> + Hash + PartialEq + Send + Serialize + Sync
    );
}

mod of_search {
    use super::*;
    const _: u64 = route::Search::DEFAULT_BUDGET;
    fn new<'a>(stage: &'a Stage, id: BodyId) -> Option<route::Search<'a>> {
        route::Search::new(stage, id)
    }
    fn budget<'a>(it: route::Search<'a>, work: u64) -> route::Search<'a> {
        route::Search::budget(it, work)
    }
    fn exact<'a>(it: route::Search<'a>) -> route::Search<'a> {
        route::Search::exact(it)
    }
    fn watched_by<'a>(it: route::Search<'a>, watcher: impl FnMut(u64) + 'a) -> route::Search<'a> {
        route::Search::watched_by(it, watcher)
    }
    fn route_to<'a>(
        it: route::Search<'a>,
        col: i32,
        row: i32,
    ) -> std::result::Result<route::Route, route::NoRoute> {
        route::Search::route_to(it, col, row)
    }
    fn route_in_slices<'a>(it: route::Search<'a>, col: i32, row: i32) -> route::SlicedSearch {
        route::Search::route_in_slices(it, col, row)
    }
    fn reach<'a>(it: route::Search<'a>) -> route::Reach {
        route::Search::reach(it)
    }
    implements!(route::Search<'static>: Debug);
}

mod of_sliced_search {
    use super::*;
    fn advance(
        it: &mut route::SlicedSearch,
        work: u64,
    ) -> Option<std::result::Result<route::Route, route::NoRoute>> {
        route::SlicedSearch::advance(it, work)
    }
    fn work(it: &route::SlicedSearch) -> u64 {
        route::SlicedSearch::work(it)
    }
    implements!(route::SlicedSearch: Debug + Send + Sync);
}
