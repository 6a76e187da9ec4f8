//! The least that a game can be, for testing what all games share: jump the spikes and reach the flag.

use platform_walker::route::Navigator;
use platform_walker::{
    BodyDef, BodyId, Button, Context, Intent, Legend, Placer, PlatformMap, Point, Rect, Registry,
    Result, SurfaceDef, SurfaceProvider, WalkerWorld,
};
use serde::{Deserialize, Serialize};
use walker_arcade::draw::{Canvas, Ink, Sprite};
use walker_arcade::rules::{Play, Rules, View};

/// The default profile is 12 wide and walks a unit a step. In the first level the flag is reached 28 steps from the
/// first start, and the spikes are touched 15 steps the other way.
const LEVELS: [&str; 2] = [".^..P.P.F.", ".P...^...F"];
pub const FLAG_POINTS: u32 = 100;
const BLOCK: Sprite = Sprite::new(&["33", "33"]);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Toy {
    /// How often `think` has run in this level.
    pub thoughts: u32,
}

#[derive(Clone, Serialize, Deserialize)]
struct Shelf;

impl SurfaceProvider for Shelf {
    const KIND: &'static str = "toy.shelf";

    fn place(&mut self, _: &mut Context<'_>, surfaces: &mut Placer<'_>) {
        surfaces.place(0, SurfaceDef::one_way(Rect::sized(0, 0, 8, 2))).unwrap();
    }
}

impl Rules for Toy {
    const ID: &'static str = "toy";
    const KIND: &'static str = "toy.rules";
    const TITLE: &'static str = "Toy";
    const HELP: &'static str = "Reach the flag.";
    const BUTTONS: &'static [(Button, &'static str)] = &[(Button::Jump, "jump")];
    const LEVELS: u32 = LEVELS.len() as u32;
    const MOVES: &'static [Intent] =
        &[Intent::LEFT, Intent::RIGHT, Intent::RIGHT.with(Button::Jump)];

    fn map(level: u32) -> Result<PlatformMap> {
        let sky = "..........";
        let rows = [sky, sky, sky, sky, LEVELS[level as usize]];
        PlatformMap::from_rows_with(&rows, 8, &Legend::default().with_marker('F', "flag"))
    }

    fn player(start: Point) -> BodyDef {
        BodyDef::at(start)
    }

    fn kinds(registry: Registry) -> Registry {
        registry.with_provider::<Shelf>()
    }

    fn begin(&mut self, world: &mut Context<'_>, play: &mut Play) -> Result<()> {
        world.add(BodyDef::at(world.map().marker("flag").unwrap()).named("flag"))?;
        play.add_provider(world, "shelf", Shelf)
    }

    fn think(&mut self, _: &mut Context<'_>, _: &mut Play) -> Result<()> {
        self.thoughts += 1;
        Ok(())
    }

    fn sense(&mut self, world: &mut Context<'_>, play: &mut Play) -> Result<()> {
        let flag = world.map().marker("flag").unwrap();
        for (slot, player) in play.alive() {
            if world.body(player).unwrap().x() >= flag.x - 4 {
                play.score(world, slot, FLAG_POINTS, flag);
                play.clear_level(world);
            }
        }
        Ok(())
    }

    fn draw(&self, view: &View<'_>, canvas: &mut Canvas) {
        for (slot, body) in view.players() {
            view.body(canvas, body, BLOCK.tinted(Ink::of_player(slot)));
        }
    }

    fn progress(&self, world: &WalkerWorld, player: BodyId, _: &mut Navigator) -> i64 {
        world.body(player).unwrap().x().to_int()
    }
}
