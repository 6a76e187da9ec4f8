//! How the window is shared out. The world comes first, and a part that would crowd it is left out.

use macroquad::math::Rect;

/// The world keeps at least this share of the width.
const LEAST_WIDTH: f32 = 0.65;
/// And this share of the height.
const LEAST_HEIGHT: f32 = 0.55;

/// The height that each bar would like, and the panel's width.
#[derive(Clone, Copy, Debug)]
pub struct Wants {
    /// The header's.
    pub header: f32,
    /// That of the list of keys, if it is wanted.
    pub footer: Option<f32>,
    /// The input history's.
    pub strip: f32,
    /// The panel's.
    pub panel: f32,
}

/// Where each part of the lab's screen is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The world.
    pub world: Rect,
    /// The names and the states.
    pub header: Rect,
    /// The list of keys.
    pub footer: Option<Rect>,
    /// The input history.
    pub strip: Option<Rect>,
    /// The player's state.
    pub panel: Option<Rect>,
}

impl Layout {
    /// `flips_panel` hides a panel that there is room for, and shows one that there is not.
    pub fn new(mut room: Rect, wants: Wants, flips_panel: bool) -> Self {
        let least_height = room.h * LEAST_HEIGHT;
        let has_panel = (room.w - wants.panel >= room.w * LEAST_WIDTH) != flips_panel;
        let spare_bottom = |room: &mut Rect, height: f32| {
            (room.h - height >= least_height).then(|| take_bottom(room, height))
        };
        let header = take_top(&mut room, wants.header);
        let footer = wants.footer.and_then(|height| spare_bottom(&mut room, height));
        let panel = has_panel.then(|| take_right(&mut room, wants.panel));
        let strip = spare_bottom(&mut room, wants.strip);
        Self { world: room, header, footer, strip, panel }
    }
}

fn take_top(room: &mut Rect, height: f32) -> Rect {
    let part = Rect { h: height.min(room.h), ..*room };
    (room.y, room.h) = (part.bottom(), room.h - part.h);
    part
}

fn take_bottom(room: &mut Rect, height: f32) -> Rect {
    let height = height.round().min(room.h);
    room.h -= height;
    Rect { y: room.bottom(), h: height, ..*room }
}

fn take_right(room: &mut Rect, width: f32) -> Rect {
    let width = width.round().min(room.w);
    room.w -= width;
    Rect { x: room.right(), w: width, ..*room }
}
