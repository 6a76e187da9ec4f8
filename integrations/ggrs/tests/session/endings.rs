//! Leaving, falling silent, and going wrong.

use platform_walker::Snapshot;
use platform_walker_ggrs::Notice;

use crate::game;
use crate::table::{HOST, Offline, Table};

#[test]
fn a_guest_who_leaves_is_not_waited_for() {
    let mut table = Table::of(3, 300);
    table.run_to(100);
    let slot = table.machines[2].session.local_slots()[0];
    table.machines[2].session.leave();
    assert_eq!(table.finish().comings_and_goings()[3..], [format!("-{slot}")]);
    assert!(table.machines[0].summary().longest_pause < 15);
}

#[test]
fn a_host_that_leaves_or_falls_silent_ends_the_match_at_a_confirmed_step() {
    for (leaves, told) in [(true, "The host left."), (false, "Lost touch with the host.")] {
        let mut table = Table::of(2, 300);
        table.run_to(100);
        table.network.set_broken(HOST, 1, !leaves);
        table.machines[0].session.leave();
        table.run_until(|table| table.machines[1].ending().is_some());
        assert_eq!(table.machines[1].told(), told);
        Offline::of(&table.machines[0].tape.replay()).assert_same(&table.machines[1].summary());
    }
}

#[test]
fn a_host_that_closes_at_the_finish_lets_its_guests_finish_too() {
    let mut table = Table::of(2, 100);
    table.run_to(100);
    table.machines.remove(0).session.leave();
    table.frames(20);
    assert_eq!(table.machines[0].told(), "The match is over.");
}

#[test]
fn a_desync_is_put_right_and_saves_both_sides_of_the_first_step_that_differs() {
    let mut table = Table::of(3, 300);
    table.machines[1].faulty = (135, 136);
    assert_eq!(table.finish_all().inputs, [900, 0]);
    assert!(matches!(table.machines[0].notices[..], [Notice::GuestDesync(1, 135)]));
    let [Notice::Desync(desync)] = &table.machines[1].notices[..] else { panic!("no desync") };
    assert_eq!(
        desync.to_string(),
        "This world differed from the host's after step 135, in controllers.rules.bonus: 1 vs 0."
    );

    let folder = tempfile::tempdir().unwrap();
    let read =
        |path| Snapshot::from_bytes(&std::fs::read(path).unwrap(), &game::registry()).unwrap();
    let [ours, theirs] = desync.save(folder.path()).unwrap().map(read);
    assert_eq!((ours.steps(), ours.diff(&theirs)), (135, desync.differences()));
    assert!(desync.save(&folder.path().join("missing")).is_err());
}

#[test]
fn a_guest_that_goes_wrong_in_every_step_gives_up_and_the_others_play_on() {
    let mut table = Table::of(3, 500);
    table.machines[1].faulty = (50, u64::MAX);
    table.finish();
    assert_eq!(
        [1, 2].map(|own| table.machines[own].told()),
        ["This world keeps differing from the host's.", "The match is over."]
    );
}
