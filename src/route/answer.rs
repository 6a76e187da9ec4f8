//! A route, or the reason that there is none.

use alloc::vec::Vec;
use core::{fmt, iter};

use serde::{Deserialize, Deserializer, Serialize};

use crate::input::{Button, Intent};

/// An intent for each step of the way to a cell, from the state that the body was in when it was found.
///
/// It displays as the text of a [`Script`](crate::Script), and a controller can keep it in its state.
/// Its last step is the first in which the body is held in the cell, perhaps still at speed.
///
/// ```
/// use platform_walker::route::Search;
/// use platform_walker::{BodyDef, Intent, PlatformMap, WalkerWorld, presets};
///
/// let mut world = WalkerWorld::new(PlatformMap::new(8, 1, 8)?);
/// let runner = world.add(BodyDef::at_feet(4, 8).profile(presets::lode_runner()))?;
/// let route = Search::new(&world, runner).unwrap().route_to(2, 0)?;
/// assert_eq!(route.to_string(), "R*15");
/// assert_eq!((route.intent(15), route.intent(16)), (Some(Intent::RIGHT), None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Route {
    /// Each intent with the steps for which it is held.
    #[serde(deserialize_with = "read_held_inputs")]
    held_inputs: Vec<(Intent, u32)>,
}

impl Route {
    pub(super) fn new(held_inputs: impl Iterator<Item = (Intent, u32)>) -> Self {
        let mut route = Self::default();
        for (intent, steps) in held_inputs.filter(|&(_, steps)| steps > 0) {
            match route.held_inputs.last_mut() {
                Some((last, held)) if *last == intent && *held <= u32::MAX - steps => {
                    *held += steps
                }
                _ => route.held_inputs.push((intent, steps)),
            }
        }
        route
    }

    /// How many steps it takes: 0 for a body that is there already.
    pub fn steps(&self) -> u64 {
        self.held_inputs.iter().map(|&(_, steps)| u64::from(steps)).sum()
    }

    /// The intent for one of its steps, which count from 1; or `None` after its end.
    pub fn intent(&self, step: u64) -> Option<Intent> {
        self.intents().nth(usize::try_from(step.checked_sub(1)?).ok()?)
    }

    /// The intents of all its steps.
    pub fn intents(&self) -> impl Iterator<Item = Intent> + Clone {
        self.held_inputs.iter().flat_map(|&(intent, steps)| iter::repeat_n(intent, steps as usize))
    }
}

/// A file can have empty held inputs, or cut one in two. Routes with the same intents must still be equal.
fn read_held_inputs<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<(Intent, u32)>, D::Error> {
    Vec::deserialize(from).map(|held_inputs| Route::new(held_inputs.into_iter()).held_inputs)
}

/// Any intents, one a step, can be kept as a route. Its text has any lean of the stick as a full one.
///
/// ```
/// use platform_walker::{Intent, route::Route};
///
/// let route: Route = [Intent::LEFT, Intent::LEFT, Intent::JUMP].into_iter().collect();
/// assert_eq!(route.to_string(), "L*2 J");
/// ```
impl FromIterator<Intent> for Route {
    fn from_iter<I: IntoIterator<Item = Intent>>(intents: I) -> Self {
        Self::new(intents.into_iter().map(|intent| (intent, 1)))
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, &(intent, steps)) in self.held_inputs.iter().enumerate() {
            let (x, y) = (intent.x(), intent.y());
            let stick = [(x < 0, 'L'), (x > 0, 'R'), (y < 0, 'U'), (y > 0, 'D')];
            let buttons = Button::LETTERS.map(|(button, letter)| (intent.held(button), letter));
            f.write_str(if index > 0 { " " } else { "" })?;
            for (_, letter) in stick.into_iter().chain(buttons).filter(|&(held, _)| held) {
                write!(f, "{letter}")?;
            }
            f.write_str(if intent == Intent::NONE { "." } else { "" })?;
            if steps != 1 {
                write!(f, "*{steps}")?;
            }
        }
        Ok(())
    }
}

/// Why a search gives no route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoRoute {
    /// A proof that no script leads there: nothing could hold the body in that cell, or the search has
    /// tried every input in every state.
    Impossible,
    /// The search ended without one. It took states that are nearly alike for the same, so it can have
    /// missed a route that needs an exact step or position. While a mover moves, no search has a proof.
    NotFound,
    /// The search did not end, and so says nothing.
    OutOfBudget,
    /// None was found that keeps clear of the surfaces whose moves cannot be foreseen: platform bodies, a game's own that
    /// are not [still](crate::SurfaceProvider::is_still), and all those of a bare [stage](crate::AsStage). One of them
    /// may lead there, or move out of the way. [`among`](super::Search::among) takes them to stay as they are.
    Unforeseen,
}

impl fmt::Display for NoRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Impossible => "no route exists",
            Self::NotFound => "no route was found",
            Self::OutOfBudget => "the search ran out of budget",
            Self::Unforeseen => {
                "no route was found that keeps clear of the surfaces that cannot be foreseen"
            }
        })
    }
}

impl core::error::Error for NoRoute {}
