//! How to add a body.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::number::{Facing, Fx, Point};
use crate::profile::Profile;

/// A body to add to a world: a place, and whatever differs from the defaults. Places are in units.
///
/// ```
/// use platform_walker::{BodyDef, Facing, PlatformMap, WalkerWorld, presets};
///
/// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
/// let guard = BodyDef::at_feet(20, 64).profile(presets::lode_runner()).facing(Facing::Left);
/// let first = world.add(guard.clone().name_prefix("guard").tag("enemy"))?;
/// let second = world.add(guard.named("captain"))?;
/// assert_eq!((world.find("guard-1"), world.find("captain")), (Some(first), Some(second)));
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BodyDef {
    pub(crate) at: Point,
    /// Whether `at` is the centre of the box, and not the feet.
    pub(crate) centred: bool,
    pub(crate) id: Option<String>,
    pub(crate) name: Option<String>,
    pub(crate) profile: Profile,
    pub(crate) facing: Facing,
    pub(crate) tags: Vec<String>,
    pub(crate) enabled: bool,
}

impl BodyDef {
    /// A body with its centre at `x` and its bottom edge at `feet`.
    pub fn at_feet(x: impl Into<Fx>, feet: impl Into<Fx>) -> Self {
        Self::at(Point::new(x, feet))
    }

    /// A body with the centre of its box at (`x`, `y`).
    pub fn at_centre(x: impl Into<Fx>, y: impl Into<Fx>) -> Self {
        Self { centred: true, ..Self::at_feet(x, y) }
    }

    /// A body standing at a point, such as a marker.
    pub fn at(feet: impl Into<Point>) -> Self {
        Self {
            at: feet.into(),
            centred: false,
            id: None,
            name: None,
            profile: Profile::default(),
            facing: Facing::Right,
            tags: Vec::new(),
            enabled: true,
        }
    }

    /// Its whole name, which no other body may have and [`find`](crate::Stage::find) looks up. Files
    /// and traces call this its `id`.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { id: Some(name.into()), ..self }
    }

    /// Unless it is [`named`](Self::named), its name is this prefix and its serial: `barrel-7`. The
    /// default prefix is `body`.
    #[must_use]
    pub fn name_prefix(self, prefix: impl Into<String>) -> Self {
        Self { name: Some(prefix.into()), ..self }
    }

    /// How it moves.
    #[must_use]
    pub fn profile(self, profile: Profile) -> Self {
        Self { profile, ..self }
    }

    /// The way it looks at first. The default is right.
    #[must_use]
    pub fn facing(self, facing: Facing) -> Self {
        Self { facing, ..self }
    }

    /// Adds a tag.
    #[must_use]
    pub fn tag(mut self, tag: impl Into<String>) -> Self {
        self.tags.push(tag.into());
        self
    }

    /// Whether it starts enabled, as it does by default.
    #[must_use]
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}
