//! What a game does for each body in each step. A body crosses as its serial number, and an intent as its bits.

use platform_walker::{Body, BodyId, Error, Fx, Intent, Mode, Point, Stage, Tracer, view};
use serde::de::IntoDeserializer;
use serde::{Deserialize, de};
use wasm_bindgen::prelude::*;

use super::tape;
use super::world::{Driver, World};
use crate::crossing::{Outcome, refusal, to_json};

fn body_id(serial: u32) -> Outcome<BodyId> {
    BodyId::deserialize(serial.into_deserializer())
        .map_err(|error: de::value::Error| refusal(error))
}

pub fn body_named<'a>(stage: &'a Stage, name: &str) -> Result<Body<'a>, Error> {
    let found = stage.find(name).and_then(|id| stage.body(id));
    found.ok_or_else(|| Error::unknown("body", name, stage.bodies().map(Body::name)))
}

pub fn fixed(field: &str, number: f64) -> Outcome<Fx> {
    Fx::from_f64(number)
        .ok_or_else(|| refusal(format_args!("{field}: found {number}, expected a number")))
}

/// The bits are those of `Contact`, in `body.ts`.
#[inline(always)]
pub fn contacts(body: Body<'_>) -> u16 {
    let own = body.sensors();
    let bit = |place: u16, is_set: bool| u16::from(is_set) << place;
    bit(0, body.mode() == Mode::Ground)
        | bit(1, own.hit_floor)
        | bit(2, own.hit_wall)
        | bit(3, own.hit_ceiling)
        | bit(4, own.wall_ahead)
        | bit(5, own.edge_ahead)
        | bit(6, own.ladder_up)
        | bit(7, own.ladder_down)
        | bit(8, own.bar_here)
        | bit(9, body.facing().sign() < 0)
}

/// A body's x and feet, a fraction of the way through its last step.
pub fn drawn(driver: &Driver, body: Body<'_>, fraction: Fx) -> Point {
    let at = view::interpolate(body, fraction);
    if let Driver::Session(session, _) = driver { session.smoothed(body.id(), at) } else { at }
}

/// The names of the fields that `field` takes by their places.
#[wasm_bindgen]
pub fn body_fields() -> Outcome<String> {
    to_json(Tracer::BODY_FIELDS)
}

impl World {
    fn read_body<T>(
        &self,
        serial: u32,
        read: impl FnOnce(Tracer<'_>, Body<'_>) -> Outcome<T>,
    ) -> Outcome<T> {
        self.read(|tracer| {
            let body = tracer.stage().body(body_id(serial)?);
            read(tracer, body.ok_or_else(|| refusal("the body has been removed"))?)
        })
    }
}

#[wasm_bindgen]
impl World {
    pub fn has(&self, name: &str) -> Outcome<bool> {
        self.read(|tracer| Ok(tracer.stage().find(name).is_some()))
    }

    pub fn serial(&self, name: &str) -> Outcome<u32> {
        self.read(|tracer| Ok(body_named(tracer.stage(), name)?.id().serial()))
    }

    pub fn body_count(&self) -> Outcome<u32> {
        self.read(|tracer| Ok(tracer.stage().body_count()))
    }

    pub fn body(&self, serial: u32) -> Outcome<usize> {
        self.read_body(serial, |tracer, body| tape::write(tracer.body(body)))
    }

    pub fn field(&self, serial: u32, place: usize) -> Outcome<usize> {
        self.read_body(serial, |tracer, body| tape::write(tracer.body_field(body, place)))
    }

    pub fn profile(&self, serial: u32) -> Outcome<js_sys::JsString> {
        self.read_body(serial, |_, body| Ok(self.profiles.borrow_mut().text_of(body.profile())))
    }

    pub fn contact(&self, serial: u32) -> Outcome<u16> {
        self.read_body(serial, |_, body| Ok(contacts(body)))
    }

    /// Sets the bits of a body's intent that the mask has.
    pub fn merge_intent(&self, serial: u32, bits: u32, mask: u32) -> Outcome {
        self.change(|world| {
            let id = body_id(serial)?;
            let held = world.body(id).map_or(0, |body| body.intent().to_bits());
            Ok(world.set_intent(id, Intent::from_bits(held & !mask | bits & mask))?)
        })
    }

    pub fn set_input(&self, slot: u8, bits: u32) -> Outcome {
        self.change(|world| {
            world.set_input(slot, Intent::from_bits(bits));
            Ok(())
        })
    }

    pub fn grab_ladder(&self, serial: u32, col: i32) -> Outcome<bool> {
        self.change(|world| Ok(world.grab_ladder(body_id(serial)?, col)?))
    }

    pub fn attach_rope(&self, serial: u32, x: f64, y: f64) -> Outcome<bool> {
        self.change(|world| {
            Ok(world.attach_rope(body_id(serial)?, fixed("x", x)?, fixed("y", y)?)?)
        })
    }

    pub fn overlaps(&self, a: u32, b: u32, inset: f64) -> Outcome<bool> {
        self.read(|tracer| {
            Ok(tracer.stage().overlaps(body_id(a)?, body_id(b)?, fixed("inset", inset)?))
        })
    }

    pub fn interpolate(&self, serial: u32, fraction: f64) -> Outcome<Vec<f64>> {
        let (driver, fraction) = (self.driver()?, fixed("fraction", fraction)?);
        let body = driver.world().body(body_id(serial)?);
        let at = body.map(|body| drawn(&driver, body, fraction));
        Ok(at.iter().flat_map(|at| [at.x.to_f64(), at.y.to_f64()]).collect())
    }
}
