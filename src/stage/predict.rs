//! Stepping a copy of one body.

use alloc::vec::Vec;

use super::data::Columns;
use super::{Body, Stage};
use crate::body::{Flags, Record, Ropes};
use crate::collision::{Clearance, Nearby, Yielding};
use crate::event::Event;
use crate::id::{BodyId, SurfaceId};
use crate::input::Intent;
use crate::movement::{Environment, Motor, Refusal};
use crate::profile::{Profile, Tuning};
use crate::surface::Surfaces;

impl Stage {
    /// A copy of one body, to step by itself against the stage as it is now.
    ///
    /// ```
    /// use platform_walker::{BodyDef, Intent, Mode, PlatformMap, WalkerWorld};
    ///
    /// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
    /// let hero = world.add(BodyDef::at_feet(20, 64))?;
    /// let mut copy = world.predict(hero).unwrap();
    /// assert_eq!(copy.step(Intent::JUMP).mode(), Mode::Air);
    /// assert_eq!(world.body(hero).unwrap().mode(), Mode::Ground);
    /// # Ok::<(), platform_walker::Error>(())
    /// ```
    pub fn predict(&self, id: BodyId) -> Option<Prediction<'_>> {
        let mut pawn = Pawn::of(self, self.bodies.get(id)?);
        pawn.record.flags.insert(Flags::DIRTY);
        Some(Prediction {
            stage: self,
            pawn,
            moves: self.moves.of(id),
            events: Vec::new(),
            clearance: Clearance::NONE,
        })
    }
}

/// A copy of a body, with all that it needs to step by itself on one map.
#[derive(Clone, Debug)]
pub(crate) struct Pawn {
    pub record: Record,
    pub ropes: Ropes,
    /// The number of its next step.
    pub step: u64,
    /// For a search: each crumbler that it has stood on, with the step in which that is first gone.
    pub cracked: Vec<(SurfaceId, u64)>,
}

impl Pawn {
    pub fn new(record: Record) -> Self {
        Self { record, ropes: Ropes::default(), step: 1, cracked: Vec::new() }
    }

    pub fn of(stage: &Stage, body: &Record) -> Self {
        let mut pawn = Self { step: stage.event_step(), ..Self::new(*body) };
        pawn.record.wake();
        pawn.ropes.set(body.id, &stage.ropes.of(body.id));
        pawn
    }

    /// What its next step goes through: the stage's map, and these surfaces standing still.
    #[inline(always)]
    pub fn env<'a>(
        &self,
        stage: &'a Stage,
        surfaces: &'a Surfaces,
        nearby: &'a Nearby,
    ) -> Environment<'a> {
        let env = Environment::new(&stage.map, surfaces, stage.rate, self.step, None, nearby);
        Environment { surfaces_move: false, ..env }
    }

    /// Runs one step, and puts its events in place of `events`. Without `SENSORS`, it leaves those unread.
    #[inline]
    pub fn advance<const SENSORS: bool>(
        &mut self,
        intent: Intent,
        tuning: &Tuning,
        env: &Environment<'_>,
        events: &mut Vec<Event>,
        clearance: &mut Clearance,
    ) {
        let Self { record: body, ropes, step, .. } = self;
        events.clear();
        body.set_intent(intent);
        // It would lift its riders, which stand still for it.
        Motor::idle(body, tuning, env, events, ropes, clearance)
            .rehearsing(Yielding::Riders)
            .advance::<SENSORS>(None);
        *step = step.saturating_add(1);
    }
}

/// A copy of a body that moves by the real rules, and affects nothing. Surfaces stand still for it,
/// it pushes nothing, and no hook runs but its own moves'. It moves even if the body is frozen or disabled.
#[derive(Clone, Debug)]
pub struct Prediction<'a> {
    stage: &'a Stage,
    pawn: Pawn,
    moves: Columns,
    events: Vec<Event>,
    clearance: Clearance,
}

impl<'a> Prediction<'a> {
    /// Runs one step with an intent.
    pub fn step(&mut self, intent: Intent) -> Body<'_> {
        let nearby = Nearby::default();
        let (tuning, env) = self.get_ready(&nearby);
        let (Pawn { record, ropes, .. }, mut first) = (&mut self.pawn, Vec::new());
        record.set_intent(intent);
        if !self.moves.0.is_empty()
            && let Some(drive) = self.stage.ask_moves(&mut self.moves, record, ropes)
        {
            record.wake();
            drive.apply(
                &mut Motor::idle(record, tuning, &env, &mut first, ropes, &mut self.clearance)
                    .updated(),
            );
        }
        self.pawn.advance::<true>(intent, tuning, &env, &mut self.events, &mut self.clearance);
        self.events.splice(..0, first);
        self.body()
    }

    /// Runs one step, and gives what it did not do that the intent asked for, once for each reason.
    pub(crate) fn step_with_refusals(&mut self, intent: Intent) -> Vec<(&'static str, Refusal)> {
        let before = self.pawn.clone();
        let Pawn { mut record, mut ropes, .. } = before.clone();
        let nearby = Nearby::default();
        let (tuning, env) = self.get_ready(&nearby);
        self.step(intent);
        let after_with = |profile: Profile| {
            let (mut pawn, tuning) = (before.clone(), Tuning::new(profile, env.rate));
            pawn.advance::<false>(intent, &tuning, &env, &mut Vec::new(), &mut { Clearance::NONE });
            pawn.record
        };
        record.set_intent(intent);
        record.wake();
        record.begin_step();
        Motor::idle(&mut record, tuning, &env, &mut Vec::new(), &mut ropes, &mut {
            Clearance::NONE
        })
        .updated()
        .refusals(&self.pawn.record, &self.events, &after_with)
    }

    #[inline]
    fn get_ready<'b>(&self, nearby: &'b Nearby) -> (&'a Tuning, Environment<'b>)
    where
        'a: 'b,
    {
        let Self { stage, pawn, .. } = self;
        (stage.profiles.get(pawn.record.profile), pawn.env(stage, &stage.surfaces, nearby))
    }

    /// The copy as it is now.
    pub fn body(&self) -> Body<'_> {
        Body::new(self.stage, &self.pawn.record, &self.pawn.ropes)
    }

    /// What happened to it in its last step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }
}
