//! The public API of release 0.1: import.

use platform_walker::{PlatformMap, Point, Result, import};
use std::fmt::Debug;
use std::fmt::Display;
use std::hash::Hash;

use super::is;

mod of_format {
    use super::*;
    fn its_variants(it: import::Format) {
        match it {
            import::Format::Tmx | import::Format::TiledJson | import::Format::Ldtk => {}
            _ => {}
        }
    }
    fn of(path: &str, text: &str) -> Option<import::Format> {
        import::Format::of(path, text)
    }
    implements!(import::Format: Clone + Copy + Debug + Display + Eq + Hash + PartialEq + Send + Sync);
}

mod of_imported {
    use super::*;
    fn its_fields(it: import::Imported) {
        is::<PlatformMap>(&[it.map]);
        is::<Point>(&[it.origin]);
        is::<Vec<String>>(&[it.notes]);
        is::<Vec<String>>(&[it.warnings]);
    }
    implements!(import::Imported: Clone + Debug + Send + Sync);
}

mod of_options {
    use super::*;
    fn its_fields(it: import::Options) {
        is::<Option<String>>(&[it.level]);
        is::<import::Rules>(&[it.rules]);
    }
    implements!(import::Options: Clone + Debug + Default + Eq + PartialEq + Send + Sync);
}

mod of_rules {
    use super::*;
    fn from_json(text: &str) -> Result<import::Rules> {
        import::Rules::from_json(text)
    }
    implements!(import::Rules: Clone + Debug + Default + Eq + PartialEq + Send + Sync);
}

fn read(
    path: &str,
    text: &str,
    options: &import::Options,
    read_file: impl FnMut(&str) -> Result<String>,
) -> Result<import::Imported> {
    import::read(path, text, options, read_file)
}
