//! Where the built-in movers will be in each step, found by running them with no bodies about.

use alloc::collections::BTreeMap;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::panic::{RefUnwindSafe, UnwindSafe};

use crate::List;
use crate::digest::pair;
use crate::event::{Event, EventKind};
use crate::id::SurfaceId;
use crate::map::MapView;
use crate::movers::{Belt, Crumbler, Mover};
use crate::number::{Aabb, Fx, Position, Raw, mix};
use crate::stage::{Pawn, Phase, Stage};
use crate::surface::{Surface, SurfaceDef};
use crate::world::{AsStage, Source, WalkerWorld};

/// It ends once it has so many places of surfaces, and no route goes on after that.
const MOST_PLACES: usize = 1 << 21;
/// A surface's track is the box round all its places in so many seconds.
const SECONDS_AHEAD: u64 = 60;
/// States are told apart by how long a surface has been at rest, in so many parts of a second and for so many seconds.
const PARTS_OF_REST: u64 = 2;
const LONGEST_REST: u64 = 30;
/// The lines that may matter are listed for squares of so many cells each way.
const DISTRICT_CELLS: i64 = 16;

/// A surface in one step.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Place {
    bounds: Aabb,
    motion: (Raw, Raw),
    belt: Fx,
    active: bool,
    teleported: bool,
}

#[derive(Debug)]
struct Line {
    /// As it is at the start.
    surface: Surface,
    /// Each place that differs from the one before, with the step in which it comes.
    places: Vec<(u64, Place)>,
    track: Aabb,
    /// The box round all that it has passed through so far.
    span: Aabb,
    /// For a crumbler, the steps until it breaks and then until it comes back.
    crumbles: Option<(u32, Option<u32>)>,
}

#[derive(Debug)]
pub(super) struct Timetable {
    /// It has only the movers, and has run as far as the lines go.
    world: WalkerWorld,
    lines: Vec<Line>,
    places: usize,
    /// The lines of what [`surfaces`](Self::surfaces) last gave.
    shown: Vec<(usize, Place)>,
    /// For each block of districts that has been asked about, the lines whose spans meet it.
    near: BTreeMap<[i64; 4], Arc<[usize]>>,
}

// Its world has only built-in movers, which are plain values.
impl UnwindSafe for Timetable {}
impl RefUnwindSafe for Timetable {}

impl Place {
    fn of(own: &Surface) -> Self {
        Self {
            bounds: own.bounds,
            motion: (own.dx, own.dy),
            belt: own.belt(),
            active: own.active(),
            teleported: own.teleported(),
        }
    }
}

impl Line {
    /// With the step since which it has been there.
    fn at(&self, step: u64) -> (u64, Place) {
        self.places[self.places.partition_point(|own| own.0 <= step).saturating_sub(1)]
    }
}

impl WalkerWorld {
    /// The surfaces that a [search](super::Search) meets, in order: those of the built-in movers, and the other
    /// [still](Self::still_surfaces) ones. A game's own provider may heed bodies, so its moves cannot be foreseen.
    #[doc(hidden)]
    pub fn foreseen_surfaces(&self) -> List<SurfaceId> {
        self.surfaces().filter(|own| is_foreseen(self.as_source(), own)).map(Surface::id).collect()
    }
}

/// Whether a surface is a built-in mover's.
pub(super) fn is_mover(source: Source<'_>, surface: &Surface) -> bool {
    source.provider_kind(surface).is_some_and(|kind| Mover::KINDS.contains(&kind))
}

/// Whether it is known how a surface will be in each step.
pub(super) fn is_foreseen(source: Source<'_>, surface: &Surface) -> bool {
    is_constant(source, surface) || (source.has_sandbox() && is_mover(source, surface))
}

/// Whether it will never change, however long it is watched.
fn is_constant(source: Source<'_>, surface: &Surface) -> bool {
    source.is_still(surface) && !source.provider(surface).is_some_and(Belt::reverses)
}

impl Timetable {
    /// That of the foreseen surfaces, if any of them ever changes.
    pub fn new(from: Source<'_>) -> Option<Self> {
        let source = from.stage;
        let known = source.surfaces().filter(|own| is_foreseen(from, own));
        known.clone().find(|own| !is_constant(from, own))?;
        let mut world = from.sandbox(|kind| Mover::KINDS.contains(&kind))?.world;
        source.ids().into_iter().for_each(|id| drop(world.remove(id)));
        let lines = known.map(|own| {
            let crumbler = from.provider::<Crumbler>(own);
            let crumbles = crumbler.map(Crumbler::times).map(|(delay, back)| {
                (source.rate.steps(delay), back.map(|own| source.rate.steps(own)))
            });
            let place = match source.phase {
                // Bodies have yet to be carried by this step's motion.
                Phase::Think => Place::of(own),
                _ => Place { motion: (0, 0), teleported: false, ..Place::of(own) },
            };
            Line {
                surface: own.clone(),
                places: Vec::from([(source.steps(), place)]),
                track: own.bounds,
                span: own.bounds,
                crumbles,
            }
        });
        let mut own = Self {
            world,
            lines: lines.collect(),
            places: 0,
            shown: Vec::new(),
            near: BTreeMap::new(),
        };
        own.reaches(source.steps() + SECONDS_AHEAD * u64::from(source.hz()));
        for line in &mut own.lines {
            line.track = line.span;
        }
        Some(own)
    }

    /// The crumblers that are giving way already, or that a body stands on, as a pawn keeps them.
    pub fn cracked_in(&self, source: &Stage) -> Vec<(SurfaceId, u64)> {
        let cracked = self.lines.iter().filter_map(|line| {
            let ((delay, _), id) = (line.crumbles?, line.surface.id);
            let gone = line.places.iter().find(|own| !own.1.active).map(|own| own.0);
            Some((
                id,
                gone.or(
                    (!source.riders(id).is_empty()).then(|| source.steps() + 1 + u64::from(delay))
                )?,
            ))
        });
        cracked.collect()
    }

    /// Runs the movers as far as a step, and says whether it could.
    fn reaches(&mut self, step: u64) -> bool {
        while self.world.steps() < step && self.places < MOST_PLACES {
            self.world.step();
            self.places += 1;
            for line in &mut self.lines {
                let now = self.world.surface(line.surface.id).map(Place::of);
                if let Some(now) =
                    now.filter(|now| line.places.last().is_none_or(|last| last.1 != *now))
                {
                    line.places.push((self.world.steps(), now));
                    self.places += 1;
                    let span = line.span.union(now.bounds);
                    if core::mem::replace(&mut line.span, span) != span {
                        self.near.clear();
                    }
                }
            }
        }
        self.world.steps() >= step
    }

    /// Every line that is ever in an area, and perhaps others, in order.
    fn near(&mut self, area: Aabb, view: MapView<'_>) -> Arc<[usize]> {
        let [across, down] =
            [view.map.x_axis.pitch, view.map.y_axis.pitch].map(|pitch| DISTRICT_CELLS * pitch);
        let block = [
            area.left.div_euclid(across),
            area.top.div_euclid(down),
            area.right.div_euclid(across) + 1,
            area.bottom.div_euclid(down) + 1,
        ];
        let lines = self.near.entry(block).or_insert_with(|| {
            let whole = Aabb {
                left: block[0] * across,
                top: block[1] * down,
                right: block[2] * across,
                bottom: block[3] * down,
            };
            (0..self.lines.len())
                .filter(|&index| view.overlap(self.lines[index].span, whole))
                .collect()
        });
        lines.clone()
    }

    /// Looks up the surfaces in an area for a pawn's next step. Gives whether they differ from the last that it looked up, or
    /// nothing if it cannot tell how they will be.
    pub fn look_up(
        &mut self,
        pawn: &Pawn,
        body: Aabb,
        area: Aabb,
        view: MapView<'_>,
    ) -> Option<bool> {
        self.reaches(pawn.step).then_some(())?;
        let (mut count, mut differs) = (0, false);
        for &index in &*self.near(area, view) {
            let line = &self.lines[index];
            let mut place = line.at(pawn.step).1;
            if !view.overlap(place.bounds.stretched(-place.motion.0, -place.motion.1), area) {
                continue;
            }
            if let Some(&(_, gone)) = pawn.cracked.iter().find(|own| own.0 == line.surface.id) {
                // When it comes back depends on who is in its way.
                let may_be_back = line.crumbles?.1.is_some_and(|wait| {
                    pawn.step + 1 >= gone + u64::from(wait) || !line.places[0].1.active
                });
                let is_close = view.overlap(
                    place.bounds,
                    body.grown(view.map.x_axis.pitch, view.map.y_axis.pitch),
                );
                (!(may_be_back && is_close && pawn.step >= gone)).then_some(())?;
                place.active &= pawn.step < gone;
            }
            if self.shown.get(count) != Some(&(index, place)) {
                self.shown.truncate(count);
                self.shown.push((index, place));
                differs = true;
            }
            count += 1;
        }
        differs |= self.shown.len() > count;
        self.shown.truncate(count);
        Some(differs)
    }

    /// Those that it last looked up.
    pub fn surfaces(&self) -> Vec<Surface> {
        let surface =
            |&(index, Place { bounds, motion: (dx, dy), belt, active, teleported }): &(
                usize,
                Place,
            )| {
                let model = &self.lines[index].surface;
                let def = SurfaceDef { rect: bounds.into(), ..model.def.clone() };
                let new =
                    Surface::new(model.id, def.belt(belt).active(active).teleported(teleported));
                Surface {
                    dx,
                    dy,
                    anchor: Position { x: new.anchor.x - 2 * dx, feet: new.anchor.feet - dy },
                    ..new
                }
            };
        self.shown.iter().map(surface).collect()
    }

    /// After a pawn's step: notes any crumbler that it has stood or bounced on.
    pub fn crack(&self, pawn: &mut Pawn, events: &[Event]) {
        let bounced = events.iter().filter_map(|event| {
            if let EventKind::Bounced { on } = event.kind { on.surface() } else { None }
        });
        for id in bounced.chain(pawn.record.mode.footing().and_then(|own| own.on.surface())) {
            let line =
                self.shown.iter().map(|own| &self.lines[own.0]).find(|line| line.surface.id == id);
            if let Some((delay, _)) = line
                .and_then(|own| own.crumbles)
                .filter(|_| pawn.cracked.iter().all(|own| own.0 != id))
            {
                pawn.cracked.push((id, pawn.step + u64::from(delay)));
            }
        }
    }

    pub fn has_track_in(&self, area: Aabb, view: MapView<'_>) -> bool {
        self.lines.iter().any(|line| view.overlap(line.track, area))
    }

    /// A digest of how the surfaces whose tracks pass through an area stand, to within a cell. It is 0 with none that changes.
    pub fn phase(&mut self, pawn: &Pawn, area: Aabb, view: MapView<'_>) -> u64 {
        let (step, hz) = (pawn.step.saturating_sub(1), u64::from(self.world.hz()));
        let near = self.near(area, view);
        let phases = near
            .iter()
            .map(|&index| &self.lines[index])
            .filter(|line| view.overlap(line.track, area))
            .filter_map(|line| {
                let crack = pawn.cracked.iter().find(|own| own.0 == line.surface.id);
                let (since, Place { bounds, motion, belt, active, .. }) = line.at(step);
                let is_over = line.places.last().is_some_and(|own| {
                    own.0 == since && since + LONGEST_REST * hz < self.world.steps()
                });
                let rest = if is_over {
                    0
                } else {
                    (step.saturating_sub(since)).min(LONGEST_REST * hz) * PARTS_OF_REST / hz
                };
                let cell = pair(
                    view.map.x_axis.cell(bounds.left) as u32,
                    view.map.y_axis.cell(bounds.top) as u32,
                );
                let signs = [
                    motion.0.signum(),
                    motion.1.signum(),
                    belt.to_bits().signum(),
                    active.into(),
                    crack.map_or(0, |own| 1 + i64::from(own.1 <= step)),
                ];
                let state = signs.into_iter().fold(rest, |all, own| all << 3 | (own + 1) as u64);
                (line.places.len() > 1 || crack.is_some()).then(|| mix(mix(cell) ^ state))
            });
        phases.fold(0, u64::wrapping_add)
    }
}
