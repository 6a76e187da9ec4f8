//! One step's input.

use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Button, Buttons};
use crate::number::{Facing, Fx, UNIT};

/// An axis at full tilt.
const FULL: i8 = 64;

/// What a body wants in a step: two axes and 16 buttons, in 4 bytes.
///
/// An axis runs from −1 to 1 in 64ths; y is −1 for up. An intent stays set until it is set again.
///
/// Through serde it is `{"x": 1, "y": 0, "jump": true}`, with `buttons` for the bits of any others, or its
/// [bits](Self::to_bits) in a binary format.
///
/// ```
/// use platform_walker::{Button, Fx, Intent};
///
/// let leap = Intent::RIGHT.with(Button::Jump);
/// assert_eq!(leap.x(), 1);
/// assert_eq!(Intent::from_bits(leap.to_bits()), leap);
/// assert_eq!(Intent::new(-Fx::HALF, 0).x(), -Fx::HALF);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(C, align(4))]
pub struct Intent {
    x: i8,
    y: i8,
    buttons: Buttons,
}

impl Intent {
    /// Nothing held.
    pub const NONE: Self = Self { x: 0, y: 0, buttons: Buttons(0) };
    /// The stick fully left.
    pub const LEFT: Self = Self { x: -FULL, ..Self::NONE };
    /// The stick fully right.
    pub const RIGHT: Self = Self { x: FULL, ..Self::NONE };
    /// The stick fully up.
    pub const UP: Self = Self { y: -FULL, ..Self::NONE };
    /// The stick fully down.
    pub const DOWN: Self = Self { y: FULL, ..Self::NONE };
    /// Only the jump button.
    pub const JUMP: Self = Self::NONE.with(Button::Jump);

    /// A stick position with no buttons. Each axis is clamped to ±1, and rounded toward zero.
    #[inline]
    pub fn new(x: impl Into<Fx>, y: impl Into<Fx>) -> Self {
        Self::NONE.with_x(x).with_y(y)
    }

    /// The stick fully toward one side.
    #[inline]
    pub const fn toward(side: Facing) -> Self {
        Self { x: side as i8 * FULL, ..Self::NONE }
    }

    /// The intent in 4 bytes, such as came over a network. Any bits are valid.
    pub fn from_bits(bits: u32) -> Self {
        let [x, y, low, high] = bits.to_le_bytes();
        let axis = |byte: u8| byte.cast_signed().clamp(-FULL, FULL);
        Self { x: axis(x), y: axis(y), buttons: Buttons(u16::from_le_bytes([low, high])) }
    }

    /// The intent in 4 bytes: from the lowest, x, y and the buttons.
    #[inline]
    pub const fn to_bits(self) -> u32 {
        let [low, high] = self.buttons.0.to_le_bytes();
        u32::from_le_bytes([self.x.cast_unsigned(), self.y.cast_unsigned(), low, high])
    }

    /// The same, with a button held.
    #[inline]
    #[must_use]
    pub const fn with(self, button: Button) -> Self {
        self.with_button(button, true)
    }

    /// The same, with a button held or not.
    #[inline]
    #[must_use]
    pub const fn with_button(self, button: Button, held: bool) -> Self {
        let others = self.buttons.0 & !(1 << button as u16);
        self.with_buttons(Buttons(others | (held as u16) << button as u16))
    }

    /// The same, with exactly these buttons held.
    #[inline]
    #[must_use]
    pub const fn with_buttons(self, buttons: Buttons) -> Self {
        Self { buttons, ..self }
    }

    /// The same, with another x.
    #[inline]
    #[must_use]
    pub fn with_x(self, x: impl Into<Fx>) -> Self {
        Self { x: quantise(x.into()), ..self }
    }

    /// The same, with another y.
    #[inline]
    #[must_use]
    pub fn with_y(self, y: impl Into<Fx>) -> Self {
        Self { y: quantise(y.into()), ..self }
    }

    /// From −1, left, to 1, right.
    #[inline]
    pub fn x(self) -> Fx {
        Fx::from_bits(self.along_x(UNIT))
    }

    /// From −1, up, to 1, down.
    #[inline]
    pub fn y(self) -> Fx {
        Fx::from_bits(self.along_y(UNIT))
    }

    /// The buttons that are held.
    #[inline]
    pub const fn buttons(self) -> Buttons {
        self.buttons
    }

    /// Whether a button is held.
    #[inline]
    pub const fn held(self, button: Button) -> bool {
        self.buttons.contains(button)
    }

    /// The side that the stick leans to.
    #[inline]
    pub(crate) fn side(self) -> Option<Facing> {
        Facing::of(self.x.into())
    }

    /// The same, or `otherwise` for a centred stick. It has no branch to mispredict.
    #[inline(always)]
    pub(crate) fn side_or(self, otherwise: Facing) -> Facing {
        let sign = if self.x == 0 { otherwise as i8 } else { self.x };
        if sign < 0 { Facing::Left } else { Facing::Right }
    }

    /// Whether the stick is at least half up. A slight lean grabs and drops nothing.
    #[inline]
    pub(crate) fn is_up(self) -> bool {
        self.y <= -FULL / 2
    }

    #[inline]
    pub(crate) fn is_down(self) -> bool {
        self.y >= FULL / 2
    }

    /// The signs of the nearest of eight directions to the stick, unless it is centred.
    pub(crate) fn nearest_of_eight(self) -> Option<[i8; 2]> {
        // The tangent of 22½° is about 5 ÷ 12.
        let sign = |own: i8, other: i8| {
            own.signum() * i8::from(12 * i32::from(own.abs()) >= 5 * i32::from(other.abs()))
        };
        Some([sign(self.x, self.y), sign(self.y, self.x)]).filter(|&way| way != [0, 0])
    }

    /// The same of four. An exact diagonal is up or down.
    pub(crate) fn nearest_of_four(self) -> Option<[i8; 2]> {
        let way =
            if self.x.abs() > self.y.abs() { [self.x.signum(), 0] } else { [0, self.y.signum()] };
        Some(way).filter(|&way| way != [0, 0])
    }

    /// `full` × x.
    #[inline]
    pub(crate) fn along_x(self, full: i64) -> i64 {
        full * i64::from(self.x) / i64::from(FULL)
    }

    /// `full` × y.
    #[inline]
    pub(crate) fn along_y(self, full: i64) -> i64 {
        full * i64::from(self.y) / i64::from(FULL)
    }
}

#[inline]
fn quantise(axis: Fx) -> i8 {
    (axis.to_bits().clamp(-UNIT, UNIT) / (UNIT / i64::from(FULL))) as i8
}

impl fmt::Debug for Intent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Intent({}, {}, {:#06x})", self.x(), self.y(), self.buttons.0)
    }
}

/// An intent in JSON. `buttons` has the bits of every button but jump.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    x: Fx,
    y: Fx,
    jump: bool,
    #[serde(skip_serializing_if = "crate::is_default")]
    buttons: Buttons,
}

impl Serialize for Intent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            return serializer.serialize_u32(self.to_bits());
        }
        let (jump, buttons) =
            (self.held(Button::Jump), self.with_button(Button::Jump, false).buttons);
        Written { x: self.x(), y: self.y(), jump, buttons }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Intent {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return u32::deserialize(deserializer).map(Self::from_bits);
        }
        let Written { x, y, jump, buttons } = Written::deserialize(deserializer)?;
        let intent = Self::new(x, y).with_buttons(buttons);
        Ok(if jump { intent.with(Button::Jump) } else { intent })
    }
}
