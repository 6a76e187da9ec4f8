//! Small files that ask for much.

use platform_walker::ErrorKind;
use platform_walker::import::{self, Options, Scope};
use serde_json::json;

use crate::import::support::*;

const MIB: u64 = 1 << 20;

/// It is refused with these in the message, and never holds more than so many bytes on the way.
#[track_caller]
fn assert_refused_within(bytes: u64, source: &Source, parts: &[&str]) {
    let held = allocation_counter::measure(|| drop(source.try_read())).bytes_max;
    source.refused(parts);
    assert!(held <= bytes, "{held} bytes");
}

#[test]
fn a_decompression_bomb_is_not_unpacked() {
    // 64 MiB of zeros, for a layer of 4 cells.
    let zeros = vec![0; 16 << 20];
    for compression in ["zlib", "gzip", "zstd"] {
        let bomb = tmx(2, 2, &[&packed_layer("Walls", compression, &packed(&zeros, compression))]);
        assert_refused_within(4 * MIB, &bomb, &["layers.Walls.data", "more than 4 cells"]);
    }
}

#[test]
fn zstd_data_cannot_ask_for_a_window_far_larger_than_its_layer() {
    // The magic number, then a header whose window is 2^(10 + 16) bytes.
    let frame = packed(&[0xFD2F_B528, 16 << 3 << 8], "");
    assert_refused_within(
        MIB,
        &tmx(2, 2, &[&packed_layer("Walls", "zstd", &frame)]),
        &["zstd", "window"],
    );
}

#[test]
fn a_huge_size_is_refused_before_any_cell_is_made() {
    let huge_layer = r#"<layer name="Walls" width="4294967295" height="4294967295"><data encoding="csv">1</data></layer>"#;
    for source in [
        tmx(4097, 4096, &[&layer("Walls", &[1])]),
        tmx(u32::MAX, u32::MAX, &[]),
        tmx(1, 1, &[huge_layer]),
        infinite_tmx(&[&chunks(r#"name="Walls""#, 65_536, &[(0, 0, &[1])])]),
        infinite_tmx(&[&objects("Walls", &[&rectangle("", [0, 0, 1 << 20, 1 << 20])])]),
        ldtk(&[], (1 << 20, 1 << 20), &[int_grid("Walls", (1, 1), &[1])]),
    ] {
        assert_refused_within(MIB, &source, &["more than the limit of 16777216 cells"]);
    }
    assert_refused_within(
        MIB,
        &ldtk(&[], (1, 1), &[int_grid("Walls", (u32::MAX, u32::MAX), &[1])]),
        &["found 1 cell,"],
    );
    assert_refused_within(MIB, &tmx(4096, 4096, &[&layer("Walls", &[1])]), &["expected 16777216"]);
}

#[test]
fn layers_that_together_unpack_to_more_than_a_file_may_hold_are_refused_before_any_is() {
    // Each of the five is 4096 × 4096 × 4 bytes, which is 64 MiB.
    let full = packed_layer("Walls", "zstd", &packed(&vec![1; 16 << 20], "zstd"));
    let parts = ["268435456 bytes in a level once it is unpacked"];
    assert_refused_within(
        16 * full.len() as u64 + MIB,
        &tmx(4096, 4096, &[&full.repeat(5)]),
        &parts,
    );
}

#[test]
fn chunks_far_apart_are_refused_with_their_span() {
    let apart = |x: i32, y: i32| {
        infinite_tmx(&[&chunks(r#"name="Walls""#, 1, &[(-x, -y, &[1]), (x, y, &[1])])])
    };
    assert_refused_within(MIB, &apart(5000, 5000), &["16777216 cells", "spans 10001x10001"]);
    assert_refused_within(MIB, &apart(i32::MAX, i32::MAX), &["16777216 cells"]);
    assert_refused_within(MIB, &apart(2_000_000, 0), &["16777216 units along a map"]);
}

#[test]
fn a_place_past_the_coordinate_limit_is_refused() {
    let walls = layer("Walls", &[1]);
    tmx(1, 1, &[&walls, r#"<group name="g" offsety="1e14"/>"#])
        .refused(&["layers.g.offsety", "16777216"]);
    tmx(1, 1, &[&walls, &objects("o", &[r#"<object x="16777217"/>"#])])
        .refused(&["objects[0].x", "16777216"]);
}

#[test]
fn a_marker_past_that_limit_is_refused_before_any_cell_is_painted() {
    let far = r#"<objectgroup name="o" offsety="9000000"><object name="coin" y="9000000"/></objectgroup>"#;
    let floor = objects("Walls", &[r#"<object width="32000" height="8"/>"#]);
    assert_refused_within(1 << 20, &tmx(4000, 4000, &[&floor, far]), &["coin.y", "16777216"]);
}

#[test]
fn nesting_without_end_is_refused() {
    let groups = tmx(1, 1, &[&"<group>".repeat(100_000)]);
    assert_refused_within(MIB, &groups, &["line 3", "128 levels of nesting"]);
    for start in [r#"{"tilewidth": 8, "layers": "#, r#"{"levels": "#] {
        assert_refused_within(MIB, &source(start.to_owned() + &"[".repeat(100_000)), &["limit"]);
    }
    // The map, 125 groups, a layer and its data are 128 deep.
    let deepest = ["<group>".repeat(125), layer("Walls", &[1]), "</group>".repeat(125)];
    assert_eq!(tmx(1, 1, &[&deepest.concat()]).rows(), ["#"]);
}

#[test]
fn an_xml_entity_is_never_expanded() {
    let declared = r#"<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b SYSTEM "secret">]>"#;
    for used in [r#"<map class="&a;"/>"#, "<map>&b;</map>"] {
        source(format!("{declared}{used}"))
            .file("maps/secret", "1")
            .refused(&["not valid XML", "entity"]);
    }
}

#[test]
fn a_file_that_refers_to_itself_is_refused() {
    let names_set = r#"<tileset firstgid="1" source="./sub/../set"/>"#;
    let uses_template = objects("", &[r#"<object template="one"/>"#]);
    let template = |content: &str| format!("<template>{content}</template>");
    let stub = json!({"identifier": "Cave", "externalRelPath": "level"});
    for source in [
        tmx(1, 1, &[names_set]).file("maps/set", names_set),
        tmx(1, 1, &[r#"<tileset firstgid="1" source="level"/>"#]),
        tmx(1, 1, &[&uses_template]).file("maps/one", template(r#"<object template="one"/>"#)),
        tmx(1, 1, &[&uses_template])
            .file("maps/one", template(&format!(r#"{names_set}<object gid="1"/>"#)))
            .file("maps/set", tileset(&[&shaped_tile(0, r#"<object template="one"/>"#)])),
        source(ldtk_project(&[], &[stub])),
    ] {
        assert_refused_within(MIB, &source, &["the file refers to itself"]);
    }
}

#[test]
fn a_chain_of_files_without_end_is_refused() {
    // As a link to its own folder would give: each path is new.
    let set = r#"<tileset firstgid="1" source="again/set"/>"#;
    let text = tmx_text(r#"width="1" height="1""#, &[set]);
    let error = import::read("level", &text, &Options::default(), |_| Ok(set.into())).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::TooLarge);
}

#[test]
fn a_template_is_read_once_and_its_copies_are_bounded() {
    let template = format!(r#"<template><object name="{}"/></template>"#, "x".repeat(1 << 20));
    let read = |copies| {
        let things = objects("", &[&r#"<object template="big"/>"#.repeat(copies)]);
        let (text, mut reads) =
            (tmx_text(r#"width="1" height="1""#, &[&layer("Walls", &[1]), &things]), 0);
        let outcome = import::read("level", &text, &Options::default(), |_| {
            reads += 1;
            Ok(template.clone())
        });
        (outcome.map(|imported| imported.map.markers().len()).map_err(|error| error.kind()), reads)
    };
    assert_eq!(read(3), (Ok(3), 1));
    assert_eq!(read(10_000), (Err(ErrorKind::TooLarge), 1));
}

#[test]
fn millions_of_tiles_are_not_made_markers() {
    // The tiles and the cells are 16 MiB each.
    let coins = packed_layer("Coins", "zlib", &packed(&vec![1; 4 << 20], "zlib"));
    let source = tmx(2048, 2048, &[&coins])
        .rules(json!({"layers": {"Coins": {"solid": true, "marker": "coin"}}}));
    assert_refused_within(64 * MIB, &source, &["layers.Coins", "once it is unpacked"]);
}

#[test]
fn shapes_cannot_cover_a_map_without_end() {
    // Each covers 2^20 cells, and 2^26 may be drawn.
    let sheets = objects("Walls", &[&rectangle("", [0, 0, 8, 8 << 20]).repeat(65)]);
    tmx(1, 1 << 20, &[&sheets]).refused(&["layers.Walls", "67108864 cells drawn by shapes"]);
}

#[test]
fn the_limits_hold_for_all_the_rooms_together() {
    let far = ldtk_world(&[
        ldtk_room("A", (0, 0), &["#"], &[]),
        ldtk_room("B", (90_000, 90_000), &["#"], &[]),
    ]);
    assert_refused_within(
        MIB,
        &source(far).scope(Scope::World),
        &["limit of 16777216 cells", "90001x90001"],
    );

    let large = |at: i32| {
        let mut room = ldtk_room(&format!("R{at}"), (4096 * at, 0), &["#"], &[]);
        (room["pxWid"], room["pxHei"]) = (json!(8 * 4096), json!(8 * 4096));
        room
    };
    assert_refused_within(
        MIB,
        &source(ldtk_world(&[large(0), large(1)])).scope(Scope::Rooms),
        &["cells in the rooms of a world"],
    );

    let maps = |count| json!({"type": "world", "maps": vec![json!({"fileName": "a.tmx"}); count]});
    assert_refused_within(4 * MIB, &source(maps(4097)), &["4096 rooms in a world"]);
    let padded =
        tmx_text(r#"width="1" height="1""#, &[&layer("Walls", &[1]), &" ".repeat(1 << 20)]);
    assert_refused_within(
        16 * MIB,
        &source(maps(300)).file("maps/a.tmx", padded),
        &["bytes in a level"],
    );
    source(maps(1)).file("maps/a.tmx", maps(1)).refused(&["a.tmx", "expected a Tiled map"]);
}
