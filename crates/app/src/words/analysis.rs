//! Why a move is one of the best.

use touchmove_coach::analysis::{Point, Suggestion};
use touchmove_coach::review::{Judgement, Remark};
use touchmove_notation::san;

use super::{Language, Message, review};

pub fn why(Suggestion { judged, points, .. }: &Suggestion, language: Language) -> String {
    let mut sentences: Vec<_> = points.iter().map(|point| sentence(point, language)).collect();
    if judged.remark == Remark::OnlyMove {
        sentences.push(language.phrase("analysis-only-move"));
    } else if sentences.is_empty() {
        sentences.push(language.say(&quiet(judged, language)));
    }
    sentences.join(" ")
}

fn sentence(point: &Point, language: Language) -> String {
    language.say(&match point {
        Point::Wins(win) => return review::win(win, language),
        Point::EndsCheck => Message::new("analysis-ends-check"),
        Point::Parries(threat) => {
            Message::new("analysis-parries").with("move", san(&threat.start, threat.moves[0], language.letters()))
        }
        Point::Saves(piece) => Message::new("analysis-saves").piece("piece", *piece),
        Point::Frees(piece) => Message::new("analysis-frees").piece("piece", *piece),
        Point::Captures(victim) => Message::new("analysis-captures").piece("victim", *victim),
        Point::Promotes(role) => Message::new("analysis-promotes").with("role", role),
        Point::Castles => Message::new("analysis-castles"),
        Point::Checks => Message::new("analysis-checks"),
        Point::Attacks(victim) => Message::new("analysis-attacks").piece("victim", *victim),
        Point::Develops(role) => Message::new("analysis-develops").with("role", role),
        Point::Centre => Message::new("analysis-centre"),
        Point::OpenFile => Message::new("analysis-open-file"),
        Point::PassedPawn => Message::new("analysis-passed-pawn"),
        Point::ActiveKing => Message::new("analysis-active-king"),
    })
}

fn quiet(judged: &Judgement, language: Language) -> Message {
    match judged.reply.first() {
        Some(&reply) => Message::new("analysis-quiet").with("move", san(&judged.after(), reply, language.letters())),
        None => Message::new("analysis-stalemates"),
    }
}
