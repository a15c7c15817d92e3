//! Tablets that follow the demonstration board, and answer its questions.

use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use hyper::Request;
use serde_json::{Value, json};

use crate::Outcome;
use crate::client::{Client, Watcher};
use crate::server::Server;

const BOARD: &str = "/api/demonstration";
/// Every so many steps, the whole class answers a question.
const STEPS_A_QUESTION: usize = 10;

/// The time from the host's step on the demonstration board until each tablet has it
#[derive(clap::Args)]
pub struct Class {
    #[arg(long, default_value_t = 30)]
    tablets: usize,
    #[arg(long, default_value_t = 300)]
    steps: usize,
    /// Between two steps, in milliseconds
    #[arg(long, default_value_t = 100)]
    pause: u64,
}

struct Tablet {
    client: Client,
    board: Watcher,
    _room: Watcher,
}

impl Class {
    pub async fn run(self, server: &Server) -> Outcome {
        let mut host = Client::connect(server.address).await?;
        let bearer = format!("Bearer {}", server.host_secret()?);
        let mut order = async |command: Value| -> Outcome<Value> {
            let answer = host.ask(BOARD, ("authorization", &bearer), Some(command)).await?;
            Ok(serde_json::from_slice::<Value>(&answer)?["view"].take())
        };
        order(json!({"do": "open", "material": {"kind": "lesson", "id": "italian"}})).await?;
        let mut view = order(json!({"do": "tablets", "on": true})).await?;
        let mut tablets = try_join_all((0..self.tablets).map(|_| Tablet::open(server))).await?;
        let mut delays = Vec::new();
        for step in 0..self.steps {
            tokio::time::sleep(Duration::from_millis(self.pause)).await;
            let (command, asks) = match step % STEPS_A_QUESTION {
                0 => (json!({"do": "ask"}), true),
                1 => (json!({"do": "stop-asking"}), false),
                _ if view["presenter"]["can_go_on"] == true => (json!({"do": "go", "to": "on"}), false),
                _ => (json!({"do": "open", "material": {"kind": "lesson", "id": "italian"}}), false),
            };
            let sent = Instant::now();
            let (answer, arrivals) =
                tokio::try_join!(order(command), try_join_all(tablets.iter_mut().map(|it| it.board.next_view())))?;
            view = answer;
            for (arrived, seen) in &arrivals {
                if (&seen["fen"], &seen["is_asking"]) != (&view["fen"], &view["is_asking"]) {
                    return Err("a tablet shows another board than the wall".into());
                }
                delays.push(*arrived - sent);
            }
            if asks {
                try_join_all(tablets.iter_mut().map(|tablet| tablet.answer(&view))).await?;
            }
        }
        delays.sort();
        let at =
            |percent: usize| delays.get(delays.len().saturating_sub(1) * percent / 100).copied().unwrap_or_default();
        println!("{} views: p50 {:.1?}, p99 {:.1?}, longest {:.1?}", delays.len(), at(50), at(99), at(100));
        Ok(())
    }
}

impl Tablet {
    async fn open(server: &Server) -> Outcome<Self> {
        let client = Client::connect(server.address).await?;
        let _room = Watcher::open(server.address, "/api/room/live?changes=true").await?;
        let mut board = Watcher::open(server.address, &format!("{BOARD}/live")).await?;
        board.next_view().await?;
        Ok(Self { client, board, _room })
    }

    /// It comes without a cookie, so it counts as another device's, and this tablet's view stays as it is.
    async fn answer(&mut self, view: &Value) -> Outcome {
        let answer = json!({"fen": view["fen"], "step": view["legal"][0]["uci"]});
        self.client.send(Request::post(format!("{BOARD}/answer")), answer.to_string()).await.map(drop)
    }
}
