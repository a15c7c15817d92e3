//! Standard output, or with `-o` a new file that appears whole or not at all.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;
use touchmove_app::words::{self, Message};

use crate::stop::Stop;

#[derive(clap::Args)]
pub struct OutputOption {
    /// The file to write, which must not exist yet [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub enum Output {
    Standard,
    File { draft: NamedTempFile, path: PathBuf, is_broken: bool },
}

impl OutputOption {
    pub fn open(&self) -> Result<Output, Stop> {
        let Some(path) = self.output.clone().filter(|path| path != "-") else { return Ok(Output::Standard) };
        if path.symlink_metadata().is_ok() {
            return Err(Stop::Fault(Message::new("store-exists").text("path", path.display())));
        }
        let folder = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Made as any other file is, where a temporary one would be private.
        let draft = tempfile::Builder::new().make_in(folder, |draft| std::fs::File::create_new(draft));
        Ok(Output::File { draft: draft.map_err(|error| fault(&path, &error))?, path, is_broken: false })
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
            Self::File { draft, path, is_broken } => draft.as_file_mut().write_all(text.as_bytes()).map_err(|error| {
                *is_broken = true;
                fault(path, &error)
            }),
        }
    }

    /// Without this, no file appears.
    pub fn finish(self) -> Result<(), Stop> {
        let Self::File { draft, path, .. } = self else { return Ok(()) };
        draft.as_file().sync_all().map_err(|error| fault(&path, &error))?;
        draft.persist_noclobber(&path).map(drop).map_err(|failed| fault(&path, &failed.error))
    }
}

fn fault(path: &Path, error: &io::Error) -> Stop {
    Stop::Fault(Message::new("store-failed").text("path", path.display()).because(words::cause(error)))
}
