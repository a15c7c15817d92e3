//! A tournament as the screens, the printer and other programs get it.

use std::collections::HashSet;

use touchmove_pairing::{Points, Tournament as Ledger};
use touchmove_rules::Side;

use super::api::{
    BoardView, Bye, EntrantView, PairingSystem, PlanAdvice, RoundView, TournamentStage, TournamentSummary,
    TournamentView, WithoutBoard,
};
use super::plan::advice;
use super::round::{Board, RoundStart};
use super::store::StoredTournament;
use super::tournament::Tournament;
use super::{standings, teams};
use crate::common::BySide;
use crate::people::Person;
use crate::words::{Language, Message};

/// The players of a tournament by their index, and the language in which they are spoken of.
pub struct Cast {
    pub(super) people: Vec<Person>,
    is_erased: Vec<bool>,
    pub(super) language: Language,
}

/// Who a view is for.
#[derive(Clone, PartialEq)]
pub struct Onlooker {
    /// The host and the tournament's players do.
    pub sees_games: bool,
    pub here: HashSet<String>,
}

impl Cast {
    pub fn of(tournament: &Tournament, language: Language, person: impl Fn(&str) -> Option<Person>) -> Self {
        let erased =
            |id: &str| Person { id: id.to_owned(), name: language.phrase("former-player"), class: None, picture: None };
        let ids = tournament.entrants().iter().map(|entrant| entrant.player.as_str());
        let is_erased = ids.clone().map(|id| person(id).is_none()).collect();
        Self { people: ids.map(|id| person(id).unwrap_or_else(|| erased(id))).collect(), is_erased, language }
    }

    pub(super) fn name(&self, player: usize) -> &str {
        &self.people[player].name
    }

    pub(super) fn say(&self, message: Message) -> String {
        self.language.say(&message)
    }

    /// Such as "2½ points".
    pub(super) fn points(&self, points: Points) -> String {
        self.say(
            Message::new("so-many-points")
                .number("quarters", points.quarters() as usize)
                .with("points", figure(points)),
        )
    }
}

/// Such as `2½`.
pub fn figure(points: Points) -> String {
    match (points.quarters() / 4, ["", "¼", "½", "¾"][points.quarters() as usize % 4]) {
        (0, part) if !part.is_empty() => part.to_owned(),
        (whole, part) => format!("{whole}{part}"),
    }
}

pub fn summary(StoredTournament { id, tournament, .. }: &StoredTournament, language: Language) -> TournamentSummary {
    TournamentSummary {
        id: id.clone(),
        name: tournament.plan.name.clone(),
        stage: tournament.stage(),
        status: language.say(&status(tournament)),
        players: tournament.entrants().len(),
        created_at: tournament.created_at as f64,
    }
}

pub fn view(stored: &StoredTournament, cast: &Cast, audience: &Onlooker, me: Option<usize>) -> TournamentView {
    let tournament = &stored.tournament;
    let teams = tournament.teams(cast);
    let entrant = |(player, person): (usize, &Person)| EntrantView {
        person: person.clone(),
        is_withdrawn: tournament.entrants()[player].is_withdrawn,
        is_resting: tournament.entrants()[player].is_resting,
        team: teams[player].map(str::to_owned),
        is_erased: cast.is_erased[player],
        is_here: audience.here.contains(&person.id),
        byes: (0..tournament.rounds_planned()).map(|round| tournament.bye(round, player)).collect(),
    };
    let ledger = tournament.has_rounds().then(|| tournament.ledger(tournament.rounds().len()));
    let round = |round| match &ledger {
        Some(ledger) => round_view(tournament, ledger, round, cast, audience.sees_games),
        None => all_boards(tournament, cast, audience.sees_games),
    };
    TournamentView {
        id: stored.id.clone(),
        version: stored.version,
        plan: tournament.plan.clone().into(),
        system: tournament.system(),
        rounds_planned: tournament.rounds_planned(),
        advice: plan_advice(tournament.entrants().len(), cast),
        stage: tournament.stage(),
        status: cast.say(status(tournament)),
        is_closed: tournament.is_closed(),
        entrants: cast.people.iter().enumerate().map(entrant).collect(),
        me,
        rounds: (0..tournament.rounds().len()).map(round).collect(),
        standings: standings::standings(tournament, cast),
        rounds_counted: if tournament.has_rounds() { tournament.rounds_complete() } else { 0 },
        tie_breaks: standings::tie_breaks(tournament, cast),
        teams: teams::team_standings(tournament, cast),
        simul: tournament.simul_score(),
    }
}

fn status(tournament: &Tournament) -> Message {
    let message = match tournament.stage() {
        TournamentStage::Entering => Message::new("tournament-entering"),
        TournamentStage::Paired => Message::new("tournament-paired"),
        TournamentStage::Playing if !tournament.has_rounds() => {
            let message = match tournament.is_closed() {
                true => Message::new("tournament-last-games"),
                false => Message::new("tournament-games-running"),
            };
            message.number("count", tournament.open_boards().count())
        }
        TournamentStage::Playing => Message::new("tournament-playing"),
        TournamentStage::Between => Message::new("tournament-between"),
        TournamentStage::Over => Message::new("tournament-over"),
    };
    message.number("round", tournament.rounds().len()).number("rounds", tournament.rounds_planned())
}

fn plan_advice(players: usize, cast: &Cast) -> PlanAdvice {
    let (system, swiss_rounds) = advice(players);
    let message = match system {
        _ if players < 2 => Message::new("advice-none"),
        PairingSystem::Swiss => Message::new("advice-swiss"),
        PairingSystem::RoundRobin => Message::new("advice-round-robin"),
        _ => Message::new("advice-double-round-robin"),
    };
    let rounds = touchmove_pairing::System::from(system).rounds_for(players).unwrap_or(swiss_rounds);
    PlanAdvice { system, swiss_rounds, text: cast.say(message.number("players", players).number("rounds", rounds)) }
}

fn round_view(tournament: &Tournament, ledger: &Ledger, round: usize, cast: &Cast, shows_games: bool) -> RoundView {
    let earlier = |player| &ledger.entries(player)[..round];
    let board = |board: &Board| {
        let BySide { white, black } = board.players;
        let met = earlier(white).iter().position(|entry| entry.game().is_some_and(|(other, _)| other == black));
        let warning = |met: usize| cast.say(Message::new("met-before").number("round", met + 1));
        let points = BySide::each(|side| earlier(board.players[side]).iter().map(|entry| entry.points()).sum());
        BoardView {
            warning: met.filter(|_| tournament.is_swiss()).map(warning),
            ..board_view(board, points, shows_games)
        }
    };
    let without_board = |player| {
        let bye = tournament.bye(round, player);
        let label = cast.say(bye_label(tournament, round, player));
        WithoutBoard { player, bye, label }
    };
    RoundView {
        boards: tournament.rounds()[round].sheet.boards.iter().map(board).collect(),
        without_board: tournament.without_board(round).map(without_board).collect(),
    }
}

/// The one round of a tournament that has no rounds.
fn all_boards(tournament: &Tournament, cast: &Cast, shows_games: bool) -> RoundView {
    let mut points = vec![Points::ZERO; tournament.entrants().len()];
    let board = |board: &Board| {
        let before = BySide::each(|side| points[board.players[side]]);
        for side in Side::ALL {
            points[board.players[side]] =
                before[side] + board.result.map_or(Points::ZERO, |result| result.points(side));
        }
        board_view(board, before, shows_games)
    };
    let without_board = |player: usize| {
        let label = match tournament.entrants()[player].is_resting {
            true => Message::new("takes-a-break"),
            false => Message::new("waits-for-opponent"),
        };
        WithoutBoard { player, bye: None, label: cast.say(label) }
    };
    RoundView {
        boards: tournament.boards().map(board).collect(),
        without_board: tournament.without_game().into_iter().map(without_board).collect(),
    }
}

fn board_view(board: &Board, points: BySide<Points>, shows_games: bool) -> BoardView {
    BoardView {
        players: board.players,
        points: BySide::each(|side| figure(points[side])),
        venue: board.venue,
        game: board.game.clone().filter(|_| shows_games),
        table: board.table,
        result: board.result,
        warning: None,
    }
}

fn bye_label(tournament: &Tournament, round: usize, player: usize) -> Message {
    match tournament.bye(round, player) {
        Some(Bye::LeftOver | Bye::Full) => Message::new("bye-point"),
        Some(Bye::Half) => Message::new("bye-half"),
        Some(Bye::Zero) => Message::new("bye-zero"),
        None if tournament.rounds()[round].start == RoundStart::NotYet => Message::new("bye-waiting"),
        None => Message::new("bye-absent"),
    }
}
