//! Drawing the players, the foes and the prizes.

use platform_walker::view::Pose;
use platform_walker::{Body, Mode};

use super::foes::{self, BEATEN, Entry, Gait};
use super::{Cast, LOOSE, PRIZE};
use crate::draw::{Area, Canvas, Ink, Pixel, Sprite, pixel};
use crate::rules::{Phase, View};

/// For how many steps an entry is announced.
const WARNING: u32 = 75;
/// What has less than so many seconds left flickers.
const LAST_SECONDS: i32 = 2;

/// A player's poses.
pub struct Hero {
    pub stand: Sprite,
    pub strides: [Sprite; 2],
    pub leap: Sprite,
}

impl Hero {
    pub fn draw(&self, view: &View<'_>, canvas: &mut Canvas) {
        let [left, right] = self.strides;
        for (slot, body) in view.players() {
            let sprite = match Pose::of(body) {
                _ if body.mode() != Mode::Ground => self.leap,
                _ if view.world.all_frozen() => self.stand,
                Pose::Walk => view.frame([left, self.stand, right, self.stand], 4),
                Pose::Skid | Pose::Slip => left,
                _ => self.stand,
            };
            view.body(canvas, body, sprite.tinted(Ink::of_player(slot)).outlined(Ink::BLACK));
        }
    }
}

impl Cast {
    /// Draws the prizes, and the foes that are loose or beaten.
    pub fn draw(&self, view: &View<'_>, canvas: &mut Canvas) {
        for prize in view.tagged(PRIZE).filter(|&prize| !flickers(view, prize)) {
            view.body(canvas, prize, view.frame(self.prize, 14).outlined(Ink::BLACK));
        }
        for foe in view.tagged(LOOSE).chain(view.tagged(BEATEN)) {
            if let Some(sprite) = self.sprite_of(view, foe) {
                view.body(canvas, foe, sprite.outlined(Ink::BLACK));
            }
        }
    }

    /// A foe's present frame. It is red while it is angry, and flashes as it is about to break free.
    pub fn sprite_of(&self, view: &View<'_>, foe: Body<'_>) -> Option<Sprite> {
        let breed = self.breed_of(foe)?;
        let is_red = if foe.stun() > 0 { flickers(view, foe) } else { foes::is_angry(foe) };
        let sprite = match breed.gait {
            Gait::Hop if !foe.flipped() => breed.frames[usize::from(foe.mode() != Mode::Ground)],
            _ => view.frame(breed.frames, if foes::is_angry(foe) { 5 } else { 9 }),
        };
        Some(sprite.tinted(if is_red { Ink::RED } else { breed.ink }))
    }

    /// The foes that are about to come in.
    pub fn coming<'a>(&'a self, view: &View<'a>) -> impl Iterator<Item = Entry> + 'a {
        let now = match view.play.phase {
            Phase::Ready => 0,
            Phase::Playing => view.play.clock,
            _ => u32::MAX,
        };
        let is_near = move |entry: &Entry| entry.clock > now && entry.clock - now <= WARNING;
        foes::entries(view.world.map(), self).filter(is_near)
    }

    /// Marks where they will be, with motes that close in.
    pub fn draw_omens(&self, view: &View<'_>, canvas: &mut Canvas) {
        for entry in self.coming(view) {
            let ((x, feet), reach) = (pixel(entry.at), 10 - view.beat(3) % 8);
            let slant = reach * 2 / 3;
            for (across, down) in [(reach, 0), (slant, slant), (0, reach), (-slant, slant)] {
                for side in [-1, 1] {
                    let mote = Area::new(x - 1 + side * across, feet - 8 + side * down, 2, 2);
                    canvas.fill(mote, entry.breed.ink.shade(1));
                }
            }
        }
    }
}

/// Whether a body whose time is nearly up is in the off beat of its warning.
pub fn flickers(view: &View<'_>, body: Body<'_>) -> bool {
    body.stun() < LAST_SECONDS && view.beat(5) % 2 == 0
}

/// A zigzag from 0 up to `height` and back, in twice that many steps of `at`.
pub fn zigzag(at: i32, height: i32) -> i32 {
    (at.rem_euclid(2 * height) - height).abs()
}

/// A cell that is a floor or a wall, and which of its sides are bare.
#[derive(Clone, Copy)]
pub struct Block {
    pub area: Area,
    pub is_solid: bool,
    pub is_ice: bool,
    pub is_top: bool,
    is_end: [bool; 2],
}

impl Block {
    /// All that the map has.
    pub fn all<'a>(view: &View<'a>) -> impl Iterator<Item = Self> + 'a {
        let map = view.world.map();
        let is_bare = |col, row| map.cell(col, row).is_some_and(|it| !it.solid && !it.platform);
        map.cells().filter(|(_, _, cell)| cell.solid || cell.platform).map(
            move |(col, row, cell)| Self {
                area: map.cell_rect(col, row).into(),
                is_solid: cell.solid,
                is_ice: cell.material == "ice",
                is_top: is_bare(col, row - 1),
                is_end: [is_bare(col - 1, row), is_bare(col + 1, row)],
            },
        )
    }

    /// Whether a column of its pixels is at a bare side.
    pub fn ends_at(self, x: i32) -> bool {
        self.is_end[0] && x == 0 || self.is_end[1] && x == self.area.width - 1
    }

    /// The shade at one of its pixels, as masonry that is lit from the top left.
    pub fn masonry(self, (x, y): Pixel) -> i32 {
        let along = (self.area.x + x + self.area.y) % 16;
        match (along, y) {
            (15, _) | (_, 7) => -1,
            (0, _) | (_, 0) => 1,
            _ => 0,
        }
    }
}
