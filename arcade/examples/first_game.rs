//! The game that `docs/first-game.md` builds. A test holds this file equal to that page.

use std::time::Duration;

use macroquad::prelude::{self as mq, KeyCode};
use platform_walker::{
    BodyDef, BodyId, Button, Context, Controller, Error, Intent, IntentLatch, Legend, PlatformMap,
    Point, Profile, Rect, Side, WalkerWorld, presets, view,
};
use serde::{Deserialize, Serialize};

const LEVEL: [&str; 10] = [
    "....................",
    "....................",
    "..o....------...o...",
    ".======......======H",
    "...................H",
    "...................H",
    "........o..........H",
    "...................H",
    ".P.o.#.....C..#..o.H",
    "####################",
];

fn new_world() -> Result<WalkerWorld, Error> {
    let legend = Legend::default().with_marker('o', "coin").with_marker('C', "crab");
    let map = PlatformMap::from_rows_with(&LEVEL, 8, &legend)?;
    let (start, crabs) = (map.marker("start").unwrap(), map.marked("crab"));
    let coins = map.marked("coin").to_vec();

    let mut world = WalkerWorld::new(map);
    let hero = world.add(BodyDef::at(start).profile(presets::lab_player()).tag("hero"))?;
    world.bind(0, hero)?;
    let crab = Profile::from_json(r#"{"width": 8, "height": 5, "walk": {"speed": 24}}"#)?;
    for feet in crabs {
        world.add(BodyDef::at(feet).profile(crab.clone()).tag("crab"))?;
    }
    world.add_controller("crabs", Crabs)?;
    world.add_controller("rules", Rules { hero, coins, caught: false })?;
    Ok(world)
}

#[derive(Clone, Serialize, Deserialize)]
struct Crabs;

impl Controller for Crabs {
    const KIND: &'static str = "coins.crabs";

    fn think(&mut self, world: &mut Context<'_>) {
        for id in world.tagged("crab") {
            let crab = world.body(id).unwrap();
            let turns = crab.sensors().wall_ahead || crab.sensors().edge_ahead;
            let way = if turns { -crab.facing() } else { crab.facing() };
            world.set_intent(id, Intent::toward(way)).unwrap();
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Rules {
    hero: BodyId,
    coins: Vec<Point>,
    caught: bool,
}

impl Controller for Rules {
    const KIND: &'static str = "coins.rules";

    fn sense(&mut self, world: &mut Context<'_>) {
        self.coins.retain(|&coin| world.query(coin_box(coin), Some("hero")).is_empty());
        for crab in world.tagged("crab") {
            match world.contact(self.hero, crab) {
                Some(Side::Top) => {
                    world.remove(crab).unwrap();
                    world.launch_y(self.hero, -150).unwrap();
                }
                Some(_) => self.caught = true,
                None => {}
            }
        }
        world.freeze_all(self.caught || self.coins.is_empty());
    }
}

fn coin_box(feet: Point) -> Rect {
    Rect::standing_at(feet - Point::new(0, 2), 4, 4)
}

fn rules(world: &WalkerWorld) -> &Rules {
    world.controller("rules").unwrap()
}

const ZOOM: f32 = 5.0;

fn fill(rect: Rect, colour: mq::Color) {
    let [x, y, width, height] =
        [rect.left, rect.top, rect.width(), rect.height()].map(|units| units.to_f32() * ZOOM);
    mq::draw_rectangle(x, y, width, height, colour);
}

fn draw(world: &WalkerWorld) {
    mq::clear_background(mq::Color::from_hex(0x1d2b53));
    for (col, row, cell) in world.map().cells() {
        let Rect { left, top, .. } = world.map().cell_rect(col, row);
        if cell.solid || cell.platform {
            fill(Rect::sized(left, top, 8, if cell.solid { 8 } else { 3 }), mq::DARKGREEN);
        } else if cell.ladder {
            fill(Rect::sized(left + 1, top, 6, 1), mq::BEIGE);
            fill(Rect::sized(left + 1, top + 4, 6, 1), mq::BEIGE);
        } else if cell.bar {
            fill(Rect::sized(left, top, 8, 1), mq::BEIGE);
        }
    }
    let Rules { coins, caught, .. } = rules(world);
    coins.iter().for_each(|&coin| fill(coin_box(coin), mq::GOLD));
    for body in world.bodies() {
        let feet = view::interpolate(body, world.leftover());
        let (width, height) = (body.rect().width(), body.rect().height());
        let colour = if body.has_tag("hero") { mq::SKYBLUE } else { mq::RED };
        fill(Rect::standing_at(feet, width, height), colour);
    }
    let news = match coins.len() {
        0 => "You win! R plays again".into(),
        _ if *caught => "Caught! R plays again".into(),
        left => format!("Coins to go: {left}"),
    };
    mq::draw_text(&news, 16.0, 36.0, 32.0, mq::WHITE);
}

fn keys() -> Intent {
    let held = |key| i32::from(mq::is_key_down(key) || mq::is_key_pressed(key));
    let x = held(KeyCode::Right) - held(KeyCode::Left);
    let y = held(KeyCode::Down) - held(KeyCode::Up);
    Intent::new(x, y).with_button(Button::Jump, held(KeyCode::Space) == 1)
}

fn window() -> mq::Conf {
    mq::Conf { window_title: "Coins".into(), window_height: 400, ..Default::default() }
}

#[macroquad::main(window)]
async fn main() -> Result<(), Error> {
    let (mut world, mut latch) = (new_world()?, IntentLatch::default());
    let start = world.snapshot();
    loop {
        if mq::is_key_pressed(KeyCode::R) {
            world.restore(&start);
        }
        latch.set(keys());
        let elapsed = Duration::from_secs_f32(mq::get_frame_time());
        world.tick_with(elapsed, |world| world.set_input(0, latch.take()));
        // Jumps, landings and the like: the place to play sounds.
        world.drain();
        draw(&world);
        mq::next_frame().await;
    }
}

#[test]
fn the_game_can_be_won() -> Result<(), Error> {
    let script: platform_walker::Script = "R*18 RJ*30 R*14 RJ*36 R*30 U*62 L*150".parse()?;
    let mut world = new_world()?;
    for step in 1..=script.steps().unwrap() {
        world.set_input(0, script.intent(step));
        world.step();
    }
    assert_eq!(rules(&world).coins, []);
    assert!(!rules(&world).caught);
    Ok(())
}
