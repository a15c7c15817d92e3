//! The cookies of a device and of the host. Unlike a page's storage, they outlive a change of port.

use axum::http::{HeaderMap, HeaderName, header};
use cookie::{Cookie, SameSite, time::Duration};
use touchmove_app::common::secret;

pub const DEVICE_COOKIE: &str = "touchmove-device";
/// How the name of a host's cookie begins.
const HOST_COOKIE: &str = "touchmove-host";
/// Browsers keep no cookie longer.
const LIFETIME: Duration = Duration::days(400);

pub type SetCookie = (HeaderName, String);

/// Every program on this computer's name adds its own, in any encoding.
fn all(headers: &HeaderMap) -> impl Iterator<Item = Cookie<'_>> {
    let lines = headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    lines.flat_map(Cookie::split_parse).flatten()
}

pub fn device(headers: &HeaderMap) -> Option<String> {
    let ours = all(headers).find(|cookie| cookie.name() == DEVICE_COOKIE && secret::is_well_formed(cookie.value()));
    ours.map(|cookie| cookie.value().to_owned())
}

/// Of every club on this computer.
pub fn of_hosts(headers: &HeaderMap) -> impl Iterator<Item = Cookie<'_>> {
    all(headers).filter(|cookie| cookie.name().starts_with(HOST_COOKIE))
}

pub fn set_device(device_secret: &str, is_secure: bool) -> SetCookie {
    set(DEVICE_COOKIE, device_secret, LIFETIME, is_secure)
}

/// Cookies ignore the port, so each link has a name of its own, and a second club does not sign the first one out.
pub fn set_host(host_secret: &str, is_secure: bool) -> SetCookie {
    let name = format!("{HOST_COOKIE}-{:.8}", secret::derived(host_secret, "cookie name"));
    set(&name, host_secret, LIFETIME, is_secure)
}

pub fn remove(name: &str, is_secure: bool) -> SetCookie {
    set(name, "", Duration::ZERO, is_secure)
}

fn set(name: &str, value: &str, lifetime: Duration, is_secure: bool) -> SetCookie {
    let cookie = Cookie::build((name, value)).path("/").http_only(true).same_site(SameSite::Lax).secure(is_secure);
    (header::SET_COOKIE, cookie.max_age(lifetime).to_string())
}
