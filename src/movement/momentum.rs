//! Ground that moves: conveyors, and the speed that a jump takes from the ground and gives back to it.

use super::Motor;
use crate::body::{Air, Edge, ModeState};
use crate::id::Terrain;
use crate::number::{Fx, Raw, Speed, Vector, approach, scale};
use crate::profile::Grip;
use crate::surface::Surface;

impl<'a> Motor<'a> {
    /// The water that the body swims in.
    fn current_water(&self) -> Option<&'a Grip> {
        matches!(self.body.mode, ModeState::Swim(_)).then(|| self.water()).flatten()
    }

    #[inline(never)]
    pub(super) fn apply_conveyor(&mut self) {
        self.convey(
            self.conveyor(self.body.mode.footing().map(|footing| footing.on), self.current_water()),
        );
    }

    /// The speed of a floor's material, and of the water's.
    fn conveyor(&self, floor: Option<Terrain>, water: Option<&Grip>) -> Fx {
        // One cell can be both, and a rule for no material is that of both.
        let floor = floor.map(|on| self.grip(on));
        let floor = floor.filter(|&floor| !water.is_some_and(|water| core::ptr::eq(water, floor)));
        [water, floor].into_iter().flatten().fold(Fx::ZERO, |sum, grip| sum + grip.conveyor)
    }

    /// The same, with the floor's belt and the current of a surface that is the water.
    pub(super) fn belt_speed(&self, floor: Option<Terrain>, water: Option<&Grip>) -> Speed {
        let surfaces = [floor.and_then(|on| self.surface_of(on)), water.and_then(|_| self.pool())];
        let belts = surfaces.into_iter().flatten().map(Surface::belt);
        self.speed(belts.fold(self.conveyor(floor, water), |sum, belt| sum + belt))
    }

    /// The surface of water that has the body, unless surfaces stand still.
    fn pool(&self) -> Option<&'a Surface> {
        let is_moving = self.env.surfaces_move && self.env.surfaces.may_be_zones();
        is_moving.then(|| self.probe().water_that_had(self.body.at))?.map(|(own, _)| own)
    }

    /// The speed at which a floor itself moves.
    pub(super) fn floor_speed(&self, on: Terrain) -> Vector {
        let motion = self.surface_of(on).map_or(Vector::ZERO, |own| Vector::new(own.dx, own.dy));
        motion.map(|distance| self.env.rate.speed_of(distance))
    }

    /// The speed at which a floor carries the body.
    pub fn ground_speed(&self, on: Terrain) -> Vector {
        self.floor_speed(on) + Vector::new(self.belt_speed(Some(on), None), 0)
    }

    /// The surface that a floor is, unless surfaces stand still.
    pub(super) fn surface_of(&self, on: Terrain) -> Option<&'a Surface> {
        self.env.surfaces.get(on.surface().filter(|_| self.env.surfaces_move)?)
    }

    /// The horizontal speed of all that carries the body.
    pub fn carried_speed_x(&self) -> Speed {
        let floor = self.body.mode.footing().map(|footing| footing.on);
        let water = self.current_water();
        let carrier = floor.or_else(|| Some(Terrain::Surface(water.and_then(|_| self.pool())?.id)));
        carrier.map_or(0, |on| self.floor_speed(on).x)
            + self.belt_speed(floor, water)
            + self.speed(self.body.drift[0])
    }

    /// Jumps from a floor, or from its edge in coyote time, with the share of its speed that the profile
    /// inherits.
    pub(super) fn leap_from(&mut self, on: Terrain, air: Air) {
        let (jump, grip) = (&self.profile.jump, self.grip(on));
        let (speed, share) = (scale(self.jump_speed(), grip.jump), jump.inherit);
        let ground = if share == 0 { Vector::ZERO } else { self.ground_speed(on) };
        let is_on_it = self.body.mode.footing().is_some();
        let lift = if is_on_it { self.take_back_carry(ground, share) } else { 0 };
        self.body.vx = self.env.rate.limited(self.body.vx + scale(ground.x, share));
        self.launch_into_air(air, scale(ground.y.min(0), share) - speed);
        self.lift = lift;
    }

    /// The ground has already carried the body in this step. What a jump's inherited speed will cover again
    /// is taken back, so that it counts once. So is any descent, which would cost the jump height. Gives
    /// how much of a rise is to count as the jump's.
    fn take_back_carry(&mut self, ground: Vector, share: Fx) -> Raw {
        let (at, start) = (self.body.at, self.body.previous);
        let (dx, dy) = (at.x - start.x, at.feet - start.feet);
        if ground.y > 0 {
            self.move_to(self.probe().rise(at, dy.max(0)).0);
        }
        if ground.x != 0 {
            self.move_to(self.probe().sweep_x(self.body.at, -scale(dx, share)).0);
        }
        if ground.y < 0 { scale(-dy.min(0), share) } else { 0 }
    }

    /// A jump in coyote time has the horizontal speed that the body had at the edge.
    pub(super) fn take_up_speed_at(&mut self, Edge { vx, on }: Edge) {
        // The jump takes its own share of the ground's.
        self.body.vx = self
            .env
            .rate
            .limited(self.body.vx - scale(self.ground_speed(on).x, self.profile.fall.inherit));
        if (0..vx.abs()).contains(&(self.body.vx * vx.signum())) {
            self.body.vx = vx;
        }
    }

    /// After a landing the ground carries the body again, so that much of its speed is no longer its own.
    #[inline]
    pub(super) fn give_back_speed(&mut self, on: Terrain) {
        let share = self.profile.jump.inherit.max(self.profile.fall.inherit);
        if share > 0 {
            let given = scale(self.ground_speed(on).x, share);
            if given.signum() == self.body.vx.signum() {
                self.body.vx = approach(self.body.vx, 0, given.abs());
            }
        }
    }
}
