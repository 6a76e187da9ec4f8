//! Collision shapes, on tiles and on object layers.

use platform_walker::import::Imported;
use platform_walker::{BodyDef, Cell, Intent, Mode, PlatformMap, WalkerWorld, presets};
use serde_json::json;

use crate::import::support::*;

fn tile_with(shapes: &str) -> Imported {
    tmx(1, 1, &[&tileset(&[&shaped_tile(0, shapes)]), &layer("Tile Layer 1", &[1])]).read()
}

fn path(sort: &str, points: &str) -> String {
    format!(r#"<object x="0" y="0"><{sort} points="{points}"/></object>"#)
}

fn drawn(cols: u32, rows: u32, shapes: &[&str]) -> Source {
    tmx(cols, rows, &[&objects("Collision", shapes)])
}

#[test]
fn a_tile_with_a_collision_shape_is_solid_with_the_nearest_floor() {
    let stairs = rectangle("", [0, 6, 2, 2])
        + &rectangle("", [2, 4, 2, 4])
        + &rectangle("", [4, 2, 2, 6])
        + &rectangle("", [6, 0, 2, 8]);
    for (shape, expected) in [
        (rectangle("", [0, 0, 8, 8]), Cell::SOLID),
        (rectangle("", [0, 4, 8, 4]), floor(4, 4)),
        (path("polygon", "0,8 8,4 8,8"), floor(0, 4)),
        (path("polygon", "0,0 8,4 8,8 0,8"), floor(8, 4)),
        (path("polyline", "0,6 8,2"), floor(2, 6)),
        (path("polygon", "-0.2,8.1 7.9,0.3 8.2,7.8"), Cell::SLOPE_UP),
        // Heights of 2, 4, 6 and 8 have a mean of 5 and rise by 20/21 a pixel: 1.2 to 8.8.
        (stairs, floor(1, 8)),
    ] {
        let imported = tile_with(&shape);
        assert_eq!(imported.map.cell(0, 0), Some(&expected), "{shape}");
        assert_eq!(imported.warnings, [""; 0], "{shape}");
    }
}

#[test]
fn a_tile_whose_shape_hangs_from_its_top_has_the_nearest_ceiling() {
    for (shape, depths) in [
        (rectangle("", [0, 0, 8, 3]), [0.375, 0.375]),
        (path("polygon", "0,0 8,0 8,8"), [0.0, 1.0]),
        (path("polygon", "0,0 8,0 8,2 0,6"), [0.75, 0.25]),
    ] {
        let imported = tile_with(&shape);
        let expected = cell(json!({"solid": true, "ceiling": depths}));
        assert_eq!(imported.map.cell(0, 0), Some(&expected), "{shape}");
        assert_eq!(imported.warnings, [""; 0], "{shape}");
    }
}

#[test]
fn the_sloping_underside_of_a_drawn_shape_is_a_run_of_ceilings() {
    let map = drawn(4, 4, &[&path("polygon", "0,0 32,0 32,24 0,8")]).map();
    let ceiling = |depths: [f64; 2]| cell(json!({"solid": true, "ceiling": depths}));
    for (col, row, depths) in
        [(0, 1, [0.0, 0.5]), (1, 1, [0.5, 1.0]), (2, 2, [0.0, 0.5]), (3, 2, [0.5, 1.0])]
    {
        assert_eq!(map.cell(col, row), Some(&ceiling(depths)), "column {col}");
        assert_eq!(
            [map.cell(col, row - 1), map.cell(col, row + 1)],
            [Some(&Cell::SOLID), Some(&Cell::EMPTY)]
        );
    }
}

#[test]
fn a_tile_whose_shape_no_cell_has_stays_solid_with_a_warning() {
    for (shape, expected) in [
        (rectangle("", [0, 0, 4, 3]), Cell::SOLID),
        (rectangle("", [3, 0, 2, 8]), Cell::SOLID),
        (rectangle("", [0, 4, 4, 4]), floor(4, 4)),
        (r#"<object x="3.8" y="0" width="0.4" height="8"/>"#.into(), Cell::SOLID),
        // A roof's mean height is half its peak's.
        (path("polygon", "0,8 4,0 8,8"), floor(4, 4)),
    ] {
        let imported = tile_with(&shape);
        assert_eq!(imported.map.cell(0, 0), Some(&expected), "{shape}");
        assert_line(&imported.warnings, &["column 0, row 0", "\"set/0\""]);
    }
}

#[test]
fn a_shape_gives_a_one_way_tile_its_floor_and_does_not_make_a_coin_or_a_ladder_solid() {
    let set = tileset(&[&shaped_tile(0, &rectangle("", [0, 2, 8, 1]))]);
    let layers =
        [layer("One-way", &[1, 0, 0]), layer("Coins", &[0, 1, 0]), layer("Ladders", &[0, 0, 1])];
    let imported = tmx(3, 1, &[&set, &layers.concat()]).read();
    assert_eq!(rows(&imported.map), ["?.H"]);
    assert_eq!(
        imported.map.cell(0, 0),
        Some(&cell(json!({"platform": true, "floor": [0.75, 0.75]})))
    );
    assert_eq!(imported.warnings, [""; 0]);
}

#[test]
fn a_shape_wins_over_a_name_for_a_slope() {
    let gentle = path("polygon", "0,8 8,4 8,8");
    let tile = shaped_tile(0, &gentle).replace("<tile", r#"<tile type="slope up""#);
    let object =
        path("polygon", "0,6 8,4 8,8 0,8").replace("<object", r#"<object type="slope up""#);
    let on_layer = tmx(1, 1, &[&tileset(&[&tile]), &layer("Walls", &[1])]).map();
    assert_eq!(on_layer.cell(0, 0), Some(&floor(0, 4)));
    assert_eq!(drawn(1, 1, &[&object]).map().cell(0, 0), Some(&floor(2, 4)));
}

#[test]
fn a_tile_larger_than_its_cell_covers_cells_up_and_to_the_right() {
    let shape = rectangle("", [0, 8, 16, 16]);
    let tile = format!(
        r#"<tile id="0"><image width="16" height="24"/><objectgroup>{shape}</objectgroup></tile>"#
    );
    let on_layer =
        |set: &str, gid| tmx(3, 3, &[set, &layer("Walls", &[0, 0, 0, 0, 0, 0, gid, 0, 0])]).rows();
    let set = tileset(&[&tile]);
    assert_eq!(on_layer(&set, 1), ["...", "##.", "##."]);
    assert_eq!(on_layer(&set, 1 | DOWN), ["##.", "##.", "..."]);
    assert_eq!(on_layer(&tileset(&[r#"<tileoffset x="8"/>"#, &tile]), 1), ["...", ".##", ".##"]);
    assert_eq!(
        on_layer(&set.replace("name=", r#"tilerendersize="grid" name="#), 1),
        ["...", "...", "?.."]
    );
}

#[test]
fn rectangles_become_cells_with_their_tops_where_they_are_drawn() {
    let map = drawn(5, 3, &[&rectangle("", [0, 8, 16, 16]), &rectangle("", [25, 6, 14, 11])]).map();
    assert_eq!(rows(&map), ["...??", "##.##", "##..."]);
    assert_eq!(map.cell(3, 0), Some(&floor(2, 2)));
    let by_hand = r#"<object x="0.4" y="7.7" width="15.2" height="8.6"/>"#;
    assert_eq!(drawn(3, 3, &[by_hand]).rows(), ["...", "##.", "..."]);
}

#[test]
fn a_shape_thinner_than_a_cell_is_not_lost() {
    let [wall, ledge] = [[9, 0, 2, 16], [16, 16, 16, 1]].map(|rect| rectangle("", rect));
    let ladder = rectangle(r#"type="ladder""#, [1, 9, 2, 2]);
    assert_eq!(drawn(4, 3, &[&wall, &ledge, &ladder]).rows(), [".#..", "H#..", "..##"]);
    assert_eq!(drawn(2, 2, &[&path("polygon", "0,8 4,4 8,8")]).rows(), ["?.", ".."]);
}

#[test]
fn a_one_way_shape_is_only_its_top_and_an_area_is_the_cells_whose_centres_it_covers() {
    let [floor, water] = [("one-way", [0, 0, 8, 24]), ("water", [11, 5, 18, 16])]
        .map(|(class, rect)| rectangle(&format!(r#"class="{class}""#), rect));
    assert_eq!(drawn(5, 3, &[&floor, &water]).rows(), ["=....", ".~~~.", ".~~~."]);
}

#[test]
fn polygons_become_slopes_with_solids_under_them() {
    let hill = path("polygon", "0,24 16,8 24,8 40,24");
    assert_eq!(drawn(5, 3, &[&hill]).rows(), [".....", "./#\\.", "/###\\"]);
    let map = drawn(2, 1, &[&path("polygon", "0,8 16,0 16,8")]).map();
    assert_eq!([map.cell(0, 0), map.cell(1, 0)], [Some(&floor(0, 4)), Some(&floor(4, 8))]);
    let cave = path("polygon", "0,0 24,0 24,8 8,8 8,16 24,16 24,24 0,24");
    assert_eq!(drawn(3, 3, &[&cave]).rows(), ["###", "#..", "###"]);
}

#[test]
fn a_line_is_a_floor_with_its_walls_on_the_side_of_the_ground_whichever_way_it_is_drawn() {
    let points = ["0,24", "8,24", "8,8", "24,8", "32,0", "40,0", "40,24"];
    let backward: Vec<_> = points.into_iter().rev().collect();
    for points in [points.join(" "), backward.join(" ")] {
        let rows = drawn(6, 4, &[&path("polyline", &points)]).rows();
        assert_eq!(rows, [".../#.", ".##.#.", ".#..#.", "#....."]);
    }
    let [flat, upright] = [[0, 8, 16, 0], [16, 0, 0, 16]].map(|rect| rectangle("", rect));
    assert_eq!(drawn(3, 2, &[&flat, &upright]).rows(), ["..#", "###"]);
}

#[test]
fn turned_rectangles_ellipses_and_tile_objects_become_cells() {
    // A quarter turn clockwise about its top left lays its width downward, and its height leftward.
    assert_eq!(drawn(3, 3, &[&rectangle(r#"rotation="90""#, [16, 0, 24, 8])]).rows(), [".#."; 3]);
    assert_eq!(drawn(3, 3, &[&rectangle(r#"rotation="-270""#, [16, 0, 24, 8])]).rows(), [".#."; 3]);

    let pool = r#"<object type="water" x="0" y="0" width="32" height="32"><ellipse/></object>"#;
    let rows = drawn(5, 4, &[pool, &rectangle("", [32, 0, 8, 8])]).rows();
    assert_eq!(rows, [".~~.#", "~~~~.", "~~~~.", ".~~.."]);

    let ramp = rectangle(&format!(r#"gid="{}""#, 1 | ACROSS), [0, 16, 16, 16]);
    let source = tmx(2, 2, &[&tileset(&[&shaped_tile(0, SLOPE)]), &objects("Ground", &[&ramp])]);
    assert_eq!(source.rows(), ["\\.", "#\\"]);
}

/// Holds right from the left edge, and gives the feet at the right edge if it never leaves the ground.
fn feet_after_crossing(map: PlatformMap) -> Option<i64> {
    let start = map.floor_below(4, 0)?;
    let mut world = WalkerWorld::new(map);
    let id = world.add(BodyDef::at_feet(4, start).profile(presets::lab_player())).unwrap();
    world.set_intent(id, Intent::RIGHT).unwrap();
    for _ in 0..200 {
        world.step();
        world.body(id).filter(|body| body.mode() == Mode::Ground)?;
    }
    let body = world.body(id)?;
    (body.rect().right == world.map().width()).then(|| body.feet().to_int())
}

#[test]
fn a_slope_off_the_grid_can_be_walked_up_and_down() {
    // From 16 to 40 in y, at slopes from 1 to about a third, starting anywhere in a cell.
    for (run, shift) in
        [24, 29, 32, 48, 70].into_iter().flat_map(|run| (0..8).map(move |shift| (run, shift)))
    {
        for (from, to) in [(40, 16), (16, 40)] {
            let (foot, head) = (16 + shift, 16 + shift + run);
            let top = format!("0,{from} {foot},{from} {head},{to} 120,{to}");
            for shape in [path("polygon", &format!("{top} 120,56 0,56")), path("polyline", &top)] {
                assert_eq!(feet_after_crossing(drawn(15, 7, &[&shape]).map()), Some(to), "{shape}");
            }
        }
    }
}

#[test]
fn shapes_are_cut_at_a_finite_maps_edge_and_widen_an_infinite_map() {
    let shapes = objects("Walls", &[&rectangle("", [-8, 8, 32, 8]), &rectangle("", [32, 0, 8, 8])]);
    let finite = tmx(2, 2, &[&shapes]).read();
    assert_eq!(rows(&finite.map), ["..", "##"]);
    assert_line(&finite.warnings, &["1 shape left out"]);
    let infinite = infinite_tmx(&[&shapes]).read();
    assert_eq!(rows(&infinite.map), [".....#", "####.."]);
    assert_eq!(infinite.origin, (-8, 0).into());
}

#[test]
fn a_drawn_post_is_a_whole_cell_wide_with_a_warning() {
    let imported =
        drawn(4, 2, &[&rectangle("", [11, 8, 2, 8]), &rectangle("", [27, 0, 1, 16])]).read();
    assert_eq!(imported.map.cell(1, 1), Some(&Cell::SOLID));
    assert_line(&imported.warnings, &["column 1, row 1", "2 shapes narrower than half a cell"]);
    assert_eq!(drawn(4, 2, &[&rectangle("", [8, 0, 7, 16])]).read().warnings, [""; 0]);
}
