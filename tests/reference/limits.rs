//! The limits on how many of a thing there can be, each reached and then passed.

use platform_walker::{BodyDef, Cell, ErrorKind, PlatformMap, WalkerWorld, limits};

#[test]
fn a_world_takes_a_million_bodies_and_one_more_only_in_place_of_another() {
    let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8).unwrap());
    let def = BodyDef::at_feet(20, 24);
    let last = (0..limits::BODIES).map(|_| world.add(def.clone()).unwrap()).last().unwrap();
    assert_eq!(world.add(def.clone()).unwrap_err().kind(), ErrorKind::TooLarge);
    assert_eq!(world.body_count(), 1_000_000);

    world.remove(last).unwrap();
    assert_eq!(world.add(def).unwrap().serial(), 1_000_001);
}

/// 256 × 256 cells, all different: an empty one and a solid one, which every map counts, and then one for each
/// tag.
fn motley() -> PlatformMap {
    let mut map = PlatformMap::new(256, 256, 8).unwrap();
    map.set_cell(1, 0, &Cell::SOLID).unwrap();
    for index in 2..limits::CELL_KINDS as i32 {
        map.set_cell(index % 256, index / 256, &Cell::EMPTY.with_tag(index.to_string())).unwrap();
    }
    map
}

#[test]
fn a_map_takes_65536_kinds_of_cell_and_one_more_only_in_place_of_another() {
    let (full, mut map) = (motley(), motley());
    assert_eq!(map.set_cell(0, 0, &Cell::BAR).unwrap_err().kind(), ErrorKind::TooLarge);
    assert_eq!(map, full);

    map.set_cell(2, 0, &Cell::EMPTY).unwrap();
    map.set_cell(0, 0, &Cell::BAR).unwrap();
    assert_eq!((map.cell(0, 0), map.cell(255, 255)), (Some(&Cell::BAR), full.cell(255, 255)));
    assert_eq!(WalkerWorld::new(map).validate(), Ok(()));
}

#[test]
fn a_map_with_every_kind_of_cell_that_it_can_have_reads_back() {
    let map = motley();
    let text = serde_json::to_string(&map).unwrap();
    assert_eq!(serde_json::from_str::<PlatformMap>(&text).unwrap(), map);
}
