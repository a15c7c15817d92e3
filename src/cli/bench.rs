//! `touchmove bench`

use std::io;

use touchmove_app::platform;

use crate::stop::Stop;

/// Search fixed positions to a fixed depth; the node count is the engine's fingerprint
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  touchmove bench")]
pub struct Bench;

impl Bench {
    pub fn run(self) -> Result<(), Stop> {
        touchmove_engine::bench(io::stdout(), platform::now)?;
        Ok(())
    }
}
