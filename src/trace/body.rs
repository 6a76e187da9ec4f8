//! A body, as a trace has it.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Tracer, cell_of, layer};
use crate::body::SupportKind;
use crate::error::Error;
use crate::id::BodyId;
use crate::json::Json;
use crate::stage::{Body, Support};

struct Whole<'a>(Tracer<'a>, Body<'a>);

struct OneField<'a>(Tracer<'a>, Body<'a>, usize);

/// Serialises the fields straight from their values, with no tree.
macro_rules! fields {
    (|$tracer:ident, $body:ident| $($key:literal: $value:expr),*) => {
        impl Tracer<'_> {
            /// The names of a [body](Self::body)'s fields.
            #[doc(hidden)]
            pub const BODY_FIELDS: &'static [&'static str] = &[$($key),*];
        }

        impl Serialize for Whole<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let Self($tracer, $body) = *self;
                let mut object = serializer.serialize_struct("", Tracer::BODY_FIELDS.len())?;
                $(object.serialize_field($key, &$value)?;)*
                object.end()
            }
        }

        impl Serialize for OneField<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let (Self($tracer, $body, wanted), mut places) = (self, 0..);
                $(if places.next() == Some(*wanted) {
                    return $value.serialize(serializer);
                })*
                serializer.serialize_unit()
            }
        }
    };
}

fields! { |tracer, body|
    "id": body.name(), "tags": body.tags(),
    "x": body.x(), "y": body.y() + body.sunk(), "feet": body.feet() + body.sunk(), "vx": body.vx(), "vy": body.vy(),
    "facing": body.facing(), "mode": body.mode_name(), "modeTime": body.mode_time(),
    "support": body.support().map(|support| tracer.support(support)),
    "ladderCol": body.ladder_col(), "jumping": body.jumping(), "apex": body.apex(),
    "stun": body.stun(), "flipped": body.flipped(), "ghost": body.ghost(),
    "speedScale": body.speed_scale(), "drift": body.drift(),
    "enabled": body.enabled(), "frozen": body.frozen(),
    "outside": body.outside(), "embedded": body.embedded(),
    "wrapped": body.wrapped(), "snapped": body.snapped(), "snaps": body.snaps(),
    "previous": body.previous(), "intent": body.intent(), "sensors": body.sensors(),
    "height": body.rect().height(), "heading": body.heading(), "running": body.running(),
    "crouched": body.crouched(), "sliding": body.sliding(), "onFence": body.on_fence(),
    "invulnerable": body.invulnerable(), "airJumpsLeft": body.air_jumps_left(),
    "wallJumpsLeft": body.wall_jumps_left(), "dashesLeft": body.dashes_left(),
    "wallSide": body.wall_side(), "rollUp": body.roll_up(), "slope": body.slope(),
    "carried": body.carried(), "rope": body.rope(), "timers": body.timers(),
    "sunk": body.sunk(), "stamina": body.stamina(), "edgeBehind": body.edge_behind(),
    "gravityScale": body.gravity_scale(),
    "attachedTo": body.attached_to().map(|on| tracer.terrain(on)),
    "touching": body.touches().map(|touch| tracer.name(touch.other)).collect::<Vec<_>>(),
    "data": tracer.data(body.id())
}

impl<'a> Tracer<'a> {
    /// A body, but for its profile.
    pub fn body(self, body: Body<'a>) -> impl Serialize + 'a {
        Whole(self, body)
    }

    /// One field of that, by its place in [`BODY_FIELDS`](Self::BODY_FIELDS).
    #[doc(hidden)]
    pub fn body_field(self, body: Body<'a>, place: usize) -> impl Serialize + 'a {
        OneField(self, body, place)
    }

    fn support(self, Support { on, kind, material, one_way }: Support<'a>) -> TracedSupport<'a> {
        let surface = on.surface().and_then(|id| self.stage.surface(id));
        let surface = surface.filter(|_| kind == SupportKind::Surface);
        let kind = surface.map_or(Kind::OfCell(kind), |surface| Kind::OfSurface(surface.kind()));
        let ((col, row), surface) = (cell_of(on), self.surface_name(on.surface()));
        TracedSupport { on: layer(on), kind, material, one_way, col, row, surface }
    }

    fn data(self, id: BodyId) -> Json {
        let or_error =
            |tree: Result<Json, Error>| tree.unwrap_or_else(|error| Json::Text(error.to_string()));
        let data = self.stage.stored_data(id);
        Json::Object(data.map(|(kind, tree)| (kind.into(), or_error(tree))).collect())
    }
}

#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct TracedSupport<'a> {
    on: &'static str,
    kind: Kind<'a>,
    material: &'a str,
    one_way: bool,
    col: i32,
    row: i32,
    surface: String,
}

#[derive(serde::Serialize)]
#[serde(untagged)]
enum Kind<'a> {
    OfCell(SupportKind),
    OfSurface(&'a str),
}
