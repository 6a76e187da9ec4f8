//! Peers that play from scripts, and the same match with no network to compare them with.

use std::net::SocketAddr;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use platform_walker::rollback::Verdict;
use platform_walker::{Event, Intent, Script, WalkerWorld};
use walker_arcade::online::{Ending, INPUT_DELAY, Peer, Socket, Status, Terms, Timeline};
use walker_arcade::{Game, Setup};

use super::network::{GUEST, HOST, Network, Plug};
use super::verdicts::Verdicts;
use crate::toy::Toy;

pub const TOY: Game = Game::of::<Toy>();
/// Far longer than any of these matches takes, so that only one that is stuck runs out of it.
const STUCK: Duration = Duration::from_secs(300);

pub struct Side<S> {
    pub peer: Peer<S>,
    pub script: Script,
    pub verdicts: Verdicts,
}

/// The host is the first side, and its guest the second.
pub struct Table<S = Plug> {
    pub network: Network,
    pub sides: Vec<Side<S>>,
}

/// What a peer needs, for a new match of a game.
pub fn start(game: &Game) -> (Terms, Timeline) {
    let world = game.start(Setup::PAIR).unwrap();
    (Terms::new(game, Setup::PAIR, &world), Timeline::new(game, world))
}

pub fn bots() -> [Script; 2] {
    [1, 2].map(Script::random)
}

/// Players who hold nothing, so that a match of the toy goes on for ever.
pub fn idlers() -> [Script; 2] {
    scripts(["", ""])
}

pub fn scripts(texts: [&str; 2]) -> [Script; 2] {
    texts.map(|text| text.parse().unwrap())
}

/// A match with no network, up to a step or to its end: its world and all its events.
pub fn offline(game: &Game, scripts: [&Script; 2], steps: u64) -> (WalkerWorld, Vec<Event>) {
    let (mut world, mut events) = (game.start(Setup::PAIR).unwrap(), Vec::new());
    while world.steps() < steps && !game.play(&world).unwrap().is_over() {
        let step = world.steps() + 1;
        for (slot, script) in (0..).zip(scripts) {
            let intent = if step > INPUT_DELAY { script.intent(step) } else { Intent::NONE };
            world.set_input(slot, intent);
        }
        world.step();
        world.drain_into(&mut events);
    }
    (world, events)
}

impl<S: Socket> Side<S> {
    pub fn new(peer: Peer<S>, script: Script) -> Self {
        Self { peer, script, verdicts: Verdicts::default() }
    }

    pub fn world(&self) -> &WalkerWorld {
        self.peer.timeline().world()
    }

    pub fn ending(&self) -> Option<&Ending> {
        match self.peer.status() {
            Status::Ended(ending) => Some(ending),
            _ => None,
        }
    }

    /// What the player is told of the ending.
    pub fn told(&self) -> String {
        self.ending().expect("the match has ended").to_string()
    }
}

impl Table {
    pub fn new(network: Network, game: &Game, scripts: [Script; 2]) -> Self {
        Self::of(network, [start(game), start(game)], scripts)
    }

    pub fn of(
        network: Network,
        [(terms, timeline), guest]: [(Terms, Timeline); 2],
        [first, second]: [Script; 2],
    ) -> Self {
        let host = Side::new(Peer::host(network.plug(HOST), terms, timeline), first);
        let mut table = Self { network, sides: vec![host] };
        table.call(GUEST, guest, second);
        table
    }

    /// Adds a side that calls the host.
    pub fn call(&mut self, from: SocketAddr, (terms, timeline): (Terms, Timeline), script: Script) {
        let peer = Peer::join(self.network.plug(from), terms, timeline, HOST);
        self.sides.push(Side::new(peer, script));
    }

    /// On a good network, makes the host guess the guest's inputs for these steps, whichever side is ahead.
    /// It hears nothing more until it is no longer [`deaf`](super::network::Wires::deaf).
    pub fn make_the_host_guess(&mut self, steps: RangeInclusive<u64>) {
        self.run_until(|table| table.steps()[1] + INPUT_DELAY + 1 == *steps.start());
        self.network.wires().deaf = Some(HOST);
        self.run_until(|table| table.steps().iter().all(|step| step >= steps.end()));
    }
}

impl<S: Socket> Table<S> {
    pub fn frame(&mut self) {
        self.network.wires().pass_frame();
        for Side { peer, script, verdicts } in &mut self.sides {
            verdicts.0.extend(peer.frame(|step| script.intent(step)));
        }
    }

    /// Runs frames as fast as it can until something is so. It may change the table before each.
    #[track_caller]
    pub fn run_until(&mut self, mut is_so: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + STUCK;
        while !is_so(self) {
            let before = self.steps();
            assert!(Instant::now() < deadline, "stuck at steps {before:?}");
            self.frame();
            // GGRS goes by the wall's clock to send again what was lost.
            if self.steps() == before {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }

    /// Plays until the host and its guest have both confirmed a step, or have ended.
    #[track_caller]
    pub fn run_to(&mut self, step: u64) {
        self.run_until(|table| table.has_reached(step));
    }

    #[track_caller]
    pub fn run_to_the_end(&mut self) {
        self.run_to(u64::MAX);
    }

    pub fn has_reached(&self, step: u64) -> bool {
        let is_there = |side: &Side<S>| side.peer.timeline().confirmed() >= step;
        self.sides[..2].iter().all(|side| is_there(side) || side.ending().is_some())
    }

    pub fn steps(&self) -> Vec<u64> {
        self.sides.iter().map(|side| side.world().steps()).collect()
    }

    /// The host leaves a match that has come to no harm, and both sides have played it as it goes offline.
    #[track_caller]
    pub fn assert_ends_as_offline(&mut self) {
        self.sides[0].peer.leave();
        self.run_to_the_end();
        self.frame();
        for side in &self.sides[..2] {
            let is_sound =
                matches!(side.ending(), Some(Ending::Quit | Ending::Left | Ending::Finished));
            assert!(is_sound, "{}", side.told());
        }
        self.assert_played_as_offline();
    }

    /// Each side's world and effects are those of an offline run of as many steps.
    #[track_caller]
    pub fn assert_played_as_offline(&self) {
        for side in &self.sides[..2] {
            let (game, scripts) =
                (side.peer.timeline().game(), [0, 1].map(|it| &self.sides[it].script));
            let (world, events) = offline(game, scripts, side.world().steps());
            assert_eq!(side.world().snapshot().diff(&world.snapshot()), [], "{}", game.id);
            assert_eq!(side.verdicts.events(Verdict::Confirmed), events, "{}", game.id);
            side.verdicts.assert_each_new_event_is_settled_once();
        }
    }
}
