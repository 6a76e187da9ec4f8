//! An [`Fx`] as text and through serde: the shortest decimal that reads back.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;
use core::str::FromStr;

use fixed::types::I48F16;
use serde::de::{self, Deserialize, Deserializer, MapAccess, Unexpected, Visitor};
use serde::{Serialize, Serializer};

use super::{Fx, UNIT};
use crate::error::{Error, excerpt};

/// Beyond this a JSON reader's `f64` could lose digits, so the number is written as a string.
const PLAIN_LIMIT: Fx = Fx::from_bits(UNIT << 32);

impl Fx {
    /// The fewest digits after the point that read back, and how many they are. `fixed` prints some numbers with
    /// too few.
    fn decimals(self) -> (i64, u32) {
        let fraction = self.abs().to_bits() % UNIT;
        let nearest = |places: u32| (fraction * 10_i64.pow(places) + UNIT / 2) / UNIT;
        let reads_back =
            |&places: &u32| (2 * UNIT * nearest(places) / 10_i64.pow(places) + 1) / 2 == fraction;
        let places = (0..5).find(reads_back).unwrap_or(5);
        (nearest(places), places)
    }
}

impl fmt::Display for Fx {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.precision().is_some() {
            return fmt::Display::fmt(&self.0, f);
        }
        let digits = match (self.abs().to_int(), self.decimals()) {
            (whole, (_, 0)) => whole.to_string(),
            (whole, (decimals, places)) => {
                format!("{whole}.{decimals:0width$}", width = places as usize)
            }
        };
        f.pad_integral(*self >= 0, "", &digits)
    }
}

impl fmt::Debug for Fx {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Fx {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match I48F16::from_str(text) {
            Ok(exact) => Ok(Self::from_bits(exact.to_bits())),
            Err(_) => Err(Error::bad_value(format_args!("{:?}", excerpt(text)), "a number")),
        }
    }
}

impl Serialize for Fx {
    #[expect(clippy::float_arithmetic, reason = "one correctly rounded division, for text alone")]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            serializer.serialize_i64(self.to_bits())
        } else if self.abs() > PLAIN_LIMIT {
            serializer.collect_str(self)
        } else if self.floor() == *self {
            serializer.serialize_i64(self.to_int())
        } else {
            // At most 15 digits, so the float prints as the same digits.
            let (decimals, places) = self.decimals();
            let digits =
                (self.abs().to_int() * 10_i64.pow(places) + decimals) * self.to_bits().signum();
            serializer.serialize_f64(digits as f64 / 10_i64.pow(places) as f64)
        }
    }
}

impl<'de> Deserialize<'de> for Fx {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(NumberVisitor)
        } else {
            i64::deserialize(deserializer).map(Self::from_bits)
        }
    }
}

struct NumberVisitor;

impl<'de> Visitor<'de> for NumberVisitor {
    type Value = Fx;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number within ±2^47")
    }

    fn visit_i64<E: de::Error>(self, whole: i64) -> Result<Fx, E> {
        let exact = whole.checked_mul(UNIT).map(Fx::from_bits);
        exact.ok_or_else(|| E::invalid_value(Unexpected::Signed(whole), &self))
    }

    fn visit_u64<E: de::Error>(self, whole: u64) -> Result<Fx, E> {
        match i64::try_from(whole) {
            Ok(whole) => self.visit_i64(whole),
            Err(_) => Err(E::invalid_value(Unexpected::Unsigned(whole), &self)),
        }
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Fx, E> {
        // Through the float's shortest digits, which are those written: rounding the float itself
        // would round twice.
        value.to_string().parse().map_err(|_| E::invalid_value(Unexpected::Float(value), &self))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Fx, E> {
        text.parse().map_err(|_| E::invalid_type(Unexpected::Str(text), &"a number"))
    }

    /// serde_json's `arbitrary_precision` hands over a number as a map of one entry.
    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Fx, A::Error> {
        match map.next_key::<String>()? {
            Some(key) if key == crate::json::NUMBER_KEY => {
                self.visit_f64(map.next_value::<String>()?.parse().map_err(de::Error::custom)?)
            }
            _ => Err(de::Error::invalid_type(Unexpected::Map, &"a number")),
        }
    }
}

/// For `#[serde(with)]`: stores raw bits as the number that they are.
pub(crate) mod as_fx {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Fx;

    pub fn serialize<S: Serializer>(bits: &i64, serializer: S) -> Result<S::Ok, S::Error> {
        Fx::from_bits(*bits).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<i64, D::Error> {
        Fx::deserialize(deserializer).map(Fx::to_bits)
    }
}
