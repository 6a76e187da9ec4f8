//! The games and what they share, played with no window.

mod arena;
mod bubble_bobble;
mod controls;
mod drawing;
mod fair_start;
mod first_game;
mod jumpman;
mod lab;
mod layers;
mod local_match;
mod lode_runner;
mod mario_bros;
mod online;
mod program;
mod referee;
mod snow_bros;
mod solver;
mod space_panic;
mod support;
mod toy;
