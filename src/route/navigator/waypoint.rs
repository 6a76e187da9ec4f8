//! The places where a body can be held. Each has an *anchor*: a body at rest there, which stands for all.

use crate::body::{Mode, ModeState, Record};
use crate::id::{BodyId, Terrain};
use crate::map::Traits;
use crate::movement::{HoldKind, find_hold};
use crate::number::{Aabb, Axis, Facing, Position, Raw, shortest_way};
use crate::route::GridCell;
use crate::route::sim::Sim;
use crate::stage::Pawn;

/// Where in its cell an anchor is tried, in eighths of the cell's width from its middle.
const OFFSETS: [i64; 9] = [0, -1, 1, -2, 2, -3, 3, -4, 4];

/// The ways of being held in one cell that lead to different places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WaypointKind {
    /// On the cell's floor or bar, or swimming or flying in it.
    Plain,
    /// On a ladder or a fence, with the feet nearer to the cell's bottom line than to any other.
    Climbing,
    /// On the end of a floor in the next cell.
    FloorAtLeft,
    FloorAtRight,
}

impl WaypointKind {
    pub const ALL: [Self; 4] = [Self::Plain, Self::Climbing, Self::FloorAtLeft, Self::FloorAtRight];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Waypoint {
    pub cell: GridCell,
    pub hold: WaypointKind,
}

impl Waypoint {
    #[inline]
    pub fn of(sim: &Sim<'_>, body: &Record) -> Option<Self> {
        let probe = sim.probe(body);
        let (mut col, mut feet) = (probe.col_of(body.at.x), body.at.feet);
        let hold = match body.mode {
            ModeState::Ground { footing, .. } => match footing.on {
                Terrain::Cell { col: own, .. } if i64::from(own) == col => WaypointKind::Plain,
                Terrain::Cell { col: own, .. } => match probe.nearest_image(own, body.at.x) - col {
                    ..0 => WaypointKind::FloorAtLeft,
                    0 => WaypointKind::Plain,
                    1.. => WaypointKind::FloorAtRight,
                },
                Terrain::Surface(id) => {
                    let Aabb { left, right, .. } = sim.surfaces.get(id)?.bounds;
                    let offset = probe.x_axis().middle(col) - left.midpoint(right);
                    match shortest_way(offset, probe.view.period(Axis::X)) {
                        offset if 2 * offset.abs() <= right - left => WaypointKind::Plain,
                        1.. => WaypointKind::FloorAtLeft,
                        _ => WaypointKind::FloorAtRight,
                    }
                }
            },
            ModeState::Hang | ModeState::Fly | ModeState::Swim(_) => WaypointKind::Plain,
            ModeState::Climb { col: own } => {
                col = own.into();
                WaypointKind::Climbing
            }
            ModeState::Fence => WaypointKind::Climbing,
            _ => return None,
        };
        if hold == WaypointKind::Climbing {
            feet -= probe.y_axis().pitch / 2;
        }
        let (col, row) = probe.view.home(col, probe.row_of(feet));
        Some(Self { cell: (col as i32, row as i32), hold })
    }

    /// The place's anchor, if a body can rest there unharmed.
    pub fn anchor(self, sim: &mut Sim<'_>) -> Option<Pawn> {
        let x_axis = sim.map.x_axis;
        let offsets = if self.hold == WaypointKind::Climbing { &OFFSETS[..1] } else { &OFFSETS };
        offsets.iter().find_map(|&eighths| {
            // A centre on a column line is in the cell that it faces.
            let facing = if eighths > 0 { Facing::Left } else { Facing::Right };
            self.resting_at(
                sim,
                x_axis.middle(self.cell.0.into()) + x_axis.pitch * eighths / 8,
                facing,
            )
        })
    }

    /// A body that rests unharmed in this place at some x, if one can.
    pub fn resting_at(self, sim: &mut Sim<'_>, x: Raw, facing: Facing) -> Option<Pawn> {
        let top = sim.map.y_axis.line(self.cell.1.into());
        let at = Position { x, feet: top + sim.map.y_axis.pitch };
        let body = Record::new(BodyId(0), 0, at, facing);
        self.heights(sim, &body, top).into_iter().flatten().find_map(|feet| {
            if self.hold != WaypointKind::Climbing
                && sim.probe(&body).inside(at.with_feet(feet)).is_some()
            {
                return None;
            }
            let pawn = self.settle(sim, body, at.with_feet(feet));
            let probe = sim.probe(&pawn.record);
            let climbs = matches!(pawn.record.mode, ModeState::Climb { .. });
            let is_safe = (climbs || is_clear(sim, &pawn.record))
                && probe.hazard_at(pawn.record.at).is_none();
            (is_safe && Self::of(sim, &pawn.record) == Some(self)).then_some(pawn)
        })
    }

    /// The heights at which something may hold a body that is on the cell's bottom line.
    fn heights(self, sim: &Sim<'_>, body: &Record, top: Raw) -> [Option<Raw>; 3] {
        let (probe, profile, at) = (sim.probe(body), &sim.tuning.profile, body.at);
        if self.hold == WaypointKind::Climbing {
            let holds = probe.is_on_ladder(self.cell.0.into(), at.feet) || on_fence(sim, body);
            return [holds.then_some(at.feet), None, None];
        }
        let floats = |feet| {
            profile.flight.enabled
                || (profile.swim.is_some() && probe.water_at(at.with_feet(feet)).is_some())
        };
        let is_plain = self.hold == WaypointKind::Plain;
        [
            Some(top.midpoint(at.feet)).filter(|&feet| is_plain && floats(feet)),
            probe.floor_between(at.x, top + 1, at.feet).map(|floor| floor.y),
            Some(at.feet).filter(|&feet| is_plain && (floats(feet) || probe.is_on_bar(at))),
        ]
    }

    /// A body at rest at a spot, holding what is there.
    fn settle(self, sim: &mut Sim<'_>, body: Record, at: Position) -> Pawn {
        let (mut pawn, climbing) = (Pawn::new(body), self.hold == WaypointKind::Climbing);
        sim.with_motor(&mut pawn, |motor| {
            motor.place_exactly(at);
            if climbing {
                let _ = motor.grab_ladder(self.cell.0) || motor.take(HoldKind::Fence);
            } else if matches!(motor.mode(), Mode::Air | Mode::Climb) {
                motor.take(HoldKind::Bar);
            }
        });
        pawn
    }
}

/// Whether the box is out of solids, and out of cells that only stop it from the side. A body that is beside
/// one of those could not get to an anchor that overlaps it.
fn is_clear(sim: &Sim<'_>, body: &Record) -> bool {
    let probe = sim.probe(body);
    let area = probe.shape.at(body.at);
    let is_sided = |col| {
        probe
            .y_axis()
            .cells(area.top, area.bottom)
            .any(|row| probe.view.has(col, row, Traits::SIDED))
    };
    probe.inside(body.at).is_none()
        && (is_sided(probe.col_of(body.at.x))
            || !probe.x_axis().cells(area.left, area.right).any(is_sided))
}

fn on_fence(sim: &Sim<'_>, body: &Record) -> bool {
    let (probe, profile) = (sim.probe(body), &sim.tuning.profile);
    !profile.flight.enabled && find_hold(&probe, profile, body.at, HoldKind::Fence).is_some()
}
