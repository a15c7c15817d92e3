//! How a tournament comes from a file, and goes into one.

use std::{collections::HashSet, sync::Arc};

use touchmove_pairing::{Player, trf};

use super::api::ImportedTournament;
use super::tournament::Tournament;
use super::{Tournaments, export};
use crate::common::{NAME_LIMIT, checked_name};
use crate::game::read_game;
use crate::jobs::Priority;
use crate::people::{NamedPlayer, Person};
use crate::request::{Failure, Host};
use crate::{platform, words};

#[derive(Clone, Copy)]
pub enum FileKind {
    Trf,
    Csv,
    Pgn,
}

impl Tournaments {
    pub(super) async fn import(
        self: &Arc<Self>,
        host: &Host,
        file: &str,
        bytes: axum::body::Bytes,
    ) -> Result<ImportedTournament, Failure> {
        let roster = self.people.lobby().roster();
        let read = self.jobs.run(Priority::Person, move || read(&bytes, &roster)).await?;
        let (text, report, names) = read.map_err(|fault| Failure::unusable(words::pairing::trf_fault(file, &fault)))?;
        let ledger = &report.tournament;
        let title =
            [&ledger.title, file].into_iter().find_map(|title| fitting(title, NAME_LIMIT)).unwrap_or("TRF".into());
        let now = platform::timestamp().as_millisecond();
        let with_players = |ids| Tournament::from_ledger(ledger, title.clone(), ids, now).map_err(Failure::unusable);
        let people = self.people.recognise(names)?;
        // A trial first, so that a refusal leaves nobody on the roster.
        with_players(people.iter().map(|person| person.id.clone()).collect())?;
        let mut tournament = with_players(self.people.enrol(host, people).await?)?;
        tournament.take_plan_lines(&text);
        let id = self.add(tournament).await?;
        let warning = |warning| host.language.say(&words::pairing::trf_warning(file, warning));
        Ok(ImportedTournament { id, warnings: report.warnings.iter().map(warning).collect() })
    }

    /// A name for the file, without its ending, and what it holds.
    pub(super) async fn export(&self, host: &Host, id: &str, kind: FileKind) -> Result<(String, Vec<u8>), Failure> {
        let stored = self.get(id)?;
        if matches!(kind, FileKind::Trf) && !stored.tournament.has_rounds() {
            return Err(Failure::conflict(words::Message::new("tournament-no-trf")));
        }
        let cast = self.cast(host, &stored.tournament);
        let shows_ratings = !self.people.lobby().club.hides_ratings;
        let words = stored.tournament.plan.name.split(|letter: char| !letter.is_alphanumeric());
        let name = ["touchmove"].into_iter().chain(words).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
        let boards = stored.tournament.boards().filter(|_| matches!(kind, FileKind::Pgn));
        let ids: Vec<_> = boards.filter_map(|board| board.game.clone()).collect();
        let games: Vec<_> = self.db.read(move |sql| ids.iter().map(|id| read_game(sql, id)).collect()).await?;
        let write = move || match kind {
            FileKind::Trf => Ok(export::trf(&stored.tournament, &cast, shows_ratings).into()),
            FileKind::Csv => export::csv(&stored.tournament, &cast).map_err(Failure::internal),
            FileKind::Pgn => {
                let tables = games.iter().flatten().map(|game| Ok((game.id.clone(), game.table(platform::now())?)));
                Ok(export::pgn(&stored.tournament, &cast, &tables.collect::<Result<_, Failure>>()?).into())
            }
        };
        Ok((name, self.jobs.run(Priority::Person, write).await??))
    }
}

/// A file that can be followed to its end, and the names that its players have or get on the roster.
fn read(bytes: &[u8], roster: &[Person]) -> Result<(String, trf::Report, Vec<NamedPlayer>), trf::Fault> {
    let text = touchmove_notation::decode_text(bytes).text.to_string();
    let mut report = trf::read(&text)?;
    let pairing_fault = report.pairing_fault.take().filter(|_| !report.tournament.is_fully_paired());
    if let Some(fault) = pairing_fault.or(report.standings_fault.take()) {
        return Err(fault);
    }
    let names = distinct_names(report.tournament.players(), roster);
    Ok((text, report, names))
}

fn fitting(text: &str, letters: usize) -> Option<String> {
    checked_name(Some(&text.chars().take(letters).collect::<String>())).ok().flatten()
}

/// A file may have namesakes and players without a name, but the roster may not. They get their start number.
fn distinct_names(players: &[Player], roster: &[Person]) -> Vec<NamedPlayer> {
    let known: Vec<_> = roster.iter().map(|person| person.name.as_str()).collect();
    let mut seen = HashSet::new();
    let named = |(player, found): (&Player, Option<usize>)| {
        let name = found.map_or(player.name.as_str(), |index| known[index]);
        let mut name = fitting(name, NAME_LIMIT).unwrap_or(format!("#{}", player.number));
        while !seen.insert(name.to_lowercase()) {
            name = format!("{name} #{}", player.number);
        }
        NamedPlayer { id: None, name, class: None }
    };
    players.iter().zip(trf::find_known(players, &known)).map(named).collect()
}
