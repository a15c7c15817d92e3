//! One heavy thing stalls nobody.

use serde_json::json;
use touchmove_rules::{Move, Position, Role};

use crate::harness::Server;

/// So many more plies in which nothing is captured, with a pawn's step before the move count would end the game.
fn aimless(mut position: Position, plies: usize) -> Vec<Move> {
    let mut dice = fastrand::Rng::with_seed(1);
    let mut moves = Vec::new();
    while moves.len() < plies {
        let is_calm = |&legal: &Move| {
            let is_pawns_turn = position.halfmove_clock() > 120;
            let is_quiet = position.captured_by(legal).is_none() && !position.play_unchecked(legal).is_check();
            is_quiet && (legal.role() != Role::Pawn || is_pawns_turn)
        };
        let calm: Vec<_> = position.legal_moves().into_iter().filter(is_calm).collect();
        moves.push(dice.choice(calm).unwrap());
        position = position.play_unchecked(moves[moves.len() - 1]);
    }
    moves
}

#[test]
fn a_game_that_is_too_long_to_review_is_not_searched_for_mistakes() {
    let mut server = Server::start();
    let game = server.new_game(json!({"black": "Ben"}));
    let missed_mate = server.play(&game, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qd1");
    let database = rusqlite::Connection::open(server.folder.path().join("touchmove.db")).unwrap();
    server.kill();
    // A request for each move would take seconds.
    let copy_last = "INSERT INTO events SELECT game, sequence + 1, at, replace(event, ?1, ?2) FROM events ORDER BY sequence DESC LIMIT 1";
    let mut last = "h5d1".to_owned();
    database.execute_batch("BEGIN").unwrap();
    for legal in aimless(missed_mate["fen"].as_str().unwrap().parse().unwrap(), 1_200) {
        database.execute(copy_last, [last, legal.to_string()]).unwrap();
        last = legal.to_string();
    }
    database.execute_batch("UPDATE games SET version = version + 1200; COMMIT").unwrap();
    server.restart();
    assert_eq!(server.step(&game, "white", 1_207, "resign").json["result"], "0-1");
    assert_eq!(server.ask("POST", "/api/practice/search", &[("Cookie", &game.cookie)], "{}").status, 200);
    let count = |table: &str| database.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0));
    assert_eq!([count("searched_games"), count("mistakes")], [Ok(1), Ok(0)]);
}
