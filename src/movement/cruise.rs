//! The commonest steps, done at once: a walk along a level floor and a flight through empty air, inside a
//! [`Clearing`] and with no surface about.
//!
//! The result is exactly that of moving and sensing by [`Mover`](super::Mover), or nothing is changed and
//! that runs. A property test holds it to that. A new move that can begin in such a step must be ruled out
//! here.

use super::Setting;
use crate::body::{Arc, Flags, ModeState, Parted, Record, Senses, SupportKind};
use crate::collision::Clearing;
use crate::input::Button;
use crate::map::MapView;
use crate::number::{Aabb, Facing, Fx, Raw, Spot, UNIT};
use crate::profile::{Edge, Shape, Tuning};
use crate::surface::Terrain;

/// Cruises the bodies of one profile, in one step.
#[derive(Clone, Copy)]
pub(crate) struct Cruiser<'a> {
    tuning: &'a Tuning,
    setting: &'a Setting<'a>,
}

impl<'a> Cruiser<'a> {
    /// `None` if no such body can cruise in this step.
    #[inline]
    pub fn new(tuning: &'a Tuning, setting: &'a Setting<'a>) -> Option<Self> {
        let steps_within_row = tuning.longest_step < setting.map.down.pitch;
        (steps_within_row && tuning.lens.meets_all() && !setting.edited)
            .then_some(Self { tuning, setting })
    }

    /// Runs the step of a body that has begun it, and says whether it could.
    #[inline(always)]
    pub fn step(self, body: &mut Record, clearing: &Clearing) -> bool {
        let done = self.is_left_alone(body)
            && match self.tuning.has_moves {
                false => self.go::<false>(body, clearing),
                true => self.go_with_moves(body, clearing),
            };
        if done {
            body.run_plain_timers();
        }
        done
    }

    /// The same, after that has failed: in a new clearing, if the body is leaving its old one.
    #[inline(never)]
    pub fn step_elsewhere(self, body: &mut Record, clearing: &mut Clearing) -> bool {
        let grounded = match body.mode {
            ModeState::Ground { footing, .. } if footing.on.cell().is_some() => true,
            ModeState::Air(_) => false,
            _ => return false,
        };
        let [dx, dy] =
            [body.vx, body.vy].map(|speed| self.setting.rate.travel(speed, speed, &mut 0));
        let seed = self.reach(
            body.shape(self.tuning),
            body.at,
            Spot { x: body.at.x + dx, feet: body.at.feet + dy },
        );
        let seed = Aabb { bottom: seed.bottom + Raw::from(!grounded), ..seed };
        let is_in_it = clearing.area.contains(seed)
            && (!grounded || clearing.area.bottom == seed.bottom && clearing.floor != (0, 0));
        if is_in_it || !self.is_left_alone(body) {
            return false;
        }
        let way = Facing::of(body.vx).unwrap_or(body.facing);
        let Some(new) = Clearing::around(self.setting.map, seed, way) else { return false };
        *clearing = new;
        self.step(body, clearing)
    }

    #[inline(always)]
    fn is_left_alone(self, body: &Record) -> bool {
        let pressed = body.pad.last.to_bits() & !body.pad.before_last.to_bits();
        (body.flags - Flags::RUNNING - Flags::CLUNG - Flags::CROUCHED).is_empty()
            && pressed & self.tuning.starting_buttons.to_bits() == 0
            && body.stun_steps | body.jump_buffer == 0
            && body.drift[0].to_bits() | body.drift[1].to_bits() == 0
            && i64::from(body.speed_scale) == UNIT
    }

    #[inline(never)]
    fn go_with_moves(self, body: &mut Record, clearing: &Clearing) -> bool {
        // A grab box can reach a fence from further off than a clearing answers for.
        let may_grab = body.pad.intent.is_up() && self.tuning.profile.climb.grab.is_some();
        body.moves.dash_buffer | body.moves.slide == 0
            && !may_grab
            && self.go::<true>(body, clearing)
    }

    /// `MOVES` is the tuning's `has_moves`.
    #[inline(always)]
    fn go<const MOVES: bool>(self, body: &mut Record, clearing: &Clearing) -> bool {
        match body.mode {
            ModeState::Ground { recovering: 0, .. } => self.walk::<MOVES>(body, clearing).is_some(),
            _ => self.fly::<MOVES>(body, clearing).is_some(),
        }
    }

    #[inline(always)]
    fn walk<const MOVES: bool>(self, body: &mut Record, clearing: &Clearing) -> Option<()> {
        let (Self { tuning, setting }, at, intent) = (self, body.at, body.pad.intent);
        let ModeState::Ground { footing, .. } = &mut body.mode else { return None };
        let Terrain::Cell { col, row } = &mut footing.on else { return None };
        if at.feet != clearing.area.bottom
            || footing.kind != clearing.kind
            || *row != clearing.floor_row
        {
            return None;
        }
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
        let vx = grip.next_speed(body.vx, intent.along_x(grip.top(runs, crouched)), &setting.rate);
        let mut remainder = body.remainder_x;
        let to = at.with_x(at.x + setting.rate.travel(vx, vx, &mut remainder));

        let shape = tuning.shape(crouched);
        let (reach, facing) = (self.reach(shape, at, to), intent.side_or(body.facing));
        let (mut underfoot, mut senses) = (facing.sliver(to.x), Senses::empty());
        if reach.left < clearing.floor.0 || reach.right > clearing.floor.1 {
            (underfoot, senses) = self.near_edge(shape, to.x, facing, clearing.floor)?;
        }
        let new_col = setting.map.across.cell(underfoot) as i32;
        let is_held = clearing.kind == SupportKind::Solid || tuning.stands_on_one_ways;
        if !self.is_free(reach, clearing) || !is_held || (to.x == at.x && new_col != *col) {
            return None;
        }
        *col = new_col;
        (body.at.x, body.apex, body.facing) = (to.x, at.feet, facing);
        (body.vx, body.remainder_x, body.senses, body.ladder_offset) = (vx, remainder, senses, 0);
        if MOVES {
            body.flags.set(Flags::RUNNING, runs);
        }
        Some(())
    }

    /// For a box at `x` that is near an end of its floor: the point of the floor that is nearest to its centre,
    /// and its senses.
    #[inline(never)]
    fn near_edge(
        self,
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
    fn fly<const MOVES: bool>(self, body: &mut Record, clearing: &Clearing) -> Option<()> {
        let (Self { tuning, setting }, at, intent, before) =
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
        if reach.bottom == clearing.area.bottom || !self.is_free(reach, clearing) {
            return None;
        }
        if let ModeState::Air(air) = &mut body.mode {
            (air.coyote, air.hold) = (air.coyote.saturating_sub(1), hold);
        }
        if steered.is_some() {
            (body.vx, body.facing) = (vx, intent.side_or(body.facing));
        }
        (body.at, body.apex, body.vy) = (to, body.apex.min(at.feet.min(to.feet)), vy);
        (body.remainder_x, body.remainder_y) = remainders;
        (body.senses, body.ladder_offset) = (Senses::empty(), 0);
        Some(())
    }

    /// All that a move passes through, and what the body could sense or grab beside that.
    #[inline(always)]
    fn reach(self, shape: &Shape, from: Spot, to: Spot) -> Aabb {
        Aabb {
            left: from.x.min(to.x) - self.tuning.side_reach,
            top: from.feet.min(to.feet) - shape.height,
            right: from.x.max(to.x) + self.tuning.side_reach,
            bottom: from.feet.max(to.feet),
        }
    }

    #[inline(always)]
    fn is_free(self, reach: Aabb, clearing: &Clearing) -> bool {
        let Self { tuning, setting: Setting { map, surfaces, .. } } = self;
        let is_near_surface = || {
            surfaces.could_touch(
                reach.grown(0, tuning.longest_step + 1),
                MapView::new(map, tuning.lens),
            )
        };
        clearing.area.contains(reach) && (surfaces.is_empty() || !is_near_surface())
    }
}
