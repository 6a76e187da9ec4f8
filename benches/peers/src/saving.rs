//! Saving, restoring and checksumming the crowd, beside copying and hashing plain bytes.

use std::hint::black_box;
use std::time::Duration;

use platform_walker::Rng;
use twox_hash::XxHash3_64;

use crate::scene::Crowd;
use crate::timing::{Outcome, Pace, Work};

pub const BYTES_A_BODY: usize = 128;
const BUDGET: Duration = Duration::from_secs(1);
const WARM_STEPS: u32 = 100;

/// Nanoseconds for the whole crowd.
#[derive(Clone, Copy, Debug)]
pub struct Saving {
    pub save: f64,
    pub restore: f64,
    pub checksum: f64,
    pub memcpy: f64,
    pub xxh3: f64,
}

impl Saving {
    pub fn measure(mut crowd: Crowd) -> Outcome<Self> {
        (0..WARM_STEPS).try_for_each(|_| crowd.run())?;
        let earlier = crowd.world.clone();
        crowd.run()?;
        let worlds = [earlier, crowd.world];
        let snapshots = worlds.each_ref().map(|world| world.snapshot());
        let (mut saved, mut restored) = (snapshots[0].clone(), worlds[0].clone());

        let (mut rng, length) = (Rng::new(1), crowd.walkers.len() * BYTES_A_BODY);
        let bytes: [Vec<u8>; 2] =
            std::array::from_fn(|_| (0..length).map(|_| rng.next_u64() as u8).collect());
        let mut copy = vec![0; length];

        let works: &mut [&mut dyn Work] = &mut [
            &mut by_turns(&worlds, |world| world.snapshot_into(black_box(&mut saved))),
            &mut by_turns(&snapshots, |snapshot| black_box(&mut restored).restore(snapshot)),
            &mut by_turns(&worlds, |world| world.checksum()),
            &mut by_turns(&bytes, |bytes| black_box(&mut copy).copy_from_slice(bytes)),
            &mut by_turns(&bytes, |bytes| XxHash3_64::oneshot(bytes)),
        ];
        let times = Pace::within(BUDGET, works)?.medians(works)?;
        let [save, restore, checksum, memcpy, xxh3] = std::array::from_fn(|work| times[work]);
        Ok(Self { save, restore, checksum, memcpy, xxh3 })
    }
}

/// Works on one source and then on the other, so that no call finds its work already done.
fn by_turns<T, R>(sources: &[T; 2], mut work: impl FnMut(&T) -> R) -> impl Work {
    let mut next = 0;
    move || {
        next = 1 - next;
        black_box(work(black_box(&sources[next])));
        Ok(())
    }
}
