//! The public API of release 0.1: the profiles of the modern moves.

use platform_walker::{
    AfterAirJump, ApexFloat, CrouchProfile, DashAim, DashOn, DashProfile, Fx, GrabBox,
    GrappleProfile, LedgeProfile, Profile, Result, SlideProfile, SwimProfile, WallJump,
    WallProfile, WaterRule, presets,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;
use std::hash::Hash;

use super::is;

mod of_after_air_jump {
    use super::*;
    fn its_fields(it: AfterAirJump) {
        is::<Option<Fx>>(&[it.air_speed]);
        is::<Option<Fx>>(&[it.air_accel]);
        is::<Option<Fx>>(&[it.air_decel]);
        is::<Option<Fx>>(&[it.air_turn]);
        is::<Option<Fx>>(&[it.gravity]);
    }
    implements!(AfterAirJump: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_apex_float {
    use super::*;
    fn its_fields(it: ApexFloat) {
        is::<Fx>(&[it.threshold]);
        is::<Fx>(&[it.scale]);
    }
    implements!(ApexFloat: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_crouch_profile {
    use super::*;
    fn its_fields(it: CrouchProfile) {
        is::<Option<Fx>>(&[it.height]);
        is::<Fx>(&[it.speed_scale]);
        is::<bool>(&[it.on_down]);
        is::<Option<SlideProfile>>(&[it.slide]);
    }
    implements!(CrouchProfile: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_dash_aim {
    use super::*;
    fn its_variants(it: DashAim) {
        match it {
            DashAim::Facing | DashAim::Eight => {}
            _ => {}
        }
    }
    implements!(DashAim: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_dash_on {
    use super::*;
    fn its_variants(it: DashOn) {
        match it {
            DashOn::Ground | DashOn::Air | DashOn::Both => {}
            _ => {}
        }
    }
    implements!(DashOn: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_dash_profile {
    use super::*;
    fn its_fields(it: DashProfile) {
        is::<Fx>(&[it.speed]);
        is::<Fx>(&[it.time]);
        is::<Fx>(&[it.cooldown]);
        is::<DashAim>(&[it.aim]);
        is::<DashOn>(&[it.on]);
        is::<u8>(&[it.charges]);
        is::<Fx>(&[it.keep]);
        is::<bool>(&[it.invulnerable]);
        is::<Fx>(&[it.buffer]);
    }
    implements!(DashProfile: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_grab_box {
    use super::*;
    fn its_fields(it: GrabBox) {
        is::<Option<Fx>>(&[it.width]);
        is::<Option<Fx>>(&[it.height]);
    }
    implements!(GrabBox: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_grapple_profile {
    use super::*;
    fn its_fields(it: GrappleProfile) {
        is::<Fx>(&[it.range]);
        is::<Fx>(&[it.pump]);
        is::<Fx>(&[it.damping]);
        is::<Fx>(&[it.launch]);
        is::<Fx>(&[it.reel]);
        is::<bool>(&[it.wraps]);
    }
    implements!(GrappleProfile: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_ledge_profile {
    use super::*;
    fn its_fields(it: LedgeProfile) {
        is::<Fx>(&[it.reach]);
        is::<Fx>(&[it.climb_time]);
        is::<String>(&[it.tag]);
    }
    implements!(LedgeProfile: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_slide_profile {
    use super::*;
    fn its_fields(it: SlideProfile) {
        is::<Fx>(&[it.min_speed]);
        is::<Fx>(&[it.boost]);
        is::<Fx>(&[it.drag]);
        is::<Fx>(&[it.end_speed]);
        is::<Fx>(&[it.time]);
    }
    implements!(SlideProfile: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_swim_profile {
    use super::*;
    fn its_fields(it: SwimProfile) {
        is::<Fx>(&[it.speed]);
        is::<Fx>(&[it.accel]);
        is::<Fx>(&[it.gravity_scale]);
        is::<Fx>(&[it.max_sink]);
        is::<Fx>(&[it.drag]);
        is::<Option<Fx>>(&[it.buoyancy]);
        is::<Fx>(&[it.entry_keep]);
        is::<Fx>(&[it.jump_scale]);
        is::<Fx>(&[it.dash_scale]);
    }
    implements!(SwimProfile: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_wall_jump {
    use super::*;
    fn its_fields(it: WallJump) {
        is::<Fx>(&[it.vx]);
        is::<Fx>(&[it.vy]);
        is::<Fx>(&[it.lock]);
        is::<u8>(&[it.limit]);
        is::<bool>(&[it.needs_hold]);
    }
    implements!(WallJump: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_wall_profile {
    use super::*;
    fn its_fields(it: WallProfile) {
        is::<Fx>(&[it.slide_speed]);
        is::<Fx>(&[it.cling]);
        is::<Option<WallJump>>(&[it.jump]);
    }
    implements!(WallProfile: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_water_rule {
    use super::*;
    fn its_fields(it: WaterRule) {
        is::<Option<Fx>>(&[it.speed]);
        is::<Option<Fx>>(&[it.accel]);
        is::<Option<Fx>>(&[it.gravity_scale]);
        is::<Option<Fx>>(&[it.max_sink]);
        is::<Option<Fx>>(&[it.drag]);
        is::<Option<Fx>>(&[it.buoyancy]);
        is::<Option<Fx>>(&[it.entry_keep]);
        is::<Option<Fx>>(&[it.jump_scale]);
        is::<Option<Fx>>(&[it.dash_scale]);
    }
    implements!(WaterRule: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

const _: &[&str] = presets::NAMES;
fn acrobat() -> Profile {
    presets::acrobat()
}
fn bubble_bobble() -> Profile {
    presets::bubble_bobble()
}
fn floaty() -> Profile {
    presets::floaty()
}
fn jumpman() -> Profile {
    presets::jumpman()
}
fn lab_player() -> Profile {
    presets::lab_player()
}
fn lode_runner() -> Profile {
    presets::lode_runner()
}
fn mario_bros() -> Profile {
    presets::mario_bros()
}
fn named(name: &str) -> Result<Profile> {
    presets::named(name)
}
fn retro() -> Profile {
    presets::retro()
}
fn snow_bros() -> Profile {
    presets::snow_bros()
}
fn space_panic() -> Profile {
    presets::space_panic()
}
fn tight() -> Profile {
    presets::tight()
}
fn top_down() -> Profile {
    presets::top_down()
}
fn weighty() -> Profile {
    presets::weighty()
}
