//! What the referee says beside the board, at each point of a game.

use ratatui::style::Color;

use super::GameScreen;
use crate::{
    api::{Marks, Told},
    view,
    words::Message,
};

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
        let (session, sight) = (&self.session, self.session.sight());
        if session.is_asked_to_resign {
            return Sentence::answer(session.language.phrase("terminal-resign").into());
        } else if let Some(remark) = &self.remark {
            return remark.clone();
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
                let remark = session.reviewer.verdict(sight.ply()).and(session.reviewer.remark(sight.ply()));
                let parts = [Some(verdict.text.clone()), remark.map(|remark| remark.text), sight.notice.clone()];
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
        let text = joined([Some(text).filter(|text| !text.is_empty()), session.advice()]);
        Sentence { tone, headline: sight.status.clone(), text, marks }
    }

    fn about_earlier(&self, ply: usize) -> Sentence {
        let (sight, reviewer, language) = (self.session.sight(), &self.session.reviewer, self.session.language);
        let back = (!sight.is_over()).then(|| language.phrase("screen-looking"));
        let Some(played) = sight.numbered(ply, language) else {
            let summary = reviewer.summary(self.session.seat.as_ref());
            let (headline, keys) = match summary {
                Some(_) => (language.phrase("screen-review"), Some(language.phrase("screen-review.keys"))),
                None => (language.phrase("screen-beginning"), back),
            };
            return Sentence { tone: Tone::Plain, headline, text: joined([summary, keys]), marks: Marks::default() };
        };
        let spoken =
            view::spoken(&sight.game.positions()[ply - 1], sight.game.moves()[ply - 1], &sight.speaker(language));
        let remark = reviewer.remark(ply).filter(|remark| !remark.text.is_empty());
        let (Told { text, marks }, verdict) = (remark.unwrap_or_else(|| spoken.into()), reviewer.verdict(ply));
        Sentence {
            tone: if verdict.is_some() { Tone::Refusal } else { Tone::Plain },
            headline: joined([Some(played + reviewer.symbol(ply)), verdict]),
            text: joined([Some(text), back]),
            marks,
        }
    }
}
