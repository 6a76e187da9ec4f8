//! `$schema` and `version`, which every file that people write may have, and `?` as a name.

use platform_walker::{ErrorKind, Profile, ProfilePatch};
use serde_json::json;

use crate::schemas::subject::Subject;

fn subjects() -> [Subject; 4] {
    [Subject::scene(), Subject::profile(), Subject::legend(), Subject::rules()]
}

#[test]
fn a_schema_and_a_known_version_change_nothing() {
    for (subject, version) in
        [1, 2].into_iter().flat_map(|own| subjects().map(|subject| (subject, own)))
    {
        let mut file = subject.base.clone();
        (file["$schema"], file["version"]) = (json!("../some.schema.json"), json!(version));
        assert_eq!(subject.read(&file).unwrap(), subject.read(&subject.base).unwrap());
    }
    let patch = ProfilePatch::from_json(r#"{"$schema": "a.json", "version": 1, "width": 5}"#);
    assert_eq!(Profile::default().patched(&patch.unwrap()).unwrap().width, 5);
}

#[test]
fn a_later_version_is_refused_before_what_it_has_added() {
    for subject in subjects() {
        let file = json!({"added": 1, "extends": "a new preset", "version": 3});
        let error = subject.read(&file).unwrap_err();
        assert_eq!((error.kind(), error.place()), (ErrorKind::NewerVersion, "version"));
    }
}

#[test]
fn a_question_mark_lists_the_fields_with_their_shorthands() {
    let error = Profile::from_json(r#"{"walk": {"?": 0}}"#).unwrap_err();
    let list = r#"["speed", "accel", "decel", "turn", "runSpeed", "ease", "pushScale", "runAccel", "overspeed", "turnStops", "turnDelay", "gears", "inertia", "accelTime", "decelTime"]"#;
    assert_eq!(error.to_string(), format!(r#"walk: unknown field "?"; there are {list}"#));
}
