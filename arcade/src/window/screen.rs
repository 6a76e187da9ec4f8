//! Putting a canvas in the window, and pacing the frames.

use std::time::Duration;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use macroquad::texture::{FilterMode, Texture2D};
use macroquad::time::get_frame_time;
use macroquad::window::{clear_background, screen_dpi_scale, screen_height, screen_width};

use super::pen::Pen;
use super::sharp::Sharp;
use super::{draw_pad, events, pointers};
use crate::controls::{Pad, Placing};
use crate::draw::{Canvas, Ink, Pixel};

/// The size of the letters on a game's pad.
const LABELS: u16 = 15;

/// Shows canvases in the window, about as large as they fit.
#[derive(Debug, Default)]
pub struct Screen {
    upload: Upload,
    placing: Placing,
    sharp: Option<Sharp>,
    pen: Option<Pen>,
}

/// A texture that is filled anew for each frame.
#[derive(Debug, Default)]
pub struct Upload(Option<Texture2D>);

impl Screen {
    /// Shows a canvas, and waits for the next frame.
    pub async fn show(&mut self, canvas: &Canvas) {
        self.draw(canvas, Rect::new(0.0, 0.0, screen_width(), screen_height()));
        next_frame().await;
    }

    /// The same, in the room that a pad leaves.
    pub async fn show_with_pad<T: Copy + PartialEq>(&mut self, canvas: &Canvas, pad: &Pad<T>) {
        self.pen.get_or_insert_with(Pen::new).resize(LABELS);
        self.draw(canvas, pad.room);
        self.pen.iter().for_each(|pen| draw_pad(pad, &pointers(), pen));
        next_frame().await;
    }

    /// The pixel of the last canvas that is shown at a point of the window.
    pub fn pixel_at(&self, point: Vec2) -> Option<Pixel> {
        self.placing.pixel_at(point)
    }

    fn draw(&mut self, canvas: &Canvas, room: Rect) {
        let opaque = |[red, green, blue]: [u8; 3]| [red, green, blue, u8::MAX];
        let texture = self.upload.of(&canvas.0.enlarged(1, |ink| opaque(ink.rgb())));
        self.placing = Placing::new(texture.size(), room, screen_dpi_scale());
        let [red, green, blue] = Ink::BLACK.rgb();
        clear_background(Color::from_rgba(red, green, blue, u8::MAX));
        self.sharp.get_or_insert_with(Sharp::new).draw(texture, self.placing);
    }
}

impl Upload {
    /// The texture, with these pixels.
    pub fn of(&mut self, canvas: &walker_canvas::Canvas<[u8; 4]>) -> &Texture2D {
        let (pixels, whole) = (canvas.inks(), canvas.whole());
        let (width, height) = (whole.width() as u16, whole.height() as u16);
        self.0.take_if(|old| old.size() != vec2(width.into(), height.into()));
        let texture = self.0.get_or_insert_with(|| {
            let new = Texture2D::from_rgba8(width, height, pixels.as_flattened());
            new.set_filter(FilterMode::Nearest);
            new
        });
        texture.update_from_bytes(width.into(), height.into(), pixels.as_flattened());
        texture
    }
}

/// The window's width and height, in its own units.
pub fn window_size() -> Vec2 {
    vec2(screen_width(), screen_height())
}

/// How long the last frame took.
pub fn frame_time() -> Duration {
    Duration::try_from_secs_f32(get_frame_time()).unwrap_or_default()
}

/// Ends a frame. Where the display does not hold frames back, this does, so that the loop does not spin.
pub async fn next_frame() {
    // A loop that has put off the closing of the window has had this frame to tidy up in.
    if macroquad::input::is_quit_requested() {
        macroquad::miniquad::window::order_quit();
    }
    #[cfg(not(target_family = "wasm"))]
    rest();
    macroquad::window::next_frame().await;
    events::gather();
}

#[cfg(not(target_family = "wasm"))]
fn rest() {
    use std::cell::Cell;
    use std::time::Instant;

    /// A little less than a frame of a 60 Hz display, so that one with vsync sets its own pace.
    const SHORTEST_FRAME: Duration = Duration::from_millis(15);
    thread_local!(static LAST: Cell<Instant> = Cell::new(Instant::now()));

    std::thread::sleep(SHORTEST_FRAME.saturating_sub(LAST.get().elapsed()));
    LAST.set(Instant::now());
}
