//! The public API of release 0.1: profile.

use platform_walker::{
    AfterAirJump, AirHorizontal, ApexFloat, BrokenLadders, ClimbProfile, CrouchProfile,
    DashProfile, Edge, FallFrom, FallMode, FallProfile, FlightFacing, FlightProfile, Fx, GrabBox,
    GrappleProfile, HangProfile, JumpKind, JumpProfile, LadderExit, Layers, LedgeProfile,
    MaterialRule, Profile, ProfilePatch, Result, SlopeProfile, SwimProfile, Tile, WalkProfile,
    WallProfile, WaterRule,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;
use std::hash::Hash;

use super::is;

mod of_air_horizontal {
    use super::*;
    fn its_variants(it: AirHorizontal) {
        match it {
            AirHorizontal::Fixed | AirHorizontal::Keep | AirHorizontal::Control => {}
            _ => {}
        }
    }
    implements!(AirHorizontal: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_broken_ladders {
    use super::*;
    fn its_variants(it: BrokenLadders) {
        match it {
            BrokenLadders::Block | BrokenLadders::Pass | BrokenLadders::Up => {}
            _ => {}
        }
    }
    implements!(BrokenLadders: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_climb_profile {
    use super::*;
    fn its_fields(it: ClimbProfile) {
        is::<bool>(&[it.enabled]);
        is::<Fx>(&[it.speed]);
        is::<Fx>(&[it.down_speed]);
        is::<Fx>(&[it.snap]);
        is::<Fx>(&[it.glide]);
        is::<LadderExit>(&[it.exit]);
        is::<BrokenLadders>(&[it.broken]);
        is::<bool>(&[it.grab_in_air]);
        is::<bool>(&[it.catch_when_falling]);
        is::<bool>(&[it.enter_from_top]);
        is::<Fx>(&[it.side_tolerance]);
        is::<bool>(&[it.exit_to_air]);
        is::<bool>(&[it.align_to_row]);
        is::<Fx>(&[it.fence_speed]);
        is::<Option<GrabBox>>(&[it.grab]);
        is::<Option<Fx>>(&[it.jump_speed]);
        is::<Fx>(&[it.drift]);
        is::<bool>(&[it.stop_at_top]);
    }
    implements!(ClimbProfile: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_edge {
    use super::*;
    fn its_variants(it: Edge) {
        match it {
            Edge::WalkOff | Edge::Stop => {}
            _ => {}
        }
    }
    implements!(Edge: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_fall_from {
    use super::*;
    fn its_variants(it: FallFrom) {
        match it {
            FallFrom::Apex | FallFrom::Takeoff => {}
            _ => {}
        }
    }
    implements!(FallFrom: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_fall_mode {
    use super::*;
    fn its_variants(it: FallMode) {
        match it {
            FallMode::Accelerate | FallMode::Constant => {}
            _ => {}
        }
    }
    implements!(FallMode: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_fall_profile {
    use super::*;
    fn its_fields(it: FallProfile) {
        is::<Fx>(&[it.gravity]);
        is::<Fx>(&[it.max_speed]);
        is::<FallMode>(&[it.mode]);
        is::<Fx>(&[it.walk_off_carry]);
        is::<Fx>(&[it.air_accel]);
        is::<Option<Fx>>(&[it.death]);
        is::<Fx>(&[it.bounce]);
        is::<Fx>(&[it.bounce_min]);
        is::<Fx>(&[it.centre]);
        is::<FallFrom>(&[it.from]);
        is::<Fx>(&[it.recover]);
        is::<bool>(&[it.drop_while_down]);
    }
    implements!(FallProfile: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_flight_facing {
    use super::*;
    fn its_variants(it: FlightFacing) {
        match it {
            FlightFacing::Sides | FlightFacing::Four | FlightFacing::Eight => {}
            _ => {}
        }
    }
    implements!(FlightFacing: Clone + Copy + Debug + Default + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_flight_profile {
    use super::*;
    fn its_fields(it: FlightProfile) {
        is::<bool>(&[it.enabled]);
        is::<Fx>(&[it.speed]);
        is::<bool>(&[it.platforms]);
        is::<Fx>(&[it.accel]);
        is::<Fx>(&[it.decel]);
        is::<bool>(&[it.normalize]);
        is::<FlightFacing>(&[it.facing]);
    }
    implements!(FlightProfile: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_hang_profile {
    use super::*;
    fn its_fields(it: HangProfile) {
        is::<bool>(&[it.enabled]);
        is::<Fx>(&[it.speed]);
        is::<bool>(&[it.catch_when_falling]);
    }
    implements!(HangProfile: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_jump_kind {
    use super::*;
    fn its_variants(it: JumpKind) {
        match it {
            JumpKind::None | JumpKind::Fixed | JumpKind::Variable => {}
            _ => {}
        }
    }
    implements!(JumpKind: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_jump_profile {
    use super::*;
    fn its_fields(it: JumpProfile) {
        is::<JumpKind>(&[it.kind]);
        is::<Fx>(&[it.speed]);
        is::<Option<Fx>>(&[it.gravity]);
        is::<AirHorizontal>(&[it.horizontal]);
        is::<Fx>(&[it.air_speed]);
        is::<Fx>(&[it.air_accel]);
        is::<Fx>(&[it.cut]);
        is::<bool>(&[it.from_ladder]);
        is::<bool>(&[it.from_hang]);
        is::<Fx>(&[it.coyote]);
        is::<Fx>(&[it.buffer]);
        is::<bool>(&[it.wall_bounce]);
        is::<Fx>(&[it.steer]);
        is::<Fx>(&[it.hold]);
        is::<Fx>(&[it.fall_scale]);
        is::<Fx>(&[it.release_scale]);
        is::<Option<ApexFloat>>(&[it.apex]);
        is::<u8>(&[it.air_jumps]);
        is::<Fx>(&[it.air_jump_scale]);
        is::<Option<AfterAirJump>>(&[it.after_air_jump]);
        is::<Option<Fx>>(&[it.air_decel]);
        is::<Option<Fx>>(&[it.air_turn]);
        is::<Fx>(&[it.air_ease]);
        is::<Fx>(&[it.corner_nudge]);
        is::<Fx>(&[it.inherit]);
    }
    implements!(JumpProfile: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_ladder_exit {
    use super::*;
    fn its_variants(it: LadderExit) {
        match it {
            LadderExit::Ends | LadderExit::Anywhere => {}
            _ => {}
        }
    }
    implements!(LadderExit: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_material_rule {
    use super::*;
    fn its_fields(it: MaterialRule) {
        is::<Fx>(&[it.traction]);
        is::<Option<Fx>>(&[it.accel]);
        is::<Fx>(&[it.speed]);
        is::<Fx>(&[it.jump]);
        is::<Fx>(&[it.conveyor]);
        is::<Option<Fx>>(&[it.bounce]);
        is::<Option<Fx>>(&[it.gravity]);
        is::<Option<WaterRule>>(&[it.swim]);
    }
    const _: MaterialRule = MaterialRule::ICE;
    const _: MaterialRule = MaterialRule::MUD;
    const _: MaterialRule = MaterialRule::SAND;
    const _: MaterialRule = MaterialRule::STICKY;
    const _: MaterialRule = MaterialRule::TRAMPOLINE;
    const _: MaterialRule = MaterialRule::BOOST;
    implements!(MaterialRule: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_profile {
    use super::*;
    fn its_fields(it: Profile) {
        is::<Fx>(&[it.width]);
        is::<Fx>(&[it.height]);
        is::<Option<Fx>>(&[it.foot]);
        is::<Fx>(&[it.step_up]);
        is::<Fx>(&[it.step_down]);
        is::<WalkProfile>(&[it.walk]);
        is::<JumpProfile>(&[it.jump]);
        is::<FallProfile>(&[it.fall]);
        is::<ClimbProfile>(&[it.climb]);
        is::<HangProfile>(&[it.hang]);
        is::<FlightProfile>(&[it.flight]);
        is::<Edge>(&[it.edge]);
        is::<bool>(&[it.wrap]);
        is::<bool>(&[it.one_way_drop]);
        is::<bool>(&[it.pass_platforms]);
        is::<bool>(&[it.platform]);
        is::<std::collections::BTreeMap<String, MaterialRule>>(&[it.materials]);
        is::<SlopeProfile>(&[it.slope]);
        is::<Option<WallProfile>>(&[it.wall]);
        is::<Option<LedgeProfile>>(&[it.ledge]);
        is::<Option<DashProfile>>(&[it.dash]);
        is::<Option<CrouchProfile>>(&[it.crouch]);
        is::<Option<SwimProfile>>(&[it.swim]);
        is::<Option<GrappleProfile>>(&[it.grapple]);
        is::<bool>(&[it.solid]);
        is::<Layers>(&[it.layers]);
        is::<Layers>(&[it.mask]);
    }
    fn scaled_to(it: Profile, tile: impl Into<Tile>) -> Profile {
        Profile::scaled_to(it, tile)
    }
    fn check(it: &Profile) -> Result<()> {
        Profile::check(it)
    }
    fn from_json(text: &str) -> Result<Profile> {
        Profile::from_json(text)
    }
    fn from_json_for(text: &str, tile: impl Into<Tile>) -> Result<Profile> {
        Profile::from_json_for(text, tile)
    }
    fn patched(it: &Profile, patch: &ProfilePatch) -> Result<Profile> {
        Profile::patched(it, patch)
    }
    fn resolved(it: Profile) -> Profile {
        Profile::resolved(it)
    }
    fn to_json(it: &Profile) -> String {
        Profile::to_json(it)
    }
    fn set_jump_arc(it: &mut Profile, height: impl Into<Fx>, seconds: impl Into<Fx>) {
        Profile::set_jump_arc(it, height, seconds)
    }
    fn set_jump_height(it: &mut Profile, height: impl Into<Fx>) {
        Profile::set_jump_height(it, height)
    }
    implements!(Profile: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_profile_patch {
    use super::*;
    fn from_json(text: &str) -> Result<ProfilePatch> {
        ProfilePatch::from_json(text)
    }
    implements!(ProfilePatch: Clone + Debug + DeserializeOwned + PartialEq + Send + Serialize + Sync);
}

mod of_slope_profile {
    use super::*;
    fn its_fields(it: SlopeProfile) {
        is::<Fx>(&[it.max_angle]);
        is::<Fx>(&[it.uphill]);
        is::<Fx>(&[it.downhill]);
        is::<bool>(&[it.snap]);
    }
    implements!(SlopeProfile: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_walk_profile {
    use super::*;
    fn its_fields(it: WalkProfile) {
        is::<Fx>(&[it.speed]);
        is::<Fx>(&[it.accel]);
        is::<Fx>(&[it.decel]);
        is::<Option<Fx>>(&[it.turn]);
        is::<Option<Fx>>(&[it.run_speed]);
        is::<Fx>(&[it.ease]);
    }
    implements!(WalkProfile: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}
