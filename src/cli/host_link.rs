//! `touchmove host-link`

use std::io::{self, Write};

use touchmove_app::db::{FILE_NAME, StoreFault};
use touchmove_app::game::Terms;

use super::options::{DataFolder, between};
use super::serve::USUAL_PORT;
use crate::running::Running;
use crate::serve::{HOST_PATH, PublicUrl, own_origin};
use crate::stop::Stop;

/// Print the host link. Whoever opens it sees every game and manages the players
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  touchmove host-link\n  touchmove host-link --port 9000 --data club")]
pub struct HostLink {
    /// The port on which the server listens
    #[arg(long, default_value_t = USUAL_PORT, value_name = "N", value_parser = between(0, u16::MAX))]
    port: u16,
    /// The address of the proxy, if the server stands behind one
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    #[command(flatten)]
    folder: DataFolder,
}

impl HostLink {
    pub fn run(self) -> Result<(), Stop> {
        let origin = self.public_url.map_or_else(|| own_origin(self.port), |public| public.origin);
        let folder = self.folder.path()?;
        // A mistyped folder is a fault, and not a new, empty store.
        let file = folder.join(FILE_NAME);
        file.metadata().map_err(|error| StoreFault::from_io(&file, &error))?;
        let app = Running::open(&folder, Terms::default())?;
        let secret = app.wait(app.people.host_secret())?;
        Ok(writeln!(io::stdout(), "{origin}{HOST_PATH}{secret}")?)
    }
}
