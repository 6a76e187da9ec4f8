//! Several rooms, as one map and kept apart.

use std::collections::BTreeSet;

use platform_walker::controllers::Rooms;
use platform_walker::import::{self, Imported, Options, Scope};
use platform_walker::rollback::Replay;
use platform_walker::testing::{Draw, SyncTest};
use platform_walker::{
    BodyDef, BodyId, Cell, Error, ErrorKind, Form, Intent, Point, Profile, Rect, Registry, Script,
    Side, Sides, WalkerWorld, presets,
};
use serde_json::{Value, json};

use crate::import::support::*;

/// A hall, a porch to its left, and an attic over its right half.
fn house() -> Value {
    let mut cellar = ldtk_room("Cellar", (0, 0), &["####"], &[]);
    cellar["worldDepth"] = json!(-1);
    ldtk_world(&[
        ldtk_room(
            "Hall",
            (0, 0),
            &["...H", "####"],
            &[entity("Bell", [0, 0, 8, 8], json!({"to": {"cx": 1, "cy": 0}}))],
        ),
        ldtk_room("Porch", (-2, 0), &["..", "##"], &[entity("Player", [0, 0, 8, 8], json!({}))]),
        ldtk_room("Attic", (2, -1), &[".H"], &[]),
        cellar,
    ])
}

#[test]
fn a_room_has_its_place_and_is_open_where_it_has_a_neighbour() {
    let porch = source(house()).level("Porch").read();
    assert_eq!(
        (porch.origin, porch.map.solid_bounds()),
        (Point::new(-16, 0), Sides::LEFT | Sides::BOTTOM)
    );
    let rooms =
        Vec::from_iter(porch.rooms.iter().map(|own| (own.name.as_str(), own.neighbours.clone())));
    let hall = vec![(Side::Left, 1), (Side::Top, 2)];
    assert_eq!(
        rooms,
        [
            ("Hall", hall),
            ("Porch", vec![(Side::Right, 0)]),
            ("Attic", vec![(Side::Bottom, 0)]),
            ("Cellar", vec![])
        ]
    );
    assert_eq!(porch.rooms[2].rect, Rect::sized(16, -8, 16, 8));
}

#[test]
fn a_world_is_one_map_of_the_rooms_at_one_depth_with_their_markers_and_points() {
    let Imported { map, origin, notes, .. } = source(house()).scope(Scope::World).read();
    // A solid stands for the attic's bound.
    assert_eq!(
        (rows(&map), origin),
        (["...#.H", ".....H", "######"].map(String::from).into(), Point::new(-16, -8))
    );
    assert_eq!(
        [map.marker("Bell"), map.marker("start")],
        [Some(Point::new(20, 16)), Some(Point::new(4, 16))]
    );
    assert_eq!(map.markers()[0].property("to").as_point(), Some(Point::new(28, 16)));
    assert_line(&notes, &["left out", "Cellar"]);
}

#[test]
fn a_linear_layout_is_a_series_and_rooms_that_overlap_are_named() {
    let mut project = ldtk_world(&["One", "Two"].map(|name| ldtk_room(name, (0, 0), &[".#"], &[])));
    assert_line(
        &source(&project).scope(Scope::World).read().warnings,
        &[r#""One" and "Two" overlap"#],
    );
    project["worldLayout"] = json!("LinearHorizontal");
    assert_eq!(source(&project).scope(Scope::World).rows(), [".#.#"]);
    assert!(source(&project).map().solid_bounds().contains(Side::Right));
}

fn tiled_world(world: Value) -> Source {
    let room = |gids: &[u32]| {
        let lever =
            with_properties("object", r#"id="1" name="lever""#, &[("opens", "object", "2")]);
        tmx_text(
            r#"width="2" height="1""#,
            &[
                &layer("Walls", gids),
                &objects("", &[&lever, r#"<object id="2" name="gate" x="4"/>"#]),
            ],
        )
    };
    source(world).file("maps/r-0-0.tmx", room(&[1, 0])).file("maps/r-1-0.tmx", room(&[0, 1]))
}

#[test]
fn a_tiled_world_is_one_map_by_its_list_or_its_patterns_and_references_stay_in_their_rooms() {
    let listed = json!({"type": "world", "maps": [{"fileName": "r-0-0.tmx"}, {"fileName": "r-1-0.tmx", "x": 16}]});
    let matched = json!({"type": "world", "patterns": [{"regexp": r"r-(\d+)-(\d+)\.tmx", "multiplierX": 16, "multiplierY": 8}]});
    for world in [listed, matched] {
        let map = tiled_world(world.clone()).map();
        assert_eq!(rows(&map), ["#..#"]);
        assert_eq!(map.referred(map.markers()[2].property("opens")).unwrap().at, Point::new(20, 0));
        let second = tiled_world(world).level("r-1-0").read();
        assert_eq!((rows(&second.map), second.origin), (vec![".#".into()], Point::new(16, 0)));
        assert!(!second.map.solid_bounds().contains(Side::Left));
    }
}

/// A world whose player starts at a point of the editor's.
fn with_player(imported: &Imported, at: Point, profile: &Profile) -> (WalkerWorld, BodyId) {
    let mut world = imported.world().unwrap();
    let id = world.add(BodyDef::at(at - imported.origin).profile(profile.clone()).named("player"));
    (world, id.unwrap())
}

fn rooms(world: &WalkerWorld) -> &Rooms {
    world.controller(Rooms::ID).unwrap()
}

/// Three by two small rooms with stray cells, and ladders from top to bottom.
fn any_project(draw: &mut Draw) -> Value {
    let room = |index: i32| {
        let mut row = |_| {
            String::from_iter((0..10).map(|col| {
                if col % 5 == 2 {
                    'H'
                } else {
                    draw.pick(['.', '.', '.', '.', '.', '.', '.', '.', '.', '.', '=', '#'])
                }
            }))
        };
        let rows = Vec::from_iter((0..7).map(&mut row));
        ldtk_room(
            &format!("R{index}"),
            (index % 3 * 10, index / 3 * 7),
            &Vec::from_iter(rows.iter().map(String::as_str)),
            &[],
        )
    };
    ldtk_world(&Vec::from_iter((0..6).map(room)))
}

#[test]
fn rooms_that_are_kept_apart_move_a_body_just_as_one_map_does() {
    let (registry, mut crossed_in) = (Registry::default(), BTreeSet::new());
    for seed in 0..150 {
        let draw = &mut Draw::from_seed(seed);
        let (project, name) =
            (any_project(draw), presets::NAMES[seed as usize % presets::NAMES.len()]);
        let mut profile = presets::named(name).unwrap().scaled_to(8);
        (profile.width, profile.height) =
            (profile.width.min(7.into()), profile.height.min(15.into()));
        let [(mut whole, id), (mut apart, _)] = [Scope::World, Scope::Rooms].map(|scope| {
            with_player(&source(&project).scope(scope).read(), Point::new(60, 48), &profile)
        });
        let (mut test, mut intent) =
            ((seed % 25 == 0).then(|| SyncTest::new(apart.clone(), &registry)), Intent::NONE);
        for step in 0..600 {
            intent = if draw.one_in(15) { draw.intent() } else { intent };
            let before = rooms(&apart).name().to_owned();
            for world in [&mut whole, &mut apart] {
                world.set_intent(id, intent).unwrap();
                world.step();
            }
            if let Some(test) = test.as_mut().filter(|_| step < 200) {
                test.world_mut().set_intent(id, intent).unwrap();
                assert_eq!(test.step().unwrap(), apart.checksum());
            }
            let [one, other] =
                [(&whole, Point::ZERO), (&apart, rooms(&apart).origin())].map(|(world, origin)| {
                    let body = world.body(id).unwrap();
                    (body.position() + origin, body.vx(), body.vy(), body.mode())
                });
            assert_eq!(one, other, "seed {seed}, {name}, step {step}");
            crossed_in.extend((before != rooms(&apart).name()).then(|| format!("{:?}", one.3)));
        }
    }
    assert!(
        ["Air", "Climb", "Dash", "Ground"].iter().all(|mode| crossed_in.contains(*mode)),
        "{crossed_in:?}"
    );
}

fn corridor(count: i32) -> Source {
    let room = |at| {
        ldtk_room(
            &format!("R{at}"),
            (20 * at, 0),
            &[&".".repeat(20), &"#".repeat(20)],
            &[entity("Crab", [80, 0, 8, 8], json!({}))],
        )
    };
    let rules = json!({"objects": {"Crab": {"body": {"profile": "lode-runner"}}}});
    source(ldtk_world(&Vec::from_iter((0..count).map(room)))).rules(rules).scope(Scope::Rooms)
}

#[test]
fn a_room_has_its_own_spawns_and_keeps_its_edits_and_a_restore_goes_back_to_it() {
    let (mut world, id) =
        with_player(&corridor(2).read(), Point::new(150, 8), &presets::lode_runner());
    let walk = |world: &mut WalkerWorld, inputs: &str| {
        let script: Script = inputs.parse().unwrap();
        for step in 1..=script.steps().unwrap() {
            world.set_intent(id, script.intent(step)).unwrap();
            world.step();
        }
        (
            rooms(world).name().to_owned(),
            world.bodies().map(|body| body.name()).collect::<Vec<_>>().join(" "),
        )
    };
    world.set_cell(0, 0, &Cell::LADDER).unwrap();
    let saved = world.snapshot();
    assert_eq!(walk(&mut world, "R*60"), ("R1".into(), "player Crab.2".into()));
    assert_eq!(rooms(&world).rect(), Rect::sized(128, 0, 160, 16));
    assert_eq!(walk(&mut world, "L*60"), ("R0".into(), "player Crab".into()));
    assert_eq!(world.map().cell(0, 0), Some(&Cell::LADDER));
    walk(&mut world, "R*60");
    world.restore(&saved);
    assert_eq!((rooms(&world).name(), world.checksum()), ("R0", saved.checksum()));
}

#[test]
fn the_other_rooms_take_no_memory_in_a_step_a_save_or_a_checksum() {
    let cost = |count| {
        let (mut world, _) =
            with_player(&corridor(count).read(), Point::new(40, 8), &presets::lode_runner());
        let mut frame = || {
            world.step();
            drop((world.snapshot(), world.checksum()))
        };
        frame();
        allocation_counter::measure(frame).bytes_total
    };
    assert_eq!(cost(2), cost(200));
}

#[test]
fn an_infinite_map_is_a_neighbour_by_its_chunks_and_a_room_may_be_all_air() {
    let world = json!({"type": "world", "maps": [{"fileName": "sky.tmx"}, {"fileName": "wild.tmx", "x": 32}]});
    let wild = tmx_text(
        r#"width="9" height="9" infinite="1""#,
        &[&chunks(r#"name="Walls""#, 2, &[(-2, 0, &[1; 4])])],
    );
    let sky = tmx_text(r#"width="2" height="2""#, &[&layer("Walls", &[0; 4])]);
    let world = source(world).file("maps/sky.tmx", sky).file("maps/wild.tmx", wild);
    assert_eq!(world.rows(), ["..##"; 2]);
    assert!(!world.level("sky").map().solid_bounds().contains(Side::Right));
}

#[test]
fn rooms_with_tiles_of_two_sizes_share_a_grid_with_a_warning() {
    let mut coarse = ldtk_room("Coarse", (1, 0), &["#"], &[]);
    (coarse["pxWid"], coarse["pxHei"], coarse["layerInstances"][1]["__gridSize"]) =
        (json!(16), json!(16), json!(16));
    let imported = source(ldtk_world(&[ldtk_room("Fine", (0, 0), &[".", "#"], &[]), coarse]))
        .scope(Scope::World)
        .read();
    assert_eq!(rows(&imported.map), [".##", "###"]);
    assert_line(&imported.warnings, &["tiles differ", "16", "8"]);
}

#[test]
fn a_replay_of_a_crossing_verifies_from_either_form() {
    let (mut world, id) =
        with_player(&corridor(3).read(), Point::new(150, 8), &presets::lode_runner());
    world.start_recording();
    world.set_intent(id, Intent::RIGHT).unwrap();
    (0..60).for_each(|_| world.step());
    assert_eq!(rooms(&world).name(), "R1");
    for form in [Form::Json, Form::Compact] {
        let (bytes, registry) =
            (world.replay().unwrap().to_bytes(form).unwrap(), Registry::default());
        let replay = Replay::from_bytes(&bytes, &registry).unwrap();
        let mut player = replay.play(&registry);
        (0..60).for_each(|_| assert!(player.step().is_ok()));
        assert_eq!(player.world().checksum(), world.checksum());
    }
}

#[test]
fn the_rooms_go_with_whichever_body_is_the_leader() {
    let (mut world, _) =
        with_player(&corridor(2).read(), Point::new(20, 8), &presets::lode_runner());
    let scout = BodyDef::at_feet(150, 8).named("scout").profile(presets::lode_runner());
    let scout = world.add(scout).unwrap();
    world.controller_mut::<Rooms>(Rooms::ID).unwrap().set_leader("scout");
    world.set_intent(scout, Intent::RIGHT).unwrap();
    (0..60).for_each(|_| world.step());
    assert_eq!(rooms(&world).name(), "R1");
}

#[test]
fn every_room_is_asked_for_before_the_first_that_is_missing_is_reported() {
    let maps = Vec::from_iter((0..3).map(|n| json!({"fileName": format!("{n}.tmx"), "x": n * 64})));
    let (text, mut asked) = (json!({"type": "world", "maps": maps}).to_string(), Vec::new());
    let outcome = import::read("all.world", &text, &Options::default(), |path| {
        asked.push(path.to_owned());
        Err(Error::new(ErrorKind::Io, "not yet"))
    });
    assert!(outcome.unwrap_err().to_string().contains("0.tmx"));
    assert_eq!(asked, ["0.tmx", "1.tmx", "2.tmx"]);
}
