//! Holes that are dug, trap bodies and refill.

mod captives;
mod holes;
mod report;

use alloc::sync::Arc;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::common::check_tag;
use crate::error::{ErrorContext, Result};
use crate::id::BodyId;
use crate::input::Button;
use crate::list::List;
use crate::number::{Fx, Range};
use crate::world::{Context, Controller};
use captives::Held;
use holes::Pit;
pub use report::{Captive, DigEvent, DigEventKind, Hole};

/// Lets bodies dig holes in `diggable` cells, which trap other bodies and then refill. Its kind is `dig`.
///
/// A digger that holds a button digs the cell beside the one under it, and is stunned until the hole opens. A
/// body that can be trapped and falls to the bottom of a hole is frozen there, floor or no floor. After a time it
/// climbs out. Whoever is in a hole when it refills is buried: what that leads to is up to the game.
///
/// The map shows the stages: the cell is tagged `digging`, and then is an empty one tagged `hole`. A cell that no
/// longer has that tag is forgotten, so an edit or a new map is never undone. A captive that a call moves, knocks,
/// thaws or disables is let go. All of it waits during [`freeze_all`](crate::WalkerWorld::freeze_all).
///
/// When it is removed, it lets its captives go and stops all digging. Each hole that was to refill does so at once,
/// with its captives lifted out, unless that would bury a body.
///
/// ```
/// use platform_walker::controllers::Dig;
/// use platform_walker::{BodyDef, Button, Intent, PlatformMap, WalkerWorld, presets};
///
/// let mut world = WalkerWorld::new(PlatformMap::from_rows(&["", "BBBBBB"], 8)?);
/// let runner = |x| BodyDef::at_feet(x, 8).profile(presets::lode_runner());
/// let hero = world.add(runner(4).tag("digger"))?;
/// let guard = world.add(runner(44).tag("trappable"))?;
/// world.add_controller("dig", Dig::default())?;
///
/// world.set_intent(hero, Intent::NONE.with(Button::Game2))?;
/// world.set_intent(guard, Intent::LEFT)?;
/// (0..60).for_each(|_| world.step());
/// let dig = world.controller::<Dig>("dig").unwrap();
/// assert!(dig.hole(1, 1).unwrap().open);
/// assert_eq!(dig.captive(guard).unwrap().col, 1);
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Dig {
    diggers: SmolStr,
    left: Button,
    right: Button,
    delay: Fx,
    refill: Option<Fx>,
    traps: SmolStr,
    hold: Option<Fx>,
    /// The steps that it has run. Holes and captives hold times on this clock.
    clock: u64,
    /// In the order of their columns, and then rows. A quiet step leaves them shared with snapshots.
    holes: Arc<Vec<Pit>>,
    /// In the order trapped.
    captives: List<Held>,
    events: List<DigEvent>,
}

impl Default for Dig {
    /// Bodies tagged `digger` dig to the left with `Game1` and to the right with `Game2`. At 60 Hz a hole opens
    /// after 26 steps and refills 360 later. It holds bodies tagged `trappable` for 2 seconds.
    fn default() -> Self {
        Self {
            diggers: SmolStr::new_static("digger"),
            left: Button::Game1,
            right: Button::Game2,
            delay: Fx::ratio(26, 60),
            refill: Some(Fx::from_int(6)),
            traps: SmolStr::new_static("trappable"),
            hold: Some(Fx::from_int(2)),
            clock: 0,
            holes: Arc::default(),
            captives: List::default(),
            events: List::default(),
        }
    }
}

impl Dig {
    /// The same, with bodies of another tag as the diggers.
    #[must_use]
    pub fn diggers(self, tag: &str) -> Self {
        Self { diggers: tag.into(), ..self }
    }

    /// The same, with other buttons. A digger that holds both digs the way it faces, so one button can be both.
    #[must_use]
    pub fn buttons(self, left: Button, right: Button) -> Self {
        Self { left, right, ..self }
    }

    /// The same, with each hole taking this many seconds to dig.
    #[must_use]
    pub fn delay(self, seconds: impl Into<Fx>) -> Self {
        Self { delay: seconds.into(), ..self }
    }

    /// The same, refilling each hole this many seconds after it opens.
    #[must_use]
    pub fn refill(self, seconds: impl Into<Fx>) -> Self {
        Self { refill: Some(seconds.into()), ..self }
    }

    /// The same, with holes that stay open until [`fill`](Self::fill) is called.
    #[must_use]
    pub fn never_refill(self) -> Self {
        Self { refill: None, ..self }
    }

    /// The same, trapping bodies of another tag.
    #[must_use]
    pub fn traps(self, tag: &str) -> Self {
        Self { traps: tag.into(), ..self }
    }

    /// The same, holding each captive for this many seconds before it starts to climb out.
    #[must_use]
    pub fn hold(self, seconds: impl Into<Fx>) -> Self {
        Self { hold: Some(seconds.into()), ..self }
    }

    /// The same, with captives that never climb out.
    #[must_use]
    pub fn never_escape(self) -> Self {
        Self { hold: None, ..self }
    }

    /// What happened in the last step, in order. The `sense` hook of a controller that was added after this one
    /// sees all those of the step under way.
    pub fn events(&self) -> &[DigEvent] {
        &self.events
    }

    fn emit_event(
        &mut self,
        kind: DigEventKind,
        (col, row): (i32, i32),
        digger: BodyId,
        body: BodyId,
    ) {
        self.events.extend([DigEvent { kind, col, row, digger, body }]);
    }
}

impl Controller for Dig {
    const KIND: &'static str = "dig";

    fn think(&mut self, world: &mut Context<'_>) {
        self.events = List::default();
        self.forget_edited(world.map());
        self.drop_disturbed(world);
        if world.all_frozen() {
            return;
        }
        self.clock = self.clock.saturating_add(1);
        self.start_holes(world);
        self.open_and_refill(world);
        self.climb_out(world);
    }

    fn sense(&mut self, world: &mut Context<'_>) {
        self.forget_edited(world.map());
        self.drop_disturbed(world);
        if !self.holes.is_empty() {
            self.trap_fallers(world);
        }
    }

    fn leave(&mut self, world: &mut Context<'_>) {
        self.forget_edited(world.map());
        self.drop_disturbed(world);
        self.free_captives(world);
        self.undo_holes(world);
    }

    fn check(&self) -> Result<()> {
        check_tag("diggers", &self.diggers, "the bodies that dig")?;
        check_tag("traps", &self.traps, "the bodies that holes trap")?;
        Range::SECONDS.check("delay", self.delay)?;
        Range::SECONDS.check_some("refill", self.refill)?;
        Range::SECONDS.check_some("hold", self.hold)?;
        for index in 0..self.holes.len() {
            self.check_hole(index).in_item(index).in_field("holes")?;
        }
        self.check_captives().in_field("captives")
    }
}
