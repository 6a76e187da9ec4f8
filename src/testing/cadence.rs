//! Random tables, gears and the other fields for motion that is given step by step; and the rarer rates.

use alloc::vec::Vec;

use super::Draw;
use crate::number::Fx;
use crate::profile::{
    FallIntegration, FastFall, FloorNotice, JumpNudge, JumpRelease, JumpTier, Profile, WalkGear,
    WalkInertia,
};

/// Each turns one thing on.
const PARTS: [fn(&mut Draw, &mut Profile); 14] = [
    |draw, own| own.walk.gears = draw.few(3, Draw::gear),
    |draw, own| (own.walk.turn_delay, own.free_beat) = (draw.moment() / 2, draw.one_in(2)),
    Draw::inertia,
    |draw, own| (own.jump.delay, own.jump.walks_in_delay) = (draw.moment() / 2, draw.one_in(2)),
    Draw::tables,
    |draw, own| own.jump.tiers = draw.few(3, Draw::tier),
    |draw, own| {
        own.jump.release = Some(JumpRelease { above: draw.up_to(90), speed: draw.up_to(60) });
        (own.jump.boost, own.jump.drift_time) = (draw.or_zero(60), draw.or_zero(1));
    },
    |draw, own| {
        let [every, stand_cycle, walk_cycle] = [(); 3].map(|()| draw.moment());
        own.jump.nudge =
            Some(JumpNudge { distance: draw.up_to(2), every, stand_cycle, walk_cycle });
    },
    |draw, own| {
        own.fall.integration =
            draw.pick([FallIntegration::MoveFirst, FallIntegration::AccelerateFirst]);
        (own.fall.overshoot, own.fall.at_once, own.fall.y_first) =
            (draw.or_zero(40), draw.one_in(2), draw.one_in(2));
    },
    |draw, own| {
        own.fall.notice = Some(FloorNotice {
            depth: draw.or_zero(2),
            before_move: draw.one_in(2),
            every: draw.or_zero(1) / 16,
        })
    },
    |draw, own| (own.whole_units, own.fall.landing_grid) = (draw.one_in(2), draw.or_zero(3)),
    |draw, own| (own.climb.stride, own.climb.down_stride) = (draw.stride(), draw.stride()),
    |draw, own| {
        own.fall.fast = Some(FastFall { speed: draw.speed() * 4, accel: draw.or_zero(900) });
        (own.fall.drop_on_down, own.fall.inherit, own.fall.recover_height) =
            (draw.one_in(2), draw.or_zero(1), draw.or_zero(20));
    },
    |draw, Profile { walk, jump, climb, .. }| {
        (walk.run_accel, walk.overspeed, walk.turn_stops) =
            (draw.maybe(900), draw.maybe(900), draw.one_in(2));
        (jump.air_overspeed, jump.wall_bounce_keep, climb.accel) =
            (draw.maybe(900), draw.up_to(1), draw.or_zero(900));
    },
];

impl Draw {
    pub(super) fn with_cadence(&mut self, mut profile: Profile) -> Profile {
        if self.extra_in(4) {
            profile.hz = self.pick([None, Some(60.into()), Some(25.into())]);
            PARTS.iter().for_each(|add| {
                if self.one_in(4) {
                    add(self, &mut profile);
                }
            });
        }
        profile
    }

    fn few<T>(&mut self, most: u32, make: fn(&mut Self) -> T) -> Vec<T> {
        (0..=self.below(most)).map(|_| make(self)).collect()
    }

    fn stride(&mut self) -> Vec<Fx> {
        let mut stride = self.few(3, |draw| draw.or_zero(3));
        stride[0] += 1;
        stride
    }

    fn gear(&mut self) -> WalkGear {
        let stop = if self.one_in(2) { self.stride() } else { Vec::new() };
        WalkGear {
            stride: self.stride(),
            time: self.moment(),
            coast: self.moment(),
            stop,
            skids: self.one_in(2),
            on_landing: self.one_in(2),
        }
    }

    fn inertia(&mut self, profile: &mut Profile) {
        profile.walk.inertia = Some(WalkInertia {
            quantum: self.or_zero(4),
            run_grace: self.moment(),
            air_run_speed: self.speed(),
            fast_speed: self.speed(),
            fast_accel: self.up_to(900) + 60,
            skid_scale: self.up_to(2) + 1,
            skid_stop: self.or_zero(40),
        });
    }

    fn tier(&mut self) -> JumpTier {
        JumpTier {
            from: self.up_to(90),
            speed: self.speed() * 2,
            gravity: self.up_to(900) + 100,
            fall_gravity: self.up_to(1500) + 100,
        }
    }

    fn tables(&mut self, Profile { jump, fall, .. }: &mut Profile) {
        let (rise, mut drop) =
            (self.few(12, |draw| draw.up_to(4)), self.few(6, |draw| draw.or_zero(4)));
        drop.push(self.up_to(4) + 1);
        jump.table = rise.into_iter().chain(drop.iter().map(|&own| -own)).collect();
        if self.one_in(3) { fall.stride = self.stride() } else { fall.table = drop }
    }
}
