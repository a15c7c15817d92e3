//! "Let tablets join". Other loopback addresses, which Linux has, stand in for the computer's networks.

use std::io::Read;
use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use serde_json::{Value, json};

use crate::harness::{Answer, Server, Watcher, run};

const NETWORKS: [&str; 4] = ["--lan-address", "127.0.0.2", "--lan-address", "127.0.0.3"];

fn change(server: &Server, cookie: &str, wish: Value) -> Answer {
    server.ask("PUT", "/api/tablets", &[("Cookie", cookie)], &wish.to_string())
}

fn origin(server: &Server, address: &str) -> String {
    server.address.replace("127.0.0.1", address)
}

fn socket_address(server: &Server, address: &str) -> String {
    origin(server, address).replace("http://", "")
}

fn listens(server: &Server, address: &str) -> bool {
    TcpStream::connect(socket_address(server, address)).is_ok()
}

#[test]
fn only_the_host_lets_tablets_join_and_only_until_the_next_start() {
    let mut server = Server::start_with(&NETWORKS);
    let guest = server.new_game(json!({})).cookie;
    assert_eq!(change(&server, &guest, json!({"may_join": true})).status, 403);
    assert_eq!(server.get("/api/tablets").status, 403);
    assert!(!listens(&server, "127.0.0.2"));

    assert_eq!(change(&server, &server.host(), json!({"may_join": true})).json["may_join"], true);
    assert_eq!(change(&server, &guest, json!({"may_join": false})).status, 403);
    assert_eq!(["127.0.0.2", "127.0.0.3", "127.0.0.4"].map(|address| listens(&server, address)), [true, true, false]);

    server.restart();
    let tablets = server.ask("GET", "/api/tablets", &[("Cookie", &server.host())], "").json;
    assert_eq!(tablets, json!({"may_join": false, "addresses": [], "chosen": null}));
}

#[test]
fn turning_it_off_cuts_the_other_devices_and_not_the_hosts() {
    let server = Server::start_with(&[&NETWORKS[..], &["--lan"]].concat());
    let host = server.host();
    let game = server.new_game(json!({}));
    let mut idle = TcpStream::connect(socket_address(&server, "127.0.0.2")).unwrap();
    idle.set_read_timeout(Some(Duration::from_secs(10))).unwrap();
    let live = format!("ws://{}{}/live", socket_address(&server, "127.0.0.2"), game.path);
    let mut tablet = Watcher(tungstenite::connect(live).unwrap().0);
    tablet.until(|_| true);
    let mut own = server.watch(&game);

    assert_eq!(change(&server, &host, json!({"may_join": false})).json["may_join"], false);
    assert!(!listens(&server, "127.0.0.2"));
    assert_eq!(idle.read(&mut [0]).unwrap(), 0);
    assert!(tablet.is_hung_up_on());
    assert_eq!(server.get("/api/options").json["addresses"], json!([]));
    server.play(&game, "e4");
    own.until(|view| view["moves"] == json!(["e2e4"]));

    change(&server, &host, json!({"may_join": true}));
    let again = ureq::Agent::config_builder().proxy(None).build().new_agent();
    assert_eq!(again.get(origin(&server, "127.0.0.2") + &game.path).call().unwrap().status(), 200);
}

#[test]
fn the_address_that_the_host_chooses_comes_first() {
    let server = Server::start_with(&[&NETWORKS[..], &["--lan"]].concat());
    let host = server.host();
    let [first, second, foreign] = ["127.0.0.2", "127.0.0.3", "127.0.0.4"].map(|address| origin(&server, address));
    assert_eq!(server.get("/api/options").json["addresses"], json!([first, second]));
    assert_eq!(change(&server, &host, json!({"chosen": second})).json["chosen"], json!(second));
    assert_eq!(change(&server, &host, json!({"chosen": foreign})).status, 409);
    assert_eq!(server.get("/api/options").json["addresses"], json!([second, first]));
}

#[test]
fn it_stays_off_where_it_cannot_listen_and_has_no_say_behind_a_proxy() {
    let server = Server::start_with(&NETWORKS[..2]);
    let _other_program = TcpListener::bind(socket_address(&server, "127.0.0.2")).unwrap();
    assert_eq!(change(&server, &server.host(), json!({"may_join": true})).status, 409);
    assert_eq!(change(&server, &server.host(), json!({})).json["may_join"], false);

    let proxied = Server::start_with(&[&NETWORKS[..], &["--public-url", "https://chess.example"]].concat());
    assert_eq!(change(&proxied, &proxied.host(), json!({"may_join": true})).status, 409);
    assert!(!listens(&proxied, "127.0.0.2"));
    assert_eq!(run(&["serve", "--lan-address", "0.0.0.0"], "").status, 2);
}
