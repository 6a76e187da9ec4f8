//! The profile's fields for dashing.

use serde::{Deserialize, Serialize};

use crate::number::Fx;

/// A burst at one speed with no gravity, on the dash button.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct DashProfile {
    /// In units/s, along any direction.
    pub speed: Fx,
    /// How long it lasts, in seconds.
    pub time: Fx,
    /// The wait from the end of one to the start of the next, in seconds.
    pub cooldown: Fx,
    /// Which ways it can go.
    pub aim: DashAim,
    /// Where it can start.
    pub on: DashOn,
    /// How many there can be between landings. 0 is no limit.
    pub charges: u8,
    /// The fraction of its speed that the body keeps afterwards.
    pub keep: Fx,
    /// The body is invulnerable while it dashes.
    pub invulnerable: bool,
    /// How long a press is remembered when it cannot start a dash, in seconds.
    pub buffer: Fx,
}

impl Default for DashProfile {
    fn default() -> Self {
        Self {
            speed: 240.into(),
            time: Fx::hundredths(15),
            cooldown: Fx::hundredths(25),
            aim: DashAim::Facing,
            on: DashOn::Both,
            charges: 1,
            keep: Fx::ZERO,
            invulnerable: false,
            buffer: Fx::hundredths(10),
        }
    }
}

/// Which ways a dash can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DashAim {
    /// The way that the body looks.
    Facing,
    /// The nearest of eight to the stick, or else the way that the body looks.
    Eight,
}

/// Where a dash can start. A flyer can always dash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DashOn {
    /// On a floor.
    Ground,
    /// Anywhere else.
    Air,
    /// Either.
    Both,
}
