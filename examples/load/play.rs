//! Many games at once, each player on a WebSocket.

use std::{net::SocketAddr, ops::Range, time::Duration};

use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};
use touchmove_rules::Side;

use crate::Outcome;
use crate::client::{Client, Watcher};
use crate::server::Server;

/// After this many plies a player resigns and the two start again, as after a game of usual length.
const GAME_PLIES: usize = 70;

/// Measure the time from sending a move to the opponent seeing it
#[derive(clap::Args)]
pub struct Play {
    #[arg(long, default_value_t = 2_000)]
    games: u32,
    /// Moves a second, in all
    #[arg(long, default_value_t = 4_000.0)]
    rate: f64,
    /// Seconds to measure, after a warm-up in which the games reach all lengths
    #[arg(long, default_value_t = 30)]
    seconds: u64,
    /// Further games against the computer, at levels 1 to 10 in turn, each answered at once
    #[arg(long, default_value_t = 0)]
    computer_games: u32,
}

impl Play {
    pub async fn run(self, server: &Server) -> Outcome {
        let pace = Duration::from_secs_f64(f64::from(self.games) / self.rate);
        let start = Instant::now();
        let warm_up = pace * GAME_PLIES as u32;
        let measured = start + warm_up..start + warm_up + Duration::from_secs(self.seconds);
        let mut pairs = JoinSet::new();
        let mut singles = JoinSet::new();
        for number in 0..self.games {
            // Arriving all through the warm-up spreads the games' lengths, and their moves, evenly.
            let arrival =
                start + warm_up * number / self.games + pace.mul_f64(fastrand::Rng::with_seed(number.into()).f64());
            pairs.spawn(two_people(server.address, number, arrival, pace, measured.clone()));
        }
        for number in 0..self.computer_games {
            singles.spawn(against_computer(server.address, number, measured.clone()));
        }
        sleep_until(measured.start).await;
        let processor_before = server.processor_seconds();
        sleep_until(measured.end).await;
        let processor = server.processor_seconds().zip(processor_before).map(|(after, before)| after - before);

        let delays = pairs.join_all().await.into_iter().collect::<Outcome<Vec<_>>>()?.concat();
        let computer_moves: usize = singles.join_all().await.into_iter().sum::<Outcome<_>>()?;
        println!("{} games: {:.0} acknowledged moves a second", self.games, delays.len() as f64 / self.seconds as f64);
        println!("until the opponent sees a move: {}", spread(delays));
        println!("{} games against the computer: {computer_moves} replies", self.computer_games);
        if let (Some(megabytes), Some(processor)) = (server.peak_megabytes(), processor) {
            println!("server: {megabytes:.0} MB at most, {:.2} cores", processor / self.seconds as f64);
        }
        Ok(())
    }
}

pub fn spread(mut delays: Vec<Duration>) -> String {
    delays.sort();
    let at =
        |share: f64| delays.get((delays.len().saturating_sub(1) as f64 * share) as usize).copied().unwrap_or_default();
    format!("median {:.1?}, p99 {:.1?}, most {:.1?}", at(0.5), at(0.99), at(1.0))
}

/// The delay of each move that was sent in the measured time.
async fn two_people(
    address: SocketAddr,
    number: u32,
    arrival: Instant,
    pace: Duration,
    measured: Range<Instant>,
) -> Outcome<Vec<Duration>> {
    sleep_until(arrival).await;
    let mut clients = [Client::connect(address).await?, Client::connect(address).await?];
    let mut rng = fastrand::Rng::with_seed(number.into());
    let mut delays = Vec::new();
    let mut due = arrival;
    loop {
        let mut seats =
            clients[0].new_game(json!({"seat": "white", "clock": {"seconds": 300, "increment": 2}})).await?;
        let mut watchers =
            [Watcher::sit(address, &seats, Side::White).await?, Watcher::sit(address, &seats, Side::Black).await?];
        while let Some(chosen) = seats.random_move(&mut rng) {
            let mover = seats.game.position().turn();
            let ply = seats.game.moves().len();
            if ply == GAME_PLIES {
                clients[mover.index()].step(&seats, "resign").await?;
                break;
            }
            due += pace;
            sleep_until(due).await;
            let sent = Instant::now();
            if sent >= measured.end {
                return Ok(delays);
            }
            let seen = async { watchers[(!mover).index()].until_ply(ply + 1).await.map(|_| sent.elapsed()) };
            let ((), delay) = tokio::try_join!(clients[mover.index()].step(&seats, chosen), seen)?;
            watchers[mover.index()].until_ply(ply + 1).await?;
            seats.note(chosen)?;
            delays.extend(measured.contains(&sent).then_some(delay));
        }
    }
}

/// The number of the computer's moves in the measured time.
async fn against_computer(address: SocketAddr, number: u32, measured: Range<Instant>) -> Outcome<usize> {
    let mut client = Client::connect(address).await?;
    let mut rng = fastrand::Rng::with_seed(number.into());
    let mut replies = 0;
    loop {
        let mut seats = client.new_game(json!({"computer": {"side": "black", "level": number % 10 + 1}})).await?;
        let mut watcher = Watcher::sit(address, &seats, Side::White).await?;
        while let Some(chosen) = seats.random_move(&mut rng) {
            if Instant::now() >= measured.end {
                return Ok(replies);
            }
            client.step(&seats, chosen).await?;
            seats.note(chosen)?;
            let ply = seats.game.moves().len();
            let view: Value = serde_json::from_str(&watcher.until_ply(ply + 1).await?)?;
            let Some(reply) = view["moves"][ply].as_str() else { break };
            seats.note(reply)?;
            replies += usize::from(measured.contains(&Instant::now()));
        }
    }
}
