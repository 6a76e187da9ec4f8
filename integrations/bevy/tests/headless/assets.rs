use std::fs;
use std::sync::mpsc;
use std::time::Duration;

use bevy::asset::LoadState;
use bevy::asset::io::{AssetSourceBuilder, AssetSourceEvent, AssetSourceId, AssetWatcher};
use bevy::prelude::*;
use bevy_platform_walker::platform_walker::{BodyDef, Cell, presets};
use bevy_platform_walker::*;
use tempfile::TempDir;

use crate::support::*;

struct Project {
    app: App,
    folder: TempDir,
    /// Tells Bevy that a file was saved, as its file watcher would.
    tell_saved: Saved,
}

type Saved = Box<dyn Fn(&str) + Send>;

struct Watcher;

impl AssetWatcher for Watcher {}

impl Project {
    fn new(files: &[(&str, &[u8])]) -> Self {
        let (folder, (sender, watchers)) = (TempDir::new().unwrap(), mpsc::channel::<Saved>());
        let path = folder.path().to_str().unwrap().to_owned();
        let watched = move |app: &mut App| {
            let sender = sender.clone();
            let source =
                AssetSourceBuilder::platform_default(&path, None).with_watcher(move |events| {
                    let tell = move |name: &str| {
                        events.try_send(AssetSourceEvent::ModifiedAsset(name.into())).unwrap()
                    };
                    sender.send(Box::new(tell)).unwrap();
                    Some(Box::new(Watcher))
                });
            app.register_asset_source(AssetSourceId::Default, source);
        };
        let assets = AssetPlugin { watch_for_changes_override: Some(true), ..default() };
        let app = app(
            STEP,
            (watched, assets, WalkerPlugin, WalkerAssetsPlugin::default(), listen::<LevelStarted>),
        );
        let own = Self { app, folder, tell_saved: watchers.try_recv().unwrap() };
        files.iter().for_each(|(name, bytes)| own.write(name, bytes));
        own
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn server(&self) -> AssetServer {
        self.app.world().resource::<AssetServer>().clone()
    }

    fn save(&mut self, name: &'static str, text: &str) {
        self.write(name, text.as_bytes());
        (self.tell_saved)(name);
    }

    fn run_until(&mut self, is_done: impl Fn(&World) -> bool) {
        for _ in 0..10_000 {
            self.app.update();
            if is_done(self.app.world()) {
                return;
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        panic!("it did not come about");
    }

    fn play(&mut self, level: Handle<LevelAsset>) {
        self.app.insert_resource(WalkerLevel(level));
        self.run_until(World::contains_resource::<Walker>);
    }

    fn starts(&mut self) -> usize {
        (0..5).for_each(|_| self.app.update());
        self.app.world().resource::<Heard<LevelStarted>>().len()
    }

    fn failure<A: Asset>(&mut self, name: &'static str) -> String {
        let (server, handle) = (self.server(), self.server().load::<A>(name));
        self.run_until(|_| server.load_state(&handle).is_failed());
        let LoadState::Failed(error) = server.load_state(&handle) else { unreachable!() };
        error.to_string()
    }
}

#[test]
fn a_level_starts_once_when_it_loads_and_again_when_it_is_saved() {
    let mut project = Project::new(&[("cave.txt", b"\xef\xbb\xbfP..\r\n###\r\n")]);
    project.play(project.server().load("cave.txt"));
    assert_eq!((walker(&mut project.app).map().cols(), project.starts()), (3, 1));
    project.save("cave.txt", "P...\n####");
    project.run_until(|world| world.resource::<Walker>().map().cols() == 4);
    assert_eq!(project.starts(), 2);
}

#[test]
fn settings_give_a_text_level_its_tile_and_legend() {
    let mut project = Project::new(&[
        ("levels/cave.txt", b"...\nWWW"),
        ("walls.json", br#"{"W": {"solid": true}}"#),
    ]);
    let settings = |own: &mut LevelSettings| {
        (own.tile, own.legend) = (Some((16, 16)), Some("../walls.json".into()))
    };
    project.play(project.server().load_builder().with_settings(settings).load("levels/cave.txt"));
    assert_eq!(walker(&mut project.app).map().cell_at(40, 20), Some(&Cell::SOLID));
}

#[test]
fn a_scene_finds_a_tiled_map_and_its_tileset_beside_it_and_follows_them() {
    let map = br#"<map width="2" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="sets/cave.tsx"/>
        <layer name="Tiles"><data encoding="csv">1,2</data></layer></map>"#;
    let set = br#"<tileset name="cave" tilewidth="8" tileheight="8" tilecount="2"><tile id="0" type="solid"/><tile id="1" type="ladder"/></tileset>"#;
    let scene =
        br#"{"map": {"file": "maps/one.tmx"}, "bodies": [{"id": "hero", "x": 4, "feet": 0}]}"#;
    let mut project = Project::new(&[
        ("game/one.json", scene),
        ("game/maps/one.tmx", map),
        ("game/maps/sets/cave.tsx", set),
    ]);
    project.play(project.server().load("game/one.json"));
    assert!(
        walker(&mut project.app).map().cell(1, 0).unwrap().ladder
            && walker(&mut project.app).find("hero").is_some()
    );
    assert_entities_match(&mut project.app);
    project
        .save("game/maps/sets/cave.tsx", &str::from_utf8(set).unwrap().replace("ladder", "water"));
    project.run_until(|world| world.resource::<Walker>().map().cell(1, 0).unwrap().water);
}

#[test]
fn a_profile_is_scaled_to_the_map_and_follows_its_file_but_for_a_bad_save() {
    let mut project = Project::new(&[
        ("one.json", br#"{"map": {"rows": ["...", "...", "III"], "tile": 16}}"#),
        ("hero.json", br#""jumpman""#),
    ]);
    project.play(project.server().load("one.json"));
    let hero = walker(&mut project.app).add(BodyDef::at_feet(24, 32)).unwrap();
    project.app.update();
    let (entity, handle) = (
        project.app.world().resource::<WalkerEntities>().get(hero).unwrap(),
        project.server().load("hero.json"),
    );
    project.app.world_mut().entity_mut(entity).insert(WalkerProfile(handle.clone()));
    let profile =
        move |world: &World| world.resource::<Walker>().body(hero).unwrap().profile().clone();
    project.run_until(|world| profile(world) == presets::jumpman().scaled_to(16));

    project.save("hero.json", r#"{"walk": {"speed": 77}}"#);
    project.run_until(|world| profile(world).walk.speed == 77);
    let server = project.server();
    project.save("hero.json", r#"{"walk": {"sped": 88}}"#);
    project.run_until(|_| server.load_state(&handle).is_failed());
    assert_eq!(profile(project.app.world()).walk.speed, 77);
}

#[test]
fn a_bad_file_is_an_error_that_names_the_cause() {
    let mut project = Project::new(&[
        ("cave.txt", b"..?\n###"),
        ("one.json", br#"{"map": {"file": "lost.txt"}}"#),
        ("hero.json", br#"{"wlak": {}}"#),
    ]);
    assert!(project.failure::<LevelAsset>("cave.txt").contains(r#""?""#));
    assert!(project.failure::<LevelAsset>("one.json").contains("lost.txt"));
    assert!(
        project.failure::<ProfileAsset>("hero.json").contains(r#"the nearest known is "walk""#)
    );
}
