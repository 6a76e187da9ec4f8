//! The games and what they share, played with no window.

mod drawing;
mod first_game;
mod jumpman;
mod lab;
mod lode_runner;
mod online;
mod program;
mod referee;
mod sitting;
mod solver;
mod space_panic;
mod support;
mod toy;
