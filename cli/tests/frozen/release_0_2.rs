//! The flags and the files that `walker` 0.2 added, each with its exit status.

use std::path::Path;
use std::process::Command;

/// Later ones read what earlier ones write. `PROJECT` is a project of two rooms, with its rules.
const COMMANDS: &[(i32, &str)] = &[
    (0, "import PROJECT --world"),
    (0, "check PROJECT --world"),
    (0, "run PROJECT --world --inputs R*9 --save right.walker --record right-run.walker"),
    (0, "run PROJECT --world --inputs L*9 --record left-run.json"),
    (0, "sync-test PROJECT --world --inputs R*9"),
    (0, "check right.walker right-run.walker"),
    (0, "replay right-run.walker"),
    (0, "diff right-run.walker right-run.walker"),
    (1, "diff right-run.walker left-run.json"),
    (0, "render right.walker -o right.png"),
    (0, "render PROJECT --world --no-art -o plain.png"),
    (0, "route PROJECT --world --to Bell"),
    (0, "reach PROJECT --world --profile lode-runner --marker start"),
    (2, "reach PROJECT --marker Nobody"),
    (0, "profile celeste --measure"),
];

#[test]
fn every_command_line_ends_as_it_did() {
    let folder = tempfile::tempdir().unwrap();
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/frozen/format_2/files");
    for (status, line) in COMMANDS {
        let mut walker = Command::new(env!("CARGO_BIN_EXE_walker"));
        for word in line.split(' ') {
            match word {
                "PROJECT" => walker
                    .arg(files.join("project.ldtk"))
                    .arg("--rules")
                    .arg(files.join("rules.json")),
                word => walker.arg(word),
            };
        }
        let ran = walker.current_dir(folder.path()).output().unwrap();
        let told = String::from_utf8_lossy(&ran.stderr);
        assert_eq!(ran.status.code(), Some(*status), "walker {line}: {told}");
    }
}
