//! What files lean on without saying it: defaults, presets, shorthands, the default legend and chance.

use platform_walker::{Cell, Legend, PlatformMap, Profile, Rng, Script};
use serde_json::{Value, json};

use super::json;

/// Each case is a profile as people write it, for a tile, and the same with its figures written out.
#[test]
fn defaults_presets_and_shorthands_stand_for_the_same_figures() {
    for case in json("figures.json")["profiles"].as_array().unwrap() {
        let tile: (u32, u32) = serde_json::from_value(case["tile"].clone()).unwrap();
        let short = Profile::from_json_for(&case["short"].to_string(), tile).unwrap();
        assert_eq!(
            short,
            Profile::from_json(&case["full"].to_string()).unwrap(),
            "{}",
            case["short"]
        );
    }
}

#[test]
fn the_default_legend_has_the_same_cells_and_start() {
    for (glyph, fields) in json("figures.json")["legend"].as_object().unwrap() {
        let cell: Cell = serde_json::from_value(fields.clone()).unwrap();
        assert_eq!(Legend::default().cell(glyph), Some(&cell), "{glyph:?}");
    }
    let start = PlatformMap::from_rows(&[".P"], 8).unwrap().marker("start").unwrap();
    assert_eq!((start.x, start.y), (12.into(), 8.into()));
}

/// These figures, and the bot's, were worked out by a second implementation of SplitMix64.
#[test]
fn the_generator_gives_the_same_numbers() {
    for case in json("figures.json")["generator"].as_array().unwrap() {
        let mut rng = Rng::new(seed(case));
        let drawn: Value = (0..8)
            .map(|_| {
                json!([
                    format!("{:016x}", rng.next_u64()),
                    rng.below(1000),
                    rng.between(50, -50),
                    rng.fraction().to_bits(),
                    rng.chance(1, 3),
                    rng.pick(&["a", "b", "c"]),
                ])
            })
            .collect();
        assert_eq!(drawn, case["draws"]);
    }
}

/// Each change of what it holds in 300 steps, as the step, x, y and the buttons.
#[test]
fn the_random_bot_holds_the_same_inputs() {
    for case in json("figures.json")["bot"].as_array().unwrap() {
        let bot = Script::random(seed(case));
        let changes =
            (1..=300).filter(|&step| bot.intent(step) != bot.intent(step - 1)).map(|step| {
                let intent = bot.intent(step);
                json!([step, intent.x(), intent.y(), intent.buttons().to_bits()])
            });
        assert_eq!(changes.collect::<Value>(), case["changes"]);
    }
}

fn seed(case: &Value) -> u64 {
    u64::from_str_radix(case["seed"].as_str().unwrap(), 16).unwrap()
}
