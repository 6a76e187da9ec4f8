//! The games and what they share, played with no window.

mod referee;
mod support;
mod toy;
