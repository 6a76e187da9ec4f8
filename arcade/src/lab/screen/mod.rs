//! The lab in the window: shapes and text at the window's own resolution.

mod art;
mod bars;
mod figure;
mod keys;
mod layout;
mod panel;
mod stage;
mod strip;
mod terrain;
mod theme;
mod touch;
mod viewport;

use std::ops::ControlFlow;

use macroquad::input::{is_quit_requested, mouse_position, prevent_quit};
use macroquad::math::{Rect, Vec2};
use macroquad::miniquad::date;
use macroquad::window::request_new_screen_size;
use platform_walker::Intent;

use super::{Command, Lab};
use crate::controls::Pad;
use crate::window::pen::{self, Pen};
use crate::window::{Upload, draw_pad, frame_time, next_frame, pointers, window_size};
use keys::Action;
pub use layout::{Layout, Wants};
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
        flips_panel: false,
    };
    loop {
        // The frame ends first, so that the key which led here is not read again.
        let pad = pointers().is_touch().then(touch::pad);
        screen.draw(&lab, pad.as_ref());
        next_frame().await;
        if is_quit_requested() || screen.read_input(&mut lab, pad.as_ref()).is_break() {
            return lab.obey(Command::Close);
        }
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
    flips_panel: bool,
}

impl Screen {
    /// Breaks if the lab is to be left.
    fn read_input(&mut self, lab: &mut Lab, pad: Option<&Pad<Action>>) -> ControlFlow<()> {
        let pointers = pointers();
        let touched = pad.map(|pad| pad.intent(&pointers)).filter(|&held| held != Intent::NONE);
        let rewinds = pad.is_some_and(|pad| pad.held(&pointers).any(|it| it == Action::Rewind));
        lab.hold(touched.unwrap_or_else(keys::intent), rewinds || keys::rewinds());

        let goals = pointers.presses().filter_map(|at| self.viewport.point_at(at));
        let actions: Vec<_> = keys::actions(self.viewport.point_at(Vec2::from(mouse_position())))
            .chain(pad.into_iter().flat_map(|pad| pad.pressed(&pointers)))
            .chain(goals.map(|goal| Action::Do(Command::SendBot(goal))))
            .collect();
        for action in actions {
            match action {
                Action::Do(command) => lab.obey(command),
                Action::Overlay => self.shows_overlay ^= true,
                Action::Panel => self.flips_panel ^= true,
                Action::Zoom(notches) => self.viewport.zoom(notches),
                Action::Leave if lab.ask_to_leave() => return ControlFlow::Break(()),
                Action::Leave | Action::Rewind => {}
            }
        }
        ControlFlow::Continue(())
    }

    fn draw(&mut self, lab: &Lab, pad: Option<&Pad<Action>>) {
        let window = window_size();
        let room = pad.map_or(Rect::new(0.0, 0.0, window.x, window.y), |pad| pad.room);
        self.pen.fit(room.size());
        let (pen, line) = (&self.pen, self.pen.line());
        let wants = Wants {
            header: line * 2.0,
            footer: pad.is_none().then(|| bars::footer_height(pen, room.w)),
            strip: strip::height(pen),
            panel: pen.advance() * panel::COLUMNS + line * 1.5,
        };
        let layout = Layout::new(room, wants, self.flips_panel);

        self.viewport.follow(lab, layout.world, pen.scale());
        // The stage comes first, as what it draws past its edges is covered by the rest.
        stage::draw(lab, &self.viewport, pen, &mut self.art, self.shows_overlay);
        bars::draw_news(lab, pen, layout.world);
        layout.strip.into_iter().for_each(|room| strip::draw(lab, pen, room));
        layout.panel.into_iter().for_each(|room| panel::draw(lab, pen, room));
        bars::draw_header(lab, pen, layout.header);
        layout.footer.into_iter().for_each(|room| bars::draw_footer(pen, room));
        pad.into_iter().for_each(|pad| draw_pad(pad, &pointers(), pen));
    }
}
