//! The routes by which files come into a tournament, and go out of it.

use std::collections::HashSet;

use axum::Json;
use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use jiff::Timestamp;
use percent_encoding::{CONTROLS, utf8_percent_encode};
use serde::Deserialize;
use touchmove_app::class_list::{self, Doubt, Pupil};
use touchmove_app::common::{NAME_LIMIT, checked_name};
use touchmove_app::db::Store;
use touchmove_app::platform;
use touchmove_app::tournaments::{self, ClassListPreview, ClassListRow, ImportedTournament, NamedPlayer, Tournament};
use touchmove_app::words::{self, Language, Message};
use touchmove_pairing::{Player, trf};

use super::{cast, host::people};
use crate::server::Failure;
use crate::server::extract::{List, Segment, Visit};

fn unusable(message: Message) -> Failure {
    Failure::new(StatusCode::BAD_REQUEST, message)
}

#[derive(Deserialize)]
pub struct Columns {
    /// Such as `2,1`.
    columns: Option<String>,
}

pub async fn class_list(
    Visit(room, visitor): Visit,
    columns: Result<Query<Columns>, QueryRejection>,
    list: Result<List, Failure>,
) -> Result<Json<ClassListPreview>, Failure> {
    visitor.must_be_host()?;
    let (Query(Columns { columns }), List(bytes)) = (columns.map_err(Failure::bad_request)?, list?);
    let chosen = columns.map(|columns| columns.splitn(3, ',').map(str::parse).collect()).transpose();
    let chosen = chosen.map_err(|error| Failure::bad_request(format_args!("columns: {error}")))?;
    let list = room.club.pool.run(move || class_list::read(&bytes, chosen)).await?.map_err(unusable)?;
    let rows = list.pupils.into_iter().map(|pupil| row(pupil, visitor.language)).collect();
    Ok(Json(ClassListPreview { columns: list.columns, chosen: list.chosen, rows }))
}

fn row(Pupil { name, class, doubt }: Pupil, language: Language) -> ClassListRow {
    let is_usable = !matches!(doubt, Some(Doubt::Refused(_)));
    let doubt = doubt.map(|doubt| match doubt {
        Doubt::NoName => language.phrase("class-list-no-name"),
        Doubt::Twice => language.phrase("class-list-twice"),
        Doubt::Refused(message) => language.say(&message),
    });
    ClassListRow { name, class, doubt, is_usable }
}

#[derive(Deserialize)]
pub struct FileName {
    file: Option<String>,
}

pub async fn import(
    Visit(room, visitor): Visit,
    name: Result<Query<FileName>, QueryRejection>,
    list: Result<List, Failure>,
) -> Result<(StatusCode, Json<ImportedTournament>), Failure> {
    visitor.must_be_host()?;
    let (file, List(bytes)) = (name.map_err(Failure::bad_request)?.0.file.unwrap_or("TRF".to_owned()), list?);
    let report = room.club.pool.run(move || trf::read(&touchmove_notation::decode_text(&bytes).text)).await?;
    let report = report.map_err(|fault| unusable(words::pairing::trf_fault(&file, &fault)))?;
    let (ledger, now) = (&report.tournament, Timestamp::now().as_millisecond());
    let title =
        [&ledger.title, &file].into_iter().find_map(|title| fitting(title, NAME_LIMIT)).unwrap_or("TRF".to_owned());
    let people = people(&room, distinct_names(ledger.players()))?;
    // A trial first, so that a refusal leaves nobody on the roster.
    Tournament::from_ledger(ledger, title.clone(), people.iter().map(|person| person.id.clone()).collect(), now)
        .map_err(unusable)?;
    let ids = room.change_players(move |store| store.enrol(&people)).await?;
    let id = room.add_tournament(Tournament::from_ledger(ledger, title, ids, now).map_err(unusable)?).await?;
    let warning = |warning| visitor.language.say(&words::pairing::trf_warning(&file, warning));
    Ok((StatusCode::CREATED, Json(ImportedTournament { id, warnings: report.warnings.iter().map(warning).collect() })))
}

fn fitting(text: &str, letters: usize) -> Option<String> {
    checked_name(Some(&text.chars().take(letters).collect::<String>())).ok().flatten()
}

/// A file may have namesakes and players without a name, but the roster may not. They get their start number.
fn distinct_names(players: &[Player]) -> Vec<NamedPlayer> {
    let mut seen = HashSet::new();
    let named = |player: &Player| {
        let mut name = fitting(&player.name, NAME_LIMIT).unwrap_or(format!("#{}", player.number));
        while !seen.insert(name.to_lowercase()) {
            name = format!("{name} #{}", player.number);
        }
        NamedPlayer { name, class: None }
    };
    players.iter().map(named).collect()
}

fn download(tournament: &Tournament, extension: &str, content_type: &str, content: Vec<u8>) -> Response {
    let words = tournament.plan.name.split(|letter: char| !letter.is_alphanumeric());
    let name = ["touchmove"].into_iter().chain(words).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    // RFC 6266: a header is ASCII, so the name comes twice, and browsers take the second.
    let plain = name.replace(|letter: char| !letter.is_ascii(), "_");
    let whole = utf8_percent_encode(&name, CONTROLS);
    let headers = [
        (header::CONTENT_TYPE, format!("{content_type}; charset=utf-8")),
        (
            header::CONTENT_DISPOSITION,
            format!("attachment; filename=\"{plain}.{extension}\"; filename*=UTF-8''{whole}.{extension}"),
        ),
    ];
    (headers, content).into_response()
}

pub async fn trf(Visit(room, visitor): Visit, Segment(id): Segment) -> Result<Response, Failure> {
    visitor.must_be_host()?;
    let (stored, shows_ratings) = (room.club.get(&id)?, !room.lobby.borrow().club.hides_ratings);
    let cast = cast(&room, &visitor, &stored.tournament);
    let write = move || {
        download(
            &stored.tournament,
            "trf",
            "text/plain",
            tournaments::trf(&stored.tournament, &cast, shows_ratings).into(),
        )
    };
    room.club.pool.run(write).await
}

pub async fn csv(Visit(room, visitor): Visit, Segment(id): Segment) -> Result<Response, Failure> {
    visitor.must_be_host()?;
    let stored = room.club.get(&id)?;
    let cast = cast(&room, &visitor, &stored.tournament);
    let write = move || {
        tournaments::csv(&stored.tournament, &cast).map(|csv| download(&stored.tournament, "csv", "text/csv", csv))
    };
    room.club.pool.run(write).await?.map_err(Failure::internal)
}

pub async fn pgn(Visit(room, visitor): Visit, Segment(id): Segment) -> Result<Response, Failure> {
    visitor.must_be_host()?;
    let stored = room.club.get(&id)?;
    let cast = cast(&room, &visitor, &stored.tournament);
    let ids: Vec<_> = stored.tournament.boards().filter_map(|board| board.game.clone()).collect();
    let read = move |store: &Store| ids.iter().map(|id| store.game(id)).collect::<Result<Vec<_>, _>>();
    let games = room.reader.run(read).await?;
    let write = move || {
        let tables = games.into_iter().flatten().map(|game| Ok((game.id.clone(), game.table(platform::now())?)));
        let pgn = tournaments::pgn(&stored.tournament, &cast, &tables.collect::<Result<_, Failure>>()?);
        Ok(download(&stored.tournament, "pgn", "application/x-chess-pgn", pgn.into()))
    };
    room.club.pool.run(write).await?
}
