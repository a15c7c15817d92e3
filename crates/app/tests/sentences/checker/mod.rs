//! Reads what a review says, and checks each piece, square, gain and threat on the board. It shares no code with the
//! coach: it has only the text, the lines that go with it, and another library's rules. A sentence that it does not
//! know is a false one.

mod better;
mod board;
mod gains;
mod quiet;
mod reading;

use std::collections::BTreeSet;

use shakmaty::{CastlingMode, Chess, Color, EnPassantMode, Move, Position, fen::Fen, uci::UciMove};
use touchmove_app::words::{
    Language,
    review::{Voice, remark},
};
use touchmove_coach::review::{Analyst, Record, Remark, Review};

use self::{
    board::after,
    reading::{ROLES, Sentence},
};

/// A gain or a checkmate that is said to be forced. The checker sees it in the line; an engine can try other defences.
#[derive(Clone, Debug)]
#[allow(dead_code, reason = "only the comparison with Stockfish reads it")]
pub struct Claim {
    pub fen: String,
    /// In UCI.
    pub first: String,
    pub prize: Prize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Mate {
        moves: usize,
    },
    /// The winner's lead in pawns rises to `lead`, by a piece that is named or by less.
    Material {
        has_piece: bool,
        lead: i32,
    },
}

/// What has been checked of one move.
pub struct Checked {
    pub text: String,
    pub sentences: usize,
    pub claims: Vec<Claim>,
    /// The sentences that are false or unknown.
    pub faults: Vec<String>,
}

/// Where a sentence finds its pieces.
struct Scene {
    /// The game's positions before `before`.
    earlier: Vec<Chess>,
    before: Chess,
    after: Chess,
    mover: Color,
    played: Move,
    best: Vec<Move>,
    reply: Vec<Move>,
    /// The lines that are shown for what the move loses, and for what it wins or misses.
    loss: Vec<Move>,
    win: Vec<Move>,
    /// How many of the mover's next remarks say that a mate is still there.
    repeats: usize,
    /// Whether the last sentences were about what the other side does.
    is_about_loss: bool,
    claims: Vec<Claim>,
}

/// A review with the same few nodes for each position. Its lines are poorer, and its sentences must be as true.
pub fn rough_review(record: &Record, nodes: u64) -> Option<Review> {
    let mut analyst = Analyst::new(false);
    let positions = record.positions();
    let look = |ply: usize| analyst.look(&positions[ply], &positions[..ply], nodes);
    Review::from_findings(record, (0..positions.len()).map(look).collect())
}

/// One for each move. White is "you", and Black's pieces are named by their colour.
pub fn check(review: &Review) -> Vec<Checked> {
    let said = |ply: usize, language| {
        let judged = &review.moves[ply];
        let voice = if judged.before.turn() == touchmove_rules::Side::White { Voice::You } else { Voice::Neutral };
        remark(judged, voice, language)
    };
    let texts: Vec<_> = (0..review.moves.len()).map(|ply| said(ply, Language::English)).collect();
    let positions: Vec<_> =
        review.record.positions().iter().map(|position| position_of(&position.to_string())).collect();
    let check_move = |(ply, text): (usize, &String)| {
        let repeats = texts[ply..].iter().step_by(2).skip(1).take_while(|text| text.contains("still there")).count();
        let mut scene = Scene::new(review, &positions[..=ply], repeats);
        let sentences = reading::sentences(text, Color::White);
        let is_false = |sentence: &&Sentence| scene.holds(sentence) != Some(true);
        let mut faults: Vec<_> = sentences.iter().filter(is_false).map(|sentence| sentence.shape.clone()).collect();
        let german = said(ply, Language::German);
        if named(text) != named(&german) {
            faults.push(german);
        }
        Checked { text: text.clone(), sentences: sentences.len(), claims: scene.claims, faults }
    };
    texts.iter().enumerate().map(check_move).collect()
}

fn position_of(fen: &str) -> Chess {
    fen.parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap()
}

/// The squares and the kinds of piece in an English or German text.
fn named(text: &str) -> BTreeSet<String> {
    let lower = text.to_lowercase().replace("türme", "turm");
    let words: Vec<_> = lower.split(|letter: char| !letter.is_alphabetic()).collect();
    let is_named = |name: &str| words.iter().any(|word| word.starts_with(name));
    let roles = ROLES.iter().filter(|(_, english, german)| is_named(english) || is_named(german));
    let squares = text.as_bytes().windows(2).filter(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']));
    let squares = squares.map(|pair| String::from_utf8_lossy(pair).into_owned());
    roles.map(|(_, name, _)| (*name).to_owned()).chain(squares).collect()
}

impl Scene {
    /// `positions` end with the one in which the move is played.
    fn new(review: &Review, positions: &[Chess], repeats: usize) -> Self {
        let (before, earlier) = positions.split_last().unwrap();
        let judged = &review.moves[earlier.len()];
        let line = |start: &Chess, moves: &[touchmove_rules::Move]| {
            let mut position = start.clone();
            let play = |played: &touchmove_rules::Move| {
                let legal = played.to_string().parse::<UciMove>().unwrap().to_move(&position).unwrap();
                position.play_unchecked(legal);
                legal
            };
            moves.iter().map(play).collect::<Vec<_>>()
        };
        let played = line(before, &[judged.played])[0];
        let after = after(before, &[played]);
        let (loss, win) = match &judged.remark {
            Remark::Allows(loss) => (Some(loss), None),
            Remark::Repeats(mate) if mate.start != judged.before => (Some(mate), None),
            Remark::Misses(win) | Remark::Wins(win) | Remark::Repeats(win) => (judged.loss.as_ref(), Some(win)),
            _ => (None, None),
        };
        Self {
            earlier: earlier.to_vec(),
            mover: before.turn(),
            played,
            best: line(before, &judged.best_line),
            reply: line(&after, &judged.reply),
            loss: loss.map(|loss| line(&after, &loss.moves)).unwrap_or_default(),
            win: win.map(|win| line(before, &win.moves)).unwrap_or_default(),
            before: before.clone(),
            after,
            repeats,
            is_about_loss: false,
            claims: Vec::new(),
        }
    }

    /// `None` if the sentence is unknown, or names what is not there.
    fn holds(&mut self, sentence: &Sentence) -> Option<bool> {
        self.gain(sentence)
            .or_else(|| self.tactic(sentence))
            .or_else(|| self.quiet(sentence))
            .or_else(|| self.better(sentence))
    }

    /// The start of the line that the last sentences were about, and that line.
    fn story(&self) -> (&Chess, &[Move]) {
        if self.is_about_loss { (&self.after, &self.loss) } else { (&self.before, &self.win) }
    }

    /// A later sentence about the same line says more exactly what it wins.
    fn claim(&mut self, prize: Prize) -> Option<()> {
        let (start, line) = self.story();
        let fen = Fen::from_position(start, EnPassantMode::Legal).to_string();
        let first = line.first()?.to_uci(CastlingMode::Standard).to_string();
        self.claims.retain(|claim| claim.fen != fen);
        self.claims.push(Claim { fen, first, prize });
        Some(())
    }
}
