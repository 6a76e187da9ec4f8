//! A world's controllers and providers, each under its id.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use hashbrown::HashTable;
use smol_str::SmolStr;

use super::erased::Part;
use super::{PartInfo, PartState};
use crate::digest::Encoder;
use crate::error::{Error, ErrorContext, ErrorKind, Result};
use crate::json::Patch;
use crate::surface::Surface;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Provider,
    Controller,
    /// Of a body. A registry knows its kinds too, but [`Parts`] has none.
    Data,
}

impl Role {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Provider => "provider",
            Self::Controller => "controller",
            Self::Data => "data",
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
            part.read_like(&stored.state).map(|_| stored)
        });
        stored.in_field(&self.id).in_field(&alloc::format!("{}s", role.noun()))
    }
}

fn hash(id: &str) -> u64 {
    twox_hash::XxHash3_64::oneshot(id.as_bytes())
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
    lists: [Vec<Entry>; 2],
    /// Each entry's place in its list, by its id. They are only ever looked up, never iterated.
    places: Arc<[HashTable<u32>; 2]>,
    /// How many entries are joining, and how many are leaving.
    joining: [u32; 2],
    leaving: u32,
    /// The last serial number given to a provider.
    pub serial: u32,
}

impl Parts {
    pub fn of(&self, role: Role) -> &[Entry] {
        &self.lists[role as usize]
    }

    /// Where a part is kept, to take it out while its hook runs.
    pub fn slot(&mut self, role: Role, place: usize) -> &mut Option<Box<dyn Part>> {
        &mut self.lists[role as usize][place].part
    }

    /// Adds an entry whose id is not checked.
    pub fn push(&mut self, role: Role, entry: Entry) {
        self.joining[role as usize] += u32::from(entry.status == Status::Joining);
        self.lists[role as usize].push(entry);
        self.index_from(role, self.of(role).len() - 1);
    }

    fn index_from(&mut self, role: Role, first: usize) {
        let (places, list) =
            (&mut Arc::make_mut(&mut self.places)[role as usize], &self.lists[role as usize]);
        if first == 0 {
            places.clear();
        }
        for (place, entry) in list.iter().enumerate().skip(first) {
            places
                .insert_unique(hash(&entry.id), place as u32, |&own| hash(&list[own as usize].id));
        }
    }

    /// The place of the entry with an id, unless it has some status. One that leaves can have a successor.
    fn find(&self, role: Role, id: &str, unless: Status) -> Option<usize> {
        let is_it = |entry: &Entry| entry.id == id && entry.status != unless;
        let place = self.places[role as usize]
            .find(hash(id), |&own| is_it(&self.of(role)[own as usize]))?;
        Some(*place as usize)
    }

    pub fn get<T: 'static>(&self, role: Role, id: &str) -> Option<&T> {
        self.part(role, id)?.value().downcast_ref()
    }

    pub fn part(&self, role: Role, id: &str) -> Option<&dyn Part> {
        self.of(role)[self.find(role, id, Status::Joining)?].part.as_deref()
    }

    /// Changes a part's state as it is stored. If that would leave a bad one, it stays as it is.
    pub fn patch(&mut self, role: Role, id: &str, patch: &Patch) -> Result<()> {
        let found = self.find(role, id, Status::Joining).zip(self.part(role, id));
        let known = || self.of(role).iter().map(|entry| &entry.id);
        let (place, old) = found.ok_or_else(|| Error::unknown(role.noun(), id, known()))?;
        let mut tree = old.to_tree()?;
        let new = patch.apply(&mut tree).and_then(|()| old.read_like(&tree)).in_field(id)?;
        new.check().in_field(id)?;
        *self.slot(role, place) = Some(new);
        Ok(())
    }

    pub fn get_mut<T: 'static>(&mut self, role: Role, id: &str) -> Option<&mut T> {
        self.slot(role, self.find(role, id, Status::Joining)?).as_mut()?.value_mut().downcast_mut()
    }

    /// The entries from the first that may be joining or leaving.
    pub fn changing(&self, role: Role) -> &[Entry] {
        let list = self.of(role);
        if self.leaving > 0 {
            list
        } else {
            &list[list.len() - self.joining[role as usize] as usize..]
        }
    }

    /// Takes out the first controller that is leaving, and has not been taken yet.
    pub fn take_leaver(&mut self) -> Option<Box<dyn Part>> {
        let list = Some(&mut self.lists[Role::Controller as usize]).filter(|_| self.leaving > 0)?;
        let mut leavers = list.iter_mut().filter(|entry| entry.status == Status::Leaving);
        leavers.find_map(|entry| entry.part.take())
    }

    /// Lets those join and leave that wait to.
    pub fn settle(&mut self) {
        for role in [Role::Provider, Role::Controller] {
            let (list, joining) =
                (&mut self.lists[role as usize], core::mem::take(&mut self.joining[role as usize]));
            list.iter_mut()
                .rev()
                .take(joining as usize)
                .for_each(|entry| entry.status = Status::Present);
            if self.leaving > 0 {
                list.retain(|entry| entry.status != Status::Leaving);
                self.index_from(role, 0);
            }
        }
        self.leaving = 0;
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

    /// A surface's provider, unless that is leaving or its hook is running.
    pub(super) fn owner_of(&self, surface: &Surface) -> Option<&dyn Part> {
        let providers = self.of(Role::Provider);
        let place =
            providers.binary_search_by_key(&surface.id().owner, |entry| entry.serial).ok()?;
        providers[place].part.as_deref().filter(|_| providers[place].status != Status::Leaving)
    }

    /// Whether a surface is a provider's, which says that it will stay as it is.
    pub fn is_still(&self, surface: &Surface) -> bool {
        self.owner_of(surface).is_some_and(|part| part.is_still(surface))
    }

    /// Copies of just those providers that are present, and whose `KIND` passes a test.
    pub fn copy_providers(&self, keeps: impl Fn(&str) -> bool) -> Self {
        let mut copy = Self { serial: self.serial, ..Self::default() };
        for Entry { id, serial, part, status } in self.of(Role::Provider) {
            if let (Some(part), Status::Present) = (part, status)
                && keeps(part.kind())
            {
                copy.push(Role::Provider, Entry::present(id, *serial, part.boxed()));
            }
        }
        copy
    }

    pub fn add(&mut self, role: Role, id: &str, part: Box<dyn Part>) -> Result<()> {
        check_id(id)?;
        if self.find(role, id, Status::Leaving).is_some() {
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
        self.push(role, Entry { id: id.into(), serial, part: Some(part), status: Status::Joining });
        Ok(())
    }

    /// A file has only the kind to tell types apart by.
    fn check_one_type(&self, role: Role, part: &dyn Part) -> Result<()> {
        // Those of one kind are all of one type, so the last stands for them.
        let others = self.of(role).iter().rev().filter(|entry| entry.status != Status::Leaving);
        let mut others = others.filter_map(|entry| Some((entry, entry.part.as_deref()?)));
        let kin = others.find(|(_, own)| own.kind() == part.kind());
        let Some((rival, _)) =
            kin.filter(|(_, own)| own.value().type_id() != part.value().type_id())
        else {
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
        let index = self.find(role, id, Status::Leaving).ok_or_else(unknown)?;
        let list = &mut self.lists[role as usize];
        if list[index].status == Status::Joining {
            list.remove(index);
            self.joining[role as usize] -= 1;
            self.index_from(role, 0);
        } else {
            list[index].status = Status::Leaving;
            self.leaving += 1;
        }
        Ok(())
    }

    pub fn copy_from(&mut self, source: &Self) {
        (self.serial, self.joining, self.leaving) = (source.serial, source.joining, source.leaving);
        self.places.clone_from(&source.places);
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
