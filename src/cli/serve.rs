//! `touchmove serve`

use std::{
    env,
    io::{self, IsTerminal, Write},
    net::{IpAddr, Ipv4Addr, TcpListener},
    thread,
    time::Duration,
};

use axum::serve::ListenerExt;

use super::{DataFolder, GuestEngine, host_link};
use crate::{
    server::{self, Room},
    stop::Stop,
    store::Keeper,
    words::{Language, Message},
};

pub const USUAL_PORT: u16 = 8064;

/// How long a search that is under way may hold up the end. Its step was not acknowledged, so nothing is lost.
const LAST_CALL: Duration = Duration::from_millis(300);

/// Play in the browser
#[derive(clap::Args, Default)]
#[command(after_help = "Examples:\n  touchmove serve\n  touchmove serve --lan --data ~/club")]
pub struct Serve {
    /// The port to listen on; 0 takes a free one [default: 8064]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Let tablets and phones in the same network reach it
    #[arg(long)]
    lan: bool,
    /// Do not open the browser
    #[arg(long)]
    no_browser: bool,
    #[command(flatten)]
    folder: DataFolder,
    #[command(flatten)]
    guest: GuestEngine,
}

impl Serve {
    pub fn run(self, language: Language) -> Result<(), Stop> {
        // The port comes first, so that a second Touchmove gives up before it touches the file.
        let listener = self.listen()?;
        let port = listener.local_addr()?.port();
        let guest = self.guest.start()?;
        let store = self.folder.open()?;
        let host_secret = store.host_secret()?;
        let host_link = host_link::link(port, &host_secret);
        let (keeper, keeper_thread) = Keeper::start(store);
        tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).init();

        let runtime = tokio::runtime::Runtime::new()?;
        let served = runtime.block_on(async {
            let room = Room::new(keeper, host_secret, self.lan, guest);
            room.resume_clocks().await?;
            listener.set_nonblocking(true)?;
            let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| drop(stream.set_nodelay(true)));
            let asked_to_stop = asked_to_stop()?;
            // A server whose output nobody reads serves all the same.
            drop(self.greet(port, &host_link, language));
            if !self.no_browser && is_at_a_desktop() {
                thread::spawn(move || webbrowser::open(&host_link));
            }
            tokio::select! {
                served = axum::serve(listener, server::router(room)) => Ok(served?),
                () = asked_to_stop => Ok(()),
            }
        });
        runtime.shutdown_timeout(LAST_CALL);
        // Closing the store folds its log into the one file, which can then be copied.
        drop(keeper_thread.join());
        served
    }

    fn listen(&self) -> Result<TcpListener, Stop> {
        let port = self.port.unwrap_or(USUAL_PORT);
        TcpListener::bind((if self.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, port)).map_err(|error| {
            let message = match error.kind() {
                io::ErrorKind::AddrInUse => Message::new("port-taken"),
                _ => Message::new("port-failed").text("detail", error),
            };
            Stop::Fault(message.with("port", port))
        })
    }

    fn greet(&self, port: u16, host_link: &str, language: Language) -> io::Result<()> {
        let at = |message: Message, address: IpAddr| message.with("address", format!("http://{address}:{port}"));
        let mut messages = vec![at(Message::new("serving"), Ipv4Addr::LOCALHOST.into())];
        let is_watched = io::stdout().is_terminal();
        if self.lan {
            let addresses = network_addresses();
            messages.extend(addresses.is_empty().then(|| Message::new("serving-no-network")));
            messages.extend(addresses.into_iter().map(|address| at(Message::new("serving-lan"), address)));
        } else if is_watched {
            // Never with --lan: a teacher's screen is often on the wall.
            messages.push(Message::new("serving-host-link").with("address", host_link));
        }
        messages.extend(is_watched.then(|| Message::new("serving-stop")));
        messages.iter().try_for_each(|message| writeln!(io::stdout(), "{}", language.say(message)))
    }
}

fn network_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = interfaces.filter(|interface| interface.is_oper_up() && !interface.is_loopback());
    usable.map(|interface| interface.ip()).filter(IpAddr::is_ipv4).collect()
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
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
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
