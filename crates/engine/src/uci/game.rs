//! The `position` command.

use touchmove_notation::{FenRepair, read_fen};
use touchmove_rules::{Attempt, Move, Position, Variant};

use crate::GameSoFar;

const NULL_MOVE: &str = "0000";

/// The game, and the rights in its FEN that had to be dropped. GUIs often leave stale ones there.
pub(super) fn read_game(words: &[&str], variant: Variant) -> Result<(GameSoFar, Vec<FenRepair>), String> {
    let moves_at = words.iter().position(|word| word.eq_ignore_ascii_case("moves")).unwrap_or(words.len());
    let (start, moves) = words.split_at(moves_at);
    let fen = match start {
        [word] if word.eq_ignore_ascii_case("startpos") => Position::start().to_string(),
        [word, fields @ ..] if word.eq_ignore_ascii_case("fen") => fields.join(" "),
        _ => return Err("expected `position startpos` or `position fen FEN`, then perhaps `moves`".to_owned()),
    };
    let mut pasted = read_fen(&fen, variant).map_err(|fault| format!("bad FEN: {fault}"))?;
    if start.iter().any(|word| word.parse::<Attempt>().is_ok()) {
        return Err("expected `moves` between the FEN and its moves".to_owned());
    }
    pasted.repairs.retain(|&repair| repair != FenRepair::CountersAssumed);
    let mut game = GameSoFar::from(pasted.position);
    for (number, word) in moves.iter().enumerate().skip(1) {
        play(&mut game, word).map_err(|fault| format!("move {number}: {fault}"))?;
    }
    Ok((game, pasted.repairs))
}

fn play(game: &mut GameSoFar, word: &str) -> Result<(), String> {
    if word == NULL_MOVE {
        // No position from before a null move counts for a repetition.
        *game = game.position().pass().ok_or("a side that is in check cannot pass")?.into();
    } else {
        game.play_unchecked(read_move(game.position(), word)?);
    }
    Ok(())
}

pub(super) fn read_move(position: &Position, word: &str) -> Result<Move, String> {
    let attempt: Attempt = word.to_ascii_lowercase().parse().map_err(|fault| format!("{word} is {fault}"))?;
    // A king that goes onto its own rook castles in either variant.
    let is_meant =
        |legal: &Move| [position.variant(), Variant::Chess960].iter().any(|&style| legal.uci(style) == attempt);
    position.legal_moves().into_iter().find(is_meant).ok_or_else(|| format!("{word} is not legal in {position}"))
}
