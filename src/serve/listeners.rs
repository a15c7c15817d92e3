//! The sockets that listen: always one for this computer, and one for each of its networks while tablets may join.
//!
//! None listens on all addresses at once. On Windows and macOS another program could bind the loopback address beside
//! such a socket, and would then get the host's requests.

use std::future::poll_fn;
use std::io;
use std::net::{IpAddr, Ipv4Addr};
use std::sync::Mutex;
use std::task::Poll;

use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use touchmove_app::common::lock;

use super::networks::{self, Network};

/// After a restart every phone in the room calls at the same moment.
const BACKLOG: u32 = 4096;

/// The other end of a connection.
#[derive(Clone)]
pub struct Peer {
    pub address: IpAddr,
    /// Whether it came by this computer's own socket.
    pub is_local: bool,
    /// Cancelled when it may no longer be here.
    pub welcome: CancellationToken,
}

pub struct Listeners {
    pub port: u16,
    local: TcpListener,
    /// If there are any, tablets join at no other address.
    allowed: Vec<Ipv4Addr>,
    /// `None` while tablets may not join.
    lan: Mutex<Option<Lan>>,
    changed: Notify,
}

#[derive(Default)]
struct Lan {
    /// The likeliest first.
    sockets: Vec<(Network, TcpListener)>,
    chosen: Option<Ipv4Addr>,
    welcome: CancellationToken,
}

/// Takes a port on the loopback address, without listening yet.
pub fn reserve(port: u16) -> io::Result<TcpSocket> {
    if !cfg!(target_os = "linux") {
        // Elsewhere the bind below succeeds beside a program that has this port on all addresses.
        bind(Ipv4Addr::UNSPECIFIED, port)?;
    }
    bind(Ipv4Addr::LOCALHOST, port)
}

fn bind(address: Ipv4Addr, port: u16) -> io::Result<TcpSocket> {
    let socket = TcpSocket::new_v4()?;
    // Lets it start again at once. On Windows this would let two programs share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind((address, port).into())?;
    Ok(socket)
}

impl Listeners {
    pub fn new(reserved: TcpSocket, allowed: Vec<Ipv4Addr>) -> io::Result<Self> {
        let port = reserved.local_addr()?.port();
        Ok(Self { port, local: reserved.listen(BACKLOG)?, allowed, lan: Mutex::default(), changed: Notify::new() })
    }

    /// It stays closed if the computer has addresses and can listen on none of them.
    pub fn open_lan(&self) -> io::Result<()> {
        let networks = networks::list(&self.allowed);
        let mut lan = lock(&self.lan);
        if lan.is_none() {
            let mut opened = Lan::default();
            if let Err(error) = self.listen_on(networks, &mut opened)
                && opened.sockets.is_empty()
            {
                return Err(error);
            }
            *lan = Some(opened);
        }
        Ok(())
    }

    /// Also cuts the connections of those who have joined.
    pub fn close_lan(&self) {
        if let Some(lan) = lock(&self.lan).take() {
            lan.welcome.cancel();
        }
    }

    pub fn is_on_lan(&self) -> bool {
        lock(&self.lan).is_some()
    }

    /// A laptop moves, and a service may start before its network.
    pub fn follow_networks(&self) {
        if !self.is_on_lan() {
            return;
        }
        let networks = networks::list(&self.allowed);
        if let Some(lan) = lock(&self.lan).as_mut() {
            // An address that fails is not offered, and is tried again the next time.
            drop(self.listen_on(networks, lan));
        }
    }

    /// Takes all networks that it can, and returns the fault of the last that it cannot.
    fn listen_on(&self, networks: Vec<Network>, lan: &mut Lan) -> io::Result<()> {
        let mut earlier = std::mem::take(&mut lan.sockets);
        let mut outcome = Ok(());
        for network in networks {
            let kept = earlier.extract_if(.., |(known, _)| known.address == network.address).next();
            let listen = || bind(network.address, self.port)?.listen(BACKLOG);
            match kept.map_or_else(listen, |(_, socket)| Ok(socket)) {
                Ok(socket) => lan.sockets.push((network, socket)),
                Err(error) => outcome = Err(error),
            }
        }
        self.changed.notify_one();
        outcome
    }

    /// Where tablets can join now, the likeliest first.
    pub fn networks(&self) -> Vec<Network> {
        lock(&self.lan).iter().flat_map(|lan| &lan.sockets).map(|(network, _)| network.clone()).collect()
    }

    pub fn chosen(&self) -> Option<Ipv4Addr> {
        lock(&self.lan).as_ref()?.chosen
    }

    pub fn choose(&self, address: Ipv4Addr) {
        if let Some(lan) = lock(&self.lan).as_mut() {
            lan.chosen = Some(address);
        }
    }

    pub async fn accept(&self) -> io::Result<(TcpStream, Peer)> {
        loop {
            tokio::select! {
                accepted = self.local.accept() => {
                    let (stream, from) = accepted?;
                    return Ok((stream, Peer { address: from.ip(), is_local: true, welcome: CancellationToken::new() }));
                }
                accepted = self.accept_from_lan() => return accepted,
                () = self.changed.notified() => {}
            }
        }
    }

    /// The sockets stay behind the lock, so that closing them takes effect at once.
    fn accept_from_lan(&self) -> impl Future<Output = io::Result<(TcpStream, Peer)>> {
        poll_fn(|context| {
            let lan = lock(&self.lan);
            let Some(Lan { sockets, welcome, .. }) = lan.as_ref() else { return Poll::Pending };
            let ready = sockets.iter().map(|(_, socket)| socket.poll_accept(context)).find(Poll::is_ready);
            ready.unwrap_or(Poll::Pending).map_ok(|(stream, from)| {
                (stream, Peer { address: from.ip(), is_local: false, welcome: welcome.child_token() })
            })
        })
    }
}
