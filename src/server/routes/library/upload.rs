//! Imports a request's body while it arrives.

use std::{future::poll_fn, io, pin::Pin};

use axum::Json;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::Query;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use serde::Deserialize;
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout_at};
use touchmove_app::words::{Language, Message};

use super::{Asked, opener};
use crate::server::Failure;
use crate::server::extract::Visit;
use crate::server::limits::{Asking, REQUEST_TIME, UPLOAD_BYTES, UPLOAD_TIME};

const CHUNKS_AHEAD: usize = 16;

/// Some bytes of a body, its end, or why no more will come.
type Chunk = Result<Option<Bytes>, Message>;

#[derive(Deserialize)]
pub struct Naming {
    /// What the report is to call the upload.
    file: Option<String>,
}

pub async fn import(
    Visit(room, visitor): Visit,
    naming: Asked<Naming>,
    body: Body,
) -> Result<impl IntoResponse, Failure> {
    let Query(Naming { file }) = naming.map_err(Failure::bad_request)?;
    if body.size_hint().lower() > UPLOAD_BYTES {
        return Err(Failure::new(StatusCode::PAYLOAD_TOO_LARGE, too_large()));
    }
    room.limits.allow(&visitor, Asking::Ruling).and_then(|()| room.imports.has_room())?;
    let (open, language, (sender, chunks)) = (opener(&room, &visitor), visitor.language, mpsc::channel(CHUNKS_AHEAD));
    let upload = Upload { chunks, chunk: Some(Bytes::new()), language };
    let import = move || open().map(|library| library.import(file.unwrap_or_default(), upload, None));
    let (report, ()) = tokio::join!(room.imports.run(import), receive(body, sender));
    // The games belong to this device, so it must be known again.
    Ok((visitor.remember(), Json(report??)))
}

fn too_large() -> Message {
    Message::new("library-upload-too-large").number("megabytes", (UPLOAD_BYTES / 1_000_000) as usize)
}

/// Goes no faster than the import, which is what lets the sender show progress.
async fn receive(mut body: Body, import: mpsc::Sender<Chunk>) {
    let (deadline, mut received) = (Instant::now() + UPLOAD_TIME, 0);
    loop {
        let frame = poll_fn(|context| Pin::new(&mut body).poll_frame(context));
        let chunk = match timeout_at(deadline.min(Instant::now() + REQUEST_TIME), frame).await {
            Ok(None) => Ok(None),
            Ok(Some(Ok(frame))) => {
                let bytes = frame.into_data().unwrap_or_default();
                received += bytes.len() as u64;
                if received > UPLOAD_BYTES { Err(too_large()) } else { Ok(Some(bytes)) }
            }
            Ok(Some(Err(_))) | Err(_) => Err(broke_off()),
        };
        let is_last = !matches!(chunk, Ok(Some(_)));
        // If the import has stopped, the rest is still taken: a browser hears no answer while it is sending.
        drop(import.send(chunk).await);
        if is_last {
            return;
        }
    }
}

fn broke_off() -> Message {
    Message::new("library-upload-broke")
}

/// A body as a pool thread reads it.
struct Upload {
    chunks: mpsc::Receiver<Chunk>,
    /// `None` after the last.
    chunk: Option<Bytes>,
    language: Language,
}

impl io::Read for Upload {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.chunk.as_ref().is_some_and(Bytes::is_empty) {
            // A request that is given up must not pass for one that has ended, or half a game would be kept.
            let next = self.chunks.blocking_recv().unwrap_or_else(|| Err(broke_off()));
            self.chunk = next.map_err(|message| io::Error::other(self.language.say(&message)))?;
        }
        let Some(chunk) = &mut self.chunk else { return Ok(0) };
        let part = chunk.split_to(buffer.len().min(chunk.len()));
        buffer[..part.len()].copy_from_slice(&part);
        Ok(part.len())
    }
}
