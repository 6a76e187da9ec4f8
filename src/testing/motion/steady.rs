//! Bodies under steady input in a still world.

use alloc::vec::Vec;

use smallvec::SmallVec;

use super::scenery::{TOLERANCE, around, grown};
use super::{Case, Verdict, require};
use crate::body::Mode;
use crate::event::EventKind;
use crate::map::Cell;
use crate::number::{Fx, Point, Rect};
use crate::profile::{Edge, Profile, WalkGear};
use crate::stage::Rope;

/// A cycle of under this many steps is a fault. At a low rate it must also take under a third of a second, or
/// every fall and climb back would be one.
const SHORTEST_CYCLE: u32 = 10;
/// It is reported once it has come round this many times, so that what dies away is not.
const ROUNDS: u32 = 6;

#[derive(Clone, Debug, Default)]
pub(super) struct Steady {
    axes: [Oscillation; 2],
    /// How each kind of event repeats, by its name.
    events: SmallVec<[(&'static str, Recurrence); 4]>,
    /// Where it has stood while told to move, and for how many steps.
    stuck: Option<(Fx, u32)>,
}

/// Something that comes again and again.
#[derive(Clone, Copy, Debug, Default)]
struct Recurrence {
    /// When it last came, and the box round every place where it has.
    last: Option<(u64, Rect)>,
    rounds: u32,
}

impl Recurrence {
    /// Says whether it has now kept up a short cycle. A round that ends somewhere new is none: the body is
    /// getting along, over bumpy ground or out of a tight place.
    fn recurs(&mut self, case: &Case<'_>) -> bool {
        let (step, Point { x, y }) = (case.stage.steps(), case.body.position());
        let (here, longest) =
            (Rect::new(x, y, x, y), SHORTEST_CYCLE.min(case.stage.hz().div_ceil(3)));
        let known =
            self.last.filter(|&(last, _)| step - last < u64::from(longest)).map(|own| own.1);
        self.rounds = known.map_or(0, |known| {
            let near = grown(known, Point::new(TOLERANCE, TOLERANCE));
            self.rounds + u32::from(around(near, here) == near)
        });
        self.last = Some((step, known.map_or(here, |known| around(known, here))));
        self.rounds >= ROUNDS
    }
}

/// Motion to and fro along one axis.
#[derive(Clone, Copy, Debug, Default)]
struct Oscillation {
    /// The farthest that it has come since it last turned, and whether that is toward greater values.
    farthest: Option<(Fx, bool)>,
    turns: Recurrence,
}

impl Oscillation {
    /// Says whether it shakes.
    fn follow(&mut self, at: Fx, case: &Case<'_>) -> bool {
        let (farthest, rises) = self.farthest.get_or_insert((at, true));
        let gain = if *rises { at - *farthest } else { *farthest - at };
        let has_turned = gain < -TOLERANCE;
        if gain > 0 || has_turned {
            (*farthest, *rises) = (at, *rises != has_turned);
        }
        has_turned && *rises && self.turns.recurs(case)
    }
}

impl Steady {
    pub fn settles(&mut self, case: &Case<'_>) -> Verdict {
        // A profile asks for bounces, for going round a wrap, for the swing of a taut rope, and for its beat.
        let is_asked_for = case.body.wrapped()
            || lands_on_its_rider(case)
            || case.raised("bounced")
            || case.raised("hit")
            || (case.scenery.profile.jump.wall_bounce && case.body.sensors().hit_wall)
            || case.body.rope().is_some_and(|rope| is_taut(&rope, case))
            || is_carried_between_beats(case);
        if is_asked_for {
            *self = Self { stuck: self.stuck, ..Self::default() };
            return Ok(());
        }
        let (at, [x, y]) = (case.body.position(), &mut self.axes);
        let shakes = x.follow(at.x, case) | y.follow(at.y, case);
        require(!shakes, "shakes")?;
        // A touch can be another body's doing.
        case.events()
            .filter(|kind| !kind.name().starts_with("touch-"))
            .try_for_each(|kind| require(!self.repeats(kind, case), "raises a stream of events"))
    }

    fn repeats(&mut self, kind: EventKind, case: &Case<'_>) -> bool {
        let index = self.events.iter().position(|own| own.0 == kind.name()).unwrap_or_else(|| {
            self.events.push((kind.name(), Recurrence::default()));
            self.events.len() - 1
        });
        self.events[index].1.recurs(case)
    }

    pub fn moves_when_told(&mut self, case: &Case<'_>) -> Verdict {
        let x = case.after.x();
        let is_told = case.after.mode == Mode::Ground && case.after.orders.intent.x() != 0;
        self.stuck = match self.stuck {
            _ if !is_told => None,
            Some((from, steps)) if (x - from).abs() < TOLERANCE => Some((from, steps + 1)),
            _ => Some((x, 0)),
        };
        let has_waited =
            self.stuck.is_some_and(|(_, steps)| steps == (case.stage.hz() / 2).max(SHORTEST_CYCLE));
        require(!(has_waited && has_room(case) && is_able(case)), "does not move when told to")
    }
}

/// Two bodies can hold each other up round a wrap, and then neither has anything to settle on.
fn lands_on_its_rider(case: &Case<'_>) -> bool {
    case.events().any(|kind| {
        let EventKind::Landed { on, .. } = kind else { return false };
        let other = on.body().and_then(|id| case.stage.body(id));
        other.and_then(|own| own.support()?.on.body()) == Some(case.body.id())
    })
}

/// A body that moves on some steps and not on others loses ground in between, to whatever carries it back.
fn is_carried_between_beats(case: &Case<'_>) -> bool {
    let profile @ Profile { walk, jump, fall, climb, .. } = case.scenery.profile;
    let is_uneven = |table: &Vec<Fx>| table.windows(2).any(|pair| pair[0] != pair[1]);
    let mut strides = walk.gears.iter().map(|gear| &gear.stride).chain([
        &fall.stride,
        &climb.stride,
        &climb.down_stride,
    ]);
    let has_beat = profile.whole_units || jump.nudge.is_some() || strides.any(is_uneven);
    has_beat && (case.after.orders.drift != Point::ZERO || case.body.carried() != Point::ZERO)
}

fn is_taut(rope: &Rope, case: &Case<'_>) -> bool {
    // A drift has its turn after the swing.
    let drift = case.after.orders.drift;
    let slack = TOLERANCE + case.per_step(drift.x.abs() + drift.y.abs());
    let lengths =
        rope.points.windows(2).map(|ends| (ends[1].x - ends[0].x).hypot(ends[1].y - ends[0].y));
    lengths.fold(slack, |sum, length| sum + length) >= rope.length
}

/// Whether there is nothing ahead of it, and it is at most leaving a solid behind.
fn has_room(case: &Case<'_>) -> bool {
    let (scenery, own, profile) = (case.scenery, case.after.rect, case.scenery.profile);
    let way = if case.after.orders.intent.x() > 0 { 1 } else { -1 };
    // It may have been carried back from a wall in this step, or since its last beat.
    let (drift, belt) = (case.after.orders.drift.x.abs(), case.body.carried().x.abs());
    let reach = 1 + case.per_step(if is_carried_between_beats(case) {
        (drift + belt) * SHORTEST_CYCLE
    } else {
        drift
    });
    let strip = |x: Fx| Rect { left: x.min(x + reach * way), right: x.max(x + reach * way), ..own };
    let (front, back) = if way > 0 { (own.right, own.left) } else { (own.left, own.right) };
    let high = Rect { top: own.top - profile.step_up, ..own };
    let is_leaving = || {
        scenery.area_in_blocks(Rect {
            left: own.left + TOLERANCE * way,
            right: own.right + TOLERANCE * way,
            ..own
        }) < scenery.area_in_blocks(own)
            && scenery.cells(own).all(|(cell, rect)| !cell.solid || rect.overlaps(strip(back)))
    };
    // On a corner that is ahead of its foot span, there can be a gap to cross.
    let floor = case.after.support.and_then(|on| scenery.rect_of(on));
    let to_floor =
        |floor: Rect| (if way > 0 { floor.left } else { floor.right } - case.after.x()) * way;
    floor.is_none_or(|floor| to_floor(floor) < scenery.foot())
        && !scenery
            .has_cell(strip(front), |cell| cell.solid || cell.through || !cell.faces.is_empty())
        && !scenery.is_near_slope(own)
        && !scenery.has_surface(grown(high, Point::new(reach, 0)), |_| true)
        && (!case.after.embedded || is_leaving())
}

/// Whether its profile lets it walk faster than it is carried back, and it is not still getting up speed.
fn is_able(case: &Case<'_>) -> bool {
    let (body, profile, orders) = (case.body, case.scenery.profile, case.after.orders);
    let rule = case.after.support.map(|on| case.scenery.rule_of(on)).unwrap_or_default();
    let crouch =
        profile.crouch.as_ref().filter(|_| body.crouched()).map_or(Fx::ONE, |own| own.speed_scale);
    let gait = profile.walk.run_speed.filter(|_| body.running()).unwrap_or(profile.walk.speed);
    let top = gait * rule.speed * crouch * orders.speed_scale * orders.intent.x().abs();
    let grip = rule.accel.unwrap_or(rule.traction).min(rule.traction);
    let rates = [profile.walk.accel, profile.walk.turn.unwrap_or(profile.walk.decel)];
    // Up or down takes a fence or a ladder first. The wind may be too much for it there, it may lose its hold
    // as it stands up from a crouch, and ladders that it reaches from further than a cell away may hand it to and fro.
    // Then it stalls, as `Settles` asks.
    let is_hold = |cell: &Cell| cell.fence || cell.ladder;
    let is_held_back = (orders.drift.x != 0
        || profile.crouches(orders.intent)
        || profile.climb.snap > case.scenery.tile().x)
        && orders.intent.y() != 0
        && case.scenery.has_cell(grown(case.after.rect, case.scenery.tile()), is_hold);
    // One that moves by whole units or quanta needs the speed to make one up while it is watched.
    let quantum = profile.walk.inertia.as_ref().map_or(Fx::ZERO, |own| own.quantum);
    let least = quantum + if profile.whole_units { 5 } else { 1 };
    let is_carried = body.carried().x + orders.drift.x != 0;
    // Gears have speeds and skids of their own.
    let is_in_plain_gear = |gear: &WalkGear| !(gear.skids || is_carried || profile.whole_units);
    !is_held_back
        && profile.walk.gears.iter().all(is_in_plain_gear)
        && (case.after.speed.x - case.before.speed.x) * orders.intent.x() <= 0
        && top > least + (body.carried().x + orders.drift.x).abs()
        && profile.edge != Edge::Stop
        && !(orders.stunned || body.sliding() || body.timers().recover > 0)
        && grip >= Fx::ratio(1, 16)
        && rates.iter().all(|&rate| rate == 0 || rate * grip >= 4)
}
