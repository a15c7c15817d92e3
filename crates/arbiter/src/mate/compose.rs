//! Composes mates that the pieces could walk into, by throwing dice and keeping the nearest.

use touchmove_rules::{Bitboard, Board, Piece, Placed, Position, Role, Side, Square, attacks};

use super::{
    dice::Dice,
    guide,
    picture::{Picture, check_line},
    routes::{NO_WAY, Routes, Steps},
};

/// The king's square is the best of this many, drawn at random.
const KING_DRAWS: usize = 4;
/// In moves: what one open flight is taken to cost, and how far dice may bend a choice.
const FLIGHT_COST: usize = 2;
const WHIM: usize = 6;

/// A part that a piece could play: as itself or, for a pawn, as what it promotes to.
struct Part {
    origin: Square,
    piece: Piece,
    steps: Steps,
    reachable: Bitboard,
}

/// A mate in the making.
struct Draft {
    board: Board,
    king: Square,
    cast: Vec<Placed>,
    used: Bitboard,
    moves: usize,
}

pub struct Composer {
    winner: Side,
    routes: Routes,
    /// The pieces that stay where they are.
    scenery: Board,
    parts: Vec<Part>,
    king: Part,
}

impl Part {
    fn new(origin: Square, piece: Piece, steps: Steps) -> Self {
        let reachable = Bitboard::ALL.into_iter().filter(|square| steps[square.index()] < NO_WAY).collect();
        Self { origin, piece, steps, reachable }
    }
}

impl Composer {
    pub fn new(position: &Position, winner: Side) -> Self {
        let board = position.board();
        let king = position.king(!winner);
        let routes = Routes::new(board);
        let mut scenery = *board;
        let mut parts = Vec::new();
        scenery.remove(king);
        for Placed { piece, square } in board.placed(!routes.stuck & !Bitboard::of(king)) {
            scenery.remove(square);
            if piece.role == Role::Pawn {
                parts.extend(pawn_parts(&routes, piece.side, square));
            } else {
                parts.push(Part::new(square, piece, routes.steps(piece, square)));
            }
        }
        let king = Part::new(king, Role::King.of(!winner), routes.steps(Role::King.of(!winner), king));
        Self { winner, routes, scenery, parts, king }
    }

    /// The nearest mate that so many `attempts` find.
    pub fn compose(&self, attempts: u64, dice: &mut Dice) -> Option<Picture> {
        let nearest = (0..attempts).filter_map(|_| self.attempt(dice)).min_by_key(|draft| draft.moves)?;
        Some(Picture::new(&self.routes, &nearest.board, self.winner, &nearest.cast))
    }

    fn attempt(&self, dice: &mut Dice) -> Option<Draft> {
        let king = self.choose_king_square(dice)?;
        let mut draft = Draft { board: self.scenery, king, cast: Vec::new(), used: Bitboard::EMPTY, moves: 0 };
        draft.place(&self.king, king);
        loop {
            let flights = guide::flights(&draft.board, king, self.winner);
            let in_check = check_line(&draft.board, self.winner, king).any();
            let gap = if in_check { flights.into_iter().nth(dice.below(flights.len())) } else { Some(king) };
            let Some(gap) = gap else { return self.is_final(&draft).then_some(draft) };
            let (part, square) = self.choose_to_close(gap, flights, &draft, dice)?;
            draft.place(part, square);
        }
    }

    fn choose_king_square(&self, dice: &mut Dice) -> Option<Square> {
        let closed = self.scenery.side(!self.winner) | self.scenery.attacked(self.winner, Bitboard::ALL);
        let squares = self.king.reachable;
        let draws = (0..=dice.below(KING_DRAWS)).filter_map(|_| squares.into_iter().nth(dice.below(squares.len())));
        draws.min_by_key(|&square| (attacks::king(square) & !closed).len())
    }

    /// A piece and a square for it that attack or block `gap`, and if possible other `flights` too.
    fn choose_to_close(
        &self,
        gap: Square,
        flights: Bitboard,
        draft: &Draft,
        dice: &mut Dice,
    ) -> Option<(&Part, Square)> {
        let occupied = draft.board.occupied() ^ draft.king;
        let line = check_line(&draft.board, self.winner, draft.king);
        let mut best = None;
        for part in self.parts.iter().filter(|part| !draft.used.contains(part.origin)) {
            let piece = part.piece;
            let attacking = part.piece.side == self.winner;
            let mut squares =
                if attacking { attacks::of(piece.role.of(!piece.side), gap, occupied) } else { gap.into() };
            if piece.role == Role::King {
                squares &= !attacks::king(draft.king);
            }
            for square in squares & part.reachable & !draft.board.occupied() & !line {
                let attacks = attacks::of(piece, square, occupied);
                let spoils = if attacking {
                    gap != draft.king && attacks.contains(draft.king)
                } else {
                    piece.role != Role::Pawn && (attacks & line).any()
                };
                let left = flights & !if attacking { attacks } else { square.into() };
                let cost = usize::from(part.steps[square.index()]) + FLIGHT_COST * left.len() + dice.below(WHIM);
                if !spoils && best.is_none_or(|(lowest, _, _)| cost < lowest) {
                    best = Some((cost, part, square));
                }
            }
        }
        best.map(|(_, part, square)| (part, square))
    }

    /// Whether the check cannot be captured or blocked, pins aside, and the winner is not in check itself.
    fn is_final(&self, draft: &Draft) -> bool {
        let board = &draft.board;
        let mut defenders = *board;
        defenders.remove(draft.king);
        let line = check_line(board, self.winner, draft.king);
        let pawns = board.pieces(!self.winner, Role::Pawn);
        let by_pawns = (attacks::pawns(!self.winner, pawns) & board.occupied())
            | (pawns.forward(!self.winner) & !board.occupied());
        let by_pieces =
            line.into_iter().any(|square| (defenders.attackers(square, !self.winner, board.occupied()) & !pawns).any());
        let in_check = (board.attacked(!self.winner, board.occupied()) & board.pieces(self.winner, Role::King)).any();
        (by_pawns & line).is_empty() && !by_pieces && !in_check
    }
}

impl Draft {
    fn place(&mut self, part: &Part, square: Square) {
        self.board.put(square, part.piece);
        self.cast.push(part.piece.on(square));
        self.used |= part.origin;
        self.moves += usize::from(part.steps[square.index()]);
    }
}

fn pawn_parts(routes: &Routes, side: Side, origin: Square) -> Vec<Part> {
    let mut steps = [NO_WAY; 64];
    routes.walk(side, origin).for_each(|(square, count)| steps[square.index()] = count);
    let mut parts = Vec::new();
    if let Some((square, count)) = routes.promotion(side, origin) {
        steps[square.index()] = NO_WAY;
        parts.extend(Role::PROMOTIONS.map(|role| {
            Part::new(origin, role.of(side), routes.steps(role.of(side), square).map(|more| (count + more).min(NO_WAY)))
        }));
    }
    parts.push(Part::new(origin, Role::Pawn.of(side), steps));
    parts
}
