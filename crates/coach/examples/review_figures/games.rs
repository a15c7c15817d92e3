//! Reviews people's games, and asks Stockfish about each blunder and about a sample of positions.

use std::{fs, path::Path, sync::atomic::AtomicBool};

use touchmove_coach::review::{Record, Review, Verdict, Watch, chances, chances_of_centipawns};
use touchmove_engine::Score;
use touchmove_notation::pgn;

use crate::{Cache, Outcome, percent, uci_client::UciClient};

const GAMES: usize = 50;
const STOCKFISH_LIMITS: &str = "depth 14";
/// Stockfish agrees with a blunder if it sees a drop of this many points.
const AGREED_DROP: f64 = 10.0;
/// The scale is fitted on one position in so many, which is odd so that both sides are to move.
const SAMPLE: usize = 7;

struct Peer<'a> {
    stockfish: UciClient,
    cache: &'a Cache,
}

impl Peer<'_> {
    /// The winning chances of the side to move, after so many plies of a game.
    fn chances(&mut self, name: &str, record: &Record, plies: usize) -> Outcome<f64> {
        let now = record.positions()[plies];
        let text = self.cache.text(&format!("stockfish-{name}-{plies}"), || {
            self.stockfish.new_game()?;
            let reply = self.stockfish.go(&record.start, &record.moves[..plies], &now, STOCKFISH_LIMITS)?;
            Ok(reply.centipawns.ok_or("Stockfish gave no score")?.to_string())
        })?;
        Ok(chances_of_centipawns(if now.is_checkmate() { f64::MIN } else { text.parse()? }))
    }
}

/// Takes fifty games at even steps through the file.
pub fn measure(file: &Path, engine: &str, cache: &Cache) -> Outcome<()> {
    let games = read(file)?;
    let mut peer = Peer { stockfish: UciClient::start(engine, &[])?, cache };
    let watch = Watch { threads: 2, stop: &AtomicBool::new(false), progress: &|_| {} };
    let mut drops = Vec::new();
    let mut sample = Vec::new();
    for (index, record) in games.iter().enumerate().step_by((games.len() / GAMES).max(1)).take(GAMES) {
        let name = format!("game-{}", index + 1);
        let review = cache.review(&name, record, || Review::search(record, &watch))?;
        for (ply, judged) in review.moves.iter().enumerate() {
            if judged.verdict == Some(Verdict::Blunder) {
                drops.push(peer.chances(&name, record, ply)? + peer.chances(&name, record, ply + 1)? - 100.0);
            }
            if (ply + index) % SAMPLE == 0 {
                sample.push((review.findings[ply].score, peer.chances(&name, record, ply)?));
            }
        }
    }
    let agreed = drops.iter().filter(|&&drop| drop >= AGREED_DROP).count();
    println!("blunders that are a drop of {AGREED_DROP} or more for Stockfish {}", percent(agreed, drops.len()));
    report_fit(&sample);
    Ok(())
}

/// Finds the factor for our centipawns that brings the winning chances closest to Stockfish's.
fn report_fit(sample: &[(Score, f64)]) {
    let error = |ours: &dyn Fn(Score) -> f64| {
        sample.iter().map(|&(score, theirs)| (ours(score) - theirs).abs()).sum::<f64>() / sample.len() as f64
    };
    let error_with = |factor: f64| error(&|score| chances_of_centipawns(factor * f64::from(score.centipawns())));
    let factors = (50..=200).map(|hundredths| f64::from(hundredths) / 100.0);
    let best = factors.min_by(|&one, &other| error_with(one).total_cmp(&error_with(other))).unwrap_or(1.0);
    println!("mean difference from Stockfish's winning chances in {} positions", sample.len());
    println!("  unfitted {:.2}, with the best factor ({best:.2}) {:.2}", error_with(1.0), error_with(best));
    println!("  as the review has it {:.2}", error(&chances));
}

fn read(file: &Path) -> Outcome<Vec<Record>> {
    let record = |game: pgn::Game| Record::new(game.start, game.moves().collect());
    Ok(pgn::read(&fs::read(file)?).map(|entry| entry.into_result().map(record)).collect::<Result<_, _>>()?)
}
