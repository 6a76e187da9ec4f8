//! The ways that a match ends.

use std::fs;
use std::path::Path;
use std::time::Duration;

use platform_walker::{Context, Controller, Fx, Intent, Registry, Script, Snapshot};
use serde::{Deserialize, Serialize};
use walker_arcade::Setup;
use walker_arcade::draw::Ink;
use walker_arcade::online::{Ending, PATIENCE, Seat, Terms, Timeline};
use walker_arcade::rules::{Phase, Referee};

use super::network::{HOST, Network, Plug};
use super::table::{Side, TOY, Table, bots, idlers, offline, scripts};
use crate::toy::Toy;

const DRIFTS_AT: u64 = 135;

/// The host walks into the spikes with each life. So does the guest, who starts further from them.
fn losers() -> [Script; 2] {
    scripts(["L*1000", "L*1000"])
}

fn last_step(scripts: &[Script; 2]) -> u64 {
    let (world, _) = offline(&TOY, scripts.each_ref(), 1000);
    assert_eq!(TOY.play(&world).unwrap().phase, Phase::Lost);
    world.steps()
}

/// Whether the screen has the rule of the banner that says "GAME OVER", which is the only red at its edge.
fn announces_the_end(side: &Side<Plug>) -> bool {
    let screen = side.peer.timeline().draw(Fx::ONE);
    (0..screen.area().height).any(|y| screen.get((0, y)) == Some(Ink::RED.shade(-1)))
}

#[test]
fn both_sides_finish_on_the_same_step() {
    let mut table = Table::new(Network::bad(0), &TOY, losers());
    table.run_to_the_end();
    assert_eq!(table.steps(), [last_step(&losers()); 2]);
    for side in &table.sides {
        assert!(matches!(side.ending(), Some(Ending::Finished)), "{}", side.told());
        assert!(announces_the_end(side));
    }
    table.assert_played_as_offline();
}

#[test]
fn a_player_who_closes_the_window_at_the_finish_lets_the_other_finish_too() {
    let mut table = Table::new(Network::default(), &TOY, losers());
    table.run_until(|table| table.sides.iter().any(|side| side.ending().is_some()));
    let first = table.sides.iter().position(|side| side.ending().is_some()).unwrap();
    table.sides.remove(first).peer.leave();
    table.frame();
    assert_eq!(table.sides[0].told(), "The match is over.");
}

#[test]
fn an_end_that_is_only_guessed_is_not_announced_and_is_taken_back() {
    let (mut table, last) = (Table::new(Network::default(), &TOY, losers()), last_step(&losers()));
    table.make_the_host_guess(last - 2..=last);
    (0..10).for_each(|_| table.frame());
    let host = &table.sides[0];
    assert!(TOY.play(host.world()).unwrap().is_over());
    assert!(host.ending().is_none() && !announces_the_end(host));

    table.run_to_the_end();
    assert_eq!(table.sides[0].told(), "Lost touch with the other player.");
    assert_eq!(table.steps()[0], last - 3);
}

#[test]
fn a_player_who_leaves_tells_the_other() {
    for leaver in 0..2 {
        let mut table = Table::new(Network::bad(0), &TOY, bots());
        table.run_to(120);
        let mut gone = table.sides.remove(leaver);
        gone.peer.leave();
        table.run_until(|table| table.sides[0].ending().is_some());
        assert_eq!(
            [gone.told(), table.sides[0].told()],
            ["You left the match.", "The other player left."]
        );
    }
}

#[test]
fn a_silent_peer_is_given_up_and_is_told_so_if_it_wakes() {
    let mut table = Table::new(Network::default(), &TOY, bots());
    table.run_to(120);
    // Its last packets are heard in the next frame.
    let sleeper = table.sides.pop().unwrap();
    (0..PATIENCE).for_each(|_| table.frame());
    assert!(table.sides[0].ending().is_none());
    (0..2).for_each(|_| table.frame());
    assert_eq!(table.sides[0].told(), "Lost touch with the other player.");

    table.sides.push(sleeper);
    table.run_to_the_end();
    assert_eq!(table.sides[1].told(), "The other player left.");
    table.assert_played_as_offline();
}

/// A rule that is not the same in two builds, though its state is.
#[derive(Clone, Serialize, Deserialize)]
struct Bonus<const POINTS: u32>;

impl<const POINTS: u32> Controller for Bonus<POINTS> {
    const KIND: &'static str = "toy.bonus";

    fn sense(&mut self, world: &mut Context<'_>) {
        if world.steps() == DRIFTS_AT {
            world.controller_mut::<Referee<Toy>>("referee").unwrap().play.players[1].score +=
                POINTS;
        }
    }
}

fn with_bonus<const POINTS: u32>() -> (Terms, Timeline) {
    let mut world = TOY.start(Setup::PAIR).unwrap();
    world.add_controller("bonus", Bonus::<POINTS>).unwrap();
    (Terms::new(&TOY, Setup::PAIR, &world), Timeline::new(&TOY, world))
}

fn desynced() -> Vec<Side<Plug>> {
    let mut table = Table::of(Network::bad(0), [with_bonus::<5>(), with_bonus::<7>()], idlers());
    table.run_to_the_end();
    table.sides
}

/// What a side writes to its terminal. It does so once.
fn news(side: Side<Plug>, folder: &Path) -> String {
    let mut seat = Seat::new(side.peer, HOST, folder.into());
    let news = seat.advance(Intent::NONE, Duration::ZERO);
    assert_eq!(seat.advance(Intent::NONE, Duration::from_secs(1)), None);
    news.unwrap()
}

#[test]
fn a_desync_saves_the_first_step_that_differs_and_the_diff_names_the_field() {
    let folder = tempfile::tempdir().unwrap();
    let news: Vec<_> = desynced().into_iter().map(|side| news(side, folder.path())).collect();
    let command = news[0].lines().last().unwrap();
    for news in &news {
        assert!(
            news.starts_with(&format!("The two worlds differ after step {DRIFTS_AT}.\n")),
            "{news}"
        );
        assert!(news.ends_with(command), "{news}");
    }

    // This is what that command does.
    let files = command.trim().strip_prefix("walker diff ").unwrap().split(' ');
    let texts = files.map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
    let saved: Vec<_> =
        texts.map(|it| Snapshot::inspect(&it, &Registry::default()).unwrap().snapshot).collect();
    assert_eq!([saved[0].steps(), saved[1].steps()], [DRIFTS_AT; 2]);
    let differences: Vec<_> = saved[0].diff(&saved[1]).iter().map(ToString::to_string).collect();
    assert_eq!(differences, ["controllers.referee.play.players[1].score: 5 vs 7"]);
}

#[test]
fn a_snapshot_that_cannot_be_saved_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    let news = news(desynced().remove(0), &folder.path().join("gone"));
    assert!(news.contains("Could not save") && !news.contains("walker diff"), "{news}");
}
