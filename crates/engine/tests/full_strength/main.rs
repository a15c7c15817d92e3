//! The full-strength engine, through its public interface.

mod draws;
mod endgames;
mod limits;
mod mates;
mod uci;

use touchmove_engine::{Analysis, Control, Engine, Limits};
use touchmove_rules::{Move, Position};

const MIDDLEGAME: &str = "r1bq1rk1/pp2ppbp/2np1np1/8/3NP3/2N1BP2/PPPQ2PP/2KR1B1R b - - 4 9";

fn position(fen: &str) -> Position {
    Position::from_fen(fen).unwrap()
}

fn legal(position: &Position, uci: &str) -> Move {
    position.legal_moves().into_iter().find(|legal| legal.to_string() == uci).unwrap()
}

fn search(fen: &str, limits: &Limits) -> Analysis {
    Engine::new(1).search(&position(fen), &[], limits, Control::untimed())
}

fn best(found: &Analysis) -> String {
    found.best_move().unwrap().to_string()
}
