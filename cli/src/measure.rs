//! What a profile can do, found by running it on bare ledges.

use platform_walker::movers::Path;
use platform_walker::{
    Body, BodyDef, BodyId, Button, Edge, EventKind, Fx, Intent, Mode, PlatformMap, Prediction,
    Profile, Result, Sides, Tile, WalkerWorld,
};
use serde::Serialize;

/// A move that takes more steps than this counts as never ending: a minute.
const PATIENCE: i32 = 3600;
/// The latest take-off that is tried, in steps past the edge.
const LONGEST_COYOTE: i64 = 120;
/// The length of a ledge, and so the farthest that a move is followed, in units.
const LEDGE: i32 = 1 << 22;
/// As fast as the body goes, whether or not it can run.
const FULL_SPEED: Intent = Intent::RIGHT.with(Button::Run);

/// In units and seconds. A figure is `None` when its move never starts or never ends.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Measures {
    hz: u32,
    /// Of a standing jump with the button held.
    jump_height: Option<Fx>,
    time_to_apex: Option<Fx>,
    airtime: Option<Fx>,
    air_steps: Option<i32>,
    top_speed: Option<Fx>,
    /// Between two level floors, from top speed, with one jump and the best take-off. In whole units.
    widest_gap: Option<i32>,
    /// From top speed, after the stick is let go.
    stopping_distance: Option<Fx>,
    /// Of a level dash from rest.
    dash_distance: Option<Fx>,
}

#[derive(Clone, Copy)]
struct Jump {
    height: Fx,
    /// Counted from the press.
    apex_step: i32,
    landing_step: i32,
}

pub fn measure(profile: &Profile, tile: Tile) -> Result<Measures> {
    let profile = &with_one_jump(profile);
    let standing = Trial::new(profile, tile, Fx::from(LEDGE / 2))?;
    let hz = standing.world.hz();
    let jump = standing.jump();
    let mut running = standing.clone();
    let run_up = running.reach_top_speed()?;
    let runner = running.world.body(running.id);
    let widest_gap = match (run_up, runner) {
        (Some(steps), Some(body)) if body.mode() == Mode::Ground => {
            // The edge goes where the run-up ends with the body as far out as it will walk.
            let foot = profile.clone().resolved().foot.unwrap_or_default();
            let overhang = if profile.edge == Edge::Stop { -foot } else { foot };
            let mut at_edge = Trial::new(profile, tile, body.x() - overhang + Fx::EPSILON)?;
            at_edge.world.set_intent(at_edge.id, FULL_SPEED)?;
            (0..steps).for_each(|_| at_edge.world.step());
            at_edge.widest_gap(profile)?
        }
        _ => None,
    };
    Ok(Measures {
        hz,
        jump_height: jump.map(|jump| jump.height),
        time_to_apex: jump.map(|jump| Fx::from(jump.apex_step) / hz),
        airtime: jump.map(|jump| Fx::from(jump.landing_step) / hz),
        air_steps: jump.map(|jump| jump.landing_step),
        top_speed: run_up.and(runner).map(Body::vx),
        widest_gap,
        stopping_distance: run_up.and_then(|_| running.stopping_distance()),
        dash_distance: standing.dash_distance(),
    })
}

/// Without the moves that would save a jump which comes too late or falls short.
fn with_one_jump(profile: &Profile) -> Profile {
    let mut plain = profile.clone();
    (plain.jump.air_jumps, plain.wall, plain.ledge) = (0, None, None);
    plain
}

/// One body with its feet at 0 on a ledge, and nothing else to meet.
///
/// ```text
///     o →      edge     gap
/// ───────────────┐             ┌───────────
/// ```
#[derive(Clone)]
struct Trial {
    world: WalkerWorld,
    id: BodyId,
    edge: Fx,
}

impl Trial {
    fn new(profile: &Profile, tile: Tile, edge: Fx) -> Result<Self> {
        let mut world =
            WalkerWorld::new(PlatformMap::new(1, 1, tile)?.with_solid_bounds(Sides::NONE));
        world.add_provider("near", ledge(edge - LEDGE))?;
        let id = world.add(BodyDef::at_feet(0, 0).profile(profile.clone()))?;
        Ok(Self { world, id, edge })
    }

    fn jump(&self) -> Option<Jump> {
        let mut copy = self.world.predict(self.id)?;
        let (mut height, mut apex_step) = (Fx::ZERO, 0);
        for step in 1..=PATIENCE {
            let now = -copy.step(Intent::JUMP).feet();
            if now > height {
                (height, apex_step) = (now, step);
            }
            if landed(&copy) {
                return Some(Jump { height, apex_step, landing_step: step });
            }
        }
        None
    }

    /// From the floor, or else from a jump.
    fn dash_distance(&self) -> Option<Fx> {
        [Intent::NONE, Intent::JUMP].into_iter().find_map(|first| {
            let mut copy = self.world.predict(self.id)?;
            copy.step(first);
            let mut end = None;
            // No dash lasts longer than `PATIENCE`, and a held button starts no second one.
            while copy.step(Intent::NONE.with(Button::Dash)).mode() == Mode::Dash {
                end = Some(copy.body().x());
            }
            end
        })
    }

    /// Runs right until the speed stops rising, and gives the steps that took. It also gets the whole
    /// box past where it started, so that an edge can go there.
    fn reach_top_speed(&mut self) -> Result<Option<i32>> {
        self.world.set_intent(self.id, FULL_SPEED)?;
        let mut before = Fx::ZERO;
        Ok((1..=PATIENCE).find(|_| {
            self.world.step();
            self.world.body(self.id).is_some_and(|body| {
                let steady = std::mem::replace(&mut before, body.vx()) == body.vx();
                steady && body.rect().left > 0 && body.x() < self.edge
            })
        }))
    }

    fn stopping_distance(&self) -> Option<Fx> {
        let mut copy = self.world.predict(self.id)?;
        let start = copy.body().x();
        (0..PATIENCE).find(|_| copy.step(Intent::NONE).vx() == 0)?;
        Some(copy.body().x()).filter(|&end| end < self.edge).map(|end| end - start)
    }

    /// Halves the range between a gap that the body crosses and one that it does not.
    fn widest_gap(&self, profile: &Profile) -> Result<Option<i32>> {
        let coyote = (profile.jump.coyote * self.world.hz()).ceil().to_int().min(LONGEST_COYOTE);
        let (mut crossed, mut missed) = (0, LEDGE);
        while missed - crossed > 1 {
            let gap = crossed.midpoint(missed);
            let mut trial = self.clone();
            trial.world.add_provider("far", ledge(self.edge + gap))?;
            let mut tries = (0..=coyote as i32 + 1).map(|wait| trial.crosses(gap, wait));
            match tries.find(|outcome| *outcome != Some(false)) {
                Some(None) => return Ok(None),
                Some(Some(_)) => crossed = gap,
                None => missed = gap,
            }
        }
        Ok(Some(crossed).filter(|_| missed < LEDGE))
    }

    /// Whether running on, and jumping after `wait` steps, ends on the far ledge. `None` if the body
    /// never comes down.
    fn crosses(&self, gap: i32, wait: i32) -> Option<bool> {
        let mut copy = self.world.predict(self.id)?;
        let far = self.world.surface_id("far", 0);
        for step in 0..PATIENCE {
            let body = copy.step(FULL_SPEED.with_button(Button::Jump, step >= wait));
            let on_far = body.support().is_some_and(|support| support.on.surface() == far);
            if on_far || body.feet() == 0 && body.rect().left > self.edge + gap {
                return Some(true);
            }
            if body.rect().top > 0 && body.vy() > 0 {
                return Some(false);
            }
        }
        (copy.body().feet() >= 0).then_some(false)
    }
}

fn ledge(left: Fx) -> Path {
    Path::new(LEDGE, LEDGE, [(left + LEDGE / 2, 0)], 0)
}

fn landed(copy: &Prediction<'_>) -> bool {
    copy.events().iter().any(|event| matches!(event.kind, EventKind::Landed { .. }))
}
