//! How the lab shares out its window.

use macroquad::math::Rect;
use walker_arcade::lab::screen::{Layout, Wants};

const WANTS: Wants = Wants { header: 30.0, footer: Some(60.0), strip: 100.0, panel: 240.0 };

fn layout(width: f32, height: f32, flips_panel: bool) -> Layout {
    Layout::new(Rect::new(0.0, 0.0, width, height), WANTS, flips_panel)
}

#[test]
fn a_large_window_has_every_part_and_the_world_has_the_rest() {
    let world = Rect::new(0.0, 30.0, 1200.0 - 240.0, 720.0 - 30.0 - 60.0 - 100.0);
    assert_eq!(layout(1200.0, 720.0, false).world, world);
    assert_eq!(layout(1200.0, 720.0, true).panel, None);
}

#[test]
fn a_narrow_window_has_no_panel_until_it_is_asked_for() {
    let (plain, asked) = (layout(390.0, 800.0, false), layout(390.0, 800.0, true));
    assert_eq!((plain.world.w, plain.panel), (390.0, None));
    assert_eq!(asked.panel.map(|panel| panel.w), Some(240.0));
}

#[test]
fn a_low_window_gives_up_the_strip_and_then_the_keys() {
    let parts = |height| {
        let layout = layout(800.0, height, false);
        (layout.strip.is_some(), layout.footer.is_some())
    };
    assert_eq!([720.0, 320.0, 160.0].map(parts), [(true, true), (false, true), (false, false)]);
}
