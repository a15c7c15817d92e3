//! Under which names the server can be reached, and by whom.

use std::net::{IpAddr, Ipv4Addr};
use std::{str::FromStr, sync::Arc};

use axum::http::{HeaderMap, HeaderName, Method, Uri, header, request::Parts, uri::Authority};
use touchmove_app::words::Message;

use super::{lan::Lan, networks::Network};

#[derive(Clone)]
pub struct Reach {
    pub port: u16,
    pub lan: Arc<Lan>,
    /// The address of a proxy in front of the server.
    pub public_url: Option<PublicUrl>,
}

/// An origin as a browser writes it: small letters, no path, and no port that goes without saying.
#[derive(Clone, Debug, PartialEq)]
pub struct PublicUrl {
    pub origin: String,
    host: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "write it like https://chess.example.org, with no path";
        let url: Uri = text.to_ascii_lowercase().parse().map_err(|_| FORM)?;
        let (Some(scheme @ ("http" | "https")), Some(host), "/", None) =
            (url.scheme_str(), url.host(), url.path(), url.query())
        else {
            return Err(FORM);
        };
        let port = url.port_u16().filter(|&port| port != if scheme == "https" { 443 } else { 80 });
        let origin = format!("{scheme}://{host}{}", port.map(|port| format!(":{port}")).unwrap_or_default());
        Ok(Self { origin, host: host.to_owned() })
    }
}

/// The server's address on its own computer.
pub fn own_origin(port: u16) -> String {
    format!("http://{}:{port}", Ipv4Addr::LOCALHOST)
}

fn text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get_all(name).iter().next_back().map(|value| value.to_str().unwrap_or_default())
}

impl Reach {
    /// No other device can reach it yet. `allowed` are the only addresses at which they may, if there are any.
    pub fn new(port: u16, allowed: Vec<Ipv4Addr>, public_url: Option<PublicUrl>) -> Self {
        Self { port, lan: Lan::closed(port, allowed).into(), public_url }
    }

    /// The addresses for other devices: the host's choice first, and then the likeliest.
    pub fn addresses(&self) -> Vec<String> {
        if let Some(public) = &self.public_url {
            return vec![public.origin.clone()];
        }
        let chosen = self.lan.chosen();
        let mut networks = self.lan.networks();
        networks.sort_by_key(|network| Some(network.address) != chosen);
        networks.iter().map(|network| self.origin_in(network)).collect()
    }

    pub(super) fn origin_in(&self, network: &Network) -> String {
        format!("http://{}:{}", network.address, self.port)
    }

    /// Keeps other web pages out: a name that is not ours in `Host`, or another site in `Origin`.
    pub fn check(&self, headers: &HeaderMap) -> Result<(), Message> {
        let host = text(headers, header::HOST).unwrap_or_default().to_ascii_lowercase();
        let name = host.parse().map(|host: Authority| host.host().to_owned()).unwrap_or_default();
        let public = self.public_url.as_ref();
        let is_public = public.is_some_and(|public| public.host == name);
        if !is_public && !self.is_own_name(&name) {
            return Err(Message::new("unknown-host"));
        }
        let is_ours = |origin: &str| {
            public.is_some_and(|public| origin == public.origin)
                || (!is_public && origin.strip_prefix("http://") == Some(&host))
        };
        match text(headers, header::ORIGIN) {
            Some(origin) if !is_ours(&origin.to_ascii_lowercase()) => Err(Message::new("foreign-origin")),
            _ => Ok(()),
        }
    }

    /// A stranger can point any public name at this computer, but not an address or a name that only the home network
    /// resolves.
    fn is_own_name(&self, name: &str) -> bool {
        let is_local =
            !name.is_empty() && (!name.contains('.') || name.ends_with(".local") || name.ends_with(".home.arpa"));
        name == "localhost"
            || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || (is_local && self.lan.is_open())
    }

    /// Where a browser goes that asks for a screen at `localhost`, so that this computer has one name and one cookie.
    pub fn instead_of_localhost(&self, request: &Parts) -> Option<String> {
        let host: Authority = text(&request.headers, header::HOST)?.parse().ok()?;
        let is_screen = request.method == Method::GET && text(&request.headers, header::ACCEPT)?.contains("text/html");
        let is_moved = is_screen && host.host().eq_ignore_ascii_case("localhost") && self.public_url.is_none();
        let path = request.uri.path_and_query().filter(|path| !path.path().starts_with("/api/"))?;
        is_moved.then(|| format!("{}{path}", own_origin(host.port_u16().unwrap_or(80))))
    }

    /// Whether the browser speaks TLS to a proxy, so that its cookies should never travel without it.
    pub fn is_secure(&self, headers: &HeaderMap) -> bool {
        self.public_url.as_ref().and_then(|public| public.origin.strip_prefix("https://")).is_some_and(|authority| {
            text(headers, header::HOST) == Some(authority)
                || text(headers, HeaderName::from_static("x-forwarded-proto")) == Some("https")
        })
    }

    /// The address that limits apply to. It is `None` for the host's own computer, unless that is the proxy.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Option<IpAddr> {
        if !peer.is_loopback() {
            return Some(peer);
        }
        self.public_url.as_ref()?;
        // The proxy adds the last entry; the client could have written any before it.
        let forwarded =
            text(headers, HeaderName::from_static("x-forwarded-for")).and_then(|list| list.rsplit(',').next());
        Some(forwarded.and_then(|address| address.trim().parse().ok()).unwrap_or(peer))
    }
}
