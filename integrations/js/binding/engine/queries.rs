//! The questions that a game asks of a world or its map now and then.

use std::collections::HashMap;

use platform_walker::view::{self, Pose};
use platform_walker::{
    Axis, Body, BodyId, Button, CastHit, Cell, Filter, Fx, Input, Intent, Layers, Point, Rect,
    Side, Stage, SurfaceProvider, Tracer,
};
use serde::{Deserialize, Serialize};
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::bodies::body_named;
use super::hooks::Provider;
use super::world::World;
use crate::crossing::{Outcome, from_json, to_json};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Query {
    Ids(Option<String>),
    Within(Rect, WrittenFilter),
    RayCast(Point, Point, WrittenFilter),
    BoxCast(Rect, Point, WrittenFilter),
    Fits(Rect, WrittenFilter),
    Touches(String),
    Boxes(String),
    Pose(String),
    Explain(String, u32),
    BodyInput(String),
    SlotInput(u8),
    Bound(u8),
    Surfaces,
    Surface(String),
    Riders,
    Outline,
    Map,
    Cells,
    Markers,
    Properties,
    Cell(i32, i32),
    CellAt(Fx, Fx),
    FloorBelow(Fx, Fx),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a filter")]
struct WrittenFilter {
    only: Option<Only>,
    tag: Option<String>,
    layers: Option<Layers>,
    except: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Only {
    Obstacles,
    Bodies,
}

impl WrittenFilter {
    fn on(&self, stage: &Stage) -> Outcome<Filter<'_>> {
        let filter = match self.only {
            None => Filter::ALL,
            Some(Only::Obstacles) => Filter::OBSTACLES,
            Some(Only::Bodies) => Filter::BODIES,
        };
        let filter = self.tag.iter().fold(filter, |own, tag| own.tagged(tag));
        let filter = self.layers.into_iter().fold(filter, Filter::on);
        self.except
            .iter()
            .try_fold(filter, |own, name| Ok(own.except(body_named(stage, name)?.id())))
    }
}

#[derive(Serialize)]
struct TracedHit<T> {
    at: Point,
    travel: Point,
    side: Side,
    #[serde(flatten)]
    on: T,
}

fn hit_json(tracer: Tracer<'_>, hit: Option<CastHit>) -> Outcome<String> {
    to_json(hit.map(|CastHit { at, travel, side, on, .. }| TracedHit {
        at,
        travel,
        side,
        on: tracer.terrain(on),
    }))
}

/// The intent, then the buttons that are pressed and those that are released, as bits.
fn input_json(input: Input) -> Outcome<String> {
    use Button::*;
    let buttons =
        [Jump, Run, Dash, Crouch, Grapple, Game1, Game2, Game3, Game4, Game5, Game6, Game7, Game8];
    let bits = |test: fn(Input, Button) -> bool| {
        buttons.into_iter().fold(Intent::NONE, |all, own| all.with_button(own, test(input, own)))
    };
    to_json([input.intent(), bits(Input::pressed), bits(Input::released)].map(Intent::to_bits))
}

/// A game's own providers cannot be tried on a copy of the world, since their hooks change the game's objects.
fn explain(tracer: Tracer<'_>, id: BodyId, intent: Intent) -> Option<String> {
    match tracer.world().filter(|world| world.providers().all(|own| own.kind != Provider::KIND)) {
        Some(world) => view::explain(world, id, intent),
        None => view::explain(tracer.stage(), id, intent),
    }
}

fn answer(tracer: Tracer<'_>, query: Query) -> Outcome<String> {
    let (stage, map) = (tracer.stage(), tracer.stage().map());
    let name = |id: BodyId| stage.body(id).map(Body::name);
    let names = |ids: &[BodyId]| Vec::from_iter(ids.iter().copied().filter_map(name));
    match query {
        Query::Ids(tag) => to_json(names(&tag.map_or_else(|| stage.ids(), |tag| stage.tagged(&tag)))),
        Query::Within(rect, filter) => to_json(names(&stage.query(rect, filter.on(stage)?))),
        Query::RayCast(from, to, filter) => hit_json(tracer, stage.ray_cast(from, to, filter.on(stage)?)),
        Query::BoxCast(rect, by, filter) => hit_json(tracer, stage.box_cast(rect, by, filter.on(stage)?)),
        Query::Fits(rect, filter) => to_json(stage.fits(rect, filter.on(stage)?)),
        Query::Touches(id) => to_json(Vec::from_iter(body_named(stage, &id)?.touches().filter_map(|own| {
            Some(json!({"other": name(own.other)?, "side": own.side, "ownBox": own.own_box, "otherBox": own.other_box}))
        }))),
        Query::Boxes(id) => {
            let body = body_named(stage, &id)?;
            to_json((body.rect(), Vec::from_iter(body.hitboxes()), Vec::from_iter(body.hurtboxes())))
        }
        Query::Pose(id) => to_json(Pose::name_of(body_named(stage, &id)?)),
        Query::Explain(id, bits) => to_json(explain(tracer, body_named(stage, &id)?.id(), Intent::from_bits(bits))),
        Query::BodyInput(id) => input_json(body_named(stage, &id)?.input()),
        Query::SlotInput(slot) => input_json(stage.input(slot)),
        Query::Bound(slot) => to_json(stage.bound(slot).and_then(name)),
        Query::Surfaces => to_json(Vec::from_iter(stage.surfaces().map(|own| tracer.surface(own)))),
        Query::Surface(id) => {
            let (provider, key) = id.split_once('#').unwrap_or((&id, "0"));
            let placed = key.parse().ok().and_then(|key| stage.surface(stage.surface_id(provider, key)?));
            let found = stage.find(&id).and_then(|body| stage.surface(body.into())).or(placed);
            to_json(found.map(|own| tracer.surface(own)))
        }
        Query::Riders => {
            let ridden = stage.surfaces().map(|own| (own.id(), stage.riders(own.id())));
            let ridden = ridden.filter(|(_, riders)| !riders.is_empty());
            to_json(Vec::from_iter(ridden.map(|(id, riders)| (stage.surface_name(id), names(&riders)))))
        }
        Query::Outline => {
            let states = stage.bodies().map(|own| {
                (own.name(), [own.x(), own.y() + own.sunk(), own.feet() + own.sunk(), own.vx(), own.vy()], own.mode_name())
            });
            to_json((stage.bodies_added(), Vec::from_iter(states)))
        }
        Query::Map => to_json(map),
        Query::Cells => {
            let (mut kinds, mut numbers) = (Vec::new(), HashMap::new());
            let places = map.cells().filter(|own| *own.2 != Cell::EMPTY).map(|(col, row, cell)| {
                let number = numbers.entry(std::ptr::from_ref(cell)).or_insert_with(|| {
                    kinds.push(cell);
                    kinds.len() - 1
                });
                (col, row, *number)
            });
            let places = Vec::from_iter(places);
            to_json((kinds, places))
        }
        Query::Markers => to_json(map.markers()),
        Query::Properties => to_json(map.properties()),
        Query::Cell(col, row) => to_json(map.cell(col, row)),
        Query::CellAt(x, y) => to_json(map.cell_at(x, y)),
        Query::FloorBelow(x, y) => to_json(map.floor_below(x, y)),
    }
}

#[wasm_bindgen]
impl World {
    /// The map's columns, rows, tile width, tile height, wrap on x or wrap on y.
    pub fn map_figure(&self, place: usize) -> Outcome<u32> {
        self.read(|tracer| {
            let map = tracer.stage().map();
            let [cols, rows] = [map.cols(), map.rows()].map(i32::unsigned_abs);
            let [wraps_x, wraps_y] = [Axis::X, Axis::Y].map(|axis| map.wraps(axis).into());
            Ok([cols, rows, map.tile().width, map.tile().height, wraps_x, wraps_y]
                .get(place)
                .copied()
                .unwrap_or(0))
        })
    }

    pub fn ask(&self, query: &str) -> Outcome<String> {
        self.read(|tracer| answer(tracer, from_json(query)?))
    }
}
