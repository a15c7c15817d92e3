//! Standard output, or with `-o` a new file that appears whole or not at all.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::draft::{Draft, Kind};
use crate::stop::Stop;

#[derive(clap::Args)]
pub struct OutputOption {
    /// The file to write, which must not exist yet [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub enum Output {
    Standard,
    File { draft: Draft, is_broken: bool },
}

impl OutputOption {
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != "-")
    }

    pub fn open(&self) -> Result<Output, Stop> {
        let Some(path) = self.file() else { return Ok(Output::Standard) };
        Ok(Output::File { draft: Draft::begin(path, Kind::New)?, is_broken: false })
    }
}

impl Output {
    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::Standard) && io::stdout().is_terminal()
    }

    /// Whether writing to the file has failed, so that there is no point in going on.
    pub fn is_broken(&self) -> bool {
        matches!(self, Self::File { is_broken: true, .. })
    }

    pub fn write(&mut self, text: &str) -> Result<(), Stop> {
        match self {
            Self::Standard => Ok(io::stdout().write_all(text.as_bytes())?),
            Self::File { draft, is_broken } => draft.write(text.as_bytes()).inspect_err(|_| *is_broken = true),
        }
    }

    /// Without this, no file appears.
    pub fn finish(self) -> Result<(), Stop> {
        let Self::File { draft, .. } = self else { return Ok(()) };
        draft.finish()
    }
}
