//! A large import while games go on, and searching and exporting what it brought.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use hyper::Request;
use serde_json::{Value, json};
use tokio::{task::JoinSet, time::sleep};
use touchmove_notation::PgnWriter;
use touchmove_rules::Position;

use crate::{Outcome, client::Client, server::Server};

const PLIES: usize = 80;
const PLAYERS: u32 = 5_000;
/// Each running game makes a move this often.
const PACE: Duration = Duration::from_millis(200);

const SEARCHES: [&str; 5] = [
    "",
    "player=muller+4711",
    "player=muller&result=won",
    "result=0-1&from=2010&to=2012-06",
    "order=oldest&offset=50000",
];

/// How long each move took to be acknowledged.
type Delays = Arc<Mutex<Vec<Duration>>>;

/// Measure a large import, the delay of moves meanwhile, and searches, an export and an erasure afterwards
#[derive(clap::Args)]
pub struct Library {
    /// Games to import, each of up to 80 plies with a clock comment on every one
    #[arg(long, default_value_t = 100_000)]
    games: u32,
    /// Games that are being played
    #[arg(long, default_value_t = 30)]
    running: u32,
}

impl Library {
    pub async fn run(self, server: &Server) -> Outcome {
        let pgn: String = (0..self.games).map(random_game).collect();
        println!("{} games, {} MB", self.games, pgn.len() / 1_000_000);
        let delays = Delays::default();
        let mut players = JoinSet::new();
        for number in 0..self.running {
            players.spawn(keep_playing(server.address, number, delays.clone()));
        }
        let mut client = Client::connect(server.address).await?;
        let host = format!("Bearer {}", server.host_secret()?);
        let mut timed = async |method: &str, path: String, body: String| -> Outcome {
            let request = Request::builder().method(method).uri(&path).header("authorization", &host);
            let start = Instant::now();
            let answer = client.send(request, body).await?;
            println!("{method} {path}: {:.1?}, {}", start.elapsed(), gist(&answer));
            Ok(())
        };
        sleep(Duration::from_secs(5)).await;
        report("with nothing else to do", &delays);
        for (text, when) in [(pgn.clone(), "during the import"), (pgn.clone(), "during the same import again")] {
            timed("POST", "/api/library".to_owned(), text).await?;
            report(when, &delays);
        }
        for search in SEARCHES {
            timed("GET", format!("/api/library?{search}"), String::new()).await?;
        }
        for (method, rest) in [("GET", "/pgn"), ("DELETE", ""), ("POST", "/undo")] {
            timed(method, format!("/api/library{rest}"), String::new()).await?;
        }
        report("during all that", &delays);
        let player = import_as_a_player(server.address, pgn).await?;
        report("during a player's import", &delays);
        timed("DELETE", format!("/api/players/{player}"), String::new()).await?;
        report("while that player was erased", &delays);
        if let Some(megabytes) = server.peak_megabytes() {
            println!("server: {megabytes:.0} MB at most");
        }
        // The players never stop by themselves, except on a fault.
        players.try_join_next().map_or(Ok(()), |stopped| stopped?)
    }
}

/// Returns the new player's id.
async fn import_as_a_player(address: SocketAddr, pgn: String) -> Outcome<String> {
    let mut client = Client::connect(address).await?;
    let post = |path| Request::post(path).header("cookie", format!("touchmove-device={}", "a".repeat(26)));
    let room: Value =
        serde_json::from_slice(&client.send(post("/api/players"), json!({"name": "Anna"}).to_string()).await?)?;
    client.send(post("/api/library"), pgn).await?;
    Ok(room["me"]["id"].as_str().ok_or("there is no player")?.to_owned())
}

fn random_game(number: u32) -> String {
    let mut rng = fastrand::Rng::with_seed(number.into());
    let mut position = Position::start();
    let mut pgn = PgnWriter::new(position);
    pgn.tag("Date", &format!("{}.{:02}.{:02}", rng.u32(1990..2026), rng.u32(1..=12), rng.u32(1..=28)));
    pgn.tag("White", &format!("Müller, Anna {}", rng.u32(..PLAYERS)));
    pgn.tag("Black", &format!("Berg, Carl {}", rng.u32(..PLAYERS)));
    pgn.tag("Result", ["1-0", "0-1", "1/2-1/2"][rng.usize(..3)]);
    for _ in 0..PLIES {
        let Some(chosen) = rng.choice(position.legal_moves()) else { break };
        position = position.play_unchecked(chosen);
        pgn.play(chosen);
        pgn.comment(&format!("[%clk 0:{:02}:{:02}]", rng.u32(..60), rng.u32(..60)));
    }
    pgn.finish()
}

async fn keep_playing(address: SocketAddr, number: u32, delays: Delays) -> Outcome {
    let mut client = Client::connect(address).await?;
    let mut rng = fastrand::Rng::with_seed(number.into());
    loop {
        let mut seats = client.new_game(json!({})).await?;
        while let Some(chosen) = seats.random_move(&mut rng).filter(|_| seats.game.moves().len() < PLIES) {
            sleep(PACE.mul_f64(0.5 + rng.f64())).await;
            let sent = Instant::now();
            client.step(&seats, chosen).await?;
            delays.lock().map_err(|_| "a player panicked")?.push(sent.elapsed());
            seats.note(chosen)?;
        }
    }
}

fn gist(answer: &[u8]) -> String {
    let json: Value = serde_json::from_slice(answer).unwrap_or_default();
    let counts = ["added", "known", "refused", "total", "games"].into_iter().filter(|&name| json[name].is_number());
    let counts: Vec<_> = counts.map(|name| format!("{name} {}", json[name])).collect();
    if counts.is_empty() { format!("{} MB", answer.len() / 1_000_000) } else { counts.join(", ") }
}

/// Prints the delays since the last report.
fn report(when: &str, delays: &Delays) {
    let delays = delays.lock().map(|mut delays| std::mem::take(&mut *delays)).unwrap_or_default();
    println!("  {} moves {when}: {}", delays.len(), crate::play::spread(delays));
}
