//! What is known of a position's past, and the questions back about the rest.

use std::collections::BTreeMap;

use touchmove_notation::{castling_rooks_at_home, read_setup_strictly};
use touchmove_rules::{Bitboard, Board, Placed, Position, Role, Setup, SetupFault, Side, Square};

use super::api::{Doubt, Question};
use crate::board::{Marks, arrow, squares};
use crate::common::{FieldFault, SquareName};
use crate::table::variant;
use crate::words::{self, Language, Message};

const MOST_MOVES: usize = 1_000;
/// How many of a FEN's fields it takes to tell each of these.
const FIELDS_WITH_CASTLING: usize = 3;
const FIELDS_WITH_EN_PASSANT: usize = 4;
const FIELDS_WITH_MOVE_COUNT: usize = 5;

/// A set-up, what was said about it, and the moves that were seen since.
pub struct Past {
    /// With the answers. A king and a rook at home that nobody has spoken of may castle.
    pub setup: Setup,
    /// After the moves.
    pub position: Result<Position, SetupFault>,
    plies: usize,
    fields: usize,
    answers: BTreeMap<String, bool>,
}

fn castling_id(rook: Square) -> String {
    format!("castling:{rook}")
}

fn en_passant_id(passed: Square) -> String {
    format!("en-passant:{passed}")
}

impl Past {
    pub fn of(question: &Question) -> Result<Self, FieldFault> {
        let mut setup = read_setup_strictly(&question.fen, variant(question.chess960 == Some(true)))
            .map_err(|fault| FieldFault { field: "fen", message: words::fen_fault(fault) })?;
        let answers = question.answers.clone().unwrap_or_default();
        let rooks = setup.castling_rooks.into_iter();
        setup.castling_rooks = rooks.filter(|&rook| answers.get(&castling_id(rook)) != Some(&false)).collect();
        let passed = Bitboard::ALL.into_iter().find(|&passed| answers.get(&en_passant_id(passed)) == Some(&true));
        setup.en_passant = passed.or(setup.en_passant);

        let moves = question.moves.as_deref().unwrap_or_default();
        let position = match Position::new(setup) {
            Ok(start) => Ok(after(start, moves).map_err(|message| FieldFault { field: "moves", message })?),
            impossible => impossible,
        };
        let is_start = setup.board == Board::START && setup.turn == Side::White;
        let fields = if is_start { FIELDS_WITH_MOVE_COUNT } else { question.fen.split_whitespace().count() };
        Ok(Self { setup, position, plies: moves.len(), fields, answers })
    }

    /// Whether the moves since the last capture or pawn move are all counted.
    pub fn knows_move_count(&self, position: &Position) -> bool {
        self.fields >= FIELDS_WITH_MOVE_COUNT || (position.halfmove_clock() as usize) < self.plies
    }

    /// The position without the castling rights that are merely assumed.
    pub fn for_certain(&self, position: &Position) -> Position {
        let mut setup = position.to_setup();
        setup.castling_rooks = setup.castling_rooks.into_iter().filter(|&rook| !self.is_open(position, rook)).collect();
        Position::new(setup).unwrap_or(*position)
    }

    pub fn doubts(&self, position: &Position, language: Language) -> Vec<Doubt> {
        let board = position.board();
        let rooks = board.placed(castling_rooks_at_home(&position.to_setup()));
        let pawns = board.placed(board.pieces(!position.turn(), Role::Pawn));
        let castling = rooks.filter_map(|rook| self.castling_doubt(position, rook, language));
        castling.chain(pawns.filter_map(|pawn| self.en_passant_doubt(position, pawn, language))).collect()
    }

    /// A right that is gone was denied, or lost by a move that was seen.
    fn is_open(&self, position: &Position, rook: Square) -> bool {
        let is_told = self.fields >= FIELDS_WITH_CASTLING || self.answers.contains_key(&castling_id(rook));
        !is_told && position.castling_rooks().contains(rook)
    }

    fn castling_doubt(&self, position: &Position, rook: Placed, language: Language) -> Option<Doubt> {
        let mut setup = position.to_setup();
        setup.castling_rooks ^= rook.square;
        let otherwise = Position::new(setup).ok()?;
        let king = Role::King.of(rook.piece.side).on(position.king(rook.piece.side));
        let waiting_moves = |position: &Position| position.pass().map(|passed| passed.count_legal_moves());
        Some(Doubt {
            id: castling_id(rook.square),
            open: self.is_open(position, rook.square),
            text: language.say(&Message::new("doubt-castling").piece("king", king).with("rook", rook.square)),
            marks: Marks { rings: squares(Bitboard::of(king.square) | rook.square), ..Marks::default() },
            yes: position.castling_rooks().contains(rook.square),
            otherwise: otherwise.to_string(),
            matters_now: otherwise.count_legal_moves() != position.count_legal_moves(),
            matters_to: (waiting_moves(&otherwise) != waiting_moves(position)).then_some(SquareName(king.square)),
        })
    }

    /// For a pawn that could be captured en passant if it had just made its double step.
    fn en_passant_doubt(&self, position: &Position, pawn: Placed, language: Language) -> Option<Doubt> {
        let us = position.turn();
        let passed = pawn.square.offset(0, us.forward())?;
        let home = pawn.square.offset(0, 2 * us.forward())?;
        let mut setup = position.to_setup();
        setup.en_passant = Some(passed);
        Position::new(setup).ok()?.en_passant()?;
        // Before the double step it was the other side's turn, so our king cannot have been in check.
        let mut before = Setup::new(*position.board(), !us);
        before.board.remove(pawn.square);
        before.board.put(home, pawn.piece);
        Position::new(before).ok()?;

        let id = en_passant_id(passed);
        let yes = position.en_passant() == Some(passed);
        setup.en_passant.take_if(|_| yes);
        let knows_last_move =
            self.fields >= FIELDS_WITH_EN_PASSANT || self.plies > 0 || self.setup.en_passant.is_some();
        Some(Doubt {
            open: !knows_last_move && !self.answers.contains_key(&id),
            id,
            text: language.say(&Message::new("doubt-en-passant").piece("pawn", pawn)),
            marks: Marks { arrows: vec![arrow(home, pawn.square)], ..Marks::default() },
            yes,
            otherwise: setup.to_string(),
            matters_now: true,
            matters_to: None,
        })
    }
}

fn after(start: Position, moves: &[String]) -> Result<Position, Message> {
    if moves.len() > MOST_MOVES {
        return Err(Message::new("referee-too-many-moves").number("most", MOST_MOVES));
    }
    moves.iter().try_fold(start, |position, uci| {
        let played = uci.parse().ok().and_then(|attempt| position.play(attempt).ok());
        played.ok_or_else(|| Message::new("referee-illegal-move").quote("move", uci))
    })
}
