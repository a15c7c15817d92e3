//! Whole tournaments, through the public interface.

mod files;
mod other_programs;
mod rounds;
mod standings;

use touchmove_pairing::{Board, Bye, Outcome, Player, Round, System, Tournament};

fn start(system: System, players: u16) -> Tournament {
    Tournament::new(system, (1..=players).map(|number| Player::new(number, format!("Spieler Nr. {number}ü"))).collect())
}

/// Rounds such as `"0>1 2=3 4U"`: White first; `+` and `-` are White's win and loss by forfeit.
fn after(system: System, players: u16, rounds: &[&str]) -> Tournament {
    let mut tournament = start(system, players);
    for text in rounds {
        let mut round = Round::default();
        for word in text.split(' ').map(str::as_bytes) {
            let player = |at: usize| usize::from(word[at] - b'0');
            let board = |result| Board { white: player(0), black: player(2), result };
            match word[1] {
                b'U' => round.byes.push((player(0), Bye::Allocated)),
                b'H' => round.byes.push((player(0), Bye::Half)),
                b'>' => round.boards.push(board(Some(Outcome::WhiteWins))),
                b'<' => round.boards.push(board(Some(Outcome::BlackWins))),
                b'=' => round.boards.push(board(Some(Outcome::Draw))),
                b'+' => round.boards.push(board(Some(Outcome::WhiteWinsByForfeit))),
                b'-' => round.boards.push(board(Some(Outcome::BlackWinsByForfeit))),
                _ => round.boards.push(board(None)),
            }
        }
        tournament.push_round(round).unwrap();
    }
    tournament
}

/// Plays until no round is left or can be paired, with forfeits and requested byes.
fn played_at_random(system: System, seed: u64) -> Tournament {
    use Outcome::*;
    let mut dice = fastrand::Rng::with_seed(seed);
    let mut tournament = start(system, dice.u16(3..24));
    tournament.planned_rounds.get_or_insert(7);
    for _ in 0..3 {
        let player = dice.usize(..tournament.players().len());
        tournament.sit_out(dice.usize(..9), player, dice.choice([Bye::Half, Bye::Zero, Bye::Full]).unwrap()).unwrap();
    }
    while let Ok(mut round) = tournament.pair() {
        for board in &mut round.boards {
            let usual = dice.choice([WhiteWins, BlackWins, Draw]);
            let rare = dice.choice([
                WhiteWinsByForfeit,
                BlackWinsByForfeit,
                BothForfeit,
                BothLose,
                HalfForWhite,
                HalfForBlack,
            ]);
            board.result = board.result.or(if dice.f32() < 0.9 { usual } else { rare });
        }
        tournament.push_round(round).unwrap();
    }
    tournament
}
