//! The routes of practice. Progress is that of the player at the device, or else the device's own.

use std::sync::Arc;

use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};
use jiff::{Timestamp, ZonedDateTime};
use touchmove_app::people::Holder;
use touchmove_app::platform;
use touchmove_app::practice::{self, Exercise, NextPuzzle, Practice, Progress, PuzzleTry, PuzzleWish, Standing, Topic};
use touchmove_app::review::Reviewed;
use touchmove_app::table::{Refusal, Rejection};
use touchmove_app::words::Message;
use touchmove_coach::puzzle::Try;
use touchmove_notation::read_move;

use crate::server::extract::{Body, Segment, Visit};
use crate::server::limits::Asking;
use crate::server::visitor::Visitor;
use crate::server::{Failure, Room};

const MOST_SKIPPED: usize = 100;

pub fn routes() -> Router<Arc<Room>> {
    Router::new()
        .route("/api/practice", get(overview))
        .route("/api/practice/search", post(search))
        .route("/api/practice/next", get(next))
        .route("/api/puzzles/{id}/tries", post(try_move))
}

fn solver(room: &Room, visitor: &Visitor) -> Holder {
    room.lobby.borrow().holder(&visitor.device)
}

async fn progress(room: &Room, visitor: &Visitor) -> Result<Progress, Failure> {
    let solver = solver(room, visitor);
    Ok(room.reader.run(move |store| store.progress(&solver)).await?)
}

async fn overview(Visit(room, visitor): Visit) -> Result<Json<Practice>, Failure> {
    Ok(Json(practice::overview(&progress(&room, &visitor).await?, &ZonedDateTime::now(), visitor.language)))
}

/// One game at a time, so that a class takes turns and each child sees the first puzzles soon.
async fn search(Visit(room, visitor): Visit) -> Result<Json<Practice>, Failure> {
    room.allow_help(&visitor)?;
    if let Some(id) = progress(&room, &visitor).await?.unsearched.into_iter().next() {
        room.limits.allow(&visitor, Asking::Ruling).and_then(|()| room.combing.has_room())?;
        search_game(&room, id).await?;
    }
    overview(Visit(room, visitor)).await
}

async fn search_game(room: &Room, id: String) -> Result<(), Failure> {
    let Some(game) = room.reader.run(move |store| store.game(&id)).await? else { return Ok(()) };
    let key = game.key;
    let found = match game.table(platform::now()) {
        Ok(table) => {
            let record = table.to_record();
            let review = room.reader.run(move |store| store.review(Reviewed::Game(key), &record)).await?;
            room.combing.run(move || practice::mistakes_in(&table, &game.seats, review)).await?
        }
        // One damaged game must not hold up the others.
        Err(fault) => {
            Failure::from(fault).log();
            Vec::new()
        }
    };
    Ok(room.writer.write(move |store| store.keep_mistakes(key, &found, Timestamp::now())).await?)
}

async fn next(
    Visit(room, visitor): Visit,
    wish: Result<Query<PuzzleWish>, QueryRejection>,
) -> Result<Json<NextPuzzle>, Failure> {
    room.allow_help(&visitor)?;
    let Query(PuzzleWish { theme, difficulty, skip }) = wish.map_err(Failure::bad_request)?;
    let subject = Topic::read(theme.as_deref()).ok_or_else(|| {
        Failure::new(StatusCode::NOT_FOUND, Message::new("no-such-theme").quote("theme", &theme.unwrap_or_default()))
    })?;
    let (progress, now) = (progress(&room, &visitor).await?, ZonedDateTime::now());
    let skipped: Vec<_> = skip.split(',').collect();
    if skipped.len() > MOST_SKIPPED {
        return Err(Failure::bad_request(format_args!("skip: more than {MOST_SKIPPED} ids")));
    }
    let exercise = practice::next(&progress, subject, difficulty.into(), &skipped, &now);
    let puzzle = exercise.and_then(|next| practice::puzzle(&next, subject, &progress, &now, visitor.language));
    Ok(Json(NextPuzzle { puzzle }))
}

async fn try_move(
    Visit(room, visitor): Visit,
    Segment(id): Segment,
    Body(PuzzleTry { found, attempt, helped }): Body<PuzzleTry>,
) -> Result<impl IntoResponse, Failure> {
    room.allow_help(&visitor)?;
    let (solver, language, now) = (solver(&room, &visitor), visitor.language, ZonedDateTime::now());
    let exercise = exercise(&room, &solver, &id).await?;
    let puzzle = exercise.puzzle().clone();
    let turn = puzzle.turn(found).ok_or(Failure::new(StatusCode::BAD_REQUEST, Message::new("puzzle-too-far")))?;
    let tried = read_move(&turn.position, &attempt, language.letters()).map_err(|fault| {
        Failure::rejected(Rejection::Refused(Refusal::Move { fault, typed: attempt.clone() }), &turn.position)
    })?;
    room.limits.allow(&visitor, Asking::Ruling)?;
    let answer = match (turn.judge(tried), puzzle.turn(found + 1)) {
        (Try::Right, Some(next)) => practice::right(&turn, tried, &next, found + 1, language),
        (Try::Right | Try::Solved, _) => {
            if let Exercise::Shipped(shipped) = exercise {
                room.writer.write(move |store| store.note_solved(&solver, shipped.id, Timestamp::now())).await?;
            }
            let standing = reschedule(&room, &exercise, !helped, &now).await?;
            practice::solved(&puzzle, &turn, tried, standing.map(|standing| (standing, &now)), language)
        }
        (Try::Wrong, _) => {
            room.coaching.has_room()?;
            reschedule(&room, &exercise, false, &now).await?;
            room.coaching.run(move || practice::wrong(&puzzle, &turn, tried, language)).await?
        }
    };
    Ok((visitor.remember(), Json(answer)))
}

async fn exercise(room: &Room, solver: &Holder, id: &str) -> Result<Exercise, Failure> {
    let solver = solver.clone();
    let found = match Exercise::key_of_own(id) {
        Some(key) => room.reader.run(move |store| store.mistake(&solver, key)).await?.map(Box::new).map(Exercise::Own),
        None => Exercise::shipped(id),
    };
    found.ok_or(Failure::new(StatusCode::NOT_FOUND, Message::new("no-such-puzzle")))
}

/// `None` for a shipped puzzle, which has no schedule.
async fn reschedule(
    room: &Room,
    exercise: &Exercise,
    is_unaided_solution: bool,
    now: &ZonedDateTime,
) -> Result<Option<Standing>, Failure> {
    let Exercise::Own(mistake) = exercise else { return Ok(None) };
    let (key, standing) = (mistake.key, practice::after_try(mistake.standing, is_unaided_solution, now));
    room.writer.write(move |store| store.set_standing(key, standing)).await?;
    Ok(Some(standing))
}
