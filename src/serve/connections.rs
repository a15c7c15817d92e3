//! Accepts connections, as many as the limits allow.

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::Router;
use hyper::{body::Incoming, server::conn::http1, service::Service};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{interval, sleep, timeout};
use tokio_util::sync::CancellationToken;
use touchmove_app::words::Language;

use super::lan::Lan;
use super::limits::{HEAD_BYTES, Limits, REQUEST_TIME};

/// The other end of a request's connection.
#[derive(Clone)]
pub struct Peer {
    pub address: IpAddr,
    /// Whether it came by this computer's own socket.
    pub is_local: bool,
    /// Cancelled when it may no longer be here.
    pub welcome: CancellationToken,
}

pub async fn accept(local: TcpListener, lan: &Lan, router: Router, limits: &Arc<Limits>) -> ! {
    let router = TowerToHyperService::new(router);
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(REQUEST_TIME).max_buf_size(HEAD_BYTES);
    let mut tidying = interval(Duration::from_secs(3));
    loop {
        let accepted = tokio::select! {
            accepted = local.accept() => accepted.map(|(stream, from)| {
                (stream, Peer { address: from.ip(), is_local: true, welcome: CancellationToken::new() })
            }),
            accepted = lan.accept() => accepted,
            _ = tidying.tick() => {
                limits.tidy();
                lan.follow_networks();
                continue;
            }
        };
        let Ok((stream, peer)) = accepted else {
            // Most likely out of file handles, which closing connections will bring back.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        let Some(slot) = limits.connect(Some(peer.address).filter(|address| !address.is_loopback())) else {
            tokio::spawn(timeout(Duration::from_secs(1), turn_away(stream)));
            continue;
        };
        drop(stream.set_nodelay(true));
        let router = router.clone();
        let welcome = peer.welcome.clone();
        let service = hyper::service::service_fn(move |mut request: hyper::Request<Incoming>| {
            request.extensions_mut().insert(peer.clone());
            router.call(request)
        });
        let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        tokio::spawn(async move {
            tokio::select! {
                // In this order, or a request that has just arrived would still be answered.
                biased;
                () = welcome.cancelled() => {}
                // A connection that breaks is the other end's affair.
                _ = connection => {}
            }
            drop(slot);
        });
    }
}

async fn turn_away(mut stream: TcpStream) -> std::io::Result<()> {
    // Closing with a request unread would reset the connection before the answer is seen.
    let _ = stream.read(&mut [0; 2048]).await?;
    let body = serde_json::json!({ "error": Language::of_environment().phrase("too-many-connections") }).to_string();
    let head =
        "HTTP/1.1 503 Service Unavailable\r\nContent-Type: application/json\r\nRetry-After: 5\r\nConnection: close";
    stream.write_all(format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).as_bytes()).await
}
