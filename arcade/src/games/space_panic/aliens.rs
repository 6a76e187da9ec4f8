//! Where aliens go, and what comes of their falls.

use platform_walker::{
    Body, BodyDef, BodyId, Context, EventKind, Fx, Knock, Point, Result, presets,
};
use serde::{Deserialize, Serialize};

use super::{STOREY, art, fill};
use crate::games::digging::{Square, TILE, middle_of, square_at, square_of};
use crate::rules::{Cue, Play};

/// The tag of an alien.
pub const ALIEN: &str = "alien";
/// The most eyes that one can have.
pub const TOUGHEST: u32 = 3;
/// For each floor of a fall that kills one.
pub const FALL_POINTS: u32 = 300;
/// For one that another falls on.
pub const CRUSH_POINTS: u32 = 500;
/// The steps for which one keeps to a plan.
const PLAN_STEPS: u32 = 240;

/// One of the aliens.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Alien {
    /// Its body.
    pub body: BodyId,
    /// How many floors it must fall to be killed.
    pub eyes: u32,
    /// Where it is wandering to, unless it is hunting.
    haunt: Option<Square>,
    pub(super) blow: Option<Blow>,
}

/// What sent an alien on its way down.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Blow {
    pub hole: Square,
    slot: u8,
}

impl Alien {
    pub(super) fn hatch(world: &mut Context<'_>, nest: Point, eyes: u32) -> Result<Self> {
        let mut profile = presets::space_panic().scaled_to(TILE as u32);
        profile.height = 14.into();
        let body = world.add(BodyDef::at(nest).profile(profile).name_prefix(ALIEN).tag(ALIEN))?;
        let alien = Self { body, eyes, haunt: None, blow: None };
        alien.set_pace(world).map(|()| alien)
    }

    /// One that climbs out of a hole grows an eye.
    pub(super) fn toughen(&mut self, world: &mut Context<'_>) -> Result<()> {
        self.eyes = TOUGHEST.min(self.eyes + 1);
        let centre = self.centre(world);
        Cue::Sparkle(art::ink_of(self.eyes)).emit(world, centre);
        self.set_pace(world)
    }

    /// Four tenths of a player's speed, and a tenth more for each eye.
    fn set_pace(&self, world: &mut Context<'_>) -> Result<()> {
        world.set_speed_scale(self.body, Fx::from(4 + self.eyes) / 10)
    }

    fn centre(&self, world: &Context<'_>) -> Point {
        world.body(self.body).map(Body::centre).unwrap_or_default()
    }

    /// It hunts at first. With each new plan it may wander instead, though less often the more eyes it has.
    pub(super) fn goal(&mut self, world: &mut Context<'_>, play: &Play) -> (BodyId, Square) {
        let centre = self.centre(world);
        let prey = play.nearest(world, centre).map(|(_, body)| square_of(body));
        let own = square_at(world.map(), Point::new(centre.x, centre.y + TILE / 2));
        let is_due = (play.clock + 1).is_multiple_of(PLAN_STEPS) || self.haunt == Some(own);
        if is_due || self.haunt.or(prey).is_none() {
            let (cols, rows) = (world.map().cols(), world.map().rows());
            let hunts = prey.is_some() && world.rng().chance(self.eyes + 2, TOUGHEST + 3);
            let floor = world.rng().between(0, rows / STOREY - 2);
            let anywhere = (world.rng().between(1, cols - 2), rows - 2 - floor * STOREY);
            self.haunt = (!hunts).then_some(anywhere);
        }
        (self.body, self.haunt.or(prey).unwrap_or(own))
    }

    pub(super) fn knock_through(
        &mut self,
        world: &mut Context<'_>,
        hole: Square,
        slot: u8,
    ) -> Result<()> {
        self.blow = Some(Blow { hole, slot });
        let at = middle_of(world.map(), hole);
        Cue::Sparkle(art::ink_of(self.eyes)).emit(world, at);
        world.knock(self.body, Knock::new(0, 90))
    }

    fn die(&self, world: &mut Context<'_>, play: &mut Play, slot: u8, points: u32) -> Result<()> {
        let centre = self.centre(world);
        play.score(world, slot, points, centre);
        Cue::Burst(art::ink_of(self.eyes)).emit(world, centre);
        world.remove(self.body)
    }
}

/// Kills each alien that a falling one meets, however tough it is.
pub(super) fn crush(
    aliens: &mut Vec<Alien>,
    world: &mut Context<'_>,
    play: &mut Play,
) -> Result<()> {
    let falling: Vec<_> = aliens.iter().filter_map(|it| Some((it.body, it.blow?.slot))).collect();
    for (faller, slot) in falling {
        let is_under = |alien: &mut Alien| {
            let feet = |id| world.body(id).map(|body| body.feet());
            alien.blow.is_none()
                && world.overlaps(faller, alien.body, 2)
                && feet(faller) < feet(alien.body)
        };
        let crushed: Vec<_> = aliens.extract_if(.., is_under).collect();
        crushed.iter().try_for_each(|alien| alien.die(world, play, slot, CRUSH_POINTS))?;
    }
    Ok(())
}

/// Kills each alien that has just ended a long enough fall, and dazes one whose fall was too short. The hole that it
/// was knocked from is filled.
pub(super) fn land(
    aliens: &mut Vec<Alien>,
    world: &mut Context<'_>,
    play: &mut Play,
) -> Result<()> {
    for event in world.events() {
        let EventKind::Landed { y, .. } = event.kind else { continue };
        let Some(index) = aliens.iter().position(|it| Some(it.body) == event.body) else {
            continue;
        };
        let Some(Blow { hole, slot }) = aliens[index].blow.take() else { continue };
        let floors = ((world.map().row_at(y) + 1 - hole.1) / STOREY).unsigned_abs();
        fill(world, hole);
        if floors >= aliens[index].eyes {
            Cue::Shake.emit(world, Point::default());
            aliens.remove(index).die(world, play, slot, floors * FALL_POINTS)?;
        } else {
            world.flip(aliens[index].body, 1)?;
        }
    }
    Ok(())
}
