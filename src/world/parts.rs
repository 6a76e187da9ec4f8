//! A world's controllers and providers, each under its id.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use smol_str::SmolStr;

use super::erased::Part;
use super::{PartInfo, PartState};
use crate::digest::Encoder;
use crate::error::{Error, ErrorKind, Place, Result};
use crate::surface::Surface;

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

    /// Whether a surface is a provider's, which says that it will stay as it is.
    pub fn is_still(&self, surface: &Surface) -> bool {
        let owner = self.of(Role::Provider).iter().find(|entry| entry.serial == surface.id().owner);
        let staying = owner.filter(|entry| entry.status != Status::Leaving);
        staying.and_then(|entry| entry.part.as_ref()).is_some_and(|part| part.is_still(surface))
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
        self.check_one_type(role, &*part)?;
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

    /// A file has only the kind to tell types apart by.
    fn check_one_type(&self, role: Role, part: &dyn Part) -> Result<()> {
        let mut others = self.of(role).iter().filter(|entry| entry.status != Status::Leaving);
        let clashes = |own: &dyn Part| {
            own.kind() == part.kind() && own.value().type_id() != part.value().type_id()
        };
        let Some(rival) = others.find(|entry| entry.part.as_deref().is_some_and(clashes)) else {
            return Ok(());
        };
        let (noun, id, kind) = (role.noun(), &rival.id, part.kind());
        let message =
            format_args!("the {noun} {id:?} is of another type that is named {kind:?} too");
        Err(Error::new(ErrorKind::NameTaken, message)).in_field("KIND")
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
