//! Start-up and lists with a large store.

use std::time::Instant;

use serde_json::json;

use crate::{Outcome, client::Client, server::Server};

/// These are played through the server, and the rest are copies of them.
const ORIGINALS: u32 = 100;
const PLIES: usize = 70;
/// Each device has started one game in a hundred.
const DEVICE: &str = "00000000000000000000000007";

const COPY: &str = "
    PRAGMA synchronous = OFF;
    BEGIN;
    WITH RECURSIVE keys(key) AS (SELECT ORIGINALS + 1 UNION ALL SELECT key + 1 FROM keys WHERE key < GAMES)
    INSERT INTO games (key, id, is_across_devices, started_at, played_at, version, is_over, is_served)
        SELECT keys.key, lower(hex(randomblob(13))), 0, started_at - keys.key, played_at - keys.key, version, is_over, 0
        FROM keys JOIN games ON games.key = keys.key % ORIGINALS + 1;
    INSERT INTO events SELECT key, sequence, at, event
        FROM games CROSS JOIN events ON game = key % ORIGINALS + 1 WHERE key > ORIGINALS;
    INSERT INTO seats (game, side, token, device) SELECT key, side, token, format('%026d', key / ORIGINALS % 100)
        FROM games CROSS JOIN seats ON game = key % ORIGINALS + 1 WHERE key > ORIGINALS;
    COMMIT;";

/// Measure start-up and lists with many stored games
#[derive(clap::Args)]
pub struct Archive {
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(1_000..))]
    games: u32,
}

impl Archive {
    pub async fn run(self, server: &mut Server) -> Outcome {
        play_originals(Client::connect(server.address).await?).await?;
        server.kill()?;
        let file = server.folder.path().join("touchmove.db");
        let copy = COPY.replace("ORIGINALS", &ORIGINALS.to_string()).replace("GAMES", &self.games.to_string());
        rusqlite::Connection::open(&file)?.execute_batch(&copy)?;
        println!("{} games, {} MB", self.games, file.metadata()?.len() / 1_000_000);

        let start = Instant::now();
        server.start_again()?;
        let mut client = Client::connect(server.address).await?;
        client.json("/api/options", None).await?;
        println!("from the start to the first answer: {:.1?}", start.elapsed());

        let host = format!("touchmove-host={}", server.host_secret()?);
        let device = format!("touchmove-device={DEVICE}");
        for (who, cookie) in [("the host", &host), ("a device with 1% of them", &device)] {
            for path in [
                "/api/games",
                "/api/games?stage=playing",
                "/api/games?stage=over",
                "/api/games?stage=over&offset=500",
                "/api/options",
            ] {
                let start = Instant::now();
                let bytes = client.ask(path, ("cookie", cookie), None).await?.len();
                println!("{path} for {who}: {:.1?}, {bytes} bytes", start.elapsed());
            }
        }
        Ok(())
    }
}

/// One in ten stays unfinished.
async fn play_originals(mut client: Client) -> Outcome {
    let mut rng = fastrand::Rng::with_seed(0);
    for number in 0..ORIGINALS {
        let mut seats = client.new_game(json!({"white": "Anna", "black": "Ben"})).await?;
        while let Some(chosen) = seats.random_move(&mut rng).filter(|_| seats.game.moves().len() < PLIES) {
            client.step(&seats, chosen).await?;
            seats.note(chosen)?;
        }
        if number % 10 != 0 && seats.game.ending().is_none() {
            client.step(&seats, "resign").await?;
        }
    }
    Ok(())
}
