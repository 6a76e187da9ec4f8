//! Why a step does not do what its input asks. The step itself records nothing: this asks the same
//! questions of the body before it, and keeps the answers that its events bear out.
//!
//! A reason reads as advice, so one that the player or a single field could mend is given only if that would help,
//! or else together with the others that stand in the way.

use alloc::vec::Vec;

use super::{Motor, Refusal};
use crate::body::{Can, Flags, Mode, ModeState, Record};
use crate::collision::Vertical;
use crate::event::{Event, EventKind, SupportLoss};
use crate::input::{Button, Intent};
use crate::map::Traits;
use crate::number::Aabb;
use crate::profile::{BrokenLadders, ClimbProfile, Profile};
use crate::surface::Surface;

/// Gives the body after the same step with another profile.
type AfterWith<'a> = &'a dyn Fn(Profile) -> Record;

impl Motor<'_> {
    /// What was not done, and why, in the step that begins here and ends with `after` and `events`.
    pub fn refusals(
        &mut self,
        after: &Record,
        events: &[Event],
        after_with: AfterWith<'_>,
    ) -> Vec<(&'static str, Refusal)> {
        let did = |names: &[&str]| events.iter().any(|event| names.contains(&event.kind.name()));
        if let Some(why) = self.why_no_control() {
            return Vec::from([("follow its input", why)]);
        }
        self.read_input();
        self.check_hold();
        self.read_dash_button();
        self.end_spent_dash();
        let walked_off = events.iter().any(|event| {
            matches!(event.kind, EventKind::SupportLost { cause: SupportLoss::Edge, .. })
        });
        let took_hold =
            after.mode.mode() == Mode::Climb || did(&["ladder-enter", "fence-start", "dropped"]);
        let unless = |is_done: bool, why: Vec<Refusal>| if is_done { Vec::new() } else { why };
        let one = Vec::from_iter::<Option<Refusal>>;
        let answers = [
            ("jump", unless(did(&["jumped", "dropped"]), one(self.why_no_jump(after)))),
            ("dash", unless(did(&["dash-start"]), one(self.why_no_dash()))),
            (
                "grapple",
                unless(
                    did(&["swing-start", "swing-end"]),
                    one(self.why_no_grapple(did(&["grapple-missed"]))),
                ),
            ),
            ("grab a ladder", unless(took_hold, self.why_no_ladder())),
            ("grab a fence", unless(took_hold, self.why_no_fence())),
            ("grab a ledge", unless(did(&["ledge-start"]), self.why_no_ledge(after))),
            ("roll on top", unless(did(&["roll-up"]), one(self.why_no_roll()))),
            ("stand up", unless(!after.is(Flags::CROUCHED), one(self.why_crouched()))),
            ("keep to the ground", one(self.why_off_ground(walked_off, after_with))),
        ];
        answers
            .into_iter()
            .flat_map(|(what, all)| all.into_iter().map(move |why| (what, why)))
            .collect()
    }

    fn why_no_control(&self) -> Option<Refusal> {
        match self.body.mode {
            _ if self.body.stun_steps > 0 => Some("it is stunned"),
            mode @ (ModeState::Knocked(_) | ModeState::Shot { .. } | ModeState::Attached(_)) => {
                Some(mode.as_refusal())
            }
            ModeState::Ground { recovering: 1.., .. } => Some("fall.recover is not over"),
            ModeState::Ledge(ledge) if ledge.rolling > 0 => Some("it is rolling onto a ledge"),
            _ => None,
        }
    }

    fn why_no_jump(&self, after: &Record) -> Option<Refusal> {
        // In the air a held button asks for height, and for no new jump.
        let is_held_over = self.intent.held(Button::Jump) && self.body.mode.can(Can::STAY);
        let otherwise = match self.body.jump_buffer {
            _ if after.cadence.jump_delay > 0 => return Some("jump.delay is not over"),
            0 if is_held_over => "the button is held from before, and must be pressed again",
            0 => return None,
            _ => ANOTHER_MOVE_WON,
        };
        Some(self.jump_style().err().unwrap_or(otherwise))
    }

    fn why_no_dash(&self) -> Option<Refusal> {
        let asked = self.pressed(Button::Dash) || self.body.moves.dash_buffer > 0;
        asked.then(|| self.may_dash().err().unwrap_or(ANOTHER_MOVE_WON))
    }

    fn why_no_grapple(&self, missed: bool) -> Option<Refusal> {
        let otherwise = if missed {
            "no solid is within grapple.range along the stick"
        } else {
            ANOTHER_MOVE_WON
        };
        self.pressed(Button::Grapple).then(|| self.may_grapple().err().unwrap_or(otherwise))
    }

    fn why_no_ladder(&self) -> Vec<Refusal> {
        let (climb, mode) = (&self.profile.climb, self.body.mode);
        let is_free =
            matches!(mode, ModeState::Ground { .. } | ModeState::Air(_) | ModeState::Wall(_));
        let Some(way) = self.way_to_climb().filter(|_| is_free) else { return Vec::new() };
        let leads_on = |_: &Surface, ladder: Aabb| match way {
            Vertical::Up => ladder.top < self.body.at.feet,
            Vertical::Down => self.body.at.feet < ladder.bottom && !mode.can(Can::FALL),
        };
        let has_rungs =
            self.probe().rungs_at(self.body.at, climb.snap.to_bits(), leads_on).is_some();
        if !has_rungs && !self.probe().map_has(Traits::LADDER) {
            return Vec::new();
        }
        let reaches = |enter_from_top: bool, broken| {
            let rules = ClimbProfile { enabled: true, enter_from_top, broken, ..climb.clone() };
            self.ladder_in_reach_by(&rules, way).is_some()
                || (has_rungs && (way == Vertical::Up || enter_from_top))
        };
        let is_near = reaches(true, BrokenLadders::Pass);
        let none_near = match way {
            Vertical::Up => "none that leads up is within climb.snap of its centre",
            Vertical::Down => "none that leads down is within climb.snap of its centre",
        };
        let reasons = [
            (!climb.enabled, "climb.enabled is off"),
            (mode.can(Can::FALL) && !climb.grab_in_air, "climb.grabInAir is off"),
            (!is_near, none_near),
            (
                is_near && !reaches(climb.enter_from_top, BrokenLadders::Pass),
                "climb.enterFromTop is off",
            ),
            (is_near && !reaches(true, climb.broken), "climb.broken bars that one"),
        ];
        let otherwise = match self.is_off_beat() {
            true => "it waits for its beat, as freeBeat is on",
            false => "it has just come off that one, or another move came first",
        };
        those_that_hold(reasons, otherwise)
    }

    fn why_no_fence(&self) -> Vec<Refusal> {
        let (climb, is_free) = (&self.profile.climb, self.body.mode.can(Can::GRAB));
        if !(is_free && self.intent.is_up() && self.probe().map_has(Traits::FENCE)) {
            return Vec::new();
        }
        let reasons = [
            (!climb.enabled, "climb.enabled is off"),
            (climb.fence_speed == 0, "climb.fenceSpeed is 0"),
            (self.probe().fence_in(self.grab_box()).is_none(), "none overlaps its grab box"),
        ];
        those_that_hold(reasons, "it has just come off one, or another move came first")
    }

    fn why_no_ledge(&mut self, after: &Record) -> Vec<Refusal> {
        let in_air = |body: &Record| matches!(body.mode, ModeState::Air(_) | ModeState::Wall(_));
        if !(self.profile.ledge.is_some() && in_air(self.body) && in_air(after)) {
            return Vec::new();
        } else if after.vy <= 0 {
            return Vec::from(["it is not falling"]);
        }
        let (intent, vy) = (self.intent, self.body.vy);
        let passes_corner = [Intent::LEFT, Intent::RIGHT].into_iter().any(|lean| {
            (self.intent, self.body.vy) = (lean, after.vy);
            let from = after.at.with_feet(self.body.at.feet);
            intent.side().is_none_or(|side| lean.side() == Some(side))
                && self.ledge_on_the_way(&self.probe(), from, after.at.feet).is_some()
        });
        (self.intent, self.body.vy) = (intent, vy);
        let reasons = [
            (intent.side().is_none(), "the stick leans to neither side"),
            (intent.is_down(), "down is held"),
            (!passes_corner, "its head passes no bare top corner within ledge.reach"),
        ];
        those_that_hold(reasons, ANOTHER_MOVE_WON)
    }

    fn why_no_roll(&self) -> Option<Refusal> {
        let ModeState::Ledge(ledge) = self.body.mode else { return None };
        self.intent.is_up().then(|| match self.probe().room_on_top(self.body.at, ledge.side) {
            Some(_) => ANOTHER_MOVE_WON,
            None => "its box does not fit there",
        })
    }

    fn why_crouched(&self) -> Option<Refusal> {
        let on_ground = self.body.mode.mode() == Mode::Ground;
        (on_ground && !self.wants_to_crouch()).then_some("there is no room over its head")
    }

    fn why_off_ground(&self, walked_off: bool, after_with: AfterWith<'_>) -> Option<Refusal> {
        let (at, probe) = (self.body.at, self.probe());
        let slides =
            probe.way_down_steep(at).is_some_and(|(way, _)| !probe.wall_ahead(at, way, true));
        let would_snap = || {
            let mut snapping = self.profile.clone();
            snapping.slope.snap = true;
            after_with(snapping).mode.mode() == Mode::Ground
        };
        match self.body.mode {
            ModeState::Ground { .. } if slides => {
                Some("it is steeper than slope.maxAngle, so the body slides")
            }
            _ if !walked_off => None,
            _ if !self.profile.slope.snap && would_snap() => {
                Some("slope.snap is off, and the ground falls away")
            }
            _ => Some("no slope goes on from there, and no floor is within stepDown"),
        }
    }
}

/// The reasons that hold, or `otherwise` if none does.
fn those_that_hold<const N: usize>(
    reasons: [(bool, Refusal); N],
    otherwise: Refusal,
) -> Vec<Refusal> {
    let held: Vec<_> =
        reasons.into_iter().filter_map(|(holds, why)| holds.then_some(why)).collect();
    if held.is_empty() { Vec::from([otherwise]) } else { held }
}

const ANOTHER_MOVE_WON: Refusal = "another move came first";
