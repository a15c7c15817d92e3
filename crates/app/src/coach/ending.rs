//! What is said and drawn when a move throws away a small ending.

use touchmove_arbiter::Game;
use touchmove_coach::ending::{self, Slip, Why};
use touchmove_rules::{Bitboard, Move, Position};

use super::api::{CoachWarning, Remark};
use super::view::way_of;
use crate::board::{Marks, moves, squares};
use crate::words::{Language, Message};

/// With more plies on the fifty-move count, even a quick win may come too late.
const LATE: u32 = 60;

pub fn warning(game: &Game, intended: Move, language: Language) -> Option<CoachWarning> {
    let position = game.position();
    let is_known = ending::is_exact(position) && position.halfmove_clock() < LATE;
    let slip = is_known.then(|| ending::slip(position, intended))??;
    let (text, marks) = explained(&slip, position, language);
    Some(CoachWarning {
        uci: intended.uci(position.variant()).to_string(),
        played: moves::plies(position, &[intended], language).pop()?,
        remark: Remark { headline: language.phrase("coach-are-you-sure"), text, marks, rule: None },
    })
}

/// Speaks to the side that moves in `before`. The marks fit the board after that move, and after the reply.
pub fn explained(slip: &Slip, before: &Position, language: Language) -> (String, Marks) {
    let about_keys = |message: Message, keys: Bitboard| (message.list("squares", keys), keys);
    let (reason, shown) = match slip.why {
        Why::Stalemate => (Message::new("slip-stalemate"), Bitboard::EMPTY),
        Why::WeakPromotion => (Message::new("slip-weak-promotion"), Bitboard::EMPTY),
        Why::Hangs(piece) => (Message::new("slip-hangs").piece("piece", piece), Bitboard::EMPTY),
        Why::MissedCapture(piece) => (Message::new("slip-missed-capture").piece("piece", piece), Bitboard::EMPTY),
        Why::Caught(square) => (Message::new("slip-caught"), square),
        Why::OutsideSquare(square) => (Message::new("slip-outside-square"), square),
        Why::EdgePawn(keys) => about_keys(Message::new("slip-edge-pawn"), keys),
        Why::PawnTooEarly(keys) => about_keys(Message::new("slip-pawn-too-early"), keys),
        Why::Opposition if slip.was_won => (Message::new("slip-opposition"), Bitboard::EMPTY),
        Why::Opposition => (Message::new("slip-opposition-lost"), Bitboard::EMPTY),
        Why::KingTooFar => (Message::new("slip-king-too-far"), Bitboard::EMPTY),
        Why::KeySquares(keys) if slip.was_won => about_keys(Message::new("slip-key-squares"), keys),
        Why::KeySquares(keys) => about_keys(Message::new("slip-key-squares-lost"), keys),
        Why::Escorted(goal) => (Message::new("slip-escorted").with("square", goal), goal.into()),
        Why::QueenAndPawn if slip.was_won => (Message::new("slip-pawn-escapes"), Bitboard::EMPTY),
        Why::QueenAndPawn => (Message::new("slip-pawn-falls"), Bitboard::EMPTY),
    };
    // That table does not look beyond the promotion, so it says nothing of the result.
    let result = if slip.was_won { Message::new("slip-win-gone") } else { Message::new("slip-draw-gone") };
    let result = (slip.why != Why::QueenAndPawn).then_some(result);
    let reply = slip.reply.map(|reply| way_of(reply, before)).unwrap_or_default();
    let text = language.say_all(result.into_iter().chain([reason.with("side", !before.turn())]));
    (text, Marks { dots: squares(shown), ..reply })
}

#[cfg(test)]
mod tests {
    use touchmove_arbiter::RuleSet;
    use touchmove_coach::advice::hint;

    use super::*;

    fn game(fen: &str) -> Game {
        Game::new(fen.parse().unwrap(), RuleSet::Fide)
    }

    #[test]
    fn the_coach_says_why_a_move_throws_the_win_away_and_hints_at_one_that_keeps_it() {
        let game = game("8/4k3/8/8/4K3/4P3/8/8 w - - 0 1");
        let said = |uci: &str| {
            let intended = game.position().judge(uci.parse().unwrap()).unwrap();
            crate::coach::view::warning(&game, intended, Language::English).map(|warning| warning.remark.text)
        };
        let opposition = "That gives away the win. The black king steps opposite yours, and then you have to give way.";
        assert_eq!([said("e4d4").as_deref(), said("e4e5").as_deref()], [Some(opposition), None]);
        assert_eq!(said(&hint(&game).unwrap().best.to_string()), None);
    }

    #[test]
    fn every_reason_has_its_words() {
        let mut texts = std::collections::BTreeSet::new();
        for fen in [
            "8/5P1k/5K2/8/8/8/8/8 w",
            "2k5/1R6/8/8/8/8/8/7K b",
            "k7/7R/8/8/8/8/8/7K w",
            "8/8/8/P3k3/8/8/8/7K w",
            "8/8/8/P3k3/8/8/8/7K b",
            "4k3/8/8/8/3K4/4P3/8/8 w",
            "8/8/3p4/3k4/8/8/3K4/8 w",
            "8/4k3/4P3/4K3/8/8/8/8 b",
            "8/4k3/1K6/8/P7/8/8/8 w",
            "1K6/2P5/1q6/8/8/8/6k1/8 w",
            "8/1K6/8/8/4Q3/8/3kp3/8 w",
        ] {
            let position = *game(fen).position();
            for slip in position.legal_moves().into_iter().filter_map(|legal| ending::slip(&position, legal)) {
                texts.extend(Language::ALL.map(|language| explained(&slip, &position, language).0));
            }
        }
        assert!(texts.len() >= 26 && texts.iter().all(|text| text.ends_with(['.', '!'])), "{texts:#?}");
    }
}
