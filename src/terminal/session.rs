//! Does what a player types, whether full-screen or line by line.

use std::time::Duration;

use touchmove_app::board::Told;
use touchmove_app::coach::{self, Remark};
use touchmove_app::questions::Inquiry;
use touchmove_app::table::{Offer, SeatState, Step};
use touchmove_app::words::{Language, Message};
use touchmove_rules::Side;

use super::{review::Reviewer, seat::Seat, sight::Sight, text::verdict_text, venue::Venue, word::Word};
use crate::stop::Stop;

pub struct Session {
    pub seat: Box<dyn Seat>,
    pub language: Language,
    pub reviewer: Reviewer,
    pub is_asked_to_resign: bool,
    has_person: bool,
    /// The position for which hints were last asked, and how many were given.
    hinted: (u64, usize),
}

pub enum Response {
    Done,
    Told(Told),
    Hinted(Remark),
    Refused(Told),
    /// A text of many lines that is not about the board.
    Listing(String),
    /// A word whose meaning depends on how the game is shown.
    Passed(Word),
}

impl Session {
    pub fn new(venue: &Venue, seat: Box<dyn Seat>) -> Self {
        let language = venue.language;
        let has_person = venue.has_person;
        let reviewer = Reviewer::new(venue.bell.clone());
        Self { seat, language, reviewer, is_asked_to_resign: false, has_person, hinted: (0, 0) }
    }

    pub fn sight(&self) -> &Sight {
        self.seat.sight()
    }

    pub fn attend(&mut self) -> Result<(), Stop> {
        let version = self.sight().version;
        self.seat.attend()?;
        self.reviewer.attend(self.seat.as_ref());
        // A "yes" that is meant for an offer which has just come must not give the game up.
        self.is_asked_to_resign &= self.sight().version == version;
        Ok(())
    }

    /// How long nothing can change by itself. That includes the face of a running clock.
    pub fn patience(&self) -> Option<Duration> {
        let left = self.sight().running_clock().zip(self.sight().time_left()).map(|(side, left)| left[side]);
        let tick = left.filter(|&left| left > 0).map(|left| left % if left <= 10_000 { 100 } else { 1000 } + 1);
        tick.map(|tick| Duration::from_millis(tick.into()))
    }

    pub fn acts_for(&self, side: Side) -> bool {
        self.seat.sides().contains(&side)
    }

    pub fn can_move(&self) -> bool {
        self.acts_for(self.sight().position().turn()) && !self.sight().is_over()
    }

    /// Whether one of this keyboard's sides may take a step.
    pub fn may(&self, step: &Step) -> bool {
        self.seat.sides().iter().any(|&side| self.sight().may(side, step))
    }

    /// The side that belongs at the bottom of the board.
    pub fn near_side(&self) -> Side {
        self.seat.sides().first().copied().unwrap_or(Side::White)
    }

    /// At one keyboard a word is taken to come from whoever it makes sense for.
    fn speaking_for(&self, likely: Side) -> Side {
        if self.acts_for(!likely) && !self.acts_for(likely) { !likely } else { likely }
    }

    pub fn is_move(&self, typed: &str) -> bool {
        Word::read(typed, self.language).is_none() && Inquiry::read(typed, self.language).is_none()
    }

    /// Questions are about the position after `ply` moves.
    pub fn obey(&mut self, typed: &str, ply: usize) -> Result<Response, Stop> {
        let language = self.language;
        if typed.is_empty() {
            return Ok(Response::Done);
        } else if let Some(word) = Word::read(typed, language) {
            return self.obey_word(word);
        }
        self.is_asked_to_resign = false;
        let intended = typed.split_once(':').filter(|(verb, _)| Word::read(verb, language) == Some(Word::Claim));
        match (intended, Inquiry::read(typed, language)) {
            (Some((_, intended)), _) => self.take(Step::ClaimWith(intended.to_owned())),
            (None, Some(Inquiry::Help)) => Ok(Response::Passed(Word::Help)),
            (None, Some(query)) => Ok(Response::Told(self.answer(query, ply))),
            (None, None) => self.take(Step::read(typed, self.speaking_for(self.sight().position().turn()))),
        }
    }

    pub fn answer(&self, query: Inquiry, ply: usize) -> Told {
        let mut subject = self.sight().subject(ply, self.language);
        subject.asker = self.speaking_for(subject.asker);
        subject.answer(query)
    }

    pub fn obey_word(&mut self, word: Word) -> Result<Response, Stop> {
        let was_asked_to_resign = std::mem::take(&mut self.is_asked_to_resign);
        let resignation = Step::Resign(self.speaking_for(self.sight().position().turn()));
        let open = self.sight().offer.as_ref().map_or(Offer::Draw, |open| open.kind);
        let preferring = |first: Step, usual| if self.may(&first) { first } else { usual };
        let step = match word {
            Word::Resign if self.has_person && self.may(&resignation) => {
                self.is_asked_to_resign = true;
                return Ok(self.told("terminal-resign"));
            }
            Word::No if was_asked_to_resign => return Ok(Response::Told(self.sight().status.clone().into())),
            Word::Yes if was_asked_to_resign => resignation,
            Word::Resign => resignation,
            Word::Yes => Step::Accept(open),
            Word::No if self.may(&Step::Decline(open)) => Step::Decline(open),
            Word::No => preferring(Step::Withdraw(open), Step::Decline(open)),
            Word::Undo => Step::Offer(Offer::Takeback),
            Word::Draw => preferring(Step::Abandon { asks_for_win: false }, Step::Offer(Offer::Draw)),
            Word::Claim => preferring(Step::Abandon { asks_for_win: true }, Step::Claim),
            Word::Pause => Step::Offer(Offer::Pause),
            Word::Resume => preferring(Step::RetryEngine, Step::Resume),
            Word::Hint => return self.hint(),
            Word::Why | Word::Review | Word::Again => return self.look_back(word),
            Word::Pgn => return Ok(self.pgn()),
            Word::Help | Word::Board | Word::Moves | Word::More | Word::Flip | Word::Menu | Word::Quit => {
                return Ok(Response::Passed(word));
            }
        };
        self.take(step)
    }

    pub fn take(&mut self, step: Step) -> Result<Response, Stop> {
        if self.seat.sides().is_empty() && !self.sight().is_over() {
            return Ok(self.refused("terminal-watching"));
        }
        let turn = self.sight().position().turn();
        let side = self.speaking_for(match (&step, self.sight().offer.as_ref().map(|open| Side::from(open.by))) {
            (Step::Resign(side), _) => *side,
            (Step::Offer(Offer::Takeback), _) => !turn,
            (Step::Accept(_) | Step::Decline(_), Some(by)) => !by,
            (Step::Withdraw(_), Some(by)) => by,
            _ => turn,
        });
        // A step goes to a server as text, in which a resignation is always the sender's.
        if matches!(step, Step::Resign(loser) if loser != side) {
            return Ok(self.refused("not-your-side"));
        }
        Ok(self.seat.take(side, step)?.map_or(Response::Done, Response::Refused))
    }

    fn told(&self, key: &'static str) -> Response {
        Response::Told(self.language.phrase(key).into())
    }

    fn refused(&self, key: &'static str) -> Response {
        Response::Refused(self.language.phrase(key).into())
    }

    /// Each hint gives away more than the one before. Between two people both must have agreed to the coach.
    fn hint(&mut self) -> Result<Response, Stop> {
        let sight = self.seat.sight();
        if sight.is_over() {
            return Ok(self.refused("game-over"));
        } else if !sight.coach && !sight.players.white.computer && !sight.players.black.computer {
            return self.take(Step::Offer(Offer::Coach));
        } else if !self.can_move() {
            return Ok(self.refused("not-your-turn"));
        }
        let hints = coach::hints(&sight.game, self.language);
        let position = sight.position().key();
        let given = if self.hinted.0 == position { self.hinted.1 } else { 0 };
        self.hinted = (position, given + 1);
        let hint = hints.into_iter().take(given + 1).next_back();
        Ok(hint.map_or(Response::Done, Response::Hinted))
    }

    fn look_back(&mut self, word: Word) -> Result<Response, Stop> {
        let sight = self.seat.sight();
        let Some(verdict) = &sight.verdict else { return Ok(self.refused("terminal-not-over")) };
        Ok(match word {
            Word::Again => self.seat.play_again()?.map_or(Response::Done, Response::Refused),
            Word::Why => {
                let text = verdict_text(verdict, &sight.result, self.language);
                Response::Told(Told { text, marks: verdict.marks.clone() })
            }
            _ => {
                self.reviewer.begin(self.seat.as_ref());
                Response::Passed(word)
            }
        })
    }

    fn pgn(&self) -> Response {
        match self.seat.pgn() {
            Ok(pgn) => Response::Listing(pgn.trim_end().to_owned()),
            Err(message) => Response::Refused(self.language.say(&message).into()),
        }
    }

    /// What a view does not say: who is missing, and what can be typed about it.
    pub fn advice(&self) -> Option<String> {
        let sight = self.sight();
        let absent = Side::ALL.into_iter().filter(|&side| !self.acts_for(side) && !sight.is_over()).find_map(|side| {
            let message = match sight.players[side].presence? {
                SeatState::Connected => return None,
                _ if self.may(&Step::Abandon { asks_for_win: true }) => Message::new("terminal-gone"),
                _ => Message::new("terminal-away"),
            };
            Some(message.with("player", &sight.players[side].label))
        });
        let message = match () {
            () if self.seat.is_offline() => Message::new("terminal-offline"),
            () if self.may(&Step::RetryEngine) => Message::new("terminal-retry"),
            () if self.may(&Step::Resume) => Message::new("terminal-resume"),
            () => absent?,
        };
        Some(self.language.say(&message))
    }

    /// The open offer: as a question if it is to be answered here, and else as a wait for the other person.
    pub fn offer(&self) -> Option<(bool, String)> {
        let open = self.sight().offer.as_ref()?;
        let asked = !Side::from(open.by);
        let language = self.language;
        let player = &self.sight().players[asked];
        if self.acts_for(asked) {
            return Some((true, format!("{} {}", open.text, language.phrase("terminal-answer"))));
        }
        let waiting = Message::new("terminal-asked").with("player", &player.label).with("offer", open.kind.name());
        (!player.computer).then(|| (false, language.say(&waiting)))
    }

    /// The words that would change something now, the likeliest first.
    pub fn useful_words(&self) -> Vec<Word> {
        let sight = self.sight();
        let offers = |offer| self.may(&Step::Offer(offer));
        let is_asked = self.is_asked_to_resign || self.offer().is_some_and(|(is_for_us, _)| is_for_us);
        let has_hints =
            sight.coach || sight.players.white.computer || sight.players.black.computer || offers(Offer::Coach);
        let words = [
            (Word::Yes, is_asked),
            (Word::No, is_asked),
            (Word::Resume, self.may(&Step::Resume) || self.may(&Step::RetryEngine)),
            (Word::Claim, self.may(&Step::Claim) || self.may(&Step::Abandon { asks_for_win: true })),
            (Word::Review, sight.is_over() && sight.ply() > 0),
            (Word::Why, sight.is_over()),
            (Word::Again, sight.is_over() && !self.seat.sides().is_empty() && !is_asked),
            (Word::Hint, has_hints && self.can_move() && !is_asked),
            (Word::Undo, offers(Offer::Takeback) && !is_asked),
            (Word::Draw, offers(Offer::Draw) && !is_asked),
            (Word::Pause, offers(Offer::Pause) && !is_asked),
            (Word::Resign, self.may(&Step::Resign(Side::White)) && !is_asked),
        ];
        words.into_iter().filter_map(|(word, is_useful)| is_useful.then_some(word)).collect()
    }

    /// The words, but for those that mean nothing here, and the questions.
    pub fn help(&self, without: &[Word]) -> String {
        let language = self.language;
        let line = |word: Word| format!("  {:11}{}\n", word.spelling(language), word.meaning(language));
        let words: String = Word::all().filter(|word| !without.contains(word)).map(line).collect();
        format!("{}\n{words}\n{}", language.phrase("terminal-help"), self.answer(Inquiry::Help, 0).text)
    }
}
