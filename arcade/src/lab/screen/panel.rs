//! The panel beside the world: the player's state, its predicted jump, refusals and events.

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};
use platform_walker::view::{Forecast, Pose};
use platform_walker::{Body, Fx};

use super::theme;
use crate::lab::Lab;
use crate::window::pen::{Pen, fill};

/// Its width, in characters.
pub const COLUMNS: f32 = 32.0;
const REFUSAL_LINES: usize = 11;

/// Lines from the top down, for as long as there is room.
struct Page<'a> {
    pen: &'a Pen,
    room: Rect,
}

pub fn draw(lab: &Lab, pen: &Pen, room: Rect) {
    fill(room, theme::PANEL);
    fill(Rect { w: 1.0, ..room }, theme::RULE);
    let margin = (pen.line() * 0.75).round();
    let mut page =
        Page { pen, room: Rect { x: room.x + margin, w: room.w - margin * 2.0, ..room } };
    if let Some(body) = lab.player() {
        page.state(body);
        lab.forecast().iter().for_each(|forecast| page.forecast(forecast));
    }
    page.refusals(lab);
    page.events(lab);
}

impl Page<'_> {
    fn state(&mut self, body: Body<'_>) {
        self.heading("PLAYER");
        let ground = body.support().map(|support| support.material).filter(|name| !name.is_empty());
        let on = ground.map(|name| format!(" on {name}")).unwrap_or_default();
        self.row("pose", &format!("{}{on}", Pose::of(body).name()));
        self.row("x, feet", &pair(body.x(), body.feet()));
        self.row("speed", &pair(body.vx(), body.vy()));
        self.row("cell", &format!("{}, {}", body.sensors().col, body.sensors().row));
        let dashes = body.profile().dash.as_ref().map_or(Some(0), |_| body.dashes_left());
        let dashes = dashes.map_or_else(|| "∞".into(), |left| left.to_string());
        self.row("left", &format!("air jumps {}, dashes {dashes}", body.air_jumps_left()));
        let timers = body.timers();
        let [coyote, buffer] =
            [timers.coyote, timers.jump_buffer].map(|left| (left * 1000).round());
        self.row("coyote", &format!("{coyote} ms"));
        self.row("buffer", &format!("{buffer} ms"));
    }

    fn forecast(&mut self, forecast: &Forecast) {
        self.heading("PREDICTED");
        let steps = forecast
            .strokes()
            .enumerate()
            .flat_map(|(stroke, points)| points.windows(2).skip(stroke.min(1)));
        let (mut across, mut down, mut top) = (Fx::ZERO, Fx::ZERO, Fx::ZERO);
        for ends in steps {
            (across, down) = (across + ends[1].x - ends[0].x, down + ends[1].y - ends[0].y);
            top = top.min(down);
        }
        self.row("rises", &format!("{:.1}", top.abs().to_f64()));
        self.row("goes", &format!("{:.1} in {} steps", across.abs().to_f64(), forecast.steps()));
    }

    /// They have a fixed share of the panel, so that the events below keep still.
    fn refusals(&mut self, lab: &Lab) {
        self.heading("EXPLAIN");
        let most = ((self.room.h / self.pen.line() * 0.6) as usize).clamp(1, REFUSAL_LINES);
        let mut left = most;
        for (place, (step, why)) in lab.history().refusals().take(most).enumerate() {
            let lines = self.pen.wrap(&format!("{step}: {why}"), self.room.w, most);
            let Some(rest) = left.checked_sub(lines.len()) else { break };
            left = rest;
            lines.iter().for_each(|line| {
                self.line(line, if place == 0 { theme::WARM } else { theme::DIM })
            });
        }
        if left == most {
            self.line("Nothing has been refused.", theme::DIM);
            left -= 1;
        }
        self.skip(self.pen.line() * left as f32);
    }

    fn events(&mut self, lab: &Lab) {
        self.heading("EVENTS");
        let events = lab
            .history()
            .latest()
            .flat_map(|past| past.events.iter().rev().map(|kind| (past.step, kind)));
        for (step, kind) in events.take((self.room.h / self.pen.line()) as usize) {
            self.row(&step.to_string(), kind.name());
        }
    }

    fn heading(&mut self, text: &str) {
        self.skip((self.pen.line() * 0.6).round());
        let start = self.pen.width(text) + self.pen.advance();
        let rule = Rect::new(start, (self.pen.line() / 2.0).round(), self.room.w - start, 1.0);
        fill(rule.offset(self.room.point()), theme::RULE);
        self.line(text, theme::ACCENT);
    }

    fn row(&mut self, name: &str, value: &str) {
        let start = self.pen.advance() * 9.0;
        if self.room.h >= self.pen.line() {
            self.pen.write(value, self.room.point() + vec2(start, 0.0), theme::TEXT);
        }
        self.line(name, theme::DIM);
    }

    fn line(&mut self, text: &str, colour: Color) {
        if self.room.h >= self.pen.line() {
            self.pen.write(text, self.room.point(), colour);
        }
        self.skip(self.pen.line());
    }

    fn skip(&mut self, height: f32) {
        (self.room.y, self.room.h) = (self.room.y + height, self.room.h - height);
    }
}

fn pair(first: Fx, second: Fx) -> String {
    format!("{:.1}, {:.1}", first.to_f64(), second.to_f64())
}
