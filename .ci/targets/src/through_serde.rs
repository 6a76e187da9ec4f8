//! The library's values through serde_json itself, as a game stores them in its own files.

use std::fmt::Debug;

use platform_walker::{Fx, Profile, presets};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Gives the texts that were written, which serde_json's features must not change.
pub fn check() -> String {
    check_features();
    let edges = [0, 1, 6553, 6554, 1 << 16, (1 << 48) - 1, 1 << 48, (1 << 48) + 1, i64::MAX];
    let spread = (0..47).map(|shift| 0x5a5a_1234_9e37_79b9 >> shift);
    let numbers = edges.into_iter().chain(spread).flat_map(|bits| [bits, -bits]).map(Fx::from_bits);
    let profiles = presets::NAMES.iter().map(|name| presets::named(name).unwrap());
    numbers.map(round_trip::<Fx>).chain(profiles.map(round_trip::<Profile>)).collect()
}

fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) -> String {
    let text = serde_json::to_string(&value).unwrap();
    assert_eq!(serde_json::from_str::<T>(&text).unwrap(), value, "through {text}");
    let tree = serde_json::to_value(&value).unwrap();
    assert_eq!(serde_json::from_value::<T>(tree).unwrap(), value, "through a Value");
    text
}

/// Checks that serde_json has the features that this build asked for, and only those.
fn check_features() {
    let survives = |text: &str| {
        serde_json::to_string(&serde_json::from_str::<Value>(text).unwrap()).unwrap() == text
    };
    assert_eq!(survives("0.10"), cfg!(feature = "arbitrary_precision"));
    assert_eq!(survives(r#"{"b":1,"a":2}"#), cfg!(feature = "preserve_order"));
}
