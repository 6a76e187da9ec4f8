//! The invariants of a stage between steps. A stored snapshot is only loaded if they hold, so they
//! include every range that keeps a step's arithmetic from overflowing.

use super::{Naming, Stage};
use crate::body::{Edge, Flags, Ignored, Ledge, LeftLadder, Mode, ModeState, Record};
use crate::collision::{Probe, Stance};
use crate::digest::digest_of;
use crate::error::{Place, Result, ensure};
use crate::limits;
use crate::movement::{HoldKind, RopePath, find_hold};
use crate::number::{Aabb, Fx, Range, Raw, UNIT, Vector};
use crate::profile::{Profile, Tuning};
use crate::surface::{Surface, SurfaceDef, Surfaces};

/// The most that any position that is not a body's own can be: one from before a wrap, or an edge.
const FAR: Raw = 8 * limits::COORDINATE as Raw * UNIT;

impl Stage {
    /// All of it but the map.
    pub(crate) fn validate(&self) -> Result<()> {
        self.bodies.validate().in_field("bodies")?;
        self.profiles.validate(|tuning| digest_of(&tuning.profile)).in_field("profiles")?;
        self.labels.validate(digest_of).in_field("labels")?;
        ensure(self.surfaces.is_in_order(), "surfaces", "in the order of their ids")?;
        for (index, surface) in self.surfaces.iter().enumerate() {
            self.validate_surface(surface).in_item(index).in_field("surfaces")?;
        }
        let mut named = 0;
        for record in self.bodies.iter() {
            let naming = &self.labels.get(record.label).naming;
            let name = naming.name(record.id);
            named += usize::from(matches!(naming, Naming::Id(_)));
            let checked = ensure(
                self.find(&name) == Some(record.id) && !name.is_empty(),
                "name",
                "that of no other body",
            );
            checked.and_then(|()| self.validate_body(record)).in_field(&name).in_field("bodies")?;
        }
        ensure(named == self.bodies.named.len(), "bodies", "all that the list of names has")?;
        ensure(self.ropes.bodies().all(|id| self.has(id)), "bends", "of bodies that exist")?;
        ensure(self.riders.is_sorted_by(|a, b| a < b), "riders", "in order")?;
        ensure(
            self.slots.iter().filter_map(|slot| slot.body).all(|id| self.has(id)),
            "slots",
            "bound to bodies that exist",
        )?;
        ensure(
            self.events.iter().all(|event| event.step == self.event_step()),
            "pendingEvents",
            "of the next step",
        )
    }

    fn validate_surface(&self, surface: &Surface) -> Result<()> {
        let fastest = Raw::from(limits::SPEED) * UNIT / Raw::from(self.hz()) + 1;
        ensure(within([surface.dx, surface.dy], fastest), "motion", "within the speed limit")?;
        ensure(
            within([surface.anchor.x, surface.anchor.feet], FAR),
            "anchor",
            "within the limits",
        )?;
        ensure(
            surface.bounds == Aabb::from(surface.def.rect),
            "rect",
            "the box that collision uses",
        )?;
        let Some(id) = surface.id.body() else {
            ensure(self.surface_name(surface.id).is_some(), "id", "of a provider that exists")?;
            return surface.def.check();
        };
        let body =
            self.bodies.get(id).filter(|record| self.profiles.get(record.profile).is_platform);
        let is_its_top = body.is_some_and(|record| {
            let mut top = Surface::new(surface.id, SurfaceDef::of_body());
            within([record.at.x, record.at.feet], FAR) && {
                let tuning = self.profiles.get(record.profile);
                top.take_sides_of(tuning);
                top.move_with(record, tuning);
                top.def.teleported(surface.teleported()) == surface.def
            }
        });
        ensure(is_its_top, "id", "of a platform body that is in the same place")
    }

    fn validate_body(&self, record: &Record) -> Result<()> {
        let tuning = self.profiles.get(record.profile);
        tuning.profile.check_fits(self.map.tile()).in_field("profile")?;
        self.validate_numbers(record)?;
        ensure(
            !tuning.is_platform || self.surface(record.id.into()).is_some(),
            "profile.platform",
            "matched by a surface",
        )?;
        ensure(!record.is(Flags::PLACED) || self.unsettled, "flags", "known to the stage")?;
        ensure(!record.is(Flags::FLIPPED) || record.stun_steps > 0, "flipped", "part of a stun")?;
        ensure(record.mode.suits(&tuning.profile), "mode", "one that the profile has")?;
        self.validate_moves(record, &tuning.profile)?;
        // Until its next step, a body does not know what calls have done around it.
        if self.edited || record.is(Flags::DIRTY | Flags::DISABLED) {
            Ok(())
        } else {
            self.validate_place(record, tuning)
        }
    }

    fn validate_moves(&self, record: &Record, profile: &Profile) -> Result<()> {
        let (crouched, bends) = (record.is(Flags::CROUCHED), self.ropes.of(record.id));
        ensure(!crouched || profile.crouch.is_some(), "crouched", "a stance that the profile has")?;
        let may_slide = crouched && record.mode.mode() == Mode::Ground;
        ensure(
            record.moves.slide == 0 || may_slide,
            "moves.slide",
            "part of a crouch on the ground",
        )?;
        ensure(within(record.moves.heading.map(i64::from), 1), "moves.heading", "two signs")?;
        ensure(bends.is_empty() || record.mode.mode() == Mode::Swing, "bends", "of a rope")?;
        let are_near = bends.iter().all(|bend| within([bend.at.x, bend.at.y], FAR));
        ensure(are_near && bends.len() <= limits::ROPE_BENDS as usize, "bends", "within the limits")
    }

    fn validate_numbers(&self, record: &Record) -> Result<()> {
        Range::COORDINATE.check("x", Fx::from_bits(record.at.x))?;
        Range::COORDINATE.check("feet", Fx::from_bits(record.at.feet))?;
        record
            .drift
            .iter()
            .try_for_each(|&speed| Range::VELOCITY.check("drift", speed).map(drop))?;
        ensure(
            within([record.previous.x, record.previous.feet], FAR),
            "previous",
            "within the limits",
        )?;
        ensure(within([record.apex], FAR), "apex", "within the limits")?;
        ensure(within([record.vx, record.vy], self.rate.top_speed()), "speed", "within the limit")?;
        let parts = 2 * i64::from(self.hz()).pow(2);
        ensure(
            within([record.remainder_x.into(), record.remainder_y.into()], parts - 1),
            "positionRemainder",
            "less than a raw unit",
        )?;
        let is_gravity = |gravity| Range::ACCELERATION.check("", Fx::from_bits(gravity)).is_ok();
        let is_edge = |edge: Edge| within([edge.vx], self.rate.top_speed());
        let is_sound = match record.mode {
            ModeState::Air(air) => {
                within([air.takeoff], FAR)
                    && is_gravity(air.gravity)
                    && match air.ignored {
                        Ignored::Ladder(col) => col >= 0,
                        Ignored::Edge(edge) => is_edge(edge),
                        _ => true,
                    }
            }
            ModeState::Climb { col } => (0..=limits::CELLS as i32).contains(&col),
            ModeState::Knocked(knocked) => is_gravity(knocked.gravity),
            ModeState::Ground { .. } => record.vy == 0,
            ModeState::Ledge(Ledge { rolling: 0, rolled, .. }) => rolled == Vector::ZERO,
            ModeState::Ledge(Ledge { rolled, .. }) => within([rolled.x, rolled.y], FAR),
            ModeState::Swing(swing) => {
                within([swing.anchor.x, swing.anchor.y], FAR) && swing.length >= 0
            }
            ModeState::Wall(_) => record.vy >= 0,
            ModeState::Hang | ModeState::Fly | ModeState::Fence | ModeState::Swim(_) => true,
            ModeState::Dash(dash) => dash.edge.is_none_or(is_edge),
        };
        let is_cell = |left: LeftLadder| {
            left.col >= 0 && within([left.col.into(), left.row.into()], limits::CELLS as i64 + 1)
        };
        ensure(record.left_ladder.is_none_or(is_cell), "leftLadder", "within the limits")?;
        ensure(is_sound, "mode", "within the limits")
    }

    /// Surfaces can come and go between steps, so this holds a body to the map alone.
    fn validate_place(&self, record: &Record, tuning: &Tuning) -> Result<()> {
        let no_surfaces = Surfaces::default();
        let probe = Probe::new(&self.map, &no_surfaces, tuning, record);
        let in_mode = match record.mode {
            ModeState::Climb { col } => probe.climbing(probe.nearest_image(col, record.at.x)),
            _ => probe,
        };
        let is_embedded = record.is(Flags::EMBEDDED);
        ensure(
            is_embedded || record.is_ghost() || in_mode.inside(record.at).is_none(),
            "position",
            "in no solid, or reported as embedded",
        )?;
        if record.is(Flags::FROZEN) || self.all_frozen {
            return Ok(());
        }
        // A surface beside a corner can keep a body from slipping off it, and so can one that it is in.
        let on_cell = record.mode.footing().is_some_and(|footing| footing.on.cell().is_some());
        ensure(
            !on_cell || is_embedded || !matches!(probe.stance(record.at), Stance::Unheld),
            "mode",
            "one with a floor at the body's position",
        )?;
        let is_held = match (record.mode, HoldKind::needed_by(record.mode)) {
            (ModeState::Swing(swing), _) => {
                RopePath { swing, bends: self.ropes.of(record.id), wraps: false }
                    .reaches(probe.centre(record.at))
            }
            (_, None | Some(HoldKind::Floor | HoldKind::Wall(_))) => true,
            (mode, Some(kind)) => {
                mode.surface().is_some_and(|_| mode.footing().is_none())
                    || find_hold(&probe, &tuning.profile, record.at, kind).is_some()
            }
        };
        ensure(
            is_held,
            "mode",
            "one whose ladder, bar, fence, ledge, water or rope is at the body's position",
        )
    }
}

fn within<const N: usize>(values: [i64; N], most: i64) -> bool {
    values.iter().all(|value| (-most..=most).contains(value))
}
