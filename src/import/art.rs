//! What a level looks like. None of it is in a world.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::time::Duration;

use super::drawing::{Figure, Patch};
use super::files::beside;
use super::frame::index;
use super::outline::Flips;
use super::plan::{LayerContents, LayerPlan, Plan};
use crate::map::Tile;
use crate::number::{Fx, Point, Rect};

/// Red, green, blue and opacity.
pub type Colour = [u8; 4];
const WHITE: Colour = [255; 4];

/// Each picture of a tile, with the milliseconds for which it shows.
pub(super) type Frames = Arc<[(Picture, u32)]>;

/// A tile of a tileset, or a whole image.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    /// The image's path, from the folder of the file that was imported.
    pub image: Arc<str>,
    /// Its part of the image, in pixels. An empty one is all of it, where the file gives no size.
    pub source: Rect,
    /// A colour of the image that is not drawn.
    pub transparent: Option<Colour>,
}

/// A picture at a place on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sprite<'a> {
    /// The name of its layer.
    pub layer: &'a str,
    /// What to draw.
    pub picture: &'a Picture,
    /// Where, in units. With an empty `source`, it is the top left of the image at its own size.
    pub rect: Rect,
    /// How the picture is turned within that.
    pub flips: Flips,
    /// How far the whole is then turned about its centre, in degrees clockwise.
    pub rotation: Fx,
    /// What to multiply its colours by.
    pub tint: Colour,
}

/// The layers of tiles, the images and the tile objects that an editor shows, for a game to draw. Cloning is cheap.
#[derive(Clone, Default)]
pub struct Art {
    /// Where the map's top left corner is in the editor. With [`Rooms`](crate::controllers::Rooms), set it in each frame.
    pub origin: Point,
    /// The path of the file that was imported, whose folder the images are found from.
    file: Arc<str>,
    rooms: Arc<[RoomArt]>,
}

pub(super) struct RoomArt {
    rect: Rect,
    background: Option<Colour>,
    /// By the numbers in its patches, from 1; and then those of its objects. Each has its tileset and its number there.
    figures: Vec<(String, u32, Figure)>,
    layers: Vec<ArtLayer>,
}

struct ArtLayer {
    name: String,
    look: Look,
    offset: Point,
    parallax_origin: Point,
    pitch: Tile,
    patches: Vec<Patch>,
    /// The farthest that a tile is drawn from its cell.
    overhang: Fx,
    /// Figures that are on no grid, each with its rotation and its opacity.
    loose: Vec<(Figure, Fx, Fx)>,
}

/// How a layer is shown.
#[derive(Clone, Copy)]
pub(super) struct Look {
    /// A hidden layer has no opacity.
    pub tint: Colour,
    /// How fast it goes by, beside the level.
    pub parallax: Point,
    /// Its objects are drawn from the highest down, and not as they are listed.
    pub is_top_down: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self { tint: WHITE, parallax: Point::new(1, 1), is_top_down: false }
    }
}

impl Look {
    pub fn new(tint: Option<Colour>, opacity: Fx, is_visible: bool, parallax: Point) -> Self {
        Self {
            tint: faded(tint.unwrap_or(WHITE), if is_visible { opacity } else { Fx::ZERO }),
            parallax,
            is_top_down: false,
        }
    }

    pub fn within(self, group: Self) -> Self {
        let tint = core::array::from_fn(|at| {
            (u16::from(self.tint[at]) * u16::from(group.tint[at]) / 255) as u8
        });
        Self {
            tint,
            parallax: Point::new(
                self.parallax.x * group.parallax.x,
                self.parallax.y * group.parallax.y,
            ),
            ..self
        }
    }

    pub fn scrolls(self) -> bool {
        self.parallax != Point::new(1, 1)
    }
}

fn faded([red, green, blue, alpha]: Colour, opacity: Fx) -> Colour {
    [red, green, blue, (opacity.clamp(Fx::ZERO, Fx::ONE) * u32::from(alpha)).round().to_int() as u8]
}

/// `#RRGGBB` or `#AARRGGBB`, with or without the sign.
pub(super) fn colour(text: &str) -> Option<Colour> {
    let digits = text.trim_start_matches('#');
    let [alpha, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some([red, green, blue, if digits.len() == 8 { alpha } else { 255 }])
}

impl RoomArt {
    /// `at` is where the drawing's zero is in the editor's world. What moves is left for the game to draw.
    pub fn new(plan: &Plan<'_>, at: Point, rect: Rect) -> Self {
        let stamps =
            plan.drawing.stamps.iter().map(|own| (own.set.clone(), own.number, own.figure.clone()));
        let objects =
            plan.sheets.iter().flat_map(LayerPlan::objects).filter_map(|(own, _)| own.tile.clone());
        let shown = plan.sheets.iter().filter(|sheet| sheet.look.tint[3] > 0);
        let layers = shown.map(|sheet| ArtLayer::new(plan, sheet, at));
        Self {
            rect,
            background: plan.drawing.background,
            figures: stamps.chain(objects).collect(),
            layers: layers.collect(),
        }
    }
}

impl ArtLayer {
    fn new(plan: &Plan<'_>, sheet: &LayerPlan<'_>, at: Point) -> Self {
        let figure =
            |id: u32| Some(&plan.drawing.stamp(id).figure).filter(|own| !own.frames.is_empty());
        let drawn = sheet
            .tiles()
            .into_iter()
            .flat_map(|tiles| tiles.stamps.keys())
            .filter_map(|&id| figure(id));
        let reach = |own: &Figure| {
            [own.rect.left, own.rect.top, own.rect.right, own.rect.bottom].map(Fx::abs)
        };
        let overhang = drawn.flat_map(reach).max();
        let is_drawn = |patch: &&Patch| {
            overhang.is_some() && patch.stamps.iter().any(|&id| id != 0 && figure(id).is_some())
        };
        let still = sheet
            .objects()
            .iter()
            .filter(|(own, taken)| taken.meaning.spawn.is_none() && own.opacity > 0);
        let mut loose: Vec<_> = match sheet.things {
            LayerContents::Image(figure) => {
                figure.iter().map(|&own| (own.clone(), Fx::ZERO, Fx::ONE)).collect()
            }
            _ => still
                .filter_map(|(own, _)| Some((own.tile.clone()?.2, own.degrees, own.opacity)))
                .collect(),
        };
        if sheet.look.is_top_down {
            loose.sort_by_key(|own| own.0.rect.bottom);
        }
        Self {
            name: sheet.name.into(),
            look: sheet.look,
            offset: at + sheet.offset,
            parallax_origin: at + plan.drawing.parallax_origin,
            pitch: sheet.tiles().map(|own| own.pitch).unwrap_or_default(),
            patches: sheet
                .tiles()
                .iter()
                .flat_map(|own| own.patches)
                .filter(is_drawn)
                .cloned()
                .collect(),
            overhang: overhang.unwrap_or_default(),
            loose,
        }
    }

    /// Each figure that may be in a window of the editor's world: with how far it is moved, its rotation and its opacity.
    fn figures<'a>(
        &'a self,
        room: &'a RoomArt,
        window: Rect,
    ) -> impl Iterator<Item = (&'a Figure, Point, Fx, Fx)> {
        let (from_origin, factor) = (window.centre() - self.parallax_origin, self.look.parallax);
        let offset = self.offset
            + Point::new(from_origin.x * (1 - factor.x), from_origin.y * (1 - factor.y));
        let (Tile { width, height }, near) = (self.pitch, window.moved(Point::ZERO - offset));
        let tiles = self.patches.iter().flat_map(move |patch| {
            let span = |from: Fx, to: Fx, pitch: u32, first: i64, count: u32| {
                let margin = self.overhang + pitch;
                index(from - margin, pitch).max(first)
                    ..(index(to + margin, pitch) + 1).min(first + i64::from(count))
            };
            let cols = span(near.left, near.right, width, patch.col, patch.cols);
            let cells = span(near.top, near.bottom, height, patch.row, patch.rows)
                .flat_map(move |row| cols.clone().map(move |col| (col, row)));
            cells.filter_map(move |(col, row)| {
                let id = patch.stamps
                    [((row - patch.row) * i64::from(patch.cols) + col - patch.col) as usize];
                let corner = Point::new(Fx::from(col) * width, Fx::from(row) * height);
                Some((
                    &room.figures[id.checked_sub(1)? as usize].2,
                    offset + corner + patch.shift,
                    Fx::ZERO,
                    patch.opacity,
                ))
            })
        });
        tiles.chain(
            self.loose
                .iter()
                .map(move |(figure, degrees, opacity)| (figure, offset, *degrees, *opacity)),
        )
    }
}

impl Figure {
    fn picture_at(&self, time: Duration) -> Option<&Picture> {
        let round: u128 = self.frames.iter().map(|own| u128::from(own.1)).sum();
        let (now, mut end) = (time.as_millis() % round.max(1), 0);
        let showing = self.frames.iter().find(|own| {
            end += u128::from(own.1);
            now < end
        });
        showing.or(self.frames.first()).map(|own| &own.0)
    }
}

impl Art {
    pub(super) fn new(rooms: Vec<RoomArt>, origin: Point) -> Self {
        Self { origin, file: "".into(), rooms: rooms.into() }
    }

    pub(super) fn found_from(self, path: &str) -> Self {
        Self { file: path.into(), ..self }
    }

    /// The path of one of its images, as [`read`](super::read) would ask for it.
    pub fn path_of(&self, image: &str) -> String {
        beside(&self.file, image)
    }

    /// Each image that it has a picture from.
    pub fn images(&self) -> BTreeSet<&str> {
        let loose = self
            .rooms
            .iter()
            .flat_map(|room| &room.layers)
            .flat_map(|layer| &layer.loose)
            .map(|own| &own.0);
        let figures =
            self.rooms.iter().flat_map(|room| &room.figures).map(|own| &own.2).chain(loose);
        figures.flat_map(|own| own.frames.iter()).map(|own| &*own.0.image).collect()
    }

    /// The box on the map of each room that has a colour behind it, with that colour.
    pub fn backgrounds(&self) -> impl Iterator<Item = (Rect, Colour)> {
        self.rooms
            .iter()
            .filter_map(|room| Some((room.rect.moved(Point::ZERO - self.origin), room.background?)))
    }

    /// What to draw in a window of the map, the lowest first. Parallax goes by the window's centre, and animation by `time`.
    pub fn sprites(&self, window: Rect, time: Duration) -> impl Iterator<Item = Sprite<'_>> {
        let (origin, seen) = (self.origin, window.moved(self.origin));
        let layers = self.rooms.iter().filter(move |room| room.rect.overlaps(seen));
        layers.flat_map(|room| room.layers.iter().map(move |layer| (room, layer))).flat_map(
            move |(room, layer)| {
                layer.figures(room, seen).filter_map(move |(figure, by, rotation, opacity)| {
                    let (rect, picture) =
                        (figure.rect.moved(by - origin), figure.picture_at(time)?);
                    let is_seen = rect.overlaps(window) || rotation != 0 || rect.width() == 0;
                    let tint = faded(layer.look.tint, opacity);
                    is_seen.then_some(Sprite {
                        layer: &layer.name,
                        picture,
                        rect,
                        flips: figure.flips,
                        rotation,
                        tint,
                    })
                })
            },
        )
    }

    /// The picture of a tile that the level uses, such as a marker's `tileset` and `tile`. It takes a search, so keep it.
    pub fn picture(&self, tileset: &str, tile: u32, time: Duration) -> Option<&Picture> {
        let mut all = self.rooms.iter().flat_map(|room| &room.figures);
        all.find(|own| own.0 == tileset && own.1 == tile)?.2.picture_at(time)
    }
}

impl fmt::Debug for Art {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Art")
            .field("origin", &self.origin)
            .field("images", &self.images())
            .finish_non_exhaustive()
    }
}
