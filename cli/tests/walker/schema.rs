//! `walker schema`, and the files that name one.

use platform_walker::schemas;

use crate::support::{Folder, assert_has, walker};

#[test]
fn each_sort_of_file_has_its_schema() {
    for (kind, schema) in [
        ("scene", schemas::scene()),
        ("Profile", schemas::profile()),
        ("legend", schemas::legend()),
        ("rules", schemas::rules()),
    ] {
        assert_eq!(walker(&["schema", kind]).text(), schema + "\n");
    }
    walker(&["schema", "replay"]).refused(&["scene, profile, legend, rules"]);
}

#[test]
fn a_schema_and_a_version_do_not_hide_what_a_file_is() {
    for (fields, what) in [
        (r#""map": {"rows": ["."]}"#, "a scene"),
        (r#""width": 5"#, "a profile"),
        (r#""G": {}"#, "a legend"),
        (r#""tiles": {}"#, "a file of import rules"),
    ] {
        let file = |version| format!(r#"{{"$schema": "s.json", "version": {version}, {fields}}}"#);
        let folder = Folder::new().with("now.json", file(2)).with("later.json", file(3));
        assert_has(&folder.walker(&["check", "now.json"]).text(), what);
        folder.walker(&["check", "later.json"]).refused(&["version 3", "use a newer release"]);
    }
}
