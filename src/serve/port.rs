//! Takes a port on one address.
//!
//! Nothing listens on all addresses at once. On Windows and macOS another program could bind the loopback address beside
//! such a socket, and would then get the host's requests.

use std::{io, net::Ipv4Addr};

use tokio::net::{TcpListener, TcpSocket};

/// After a restart every phone in the room calls at the same moment.
const BACKLOG: u32 = 4096;

/// On the loopback address, without listening yet.
pub fn reserve(port: u16) -> io::Result<TcpSocket> {
    if !cfg!(target_os = "linux") {
        // Elsewhere the bind below succeeds beside a program that has this port on all addresses.
        bind(Ipv4Addr::UNSPECIFIED, port)?;
    }
    bind(Ipv4Addr::LOCALHOST, port)
}

pub fn bind(address: Ipv4Addr, port: u16) -> io::Result<TcpSocket> {
    let socket = TcpSocket::new_v4()?;
    // Lets it start again at once. On Windows this would let two programs share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind((address, port).into())?;
    Ok(socket)
}

pub fn listen(socket: TcpSocket) -> io::Result<TcpListener> {
    socket.listen(BACKLOG)
}
