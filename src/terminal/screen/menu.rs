//! A list to choose from, whose rows can also be settings and fields.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::canvas::{Canvas, Targets, row, width_of};
use super::input::{self, Input};

/// The rows below the list that explain the chosen row.
const NOTE_ROWS: u16 = 3;

pub struct Row<T> {
    id: T,
    label: String,
    value: Value,
    note: String,
}

enum Value {
    /// Choosing the row is all there is to it. The text stands beside the label.
    Action(String),
    /// Each option with its note, and the one that is chosen.
    Choice(Vec<(String, String)>, usize),
    Text(String),
}

pub enum Pick<T> {
    Chosen(T),
    Back,
}

pub struct Menu<T> {
    title: String,
    rows: Vec<Row<T>>,
    at: usize,
    /// What Enter does on a row that is no action.
    submit: Option<T>,
    /// Shown in place of the note until the next input.
    pub fault: Option<String>,
    /// Each with the way in which a click turns its choice.
    targets: Targets<(usize, isize)>,
}

impl<T> Row<T> {
    pub fn action(id: T, label: String, detail: String) -> Self {
        Self { id, label, value: Value::Action(detail), note: String::new() }
    }

    pub fn choice(id: T, label: String, options: Vec<(String, String)>, chosen: usize) -> Self {
        Self { id, label, value: Value::Choice(options, chosen), note: String::new() }
    }

    pub fn text(id: T, label: String) -> Self {
        Self { id, label, value: Value::Text(String::new()), note: String::new() }
    }

    pub fn noting(self, note: String) -> Self {
        Self { note, ..self }
    }

    fn note(&self) -> &str {
        if let Value::Choice(options, chosen) = &self.value { &options[*chosen].1 } else { &self.note }
    }
}

impl<T: Clone + PartialEq> Menu<T> {
    pub fn new(title: String, rows: Vec<Row<T>>) -> Self {
        Self { title, rows, at: 0, submit: None, fault: None, targets: Targets::default() }
    }

    /// A menu whose last row takes what the others were set to.
    pub fn form(title: String, rows: Vec<Row<T>>) -> Self {
        Self { submit: rows.last().map(|last| last.id.clone()), ..Self::new(title, rows) }
    }

    fn value(&self, id: &T) -> Option<&Value> {
        self.rows.iter().find(|row| row.id == *id).map(|row| &row.value)
    }

    pub fn choice(&self, id: &T) -> Option<usize> {
        if let Value::Choice(_, chosen) = self.value(id)? { Some(*chosen) } else { None }
    }

    pub fn text(&self, id: &T) -> Option<String> {
        if let Value::Text(text) = self.value(id)? {
            Some(text.clone()).filter(|text| !text.trim().is_empty())
        } else {
            None
        }
    }

    pub fn handle(&mut self, input: Input) -> Option<Pick<T>> {
        self.fault.take_if(|_| !matches!(input, Input::Release(_)));
        let count = self.rows.len();
        let current = self.rows.get_mut(self.at)?;
        let is_action = matches!(current.value, Value::Action(_));
        if let Value::Text(text) = &mut current.value
            && input::edit(text, input)
        {
            return None;
        }
        match input {
            Input::Key(KeyCode::Esc | KeyCode::Char('q')) => return Some(Pick::Back),
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) if is_action => {
                return Some(Pick::Chosen(current.id.clone()));
            }
            Input::Key(KeyCode::Enter) => return self.submit.clone().map(Pick::Chosen),
            Input::Key(KeyCode::Up | KeyCode::BackTab | KeyCode::Char('k')) => self.at = (self.at + count - 1) % count,
            Input::Key(KeyCode::Down | KeyCode::Tab | KeyCode::Char('j')) => self.at = (self.at + 1) % count,
            Input::Key(KeyCode::Home) => self.at = 0,
            Input::Key(KeyCode::End) => self.at = count - 1,
            Input::Wheel(way) => self.at = self.at.saturating_add_signed(way).min(count - 1),
            Input::Key(KeyCode::Left) => self.turn(-1),
            Input::Key(KeyCode::Right | KeyCode::Char(' ')) => self.turn(1),
            Input::Press(at) => {
                let (index, way) = self.targets.at(at)?;
                self.at = index;
                self.turn(way);
                return matches!(self.rows[index].value, Value::Action(_))
                    .then(|| Pick::Chosen(self.rows[index].id.clone()));
            }
            _ => {}
        }
        None
    }

    fn turn(&mut self, way: isize) {
        if let Value::Choice(options, chosen) = &mut self.rows[self.at].value {
            *chosen = (*chosen + options.len()).saturating_add_signed(way) % options.len();
        }
    }

    /// The rows that it needs with its frame.
    pub fn height(&self) -> u16 {
        self.rows.len() as u16 + self.note_rows() + 2
    }

    fn note_rows(&self) -> u16 {
        let has_notes = self.submit.is_some() || self.fault.is_some();
        if has_notes { NOTE_ROWS + 1 } else { 0 }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, columns: u16) {
        let inside = canvas.dialog(area, &self.title, (columns, self.height() - 2));
        let shown = usize::from(inside.height.saturating_sub(self.note_rows()).max(1));
        let first = self.at.saturating_sub(shown / 2).min(self.rows.len().saturating_sub(shown));
        let labelled = self.rows.iter().filter(|row| !matches!(&row.value, Value::Action(detail) if detail.is_empty()));
        let widest = labelled.map(|row| width_of(&canvas.look.text(&row.label))).max().unwrap_or(0);
        let indent = (widest + 4).min(inside.width * 3 / 5);
        self.targets = Targets::default();
        canvas.caret = None;
        for (index, place) in (first..self.rows.len()).take(shown).zip(inside.rows()) {
            self.draw_row(canvas, place, index, indent);
        }
        let (note, style) = match (&self.fault, self.rows.get(self.at)) {
            (Some(fault), _) => (fault.as_str(), Style::new().bold()),
            (None, current) => (current.map_or("", Row::note), Style::new()),
        };
        let below = Rect { height: NOTE_ROWS, ..row(inside, shown as u16 + 1) }.intersection(inside);
        let lines = canvas.wrap(note, inside.width);
        canvas.lines(below, lines.into_iter().map(|line| Line::styled(line, style)));
    }

    fn draw_row(&mut self, canvas: &mut Canvas, place: Rect, index: usize, indent: u16) {
        let current = &self.rows[index];
        let is_chosen = index == self.at;
        let beside = Rect { x: place.x + indent, width: place.width - indent, ..place };
        let stands_alone = matches!(&current.value, Value::Action(detail) if detail.is_empty());
        let label = canvas.shorten(&current.label, if stands_alone { place.width } else { indent }.saturating_sub(3));
        canvas
            .line(place, if is_chosen { Line::from(format!("▶ {label}")).bold() } else { format!("  {label}").into() });
        self.targets.add(place, (index, 1));
        match &current.value {
            Value::Action(_) if stands_alone => {}
            Value::Action(detail) => canvas.line(beside, canvas.shorten(detail, beside.width)),
            Value::Choice(options, chosen) => {
                canvas.line(
                    beside,
                    format!("‹ {} ›", canvas.shorten(&options[*chosen].0, beside.width.saturating_sub(4))),
                );
                self.targets.add(Rect { width: 2, ..beside }, (index, -1));
            }
            Value::Text(text) if is_chosen => canvas.typing(beside, text),
            Value::Text(text) if text.is_empty() => canvas.line(beside, "_".repeat(12).dim()),
            Value::Text(text) => canvas.line(beside, canvas.shorten(text, beside.width)),
        }
        if is_chosen {
            let lit = if matches!(current.value, Value::Text(_)) {
                Rect { width: indent.saturating_sub(1), ..place }
            } else {
                place
            };
            canvas.buffer.set_style(lit, Style::new().reversed());
        }
    }
}
