//! The commonest steps, done at once: a walk along a level floor and a flight through empty air, inside a
//! [`Clearing`] and with no surface about.
//!
//! The result is exactly that of moving and sensing by [`Mover`](super::Mover), or nothing is changed and
//! that runs. A property test holds it to that. A new move that can begin in such a step must be ruled out
//! here.

use super::Setting;
use crate::body::{Arc, Flags, ModeState, Parted, Record, Senses, SupportKind};
use crate::collision::{Clearing, Probe};
use crate::input::Button;
use crate::map::{MapView, Traits};
use crate::number::{Aabb, Facing, Fx, Rate, Raw, Speed, Spot, UNIT};
use crate::profile::{Edge, Shape, Tuning};
use crate::surface::Terrain;

/// Cruises the bodies of one profile, in one step.
#[derive(Clone, Copy)]
pub(crate) struct Cruiser<'a> {
    pub(super) tuning: &'a Tuning,
    pub(super) setting: &'a Setting<'a>,
    /// Copies from the setting, for the tightest loop.
    pub(super) rate: Rate,
    pub(super) among_surfaces: bool,
}

impl<'a> Cruiser<'a> {
    /// `None` if no such body can cruise in this step.
    #[inline]
    pub fn new(tuning: &'a Tuning, setting: &'a Setting<'a>) -> Option<Self> {
        let steps_within_row = tuning.longest_step < setting.map.down.pitch;
        (steps_within_row && tuning.lens.meets_all() && !setting.edited).then_some(Self {
            tuning,
            setting,
            rate: setting.rate,
            among_surfaces: !setting.surfaces.is_empty(),
        })
    }

    /// Begins a body's step, runs the rest of it if it can, and says whether it could.
    #[inline(never)]
    pub fn step(&self, body: &mut Record, clearing: &mut Clearing) -> bool {
        body.begin_step();
        let done = self.is_left_alone(body)
            && match self.tuning.has_moves {
                false => self.go::<false>(body, clearing),
                true => self.go::<true>(body, clearing),
            };
        if done {
            body.run_plain_timers();
        }
        done
    }

    #[inline(always)]
    fn is_left_alone(&self, body: &Record) -> bool {
        let pressed = body.pad.last.to_bits() & !body.pad.before_last.to_bits();
        !body.is(Flags::STIRRED)
            && pressed & self.tuning.starting_buttons.to_bits() == 0
            && body.stun_steps | body.jump_buffer == 0
            && body.drift[0].to_bits() | body.drift[1].to_bits() == 0
            && i64::from(body.speed_scale) == UNIT
    }

    /// `MOVES` is the tuning's `has_moves`.
    #[inline(always)]
    fn go<const MOVES: bool>(&self, body: &mut Record, clearing: &mut Clearing) -> bool {
        // A grab box can reach a fence from further off than a clearing answers for.
        let may_grab = || body.pad.intent.is_up() && self.tuning.profile.climb.grab.is_some();
        match body.mode {
            _ if MOVES && (body.moves.dash_buffer | body.moves.slide != 0 || may_grab()) => false,
            ModeState::Ground { recovering: 0, .. } => self.walk::<MOVES>(body, clearing).is_some(),
            _ => self.fly::<MOVES>(body, clearing).is_some(),
        }
    }

    #[inline(always)]
    fn walk<const MOVES: bool>(&self, body: &mut Record, clearing: &mut Clearing) -> Option<()> {
        let (&Self { tuning, setting, .. }, at, intent) = (self, body.at, body.pad.intent);
        let ModeState::Ground { footing, .. } = &mut body.mode else { return None };
        let Terrain::Cell { col, row } = &mut footing.on else { return None };
        let grip = tuning.grip_on_cell(
            MapView::new(setting.map, tuning.lens),
            (*col).into(),
            (*row).into(),
        );
        let (runs, crouched) =
            (MOVES && tuning.profile.runs(intent), MOVES && body.flags.contains(Flags::CROUCHED));
        if MOVES && (grip.conveyor != Fx::ZERO || crouched != tuning.profile.crouches(intent)) {
            return None;
        }
        let target = intent.along_x(grip.top(runs, crouched));
        let vx = grip.next_speed(body.vx, target, &setting.rate);
        let mut remainder = body.remainder_x;
        let to = at.with_x(at.x + setting.rate.travel(vx, vx, &mut remainder));

        let shape = tuning.shape(crouched);
        let (reach, facing) = (self.reach(shape, at, to), intent.side_or(body.facing));
        if !clearing.area.contains(reach)
            || at.feet != clearing.area.bottom
            || !clearing.has_floor()
        {
            *clearing = Clearing::around(setting.map, reach, facing, true)?;
        }
        if at.feet != clearing.area.bottom
            || footing.kind != clearing.kind
            || *row != clearing.floor_row
        {
            return None;
        }
        let (mut underfoot, mut senses) = (facing.sliver(to.x), Senses::empty());
        let is_near_edge = reach.left < clearing.floor.0 || reach.right > clearing.floor.1;
        if is_near_edge {
            (underfoot, senses) = self.near_edge(shape, to.x, facing, clearing.floor)?;
        }
        let new_col = setting.map.across.cell(underfoot) as i32;
        let is_held = clearing.kind == SupportKind::Solid || tuning.stands_on_one_ways;
        if !clearing.area.contains(reach)
            || self.is_near_surface(reach)
            || !is_held
            || (to.x == at.x && new_col != *col)
        {
            return None;
        }
        *col = new_col;
        (body.at.x, body.apex, body.facing) = (to.x, at.feet, facing);
        (body.vx, body.remainder_x, body.senses, body.ladder_offset) = (vx, remainder, senses, 0);
        if MOVES {
            body.flags.set(Flags::RUNNING, runs);
        }
        if vx == target && !is_near_edge {
            let room = Aabb { left: clearing.floor.0, right: clearing.floor.1, ..clearing.area };
            self.foresee(body, reach, room, None);
        }
        Some(())
    }

    /// For a box at `x` that is near an end of its floor: the point of the floor that is nearest to its centre,
    /// and its senses.
    #[inline(never)]
    fn near_edge(
        &self,
        shape: &Shape,
        x: Raw,
        facing: Facing,
        (left, right): (Raw, Raw),
    ) -> Option<(Raw, Senses)> {
        let goes_to_the_end = shape.foot == shape.half && self.tuning.profile.edge == Edge::WalkOff;
        let is_ground_ahead = (left..right).contains(&facing.sliver(x + facing.times(shape.half)));
        (goes_to_the_end && left < right && x - shape.half < right && x + shape.half > left).then(
            || {
                let senses = if is_ground_ahead { Senses::empty() } else { Senses::EDGE_AHEAD };
                (facing.sliver(x).clamp(left, right - 1), senses)
            },
        )
    }

    #[inline(always)]
    fn fly<const MOVES: bool>(&self, body: &mut Record, clearing: &mut Clearing) -> Option<()> {
        let (&Self { tuning, setting, .. }, at, intent, before) =
            (self, body.at, body.pad.intent, body.vy);
        let ModeState::Air(air) = &body.mode else { return None };
        let held = intent.holds(Button::Jump);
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
        let steered = steering.next_speed(
            body.vx,
            intent,
            || steering.top(body.is(Flags::RUNNING)),
            &setting.rate,
        );
        let (gravity, hold) = if MOVES {
            air.shaped_gravity(tuning, before, held)
        } else {
            (air.plain_gravity(tuning), air.hold)
        };
        let (vx, vy) = (steered.unwrap_or(body.vx), tuning.pulled_down(before, gravity));
        let mut remainders = (body.remainder_x, body.remainder_y);
        let to = Spot {
            x: at.x + setting.rate.travel(vx, vx, &mut remainders.0),
            feet: at.feet + setting.rate.travel(before, vy, &mut remainders.1),
        };
        // Feet that reach the bottom could land there.
        let reach = self.reach(tuning.shape(false), at, to);
        let room = Aabb { bottom: reach.bottom + 1, ..reach };
        let mut senses = Some(Senses::empty());
        if !clearing.area.contains(room) {
            senses = self.make_room::<MOVES>(body, (to, vx), room, clearing)?;
        }
        if self.is_near_surface(reach) {
            return None;
        }
        let is_steady = !MOVES && vx == body.vx && air.coyote <= 1 && air.arc != Arc::HeldJump;
        if let ModeState::Air(air) = &mut body.mode {
            (air.coyote, air.hold) = (air.coyote.saturating_sub(1), hold);
        }
        if steered.is_some() {
            (body.vx, body.facing) = (vx, intent.side_or(body.facing));
        }
        (body.at, body.apex, body.vy) = (to, body.apex.min(at.feet.min(to.feet)), vy);
        (body.remainder_x, body.remainder_y) = remainders;
        (body.senses, body.ladder_offset) = (senses.unwrap_or_else(|| self.sense_wall(body)), 0);
        if is_steady && senses.is_some() {
            self.foresee(body, reach, clearing.area, Some(gravity));
        }
        Some(())
    }

    /// Finds a clearing for a body in the air, and gives its senses there unless it may be beside a wall.
    #[inline(never)]
    fn make_room<const MOVES: bool>(
        &self,
        body: &Record,
        (to, vx): (Spot, Speed),
        room: Aabb,
        clearing: &mut Clearing,
    ) -> Option<Option<Senses>> {
        // A body that has hit a wall drops straight down it. If the wall is all that it could find there, the
        // box alone needs room.
        let (map, half) = (self.setting.map, self.tuning.shape(false).half);
        let drops = !MOVES && vx == 0 && !map.traits.intersects(Traits::LADDER | Traits::HAZARD);
        let needed =
            if drops { Aabb { left: to.x - half, right: to.x + half, ..room } } else { room };
        if !clearing.area.contains(needed) {
            *clearing =
                Clearing::around(map, needed, Facing::of(vx).unwrap_or(body.facing), false)?;
        }
        clearing
            .area
            .contains(needed)
            .then(|| clearing.area.contains(room).then_some(Senses::empty()))
    }

    #[inline(never)]
    fn sense_wall(&self, body: &Record) -> Senses {
        let probe = Probe::new(self.setting.map, self.setting.surfaces, self.tuning, body);
        if probe.wall_ahead(body.at, body.facing, false) {
            Senses::WALL_AHEAD
        } else {
            Senses::empty()
        }
    }

    /// All that a move passes through, and what the body could sense or grab beside that.
    #[inline(always)]
    pub(super) fn reach(&self, shape: &Shape, from: Spot, to: Spot) -> Aabb {
        Aabb {
            left: from.x.min(to.x) - self.tuning.side_reach,
            top: from.feet.min(to.feet) - shape.height,
            right: from.x.max(to.x) + self.tuning.side_reach,
            bottom: from.feet.max(to.feet),
        }
    }

    #[inline(always)]
    pub(super) fn is_near_surface(&self, reach: Aabb) -> bool {
        let Self { tuning, setting: Setting { map, surfaces, .. }, .. } = self;
        let area = || reach.grown(0, tuning.longest_step + 1);
        self.among_surfaces && surfaces.could_touch(area(), MapView::new(map, tuning.lens))
    }
}
