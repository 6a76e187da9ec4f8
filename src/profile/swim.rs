//! The profile's fields for water.

use serde::{Deserialize, Serialize};

use crate::number::Fx;

/// Swimming, which a body does while its centre is in water and nothing else holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct SwimProfile {
    /// Top speed on each axis, in units/s.
    pub speed: Fx,
    /// Acceleration toward the stick's speed, in units/s². 0 is full speed at once.
    pub accel: Fx,
    /// Multiplies a jump's gravity.
    pub gravity_scale: Fx,
    /// The fastest that it sinks, in units/s.
    pub max_sink: Fx,
    /// How fast a speed that the stick does not hold dies away: e^−`drag` is left after a second.
    pub drag: Fx,
    /// Upward acceleration, in units/s². `None` is twice the gravity in the water, so that it floats.
    pub buoyancy: Option<Fx>,
    /// The fraction of its vertical speed that a body keeps as it enters.
    pub entry_keep: Fx,
    /// Multiplies the speed of a jump out, as the centre passes the surface.
    pub jump_scale: Fx,
    /// Multiplies the speed of a dash. 0 is no dash.
    pub dash_scale: Fx,
}

impl Default for SwimProfile {
    fn default() -> Self {
        Self {
            speed: 36.into(),
            accel: 360.into(),
            gravity_scale: Fx::hundredths(35),
            max_sink: 40.into(),
            drag: 3.into(),
            buoyancy: None,
            entry_keep: Fx::hundredths(30),
            jump_scale: Fx::hundredths(125),
            dash_scale: Fx::hundredths(60),
        }
    }
}

macro_rules! water_rule {
    ($($field:ident),*) => {
        /// How one material of water changes swimming. Each field that is set replaces the
        /// [`SwimProfile`]'s.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields, rename_all = "camelCase")]
        #[non_exhaustive]
        pub struct WaterRule {$(
            #[doc = concat!("In place of [`SwimProfile::", stringify!($field), "`].")]
            #[serde(skip_serializing_if = "Option::is_none")]
            pub $field: Option<Fx>,
        )*}

        impl WaterRule {
            pub(super) fn laid_over(&self, swim: &SwimProfile) -> SwimProfile {
                SwimProfile { $($field: self.$field.map_or(swim.$field, Into::into)),* }
            }
        }
    };
}

water_rule!(
    speed,
    accel,
    gravity_scale,
    max_sink,
    drag,
    buoyancy,
    entry_keep,
    jump_scale,
    dash_scale
);
