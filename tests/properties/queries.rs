//! `query` finds what a look at every body would, in crowds large enough for its broad phase.

use platform_walker::{
    Axis, BodyDef, BodyId, Fx, Intent, PlatformMap, Profile, Rect, Rng, WalkerWorld,
};

const COLS: i32 = 61;
const ROWS: i32 = 37;
const TILE: i32 = 8;

fn place(rng: &mut Rng) -> (i32, i32) {
    (rng.between(-20, COLS * TILE + 20), rng.between(-20, ROWS * TILE + 20))
}

/// Mostly small, and now and then much larger than the rest.
fn size(rng: &mut Rng) -> i32 {
    let most = if rng.between(0, 15) == 0 { 200 } else { 14 };
    rng.between(1, most)
}

fn profile(rng: &mut Rng) -> Profile {
    let mut profile = Profile::default();
    (profile.width, profile.height) = (size(rng).into(), size(rng).into());
    profile.wrap = rng.between(0, 3) > 0;
    profile
}

fn add(world: &mut WalkerWorld, rng: &mut Rng) {
    let (profile, (x, feet)) = (profile(rng), place(rng));
    let id = world.add(BodyDef::at_feet(x, feet).profile(profile)).unwrap();
    world.set_intent(id, if x % 2 == 0 { Intent::LEFT } else { Intent::RIGHT }).unwrap();
}

fn scan(world: &WalkerWorld, area: Rect, wraps: [bool; 2]) -> Vec<BodyId> {
    let meet = |(start, end): (Fx, Fx), (from, to): (Fx, Fx), period: i32, wraps: bool| {
        let laps = if wraps { -3..=3 } else { 0..=0 };
        laps.map(|lap| lap * period).any(|shift| start + shift < to && from < end + shift)
    };
    let found = world.bodies().filter(|body| {
        let (own, wraps) = (body.rect(), wraps.map(|wraps| wraps && body.profile().wrap));
        meet((own.left, own.right), (area.left, area.right), COLS * TILE, wraps[0])
            && meet((own.top, own.bottom), (area.top, area.bottom), ROWS * TILE, wraps[1])
    });
    found.map(|body| body.id()).collect()
}

#[test]
fn a_query_equals_a_scan_through_steps_changes_and_restores() {
    for (seed, wraps) in (0..).zip([[false, false], [true, false], [false, true], [true, true]]) {
        let map = PlatformMap::new(COLS as u32, ROWS as u32, TILE as u32).unwrap();
        let axes = [Axis::X, Axis::Y].into_iter().zip(wraps).filter(|&(_, wraps)| wraps);
        let mut world = WalkerWorld::new(axes.fold(map, |map, (axis, _)| map.with_wrap(axis)));
        let (rng, mut found) = (&mut Rng::new(seed), 0);
        (0..300).for_each(|_| add(&mut world, rng));
        let saved = world.snapshot();
        for round in 0..4000 {
            let (ids, (x, y)) = (world.ids(), place(rng));
            let id = ids[rng.between(0, ids.len() as i32 - 1) as usize];
            match rng.between(0, 200) {
                0..4 => world.step(),
                4 => world.restore(&saved),
                5..8 => drop(world.remove(id)),
                8..20 => add(&mut world, rng),
                20..80 => world.teleport(id, x, y).unwrap(),
                80..100 => world.set_profile(id, &profile(rng)).unwrap(),
                _ => {}
            }
            let area = Rect::sized(x, y - 8, size(rng), size(rng));
            let expected = scan(&world, area, wraps);
            assert_eq!(world.query(area, None)[..], expected, "wraps {wraps:?}, round {round}");
            found += expected.len();
        }
        assert!(found > 4000, "only {found} bodies were found");
    }
}
