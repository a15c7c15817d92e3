//! The `position` command.

use touchmove_rules::{Attempt, Move, Position, Variant};

use crate::GameSoFar;

pub(super) fn read_game(words: &[&str], variant: Variant) -> Result<GameSoFar, String> {
    let (start, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let fen = match start {
        ["startpos"] => Position::start().to_string(),
        ["fen", fields @ ..] => fields.join(" "),
        _ => return Err("expected `position startpos` or `position fen FEN`, then perhaps `moves`".to_owned()),
    };
    let position = Position::from_fen_in(&fen, variant).map_err(|fault| format!("bad FEN: {fault}"))?;
    let mut game = GameSoFar::from(position);
    for (number, word) in moves.iter().enumerate().skip(1) {
        let legal = read_move(game.position(), word).map_err(|fault| format!("move {number}: {fault}"))?;
        game.play_unchecked(legal);
    }
    Ok(game)
}

pub(super) fn read_move(position: &Position, word: &str) -> Result<Move, String> {
    let attempt: Attempt = word.parse().map_err(|fault| format!("{word} is {fault}"))?;
    // A king that goes onto its own rook castles in either variant.
    let is_meant =
        |legal: &Move| [position.variant(), Variant::Chess960].iter().any(|&style| legal.uci(style) == attempt);
    position.legal_moves().into_iter().find(is_meant).ok_or_else(|| format!("{word} is not legal in {position}"))
}
