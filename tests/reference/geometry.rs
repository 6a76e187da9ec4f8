//! Points, boxes and sides.

use platform_walker::{Fx, Point, Rect, Side, Sides};

#[test]
fn points_add_and_scale_axis_by_axis() {
    let mut at = Point::new(1, 2);
    at += Point::new(10, 20) * 3;
    at -= -Point::new(200, 400) / 2;
    assert_eq!(at, Point::new(131, 262));
    assert_eq!(at - Point::new(131, 262), Point::ZERO);
}

#[test]
fn a_point_prints_to_the_precision_asked_for() {
    assert_eq!(format!("{:.2}", Point::new(Fx::ratio(1, 3), -2)), "(0.33, -2.00)");
}

#[test]
fn a_box_holds_its_left_and_top_edges_only() {
    let rect = Rect::new(0, 0, 4, 2).moved((10, 20));
    let corners = [(10, 20), (14, 20), (10, 22), (14, 22)];
    assert_eq!(corners.map(|corner| rect.contains(corner)), [true, false, false, false]);
    assert_eq!(rect.centre(), Point::new(12, 21));
}

#[test]
fn boxes_that_only_touch_or_have_no_area_do_not_overlap() {
    let rect = Rect::new(0, 0, 4, 4);
    for way in [(1, 0), (-1, 0), (0, 1), (0, -1)].map(Point::from) {
        assert!(!rect.overlaps(rect.moved(way * 4)));
        assert!(rect.overlaps(rect.moved(way * (4 - Fx::EPSILON))));
    }
    assert!(!rect.overlaps(Rect::new(2, 0, 2, 4)));
}

#[test]
fn the_other_sides_are_those_that_a_set_lacks() {
    assert_eq!(!Sides::from(Side::Top), Sides::LEFT | Sides::RIGHT | Sides::BOTTOM);
}
