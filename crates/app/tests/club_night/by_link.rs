//! Two homes that play by links alone.

use serde_json::{Value, json};

use crate::club::{Club, HOST, NOTHING, game_path, items, text};

/// A device with storage of its own, as the offline app is.
struct Home {
    club: Club,
    game: String,
    side: &'static str,
}

impl Home {
    fn new(side: &'static str) -> Self {
        Self { club: Club::of(""), game: String::new(), side }
    }

    fn starting(request: Value) -> Self {
        let mut home = Self::new(if request["seat"] == "black" { "black" } else { "white" });
        home.game = text(&home.club.ask(HOST, "POST", "/api/links", request).ok()["id"]);
        home
    }

    fn path(&self) -> String {
        game_path(&json!(self.game))
    }

    fn view(&self) -> Value {
        self.club.get(&self.path())
    }

    fn share(&self) -> String {
        text(&self.club.ask(HOST, "POST", &format!("/api/links/{}", self.game), NOTHING).ok()["link"])
    }

    fn take(&self, steps: &str) {
        steps.split(' ').for_each(|step| drop(self.club.step(HOST, &self.path(), self.side, step).ok()));
    }

    /// Takes steps, and gives the link.
    fn play(&self, steps: &str) -> String {
        self.take(steps);
        self.share()
    }

    #[track_caller]
    fn accept(&mut self, request: Value) {
        let opened = self.club.ask(HOST, "POST", "/api/links/open", request).ok();
        assert_eq!(opened["finding"], "taken", "{opened}");
        self.game = text(&opened["game"]);
    }

    #[track_caller]
    fn open(&mut self, link: &str) {
        self.accept(json!({"link": link}));
    }

    /// Opens a link that must change nothing, and gives the sentence.
    #[track_caller]
    fn doubts(&self, link: &str, finding: &str) -> String {
        let before = (self.club.get("/api/games"), self.view());
        let opened = self.club.ask(HOST, "POST", "/api/links/open", json!({"link": link})).ok();
        assert_eq!(opened["finding"], finding, "{opened}");
        assert_eq!((self.club.get("/api/games"), self.view()), before);
        text(&opened["text"])
    }

    fn duties(&self) -> Vec<String> {
        items(&self.club.get("/api/links")["games"]).iter().map(|game| text(&game["duty"])).collect()
    }
}

/// Anna has White, and the two have exchanged these moves.
fn homes_after(moves: &str) -> [Home; 2] {
    let mut homes = [Home::starting(json!({"white": "Anna", "black": "Grandma"})), Home::new("black")];
    for (ply, step) in moves.split(' ').enumerate() {
        let link = homes[ply % 2].play(step);
        homes[(ply + 1) % 2].open(&link);
    }
    homes
}

fn endings(homes: [&Home; 2]) -> [String; 2] {
    homes.map(|home| format!("{} {}", text(&home.view()["ending"]), text(&home.view()["result"])))
}

#[test]
fn a_game_by_link_ends_in_both_libraries_and_nobody_moves_for_the_other_home() {
    let [mut anna, grandma] = homes_after("f3 e5 g4");
    assert_eq!([anna.duties(), grandma.duties()], [["wait"], ["move"]]);
    assert_eq!(anna.club.token(HOST, &anna.path(), "black"), None);
    assert_eq!(anna.view()["steps"]["black"], json!([]));
    grandma.take("Qh4");
    assert_eq!(grandma.duties(), ["share"]);
    anna.club.restart();
    anna.open(&grandma.share());
    for home in [anna, grandma] {
        assert_eq!(home.view()["status"], "Checkmate! Grandma wins.");
        assert_eq!((home.duties().len(), &home.club.get("/api/library")["total"]), (0, &json!(1)));
    }
}

#[test]
fn a_link_that_is_old_repeated_own_or_cut_changes_nothing() {
    let [mut anna, mut grandma] = homes_after("e4");
    let first = grandma.play("e5");
    grandma.doubts(&first, "own");
    anna.open(&first);
    anna.doubts(&first, "same");
    let second = anna.play("Nf3");
    anna.doubts(&first, "older");
    let cut = json!({"link": second[..second.len() - 1]});
    grandma.club.ask(HOST, "POST", "/api/links/open", cut).refused(400, "cut off");
    grandma.open(&second);
    assert!(grandma.doubts(&first, "own").contains("Send it to Anna"));
}

#[test]
fn a_link_that_rewrites_a_move_is_followed_only_when_asked_and_the_game_so_far_is_kept() {
    let [anna, mut grandma] = homes_after("e4 e5 Nf3");
    let rewritten = anna.play("offer:takeback Bc4");
    assert!(grandma.doubts(&rewritten, "differs").contains("your game has 2. Nf3, but the link has 2. Bc4"));
    let before = grandma.path();
    grandma.accept(json!({"link": rewritten, "play_as": "black"}));
    assert_eq!([&grandma.club.get(&before)["moves"][2], &grandma.view()["moves"][2]], ["g1f3", "f1c4"]);
    assert_eq!(grandma.duties(), ["move"]);
    grandma.doubts(&rewritten, "same");
}

#[test]
fn the_link_alone_is_enough_to_play_on_and_the_first_device_asks_before_it_catches_up() {
    let [mut anna, mut grandma] = homes_after("e4");
    let mut safari = Home::new("white");
    safari.open(&grandma.play("e5"));
    let from_safari = safari.play("Nf3");
    anna.doubts(&from_safari, "elsewhere");
    grandma.open(&from_safari);
    let answer = grandma.play("Nc6");
    anna.doubts(&answer, "elsewhere");
    anna.accept(json!({"link": answer, "play_as": "white"}));
    assert_eq!((anna.view()["fen"].clone(), anna.duties()), (grandma.view()["fen"].clone(), vec!["move".to_owned()]));

    safari.open(&answer);
    grandma.open(&safari.play("resign"));
    anna.doubts(&grandma.share(), "elsewhere");
}

#[test]
fn a_draw_is_offered_declined_and_agreed_by_link() {
    let [mut anna, mut grandma] = homes_after("e4 e5");
    let offer = anna.play("Nf3 offer:draw");
    grandma.open(&offer);
    grandma.take("decline:draw");
    grandma.doubts(&offer, "same");
    anna.open(&grandma.play("offer:draw Nc6"));
    grandma.open(&anna.play("accept:draw"));
    assert_eq!(endings([&anna, &grandma]), ["agreement 1/2-1/2"; 2]);
}

#[test]
fn an_offer_or_a_resignation_may_cross_a_move() {
    let [mut anna, mut grandma] = homes_after("e4 e5 Nf3");
    let late_offer = anna.play("offer:draw");
    anna.open(&grandma.play("Nc6"));
    grandma.doubts(&late_offer, "older");
    grandma.open(&anna.play("Bb5"));
    let resignation = anna.play("resign");
    anna.doubts(&grandma.play("a6"), "after-the-end");
    grandma.open(&resignation);
    assert_eq!(endings([&anna, &grandma]), ["resignation 0-1"; 2]);
}

#[test]
fn a_claim_travels_with_its_move() {
    let [mut anna, grandma] = homes_after("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    anna.open(&grandma.play("claim:Ng8"));
    assert_eq!(endings([&anna, &grandma]), ["threefold 1/2-1/2"; 2]);
}

#[test]
fn black_invites_to_a_game_with_its_own_rules_and_start() {
    let mut anna = Home::new("white");
    for start in [json!({"odds": {"by": "black", "piece": "queen"}}), json!({"start_number": 518})] {
        let request =
            json!({"seat": "black", "rules": "tcg", "odds": start["odds"], "start_number": start["start_number"]});
        let grandma = Home::starting(request);
        assert_eq!(grandma.duties(), ["share"]);
        anna.open(&grandma.share());
        let terms = |home: &Home| ["fen", "rules", "odds", "chess960"].map(|key| home.view()[key].clone());
        assert_eq!(terms(&anna), terms(&grandma));
    }
    anna.club.ask(HOST, "POST", "/api/links", json!({"clock": {"seconds": 60}})).refused(400, "no clock");
}

#[test]
fn only_a_move_that_has_not_left_the_home_is_offered_for_taking_back() {
    let [anna, _] = homes_after("e4 e5");
    let may_take_back = || anna.club.get(&format!("/api/links/{}", anna.game))["may_take_back"].clone();
    assert_eq!(anna.club.step(HOST, &anna.path(), "white", "offer:takeback").status, 422);
    anna.take("Nf3");
    assert_eq!(may_take_back(), true);
    anna.share();
    anna.take("offer:draw");
    assert_eq!((may_take_back(), anna.duties()), (json!(false), vec!["share".to_owned()]));
}

#[test]
fn a_link_waits_for_its_child_is_answered_at_its_address_and_goes_with_the_child() {
    let [mut anna, mut grandma] = [Home::new("white"), Home::starting(json!({"seat": "black", "white": "Annie"}))];
    anna.club.arrive(HOST, "Annabelle");
    let invitation = grandma.share().replace("touchmove:", "https://chess.example/");
    anna.open(&invitation);
    let answer = anna.play("e4");
    assert!(answer.starts_with("https://chess.example/#/link/1"), "{answer}");
    grandma.open(&answer);
    anna.club.ask("stranger", "GET", &format!("/api/links/{}", anna.game), NOTHING).refused(404, "no such game");
    anna.club.arrive(HOST, "Ben");
    assert!(anna.doubts(&grandma.play("e5"), "others").contains("for Annabelle"));
    anna.club.erase("Annabelle");
    assert!(!anna.club.is_on_disk("Annabelle") && !anna.club.is_on_disk("chess.example"));
}
