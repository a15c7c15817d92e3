//! The rulebook's routes, and the way to it from a game.

use serde_json::json;

use crate::harness::Server;

#[test]
fn a_refusal_and_an_ending_name_rules_that_can_be_read_and_played() {
    let server = Server::start();
    let game = server.new_game(json!({}));
    assert_eq!(server.step(&game, "white", 0, "g1g3").json["refused"]["rule"], "knight");
    assert_eq!(server.step(&game, "white", 0, "offer:draw").json["refused"]["rule"], "agreement");
    assert_eq!(server.play(&game, "f3 e5 g4 Qh4")["verdict"]["rule"], "checkmate");

    let book = server.get("/api/rulebook?rules=tcg&lang=de").json;
    assert_eq!(book["chapters"][1]["rules"][4]["title"], "Der Springer");
    let played = server.post("/api/rulebook/notation?lang=de", json!({"steps": ["Sf3", "Sf3"]})).json;
    assert_eq!((&played["steps"], &played["refused"]["step"]), (&json!(["g1f3"]), &json!(1)));

    assert_eq!(server.post("/api/rulebook/offside", json!({})).status, 404);
    assert_eq!(server.post("/api/rulebook/aim", json!({"steps": vec!["e4"; 201]})).status, 400);
    assert_eq!(server.get("/api/rulebook?rules=mine").status, 400);
}
