//! How a crowd moves, judged from its positions, so that no engine is fast by doing less.

use crate::engine::{Engine, HZ};
use crate::timing::Outcome;

/// A small crowd is watched for longer, to see about this many body-steps.
const BODY_STEPS: usize = 500_000;
/// How far a figure may be from this library's, as a share of it. An engine that rounds to whole
/// units finds a ceiling and a floor up to a step late each, out of some 65 on the ground between jumps.
const TOLERANCE: f64 = 0.04;
/// A jump's first step rises almost 2 units, or 1 where positions are rounded.
const TAKE_OFF: f32 = 0.9;

/// Means over all bodies and steps.
#[derive(Clone, Copy, Debug)]
pub struct Gait {
    /// Units a second, across.
    pub speed: f64,
    /// The share of the time.
    pub on_the_ground: f64,
    /// Take-offs a second.
    pub jumps: f64,
    bodies: usize,
}

impl Gait {
    /// Steps an engine for a while.
    pub fn watch(engine: &mut dyn Engine) -> Outcome<Self> {
        let mut before = engine.poses();
        let steps = (BODY_STEPS / before.len()).min(2000);
        let (mut distance, mut grounded, mut jumps) = (0.0, 0, 0);
        for _ in 0..steps {
            engine.run()?;
            let after = engine.poses();
            for (was, is) in before.iter().zip(&after) {
                distance += f64::from((is.x - was.x).abs());
                grounded += u32::from(is.grounded);
                jumps += u32::from(was.grounded && was.feet - is.feet > TAKE_OFF);
            }
            before = after;
        }
        let body_steps = (steps * before.len()) as f64;
        let seconds = body_steps / f64::from(HZ);
        Ok(Self {
            speed: distance / seconds,
            on_the_ground: f64::from(grounded) / body_steps,
            jumps: f64::from(jumps) / seconds,
            bodies: before.len(),
        })
    }

    /// Fails unless every figure is near the model's. None is near a figure of 0.
    pub fn check_like(&self, model: &Self) -> Result<(), String> {
        // Rounding can send a body another way, and in a small crowd one body shows.
        let tolerance = TOLERANCE + 1.0 / self.bodies as f64;
        let figures = [
            ("speed", self.speed, model.speed),
            ("share of time on the ground", self.on_the_ground, model.on_the_ground),
            ("rate of jumps", self.jumps, model.jumps),
        ];
        figures.into_iter().try_for_each(|(name, own, wanted)| {
            let (near, percent) = ((own - wanted).abs() < wanted * tolerance, tolerance * 100.0);
            near.then_some(()).ok_or_else(|| {
                format!("its {name} is {own:.3}, expected within {percent:.1}% of {wanted:.3}")
            })
        })
    }
}
