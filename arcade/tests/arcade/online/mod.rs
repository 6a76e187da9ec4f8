//! Online matches, over a network in memory and over UDP on 127.0.0.1.

mod endings;
mod handshake;
mod network;
mod play;
mod strays;
mod table;
#[path = "../../../../tests/netplay/verdicts.rs"]
mod verdicts;
#[path = "../../../../tests/netplay/weather.rs"]
mod weather;
