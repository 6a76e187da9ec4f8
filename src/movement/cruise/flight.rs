//! A flight through a clearing, as far as its ceiling or its floor.

use super::{Cruiser, Effects};
use crate::body::{Arc, Flags, ModeState, Parted, Record, Senses};
use crate::collision::{Clearing, Floor, Probe};
use crate::input::Button;
use crate::map::Traits;
use crate::number::{Aabb, Facing, Speed, Spot};
use crate::surface::Terrain;

/// What a step in the air ends at.
#[derive(Clone, Copy)]
enum End {
    Nothing,
    /// Nothing, but there may be a wall to sense.
    Side,
    Ceiling(Terrain),
    Floor(Floor),
}

/// A step in the air that is not taken yet.
#[derive(Clone, Copy)]
struct Leg {
    to: Spot,
    vx: Speed,
    facing: Facing,
    reach: Aabb,
}

impl Cruiser<'_> {
    /// `MOVES` is the tuning's `has_moves`.
    #[inline(never)]
    pub(super) fn fly<const MOVES: bool>(
        &self,
        body: &mut Record,
        clearing: &mut Clearing,
        out: &mut Effects<'_>,
    ) -> Option<()> {
        let (&Self { tuning, rate, .. }, at, intent, before) =
            (self, body.at, body.pad.intent, body.vy);
        let ModeState::Air(air) = &body.mode else { return None };
        let held = intent.held(Button::Jump);
        let goes_on = air.arc == Arc::Jump
            || if air.arc.is_jump() { held && before < 0 } else { tuning.falls_freely };
        if !goes_on
            || air.parted != Parted::Nothing
            || air.lock > 0
            || (MOVES && body.is(Flags::CROUCHED))
        {
            return None;
        }
        let steering = body.steering(air.arc, tuning);
        let top = || steering.top(body.is(Flags::RUNNING));
        let (vx, facing) = match steering.next_speed(body.vx, intent, top, &rate) {
            Some(steered) => (steered, intent.side_or(body.facing)),
            None => (body.vx, body.facing),
        };
        let (gravity, hold) = match MOVES {
            true => air.shaped_gravity(tuning, before, held),
            false => (air.plain_gravity(tuning), air.hold),
        };
        let vy = tuning.pulled_down(before, gravity);
        let mut remainders = (body.remainder_x, body.remainder_y);
        let to = Spot {
            x: at.x + rate.travel(vx, vx, &mut remainders.0),
            feet: at.feet + rate.travel(before, vy, &mut remainders.1),
        };
        let reach = self.reach(tuning.shape(false), at, to, intent);
        let end = match clearing.has_air_for(reach) {
            true => End::Nothing,
            false => self.look_ahead(body, Leg { to, vx, facing, reach }, clearing)?,
        };
        if self.is_near_surface(reach) {
            return None;
        }

        let is_steady = !MOVES && vx == body.vx && air.coyote <= 1 && air.arc != Arc::HeldJump;
        if let ModeState::Air(air) = &mut body.mode {
            (air.coyote, air.hold) = (air.coyote.saturating_sub(1), hold);
        }
        (body.at, body.vx, body.vy, body.facing) = (to, vx, vy, facing);
        (body.remainder_x, body.remainder_y) = remainders;
        (body.senses, body.ladder_offset) = (Senses::empty(), 0);
        body.apex = body.apex.min(at.feet);
        match end {
            End::Nothing => {
                body.apex = body.apex.min(to.feet);
                body.coast_for(if is_steady { u8::MAX } else { 0 });
            }
            _ => self.meet(body, end, (before, clearing.area), out),
        }
        Some(())
    }

    /// For a step that comes to a side of its clearing. It may find another.
    #[inline(never)]
    fn look_ahead(&self, body: &Record, leg: Leg, clearing: &mut Clearing) -> Option<End> {
        if let Some(end) = self.end_within(body, leg, clearing) {
            return Some(end);
        }
        // A body that has hit a wall drops straight down it. If the wall is all that it could find there, the
        // box alone needs room.
        let (map, half) = (self.setting.map, self.tuning.shape(false).half);
        let drops = leg.vx == 0
            && !self.tuning.has_moves
            && !map.traits.intersects(Traits::LADDER | Traits::HAZARD);
        let needed = match drops {
            true => Aabb { left: leg.to.x - half, right: leg.to.x + half, ..leg.reach },
            false => leg.reach,
        };
        if !clearing.has_air_for(needed) {
            let way = Facing::of(leg.vx).unwrap_or(body.facing);
            *clearing =
                Clearing::around(map, Aabb { bottom: needed.bottom + 1, ..needed }, way, false)?;
        }
        let end = if clearing.has_air_for(leg.reach) { End::Nothing } else { End::Side };
        clearing.has_air_for(needed).then_some(end)
    }

    /// The end of a step that leaves the clearing's floor, or meets that or its ceiling.
    #[inline(always)]
    fn end_within(&self, body: &Record, leg: Leg, clearing: &Clearing) -> Option<End> {
        let (Leg { to, facing, reach, .. }, area) = (leg, clearing.area);
        let (at, height) = (body.at, self.tuning.shape(false).height);
        // With the stick up or down, it could grab a ladder or pass the floor.
        if body.pad.intent.y() != 0
            || !area.contains(Aabb { top: at.feet - height, bottom: at.feet, ..reach })
        {
            return None;
        }
        let probe = Probe { facing, ..self.probe(body) };
        if to.feet - height < area.top {
            let may_nudge = self.tuning.profile.jump.corner_nudge > 0;
            probe.plain_ceiling(to.x, area.top).filter(|_| !may_nudge).map(End::Ceiling)
        } else if to.feet < at.feet {
            (body.vy < 0).then_some(End::Nothing)
        } else {
            let lands = body.vy >= 0 && to.feet >= area.bottom && clearing.has_floor_under(reach);
            lands.then(|| probe.plain_floor(facing.sliver(to.x), area.bottom))?.map(End::Floor)
        }
    }

    /// Ends a step that has taken the body past what it meets, from a vertical speed of `before`.
    #[inline(never)]
    fn meet(
        &self,
        body: &mut Record,
        end: End,
        (before, area): (Speed, Aabb),
        out: &mut Effects<'_>,
    ) {
        body.at.feet = match end {
            End::Ceiling(_) => area.top + self.tuning.shape(false).height,
            End::Floor(floor) => floor.y,
            End::Nothing | End::Side => body.at.feet,
        };
        body.apex = body.apex.min(body.at.feet);
        let (vy, distance) = (body.vy, body.at.feet - body.previous.feet);
        let speed = || self.rate.speed_after(before, vy, distance);
        match end {
            End::Ceiling(on) => self.mover(body, out).bump(on, speed()),
            End::Floor(floor) => self.mover(body, out).land(floor, speed()),
            End::Nothing | End::Side => {
                let (probe, at, facing) = (self.probe(body), body.at, body.facing);
                let is_at_wall =
                    probe.is_at_plain_wall(at, facing) || probe.wall_ahead(at, facing, false);
                body.senses.set(Senses::WALL_AHEAD, is_at_wall);
            }
        }
    }

    #[inline(always)]
    fn probe(&self, body: &Record) -> Probe<'_> {
        Probe::new(self.setting.map, self.setting.surfaces, self.tuning, body)
    }
}
