//! What each line of a file says by itself.

use std::ops::Range;

use super::{
    Fault, FaultKind, Feature, Field,
    codes::{ABOUT, points_of, system_of, usual_points},
    player_line::PlayerLine,
};
use crate::{Bye, MAX_PLAYERS, MAX_ROUNDS, Side, System, TieBreak};

/// The words that name another Swiss system. Its standings are those of any Swiss tournament.
const OTHER_SWISS: [&str; 8] = ["DUBOV", "BURSTEIN", "BAKU", "ACCEL", "BESCHLEUNIGT", "MONRAD", "2017", "CUSTOM_SWISS"];
/// And those that name another kind of tournament.
const OTHER_KINDS: [&str; 10] = [
    "TEAM",
    "MANNSCHAFT",
    "KNOCK",
    "ELIMINATION",
    "K_O_",
    "SCHEVENINGEN",
    "SCHILLER",
    "KEIZER",
    "DOUBLESWISS",
    "DOUBLE_SWISS",
];
const ROUND_ROBINS: [&str; 12] = [
    "ROBIN",
    "BERGER",
    "ALL_PLAY",
    "RUNDENTURNIER",
    "RUNDENSYSTEM",
    "RUNDIG",
    "GEGEN_JEDE",
    "TOUTES_RONDES",
    "CONTRA_TODOS",
    "ITALIANA",
    "KOŁOW",
    "КРУГОВ",
];

/// A bye that a line of its own asks for.
pub struct Request {
    pub line: usize,
    pub number: u16,
    /// `None` for the next.
    pub round: Option<usize>,
    pub bye: Bye,
}

/// A line that asks for a pairing which this crate cannot make.
pub struct Obstacle {
    pub fault: Fault,
    /// The last round that it changes, from 0.
    pub until: usize,
}

#[derive(Default)]
pub struct Records {
    pub title: String,
    pub about: Vec<String>,
    /// From `192`, or else from the words of `092`.
    pub system: Option<System>,
    pub planned_rounds: Option<usize>,
    pub initial_side: Option<Side>,
    /// The order of the lines is the start order, whatever the start numbers are.
    pub is_in_start_order: bool,
    pub tie_breaks: Option<Result<Vec<TieBreak>, Fault>>,
    pub players: Vec<PlayerLine>,
    /// The names that are too long for their player's line, by start number.
    pub whole_names: Vec<(u16, String)>,
    pub requests: Vec<Request>,
    pub obstacles: Vec<Obstacle>,
}

struct Line<'a> {
    number: usize,
    /// In capitals.
    code: String,
    rest: &'a str,
    whole: &'a str,
}

impl Records {
    pub fn read(text: &str) -> Result<Self, Fault> {
        let texts = text.split("\r\n").flat_map(|part| part.split(['\r', '\n']));
        let mut lines: Vec<_> = (1..).zip(texts).filter_map(|(number, text)| Line::new(number, text)).collect();
        // The code of the system overrules its description, and the whole order of the standings its tie-breaks.
        for (better, lesser) in [("192", "092"), ("212", "202")] {
            if lines.iter().any(|line| line.code == better) {
                lines.retain(|line| line.code != lesser);
            }
        }
        let mut records = Self::default();
        lines.iter().try_for_each(|line| records.take(line))?;
        Ok(records)
    }

    fn take(&mut self, line: &Line) -> Result<(), Fault> {
        match line.code.as_str() {
            "001" if self.players.len() == MAX_PLAYERS => return Err(line.fault(FaultKind::TooManyPlayers)),
            "001" => self.players.push(PlayerLine::read(line.number, line.whole)?),
            "###" => self.whole_names.extend(line.whole_name()),
            "012" => self.title = line.rest.trim().to_owned(),
            "092" | "192" => self.take_system(line)?,
            "XXR" | "142" => self.planned_rounds = line.round(line.rest)?.map(|last| last + 1),
            "XXC" | "152" => self.take_start(line)?,
            "202" | "212" => self.tie_breaks = Some(line.tie_breaks()),
            "XXZ" => self.request(line, line.words(), None, Bye::Zero)?,
            "240" => self.take_byes(line)?,
            "XXP" => self.obstruct(line, Feature::ForbiddenPairs, MAX_ROUNDS),
            "260" => self.obstruct(line, Feature::ForbiddenPairs, line.last_round(4..7, 8..11)),
            "XXA" | "250" => {
                // The floats of the last two rounds count, and those were by the accelerated scores.
                let Some(last) = line.last_accelerated_round() else { return Ok(()) };
                self.obstruct(line, Feature::Acceleration, last + 2);
            }
            "162" | "299" | "XXS" | "BBW" | "BBD" | "BBL" | "BBZ" | "BBF" | "BBU" if !line.has_usual_points() => {
                return Err(line.unsupported(Feature::Scoring));
            }
            // The line-ups, byes and forfeits of teams.
            "300" | "320" | "330" => return Err(line.unsupported(Feature::System)),
            code if ABOUT.contains(&code) => self.about.push(line.whole.to_owned()),
            _ if !self.players.is_empty() && line.is_end_of_player() => return Err(line.fault(FaultKind::Wrapped)),
            _ => {}
        }
        Ok(())
    }

    fn take_system(&mut self, line: &Line) -> Result<(), Fault> {
        let name = line.rest.trim().to_uppercase().replace([' ', '-', '.'], "_");
        let has_any = |words: &[&str]| words.iter().any(|word| name.contains(word));
        let has_initials = |initials| name.split(|letter: char| !letter.is_alphabetic()).any(|word| word == initials);
        if let Some(system) = system_of(&name) {
            self.system = Some(system);
        } else if has_any(&OTHER_KINDS) {
            return Err(line.unsupported(Feature::System));
        } else if has_any(&OTHER_SWISS) {
            self.obstruct(line, Feature::System, MAX_ROUNDS);
        } else if line.code == "192" {
            return Err(line.unsupported(Feature::System));
        } else if has_any(&ROUND_ROBINS) || has_initials("RR") || has_initials("DRR") {
            let is_double = has_any(&["DOUBLE", "DOPPEL", "DOBLE", "DOPPIO", "RÜCKRUNDE"]) || has_initials("DRR");
            self.system = Some(if is_double { System::DoubleRoundRobin } else { System::RoundRobin });
        }
        Ok(())
    }

    fn take_start(&mut self, line: &Line) -> Result<(), Fault> {
        for word in line.words() {
            match word.to_ascii_lowercase().as_str() {
                "rank" => self.is_in_start_order = true,
                "white1" | "white" | "w" => self.initial_side = Some(Side::White),
                "black1" | "black" | "b" => self.initial_side = Some(Side::Black),
                _ => return Err(line.unreadable(Field::Side, word)),
            }
        }
        Ok(())
    }

    fn take_byes(&mut self, line: &Line) -> Result<(), Fault> {
        let mut words = line.words();
        let bye = match words.next().unwrap_or_default() {
            "F" | "f" => Bye::Full,
            "H" | "h" => Bye::Half,
            "Z" | "z" => Bye::Zero,
            other => return Err(line.unreadable(Field::Result, other)),
        };
        let round = line.round(words.next().unwrap_or_default())?;
        self.request(line, words, round, bye)
    }

    fn request<'a>(
        &mut self,
        line: &Line,
        numbers: impl Iterator<Item = &'a str>,
        round: Option<usize>,
        bye: Bye,
    ) -> Result<(), Fault> {
        for word in numbers {
            let number = word.parse().map_err(|_| line.unreadable(Field::StartNumber, word))?;
            self.requests.push(Request { line: line.number, number, round, bye });
        }
        Ok(())
    }

    fn obstruct(&mut self, line: &Line, feature: Feature, until: usize) {
        self.obstacles.push(Obstacle { fault: line.unsupported(feature), until });
    }
}

impl<'a> Line<'a> {
    /// `None` if it has no code, or nothing else.
    fn new(number: usize, text: &'a str) -> Option<Self> {
        let text = text.trim_matches(|letter: char| letter.is_whitespace() || "\u{feff}\u{1a}\0".contains(letter));
        // A spreadsheet puts a line with a comma in quotes.
        let whole = text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(text).trim();
        let (code, rest) = whole.split_at_checked(3)?;
        // A heading such as `2026 Cup` has no code.
        let is_number = code.starts_with(char::is_numeric) && rest.starts_with(char::is_numeric);
        (!rest.is_empty() && !is_number).then(|| Self { number, code: code.to_ascii_uppercase(), rest, whole })
    }

    fn words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.rest.split(|letter: char| letter.is_whitespace() || ",;".contains(letter)).filter(|word| !word.is_empty())
    }

    /// It has a round such as `4 w 1`, and no words, so it was broken off the line above.
    fn is_end_of_player(&self) -> bool {
        let words: Vec<_> = self.whole.split_whitespace().collect();
        let has_digit = |word: &str| word.contains(|letter: char| letter.is_ascii_digit());
        let is_round =
            |three: &[&str]| has_digit(three[0]) && ["w", "b", "-"].contains(&three[1]) && three[2].len() == 1;
        // The federation may have been broken off too.
        words.iter().skip(1).all(|word| word.len() == 1 || has_digit(word)) && words.windows(3).any(is_round)
    }

    fn fault(&self, kind: FaultKind) -> Fault {
        Fault { line: self.number, column: 1, kind }
    }

    fn unreadable(&self, field: Field, text: &str) -> Fault {
        Fault { column: 5, ..self.fault(FaultKind::Unreadable(field, text.trim().into())) }
    }

    fn unsupported(&self, feature: Feature) -> Fault {
        let words: Vec<_> = self.whole.split_whitespace().collect();
        self.fault(FaultKind::Unsupported(feature, words.join(" ")))
    }

    /// From 0; `None` for a round 0.
    fn round(&self, text: &str) -> Result<Option<usize>, Fault> {
        let number = text.trim().parse::<usize>().ok().filter(|&number| number <= MAX_ROUNDS);
        number.map(|number| number.checked_sub(1)).ok_or_else(|| self.unreadable(Field::Rounds, text))
    }

    /// Of a range of rounds in these columns. Where that is not clear, the line counts for all rounds.
    fn last_round(&self, first: Range<usize>, last: Range<usize>) -> usize {
        let text = self.whole.get(last).filter(|text| !text.trim().is_empty()).or(self.whole.get(first));
        text.and_then(|text| self.round(text).ok()?).unwrap_or(MAX_ROUNDS)
    }

    fn last_accelerated_round(&self) -> Option<usize> {
        if self.code == "250" {
            return Some(self.last_round(14..17, 18..21));
        }
        // After the start number, each round has five columns, which may be blank. A typed line has a word for each.
        let is_bonus = |text: &[u8]| text.iter().any(|digit| (b'1'..=b'9').contains(digit));
        let by_columns = self.whole.as_bytes().get(8..).unwrap_or_default().chunks(5).rposition(is_bonus);
        let words: Vec<_> = self.rest.split_whitespace().skip(1).map(str::as_bytes).collect();
        by_columns.max(words.into_iter().rposition(is_bonus))
    }

    fn has_usual_points(&self) -> bool {
        let is_usual =
            |result: &str, points: &str| usual_points(result).is_some_and(|usual| points_of(points) == Some(usual));
        let text = self.whole.to_ascii_uppercase();
        if self.code == "299" {
            // Between the result and its points stand those of a team.
            return text.get(4..5).zip(text.get(13..17)).is_some_and(|(result, points)| is_usual(result, points));
        }
        let list = if self.code.starts_with("BB") { &text } else { &text[3..] };
        let mut results = list.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
        let points = list.split(|letter: char| !letter.is_ascii_digit() && !".,-".contains(letter));
        let mut points = points.filter(|word| word.contains(char::is_numeric)).map(|word| word.trim_end_matches(','));
        results.all(|result| points.next().is_some_and(|points| is_usual(result, points))) && points.next().is_none()
    }

    /// `212` has the whole order of the standings, and `202` what comes after the points.
    fn tie_breaks(&self) -> Result<Vec<TieBreak>, Fault> {
        let mut words = self.words().peekable();
        let has_points = words.next_if(|word| word.eq_ignore_ascii_case("PTS")).is_some();
        if self.code == "212" && !has_points {
            return Err(self.unsupported(Feature::Ranking));
        }
        let unsupported = |code: &str| self.fault(FaultKind::Unsupported(Feature::TieBreak, code.to_owned()));
        words.map(|code| TieBreak::from_code(code).ok_or_else(|| unsupported(code))).collect()
    }

    fn whole_name(&self) -> Option<(u16, String)> {
        let (number, name) = self.rest.trim().split_once(' ')?;
        Some((number.parse().ok()?, name.trim().to_owned()))
    }
}
