//! The world through the viewport, with the overlay.

use macroquad::color::Color;
use macroquad::input::mouse_position;
use macroquad::math::{Rect, Vec2, vec2};
use macroquad::shapes::draw_circle;
use platform_walker::view::{DebugList, Item, Role, Shape};
use platform_walker::{Body, BodyId, EventKind};

use super::terrain::{Terrain, outline};
use super::viewport::Viewport;
use super::{art, figure, theme};
use crate::lab::{Bot, Lab};
use crate::window::Upload;
use crate::window::pen::{Pen, fill, line, polygon};

/// The trail shows this many steps.
const TRAIL: usize = 120;
/// The player is red for this many after what would have killed it.
const FLASH: usize = 30;
/// The most labels in a frame, and the most characters of each.
const LABELS: usize = 64;
const LABEL_LENGTH: usize = 24;

pub fn draw(lab: &Lab, viewport: &Viewport, pen: &Pen, upload: &mut Upload, shows_overlay: bool) {
    let (world, player) = (lab.world(), lab.player().map(Body::id));
    let mut list = DebugList::interpolated(world, viewport.window(), lab.fraction());
    if let Some(path) = lab.bot().and_then(|bot| bot.errand()?.path.as_ref()) {
        list.add_forecast(path);
    }
    if let Some(player) = player.filter(|_| shows_overlay) {
        lab.forecast().iter().for_each(|jump| list.add_forecast(jump));
        list.add_details(world, player);
    }
    let (terrain, items) = (Terrain { stage: world, viewport }, list.items());
    terrain.draw_backdrop();
    // Movers and markers have no art.
    let unowned = items.iter().filter(|item| item.body.is_none());
    let (moving, still): (Vec<&Item>, _) =
        unowned.partition(|item| matches!(item.role, Role::Surface | Role::Marker));
    still.into_iter().for_each(|item| terrain.draw(item));
    art::draw(lab, viewport, upload, shows_overlay);
    moving.into_iter().for_each(|item| terrain.draw(item));
    draw_labels(items, player, viewport, pen);
    draw_goals(lab, viewport);
    if shows_overlay {
        draw_trail(lab, viewport);
    }
    // Paths go behind the bodies, and the player before the others.
    let mut owned: Vec<&Item> = items.iter().filter(|item| item.body.is_some()).collect();
    owned.sort_by_key(|item| (item.role != Role::Path, item.body == player));
    for item in owned {
        if let Some(body) = item.body.and_then(|id| world.body(id)) {
            draw_part(item, body, colour_of(lab, body.id()), viewport);
        }
    }
}

fn colour_of(lab: &Lab, id: BodyId) -> Color {
    if lab.player().is_some_and(|player| player.id() == id) {
        let mut events = lab.history().latest().take(FLASH).flat_map(|past| &past.events);
        let is_hurt = events.any(|kind| {
            matches!(kind, EventKind::Hazard { .. } | EventKind::Landed { fatal: true, .. })
        });
        return if is_hurt { theme::BAD } else { theme::PLAYER };
    }
    let is_bot = lab.bot().and_then(Bot::errand).is_some_and(|errand| errand.body == id);
    if is_bot { theme::BOT } else { theme::OTHER }
}

fn draw_part(item: &Item, body: Body<'_>, colour: Color, viewport: &Viewport) {
    let rect = viewport.rect(item.shape.bounds());
    let Shape::Line { from, to, .. } = item.shape else {
        return match item.role {
            Role::Body => figure::draw(body, rect, colour),
            Role::Inactive => figure::draw(body, rect, theme::DIM),
            Role::Timer => fill(rect, theme::WARM),
            _ => (),
        };
    };
    let (from, to) = (viewport.at(from), viewport.at(to));
    match item.role {
        Role::Path => draw_circle(to.x, to.y, 1.6, theme::lit(colour, 0.35).with_alpha(0.8)),
        Role::Rope => line(from, to, 2.0, theme::WOOD),
        Role::Contact => line(from, to, 2.0, theme::GOOD),
        Role::Foot => line(from + Vec2::Y * 2.0, to + Vec2::Y * 2.0, 2.0, theme::WARM),
        Role::Velocity => arrow(from, to, theme::ACCENT),
        Role::Carried => arrow(from, to, theme::VIOLET),
        _ => {}
    }
}

fn arrow(from: Vec2, to: Vec2, colour: Color) {
    let way = (to - from).clamp_length_max(7.0);
    line(from, to - way / 2.0, 2.0, colour);
    polygon(&[to, to - way + way.perp() / 2.0, to - way - way.perp() / 2.0], colour);
}

/// The names of markers, and of the other bodies. One that would cover another is left out.
fn draw_labels(items: &[Item], player: Option<BodyId>, viewport: &Viewport, pen: &Pen) {
    let mut taken: Vec<Rect> = Vec::new();
    for item in items.iter().filter(|item| item.body.is_none() || item.body != player) {
        let Shape::Label { at, text, .. } = &item.shape else { continue };
        let text: String = text.chars().take(LABEL_LENGTH).collect();
        let size = vec2(pen.width(&text), pen.line());
        let corner = viewport.at(*at) - vec2(size.x / 2.0, size.y + 3.0);
        let room = Rect::new(corner.x, corner.y, size.x, size.y);
        if taken.len() < LABELS && !taken.iter().any(|other| other.overlaps(&room)) {
            pen.write(&text, corner, theme::DIM);
            taken.push(room);
        }
    }
}

fn draw_trail(lab: &Lab, viewport: &Viewport) {
    // The newest step is still being drawn.
    for (age, past) in lab.history().latest().take(TRAIL).enumerate().skip(1) {
        let colour = theme::TEXT.with_alpha(0.4 * (1.0 - age as f32 / TRAIL as f32));
        line(viewport.at(past.from), viewport.at(past.to), 1.5, colour);
    }
}

/// The cell under the mouse, and those that the bot is looking for and going to.
fn draw_goals(lab: &Lab, viewport: &Viewport) {
    let (map, Some(bot)) = (lab.world().map(), lab.bot()) else { return };
    let pointed =
        viewport.point_at(mouse_position().into()).map(|at| (map.col_at(at.x), map.row_at(at.y)));
    let marks = [
        (pointed, theme::TEXT.with_alpha(0.25)),
        (bot.errand().map(|errand| errand.goal), theme::BOT),
        (bot.search().map(|(goal, _)| goal), theme::WARM),
    ];
    for (square, colour) in marks {
        if let Some((col, row)) = square {
            outline(viewport.rect(map.cell_rect(col, row)), colour);
        }
    }
}
