//! Bell Tower: gather the cogs and ring the bell, while barrels roll down to the furnace and sparks come
//! up from it.

mod art;
mod barrels;
mod levels;
mod sprites;

use platform_walker::movers::{Belt, Elevator};
use platform_walker::route::Navigator;
use platform_walker::{
    Body, BodyDef, BodyId, Button, Context, Edge, EventKind, Intent, JumpKind, PlatformMap, Point,
    Result, Stage, WalkerWorld, presets,
};
use serde::{Deserialize, Serialize};

pub use barrels::BARREL;
pub use levels::tower;

use crate::draw::{Canvas, Ink};
use crate::rules::{Cue, Play, Rules, View, area, tagged, touching, touching_core, with_core};

/// The tag of a cog.
pub const COG: &str = "cog";
/// The tag of a spark.
pub const SPARK: &str = "spark";
const BELL: &str = "bell";
const CHUTE: &str = "chute";
const BELT: &str = "belt";
const LIFT: &str = "lift";
const VENT: &str = "vent";

/// For jumping over a barrel.
pub const BARREL_POINTS: u32 = 100;
/// For a cog.
pub const COG_POINTS: u32 = 300;
/// For ringing the bell at once. It falls by 10 a second, to a tenth.
pub const BELL_POINTS: u32 = 2000;
/// The steps from one barrel to the next.
pub const BARREL_STEPS: u32 = 140;
/// The steps that a spark burns for.
pub const SPARK_STEPS: u32 = 900;
/// How much smaller than its box a body is, for touching an enemy.
const MERCY: i32 = 2;

/// The rules of the game.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct BellTower {
    /// The one spark that there can be, and the steps that it has left.
    spark: Option<(BodyId, u32)>,
    navigator: Navigator,
}

impl Rules for BellTower {
    const ID: &'static str = "jumpman";
    const KIND: &'static str = "arcade.jumpman";
    const TITLE: &'static str = "Bell Tower";
    const HELP: &'static str =
        "Gather the cogs, then ring the bell.\nJump the barrels, and do not fall.";
    const BUTTONS: &'static [(Button, &'static str)] = &[(Button::Jump, "jump")];
    const LEVELS: u32 = levels::LEVELS.len() as u32;
    const MOVES: &'static [Intent] = &[
        Intent::NONE,
        Intent::LEFT,
        Intent::RIGHT,
        Intent::UP,
        Intent::DOWN,
        Intent::LEFT.with(Button::Jump),
        Intent::RIGHT.with(Button::Jump),
    ];

    fn map(level: u32) -> Result<PlatformMap> {
        tower(levels::LEVELS[level as usize])
    }

    fn player(start: Point) -> BodyDef {
        BodyDef::at(start).profile(with_core(presets::jumpman(), MERCY))
    }

    fn begin(&mut self, world: &mut Context<'_>, play: &mut Play) -> Result<()> {
        for name in [COG, BELL] {
            for at in world.map().marked(name) {
                world.add(area(at, (8, 8), name))?;
            }
        }
        for (number, [from, to]) in world.map().marked(BELT).as_chunks().0.iter().enumerate() {
            let belt = Belt::new(to.x - from.x + 8, 6, ((from.x + to.x) / 2, from.y), 18);
            let belt = belt.timetable([4]).phase(4 * number as i32).one_way();
            play.add_provider(world, &format!("{BELT}-{number}"), belt)?;
        }
        if let [top, bottom] = world.map().marked(LIFT)[..] {
            let track = [bottom.y, top.y].map(|y| ((top.x + bottom.x) / 2, y));
            let lift = Elevator::new(bottom.x - top.x + 6, 4, track, 20).cars(3).one_way();
            play.add_provider(world, LIFT, lift)?;
        }
        Ok(())
    }

    fn think(&mut self, world: &mut Context<'_>, play: &mut Play) -> Result<()> {
        let chutes = world.map().marked(CHUTE);
        if play.clock.is_multiple_of(BARREL_STEPS) && !chutes.is_empty() {
            barrels::drop_at(world, chutes[(play.clock / BARREL_STEPS) as usize % chutes.len()])?;
        }
        world.tagged(BARREL).into_iter().try_for_each(|barrel| barrels::roll(world, barrel))?;
        self.steer_spark(world, play)
    }

    fn sense(&mut self, world: &mut Context<'_>, play: &mut Play) -> Result<()> {
        for event in world.events() {
            let barrel = event.body.and_then(|id| world.body(id)).filter(|it| it.has_tag(BARREL));
            let Some((id, at)) = barrel.map(|body| (body.id(), body.position())) else { continue };
            match event.kind {
                // A smaller fall is its own bounce.
                EventKind::Landed { fall, .. } if fall > 8 => barrels::turn(world, id)?,
                EventKind::LadderExit { .. } => barrels::turn(world, id)?,
                EventKind::Hazard { .. } => self.burn(world, id, at)?,
                _ => {}
            }
        }
        play.alive().try_for_each(|(slot, player)| meet(world, play, slot, player))
    }

    fn draw(&self, view: &View<'_>, canvas: &mut Canvas) {
        art::draw(view, canvas);
    }

    fn progress(&self, world: &WalkerWorld, player: BodyId, navigator: &mut Navigator) -> i64 {
        let (cogs, Some(from)) = (world.tagged(COG), world.body(player)) else { return i64::MIN };
        let goals = if cogs.is_empty() { world.tagged(BELL) } else { cogs.clone() };
        let distances = goals
            .iter()
            .filter_map(|&id| world.body(id))
            .map(|goal| distance(world, from, goal, navigator));
        -10_000 * cogs.len() as i64 - distances.min().unwrap_or(0)
    }
}

impl BellTower {
    /// The furnace takes a barrel, and gives a spark if there is none.
    fn burn(&mut self, world: &mut Context<'_>, barrel: BodyId, at: Point) -> Result<()> {
        Cue::Burst(Ink::ORANGE).emit(world, at);
        let vents = world.map().marked(VENT);
        if let (None, Some(&start)) = (self.spark, world.rng().pick(&vents)) {
            let mut profile = presets::jumpman();
            (profile.width, profile.height) = (8.into(), 8.into());
            (profile.jump.kind, profile.edge) = (JumpKind::None, Edge::Stop);
            (profile.walk.speed, profile.climb.speed) = (22.into(), 16.into());
            let profile = with_core(profile, MERCY);
            let spark = world.add(tagged(BodyDef::at(start), SPARK).profile(profile))?;
            Cue::Sparkle(Ink::ORANGE).emit(world, start);
            self.spark = Some((spark, SPARK_STEPS));
        }
        world.remove(barrel)
    }

    /// Sends the spark after the nearest player, until it goes out.
    fn steer_spark(&mut self, world: &mut Context<'_>, play: &Play) -> Result<()> {
        let Some((id, left)) = self.spark.take() else { return Ok(()) };
        let Some(at) = world.body(id).map(Body::position) else { return Ok(()) };
        if left == 0 {
            Cue::Dust.emit(world, at);
            return world.remove(id);
        }
        self.spark = Some((id, left - 1));
        let goal = play.nearest(world, at).map(|(_, prey)| prey.sensors());
        let intent = goal.and_then(|goal| self.navigator.intent(world, id, goal.col, goal.row));
        world.set_intent(id, intent.unwrap_or(Intent::NONE))
    }
}

/// What comes of a player's meetings in this step.
fn meet(world: &mut Context<'_>, play: &mut Play, slot: u8, player: BodyId) -> Result<()> {
    if [BARREL, SPARK].iter().any(|tag| !touching_core(world, player, tag).is_empty()) {
        return play.hurt(world, player);
    }
    for id in world.tagged(BARREL) {
        let pair = world.body(id).zip(world.body(player));
        if let Some((barrel, _)) = pair.filter(|&(barrel, own)| barrels::is_jumped(barrel, own)) {
            play.score(world, slot, BARREL_POINTS, barrel.centre());
        }
    }
    for cog in touching(world, player, COG) {
        play.pick_up(world, slot, COG_POINTS, cog.id)?;
    }
    if let Some(bell) = touching(world, player, BELL).first().filter(|_| is_wound(world)) {
        let points = BELL_POINTS.saturating_sub(play.clock / 60 * 10).max(BELL_POINTS / 10);
        play.score(world, slot, points, bell.at);
        Cue::Burst(Ink::YELLOW).emit(world, bell.at);
        play.clear_level(world);
    }
    Ok(())
}

/// About how many steps a player is from a goal. Routes know nothing of belts and lifts, so where those are
/// needed it goes by height above all.
fn distance(stage: &Stage, from: Body<'_>, goal: Body<'_>, navigator: &mut Navigator) -> i64 {
    let floor = stage.map().floor_below(goal.x(), goal.y());
    let routed = floor
        .filter(|&floor| floor - goal.feet() <= 8)
        .and_then(|_| navigator.estimate(stage, from.id(), goal.sensors().col, goal.sensors().row));
    let rough = (goal.feet() - from.feet()).abs() * 8 + (goal.x() - from.x()).abs();
    routed.map_or(2000 + rough.to_int(), i64::from)
}

/// Whether the bell can be rung.
fn is_wound(stage: &Stage) -> bool {
    stage.tagged(COG).is_empty()
}
