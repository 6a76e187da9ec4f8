//! What a bad network does to one peer's packets. The arcade's tests use it too.

use std::collections::BTreeMap;
use std::time::Duration;

use platform_walker::Rng;

const DELAY_MS: u32 = 100;
/// The most that is added to the delay. It is three frames, so packets overtake each other.
const JITTER_MS: u32 = 50;
const LOSS_PERCENT: u32 = 10;

pub const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// What became of the packets.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traffic {
    pub sent: u32,
    pub lost: u32,
    /// Those that went on the wire after a later one.
    pub reordered: u32,
}

/// Loses some of the packets that it is given, and holds back the rest.
pub struct Weather<P> {
    pub traffic: Traffic,
    rng: Rng,
    now: Duration,
    /// By when each is due, and its number.
    held: BTreeMap<(Duration, u32), P>,
    latest_on_wire: u32,
}

impl<P> Weather<P> {
    pub fn new(seed: u64) -> Self {
        let (traffic, rng, held) = (Traffic::default(), Rng::new(seed), BTreeMap::new());
        Self { traffic, rng, now: Duration::ZERO, held, latest_on_wire: 0 }
    }

    pub fn take(&mut self, packet: P) {
        self.traffic.sent += 1;
        if self.rng.chance(LOSS_PERCENT, 100) {
            self.traffic.lost += 1;
            return;
        }
        let delay = Duration::from_millis((DELAY_MS + self.rng.below(JITTER_MS + 1)).into());
        self.held.insert((self.now + delay, self.traffic.sent), packet);
    }

    /// Lets a frame pass, and sends what has come due. It keeps the game's time and not the wall's, so
    /// a busy machine slows both alike, and a packet is as many frames late as on an idle one.
    pub fn pass_frame(&mut self, mut send: impl FnMut(P)) {
        self.now += FRAME;
        while let Some(due) = self.held.first_entry().filter(|first| first.key().0 <= self.now) {
            let ((_, number), packet) = due.remove_entry();
            self.traffic.reordered += u32::from(number < self.latest_on_wire);
            self.latest_on_wire = self.latest_on_wire.max(number);
            send(packet);
        }
    }
}
