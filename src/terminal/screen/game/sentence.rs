//! What the referee says beside the board, at each point of a game.

use ratatui::style::Color;
use touchmove_app::board::{self, Marks, Told};
use touchmove_app::table::Step;
use touchmove_app::words::Message;

use super::GameScreen;

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Check,
    Refusal,
    Question,
    Verdict,
}

#[derive(Clone)]
pub struct Sentence {
    pub tone: Tone,
    pub headline: String,
    pub text: String,
    pub marks: Marks,
}

impl Tone {
    /// Of the frame. The words themselves keep the terminal's colour, which can be read on any background.
    pub fn colour(self) -> Option<Color> {
        match self {
            Self::Plain => None,
            Self::Check | Self::Refusal => Some(Color::Red),
            Self::Question => Some(Color::Cyan),
            Self::Verdict => Some(Color::Green),
        }
    }
}

fn joined(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

impl Sentence {
    pub fn answer(Told { text, marks }: Told) -> Self {
        Self { tone: Tone::Question, headline: String::new(), text, marks }
    }

    pub fn refusal(told: Told) -> Self {
        Self { tone: Tone::Refusal, ..Self::answer(told) }
    }
}

impl GameScreen {
    pub(super) fn sentence(&self) -> Sentence {
        let session = &self.session;
        let sight = self.session.sight();
        if session.is_asked_to_resign {
            return Sentence::answer(session.language.phrase("terminal-resign").into());
        } else if let Some(remark) = &self.remark {
            let advice = session.advice().filter(|_| remark.tone == Tone::Refusal && session.may(&Step::Resume));
            return Sentence { text: joined([Some(remark.text.clone()), advice]), ..remark.clone() };
        } else if let Some(percent) = session.reviewer.progress() {
            let text = session.language.say(&Message::new("screen-reviewing").number("percent", percent));
            return Sentence::answer(text.into());
        } else if let Some(ply) = self.looking_at {
            return self.about_earlier(ply);
        }
        let (tone, text, marks) = match (session.offer(), &sight.verdict) {
            (Some((true, question)), _) => (Tone::Question, question, sight.marks.clone()),
            (Some((false, waiting)), _) => (Tone::Plain, waiting, sight.marks.clone()),
            (None, Some(verdict)) => {
                let fault = self.note(sight.ply()).filter(|note| note.is_fault).map(|note| note.text.clone());
                let parts = [Some(verdict.text.clone()), fault, sight.notice.clone()];
                (Tone::Verdict, joined(parts), verdict.marks.clone())
            }
            (None, None) => {
                let first = (sight.ply() == 0 && session.can_move()).then(|| session.language.phrase("screen-first"));
                let tone = if sight.position().is_check() { Tone::Check } else { Tone::Plain };
                (
                    tone,
                    sight.notice.clone().or(sight.last_move.clone()).or(first).unwrap_or_default(),
                    sight.marks.clone(),
                )
            }
        };
        let rules = sight.rules_note.clone().filter(|_| !sight.is_over());
        let text = joined([Some(text).filter(|text| !text.is_empty()), session.advice(), rules]);
        Sentence { tone, headline: sight.status.clone(), text, marks }
    }

    fn about_earlier(&self, ply: usize) -> Sentence {
        let sight = self.session.sight();
        let language = self.session.language;
        let back = (!sight.is_over()).then(|| language.phrase("screen-looking"));
        let Some(played) = sight.numbered(ply, language) else {
            let (headline, text) = match self.session.reviewer.reading() {
                Some(reading) => (
                    language.phrase("screen-review"),
                    format!("{}\n{}", reading.summary(sight, language), language.phrase("screen-review.keys")),
                ),
                None => (language.phrase("screen-beginning"), back.unwrap_or_default()),
            };
            return Sentence { tone: Tone::Plain, headline, text, marks: Marks::default() };
        };
        let Some(note) = self.note(ply).filter(|note| !note.text.is_empty()) else {
            let before = &sight.game.positions()[ply - 1];
            let speaker = sight.speaker(language);
            let text = joined([Some(board::spoken(before, sight.game.moves()[ply - 1], &speaker)), back]);
            return Sentence { tone: Tone::Plain, headline: played, text, marks: Marks::default() };
        };
        let tone = match note.label {
            Some(_) if note.is_fault => Tone::Refusal,
            Some(_) => Tone::Verdict,
            None => Tone::Plain,
        };
        let headline = joined([Some(played + &note.sign), note.label.clone()]);
        Sentence { tone, headline, text: note.text.clone(), marks: note.marks.clone() }
    }
}
