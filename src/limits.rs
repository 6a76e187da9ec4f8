//! The largest values that a world accepts.
//!
//! Past one of these a call or a file gets an [`Error`](crate::Error) before anything large is
//! allocated. They also keep every product in the simulation inside 64 bits.
//!
//! A later release may raise a limit, and will not lower one.

/// Most cells in a map.
pub const CELLS: u32 = 1 << 24;
/// Most different kinds of cell in one map. The empty and the solid one always count.
pub const CELL_KINDS: u32 = 1 << 16;
/// Longest side of a cell, in units.
pub const TILE: u32 = 4096;
/// Farthest coordinate from zero, in units. A body that falls forever stops there.
pub const COORDINATE: i32 = 1 << 24;
/// Highest speed, in units per second.
pub const SPEED: i32 = 1_000_000;
/// Highest acceleration, in units per second squared.
pub const ACCELERATION: i32 = 1_000_000_000;
/// Largest multiplier, such as a speed scale or a material's traction.
pub const FACTOR: i32 = 1000;
/// Longest timer, in seconds.
pub const SECONDS: i32 = 1_000_000;
/// Longest time that a move's field can give, such as a dash's cooldown, in seconds.
pub const MOVE_SECONDS: i32 = 60;
/// Longest rope, in cells.
pub const ROPE_CELLS: u32 = 256;
/// Most corners that one rope bends round.
pub const ROPE_BENDS: u32 = 12;
/// Longest side of a body, in cells. Its steps, nudges and reaches have the same limit.
pub const BODY_CELLS: u32 = 64;
/// Most entries in one of a profile's lists, such as a table of distances.
pub const TABLE_ENTRIES: u32 = 250;
/// Most hitboxes and hurtboxes of one profile.
pub const TOUCH_BOXES: u32 = 16;
/// Longest name of one of those, or `KIND` of a game's own move, in bytes.
pub const NAME_BYTES: u32 = 23;
/// Most bodies in a world.
pub const BODIES: u32 = 1_000_000;
/// Most surfaces that one provider places in a step.
pub const SURFACES: u32 = 1_000_000;
/// Most rooms in an editor's world.
pub const ROOMS: u32 = 4096;
/// Most cars of one elevator.
pub const CARS: u32 = 256;
/// Highest step rate.
pub const HZ: u32 = 1000;
/// Most steps in a script.
pub const SCRIPT_STEPS: u64 = 100_000_000;
/// Largest file, in bytes.
pub const FILE_BYTES: u64 = 256 << 20;
/// Most undrained events that are kept from before the last step.
pub const OLD_EVENTS: u32 = 1 << 16;
