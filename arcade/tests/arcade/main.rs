//! The games and what they share, played with no window.

mod online;
mod referee;
mod solver;
mod support;
mod toy;
