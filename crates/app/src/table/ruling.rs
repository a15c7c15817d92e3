//! An ending as it is stored, with its proof, so that it is never judged again.

use serde::{Deserialize, Serialize};
use touchmove_arbiter::mate::{self, ForcedEnd, Proof, Verdict};
use touchmove_arbiter::{Ending, Game};
use touchmove_rules::{Bitboard, Move, Position, Role, Side, Variant};

use crate::common::SideName;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ruling {
    pub ending: String,
    /// Who was checkmated, resigned, ran out of time or left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub against: Option<SideName>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    proof: Option<StoredProof>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "by", rename_all = "kebab-case")]
enum StoredProof {
    Mate { line: Vec<String> },
    Undecided,
    Material,
    Locked { king_regions: [u64; 2] },
    Forced { line: Vec<String>, then: StoredEnd },
    Exhausted,
    DrawnFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredEnd {
    Stalemate,
    Checkmate,
    Material,
    Stuck,
}

/// Whether players are offered the line that shows how a side could have mated: with a queen or a rook, or a board
/// full of pieces, nobody doubts it.
pub fn shows_mate_line(position: &Position, winner: Side) -> bool {
    let board = position.board();
    let pieces = position.board().side(winner);
    (pieces & board.straight_sliders()).is_empty() && (pieces & !board.role(Role::King)).len() <= 4
}

/// The ending, with a mating line that is short enough to watch.
pub fn with_short_line(ending: &Ending, game: &Game) -> Ending {
    let mut ending = ending.clone();
    if let Ending::Timeout { verdict: Verdict::Mate(line), .. } = &mut ending {
        let short = mate::shorten(game.position(), line);
        // It may have lost the pawn move or the piece that kept the game from being drawn.
        if game.allows_line(&short) {
            *line = short;
        }
    }
    ending
}

impl Ruling {
    /// The ending that the arbiter gave to a game, if any.
    pub fn of_game(judged: &Game) -> Option<Self> {
        let ending = judged.ending()?;
        Some(match ending.winner() {
            Some(winner) if shows_mate_line(judged.position(), winner) => Self::of(&with_short_line(ending, judged)),
            _ => Self::of(ending),
        })
    }

    pub fn of(ending: &Ending) -> Self {
        let against = match *ending {
            Ending::Resignation { resigned: side, .. }
            | Ending::Timeout { flagged: side, .. }
            | Ending::Abandoned { left: side, .. } => Some(side),
            _ => ending.winner().map(|winner| !winner),
        };
        let proof = match (ending, ending.verdict()) {
            (Ending::DeadPosition(proof), _) | (_, Some(Verdict::Never(proof))) => Some(StoredProof::of(proof)),
            (_, Some(Verdict::Mate(line))) => Some(StoredProof::Mate { line: written(line) }),
            (_, Some(Verdict::Undecided)) => Some(StoredProof::Undecided),
            (_, None) => None,
        };
        Self { ending: ending.name().to_owned(), against: against.map(Into::into), proof }
    }

    pub fn has_proof(&self) -> bool {
        self.proof.is_some()
    }

    pub fn to_ending(&self, position: &Position) -> Result<Ending, String> {
        let verdict = self.proof.as_ref().map(|proof| proof.to_verdict(position)).transpose()?;
        Ok(match (self.ending.as_str(), self.against.map(Side::from), verdict) {
            ("checkmate", Some(loser), _) => Ending::Checkmate { winner: !loser },
            ("stalemate", ..) => Ending::Stalemate,
            ("dead-position", _, Some(Verdict::Never(proof))) => Ending::DeadPosition(proof),
            ("resignation", Some(resigned), verdict) => Ending::Resignation { resigned, verdict },
            ("timeout", Some(flagged), Some(verdict)) => Ending::Timeout { flagged, verdict },
            ("abandoned", Some(left), verdict) => Ending::Abandoned { left, verdict },
            ("threefold", ..) => Ending::Threefold,
            ("fivefold", ..) => Ending::Fivefold,
            ("fifty-moves", ..) => Ending::FiftyMoves,
            ("seventy-five-moves", ..) => Ending::SeventyFiveMoves,
            ("few-pieces", ..) => Ending::FewPieces,
            ("agreement", ..) => Ending::Agreement,
            ("decision", loser, _) => Ending::Decision { winner: loser.map(|loser| !loser) },
            (name, ..) => return Err(format!("the ending {name:?} is unknown or incomplete")),
        })
    }
}

impl StoredProof {
    fn of(proof: &Proof) -> Self {
        match proof {
            Proof::Material => Self::Material,
            Proof::Locked { king_regions } => Self::Locked { king_regions: king_regions.map(|region| region.0) },
            Proof::Forced { line, then } => {
                let then = match then {
                    ForcedEnd::Stalemate => StoredEnd::Stalemate,
                    ForcedEnd::Checkmate => StoredEnd::Checkmate,
                    ForcedEnd::Material => StoredEnd::Material,
                    ForcedEnd::Stuck => StoredEnd::Stuck,
                };
                Self::Forced { line: written(line), then }
            }
            Proof::Exhausted => Self::Exhausted,
            Proof::DrawnFirst => Self::DrawnFirst,
        }
    }

    fn to_verdict(&self, position: &Position) -> Result<Verdict, String> {
        Ok(Verdict::Never(match self {
            Self::Mate { line } => return Ok(Verdict::Mate(read(line, *position)?)),
            Self::Undecided => return Ok(Verdict::Undecided),
            Self::Material => Proof::Material,
            Self::Locked { king_regions } => Proof::Locked { king_regions: king_regions.map(Bitboard) },
            Self::Forced { line, then } => {
                let then = match then {
                    StoredEnd::Stalemate => ForcedEnd::Stalemate,
                    StoredEnd::Checkmate => ForcedEnd::Checkmate,
                    StoredEnd::Material => ForcedEnd::Material,
                    StoredEnd::Stuck => ForcedEnd::Stuck,
                };
                Proof::Forced { line: read(line, *position)?, then }
            }
            Self::Exhausted => Proof::Exhausted,
            Self::DrawnFirst => Proof::DrawnFirst,
        }))
    }
}

/// Castling is written as the king going onto its rook, which reads back in either variant.
fn written(line: &[Move]) -> Vec<String> {
    line.iter().map(|played| played.uci(Variant::Chess960).to_string()).collect()
}

fn read(line: &[String], mut position: Position) -> Result<Vec<Move>, String> {
    let play = |uci: &String| {
        let legal = uci.parse().ok().and_then(|attempt| position.judge(attempt).ok());
        let legal = legal.ok_or_else(|| format!("{uci:?} in the proof is not legal"))?;
        position = position.play_unchecked(legal);
        Ok(legal)
    };
    line.iter().map(play).collect()
}
