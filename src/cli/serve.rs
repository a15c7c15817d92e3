//! `touchmove serve`

use std::io::{self, IsTerminal, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;
use std::{env, thread};

use qrcode::{QrCode, render::unicode::Dense1x2};
use tokio::net::TcpSocket;
use touchmove_app::game::Terms;
use touchmove_app::words::{self, Language, Message};

use super::options::{DataFolder, EngineOption, between};
use crate::running::Running;
use crate::serve::{HOST_PATH, PublicUrl, Reach, serve};
use crate::stop::Stop;

pub const USUAL_PORT: u16 = 8064;

/// Play in the browser
#[derive(clap::Args, Default)]
#[command(after_help = "Examples:\n  touchmove serve\n  touchmove serve --lan --data ~/club")]
pub struct Serve {
    /// The port to listen on; 0 takes a free one [default: 8064]
    #[arg(long, value_name = "N", value_parser = between(0, u16::MAX))]
    port: Option<u16>,
    /// Let tablets and phones in the same network reach it
    #[arg(long)]
    lan: bool,
    /// The address of a proxy in front of it, with its https:// at the start
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// How long a player may be away before the other can end the game [default: 90]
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

impl Serve {
    pub fn run(self, language: Language) -> Result<(), Stop> {
        tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).init();
        // Each connection is a file handle, and some systems start a program with just 256.
        drop(rlimit::increase_nofile_limit(u64::MAX));
        // The port comes first, so that a second Touchmove gives up before it touches the file.
        let socket = self.bind()?;
        let reach = Reach { port: socket.local_addr()?.port(), is_on_lan: self.lan, public_url: self.public_url };
        let mut terms = Terms { is_served: true, ..self.guest.terms()? };
        terms.patience = self.patience.map_or(terms.patience, |seconds| Duration::from_secs(seconds.into()));
        let reached = reach.clone();
        terms.addresses = Box::new(move || reached.addresses());
        let app = Running::open(&self.folder.path()?, terms)?;
        app.wait(async {
            // After a restart every phone in the room calls at the same moment.
            let listener = socket.listen(4096)?;
            let host_secret = app.people.host_secret().await?;
            app.resume().await?;
            let asked_to_stop = asked_to_stop()?;
            let host_link = format!("{}{HOST_PATH}{host_secret}", own_origin(reach.port));
            // A server whose output nobody reads serves all the same.
            drop(greet(&reach, &host_link, language));
            if !self.no_browser && is_at_a_desktop() {
                thread::spawn(move || webbrowser::open(&host_link));
            }
            tokio::select! {
                _ = tokio::spawn(serve(listener, app.routes.clone(), reach, host_secret)) => Ok(()),
                () = asked_to_stop => Ok(()),
            }
        })
    }

    fn bind(&self) -> Result<TcpSocket, Stop> {
        let port = self.port.unwrap_or(USUAL_PORT);
        let bind = || {
            let socket = TcpSocket::new_v4()?;
            // Lets it start again at once. On Windows this would let two programs share the port.
            socket.set_reuseaddr(cfg!(unix))?;
            socket
                .bind(SocketAddr::from((if self.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, port)))?;
            Ok(socket)
        };
        bind().map_err(|error: io::Error| {
            let message = match error.kind() {
                io::ErrorKind::AddrInUse => Message::new("port-taken"),
                _ => Message::new("port-failed").because(words::cause(&error)),
            };
            Stop::Fault(message.with("port", port))
        })
    }
}

/// The server's address on its own computer.
pub fn own_origin(port: u16) -> String {
    format!("http://{}:{port}", Ipv4Addr::LOCALHOST)
}

fn greet(reach: &Reach, host_link: &str, language: Language) -> io::Result<()> {
    let mut output = io::stdout().lock();
    let addresses = reach.addresses();
    let is_watched = output.is_terminal();
    let say = |message: Message, address: &str| language.say(&message.with("address", address));
    writeln!(output, "{}", say(Message::new("serving"), &own_origin(reach.port)))?;
    for address in &addresses {
        writeln!(output, "{}", say(Message::new("serving-lan"), address))?;
    }
    if let Some(code) = addresses
        .first()
        .and_then(|address| qr_code(&format!("{address}/room"), is_watched && env::var_os("NO_COLOR").is_none()))
    {
        write!(output, "{code}")?;
    } else if reach.is_on_lan {
        writeln!(output, "{}", language.phrase("serving-no-network"))?;
    } else if is_watched {
        // Never where others can reach it: a teacher's screen is often on the wall.
        writeln!(output, "{}", say(Message::new("serving-host-link"), host_link))?;
    }
    if is_watched { writeln!(output, "{}", language.phrase("serving-stop")) } else { Ok(()) }
}

/// A person started it, rather than a script or a service, and has a screen to show a browser on.
fn is_at_a_desktop() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_screen = cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
    io::stdout().is_terminal() && has_screen && !is_set("SSH_CONNECTION")
}

#[cfg(unix)]
fn asked_to_stop() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn asked_to_stop() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

/// With `coloured` it is dark on light on any terminal. Without, it is drawn for a dark background.
fn qr_code(text: &str, coloured: bool) -> Option<String> {
    let picture =
        QrCode::new(text).ok()?.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let (on, off) = if coloured { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    Some(picture.lines().map(|line| format!("{on}{line}{off}\n")).collect())
}
