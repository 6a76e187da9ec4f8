//! A program written against what release 0.2 added, which must build and work with every later one.
//!
//! An archer pushes a crate aside, takes a purse, and shoots a target across the room.

use platform_walker::prelude::*;
use platform_walker::rollback::{Replay, ReplayWriter};
use platform_walker::testing::SyncTest;
use platform_walker::{CastHit, Filter, Form, Registry, Result, Shared, Side};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
struct Worth(u32);

impl BodyData for Worth {
    const KIND: &'static str = "archer.worth";
}

/// Stands still for five steps to draw the bow.
#[derive(Clone, Serialize, Deserialize)]
struct Aim;

impl Move for Aim {
    const KIND: &'static str = "archer.aim";

    fn may_start(&mut self, body: Body<'_>) -> bool {
        body.input().pressed(Button::Game1)
    }

    fn step(&mut self, body: Body<'_>) -> Option<Point> {
        (body.mode_steps() < 5).then_some(Point::ZERO)
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Rules {
    score: u32,
    arrow: Shared<Profile>,
}

impl Controller for Rules {
    const KIND: &'static str = "archer.rules";

    fn sense(&mut self, world: &mut Context<'_>) {
        for event in world.events().to_vec() {
            world.attempt(|world| self.judge(world, event));
        }
    }
}

impl Rules {
    fn judge(&mut self, world: &mut Context<'_>, event: Event) -> Result<()> {
        match (event.body, event.kind) {
            (Some(prize), EventKind::TouchStart { .. }) => {
                self.score += world.data::<Worth>(prize).map_or(0, |worth| worth.0);
                world.remove(prize)
            }
            (Some(archer), EventKind::MoveEnd { .. }) => {
                let from = world.body(archer).unwrap().position() + Point::new(0, -12);
                let arrow = world.add(BodyDef::at(from).profile((*self.arrow).clone()))?;
                world.launch(arrow, 240, 0)
            }
            _ => Ok(()),
        }
    }
}

fn registry() -> Registry {
    Registry::default().with_controller::<Rules>().with_data::<Worth>().with_data::<Aim>()
}

fn game() -> Result<(WalkerWorld, BodyId)> {
    let mut world = WalkerWorld::new(PlatformMap::new(24, 4, 8)?);
    let archer = world.add(BodyDef::at_feet(12, 32))?;
    world.set_data(archer, Aim)?;
    let heavy = r#"{"width": 8, "height": 8, "solid": true, "pushable": true}"#;
    world.add(BodyDef::at_feet(28, 32).profile(Profile::from_json(heavy)?).named("crate"))?;
    for (left, worth) in [(24, 10), (160, 100)] {
        let prize = world.add(BodyDef::area(Rect::sized(left, 14, 4, 8)))?;
        world.set_data(prize, Worth(worth))?;
    }
    let arrow =
        r#"{"width": 4, "height": 2, "flight": {"enabled": true}, "shot": {"onHit": "stick"}}"#;
    world.add_controller("rules", Rules { score: 0, arrow: Profile::from_json(arrow)?.into() })?;
    Ok((world, archer))
}

fn intent(step: u64) -> Intent {
    if step <= 30 { Intent::RIGHT } else { Intent::NONE.with(Button::Game1) }
}

#[test]
fn the_game_is_won_under_the_sync_test() {
    let ((world, archer), registry) = (game().unwrap(), registry());
    let mut test = SyncTest::new(world, &registry);
    for step in 1..=100 {
        test.world_mut().set_intent(archer, intent(step)).unwrap();
        test.step().unwrap();
    }
    let world = test.world();
    assert_eq!(world.controller::<Rules>("rules").unwrap().score, 110);
    let pushed = world.body(world.find("crate").unwrap()).unwrap();
    assert!(pushed.x() > 28 && world.bodies().any(|body| body.mode() == Mode::Attached));

    let along_the_floor = world.ray_cast((0, 28), (190, 28), Filter::OBSTACLES);
    let CastHit { at, side, on, .. } = along_the_floor.unwrap();
    assert_eq!((at.x, side, on.body()), (pushed.rect().left, Side::Left, Some(pushed.id())));
}

#[test]
fn a_match_is_streamed_saved_and_mirrored_on_a_client() -> Result<()> {
    let ((mut server, archer), (mut client, _)) = (game()?, game()?);
    let mut writer = ReplayWriter::new(&mut server, Vec::new(), Form::Compact);
    for step in 1..=25 {
        server.set_intent(archer, intent(step))?;
        server.step();
        writer.write(&server, step)?;
    }
    let file = writer.finish(&mut server)?;
    let verified = Replay::verify_reader(file.as_slice(), &registry(), drop)?;
    assert_eq!((verified.steps, verified.outcome), (25, Ok(server.checksum())));

    let saved = server.snapshot().to_bytes(Form::Compact)?;
    assert_eq!(Snapshot::from_bytes(&saved, &registry())?.checksum(), server.checksum());

    let there = server.body(archer).unwrap();
    client.set_motion_state(archer, there.motion_state())?;
    assert_eq!(client.body(archer).unwrap().position(), there.position());
    Ok(())
}
