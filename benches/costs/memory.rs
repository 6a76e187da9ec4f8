//! The heap that bodies and cells hold, as the allocator counts it, spare capacity included.

use platform_walker::{PlatformMap, WalkerWorld};

use crate::scene::Crowd;
use crate::timing::{Outcome, Work};

const SIDE: u32 = 4096;
const WARM_STEPS: u32 = 200;

pub fn report() -> Outcome {
    println!("memory: bytes on the heap");
    let [bare_world, bare_snapshot] = crowd_bytes(0)?;
    for bodies in [1000, 10_000] {
        let [world, snapshot] = crowd_bytes(bodies)?;
        let [world, snapshot] =
            [world - bare_world, snapshot - bare_snapshot].map(|bytes| bytes / f64::from(bodies));
        println!(
            "  a body {world:>10.1} in a running crowd of {bodies}, {snapshot:.1} in a snapshot"
        );
    }
    let (world, bytes) = held(|| Ok(WalkerWorld::new(PlatformMap::new(SIDE, SIDE, 8)?)))?;
    let (_, snapshot) = held(|| Ok(world.snapshot()))?;
    let [world, snapshot] = [bytes, snapshot].map(|bytes| bytes / f64::from(SIDE * SIDE));
    println!("  a cell {world:>10.1} in a map of {SIDE} × {SIDE}, {snapshot:.1} in a snapshot");
    Ok(())
}

/// What the crowd's world holds once it is warm, and what a snapshot adds to that.
fn crowd_bytes(bodies: u32) -> Outcome<[f64; 2]> {
    let (world, bytes) = held(|| {
        let mut crowd = Crowd::new(bodies)?;
        (0..WARM_STEPS).try_for_each(|_| crowd.run())?;
        Ok(crowd.world)
    })?;
    Ok([bytes, held(|| Ok(world.snapshot()))?.1])
}

/// Makes something, and counts the bytes that were allocated for it and not freed.
fn held<T>(make: impl FnOnce() -> Outcome<T>) -> Outcome<(T, f64)> {
    let mut made = None;
    let bytes = allocation_counter::measure(|| made = Some(make())).bytes_current;
    Ok((made.expect("measure runs its closure")?, bytes as f64))
}
