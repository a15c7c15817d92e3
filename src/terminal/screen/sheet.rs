//! A long text that lies over the screen until it is put away.

use ratatui::{crossterm::event::KeyCode, layout::Rect, style::Stylize, text::Line};

use super::canvas::{Canvas, width_of};
use super::input::Input;

const WIDEST: u16 = 76;
const PAGE: isize = 10;

pub struct Sheet {
    text: String,
    first_line: usize,
}

impl Sheet {
    pub fn new(text: String) -> Self {
        Self { text, first_line: 0 }
    }

    /// Whether it stays. Any key that does not scroll puts it away.
    pub fn handle(&mut self, input: Input) -> bool {
        let lines = match input {
            Input::Key(KeyCode::Up) => -1,
            Input::Key(KeyCode::Down) => 1,
            Input::Key(KeyCode::PageUp) => -PAGE,
            Input::Key(KeyCode::PageDown | KeyCode::Char(' ')) => PAGE,
            Input::Wheel(way) => way,
            Input::Release(_) => 0,
            _ => return false,
        };
        self.first_line = self.first_line.saturating_add_signed(lines);
        true
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let lines = canvas.wrap(&self.text, area.width.saturating_sub(4).min(WIDEST));
        let widest = lines.iter().map(|line| width_of(line)).max().unwrap_or(0).max(30);
        let inside = canvas.dialog(area, "", (widest, lines.len().try_into().unwrap_or(u16::MAX)));
        let hidden = lines.len().saturating_sub(inside.height.into());
        self.first_line = self.first_line.min(hidden);
        canvas.lines(inside, lines.into_iter().skip(self.first_line).map(Line::from));
        let footer = canvas.phrase(if self.first_line < hidden { "screen-more" } else { "screen-close" });
        let border = Rect { y: inside.bottom(), height: 1, ..inside };
        canvas.line(border, Line::from(format!(" {footer} ").bold()).right_aligned());
        canvas.caret = None;
    }
}
