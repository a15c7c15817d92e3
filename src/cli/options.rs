//! What the options of several commands have in common.

use std::{ffi::OsString, fmt::Display, path::PathBuf, str::FromStr, sync::Arc};

use clap::Args;
use touchmove_app::{game::Terms, words::Message};

use crate::{guest::Guest, stop::Stop};

#[derive(Args, Default)]
pub struct DataFolder {
    /// The folder in which games are kept [default: the system's data folder]
    #[arg(long, value_name = "DIR")]
    pub data: Option<PathBuf>,
}

impl DataFolder {
    pub fn path(&self) -> Result<PathBuf, Stop> {
        let usual = || Some(directories::ProjectDirs::from("", "", "Touchmove")?.data_local_dir().to_owned());
        self.data.clone().or_else(usual).ok_or(Stop::Fault(Message::new("store-no-folder")))
    }
}

#[derive(Args, Default)]
pub struct EngineOption {
    /// Another UCI engine to play against
    #[arg(long, value_name = "PROGRAM")]
    pub engine: Option<OsString>,
}

impl EngineOption {
    pub fn terms(&self) -> Result<Terms, Stop> {
        let guest = self.engine.clone().map(Guest::start).transpose().map_err(Stop::Fault)?;
        Ok(Terms { guest: guest.map(|guest| Arc::new(guest) as _), ..Terms::default() })
    }
}

/// The parser of a whole number within limits.
pub fn between<T>(least: T, most: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Copy,
{
    move |text| {
        let number = text.parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| format!("write a whole number from {least} to {most}"))
    }
}
