//! The library, by HTTP and on the command line.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::harness::{Answer, Game, Server, run};

const GAMES: &str = include_str!("../data/annotated.pgn");
const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/annotated.pgn");

const ANNA_WINS: &str = "Müller, Anna against Réti, Ben";
const ANNA_LOSES: &str = "Berg, Carl against Mueller, Anna";
const CASTLING: &str = "Castling in Chess960";

/// Somebody with a cookie.
struct Patron<'a>(&'a Server, String);

impl<'a> Patron<'a> {
    fn new(server: &'a Server) -> Self {
        Self(server, server.get("/api/room").cookie())
    }

    fn ask(&self, method: &str, rest: &str, body: &str) -> Answer {
        self.0.ask(method, &format!("/api/library{rest}"), &[("Cookie", &self.1)], body)
    }

    /// Returns the player's route.
    fn name(&self, name: &str) -> String {
        let room = self.0.ask("POST", "/api/players", &[("Cookie", &self.1)], &json!({"name": name}).to_string()).json;
        format!("/api/players/{}", room["me"]["id"].as_str().unwrap())
    }

    fn start(&self, request: Value) -> Game {
        let created = self.0.ask("POST", "/api/games", &[("Cookie", &self.1)], &request.to_string()).json;
        Game { path: format!("/api/games/{}", created["id"].as_str().unwrap()), created, cookie: self.1.clone() }
    }

    /// Added, known, repaired and refused.
    fn import(&self, text: &str) -> Value {
        let report = self.ask("POST", "", text).json;
        json!([report["added"], report["known"], report["repaired"], report["refused"]])
    }

    fn titles(&self, query: &str) -> Vec<String> {
        let page = self.ask("GET", &format!("?{query}"), "").json;
        page["games"].as_array().unwrap().iter().map(|game| game["title"].as_str().unwrap().to_owned()).collect()
    }
}

#[test]
fn a_file_is_imported_once_with_a_report_and_found_by_player_result_and_date() {
    let server = Server::start();
    let you = Patron::new(&server);
    let report = you.ask("POST", "?file=club.pgn", GAMES).json;
    assert_eq!((&report["file"], &report["read"], &report["added"]), (&json!("club.pgn"), &json!(4), &json!(3)));
    let fault = report["notes"].as_array().unwrap().iter().find(|note| note["refused"] == true).unwrap();
    assert_eq!((&fault["game"], &fault["line"], &fault["column"]), (&json!(3), &json!(25), &json!(13)));
    assert_eq!(you.import(&GAMES.replace('\n', "\r\n")), json!([0, 3, 1, 1]));

    for (query, titles) in [
        ("", &[ANNA_WINS, ANNA_LOSES, CASTLING][..]),
        ("player=anna+MULLER", &[ANNA_WINS, ANNA_LOSES]),
        ("player=reti+m%C3%BCller", &[ANNA_WINS]),
        ("player=%25", &[]),
        ("player=anna&result=lost", &[ANNA_LOSES]),
        ("player=anna&result=won", &[ANNA_WINS]),
        ("result=1/2-1/2", &[CASTLING]),
        ("from=2023-06-01&to=30.5.2024", &[ANNA_LOSES]),
        ("from=2024&to=2024", &[ANNA_WINS]),
        ("order=oldest", &[ANNA_LOSES, ANNA_WINS, CASTLING]),
        ("offset=1&limit=1", &[ANNA_LOSES]),
    ] {
        assert_eq!(you.titles(query), titles, "{query}");
    }
    for (query, field) in [("?from=soon", "from"), ("?from=2024&to=2023", "to"), ("?result=won", "player")] {
        let answer = you.ask("GET", query, "");
        assert_eq!((answer.status, &answer.json["field"]), (400, &json!(field)));
    }

    let exported = you.ask("GET", "/pgn", "").text;
    assert!(exported.starts_with(&you.ask("GET", "/1/pgn", "").text));
    assert_eq!(you.ask("GET", "/pgn?player=carl", "").text, you.ask("GET", "/2/pgn", "").text);
    assert_eq!(you.import(&exported), json!([0, 3, 0, 0]));
    assert_eq!(you.import(&exported.replace("too late", "much too late")), json!([1, 2, 0, 0]));
}

#[test]
fn the_viewer_gets_comments_drawings_and_nested_variations() {
    let server = Server::start();
    let you = Patron::new(&server);
    you.import(GAMES);
    let opened = you.ask("GET", "/1?lang=de", "").json;
    let nodes = opened["nodes"].as_array().unwrap();
    let outline = nodes[1..].iter().map(|node| format!("{}:{}", node["played"]["parent"], node["played"]["san"]));
    assert_eq!(
        outline.collect::<Vec<_>>().join(" ").replace('"', ""),
        "0:e4 1:e5 2:Lc4 2:Sf3 4:Sc6 4:d6 6:d4 4:-- 8:Sxe5 5:Lb5 3:Sc6 11:Dh5 12:Sf6 12:g6 14:Df3 15:Sf6 13:Dxf7#"
    );
    assert_eq!(nodes[0]["comment"], "A short game with a lesson about f7.");
    assert_eq!(nodes[3]["comment"], "The bishop looks at the weakest square.");
    assert_eq!(nodes[3]["clock_ms"], 591_000);
    assert_eq!(
        nodes[3]["shapes"],
        json!([{"colour": "green", "from": "c4", "to": "f7"}, {"colour": "red", "from": "f7", "to": "f7"}])
    );
    assert_eq!(nodes[4]["preface"], "More usual is");
    assert_eq!(nodes[13]["annotations"], json!([{"code": 4, "symbol": "??", "text": "Ein grober Fehler."}]));
    assert_eq!(nodes[13]["evaluation"], "#1");
    assert_eq!(you.ask("GET", "/3", "").json["chess960"], true);
}

#[test]
fn people_see_and_delete_their_own_imports_and_the_host_all() {
    let server = Server::start();
    let anna = Patron::new(&server);
    let ben = Patron::new(&server);
    let host = Patron(&server, server.host());
    let player = anna.name("Anna");
    anna.import(GAMES);
    assert_eq!(run(&["library", "import", "--data", server.data()], "1. c4 *").status, 0);
    for (method, rest) in [("GET", "/1"), ("GET", "/1/pgn"), ("DELETE", "/1"), ("GET", "/4")] {
        assert_eq!(ben.ask(method, rest, "").status, 404, "{method} {rest}");
    }
    assert_eq!((ben.ask("GET", "/pgn", "").text, ben.ask("DELETE", "", "").json), (String::new(), json!({"games": 0})));
    assert_eq!(ben.import(GAMES)[0], 3);
    assert_eq!([&anna, &ben, &host].map(|patron| patron.titles("").len()), [3, 3, 7]);
    assert_eq!(host.ask("GET", "/1", "").json["game"]["imported_by"], "Anna");

    assert_eq!(anna.ask("DELETE", "/3", "").json["games"], 1);
    assert_eq!(anna.ask("DELETE", "?player=anna", "").json["games"], 2);
    assert_eq!((anna.ask("GET", "/3", "").status, anna.ask("GET", "", "").json["undoable"].clone()), (404, json!(2)));
    let undo = |patron: &Patron| patron.ask("POST", "/undo", "").json["games"].clone();
    assert_eq!([&ben, &host, &anna, &anna, &anna].map(undo), [0, 0, 2, 1, 0]);
    assert_eq!(anna.titles(""), [ANNA_WINS, ANNA_LOSES, CASTLING]);

    server.ask("DELETE", &player, &[("Cookie", &host.1)], "");
    assert_eq!((host.titles("").len(), host.ask("GET", "/1", "").status), (4, 404));
}

#[test]
fn a_game_that_ends_here_is_in_its_players_library_under_their_name_of_today() {
    let server = Server::start();
    let you = Patron::new(&server);
    let host = Patron(&server, server.host());
    let player = you.name("Zoë");
    let game = you.start(json!({"computer": {"side": "black"}}));
    let id = game.created["id"].as_str().unwrap();
    assert_eq!(you.titles(""), [""; 0]);
    server.play(&game, "resign");
    assert_eq!(you.titles("player=zoe+computer&source=played"), ["Zoë against Computer (level 1)"]);
    assert_eq!(Patron::new(&server).titles(""), [""; 0]);
    assert_eq!(you.ask("GET", &format!("/{id}"), "").json["game"]["result"], "0-1");
    assert_eq!(you.import(&you.ask("GET", "/pgn?lang=de", "").text), json!([0, 1, 0, 0]));
    assert_eq!(host.ask("DELETE", &format!("/{id}"), "").status, 409);

    server.ask("PATCH", &player, &[("Cookie", &host.1)], r#"{"name": "Ida"}"#);
    assert_eq!((host.titles("player=zoe").len(), host.titles("player=ida&result=lost").len()), (0, 1));
    server.ask("DELETE", &game.path, &[("Cookie", &host.1)], "");
    assert_eq!(host.titles(""), [""; 0]);
}

#[test]
fn an_opponent_keeps_the_game_of_an_erased_player_but_cannot_find_it_by_that_name() {
    let server = Server::start();
    let anna = Patron::new(&server);
    let ben = Patron::new(&server);
    let player = anna.name("Anna");
    let game = anna.start(json!({"seat": "white"}));
    let invitation = json!({"invitation": game.created["invitation"]}).to_string();
    server.ask("POST", &format!("{}/seats", game.path), &[("Cookie", &ben.1)], &invitation);
    server.play(&game, "resign");
    assert_eq!(ben.titles("player=anna"), ["Anna against Black"]);
    server.ask("DELETE", &player, &[("Cookie", &server.host())], "");
    assert_eq!((ben.titles("player=anna").len(), ben.titles("")), (0, vec!["White against Black".to_owned()]));
}

#[test]
fn an_upload_holds_up_no_move_and_one_past_the_limit_is_refused_unread() {
    let server = Server::start();
    let upload = |length: usize| {
        let address = server.address.trim_start_matches("http://");
        let mut stream = TcpStream::connect(address).unwrap();
        let head = format!("POST /api/library HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n");
        write!(stream, "{head}Content-Length: {length}\r\n\r\n").unwrap();
        stream
    };
    let answer = |mut stream: TcpStream| {
        let mut text = String::new();
        stream.read_to_string(&mut text).unwrap();
        text
    };
    assert!(answer(upload(1_000_000_001)).starts_with("HTTP/1.1 413"));

    // Far more than any other body may have.
    let games: String = (0..2_000).map(|round| format!("[Round \"{round}\"]\n\n1. e4 e5 *\n\n")).collect();
    let mut stream = upload(games.len());
    let (first, rest) = games.split_at(games.len() / 2);
    stream.write_all(first.as_bytes()).unwrap();
    assert_eq!(server.play(&server.new_game(json!({})), "e4 e5")["moves"], json!(["e2e4", "e7e5"]));
    stream.write_all(rest.as_bytes()).unwrap();
    assert!(answer(stream).contains(r#""added":2000"#));
}

#[test]
fn the_command_line_imports_lists_exports_deletes_and_undoes() {
    let folder = tempdir().unwrap();
    let data = folder.path().to_str().unwrap();
    let library = |words: &[&str]| run(&[&["library"], words, &["--data", data]].concat(), "");

    let imported = library(&["import", "missing.pgn", FILE]);
    assert_eq!(imported.out, format!("{FILE}: 4 games read, 3 added, 0 already there, 1 repaired, 1 refused.\n"));
    assert!(imported.err.starts_with("missing.pgn: "), "{}", imported.err);
    assert!(imported.err.contains(":25:13: refused game 3 (Berg, Carl against Réti, Ben): "), "{}", imported.err);
    assert_eq!(imported.status, 1);
    let again: Value = serde_json::from_str(&library(&["import", FILE, "--json"]).out).unwrap();
    assert_eq!((&again["added"], &again["known"]), (&json!(0), &json!(3)));

    assert_eq!(
        library(&["search", "anna", "müller", "--limit", "1"]).out,
        format!(
            "1  2024-05-31    1-0    {ANNA_WINS} (Club evening)\n1 of 2 games. --limit and --offset show others.\n"
        )
    );
    assert_eq!(library(&["list", "--from", "soon"]).status, 2);
    assert_eq!(library(&["export", "2"]).out, library(&["export", "--player", "carl"]).out);
    let file = folder.path().join("all.pgn");
    let export = || library(&["export", "-o", file.to_str().unwrap()]).status;
    assert_eq!((export(), export()), (0, 1));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), library(&["export", "1", "2", "3"]).out);

    assert_eq!((library(&["delete"]).status, library(&["delete", "1", "9"]).status), (2, 1));
    assert_eq!(library(&["delete", "1", "2", "--json"]).out, "{\"games\":2}\n");
    assert_eq!(library(&["undo"]).out, "2 games are back.\n");

    run(&["library", "import", "--data", data], "[White \"\u{9b}2J\u{202e}Eve\"]\n1. e4 *");
    assert!(!library(&["list"]).out.contains(['\u{9b}', '\u{202e}']));
}
