//! The public API of release 0.1: bodies.

use platform_walker::{
    BodyDef, BodyId, Facing, Fx, Knock, Mode, Point, Profile, SupportKind, SurfaceId, Target,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;
use std::fmt::Display;
use std::hash::Hash;

use super::is;

mod of_body_def {
    use super::*;
    fn at_feet(x: impl Into<Fx>, feet: impl Into<Fx>) -> BodyDef {
        BodyDef::at_feet(x, feet)
    }
    fn at_centre(x: impl Into<Fx>, y: impl Into<Fx>) -> BodyDef {
        BodyDef::at_centre(x, y)
    }
    fn at(feet: impl Into<Point>) -> BodyDef {
        BodyDef::at(feet)
    }
    fn named(it: BodyDef, name: impl Into<String>) -> BodyDef {
        BodyDef::named(it, name)
    }
    fn name_prefix(it: BodyDef, prefix: impl Into<String>) -> BodyDef {
        BodyDef::name_prefix(it, prefix)
    }
    fn profile(it: BodyDef, profile: Profile) -> BodyDef {
        BodyDef::profile(it, profile)
    }
    fn facing(it: BodyDef, facing: Facing) -> BodyDef {
        BodyDef::facing(it, facing)
    }
    fn tag(it: BodyDef, tag: impl Into<String>) -> BodyDef {
        BodyDef::tag(it, tag)
    }
    fn enabled(it: BodyDef, enabled: bool) -> BodyDef {
        BodyDef::enabled(it, enabled)
    }
    implements!(BodyDef: Clone + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_body_id {
    use super::*;
    fn serial(it: BodyId) -> u32 {
        BodyId::serial(it)
    }
    implements!(SurfaceId: From<BodyId>);
    implements!(Target: From<BodyId>);
    implements!(BodyId: Clone + Copy + Debug + DeserializeOwned + Display + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync);
}

mod of_knock {
    use super::*;
    fn its_fields(it: Knock) {
        is::<Fx>(&[it.vx]);
        is::<Fx>(&[it.vy]);
        is::<bool>(&[it.ghost]);
        is::<Option<Fx>>(&[it.seconds]);
        is::<Option<Fx>>(&[it.gravity]);
    }
    fn new(vx: impl Into<Fx>, vy: impl Into<Fx>) -> Knock {
        Knock::new(vx, vy)
    }
    fn ghost(it: Knock) -> Knock {
        Knock::ghost(it)
    }
    fn seconds(it: Knock, seconds: impl Into<Fx>) -> Knock {
        Knock::seconds(it, seconds)
    }
    fn gravity(it: Knock, gravity: impl Into<Fx>) -> Knock {
        Knock::gravity(it, gravity)
    }
    implements!(Knock: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
}

mod of_mode {
    use super::*;
    fn its_variants(it: Mode) {
        match it {
            Mode::Ground
            | Mode::Air
            | Mode::Climb
            | Mode::Hang
            | Mode::Fly
            | Mode::Knocked
            | Mode::Wall
            | Mode::Ledge
            | Mode::Dash
            | Mode::Swim
            | Mode::Swing => {}
            _ => {}
        }
    }
    fn name(it: Mode) -> &'static str {
        Mode::name(it)
    }
    implements!(Mode: Clone + Copy + Debug + DeserializeOwned + Display + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync);
}

mod of_support_kind {
    use super::*;
    fn its_variants(it: SupportKind) {
        match it {
            SupportKind::Solid
            | SupportKind::Platform
            | SupportKind::LadderTop
            | SupportKind::Bound
            | SupportKind::Surface => {}
            _ => {}
        }
    }
    implements!(SupportKind: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}
