use fastrand::Rng;
use touchmove_notation::{Letters, read_move};
use touchmove_rules::{Position, Side};

use super::format::{Link, LinkFault, MOST_PLIES, Standing};
use super::text::{FRAGMENT, app_address};
use crate::common::Rules;
use crate::table::{NewGame, Settings};

const APP: &str = "https://chess.example.org/family/touchmove/";

/// People have these in their messengers. A build that reads one differently has broken their games.
const PINNED: [(&str, &str); 4] = [
    ("1ASNFZ4mrAAAABEFubmEDT3BhCwd28870", "Anna - Opa, Fide, RNBQKBNR, from white, MovesOnly: e2e4"),
    (
        "1ASNFZ4mrCgAABUrDtnJnAAsQDwgPEw4dCRYaARMgDg6aba09",
        "Jörg - ?, Tcg, RNBQKBNR, from white, DrawOffered: e2e4 g8f6 e4e5 d7d5 e5d6 e7e6 d6c7 f8e7 c7b8n e8g8 g1f3 a7a6 f1e2 h7h6 e1g1",
    ),
    ("1ASNFZ4mrHQAFAAAJ72890e", "? - ?, Schmidt, RNB1KBNR, from black, Resigned(Black): d2d4"),
    ("1ASNFZ4mrIQPrAUEBQg4Q0f03d4", "A - B, Fide, BQNNRKRB, from black, DrawAgreed: f1g1 f8g8"),
];

fn told(link: &Link) -> String {
    let Settings { rules, start, names, .. } = &link.settings;
    let names = Side::ALL.map(|side| names[side].as_deref().unwrap_or("?")).join(" - ");
    let moves: Vec<_> = link.moves.iter().map(|played| played.uci(start.0.variant()).to_string()).collect();
    let first_rank = start.0.to_string()[35..].split(' ').next().unwrap().to_owned();
    format!("{names}, {rules:?}, {first_rank}, from {}, {:?}: {}", link.sender, link.standing, moves.join(" "))
}

fn random_link(dice: &mut Rng, plies: usize) -> Link {
    let names = ["Al", "Großmutter Elisabeth", "Александра", "😀😀😀😀😀", "<b>\"A&B\"</b>"];
    let request = NewGame {
        rules: dice.choice([Rules::Fide, Rules::Tcg, Rules::Schmidt]),
        start_number: dice.bool().then(|| dice.u16(..960)),
        white: dice.choice(names).filter(|name| name.len() <= 20).map(str::to_owned),
        black: Some("Twenty letters long!".to_owned()),
        ..NewGame::default()
    };
    let settings = Settings::new(&request, None, 0).unwrap();
    let mut position = settings.start.0;
    let mut moves = Vec::new();
    while let Some(played) = dice.choice(position.legal_moves().to_vec()).filter(|_| moves.len() < plies) {
        position = position.play_unchecked(played);
        moves.push(played);
    }
    let sender = Side::ALL[dice.usize(..2)];
    let standing = dice.choice([Standing::MovesOnly, Standing::Resigned(sender)]).unwrap();
    Link { id: [0; 6].map(|_| dice.u8(..)), sender, settings, moves, standing }
}

#[test]
fn links_that_were_sent_mean_the_same_for_ever() {
    for (code, meaning) in PINNED {
        let link = Link::read(code).unwrap();
        assert_eq!(told(&link), meaning);
        assert_eq!(link.code(), code);
    }
}

#[test]
fn any_game_of_sixty_moves_comes_back_from_at_most_300_characters() {
    let mut dice = Rng::with_seed(1);
    for _ in 0..40 {
        let link = random_link(&mut dice, 120);
        let text = format!("{APP}{FRAGMENT}{}", link.code());
        assert!(text.len() <= 300, "{text}");
        assert_eq!(Link::read(&text), Ok(link));
    }
}

#[test]
fn a_link_that_is_cut_anywhere_or_has_a_wrong_character_is_refused() {
    let mut dice = Rng::with_seed(2);
    for plies in [0, 1, 7, 60] {
        let code = random_link(&mut dice, plies).code();
        let read = |code: &str| Link::read(&format!("{APP}{FRAGMENT}{code}"));
        for at in 0..code.len() {
            assert_eq!(read(&code[..at]), Err(LinkFault::Damaged));
            let changed = format!("{}{}{}", &code[..at], dice.alphanumeric(), &code[at + 1..]);
            assert!(changed == code || read(&changed).is_err(), "{changed}");
        }
    }
}

#[test]
fn any_bytes_are_refused_or_are_a_game_that_can_be_written_again() {
    let mut dice = Rng::with_seed(3);
    let mut games = 0;
    for _ in 0..600 {
        let mut bytes = random_link(&mut dice, 6).to_bytes();
        for _ in 0..dice.usize(1..3) {
            let at = dice.usize(..bytes.len());
            bytes[at] = if dice.bool() { dice.u8(..) } else { dice.u8(..24) };
        }
        bytes.truncate(dice.usize(..8 * bytes.len()));
        let Ok(link) = Link::from_bytes(&bytes) else { continue };
        assert_eq!(Link::read(&link.code()), Ok(link));
        games += 1;
    }
    assert!((100..500).contains(&games), "{games}");
}

#[test]
fn a_link_is_found_in_what_messengers_make_of_it() {
    let code = PINNED[1].0;
    let (head, tail) = code.split_at(20);
    for text in [
        format!("  {code}\n"),
        format!("Your move, Grandma! {APP}#/link/{code}. Love, Anna"),
        format!("<{APP}index.html?fbclid=1#/link/{code}>"),
        format!("{APP}#/link/{head}\r\n{tail}\r\nSent from my phone"),
        format!("https://mail.example/?url=https%3A%2F%2Fchess.example%2F%23%2Flink%2F{code}&data=1"),
        format!("[10:01] {APP}#/link/{}\n[10:05] touchmove:#/link/{code}", PINNED[0].0),
    ] {
        assert_eq!(Link::read(&text), Link::read(code), "{text}");
    }
    for text in ["", "e4", APP, "https://example.org/link/shop", "ü%ff"] {
        assert_eq!(Link::read(text), Err(LinkFault::NotALink), "{text}");
    }
    assert_eq!(Link::read("touchmove:#/link/2abc88598a"), Err(LinkFault::NewerVersion));
}

#[test]
fn only_a_plain_https_address_is_answered_to() {
    assert_eq!(app_address(&format!("Look: {APP}#/link/1")).as_deref(), Some(APP));
    for text in ["touchmove:#/link/1", "javascript:a#/link/1", "https://a.example and touchmove:#/link/1"] {
        assert_eq!(app_address(text), None, "{text}");
    }
}

#[test]
fn a_draw_that_nobody_could_claim_and_an_endless_game_are_refused() {
    let mut link = Link::read(PINNED[0].0).unwrap();
    link.standing = Standing::DrawClaimed;
    assert_eq!(Link::from_bytes(&link.to_bytes()), Err(LinkFault::Damaged));
    let mut position = Position::start();
    link.moves.clear();
    for typed in ["Nf3", "Nf6", "Ng1", "Ng8"].into_iter().cycle().take(MOST_PLIES + 1) {
        let played = read_move(&position, typed, Letters::English).unwrap();
        position = position.play_unchecked(played);
        link.moves.push(played);
    }
    assert_eq!(Link::from_bytes(&link.to_bytes()), Err(LinkFault::TooLong));
}
