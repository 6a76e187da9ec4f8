//! How to throw a body.

use crate::number::Fx;

/// A throw that takes control from a body until it lands.
///
/// ```
/// use platform_walker::{BodyDef, Knock, Mode, PlatformMap, WalkerWorld};
///
/// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
/// let hero = world.add(BodyDef::at_feet(20, 64))?;
/// let death_tumble = Knock::new(30, -120).ghost().seconds(2);
/// world.knock(hero, death_tumble)?;
/// assert_eq!(world.body(hero).unwrap().mode(), Mode::Knocked);
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Knock {
    /// Speed to the right, in units/s.
    pub vx: Fx,
    /// Speed downward, in units/s.
    pub vy: Fx,
    /// Passes through everything, and so never lands.
    pub ghost: bool,
    /// Ends after this many seconds, if no landing has ended it. `None` and 0 are no limit.
    pub seconds: Option<Fx>,
    /// In units/s². `None` is the profile's, and at least 300.
    pub gravity: Option<Fx>,
}

impl Knock {
    /// A knock at these speeds.
    pub fn new(vx: impl Into<Fx>, vy: impl Into<Fx>) -> Self {
        Self { vx: vx.into(), vy: vy.into(), ghost: false, seconds: None, gravity: None }
    }

    /// The same, passing through everything.
    #[must_use]
    pub fn ghost(self) -> Self {
        Self { ghost: true, ..self }
    }

    /// The same, with a time limit.
    #[must_use]
    pub fn seconds(self, seconds: impl Into<Fx>) -> Self {
        Self { seconds: Some(seconds.into()), ..self }
    }

    /// The same, under another gravity.
    #[must_use]
    pub fn gravity(self, gravity: impl Into<Fx>) -> Self {
        Self { gravity: Some(gravity.into()), ..self }
    }
}
