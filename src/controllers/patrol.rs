//! Bodies that walk to and fro.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::common::{check_tag, each_active};
use crate::error::Result;
use crate::world::{Context, Controller};

/// Walks each body with a tag the way that it faces, and turns it at walls and, if asked, at edges. Its kind is
/// `patrol`.
///
/// A body's facing is all of its state, so [`set_facing`](crate::WalkerWorld::set_facing) turns one. Only the x
/// of its intent is set: another controller can make it jump. One that loses the tag keeps its last intent. One
/// that skids needs [`Edge::Stop`](crate::Edge::Stop) to be sure of staying on its floor.
///
/// ```
/// use platform_walker::controllers::Patrol;
/// use platform_walker::{BodyDef, Facing, PlatformMap, WalkerWorld};
///
/// let mut world = WalkerWorld::new(PlatformMap::from_rows(&["", "", "#####...", "."], 8)?);
/// let sentry = world.add(BodyDef::at_feet(20, 16).tag("sentry"))?;
/// world.add_controller("rounds", Patrol::new("sentry").edges())?;
/// (0..20).for_each(|_| world.step());
/// assert_eq!(world.body(sentry).unwrap().facing(), Facing::Left);
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Patrol {
    tag: SmolStr,
    edges: bool,
}

impl Default for Patrol {
    /// Walks the bodies tagged `patrol`, which turn at walls only.
    fn default() -> Self {
        Self::new("patrol")
    }
}

impl Patrol {
    /// Walks the bodies with a tag, which turn at walls only.
    pub fn new(tag: &str) -> Self {
        Self { tag: tag.into(), edges: false }
    }

    /// The same, turning where a floor ends too.
    #[must_use]
    pub fn edges(self) -> Self {
        Self { edges: true, ..self }
    }
}

impl Controller for Patrol {
    const KIND: &'static str = "patrol";

    fn think(&mut self, world: &mut Context<'_>) {
        each_active(world, &self.tag, |world, id| {
            let Some(body) = world.body(id) else { return };
            let sensors = body.sensors();
            let turns = sensors.wall_ahead || (self.edges && sensors.edge_ahead);
            let way = if turns { -body.facing() } else { body.facing() };
            let _ = world.set_intent(id, body.intent().with_x(way.sign()));
        });
    }

    fn check(&self) -> Result<()> {
        check_tag("tag", &self.tag, "the bodies that patrol")
    }
}
