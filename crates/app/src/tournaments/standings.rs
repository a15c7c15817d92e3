//! The standings, and why they are as they are.

use touchmove_pairing::{Entry, Points, Side, Standing, System, TieBreak, Tournament as Ledger};

use super::api::{StandingView, TieBreakView, Why};
use super::scores::Score;
use super::tournament::Tournament;
use super::view::{Cast, figure};
use crate::words::Message;

/// Of those with the same points, so many above and below a player are explained.
const NEIGHBOURS: usize = 4;

/// After the rounds that are complete: in the middle of one, tie-breaks would jump about.
pub(super) fn ranked(tournament: &Tournament) -> (Ledger, Vec<Standing>) {
    let mut ledger = tournament.ledger(tournament.rounds_complete());
    tournament.note_absences(&mut ledger);
    let standings = ledger.standings(&ledger.tie_breaks);
    (ledger, standings)
}

/// Those who left a round robin so early that their games count for nobody.
pub(super) fn uncounted(tournament: &Tournament) -> Vec<usize> {
    if !tournament.has_rounds() || tournament.is_swiss() {
        return Vec::new();
    }
    let (ledger, _) = ranked(tournament);
    (0..tournament.entrants().len()).filter(|&player| ledger.has_left_early(player)).collect()
}

pub(super) fn standings(tournament: &Tournament, cast: &Cast) -> Vec<StandingView> {
    if tournament.has_rounds() {
        return crosstable(tournament, cast);
    }
    let view = |(place, player, Score { points, games })| StandingView {
        player,
        place,
        points: figure(points),
        games,
        is_counted: true,
        tie_breaks: Vec::new(),
        cells: Vec::new(),
    };
    tournament.ranked_by_points().into_iter().map(view).collect()
}

fn crosstable(tournament: &Tournament, cast: &Cast) -> Vec<StandingView> {
    let scores = tournament.scores();
    let (ledger, standings) = ranked(tournament);
    let mut rows = vec![0; standings.len()];
    (1..).zip(&standings).for_each(|(row, standing)| rows[standing.player] = row);
    let letters = [cast.language.phrase("letter-white"), cast.language.phrase("letter-black")];
    let cell = |&entry: &Entry| match entry {
        Entry::Paired { opponent, side, .. } => {
            let forfeit = if entry.points() == Points::ONE { "+" } else { "−" };
            let result = entry.game().map_or(forfeit.to_owned(), |_| figure(entry.points()));
            format!("{}{}{result}", rows[opponent], letters[usize::from(side == Side::Black)])
        }
        Entry::Bye(_) => figure(entry.points()),
    };
    let value = |&(tie_break, value): &(TieBreak, Points)| match tie_break {
        TieBreak::DirectEncounter if value == Points::ZERO => "–".to_owned(),
        _ => figure(value),
    };
    let view = |standing: &Standing| StandingView {
        player: standing.player,
        place: standing.rank,
        points: figure(standing.points),
        games: scores[standing.player].games,
        is_counted: !ledger.has_left_early(standing.player),
        tie_breaks: standing.tie_breaks.iter().map(value).collect(),
        cells: ledger.entries(standing.player).iter().map(cell).collect(),
    };
    standings.iter().map(view).collect()
}

pub(super) fn tie_breaks(tournament: &Tournament, cast: &Cast) -> Vec<TieBreakView> {
    if !tournament.has_rounds() {
        return Vec::new();
    }
    let view = |&tie_break| {
        let say = |message: Message| cast.say(message.with("kind", kind(tie_break)));
        let [short, label, text] = ["tie-break-short", "tie-break-label", "tie-break-text"].map(Message::new).map(say);
        TieBreakView { short, label, text }
    };
    tournament.ledger(0).tie_breaks.iter().map(view).collect()
}

fn kind(tie_break: TieBreak) -> &'static str {
    match tie_break {
        TieBreak::BuchholzCut1 => "buchholz-cut",
        TieBreak::Buchholz => "buchholz",
        TieBreak::SonnebornBerger => "sonneborn-berger",
        TieBreak::DirectEncounter => "encounter",
        TieBreak::Wins => "wins",
        TieBreak::BuchholzCut2 => "buchholz-cut-2",
        TieBreak::BuchholzMedian1 => "median",
        TieBreak::BuchholzMedian2 => "median-2",
        TieBreak::GamesWon => "games-won",
        TieBreak::BlackGames => "black-games",
        TieBreak::BlackWins => "black-wins",
        TieBreak::Progressive => "progressive",
        TieBreak::Koya => "koya",
    }
}

pub fn why_place(tournament: &Tournament, cast: &Cast, player: usize) -> Vec<Why> {
    let (ledger, standings) = ranked(tournament);
    let Some(own) = standings.iter().position(|standing| standing.player == player).filter(|_| ledger.rounds() > 0)
    else {
        return Vec::new();
    };
    let near = own.saturating_sub(NEIGHBOURS)..standings.len().min(own + NEIGHBOURS + 1);
    let tied = near.filter(|&other| other != own && standings[other].points == standings[own].points);
    let ties = tied.map(|other| why_above(&ledger, cast, &standings[own.min(other)], &standings[own.max(other)]));
    [why_points(&ledger, cast, &standings[own])].into_iter().chain(ties).collect()
}

fn why_points(ledger: &Ledger, cast: &Cast, standing: &Standing) -> Why {
    let player = standing.player;
    let round = |(round, &entry): (usize, &Entry)| {
        let message = match entry {
            Entry::Paired { opponent, .. } if ledger.has_left_early(player) || ledger.has_left_early(opponent) => {
                let left = if ledger.has_left_early(player) { player } else { opponent };
                Message::new("points-not-counted").with("opponent", cast.name(opponent)).with("player", cast.name(left))
            }
            Entry::Paired { opponent, .. } if entry.game().is_some() => {
                Message::new("points-of-game").with("opponent", cast.name(opponent))
            }
            Entry::Paired { opponent, .. } => Message::new("points-of-forfeit").with("opponent", cast.name(opponent)),
            Entry::Bye(_) => Message::new("points-of-bye"),
        };
        cast.say(message.number("round", round + 1).number("halves", entry.points().quarters() as usize / 2))
    };
    let question = Message::new("ask-points").with("player", cast.name(player));
    Why {
        question: cast.say(question.with("points", cast.points(standing.points))),
        text: ledger.entries(player).iter().enumerate().map(round).collect::<Vec<_>>().join("\n"),
    }
}

fn why_above(ledger: &Ledger, cast: &Cast, upper: &Standing, lower: &Standing) -> Why {
    let about =
        |message: Message| message.with("upper", cast.name(upper.player)).with("lower", cast.name(lower.player));
    let Some((tie_break, more, less)) = upper.decided_by(lower) else {
        return Why { question: cast.say(about(Message::new("ask-shared"))), text: cast.language.phrase("why-shared") };
    };
    let decided = about(Message::new("why-above")).with("kind", kind(tie_break));
    let is_first = upper.tie_breaks.first().is_some_and(|&(first, _)| first == tie_break);
    let has_gaps = |standing: &Standing| ledger.entries(standing.player).iter().any(|entry| entry.game().is_none());
    let counts_gaps = ledger.system() == System::Swiss
        && (tie_break == TieBreak::SonnebornBerger || tie_break.code().starts_with("BH"))
        && (has_gaps(upper) || has_gaps(lower));
    let sentences = [
        (!is_first).then(|| Message::new("why-level-so-far")),
        Some(decided.with("more", figure(more)).with("less", figure(less))),
        counts_gaps.then(|| Message::new("why-unplayed")),
    ];
    Why {
        question: cast.say(about(Message::new("ask-above"))),
        text: cast.language.say_all(sentences.into_iter().flatten()),
    }
}
