//! A body, as users read it.

use alloc::string::String;
use core::fmt;

use serde::Serialize;

use super::{Phase, Stage};
use crate::body::{Flags, Footing, Mode, ModeState, Record, Ropes, Senses, SupportKind};
use crate::collision::Probe;
use crate::id::{BodyId, Terrain};
use crate::input::{Input, Intent};
use crate::map::Marker;
use crate::number::{Facing, Fx, Point, Rect};
use crate::profile::{Profile, Tuning};

/// One body of a [`Stage`], to read. It is changed through the world's calls.
///
/// Positions are in units and speeds in units per second; y points down.
///
/// ```
/// use platform_walker::{BodyDef, Intent, Mode, PlatformMap, WalkerWorld};
///
/// let mut world = WalkerWorld::new(PlatformMap::from_rows(&["...#", "...#", "####"], 8)?);
/// let id = world.add(BodyDef::at_feet(8, 16))?;
/// world.set_intent(id, Intent::RIGHT)?;
/// (0..60).for_each(|_| world.step());
///
/// let body = world.body(id).unwrap();
/// assert_eq!((body.mode(), body.rect().right), (Mode::Ground, 24.into()));
/// assert!(body.sensors().wall_ahead);
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Body<'a> {
    pub(super) stage: &'a Stage,
    pub(super) record: &'a Record,
    /// The stage's, or a prediction's own.
    pub(super) ropes: &'a Ropes,
}

/// What a body stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Support<'a> {
    /// The cell under its centre, else the nearest; or a surface.
    pub on: Terrain,
    /// The sort of thing that is.
    pub kind: SupportKind,
    /// The name of its material, or an empty one.
    pub material: &'a str,
    /// Whether it can be dropped through.
    pub one_way: bool,
}

/// What a body found about it at the end of the last step, or when a call last moved it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Sensors {
    /// Its box is flush against something ahead that it cannot walk over.
    pub wall_ahead: bool,
    /// It is on the ground, with no floor just past the front of its box.
    pub edge_ahead: bool,
    /// Up would climb a ladder from here.
    pub ladder_up: bool,
    /// Down would climb a ladder from here.
    pub ladder_down: bool,
    /// The centre x of that ladder, in units; the nearer, if there are two.
    pub ladder_x: Option<Fx>,
    /// The cell at `col` and `row` is a bar.
    pub bar_here: bool,
    /// The column of its centre.
    pub col: i32,
    /// The row just above its feet.
    pub row: i32,
    /// It ran into a wall in the last step.
    pub hit_wall: bool,
    /// It ran into a ceiling in the last step.
    pub hit_ceiling: bool,
    /// It landed, or flew into a floor, in the last step.
    pub hit_floor: bool,
}

impl<'a> Body<'a> {
    #[inline]
    pub(super) fn new(stage: &'a Stage, record: &'a Record, ropes: &'a Ropes) -> Self {
        Self { stage, record, ropes }
    }

    #[inline]
    pub(super) fn tuning(self) -> &'a Tuning {
        self.stage.profiles.get(self.record.profile)
    }

    #[inline]
    pub(crate) fn probe(self) -> Probe<'a> {
        Probe::new(&self.stage.map, &self.stage.surfaces, self.tuning(), self.record)
    }

    /// The stage that it is on.
    pub fn stage(self) -> &'a Stage {
        self.stage
    }

    /// Its id.
    #[inline]
    pub fn id(self) -> BodyId {
        self.record.id
    }

    /// Its name in files and traces, such as `hero` or `body-1`.
    pub fn name(self) -> String {
        self.stage.labels.get(self.record.label).naming.name(self.id())
    }

    /// Whether that is its name. It allocates nothing.
    ///
    /// ```
    /// # use platform_walker::{BodyDef, PlatformMap, WalkerWorld};
    /// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
    /// let id = world.add(BodyDef::at_feet(20, 64).name_prefix("crab"))?;
    /// let names = ["crab-1", "crab-2", "crab-01", "crab-+1", "crab1", "crab"];
    /// assert_eq!(names.map(|name| world.body(id).unwrap().is_named(name)), [true, false, false, false, false, false]);
    /// # Ok::<(), platform_walker::Error>(())
    /// ```
    #[doc(hidden)]
    pub fn is_named(self, name: &str) -> bool {
        self.stage.labels.get(self.record.label).naming.gives(self.id(), name)
    }

    /// The marker of the editor's object that it was [made from](crate::import::Spawns), with that object's properties.
    pub fn marker(self) -> Option<&'a Marker> {
        let is_own =
            |own: &&Marker| own.property("body").as_text().is_some_and(|id| self.is_named(id));
        self.stage.map.markers().iter().find(is_own)
    }

    /// Its tags.
    pub fn tags(self) -> &'a [String] {
        &self.stage.labels.get(self.record.label).tags
    }

    /// Whether it has a tag.
    pub fn has_tag(self, tag: &str) -> bool {
        self.tags().iter().any(|own| own == tag)
    }

    /// How it moves.
    #[inline]
    pub fn profile(self) -> &'a Profile {
        &self.tuning().profile
    }

    /// The x of the centre of its box.
    #[inline]
    pub fn x(self) -> Fx {
        Fx::from_bits(self.record.at.x)
    }

    /// The y of the centre of its box.
    ///
    /// This is not the y of [`position`](Self::position), which is the [`feet`](Self::feet).
    #[doc(alias = "centre_y")]
    #[inline]
    pub fn y(self) -> Fx {
        Fx::from_bits(self.record.at.feet - self.record.shape(self.tuning()).height / 2)
    }

    /// The bottom edge of its box.
    #[inline]
    pub fn feet(self) -> Fx {
        Fx::from_bits(self.record.at.feet)
    }

    /// The centre of its box: [`x`](Self::x) and [`y`](Self::y).
    #[inline]
    pub fn centre(self) -> Point {
        Point::new(self.x(), self.y())
    }

    /// [`x`](Self::x) and [`feet`](Self::feet).
    ///
    /// For the middle of the box, with [`y`](Self::y), use [`centre`](Self::centre).
    #[doc(alias = "feet_position")]
    #[inline]
    pub fn position(self) -> Point {
        self.record.at.into()
    }

    /// Its position before the last step. After a wrap it is on the body's new side of the join, and
    /// after a teleport it is the new position.
    #[inline]
    pub fn previous(self) -> Point {
        self.record.previous.into()
    }

    /// Its box.
    #[inline]
    pub fn rect(self) -> Rect {
        self.record.shape(self.tuning()).at(self.record.at).into()
    }

    /// Its own speed to the right. Being carried or drifting does not count.
    #[inline]
    pub fn vx(self) -> Fx {
        self.stage.rate.per_second(self.record.vx)
    }

    /// Its own speed downward, likewise.
    #[inline]
    pub fn vy(self) -> Fx {
        self.stage.rate.per_second(self.record.vy)
    }

    /// The way it looks.
    #[inline]
    pub fn facing(self) -> Facing {
        self.record.facing
    }

    /// How it is moving.
    #[inline]
    pub fn mode(self) -> Mode {
        self.record.mode.mode()
    }

    /// The name of its mode, or the `KIND` of the game's own [move](crate::Move) that it is in.
    pub fn mode_name(self) -> &'a str {
        match &self.record.mode {
            ModeState::Custom(own) => own.name.as_str(),
            mode => mode.mode().name(),
        }
    }

    /// What it is attached to, or stuck in.
    pub fn attached_to(self) -> Option<Terrain> {
        if let ModeState::Attached(own) = self.record.mode { own.to } else { None }
    }

    /// How many steps have ended with it in this mode.
    pub fn mode_steps(self) -> u32 {
        self.record.mode_steps
    }

    /// The same, in seconds.
    pub fn mode_time(self) -> Fx {
        self.stage.rate.seconds(self.record.mode_steps.into())
    }

    /// What it stands on, on the ground, in a dash or a game's own move along it, under water or on a slack rope.
    pub fn support(self) -> Option<Support<'a>> {
        let footing = self.record.mode.footing()?;
        let material = match footing.on {
            Terrain::Cell { col, row } => self
                .stage
                .map
                .cell(col, row)
                .filter(|_| footing.kind != SupportKind::Bound)
                .map(|cell| cell.material.as_str()),
            Terrain::Surface(id) => self.stage.surface(id).map(|surface| surface.material()),
        };
        let material = material.unwrap_or_default();
        Some(Support { on: footing.on, kind: footing.kind, material, one_way: footing.one_way })
    }

    /// What it stands on, or has just bounced off.
    pub(crate) fn floor_touched(self) -> Option<Footing> {
        self.record.floor_touched(|| self.probe())
    }

    /// The column of the ladder that it is on.
    pub fn ladder_col(self) -> Option<i32> {
        match self.record.mode {
            ModeState::Climb { col } => Some(col),
            _ => None,
        }
    }

    /// Whether it is in a jump or a launch, as against a fall.
    pub fn jumping(self) -> bool {
        matches!(self.record.mode, ModeState::Air(air) if air.arc.is_jump())
    }

    /// The smallest y of its feet since anything last held it.
    pub fn apex(self) -> Fx {
        Fx::from_bits(self.record.apex)
    }

    /// Seconds of stun left.
    pub fn stun(self) -> Fx {
        self.stage.rate.seconds(self.record.stun_steps.into())
    }

    /// Whether it is stunned upside down, and not just dazed.
    pub fn flipped(self) -> bool {
        self.record.is(Flags::FLIPPED)
    }

    /// Whether it passes through everything, as a knock or a shot can.
    pub fn ghost(self) -> bool {
        self.record.is_ghost() && !self.record.is_attached()
    }

    /// The multiplier on its walking, climbing, hanging, swimming and flying speeds.
    pub fn speed_scale(self) -> Fx {
        Fx::from_bits(self.record.speed_scale.into())
    }

    /// The multiplier on its gravity.
    pub fn gravity_scale(self) -> Fx {
        Fx::from_bits(self.record.gravity_scale.into())
    }

    /// The speed at which it is shifted in every step.
    pub fn drift(self) -> Point {
        Point::new(self.record.drift[0], self.record.drift[1])
    }

    /// Whether it takes part in the world. A disabled body is not moved, sensed, carried or found.
    pub fn enabled(self) -> bool {
        !self.record.is(Flags::DISABLED)
    }

    /// Whether it has been frozen by itself. See also [`Stage::all_frozen`].
    pub fn frozen(self) -> bool {
        self.record.is(Flags::FROZEN)
    }

    /// Whether its whole box is beyond a side of the map, the top included.
    pub fn outside(self) -> bool {
        self.record.is(Flags::OUTSIDE)
    }

    /// Whether it overlapped a solid at the end of the last step.
    pub fn embedded(self) -> bool {
        self.record.is(Flags::EMBEDDED)
    }

    /// Whether it crossed the map's wrap in the last step.
    pub fn wrapped(self) -> bool {
        self.record.is(Flags::WRAPPED)
    }

    /// Whether it wrapped or was teleported in the last step, or since. A renderer should not smooth
    /// over that.
    pub fn snapped(self) -> bool {
        self.record.is(Flags::SNAPPED)
    }

    /// How many times it has snapped. A renderer that runs several steps a frame compares this.
    pub fn snaps(self) -> u32 {
        self.record.snaps
    }

    /// The intent that was last set.
    #[inline]
    pub fn intent(self) -> Intent {
        self.record.pad.intent
    }

    /// What it holds, presses and releases.
    pub fn input(self) -> Input {
        self.record.pad.input(self.record.before_last, self.stage.phase == Phase::Sense)
    }

    /// What it found about it.
    #[inline(always)]
    pub fn sensors(self) -> Sensors {
        let (Record { at, senses, ladder_offset, .. }, probe) = (*self.record, self.probe());
        let centre_col = probe.col_of(at.x);
        let (col, row) = probe.view.home(centre_col, probe.row_of(at.feet));
        let ladder_x =
            || Fx::from_bits(probe.x_axis().middle(centre_col + i64::from(ladder_offset)));
        Sensors {
            wall_ahead: senses.contains(Senses::WALL_AHEAD),
            edge_ahead: senses.contains(Senses::EDGE_AHEAD),
            ladder_up: senses.contains(Senses::LADDER_UP),
            ladder_down: senses.contains(Senses::LADDER_DOWN),
            ladder_x: senses.intersects(Senses::LADDER_UP | Senses::LADDER_DOWN).then(ladder_x),
            bar_here: senses.contains(Senses::BAR_HERE),
            col: col as i32,
            row: row as i32,
            hit_wall: senses.contains(Senses::HIT_WALL),
            hit_ceiling: senses.contains(Senses::HIT_CEILING),
            hit_floor: senses.contains(Senses::HIT_FLOOR),
        }
    }
}

impl fmt::Debug for Body<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut body = f.debug_struct("Body");
        body.field("name", &self.name()).field("x", &self.x()).field("feet", &self.feet());
        body.field("vx", &self.vx()).field("vy", &self.vy()).field("facing", &self.facing());
        body.field("mode", &self.mode()).finish_non_exhaustive()
    }
}
