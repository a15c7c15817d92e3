//! Reads a word among the moves, and says what was odd about it.

use std::mem;

use touchmove_rules::{Illegal, Position, Role, Side};

use super::{
    Stumble,
    movetext::Movetext,
    notes::excerpt,
    prose::is_remark,
    space,
    tokens::{Token, Tokens, bracketed_letter},
    walk::Walk,
};
use crate::{
    Letters, MoveFault,
    letters::figurine,
    marks,
    pgn::{FaultKind, Line, Nag, WarningKind},
    read_move::{Reading, read},
    san::push_san,
    written::Alphabet,
};

const NULL_MOVES: [&str; 6] = ["Z0", "0000", "@@@@", "<>", "null", "pass"];

impl<'a> Movetext<'a> {
    pub fn word(&mut self, at: usize, word: &'a str, walk: &mut Walk, line: &mut Line) -> Result<(), Stumble> {
        let is_dashes = word.chars().all(marks::is_dash);
        // Dashes hold White's place where a game starts with Black's move, as dots would.
        if let Some((_, number)) = &mut walk.number
            && is_dashes
            && !number.is_blacks
            && (self.depth, walk.plies, walk.position.turn()) == (0, 0, Side::Black)
        {
            number.is_blacks = true;
            self.notes.add(at, WarningKind::MarkDropped { text: excerpt(word) });
            return Ok(());
        }
        if NULL_MOVES.contains(&word) || (is_dashes && word.chars().count() > 1) {
            self.settle_number(walk)?;
            let after = walk.position.pass().filter(|_| self.depth > 0).ok_or(Stumble::new(at, FaultKind::NullMove))?;
            walk.advance(None, &after, line, self.keep);
        } else {
            let word = self.without_novelty(at, word, &walk.position);
            let (written, reading) = match self.read_spaced(at, word, &walk.position) {
                (_, Err(MoveFault::Unreadable)) if self.take_as_no_move(at, word, walk, line)? => return Ok(()),
                read => read,
            };
            self.settle_number(walk)?;
            let reading =
                reading.map_err(|fault| Stumble::new(at, FaultKind::Move { written: walk.written(written), fault }))?;
            let after = self.note_spelling(at, written, reading, walk);
            walk.advance(Some(reading.legal), &after, line, self.keep);
        }
        if let Some(ply) = line.plies.last_mut() {
            ply.nags = mem::take(&mut walk.early_nags);
        }
        Ok(())
    }

    fn settle_number(&mut self, walk: &mut Walk) -> Result<(), Stumble> {
        let skips = walk.number.and_then(|(_, number)| number.value).is_some_and(|value| value > walk.next_number());
        match self.doubtful_comment {
            Some(at) if skips && self.depth == 0 => Err(Stumble::new(at, FaultKind::UnclosedComment)),
            _ => {
                let slip = walk.settle_number(self.notes)?;
                // The first number only says where the game is taken up.
                if self.depth == 0 && walk.plies > 0 && slip.is_some() {
                    self.notes.last_slip = slip;
                }
                Ok(())
            }
        }
    }

    /// Takes a word that is a sign or a remark, and says whether it was.
    fn take_as_no_move(&mut self, at: usize, word: &str, walk: &mut Walk, line: &mut Line) -> Result<bool, Stumble> {
        // `N` is a novelty only after a move. After a number it is a knight that has lost its square.
        let follows_number = walk.number.is_some() || self.tokens.text[..at].trim_end().ends_with('.');
        let is_piece = follows_number || self.is_spaced_piece(word, &walk.position);
        match Nag::leading(word) {
            Some((nag, length)) if length == word.len() && !is_piece => self.nag(nag, walk, line),
            _ if word == "}" => return Err(Stumble::new(at, FaultKind::NothingToClose { bracket: '}' })),
            _ if is_remark(word) => {
                self.tokens.at = remark_end(self.tokens);
                self.remark(at, &self.tokens.text[at..self.tokens.at], line);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Leaves the `N` of `Bb4N` to be read next, as a sign. In `e8N` it is a promotion.
    fn without_novelty(&mut self, at: usize, word: &'a str, position: &Position) -> &'a str {
        let Some(stem) = word.strip_suffix("TN").or(word.strip_suffix('N')) else { return word };
        match self.read(stem, position) {
            Err(MoveFault::Unreadable | MoveFault::Illegal(Illegal::PromotionMissing { .. })) => word,
            Err(_) if stem.ends_with(['1', '8']) && stem.starts_with(char::is_lowercase) => word,
            _ => {
                self.tokens.at = at + stem.len();
                stem
            }
        }
    }

    /// Whether a sign such as Scid's `D` is rather this language's queen, with a space before her square.
    fn is_spaced_piece(&self, sign: &str, position: &Position) -> bool {
        let mut rest = self.tokens;
        let Ok((_, Token::Word(square))) = rest.next() else { return false };
        self.dialect.letters != Letters::English && self.read(&format!("{sign}{square}"), position).is_ok()
    }

    /// Reads a word, or if that fails, the move with spaces in it that the word begins.
    fn read_spaced(&mut self, at: usize, word: &'a str, position: &Position) -> (&'a str, Result<Reading, MoveFault>) {
        let text = self.tokens.text;
        let reading = self.read(word, position);
        let end = match reading {
            Ok(_) => None,
            Err(MoveFault::Illegal(Illegal::PromotionMissing { .. })) => promotion_end(text, self.tokens.at),
            Err(_) => joined_end(self.tokens, word),
        };
        match end.map(|end| (end, self.read(&text[at..end], position))) {
            None | Some((_, Err(MoveFault::Unreadable))) => (word, reading),
            Some((end, joined)) => {
                self.tokens.at = end;
                (&text[at..end], joined)
            }
        }
    }

    fn read(&self, text: &str, position: &Position) -> Result<Reading, MoveFault> {
        // Variations do not decide the dialect, so any case will do there.
        let any_case = self.dialect.any_case;
        let case_tells = !self.dialect.any_case || self.has_capitals;
        let read_in = |letters| match read(position, text, Alphabet::only(letters), case_tells) {
            Ok(reading) if reading.odd_case && !any_case && self.depth == 0 => Err(MoveFault::Unreadable),
            read => read,
        };
        match (read_in(self.dialect.letters), self.dialect.rival.map(read_in)) {
            (Ok(first), Some(Ok(second))) if first.legal != second.legal => {
                Err(MoveFault::TwoReadings { first: first.legal, second: second.legal })
            }
            (Err(_), Some(Ok(reading))) | (Ok(reading), _) => Ok(reading),
            (Err(fault), _) => Err(fault),
        }
    }

    /// Gives the position after the move.
    fn note_spelling(&mut self, at: usize, written: &str, reading: Reading, walk: &Walk) -> Position {
        if self.depth == 0 {
            self.has_capitals |= written.starts_with(char::is_uppercase)
                && reading.legal.role() != Role::Pawn
                && reading.legal.castling().is_none()
                && !reading.odd_case;
            self.has_cyrillic |= written.contains(|letter| ('А'..='я').contains(&letter));
        }
        let mut san = String::new();
        let after = push_san(&mut san, &walk.position, reading.legal, self.dialect.letters);
        let claims_capture = reading.marked_as_capture && !written.ends_with(['x', 'X', '×']);
        let is_wrong = (claims_capture && walk.position.captured_by(reading.legal).is_none())
            || (written.contains(marks::is_check) && !after.is_check())
            || (written.ends_with('#') && !san.ends_with('#'));
        if is_wrong {
            self.notes.add(at, WarningKind::WrongMark { written: walk.written(written), san });
        } else if written != san && written.strip_suffix('+') != san.strip_suffix('#').or(Some("")) {
            self.notes.add(at, WarningKind::Spelling { written: walk.written(written), san });
        }
        after
    }
}

/// The end of a remark such as `White resigns.`, whose first word has been taken.
fn remark_end(mut tokens: Tokens) -> usize {
    loop {
        let end = tokens.at;
        match tokens.next() {
            Ok((_, Token::Word(word))) if is_remark(word) => {}
            Ok((_, Token::Mark("."))) => return tokens.at,
            _ => return end,
        }
    }
}

/// The end of the ` = Q`, ` Q`, ` (Q)` or `=Q` that follows `e8` or `e8+`.
pub fn promotion_end(text: &str, at: usize) -> Option<usize> {
    let rest = space::trim_line(text[at..].trim_start_matches(marks::is_check));
    let rest = space::trim_line(rest.strip_prefix(['=', '/']).unwrap_or(rest));
    let after = match bracketed_letter(rest) {
        Some(length) => &rest[length..],
        None => rest.strip_prefix(|mark: char| mark.is_alphabetic() || figurine(mark).is_some())?,
    };
    (!after.starts_with(char::is_alphanumeric)).then(|| text.len() - after.trim_start_matches(marks::is_check).len())
}

/// The end of a move such as `e2 - e4`, `N x e5`, `0 - 0 - 0` or `♘ f3`, whose first word has been taken.
pub fn joined_end(mut tokens: Tokens, word: &str) -> Option<usize> {
    let text = tokens.text;
    let mut end = None;
    let mut needs_link = !word.chars().all(|mark| figurine(mark).is_some());
    for _ in 0..2 {
        let rest = space::trim_line(&text[tokens.at..]);
        let linked = rest.strip_prefix(|mark| marks::is_dash(mark) || matches!(mark, 'x' | ':' | '×'));
        let Some(rest) = linked.or(Some(rest).filter(|_| !needs_link)) else { break };
        tokens.at = text.len() - rest.len();
        if !space::trim_line(rest).starts_with(char::is_alphanumeric)
            || !matches!(tokens.next(), Ok((_, Token::Word(_))))
        {
            break;
        }
        end = Some(tokens.at);
        needs_link = true;
    }
    end
}
