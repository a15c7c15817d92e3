//! Reads a stage from TOML: the keys, the texts and the boards.

use serde::Deserialize;
use toml::Spanned;
use touchmove_arbiter::RuleSet;
use touchmove_notation::{castling_rooks_at_home, read_setup_strictly};
use touchmove_rules::{Attempt, Board, Position, Role, Setup, Side, Variant};

use super::{
    Choice, Exercise, Fault, FaultKind, FreeBoard, Ground, Stage, Text, goals,
    illustration::illustration,
    typed::{Count, straightened},
};

const MOST_EXERCISES: usize = 30;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenStage {
    title: Text,
    intro: Option<Text>,
    picture: Option<String>,
    rule: Option<String>,
    #[serde(default)]
    exercise: Vec<Spanned<Written>>,
    #[serde(default)]
    example: Vec<Spanned<Written>>,
}

pub type Words = Option<Spanned<String>>;

/// An exercise as it stands in the file. Whoever reads a key takes it, so that those that are left are known.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Written {
    pub goal: Spanned<String>,
    fen: Words,
    white: Words,
    black: Words,
    turn: Words,
    before: Words,
    rules: Words,
    pub squares: Words,
    pub pieces: Words,
    pub answer: Words,
    pub moves: Option<Spanned<Count>>,
    pub points: Option<Spanned<Count>>,
    pub choices: Option<Vec<Choice>>,
    pub others: Option<Vec<Spanned<String>>>,
    pub ideas: Option<Vec<Text>>,
    pub fresh: Option<Spanned<bool>>,
    pub task: Option<Text>,
    hint: Option<Text>,
    wrong: Option<Text>,
    done: Option<Text>,
    pub picture: Option<String>,
    pub arrows: Words,
    #[serde(default)]
    pub values: bool,
    pub mistake: Words,
}

/// A fault at a byte of the file.
pub struct Misread(pub usize, pub FaultKind);

impl Stage {
    /// Reads a lesson file, also one with the curly quotes and no-break spaces of a word processor.
    /// Whether its exercises can be solved is for [`Exercise::solve`] to say.
    ///
    /// # Errors
    /// The first fault in it.
    pub fn read(source: &str) -> Result<Self, Fault> {
        Self::read_as_typed(source, None)
    }

    /// As [`read`](Self::read), for a program that speaks only these languages, so that a mistyped tag is noticed.
    ///
    /// # Errors
    /// The first fault in it. A text in any other language is one.
    pub fn read_in(source: &str, languages: &[&str]) -> Result<Self, Fault> {
        Self::read_as_typed(source, Some(languages))
    }

    fn read_as_typed(source: &str, languages: Option<&[&str]>) -> Result<Self, Fault> {
        match Self::read_as_it_is(source, languages) {
            Err(first @ Fault { kind: FaultKind::Syntax(_), .. }) => {
                // A line that was sound before it was straightened is not the fault to name.
                let is_spoilt = |fault: &Fault| matches!(fault.kind, FaultKind::Syntax(_)) && fault.line < first.line;
                Self::read_as_it_is(&straightened(source), languages)
                    .map_err(|fault| if is_spoilt(&fault) { first.clone() } else { fault })
            }
            read => read,
        }
    }

    fn read_as_it_is(source: &str, languages: Option<&[&str]>) -> Result<Self, Fault> {
        let line_of = |at: usize| source.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1;
        stage(source, languages, line_of).map_err(|Misread(at, kind)| Fault { line: line_of(at), kind })
    }
}

fn stage(source: &str, languages: Option<&[&str]>, line_of: impl Fn(usize) -> usize) -> Result<Stage, Misread> {
    let WrittenStage { title, intro, picture, rule, exercise: written, example } =
        toml::from_str(source).map_err(|error| {
            Misread(error.span().map_or(0, |span| span.start), FaultKind::Syntax(error.message().to_owned()))
        })?;
    [&title].into_iter().chain(&intro).try_for_each(|text| text.check(languages, 0))?;
    if written.is_empty() || written.len() + example.len() > MOST_EXERCISES {
        return Err(Misread(0, FaultKind::ExerciseCount { most: MOST_EXERCISES }));
    }
    let read = |written: Spanned<Written>| {
        let at = written.span().start;
        exercise(written.into_inner(), languages, at, line_of(at))
    };
    let exercises = written.into_iter().map(read).collect::<Result<_, _>>()?;
    let examples = example.into_iter().map(read).collect::<Result<_, _>>()?;
    Ok(Stage { title, intro, picture, rule, exercises, examples })
}

fn exercise(mut written: Written, languages: Option<&[&str]>, at: usize, line: usize) -> Result<Exercise, Misread> {
    let own_texts = [&written.task, &written.hint, &written.wrong, &written.done].into_iter().flatten();
    let choices = written.choices.iter().flatten().flat_map(|choice| [&choice.text].into_iter().chain(&choice.why));
    own_texts.chain(choices).chain(written.ideas.iter().flatten()).try_for_each(|text| text.check(languages, at))?;
    let first = ground(&written, at)?;
    let (before, start) = line_from(first, "before", written.before.as_ref())?;
    let goal = goals::goal(&mut written, &start, at)?;
    let moves = goals::moves(&mut written, &goal)?;
    let is_fresh = goals::is_fresh(&mut written, &goal, before.is_empty());
    goals::nothing_is_left(&written, at)?;
    let rule_sets = [RuleSet::Fide, RuleSet::Tcg, RuleSet::Schmidt];
    let rules = one("rules", written.rules.as_ref(), |name| rule_sets.into_iter().find(|rules| rules.name() == name))?;
    let illustration = illustration(&written)?;
    let Written { task, hint, wrong, done, .. } = written;
    Ok(Exercise {
        line,
        goal,
        start,
        before,
        rules: rules.unwrap_or_default(),
        moves,
        is_fresh,
        task,
        hint,
        wrong,
        done,
        illustration,
    })
}

/// Reads each word of a value.
pub fn each<T>(
    key: &'static str,
    words: Option<&Spanned<String>>,
    mut read: impl FnMut(&str) -> Option<T>,
) -> Result<Vec<T>, Misread> {
    let Some(words) = words else { return Ok(Vec::new()) };
    let unreadable = |found: &str| Misread(words.span().start, FaultKind::Unreadable { key, found: found.to_owned() });
    let listed =
        words.get_ref().split(|mark: char| mark.is_whitespace() || mark == ',').filter(|word| !word.is_empty());
    listed.map(|word| read(word).ok_or_else(|| unreadable(word))).collect()
}

/// Reads a value that is a single word.
pub fn one<T>(
    key: &'static str,
    words: Option<&Spanned<String>>,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, Misread> {
    let mut is_first = true;
    Ok(each(key, words, |word| read(word).filter(|_| std::mem::take(&mut is_first)))?.pop())
}

/// Plays a move that the file names.
pub fn checked(ground: &Ground, attempt: Attempt, at: usize) -> Result<Ground, Misread> {
    let uci = attempt.to_string();
    let board = Box::new(*ground.board());
    ground.play(attempt).map_err(|illegal| Misread(at, FaultKind::Move { uci, illegal, board }))
}

/// Moves that follow each other, each with the board before it, and the board after them all.
pub fn line_from(
    mut ground: Ground,
    key: &'static str,
    words: Option<&Spanned<String>>,
) -> Result<(Vec<(Ground, Attempt)>, Ground), Misread> {
    let mut line = Vec::new();
    for attempt in each(key, words, |word| word.parse().ok())? {
        line.push((ground, ground.usual(attempt)));
        ground = checked(&ground, attempt, words.map_or(0, |words| words.span().start))?;
    }
    Ok((line, ground))
}

fn ground(written: &Written, at: usize) -> Result<Ground, Misread> {
    let at = [&written.fen, &written.white].into_iter().flatten().next().map_or(at, |words| words.span().start);
    let setup = match written.fen.as_ref().map(|fen| fen.get_ref().trim()) {
        None => listed_setup(written)?,
        Some(_) if written.white.is_some() || written.black.is_some() || written.turn.is_some() => {
            return Err(Misread(at, FaultKind::Needless { key: "fen" }));
        }
        Some("start") => Setup::START,
        Some(fen) => {
            read_setup_strictly(fen, Variant::Standard).map_err(|fault| Misread(at, FaultKind::Position(fault)))?
        }
    };
    if Side::ALL.into_iter().any(|side| setup.board.pieces(side, Role::King).is_empty()) {
        return Ok(Ground::Free(FreeBoard::new(setup.board, setup.turn)));
    }
    Position::new(setup).map(Ground::Game).map_err(|fault| Misread(at, FaultKind::Position(fault.into())))
}

/// From `white = "Ke1 Ra1 e2"` and the like. Kings and rooks on their starting squares may castle.
fn listed_setup(written: &Written) -> Result<Setup, Misread> {
    let mut board = Board::EMPTY;
    for (side, words) in [(Side::White, &written.white), (Side::Black, &written.black)] {
        each(side.name(), words.as_ref(), |word| {
            let (letter, square) = word.split_at_checked(word.len().checked_sub(2)?)?;
            let role = match *letter.as_bytes() {
                [] => Role::Pawn,
                [capital @ b'A'..=b'Z'] => Role::from_char(capital.into())?,
                _ => return None,
            };
            board.put(square.parse().ok()?, role.of(side)).is_none().then_some(())
        })?;
    }
    let turn = one("turn", written.turn.as_ref(), |name| Side::ALL.into_iter().find(|side| side.name() == name))?;
    let mut setup = Setup::new(board, turn.unwrap_or(Side::White));
    setup.castling_rooks = castling_rooks_at_home(&setup);
    Ok(setup)
}
