//! The version of a file, which is checked before anything else, since a newer file may have any fields.

use alloc::string::String;

use super::Json;
use crate::error::{Error, ErrorContext, ErrorKind, Result};

/// The newest version of the files that people write: scenes, profiles, legends and import rules.
const AUTHORED: u64 = 2;

impl Json {
    /// Removes the `version` that an object must have. Every one up to `newest` is read.
    pub fn take_version(&mut self, newest: u64) -> Result<()> {
        let checked = match self.take_required::<u64>("version")? {
            0 => Err(Error::bad_value(0, "a version of 1 or more")),
            newer if newer > newest => Err(Error::new(
                ErrorKind::NewerVersion,
                format_args!(
                    "the file is of version {newer}, and this release reads up to version {newest}; use a newer release"
                ),
            )),
            _ => Ok(()),
        };
        checked.in_field("version")
    }

    /// A file that people write, without the two fields that any such file may have: `version`, which is 1
    /// if it is left out, and `$schema`, which is for editors.
    pub fn without_preamble(&self) -> Result<Self> {
        let mut fields = self.clone();
        if fields.get("version").is_some() {
            fields.take_version(AUTHORED)?;
        }
        fields.take("$schema").unwrap_or_default().read::<Option<String>>().in_field("$schema")?;
        Ok(fields)
    }
}
