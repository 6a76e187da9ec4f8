//! The sample levels of LDtk, of the `tiled` crate and of Python Arcade.

use std::path::{Path, PathBuf};
use std::{env, fs};

use platform_walker::controllers::Rooms;
use platform_walker::import::{self, Format, Imported, Options, Rules, Scope};
use platform_walker::testing::SyncTest;
use platform_walker::{
    BodyDef, Error, ErrorKind, Legend, Mode, PlatformMap, Point, Registry, Result, Scene, Script,
    WalkerWorld, presets,
};

#[path = "../../examples/tour.rs"]
#[allow(dead_code, reason = "its `main` is not called")]
mod tour;

/// For the samples whose layers have no telling names.
const RULES: &str = r#"{"layers": {"Tile Layer 1": "solid", "tile-1": "solid", "group-2": "solid", "IntGrid": "solid"}}"#;
const TYPICAL: &str = "ldtk/Typical_2D_platformer_example.ldtk";

fn path(name: &str) -> PathBuf {
    Path::new(&env::var_os("WALKER_LEVELS").expect("WALKER_LEVELS names the folder of levels"))
        .join(name)
}

fn text(name: &str) -> Result<String> {
    fs::read_to_string(path(name)).map_err(|error| Error::new(ErrorKind::Io, error))
}

fn read(name: &str, level: Option<&str>, rules: &str) -> Result<Imported> {
    let mut options = Options::default();
    (options.level, options.rules) = (level.map(Into::into), Rules::from_json(rules)?);
    import::read(name, &text(name)?, &options, text)
}

fn files_in(folder: &str) -> Vec<String> {
    let names = fs::read_dir(path(folder)).unwrap().map(|entry| entry.unwrap().file_name());
    let names = names.map(|name| format!("{folder}/{}", name.display()));
    names.filter(|name| path(name).is_file() && !name.ends_with("LICENSE")).collect()
}

#[test]
#[ignore = "needs the levels that WALKER_LEVELS names"]
fn every_map_imports_and_only_those_without_collision_names_need_rules() {
    let (mut by_names, mut by_rules, mut tilesets) = (0, 0, 0);
    for name in ["ldtk", "ldtk/SeparateLevelFiles", "tiled-json", "tiled-tmx"]
        .into_iter()
        .flat_map(files_in)
    {
        assert!(Format::of(&name, &text(&name).unwrap()).is_some(), "{name}");
        match read(&name, None, "{}") {
            Ok(_) => by_names += 1,
            Err(error) if error.message().contains("found a Tiled tileset") => tilesets += 1,
            Err(error) => {
                assert!(error.message().contains("--rules"), "{name}: {error}");
                read(&name, None, RULES).unwrap();
                by_rules += 1;
            }
        }
    }
    // By names: 2 LDtk projects, 3 level files, 2 JSON maps and the infinite TMX. By rules: 8 TMX.
    assert_eq!((by_names, by_rules, tilesets), (8, 8, 6));
}

#[test]
#[ignore = "needs the levels that WALKER_LEVELS names"]
fn every_ldtk_level_has_the_cells_of_its_int_grid() {
    let project: serde_json::Value = serde_json::from_str(&text(TYPICAL).unwrap()).unwrap();
    let levels = project["levels"].as_array().unwrap();
    assert_eq!(levels.len(), 4);
    for level in levels {
        let map = read(TYPICAL, level["identifier"].as_str(), "{}").unwrap().map;
        let values = level["layerInstances"][2]["intGridCsv"].as_array().unwrap();
        // Dirt, ladder and stone.
        let expected: String =
            values.iter().map(|value| b".#H#"[value.as_u64().unwrap() as usize] as char).collect();
        assert_eq!(crate::import::support::rows(&map).concat(), expected);
    }
    for name in ["World_Level_0", "World_Level_1", "World_Level_2"] {
        let alone = read(&format!("ldtk/SeparateLevelFiles/{name}.ldtkl"), None, RULES).unwrap();
        assert_eq!(read("ldtk/SeparateLevelFiles.ldtk", Some(name), "{}").unwrap().map, alone.map);
    }
}

#[test]
#[ignore = "needs the levels that WALKER_LEVELS names"]
fn the_level_in_five_encodings_is_one_map() {
    let read = |form| read(&format!("tiled-tmx/tiled_{form}.tmx"), None, RULES).unwrap().map;
    let map = read("csv");
    assert!(map.cells().any(|(.., cell)| cell.solid) && map.markers().len() == 4);
    for form in ["base64", "base64_zlib", "base64_gzip", "base64_zstandard", "base64_external"] {
        assert_eq!(read(form), map, "{form}");
    }
}

#[test]
#[ignore = "needs the levels that WALKER_LEVELS names"]
fn the_solids_are_where_the_tiled_crate_finds_tiles() {
    for (form, layer) in [("base64_gzip", 0), ("base64_zlib_infinite", 1), ("flipped", 0)] {
        let name = format!("tiled-tmx/tiled_{form}.tmx");
        let Imported { map, origin, .. } = read(&name, None, RULES).unwrap();
        let theirs = tiled::Loader::new().load_tmx_map(path(&name)).unwrap();
        let tiles = theirs.get_layer(layer).unwrap().as_tile_layer().unwrap();
        let [left, top] = [origin.x, origin.y].map(|at| (at / 32).to_int() as i32);
        for (col, row, cell) in map.cells() {
            assert_eq!(
                cell.solid,
                tiles.get_tile(left + col, top + row).is_some(),
                "{name} at {col}, {row}"
            );
        }
    }
}

/// Runs `lab-player` from a point by each script in turn, and checks the mode and the cell after each.
fn play(map: &PlatformMap, start: Point, legs: &[(&str, Mode, (i32, i32))]) {
    let mut world = WalkerWorld::new(map.clone());
    let profile = presets::lab_player().scaled_to(map.tile());
    let id = world.add(BodyDef::at(start).profile(profile)).unwrap();
    for &(script, mode, cell) in legs {
        let script: Script = script.parse().unwrap();
        for step in 1..=script.steps().unwrap() {
            world.set_intent(id, script.intent(step)).unwrap();
            world.step();
        }
        let body = world.body(id).unwrap();
        assert_eq!(
            (body.mode(), (body.sensors().col, body.sensors().row)),
            (mode, cell),
            "{script:?}"
        );
    }
}

// `lab-player` walks a cell in 6⅔ steps and climbs one in 10. It loses 3 steps in starting, and slides
// for as far as 2.4 in stopping.

#[test]
#[ignore = "needs the levels that WALKER_LEVELS names"]
fn lab_player_walks_and_climbs_in_the_ldtk_sample() {
    let map = read(TYPICAL, None, "{}").unwrap().map;
    let scene = Scene::for_level(
        map.clone(),
        Legend::default(),
        presets::lab_player(),
        ".".parse().unwrap(),
    );
    assert_eq!(scene.unwrap().world().bodies().next().unwrap().feet(), 13 * 16);
    // 3 cells along the ledge, off it and on to the wall at column 33, 7 back, and up the ladder of 9.
    play(
        &map,
        map.marker("start").unwrap(),
        &[
            ("R*20 .*10", Mode::Ground, (14, 12)),
            ("R*200", Mode::Ground, (32, 17)),
            ("L*48  .*10", Mode::Ground, (25, 17)),
            ("U*45", Mode::Climb, (25, 13)),
            ("U*60", Mode::Ground, (25, 8)),
        ],
    );
}

#[test]
#[ignore = "needs the levels that WALKER_LEVELS names"]
fn lab_player_walks_and_climbs_in_the_tiled_sample() {
    let map = read("tiled-json/map_with_ladders.json", None, "{}").unwrap().map;
    // 11 cells along the ground and up the hill of four slopes.
    play(&map, map.cell_feet(1, 15), &[("R*74 .*10", Mode::Ground, (12, 11))]);
    // 3 cells along the ledge, up the ladder of 6, and onto the roof beside it.
    play(
        &map,
        map.cell_feet(10, 6),
        &[
            ("R*21 .*10", Mode::Ground, (13, 6)),
            ("U*35", Mode::Climb, (13, 3)),
            ("U*40", Mode::Ground, (13, 0)),
            ("R*14 .*30", Mode::Ground, (15, 1)),
        ],
    );
}

#[test]
#[ignore = "needs the levels that WALKER_LEVELS names"]
fn the_tour_of_the_ldtk_sample_visits_its_four_rooms_when_they_are_kept_apart_too() {
    let route = tour::tour(path(TYPICAL).to_str().unwrap()).unwrap();
    let mut options = Options::default();
    options.scope = Scope::Rooms;
    let imported = import::read(TYPICAL, &text(TYPICAL).unwrap(), &options, text).unwrap();
    let (mut world, registry) = (imported.world().unwrap(), Registry::default());
    let start = BodyDef::at(imported.map.marker("start").unwrap()).named("player");
    let bot = world.add(start.profile(presets::lab_player().scaled_to(16))).unwrap();
    let (mut test, mut visited) = (SyncTest::new(world, &registry), Vec::new());
    for intent in route.intents() {
        test.world_mut().set_intent(bot, intent).unwrap();
        test.step().unwrap();
        visited.push(test.world().controller::<Rooms>(Rooms::ID).unwrap().name().to_owned());
    }
    visited.dedup();
    let middle = "Your_typical_2D_platformer";
    assert_eq!(visited, [middle, "Top", middle, "Bottom", middle, "World_Level_3"]);
}
