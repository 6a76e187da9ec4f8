//! The program's commands that need no window.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;
use std::process::Command;

/// Runs the program in a folder with no display, and gives its error if it fails.
fn run(folder: &Path, line: &str) -> Result<(), String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_walker-arcade"));
    let output =
        command.current_dir(folder).env_remove("DISPLAY").args(line.split(' ')).output().unwrap();
    if output.status.success() { Ok(()) } else { Err(String::from_utf8(output.stderr).unwrap()) }
}

#[test]
fn the_frames_of_a_gif_add_up_to_the_png_of_its_last_step() {
    let folder = tempfile::tempdir().unwrap();
    for file in ["a.png", "a.gif"] {
        run(folder.path(), &format!("film jumpman {file} --inputs R*130 --from 100")).unwrap();
    }
    let open = |name| BufReader::new(File::open(folder.path().join(name)).unwrap());
    let mut still = vec![0; 512 * 480];
    png::Decoder::new(open("a.png")).read_info().unwrap().next_frame(&mut still).unwrap();

    let (mut shown, mut hundredths) = (vec![u8::MAX; still.len()], 0);
    for frame in gif::Decoder::new(open("a.gif")).unwrap() {
        let frame = frame.unwrap();
        let pixels = shown.iter_mut().zip(frame.buffer.iter());
        pixels
            .filter(|(_, new)| Some(**new) != frame.transparent)
            .for_each(|(old, new)| *old = *new);
        hundredths += frame.delay;
    }
    assert!(shown == still);
    // Steps 100, 103 … 130, for a twentieth of a second each.
    assert_eq!(hundredths, 11 * 5);
}

#[test]
fn a_mistake_is_named_and_costs_no_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes.png"), "notes").unwrap();
    for (line, cause) in [
        ("film jumpman notes.png", "is not a PNG, so it is not replaced"),
        ("film jumpman a.bmp", "ends in .png or .gif"),
        ("film jumpman a.gif --from 9 --to 8", "from step 9 to step 8"),
        ("film jumpman a.gif --to 20000", "at most 18000 steps"),
        ("film jumpman a.png --inputs Q", "\"Q\" as word 1"),
        ("film jumpman a.png --inputs R --inputs R --inputs R", "1 or 2 players, not 3"),
        ("solve jumpmen", "jumpman"),
        ("jumpman --level 9", "has levels 1 to 2, not 9"),
    ] {
        let error = run(folder.path(), line).unwrap_err();
        assert!(error.contains(cause), "{line}: {error}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(fs::read(folder.path().join("notes.png")).unwrap(), b"notes");
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_is_an_error_and_not_a_panic() {
    let error = run(Path::new("."), "jumpman").unwrap_err();
    assert!(error.starts_with("error: a window needs a display"), "{error}");
}
