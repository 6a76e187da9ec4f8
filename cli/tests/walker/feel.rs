//! `tight`, `floaty`, `weighty` and `retro` against the figures that they were designed to, which are for
//! 16-unit tiles.

use serde_json::Value;

use crate::support::walker;

const STEP: f64 = 1.0 / 60.0;
/// For a figure that is rounded to 65,536ths; and for one that comes from a rounded time or decimal.
const PRINTING: f64 = 0.001;
const ROUNDING: f64 = 0.01;

#[derive(Clone, Copy)]
struct Design {
    name: &'static str,
    speed: f64,
    /// Speeding up and slowing down.
    ground: (f64, f64),
    air: (f64, f64),
    /// Multiplies the acceleration in a turn. `None` is at once.
    turn: Option<f64>,
    height: f64,
    time_to_apex: f64,
    fall_scale: f64,
    max_fall: f64,
    /// The speed below which gravity is scaled, and the scale.
    float: Option<(f64, f64)>,
    coyote: f64,
    /// The speed and the time.
    dash: Option<(f64, f64)>,
    /// More of the profile's fields.
    fields: &'static [(&'static str, f64)],
}

const DESIGNS: [Design; 4] = [
    Design {
        name: "tight",
        speed: 220.0,
        ground: (2200.0, 2400.0),
        air: (1800.0, 1200.0),
        turn: Some(3.0),
        height: 80.0,
        time_to_apex: 0.32,
        fall_scale: 1.8,
        max_fall: 400.0,
        float: Some((40.0, 0.7)),
        coyote: 0.08,
        dash: Some((450.0, 0.12)),
        fields: &[
            ("/jump/buffer", 0.1),
            ("/wall/slideSpeed", 80.0),
            ("/wall/cling", 0.15),
            ("/jump/cornerNudge", 5.0),
        ],
    },
    Design {
        name: "floaty",
        speed: 160.0,
        ground: (800.0, 600.0),
        air: (500.0, 300.0),
        turn: Some(1.5),
        height: 100.0,
        time_to_apex: 0.5,
        fall_scale: 1.2,
        max_fall: 250.0,
        float: Some((60.0, 0.5)),
        coyote: 0.15,
        dash: None,
        fields: &[("/jump/buffer", 0.167), ("/jump/airJumps", 3.0), ("/jump/cornerNudge", 8.0)],
    },
    Design {
        name: "weighty",
        speed: 180.0,
        ground: (1400.0, 1800.0),
        air: (600.0, 400.0),
        turn: Some(2.0),
        height: 72.0,
        time_to_apex: 0.38,
        fall_scale: 1.6,
        max_fall: 350.0,
        float: None,
        coyote: 0.1,
        dash: Some((380.0, 0.16)),
        fields: &[
            ("/jump/buffer", 0.1),
            ("/dash/cooldown", 0.5),
            ("/wall/slideSpeed", 120.0),
            ("/jump/cornerNudge", 3.0),
        ],
    },
    Design {
        name: "retro",
        speed: 140.0,
        ground: (9999.0, 9999.0),
        air: (0.0, 0.0),
        turn: None,
        height: 64.0,
        time_to_apex: 0.35,
        fall_scale: 1.0,
        max_fall: 300.0,
        float: None,
        coyote: 0.0,
        dash: None,
        fields: &[("/jump/buffer", 0.0), ("/jump/steer", 0.0)],
    },
];

impl Design {
    fn gravity(self) -> f64 {
        2.0 * self.height / self.time_to_apex.powi(2)
    }

    /// The height and the time of the peak. A step's gravity goes by the speed that it starts with, so the
    /// float begins with the first step that starts below its threshold. From that speed u, scaling gravity
    /// by s stretches the rest of the rise, u² ÷ 2g high and u ÷ g long, by 1 ÷ s.
    fn peak(self) -> (f64, f64) {
        let (g, (threshold, scale)) = (self.gravity(), self.float.unwrap_or((0.0, 1.0)));
        let take_off = g * self.time_to_apex;
        let u = take_off - g * STEP * (((take_off - threshold) / (g * STEP)).floor() + 1.0);
        let stretch = 1.0 / scale - 1.0;
        (self.height + stretch * u * u / (2.0 * g), self.time_to_apex + stretch * u / g)
    }

    /// The time from the peak to the floor: floating, then under the fall's gravity, then at its limit.
    fn descent(self) -> f64 {
        let (g, (threshold, scale)) = (self.gravity(), self.float.unwrap_or((0.0, 1.0)));
        let stages = [(0.0, threshold, g * scale), (threshold, self.max_fall, g * self.fall_scale)];
        let time: f64 = stages.iter().map(|(from, to, g)| (to - from) / g).sum();
        let drop: f64 =
            stages.iter().map(|(from, to, g)| (to * to - from * from) / (2.0 * g)).sum();
        assert!(drop < self.peak().0, "it lands before it reaches its limit");
        time + (self.peak().0 - drop) / self.max_fall
    }

    /// What `walker profile` prints, and a check that a number in it is within bounds.
    fn checker(self, flags: &[&str]) -> (Value, impl Fn(&str, f64, f64)) {
        let json = walker(&[&["profile", self.name, "--tile", "16"], flags].concat()).json();
        (json.clone(), move |path: &str, least: f64, most: f64| {
            let found = json.pointer(path).and_then(Value::as_f64);
            let fits = found.is_some_and(|own| (least - PRINTING..=most + PRINTING).contains(&own));
            assert!(fits, "{} {path} is {found:?}, not {least} to {most}", self.name);
        })
    }
}

#[test]
fn each_jumps_as_designed_with_the_float_allowed_for() {
    for design in DESIGNS {
        let (_, within) = design.checker(&["--measure"]);
        let (height, time) = design.peak();
        // The highest step is within half a step of the peak.
        let sag = design.gravity() * (STEP / 2.0).powi(2) / 2.0;
        within("/jumpHeight", height - sag - ROUNDING, height + ROUNDING);
        within("/timeToApex", time - STEP / 2.0, time + STEP / 2.0);
        // The fall's gravity starts up to a step late, and the landing ends a whole step.
        let airtime = time + design.descent();
        within("/airtime", airtime, airtime + 2.0 * STEP);
    }
}

#[test]
fn each_runs_stops_dashes_and_clears_a_gap_as_designed() {
    for design in DESIGNS {
        let (figures, within) = design.checker(&["--measure"]);
        let Design { speed, ground: (_, decel), coyote, .. } = design;
        within("/topSpeed", speed, speed);
        let slowing = (1..60).map(|n| (speed - decel * STEP * f64::from(n)).max(0.0));
        let skid = slowing.sum::<f64>() * STEP;
        within("/stoppingDistance", skid, skid);
        match design.dash.map(|(speed, time)| speed * (time / STEP).round() * STEP) {
            Some(distance) => within("/dashDistance", distance, distance),
            None => assert_eq!(figures["dashDistance"], Value::Null),
        }
        // Its 16 units of width count, less the sliver that holds it and the rounding down. Coyote time adds
        // less than its own length, since the jump then starts lower.
        let flight = speed * figures["airtime"].as_f64().unwrap() + 16.0;
        within("/widestGap", flight - 1.0, flight + speed * (coyote + 2.0 * STEP));
    }
}

#[test]
fn each_has_the_fields_that_it_was_designed_with() {
    for design in DESIGNS {
        let (profile, within) = design.checker(&[]);
        let Design { ground, air, turn, .. } = design;
        let mut fields = vec![
            ("/walk/accel", ground.0),
            ("/walk/decel", ground.1),
            ("/walk/turn", ground.0 * turn.unwrap_or(0.0)),
            ("/jump/airSpeed", design.speed),
            ("/jump/coyote", design.coyote),
            ("/fall/airAccel", air.0),
            ("/fall/maxSpeed", design.max_fall),
        ];
        if let Some(turn) = turn {
            fields.extend([
                ("/jump/airAccel", air.0),
                ("/jump/airDecel", air.1),
                ("/jump/airTurn", air.0 * turn),
            ]);
        }
        fields.iter().chain(design.fields).for_each(|&(path, value)| within(path, value, value));
        // The file gives it for 8-unit tiles, to two places.
        let falling = design.gravity() * design.fall_scale;
        within("/fall/gravity", falling - ROUNDING, falling + ROUNDING);
        let shape = if design.name == "retro" { ["fixed"; 2] } else { ["variable", "control"] };
        assert_eq!([&profile["jump"]["kind"], &profile["jump"]["horizontal"]], shape);
    }
}
