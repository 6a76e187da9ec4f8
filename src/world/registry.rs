//! The kinds of controller, provider and body data that files can name.

use alloc::boxed::Box;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::any::{TypeId, type_name};

use super::erased::{AsController, AsProvider, Part, Unknown};
use super::{Controller, PartState, Role, SurfaceProvider};
use crate::error::{Error, ErrorContext, ErrorKind, Result, excerpt};
use crate::id::BodyId;
use crate::json::Json;
use crate::name::{check_games_kind, is_a_games};
use crate::stage::{BodyData, Column, Values};

/// Turns the kind names in files into types. The default has the built-in kinds.
///
/// Each `KIND` names one type of controller, one of provider and one of data. A registry that has been given a
/// second type for one refuses every use, with [`ErrorKind::NameTaken`].
///
/// ```
/// use platform_walker::{Controller, PlatformMap, Registry, Snapshot, WalkerWorld};
///
/// #[derive(Clone, serde::Serialize, serde::Deserialize)]
/// struct Score(u32);
///
/// impl Controller for Score {
///     const KIND: &'static str = "mygame.score";
/// }
///
/// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
/// world.add_controller("hud", Score(300))?;
/// let text = world.snapshot().to_json()?;
///
/// let loaded = Snapshot::from_json(&text, &Registry::default().with_controller::<Score>())?;
/// assert_eq!(loaded.controller::<Score>("hud").unwrap().0, 300);
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Registry {
    kinds: BTreeMap<(Role, &'static str), Kind>,
    keeps_unknown: bool,
    /// The first kind that was given a second type, and that type's name.
    clash: Option<((Role, &'static str), &'static str)>,
}

#[derive(Clone, Debug)]
struct Kind {
    type_id: TypeId,
    type_name: &'static str,
    reader: Reader,
}

#[derive(Clone, Copy, Debug)]
enum Reader {
    Part(fn(&Json) -> Result<Box<dyn Part>>),
    /// Makes an empty column, which reads values.
    Data(fn() -> Box<dyn Column>),
}

impl Registry {
    pub(crate) fn empty() -> Self {
        Self { kinds: BTreeMap::new(), keeps_unknown: false, clash: None }
    }

    /// The same, knowing one more kind of controller. A type that it knows already changes nothing.
    #[must_use]
    pub fn with_controller<T: Controller>(self) -> Self {
        self.with::<T>(
            Role::Controller,
            T::KIND,
            Reader::Part(|json| Ok(Box::new(AsController::<T>(json.read()?)))),
        )
    }

    /// The same, knowing one more kind of provider, likewise.
    #[must_use]
    pub fn with_provider<T: SurfaceProvider>(self) -> Self {
        self.with::<T>(
            Role::Provider,
            T::KIND,
            Reader::Part(|json| Ok(Box::new(AsProvider::<T>(json.read()?)))),
        )
    }

    /// The same, knowing one more kind of body data or of [move](crate::Move), likewise.
    #[must_use]
    #[doc(alias = "with_move")]
    pub fn with_data<T: BodyData>(self) -> Self {
        self.with::<T>(Role::Data, T::KIND, Reader::Data(|| Box::<Values<T>>::default()))
    }

    fn with<T: 'static>(mut self, role: Role, kind: &'static str, reader: Reader) -> Self {
        let new = Kind { type_id: TypeId::of::<T>(), type_name: type_name::<T>(), reader };
        if self.kinds.entry((role, kind)).or_insert(new).type_id != TypeId::of::<T>() {
            self.clash.get_or_insert(((role, kind), type_name::<T>()));
        }
        self
    }

    /// Refuses a registry that has two types for one kind. Whatever uses a registry asks this first.
    pub(crate) fn check(&self) -> Result<()> {
        let Some((key @ (role, kind), second)) = self.clash else { return Ok(()) };
        let (noun, first) = (role.noun(), self.kinds[&key].type_name);
        let message = format_args!(
            "the Registry has two types of {noun} with the KIND {kind:?}: {first} and {second}"
        );
        Err(Error::new(ErrorKind::NameTaken, message))
    }

    /// The same, reading a kind that it does not know as plain JSON.
    pub(crate) fn keeping_unknown(self) -> Self {
        Self { keeps_unknown: true, ..self }
    }

    /// The names of those kinds that it does not know, each once.
    pub(crate) fn unknown_among<'a>(
        &self,
        kinds: impl Iterator<Item = (Role, &'a str)>,
    ) -> Vec<String> {
        let unknown = kinds.filter(|&(role, kind)| !self.knows(role, kind)).map(|(_, kind)| kind);
        unknown.collect::<BTreeSet<_>>().into_iter().map(String::from).collect()
    }

    fn knows(&self, role: Role, kind: &str) -> bool {
        self.reader(role, kind).is_some()
    }

    fn reader(&self, role: Role, kind: &str) -> Option<Reader> {
        self.kinds.iter().find(|&(&own, _)| own == (role, kind)).map(|(_, own)| own.reader)
    }

    pub(crate) fn read(&self, role: Role, stored: &PartState) -> Result<Box<dyn Part>> {
        match self.reader(role, &stored.kind) {
            Some(Reader::Part(read)) => read(&stored.state),
            _ if self.keeps_unknown => Ok(Box::new(Unknown(stored.clone()))),
            _ => Err(self.refuse(role, &stored.kind)).in_field("kind"),
        }
    }

    /// A column with one body's value in it.
    pub(crate) fn read_data(
        &self,
        id: BodyId,
        kind: &str,
        state: &Json,
    ) -> Result<Box<dyn Column>> {
        let mut column: Box<dyn Column> = match self.reader(Role::Data, kind) {
            Some(Reader::Data(make)) => make(),
            _ if self.keeps_unknown => Box::new(Values::unknown(kind)),
            _ => return Err(self.refuse(Role::Data, kind)).in_field("kind"),
        };
        column.read(id, state).in_field("state").map(|()| column)
    }

    /// Why it has no type for a kind.
    fn refuse(&self, role: Role, kind: &str) -> Error {
        let noun = role.noun();
        if let Some((other, _)) = self.kinds.keys().find(|(_, name)| *name == kind) {
            let found = format_args!("{kind:?}, which is a {}", other.noun());
            return Error::bad_value(found, format_args!("a kind of {noun}"));
        }
        let known = self.kinds.keys().filter(|(own, _)| *own == role).map(|(_, name)| name);
        if !is_a_games(kind) {
            return Error::unknown("kind", kind, known);
        }
        // It is no slip for a built-in kind.
        let error = match known.filter(|name| is_a_games(name)).collect::<Vec<_>>() {
            known if known.is_empty() => {
                Error::new(ErrorKind::UnknownName, format_args!("unknown kind {:?}", excerpt(kind)))
            }
            known => Error::unknown("kind", kind, known),
        };
        error.with_note(&format!("a game adds its own types to the Registry with with_{noun}, and can build its own `walker` with that"))
    }
}

pub(super) fn check_kind(part: &dyn Part) -> Result<()> {
    let is_built_in =
        || Registry::default().kinds.values().any(|kind| kind.type_id == part.value().type_id());
    check_games_kind(part.kind()).or_else(|error| if is_built_in() { Ok(()) } else { Err(error) })
}
