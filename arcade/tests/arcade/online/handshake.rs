//! Agreeing to play, or not.

use platform_walker::rollback::SIMULATION_VERSION;
use walker_arcade::online::{PATIENCE, Status, Terms};

use super::network::{GUEST, Network, STRANGER};
use super::table::{TOY, Table, bots, idlers, start};

/// What the host and the guest are told, over a bad link, when the guest's terms are changed.
fn refusal(change: impl FnOnce(&mut Terms)) -> (Table, [String; 2]) {
    let mut guest = start(&TOY);
    change(&mut guest.0);
    let mut table = Table::of(Network::bad(0), [start(&TOY), guest], idlers());
    table.run_until(|table| table.sides[1].ending().is_some());
    let Status::Listening(Some((caller, mismatch))) = table.sides[0].peer.status() else {
        panic!("the host is {:?}", table.sides[0].peer.status());
    };
    assert_eq!((*caller, table.steps()), (GUEST, vec![0, 0]));
    let told = [mismatch.to_string(), table.sides[1].told()];
    (table, told)
}

#[track_caller]
fn assert_both_are_told(change: impl FnOnce(&mut Terms), what: &str, hosts: &str, guests: &str) {
    let expected = [
        format!(r#"their {what} is "{guests}" and ours is "{hosts}""#),
        format!(r#"Cannot play with this host: their {what} is "{hosts}" and ours is "{guests}"."#),
    ];
    assert_eq!(refusal(change).1, expected);
}

#[test]
fn both_sides_are_told_what_differs() {
    let (version, simulation) = (env!("CARGO_PKG_VERSION"), SIMULATION_VERSION.to_string());
    let checksum = start(&TOY).0.start.to_string();
    assert_both_are_told(|it| it.program = "9.9.9".into(), "program version", version, "9.9.9");
    assert_both_are_told(|it| it.simulation = 0, "simulation version", &simulation, "0");
    assert_both_are_told(|it| it.level = 1, "level", "1", "2");
    assert_both_are_told(|it| it.seed = 7, "seed", "0", "7");
    assert_both_are_told(|it| it.start = 1.into(), "first checksum", &checksum, "0000000000000001");
    // The cause is named, and not the checksum that follows from it.
    assert_both_are_told(
        |it| (it.game, it.start) = ("chess".into(), 1.into()),
        "game",
        "toy",
        "chess",
    );
}

#[test]
fn the_other_sides_text_is_shown_short_and_plain() {
    let (_, [told, _]) = refusal(|it| it.game = format!("\x1b[2J\n\u{202e}\"{}", "x".repeat(500)));
    let shown = format!(r#"\u{{1b}}[2J\n\u{{202e}}\"{}..."#, "x".repeat(32 - 7));
    assert_eq!(told, format!(r#"their game is "{shown}" and ours is "toy""#));
}

#[test]
fn a_host_that_turned_one_caller_away_takes_the_next() {
    let (mut table, _) = refusal(|it| it.game = "chess".into());
    table.sides.pop();
    let [script, _] = idlers();
    table.call(STRANGER, start(&TOY), script);
    table.run_to(10);
    assert!(table.sides.iter().all(|side| matches!(side.peer.status(), Status::Playing)));
}

#[test]
fn the_handshake_survives_the_loss_of_the_first_hellos_and_of_the_first_answer() {
    let mut table = Table::new(Network::default(), &TOY, bots());
    table.network.wires().is_cut = true;
    table.run_until(|table| table.network.wires().sent.len() == 5);
    // The host runs first in a frame, so it answers this hello in the next.
    table.network.wires().is_cut = false;
    table.run_until(|table| table.network.wires().sent.len() == 6);
    table.network.wires().is_cut = true;
    table.frame();
    assert!(matches!(table.sides[0].peer.status(), Status::Connecting));

    table.network.wires().is_cut = false;
    table.run_to(10);
    table.assert_ends_as_offline();
}

#[test]
fn a_guest_whom_nobody_answers_gives_up() {
    let mut table = Table::new(Network::default(), &TOY, idlers());
    table.sides.remove(0);
    (0..PATIENCE).for_each(|_| table.frame());
    assert!(matches!(table.sides[0].peer.status(), Status::Connecting));
    table.frame();
    assert_eq!(table.sides[0].told(), "No host answers.");
}

#[test]
fn a_third_player_is_told_that_the_host_is_busy() {
    let mut table = Table::new(Network::bad(0), &TOY, bots());
    table.run_to(10);
    let [script, _] = bots();
    table.call(STRANGER, start(&TOY), script);
    table.run_until(|table| table.sides[2].ending().is_some());
    assert_eq!(table.sides[2].told(), "The host already has a second player.");

    table.sides[2].peer.leave();
    table.run_to(150);
    assert!(table.sides[..2].iter().all(|side| side.ending().is_none()));
    table.assert_ends_as_offline();
}
