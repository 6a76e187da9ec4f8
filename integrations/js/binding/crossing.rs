//! Errors, JSON and times, on their way to and from JavaScript.

use std::fmt::Display;
use std::time::Duration;

use platform_walker::{Error, ErrorKind};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

pub type Outcome<T = ()> = Result<T, Thrown>;

/// What JavaScript will catch.
pub struct Thrown(JsValue);

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self(js_sys::Error::new(&error.to_string()).into())
    }
}

impl From<JsValue> for Thrown {
    fn from(value: JsValue) -> Self {
        Self(value)
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

pub fn refusal(message: impl Display) -> Thrown {
    Error::new(ErrorKind::BadValue, message).into()
}

pub fn to_json(value: impl Serialize) -> Outcome<String> {
    serde_json::to_string(&value).map_err(refusal)
}

/// The text is the package's own, so a line and a column would mean nothing to the game.
pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(|error| {
        let message = error.to_string();
        Error::new(
            ErrorKind::BadValue,
            message.rsplit_once(" at line ").map_or(&*message, |own| own.0),
        )
    })
}

/// It rounds up, so that 1/30 of a second is two whole steps of 1/60. A browser's first frame can have a negative time, which is none.
pub fn duration(field: &str, seconds: f64) -> Outcome<Duration> {
    if seconds.is_nan() {
        return Err(refusal(format_args!("{field}: found NaN, expected a time in seconds")));
    }
    Ok(Duration::from_nanos((seconds * 1e9).ceil() as u64))
}
