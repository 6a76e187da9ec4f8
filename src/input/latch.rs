//! Frames of input into steps of input.

use super::{Buttons, Intent};

/// Merges the intents of any number of frames into one a step, so that a short tap is not lost.
///
/// A latch lives outside the world. Give it every frame's input, and take from it once a step.
///
/// ```
/// use platform_walker::{Intent, IntentLatch};
///
/// let mut latch = IntentLatch::default();
/// latch.set(Intent::JUMP);
/// latch.set(Intent::NONE);
/// assert_eq!(latch.take(), Intent::JUMP);
/// assert_eq!(latch.take(), Intent::NONE);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct IntentLatch {
    latest: Intent,
    /// The last lean on each axis that began since the last step.
    leaned: Intent,
    /// The buttons that the last step was given.
    given: u16,
    /// Buttons that went down, and that no step has seen go down yet.
    presses: u16,
}

impl IntentLatch {
    /// Notes one frame's input.
    pub fn set(&mut self, intent: Intent) {
        self.presses |= intent.buttons().to_bits() & !self.latest.buttons().to_bits();
        if intent.x() != 0 && self.latest.x() == 0 {
            self.leaned = self.leaned.with_x(intent.x());
        }
        if intent.y() != 0 && self.latest.y() == 0 {
            self.leaned = self.leaned.with_y(intent.y());
        }
        self.latest = intent;
    }

    /// The intent for one step: the latest frame, with any tap that came and went since the last step.
    ///
    /// A button that was let go and pressed again between two steps is up for one step and then
    /// down, so that the world sees the second press.
    pub fn take(&mut self) -> Intent {
        let waiting = self.presses & self.given;
        self.given = (self.latest.buttons().to_bits() | self.presses) & !waiting;
        self.presses = waiting;

        let leaned = core::mem::take(&mut self.leaned);
        let x = if self.latest.x() == 0 { leaned.x() } else { self.latest.x() };
        let y = if self.latest.y() == 0 { leaned.y() } else { self.latest.y() };
        Intent::new(x, y).with_buttons(Buttons::from_bits(self.given))
    }
}
