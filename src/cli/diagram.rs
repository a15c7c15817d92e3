//! `touchmove diagram`

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use touchmove_app::diagram::{Format, Order};
use touchmove_app::words::{self, Message};

use super::draft::{Kind, write_whole};
use crate::stop::Stop;

/// Draw a position for print, as SVG or PNG
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove diagram -o start.png
  touchmove diagram --fen 8/8/8/8/3N4/8/8/8 --moves-of d4 -o knight.svg
  touchmove diagram --fen '6k1/5ppp/8/8/8/8/8/R3K3 w' --arrows a1a8 --turn --style hatched -o mate.svg")]
pub struct Diagram {
    /// The file to write, ending in .svg or .png; - is standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The kind of file [default: that of its ending; svg for standard output]
    #[arg(long, value_enum)]
    format: Option<Format>,
    #[command(flatten)]
    order: Order,
}

impl Diagram {
    pub fn run(self) -> Result<(), Stop> {
        let is_piped = self.output == Path::new("-");
        let about_file = |message: Message| message.text("file", self.output.display());
        let by_ending = self.output.extension().and_then(|ending| Format::from_str(ending.to_str()?, true).ok());
        let format = self.format.or(by_ending).or(is_piped.then_some(Format::Svg));
        let format = format.ok_or(Stop::WrongCall(about_file(Message::new("diagram-ending"))))?;
        let diagram = self.order.diagram(self.order.setup().map_err(Stop::Fault)?).map_err(Stop::WrongCall)?;
        let picture = diagram.file(format).map_err(Stop::Fault)?;
        if is_piped {
            return Ok(io::stdout().write_all(&picture)?);
        }
        // A link is followed. A device or a pipe, such as a printer, can't be replaced.
        let target = self.output.canonicalize().unwrap_or_else(|_| self.output.clone());
        if target.exists() && !target.is_file() {
            let not_written = about_file(Message::new("diagram-not-written"));
            return fs::write(&target, picture).map_err(|error| Stop::Fault(not_written.because(words::cause(&error))));
        }
        write_whole(&target, Kind::Replacing, &picture)
    }
}
