//! Controllers and providers of any type, kept side by side. This is the one place that erases types.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::Any;
use core::fmt;

use smol_str::SmolStr;

use super::{Context, Controller, PartInfo, PartState, Placer, SurfaceProvider};
use crate::digest::Encoder;
use crate::error::{Error, ErrorKind, Place, Result};
use crate::json::Json;
use crate::stage::Phase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Provider,
    Controller,
}

impl Role {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Provider => "provider",
            Self::Controller => "controller",
        }
    }
}

pub(crate) trait Part: Send + Sync {
    fn kind(&self) -> &str;
    /// The user's own value.
    fn value(&self) -> &dyn Any;
    fn value_mut(&mut self) -> &mut dyn Any;
    fn boxed(&self) -> Box<dyn Part>;
    /// Becomes a copy of `source` if that is of the same type, and says whether it was.
    fn copy_from(&mut self, source: &dyn Part) -> bool;
    fn encode(&self, out: &mut Encoder) -> Result<()>;
    fn to_tree(&self) -> Result<Json>;
    /// Whether its own type can read this.
    fn can_read(&self, json: &Json) -> Result<()>;
    fn check(&self) -> Result<()>;
    fn run(&mut self, world: &mut Context<'_>, surfaces: &mut Placer<'_>);
}

macro_rules! erase {
    ($Wrapper:ident, $Trait:ident, |$own:ident, $world:ident, $surfaces:pat_param| $run:expr) => {
        pub(crate) struct $Wrapper<T>(pub T);

        impl<T: $Trait> Part for $Wrapper<T> {
            fn kind(&self) -> &str {
                T::KIND
            }

            fn value(&self) -> &dyn Any {
                &self.0
            }

            fn value_mut(&mut self) -> &mut dyn Any {
                &mut self.0
            }

            fn boxed(&self) -> Box<dyn Part> {
                Box::new(Self(self.0.clone()))
            }

            fn copy_from(&mut self, source: &dyn Part) -> bool {
                source.value().downcast_ref().map(|source| self.0.clone_from(source)).is_some()
            }

            fn encode(&self, out: &mut Encoder) -> Result<()> {
                out.value(&self.0)
            }

            fn to_tree(&self) -> Result<Json> {
                Json::of(&self.0)
            }

            fn can_read(&self, json: &Json) -> Result<()> {
                json.read::<T>().map(drop)
            }

            fn check(&self) -> Result<()> {
                self.encode(&mut Encoder::new())?;
                self.0.check()
            }

            fn run(&mut self, $world: &mut Context<'_>, $surfaces: &mut Placer<'_>) {
                let $own = &mut self.0;
                $run
            }
        }
    };
}

erase!(AsProvider, SurfaceProvider, |provider, world, surfaces| provider.place(world, surfaces));
erase!(AsController, Controller, |controller, world, _| match world.phase {
    Phase::Sense => controller.sense(world),
    _ => controller.think(world),
});

/// A part of a kind that the registry does not know. It keeps its state, and does nothing.
#[derive(Clone)]
pub(crate) struct Unknown(pub PartState);

impl Part for Unknown {
    fn kind(&self) -> &str {
        &self.0.kind
    }

    fn value(&self) -> &dyn Any {
        self
    }

    fn value_mut(&mut self) -> &mut dyn Any {
        self
    }

    fn boxed(&self) -> Box<dyn Part> {
        Box::new(self.clone())
    }

    fn copy_from(&mut self, _: &dyn Part) -> bool {
        false
    }

    fn encode(&self, out: &mut Encoder) -> Result<()> {
        out.value(&self.0.state.digest())
    }

    fn to_tree(&self) -> Result<Json> {
        Ok(self.0.state.clone())
    }

    fn can_read(&self, _: &Json) -> Result<()> {
        Ok(())
    }

    fn check(&self) -> Result<()> {
        Ok(())
    }

    fn run(&mut self, _: &mut Context<'_>, _: &mut Placer<'_>) {}
}

pub(crate) struct Entry {
    pub id: SmolStr,
    /// A provider's number in its surfaces' ids.
    pub serial: u32,
    /// Absent while its own hook runs.
    pub part: Option<Box<dyn Part>>,
    pub status: Status,
}

/// A part that a hook adds or removes joins or leaves when the phase ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Present,
    Joining,
    Leaving,
}

impl Entry {
    pub fn present(id: &str, serial: u32, part: Box<dyn Part>) -> Self {
        Self { id: id.into(), serial, part: Some(part), status: Status::Present }
    }

    /// The part as a file holds it. One that could not be read back is refused.
    pub fn to_state(&self, role: Role) -> Result<PartState> {
        let lost = || Error::new(ErrorKind::BadState, "its hook has panicked");
        let stored = self.part.as_deref().ok_or_else(lost).and_then(|part| {
            let stored = PartState::of(&self.id, part)?;
            part.can_read(&stored.state).map(|()| stored)
        });
        stored.in_field(&self.id).in_field(&alloc::format!("{}s", role.noun()))
    }
}

pub(super) fn check_id(id: &str) -> Result<()> {
    if id.is_empty() || id.contains('#') {
        return Err(Error::bad_value(format_args!("{id:?}"), "a name without #").in_field("id"));
    }
    Ok(())
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {}", self.id, self.part.as_ref().map_or("running", |part| part.kind()))
    }
}

#[derive(Debug, Default)]
pub(crate) struct Parts {
    /// By [`Role`], each in the order added.
    pub lists: [Vec<Entry>; 2],
    /// The last serial number given to a provider.
    pub serial: u32,
}

impl Parts {
    pub fn of(&self, role: Role) -> &Vec<Entry> {
        &self.lists[role as usize]
    }

    pub fn of_mut(&mut self, role: Role) -> &mut Vec<Entry> {
        &mut self.lists[role as usize]
    }

    pub fn get<T: 'static>(&self, role: Role, id: &str) -> Option<&T> {
        let entry =
            self.of(role).iter().find(|entry| entry.id == id && entry.status != Status::Joining)?;
        entry.part.as_ref()?.value().downcast_ref()
    }

    pub fn get_mut<T: 'static>(&mut self, role: Role, id: &str) -> Option<&mut T> {
        let entry = self
            .of_mut(role)
            .iter_mut()
            .find(|entry| entry.id == id && entry.status != Status::Joining)?;
        entry.part.as_mut()?.value_mut().downcast_mut()
    }

    /// Those that [`get`](Self::get) can find.
    pub fn listed(&self, role: Role) -> impl Iterator<Item = PartInfo<'_>> + Clone {
        let joined = self.of(role).iter().filter(|entry| entry.status != Status::Joining);
        joined
            .filter_map(|entry| Some(PartInfo { id: &entry.id, kind: entry.part.as_ref()?.kind() }))
    }

    /// Each provider's serial number and id.
    pub fn owners(&self) -> impl Iterator<Item = (u32, SmolStr)> {
        self.of(Role::Provider).iter().map(|entry| (entry.serial, entry.id.clone()))
    }

    fn staying(&self, role: Role, id: &str) -> Option<usize> {
        self.of(role).iter().position(|entry| entry.id == id && entry.status != Status::Leaving)
    }

    pub fn add(&mut self, role: Role, id: &str, part: Box<dyn Part>) -> Result<()> {
        check_id(id)?;
        if self.staying(role, id).is_some() {
            return Err(Error::name_taken(role.noun(), id));
        }
        super::registry::check_kind(&*part)?;
        part.check()?;
        let mut serial = 0;
        if role == Role::Provider {
            let next = Some(self.serial.saturating_add(1)).filter(|&next| next < u32::MAX);
            serial = next.ok_or_else(|| {
                Error::too_large("providers in a world's whole life", u32::MAX - 1)
            })?;
            self.serial = serial;
        }
        self.of_mut(role).push(Entry {
            id: id.into(),
            serial,
            part: Some(part),
            status: Status::Joining,
        });
        Ok(())
    }

    pub fn remove(&mut self, role: Role, id: &str) -> Result<()> {
        let unknown =
            || Error::unknown(role.noun(), id, self.of(role).iter().map(|entry| &entry.id));
        let index = self.staying(role, id).ok_or_else(unknown)?;
        match self.of(role)[index].status {
            Status::Joining => drop(self.of_mut(role).remove(index)),
            _ => self.of_mut(role)[index].status = Status::Leaving,
        }
        Ok(())
    }

    pub fn copy_from(&mut self, source: &Self) {
        self.serial = source.serial;
        for (list, sources) in self.lists.iter_mut().zip(&source.lists) {
            list.resize_with(sources.len(), || Entry {
                id: SmolStr::default(),
                serial: 0,
                part: None,
                status: Status::Present,
            });
            for (entry, Entry { id, serial, part, status }) in list.iter_mut().zip(sources) {
                (entry.id, entry.serial, entry.status) = (id.clone(), *serial, *status);
                let copied = entry
                    .part
                    .as_mut()
                    .zip(part.as_deref())
                    .is_some_and(|(own, source)| own.copy_from(source));
                if !copied {
                    entry.part = part.as_ref().map(|part| part.boxed());
                }
            }
        }
    }

    pub fn encode(&self, out: &mut Encoder) {
        out.word(self.serial.into());
        for list in &self.lists {
            out.count(list.len());
            for Entry { id, serial, part, status: _ } in list {
                out.text(id);
                out.word((*serial).into());
                if let Some(part) = part {
                    out.text(part.kind());
                    // A value that cannot be encoded is reported by saving and by validation.
                    let encoded = part.encode(out).is_ok();
                    out.word(encoded.into());
                }
            }
        }
    }
}
