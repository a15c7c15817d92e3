//! The routes by which the host runs a tournament.

use axum::{Json, http::StatusCode};
use jiff::Timestamp;
use touchmove_app::common::{FieldFault, checked_name, json, secret};
use touchmove_app::people::Person;
use touchmove_app::ratings::Ratings;
use touchmove_app::tournaments::{
    Circumstances, Entries, NamedPlayer, Tournament, TournamentCommand, TournamentPlan, TournamentView, checked_plan,
};

use super::{Shown, shown};
use crate::server::extract::{Body, List, Segment, Visit};
use crate::server::routes::people::required_name;
use crate::server::{Failure, Room};

pub type Created = Result<(StatusCode, Json<TournamentView>), Failure>;

pub async fn create(Visit(room, visitor): Visit, plan: Result<Body<TournamentPlan>, Failure>) -> Created {
    visitor.must_be_host()?;
    let id = room.add_tournament(Tournament::new(checked_plan(plan?.0)?, Timestamp::now().as_millisecond())).await?;
    Ok((StatusCode::CREATED, shown(&room, &visitor, &id).await?))
}

pub async fn delete(Visit(room, visitor): Visit, Segment(id): Segment) -> Result<StatusCode, Failure> {
    visitor.must_be_host()?;
    room.delete_tournament(id).await.map(|()| StatusCode::NO_CONTENT)
}

pub async fn command(
    Visit(room, visitor): Visit,
    Segment(id): Segment,
    command: Result<Body<TournamentCommand>, Failure>,
) -> Shown {
    visitor.must_be_host()?;
    let Body(command) = command?;
    let ratings = match &command {
        TournamentCommand::Pair { round: 1 } | TournamentCommand::PairByHand { round: 1 } => room.ratings().await?,
        TournamentCommand::Plan { plan } => checked_plan(plan.clone()).map(|_| Ratings::default())?,
        _ => Ratings::default(),
    };
    let here = room.lobby.borrow().ids_here();
    let around = Circumstances { now: Timestamp::now().as_millisecond(), here, ratings };
    room.change_tournament(&id, move |tournament| tournament.take(command, &around)).await?;
    shown(&room, &visitor, &id).await
}

pub async fn enter(Visit(room, visitor): Visit, Segment(id): Segment, list: Result<List, Failure>) -> Shown {
    visitor.must_be_host()?;
    let Entries { players } = json::read(&list?.0).map_err(Failure::bad_request)?;
    let people = people(&room, players)?;
    // A trial first, so that a refusal leaves nobody on the roster.
    let mut trial = room.club.get(&id)?.tournament.clone();
    let tried = people.iter().try_for_each(|person| trial.enter(&person.id));
    tried.map_err(|message| Failure::new(StatusCode::CONFLICT, message))?;
    let ids = room.change_players(move |store| store.enrol(&people)).await?;
    room.change_tournament(&id, move |tournament| ids.iter().try_for_each(|id| tournament.enter(id))).await?;
    shown(&room, &visitor, &id).await
}

/// With their id on the roster, or with a new one.
pub fn people(room: &Room, named: Vec<NamedPlayer>) -> Result<Vec<Person>, Failure> {
    let person = |NamedPlayer { name, class }| {
        let class = checked_name(class.as_deref()).map_err(|message| FieldFault { field: "class", message })?;
        Ok(Person { id: secret::new(), name: required_name(&name)?, class })
    };
    let mut people = named.into_iter().map(person).collect::<Result<Vec<_>, FieldFault>>()?;
    room.lobby.borrow().recognise(&mut people)?;
    Ok(people)
}
