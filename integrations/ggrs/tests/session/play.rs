//! A match that is on.

use std::time::Duration;

use platform_walker::rollback::Verdict;
use platform_walker::{Form, Intent};
use platform_walker_ggrs::{Link, Network, Notice, Session, Status};

use crate::game::{self, options};
use crate::table::{FRAME, HOST, Table, bad_link};

#[test]
fn with_nobody_coming_or_going_every_input_takes_effect_in_its_own_step() {
    for players in [2, 8] {
        let mut table = Table::of(players, 400);
        let offline = table.finish_all();
        assert_eq!(offline.inputs, [400 * u64::from(players), 0]);
        for machine in &table.machines {
            assert!(
                machine.session.rollbacks() > 0
                    && !machine.verdicts.events(Verdict::Cancelled).is_empty()
            );
        }
    }
}

#[test]
fn several_play_at_one_machine_and_a_host_need_not_play() {
    let mut table = Table::new(Network::new(1, bad_link()), 300, &options(5, 5, 0));
    [3, 2, 0].into_iter().for_each(|players| table.join(&options(5, 5, players)));
    table.run_to(100);
    let counts: Vec<_> = table.machines.iter().map(|own| own.session.local_slots().len()).collect();
    assert_eq!(counts, [0, 3, 2, 0]);
    assert_eq!(table.finish_all().inputs, [5 * 300, 0]);
}

#[test]
fn guests_who_cannot_reach_one_another_trade_through_the_host() {
    for both_ways in [false, true] {
        let mut table = Table::of(3, 300);
        table.network.set_broken(1, 2, true);
        table.network.set_broken(2, 1, both_ways);
        assert_eq!(table.finish_all().inputs, [3 * 300, 0]);
    }
}

#[test]
fn a_match_keeps_its_rate_on_a_link_within_its_guesses() {
    for link in [Link::default(), bad_link()] {
        let mut table = Table::new(Network::new(2, link), 1000, &options(2, 2, 1));
        table.join(&options(2, 2, 1));
        table.run_to(100);
        let before = table.machines[0].session.world().steps();
        table.frames(600);
        let steps = table.machines[0].session.world().steps() - before;
        assert!((594..=606).contains(&steps), "{steps}");
    }
}

#[test]
fn a_fast_machine_waits_for_a_slow_one_and_does_not_run_to_the_end_of_its_guesses() {
    let mut table = Table::new(Network::new(0, Link::default()), 2000, &options(2, 2, 1));
    table.join(&options(2, 2, 1));
    // The host's clock gains 5%.
    for _ in 0..50 {
        table.frames(20);
        table.machines[0].frame();
    }
    let [fast, slow] = [0, 1].map(|own| table.machines[own].session.world().steps());
    assert!(fast.abs_diff(slow) <= 5 && slow > 950, "{fast} and {slow}");
}

/// GGRS alone would confirm inputs here that one guest has and the others lack, and then take them back.
#[test]
fn a_player_who_is_last_heard_by_one_guest_leaves_on_one_step_for_all() {
    let mut table = Table::of(4, 400);
    table.run_to(100);
    [HOST, 1].into_iter().for_each(|other| table.network.set_broken(3, other, true));
    table.frames(10);
    table.cut_off(3, true);
    let goings = table.finish().comings_and_goings();
    assert_eq!(goings.iter().filter(|own| own.starts_with('-')).count(), 1);
    let told: Vec<_> = table.machines.iter().map(|own| own.told()).collect();
    assert_eq!(told[..3], ["The match is over."; 3]);
}

#[test]
fn a_player_who_is_away_for_longer_than_the_hosts_memory_comes_back_by_a_snapshot() {
    let mut patient = options(2, 2, 1);
    patient.disconnect_timeout = Duration::from_secs(60);
    let mut table = Table::new(Network::new(3, bad_link()), 1600, &patient);
    table.join(&patient);
    table.run_to(100);
    table.cut_off(1, true);
    table.run_to(1300);
    assert!(matches!(table.machines[1].session.status(), Status::Interrupted));
    table.cut_off(1, false);
    table.run_until(|table| table.machines.iter().all(|own| own.ending().is_some()));
    let [host, guest] = [0, 1].map(|own| table.machines[own].summary());
    assert_eq!((guest.last_step, guest.checksum), (1600, host.checksum));
    assert!(guest.events.is_sorted_by_key(|event| event.step));
    assert_eq!(game::rules(table.machines[0].session.world()).present, 0b11);
}

#[test]
fn a_player_whose_program_died_gets_the_same_slot_in_a_new_one() {
    let mut table = Table::new(Network::new(4, bad_link()), 500, &options(4, 3, 1));
    (0..2).for_each(|_| table.join(&options(4, 3, 1)));
    table.run_to(100);
    let (slots, mut again) = (table.machines[2].session.local_slots(), options(4, 3, 1));
    table.cut_off(2, true);
    table.frames(90);
    again.preferred_slots.clone_from(&slots);
    table.join(&again);
    table.run_to(400);
    assert_eq!(table.machines[3].session.local_slots(), slots);
    assert_eq!(
        table.finish().comings_and_goings()[3..],
        [format!("-{}", slots[0]), format!("+{}", slots[0])]
    );
}

#[test]
fn a_correction_is_drawn_as_a_glide_and_not_as_a_jump() {
    let mut link = Link::default();
    link.delay = FRAME * 10;
    let (network, options) = (Network::new(0, link), options(2, 2, 1));
    let mut host = Session::host(network.socket(), game::new_world(999), &options).unwrap();
    let mut guest = Session::join(network.socket(), HOST, game::new_world(999), &options).unwrap();
    let (id, mut seen) = (host.world().bound(1).unwrap(), Vec::new());
    for _ in 0..400 {
        host.frame(|_, _| Intent::NONE);
        guest
            .frame(|_, step| if (200..212).contains(&step) { Intent::RIGHT } else { Intent::NONE });
        network.advance(FRAME);
        let at = host.world().body(id).unwrap().position();
        seen.push([at.x, host.smoothed(id, at).x]);
    }
    let [moved, drawn] = [0, 1]
        .map(|own| seen.windows(2).map(|two| (two[0][own] - two[1][own]).abs()).max().unwrap());
    assert!(moved > 4 && drawn < moved / 2, "{moved} and {drawn}");
    assert_eq!(seen[399][0], seen[399][1]);
}

#[test]
fn ticks_of_any_length_make_sixty_frames_a_second() {
    let network = Network::new(0, Link::default());
    let mut alone =
        Session::host(network.socket(), game::new_world(999), &options(2, 1, 1)).unwrap();
    for _ in 0..20 {
        [FRAME / 2, FRAME * 2, FRAME / 2]
            .into_iter()
            .for_each(|time| drop(alone.tick(time, game::input)));
    }
    // Its inputs are two steps late.
    assert_eq!(alone.world().steps(), 58);
}

#[test]
fn a_recording_that_begins_in_mid_match_has_only_final_steps() {
    let mut table = Table::of(2, 300);
    table.run_to(100);
    let tape = crate::table::Tape::default();
    table.machines[1].session.record_to(tape.clone(), Form::Json);
    table.run_until(|table| table.machines.iter().all(|own| own.ending().is_some()));
    let (late, whole) = (tape.replay(), table.machines[0].tape.replay());
    assert_eq!(late.checksums(), &whole.checksums()[late.start().steps() as usize..]);
}

#[test]
fn a_recording_that_cannot_be_written_is_reported_and_the_match_goes_on() {
    let mut table = Table::of(2, 200);
    table.machines[1].session.record_to(std::io::Cursor::new([0; 100]), Form::Compact);
    table.run_until(|table| table.machines.iter().all(|own| own.ending().is_some()));
    assert!(matches!(table.machines[1].notices[..], [Notice::RecordingFailed(_)]));
    assert_eq!(table.machines[1].told(), "The match is over.");
}
