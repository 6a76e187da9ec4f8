//! The bot: a second body, which shows the way from the player to a place.

use platform_walker::route::{Route, Search, SlicedSearch};
use platform_walker::view::Forecast;
use platform_walker::{
    Axis, Body, BodyDef, BodyId, Cell, Fx, PlatformMap, Point, Profile, WalkerWorld,
};

use super::Notice;

/// The most work for one click.
const BUDGET: u64 = 20_000_000;
/// A millisecond or so of a search.
const SLICE: u64 = 2_000;

/// A column and a row.
pub type Square = (i32, i32);

/// A route that a bot has set out on.
#[derive(Debug)]
pub struct Errand {
    /// The bot.
    pub body: BodyId,
    /// Where it is going.
    pub goal: Square,
    /// Its way there.
    pub path: Option<Forecast>,
    route: Route,
    /// How many steps the world had run.
    began: u64,
}

#[derive(Debug)]
struct Pending {
    search: SlicedSearch,
    def: BodyDef,
    goal: Square,
}

/// The search that is under way, and the errands so far.
#[derive(Debug, Default)]
pub struct Bot {
    pending: Option<Pending>,
    /// Only the last is running. A rewind brings back the one before.
    errands: Vec<Errand>,
}

impl Bot {
    /// The goal of the search that is under way, and the share of its budget that is spent.
    pub fn search(&self) -> Option<(Square, f32)> {
        let Pending { search, goal, .. } = self.pending.as_ref()?;
        Some((*goal, search.work() as f32 / BUDGET as f32))
    }

    /// The latest errand.
    pub fn errand(&self) -> Option<&Errand> {
        self.errands.last()
    }

    /// Starts a search from where the player is, in place of any other. The world has no new bot until
    /// there is a route, so the search goes by a copy that has one.
    pub(super) fn send(&mut self, world: &WalkerWorld, player: Body<'_>, to: Point) {
        let mut profile = player.profile().clone();
        // The player must not stand on it, or be pushed by it.
        (profile.platform, profile.solid) = (false, false);
        let goal = goal_near(world.map(), &profile, to);
        let def = BodyDef::at(player.position())
            .profile(profile)
            .facing(player.facing())
            .name_prefix("bot");
        let mut trial = world.clone();
        self.pending = trial.add(def.clone()).ok().and_then(|id| {
            let search = Search::new(&trial, id)?.among(trial.still_surfaces());
            let search = search.budget(BUDGET).route_in_slices(goal.0, goal.1);
            Some(Pending { search, def, goal })
        });
    }

    pub(super) fn stop_searching(&mut self) {
        self.pending = None;
    }

    /// Runs a slice of the search. If that ends it with a route, a new bot sets out.
    pub(super) fn think(&mut self, world: &mut WalkerWorld) -> Option<Notice> {
        let answer = self.pending.as_mut()?.search.advance(SLICE)?;
        let Pending { def, goal: goal @ (col, row), .. } = self.pending.take()?;
        if let Some(old) = self.errand() {
            // The scene may have removed it already.
            let _ = world.remove(old.body);
        }
        let route = match answer {
            Ok(route) => route,
            Err(why) => return Some(Notice::bad(format!("To {col},{row}: {why}"))),
        };
        let body = match world.add(def) {
            Ok(body) => body,
            Err(error) => return Some(Notice::bad(error)),
        };
        let notice = Notice::good(format!("To {col},{row} in {} steps: {route}", route.steps()));
        let path = Forecast::of(world, body, route.intents());
        self.errands.push(Errand { body, goal, path, route, began: world.steps() });
        Some(notice)
    }

    /// Sets the bot's intent for the next step. At the route's end, it says if the bot is not there.
    pub(super) fn steer(&self, world: &mut WalkerWorld) -> Option<Notice> {
        let Errand { body, goal, route, began, .. } = self.errand()?;
        let done = world.steps().checked_sub(*began)?;
        world.set_intent(*body, route.intent(done + 1).unwrap_or_default()).ok()?;
        let sensors = world.body(*body)?.sensors();
        (done == route.steps() && (sensors.col, sensors.row) != *goal).then(|| {
            Notice::bad(
                "The bot was thrown off: a route leaves out lifts, and what controllers will do",
            )
        })
    }

    pub(super) fn rewind_to(&mut self, step: u64) {
        self.errands.retain(|errand| errand.began <= step);
    }
}

/// The cell that a click means: the top of a solid, and the first thing that could hold the body under a
/// point in the air or in the ceiling.
pub(super) fn goal_near(map: &PlatformMap, profile: &Profile, point: Point) -> Square {
    let home = |own: i32, count: i32, axis| match map.wraps(axis) {
        true => own.rem_euclid(count),
        false => own.clamp(0, count - 1),
    };
    let col = home(map.col_at(point.x), map.cols(), Axis::X);
    let clicked = home(map.row_at(point.y), map.rows(), Axis::Y);
    let is = |row, test: &dyn Fn(&Cell) -> bool| map.cell(col, row).is_some_and(test);
    let is_solid = |row| is(row, &|cell| cell.solid);
    let holds = |cell: &Cell| {
        profile.flight.enabled && !cell.solid
            || cell.ladder && profile.climb.enabled
            || cell.fence && profile.climb.fence_speed > 0
            || cell.bar && profile.hang.enabled
            || cell.water && profile.swim.is_some()
    };

    let top = (0..=clicked).rev().take_while(|&row| is_solid(row)).last().unwrap_or(clicked);
    let under_ceiling = (clicked..map.rows()).find(|&row| !is_solid(row)).filter(|_| top == 0);
    let top = under_ceiling.unwrap_or(top);
    let floor = map.floor_below(map.cell_feet(col, top).x, map.cell_rect(col, top).top);
    let standing = floor.map(|floor| map.row_at(floor - Fx::EPSILON));
    let mut passed = top..=standing.unwrap_or(map.rows() - 1).max(top);
    let row = passed.find(|&row| is(row, &holds)).or(standing).unwrap_or(clicked);
    (col, if map.wraps(Axis::Y) { row.rem_euclid(map.rows()) } else { row })
}
