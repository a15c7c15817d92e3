//! Kills the server while it is busy, again and again, and looks for every move that it acknowledged.

use std::time::Duration;

use serde_json::json;
use tokio::{task::JoinSet, time::sleep};

use crate::Outcome;
use crate::client::{Client, Seats};
use crate::server::Server;

/// Check that no acknowledged move is lost to SIGKILL
#[derive(clap::Args)]
pub struct Crash {
    #[arg(long, default_value_t = 100)]
    kills: u32,
    /// Games that are played as fast as the server answers
    #[arg(long, default_value_t = 100)]
    games: usize,
}

impl Crash {
    pub async fn run(self, server: &mut Server) -> Outcome {
        let mut rng = fastrand::Rng::with_seed(0);
        let mut games = Vec::new();
        let mut acknowledged = 0;
        let mut lost = 0;
        for _ in 0..self.kills {
            let mut client = Client::connect(server.address).await?;
            while games.len() < self.games {
                games.push(client.new_game(json!({})).await?);
            }
            let mut players = JoinSet::new();
            for seats in games.drain(..) {
                players.spawn(play_until_cut_off(Client::connect(server.address).await?, seats, rng.fork()));
            }
            sleep(Duration::from_millis(rng.u64(50..400))).await;
            server.kill()?;
            let played = players.join_all().await;
            server.start_again()?;

            let mut client = Client::connect(server.address).await?;
            for (mut seats, count) in played {
                let stored: Vec<String> =
                    serde_json::from_value(client.json(&seats.path, None).await?["moves"].take())?;
                let kept = seats
                    .game
                    .moves()
                    .iter()
                    .zip(&stored)
                    .take_while(|(own, stored)| own.to_string() == **stored)
                    .count();
                let missing = seats.game.moves().len() - kept;
                acknowledged += count;
                lost += missing;
                // A move may have reached the disk although its answer did not get out.
                if missing == 0
                    && stored[kept..].iter().all(|uci| seats.note(uci).is_ok())
                    && seats.game.ending().is_none()
                {
                    games.push(seats);
                }
            }
        }
        println!("{} kills, {acknowledged} acknowledged moves, {lost} lost", self.kills);
        if lost == 0 { Ok(()) } else { Err("moves were lost".into()) }
    }
}

/// The game, and how many of its moves were acknowledged this time.
async fn play_until_cut_off(mut client: Client, mut seats: Seats, mut rng: fastrand::Rng) -> (Seats, usize) {
    let before = seats.game.moves().len();
    while let Some(chosen) = seats.random_move(&mut rng) {
        if client.step(&seats, chosen).await.and_then(|()| seats.note(chosen)).is_err() {
            break;
        }
    }
    let count = seats.game.moves().len() - before;
    (seats, count)
}
