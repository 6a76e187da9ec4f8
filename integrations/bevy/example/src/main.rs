//! A playable level. The arrow keys move and climb, Space jumps, X dashes, and G shows the gizmos.
//! Save either file in `assets` while it runs.

use bevy::camera::ScalingMode;
use bevy::color::palettes::tailwind::*;
use bevy::prelude::*;
use bevy_platform_walker::platform_walker::{BodyDef, Button, EventKind, Intent};
use bevy_platform_walker::*;

fn main() -> AppExit {
    App::new()
        .add_plugins((
            DefaultPlugins,
            WalkerPlugin,
            WalkerAssetsPlugin::default(),
            WalkerGizmosPlugin,
        ))
        .insert_resource(ClearColor(SLATE_950.into()))
        .add_systems(Startup, set_up)
        .add_systems(
            PreUpdate,
            start_level.after(WalkerSystems::Assets).run_if(on_message::<LevelStarted>),
        )
        .add_systems(PreUpdate, read_keys.after(bevy::input::InputSystems))
        .add_systems(FixedUpdate, respawn.after(WalkerSystems::Step))
        .add_systems(Update, (fit_sprites, toggle_gizmos))
        .add_observer(dress)
        .run()
}

#[derive(Component)]
struct Tile;

fn set_up(mut commands: Commands, assets: Res<AssetServer>, mut gizmos: ResMut<GizmoConfigStore>) {
    let scaling_mode = ScalingMode::FixedVertical { viewport_height: 160.0 };
    commands.spawn((
        Camera2d,
        Projection::from(OrthographicProjection {
            scaling_mode,
            ..OrthographicProjection::default_2d()
        }),
    ));
    commands.insert_resource(WalkerLevel(assets.load("cave.txt")));
    let (config, own) = gizmos.config_mut::<WalkerGizmos>();
    (config.enabled, own.details) = (false, Some("player".into()));
}

fn start_level(
    mut commands: Commands,
    mut walker: ResMut<Walker>,
    old: Query<Entity, With<Tile>>,
    mut camera: Single<&mut Transform, With<Camera>>,
) -> Result {
    old.iter().for_each(|tile| commands.entity(tile).despawn());
    let map = walker.map();
    for (col, row, cell) in map.cells() {
        // A slope is a square on its corner, half sunk in the hill.
        let (colour, size, offset, turn) = match cell.floor {
            Some([left, right]) => {
                (SLATE_600, Vec2::splat(11.3), vec2((right - left).to_f32() * 4.0, -4.0), 45.0)
            }
            _ if cell.hazard => (RED_500, vec2(8.0, 4.0), vec2(0.0, -2.0), 0.0),
            _ if cell.water => (SKY_800, vec2(8.0, 8.0), Vec2::ZERO, 0.0),
            _ if cell.ladder => (AMBER_700, vec2(5.0, 6.0), vec2(0.0, 1.0), 0.0),
            _ if cell.platform || cell.bar => (EMERALD_600, vec2(8.0, 2.0), vec2(0.0, 3.0), 0.0),
            _ if cell.solid => (SLATE_600, vec2(8.0, 8.0), Vec2::ZERO, 0.0),
            _ => continue,
        };
        let centre = to_bevy(map.cell_rect(col, row).centre()) + offset;
        let place = Transform::from_translation(centre.extend(-1.0));
        let turn = Quat::from_rotation_z(f32::to_radians(turn));
        commands.spawn((Tile, Sprite::from_color(colour, size), place.with_rotation(turn)));
    }
    camera.translation = to_bevy((map.width() / 2, map.height() / 2).into()).extend(0.0);
    let start = walker.map().marker("start").unwrap_or_default();
    let hero = walker.add(BodyDef::at(start).named("hero").tag("player"))?;
    Ok(walker.bind(0, hero)?)
}

fn dress(added: On<Add, WalkerBody>, mut commands: Commands, assets: Res<AssetServer>) {
    let profile = WalkerProfile(assets.load("hero.profile.json"));
    commands.entity(added.entity).insert((Sprite::from_color(ORANGE_400, Vec2::ONE), profile));
}

fn read_keys(keys: Res<ButtonInput<KeyCode>>, mut inputs: ResMut<WalkerInputs>) {
    let axis = |less, more| i32::from(keys.pressed(more)) - i32::from(keys.pressed(less));
    let intent = Intent::new(
        axis(KeyCode::ArrowLeft, KeyCode::ArrowRight),
        axis(KeyCode::ArrowUp, KeyCode::ArrowDown),
    )
    .with_button(Button::Jump, keys.pressed(KeyCode::Space))
    .with_button(Button::Dash, keys.pressed(KeyCode::KeyX));
    inputs.set(0, intent);
}

/// Under rollback, this rule would be a controller.
fn respawn(mut walker: If<ResMut<Walker>>, mut events: MessageReader<WalkerEvent>) -> Result {
    for event in events.read() {
        if let (EventKind::Hazard { .. }, Some(id)) = (event.kind, event.body) {
            let start = walker.map().marker("start").unwrap_or_default();
            walker.teleport_to(id, start)?;
        }
    }
    Ok(())
}

fn fit_sprites(walker: If<Res<Walker>>, mut sprites: Query<(&WalkerBody, &mut Sprite)>) {
    for (id, mut sprite) in &mut sprites {
        sprite.custom_size = walker.body(**id).map(|body| rect_to_bevy(body.rect()).size());
    }
}

fn toggle_gizmos(keys: Res<ButtonInput<KeyCode>>, mut gizmos: ResMut<GizmoConfigStore>) {
    if keys.just_pressed(KeyCode::KeyG) {
        gizmos.config_mut::<WalkerGizmos>().0.enabled ^= true;
    }
}
