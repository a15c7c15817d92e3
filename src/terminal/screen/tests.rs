//! Screens against the text files in `snapshots`. `UPDATE_SNAPSHOTS=1` writes those anew.

use std::{env, fs};

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;
use tempfile::TempDir;
use touchmove_app::game::Terms;
use touchmove_app::table::{ClockRequest, NewGame, Settings};
use touchmove_app::words::Language;
use touchmove_rules::{Bitboard, Side, Square};

use super::geometry::{Arrangement, Geometry};
use super::input::Input;
use super::{App, Colours, Look, Screen};
use crate::terminal::bell::{Bell, Ear};
use crate::terminal::seat::Opening;
use crate::terminal::venue::Venue;

const PAINTED: Look = Look { colours: Colours::True, is_ascii: false, has_letters: false };
const COLOURLESS: Look = Look { colours: Colours::None, ..PAINTED };
const ASCII: Look = Look { is_ascii: true, ..COLOURLESS };

struct Player {
    app: App,
    size: (u16, u16),
    ear: Ear,
    _folder: TempDir,
}

impl Player {
    /// Without a game, at the start menu.
    fn new(game: Option<NewGame>, look: Look, size: (u16, u16), language: Language) -> Self {
        let folder = TempDir::new().unwrap();
        let (bell, ear) = Bell::new();
        let venue = Venue::open(folder.path(), Terms::default(), language, bell, true).unwrap();
        let settings = Settings::new(&game.clone().unwrap_or_default(), None, 1).unwrap();
        let opening = if game.is_some() { Opening::New(settings) } else { Opening::Unsaid(settings) };
        Self { app: App::new(&venue, opening, look).unwrap(), size, ear, _folder: folder }
    }

    fn at(fen: &str) -> Self {
        Self::new(
            Some(NewGame { fen: Some(fen.to_owned()), ..NewGame::default() }),
            PAINTED,
            (80, 24),
            Language::English,
        )
    }

    /// Any character is its key, and the arrows and `⎋` are theirs.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let code = match key {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '⎋' => KeyCode::Esc,
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                _ => KeyCode::Char(key),
            };
            self.app.handle(Input::Key(code)).unwrap();
        }
        self
    }

    fn picture(&mut self) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap();
        terminal.draw(|frame| self.app.draw(frame)).unwrap();
        terminal.backend().buffer().clone()
    }

    fn text(&mut self) -> String {
        let picture = self.picture();
        let row =
            |row: Rect| row.positions().map(|at| picture[at].symbol()).collect::<String>().trim_end().to_owned() + "\n";
        picture.area.rows().map(row).collect()
    }

    fn sees(&mut self, expected: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(expected), "no {expected:?} in\n{text}");
        self
    }

    fn matches(&mut self, name: &str) -> &mut Self {
        let path = format!("{}/src/terminal/screen/snapshots/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        let text = self.text();
        if env::var_os("UPDATE_SNAPSHOTS").is_some() {
            fs::write(&path, &text).unwrap();
        }
        assert!(fs::read_to_string(path).unwrap() == text, "{name} is now\n{text}");
        self
    }

    fn place_of(&self, square: Square) -> Position {
        let area = Rect::new(0, 0, self.size.0, self.size.1);
        Geometry::arrange(area, self.app.look, Side::White).unwrap().board.inside(square).as_position()
    }

    fn drag(&mut self, from: Square, to: Square) -> &mut Self {
        self.picture();
        self.app.handle(Input::Press(self.place_of(from))).unwrap();
        self.app.handle(Input::Release(self.place_of(to))).unwrap();
        self
    }

    fn wait_for_review(&mut self) -> &mut Self {
        loop {
            self.app.attend().unwrap();
            if matches!(&self.app.screen, Screen::Game(game) if game.session.reviewer.progress().is_none()) {
                return self;
            }
            self.ear.wait(None);
        }
    }
}

fn anna_and_ben(look: Look, size: (u16, u16), language: Language) -> Player {
    let game = NewGame { white: Some("Anna".to_owned()), black: Some("Jürgen".to_owned()), ..NewGame::default() };
    let mut player = Player::new(Some(game), look, size, language);
    player.press("e4\nd5\nexd5\nd8d5\nb1c3\nd5e5\n");
    player
}

#[test]
fn a_game_is_drawn_at_three_sizes() {
    anna_and_ben(PAINTED, (80, 24), Language::English).press("d4\n").matches("refusal-80x24");
    anna_and_ben(PAINTED, (100, 30), Language::English).press("↑←←↑\n").matches("selection-100x30");
    anna_and_ben(PAINTED, (140, 44), Language::German).press("s").matches("completion-140x44");
}

#[test]
fn without_colours_every_mark_has_a_shape() {
    let mut player = anna_and_ben(COLOURLESS, (80, 24), Language::English);
    player.press("↑←←↑\n").matches("no-colour-80x24");
    assert!(player.picture().content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
    let mut player = anna_and_ben(ASCII, (110, 36), Language::German);
    assert!(player.matches("ascii-110x36").text().is_ascii() && player.press("?").text().is_ascii());
}

#[test]
fn a_terminal_with_256_colours_gets_no_others() {
    let mut player = anna_and_ben(Look { colours: Colours::Indexed, ..PAINTED }, (80, 22), Language::English);
    let picture = player.picture();
    let king = player.place_of(Square::E1);
    assert!(
        picture.content.iter().all(|cell| ![cell.fg, cell.bg].iter().any(|colour| matches!(colour, Color::Rgb(..))))
    );
    let cell = &picture[(king.x + 2, king.y)];
    assert_eq!((cell.symbol(), cell.fg, cell.bg), ("♚", Color::Indexed(231), Color::Indexed(131)));
}

#[test]
fn the_start_menu_leads_to_a_game_and_back_to_it() {
    let mut player = Player::new(None, PAINTED, (80, 24), Language::English);
    player.matches("start-80x24").press("\n→→").matches("new-game-80x24");
    player.press("⎋↓\nAnna↓↓→→\n").sees("Anna to move.").sees("3:00").press("e4\nmenu\n");
    player.sees("Continue: Anna – Black").press("↑↑↑\nnonsense\n").sees("is not the link to a game");
    player.press("⎋↑↑\n").sees("at move 1").press("\n").sees("Black to move.").press("?").matches("keys-80x24");
}

#[test]
fn the_form_takes_any_rating_or_matches_the_player() {
    let mut player = Player::new(None, PAINTED, (80, 24), Language::English);
    player.press("\n←").sees("Match me, rated about 600").press("\n").sees("Computer (about 600)");
    let mut player = Player::new(None, PAINTED, (80, 24), Language::English);
    player.press("\n↓12\n").sees("must be a whole number from 100").press("34\n").sees("Computer (about 1234)");
}

#[test]
fn the_mouse_drags_castles_and_promotes() {
    let mut player = Player::at("4k3/1P6/8/8/8/8/7p/R3K3 w Q - 0 1");
    player.drag(Square::H2, Square::H2).sees("It is White's turn");
    player.drag(Square::A1, Square::B2).sees("A rook moves only in");
    player.drag(Square::E1, Square::E1).drag(Square::A1, Square::A1).sees("O-O-O");
    player.drag(Square::H2, Square::H1).matches("promotion-80x24").press("↑\n").sees("h1=N");
}

#[test]
fn tab_goes_through_the_moves_and_words_that_fit() {
    let mut player = Player::at("4k3/8/8/3p4/4P3/8/8/1N2K3 w - - 0 1");
    player.press("n").sees("Tab Na3 Nc3 Nd2 no").press("\t\t").sees("› Nc3").press("⎋ed\t\n").sees("1.  exd5");
    player.press("resi\t\n").sees("Do you really want to give").press("⎋y\n").sees("Nobody has asked");
}

#[test]
fn a_finished_game_is_stepped_through_with_its_review() {
    let mut player = Player::new(Some(NewGame::default()), PAINTED, (80, 24), Language::English);
    player.press("e4\ne5\nhint\nyes\nhint\nhint\nhint\nQh5\nreview\n").sees("That has to wait");
    player.press("Ke7\nQxe5\n").matches("checkmate-80x24").press("←←").sees("2. Qh5");
    player.press("where is my queen\n").sees("The black queen is on d8.").press("review\n").wait_for_review();
    player.sees("accuracy").press("→→→→").sees("2... Ke7?? Blunder").press("again\n").sees("White to move.");
}

#[test]
fn no_window_is_too_small_or_too_odd() {
    let clock = Some(ClockRequest { seconds: 7200.0, ..ClockRequest::default() });
    let game = NewGame { white: Some("李".repeat(40)), clock, ..NewGame::default() };
    let long = format!("e4\nBc5\n{}", "ü李".repeat(40));
    for (look, game, keys) in
        [(PAINTED, Some(game.clone()), &*long), (ASCII, Some(game), "⎋"), (PAINTED, None, "↓\n李")]
    {
        let mut player = Player::new(game, look, (0, 0), Language::German);
        player.press(keys);
        for size in [0, 1, 5, 26, 27, 54, 62, 90].into_iter().flat_map(|x| [0, 1, 3, 14, 15, 24, 33].map(|y| (x, y))) {
            player.size = size;
            assert_eq!(player.picture().area, Rect::new(0, 0, size.0, size.1));
        }
    }
}

#[test]
fn squares_are_square_and_a_click_finds_its_own() {
    for (look, (width, height)) in
        [PAINTED, ASCII].into_iter().flat_map(|look| [(80, 23), (80, 24), (50, 46), (250, 70)].map(|size| (look, size)))
    {
        let Arrangement { board: geometry, panel, .. } =
            Geometry::arrange(Rect::new(0, 0, width, height), look, Side::Black).unwrap();
        assert_eq!(geometry.width(), 2 * geometry.height);
        assert!(!panel.intersects(geometry.area) && panel.union(geometry.area).right() <= width);
        for square in Bitboard::ALL {
            assert!(geometry.inside(square).positions().all(|at| geometry.square_at(at) == Some(square)));
        }
    }
}
