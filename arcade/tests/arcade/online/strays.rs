//! Datagrams that are not the other player's.

use platform_walker::Rng;
use serde_json::{Value, json};
use walker_arcade::online::Status;

use super::network::{Datagram, GUEST, HOST, Network, STRANGER};
use super::table::{TOY, Table, bots, idlers};

/// A datagram with a right CRC.
fn framed(packet: &Value) -> Vec<u8> {
    let json = packet.to_string().into_bytes();
    [&crc32fast::hash(&json).to_le_bytes()[..], &json].concat()
}

fn token(datagram: &Datagram) -> u64 {
    serde_json::from_slice::<Value>(&datagram.bytes[4..]).unwrap()["token"].as_u64().unwrap()
}

fn farewell(token: u64) -> Vec<u8> {
    let report = json!({"agreed": 0, "first": 1, "checksums": [], "gone": true});
    framed(&json!({"token": token, "body": {"report": report}}))
}

/// Ways to spoil a datagram: cut short, with a bit flipped, far too long, noise, and with no meaning.
fn spoiled(bytes: &[u8], rng: &mut Rng) -> [Vec<u8>; 5] {
    let place = rng.below(bytes.len() as u32) as usize;
    let mut flipped = bytes.to_vec();
    flipped[place] ^= 1 << rng.below(8);
    let noise = (0..rng.below(64)).map(|_| rng.below(256) as u8).collect();
    [bytes[..place].into(), flipped, bytes.repeat(100), noise, framed(&json!({"body": [place]}))]
}

#[test]
fn spoiled_repeated_and_foreign_datagrams_change_nothing() {
    let (mut table, mut rng) = (Table::new(Network::bad(0), &TOY, bots()), Rng::new(0));
    table.run_to(1);
    table.run_until(|table| {
        let has_reached = table.has_reached(300);
        let wires = &mut *table.network.wires();
        let own: Vec<_> = wires.sent.iter().filter(|it| it.to != STRANGER).collect();
        let old = own[rng.below(own.len() as u32) as usize].clone();
        let (to, token) = (old.to, token(&old));
        for bytes in spoiled(&old.bytes, &mut rng).into_iter().chain([farewell(token ^ 1)]) {
            wires.deliver(Datagram { from: old.from, to, bytes });
        }
        for bytes in [old.bytes.clone(), farewell(token)] {
            wires.deliver(Datagram { from: STRANGER, to, bytes });
        }
        wires.deliver(old);
        has_reached
    });
    assert!(table.sides.iter().all(|side| side.peer.timeline().confirmed() >= 300));
    table.assert_ends_as_offline();
}

/// Without this, the farewells above could be ignored for being misspelt.
#[test]
fn that_farewell_is_heard_from_the_right_address_with_the_right_token() {
    let mut table = Table::new(Network::default(), &TOY, idlers());
    table.run_to(1);
    let bytes = farewell(token(&table.network.wires().sent[0]));
    table.network.wires().deliver(Datagram { from: GUEST, to: HOST, bytes });
    table.frame();
    assert_eq!(table.sides[0].told(), "The other player left.");
}

#[test]
fn a_waiting_host_takes_no_noise_for_a_guest_and_answers_none() {
    let (mut table, mut rng) = (Table::new(Network::default(), &TOY, idlers()), Rng::new(0));
    table.network.wires().is_cut = true;
    table.run_until(|table| !table.network.wires().sent.is_empty());
    table.sides.pop();
    let hello = table.network.wires().sent.remove(0);
    for _ in 0..200 {
        for bytes in spoiled(&hello.bytes, &mut rng).into_iter().chain([farewell(0), Vec::new()]) {
            table.network.wires().deliver(Datagram { bytes, ..hello });
        }
        table.frame();
    }
    assert!(matches!(table.sides[0].peer.status(), Status::Listening(None)));
    assert!(table.network.wires().sent.is_empty());
}

#[test]
fn reports_with_steps_out_of_all_reason_change_nothing() {
    let mut table = Table::new(Network::default(), &TOY, bots());
    table.run_to(50);
    let token = token(&table.network.wires().sent[0]);
    for (agreed, first) in [(0, 0), (0, u64::MAX), (u64::MAX, u64::MAX)] {
        let report = json!({"agreed": agreed, "first": first, "checksums": ["0000000000000000"], "gone": false});
        let bytes = framed(&json!({"token": token, "body": {"report": report}}));
        table.network.wires().deliver(Datagram { from: GUEST, to: HOST, bytes });
    }
    table.run_to(400);
    table.assert_ends_as_offline();
}
