//! The line into which moves, words and questions are typed, and its completion.

use touchmove_notation::san;
use touchmove_rules::Move;

use crate::terminal::screen::input::{self, Input};
use crate::terminal::session::Session;
use crate::terminal::word::Word;

#[derive(Default)]
pub struct Entry {
    pub text: String,
    /// While Tab goes through the completions: what was typed, and which of them is in `text`.
    cycle: Option<(String, usize)>,
}

pub struct Completion {
    pub text: String,
    pub played: Option<Move>,
}

impl Entry {
    pub fn edit(&mut self, input: Input) -> bool {
        let is_edit = input::edit(&mut self.text, input);
        self.cycle.take_if(|_| is_edit);
        is_edit
    }

    pub fn take(&mut self) -> String {
        std::mem::take(self).text.trim().to_owned()
    }

    pub fn chosen(&self) -> Option<usize> {
        self.cycle.as_ref().map(|&(_, index)| index)
    }

    /// The legal moves, and then the words, that begin with what was typed. Capitals and the `x` may be left out.
    pub fn completions(&self, session: &Session) -> Vec<Completion> {
        let typed = self.cycle.as_ref().map_or(&self.text, |(typed, _)| typed).trim();
        if typed.is_empty() && self.cycle.is_none() {
            return Vec::new();
        }
        let position = session.sight().position();
        let language = session.language;
        let loosely = |text: &str| text.to_lowercase().replace('0', "o").replace(['x', '-', '='], "");
        let begins = |text: &str| loosely(text).starts_with(&loosely(typed));
        let legal = position.legal_moves().into_iter().filter(|_| session.can_move());
        let mut moves: Vec<_> = legal
            .map(|legal| Completion { text: san(position, legal, language.letters()), played: Some(legal) })
            .filter(|one| {
                begins(&one.text) || (typed.len() > 1 && one.played.is_some_and(|it| begins(&it.to_string())))
            })
            .collect();
        moves.sort_by_key(|one| (!one.text.starts_with(typed), one.text.clone()));
        let words =
            Word::all().map(|word| word.spelling(language)).filter(|word| word.starts_with(&typed.to_lowercase()));
        moves.into_iter().chain(words.map(|text| Completion { text, played: None })).collect()
    }

    /// Puts the next completion, or the one before, into the line.
    pub fn complete(&mut self, session: &Session, is_forward: bool) {
        let earlier = self.chosen();
        let typed = self.cycle.take().map_or_else(|| self.text.clone(), |(typed, _)| typed);
        self.cycle = Some((typed, 0));
        let mut completions = self.completions(session);
        let Some(last) = completions.len().checked_sub(1) else { return self.cycle = None };
        let index = match earlier {
            Some(index) if is_forward && index < last => index + 1,
            Some(index @ 1..) if !is_forward => (index - 1).min(last),
            _ if is_forward => 0,
            _ => last,
        };
        self.cycle = self.cycle.take().map(|(typed, _)| (typed, index));
        self.text = completions.swap_remove(index).text;
    }
}
