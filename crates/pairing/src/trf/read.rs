//! Reads a file, and checks that its lines agree with each other.

use super::{
    Fault, FaultKind, Field, Warning,
    player_line::{Cell, PlayerLine, column_of_round},
    result_code,
};
use crate::{Board, Bye, Entry, MAX_PLAYERS, MAX_ROUNDS, Outcome, Round, Side, System, Tournament};

/// Acceleration, forbidden pairs, and other points for a result.
const UNSUPPORTED: [&str; 12] = ["XXA", "250", "XXP", "260", "XXS", "162", "BBW", "BBD", "BBL", "BBZ", "BBF", "BBU"];

const OTHER_SYSTEMS: [&str; 6] = ["BAKU", "BURSTEIN", "DOUBLESWISS", "DUBOV", "TEAM", "2017"];

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// With its players in the order of their start numbers.
    pub tournament: Tournament,
    /// What was skipped or did not add up.
    pub warnings: Vec<Warning>,
}

/// A bye that a line of its own asks for.
struct Request {
    line: usize,
    number: u16,
    /// `None` for the next.
    round: Option<usize>,
    bye: Bye,
}

#[derive(Default)]
struct Lines {
    title: String,
    system: Option<System>,
    planned_rounds: Option<usize>,
    initial_side: Option<Side>,
    players: Vec<PlayerLine>,
    requests: Vec<Request>,
    warnings: Vec<Warning>,
}

/// Reads TRF of 2016 or 2026, with any line ends. Lines with an unknown code are skipped.
pub fn read(text: &str) -> Result<Report, Fault> {
    let mut lines = Lines::default();
    let all = text.trim_start_matches('\u{feff}').split("\r\n").flat_map(|part| part.split(['\r', '\n']));
    for (line, text) in (1..).zip(all) {
        lines.take(line, text)?;
    }
    lines.players.sort_by_key(|line| line.player.number);
    if let Some([_, again]) = lines.players.array_windows().find(|[one, next]| one.player.number == next.player.number)
    {
        return Err(Fault { line: again.line, column: 5, kind: FaultKind::NumberTwice(again.player.number) });
    }
    if lines.players.is_empty() {
        return Err(Fault { line: 1, column: 1, kind: FaultKind::NoPlayers });
    }
    let tournament = lines.tournament()?;
    let mut warnings = lines.other_points(&tournament);
    warnings.splice(..0, lines.warnings);
    Ok(Report { tournament, warnings })
}

impl Lines {
    fn take(&mut self, line: usize, text: &str) -> Result<(), Fault> {
        let Some((code, rest)) = text.split_at_checked(3) else { return Ok(()) };
        let unreadable =
            |field, text: &str| Fault { line, column: 5, kind: FaultKind::Unreadable(field, text.trim().into()) };
        let round = |text: &str| {
            let number = text.trim().parse::<usize>().ok().filter(|&number| number <= MAX_ROUNDS);
            number.map(|number| number.checked_sub(1)).ok_or_else(|| unreadable(Field::Rounds, text))
        };
        let request = |word: &str, round, bye| {
            let number = word.parse().map_err(|_| unreadable(Field::StartNumber, word))?;
            Ok(Request { line, number, round, bye })
        };
        let mut words = rest.split_whitespace();
        match code {
            "001" if self.players.len() == MAX_PLAYERS => {
                return Err(Fault { line, column: 1, kind: FaultKind::TooManyPlayers });
            }
            "001" => self.players.push(PlayerLine::read(line, text)?),
            "012" => self.title = rest.trim().to_owned(),
            "192" if OTHER_SYSTEMS.iter().any(|name| rest.contains(name)) => {
                self.warnings.push(Warning::Unsupported { line, code: code.into() });
            }
            "092" | "192" => self.system = round_robin(rest).or(self.system),
            "XXR" | "142" => self.planned_rounds = round(rest)?.map(|last| last + 1),
            "XXC" | "152" => {
                for word in words.filter(|&word| word != "rank") {
                    self.initial_side = Some(match word.to_ascii_lowercase().as_str() {
                        "white1" | "w" => Side::White,
                        "black1" | "b" => Side::Black,
                        _ => return Err(unreadable(Field::Side, word)),
                    });
                }
            }
            "XXZ" => words.try_for_each(|word| request(word, None, Bye::Zero).map(|one| self.requests.push(one)))?,
            "240" => {
                let bye = match words.next() {
                    Some("F") => Bye::Full,
                    Some("H") => Bye::Half,
                    Some("Z") => Bye::Zero,
                    other => return Err(unreadable(Field::Result, other.unwrap_or_default())),
                };
                let round = round(words.next().unwrap_or_default())?;
                words.try_for_each(|word| request(word, round, bye).map(|one| self.requests.push(one)))?;
            }
            _ if UNSUPPORTED.contains(&code) => self.warnings.push(Warning::Unsupported { line, code: code.into() }),
            _ => {}
        }
        Ok(())
    }

    fn tournament(&self) -> Result<Tournament, Fault> {
        let players = self.players.iter().map(|line| line.player.clone()).collect();
        let mut tournament = Tournament::new(self.system.unwrap_or(System::Swiss), players);
        tournament.title.clone_from(&self.title);
        tournament.planned_rounds = tournament.planned_rounds.or(self.planned_rounds);
        let too_many = |_| Fault { line: 1, column: 1, kind: FaultKind::TooManyRounds };
        for round in 0..self.rounds_paired() {
            tournament.push_round(self.round(round)?).map_err(too_many)?;
        }
        tournament.initial_side = self.initial_side.or_else(|| initial_side(&tournament)).unwrap_or(Side::White);
        for (player, line) in self.players.iter().enumerate() {
            for (round, cell) in line.cells.iter().enumerate() {
                if let Cell::Bye(bye) = *cell {
                    tournament.sit_out(round, player, bye).map_err(too_many)?;
                }
            }
        }
        for &Request { line, number, round, bye } in &self.requests {
            let player =
                self.index_of(number).ok_or(Fault { line, column: 5, kind: FaultKind::NoSuchPlayer(number) })?;
            tournament.sit_out(round.unwrap_or(tournament.rounds()), player, bye).map_err(too_many)?;
        }
        Ok(tournament)
    }

    /// A line may end early when its player has left, or go on with the byes that they have asked for.
    fn rounds_paired(&self) -> usize {
        let is_paired = |cell: &Cell| matches!(cell, Cell::Paired { .. } | Cell::Bye(Bye::Allocated));
        self.players.iter().filter_map(|line| line.cells.iter().rposition(is_paired)).max().map_or(0, |last| last + 1)
    }

    fn index_of(&self, number: u16) -> Option<usize> {
        self.players.binary_search_by_key(&number, |line| line.player.number).ok()
    }

    fn round(&self, index: usize) -> Result<Round, Fault> {
        let mut round = Round::default();
        for (player, own) in self.players.iter().enumerate() {
            let fault = |kind| Fault { line: own.line, column: column_of_round(index), kind };
            match own.cells.get(index).copied() {
                None => {}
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
        let told = |player: usize, about: usize| match *self.players[player].cells.get(round)? {
            Cell::Paired { opponent, side, result } if opponent == self.players[about].player.number => {
                Some((side, result))
            }
            _ => None,
        };
        let ((own_side, own_result), (other_side, other_result)) = (told(one, other)?, told(other, one)?);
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

    /// The points column may include the bye of the round that is to be paired.
    fn other_points(&self, tournament: &Tournament) -> Vec<Warning> {
        let check = |(player, line): (usize, &PlayerLine)| {
            let (stated, counted) = (line.points?, tournament.points(player));
            let with_bye =
                counted + tournament.sits_out(tournament.rounds(), player).map(Bye::points).unwrap_or_default();
            (stated != f64::from(counted) && stated != f64::from(with_bye))
                .then_some(Warning::OtherPoints { line: line.line, counted })
        };
        self.players.iter().enumerate().filter_map(check).collect()
    }
}

fn round_robin(description: &str) -> Option<System> {
    let description = description.to_ascii_lowercase();
    let system = if description.contains("double") { System::DoubleRoundRobin } else { System::RoundRobin };
    (description.contains("robin") || description.contains("berger")).then_some(system)
}

/// In the first round, the sides alternate down the start list.
fn initial_side(tournament: &Tournament) -> Option<Side> {
    let first_round = (0..tournament.players().len()).filter_map(|player| tournament.entries(player).first());
    first_round.filter(|entry| entry.was_paired()).enumerate().find_map(|(place, entry)| match *entry {
        Entry::Paired { side, .. } => Some(if place.is_multiple_of(2) { side } else { !side }),
        Entry::Bye(_) => None,
    })
}
