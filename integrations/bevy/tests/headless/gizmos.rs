use bevy::camera::{CameraProjection, RenderTargetInfo};
use bevy::gizmos::GizmoPlugin;
use bevy::prelude::*;
use bevy_platform_walker::platform_walker::{Cell, PlatformMap, WalkerWorld};
use bevy_platform_walker::*;

use crate::support::*;

fn drawn(app: &mut App) -> Vec<Vec2> {
    (0..2).for_each(|_| app.update());
    let all = app.world().resource::<Assets<GizmoAsset>>().iter();
    all.flat_map(|(_, own)| &own.buffer().strip_positions).map(|own| own.xy()).collect()
}

#[test]
fn the_cells_that_a_camera_sees_are_drawn_with_y_up_until_that_is_turned_off() {
    let mut map = PlatformMap::new(100, 8, 8).unwrap();
    [2, 90].into_iter().for_each(|col| map.set_cell(col, 3, &Cell::SOLID).unwrap());
    let mut app = app(
        STEP,
        (
            AssetPlugin::default(),
            bevy::mesh::MeshPlugin,
            GizmoPlugin,
            WalkerPlugin,
            WalkerGizmosPlugin,
        ),
    );
    let (mut camera, mut projection) = (Camera::default(), OrthographicProjection::default_2d());
    projection.update(200.0, 200.0);
    camera.computed.clip_from_view = projection.get_clip_from_view();
    camera.computed.target_info =
        Some(RenderTargetInfo { physical_size: UVec2::splat(200), scale_factor: 1.0 });
    app.world_mut().spawn((Camera2d, camera));
    app.insert_resource(Walker(WalkerWorld::new(map)));
    let corners = drawn(&mut app);
    assert!(corners.contains(&vec2(16.0, -24.0)) && corners.contains(&vec2(24.0, -32.0)));
    assert!(!corners.contains(&vec2(720.0, -24.0)));

    app.world_mut().resource_mut::<GizmoConfigStore>().config_mut::<WalkerGizmos>().0.enabled =
        false;
    assert!(drawn(&mut app).is_empty());
}
