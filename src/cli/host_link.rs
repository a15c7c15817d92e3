//! `touchmove host-link`

use std::io::{self, Write};

use super::{DataFolder, serve::USUAL_PORT};
use crate::{server::HOST_PATH, stop::Stop};

/// Print the host link. Whoever opens it sees every saved game
#[derive(clap::Args)]
pub struct HostLink {
    /// The port on which the server listens
    #[arg(long, default_value_t = USUAL_PORT, value_name = "N")]
    port: u16,
    #[command(flatten)]
    folder: DataFolder,
}

impl HostLink {
    pub fn run(self) -> Result<(), Stop> {
        Ok(writeln!(io::stdout(), "{}", link(self.port, &self.folder.open()?.host_secret()?))?)
    }
}

pub fn link(port: u16, secret: &str) -> String {
    format!("http://127.0.0.1:{port}{HOST_PATH}{secret}")
}
