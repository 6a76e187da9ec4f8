//! LDtk's projects and level files, from version 1.0.

mod fields;
mod layers;
mod levels;
mod written;

use alloc::vec::Vec;

use super::Scope;
use super::art::{Look, Picture, colour};
use super::budget::Budget;
use super::drawing::{Content, Drawing, Figure, Label, Layer, in_layer};
use super::files::{Files, each_room};
use super::layout::{Layout, check_count};
use super::notes::{Notes, listed, quoted};
use crate::error::{ErrorContext, Result};
use crate::json::Json;
use crate::map::Tile;
use crate::number::{Point, Rect};
use layers::{Names, Reader};
use levels::Listed;
use written::{Backdrop, Definitions, Level, Project};

pub(super) fn read(
    text: &str,
    wanted: Option<&str>,
    scope: Scope,
    files: &mut Files<'_>,
    notes: &mut Notes,
) -> Result<Layout> {
    let json = Json::parse(text)?;
    let is_project = json.get("levels").or(json.get("worlds")).is_some();
    let project: Project = if is_project { json.read()? } else { Project::default() };
    let mut levels = match is_project {
        true => levels::levels(&json)?,
        false => Vec::from([Listed { world: "", series: None, head: json.read()?, tree: &json }]),
    };
    let chosen = &levels[levels::choose(&levels, wanted)?];
    let (world, tree, depth) = (chosen.world, chosen.tree, chosen.head.world_depth);
    let is_chosen = |level: &Listed<'_>| core::ptr::eq(level.tree, tree);
    let is_taken = |level: &Listed<'_>| {
        is_chosen(level)
            || (scope != Scope::Level && (level.world, level.head.world_depth) == (world, depth))
    };
    let (name, others) = (
        quoted(&chosen.head.identifier),
        listed(levels.iter().filter(|own| !is_taken(own)).map(|own| &own.head.identifier)),
    );
    match scope {
        _ if others.is_empty() => {}
        Scope::Level if wanted.is_none() => {
            notes.note(format_args!("level {name} is taken, as the first; the others are {others}"))
        }
        Scope::Level => {}
        _ => notes.note(format_args!(
            "levels at another depth or in another world are left out: {others}"
        )),
    }
    if !is_project {
        notes.warn("a level's own file has no names for IntGrid values; its project has them");
    }
    note_unlike_art(&project.defs, notes);
    levels.retain(|level| level.world == world);
    check_count(levels.len())?;

    let (names, grid) =
        (Names::new(&project.defs), project.default_grid_size.unwrap_or(Tile::default().width));
    let (rooms, is_series) = (levels::rooms(&levels, grid)?, levels[0].series.is_some());
    let mut taken = Vec::from_iter(levels.iter().enumerate().filter(|(_, level)| is_taken(level)));
    taken.sort_by_key(|(_, level)| !is_chosen(level));
    let drawings = taken.into_iter().map(|(index, Listed { head, tree, .. })| {
        let drawing = match &head.external_rel_path {
            Some(name) if tree.get("layerInstances").is_none_or(|layers| *layers == Json::Null) => {
                files.with(&files.path_of(name), |text, files| {
                    draw(&Json::parse(text)?, &names, grid, &mut files.budget)
                })
            }
            _ => draw(tree, &names, grid, &mut files.budget),
        };
        let drawing = if is_project {
            drawing.in_field(&head.identifier).in_field("levels")
        } else {
            drawing
        };
        let Rect { left, top, .. } = rooms[index].rect;
        Ok((index, Drawing { at: Point::new(left, top), ..drawing? }))
    });
    Ok(Layout { drawings: each_room(drawings)?, rooms, is_series, ..Layout::default() })
}

fn note_unlike_art(defs: &Definitions, notes: &mut Notes) {
    let layers = defs.layers.iter().filter(|own| {
        let is_scaled =
            own.parallax_scaling && (own.parallax_factor_x != 0 || own.parallax_factor_y != 0);
        is_scaled || own.tile_pivot_x != 0 || own.tile_pivot_y != 0
    });
    let entities = defs
        .entities
        .iter()
        .filter(|own| own.tile_rect.is_some() && own.tile_render_mode != "FitInside");
    let unlike = [
        (listed(layers.map(|own| &own.identifier)), "is drawn with no scaling or pivot"),
        (listed(entities.map(|own| &own.identifier)), "is fitted inside the entity"),
    ];
    for (names, how) in unlike.into_iter().filter(|own| !own.0.is_empty()) {
        notes.note(format_args!("the art of {names} {how}"));
    }
}

fn draw(json: &Json, names: &Names<'_>, grid: u32, budget: &mut Budget) -> Result<Drawing> {
    let Level { px_wid, px_hei, layer_instances, field_instances, bg_color, bg_rel_path, bg_pos } =
        json.read()?;
    let tile = layer_instances.first().map_or(grid, |layer| layer.grid_size).into();
    let mut reader = Reader { names, stamps: Vec::new(), budget };
    // The file has the top layer first.
    let layers = layer_instances.into_iter().rev().map(|layer| {
        let name = layer.identifier.clone();
        reader.layer(layer).map_err(in_layer(&name))
    });
    let backdrop = bg_rel_path.zip(bg_pos).map(|(path, place)| Ok(backdrop(&path, &place)));
    Ok(Drawing {
        layers: backdrop.into_iter().chain(layers).collect::<Result<_>>()?,
        tile,
        at: Point::ZERO,
        size: Some(Point::new(px_wid, px_hei)),
        stamps: reader.stamps,
        properties: fields::read(&field_instances, grid, Point::ZERO)?,
        background: bg_color.as_deref().and_then(colour),
        parallax_origin: Point::new(px_wid, px_hei) / 2,
        last_id: 0,
    })
}

fn backdrop(
    path: &str,
    &Backdrop { crop_rect: [left, top, width, height], scale, top_left_px: at }: &Backdrop,
) -> Layer {
    let picture = Picture {
        image: path.into(),
        source: Rect::sized(left, top, width, height),
        transparent: None,
    };
    let rect = Rect::sized(at.x, at.y, width * scale.x, height * scale.y);
    let content =
        Content::Image(Some(Figure { frames: [(picture, 0)].into(), rect, ..Figure::default() }));
    Layer {
        label: Label::new("Background", []),
        offset: Point::ZERO,
        look: Look::default(),
        is_automatic: false,
        content,
    }
}
