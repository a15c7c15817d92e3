//! Cuts the main line of a game into the cells of a scoresheet, without playing it.

use std::{iter, mem};

use touchmove_rules::{Position, Role, Side};

use super::{
    moves::{joined_end, promotion_end},
    notes::excerpt,
    prose::{self, LANGUAGES},
    tokens::{Number, Token, Tokens},
    variation,
};
use crate::{
    Letters, marks,
    pgn::{Entry, Nag, WarningKind},
    read_move, san,
    scoresheet::{BLANK, Scoresheet},
    written::{Alphabet, Written},
};

/// A number that jumps further than this is a wrong number, and no gap.
const LONGEST_GAP: usize = 2;

/// The words after one move number.
#[derive(Default)]
struct Row<'a> {
    /// Twice the number, and one more if it is Black's.
    ply: Option<usize>,
    words: Vec<&'a str>,
}

/// The sheet of a game whose moves are `text`, and the result that follows them.
pub fn read(text: &str, entry: &Entry) -> (Scoresheet, Option<&'static str>) {
    let start = entry.game.start;
    let (mut rows, result) = rows(text, &start);
    // `12. Nf3 ? Nc6` is a mark of blame, set off by a space.
    for row in rows.iter_mut().filter(|row| row.ply.is_some() && row.words.len() == 3) {
        row.words.retain(|word| !is_blank(word));
    }
    let has_blank = rows.iter().flat_map(|row| &row.words).any(|word| is_blank(word));
    let has_wrong_mark = entry.warnings.iter().any(|warning| matches!(warning.kind, WarningKind::WrongMark { .. }));
    let is_whole = entry.fault.is_none() && !has_blank && !has_wrong_mark;
    let cells = if is_whole { played_cells(entry) } else { written_cells(&rows) };
    (Scoresheet { start, cells }, result)
}

fn is_blank(word: &str) -> bool {
    word.chars().all(|mark| mark == '?')
}

fn played_cells(entry: &Entry) -> Vec<String> {
    let moves = entry.game.positions().zip(entry.game.moves());
    moves.map(|(position, legal)| san(&position, legal, Letters::English)).collect()
}

fn written_cells(rows: &[Row]) -> Vec<String> {
    let words = || rows.iter().flat_map(|row| &row.words);
    let known = |letters| words().filter(|word| is_spelt_in(word, letters)).count();
    let letters = LANGUAGES.into_iter().rev().max_by_key(|&letters| known(letters)).unwrap_or_default();
    let mut cells = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        cells.extend(row.words.iter().map(|word| cell(word, letters)));
        cells.extend(iter::repeat_n(BLANK.to_owned(), gap_after(&rows[index..])));
    }
    cells
}

/// `Ab5` could pass for a pawn's capture in any language, but only with a capital for its file.
fn is_spelt_in(word: &str, letters: Letters) -> bool {
    matches!(Written::parse(word, Alphabet::only(letters)), Some(Written::Travel(travel)) if !travel.odd_case)
}

/// How many moves the numbers show to be missing after the first row.
fn gap_after(rows: &[Row]) -> usize {
    let ply = |index: usize| rows.get(index)?.ply;
    let Some((own, next)) = ply(0).zip(ply(1)) else { return 0 };
    let gap = next.saturating_sub(own.saturating_add(rows[0].words.len()));
    let is_one_wrong_number = ply(2).is_some_and(|after| after <= next);
    if gap > LONGEST_GAP || is_one_wrong_number { 0 } else { gap }
}

/// A sheet knows English and German letters, so those of other languages become English.
fn cell(word: &str, letters: Letters) -> String {
    let word = excerpt(word);
    if matches!(letters, Letters::English | Letters::German) {
        return word;
    }
    let word = word.replace(letters.spelling(Role::King), "♔");
    let english =
        |mark: char| letters.role(mark).filter(|_| !mark.is_lowercase()).map(|role| Letters::English.of(role));
    word.chars().map(|mark| english(mark).unwrap_or(mark)).collect()
}

fn rows<'a>(text: &'a str, start: &Position) -> (Vec<Row<'a>>, Option<&'static str>) {
    let mut tokens = Tokens { text, at: 0 };
    let mut rows = Vec::new();
    let mut row = Row::default();
    let mut has_spaced_squares = None;
    let mut result = None;
    while let Ok((at, token)) = tokens.next() {
        let stands_alone = !text[..at].ends_with(|mark: char| mark.is_alphanumeric() || "+#!?)".contains(mark));
        let is_first = has_spaced_squares.is_none();
        match token {
            Token::End | Token::Tag => break,
            Token::Result(written) => {
                result = Some(written);
                break;
            }
            Token::Open => tokens.at = variation::end(text, at, at + 1).unwrap_or(text.len()),
            Token::Comment(_) if is_separator(text, at) => tokens.at = at + 1,
            Token::Number(number) if is_mangled_move(tokens, number, &row) => row.words.push(smudged(&mut tokens, at)),
            Token::Number(Number { value: Some(value), is_blacks }) => {
                let ply = Some((value as usize).saturating_mul(2) | usize::from(is_blacks));
                rows.push(mem::replace(&mut row, Row { ply, words: Vec::new() }));
            }
            Token::Nag(Nag::MISTAKE | Nag::BLUNDER) if stands_alone && text[at..].starts_with('?') => {
                row.words.push(smudged(&mut tokens, at));
            }
            Token::Word(_) if !is_first && prose::begins(Tokens { text, at }) => break,
            Token::Word(word) if is_first && start.turn() == Side::Black && word.chars().all(marks::is_dash) => {
                row.ply = row.ply.map(|ply| ply | 1);
            }
            Token::Word(word) if is_move(word) || is_attempt(word) => {
                let is_spaced = *has_spaced_squares.get_or_insert(read_move(start, word, Letters::English).is_err());
                row.words.push(whole_word(&mut tokens, at, is_spaced));
            }
            _ => {}
        }
    }
    rows.push(row);
    (rows, result)
}

fn is_move(word: &str) -> bool {
    LANGUAGES.into_iter().any(|letters| Written::parse(word, Alphabet::only(letters)).is_some())
}

/// Whether a word that is no move was meant as one. Remarks and the novelty's `N` were not.
fn is_attempt(word: &str) -> bool {
    let is_dash_between_moves = word.chars().count() == 1 && word.starts_with(marks::is_dash);
    !prose::is_remark(word) && !is_dash_between_moves && word.contains(|mark: char| !",;:".contains(mark))
}

/// The `;` of `1. e4, e5; 2. Cf3`.
fn is_separator(text: &str, at: usize) -> bool {
    text[at..].starts_with(';') && prose::semicolon_separates(text, at, 0)
}

/// `8c4` is a `Bc4` that was misread, but `8c4` after move 7 has only lost its dot.
fn is_mangled_move(tokens: Tokens, number: Number, row: &Row) -> bool {
    let (before, after) = tokens.text.split_at(tokens.at);
    let is_next = row.ply.is_none_or(|ply| number.value.is_some_and(|value| value as usize == ply / 2 + 1));
    before.ends_with(|mark: char| mark.is_ascii_digit()) && after.starts_with(char::is_alphabetic) && !is_next
}

/// The word at `at`, which has been taken, with the rest of `e2 - e4`, `e8 = Q` or `N?3`.
fn whole_word<'a>(tokens: &mut Tokens<'a>, at: usize, has_spaced_squares: bool) -> &'a str {
    let text = tokens.text;
    let word = &text[at..tokens.at];
    let joined = joined_end(*tokens, word).filter(|_| has_spaced_squares || !is_move(word));
    let promoted =
        promotion_end(text, tokens.at).filter(|_| word.starts_with(char::is_lowercase) && word.ends_with(['1', '8']));
    match joined.or(promoted).filter(|&end| is_move(&text[at..end])) {
        Some(end) => tokens.at = end,
        None if !is_move(word) && text[tokens.at..].starts_with('?') => return smudged(tokens, at),
        None => {}
    }
    &text[at..tokens.at]
}

/// Takes the letters, digits and question marks from `at` on.
fn smudged<'a>(tokens: &mut Tokens<'a>, at: usize) -> &'a str {
    let rest = &tokens.text[tokens.at..];
    let is_part = |mark: char| mark.is_alphanumeric() || mark == '?' || marks::is_check(mark);
    tokens.at += rest.find(|mark| !is_part(mark)).unwrap_or(rest.len());
    &tokens.text[at..tokens.at]
}
