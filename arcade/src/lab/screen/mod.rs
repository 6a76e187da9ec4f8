//! The lab in the window: shapes and text at the window's own resolution.

mod art;
mod bars;
mod figure;
mod keys;
mod panel;
mod pen;
mod stage;
mod strip;
mod terrain;
mod theme;
mod viewport;

use macroquad::input::{KeyCode, is_key_pressed, is_quit_requested, mouse_position, prevent_quit};
use macroquad::math::{Rect, Vec2};
use macroquad::miniquad::date;
use macroquad::window::{request_new_screen_size, screen_height, screen_width};

use super::{Command, Lab};
use crate::window::{Upload, frame_time, next_frame};
use keys::Action;
use pen::Pen;
use viewport::Viewport;

/// The most seconds of a frame that go to the bot's search.
const THINKING: f64 = 0.008;

/// The same as [`run`], in a window that is opened for the lab alone and so can take its shape.
pub async fn run_wide(lab: Lab) {
    request_new_screen_size(pen::USUAL_WINDOW.x, pen::USUAL_WINDOW.y);
    run(lab).await;
}

/// Runs a lab until it is left.
pub async fn run(mut lab: Lab) {
    // A recording is saved before the window closes.
    prevent_quit();
    let mut screen = Screen {
        pen: Pen::new(),
        viewport: Viewport::default(),
        art: Upload::default(),
        shows_overlay: true,
    };
    loop {
        // The frame ends first, so that the key which led here is not read again.
        screen.draw(&lab);
        next_frame().await;
        if is_quit_requested() || is_key_pressed(KeyCode::Escape) && lab.ask_to_leave() {
            return lab.obey(Command::Close);
        }
        screen.read_keys(&mut lab);
        let deadline = date::now() + THINKING;
        while lab.think() && date::now() < deadline {}
        lab.advance(frame_time());
    }
}

struct Screen {
    pen: Pen,
    viewport: Viewport,
    art: Upload,
    shows_overlay: bool,
}

impl Screen {
    fn read_keys(&mut self, lab: &mut Lab) {
        lab.hold(keys::intent(), keys::rewinds());
        let pointer = self.viewport.point_at(Vec2::from(mouse_position()));
        for action in keys::actions(pointer) {
            match action {
                Action::Do(command) => lab.obey(command),
                Action::Overlay => self.shows_overlay ^= true,
                Action::Zoom(notches) => self.viewport.zoom(notches),
            }
        }
    }

    fn draw(&mut self, lab: &Lab) {
        let mut room = Rect::new(0.0, 0.0, screen_width(), screen_height());
        self.pen.fit(room.size());
        let (pen, line) = (&self.pen, self.pen.line());
        let header = take_top(&mut room, line * 2.0);
        let footer = take_bottom(&mut room, bars::footer_height(pen, header.w));
        let panel = take_right(&mut room, pen.advance() * panel::COLUMNS + line * 1.5);
        let strip = take_bottom(&mut room, strip::height(pen));

        self.viewport.follow(lab, room, pen.scale());
        // The stage comes first, as what it draws past its edges is covered by the rest.
        stage::draw(lab, &self.viewport, pen, &mut self.art, self.shows_overlay);
        bars::draw_news(lab, pen, room);
        strip::draw(lab, pen, strip);
        panel::draw(lab, pen, panel);
        bars::draw_header(lab, pen, header);
        bars::draw_footer(pen, footer);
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
