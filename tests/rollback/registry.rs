//! A registry has one type for each kind.

use platform_walker::{
    BodyData, Call, Context, Controller, ErrorKind, Form, Placer, PlatformMap, Registry, Scene,
    Snapshot, SurfaceProvider, WalkerWorld,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
struct Twin<const N: u8>(u32);

impl<const N: u8> Controller for Twin<N> {
    const KIND: &'static str = "test.twin";
}

impl<const N: u8> BodyData for Twin<N> {
    const KIND: &'static str = "test.twin";
}

impl<const N: u8> SurfaceProvider for Twin<N> {
    const KIND: &'static str = "test.twin";

    fn place(&mut self, _: &mut Context<'_>, _: &mut Placer<'_>) {}
}

fn world() -> WalkerWorld {
    let mut world = WalkerWorld::new(PlatformMap::new(4, 4, 8).unwrap());
    world.add_controller("own", Twin::<1>(7)).unwrap();
    world
}

#[test]
fn two_types_with_one_kind_are_refused_at_every_use() {
    let one = Registry::default().with_controller::<Twin<1>>();
    let registries = [
        one.clone().with_controller::<Twin<2>>(),
        one.clone().with_controller::<Twin<2>>().with_controller::<Twin<1>>(),
        one.clone().with_provider::<Twin<1>>().with_provider::<Twin<2>>(),
        one.clone().with_data::<Twin<1>>().with_data::<Twin<2>>(),
    ];
    let snapshot = world().snapshot();
    let (text, bytes) = (snapshot.to_json().unwrap(), snapshot.to_bytes(Form::Compact).unwrap());
    let call = Call::freeze_all(true);
    for registry in &registries {
        let errors = [
            Snapshot::from_json(&text, registry).err(),
            Snapshot::from_bytes(&bytes, registry).err(),
            Snapshot::inspect(&text, registry).err(),
            Scene::from_json(r#"{"map": {"rows": [".."]}}"#, registry).err(),
            world().apply(&call, registry).err(),
        ];
        for error in errors.map(Option::unwrap) {
            assert_eq!(error.kind(), ErrorKind::NameTaken, "{error}");
            let names = ["\"test.twin\"", "Twin<1>", "Twin<2>"];
            assert!(names.iter().all(|name| error.to_string().contains(name)), "{error}");
        }
    }
}

#[test]
fn one_type_can_be_given_twice_and_in_several_roles() {
    let registry = Registry::default().with_controller::<Twin<1>>().with_controller::<Twin<1>>();
    let text = world().snapshot().to_json().unwrap();
    let loaded = Snapshot::from_json(&text, &registry.with_data::<Twin<1>>()).unwrap();
    assert_eq!(loaded.controller::<Twin<1>>("own").unwrap().0, 7);
}

#[test]
fn a_replay_that_is_played_with_such_a_registry_diverges_at_its_first_step() {
    let mut world = world();
    world.start_recording();
    (0..3).for_each(|_| world.step());
    let (replay, one) = (world.replay().unwrap(), Registry::default().with_controller::<Twin<1>>());
    assert_eq!(replay.verify(&one), Ok(world.checksum()));

    let two = one.with_controller::<Twin<2>>();
    let divergences = [
        replay.verify(&two).err(),
        replay.play(&two).step().err(),
        replay.clone().into_player(two.clone()).seek(3).err(),
    ];
    for divergence in divergences.map(Option::unwrap) {
        assert_eq!((divergence.step, divergence.found), (1, divergence.recorded));
        assert_eq!(divergence.refused.unwrap().kind(), ErrorKind::NameTaken);
    }
}
