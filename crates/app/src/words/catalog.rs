//! Looks a message up in a language's Fluent files and fills its facts in.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use touchmove_rules::{Placed, Role};

use super::{Language, Message, message::Fact};

static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
    [const { OnceLock::new() }; Language::ALL.len()];

fn bundle(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
    // The invisible marks that isolate right-to-left text would end up in terminals and scripts.
    bundle.set_use_isolating(false);
    let added = bundle.add_function("CAPITAL", |values, _| match values {
        [FluentValue::String(text)] => capitalised(text).into(),
        _ => FluentValue::Error,
    });
    debug_assert!(added.is_ok());
    for source in language.sources() {
        // A test proves that every file parses.
        bundle
            .add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(partial, _)| partial));
    }
    bundle
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Language {
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        BUNDLES[self as usize].get_or_init(|| bundle(self))
    }

    /// A message that needs no facts.
    pub fn phrase(self, key: &'static str) -> String {
        self.say(&Message::new(key))
    }

    /// Several sentences, one after the other.
    pub fn say_all(self, messages: impl IntoIterator<Item = Message>) -> String {
        messages.into_iter().map(|message| self.say(&message)).collect::<Vec<_>>().join(" ")
    }

    /// Every message whose key starts so, with these facts.
    pub fn say_each(self, prefix: &str, facts: &[(&str, &str)]) -> Vec<String> {
        let bundle = self.bundle();
        let arguments = FluentArgs::from_iter(facts.iter().copied());
        let lines = self.sources().flat_map(str::lines).filter(|line| line.starts_with(prefix));
        let patterns = lines.filter_map(|line| bundle.get_message(line.split(' ').next()?)?.value());
        patterns.map(|pattern| bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()).collect()
    }

    pub fn say(self, message: &Message) -> String {
        let mut arguments = FluentArgs::new();
        for (name, fact) in &message.facts {
            match fact {
                Fact::Text(text) => arguments.set(*name, text.as_str()),
                Fact::Number(number) => arguments.set(*name, *number),
                Fact::Letter(Role::Pawn) => arguments.set(*name, ""),
                Fact::Letter(role) => arguments.set(*name, self.letters().of(*role).to_string()),
                Fact::List(items) => arguments.set(*name, self.list(items)),
                Fact::Message(inner) => arguments.set(*name, self.say(inner)),
                Fact::Piece(placed) => self.set_piece(&mut arguments, name, *placed),
            }
        }
        self.format(message.key, &arguments)
    }

    fn list(self, items: &[String]) -> String {
        match items {
            [rest @ .., _, last] => {
                self.say(&Message::new("list-two").with("first", items[..=rest.len()].join(", ")).with("second", last))
            }
            _ => items.concat(),
        }
    }

    fn set_piece(self, arguments: &mut FluentArgs, name: &str, Placed { piece, square }: Placed) {
        let facts =
            [("role", piece.role.to_string()), ("side", piece.side.to_string()), ("square", square.to_string())];
        let own = FluentArgs::from_iter(facts.clone());
        for form in self.bundle().get_message("piece").iter().flat_map(|piece| piece.attributes()) {
            arguments.set(format!("{name}-{}", form.id()), self.format(&format!("piece.{}", form.id()), &own));
        }
        for (fact, value) in facts {
            arguments.set(format!("{name}-{fact}"), value);
        }
    }

    fn format(self, key: &str, arguments: &FluentArgs) -> String {
        let text = self.find(key, Some(arguments));
        debug_assert!(text.is_some(), "{key} is missing in {self:?}");
        text.unwrap_or_else(|| key.to_owned())
    }

    pub(super) fn find(self, key: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let pattern = match key.split_once('.') {
            Some((id, form)) => self.bundle().get_message(id)?.get_attribute(form)?.value(),
            None => self.bundle().get_message(key)?.value()?,
        };
        let mut errors = Vec::new();
        let text = self.bundle().format_pattern(pattern, arguments, &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key} in {self:?}: {errors:?}");
        Some(text)
    }
}
