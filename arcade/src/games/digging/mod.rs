//! What the two digging games share.

pub mod art;

use platform_walker::controllers::{Captive, Dig, DigEvent};
use platform_walker::route::Navigator;
use platform_walker::{
    Body, BodyId, Context, Fx, Intent, Mode, PlatformMap, Point, Result, Stage, WalkerWorld,
};

use crate::rules::{Met, Play, touching_core};

/// The id of the digging controller. It runs after the referee, so a game's `think` sees the last step's holes.
pub const DIG: &str = "dig";
/// The side of a cell.
pub const TILE: i32 = 12;
/// How much smaller than its box a body is, for touching an enemy.
pub const MERCY: i32 = 2;

/// A column and a row.
pub type Square = (i32, i32);

/// The cell that a body is in.
pub fn square_of(body: Body<'_>) -> Square {
    (body.sensors().col, body.sensors().row)
}

/// The cell of a body that stands at a point.
pub fn square_at(map: &PlatformMap, feet: Point) -> Square {
    (map.col_at(feet.x), map.row_at(feet.y - 1))
}

/// The middle of a cell.
pub fn middle_of(map: &PlatformMap, (col, row): Square) -> Point {
    let Point { x, y } = map.cell_feet(col, row);
    Point::new(x, y - TILE / 2)
}

/// What happened at the holes in the last step.
pub fn hole_events(world: &Context<'_>) -> Vec<DigEvent> {
    world.controller::<Dig>(DIG).map(|dig| dig.events().to_vec()).unwrap_or_default()
}

/// A body, if a hole holds it.
pub fn captive(world: &Context<'_>, body: BodyId) -> Option<Captive> {
    world.controller::<Dig>(DIG)?.captive(body)
}

/// Sends each enemy toward its goal by a route that knows nothing of holes, so that it falls into them.
///
/// Enemies with one goal take one route, and would soon be one on top of another. So one that is about to
/// catch up with another that goes the same way waits for it.
pub fn chase(
    world: &mut Context<'_>,
    navigator: &mut Navigator,
    goals: &[(BodyId, Square)],
) -> Result<()> {
    let Some(undug) = world.controller::<Dig>(DIG).map(|dig| dig.undug(world.map())) else {
        return Ok(());
    };
    let plan = |&(id, (col, row)): &(BodyId, Square)| {
        Some((id, navigator.intent_on(world, &undug, id, col, row)?))
    };
    let plans: Vec<_> = goals.iter().filter_map(plan).collect();
    for &(id, intent) in &plans {
        let mut alike = plans.iter().filter(|plan| plan.1 == intent);
        let waits = alike.any(|&(other, _)| is_just_behind(world, id, other, intent));
        world.set_intent(id, if waits { Intent::NONE } else { intent })?;
    }
    Ok(())
}

/// Of two that are level, the newer is behind.
fn is_just_behind(stage: &Stage, id: BodyId, other: BodyId, way: Intent) -> bool {
    let (Some(own), Some(leader)) = (stage.body(id), stage.body(other)) else { return false };
    let lead = (leader.x() - own.x()) * way.x() + (leader.feet() - own.feet()) * way.y();
    let is_free = |body: Body<'_>| !body.frozen() && body.stun() == 0;
    is_free(own)
        && is_free(leader)
        && (lead, id) > (Fx::ZERO, other)
        && own.touches().any(|touch| touch.other == other)
}

/// Hurts each player who touches an enemy with a tag, unless it is knocked or is waiting in a hole.
pub fn bite(world: &mut Context<'_>, play: &mut Play, tag: &str) -> Result<()> {
    for (_, player) in play.alive() {
        let is_helpless = |&Met { id: enemy, .. }: &Met| {
            captive(world, enemy).is_some_and(|captive| !captive.climbing)
                || world.body(enemy).is_some_and(|body| body.mode() == Mode::Knocked)
        };
        if !touching_core(world, player, tag).iter().all(is_helpless) {
            play.hurt(world, player)?;
        }
    }
    Ok(())
}

/// How far a player is from some cells, for the solver.
pub struct Gauge<'a> {
    /// The holes.
    pub dig: &'a Dig,
    world: &'a WalkerWorld,
    player: Body<'a>,
    undug: PlatformMap,
    navigator: &'a mut Navigator,
}

impl<'a> Gauge<'a> {
    /// What stands for no known way.
    const FAR: i64 = 1000;

    /// One for a level in play.
    pub fn new(
        world: &'a WalkerWorld,
        player: BodyId,
        navigator: &'a mut Navigator,
    ) -> Option<Self> {
        let dig = world.controller::<Dig>(DIG)?;
        Some(Self {
            dig,
            world,
            player: world.body(player)?,
            undug: dig.undug(world.map()),
            navigator,
        })
    }

    /// About how many steps away a cell is.
    pub fn steps(&mut self, (col, row): Square) -> i64 {
        let steps = self.navigator.estimate_on(self.world, &self.undug, self.player.id(), col, row);
        steps.map_or(Self::FAR, i64::from)
    }

    /// The same for the nearer of the two places from which a cell is dug.
    pub fn steps_beside(&mut self, (col, row): Square) -> i64 {
        self.steps((col - 1, row - 1)).min(self.steps((col + 1, row - 1)))
    }
}
