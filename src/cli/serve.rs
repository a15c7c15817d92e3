//! `touchmove serve`

use std::io::{self, ErrorKind, Write};
use std::net::Ipv4Addr;
use std::path::Path;
use std::thread;
use std::time::Duration;

use tokio::net::TcpSocket;
use touchmove_app::db::StoreFault;
use touchmove_app::game::Terms;
use touchmove_app::platform;
use touchmove_app::words::{self, Language, Message};

use super::greeting::{greet, is_at_a_desktop, open_browser};
use super::options::{DataFolder, EngineOption, between};
use crate::running::Running;
use crate::serve::instance::{self, Found, Note};
use crate::serve::{HOST_PATH, PublicUrl, Reach, own_origin, port, serve};
use crate::signals::asked_to_stop;
use crate::stop::Stop;

pub const USUAL_PORT: u16 = 8064;
/// How many ports after the usual one are tried for somebody who has no command line to name one on.
const SPARE_PORTS: u16 = 9;

/// Play in the browser
///
/// If Touchmove already runs on the data folder and no port is named, its page is opened instead.
#[derive(clap::Args, Default)]
#[command(after_help = "Examples:\n  touchmove serve\n  touchmove serve --lan --data ~/club")]
pub struct Serve {
    /// The port to listen on; 0 takes a free one [default: 8064]
    #[arg(long, value_name = "N", value_parser = between(0, u16::MAX))]
    port: Option<u16>,
    /// Let tablets and phones in the same network reach it from the start
    #[arg(long)]
    lan: bool,
    /// When tablets may join, let them only at this address of the computer; can be repeated [default: all]
    #[arg(long, value_name = "IP", value_parser = lan_address)]
    lan_address: Vec<Ipv4Addr>,
    /// The address of a proxy in front of it, with its https:// at the start
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// How long a player may be away before the other can end a game that has a clock [default: 90]
    #[arg(long, value_name = "SECONDS")]
    patience: Option<u32>,
    /// Do not open the browser
    #[arg(long)]
    no_browser: bool,
    #[command(flatten)]
    folder: DataFolder,
    #[command(flatten)]
    guest: EngineOption,
}

fn lan_address(text: &str) -> Result<Ipv4Addr, &'static str> {
    let address = text.parse::<Ipv4Addr>().ok();
    let address = address.filter(|&address| !address.is_unspecified() && address != Ipv4Addr::LOCALHOST);
    address.ok_or("write this computer's address in a network, like 192.168.1.20")
}

impl Serve {
    pub fn run(self, language: Language) -> Result<(), Stop> {
        tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).init();
        // Each connection is a file handle, and some systems start a program with just 256.
        drop(rlimit::increase_nofile_limit(u64::MAX));
        let folder = self.folder.path()?;
        platform::make_folder(&folder).map_err(|error| StoreFault::from_io(&folder, &error))?;
        let claim = match instance::find(&folder) {
            Found::Nobody(claim) => claim,
            Found::Serving(other) => return self.show(&other, &folder, language),
            Found::Silent => return Err(Stop::Fault(Message::new("running-silent").text("path", folder.display()))),
        };
        // The port comes first, so that a second Touchmove gives up before it touches the database.
        let socket = self.reserve_port()?;
        let port = socket.local_addr()?.port();
        let reach = Reach::new(port, self.lan_address.clone(), self.public_url.clone());
        let mut terms = Terms { is_served: true, ..self.guest.terms()? };
        terms.patience = self.patience.map_or(terms.patience, |seconds| Duration::from_secs(seconds.into()));
        let reached = reach.clone();
        terms.addresses = Box::new(move || reached.addresses());
        let app = Running::open(&folder, terms)?;
        app.wait(async {
            let listener = port::listen(socket).map_err(|error| port_fault(port, &error))?;
            if self.lan {
                reach.lan.open().map_err(|error| port_fault(port, &error))?;
            }
            app.access.load().await?;
            let host_secret = app.access.host_secret().await?;
            app.resume().await?;
            let asked_to_stop = asked_to_stop()?;
            let proof = claim.as_ref().map(|claim| claim.announce(&reach)).transpose();
            // On a full disk there is no note, and the games can still be read.
            let routes = app.routes.clone().merge(proof.ok().flatten().unwrap_or_default());
            self.welcome(&reach, &app.access.room_code().unwrap_or_default(), host_link(port, &host_secret), language);
            tokio::select! {
                _ = tokio::spawn(serve(listener, routes, reach, app.access.clone())) => Ok(()),
                () = asked_to_stop => Ok(()),
            }
        })
    }

    fn wants_browser(&self) -> bool {
        !self.no_browser && is_at_a_desktop()
    }

    /// A server whose output nobody reads serves all the same.
    fn welcome(&self, reach: &Reach, room_code: &str, host_link: String, language: Language) {
        drop(greet(reach, room_code, Some(host_link.as_str()).filter(|_| !self.wants_browser()), language));
        if self.wants_browser() {
            let tell = move |fault| writeln!(io::stderr(), "{}", language.say(&fault));
            thread::spawn(move || open_browser(&host_link).or_else(tell));
        }
    }

    /// Opens the page of the one that runs, unless this call asks for something that the other may not do.
    fn show(&self, other: &Note, folder: &Path, language: Language) -> Result<(), Stop> {
        let origin = own_origin(other.port);
        let has_network_wish =
            self.port.is_some() || self.lan || !self.lan_address.is_empty() || self.public_url.is_some();
        if has_network_wish || self.patience.is_some() || self.guest.engine.is_some() {
            return Err(Stop::Fault(Message::new("running-otherwise").with("address", origin)));
        }
        writeln!(io::stdout(), "{}", language.say(&Message::new("running-already").with("address", origin)))?;
        if self.wants_browser() {
            let app = Running::open(folder, Terms::default())?;
            let host_secret = app.wait(app.access.host_secret())?;
            open_browser(&host_link(other.port, &host_secret)).map_err(Stop::Fault)?;
        }
        Ok(())
    }

    fn reserve_port(&self) -> Result<TcpSocket, Stop> {
        let port = self.port.unwrap_or(USUAL_PORT);
        // A script or a proxy counts on its port.
        let may_move = self.port.is_none() && self.public_url.is_none() && self.wants_browser();
        let spare = |error| {
            (1..=SPARE_PORTS).filter(|_| may_move).find_map(|step| port::reserve(port + step).ok()).ok_or(error)
        };
        port::reserve(port).or_else(spare).map_err(|error| port_fault(port, &error))
    }
}

fn host_link(port: u16, secret: &str) -> String {
    format!("{}{HOST_PATH}{secret}", own_origin(port))
}

fn port_fault(port: u16, error: &io::Error) -> Stop {
    let message = match error.kind() {
        ErrorKind::AddrInUse => Message::new("port-taken"),
        _ => Message::new("port-failed").because(words::cause(error)),
    };
    Stop::Fault(message.with("port", port))
}
