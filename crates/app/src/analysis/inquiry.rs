//! A question for the coach, as a search.

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use touchmove_coach::analysis::{Inquirer, Point, Suggestion};
use touchmove_coach::review::Record;
use touchmove_notation::pgn::{Game, Line};
use touchmove_rules::{Move, Position, Side};

use super::api::{AnalysisQuestion, BestMoves, GoodMove};
use super::path::Path;
use crate::board::{self, Speaker, Told, moves};
use crate::common::SideName;
use crate::jobs::{Pace, Search};
use crate::request::Failure;
use crate::review::{self, Audience, ReviewView, marks_of_combination, marks_of_moves};
use crate::table::MoveList;
use crate::words::{self, Language, Message};

const BEST_MOVES: usize = 3;
const SHOWN_PLIES: usize = 6;
/// The move that is asked about, and the one that led to it.
const PLIES_THAT_MATTER: usize = 2;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Topic {
    LastMove,
    BestMoves,
    Threat,
}

#[derive(Serialize, Deserialize)]
pub struct Inquiry {
    topic: Topic,
    /// The last moves to the position.
    recent: MoveList,
    reader: Option<SideName>,
    language: Language,
}

impl Inquiry {
    pub(super) fn new(
        game: &Game,
        topic: Topic,
        question: &AnalysisQuestion,
        language: Language,
    ) -> Result<Self, Failure> {
        let path = Path::read(game.start, &question.at)?;
        let mut moves: Vec<_> = path.moves.iter().rev().map_while(|&played| played).take(PLIES_THAT_MATTER).collect();
        moves.reverse();
        if topic == Topic::LastMove && moves.is_empty() {
            return Err(Failure::unusable(Message::new("analysis-no-move")));
        }
        let mut recent = Record::new(path.positions()[path.moves.len() - moves.len()], moves);
        recent.few_pieces_draw = review::record(game).few_pieces_draw;
        Ok(Self { topic, recent: MoveList::of(&recent), reader: question.side, language })
    }
}

impl Search for Inquiry {
    const NAME: &str = "inquiry";
    /// A [`ReviewView`], [`BestMoves`] or a [`Told`].
    type Found = Box<RawValue>;

    fn run(self, _: Pace) -> Option<Box<RawValue>> {
        let record = self.recent.to_record()?;
        let inquirer = Inquirer::new(record.few_pieces_draw);
        let mut positions = record.positions();
        let position = positions.pop()?;
        let mut way: Vec<_> = positions.into_iter().zip(record.moves).collect();
        let last = way.pop();
        match self.topic {
            Topic::LastMove => to_raw_value(&self.judge(inquirer, way.pop(), last?)),
            Topic::BestMoves => {
                let suggestions = inquirer.best_moves(last, &position, BEST_MOVES);
                to_raw_value(&BestMoves { moves: suggestions.iter().map(|it| good_move(it, self.language)).collect() })
            }
            Topic::Threat => to_raw_value(&threat(inquirer, &position, self.language)),
        }
        .ok()
    }
}

impl Inquiry {
    fn judge(&self, inquirer: Inquirer, lead_in: Option<(Position, Move)>, tried: (Position, Move)) -> ReviewView {
        let (before, played) = tried;
        let readers = self.reader.into_iter().map(Side::from).collect();
        let audience = Audience { speaker: Speaker::nameless(self.language), readers, peers: None };
        review::view(&inquirer.review(lead_in, &before, played), &Game::new(before), &audience)
    }
}

fn good_move(suggestion: &Suggestion, language: Language) -> GoodMove {
    let Suggestion { judged, points, .. } = suggestion;
    let mut marks = marks_of_moves([judged.played]);
    let mut plies = SHOWN_PLIES;
    if let [Point::Wins(win)] = &points[..] {
        marks = marks_of_combination(win);
        plies = win.moves.len();
    }
    let mut game = Game::new(judged.before);
    game.line = judged.played_line().into_iter().take(plies).collect::<Line>();
    let own = if judged.after().is_checkmate() { 100.0 } else { judged.chances_after.round() };
    GoodMove {
        chances: if judged.before.turn() == Side::White { own } else { 100.0 - own },
        text: words::analysis::why(suggestion, language),
        marks,
        nodes: board::tree(&game, language),
    }
}

fn threat(inquirer: Inquirer, position: &Position, language: Language) -> Told {
    let other = !position.turn();
    if let Some(check) = moves::check(position) {
        return Told { text: language.say(&check), marks: moves::check_marks(position) };
    }
    // Whoever has just moved is asking about this.
    if position.legal_moves().into_iter().any(|legal| position.play_unchecked(legal).is_checkmate()) {
        return language.say(&Message::new("analysis-mate-is-on").with("side", position.turn())).into();
    }
    let Some(win) = inquirer.threat(position) else {
        return language.say(&Message::new("analysis-no-threat").with("side", other)).into();
    };
    let lead = language.say(&Message::new("analysis-threat").with("side", other));
    Told { text: format!("{lead} {}", words::review::win(&win, language)), marks: marks_of_combination(&win) }
}
