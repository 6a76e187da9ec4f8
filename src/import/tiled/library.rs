//! The tilesets and templates in files of their own, each read once.

use alloc::collections::BTreeMap;
use alloc::rc::Rc;
use alloc::string::String;

use super::object::Draft;
use super::tileset::Tileset;
use crate::error::Result;
use crate::import::files::Files;

#[derive(Default)]
pub(super) struct Library {
    tilesets: BTreeMap<String, Rc<Tileset>>,
    templates: BTreeMap<String, Rc<Draft>>,
}

impl Library {
    pub fn tileset(&mut self, name: &str, files: &mut Files<'_>) -> Result<Rc<Tileset>> {
        self.once(
            name,
            files,
            |library| &mut library.tilesets,
            |text, library, files| Tileset::read(&super::parse(text, "tileset")?, library, files),
        )
    }

    pub fn template(&mut self, name: &str, files: &mut Files<'_>) -> Result<Rc<Draft>> {
        self.once(
            name,
            files,
            |library| &mut library.templates,
            |text, library, files| {
                Draft::of_template(&super::parse(text, "template")?, library, files).map(Rc::new)
            },
        )
    }

    fn once<T>(
        &mut self,
        name: &str,
        files: &mut Files<'_>,
        shelf: fn(&mut Self) -> &mut BTreeMap<String, Rc<T>>,
        read: fn(&str, &mut Self, &mut Files<'_>) -> Result<Rc<T>>,
    ) -> Result<Rc<T>> {
        let path = files.path_of(name);
        if let Some(known) = shelf(self).get(&path) {
            return Ok(known.clone());
        }
        let new = files.with(&path, |text, files| read(text, self, files))?;
        Ok(shelf(self).entry(path).or_insert(new).clone())
    }
}
