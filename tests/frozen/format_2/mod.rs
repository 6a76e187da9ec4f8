//! What is new in format 2, as release 0.2 read and wrote it. Each file must open whole in every later release.
//!
//! Between them the snapshots have every field, mode, event and kind that format 1 lacks, and the replays every call and
//! every change that is no call. A later release may write more, and may raise the simulation version.

mod authored;
mod kinds;
mod stored;

use std::fs;

use platform_walker::rollback::SIMULATION_VERSION;
use serde_json::Value;

const SAME_MOTION: bool = SIMULATION_VERSION == 2;

fn bytes(name: &str) -> Vec<u8> {
    fs::read(crate::root().join("tests/frozen/format_2/files").join(name)).unwrap()
}

fn text(name: &str) -> String {
    String::from_utf8(bytes(name)).unwrap()
}

fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// The place of the first value of `old` that `new` lacks. A file's `version` and `seal` are those of whoever wrote it.
fn first_lost(new: &Value, old: &Value) -> Option<String> {
    let within = |key: String, new, old| first_lost(new, old).map(|rest| format!(".{key}{rest}"));
    match (new, old) {
        (Value::Object(_), Value::Object(fields)) => fields
            .iter()
            .filter(|(key, _)| old["format"].is_null() || !["version", "seal"].contains(&&key[..]))
            .find_map(|(key, old)| match new.get(key) {
                Some(new) => within(key.clone(), new, old),
                None => Some(format!(".{key}: it is gone")),
            }),
        (Value::Array(new), Value::Array(old)) if new.len() == old.len() => {
            (0..old.len()).find_map(|at| within(at.to_string(), &new[at], &old[at]))
        }
        _ => (new != old).then(|| format!(": it was {old}, and is {new}")),
    }
}
