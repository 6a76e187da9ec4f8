//! The debug list, as gizmos.

use bevy::color::palettes::tailwind::*;
use bevy::prelude::*;
use platform_walker::view::{DebugList, Role, Shape};

use crate::entities::Overstep;
use crate::{Walker, from_bevy, rect_to_bevy, to_bevy};

/// The height of a label, in pixels of the screen.
const LABEL_PIXELS: f32 = 12.0;

/// Draws the cells, markers, surfaces and bodies that a 2D camera sees. Add it after Bevy's own `GizmoPlugin`.
#[derive(Debug, Default)]
pub struct WalkerGizmosPlugin;

/// Its group in the `GizmoConfigStore`, where it can be turned off.
#[derive(Clone, Debug, Default, Reflect, GizmoConfigGroup)]
#[non_exhaustive]
pub struct WalkerGizmos {
    /// It also draws the contacts, speed, timers and state of the bodies with this tag.
    pub details: Option<String>,
}

impl Plugin for WalkerGizmosPlugin {
    fn build(&self, app: &mut App) {
        app.init_gizmo_group::<WalkerGizmos>()
            .add_systems(PostUpdate, draw.after(TransformSystems::Propagate));
    }
}

/// The part of the world that a camera sees, and how many units a pixel is.
fn seen_by((camera, place): (&Camera, &GlobalTransform)) -> Option<(platform_walker::Rect, f32)> {
    let screen = camera.logical_viewport_rect().filter(|_| camera.is_active)?;
    let corners =
        [screen.min, screen.max, screen.min.with_x(screen.max.x), screen.max.with_x(screen.min.x)];
    let mut seen = corners.into_iter().map(|own| camera.viewport_to_world_2d(place, own).ok());
    let seen = seen.try_fold(Rect::EMPTY, |all, corner| Some(all.union_point(corner?)))?;
    let (low, high) = (from_bevy(seen.min)?, from_bevy(seen.max)?);
    Some((
        platform_walker::Rect::new(low.x, high.y, high.x, low.y),
        seen.height() / screen.height(),
    ))
}

fn draw(
    walker: If<Res<Walker>>,
    overstep: Res<Overstep>,
    cameras: Query<(&Camera, &GlobalTransform), With<Camera2d>>,
    mut gizmos: Gizmos<WalkerGizmos>,
) {
    if !gizmos.config.enabled {
        return;
    }
    for (window, pixel) in cameras.iter().filter_map(seen_by) {
        let mut list = DebugList::interpolated(&walker, window, overstep.fraction());
        for id in gizmos.config_ext.details.iter().flat_map(|tag| walker.tagged(tag)) {
            list.add_details(&walker, id);
        }
        for item in list.items() {
            let colour = colour_of(item.role);
            match &item.shape {
                Shape::Box { rect, .. } => {
                    let rect = rect_to_bevy(*rect);
                    gizmos.rect_2d(rect.center(), rect.size(), colour);
                }
                Shape::Slope { corners, .. } => gizmos.lineloop_2d(corners.map(to_bevy), colour),
                Shape::Line { from, to, .. } => {
                    gizmos.line_2d(to_bevy(*from), to_bevy(*to), colour)
                }
                Shape::Label { at, text, below, .. } => {
                    let anchor = Vec2::new(0.0, if *below { 0.5 } else { -0.5 });
                    gizmos.text_2d(to_bevy(*at), text, LABEL_PIXELS * pixel, anchor, colour);
                }
                _ => {}
            }
        }
    }
}

fn colour_of(role: Role) -> Srgba {
    match role {
        Role::Solid | Role::Brick | Role::Face | Role::Bound => SLATE_400,
        Role::FalseBrick | Role::Inactive | Role::Join => SLATE_600,
        Role::OneWay | Role::Surface => GREEN_400,
        Role::Ladder | Role::BrokenLadder | Role::Bar | Role::Fence | Role::Rope => AMBER_400,
        Role::Water => SKY_500,
        Role::Hazard | Role::Hitbox => RED_500,
        Role::Marker | Role::Area | Role::Hurtbox => FUCHSIA_400,
        Role::Body | Role::Heading => ORANGE_400,
        _ => SLATE_50,
    }
}
