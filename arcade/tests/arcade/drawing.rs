//! The canvas, and a match on the screen.

use platform_walker::rollback::EventLedger;
use platform_walker::{Facing, Fx, Intent};
use walker_arcade::draw::{Area, Canvas, Font, Ink, Pixel, Sprite, WIDTH};
use walker_arcade::present::Presenter;
use walker_arcade::rules::{CLEARED_STEPS, Phase, READY_STEPS, Rules};
use walker_arcade::{Setup, games};

use crate::support::Match;
use crate::toy::Toy;

fn places_of(canvas: &Canvas, ink: Ink) -> Vec<Pixel> {
    let Area { width, height, .. } = canvas.area();
    let all = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    all.filter(|&at| canvas.get(at) == Some(ink)).collect()
}

#[test]
fn a_sprite_is_mirrored_turned_tinted_and_cut_off() {
    const FLAG: Sprite = Sprite::new(&["R3", ".."]);
    let drawn = |sprite, at| {
        let mut canvas = Canvas::new(2, 2);
        canvas.sprite(sprite, at);
        (places_of(&canvas, Ink::RED), places_of(&canvas, Ink::BLUE))
    };
    let flag = FLAG.tinted(Ink::BLUE);
    assert_eq!(drawn(flag, (0, 0)), (vec![(0, 0)], vec![(1, 0)]));
    assert_eq!(drawn(flag.facing(Facing::Left).turned(true), (0, 0)), (vec![(1, 1)], vec![(0, 1)]));
    assert_eq!(drawn(flag, (-1, 1)), (vec![], vec![(0, 1)]));
    assert_eq!(drawn(FLAG.outlined(Ink::BLUE), (0, 0)).1, [(0, 1), (1, 1)]);
}

#[test]
fn shades_end_at_black_and_white_and_keep_their_hue() {
    assert_eq!(Ink::RED.shade(i32::MIN).rgb(), Ink::BLACK.rgb());
    assert_eq!(Ink::RED.shade(i32::MAX).rgb(), Ink::WHITE.rgb());
    assert_eq!(Ink::RED.shade(-9).shade(3), Ink::RED);
}

#[test]
fn every_game_has_words_that_fit_the_screen_and_a_map_that_fills_no_more() {
    for game in games::ALL {
        assert!(game.title.len() <= 16 && game.buttons.len() <= 2, "{}", game.id);
        assert!(game.help.lines().count() <= 2, "{}", game.id);
        assert!(game.help.lines().all(|line| Font::Small.width(line) <= WIDTH), "{}", game.id);
        for level in 0..game.levels {
            let world = game.start(Setup { level, ..Setup::SOLO }).unwrap();
            assert!(world.map().width() <= 256 && world.map().height() <= 224, "{}", game.id);
        }
    }
}

#[test]
fn a_corrected_body_is_drawn_where_it_was() {
    let mut game = Match::new::<Toy>(Setup::SOLO).ready();
    game.run(".");
    let (presenter, saved) = (Presenter::new(&game.game), game.world.snapshot());
    game.run(".*8");
    let (guessed, was) = (presenter.draw(&game.world, Fx::ONE), game.player(0).position());

    game.world.restore(&saved);
    game.run("R*8");
    let corrected = presenter.draw(&game.world, Fx::ONE);
    assert!(corrected != guessed);
    let hero = game.player(0).id();
    assert!(
        presenter.draw_moved(&game.world, Fx::ONE, &|id, at| if id == hero { was } else { at })
            == guessed
    );
}

#[test]
fn a_rollback_takes_an_effect_off_the_screen() {
    // The next step to the left touches the spikes.
    let mut game = Match::new::<Toy>(Setup::SOLO).ready();
    game.run("L*14");
    let (mut presenter, saved) = (Presenter::new(&game.game), game.world.snapshot());
    let mut ledger = EventLedger::default();
    let mut shows_effects_after = |intent| {
        game.world.restore(&saved);
        game.world.set_input(0, intent);
        game.world.step();
        ledger.take_from(&mut game.world);
        presenter.take_report(&game.world, &ledger.report(0), 0);
        presenter.draw(&game.world, Fx::ONE)
            != Presenter::new(&game.game).draw(&game.world, Fx::ONE)
    };
    assert!(shows_effects_after(Intent::LEFT));
    assert!(!shows_effects_after(Intent::RIGHT));
}

#[test]
fn the_end_is_not_announced_until_it_is_confirmed() {
    let mut game = Match::on::<Toy>(Toy::map(0).unwrap(), Setup { level: 1, ..Setup::SOLO });
    game.hold_until("R", 999, |game| game.play().phase == Phase::Won);
    let won = u64::from(READY_STEPS + 28 + CLEARED_STEPS + 1);
    let is_announced = |confirmed| {
        let mut presenter = Presenter::new(&game.game);
        presenter.take_report(&game.world, &[], confirmed);
        !places_of(&presenter.draw(&game.world, Fx::ONE), Ink::YELLOW).is_empty()
    };
    assert_eq!([won - 1, won].map(is_announced), [false, true]);
}
