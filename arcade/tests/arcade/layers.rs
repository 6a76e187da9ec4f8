//! Imports go one way: `present` uses `rules`, which uses `draw`.

use std::fs;
use std::path::Path;

/// The files of a folder of `src` that have a text.
fn files_with(folder: &str, text: &str) -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder);
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let found = files.filter(|file| fs::read_to_string(file).unwrap().contains(text));
    found.map(|file| file.display().to_string()).collect()
}

#[test]
fn drawing_uses_no_other_module_and_the_rules_do_not_use_the_presenter() {
    assert_eq!(files_with("draw", "crate::"), [""; 0]);
    assert_eq!(files_with("rules", "crate::present"), [""; 0]);
}
