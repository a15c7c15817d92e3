//! Puts the lines of a file together, and checks that they agree with each other.

use std::collections::HashMap;

use super::{
    Fault, FaultKind, Warning,
    codes::result_code,
    player_line::{Cell, NAME, PlayerLine, column_of_round},
    records::{Records, Request},
};
use crate::{Board, Bye, Entry, MAX_ROUNDS, Outcome, Points, Round, Side, System, Tournament};

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// With its players in start order.
    pub tournament: Tournament,
    /// What does not add up, or is not final.
    pub warnings: Vec<Warning>,
    /// Why [`Tournament::pair`] would not give the round that the file asks for.
    pub pairing_fault: Option<Fault>,
    /// Why [`Tournament::tie_breaks`] are not those that the file asks for.
    pub standings_fault: Option<Fault>,
}

/// Reads TRF of 2016 or 2026, with any line ends. Lines with an unknown code are skipped.
///
/// A line that is not supported is a fault. If it changes only the pairing or only the standings, that fault is in the
/// report, and the other can still be used.
pub fn read(text: &str) -> Result<Report, Fault> {
    let mut records = Records::read(text)?;
    let mut table = Crosstable::new(std::mem::take(&mut records.players), records.is_in_start_order)?;
    records.requests.iter().try_for_each(|request| table.grant(request))?;
    records.whole_names.iter().for_each(|(number, name)| table.complete_name(*number, name));

    let mut tournament = table.tournament(system(&records, table.lines.len()))?;
    tournament.title = records.title;
    tournament.about = records.about;
    tournament.planned_rounds = tournament.planned_rounds.or(records.planned_rounds);
    tournament.initial_side = records.initial_side.or_else(|| initial_side(&tournament)).unwrap_or(Side::White);
    if let Some(Ok(tie_breaks)) = &records.tie_breaks {
        tournament.tie_breaks.clone_from(tie_breaks);
    }
    let obstacle = records.obstacles.into_iter().find(|obstacle| obstacle.until >= tournament.rounds());
    Ok(Report {
        warnings: (0..table.lines.len()).flat_map(|player| table.warnings(&tournament, player)).collect(),
        pairing_fault: obstacle.map(|obstacle| obstacle.fault),
        standings_fault: records.tie_breaks.and_then(Result::err),
        tournament,
    })
}

/// A round robin with two or three times its rounds is played so many times.
fn system(records: &Records, players: usize) -> System {
    let system = records.system.unwrap_or(System::Swiss);
    match (system.rounds_for(players), records.planned_rounds) {
        (Some(cycle), Some(planned)) if system == System::RoundRobin && planned >= 2 * cycle => {
            System::RepeatedRoundRobin((planned / cycle) as u8)
        }
        _ => system,
    }
}

struct Crosstable {
    /// In start order.
    lines: Vec<PlayerLine>,
    /// By start number.
    indexes: HashMap<u16, usize>,
    /// Up to the last with a game. A line may end early when its player has left, or go on with byes given in advance.
    rounds_paired: usize,
}

impl Crosstable {
    fn new(mut lines: Vec<PlayerLine>, is_in_start_order: bool) -> Result<Self, Fault> {
        if lines.is_empty() {
            return Err(Fault { line: 1, column: 1, kind: FaultKind::NoPlayers });
        }
        if !is_in_start_order {
            lines.sort_by_key(|line| line.player.number);
        }
        let mut indexes = HashMap::new();
        for (index, PlayerLine { line, player, .. }) in lines.iter().enumerate() {
            if indexes.insert(player.number, index).is_some() {
                return Err(Fault { line: *line, column: 5, kind: FaultKind::NumberTwice(player.number) });
            }
        }
        let last_game = |line: &PlayerLine| line.cells.iter().rposition(|cell| matches!(cell, Cell::Paired { .. }));
        let rounds_paired = lines.iter().filter_map(last_game).max().map_or(0, |last| last + 1);
        Ok(Self { lines, indexes, rounds_paired })
    }

    fn index_of(&self, number: u16) -> Option<usize> {
        self.indexes.get(&number).copied()
    }

    /// Enters the bye in its player's line, unless that has something for the round.
    fn grant(&mut self, &Request { line, number, round, bye }: &Request) -> Result<(), Fault> {
        let player = self.index_of(number).ok_or(Fault { line, column: 5, kind: FaultKind::NoSuchPlayer(number) })?;
        let round = round.unwrap_or(self.rounds_paired);
        let cells = &mut self.lines[player].cells;
        cells.resize(cells.len().max(round + 1), Cell::Blank);
        if matches!(cells[round], Cell::Blank | Cell::Bye(Bye::Zero)) {
            cells[round] = Cell::Bye(bye);
        }
        Ok(())
    }

    fn complete_name(&mut self, number: u16, whole: &str) {
        let Some(index) = self.index_of(number) else { return };
        let name = &mut self.lines[index].player.name;
        if whole.chars().take(NAME.len()).collect::<String>().trim_end() == name {
            *name = whole.to_owned();
        }
    }

    fn tournament(&self, system: System) -> Result<Tournament, Fault> {
        let mut tournament = Tournament::new(system, self.lines.iter().map(|line| line.player.clone()).collect());
        let too_many = |_| Fault { line: 1, column: 1, kind: FaultKind::TooManyRounds };
        for round in 0..self.rounds_paired {
            tournament.push_round(self.round(round)?).map_err(too_many)?;
        }
        for (player, line) in self.lines.iter().enumerate() {
            for (round, &cell) in line.cells.iter().enumerate() {
                let Cell::Bye(bye) = cell else { continue };
                // No pairing has left this player over yet, so the point is the arbiter's gift.
                let bye = if bye == Bye::Allocated { Bye::Full } else { bye };
                tournament.sit_out(round, player, bye).map_err(too_many)?;
            }
        }
        Ok(tournament)
    }

    fn round(&self, index: usize) -> Result<Round, Fault> {
        let mut round = Round::default();
        for (player, own) in self.lines.iter().enumerate() {
            let fault = |kind| Fault { line: own.line, column: column_of_round(index), kind };
            match own.cells.get(index).copied() {
                None | Some(Cell::Blank) => {}
                Some(Cell::Bye(bye)) => round.byes.push((player, bye)),
                Some(Cell::Paired { opponent, .. }) => {
                    let other = self.index_of(opponent).filter(|&other| other != player);
                    let other = other.ok_or_else(|| fault(FaultKind::NoSuchPlayer(opponent)))?;
                    let board = self.board(index, player.min(other), player.max(other));
                    let board = board.ok_or_else(|| fault(FaultKind::Contradiction { round: index + 1, opponent }))?;
                    round.boards.extend((player < other).then_some(board));
                }
            }
        }
        Ok(round)
    }

    /// `None` unless both lines tell the same story.
    fn board(&self, round: usize, one: usize, other: usize) -> Option<Board> {
        let told = |player: usize, about: usize| match *self.lines[player].cells.get(round)? {
            Cell::Paired { opponent, side, result } if opponent == self.lines[about].player.number => {
                Some((side, result))
            }
            _ => None,
        };
        let (own_side, own_result) = told(one, other)?;
        let (other_side, other_result) = told(other, one)?;
        if own_side.map(|side| !side) != other_side {
            return None;
        }
        let side = own_side.unwrap_or(Side::White);
        let fits =
            |&result: &Outcome| (result_code(result, side), result_code(result, !side)) == (own_result, other_result);
        let result =
            if (own_result, other_result) == (' ', ' ') { None } else { Some(Outcome::ALL.into_iter().find(fits)?) };
        let (white, black) = if side == Side::White { (one, other) } else { (other, one) };
        Some(Board { white, black, result })
    }

    fn warnings(&self, tournament: &Tournament, player: usize) -> Vec<Warning> {
        let PlayerLine { line, points, .. } = self.lines[player];
        let is_adjourned =
            |entry: &Entry| matches!(entry, Entry::Paired { side: Side::White, result: Some(Outcome::Adjourned), .. });
        let adjourned = (1..).zip(tournament.entries(player)).filter(|(_, entry)| is_adjourned(entry));
        let mut warnings: Vec<_> = adjourned.map(|(round, _)| Warning::Adjourned { line, round }).collect();
        if points.is_some_and(|stated| !adds_up(tournament, player, stated)) {
            warnings.push(Warning::OtherPoints { line, counted: tournament.points(player) });
        }
        warnings
    }
}

/// The points column may leave out adjourned games, and may include byes of the rounds to come.
fn adds_up(tournament: &Tournament, player: usize, stated: f64) -> bool {
    let is_final = |entry: &&Entry| !matches!(entry, Entry::Paired { result: Some(Outcome::Adjourned), .. });
    let settled: Points = tournament.entries(player).iter().filter(is_final).map(|entry| entry.points()).sum();
    let byes = (tournament.rounds()..MAX_ROUNDS).filter_map(|round| tournament.sits_out(round, player));
    let at_most = tournament.points(player) + byes.map(Bye::points).sum();
    (f64::from(settled)..=f64::from(at_most)).contains(&stated)
}

/// In the first round, the sides alternate down the start list.
fn initial_side(tournament: &Tournament) -> Option<Side> {
    let first_round = (0..tournament.players().len()).filter_map(|player| tournament.entries(player).first());
    first_round.filter(|entry| entry.was_paired()).enumerate().find_map(|(place, entry)| match *entry {
        Entry::Paired { side, .. } => Some(if place.is_multiple_of(2) { side } else { !side }),
        Entry::Bye(_) => None,
    })
}
