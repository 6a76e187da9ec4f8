use std::collections::VecDeque;
use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use bevy_ggrs::ggrs::{
    DesyncDetection, GgrsEvent, Message, NonBlockingSocket, PlayerType, SessionBuilder,
};
use bevy_ggrs::{GgrsSchedule, Session, SyncTestMismatch};
use bevy_platform_walker::platform_walker::{self as walker, Intent, Registry, Script};
use bevy_platform_walker::*;

use crate::support::*;

type Config = WalkerGgrsConfig<usize>;

#[derive(Resource, Default)]
struct Mismatches(u32);

fn rollback_app() -> App {
    let listeners = (listen::<WalkerEvent>, listen::<ConfirmedEvent>, listen::<CancelledEvent>);
    let mut app = app(STEP, (WalkerGgrsPlugin::<Config>::default(), listeners));
    app.init_resource::<Mismatches>()
        .add_observer(|_: On<SyncTestMismatch>, mut count: ResMut<Mismatches>| count.0 += 1);
    app.insert_resource(Walker(game())).update();
    app
}

fn start_sync_test(app: &mut App) {
    let builder =
        SessionBuilder::<Config>::new().with_num_players(2).unwrap().with_check_distance(7);
    app.insert_resource(Session::SyncTest(builder.start_synctest_session().unwrap()));
}

fn input(slot: u8, step: u64) -> Intent {
    Script::random(slot.into()).intent(step)
}

fn frame(app: &mut App) {
    let step = walker(app).steps() + 1;
    (0..2).for_each(|slot| {
        app.world_mut().resource_mut::<WalkerInputs>().set(slot, input(slot, step))
    });
    app.update();
    assert_entities_match(app);
}

/// The checksum and the events of the same game with no Bevy.
fn plain(steps: u64) -> (walker::Checksum, Vec<walker::Event>) {
    let mut world = game();
    for step in 1..=steps {
        (0..2).for_each(|slot| world.set_input(slot, input(slot, step)));
        world.step();
    }
    (world.checksum(), world.drain().to_vec())
}

#[test]
fn it_passes_the_sync_test_with_spawns_and_delivers_each_event_once() {
    let mut app = rollback_app();
    start_sync_test(&mut app);
    (0..600).for_each(|_| frame(&mut app));
    let (checksum, events) = plain(600);
    assert_eq!(
        (app.world().resource::<Mismatches>().0, walker(&mut app).checksum()),
        (0, checksum)
    );
    assert!(walker(&mut app).bodies_added() > 10);
    assert_eq!(heard::<WalkerEvent>(&app), events);
    let confirmed = heard::<ConfirmedEvent>(&app);
    assert!(
        events.starts_with(&confirmed)
            && events[confirmed.len()..].iter().all(|own| own.step > 590)
    );
    assert_eq!(heard::<CancelledEvent>(&app), []);
}

#[test]
fn the_sync_test_fails_on_a_system_that_does_not_roll_back() {
    static COUNT: AtomicI32 = AtomicI32::new(0);
    let cheat = |mut walker: ResMut<Walker>| {
        let id = walker.bound(0).unwrap();
        walker.set_drift(id, COUNT.fetch_add(1, Ordering::Relaxed), 0).unwrap();
    };
    let mut app = rollback_app();
    start_sync_test(app.add_systems(GgrsSchedule, cheat.before(WalkerSystems::Step)));
    (0..20).for_each(|_| frame(&mut app));
    assert!(app.world().resource::<Mismatches>().0 > 0);
}

#[test]
fn a_second_match_has_its_events_too() {
    let mut app = rollback_app();
    for _ in 0..2 {
        start_sync_test(app.insert_resource(Walker(game())));
        (0..100).for_each(|_| frame(&mut app));
        app.world_mut().remove_resource::<Session<Config>>();
        app.update();
    }
    assert_eq!(heard::<WalkerEvent>(&app), plain(100).1.repeat(2));
}

#[test]
fn a_recording_goes_on_through_rollbacks() {
    let mut app = rollback_app();
    let stones = walker(&mut app).controllers().next().unwrap().id.to_owned();
    walker(&mut app).remove_controller(&stones).unwrap();
    walker(&mut app).start_recording();
    start_sync_test(&mut app);
    (0..100).for_each(|_| frame(&mut app));
    let replay = walker(&mut app).replay().unwrap();
    assert_eq!(
        (replay.last_step(), replay.verify(&Registry::default()).unwrap()),
        (100, walker(&mut app).checksum())
    );
}

/// Each peer's messages, with how many more polls they are on their way for.
type Wire = Arc<Mutex<[VecDeque<(u32, Message)>; 2]>>;

struct Socket(Wire, usize);

impl NonBlockingSocket<usize> for Socket {
    fn send_to(&mut self, message: &Message, to: &usize) {
        self.0.lock().unwrap()[*to].push_back((10, message.clone()));
    }

    fn receive_all_messages(&mut self) -> Vec<(usize, Message)> {
        let own = &mut self.0.lock().unwrap()[self.1];
        own.iter_mut().for_each(|letter| letter.0 -= 1);
        let come = own.iter().take_while(|letter| letter.0 == 0).count();
        own.drain(..come).map(|letter| (1 - self.1, letter.1)).collect()
    }
}

#[test]
fn two_peers_with_a_delay_take_back_wrong_spawns_and_confirm_the_plain_worlds_events() {
    let wire = Wire::default();
    let mut peers = [0, 1].map(|own| {
        let builder = SessionBuilder::<Config>::new()
            .with_desync_detection_mode(DesyncDetection::On { interval: 1 });
        let builder = builder.with_disconnect_timeout(std::time::Duration::from_secs(600));
        let builder = builder.add_player(PlayerType::Local, own).unwrap();
        let session = builder.add_player(PlayerType::Remote(1 - own), 1 - own).unwrap();
        let mut app = rollback_app();
        app.insert_resource(Session::P2P(
            session.start_p2p_session(Socket(wire.clone(), own)).unwrap(),
        ));
        app
    });
    for _ in 0..800 {
        for app in &mut peers {
            frame(app);
            let Session::P2P(session) = &mut *app.world_mut().resource_mut::<Session<Config>>()
            else {
                unreachable!()
            };
            assert!(
                !session.events().any(|event| matches!(event, GgrsEvent::DesyncDetected { .. }))
            );
        }
    }
    let events = plain(500).1;
    for app in &peers {
        let (new, confirmed, cancelled) =
            (heard::<WalkerEvent>(app), heard::<ConfirmedEvent>(app), heard::<CancelledEvent>(app));
        assert!(confirmed.starts_with(&events) && !cancelled.is_empty());
        assert!((0..10).contains(&(new.len() - cancelled.len() - confirmed.len())));
    }
}
