//! `touchmove host-link`

use std::io::{self, Write};
use std::path::Path;

use touchmove_app::db::{FILE_NAME, StoreFault};
use touchmove_app::game::Terms;
use touchmove_app::words::Message;

use super::options::{DataFolder, between};
use super::serve::USUAL_PORT;
use crate::running::Running;
use crate::serve::instance::{self, Found};
use crate::serve::{HOST_PATH, PublicUrl, own_origin};
use crate::stop::Stop;

/// Print the host link. Whoever opens it sees every game and manages the players
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  touchmove host-link\n  touchmove host-link --new --data club")]
pub struct HostLink {
    /// Replace the link, which signs out everybody who has opened the old one
    #[arg(long)]
    new: bool,
    /// The port on which the server will listen [default: that of the one that runs, or else 8064]
    #[arg(long, value_name = "N", value_parser = between(0, u16::MAX))]
    port: Option<u16>,
    /// The address of the proxy, if the server will stand behind one [default: that of the one that runs]
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    #[command(flatten)]
    folder: DataFolder,
}

impl HostLink {
    pub fn run(self) -> Result<(), Stop> {
        let folder = self.folder.path()?;
        // A mistyped folder is a fault, and not a new, empty store.
        let file = folder.join(FILE_NAME);
        file.metadata().map_err(|error| StoreFault::from_io(&file, &error))?;
        let app = Running::open(&folder, Terms::default())?;
        let path = match self.new {
            true => replace(&app, &folder)?,
            false => format!("{HOST_PATH}{}", app.wait(app.access.host_secret())?),
        };
        let named = self.public_url.map(|public| public.origin).or(self.port.map(own_origin));
        let running = || instance::proven_note(&folder).map(|note| note.public_origin.unwrap_or(own_origin(note.port)));
        let origin = named.or_else(running).unwrap_or(own_origin(USUAL_PORT));
        Ok(writeln!(io::stdout(), "{origin}{path}")?)
    }
}

/// Returns the new link's path.
fn replace(app: &Running, folder: &Path) -> Result<String, Stop> {
    let silent = || Stop::Fault(Message::new("running-silent").text("path", folder.display()));
    match instance::find(folder) {
        Found::Nobody(_claim) => Ok(format!("{HOST_PATH}{}", app.wait(app.access.replace_host_link())?)),
        Found::Serving(note) => {
            let replaced = note.replace_host_link(&app.wait(app.access.host_secret())?);
            replaced.map(|link| link.path).map_err(|_| silent())
        }
        Found::Silent => Err(silent()),
    }
}
