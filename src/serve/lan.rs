//! The sockets for other devices: while tablets may join, one listens in each of this computer's networks.

use std::future::poll_fn;
use std::io;
use std::net::Ipv4Addr;
use std::sync::Mutex;
use std::task::Poll;

use futures_util::task::AtomicWaker;
use tokio::net::{TcpListener, TcpStream};
use tokio_util::sync::CancellationToken;
use touchmove_app::common::lock;

use super::networks::{self, Network};
use super::{connections::Peer, port};

pub struct Lan {
    port: u16,
    /// If there are any, tablets join at no other address.
    allowed: Vec<Ipv4Addr>,
    /// `None` while tablets may not join.
    open: Mutex<Option<Open>>,
    /// The task in [`Lan::accept`], which must hear of a new socket.
    acceptor: AtomicWaker,
}

#[derive(Default)]
struct Open {
    /// The likeliest first.
    sockets: Vec<(Network, TcpListener)>,
    chosen: Option<Ipv4Addr>,
    welcome: CancellationToken,
}

impl Lan {
    pub fn closed(port: u16, allowed: Vec<Ipv4Addr>) -> Self {
        Self { port, allowed, open: Mutex::default(), acceptor: AtomicWaker::new() }
    }

    /// It stays closed if the computer has addresses and can listen on none of them.
    pub fn open(&self) -> io::Result<()> {
        let networks = networks::list(&self.allowed);
        let mut open = lock(&self.open);
        if open.is_none() {
            let mut opened = Open::default();
            if let Err(error) = self.listen_in(networks, &mut opened)
                && opened.sockets.is_empty()
            {
                return Err(error);
            }
            *open = Some(opened);
        }
        Ok(())
    }

    /// Also cuts the connections of those who have joined.
    pub fn close(&self) {
        if let Some(open) = lock(&self.open).take() {
            open.welcome.cancel();
        }
    }

    pub fn is_open(&self) -> bool {
        lock(&self.open).is_some()
    }

    /// A laptop moves, and a service may start before its network.
    pub fn follow_networks(&self) {
        if !self.is_open() {
            return;
        }
        let networks = networks::list(&self.allowed);
        if let Some(open) = lock(&self.open).as_mut() {
            // An address that fails is not offered, and is tried again the next time.
            drop(self.listen_in(networks, open));
        }
    }

    /// Takes all networks that it can, and returns the fault of the last that it cannot.
    fn listen_in(&self, networks: Vec<Network>, open: &mut Open) -> io::Result<()> {
        let mut earlier = std::mem::take(&mut open.sockets);
        let mut outcome = Ok(());
        for network in networks {
            let kept = earlier.extract_if(.., |(known, _)| known.address == network.address).next();
            let listen = || port::bind(network.address, self.port).and_then(port::listen);
            match kept.map_or_else(listen, |(_, socket)| Ok(socket)) {
                Ok(socket) => open.sockets.push((network, socket)),
                Err(error) => outcome = Err(error),
            }
        }
        self.acceptor.wake();
        outcome
    }

    /// Where tablets can join now, the likeliest first.
    pub fn networks(&self) -> Vec<Network> {
        lock(&self.open).iter().flat_map(|open| &open.sockets).map(|(network, _)| network.clone()).collect()
    }

    pub fn chosen(&self) -> Option<Ipv4Addr> {
        lock(&self.open).as_ref()?.chosen
    }

    pub fn choose(&self, address: Ipv4Addr) {
        if let Some(open) = lock(&self.open).as_mut() {
            open.chosen = Some(address);
        }
    }

    /// The sockets stay behind the lock, so that closing them takes effect at once.
    pub fn accept(&self) -> impl Future<Output = io::Result<(TcpStream, Peer)>> {
        poll_fn(|context| {
            self.acceptor.register(context.waker());
            let open = lock(&self.open);
            let Some(Open { sockets, welcome, .. }) = open.as_ref() else { return Poll::Pending };
            let ready = sockets.iter().map(|(_, socket)| socket.poll_accept(context)).find(Poll::is_ready);
            ready.unwrap_or(Poll::Pending).map_ok(|(stream, from)| {
                (stream, Peer { address: from.ip(), is_local: false, welcome: welcome.child_token() })
            })
        })
    }
}
