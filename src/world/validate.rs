//! Checking every invariant of a world, and every cache and digest against a fresh one.

use alloc::collections::BTreeSet;

use super::parts::check_id;
use super::{NANOS, Role, State, WalkerWorld};
use crate::error::{Place, Result, ensure};

impl WalkerWorld {
    /// Checks every invariant, and works out every cache and digest afresh. It takes time in proportion
    /// to the whole world, so it is for tests.
    ///
    /// # Errors
    ///
    /// The first that does not hold. That is a fault in this library, unless it is a provider or a
    /// controller that cannot be checksummed or fails its own `check`.
    pub fn validate(&self) -> Result<()> {
        self.state.validate()
    }
}

impl State {
    pub(crate) fn validate(&self) -> Result<()> {
        self.stage.map.validate().in_field("map")?;
        self.validate_on_map()
    }

    /// The same, taking the map as sound.
    pub(crate) fn validate_on_map(&self) -> Result<()> {
        ensure(self.max_steps > 0, "maxSteps", "at least 1")?;
        ensure(u128::from(self.leftover) < NANOS, "leftover", "less than a step")?;
        self.validate_parts(Role::Provider).in_field("providers")?;
        self.validate_parts(Role::Controller).in_field("controllers")?;

        let owners = &self.stage.owners;
        let in_order = owners.is_sorted_by(|a, b| a.0 < b.0)
            && owners.iter().all(|&(serial, _)| (1..=self.parts.serial).contains(&serial));
        ensure(
            in_order && self.parts.serial < u32::MAX,
            "providerSerials",
            "rising, and no higher than the last one given",
        )?;
        ensure(
            self.parts.owners().eq(owners.iter().cloned()),
            "providers",
            "the ones that the stage names",
        )?;

        let steps = || self.queue.events.iter().map(|event| event.step);
        ensure(
            steps().is_sorted() && steps().all(|step| step <= self.stage.steps),
            "events",
            "in order, and from steps that have run",
        )?;
        self.stage.validate()
    }

    fn validate_parts(&self, role: Role) -> Result<()> {
        let mut ids = BTreeSet::new();
        self.parts.of(role).iter().try_for_each(|entry| {
            check_id(&entry.id)?;
            ensure(ids.insert(&entry.id), &entry.id, "the only one with its id")?;
            ensure(entry.part.is_some(), &entry.id, "there; its hook has panicked")?;
            entry.part.iter().try_for_each(|part| part.check()).in_field(&entry.id)
        })
    }
}
