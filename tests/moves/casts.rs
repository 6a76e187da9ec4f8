//! Rays, boxes and `fits`.

use platform_walker::{BodyDef, CastHit, Filter, Layers, Point, Rect, Side, Terrain};

use crate::moves::ceilings::roofed;
use crate::moves::hero::{SOLID, tell};
use crate::moves::site::{Site, at_each_site};

fn ray(site: &Site, [x, y]: [i32; 2], filter: Filter<'_>) -> Option<CastHit> {
    site.run.world.ray_cast(site.point(0, -4), site.point(x, y), filter.except(site.id))
}

#[test]
fn a_ray_meets_the_first_body_that_passes_its_filter() {
    at_each_site("", |site| {
        let near = site.add(20, 0, "");
        let solid = site.add(30, 0, SOLID);
        let far = site.add(40, 0, r#""layers": [2]"#);
        site.run.world.set_tags(far, &["foe"]).unwrap();
        site.play(".*3");
        for (filter, body, x) in [
            (Filter::ALL, near, 17),
            (Filter::OBSTACLES, solid, 27),
            (Filter::from("foe"), far, 37),
            (Filter::from(Layers::from_bits(2)), far, 37),
        ] {
            let hit = ray(site, [60, -4], filter).unwrap();
            assert_eq!((hit.on.body(), site.place(hit.at)), (Some(body), Point::new(x, -4)));
            assert_eq!(site.side(hit.side), Side::Left);
        }
        assert_eq!(ray(site, [16, -4], Filter::ALL), None);
    });
}

#[test]
fn a_ray_meets_the_floor_or_the_lift_unless_it_is_for_bodies() {
    at_each_site("", |site| {
        site.play(".*3");
        let hit = ray(site, [32, 4], Filter::ALL).unwrap();
        assert_eq!((site.place(hit.at), hit.side), (Point::new(16, 0), Side::Top));
        assert_eq!(hit.on.surface().is_some(), site.pace != 0);
        assert_eq!(ray(site, [32, 4], Filter::BODIES), None);
    });
}

#[test]
fn a_box_slides_along_the_floor_as_far_as_a_body() {
    at_each_site("", |site| {
        let other = site.add(30, 0, "");
        site.play(".*3");
        let (own, by) = (site.body().rect(), (50 * site.run.sign(), 0));
        let hit = site.run.world.box_cast(own, by, Filter::ALL.except(site.id)).unwrap();
        assert_eq!((hit.on.body(), hit.travel), (Some(other), Point::new(24 * site.run.sign(), 0)));
        assert_eq!(site.run.world.box_cast(own, by, Filter::OBSTACLES), None);
    });
}

#[test]
fn a_box_fits_flush_and_no_further() {
    at_each_site("", |site| {
        site.add(30, 0, "");
        let area = BodyDef::area(site.rect([10, -8, 20, 0]));
        site.run.world.add(area).unwrap();
        site.play(".*3");
        let fits = |sides| site.run.world.fits(site.rect(sides), None);
        assert_eq!(
            [[3, -8, 27, 0], [3, -8, 28, 0], [3, -8, 27, 1]].map(fits),
            [true, false, false]
        );
    });
}

#[test]
fn a_box_stops_on_a_slope_or_a_ceiling_and_passes_a_one_way_floor() {
    let map = roofed("..d ... === ... ../ ###");
    tell(&map, (4, 40), "", |hero| {
        let own = hero.run.rect(Rect::new(18, 26, 20, 28));
        let [up, down] = [-40, 40].map(|y| hero.run.world.box_cast(own, (0, y), None).unwrap());
        assert_eq!(
            (up.travel.y, up.side, down.travel.y, down.side),
            ((-22).into(), Side::Bottom, 8.into(), Side::Top)
        );
        assert!(matches!(
            (up.on, down.on),
            (Terrain::Cell { row: 0, .. }, Terrain::Cell { row: 4, .. })
        ));
    });
}
