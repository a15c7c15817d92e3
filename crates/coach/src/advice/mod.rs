//! A coach beside the board. It speaks seldom, and only when the engine agrees.
//!
//! ```
//! use touchmove_arbiter::{Game, RuleSet};
//! use touchmove_coach::advice::{Idea, hint};
//! use touchmove_rules::Position;
//!
//! let game = Game::new(Position::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")?, RuleSet::Fide);
//! let hint = hint(&game).expect("the game is not over");
//! assert_eq!((hint.idea, hint.best.to_string()), (Idea::Mate { moves: 1 }, "a1a8".to_owned()));
//! # Ok::<(), touchmove_rules::FenFault>(())
//! ```
//!
//! Each call searches for a tenth of a second at most on an ordinary core, and gives the same answer on every machine.

mod blunder;
mod hint;
mod leaflet;
mod phase;
mod sight;
#[cfg(test)]
mod tests;
mod threats;

pub use blunder::blunder;
pub use hint::{Hint, Idea, hint};
pub use phase::Phase;
use sight::Sight;
pub use threats::Attack;
use touchmove_arbiter::Game;
use touchmove_rules::{Move, Placed};

/// After naming a phase or giving advice, the coach gives none to that side for so many plies.
const SILENCE: usize = 8;

/// Something that the coach says unasked to the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tip {
    /// If it were the other side's turn, this move would be checkmate.
    MateThreat(Move),
    /// If it were the other side's turn, each of these attacks would win material. The worst is first.
    Danger(Vec<Attack>),
    /// The game has entered this phase.
    NewPhase(Phase),
    /// The king is still in the middle, and this castling is as good as any move.
    Castle(Move),
    /// This move puts a rook on an open file that has none, and is as good as any.
    OpenFile(Move),
    /// Nothing protects this piece, and the best move changes that.
    LoosePiece(Placed),
}

impl Tip {
    /// Such as `"open-file"`.
    pub const fn topic(&self) -> &'static str {
        match self {
            Self::MateThreat(_) => "mate-threat",
            Self::Danger(_) => "danger",
            Self::NewPhase(_) => "phase",
            Self::Castle(_) => "castle",
            Self::OpenFile(_) => "open-file",
            Self::LoosePiece(_) => "loose-piece",
        }
    }

    fn repeats(&self, other: &Self) -> bool {
        self.topic() == other.topic() && (!matches!(self, Self::NewPhase(_)) || self == other)
    }
}

/// Remembers what it has said in one game, so that each side hears each piece of advice once.
#[derive(Clone, Debug, Default)]
pub struct Coach {
    /// With the ply at which it was said. Threats are not listed: they are named every time.
    said: Vec<(usize, Tip)>,
}

impl Coach {
    /// What to say to the side to move, which is mostly nothing. Asking again gives the same answer.
    pub fn advise(&mut self, game: &Game) -> Option<Tip> {
        let ply = game.moves().len();
        // What was said later has been taken back.
        self.said.retain(|&(at, _)| at < ply);
        // A check is the referee's to announce, and leaves no room for anything else.
        if game.ending().is_some() || game.position().is_check() {
            return None;
        }
        let mut sight = Sight::new(game);
        if let Some(threat) = threats::find(&mut sight) {
            return Some(threat);
        }
        let heard: Vec<_> = self.said.iter().filter(|(at, _)| at % 2 == ply % 2).collect();
        if heard.last().is_some_and(|(at, _)| ply - at < SILENCE) {
            return None;
        }
        let is_new = |tip: &Tip| !heard.iter().any(|(_, old)| old.repeats(tip));
        let tip = Phase::just_entered(game).map(Tip::NewPhase).filter(|tip| is_new(tip) && sight.is_calm());
        let tip = tip.or_else(|| leaflet::find(&mut sight, is_new))?;
        self.said.push((ply, tip.clone()));
        Some(tip)
    }
}
