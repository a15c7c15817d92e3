//! The commands that programs put into comments, such as `[%clk 0:04:58]`.

use std::{iter, time::Duration};

use touchmove_rules::Square;

/// One thing that a comment tells a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Command<'a> {
    /// `%clk`: the mover's time left.
    Clock(Duration),
    /// One arrow of a `%cal`.
    Arrow { colour: Colour, from: Square, to: Square },
    /// One square of a `%csl`.
    Mark { colour: Colour, square: Square },
    /// Any other, such as `%eval`, and one of the above whose value is not understood.
    Other { name: &'a str, value: &'a str },
}

/// The colour of an arrow or a marked square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Colour {
    Green,
    Red,
    Yellow,
    Blue,
}

/// A comment as stretches of prose, each with the command that follows it.
fn parts(comment: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    let mut rest = Some(comment);
    iter::from_fn(move || {
        let text = rest.take()?;
        let found = text.split_once("[%").and_then(|(prose, after)| Some((prose, after.split_once(']')?)));
        let Some((prose, (command, after))) = found else { return Some((text, None)) };
        rest = Some(after);
        Some((prose, Some(command)))
    })
}

pub fn text(comments: &[String]) -> String {
    let prose = comments.iter().flat_map(|comment| parts(comment)).map(|(prose, _)| prose);
    // `[#]` is where ChessBase would print a diagram.
    prose.flat_map(str::split_whitespace).filter(|&word| word != "[#]").collect::<Vec<_>>().join(" ")
}

pub fn all(comments: &[String]) -> impl Iterator<Item = Command<'_>> {
    comments.iter().flat_map(|comment| parts(comment)).filter_map(|(_, command)| command).flat_map(|command| {
        let (name, value) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
        let value = value.trim();
        let understood = match name {
            "clk" => duration(value).map(|left| vec![Command::Clock(left)]),
            "cal" | "csl" => value.split(',').map(|shape| drawing(shape.trim())).collect(),
            _ => None,
        };
        understood.unwrap_or_else(|| vec![Command::Other { name, value }])
    })
}

fn duration(text: &str) -> Option<Duration> {
    let seconds = text.split(':').try_fold(0.0, |sum, part| Some(sum * 60.0 + part.trim().parse::<f64>().ok()?))?;
    (0.0..1e9).contains(&seconds).then(|| Duration::from_millis((seconds * 1000.0).round() as u64))
}

fn drawing(text: &str) -> Option<Command<'static>> {
    let colour = match text.get(..1)? {
        "G" => Colour::Green,
        "R" => Colour::Red,
        "Y" => Colour::Yellow,
        "B" => Colour::Blue,
        _ => return None,
    };
    let square = text.get(1..3)?.parse().ok()?;
    Some(match &text[3..] {
        "" => Command::Mark { colour, square },
        to => Command::Arrow { colour, from: square, to: to.parse().ok()? },
    })
}
