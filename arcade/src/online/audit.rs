//! Comparing the peers' checksums of every confirmed step.
//!
//! GGRS can compare them too, but it sends each one once. After a loss the peers would blame different
//! steps, or only one would notice. Here each is sent until it is agreed, and they are compared in
//! order, so both peers stop at the first step that differs.

use platform_walker::Checksum;
use serde::{Deserialize, Serialize};

use super::timeline::{KEPT, Timeline};

/// As many checksums as fit well within one datagram.
const MOST_IN_A_REPORT: usize = 48;

/// What a peer says every few frames, which also shows that it is there.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    /// The last step at which the sender has found the checksums to be the same.
    agreed: u64,
    /// The step of the first of the checksums.
    first: u64,
    checksums: Vec<Checksum>,
    /// Whether the sender has given up the match.
    pub gone: bool,
}

#[derive(Debug, Default)]
pub struct Audit {
    agreed: u64,
    /// The same for the other side, as last heard.
    their_agreed: u64,
}

impl Audit {
    /// The last step that both sides are known to have run alike.
    pub fn agreed(&self) -> u64 {
        self.agreed
    }

    /// Whether another step would leave the timeline every snapshot that is yet to be compared.
    pub fn has_room(&self, timeline: &Timeline) -> bool {
        timeline.world().steps() < self.agreed.min(self.their_agreed) + u64::from(KEPT) - 1
    }

    pub fn report(&self, timeline: &Timeline, gone: bool) -> Report {
        let first = self.their_agreed + 1;
        let checksums = (first..).map_while(|step| timeline.confirmed_checksum(step));
        let checksums = checksums.take(MOST_IN_A_REPORT).collect();
        Report { agreed: self.agreed, first, checksums, gone }
    }

    /// Notes which checksums need not be sent again. The other side cannot have agreed to one that it was
    /// never sent.
    pub fn acknowledge(&mut self, report: &Report, timeline: &Timeline) {
        if report.agreed <= timeline.confirmed() {
            self.their_agreed = self.their_agreed.max(report.agreed);
        }
    }

    /// Compares as many steps as both sides have confirmed, and gives the first that differs.
    pub fn compare(&mut self, report: &Report, timeline: &Timeline) -> Option<u64> {
        loop {
            let step = self.agreed + 1;
            let index = usize::try_from(step.checked_sub(report.first)?).ok()?;
            if *report.checksums.get(index)? != timeline.confirmed_checksum(step)? {
                return Some(step);
            }
            self.agreed = step;
        }
    }
}
