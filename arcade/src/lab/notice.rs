//! A line of news for the user.

use std::fmt::Display;
use std::time::Duration;

/// What has just come of a key, a click or a save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// What to say.
    pub text: String,
    /// Something did not work.
    pub is_bad: bool,
    /// How long ago it was.
    pub age: Duration,
}

impl Notice {
    /// How long one is shown for.
    pub const STAYS: Duration = Duration::from_secs(6);

    /// Whether it is still shown.
    pub fn is_fresh(&self) -> bool {
        self.age < Self::STAYS
    }

    pub(super) fn good(text: impl Display) -> Self {
        Self { text: text.to_string(), is_bad: false, age: Duration::ZERO }
    }

    pub(super) fn bad(text: impl Display) -> Self {
        Self { is_bad: true, ..Self::good(text) }
    }
}
