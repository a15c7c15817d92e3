//! Answers about a position that somebody has copied from a wooden board.

use touchmove_arbiter::{Game, RuleSet};
use touchmove_notation::{castling_rooks_at_home, read_setup_strictly};
use touchmove_rules::{Bitboard, FenFault, Position, Role, Setup, SetupFault, Side};

use super::api::{Answer, AttemptAnswer, Doubt, Question};
use crate::board::{Marks, Speaker, Verdict, arrow, moves, refused, squares, verdict};
use crate::table::{Step, put_to_arbiter, variant, with_short_line};
use crate::words::{self, Language, Message};

pub fn setup(question: &Question) -> Result<Setup, FenFault> {
    read_setup_strictly(&question.fen, variant(question.chess960 == Some(true)))
}

/// This may search for a mate. It fails only if the FEN cannot be read; an impossible set-up is an answer.
pub fn answer(question: &Question, language: Language) -> Result<Answer, FenFault> {
    let setup = setup(question)?;
    let position = match Position::new(setup) {
        Ok(position) => position,
        Err(fault) => return Ok(impossible(&setup, fault, language)),
    };
    let speaker = Speaker::nameless(language);
    let game = Game::new(position, question.rules.unwrap_or_default().into());
    let verdict = game.ending().map(|ending| verdict(&game, ending, &speaker));
    let (finding, headline, text, marks) = match game.ending().zip(verdict.clone()) {
        Some((ending, Verdict { headline, text, marks, .. })) => (ending.name(), headline, text, marks),
        None => {
            let (finding, headline) =
                if position.is_check() { ("check", "headline-check") } else { ("playing", "headline-playing") };
            let count = Message::new("move-count").number("count", position.count_legal_moves());
            let sentences = moves::check(&position).into_iter().chain([speaker.about(position.turn(), count)]);
            (finding, language.phrase(headline), language.say_all(sentences), moves::check_marks(&position))
        }
    };
    // Even in a dead position people want to see where a piece could go, so these games are not judged.
    let moves_in = |position| moves::legal_moves(&Game::restore(position, RuleSet::Fide), language);
    Ok(Answer {
        fen: position.to_string(),
        turn: position.turn().into(),
        finding,
        headline,
        text,
        marks,
        checked: moves::checked(&position),
        verdict,
        legal: moves_in(position),
        castlings: moves::castlings(&position, position.turn()),
        waiting: position.pass().map(moves_in).unwrap_or_default(),
        doubts: castling_doubts(&position, language).chain(en_passant_doubts(&position, language)).collect(),
        attempt: question.attempt.as_deref().map(|typed| attempt(&position, typed, &speaker)),
        flag: question.flag.and_then(|flagged| flag(game, flagged.into(), &speaker)),
    })
}

fn impossible(setup: &Setup, fault: SetupFault, language: Language) -> Answer {
    Answer {
        fen: setup.to_string(),
        turn: setup.turn.into(),
        finding: "impossible",
        headline: language.phrase("headline-impossible"),
        text: language.say(&words::fen_fault(fault.into())),
        marks: Marks { rings: squares(fault.squares()), ..Marks::default() },
        checked: None,
        verdict: None,
        legal: Vec::new(),
        castlings: Vec::new(),
        waiting: Vec::new(),
        doubts: Vec::new(),
        attempt: None,
        flag: None,
    }
}

fn attempt(position: &Position, typed: &str, speaker: &Speaker) -> AttemptAnswer {
    let language = speaker.language;
    let mut game = Game::restore(*position, RuleSet::Fide);
    match put_to_arbiter(&mut game, &Step::Move(typed.to_owned()), language.letters()) {
        Ok(()) => AttemptAnswer {
            text: format!("{} {}", language.phrase("move-allowed"), moves::spoken(position, game.moves()[0], speaker)),
            marks: Marks { arrows: vec![moves::way(game.moves()[0], position.variant())], ..Marks::default() },
            rule: None,
            played: moves::plies(position, game.moves(), language).pop(),
        },
        Err(refusal) => {
            let refused = refused(0, &refusal, position, language);
            AttemptAnswer { text: refused.text, marks: refused.marks, rule: refused.rule, played: None }
        }
    }
}

/// If the game is already over, its ending stands.
fn flag(mut game: Game, flagged: Side, speaker: &Speaker) -> Option<Verdict> {
    if game.ending().is_none() {
        game.flag(flagged).ok()?;
    }
    Some(verdict(&game, &with_short_line(game.ending()?, &game), speaker))
}

/// The rooks that could still have the right to castle.
fn castling_doubts(position: &Position, language: Language) -> impl Iterator<Item = Doubt> {
    position.board().placed(castling_rooks_at_home(&position.to_setup())).filter_map(move |rook| {
        let mut setup = position.to_setup();
        setup.castling_rooks ^= rook.square;
        let otherwise = Position::new(setup).ok()?;
        let king = Role::King.of(rook.piece.side).on(position.king(rook.piece.side));
        Some(Doubt {
            text: language.say(&Message::new("doubt-castling").piece("king", king).with("rook", rook.square)),
            marks: Marks { rings: squares(Bitboard::of(king.square) | rook.square), ..Marks::default() },
            yes: position.castling_rooks().contains(rook.square),
            otherwise: otherwise.to_string(),
            matters_now: otherwise.count_legal_moves() != position.count_legal_moves(),
        })
    })
}

/// One for each pawn that could be captured en passant if it had just made its double step.
fn en_passant_doubts(position: &Position, language: Language) -> impl Iterator<Item = Doubt> {
    let board = position.board();
    let us = position.turn();
    board.placed(board.pieces(!us, Role::Pawn)).filter_map(move |pawn| {
        let passed = pawn.square.offset(0, us.forward())?;
        let home = pawn.square.offset(0, 2 * us.forward())?;
        let mut setup = position.to_setup();
        setup.en_passant = Some(passed);
        Position::new(setup).ok()?.en_passant()?;
        // Before the double step it was the other side's turn, so our king cannot have been in check.
        let mut before = Setup::new(*board, !us);
        before.board.remove(pawn.square);
        before.board.put(home, pawn.piece);
        Position::new(before).ok()?;

        let yes = position.en_passant() == Some(passed);
        setup.en_passant.take_if(|_| yes);
        Some(Doubt {
            text: language.say(&Message::new("doubt-en-passant").piece("pawn", pawn)),
            marks: Marks { arrows: vec![arrow(home, pawn.square)], ..Marks::default() },
            yes,
            otherwise: setup.to_string(),
            matters_now: true,
        })
    })
}
