//! Moves and checks, for the move list, the board and the ear.

use std::collections::BTreeMap;

use touchmove_arbiter::Game;
use touchmove_notation::san;
use touchmove_rules::{
    Attempt, Bitboard, Move, Piece, Placed, Position, Rank, Role, Side, Square, Variant, Wing, attacks,
};

use super::api::{Arrow, LegalMove, Marks, Ply};
use super::{Speaker, arrow, arrows, squares};
use crate::common::SquareName;
use crate::words::{Language, Message};

pub fn checked(position: &Position) -> Option<SquareName> {
    position.is_check().then(|| SquareName(position.king(position.turn())))
}

pub fn check_marks(position: &Position) -> Marks {
    Marks { arrows: arrows(position.checkers(), position.king(position.turn())), ..Marks::default() }
}

/// One of two messages, with the piece or the two pieces that give check.
pub fn naming_checkers(position: &Position, single: Message, double: Message) -> Option<Message> {
    let mut checkers = position.board().placed(position.checkers());
    let attacker = checkers.next()?;
    Some(checkers.next().map_or(single, |other| double.piece("other", other)).piece("attacker", attacker))
}

pub fn check(position: &Position) -> Option<Message> {
    naming_checkers(position, Message::new("check"), Message::new("double-check"))
}

/// Where the hand takes the piece. A king that castles in Chess960 goes onto its rook, for it may not move at all.
pub fn way(played: Move, variant: Variant) -> Arrow {
    arrow(played.from(), played.uci(variant).to)
}

/// Where the piece on `from` can be put down.
pub fn reach(position: &Position, from: Square) -> Bitboard {
    let ways = position.legal_moves().into_iter().map(|legal| legal.uci(position.variant()));
    ways.filter(|way| way.from == from).map(|way| way.to).collect()
}

/// In Chess960, the ways by which `side` would ask to castle.
pub fn castlings(position: &Position, side: Side) -> Vec<Arrow> {
    let rooks = position.castling_rooks() & position.board().side(side);
    let is_chess960 = position.variant() == Variant::Chess960;
    rooks.into_iter().filter(|_| is_chess960).map(|rook| arrow(position.king(side), rook)).collect()
}

/// The moves of a line that begins in `start`.
pub fn plies(start: &Position, line: &[Move], language: Language) -> Vec<Ply> {
    let mut position = *start;
    let mut ply = |played: Move| {
        let before = position;
        position = before.play_unchecked(played);
        Ply {
            number: before.fullmove_number(),
            side: before.turn().into(),
            san: san(&before, played, language.letters()),
            from: SquareName(played.from()),
            to: way(played, before.variant()).to,
            captured: before.captured_by(played).map(Into::into),
            fen: position.to_string(),
            checked: checked(&position),
        }
    };
    line.iter().map(|&played| ply(played)).collect()
}

/// A line as on a score sheet: `12... Kh8 13. Qg7+`.
pub fn numbered(line: &[Ply]) -> String {
    let words = line.iter().enumerate().map(|(index, ply)| match ply.side.into() {
        Side::White => format!("{}. {}", ply.number, ply.san),
        Side::Black if index == 0 => format!("{}... {}", ply.number, ply.san),
        Side::Black => ply.san.clone(),
    });
    words.collect::<Vec<_>>().join(" ")
}

pub fn legal_move(position: &Position, legal: Move, language: Language) -> LegalMove {
    LegalMove {
        uci: legal.uci(position.variant()).to_string(),
        san: san(position, legal, language.letters()),
        from: SquareName(legal.from()),
        to: SquareName(legal.to()),
        promotion: legal.promotion().map(Into::into),
        captures: position.captured_by(legal).map(|_| SquareName(legal.en_passant().unwrap_or(legal.to()))),
        rook: legal.castling_rook().map(|(from, to)| arrow(from, to)),
        claim: false,
    }
}

pub fn legal_moves(game: &Game, language: Language) -> Vec<LegalMove> {
    let position = game.position();
    let describe =
        |legal: Move| LegalMove { claim: !game.claims_with(legal).is_empty(), ..legal_move(position, legal, language) };
    if game.ending().is_some() { Vec::new() } else { position.legal_moves().into_iter().map(describe).collect() }
}

/// Where each piece of the side that waits could go. Any other piece may have moved or been captured by then.
pub fn premoves(position: &Position) -> BTreeMap<String, Vec<SquareName>> {
    let us = !position.turn();
    let reach = |Placed { piece, square }: Placed| {
        let ahead = Bitboard::of(square).forward(us);
        let mut reach = attacks::of(piece, square, Bitboard::EMPTY);
        if piece.role == Role::Pawn {
            reach |= ahead | (ahead & Bitboard::rank(Rank::Third.seen_by(us))).forward(us);
        } else if piece.role == Role::King {
            let target = |wing: Wing| match (position.castling_rook(us, wing)?, position.variant()) {
                (rook, Variant::Chess960) => Some(rook),
                (_, Variant::Standard) => Some(Square::new(wing.landing_files().0, square.rank())),
            };
            reach |= Wing::ALL.into_iter().filter_map(target).collect::<Bitboard>();
        }
        (square.to_string(), squares(reach))
    };
    position.board().placed(position.board().side(us)).map(reach).collect()
}

/// A move in words.
pub fn spoken(before: &Position, played: Move, speaker: &Speaker) -> String {
    let Some(wing) = played.castling() else {
        let prey = before.board().placed(played.en_passant().unwrap_or(played.to()).into()).next();
        return spoken_travel(played.role().of(before.turn()), played.uci(before.variant()), prey, speaker);
    };
    let castled = Message::new("castled").with("wing", if wing == Wing::Kingside { "kingside" } else { "queenside" });
    let landing = played
        .castling_rook()
        .filter(|_| before.variant() == Variant::Chess960)
        .map(|(_, rook)| Message::new("chess960-castled").with("king", played.to()).with("rook", rook));
    speaker.language.say_all([speaker.about(before.turn(), castled)].into_iter().chain(landing))
}

/// Any move but castling in words.
pub fn spoken_travel(piece: Piece, played: Attempt, prey: Option<Placed>, speaker: &Speaker) -> String {
    let message = match prey {
        Some(prey) if prey.square != played.to => Message::new("captured-en-passant").piece("prey", prey),
        Some(prey) => Message::new("captured").piece("prey", prey),
        None => Message::new("moved"),
    };
    let message = message.with("role", piece.role).with("from", played.from).with("to", played.to);
    let promotion = played.promotion.map(|role| Message::new("promoted").with("role", role));
    speaker.language.say_all([speaker.about(piece.side, message)].into_iter().chain(promotion))
}
