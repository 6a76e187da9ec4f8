//! A scratch folder to run the program in, and ways to read what it printed.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

/// A runner's start, three cells of floor, and a ladder three cells high.
pub const LADDER_LEVEL: &str = "......\n...H##\n...H..\nP..H..\n######\n";

/// 80 steps of a script, a bot and a lift, with calls on both sides of step 30.
pub const BUSY: &str = r#"{
    "map": {"rows": ["..........", "..........", "..........", "..........", "IIII==BBBB"]},
    "bodies": [
        {"id": "hero", "x": 12, "feet": 32, "profile": "lab-player", "inputs": "R*25 RJ*15 L*40"},
        {"id": "bot", "x": 44, "feet": 32, "inputs": {"random": 7}}
    ],
    "providers": [{"kind": "path", "id": "lift", "width": 8, "height": 2, "oneWay": true, "points": [[72, 30], [72, 8]], "speed": 25}],
    "calls": [
        {"step": 10, "call": "knock", "id": "bot", "vx": 20, "vy": -90},
        {"step": 30, "call": "setCell", "col": 9, "row": 4, "cell": "."},
        {"step": 31, "call": "add", "id": "late", "x": 30, "feet": 16, "inputs": ".*35 L*20"},
        {"step": 60, "call": "remove", "id": "bot"}
    ]
}"#;

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// With [`BUSY`] as `scene.json`, and its first 30 steps as `save.json` and `replay.json`.
    pub fn with_stored_run() -> Self {
        let folder = Self::new().with("scene.json", BUSY);
        folder
            .run_scene(&["--steps", "30", "--save", "save.json", "--record", "replay.json"])
            .text();
        folder
    }

    /// With a copy of a JSON file that has these values put in at these pointers.
    pub fn with_edit(self, from: &str, to: &str, edits: &[(&str, Value)]) -> Self {
        let mut json = self.json(from);
        for (pointer, value) in edits {
            *json.pointer_mut(pointer).unwrap() = value.clone();
        }
        self.with(to, json.to_string())
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    /// `walker run scene.json`.
    pub fn run_scene(&self, flags: &[&str]) -> Ran {
        self.walker(&[&["run", "scene.json"], flags].concat())
    }

    /// The checksum after a step of `scene.json`.
    pub fn checksum_at(&self, step: u64) -> String {
        let end = self.run_scene(&["--trace", "--steps", &step.to_string()]).end();
        end["checksum"].as_str().unwrap().into()
    }

    /// The program, with nobody reading what it prints.
    pub fn walker_unread(&self, args: &[&str]) -> Ran {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        self.command(args).stdout(writer).output().unwrap().into()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_walker"));
        command.args(args).current_dir(self.0.path());
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    pub fn walker(&self, args: &[&str]) -> Ran {
        self.command(args).output().unwrap().into()
    }
}

pub fn walker(args: &[&str]) -> Ran {
    Folder::new().walker(args)
}

/// `walker run` on a file with this name and text.
pub fn run(name: &str, text: impl AsRef<[u8]>, flags: &[&str]) -> Ran {
    Folder::new().with(name, text).walker(&[&["run", name], flags].concat())
}

pub fn run_scene(scene: &Value, flags: &[&str]) -> Ran {
    run("scene.json", scene.to_string(), flags)
}

/// A scene's trace. Line n is step n.
pub fn trace(scene: &Value) -> Vec<Value> {
    run_scene(scene, &["--trace"]).lines()
}

/// A room 128 wide with its floor at 32, where `hero` stands at x = 20; then these fields on top.
pub fn room(fields: Value) -> Value {
    let (air, floor) = (".".repeat(16), "#".repeat(16));
    let mut scene = json!({
        "map": {"rows": [air, air, air, air, floor]},
        "bodies": [{"id": "hero", "x": 20, "feet": 32}]
    });
    scene.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    scene
}

/// The first body in a line of a trace.
pub fn hero(line: &Value) -> &Value {
    &line["bodies"][0]
}

/// Its x and feet.
pub fn place(line: &Value) -> (f64, f64) {
    (hero(line)["x"].as_f64().unwrap(), hero(line)["feet"].as_f64().unwrap())
}

/// Every event in a trace.
pub fn events(lines: &[Value]) -> Vec<&Value> {
    lines.iter().flat_map(|line| line["events"].as_array().unwrap()).collect()
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

/// The rows of a report's picture without their frame, two characters to a cell.
pub fn picture(report: &str) -> Vec<&str> {
    report.lines().filter_map(|line| line.split(['│', '┆']).nth(1)).collect()
}

pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code(), out, err }
    }
}

impl Ran {
    /// What it printed, having succeeded with nothing to complain of.
    #[track_caller]
    pub fn text(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (Some(0), ""));
        self.out
    }

    /// What it printed, having answered no with nothing to complain of.
    #[track_caller]
    pub fn no(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (Some(1), ""));
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.text()).unwrap()
    }

    #[track_caller]
    pub fn lines(self) -> Vec<Value> {
        self.text().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The last line of a trace.
    #[track_caller]
    pub fn end(self) -> Value {
        self.lines().pop().unwrap()
    }

    /// It printed nothing, and ended with status 2 and a message that has all of these in it.
    #[track_caller]
    pub fn refused(self, parts: &[&str]) {
        assert_eq!((self.status, self.out.as_str()), (Some(2), ""), "{}", self.err);
        for part in parts {
            assert_has(&self.err, part);
        }
    }
}
