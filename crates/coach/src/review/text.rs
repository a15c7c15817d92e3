//! Findings as text, to keep: a line for each position, such as `34 #-2 e2e4 e7e5`. That is the score, the runner-up's
//! score or `-`, and best play.

use touchmove_engine::Score;
use touchmove_rules::{Position, Variant};

use super::{Finding, Record, Review};

impl Review {
    /// All that the searches found. [`from_text`](Self::from_text) makes the same review of it.
    pub fn to_text(&self) -> String {
        self.findings.iter().map(|finding| finding.to_text(self.record.start.variant()) + "\n").collect()
    }

    /// `None` if the text is damaged or does not fit the game.
    pub fn from_text(record: &Record, text: &str) -> Option<Self> {
        let positions = Some(record.positions()).filter(|positions| positions.len() == text.lines().count())?;
        let findings =
            positions.into_iter().zip(text.lines()).map(|(position, line)| Finding::from_text(position, line));
        Self::from_findings(record, findings.collect::<Option<_>>()?)
    }
}

impl Finding {
    /// One line of [`Review::to_text`], without its end.
    pub fn to_text(&self, variant: Variant) -> String {
        let scores = [written(self.score), self.runner_up.map_or("-".to_owned(), written)];
        let moves = self.line.iter().map(|played| played.uci(variant).to_string());
        scores.into_iter().chain(moves).collect::<Vec<_>>().join(" ")
    }

    /// `None` if the text is damaged or does not fit the position.
    pub fn from_text(mut position: Position, text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let best = score(words.next()?)?;
        let runner_up = score(words.next()?);
        let line = words.map(|word| {
            let played = position.judge(word.parse().ok()?).ok()?;
            position = position.play_unchecked(played);
            Some(played)
        });
        Some(Self::new(best, line.collect::<Option<_>>()?, runner_up))
    }
}

fn written(score: Score) -> String {
    match score {
        Score::Centipawns(centipawns) => centipawns.to_string(),
        Score::Mate(moves) => format!("#{moves}"),
    }
}

fn score(word: &str) -> Option<Score> {
    let number = |digits: &str| digits.parse::<i16>().ok().map(i32::from);
    word.strip_prefix('#').map_or_else(|| number(word).map(Score::Centipawns), |moves| number(moves).map(Score::Mate))
}
