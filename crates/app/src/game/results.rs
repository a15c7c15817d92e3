//! Which of a player's games against the computer tell how well they play, and what each one says.

use std::time::Duration;

use rusqlite::Connection;
use touchmove_arbiter::{Ending, Game};
use touchmove_coach::motif::worth;
use touchmove_rules::{Position, Role, Side};

use super::matching::{Outcome, even_rating};
use super::store::{GameKey, GameKind, GameStage, Listed, StoredGame, Whose, list_games};
use super::{Games, LiveGame};
use crate::people::Holder;
use crate::request::Failure;
use crate::table::{Opponent, Settings, Table};

pub const MOST_RESULTS: usize = 20;
/// Games are read in such pages until there are enough results, so that those which say nothing crowd none out.
const PAGE: u32 = 25;
const MOST_PAGES: u32 = 6;
/// Whoever agrees to a draw or lets the clock run out sooner than this has left the game, and not played it.
const FEWEST_PLIES: usize = 20;
/// A game that was left counts as won by a side that was so many pawns ahead.
const DECISIVE_LEAD: i32 = 5;

impl Games {
    /// Gives "Match me" its rating, for the whole game.
    pub(super) async fn match_player(
        &self,
        settings: &mut Settings,
        holder: impl Fn(Side) -> Holder,
    ) -> Result<(), Failure> {
        if let Some(computer) = settings.computer.as_mut().filter(|computer| computer.is_matched()) {
            let player = holder(!Side::from(computer.side));
            let results = self.db.read(move |sql| results(sql, &player)).await?;
            computer.opponent = Opponent::Matched(even_rating(&results));
        }
        Ok(())
    }

    /// A win in this game is then not the player's own.
    pub async fn note_hint(&self, game: &LiveGame) -> Result<(), Failure> {
        let key = game.key;
        if game.table().settings().computer.is_some() {
            self.db.write(move |sql| note_hint(sql, key)).await?;
        }
        Ok(())
    }
}

fn note_hint(connection: &Connection, game: GameKey) -> rusqlite::Result<()> {
    connection.execute("INSERT OR IGNORE INTO hinted_games SELECT key FROM games WHERE key = ?1", [game.0]).map(drop)
}

/// Against the computer, the most recently played first. On a shared tablet, the games of others are left out.
pub fn own_games(
    connection: &Connection,
    holder: &Holder,
    stage: Option<GameStage>,
    offset: u32,
    limit: u32,
) -> rusqlite::Result<Vec<StoredGame>> {
    let [device, player, _] = holder.columns();
    let whose = Whose::Own { device: device.cloned(), player: player.cloned() };
    list_games(connection, &Listed { whose, stage, kind: GameKind::AgainstComputer, offset, limit })
}

/// The latest first.
pub fn results(connection: &Connection, holder: &Holder) -> rusqlite::Result<Vec<Outcome>> {
    let mut hinted = connection.prepare_cached("SELECT 1 FROM hinted_games WHERE game = ?1")?;
    let mut results = Vec::new();
    for page in 0..MOST_PAGES {
        let games = own_games(connection, holder, None, page * PAGE, PAGE)?;
        for game in &games {
            let Ok(table) = game.table(Duration::ZERO) else { continue };
            results.extend(outcome(&table, hinted.exists([game.key.0])?));
            if results.len() == MOST_RESULTS {
                return Ok(results);
            }
        }
        if games.len() < PAGE as usize {
            break;
        }
    }
    Ok(results)
}

/// A game with a takeback or a hint counts only if it was lost even so.
fn outcome(table: &Table, had_hint: bool) -> Option<Outcome> {
    let computer = table.settings().computer.as_ref()?;
    let rating = computer.strength()?.rating()?;
    let start = &table.settings().start.0;
    if *start != Position::start() && start.chess960_number().is_none() {
        return None;
    }
    let score = score(table.game(), !Side::from(computer.side))?;
    let had_help = had_hint || table.has_taken_back();
    (score == 0.0 || !had_help).then_some(Outcome { rating, score })
}

/// A game that was left goes by its pieces, or a child who walks away from every lost game would seem to win them all.
fn score(game: &Game, player: Side) -> Option<f64> {
    let is_played_out = |ending: &&Ending| match ending {
        Ending::Checkmate { .. } => true,
        // Before the first move it is only a change of mind.
        Ending::Resignation { .. } => game.moves().len() >= 2,
        Ending::Decision { .. } | Ending::Abandoned { .. } => false,
        _ => game.moves().len() >= FEWEST_PLIES,
    };
    if let Some(ending) = game.ending().filter(is_played_out) {
        return Some(ending.winner().map_or(0.5, |winner| f64::from(winner == player)));
    }
    let lead = lead(game, player);
    (lead.abs() >= DECISIVE_LEAD).then_some(f64::from(lead > 0))
}

/// In pawns, once a piece that has just captured is taken back.
fn lead(game: &Game, side: Side) -> i32 {
    let last = game.positions().iter().zip(game.moves()).next_back();
    let capture = last.filter(|(before, played)| before.captured_by(**played).is_some());
    let now = game.position();
    let recapture =
        capture.and_then(|(_, played)| now.legal_moves().into_iter().find(|reply| reply.to() == played.to()));
    let settled = recapture.map_or(*now, |recapture| now.play_unchecked(recapture));
    let roles = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
    let material =
        |side| roles.iter().map(|&role| worth(role) * settled.board().pieces(side, role).len() as i32).sum::<i32>();
    material(side) - material(!side)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};
    use touchmove_notation::Letters;

    use super::*;
    use crate::db::{FILE_NAME, MIGRATIONS, schema};
    use crate::game::store::{Change, Fresh, Seat, insert_game};
    use crate::table::Step;

    const WON: &str = "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7";
    const LOST: &str = "f3 e5 g4 Qh4";

    /// The player has White.
    fn table(mut request: Value, steps: &str) -> Table {
        request["computer"] = json!({"side": "black", "rating": 900});
        let settings = Settings::new(&serde_json::from_value(request).unwrap(), None, 0).unwrap();
        let mut table = Table::open(settings, Duration::ZERO);
        for step in steps.split_whitespace() {
            let side = table.position().turn();
            table.take(&table.command(side, Step::read(step, side), Letters::English), Duration::ZERO).unwrap();
        }
        table
    }

    fn scored(steps: &str) -> Option<f64> {
        outcome(&table(json!({}), steps), false).map(|outcome| outcome.score)
    }

    #[test]
    fn help_takes_a_win_away_but_not_a_loss() {
        assert_eq!([WON, LOST].map(scored), [Some(1.0), Some(0.0)]);
        assert_eq!([WON, LOST].map(|steps| scored(&format!("a3 a6 offer:takeback {steps}"))), [None, Some(0.0)]);
        let hinted = |steps| outcome(&table(json!({}), steps), true).map(|outcome| outcome.score);
        assert_eq!([WON, LOST].map(hinted), [None, Some(0.0)]);
    }

    #[test]
    fn a_set_up_position_and_odds_say_nothing_but_chess960_does() {
        assert_eq!(outcome(&table(json!({"fen": "7k/8/6K1/8/8/8/8/R7 w"}), "Ra8"), false), None);
        assert_eq!(outcome(&table(json!({"odds": {"by": "black", "piece": "rook"}}), WON), false), None);
        assert_eq!(
            outcome(&table(json!({"start_number": 518}), WON), false),
            Some(Outcome { rating: 900, score: 1.0 })
        );
    }

    #[test]
    fn a_game_that_was_left_counts_only_if_it_was_decided() {
        assert_eq!(["", "e4 e5", "resign"].map(scored), [None; 3]);
        assert_eq!(["e4 Nf6 Qh5 Nxh5", "e4 e5 Nf3 Nc6 resign"].map(scored), [Some(0.0); 2]);
        assert_eq!(scored("Nf3 e5 a3 Qh4 Nxh4 a6"), Some(1.0));
        let in_the_middle_of_a_trade = "d3 e5 e4 d5 a3 dxe4 dxe4 Qxd1";
        assert_eq!(scored(in_the_middle_of_a_trade), None);
    }

    #[test]
    fn only_own_games_count_and_empty_ones_crowd_none_out() {
        let folder = tempfile::tempdir().unwrap();
        let store = schema::open(&folder.path().join(FILE_NAME), MIGRATIONS).unwrap();
        store.execute_batch("BEGIN").unwrap();
        let tablet = |name: &str| Holder::Device(name.to_owned());
        let games =
            [(WON, "mine"), (WON, "mine"), (LOST, "mine"), (WON, "another")].into_iter().chain([("", "mine"); 60]);
        for (number, (steps, device)) in games.enumerate() {
            let mut table = table(json!({}), steps);
            let seats = Seat::for_new_game(table.settings(), |_| tablet(device));
            let fresh = Fresh { id: number.to_string(), seats, is_across_devices: false, follows: None };
            let (key, _) = insert_game(&store, &fresh, &Change::of(&mut table, Duration::ZERO, true)).unwrap();
            if number == 0 {
                note_hint(&store, key).unwrap();
            }
        }
        let scores: Vec<_> = results(&store, &tablet("mine")).unwrap().iter().map(|outcome| outcome.score).collect();
        assert_eq!(scores, [0.0, 1.0]);
    }
}
