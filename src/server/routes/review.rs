//! The routes of a game's review.

use std::{sync::Arc, time::Duration};

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use tokio::time::timeout;
use touchmove_app::board::Speaker;
use touchmove_app::common::secret;
use touchmove_app::game;
use touchmove_app::review::{self, Audience, ReviewProgress, Reviewed};
use touchmove_coach::review::Record;
use touchmove_notation::pgn;
use touchmove_rules::Side;

use crate::server::extract::{Segment, Visit};
use crate::server::limits::Asking;
use crate::server::reviews::{Following, Searched, outcome};
use crate::server::visitor::Visitor;
use crate::server::{Failure, Room};

/// How long an answer waits for the search, before it only says how far that is.
const PATIENCE: Duration = Duration::from_millis(300);

pub fn routes() -> Router<Arc<Room>> {
    Router::new()
        .route("/api/games/{id}/review", get(shown))
        .route("/api/games/{id}/review/pgn", get(annotated))
        .route("/api/library/{id}/review", get(shown))
        .route("/api/library/{id}/review/pgn", get(annotated))
}

struct Subject {
    reviewed: Reviewed,
    record: Record,
    game: pgn::Game,
    audience: Audience,
}

async fn played(room: &Arc<Room>, visitor: &Visitor, id: String) -> Result<Subject, Failure> {
    let sitting = room.sitting(id).await?;
    let (record, table) = (room.finished_record(&sitting).await?, sitting.table());
    let game = pgn::read(game::pgn(&table, sitting.started_at, visitor.language).as_bytes()).next();
    let seats = sitting.attendance().seats.clone();
    let own = seats.iter().filter(|seat| room.lobby.borrow().speaks_for(&visitor.device, &seat.holder));
    let readers: Vec<Side> = own.map(|seat| seat.side).collect();
    let audience = Audience { speaker: Speaker::at_table(&table, visitor.language), readers };
    Ok(Subject { reviewed: Reviewed::Game(sitting.key), record, game: game.unwrap_or_default().game, audience })
}

async fn imported(room: &Room, visitor: &Visitor, number: i64) -> Result<Subject, Failure> {
    let game = super::library::game(room, visitor, number.to_string()).await?;
    let (record, audience) = (review::record(&game), Audience::of_both_players(&game, visitor.language));
    Ok(Subject { reviewed: Reviewed::Import(number), record, game, audience })
}

/// Every route here begins with this.
async fn follow(room: &Arc<Room>, visitor: &Visitor, id: String) -> Result<(Subject, Following), Failure> {
    room.allow_help(visitor)?;
    let subject = match id.parse() {
        Ok(number) if !secret::is_well_formed(&id) => imported(room, visitor, number).await?,
        _ => played(room, visitor, id).await?,
    };
    let may_search = || room.limits.allow(visitor, Asking::Creation);
    let following = room.follow_review(subject.reviewed, subject.record.clone(), may_search).await?;
    Ok((subject, following))
}

async fn shown(Visit(room, visitor): Visit, Segment(id): Segment) -> Result<Response, Failure> {
    let (subject, mut following) = follow(&room, &visitor, id).await?;
    if let Ok(review) = timeout(PATIENCE, outcome(&mut following)).await {
        let review = review?;
        let view = room.setups.run(move || review::view(&review, &subject.game, &subject.audience)).await?;
        return Ok(Json(view).into_response());
    }
    let progress = match *following.borrow() {
        Searched::Waiting => ReviewProgress { waiting: true, progress: 0.0 },
        Searched::Searching(progress) => ReviewProgress { waiting: false, progress },
        Searched::Done(_) => ReviewProgress { waiting: false, progress: 1.0 },
    };
    Ok((StatusCode::ACCEPTED, Json(progress)).into_response())
}

async fn annotated(Visit(room, visitor): Visit, Segment(id): Segment) -> Result<impl IntoResponse, Failure> {
    let (subject, mut following) = follow(&room, &visitor, id).await?;
    let review = outcome(&mut following).await?;
    let text = room.setups.run(move || review::annotated(subject.game, &review, &subject.audience).to_string()).await?;
    let headers = [
        (header::CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"touchmove-review.pgn\""),
    ];
    Ok((headers, text))
}
