//! This computer's addresses in the networks that it is in.

use std::collections::HashSet;
use std::net::{IpAddr, Ipv4Addr};

/// Parts of the names that Linux, macOS and Windows give to the networks of containers, virtual machines and VPNs.
const VIRTUAL_NAMES: [&str; 14] = [
    "docker",
    "br-",
    "bridge",
    "virbr",
    "veth",
    "vm",
    "vbox",
    "virtual",
    "tun",
    "tap",
    "vpn",
    "wg",
    "wireguard",
    "tailscale",
];

#[derive(Clone)]
pub struct Network {
    pub address: Ipv4Addr,
    /// Of its interface, such as `Wi-Fi` or `eth0`. It may be empty.
    pub name: String,
}

/// Those of the `allowed` addresses, or without any, all that are connected, with the likeliest for a phone first.
pub fn list(allowed: &[Ipv4Addr]) -> Vec<Network> {
    let mut networks = connected();
    if !allowed.is_empty() {
        let name = |address| networks.iter().find(|known| known.address == address).map(|known| known.name.clone());
        networks =
            allowed.iter().map(|&address| Network { address, name: name(address).unwrap_or_default() }).collect();
    }
    let mut seen = HashSet::new();
    networks.retain(|network| seen.insert(network.address));
    networks
}

fn connected() -> Vec<Network> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let network = |interface: if_addrs::Interface| match interface.ip() {
        IpAddr::V4(address) if !address.is_loopback() => Some(Network { address, name: interface.name }),
        _ => None,
    };
    let mut networks: Vec<_> = interfaces.filter(if_addrs::Interface::is_oper_up).filter_map(network).collect();
    networks.sort_by_key(unlikeliness);
    networks
}

/// Phones are on the Wi-Fi, where the router hands out private addresses.
fn unlikeliness(Network { address, name }: &Network) -> [bool; 3] {
    let name = name.to_lowercase();
    [address.is_link_local(), VIRTUAL_NAMES.iter().any(|part| name.contains(part)), !address.is_private()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wifi_comes_before_virtual_machines_and_tunnels() {
        let mut networks = [
            ("Ethernet", [169, 254, 3, 4]),
            ("vEthernet (WSL)", [172, 20, 0, 1]),
            ("VirtualBox Host-Only Network", [192, 168, 56, 1]),
            ("OpenVPN Data Channel Offload", [10, 8, 0, 2]),
            ("NordLynx", [100, 64, 0, 2]),
            ("WLAN", [192, 168, 178, 20]),
        ]
        .map(|(name, address)| Network { address: address.into(), name: name.to_owned() });
        networks.sort_by_key(unlikeliness);
        assert_eq!([&networks[0].name, &networks[5].name], ["WLAN", "Ethernet"]);
    }
}
