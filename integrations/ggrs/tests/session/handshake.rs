//! Before a guest plays.

use platform_walker::Registry;
use platform_walker_ggrs::{Link, Network, Notice, Options, Session, Status, Udp};

use crate::game::{self, options};
use crate::table::{HOST, Table, bad_link};

fn with_version(version: &str) -> Options {
    let mut options = options(2, 2, 1);
    options.terms = vec![("game".into(), version.into())];
    options
}

#[test]
fn both_sides_are_told_what_differs_and_the_host_takes_the_next() {
    let mut table = Table::new(Network::new(0, bad_link()), 100, &with_version("1"));
    table.join(&with_version(&format!("\x1b[2J{}", "é".repeat(40))));
    table.frames(60);
    let shown = format!("\\u{{1b}}[2J{}...", "\\u{e9}".repeat(28));
    let told = format!("Cannot play with this host: their game is \"1\" and ours is \"{shown}\".");
    assert_eq!(table.machines[1].told(), told);
    let Notice::TurnedAway(1, why) = &table.machines[0].notices[0] else { panic!("no notice") };
    assert_eq!(why.to_string(), format!("their game is \"{shown}\" and ours is \"1\""));
    assert!(matches!(table.machines[0].session.status(), Status::Waiting));

    table.join(&with_version("1"));
    assert_eq!(table.finish().inputs, [200, 0]);
}

#[test]
fn a_guest_whom_nobody_answers_gives_up_after_five_seconds() {
    let mut table = Table::of(2, 100);
    table.network.set_broken(HOST, 1, true);
    table.frames(300);
    assert!(matches!(table.machines[1].session.status(), Status::Connecting));
    table.frames(1);
    assert_eq!(table.machines[1].told(), "No host answers.");
}

#[test]
fn one_player_too_many_is_told_so_and_can_watch() {
    let mut table = Table::of(2, 300);
    table.run_to(20);
    [1, 0].into_iter().for_each(|players| table.join(&options(2, 2, players)));
    assert_eq!(table.finish().inputs, [600, 0]);
    assert_eq!(
        [2, 3].map(|own| table.machines[own].told()),
        ["The host has no room.", "The match is over."]
    );
}

#[test]
fn a_registry_that_lacks_the_games_kinds_is_named() {
    let (mut table, mut lacking) =
        (Table::new(Network::new(0, Link::default()), 9, &options(2, 2, 1)), options(2, 2, 1));
    lacking.registry = Registry::default();
    table.join(&lacking);
    table.frames(30);
    assert!(table.machines[1].told().contains("netplay.rules"));
    let error = Session::host(table.network.socket(), game::new_world(9), &lacking).unwrap_err();
    assert!(error.to_string().contains("netplay.rules"), "{error}");
}

#[test]
fn an_option_out_of_its_range_is_named() {
    let socket = || Network::new(0, Link::default()).socket();
    for (options, expected) in [
        (options(9, 2, 1), "max_players: found 9, expected 2 to 8"),
        (options(2, 3, 1), "players_to_start: found 3, expected 0 to 2"),
        (options(2, 2, 3), "local_players: found 3, expected 0 to 2"),
        (with_version(&"v".repeat(600)), "terms: found 608, expected 0 to 600"),
    ] {
        assert_eq!(
            Session::host(socket(), game::new_world(9), &options).unwrap_err().to_string(),
            expected
        );
    }
}

#[test]
fn a_socket_is_for_this_machine_unless_it_is_told_otherwise() {
    let host = Udp::listen(0).unwrap().address();
    assert!(host.ip().is_loopback() && Udp::for_peer(host).unwrap().address().ip().is_loopback());
}
