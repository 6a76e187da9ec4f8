//! Every command and flag of `walker` 0.1, with its exit status and what it prints for programs.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

const FILES: [(&str, &str); 7] = [
    (
        "scene.json",
        r#"{"map": {"rows": ["....#..", "....#..", "P...#..", "BBBBBBB"]}, "bodies": [{"id": "hero", "profile": "lode-runner", "inputs": "R*20"}]}"#,
    ),
    ("level.txt", "......\nP.....\nWWWWWW\n"),
    ("legend.json", r#"{"W": {"solid": true}}"#),
    ("profile.json", r#"{"extends": "lode-runner", "walk": {"speed": 60}}"#),
    ("rules.json", r#"{"tiles": {"1": "solid"}}"#),
    (
        "project.ldtk",
        r#"{"jsonVersion": "1.5.3", "defs": {"layers": []}, "levels": [
        {"identifier": "First", "pxWid": 8, "pxHei": 8, "layerInstances": []},
        {"identifier": "Second", "pxWid": 24, "pxHei": 16, "layerInstances": [{"__identifier": "Walls", "__type": "IntGrid",
            "__cWid": 3, "__cHei": 2, "__gridSize": 8, "layerDefUid": 1, "intGridCsv": [0, 0, 0, 1, 1, 1]}]}]}"#,
    ),
    ("bad.json", r#"{"map": 3}"#),
];

const TEXT_LEVEL: &str = "level.txt --legend legend.json --tile 8 --profile profile.json";
const EDITOR_LEVEL: &str = "project.ldtk --level Second --rules rules.json --profile lode-runner";

/// Each with its exit status, in an order in which later ones read what earlier ones write.
const COMMANDS: &[(i32, &str)] = &[
    (0, "--help"),
    (0, "-h"),
    (0, "--version"),
    (0, "-V"),
    (0, "help run"),
    (0, "run --help"),
    (0, "demo"),
    (0, "demo tour --scene"),
    (0, "demo presets --steps 5"),
    (0, "demo girders --steps 5 --trace"),
    (0, "demo dig --steps 5 --trace --every 2"),
    (0, "demo wrap --steps 5"),
    (0, "demo acrobat --steps 5"),
    (0, "run scene.json --steps 10 --save half.json"),
    (0, "run scene.json --from half.json --save end.json --record replay.json --trace --every 5"),
    (0, "run TEXT_LEVEL --inputs R*5"),
    (0, "run EDITOR_LEVEL --inputs random:7 --steps 5"),
    (0, r#"run level.txt --legend legend.json --tile 10x11 --inputs {"random":7} --steps 5"#),
    (2, "run bad.json"),
    (0, "render scene.json -o scene.png --steps 5 --scale 0.5 --follow hero --debug"),
    (0, "render replay.json --output replay.gif"),
    (0, "render TEXT_LEVEL --inputs R*5 -o text.png"),
    (0, "render EDITOR_LEVEL --inputs R*5 -o editor.png"),
    (0, "import project.ldtk --level Second --rules rules.json"),
    (0, "profile jumpman --tile 10,11"),
    (0, "profile profile.json --measure"),
    (0, "schema scene"),
    (0, "schema profile"),
    (0, "schema legend"),
    (0, "schema rules"),
    (0, "check scene.json profile.json legend.json rules.json half.json replay.json"),
    (0, "check level.txt project.ldtk --legend legend.json --level Second --rules rules.json"),
    (2, "check scene.json bad.json"),
    (0, "replay replay.json replay.json"),
    (0, "diff half.json half.json"),
    (1, "diff half.json end.json"),
    (0, "sync-test scene.json --steps 5 --record failed.json"),
    (0, "sync-test TEXT_LEVEL --inputs R*5"),
    (0, "sync-test EDITOR_LEVEL --inputs R*5"),
    (0, "route scene.json --body hero --to 2,2 --budget 1000000 --exact"),
    (1, "route scene.json --to 6,2"),
    (3, "route scene.json --to 3,2 --budget 1"),
    (0, "route TEXT_LEVEL --to 2,1"),
    (0, "route EDITOR_LEVEL --to 2,0"),
    (0, "reach scene.json --body hero --budget 1000000 --exact"),
    (0, "reach TEXT_LEVEL"),
    (0, "reach EDITOR_LEVEL"),
    (2, "no-such-command"),
];

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        FILES.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        Self(folder)
    }

    /// Runs a line, with some more arguments that may have spaces, and gives what it printed.
    #[track_caller]
    fn run(&self, status: i32, line: &str, more: &[&str]) -> String {
        let line = line.replace("TEXT_LEVEL", TEXT_LEVEL).replace("EDITOR_LEVEL", EDITOR_LEVEL);
        let mut walker = Command::new(env!("CARGO_BIN_EXE_walker"));
        let ran =
            walker.args(line.split(' ')).args(more).current_dir(self.0.path()).output().unwrap();
        assert_eq!(
            ran.status.code(),
            Some(status),
            "walker {line}: {}",
            String::from_utf8_lossy(&ran.stderr)
        );
        String::from_utf8(ran.stdout).unwrap()
    }

    #[track_caller]
    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.run(0, line, &[])).unwrap()
    }

    #[track_caller]
    fn trace(&self, line: &str, more: &[&str]) -> Vec<Value> {
        self.run(0, line, more).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

#[test]
fn every_command_line_ends_as_it_did() {
    let folder = Folder::new();
    for (status, line) in COMMANDS {
        folder.run(*status, line, &[]);
    }
    for (name, start) in [("scene.png", &b"\x89PNG"[..]), ("replay.gif", b"GIF89a")] {
        assert!(fs::read(folder.0.path().join(name)).unwrap().starts_with(start), "{name}");
    }
}

/// The runner starts at x = 4, and goes a cell of 8 units in 10 steps.
#[test]
fn a_trace_has_a_line_for_each_step_asked_for() {
    let lines = Folder::new().trace("run scene.json --trace --every 10", &[]);
    let walk: Value =
        lines.iter().map(|line| json!([line["step"], line["bodies"][0]["x"]])).collect();
    assert_eq!(walk, json!([[0, 4], [10, 12], [20, 20]]));
}

#[test]
fn a_route_is_a_script_that_leads_to_the_cell() {
    let folder = Folder::new();
    let script = folder.run(0, "route TEXT_LEVEL --to 3,1", &[]);
    let end = folder.trace("run TEXT_LEVEL --trace --inputs", &[script.trim()]).pop().unwrap();
    let sensors = &end["bodies"][0]["sensors"];
    assert_eq!(json!([sensors["col"], sensors["row"]]), json!([3, 1]));
}

#[test]
fn what_is_printed_as_json_has_its_fields() {
    let folder = Folder::new();
    assert_eq!(folder.json("profile jumpman --tile 16")["walk"]["speed"], 80);
    assert_eq!(
        folder.json("import project.ldtk --level Second --rules rules.json")["map"]["rows"][1],
        "###"
    );
    assert!(folder.json("demo --scene")["map"].is_object());
    assert!(folder.json("schema scene")["$schema"].is_string());
    let measured = folder.json("profile acrobat --measure");
    for field in
        "jumpHeight timeToApex airtime airSteps topSpeed widestGap stoppingDistance dashDistance"
            .split(' ')
    {
        assert!(measured[field].is_number(), "{field}");
    }
}
