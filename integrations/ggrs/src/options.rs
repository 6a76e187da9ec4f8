//! What a session is set up with.

use std::time::Duration;

use platform_walker::{Error, ErrorKind, Registry, Result, WalkerWorld};

use crate::turn::SLOTS;

/// The longest input delay, in steps.
pub(crate) const MOST_DELAY: u8 = 8;

/// How to set up a [`Session`](crate::Session). Start from the default.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Reads the host's snapshots, so it must know the game's own kinds.
    pub registry: Registry,
    /// Names and values that a guest must share with its host, such as the game's version. Up to 600 bytes in all.
    pub terms: Vec<(String, String)>,
    /// Says when the match has ended. The world then stands still, so that all stop at one step. The default is never.
    pub is_over: fn(&WalkerWorld) -> bool,
    /// How many play at this machine. With 0 it is a spectator, or a host that only serves. The default is 1.
    pub local_players: u8,
    /// The input slots that they would like, as after a crash. Otherwise they get the lowest that are free.
    pub preferred_slots: Vec<u8>,
    /// How many steps late this machine's inputs take effect, up to 8. The default is 2.
    pub input_delay: u8,
    /// For a host: how many can play, from 2 to 8. Each has an input slot. The default is 2.
    pub max_players: u8,
    /// For a host: how many players the match waits for before its first step. The default is 2.
    pub players_to_start: u8,
    /// For a host: how long the match waits for a player before it goes on without. The default is 0.6 s.
    pub drop_after: Duration,
    /// How long a host or a guest may be silent before it is given up. The default is 5 s.
    pub disconnect_timeout: Duration,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            registry: Registry::default(),
            terms: Vec::new(),
            is_over: |_| false,
            local_players: 1,
            preferred_slots: Vec::new(),
            input_delay: 2,
            max_players: 2,
            players_to_start: 2,
            drop_after: Duration::from_millis(600),
            disconnect_timeout: Duration::from_secs(5),
        }
    }
}

impl Options {
    pub(crate) fn check(&self, is_host: bool) -> Result<()> {
        let slots = usize::from(if is_host { self.max_players } else { SLOTS });
        let terms = self.terms.iter().map(|(name, value)| name.len() + value.len() + 4).sum();
        let highest = self.preferred_slots.iter().copied().max().unwrap_or(0);
        let ranges = [
            ("max_players", slots, 2..=SLOTS.into()),
            ("local_players", self.local_players.into(), 0..=slots),
            ("players_to_start", self.players_to_start.into(), 0..=slots),
            ("preferred_slots", highest.into(), 0..=slots.saturating_sub(1)),
            ("input_delay", self.input_delay.into(), 0..=MOST_DELAY.into()),
            ("terms", terms, 0..=600),
        ];
        let fault = ranges.into_iter().find(|(_, value, range)| !range.contains(value));
        fault.map_or(Ok(()), |(field, value, range)| {
            let message =
                format_args!("found {value}, expected {} to {}", range.start(), range.end());
            Err(Error::new(ErrorKind::BadValue, message).in_field(field))
        })
    }
}

/// Time is counted in frames, so a peer that was itself held up does not blame another.
pub(crate) fn frames(time: Duration, hz: u32) -> u32 {
    (time.as_millis() * u128::from(hz) / 1000).clamp(1, u32::MAX.into()) as u32
}
