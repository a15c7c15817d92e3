//! Games in ZIP files.

use std::io::{Cursor, Write};

use touchmove_notation::pgn::limits;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{entries, told};

fn packed(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn read(zip: &[u8]) -> Vec<String> {
    entries(zip)
        .iter()
        .map(|entry| format!("{}: {}", entry.packed_file.as_deref().unwrap_or("-"), told(entry)))
        .collect()
}

/// Changes four bytes of the first file's entry in the directory.
fn patched(mut zip: Vec<u8>, offset: usize, value: u32) -> Vec<u8> {
    let at = zip.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap() + offset;
    zip[at..at + 4].copy_from_slice(&value.to_le_bytes());
    zip
}

#[test]
fn each_pgn_file_is_read_by_itself() {
    let wide: Vec<u8> = "\u{feff}1. c4 *".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let zip = packed(&[
        ("README.txt", b"Have fun"),
        ("club/round1.pgn", b"1. e4 e5"),
        ("__MACOSX/club/._round1.pgn", b"\0\x05\x16\x07"),
        ("ROUND2.PGN", b"\r1. d4 d4 *"),
        ("round3.pgn.txt", &wide),
        ("older.zip", &packed(&[])),
    ]);
    assert_eq!(
        read(&zip),
        [
            "club/round1.pgn: 1. e4 e5 *",
            "ROUND2.PGN: 2:7: 1... d4: the black pawn on d7 does not move to d4",
            "round3.pgn.txt: 1. c4 *",
            "older.zip: 1:1: this is not plain text"
        ]
    );
}

#[test]
fn what_cannot_be_unpacked_is_a_fault_that_names_the_cause() {
    const CHECKSUM: usize = 16;
    const UNPACKED_SIZE: usize = 24;
    let zip = packed(&[("a.pgn", b"1. e4 e5 2. Nf3 *"), ("b.pgn", b"1. d4 *")]);
    let one_lost = ["a.pgn: 1:1: this cannot be unpacked", "b.pgn: 1. d4 *"];
    assert_eq!(read(&patched(zip.clone(), CHECKSUM, 0)), one_lost);
    assert_eq!(read(&patched(zip.clone(), UNPACKED_SIZE, 5)), one_lost);
    assert_eq!(read(&zip[..60]), ["-: 1:1: this cannot be unpacked"]);
    assert_eq!(
        read(&patched(zip, UNPACKED_SIZE, limits::ZIP_BYTES as u32)),
        ["-: 1:1: this ZIP file holds more than 268435456 bytes"]
    );
    assert_eq!(read(&packed(&[("word/document.xml", b"1. e4")])), ["-: 1:1: this ZIP file holds no PGN file"]);
}
