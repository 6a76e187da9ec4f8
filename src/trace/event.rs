//! An event, as a trace has it: the fields that a snapshot stores, but with cells, surfaces and bodies flat and named.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Tracer, cell_of, layer};
use crate::event::{Event, EventKind};
use crate::is_default;
use crate::json::Json;

/// Those of `landed`.
const MOST_FIELDS: usize = 12;

struct Traced<'a>(Tracer<'a>, Event);

impl<'a> Tracer<'a> {
    /// An event.
    pub fn event(self, event: &Event) -> impl Serialize + use<'a> {
        Traced(self, *event)
    }
}

impl Serialize for Traced<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use EventKind::*;

        let Self(tracer, Event { step, body, kind }) = *self;
        let mut out = serializer.serialize_struct("", MOST_FIELDS)?;
        macro_rules! put {
            ($($key:ident $(: $value:expr)?),*) => {{
                $($(let $key = $value;)? out.serialize_field(stringify!($key), &$key)?;)*
            }};
        }
        macro_rules! put_terrain {
            ($on:ident) => {
                put!(col: cell_of($on).0, row: cell_of($on).1, surface: tracer.surface_name($on.surface()))
            };
        }
        out.serialize_field("kind", kind.name())?;
        put!(step, id: body.map(|id| tracer.name(id)));
        match kind {
            Jumped { x, y, style } if !is_default(&style) => put!(x, y, style),
            Jumped { x, y, style: _ } | Dropped { x, y } | SwingStart { x, y } => put!(x, y),
            Landed { fall, fatal, on, speed, x, y } => {
                put!(fall, fatal);
                out.serialize_field("on", layer(on))?;
                put!(speed, x, y);
                put_terrain!(on);
            }
            SupportLost { cause, surface } => put!(cause, surface: tracer.surface_name(surface)),
            Bumped { on, speed, x, y } => {
                put!(speed, x, y);
                put_terrain!(on);
            }
            LadderEnter { col, at } => put!(col, at),
            LadderExit { col, at } => put!(col, at),
            HangStart { row } => put!(row),
            HangEnd { row, cause } => put!(row, cause),
            Wrapped { axis } => put!(axis),
            Hazard { on } | Bounced { on } | AttachStart { on } => put_terrain!(on),
            Embedded { on, cause } => {
                put!(cause, col: cell_of(on).0, row: cell_of(on).1);
                out.serialize_field("crushedBy", &tracer.surface_name(on.surface()))?;
            }
            OutOfBounds { side } => put!(side),
            FenceEnd { cause }
            | WallEnd { cause }
            | LedgeEnd { cause }
            | DashEnd { cause }
            | SwimEnd { cause }
            | SwingEnd { cause }
            | AttachEnd { cause } => put!(cause),
            WallStart { side } => put!(side),
            LedgeStart { on, x, y } => {
                put!(x, y);
                put_terrain!(on);
            }
            DashStart { vx, vy } => put!(vx, vy),
            SwimStart { speed, x, y } => put!(speed, x, y),
            TouchStart { other, side, own_box, other_box }
            | TouchEnd { other, side, own_box, other_box } => {
                put!(other: tracer.name(other), side);
                out.serialize_field("ownBox", &own_box)?;
                out.serialize_field("otherBox", &other_box)?;
            }
            Hit { on, side, speed, x, y } => {
                put!(side, speed, x, y);
                put_terrain!(on);
            }
            MoveStart { name } => put!(name),
            MoveEnd { name, cause } => put!(name, cause),
            HookFailed => put!(error: tracer.world.and_then(|world| world.hook_error())),
            // The tree has as text what is too wide for a JSON reader.
            Custom { code, a, b } => put!(code, a: Json::of_own(&a), b: Json::of_own(&b)),
            StunEnd | FenceStart | RollUp | CrouchStart | CrouchEnd | SlideStart | SlideEnd
            | GrappleMissed => {}
        }
        out.end()
    }
}
