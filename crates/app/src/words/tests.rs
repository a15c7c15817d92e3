use std::{collections::BTreeSet, fs, path::Path};

use fluent_syntax::{ast, parser};
use touchmove_rules::{Attempt, Bitboard, Position, Role};

use super::*;

fn messages(source: &str) -> impl Iterator<Item = ast::Message<&str>> {
    let entries = parser::parse(source).expect("the file parses").body.into_iter();
    entries.filter_map(|entry| if let ast::Entry::Message(message) = entry { Some(message) } else { None })
}

/// Without the stages' texts and the openings' names, which English has elsewhere.
fn keys(source: &str) -> BTreeSet<&str> {
    let is_in_english = |key: &&str| !key.starts_with("stage-") && !key.starts_with("opening-");
    messages(source).map(|message| message.id.name).filter(is_in_english).collect()
}

impl Language {
    /// The texts that its `stages.ftl` has, such as `stage-rook.title`.
    pub(crate) fn stage_keys(self) -> BTreeSet<String> {
        let stages = self.sources().flat_map(messages).filter(|message| message.id.name.starts_with("stage-"));
        stages
            .flat_map(|it| it.attributes.into_iter().map(move |text| format!("{}.{}", it.id.name, text.id.name)))
            .collect()
    }
}

fn rust_source(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .map(|path| match path.extension() {
            None => rust_source(&path),
            Some(extension) if extension == "rs" => fs::read_to_string(path).unwrap(),
            Some(_) => String::new(),
        })
        .collect()
}

#[test]
fn every_language_has_the_same_messages() {
    for files in [Language::SPOKEN, Language::PAGE] {
        for (tag, translated) in Language::TAGS.iter().zip(files) {
            for ((name, english), (_, text)) in files[0].iter().zip(*translated) {
                assert_eq!(keys(english), keys(text), "{name} in {tag}");
            }
        }
    }
}

#[test]
fn no_message_is_in_two_files() {
    let mut seen = BTreeSet::new();
    for key in Language::English.sources().flat_map(keys) {
        assert!(seen.insert(key), "{key}");
    }
}

#[test]
fn the_code_and_the_files_name_the_same_messages() {
    let code =
        ["src", "../../src"].map(|folder| rust_source(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))).concat();
    let known: BTreeSet<_> = Language::English.sources().flat_map(keys).collect();
    for opening in [concat!("Message::new", "(\""), concat!(".phrase", "(\"")] {
        for key in code.split(opening).skip(1).map(|rest| rest.split(['"', '.']).next().unwrap()) {
            assert!(known.contains(key), "{key} has no words");
        }
    }
    let words = Language::English.sources().collect::<String>();
    for key in known {
        assert!(code.contains(&format!("\"{key}\"")) || words.contains(&format!("{{ {key} }}")), "{key} is never said");
    }
}

#[test]
fn every_refused_attempt_has_a_sentence_of_its_own_in_every_language() {
    let mut reasons = BTreeSet::new();
    for fen in [
        "r3k2r/pP2qppp/2n5/1B1pP3/1b4b1/2N2N2/P1P2PPP/R2QK2R w KQkq - 0 1",
        "r3k2r/8/8/8/8/8/8/3RK1R1 b kq - 0 1",
        "r3k3/8/5N2/8/8/8/8/4RK2 b q - 0 1",
        "4k3/8/8/4p3/8/8/4q1P1/4K3 w - - 0 1",
    ] {
        let position: Position = fen.parse().unwrap();
        for (from, to) in Bitboard::ALL.into_iter().flat_map(|from| Bitboard::ALL.into_iter().map(move |to| (from, to)))
        {
            for promotion in [None, Some(Role::King)] {
                let Err(illegal) = position.judge(Attempt { from, to, promotion }) else { continue };
                let message = refusals::refusal(illegal.into(), &position);
                if reasons.insert((illegal.reason(), message.key, position.board().role_at(from))) {
                    for text in Language::ALL.map(|language| language.say(&message)) {
                        assert!(text.starts_with(char::is_uppercase) && text.ends_with(['.', '!']), "{text}");
                    }
                }
            }
        }
    }
    assert_eq!(reasons.iter().map(|(reason, ..)| reason).collect::<BTreeSet<_>>().len(), 20);
}

#[test]
fn german_declines_its_pieces() {
    let say = |fen: &str, uci: &str| {
        let position: Position = fen.parse().unwrap();
        Language::German.say(&refusals::refusal(position.judge(uci.parse().unwrap()).unwrap_err().into(), &position))
    };
    assert_eq!(
        say("4k3/8/8/q7/8/2N5/8/4K3 w", "c3e4"),
        "Dein Springer auf c3 ist gefesselt. Nach diesem Zug würde die schwarze Dame auf a5 deinen König angreifen."
    );
    assert_eq!(
        say("4k3/8/8/8/8/8/3P4/3QK3 w", "d1d4"),
        "Der weiße Bauer auf d2 steht im Weg. Deine Dame kann nicht darüber springen."
    );
}

#[test]
fn typed_text_is_cut_short_and_cannot_steer_a_terminal() {
    let message = Message::new("unreadable").quote("text", &format!("\u{1b}[2J{}", "ä".repeat(99)));
    assert!(Language::English.say(&message).contains(&format!("\"\u{fffd}[2J{}…\"", "ä".repeat(20))));
}

#[test]
fn the_browsers_most_wanted_language_is_chosen() {
    assert_eq!(Language::accepted("xx-CH, xx;q=0.9, en;q=0.7, de;q=0.8"), Language::German);
    assert_eq!(Language::accepted("en-GB,de"), Language::English);
    assert_eq!(Language::accepted("de;q=0, xx"), Language::English);
}
