//! Seeded random games are written and read again.

use fastrand::Rng;
use touchmove_notation::pgn::{Game, Line, Nag, Ply};
use touchmove_rules::Position;

use crate::{entries, entry};

/// Words that mean something outside a tag or a comment.
const WORDS: [&str; 12] = ["1-0", "(", ")", ";", "%", "[Event", "\"", "\"]", "\\", "Läufer", "[%clk 0:01:00]", "2. e4"];

fn text(rng: &mut Rng) -> String {
    (0..rng.usize(1..6)).map(|_| WORDS[rng.usize(..WORDS.len())]).collect::<Vec<_>>().join(" ")
}

fn some<Item>(rng: &mut Rng, one_in: u8, mut make: impl FnMut(&mut Rng) -> Item) -> Vec<Item> {
    std::iter::from_fn(|| (rng.u8(..one_in) == 0).then(|| make(rng))).collect()
}

fn line(rng: &mut Rng, mut position: Position, depth: usize) -> Line {
    let mut line = Line::default();
    line.comments = some(rng, 4, text);
    for _ in 0..rng.usize(1..if depth == 0 { 250 } else { 6 }) {
        let Some(legal) = rng.choice(position.legal_moves()) else { break };
        let mut ply = if depth > 0 && !position.is_check() && rng.u8(..8) == 0 { Ply::null() } else { Ply::new(legal) };
        ply.nags = some(rng, 20, |rng| Nag(rng.u8(..)));
        ply.comments = some(rng, 12, text);
        ply.variations = some(rng, 20, |rng| self::line(rng, position, depth + 1));
        position = ply.after(&position);
        line.plies.push(ply);
    }
    line
}

fn games(count: usize) -> Vec<Game> {
    let mut rng = Rng::with_seed(1993);
    let game = |_| {
        let mut game = Game::new(Position::chess960(rng.u16(..2 * 960)).unwrap_or_default());
        game.tags.extend([("White", text(&mut rng)), ("Note", text(&mut rng))]);
        game.line = line(&mut rng, game.start, 0);
        game
    };
    (0..count).map(game).collect()
}

/// Comments are reflowed when they are written.
fn unwrapped(line: &mut Line) {
    let comments = line.plies.iter_mut().flat_map(|ply| {
        ply.variations.iter_mut().for_each(unwrapped);
        &mut ply.comments
    });
    comments.chain(&mut line.comments).for_each(|comment| *comment = comment.replace('\n', " "));
}

#[test]
fn what_is_written_is_read_back_the_same_without_a_warning() {
    let games = games(80);
    let read = entries(games.iter().map(Game::to_string).collect::<String>());
    assert_eq!(read.len(), games.len());
    for (game, mut entry) in games.iter().zip(read) {
        assert_eq!((entry.fault, entry.warnings), (None, vec![]), "{game}");
        assert_eq!(entry.game.to_string(), game.to_string());
        assert!(game.tags.iter().all(|(name, value)| entry.game.tags.get(name) == Some(value)), "{game}");
        unwrapped(&mut entry.game.line);
        assert_eq!((entry.game.start, &entry.game.line, entry.end.key()), (game.start, &game.line, game.end().key()));
    }
}

#[test]
fn the_fast_path_reads_as_the_slow_path_does_even_in_damaged_games() {
    let mut rng = Rng::with_seed(1994);
    for _ in 0..400 {
        let mut game = Game::default();
        game.line = line(&mut rng, game.start, 0).plies.iter().take(80).filter_map(|ply| ply.played).collect();
        let mut text = game.to_string().replace('\n', " ").into_bytes();
        let at = rng.usize(text.len() / 2..text.len());
        text[at] = rng.choice(*b"abcdefgh12345678NBRQKx+# ").unwrap();
        let text = String::from_utf8(text).unwrap();
        // The fast path takes only what a plain space follows.
        let (tags, moves) = text.split_at(text.rfind(']').unwrap());
        let fast = entries(&text);
        let slow = entries(format!("{tags}{}", moves.replace(' ', "\u{a0}")));
        let gist = |entry: &touchmove_notation::pgn::Entry| {
            let places: Vec<_> = entry.warnings.iter().map(|warning| (warning.place, warning.times)).collect();
            (entry.game.line.clone(), entry.fault.as_ref().map(|fault| fault.place), places)
        };
        assert_eq!(gist(&fast[0]), gist(&slow[0]), "{text}");
    }
}

#[test]
fn lines_are_shorter_than_eighty_characters_and_none_starts_like_a_tag() {
    let text = entry(format!("1. e4 {{{}}} *", "word [note] % ".repeat(40))).game.to_string();
    let movetext = text.split_once("\n\n").unwrap().1;
    assert!(movetext.lines().count() > 6);
    assert!(movetext.lines().all(|line| line.len() < 80 && !line.starts_with(['[', '%'])), "{text}");
}
