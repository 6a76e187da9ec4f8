//! The fixed-point number, the generator and the accumulator.

use platform_walker::{Accumulator, Fx, Rng};

const UNIT: i64 = 1 << 16;

#[test]
fn arithmetic_saturates() {
    assert_eq!([Fx::MAX + 1, Fx::MAX * 2, Fx::MAX / Fx::HALF, Fx::ONE / 0, -Fx::MIN], [Fx::MAX; 5]);
    assert_eq!([Fx::MIN - 1, Fx::MAX * -2, -Fx::ONE / 0, Fx::from(i64::MIN)], [Fx::MIN; 4]);
    assert_eq!([Fx::from(u64::MAX), Fx::MIN.abs(), Fx::MAX.hypot(Fx::MAX)], [Fx::MAX; 3]);
}

#[test]
fn products_and_quotients_round_toward_zero() {
    for sign in [1, -1] {
        assert_eq!(Fx::from_bits(3 * sign) * Fx::HALF, Fx::from_bits(sign));
        assert_eq!(Fx::from_bits(5 * sign) / 3, Fx::from_bits(sign));
        assert_eq!(Fx::ratio(2 * sign as i32, 3).to_bits(), sign * 2 * UNIT / 3);
    }
}

#[test]
fn each_rounding_goes_its_own_way() {
    let rounded =
        |number: Fx| [number.floor(), number.ceil(), number.round(), number.to_int().into()];
    assert_eq!(rounded(Fx::ratio(5, 2)), [2, 3, 3, 2]);
    assert_eq!(rounded(Fx::ratio(-5, 2)), [-3, -2, -3, -2]);
}

#[test]
fn move_toward_never_overshoots_and_lerp_is_linear() {
    assert_eq!([10, 2, -10].map(|target| Fx::ONE.move_toward(target, 3)), [4, 2, -2]);
    assert_eq!(Fx::from(2).lerp(10, Fx::ratio(1, 4)), 4);
}

#[test]
fn a_root_is_rounded_down() {
    let mut rng = Rng::new(2);
    for bits in (0..6300).map(|index| (rng.next_u64() >> (1 + index % 63)) as i64) {
        assert_eq!(
            i128::from(Fx::from_bits(bits).sqrt().to_bits()),
            (i128::from(bits) << 16).isqrt()
        );
    }
    assert_eq!([Fx::from(-4).sqrt(), Fx::from(-3).hypot(4)], [0, 5]);
}

#[test]
fn sines_and_cosines_are_the_nearest_raw_unit() {
    let near = (-7 * UNIT..7 * UNIT).step_by(17);
    for angle in near.chain((0..1000).map(|turn| turn * 1_234_567)).map(Fx::from_bits) {
        let (sin, cos) = angle.to_f64().sin_cos();
        assert_eq!([angle.sin(), angle.cos()].map(Some), [sin, cos].map(Fx::from_f64), "{angle}");
    }
}

#[test]
fn a_float_is_read_to_the_nearest_raw_unit_or_not_at_all() {
    assert_eq!(Fx::from_f64(0.1), Some(Fx::from_bits(6554)));
    assert_eq!([f64::NAN, f64::INFINITY, 1e15].map(Fx::from_f64), [None; 3]);
}

#[test]
fn every_fraction_reads_back_from_json() {
    for whole in [0, -1, 1 << 24, (1 << 32) - 1, 1 << 46] {
        for number in (0..UNIT).map(|fraction| Fx::from_bits(whole * UNIT + fraction)) {
            let json = serde_json::to_string(&number).unwrap();
            assert_eq!(serde_json::from_str::<Fx>(&json).unwrap(), number, "{json}");
            assert_eq!(json.starts_with('"'), whole > 1 << 32, "{json}");
        }
    }
}

#[test]
fn every_fraction_is_written_as_the_shortest_plain_number() {
    for number in (0..UNIT).map(Fx::from_bits) {
        let reads_back = |text: &String| Fx::from_f64(text.parse().unwrap()) == Some(number);
        let shortest =
            (0..).map(|digits| format!("{:.digits$}", number.to_f64())).find(reads_back).unwrap();
        let json = serde_json::to_string(&number).unwrap();
        assert!(json.len() == shortest.len() && !json.contains('e'), "{json} for {shortest}");
    }
}

#[test]
fn the_generator_is_splitmix64() {
    // The algorithm's published outputs for this seed.
    let mut rng = Rng::new(1_234_567);
    let first = [6_457_827_717_110_365_317, 3_203_168_211_198_807_973, 9_817_491_932_198_370_423];
    assert_eq!([0; 3].map(|_| rng.next_u64()), first);
    let mut stored: Rng = serde_json::from_str(&serde_json::to_string(&rng).unwrap()).unwrap();
    assert_eq!(stored.next_u64(), rng.next_u64());
}

#[test]
fn draws_cover_their_range_evenly() {
    let draws: [fn(&mut Rng) -> usize; 4] = [
        |rng| rng.below(4) as usize,
        |rng| (rng.between(1, -2) + 2) as usize,
        |rng| (rng.fraction() * 4).to_int() as usize,
        |rng| *rng.pick(&[0, 1, 2, 3]).unwrap(),
    ];
    // One count's standard deviation is 27.
    let (mut rng, fair) = (Rng::new(3), 860..1140);
    for draw in draws {
        let mut counts = [0; 4];
        (0..4000).for_each(|_| counts[draw(&mut rng)] += 1);
        assert!(counts.iter().all(|count| fair.contains(count)), "{counts:?}");
    }
    assert!(fair.contains(&(0..4000).filter(|_| rng.chance(1, 4)).count()));
}

#[test]
fn draws_from_nothing_or_from_everything_are_defined() {
    let mut rng = Rng::new(4);
    assert_eq!((rng.below(0), rng.between(7, 7), rng.pick::<u8>(&[])), (0, 7, None));
    assert_ne!(rng.between(i32::MIN, i32::MAX), rng.between(i32::MIN, i32::MAX));
}

#[test]
fn an_accumulator_loses_nothing_in_an_hour_either_way() {
    for (speed, hz) in [(40, 60), (-40, 60), (1, 144)] {
        let mut motion = Accumulator::default();
        assert_eq!((0..3600 * hz).map(|_| motion.advance(speed, hz)).sum::<Fx>(), speed * 3600);
    }
}

#[test]
fn a_remainder_has_the_numerators_sign_and_is_zero_for_no_divisor() {
    let number = Fx::ratio(15, 2);
    assert_eq!([number % 2, -number % 2], [Fx::ratio(3, 2), Fx::ratio(-3, 2)]);
    assert_eq!([number % 0, Fx::MIN % -Fx::EPSILON], [0, 0]);
}
