//! The strip of scores above the field, and the banners across it.

use crate::Game;
use crate::draw::{Area, Canvas, Font, Ink, STRIP, Sprite, WIDTH, banner};
use crate::rules::{LIVES, Phase, Play, Player};

const HEART: Sprite =
    Sprite::new(&[".44.33.", "4543333", "3433332", ".33332.", "..332..", "...2..."]);

pub(super) fn draw_strip(screen: &mut Canvas, game: &Game, play: &Play) {
    screen.fill(Area::new(0, 0, WIDTH, STRIP), Ink::BLACK);
    screen.line((0, STRIP - 1), (WIDTH, STRIP - 1), Ink::GREY.shade(-1));
    for ((slot, player), left) in (0..).zip(&play.players).zip([4, WIDTH - 68]) {
        draw_player(screen, player, left, Ink::of_player(slot));
    }
    let level = format!("LEVEL {}/{}", play.level + 1, game.levels);
    screen.centred(&level, (WIDTH / 2, 4), Font::Small, Ink::GREY.shade(1));
    if let Some(fault) = &play.fault {
        screen.text(fault, (2, STRIP + 2), Font::Tiny, Ink::RED.shade(1));
    }
}

pub(super) fn draw_banner(screen: &mut Canvas, game: &Game, play: &Play) {
    let total: u64 = play.players.iter().map(|player| u64::from(player.score)).sum();
    match play.phase {
        Phase::Ready => banner(screen, &game.title.to_uppercase(), game.help, Ink::YELLOW),
        Phase::Playing => {}
        Phase::Cleared => banner(screen, "LEVEL CLEAR", "", Ink::GREEN),
        Phase::Won => banner(screen, "YOU WIN", &format!("{total} points"), Ink::YELLOW),
        Phase::Lost => banner(screen, "GAME OVER", &format!("{total} points"), Ink::RED),
    }
}

fn draw_player(screen: &mut Canvas, player: &Player, left: i32, ink: Ink) {
    screen.text(&format!("{:06}", player.score), (left, 3), Font::Plain, ink.shade(1));
    for life in 0..LIVES {
        let tint = if life < player.lives { ink } else { Ink::GREY.shade(-1) };
        screen.sprite(HEART.tinted(tint), (left + 41 + 8 * life as i32, 5));
    }
}
