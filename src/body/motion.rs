//! A body's motion state, apart from its world.

use alloc::boxed::Box;

use serde::{Deserialize, Serialize};

use super::StoredBody;
use crate::field::{Field, closed_object};
use crate::json::{Json, object};

/// All of how a body is moving: its place, speeds, mode, timers, charges, rope and intent. A server with authority
/// takes it with [`Body::motion_state`](crate::Body::motion_state), and a client gives it to
/// [`set_motion_state`](crate::WalkerWorld::set_motion_state).
///
/// It needs a serde format that describes itself, such as JSON or CBOR.
///
/// ```
/// use platform_walker::{BodyDef, Intent, PlatformMap, WalkerWorld};
///
/// let mut server = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
/// let hero = server.add(BodyDef::at_feet(20, 64))?;
/// let mut client = server.clone();
/// server.set_intent(hero, Intent::JUMP)?;
/// server.step();
/// client.step();
///
/// client.set_motion_state(hero, server.body(hero).unwrap().motion_state())?;
/// server.step();
/// client.step();
/// assert_eq!(client.checksum(), server.checksum());
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MotionState {
    /// Its timers count steps at this rate.
    pub(crate) hz: u32,
    pub(crate) body: Box<StoredBody>,
}

impl Field for MotionState {
    fn schema((): ()) -> Json {
        let hz = object! {"type": "integer", "description": "The world's rate."};
        let body = object! {"type": "object", "description": "As in a snapshot."};
        closed_object([("hz".into(), hz), ("body".into(), body)])
            .and(object! {"required": ["hz", "body"]})
    }
}
