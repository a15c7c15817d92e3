//! The `go` command.

use std::time::Duration;

use touchmove_rules::{Attempt, Position, Side};

use super::game::read_move;
use crate::{Clock, Limits, search::LONGEST_PROOF};

/// Once `go mate` alone has proven that there is none, a search this deep finds a move to name.
const DEPTH_AFTER_PROOF: u32 = 8;
/// For a longer mate it gives up this many plies beyond the mate's length; pruning hides some mates for that long.
const MATE_SEARCH_SLACK: u32 = 20;
/// Whoever garbled their only limit did not mean to wait for ever.
const TIME_AFTER_A_FAULT: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct Go {
    pub limits: Limits,
    /// The move is not named before `stop`.
    pub infinite: bool,
    /// The time does not run, and the move is not named, before `ponderhit`.
    pub ponder: bool,
    /// What could not be understood. The search runs without it, because the GUI waits for a move.
    pub faults: Vec<String>,
}

impl Go {
    pub fn read(words: &[&str], position: &Position, overhead: Duration) -> Self {
        let mut go = Self::default();
        let mut clock = Clock { overhead, ..Clock::new(Duration::ZERO, Duration::ZERO) };
        let has_clock_words = words.iter().any(|word| ["wtime", "btime", "winc", "binc", "movestogo"].contains(word));
        let mut words = words.iter().copied().peekable();
        while let Some(word) = words.next() {
            match word {
                "infinite" => go.infinite = true,
                "ponder" => go.ponder = true,
                "searchmoves" => {
                    while let Some(word) = words.next_if(|word| word.parse::<Attempt>().is_ok()) {
                        match read_move(position, word) {
                            Ok(legal) => go.limits.root_moves.push(legal),
                            Err(fault) => go.faults.push(fault),
                        }
                    }
                }
                "wtime" | "btime" | "winc" | "binc" | "movestogo" | "movetime" | "depth" | "nodes" | "mate" => {
                    match words.next_if(|word| word.parse::<i128>().is_ok()).and_then(|word| word.parse::<i128>().ok())
                    {
                        // Some GUIs send a clock that has run below zero.
                        Some(number) => {
                            go.set(word, number.clamp(0, u64::MAX.into()) as u64, position.turn(), &mut clock)
                        }
                        None => go.faults.push(format!("{word} needs a whole number")),
                    }
                }
                _ => go.faults.push(format!("unknown word {word}")),
            }
        }
        go.limits.clock = go.limits.clock.and(Some(clock));
        go.bound(has_clock_words);
        go
    }

    fn set(&mut self, name: &str, number: u64, mover: Side, clock: &mut Clock) {
        let count = u32::try_from(number).unwrap_or(u32::MAX);
        let time = Duration::from_millis(number);
        match (name, mover) {
            ("wtime", Side::White) | ("btime", Side::Black) => {
                clock.remaining = time;
                self.limits.clock = Some(*clock);
            }
            ("winc", Side::White) | ("binc", Side::Black) => clock.increment = time,
            ("movestogo", _) => clock.moves_to_go = (count > 0).then_some(count),
            ("movetime", _) => self.limits.move_time = Some(time),
            ("depth", _) => self.limits.depth = Some(count),
            ("nodes", _) => self.limits.nodes = Some(number),
            ("mate", _) => self.limits.mate = Some(count),
            _ => {}
        }
    }

    /// Decides how a search without a limit ends.
    fn bound(&mut self, has_clock_words: bool) {
        let Limits { depth: None, nodes: None, move_time: None, clock: None, mate, .. } = self.limits else { return };
        match mate {
            _ if self.infinite => {}
            Some(..=LONGEST_PROOF) => self.limits.depth = Some(DEPTH_AFTER_PROOF),
            Some(moves) => self.limits.depth = Some(moves.saturating_mul(2).saturating_add(MATE_SEARCH_SLACK)),
            None if has_clock_words => {
                self.faults.push("the time of the side to move is missing".to_owned());
                self.limits.move_time = Some(TIME_AFTER_A_FAULT);
            }
            None if !self.faults.is_empty() => self.limits.move_time = Some(TIME_AFTER_A_FAULT),
            None => self.infinite = !self.ponder,
        }
    }
}
