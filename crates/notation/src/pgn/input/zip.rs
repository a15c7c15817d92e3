//! Unpacks the games in a ZIP file.

use std::{
    io::{Cursor, Read},
    sync::Arc,
    vec,
};

use zip::ZipArchive;

use crate::pgn::{FaultKind, limits};

/// How a ZIP file begins, and an empty one.
pub const SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"PK\x05\x06"];

/// A ZIP file in a ZIP file is not unpacked, but it is named as a fault, so that no games are lost in silence.
const ENDINGS: [&str; 4] = ["pgn", "fen", "epd", "zip"];

#[derive(Debug)]
pub struct Zip {
    archive: ZipArchive<Cursor<Vec<u8>>>,
    /// The index and the name of each file that is still to be read.
    files: vec::IntoIter<(usize, Arc<str>)>,
}

pub struct Unpacked {
    pub name: Arc<str>,
    /// `None` if it cannot be unpacked.
    pub bytes: Option<Vec<u8>>,
}

impl Zip {
    pub fn open(bytes: Vec<u8>) -> Result<Self, FaultKind> {
        if bytes.len() > limits::ZIP_BYTES {
            return Err(FaultKind::ZipTooLarge);
        }
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| FaultKind::ZipUnreadable)?;
        let mut files = Vec::new();
        let mut unpacked = 0_u64;
        for index in 0..archive.len() {
            let file = archive.by_index_raw(index).map_err(|_| FaultKind::ZipUnreadable)?;
            let name = file.name().map_err(|_| FaultKind::ZipUnreadable)?;
            if holds_games(&name) {
                // Files can share their packed bytes, and each is read by itself.
                unpacked = unpacked.saturating_add(file.size().max(file.compressed_size()));
                files.push((index, name.replace(crate::is_steering, "\u{fffd}").into()));
            }
        }
        match unpacked {
            _ if files.is_empty() => Err(FaultKind::ZipWithoutGames),
            size if size > limits::ZIP_BYTES as u64 => Err(FaultKind::ZipTooLarge),
            _ => Ok(Self { archive, files: files.into_iter() }),
        }
    }

    /// The next file is unpacked whole, so that no game of a damaged file passes for sound.
    pub fn next_file(&mut self) -> Option<Unpacked> {
        let (index, name) = self.files.next()?;
        Some(Unpacked { name, bytes: self.unpack(index) })
    }

    fn unpack(&mut self, index: usize) -> Option<Vec<u8>> {
        let file = self.archive.by_index(index).ok()?;
        let stated = file.size();
        let mut bytes = Vec::new();
        // The limit was held against the stated size, which may be a lie.
        let length = file.take(stated + 1).read_to_end(&mut bytes).ok()?;
        (length as u64 == stated).then_some(bytes)
    }
}

/// Windows may hide the end of `games.pgn.txt`, and macOS adds a `._games.pgn` that is no text.
fn holds_games(path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path).to_lowercase();
    let ending = name.trim_end_matches(".txt").rsplit_once('.').map(|(_, ending)| ending);
    !name.starts_with("._") && ending.is_some_and(|ending| ENDINGS.contains(&ending))
}
