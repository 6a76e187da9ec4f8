//! The games and what they share, played with no window.

mod first_game;
mod online;
mod referee;
mod solver;
mod support;
mod toy;
