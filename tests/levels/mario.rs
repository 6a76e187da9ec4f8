//! A run from the start to the end of a Super Mario Bros. level.

use platform_walker::{BodyDef, BodyId, PlatformMap, Profile, Sides, WalkerWorld};

/// One cell in size. It jumps 34 units, which clears 4 cells, and is in the air for 0.8 s at 80 units/s, which
/// is 8 cells.
const JUMPER: &str = r#"{
    "width": 6, "height": 8,
    "walk": {"speed": 80, "accel": 300, "decel": 400},
    "jump": {
        "kind": "variable", "height": 34, "timeToApex": 0.4, "cut": 0.5,
        "horizontal": "control", "airSpeed": 80, "airAccel": 300
    },
    "fall": {"gravity": 425, "maxSpeed": 240, "airAccel": 300}
}"#;

/// The jumper on the lowest floor of the first column that has one, and that cell of the last such column.
/// The pits are open.
pub fn course(map: PlatformMap) -> (WalkerWorld, BodyId, (i32, i32)) {
    let is_solid = |col, row| map.cell(col, row).is_some_and(|cell| cell.solid);
    let floor_in = |col| {
        let row = (0..map.rows()).rfind(|&row| !is_solid(col, row) && is_solid(col, row + 1));
        row.map(|row| (col, row))
    };
    let mut floors = (0..map.cols()).filter_map(floor_in);
    let (start, end) = floors.next().zip(floors.next_back()).expect("the level has floors");
    let jumper = BodyDef::at(map.cell_feet(start.0, start.1));
    let jumper = jumper.profile(Profile::from_json(JUMPER).expect("the profile is valid"));
    let mut world = WalkerWorld::new(map.with_solid_bounds(Sides::LEFT | Sides::RIGHT));
    let id = world.add(jumper).expect("the start is in the map");
    (world, id, end)
}
