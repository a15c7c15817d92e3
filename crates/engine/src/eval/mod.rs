//! Static evaluation: how good a position looks without a search.

mod endgame;
mod network;
mod view;

use touchmove_rules::{Position, Side};

pub(crate) use endgame::against_bare_king;
pub(crate) use network::Network;
use network::Row;
use view::View;

use crate::weights;

/// No evaluation is further from zero, so none is taken for a mate.
const LARGEST: i32 = 20_000;

/// Evaluates any position. It is fastest when each is much like the one before, as they are in a search, and its
/// results never depend on what came before.
pub(crate) struct Evaluator {
    network: &'static Network,
    /// For each side, with its king on the queenside and on the kingside.
    views: [[View; 2]; 2],
}

impl Evaluator {
    pub fn new() -> Self {
        let network = weights::evaluation();
        Self { network, views: Side::ALL.map(|side| [false, true].map(|mirrored| View::new(network, side, mirrored))) }
    }

    /// Centipawns for the side to move. Checks and pieces that hang are for the search to see.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        against_bare_king(position)
            .unwrap_or_else(|| endgame::damp_if_drawish(position, self.ask_network(position)))
            .clamp(-LARGEST, LARGEST)
    }

    fn ask_network(&mut self, position: &Position) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2.
            return unsafe { self.ask_with_avx2(position) };
        }
        self.ask(position, network::activate)
    }

    /// The same integer code, compiled a second time for wider registers.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn ask_with_avx2(&mut self, position: &Position) -> i32 {
        self.ask(position, |sums, weights| network::activate_with_avx2(sums, weights))
    }

    #[inline(always)]
    fn ask(&mut self, position: &Position, activate: impl Fn(&Row, &Row) -> i32) -> i32 {
        let board = position.board();
        let mover = position.turn();
        let phase = self.network.phase(board.occupied().len());
        let mut total = 0;
        for (side, weights) in [mover, !mover].into_iter().zip(&phase.weights) {
            let view = &mut self.views[side.index()][usize::from(View::is_mirrored(position.king(side)))];
            total += i64::from(activate(view.update(self.network, board), weights));
        }
        network::centipawns(total) + phase.bias
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn evaluate(fen: &str) -> i32 {
        Evaluator::new().evaluate(&Position::from_fen(fen).unwrap())
    }

    #[test]
    fn the_fast_path_with_updates_gives_what_the_portable_path_gives_from_scratch() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut running = Evaluator::new();
        for _ in 0..30 {
            let mut position = Position::start();
            while let Some(random) = rng.choice(position.legal_moves()).filter(|_| position.fullmove_number() < 120) {
                position = position.play_unchecked(random);
                assert_eq!(
                    running.ask_network(&position),
                    Evaluator::new().ask(&position, network::activate),
                    "{position}"
                );
            }
        }
    }

    #[test]
    fn swapping_the_sides_or_the_wings_changes_nothing() {
        let value = evaluate("6k1/5ppp/2n5/8/3P4/1B6/5PP1/R5K1 w - - 0 1");
        assert_eq!(evaluate("r5k1/5pp1/1b6/3p4/8/2N5/5PPP/6K1 b - - 0 1"), value);
        assert_eq!(evaluate("1k6/ppp5/5n2/8/4P3/6B1/1PP5/1K5R w - - 0 1"), value);
    }

    #[test]
    fn the_start_is_about_even_and_greater_odds_count_for_more() {
        let against = |back_rank: &str| evaluate(&format!("{back_rank}/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1"));
        let odds = ["rnbqkbnr", "r1bqkbnr", "rnb1kbnr", "1nb1kbn1"].map(against);
        assert!(odds.is_sorted() && odds[0].abs() < 80 && (250..600).contains(&odds[1]), "{odds:?}");
    }
}
