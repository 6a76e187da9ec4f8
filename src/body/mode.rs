//! The modes as state: what each holds, needs and allows, and its checksum and check. `movement/modes` has their motion.

use core::fmt;

use serde::{Deserialize, Serialize};

use super::check::{check_position, check_range};
use super::encode::Sink;
use super::{
    Air, Attached, Can, Custom, Dash, Edge, Footing, Hook, Knocked, Ledge, MoveOrder, Swing, Wall,
};
use crate::digest::pair;
use crate::error::{ErrorContext, Result, ensure};
use crate::id::{SurfaceId, Terrain};
use crate::limits;
use crate::number::{Facing, Range, Rate, Speed, Vector};
use crate::profile::{OnHit, Profile};

/// How a body is moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mode {
    /// Standing or walking.
    Ground,
    /// Jumping or falling.
    Air,
    /// On a ladder or a fence.
    Climb,
    /// On a bar.
    Hang,
    /// Flying.
    Fly,
    /// Thrown, and out of control.
    Knocked,
    /// Clinging to a wall, or sliding down it.
    Wall,
    /// Hanging from a ledge, or rolling onto it.
    Ledge,
    /// Dashing, on the ground or off it.
    Dash,
    /// In water.
    Swim,
    /// On a rope.
    Swing,
    /// Launched as a shot, and out of control.
    Shot,
    /// Fixed to something, or stuck in it. An area is always so.
    Attached,
    /// In a game's own [move](crate::Move), which [`mode_name`](crate::Body::mode_name) names.
    Custom,
}

impl Mode {
    /// Its name in files and traces, such as `ground`. It prints as this too.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ground => "ground",
            Self::Air => "air",
            Self::Climb => "climb",
            Self::Hang => "hang",
            Self::Fly => "fly",
            Self::Knocked => "knocked",
            Self::Wall => "wall",
            Self::Ledge => "ledge",
            Self::Dash => "dash",
            Self::Swim => "swim",
            Self::Swing => "swing",
            Self::Shot => "shot",
            Self::Attached => "attached",
            Self::Custom => "custom",
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum ModeState {
    Ground {
        footing: Footing,
        /// Steps for which input is still ignored after the landing.
        recovering: u32,
    },
    Air(Air),
    Climb {
        col: i32,
    },
    Hang,
    Fly,
    Knocked(Knocked),
    Fence,
    Wall(Wall),
    Ledge(Ledge),
    Dash(Dash),
    /// With what it rests on, which a snapshot stores beside the mode.
    Swim(#[serde(skip)] Option<Footing>),
    Swing(Swing),
    Shot {
        ghost: bool,
    },
    Attached(Attached),
    Custom(Custom),
    /// On a surface that is a ladder.
    Rungs(SurfaceId),
}

macro_rules! can {
    ($($name:ident)*) => { const { Can::empty()$(.union(Can::$name))* } };
}

impl ModeState {
    #[inline]
    pub fn mode(&self) -> Mode {
        match self {
            Self::Ground { .. } => Mode::Ground,
            Self::Air(_) => Mode::Air,
            Self::Climb { .. } | Self::Rungs(_) | Self::Fence => Mode::Climb,
            Self::Hang => Mode::Hang,
            Self::Fly => Mode::Fly,
            Self::Knocked(_) => Mode::Knocked,
            Self::Wall(_) => Mode::Wall,
            Self::Ledge(_) => Mode::Ledge,
            Self::Dash(_) => Mode::Dash,
            Self::Swim(_) => Mode::Swim,
            Self::Swing(_) => Mode::Swing,
            Self::Shot { .. } => Mode::Shot,
            Self::Attached(_) => Mode::Attached,
            Self::Custom(_) => Mode::Custom,
        }
    }

    /// Whether the body passes through everything.
    #[inline]
    pub fn is_ghost(&self) -> bool {
        matches!(
            self,
            Self::Knocked(Knocked { ghost: true, .. })
                | Self::Shot { ghost: true }
                | Self::Attached(_)
        )
    }

    /// Whether it has a speed of its own and no weight, so that the stick does not steer it and a bounce ends it.
    #[inline]
    pub fn coasts(&self) -> bool {
        matches!(self, Self::Dash(_) | Self::Custom(_))
    }

    /// Whether a body with this profile can be in the mode.
    pub fn suits(&self, profile: &Profile) -> bool {
        let flies = profile.flight.enabled;
        match self {
            Self::Attached(own) => profile.area || own.to.is_some(),
            _ if profile.area => false,
            Self::Knocked(_) => true,
            Self::Custom(own) => {
                !flies || (own.order <= MoveOrder::AfterDash && own.footing.is_none())
            }
            Self::Shot { ghost } => {
                profile.shot.as_ref().is_some_and(|own| *ghost == (own.on_hit == OnHit::Pass))
            }
            Self::Dash(_) => profile.dash.is_some(),
            Self::Fly => flies,
            _ if flies => false,
            Self::Ground { .. } | Self::Air(_) => true,
            Self::Climb { .. } | Self::Rungs(_) => profile.climb.enabled,
            Self::Hang => profile.hang.enabled,
            Self::Fence => profile.climb.has_fences(),
            Self::Wall(_) => profile.wall.is_some(),
            Self::Ledge(_) => profile.ledge.is_some(),
            Self::Swim(_) => profile.swim.is_some(),
            Self::Swing(swing) => {
                profile.grapple.as_ref().is_some_and(|own| swing.length <= own.range.to_bits())
            }
        }
    }

    /// What it can do, and what to say when it cannot.
    #[inline(always)]
    #[rustfmt::skip]
    fn row(&self) -> (Can, &'static str) {
        match self {
            Self::Ground { .. } => (can!(DASH GRAPPLE GRAB       DIVE STAND_UP       REFILL RUN      REST         STAY), "it is on the ground"),
            Self::Air(_)        => (can!(DASH GRAPPLE GRAB CATCH DIVE STAND_UP NUDGE        RUN FALL                  ), "it is in the air"),
            Self::Rungs(_) |
            Self::Climb { .. }  => (can!(DASH GRAPPLE                 STAND_UP       REFILL               HOLD_ON STAY), "it is on a ladder"),
            Self::Hang          => (can!(DASH GRAPPLE GRAB            STAND_UP       REFILL               HOLD_ON STAY), "it hangs from a bar"),
            Self::Fly           => (can!(DASH                         STAND_UP       REFILL                       STAY), "it flies"),
            Self::Knocked(_)    => (can!(                        DIVE STAND_UP              RUN FALL                  ), "it is knocked"),
            Self::Fence         => (can!(DASH GRAPPLE                 STAND_UP       REFILL               HOLD_ON STAY), "it is on a fence"),
            Self::Wall(_)       => (can!(DASH GRAPPLE GRAB CATCH DIVE STAND_UP              RUN FALL              STAY), "it is on a wall"),
            Self::Ledge(_)      => (can!(     GRAPPLE                                REFILL               HOLD_ON STAY), "it hangs from a ledge"),
            Self::Dash(_)       => (can!(     GRAPPLE                          NUDGE        RUN      REST             ), "it is dashing"),
            Self::Swim(_)       => (can!(DASH GRAPPLE GRAB            STAND_UP       REFILL          REST         STAY), "it swims"),
            Self::Swing(_)      => (can!(     GRAPPLE                                       RUN FALL REST             ), "it is on a rope"),
            Self::Shot { .. }   => (can!(                                                       FALL                  ), "it is a shot"),
            Self::Attached(_)   => (can!(                                            REFILL                       STAY), "it is attached"),
            Self::Custom(own)   => (match own.order {
                MoveOrder::First => can!(                                      NUDGE        RUN      REST             ),
                MoveOrder::Last  => can!(DASH GRAPPLE GRAB                     NUDGE        RUN      REST             ),
                _                => can!(DASH                                  NUDGE        RUN      REST             ),
            }, "it is in a move that comes first"),
        }
    }

    #[inline(always)]
    pub fn can(&self, ability: Can) -> bool {
        self.row().0.contains(ability)
    }

    /// The mode as the reason why a move cannot start.
    pub fn as_refusal(&self) -> &'static str {
        self.row().1
    }

    /// Gives the checksum a tag that tells the modes apart, half a word and two whole ones. What does not fit
    /// there, or is mostly zero, is in sections.
    #[inline(always)]
    pub(super) fn hash(&self, out: &mut impl Sink) {
        let at_side = |side: Facing, surface: Option<SurfaceId>| {
            [
                pair((side == Facing::Left).into(), surface.is_some().into()),
                surface.map_or(0, SurfaceId::word),
            ]
        };
        let resting = |footing: Option<Footing>| {
            footing.map_or([0; 3], |own| [1, own.words()[0], own.words()[1]])
        };
        let (mut more, mut floor) = ([0; 2], [0; 3]);
        let (tag, half, words) = match *self {
            Self::Ground { footing, recovering } => (0, recovering, footing.words()),
            Self::Air(air) => {
                let (tag, half, words, shaping) = air.words();
                (more, floor) = (shaping, Edge::words(air.edge(), 0));
                (tag, half, words)
            }
            Self::Climb { col } => (1, col as u32, [0; 2]),
            Self::Rungs(id) => (16, 0, [id.word(), 0]),
            Self::Hang => (2, 0, [0; 2]),
            Self::Fly => (3, 0, [0; 2]),
            Self::Knocked(Knocked { gravity, steps_left, ghost }) => {
                (4, steps_left, [gravity as u64, ghost.into()])
            }
            Self::Fence => (5, 0, [0; 2]),
            Self::Wall(Wall { side, surface, cling }) => (6, cling.into(), at_side(side, surface)),
            Self::Ledge(Ledge { side, surface, rolling, rolled }) => {
                more = [rolled.x as u64, rolled.y as u64];
                (7, rolling.into(), at_side(side, surface))
            }
            Self::Dash(Dash { steps_left, footing, coyote, edge }) => {
                floor = Edge::words(edge, coyote);
                (
                    8 + u8::from(footing.is_some()),
                    steps_left.into(),
                    footing.map_or([0; 2], Footing::words),
                )
            }
            Self::Swim(footing) => {
                floor = resting(footing);
                (10, 0, [0; 2])
            }
            Self::Swing(Swing { anchor, length, hook, footing }) => {
                let (which, what) = match hook {
                    Hook::Point => (0, 0),
                    Hook::Cell => (1, 0),
                    Hook::Surface(id) => (2, id.word()),
                };
                (more, floor) = ([anchor.x as u64, anchor.y as u64], resting(footing));
                (11, which, [length as u64, what])
            }
            Self::Shot { ghost } => (12, ghost.into(), [0; 2]),
            Self::Attached(Attached { to, offset, turned }) => {
                more = [offset.x as u64, offset.y as u64];
                let which = to.map_or(0, |on| 1 + u32::from(on.surface().is_some()));
                (
                    13,
                    which,
                    [to.map_or(0, Terrain::word), turned.map_or(0, |way| way.times(1) as u64)],
                )
            }
            Self::Custom(Custom { name, order, footing, is_driven: _ }) => {
                floor = name.words();
                (
                    14 + u8::from(footing.is_some()),
                    order as u32,
                    footing.map_or([0; 2], Footing::words),
                )
            }
        };
        out.bits(0, 40, tag);
        out.bits(12, 32, half);
        out.words(13, words.map(u64::cast_signed));
        out.section(3, more);
        out.section(4, floor);
    }

    /// What must hold of its numbers, in a body that moves down at `vy`.
    pub(super) fn check(self, vy: Speed, rate: Rate) -> Result<()> {
        match self {
            Self::Ground { .. } => ensure(vy == 0, "ground", "needs a `vy` of 0"),
            Self::Air(air) => air.check(rate).in_field("air"),
            Self::Climb { col } => {
                ensure((0..=limits::CELLS as i32).contains(&col), "climb.col", "is outside the map")
            }
            Self::Knocked(own) => check_range("knocked.gravity", own.gravity, Range::ACCELERATION),
            Self::Ledge(Ledge { rolling, rolled, .. }) => {
                ensure(
                    rolling > 0 || rolled == Vector::ZERO,
                    "ledge.rolled",
                    "must be 0 while `rolling` is 0",
                )?;
                check_position("ledge.rolled", [rolled.x, rolled.y])
            }
            Self::Dash(dash) => dash.edge.map_or(Ok(()), |edge| edge.check(rate)).in_field("dash"),
            Self::Swing(Swing { anchor, length, .. }) => {
                ensure(length >= 0, "swing.length", "is negative")?;
                check_position("swing.anchor", [anchor.x, anchor.y])
            }
            Self::Attached(own) => check_position("attached.offset", [own.offset.x, own.offset.y]),
            Self::Hang
            | Self::Wall(_)
            | Self::Rungs(_)
            | Self::Fly
            | Self::Fence
            | Self::Swim(_)
            | Self::Shot { .. }
            | Self::Custom(_) => Ok(()),
        }
    }
}
