//! Exports games, as fast as the other end takes them.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::{io, vec};

use axum::body::{Body, Bytes, HttpBody};
use axum::http::header;
use axum::response::IntoResponse;
use hyper::body::Frame;
use tokio::sync::mpsc;
use touchmove_app::library::{CardKey, Library, LibraryFault, LibrarySearch};

use super::{Asked, consult, opener, search};
use crate::server::extract::{Segment, Visit};
use crate::server::visitor::Visitor;
use crate::server::{Failure, Room};

/// Between two parts no thread and no connection to the store is held, so a slow reader keeps nobody waiting.
const PART_BYTES: usize = 512 << 10;

type Cards = vec::IntoIter<CardKey>;

pub async fn one(Visit(room, visitor): Visit, Segment(id): Segment) -> Result<impl IntoResponse, Failure> {
    let name = id.replace(|letter: char| !letter.is_ascii_alphanumeric(), "");
    let text = consult(&room, &visitor, move |library| library.pgn(&library.fetch(&id)?)).await?;
    Ok(attachment(&format!("touchmove-{name:.8}"), text.into()))
}

pub async fn found(Visit(room, visitor): Visit, asked: Asked<LibrarySearch>) -> Result<impl IntoResponse, Failure> {
    let search = search(asked)?;
    let cards = consult(&room, &visitor, move |library| Ok(library.find(&search)?)).await?;
    let (parts, download) = mpsc::channel(1);
    tokio::spawn(async move {
        if let Err(failure) = send(room, visitor, cards.into_iter(), &parts).await {
            failure.log();
            // This breaks the connection, so that a part of the library cannot pass for all of it.
            drop(parts.send(Err(io::ErrorKind::Other.into())).await);
        }
    });
    Ok(attachment("touchmove-library", Body::new(Download(download))))
}

fn attachment(name: &str, body: Body) -> impl IntoResponse + use<> {
    let headers = [
        (header::CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}.pgn\"")),
    ];
    (headers, body)
}

async fn send(
    room: Arc<Room>,
    visitor: Visitor,
    mut cards: Cards,
    parts: &mpsc::Sender<io::Result<Bytes>>,
) -> Result<(), Failure> {
    while cards.len() > 0 {
        let Ok(place) = parts.reserve().await else { break };
        let open = opener(&room, &visitor);
        let (part, rest) = room.library.run(move || next_part(&open()?, cards)).await??;
        cards = rest;
        place.send(Ok(part.into()));
    }
    Ok(())
}

fn next_part(library: &Library, mut cards: Cards) -> Result<(String, Cards), LibraryFault> {
    let mut part = String::new();
    while let Some(card) = (part.len() < PART_BYTES).then(|| cards.next()).flatten() {
        part += &library.pgn_of_card(card)?;
    }
    Ok((part, cards))
}

struct Download(mpsc::Receiver<io::Result<Bytes>>);

impl HttpBody for Download {
    type Data = Bytes;
    type Error = io::Error;

    fn poll_frame(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<io::Result<Frame<Bytes>>>> {
        self.0.poll_recv(context).map_ok(Frame::data)
    }
}
