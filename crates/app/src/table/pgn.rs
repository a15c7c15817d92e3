//! A table's game as PGN.

use std::time::Duration;

use jiff::civil::Date;
use touchmove_arbiter::{Ending, RuleSet, TimeControl};
use touchmove_notation::PgnWriter;
use touchmove_rules::Side;

use super::Table;

impl Table {
    /// `reason` is the ending in words, which becomes the last comment.
    pub fn pgn(&self, date: Date, reason: Option<&str>) -> String {
        let mut pgn = self.pgn_writer();
        pgn.tag("Date", &date.strftime("%Y.%m.%d").to_string());
        if let Some(reason) = reason {
            pgn.comment(reason);
        }
        pgn.finish()
    }

    /// The moves, and the tags that the table knows.
    pub fn pgn_writer(&self) -> PgnWriter {
        let mut pgn = PgnWriter::new(self.settings.start.0);
        let event = if self.settings.rated { "Rated game" } else { "Casual game" };
        pgn.tag("Event", if self.settings.tournament.is_some() { "Tournament game" } else { event });
        pgn.tag("Site", "Touchmove");
        pgn.tag("Round", "-");
        pgn.tag("White", &self.pgn_name(Side::White));
        pgn.tag("Black", &self.pgn_name(Side::Black));
        pgn.tag("Result", if self.is_won_or_drawn() { self.result() } else { "*" });
        if !self.is_won_or_drawn() && self.result() != "*" {
            pgn.tag("OfficialResult", self.result());
        }
        self.tag_ratings(&mut pgn);
        self.tag_time_control(&mut pgn);
        match self.game.ending() {
            Some(Ending::Timeout { .. }) => pgn.tag("Termination", "time forfeit"),
            Some(Ending::Abandoned { .. }) => pgn.tag("Termination", "abandoned"),
            Some(Ending::Decision { .. }) => pgn.tag("Termination", "adjudication"),
            Some(_) => pgn.tag("Termination", "normal"),
            None => {}
        }
        if self.game.rules() != RuleSet::Fide {
            pgn.tag("RuleSet", self.game.rules().name());
        }
        for ((&played, before), reading) in self.game.moves().iter().zip(self.game.positions()).zip(&self.readings) {
            pgn.play(played);
            if let Some(reading) = reading {
                let seconds = reading[before.turn()] / 1000;
                pgn.comment(&format!("[%clk {}:{:02}:{:02}]", seconds / 3600, seconds / 60 % 60, seconds % 60));
            }
        }
        pgn
    }

    fn pgn_name(&self, side: Side) -> String {
        let by_level = self.level(side).map(|level| format!("Touchmove level {level}"));
        let program = by_level.or_else(|| self.rating(side).map(|rating| format!("Touchmove {rating}")));
        match (self.name(side), program) {
            (Some(name), Some(program)) => format!("{name} ({program})"),
            (None, Some(program)) => program,
            (name, None) => name.unwrap_or("?").to_owned(),
        }
    }

    fn tag_ratings(&self, pgn: &mut PgnWriter) {
        for (side, elo, kind) in [(Side::White, "WhiteElo", "WhiteType"), (Side::Black, "BlackElo", "BlackType")] {
            if let Some(rating) = self.rating(side) {
                pgn.tag(elo, &rating.to_string());
                pgn.tag(kind, "program");
            }
        }
    }

    /// The standard's tag knows neither a delay nor uneven times, so those get tags of their own.
    fn tag_time_control(&self, pgn: &mut PgnWriter) {
        let Some(clock) = self.clock else { return pgn.tag("TimeControl", "-") };
        // The standard has whole seconds only.
        let whole = |time: Duration| time.as_secs_f64().round();
        let written = |control: TimeControl| format!("{}+{}", whole(control.time).max(1.0), whole(control.increment));
        let white = clock.control(Side::White);
        let black = clock.control(Side::Black);
        if white == black {
            pgn.tag("TimeControl", &written(white));
        } else {
            pgn.tag("TimeControl", "?");
            pgn.tag("WhiteTimeControl", &written(white));
            pgn.tag("BlackTimeControl", &written(black));
        }
        if !white.delay.is_zero() {
            pgn.tag("TimeDelay", &white.delay.as_secs_f64().to_string());
        }
    }
}
