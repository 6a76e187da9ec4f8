//! Bodies that are driven as people drive them, from a tape of intents that is made beforehand.

use std::collections::BTreeMap;
use std::hint::black_box;

use platform_walker::{
    Body, BodyDef, BodyId, Button, Event, Fx, Intent, PlatformMap, Profile, Rect, Rng, WalkerWorld,
};

use crate::percent;
use crate::timing::Outcome;

const TAPE: usize = 1 << 14;
const SURVEY_STEPS: usize = 600;
/// For each button, the most steps for which it is held and the most for which it is not.
const SPELLS: [(Button, i32, i32); 5] = [
    (Button::Jump, 24, 100),
    (Button::Run, 90, 120),
    (Button::Dash, 6, 240),
    (Button::Crouch, 40, 360),
    (Button::Grapple, 70, 400),
];

pub struct Players {
    pub world: WalkerWorld,
    tape: Box<[Intent; TAPE]>,
    /// Each body, and where on the tape it starts.
    seats: Vec<(BodyId, usize)>,
    events: Vec<Event>,
}

impl Players {
    /// Drops a body for each profile at a random place where it fits.
    pub fn new(map: PlatformMap, profiles: impl Iterator<Item = Profile>) -> Outcome<Self> {
        let (mut world, mut rng) = (WalkerWorld::new(map), Rng::new(1));
        let mut seats = Vec::new();
        for profile in profiles {
            let (x, feet) = free_place(world.map(), &profile, &mut rng)?;
            let id = world.add(BodyDef::at_feet(x, feet).profile(profile))?;
            seats.push((id, rng.below(TAPE as u32) as usize));
        }
        Ok(Self { world, tape: tape(&mut rng), seats, events: Vec::new() })
    }

    /// Reads a sensor, sets intents, steps and drains, as the crowd does. The intents depend only on
    /// the step's number, so they are the same after a rollback.
    pub fn step(&mut self) -> Outcome {
        let step = self.world.steps() as usize;
        for &(id, start) in &self.seats {
            black_box(self.world.body(id).is_some_and(|body| body.sensors().hit_wall));
            self.world.set_intent(id, self.tape[(start + step) % TAPE])?;
        }
        self.world.step();
        self.events.clear();
        self.world.drain_into(&mut self.events);
        Ok(())
    }

    /// Steps on, and gives the share of body-steps in each mode and in each of some situations. It
    /// fails if one of those never comes about.
    pub fn survey(&mut self, situations: &[Situation]) -> Outcome<String> {
        let (mut modes, mut seen) = (BTreeMap::new(), vec![0; situations.len()]);
        for _ in 0..SURVEY_STEPS {
            self.step()?;
            for body in self.world.bodies() {
                *modes.entry(body.mode()).or_insert(0) += 1;
                for ((_, holds), seen) in situations.iter().zip(&mut seen) {
                    *seen += usize::from(holds(self.world.map(), body));
                }
            }
        }
        let share = |count| percent(count, SURVEY_STEPS * self.seats.len());
        let mut shares: Vec<_> =
            modes.into_iter().map(|(mode, count)| format!("{mode:?} {}", share(count))).collect();
        for ((name, _), count) in situations.iter().zip(seen) {
            if count == 0 {
                return Err(format!("no body was {name} in {SURVEY_STEPS} steps").into());
            }
            shares.push(format!("{name} {}", share(count)));
        }
        Ok(shares.join(", "))
    }
}

/// A name, and whether a body is in that situation.
pub type Situation = (&'static str, fn(&PlatformMap, Body) -> bool);

pub const ON_A_LADDER: Situation = ("on a ladder", |_, body| body.ladder_col().is_some());

fn free_place(map: &PlatformMap, profile: &Profile, rng: &mut Rng) -> Outcome<(Fx, Fx)> {
    let Profile { width, height, .. } = *profile;
    let mut places = (0..1000).map(|_| {
        (rng.fraction() * (map.width() - width), rng.fraction() * (map.height() - height))
    });
    let (left, top) =
        places
            .find(|&(left, top)| map.fits(Rect::sized(left, top, width, height)))
            .ok_or_else(|| format!("the map has no room for a body of {width} × {height}"))?;
    Ok((left + width / 2, top + height))
}

/// The stick and each button go through spells of their own, so every combination comes about.
fn tape(rng: &mut Rng) -> Box<[Intent; TAPE]> {
    let mut tape = Box::new([Intent::NONE; TAPE]);
    let (mut stick, mut stick_for) = (Intent::NONE, 0);
    let mut buttons = [(false, 0); SPELLS.len()];
    for intent in tape.iter_mut() {
        if stick_for == 0 {
            (stick, stick_for) = (tilt(rng), rng.between(10, 60));
        }
        stick_for -= 1;
        *intent = stick;
        for ((held, left), (button, most_held, most_free)) in buttons.iter_mut().zip(SPELLS) {
            if *left == 0 {
                *held = !*held;
                *left = rng.between(2, if *held { most_held } else { most_free });
            }
            *left -= 1;
            *intent = intent.with_button(button, *held);
        }
    }
    tape
}

/// Mostly one of the eight directions or the centre, and at times anywhere between.
fn tilt(rng: &mut Rng) -> Intent {
    if rng.chance(1, 5) {
        return Intent::new(rng.fraction() * 2 - 1, rng.fraction() * 2 - 1);
    }
    let mut axis = |choices: [i32; 6]| choices[rng.below(6) as usize];
    Intent::new(axis([-1, -1, 0, 0, 1, 1]), axis([-1, -1, 0, 0, 0, 1]))
}
