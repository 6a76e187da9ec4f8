//! An entity for each body and each provider's surface.

use bevy::prelude::*;
use platform_walker::{Body, BodyId, Fx, Point, Surface, SurfaceId, view};

use crate::space::to_bevy;
use crate::{Walker, WalkerSystems};

/// On the entity that shows a body. Its transform's x and y are those of the middle of the body's box, between two steps.
///
/// Give it a sprite when it is added, since a rollback can bring a body back at any time. It also has the body's `Name`. It is
/// despawned with the body, and is spawned anew if the body's tags change.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
#[component(immutable)]
#[require(Transform)]
pub struct WalkerBody(BodyId);

/// The same for a provider's surface, such as a lift. Its `Name` is its kind.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
#[component(immutable)]
#[require(Transform)]
pub struct WalkerSurface(SurfaceId);

/// Finds the entity of a body or a surface, such as an event names.
#[derive(Resource, Debug, Default)]
pub struct WalkerEntities(Vec<Shown>);

#[derive(Debug)]
struct Shown {
    /// They are in its order, which has the bodies after the surfaces.
    id: SurfaceId,
    entity: Entity,
    name: String,
    tags: Vec<String>,
}

impl WalkerEntities {
    /// As of this frame's [`Entities`](WalkerSystems::Entities).
    pub fn get(&self, id: impl Into<SurfaceId>) -> Option<Entity> {
        self.0.binary_search_by_key(&id.into(), |own| own.id).ok().map(|place| self.0[place].entity)
    }

    pub(crate) fn despawn_all(&mut self, commands: &mut Commands) {
        self.0.drain(..).for_each(|own| commands.entity(own.entity).try_despawn());
    }
}

/// How far to draw things through their last step, from 0 to 1.
#[derive(Resource, Debug, Default)]
pub(crate) struct Overstep(pub f32);

impl Overstep {
    pub fn fraction(&self) -> Fx {
        Fx::from_f32(self.0).unwrap_or(Fx::ONE)
    }
}

#[derive(Clone, Copy)]
enum Thing<'a> {
    Surface(&'a Surface),
    Body(Body<'a>),
}

impl Thing<'_> {
    fn id(self) -> SurfaceId {
        match self {
            Self::Surface(surface) => surface.id(),
            Self::Body(body) => body.id().into(),
        }
    }

    /// After a rollback, an id can be that of another body.
    fn is(self, shown: &Shown) -> bool {
        shown.id == self.id()
            && match self {
                Self::Surface(surface) => surface.kind() == shown.name,
                Self::Body(body) => body.is_named(&shown.name) && body.tags() == shown.tags,
            }
    }

    fn centre(self, fraction: Fx) -> Vec2 {
        to_bevy(match self {
            Self::Surface(surface) => view::interpolate_surface(surface, fraction).centre(),
            Self::Body(body) => {
                view::interpolate(body, fraction) + Point::new(0, body.y() - body.feet())
            }
        })
    }

    fn spawn(self, commands: &mut Commands, fraction: Fx) -> Shown {
        let (name, tags) = match self {
            Self::Surface(surface) => (surface.kind().into(), Vec::new()),
            Self::Body(body) => (body.name(), body.tags().to_vec()),
        };
        let shared = (
            Name::new(name.clone()),
            Transform::from_translation(self.centre(fraction).extend(0.0)),
        );
        let entity = match self {
            Self::Surface(surface) => commands.spawn((WalkerSurface(surface.id()), shared)),
            Self::Body(body) => commands.spawn((WalkerBody(body.id()), shared)),
        };
        Shown { id: self.id(), entity: entity.id(), name, tags }
    }
}

pub(crate) fn plugin(app: &mut App) {
    let set = WalkerSystems::Entities.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop);
    app.init_resource::<WalkerEntities>()
        .init_resource::<Overstep>()
        .configure_sets(RunFixedMainLoop, set)
        .add_systems(
            RunFixedMainLoop,
            (match_entities, place).chain().in_set(WalkerSystems::Entities),
        );
}

fn match_entities(
    walker: Option<Res<Walker>>,
    overstep: Res<Overstep>,
    mut entities: ResMut<WalkerEntities>,
    mut commands: Commands,
) {
    let Some(walker) = walker else { return entities.despawn_all(&mut commands) };
    if !walker.is_changed() {
        return;
    }
    let surfaces = walker.surfaces().take_while(|own| own.id().body().is_none());
    let mut things =
        surfaces.map(Thing::Surface).chain(walker.bodies().map(Thing::Body)).peekable();
    let unchanged =
        entities.0.iter().take_while(|own| things.next_if(|thing| thing.is(own)).is_some()).count();
    let mut earlier = entities.0.split_off(unchanged).into_iter().peekable();
    for thing in things {
        while let Some(gone) = earlier.next_if(|own| own.id <= thing.id() && !thing.is(own)) {
            commands.entity(gone.entity).try_despawn();
        }
        let kept = earlier.next_if(|own| own.id == thing.id());
        entities.0.push(kept.unwrap_or_else(|| thing.spawn(&mut commands, overstep.fraction())));
    }
    earlier.for_each(|gone| commands.entity(gone.entity).try_despawn());
}

/// A transform that stays as it is is not marked as changed.
fn place(
    walker: If<Res<Walker>>,
    overstep: Res<Overstep>,
    mut shown: Query<(AnyOf<(&WalkerBody, &WalkerSurface)>, &mut Transform)>,
) {
    let fraction = overstep.fraction();
    for ((body, surface), mut transform) in &mut shown {
        let thing = match body {
            Some(id) => walker.body(id.0).map(Thing::Body),
            None => surface.and_then(|id| walker.surface(id.0)).map(Thing::Surface),
        };
        if let Some(centre) = thing.map(|own| own.centre(fraction))
            && centre != transform.translation.xy()
        {
            transform.translation = centre.extend(transform.translation.z);
        }
    }
}
