//! A CSV file with Lichess's column titles, row by row and in bounded memory.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read, Take};
use std::path::Path;

use csv::{ByteRecord, ReaderBuilder, Trim};
use encoding_rs_io::DecodeReaderBytesBuilder;
use indicatif::ProgressBar;
use touchmove_app::words::{self, Language, Message};
use touchmove_coach::puzzle::{Puzzle, PuzzleFault, Theme, Themes};

use super::unpacked::unpacked;
use crate::cli::pgn::{bar_for, cannot_read, name_of, open};
use crate::stop::Stop;

/// Far more than any row has. A quotation mark that is never closed must not make the whole file one.
const ROW_BYTES: u64 = 256 << 10;
/// Spreadsheets choose among these by the country.
const SEPARATORS: [u8; 3] = *b"\t;,";

type Reader = csv::Reader<Take<Box<dyn Read>>>;

pub struct Rows {
    pub file: String,
    pub bar: ProgressBar,
    reader: Reader,
    row: ByteRecord,
    /// The row's, from 1.
    line: u64,
    /// The reader leaves the second half of such a line's end for the next row.
    has_crlf: bool,
    fen: usize,
    moves: usize,
    rating: Option<usize>,
    themes: Option<usize>,
}

impl Rows {
    pub fn open(path: &Path, language: Language) -> Result<Self, Stop> {
        let file = name_of(path);
        let unreadable = |error: io::Error| unreadable(&file, &error);
        let (input, length) = open(path, language).map_err(unreadable)?;
        let bar = bar_for(length);
        let bytes = unpacked(bar.wrap_read(input)).map_err(unreadable)?;
        let (mut reader, has_crlf) = csv_reader(bytes).map_err(unreadable)?;
        let titles = reader.byte_headers().map_err(|error| unreadable(cause(error)))?;
        let find = |title: &str| titles.iter().position(|other| other.eq_ignore_ascii_case(title.as_bytes()));
        let lacks = |title| Stop::Fault(Message::new("puzzles-no-column").with("file", &file).with("title", title));
        let fen = find("FEN").ok_or_else(|| lacks("FEN"))?;
        let moves = find("Moves").ok_or_else(|| lacks("Moves"))?;
        let (rating, themes) = (find("Rating"), find("Themes"));
        Ok(Self { file, bar, reader, row: ByteRecord::new(), line: 1, has_crlf, fen, moves, rating, themes })
    }

    /// Goes on to the next row that is not empty. False at the end.
    pub fn advance(&mut self) -> Result<bool, Stop> {
        loop {
            self.line = self.reader.position().line() + u64::from(self.has_crlf);
            self.reader.get_mut().set_limit(ROW_BYTES);
            let read = self.reader.read_byte_record(&mut self.row);
            let is_there = read.map_err(|error| unreadable(&self.file, &cause(error)))?;
            if self.reader.get_ref().limit() == 0 {
                return Err(Stop::Fault(self.at_this_row(Message::new("puzzles-row-too-long"))));
            }
            // Blank lines may have been passed over.
            self.line = self.line.max(self.reader.position().line() - u64::from(!self.has_crlf));
            if !is_there || self.row.iter().any(|field| !field.is_empty()) {
                return Ok(is_there);
            }
        }
    }

    pub fn puzzle(&self, language: Language) -> Result<Puzzle, Message> {
        Puzzle::from_lichess(&self.field(Some(self.fen)), &self.field(Some(self.moves))).map_err(|fault| {
            self.at_this_row(match fault {
                PuzzleFault::Fen(fault) => {
                    Message::new("puzzles-bad-fen").with("detail", language.say(&words::fen_fault(fault)))
                }
                PuzzleFault::Move(text) => Message::new("puzzles-bad-move").quote("move", &text),
                PuzzleFault::Length => Message::new("puzzles-bad-length"),
            })
        })
    }

    /// `None` if the row has none. A spreadsheet may have given it decimals.
    pub fn rating(&self) -> Result<Option<u16>, Message> {
        let text = self.field(self.rating);
        let rating = text.replace(',', ".").parse().ok().filter(|rating: &f32| (100.0..=4_000.0).contains(rating));
        match rating {
            None if !text.is_empty() => Err(self.at_this_row(Message::new("puzzles-bad-rating").quote("text", &text))),
            _ => Ok(rating.map(|rating| rating as u16)),
        }
    }

    /// Those that Touchmove knows. `None` if the row names none at all.
    pub fn themes(&self) -> Option<Themes> {
        let text = self.field(self.themes);
        (!text.is_empty()).then(|| text.split([' ', ',', ';']).filter_map(Theme::from_lichess_name).collect())
    }

    pub fn at_this_row(&self, message: Message) -> Message {
        message.with("place", format!("{}:{}", self.file, self.line))
    }

    fn field(&self, column: Option<usize>) -> Cow<'_, str> {
        String::from_utf8_lossy(column.and_then(|column| self.row.get(column)).unwrap_or_default())
    }
}

/// The separator is the one that the line of titles has most of. Also says whether that line ends in CR LF.
fn csv_reader(bytes: Box<dyn Read>) -> io::Result<(Reader, bool)> {
    let mut text = BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes));
    let mut titles = Vec::new();
    while titles.trim_ascii().is_empty() {
        let room = ROW_BYTES - titles.len() as u64;
        if text.by_ref().take(room).read_until(b'\n', &mut titles)? == 0 {
            break;
        }
    }
    let count = |separator: &u8| titles.iter().filter(|&byte| byte == separator).count();
    let separator = SEPARATORS.into_iter().max_by_key(count).unwrap_or(b',');
    let has_crlf = titles.ends_with(b"\r\n");
    let whole: Box<dyn Read> = Box::new(Cursor::new(titles).chain(text));
    let reader =
        ReaderBuilder::new().delimiter(separator).flexible(true).trim(Trim::All).from_reader(whole.take(ROW_BYTES));
    Ok((reader, has_crlf))
}

fn cause(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        _ => io::ErrorKind::InvalidData.into(),
    }
}

fn unreadable(file: &str, error: &io::Error) -> Stop {
    match error.kind() {
        io::ErrorKind::InvalidData => Stop::Fault(Message::new("puzzles-damaged").with("file", file)),
        _ => cannot_read(file, error),
    }
}
