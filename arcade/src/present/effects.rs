//! Particles, pop-ups and shakes. Each is drawn from its event and its age alone.

use platform_walker::{Event, EventKind, Fx, Point, Rng, Stage};

use crate::draw::{Area, Canvas, Font, Ink, Pixel, pixel, scatter};
use crate::rules::Cue;

/// A landing raises dust after a fall of this many units.
const DUSTY_FALL: i32 = 6;
/// How many steps the ledger may have moved an event by, between showing it and cancelling it.
const SLIP: u64 = 2;

/// The effects that are on show.
#[derive(Clone, Debug, Default)]
pub(super) struct Effects(Vec<Effect>);

#[derive(Clone, Debug)]
struct Effect {
    event: Event,
    cue: Cue,
    at: Pixel,
    /// How much of its life has passed, from 0 to 1.
    age: Fx,
}

impl Effects {
    pub fn show(&mut self, stage: &Stage, event: Event) {
        if let Some((cue, at)) = Cue::of(&event).or_else(|| dust_of(stage, &event)) {
            self.0.push(Effect { event, cue, at, age: Fx::ZERO });
        }
    }

    pub fn cancel(&mut self, undone: Event) {
        self.0.retain(|Effect { event, .. }| {
            (event.body, event.kind) != (undone.body, undone.kind)
                || event.step.abs_diff(undone.step) > SLIP
        });
    }

    pub fn advance(&mut self, seconds: Fx) {
        self.0.retain_mut(|effect| {
            effect.age += seconds / life(effect.cue);
            effect.age < 1
        });
    }

    /// How far the newest shake has moved the field.
    pub fn shake(&self) -> Pixel {
        let newest = self.0.iter().rfind(|effect| effect.cue == Cue::Shake);
        newest.map_or((0, 0), |Effect { age, .. }| {
            let (reach, beat) = pixel(Point::new((1 - *age) * 3, *age * 10));
            let throw = |axis| scatter((beat, axis), 2 * reach + 1) - reach;
            (throw(0), throw(1))
        })
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for effect in &self.0 {
            match effect.cue {
                Cue::Points(points) => effect.draw_points(canvas, points),
                Cue::Burst(ink) => effect.draw_burst(canvas, ink),
                Cue::Sparkle(ink) => effect.draw_sparkle(canvas, ink),
                Cue::Dust => effect.draw_dust(canvas),
                Cue::Shake => {}
            }
        }
    }
}

fn dust_of(stage: &Stage, event: &Event) -> Option<(Cue, Pixel)> {
    let EventKind::Landed { fall, x, y, .. } = event.kind else { return None };
    let feet = y + stage.body(event.body?)?.profile().height / 2;
    (fall >= DUSTY_FALL).then(|| (Cue::Dust, pixel(Point::new(x, feet))))
}

/// In seconds.
fn life(cue: Cue) -> Fx {
    match cue {
        Cue::Points(_) => Fx::ONE,
        Cue::Burst(_) => Fx::ratio(7, 10),
        Cue::Sparkle(_) => Fx::HALF,
        Cue::Dust | Cue::Shake => Fx::ratio(3, 10),
    }
}

impl Effect {
    /// From 0 to 1 over its life, fast and then slow.
    fn eased(&self) -> Fx {
        self.age * (2 - self.age)
    }

    fn offset(&self, across: Fx, down: Fx) -> Pixel {
        pixel(Point::new(across + self.at.0, down + self.at.1))
    }

    /// An ink that starts light and ends dark.
    fn faded(&self, ink: Ink) -> Ink {
        ink.shade(2 - (self.age * 4).to_int() as i32)
    }

    fn draw_points(&self, canvas: &mut Canvas, points: u32) {
        let at = self.offset(Fx::ZERO, self.eased() * -12 - 8);
        canvas.centred(&points.to_string(), at, Font::Small, self.faded(Ink::YELLOW.shade(1)));
    }

    fn draw_burst(&self, canvas: &mut Canvas, ink: Ink) {
        let mut dice = Rng::new(self.event.step ^ self.at.0 as u64);
        for piece in 0..16 {
            let (angle, reach) = (dice.fraction() * Fx::PI * 2, self.eased() * dice.between(8, 26));
            let drop = self.age * self.age * 22;
            let (x, y) = self.offset(angle.cos() * reach, angle.sin() * reach + drop);
            let size = 1 + i32::from(piece % 2 == 0 && self.age < Fx::ratio(3, 4));
            canvas.fill(Area::new(x, y, size, size), self.faded(ink));
        }
    }

    fn draw_sparkle(&self, canvas: &mut Canvas, ink: Ink) {
        let (reach, arm) = (self.eased() * 11 + 2, i32::from(self.age < Fx::ratio(2, 3)));
        for glint in 0..8 {
            let angle = Fx::PI * glint / 4 + self.age;
            let (x, y) = self.offset(angle.cos() * reach, angle.sin() * reach);
            canvas.line((x - arm, y), (x + arm, y), self.faded(ink.shade(1)));
            canvas.line((x, y - arm), (x, y + arm), self.faded(ink.shade(1)));
        }
    }

    fn draw_dust(&self, canvas: &mut Canvas) {
        for (reach, rise) in [(-9, 1), (-5, 3), (5, 3), (9, 1)] {
            let at = self.offset(self.eased() * reach, self.eased() * -rise - 1);
            canvas.disc(at, i32::from(self.age < Fx::HALF), self.faded(Ink::GREY));
        }
    }
}
