//! The header, the list of keys, and the news that is laid over the world.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::keys::HELP;
use super::theme;
use crate::lab::{Lab, Tape};
use crate::window::pen::{Pen, fill, rounded};

const NEWS_LINES: usize = 6;
/// A header of fewer characters has only the profile and the states.
const WHOLE_HEADER: f32 = 100.0;

pub fn draw_header(lab: &Lab, pen: &Pen, room: Rect) {
    fill(room, theme::PANEL);
    fill(Rect { y: room.bottom() - 1.0, h: 1.0, ..room }, theme::RULE);
    let gap = vec2(pen.advance() * 1.5, 0.0);
    let start = room.point() + gap + vec2(0.0, pen.line() / 2.0);
    let mut end = vec2(room.right() - gap.x / 2.0, start.y);
    for (text, colour) in states(lab) {
        end.x -= pen.width(&text) + pen.advance() * 2.0;
        pen.chip(&text, end, theme::VOID, colour);
    }

    let short = |text: &str, width: f32| pen.wrap(text, width, 1).concat();
    if room.w < pen.advance() * WHOLE_HEADER {
        pen.write(&short(lab.profile_name(), end.x - start.x), start, theme::WARM);
        return;
    }
    let mut at = pen.chip("LAB", start, theme::VOID, theme::ACCENT) + gap;
    at = pen.write(&short(&lab.name(), room.w / 5.0), at, theme::TEXT) + gap * 2.0;
    at = pen.write("profile ", at, theme::DIM);
    at = pen.write(&short(lab.profile_name(), room.w / 4.0), at, theme::WARM) + gap * 2.0;
    at = pen.write("step ", at, theme::DIM);
    pen.write(&lab.world().steps().to_string(), at, theme::TEXT);
}

fn states(lab: &Lab) -> impl Iterator<Item = (String, Color)> {
    let tape = match lab.tape() {
        Tape::Idle => None,
        Tape::Recording => Some(("RECORDING".into(), theme::BAD)),
        Tape::Playing(played, steps) => Some((format!("REPLAY {played}/{steps}"), theme::GOOD)),
    };
    let search = lab.bot().and_then(|bot| bot.search());
    let search = search.map(|(_, spent)| (format!("SEARCHING {:.0}%", spent * 100.0), theme::BOT));
    let times = [
        (lab.is_rewinding(), "REWIND", theme::VIOLET),
        (lab.clock().is_paused, "PAUSED", theme::WARM),
        (lab.clock().is_slow, "SLOW", theme::STEEL),
    ];
    let times =
        times.into_iter().filter(|time| time.0).map(|(_, text, colour)| (text.into(), colour));
    tape.into_iter().chain(times).chain(search)
}

/// Faults stay at the top until they are mended. A notice shows at the bottom for a while.
pub fn draw_news(lab: &Lab, pen: &Pen, room: Rect) {
    let margin = pen.line() / 2.0;
    let plate = |text: &str, most: usize, colour: Color, top: &dyn Fn(f32) -> f32| {
        let lines = pen.wrap(text, room.w - margin * 5.0, most);
        let widest = lines.iter().map(|line| pen.width(line)).fold(0.0, f32::max);
        let height = pen.line() * lines.len() as f32 + margin;
        let plate = Rect::new(room.x + margin, top(height), widest + margin * 3.0, height);
        rounded(plate, 4.0, theme::lit(colour, -0.82).with_alpha(0.94));
        fill(Rect { w: 3.0, ..plate }, colour);
        for (row, line) in lines.iter().enumerate() {
            let offset = vec2(margin * 1.5, margin / 2.0 + pen.line() * row as f32);
            pen.write(line, plate.point() + offset, theme::lit(colour, 0.6));
        }
        plate.bottom()
    };
    lab.faults().fold(room.y, |top, fault| {
        let text = format!("{fault}\nThe last good one is still in use.");
        plate(&text, NEWS_LINES, theme::BAD, &|_| top + margin)
    });
    if let Some(notice) = lab.notice().filter(|notice| notice.is_fresh()) {
        let (most, colour) =
            if notice.is_bad { (NEWS_LINES, theme::WARM) } else { (2, theme::GOOD) };
        plate(&notice.text, most, colour, &|height| room.bottom() - margin - height);
    }
}

/// Where each entry of the list of keys goes, as they flow over a width.
fn flow(pen: &Pen, width: f32) -> impl Iterator<Item = Vec2> {
    let start = vec2(pen.advance() * 1.5, pen.line() / 2.0);
    HELP.iter().scan(start, move |next, (key, what)| {
        let own = pen.width(key) + pen.width(what) + pen.advance() * 4.0;
        if next.x + own > width {
            *next = vec2(start.x, next.y + pen.line() + 4.0);
        }
        Some(std::mem::replace(next, *next + vec2(own, 0.0)))
    })
}

pub fn footer_height(pen: &Pen, width: f32) -> f32 {
    flow(pen, width).last().unwrap_or_default().y + pen.line() * 1.5
}

pub fn draw_footer(pen: &Pen, room: Rect) {
    fill(room, theme::PANEL);
    fill(Rect { h: 1.0, ..room }, theme::RULE);
    for ((key, what), at) in HELP.iter().zip(flow(pen, room.w)) {
        let end = pen.chip(key, room.point() + at, theme::TEXT, theme::KEY);
        pen.write(what, end + vec2(pen.advance() * 0.7, 0.0), theme::DIM);
    }
}
