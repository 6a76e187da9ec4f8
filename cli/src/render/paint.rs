//! One moment of a run: the ground, the props, the paths, the bodies, the details and the labels.

use std::collections::{BTreeMap, BTreeSet};

use platform_walker::view::{DebugList, Item, Pose, Role, Shape};
use platform_walker::{Body, BodyId, Fx, Point, Stage};

use super::art::InkedArt;
use super::canvas::{Canvas, Draw};
use super::figure::Figure;
use super::framing::Cast;
use super::labels::Labels;
use super::palette::{self, MARKER, ROPE, TEXT, Tones};
use super::projection::Projection;
use super::{ground, props};
use crate::text::short;

pub struct Painter<'a> {
    cast: &'a Cast,
    debug: bool,
    art: Option<InkedArt<'a>>,
    /// The last ground that was drawn, with what it was drawn from.
    ground: Option<(Projection, Vec<Item>, Canvas)>,
}

impl<'a> Painter<'a> {
    pub fn new(cast: &'a Cast, debug: bool, art: Option<InkedArt<'a>>) -> Self {
        Self { cast, debug, art, ground: None }
    }

    /// The red, green and blue of each ink in turn.
    pub fn palette(&self) -> Vec<u8> {
        self.art.as_ref().map_or_else(palette::table, |art| art.table.clone()).into_flattened()
    }

    pub fn tones(&self, id: BodyId) -> Tones {
        Tones::of(self.cast.get(&id).copied().unwrap_or(0))
    }

    /// The stage a fraction of the way through its last step. `echoes` goes behind the props, and `paths`
    /// draws behind the bodies.
    pub fn paint(
        &mut self,
        stage: &Stage,
        fraction: Fx,
        projection: Projection,
        echoes: Option<&Canvas>,
        paths: impl FnOnce(&mut Canvas),
    ) -> Canvas {
        let mut list = DebugList::interpolated(stage, projection.window(), fraction);
        let plain = list.items().len();
        if self.debug {
            stage.bodies().for_each(|body| list.add_details(stage, body.id()));
        }
        let (items, details) = list.items().split_at(plain);

        let mut canvas = self.ground(items, projection);
        if let Some(echoes) = echoes {
            canvas.cover(echoes);
        }
        let is_prop = |item: &&Item| match item.body {
            Some(_) => matches!(item.role, Role::Area | Role::Hitbox | Role::Hurtbox),
            None => !ground::is_ground(item),
        };
        items.iter().filter(is_prop).for_each(|item| props::draw(&mut canvas, item, projection));
        paths(&mut canvas);
        props::ropes(&mut canvas, items, projection, ROPE);
        let figures = self.figures(items, projection);
        for (_, figure) in &figures {
            figure.draw(&mut canvas);
            if self.debug {
                canvas.outline(figure.area, TEXT);
            }
        }
        details.iter().for_each(|item| props::draw(&mut canvas, item, projection));
        self.labels(&mut canvas, list.items(), &figures, projection);
        canvas
    }

    fn ground(&mut self, items: &[Item], projection: Projection) -> Canvas {
        let items = items.iter().filter(|item| ground::is_ground(item));
        self.ground
            .take_if(|(old, drawn, _)| *old != projection || !items.clone().eq(drawn.iter()));
        let (.., canvas) = self.ground.get_or_insert_with(|| {
            let items: Vec<Item> = items.cloned().collect();
            let mut canvas = ground::draw(&items, projection);
            if let Some(art) = &mut self.art {
                art.draw(&mut canvas, projection, ground::is_edge);
            }
            (projection, items, canvas)
        });
        canvas.clone()
    }

    /// One for each box of a body in a list.
    pub fn figures(&self, items: &[Item], projection: Projection) -> Vec<(BodyId, Figure)> {
        let headings: BTreeMap<_, _> = items.iter().filter_map(heading).collect();
        let figure = |item: &Item| {
            let (id, tones) = match (item.body?, item.role) {
                (id, Role::Body) => (id, self.tones(id)),
                (id, Role::Inactive) => (id, Tones::INACTIVE),
                _ => return None,
            };
            let area = projection.area(item.shape.bounds());
            let pose = Pose::ALL
                .iter()
                .copied()
                .find(|pose| pose.name() == item.detail())
                .unwrap_or(Pose::Custom);
            // Limbs go by the way covered, so they keep pace at any speed.
            let covered = area.left + projection.origin.0 + area.bottom + projection.origin.1;
            let is_striding = covered.div_euclid(projection.sixteenths(14)) % 2 == 0;
            Some((id, Figure { area, pose, heading: *headings.get(&id)?, is_striding, tones }))
        };
        items.iter().filter_map(figure).collect()
    }

    /// A marker's label gives way to bodies and to theirs. Markers of one name share a label.
    fn labels(
        &self,
        canvas: &mut Canvas,
        items: &[Item],
        figures: &[(BodyId, Figure)],
        projection: Projection,
    ) {
        let (mut labels, mut markers) = (Labels::default(), BTreeSet::new());
        let all = items.iter().filter_map(|item| match &item.shape {
            Shape::Label { at, text, below, .. } => {
                Some((item, text, projection.pixel(*at), *below))
            }
            _ => None,
        });
        for (item, text, at, below) in all.clone() {
            match (item.role, item.body) {
                (Role::State, _) => labels.draw(canvas, text, at, below, TEXT),
                (_, Some(id)) => labels.draw(canvas, &name(text), at, below, self.tones(id).full),
                _ => {}
            }
        }
        figures.iter().for_each(|(_, figure)| labels.avoid(figure.area));
        for (item, text, (x, y), below) in all {
            if item.role == Role::Marker && markers.insert(text) {
                // A marker is drawn taller than its box.
                labels.draw(canvas, &name(text), (x, y - projection.sixteenths(3)), below, MARKER);
            }
        }
    }
}

/// A user's name for something, on one short line.
fn name(text: &str) -> String {
    short(text).replace('…', "...")
}

fn heading(item: &Item) -> Option<(BodyId, (i64, i64))> {
    let (Role::Heading, Shape::Line { from, to, .. }) = (item.role, &item.shape) else {
        return None;
    };
    let sign = |way: Fx| way.to_bits().signum();
    Some((item.body?, (sign(to.x - from.x), sign(to.y - from.y))))
}

/// The way that a body's centre went in the last step. It does not cross a wrap or a teleport, and goes
/// by the standing height, so that a crouch leaves no gap.
pub fn stroke(body: Body<'_>) -> (Point, Point) {
    let centre = |feet: Point| Point::new(feet.x, feet.y - body.profile().height / 2);
    (centre(body.previous()), centre(body.position()))
}
