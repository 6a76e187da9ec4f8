//! The path that a body would take.

use alloc::vec::Vec;
use core::iter::repeat_n;

use super::trial::Trial;
use crate::body::Mode;
use crate::event::{Event, EventKind};
use crate::id::BodyId;
use crate::input::Intent;
use crate::number::{Point, Side};
use crate::stage::Body;
use crate::world::{AsStage, Source};

/// Where a body's feet would go, found by running the real step on a copy. No controller runs.
///
/// Where there are providers or platform bodies, that is a copy of the whole world, in which they move on and other
/// bodies keep their intents. Only for a bare [stage](AsStage) do they stand still.
///
/// ```
/// use platform_walker::view::Forecast;
/// use platform_walker::{BodyDef, Button, Intent, PlatformMap, WalkerWorld, presets};
///
/// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
/// let hero = world.add(BodyDef::at_feet(20, 64).profile(presets::jumpman()))?;
/// let jump = Forecast::to_landing(&world, hero, Intent::RIGHT.with(Button::Jump), 600).unwrap();
/// assert_eq!((jump.steps(), jump.end().x.to_string()), (41, "40.5".into()));
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub(super) body: BodyId,
    strokes: Vec<Vec<Point>>,
    events: Vec<Event>,
    steps: u64,
    end: Point,
}

impl Forecast {
    /// One step for each intent, so there must be an end to them. `None` if there is no such body.
    pub fn of(
        world: &impl AsStage,
        id: BodyId,
        intents: impl IntoIterator<Item = Intent>,
    ) -> Option<Self> {
        Self::until(world.as_source(), id, intents, |_, _| false)
    }

    /// Holds one intent until the body has been in the air and something holds it again, or it bounces or
    /// leaves the map; but for `most_steps` at the most.
    pub fn to_landing(
        world: &impl AsStage,
        id: BodyId,
        intent: Intent,
        most_steps: u32,
    ) -> Option<Self> {
        let is_free = |mode| {
            matches!(mode, Mode::Air | Mode::Dash | Mode::Swing | Mode::Knocked | Mode::Shot)
        };
        let source = world.as_source();
        let mut has_flown = is_free(source.stage.body(id)?.mode());
        Self::until(source, id, repeat_n(intent, most_steps as usize), |body, events| {
            let flies = is_free(body.mode());
            has_flown |= flies;
            (has_flown && !flies) || events.iter().any(ends_flight)
        })
    }

    fn until(
        source: Source<'_>,
        id: BodyId,
        intents: impl IntoIterator<Item = Intent>,
        mut is_over: impl FnMut(Body<'_>, &[Event]) -> bool,
    ) -> Option<Self> {
        let mut copy = Trial::new(source, id)?;
        let end = source.stage.body(id)?.position();
        let mut own = Self { body: id, strokes: Vec::new(), events: Vec::new(), steps: 0, end };
        let mut stroke = Vec::from([end]);
        for intent in intents {
            let Some((body, events)) = copy.step(intent) else { break };
            if body.wrapped() {
                stroke.push(own.end + (body.position() - body.previous()));
                own.strokes.push(core::mem::replace(&mut stroke, Vec::from([body.previous()])));
            }
            (own.end, own.steps) = (body.position(), own.steps + 1);
            stroke.push(own.end);
            own.events.extend(events);
            if is_over(body, events) {
                break;
            }
        }
        own.strokes.push(stroke);
        Some(own)
    }

    /// Its unbroken lines, each with a point for every step. A wrap starts a new one, and the step that
    /// crosses the join is in both.
    pub fn strokes(&self) -> impl Iterator<Item = &[Point]> + Clone {
        self.strokes.iter().map(Vec::as_slice)
    }

    /// What would happen on the way.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// How many steps were run.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The body's x and feet after them.
    pub fn end(&self) -> Point {
        self.end
    }
}

/// A body that rises out of an open top comes back.
fn ends_flight(event: &Event) -> bool {
    match event.kind {
        EventKind::OutOfBounds { side } => side != Side::Top,
        kind => matches!(kind, EventKind::Landed { .. }),
    }
}
