//! The profile's fields for crouching and sliding.

use serde::{Deserialize, Serialize};

use crate::number::Fx;

/// A lower box, while the crouch button is held on the ground or there is no room to stand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct CrouchProfile {
    /// The box's height, in units. `None` is half the standing height, and more than all of it counts
    /// as that.
    pub height: Option<Fx>,
    /// Multiplies top speed.
    pub speed_scale: Fx,
    /// Down crouches too.
    pub on_down: bool,
    /// Crouching at speed starts a slide. `None` is never.
    pub slide: Option<SlideProfile>,
}

impl Default for CrouchProfile {
    fn default() -> Self {
        Self { height: None, speed_scale: Fx::HALF, on_down: false, slide: None }
    }
}

/// A crouched glide along the ground, which the stick does not steer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct SlideProfile {
    /// The least speed that starts one, in units/s.
    pub min_speed: Fx,
    /// Multiplies the speed at the start, up to this many times top speed.
    pub boost: Fx,
    /// How fast it slows: e^−`drag` of the speed is left after a second. Traction multiplies it.
    pub drag: Fx,
    /// It ends below this speed, in units/s.
    pub end_speed: Fx,
    /// The longest that it lasts, in seconds.
    pub time: Fx,
}

impl Default for SlideProfile {
    fn default() -> Self {
        Self {
            min_speed: 50.into(),
            boost: Fx::hundredths(130),
            drag: 5.into(),
            end_speed: 20.into(),
            time: Fx::hundredths(60),
        }
    }
}
