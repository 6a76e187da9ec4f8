//! Adding, naming and removing bodies.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::touch::carry_switches;
use super::{Features, Phase, Stage};
use crate::body::{BodyDef, Flags, Label, Naming, Record};
use crate::digest::digest_of;
use crate::error::{Error, ErrorContext, Result};
use crate::id::BodyId;
use crate::limits;
use crate::number::{Fx, Position, Range};
use crate::profile::{OnHit, Profile, Tuning};

impl Stage {
    /// The body with a name, such as `hero` or `barrel-7`.
    pub fn find(&self, name: &str) -> Option<BodyId> {
        self.bodies.named.get(name).copied().or_else(|| {
            let id = BodyId(name.rsplit_once('-')?.1.parse().ok()?);
            self.body(id)?.is_named(name).then_some(id)
        })
    }

    pub(crate) fn add(&mut self, def: &BodyDef) -> Result<BodyId> {
        let x = Range::COORDINATE.check("x", def.at.x)?;
        let feet = def.at.y + if def.centred { def.profile.height / 2 } else { Fx::ZERO };
        Range::COORDINATE.check(if def.centred { "y" } else { "feet" }, feet)?;
        let naming = match (&def.id, &def.name) {
            (Some(id), _) if id.is_empty() => {
                return Err(Error::bad_value("\"\"", "a name")).in_field("id");
            }
            (Some(id), _) if self.find(id).is_some() => {
                return Err(Error::name_taken("body", id)).in_field("id");
            }
            (Some(id), _) => Naming::Id(id.into()),
            (None, Some(prefix)) => Naming::Prefix(prefix.into()),
            (None, None) => Naming::default(),
        };
        let id = self.next_id(&naming)?;
        let profile = self.intern_profile(&def.profile).in_field("profile")?;

        let at = Position { x: x.to_bits(), feet: feet.to_bits() };
        let mut record = Record::new(id, profile, at, def.facing);
        record.flags.set(Flags::DISABLED, !def.enabled);
        let position = self.insert_record(record, Label { naming, tags: def.tags.clone() });
        self.place(position, at);
        Ok(id)
    }

    /// Adds a record, under a name that is free.
    pub(crate) fn insert_record(&mut self, record: Record, label: Label) -> usize {
        if let Naming::Id(name) = &label.naming {
            Arc::make_mut(&mut self.bodies.named).insert(name.clone(), record.id);
        }
        if record.is_attached() {
            self.features.insert(Features::ATTACHED);
        }
        let label = self.intern_label(label);
        self.bodies.push(Record { label, ..record })
    }

    /// The next serial number that does not make a name which some body was given.
    fn next_id(&self, naming: &Naming) -> Result<BodyId> {
        if self.bodies.count() >= limits::BODIES {
            return Err(Error::too_large("bodies", limits::BODIES));
        }
        let is_free = |&id: &BodyId| {
            self.bodies.named.is_empty() || !self.bodies.named.contains_key(&*naming.name(id))
        };
        let mut later = (self.bodies.serial..u32::MAX).map(|serial| BodyId(serial + 1));
        later
            .find(is_free)
            .ok_or_else(|| Error::too_large("bodies in a world's whole life", u32::MAX))
    }

    pub(super) fn place(&mut self, position: usize, at: Position) {
        self.bodies.records[position].flags.set(Flags::PLACED_LATE, self.phase == Phase::Think);
        self.unsettled = true;
        self.bodies.note_placed(position);
        self.surfaces.refresh(&self.map);
        self.with_motor(position, |mut motor| motor.place(at));
        self.surfaces.anchor_body(self.bodies.records[position].id);
    }

    /// Gives back how the body was named, for the events that still mention it.
    pub(crate) fn remove(&mut self, id: BodyId) -> Result<Naming> {
        let position = self.bodies.require(id)?;
        let naming = self.labels.get(self.bodies.records[position].label).naming.clone();
        if let Naming::Id(name) = &naming {
            Arc::make_mut(&mut self.bodies.named).remove(name);
        }
        self.slots.iter_mut().for_each(|slot| slot.body = slot.body.filter(|&bound| bound != id));
        self.surfaces.remove_body(id);
        self.ropes.set(id, &[]);
        self.remove_data(id, None)?;
        if self.bodies.remove(position) {
            self.broad_phase.invalidate();
        }
        Ok(naming)
    }

    pub(crate) fn set_tags(&mut self, id: BodyId, tags: Vec<String>) -> Result<()> {
        let position = self.bodies.require(id)?;
        let naming = self.labels.get(self.bodies.records[position].label).naming.clone();
        self.bodies.records[position].label = self.intern_label(Label { naming, tags });
        Ok(())
    }

    pub(crate) fn set_profile(&mut self, id: BodyId, profile: &Profile) -> Result<()> {
        let position = self.bodies.require(id)?;
        let record = &self.bodies.records[position];
        let shape = *record.shape(self.profiles.get(record.profile));
        let place = self.intern_profile(profile).in_field("profile")?;
        let record = &mut self.bodies.records[position];
        let old = core::mem::replace(&mut record.profile, place);
        if old != place {
            let [old, new] = [old, place].map(|own| &self.profiles.get(own).boxes);
            record.switched_boxes = carry_switches(record.switched_boxes, old, new);
            if !self.profiles.get(place).is_platform {
                self.surfaces.remove_body(id);
            }
            self.with_motor(position, |mut motor| motor.resize(&shape));
        }
        Ok(())
    }

    pub(crate) fn intern_profile(&mut self, profile: &Profile) -> Result<u32> {
        profile.check_fits(self.map.tile()).or_else(|error| profile.check().and(Err(error)))?;
        let is_same = |tuning: &Tuning| tuning.profile == *profile;
        if let Some(place) = self.profiles.find_recent(is_same) {
            return Ok(place);
        }
        let digest = digest_of(profile);
        if let Some(place) = self.profiles.find(digest, is_same) {
            return Ok(place);
        }
        profile.check()?;
        let sticks = profile.shot.as_ref().is_some_and(|own| own.on_hit == OnHit::Stick);
        for (feature, is_used) in [
            (Features::TOUCHES, profile.touches),
            (Features::PUSHABLE, profile.pushable),
            (Features::ATTACHED, sticks),
        ] {
            self.features.set(feature, is_used || self.features.contains(feature));
        }
        let places = self.bodies.records.iter_mut().map(|record| &mut record.profile);
        Ok(self.profiles.add(digest, Tuning::new(profile.clone(), self.rate), places))
    }

    fn intern_label(&mut self, label: Label) -> u32 {
        if let Some(place) = self.labels.find_recent(|own| *own == label) {
            return place;
        }
        let digest = digest_of(&label);
        self.labels.find(digest, |own| *own == label).unwrap_or_else(|| {
            self.labels.add(
                digest,
                label,
                self.bodies.records.iter_mut().map(|record| &mut record.label),
            )
        })
    }
}
