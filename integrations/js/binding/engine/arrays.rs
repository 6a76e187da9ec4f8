//! Every body at once, through arrays that JavaScript copies to and from. Each method gives its array's address.

use std::cell::RefCell;

use platform_walker::{Body, BodyId, Intent, Point, Stage};
use wasm_bindgen::prelude::*;

use super::bodies::{contacts, drawn, fixed};
use super::world::World;
use crate::crossing::Outcome;

thread_local! {
    static POSITIONS: RefCell<Vec<[f64; 2]>> = const { RefCell::new(Vec::new()) };
    static CONTACTS: RefCell<Vec<u16>> = const { RefCell::new(Vec::new()) };
    static INTENTS: RefCell<Vec<u32>> = const { RefCell::new(Vec::new()) };
    static CHANGED: RefCell<Vec<(BodyId, Intent)>> = const { RefCell::new(Vec::new()) };
}

#[inline(always)]
fn fill<T: Copy + Default>(array: &mut Vec<T>, stage: &Stage, of: impl Fn(Body<'_>) -> T) -> usize {
    array.resize(stage.body_count() as usize, T::default());
    for (own, body) in array.iter_mut().zip(stage.bodies()) {
        *own = of(body);
    }
    array.as_ptr().addr()
}

#[wasm_bindgen]
pub fn intents_address(count: usize) -> usize {
    INTENTS.with_borrow_mut(|array| {
        array.resize(count, 0);
        array.as_mut_ptr().addr()
    })
}

#[wasm_bindgen]
impl World {
    /// Takes them from the array at `intents_address`.
    pub fn set_intents(&self) -> Outcome {
        self.change(|world| {
            CHANGED.with_borrow_mut(|changed| {
                INTENTS.with_borrow(|intents| {
                    for (body, &bits) in world.bodies().zip(intents) {
                        if body.intent().to_bits() != bits {
                            changed.push((body.id(), Intent::from_bits(bits)));
                        }
                    }
                });
                Ok(changed.drain(..).try_for_each(|(id, intent)| world.set_intent(id, intent))?)
            })
        })
    }

    pub fn contacts(&self) -> Outcome<usize> {
        self.read(|tracer| {
            Ok(CONTACTS.with_borrow_mut(|array| fill(array, tracer.stage(), contacts)))
        })
    }

    pub fn positions(&self) -> Outcome<usize> {
        let at = |body: Body<'_>| [body.x().to_f64(), body.feet().to_f64() + body.sunk().to_f64()];
        self.read(|tracer| Ok(POSITIONS.with_borrow_mut(|array| fill(array, tracer.stage(), at))))
    }

    pub fn drawn_positions(&self, fraction: f64) -> Outcome<usize> {
        let (driver, fraction) = (self.driver()?, fixed("fraction", fraction)?);
        let at = |body: Body<'_>| {
            let Point { x, y } = drawn(&driver, body, fraction);
            [x.to_f64(), y.to_f64()]
        };
        Ok(POSITIONS.with_borrow_mut(|array| fill(array, driver.world(), at)))
    }
}
