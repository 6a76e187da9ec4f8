//! Controllers and providers as values: which are taken, and how they are listed and checksummed.

use std::collections::BTreeMap;

use platform_walker::{
    Cell, Context, Controller, Error, ErrorKind, Fx, PartInfo, PlatformMap, ProfilePatch, Registry,
    Result, Snapshot, WalkerWorld,
};
use serde::{Deserialize, Serialize};

use crate::reference::story::{Slab, Sort, patch, room};

fn holding<T>(value: T) -> WalkerWorld
where
    Holder<T>: Controller,
{
    let mut world = room(0, "").world;
    world.add_controller("own", Holder(value)).unwrap();
    world
}

/// The sort of error that adding a controller gives, having changed nothing.
fn refusal(id: &str, controller: impl Controller) -> ErrorKind {
    let mut world = holding(0_u8);
    let before = world.checksum();
    let error = world.add_controller(id, controller).unwrap_err();
    assert_eq!(world.checksum(), before);
    error.kind()
}

#[derive(Clone, Serialize, Deserialize)]
struct Holder<T>(T);

impl<T: Clone + Serialize + serde::de::DeserializeOwned + Send + Sync + 'static> Controller
    for Holder<T>
{
    const KIND: &'static str = "test.holder";
}

#[test]
fn a_controller_with_a_float_is_refused_and_one_with_tuple_keys_is_not() {
    let float = Holder(BTreeMap::from([(1, vec![Some(0.5_f32)])]));
    assert_eq!(
        room(0, "").world.add_controller("own", float).unwrap_err().kind(),
        ErrorKind::BadState
    );
    let holes = Holder(BTreeMap::from([((1, 2), 30)]));
    assert_eq!(room(0, "").world.add_controller("holes", holes), Ok(()));
}

#[test]
fn a_kind_without_a_dot_is_refused() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Undotted;

    impl Controller for Undotted {
        const KIND: &'static str = "score";
    }
    assert_eq!(refusal("new", Undotted), ErrorKind::BadValue);
}

#[test]
fn an_id_in_use_is_refused() {
    assert_eq!(refusal("own", Holder(1_u8)), ErrorKind::NameTaken);
}

#[test]
fn a_controller_can_refuse_its_own_state() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Picky;

    impl Controller for Picky {
        const KIND: &'static str = "test.picky";

        fn check(&self) -> Result<()> {
            Err(Error::new(ErrorKind::TooLarge, "too many lives"))
        }
    }
    assert_eq!(refusal("new", Picky), ErrorKind::TooLarge);
}

#[test]
fn a_second_type_with_the_same_kind_is_refused() {
    assert_eq!(refusal("new", Holder(true)), ErrorKind::NameTaken);
    assert_eq!(holding(0_u8).add_controller("new", Holder(1_u8)), Ok(()));
}

#[test]
fn a_float_that_appears_later_hides_nothing_from_the_checksum_and_is_not_saved() {
    let [a, b] = [0, 7].map(|after| {
        let mut world = holding((None::<f32>, 0));
        world.controller_mut::<Holder<_>>("own").unwrap().0 = (Some(1.5_f32), after);
        world
    });
    assert_ne!(a.checksum(), b.checksum());
    assert_eq!(a.snapshot().to_json().unwrap_err().kind(), ErrorKind::BadState);
}

#[test]
fn a_controller_can_hold_a_map_or_a_patch_with_fractions() {
    let (mut map, mut step) = (PlatformMap::new(2, 2, 8).unwrap(), Cell::SOLID);
    step.floor = Some([Fx::HALF; 2]);
    map.set_cell(0, 0, &step).unwrap();
    let [low, high] =
        ["jump.cut=0.25", "jump.cut=0.75"].map(|cut| holding((map.clone(), patch(cut))));
    assert_ne!(low.checksum(), high.checksum());

    let registry = Registry::default().with_controller::<Holder<(PlatformMap, ProfilePatch)>>();
    let loaded = Snapshot::from_json(&low.snapshot().to_json().unwrap(), &registry).unwrap();
    assert_eq!(loaded.checksum(), low.checksum());
}

#[test]
fn a_games_own_kind_that_the_registry_lacks_is_not_taken_for_a_misspelling() {
    let text = holding(0).snapshot().to_json().unwrap();
    let error = Snapshot::from_json(&text, &Registry::default()).unwrap_err();
    assert_eq!(
        format!("{error:?}"),
        "UnknownName: controllers[0].kind: unknown kind \"test.holder\"; \
         a game adds its own types to the Registry with with_controller, and can build its own `walker` with that"
    );
}

fn spelled<'a>(parts: impl Iterator<Item = PartInfo<'a>>) -> Vec<String> {
    parts.map(|part| format!("{} {}", part.id, part.kind)).collect()
}

/// Adds a controller, and notes those that it then finds.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Census(Vec<String>);

impl Controller for Census {
    const KIND: &'static str = "test.census";

    fn think(&mut self, world: &mut Context<'_>) {
        world.add_controller("late", Holder(1_u8)).unwrap();
        self.0 = spelled(world.controllers());
    }
}

#[test]
fn parts_are_listed_in_their_order_and_a_hook_finds_only_the_others_that_have_joined() {
    let mut world = holding(0_u8);
    world.add_controller("census", Census::default()).unwrap();
    world.add_provider("slab", Slab::new(Sort::OneWay, (0, 0), (0, 0))).unwrap();
    let before = world.snapshot();
    world.step();
    world.remove_provider("slab").unwrap();

    assert_eq!(world.controller::<Census>("census").unwrap().0, ["own test.holder"]);
    assert_eq!(
        spelled(world.controllers()),
        ["own test.holder", "census test.census", "late test.holder"]
    );
    assert_eq!(spelled(before.providers()), ["slab test.slab"]);
    assert_eq!(world.providers().count(), 0);
}
