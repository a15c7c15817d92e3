//! Decides, once a game, in which letters its moves are written, by reading it in each.

use super::{
    Notes, Stumble,
    movetext::{Dialect, Movetext, Stop},
    prose::LANGUAGES,
    tokens::Tokens,
    walk::Walk,
};
use crate::{
    Letters, MoveFault,
    pgn::{Entry, FaultKind, Keep, Line, Tags, WarningKind, WrittenMove},
    read_move::read,
    written::Alphabet,
};

/// The moves of a game, ready to be read any number of times.
struct Moves<'a> {
    tokens: Tokens<'a>,
    tags: &'a Tags,
    start: &'a touchmove_rules::Position,
}

/// How the main line reads in one dialect.
struct Trial {
    dialect: Dialect,
    line: Line,
    stumble: Option<Stumble>,
}

pub fn read_moves(text: &str, at: usize, keep: Keep, entry: &mut Entry, notes: &mut Notes) -> Result<Stop, Stumble> {
    let Entry { game, plies, end, .. } = entry;
    let moves = Moves { tokens: Tokens { text, at }, tags: &game.tags, start: &game.start };
    let comments_among_tags = game.line.comments.len();
    let mut read_in = |dialect, notes: &mut Notes| {
        game.line.plies.clear();
        game.line.comments.truncate(comments_among_tags);
        let mut walk = Walk::new(*moves.start);
        let stop = moves.reader(dialect, keep, notes).main_line(&mut walk, &mut game.line);
        *plies = walk.plies;
        *end = walk.position;
        stop
    };
    let english = match read_in(Dialect::STANDARD, notes) {
        Err(stumble) if stumble.written().is_some() => stumble,
        read => return read,
    };
    let (dialect, verdict) = moves.choose();
    notes.forget_from(at);
    if dialect.letters != Letters::English {
        notes.add(english.at, WarningKind::Language { letters: dialect.letters });
    }
    let read = read_in(dialect, notes);
    verdict.map_or(read, Err)
}

impl<'a> Moves<'a> {
    #[inline(always)]
    fn reader<'b>(&'b self, dialect: Dialect, keep: Keep, notes: &'b mut Notes) -> Movetext<'b> {
        let Self { tokens, tags, .. } = *self;
        Movetext {
            tokens,
            tags,
            keep,
            dialect,
            notes,
            depth: 0,
            has_capitals: false,
            has_cyrillic: false,
            doubtful_comment: None,
            has_separators: false,
        }
    }

    fn attempt(&self, dialect: Dialect) -> Option<Trial> {
        let mut notes = Notes::default();
        let mut line = Line::default();
        let mut reader = self.reader(dialect, Keep::MainLine, &mut notes);
        let stumble = reader.main_line(&mut Walk::new(*self.start), &mut line).err();
        // Without a Cyrillic letter, `Kf3` is no Russian knight but an English slip.
        let fails_in_cyrillic =
            stumble.as_ref().and_then(Stumble::written).is_some_and(|(written, _)| !written.text.is_ascii());
        (dialect.letters != Letters::Russian || reader.has_cyrillic || fails_in_cyrillic).then_some(Trial {
            dialect,
            line,
            stumble,
        })
    }

    /// The dialect of a game that is not standard, and the fault to report if reading in it would not find that.
    fn choose(&self) -> (Dialect, Option<Stumble>) {
        let mut failed = Vec::new();
        for any_case in [false, true] {
            let trials =
                LANGUAGES.into_iter().filter_map(|letters| self.attempt(Dialect { letters, any_case, rival: None }));
            let (valid, invalid): (Vec<_>, Vec<_>) = trials.partition(|trial| trial.stumble.is_none());
            if let Some(first) = valid.first() {
                let rival =
                    valid.iter().find(|other| other.line != first.line && first.dialect.letters != Letters::English);
                return (Dialect { rival: rival.map(|rival| rival.dialect.letters), ..first.dialect }, None);
            }
            failed.extend(invalid.into_iter().filter_map(|trial| Some((trial.dialect, trial.stumble?))));
        }
        self.blame(&failed)
    }

    /// Of readings that all fail, the first being the standard one, takes the one that gets furthest.
    fn blame(&self, failed: &[(Dialect, Stumble)]) -> (Dialect, Option<Stumble>) {
        let furthest =
            failed.iter().rev().max_by_key(|(dialect, stumble)| (stumble.at, !stumble.is_foreign_to(dialect.letters)));
        let Some(&(dialect, ref stumble)) = furthest else { return (Dialect::STANDARD, None) };
        let Some((written, _)) = stumble.written().filter(|_| stumble.is_foreign_to(dialect.letters)) else {
            return (dialect, None);
        };
        let reads = |&letters: &Letters| {
            read(&written.position, &written.text, Alphabet::only(letters), true).is_ok_and(|reading| !reading.odd_case)
        };
        let Some(foreign) = LANGUAGES.into_iter().find(reads) else { return (dialect, None) };
        // An illegal `Re2` among English moves is not the start of a French game.
        if foreign == Letters::English && !failed[0].1.is_foreign_to(foreign) {
            return (Dialect::STANDARD, None);
        }
        let both = Dialect { rival: Some(foreign), ..dialect };
        let mixed = self.attempt(both).and_then(|trial| trial.stumble);
        if matches!(mixed.as_ref().and_then(Stumble::written), Some((_, MoveFault::TwoReadings { .. }))) {
            return (both, None);
        }
        let kind = FaultKind::MixedLetters { written: Box::new(written.clone()), letters: dialect.letters, foreign };
        (dialect, Some(Stumble::new(stumble.at, kind)))
    }
}

impl Stumble {
    fn written(&self) -> Option<(&WrittenMove, MoveFault)> {
        if let FaultKind::Move { written, fault } = &self.kind { Some((written, *fault)) } else { None }
    }

    /// Whether the fault is a word that is no move in these letters. `Fe2` could pass for a pawn's, but hardly is.
    fn is_foreign_to(&self, letters: Letters) -> bool {
        let is_unknown = |first: char| first.is_uppercase() && letters.role(first).is_none();
        self.written()
            .is_some_and(|(written, fault)| fault == MoveFault::Unreadable || written.text.starts_with(is_unknown))
    }
}
