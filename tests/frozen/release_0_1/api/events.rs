//! The public API of release 0.1: events.

use platform_walker::{
    Axis, BodyId, Embedding, Event, EventKind, Facing, Fx, JumpStyle, LadderEntry, LadderLeave,
    Release, Side, SupportLoss, SurfaceId, Terrain,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;
use std::hash::Hash;

use super::is;

mod of_embedding {
    use super::*;
    fn its_variants(it: Embedding) {
        match it {
            Embedding::Surface | Embedding::Edit | Embedding::Overlap => {}
            _ => {}
        }
    }
    implements!(Embedding: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_event {
    use super::*;
    fn its_fields(it: Event) {
        is::<u64>(&[it.step]);
        is::<Option<BodyId>>(&[it.body]);
        is::<EventKind>(&[it.kind]);
    }
    implements!(Event: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_event_kind {
    use super::*;
    fn its_variants(it: EventKind) {
        match it {
            EventKind::StunEnd { .. }
            | EventKind::FenceStart { .. }
            | EventKind::RollUp { .. }
            | EventKind::CrouchStart { .. }
            | EventKind::CrouchEnd { .. }
            | EventKind::SlideStart { .. }
            | EventKind::SlideEnd { .. }
            | EventKind::GrappleMissed { .. } => {}
            EventKind::Jumped { x, y, style, .. } => {
                is::<Fx>(&[x]);
                is::<Fx>(&[y]);
                is::<JumpStyle>(&[style]);
            }
            EventKind::Dropped { x, y, .. } => {
                is::<Fx>(&[x]);
                is::<Fx>(&[y]);
            }
            EventKind::Landed { fall, fatal, on, speed, x, y, .. } => {
                is::<Fx>(&[fall]);
                is::<bool>(&[fatal]);
                is::<Terrain>(&[on]);
                is::<Fx>(&[speed]);
                is::<Fx>(&[x]);
                is::<Fx>(&[y]);
            }
            EventKind::SupportLost { cause, surface, .. } => {
                is::<SupportLoss>(&[cause]);
                is::<Option<SurfaceId>>(&[surface]);
            }
            EventKind::Bumped { on, speed, x, y, .. } => {
                is::<Terrain>(&[on]);
                is::<Fx>(&[speed]);
                is::<Fx>(&[x]);
                is::<Fx>(&[y]);
            }
            EventKind::LadderEnter { col, at, .. } => {
                is::<i32>(&[col]);
                is::<LadderEntry>(&[at]);
            }
            EventKind::LadderExit { col, at, .. } => {
                is::<i32>(&[col]);
                is::<LadderLeave>(&[at]);
            }
            EventKind::HangStart { row, .. } => {
                is::<i32>(&[row]);
            }
            EventKind::HangEnd { row, cause, .. } => {
                is::<i32>(&[row]);
                is::<Release>(&[cause]);
            }
            EventKind::Wrapped { axis, .. } => {
                is::<Axis>(&[axis]);
            }
            EventKind::Hazard { on, .. } => {
                is::<Terrain>(&[on]);
            }
            EventKind::Embedded { on, cause, .. } => {
                is::<Terrain>(&[on]);
                is::<Embedding>(&[cause]);
            }
            EventKind::OutOfBounds { side, .. } => {
                is::<Side>(&[side]);
            }
            EventKind::Bounced { on, .. } => {
                is::<Terrain>(&[on]);
            }
            EventKind::FenceEnd { cause, .. } => {
                is::<Release>(&[cause]);
            }
            EventKind::WallStart { side, .. } => {
                is::<Facing>(&[side]);
            }
            EventKind::WallEnd { cause, .. } => {
                is::<Release>(&[cause]);
            }
            EventKind::LedgeStart { on, x, y, .. } => {
                is::<Terrain>(&[on]);
                is::<Fx>(&[x]);
                is::<Fx>(&[y]);
            }
            EventKind::LedgeEnd { cause, .. } => {
                is::<Release>(&[cause]);
            }
            EventKind::DashStart { vx, vy, .. } => {
                is::<Fx>(&[vx]);
                is::<Fx>(&[vy]);
            }
            EventKind::DashEnd { cause, .. } => {
                is::<Release>(&[cause]);
            }
            EventKind::SwimStart { speed, x, y, .. } => {
                is::<Fx>(&[speed]);
                is::<Fx>(&[x]);
                is::<Fx>(&[y]);
            }
            EventKind::SwimEnd { cause, .. } => {
                is::<Release>(&[cause]);
            }
            EventKind::SwingStart { x, y, .. } => {
                is::<Fx>(&[x]);
                is::<Fx>(&[y]);
            }
            EventKind::SwingEnd { cause, .. } => {
                is::<Release>(&[cause]);
            }
            EventKind::Custom { code, a, b, .. } => {
                is::<u32>(&[code]);
                is::<i64>(&[a]);
                is::<i64>(&[b]);
            }
            _ => {}
        }
    }
    fn name(it: &EventKind) -> &'static str {
        EventKind::name(it)
    }
    implements!(EventKind: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_jump_style {
    use super::*;
    fn its_variants(it: JumpStyle) {
        match it {
            JumpStyle::Plain
            | JumpStyle::Air
            | JumpStyle::Wall
            | JumpStyle::Water
            | JumpStyle::Stroke
            | JumpStyle::Rope => {}
            _ => {}
        }
    }
    implements!(JumpStyle: Clone + Copy + Debug + Default + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_ladder_entry {
    use super::*;
    fn its_variants(it: LadderEntry) {
        match it {
            LadderEntry::Bottom | LadderEntry::Top | LadderEntry::Fall | LadderEntry::Side => {}
            _ => {}
        }
    }
    implements!(LadderEntry: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_ladder_leave {
    use super::*;
    fn its_variants(it: LadderLeave) {
        match it {
            LadderLeave::Top
            | LadderLeave::Bottom
            | LadderLeave::Side
            | LadderLeave::Jump
            | LadderLeave::Removed => {}
            _ => {}
        }
    }
    implements!(LadderLeave: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_release {
    use super::*;
    fn its_variants(it: Release) {
        match it {
            Release::Drop | Release::End | Release::Removed | Release::Jump | Release::Climb => {}
            _ => {}
        }
    }
    implements!(Release: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_support_loss {
    use super::*;
    fn its_variants(it: SupportLoss) {
        match it {
            SupportLoss::Edge
            | SupportLoss::Removed
            | SupportLoss::Teleported
            | SupportLoss::Inactive => {}
            _ => {}
        }
    }
    implements!(SupportLoss: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}
