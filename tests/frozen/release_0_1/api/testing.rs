//! The public API of release 0.1: testing.

use platform_walker::{
    BodyDef, Call, Cell, Checksum, Difference, Error, Fx, Intent, PlatformMap, Point, Profile,
    Registry, Result, Stage, WalkerWorld, rollback, testing,
};
use std::fmt::Debug;
use std::fmt::Display;

use super::is;

mod of_draw {
    use super::*;
    fn world(it: &mut testing::Draw) -> WalkerWorld {
        testing::Draw::world(it)
    }
    fn point(it: &mut testing::Draw, map: &PlatformMap) -> Point {
        testing::Draw::point(it, map)
    }
    fn body(it: &mut testing::Draw, map: &PlatformMap) -> BodyDef {
        testing::Draw::body(it, map)
    }
    fn call(it: &mut testing::Draw, stage: &Stage) -> Call {
        testing::Draw::call(it, stage)
    }
    fn from_seed(seed: u64) -> testing::Draw {
        testing::Draw::from_seed(seed)
    }
    fn from_bytes(bytes: &[u8]) -> testing::Draw {
        testing::Draw::from_bytes(bytes)
    }
    fn is_spent(it: &testing::Draw) -> bool {
        testing::Draw::is_spent(it)
    }
    fn below(it: &mut testing::Draw, count: u32) -> u32 {
        testing::Draw::below(it, count)
    }
    fn one_in(it: &mut testing::Draw, times: u32) -> bool {
        testing::Draw::one_in(it, times)
    }
    fn pick<T, const N: usize>(it: &mut testing::Draw, items: [T; N]) -> T {
        testing::Draw::pick::<T, N>(it, items)
    }
    fn up_to(it: &mut testing::Draw, most: impl Into<Fx>) -> Fx {
        testing::Draw::up_to(it, most)
    }
    fn within(it: &mut testing::Draw, most: impl Into<Fx>) -> Fx {
        testing::Draw::within(it, most)
    }
    fn intent(it: &mut testing::Draw) -> Intent {
        testing::Draw::intent(it)
    }
    fn cell(it: &mut testing::Draw) -> Cell {
        testing::Draw::cell(it)
    }
    fn map(it: &mut testing::Draw) -> PlatformMap {
        testing::Draw::map(it)
    }
    fn profile(it: &mut testing::Draw) -> Profile {
        testing::Draw::profile(it)
    }
    implements!(testing::Draw: Clone + Debug + Eq + PartialEq + Send + Sync);
}

mod of_sync_cause {
    use super::*;
    fn its_variants(it: testing::SyncCause) {
        match it {
            testing::SyncCause::NotRepeatable | testing::SyncCause::ChangedByStorage => {}
            testing::SyncCause::Invalid(v0) => {
                is::<Error>(&[v0]);
            }
            testing::SyncCause::Check(v0) => {
                is::<String>(&[v0]);
            }
            _ => {}
        }
    }
    implements!(testing::SyncCause: Clone + Debug + Eq + PartialEq + Send + Sync);
}

mod of_sync_failure {
    use super::*;
    fn its_fields(it: testing::SyncFailure) {
        is::<u64>(&[it.step]);
        is::<testing::SyncCause>(&[it.cause]);
        is::<Option<String>>(&[it.culprit]);
        is::<Vec<Difference>>(&[it.differences]);
        is::<rollback::Replay>(&[it.replay]);
    }
    implements!(testing::SyncFailure: Clone + Debug + Display + Send + Sync + std::error::Error);
}

mod of_sync_test {
    use super::*;
    fn new<'a>(world: WalkerWorld, registry: &'a Registry) -> testing::SyncTest<'a> {
        testing::SyncTest::new(world, registry)
    }
    fn with_check<'a>(
        it: testing::SyncTest<'a>,
        check: impl FnMut(&WalkerWorld) -> Result<(), String> + 'a,
    ) -> testing::SyncTest<'a> {
        testing::SyncTest::with_check(it, check)
    }
    fn world<'s, 'a>(it: &'s testing::SyncTest<'a>) -> &'s WalkerWorld {
        testing::SyncTest::world(it)
    }
    fn world_mut<'s, 'a>(it: &'s mut testing::SyncTest<'a>) -> &'s mut WalkerWorld {
        testing::SyncTest::world_mut(it)
    }
    fn step<'a>(it: &mut testing::SyncTest<'a>) -> Result<Checksum, Box<testing::SyncFailure>> {
        testing::SyncTest::step(it)
    }
    implements!(testing::SyncTest<'static>: Debug);
}

fn calls(most: usize) -> impl proptest::strategy::Strategy<Value = Vec<testing::Draw>> {
    testing::strategies::calls(most)
}
fn draw(bytes: usize) -> impl proptest::strategy::Strategy<Value = testing::Draw> {
    testing::strategies::draw(bytes)
}
fn inputs(most_steps: usize) -> impl proptest::strategy::Strategy<Value = Vec<Intent>> {
    testing::strategies::inputs(most_steps)
}
fn intent() -> impl proptest::strategy::Strategy<Value = Intent> {
    testing::strategies::intent()
}
fn map() -> impl proptest::strategy::Strategy<Value = PlatformMap> {
    testing::strategies::map()
}
fn profile() -> impl proptest::strategy::Strategy<Value = Profile> {
    testing::strategies::profile()
}
fn world() -> impl proptest::strategy::Strategy<Value = WalkerWorld> {
    testing::strategies::world()
}
