//! Files as people save them read the same as clean ones.

use crate::support::{Folder, run, walker};

const FILES: [(&str, &str); 4] = [
    ("level.txt", "......\n...H██\n...H..\nP..H..\n██████\n"),
    ("legend.json", "{\n  \"█\": {\"solid\": true}\n}\n"),
    ("profile.json", "{\n  \"extends\": \"lode-runner\"\n}\n"),
    (
        "scene",
        "{\n\"map\": {\"file\": \"level.txt\", \"legend\": \"legend.json\"},\n\"bodies\": [{}]\n}\n",
    ),
];

/// What every reader makes of the files when they are saved this way.
fn readings(save: impl Fn(&str) -> Vec<u8>) -> [String; 3] {
    let folder =
        FILES.iter().fold(Folder::new(), |folder, (name, text)| folder.with(name, save(text)));
    let flags = ["--legend", "legend.json", "--profile", "profile.json", "--inputs", "R*30 U*30"];
    [
        folder.walker(&[&["run", "level.txt"], &flags[..]].concat()).text(),
        folder.walker(&["run", "scene"]).text(),
        folder.walker(&["check", "scene", "legend.json", "profile.json"]).text(),
    ]
}

fn clean() -> [String; 3] {
    readings(|text| text.into())
}

#[test]
fn a_byte_order_mark_changes_nothing() {
    assert_eq!(readings(|text| format!("\u{feff}{text}").into()), clean());
}

#[test]
fn utf_16_reads_in_either_order_and_is_named_if_it_has_no_mark() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let saved = |text: &str| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        assert_eq!(readings(|text| saved(&format!("\u{feff}{text}"))), clean());
        run("level.txt", saved("P.\n##"), &[]).refused(&["UTF-16", "no byte-order mark"]);
    }
}

#[test]
fn line_ends_and_blank_lines_round_a_file_change_nothing() {
    let clean = clean();
    assert_eq!(readings(|text| text.replace('\n', "\r\n").into()), clean);
    assert_eq!(readings(|text| text.trim_end().into()), clean);
    assert_eq!(readings(|text| format!("\n\n{text}\n\n").into()), clean);
}

#[test]
fn short_rows_are_padded_with_empty_cells() {
    assert_eq!(readings(|text| text.replace("H..\n", "H\n").into()), clean());
}

#[test]
fn a_presets_name_may_have_capitals_underscores_or_spaces() {
    let expected = walker(&["profile", "lode-runner"]).text();
    for name in ["Lode Runner", "LODE_RUNNER"] {
        assert_eq!(walker(&["profile", name]).text(), expected);
    }
}

#[test]
fn a_file_named_as_json_in_capitals_gets_a_json_error() {
    run("SCENE.JSON", "map: 1", &[]).refused(&["not valid JSON"]);
}

#[test]
fn a_file_in_a_code_page_is_told_how_to_be_saved() {
    run("level.txt", b"..\n.\xe9", &[]).refused(&["line 2, column 2", "save the file as UTF-8"]);
}
