//! Text on the screen, and what a click on it does.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Widget};
use touchmove_app::words::Language;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::look::Look;

const NARROWEST_RIM: u16 = 6;

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub look: Look,
    pub language: Language,
    /// Where typed text would appear.
    pub caret: Option<Position>,
}

/// The places of the last picture that can be clicked.
pub struct Targets<T>(Vec<(Rect, T)>);

impl<T> Default for Targets<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone> Targets<T> {
    pub fn add(&mut self, area: Rect, target: T) {
        self.0.push((area, target));
    }

    pub fn at(&self, at: Position) -> Option<T> {
        self.0.iter().rev().find(|(area, _)| area.contains(at)).map(|(_, target)| target.clone())
    }
}

pub fn width_of(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// The row of an area, or nothing if it has too few.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y + index.min(area.height), height: u16::from(index < area.height), ..area }
}

/// The start of a text that fits, and the rest.
pub fn split_at_width(text: &str, width: u16) -> (&str, &str) {
    let mut used = 0;
    let end = text.char_indices().find(|(_, mark)| {
        used += mark.width().unwrap_or(0);
        used > usize::from(width)
    });
    text.split_at(end.map_or(text.len(), |(index, _)| index))
}

impl Canvas<'_> {
    pub fn phrase(&self, key: &'static str) -> String {
        self.look.text(&self.language.phrase(key))
    }

    pub fn line<'a>(&mut self, area: Rect, line: impl Into<Line<'a>>) {
        line.into().render(area, self.buffer);
    }

    pub fn lines(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'static>>) {
        for (place, line) in area.rows().zip(lines) {
            self.line(place, line);
        }
    }

    /// Draws an empty box, and returns the room inside it.
    pub fn frame(&mut self, area: Rect, title: &str, colour: Option<Color>) -> Rect {
        let border = colour.map_or(Style::new().dim(), |colour| Style::new().fg(colour));
        let block =
            Block::bordered().border_type(BorderType::Rounded).border_style(border).padding(Padding::horizontal(1));
        let title = if title.is_empty() { String::new() } else { format!(" {} ", self.look.text(title)) };
        let block = block.title(Line::styled(title, Style::new().not_dim().fg(Color::Reset).bold()));
        let inside = block.inner(area);
        Clear.render(area, self.buffer);
        block.render(area, self.buffer);
        inside
    }

    /// A box in the middle of an area, with room for this many columns and rows if the area has it.
    pub fn dialog(&mut self, area: Rect, title: &str, (columns, rows): (u16, u16)) -> Rect {
        let place =
            area.centered(Constraint::Length(columns.saturating_add(4)), Constraint::Length(rows.saturating_add(2)));
        // A few columns of what lies below, left over at each side, would only look like dirt.
        if area.width - place.width < 2 * NARROWEST_RIM {
            Clear.render(Rect { y: place.y, height: place.height, ..area }, self.buffer);
        }
        self.frame(place, title, Some(Color::Reset))
    }

    /// Breaks a text into lines, between words where it can.
    pub fn wrap(&self, text: &str, width: u16) -> Vec<String> {
        let mut lines = Vec::new();
        for mut rest in self.look.text(text).lines() {
            loop {
                let (fitting, beyond) = split_at_width(rest, width.max(2));
                let space =
                    fitting.rfind(' ').filter(|&space| space > 0 && !beyond.is_empty() && !beyond.starts_with(' '));
                let (line, next) = rest.split_at(space.unwrap_or(fitting.len()));
                lines.push(line.to_owned());
                rest = next.trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    /// Cuts a text short, and shows that it did.
    pub fn shorten(&self, text: &str, width: u16) -> String {
        let text = self.look.text(text);
        if width_of(&text) <= width { text } else { format!("{}…", split_at_width(&text, width.saturating_sub(1)).0) }
    }

    /// Text that is being typed. If it is too long, its end shows.
    pub fn typing(&mut self, area: Rect, text: &str) {
        let text = self.look.text(text);
        let starts = text.char_indices().map(|(index, _)| &text[index..]);
        let end = starts.into_iter().find(|end| width_of(end) < area.width).unwrap_or_default();
        self.line(area, end);
        self.caret = Some(Position::new(area.x + width_of(end), area.y)).filter(|_| !area.is_empty());
    }
}
