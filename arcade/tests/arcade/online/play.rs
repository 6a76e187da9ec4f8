//! A match that is on.

use std::net::UdpSocket;
use std::time::Duration;

use platform_walker::rollback::Verdict;
use platform_walker::{Fx, Intent};
use walker_arcade::draw::{HEIGHT, Ink, WIDTH};
use walker_arcade::games;
use walker_arcade::online::{self, Peer, Seat, Status};
use walker_arcade::rules::Cue;

use super::network::{HOST, Network, Plug, address};
use super::table::{Side, TOY, Table, bots, idlers, scripts, start};
use super::weather::FRAME;

#[test]
fn every_game_is_played_alike_on_both_sides_of_a_bad_link() {
    for (seed, game) in (0..).zip(games::ALL.iter().chain([&TOY])) {
        let mut table = Table::new(Network::bad(seed), game, bots());
        table.run_to(1200);
        let traffic = table.network.wires().weather.as_ref().unwrap().traffic;
        assert!(traffic.lost > 0 && traffic.reordered > 0, "{traffic:?}");
        for Side { peer, verdicts, .. } in &table.sides {
            let (steps, rollbacks) = (peer.timeline().confirmed(), peer.timeline().rollbacks());
            let [new, undone] =
                [Verdict::New, Verdict::Cancelled].map(|it| verdicts.events(it).len());
            println!(
                "{}: {steps} steps, {rollbacks} rollbacks, {new} events, {undone} undone",
                game.id
            );
            assert!(rollbacks > 0 && new > undone, "{}", game.id);
        }
        table.assert_ends_as_offline();
    }
}

#[test]
fn a_death_that_was_guessed_wrongly_is_shown_once_and_then_taken_back() {
    // The guest stops a step short of the spikes, which the host learns too late.
    let mut table = Table::new(Network::default(), &TOY, scripts(["", ".*200 L*30"]));
    table.make_the_host_guess(229..=235);
    table.network.wires().deaf = None;
    table.run_to(260);
    let verdicts = |side: &Side<Plug>| -> Vec<Verdict> {
        let is_death = |event| matches!(Cue::of(event), Some((Cue::Burst(_), _)));
        side.verdicts.0.iter().filter(|(_, event)| is_death(event)).map(|it| it.0).collect()
    };
    assert_eq!(verdicts(&table.sides[0]), [Verdict::New, Verdict::Cancelled]);
    assert_eq!(verdicts(&table.sides[1]), []);
    table.assert_ends_as_offline();
}

#[test]
fn a_match_is_played_over_real_sockets() {
    let [host, guest]: [UdpSocket; 2] = [0, 0].map(|any| online::bind(address(any)).unwrap());
    let (at, [first, second]) = (host.local_addr().unwrap(), bots());
    let [(terms, hosted), (_, joined)] = [start(&TOY), start(&TOY)];
    let host = Side::new(Peer::host(host, terms.clone(), hosted), first);
    let guest = Side::new(Peer::join(guest, terms, joined, at), second);
    let mut table = Table { network: Network::default(), sides: vec![host, guest] };
    table.run_to(200);
    table.assert_ends_as_offline();
    assert!(table.steps().iter().all(|&steps| steps >= 200));
}

#[test]
fn a_correction_is_drawn_as_a_glide_and_not_as_a_jump() {
    let mut table = Table::new(Network::default(), &TOY, scripts(["", ".*200 L*10"]));
    table.make_the_host_guess(200..=208);
    table.network.wires().deaf = None;
    let mut seen = Vec::new();
    table.run_until(|table| {
        seen.push(guest_as_seen(&table.sides[0]));
        table.has_reached(280)
    });
    let longest = |of: fn(&(i32, i32)) -> i32| {
        seen.windows(2).map(|pair| (of(&pair[0]) - of(&pair[1])).abs()).max().unwrap()
    };
    // The guest walks a unit a step, so the guess was out by at least 8 and at most 10. An offset loses a
    // fifth of itself in a frame, while the guest walks on.
    let (moved, drawn) = (longest(|it| it.0), longest(|it| it.1));
    assert!(moved >= 8 && drawn <= 3, "{seen:?}");
    let (first, last) = (seen[0], seen[seen.len() - 1]);
    assert_eq!((first.0 - last.0, first.1 - last.1), (10, 10));
}

/// The guest's x in a side's world, and the first column with its ink on that side's screen.
fn guest_as_seen(side: &Side<Plug>) -> (i32, i32) {
    let x = side.world().body(side.world().bound(1).unwrap()).unwrap().x().to_int() as i32;
    let screen = side.peer.timeline().draw(Fx::ONE);
    let has_ink =
        |&x: &i32| (HEIGHT / 4..HEIGHT).any(|y| screen.get((x, y)) == Some(Ink::of_player(1)));
    (x, (0..WIDTH).find(has_ink).unwrap())
}

#[test]
fn a_match_waits_through_a_short_outage_and_goes_on() {
    let mut table = Table::new(Network::default(), &TOY, bots());
    table.run_to(100);
    table.network.wires().is_cut = true;
    (0..online::PATIENCE / 2).for_each(|_| table.frame());
    assert!(table.sides.iter().all(|side| matches!(side.peer.status(), Status::Interrupted)));

    table.network.wires().is_cut = false;
    table.run_to(200);
    assert!(table.sides.iter().all(|side| matches!(side.peer.status(), Status::Playing)));
    table.assert_ends_as_offline();
}

#[test]
fn a_seat_turns_any_frames_into_sixty_a_second() {
    let guest = Table::new(Network::default(), &TOY, idlers()).sides.remove(1);
    let mut seat = Seat::new(guest.peer, HOST, ".".into());
    let mut pass = |time| seat.advance(Intent::NONE, time);
    assert_eq!(pass(Duration::ZERO).unwrap(), format!("Calling {HOST}."));
    for _ in 0..online::PATIENCE / 3 {
        assert_eq!([pass(FRAME / 2), pass(FRAME * 2), pass(FRAME / 2)], [None, None, None]);
    }
    assert_eq!(pass(FRAME).unwrap(), "No host answers.");
}

#[test]
fn a_match_that_is_on_takes_two_escapes_to_leave() {
    let mut table = Table::new(Network::default(), &TOY, idlers());
    table.run_to(20);
    let mut seat = Seat::new(table.sides.remove(0).peer, HOST, ".".into());
    assert!(!seat.escape());
    seat.advance(Intent::NONE, Duration::from_secs(3));
    assert!(!seat.escape(), "the first was too long ago");
    assert!(seat.escape());
}
