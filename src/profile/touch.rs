//! The profile's hitboxes and hurtboxes.

use alloc::vec::Vec;

use super::Profile;
use super::declare::fields;
use crate::error::{Error, ErrorContext, Result};
use crate::limits;
use crate::name::Name;
use crate::number::{Aabb, Facing, Fx, Position};

fields! {
    /// A hitbox or a hurtbox. It turns with the body's facing.
    pub struct TouchBox {
        /// How far its centre is ahead of the body's, in units.
        x: Fx [COORDINATE, X] = Fx::ZERO;
        /// How far its bottom edge is below the feet, in units. Above them is negative.
        y: Fx [COORDINATE, Y] = Fx::ZERO;
        /// In units.
        width: Fx [SIZE, X] = 8.into();
        /// In units.
        height: Fx [SIZE, Y] = 8.into();
        /// Whether it is on until it is switched.
        on: bool = true;
    }
}

impl TouchBox {
    /// One that is on.
    pub fn new(
        x: impl Into<Fx>,
        y: impl Into<Fx>,
        width: impl Into<Fx>,
        height: impl Into<Fx>,
    ) -> Self {
        Self { x: x.into(), y: y.into(), width: width.into(), height: height.into(), on: true }
    }

    #[inline]
    pub(crate) fn at(&self, feet: Position, facing: Facing) -> Aabb {
        let (x, bottom) = (feet.x + facing.times(self.x.to_bits()), feet.feet + self.y.to_bits());
        let half = self.width.to_bits() / 2;
        Aabb { left: x - half, top: bottom - self.height.to_bits(), right: x + half, bottom }
    }
}

/// One of either sort.
#[derive(Clone, Debug)]
pub(crate) struct NamedBox {
    pub name: Name,
    pub is_hitbox: bool,
    pub shape: TouchBox,
}

impl Profile {
    /// Its hitboxes and hurtboxes, in the order of their names.
    pub(crate) fn named_boxes(&self) -> Result<Vec<NamedBox>> {
        let mut all = Vec::<NamedBox>::new();
        for (field, boxes) in [("hitboxes", &self.hitboxes), ("hurtboxes", &self.hurtboxes)] {
            for (name, shape) in boxes {
                let name = Name::new(name).and_then(|name| match name {
                    _ if name.is_empty() => Err(Error::bad_value("\"\"", "a name")),
                    _ if all.iter().any(|own| own.name == name) => {
                        Err(Error::name_taken("hitbox", name.as_str()))
                    }
                    _ if all.len() == limits::TOUCH_BOXES as usize => {
                        Err(Error::too_large("hitboxes and hurtboxes", limits::TOUCH_BOXES))
                    }
                    _ => Ok(name),
                });
                all.push(NamedBox {
                    name: name.in_field(field)?,
                    is_hitbox: field == "hitboxes",
                    shape: shape.clone(),
                });
            }
        }
        all.sort_unstable_by_key(|own| own.name);
        Ok(all)
    }
}
