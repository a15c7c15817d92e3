//! `touchmove uci`

use std::io;

use touchmove_app::platform;

use crate::stop::Stop;

/// Be an engine for a chess GUI or a match runner
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  printf 'setoption name Level value 3\\nposition startpos\\ngo\\n' | touchmove uci"
)]
pub struct Uci;

impl Uci {
    pub fn run(self) -> Result<(), Stop> {
        Ok(touchmove_engine::uci::run(io::stdin().lock(), io::stdout(), platform::now)?)
    }
}
