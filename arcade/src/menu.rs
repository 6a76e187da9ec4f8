//! The menu: a list to choose from, beside a glimpse of the chosen game with a bot at the keys.

use std::time::Duration;

use platform_walker::Script;

use crate::draw::{
    self, Area, Canvas, Font, HEIGHT, Ink, Pixel, Sprite, WIDTH, dither, pixel, scatter,
};
use crate::local_match::LocalMatch;
use crate::rules::READY_STEPS;
use crate::{Game, Setup, games, lab};

const LIST: Area = Area::new(6, 44, 106, 105);
const ROW: i32 = 15;
const PLAYERS: Area = Area::new(LIST.x, LIST.y + LIST.height + 4, LIST.width, 22);
const GLIMPSE: Area = Area::new(120, 46, 128, 124);
const POINTER: Sprite = Sprite::new(&["5...", "44..", "443.", "4333", "332.", "32..", "2..."]);

/// Something that the menu offers.
#[derive(Clone, Copy, Debug)]
pub enum Entry {
    /// A match.
    Game(&'static Game),
    /// The lab, on its playground.
    Lab,
}

impl Entry {
    fn all() -> impl Iterator<Item = Self> {
        games::ALL.iter().map(Self::Game).chain([Self::Lab])
    }

    fn title(self) -> &'static str {
        match self {
            Self::Game(game) => game.title,
            Self::Lab => "The Lab",
        }
    }

    fn help(self) -> &'static str {
        match self {
            Self::Game(game) => game.help,
            Self::Lab => "Try every move and preset, and rewind",
        }
    }

    fn game(self) -> Option<&'static Game> {
        match self {
            Self::Game(game) => Some(game),
            Self::Lab => None,
        }
    }
}

/// What is chosen, and for how many players.
#[derive(Debug)]
pub struct Menu {
    row: i32,
    players: u8,
    shown_for: Duration,
    glimpse: Option<LocalMatch>,
}

impl Menu {
    /// With its first entry chosen.
    pub fn new(players: u8) -> Self {
        let mut menu = Self { row: 0, players, shown_for: Duration::ZERO, glimpse: None };
        menu.start_glimpse();
        menu
    }

    /// The entry that is chosen.
    pub fn chosen(&self) -> Option<Entry> {
        Entry::all().nth(self.row as usize)
    }

    /// How many are to play.
    pub fn players(&self) -> u8 {
        self.players
    }

    /// Moves down the list by so many rows, round its ends. Left or right changes the players.
    pub fn steer(&mut self, across: i32, down: i32) {
        self.row = (self.row + down).checked_rem_euclid(Entry::all().count() as i32).unwrap_or(0);
        if across != 0 {
            self.players = if self.players == 1 { 2 } else { 1 };
        }
        if (across, down) != (0, 0) {
            self.start_glimpse();
        }
    }

    /// Chooses the row that the mouse has moved to, if it is over one.
    pub fn hover(&mut self, at: Pixel) {
        if let Some(row) = row_at(at) {
            self.steer(0, row - self.row);
        }
    }

    /// Takes a click or a tap, and says whether it starts what is chosen. One on another row chooses that,
    /// so that a finger, which cannot hover, gets a glimpse first.
    pub fn press(&mut self, at: Pixel) -> bool {
        let starts = row_at(at) == Some(self.row) || GLIMPSE.contains(at);
        self.hover(at);
        self.steer(PLAYERS.contains(at).into(), 0);
        starts
    }

    /// Lets a frame's time pass.
    pub fn advance(&mut self, elapsed: Duration) {
        self.shown_for += elapsed;
        let Some(glimpse) = &mut self.glimpse else { return };
        let step = glimpse.world().steps();
        glimpse.advance(&[1, 2].map(|seed| Script::random(seed).intent(step)), elapsed);
        if glimpse.is_over() {
            self.start_glimpse();
        }
    }

    fn start_glimpse(&mut self) {
        self.glimpse = self.chosen().and_then(Entry::game).and_then(|game| {
            let mut world = game.start(Setup { players: self.players, ..Setup::SOLO }).ok()?;
            (0..=READY_STEPS).for_each(|_| world.step());
            Some(LocalMatch::new(game, world))
        });
    }

    /// The screen. For a player who uses the touch screen it names no keys.
    pub fn draw(&self, is_touch: bool) -> Canvas {
        let mut screen = Canvas::new(WIDTH, HEIGHT);
        let beat = (self.shown_for.as_millis() / 100 % 1_000_000) as i32;
        draw_sky(&mut screen, beat);
        draw_title(&mut screen, beat);
        self.draw_list(&mut screen, beat);
        self.draw_players(&mut screen);
        self.draw_glimpse(&mut screen);

        let help = self.chosen().map_or("", Entry::help);
        screen.centred(help, (WIDTH / 2, 177), Font::Small, Ink::WHITE.shade(-1));
        let game = self.chosen().and_then(Entry::game);
        // A browser has no UDP.
        if let Some(game) = game.filter(|_| cfg!(not(target_family = "wasm"))) {
            let online = format!("online: walker-arcade host {}", game.id);
            screen.centred(&online, (WIDTH / 2, 196), Font::Tiny, Ink::VIOLET);
        }
        let (buttons, players) = game.map_or((&[][..], 0), |game| (game.buttons, self.players));
        let keys = if is_touch {
            draw::key_panel(&[], 0..0, "TAP to choose    TAP again to start")
        } else {
            draw::key_panel(buttons, 0..players, "ARROWS choose    ENTER, CLICK or TAP start")
        };
        screen.paste(&keys, (0, HEIGHT - keys.area().height));
        screen
    }

    fn draw_list(&self, screen: &mut Canvas, beat: i32) {
        for (row, entry) in (0..).zip(Entry::all()) {
            let top = LIST.y + ROW * row;
            if row == self.row {
                screen.bevel(Area { y: top, height: ROW - 1, ..LIST }, Ink::VIOLET.shade(-1));
                screen.sprite(POINTER.tinted(Ink::YELLOW), (LIST.x + 2 + beat / 3 % 2, top + 3));
            }
            let ink = if row == self.row { Ink::YELLOW } else { Ink::GREY }.shade(1);
            screen.text(entry.title(), (LIST.x + 9, top + 2), Font::Plain, ink);
        }
    }

    fn draw_players(&self, screen: &mut Canvas) {
        let label = if self.players == 1 { "< 1 PLAYER >" } else { "< 2 PLAYERS >" };
        let at = (PLAYERS.x + PLAYERS.width / 2, PLAYERS.y + 6);
        screen.centred(label, at, Font::Plain, Ink::of_player(self.players - 1).shade(1));
    }

    /// The part of the game's screen where its first player starts.
    fn draw_glimpse(&self, screen: &mut Canvas) {
        screen.bevel(GLIMPSE.grown(3), Ink::VIOLET);
        screen.fill(GLIMPSE.grown(1), Ink::BLACK);
        let Some(glimpse) = &self.glimpse else {
            return lab::draw_glimpse(screen, GLIMPSE, self.shown_for);
        };
        let (whole, start) = (glimpse.draw(), glimpse.world().map().marker("start"));
        let (x, y) = pixel(start.unwrap_or_default());
        let left = (x - GLIMPSE.width / 2).clamp(0, WIDTH - GLIMPSE.width);
        let top = (y - GLIMPSE.height / 2).clamp(draw::STRIP, HEIGHT - GLIMPSE.height);
        screen.paint(GLIMPSE, |(x, y), old| whole.get((left + x, top + y)).unwrap_or(old));
    }
}

fn row_at(at: Pixel) -> Option<i32> {
    LIST.contains(at).then(|| (at.1 - LIST.y) / ROW)
}

fn draw_sky(screen: &mut Canvas, beat: i32) {
    screen.gradient(screen.area(), &[Ink::BLACK, Ink::BLUE.shade(-2), Ink::VIOLET.shade(-2)]);
    for star in 0..50 {
        let x = (scatter((star, 0), WIDTH) - beat * (1 + star % 3) / 4).rem_euclid(WIDTH);
        screen.dot((x, scatter((star, 1), HEIGHT)), Ink::BLUE.shade(star % 3 - 1));
    }
}

/// Letters of twice the large size, with a glint that runs along them.
fn draw_title(screen: &mut Canvas, beat: i32) {
    let mut small = Canvas::new(WIDTH / 2, Font::Large.size().1);
    small.centred("WALKER ARCADE", (WIDTH / 4, 0), Font::Large, Ink::WHITE);
    let is_set = |x: i32, y: i32| small.get((x / 2, y / 2)).is_some_and(|ink| ink != Ink::BLACK);
    screen.paint(Area::new(0, 6, WIDTH, 32), |(x, y), old| {
        if is_set(x, y) {
            let hue = if dither((x, y), (y - 9) * 2) { Ink::ORANGE } else { Ink::YELLOW };
            hue.shade(2 * i32::from((x + y - beat % 40 * 16).abs() < 6))
        } else if is_set(x - 2, y - 2) {
            Ink::RED.shade(-1)
        } else {
            old
        }
    });
}
