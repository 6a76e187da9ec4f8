//! What each release promised: files that it stored, and programs written against it.
//!
//! Nothing that `hashes.txt` lists is ever edited or made again. When a test here fails, users' files or
//! programs would break too, so mend the library. A later release adds folders of its own, and their lines.
//! If a later toolchain or release warns of something in them, allow that lint here.

mod format_1;
mod format_2;
mod release_0_1;
mod release_0_2;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

#[test]
fn no_frozen_file_is_changed_added_or_lost() {
    let lines = include_str!("hashes.txt").lines().map(|line| line.split_once("  ").unwrap());
    let pinned: BTreeMap<&str, &str> = lines.map(|(hash, path)| (path, hash)).collect();
    let root = crate::root();
    for (path, hash) in &pinned {
        let bytes = fs::read(root.join(path)).unwrap_or_else(|error| panic!("{path}: {error}"));
        assert_eq!(fnv_1a(&bytes), *hash, "{path} is frozen, and has changed: restore it");
    }
    for path in files_in(root, "tests/frozen").iter().filter(|path| path.matches('/').count() > 2) {
        let line = format!("{}  {path}", fnv_1a(&fs::read(root.join(path)).unwrap()));
        assert!(pinned.contains_key(path.as_str()), "hashes.txt lacks the line {line:?}");
    }
}

/// A hash that shares no code with the library.
fn fnv_1a(bytes: &[u8]) -> String {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix))
}

/// The paths of the files in and below a folder, but for hidden ones.
fn files_in(root: &Path, path: &str) -> Vec<String> {
    let Ok(entries) = fs::read_dir(root.join(path)) else { return vec![path.into()] };
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let shown = names.filter(|name| !name.starts_with('.'));
    shown.flat_map(|name| files_in(root, &format!("{path}/{name}"))).collect()
}
