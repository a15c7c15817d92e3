//! Draws the board. Each mark has a shape as well as a colour.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use touchmove_app::{board::Marks, common::SquareName, words::Language};
use touchmove_rules::{Bitboard, Board, Piece, Role, Side, Square};

use super::art;
use super::geometry::Geometry;
use super::look::{Look, Paint};
use crate::terminal::text::letter;

pub struct Picture {
    pub board: Board,
    pub last: Bitboard,
    pub checked: Option<Square>,
    pub selected: Option<Square>,
    /// Where the selected piece can go.
    pub reach: Bitboard,
    pub cursor: Option<Square>,
    pub marks: Marks,
}

#[derive(Clone, Copy, PartialEq)]
enum Emphasis {
    Selected,
    Checked,
    Forbidden,
    /// A piece to blame, or where an arrow starts.
    Ringed,
    /// Where an arrow ends.
    AimedAt,
    Reachable,
    Last,
    None,
}

impl Picture {
    fn emphasis(&self, square: Square) -> Emphasis {
        let marks = &self.marks;
        let name = SquareName(square);
        let in_region = marks.regions.iter().any(|regions| Side::ALL.iter().any(|&side| regions[side].contains(&name)));
        let ranked = [
            (Emphasis::Selected, self.selected == Some(square)),
            (Emphasis::Reachable, self.reach.contains(square)),
            (Emphasis::Checked, self.checked == Some(square)),
            (Emphasis::Forbidden, marks.crosses.contains(&name)),
            (Emphasis::Ringed, marks.rings.contains(&name) || marks.arrows.iter().any(|arrow| arrow.from == name)),
            (Emphasis::AimedAt, marks.arrows.iter().any(|arrow| arrow.to == name)),
            (Emphasis::Reachable, marks.dots.contains(&name) || in_region),
            (Emphasis::Last, self.last.contains(square)),
        ];
        ranked.into_iter().find(|&(_, applies)| applies).map_or(Emphasis::None, |(emphasis, _)| emphasis)
    }
}

impl Emphasis {
    /// For a light and a dark square, and for lines and letters.
    fn colours(self) -> ([Paint; 2], Color) {
        match self {
            Self::Selected | Self::Reachable => (Paint::GREEN, Color::Green),
            Self::Checked | Self::Forbidden => (Paint::RED, Color::Red),
            Self::Ringed | Self::AimedAt => (Paint::BLUE, Color::Cyan),
            Self::Last => (Paint::YELLOW, Color::Reset),
            Self::None => (Paint::WOOD, Color::Reset),
        }
    }

    /// Left of, in and right of the square's middle.
    fn shape(self, is_occupied: bool, is_painted: bool) -> [char; 3] {
        match self {
            Self::Selected => ['<', ' ', '>'],
            Self::Checked => ['!', ' ', '!'],
            Self::Forbidden if is_occupied => ['×', ' ', '×'],
            Self::Forbidden => [' ', '×', ' '],
            Self::Ringed => ['(', ' ', ')'],
            Self::AimedAt => ['>', ' ', '<'],
            Self::Reachable if is_occupied => ['•', ' ', '•'],
            Self::Reachable => [' ', '•', ' '],
            Self::Last if !is_painted => ['\'', ' ', '\''],
            Self::Last | Self::None => [' '; 3],
        }
    }
}

pub struct Painter<'a> {
    pub picture: &'a Picture,
    pub geometry: Geometry,
    pub look: Look,
    pub language: Language,
}

/// Writes rows into the middle of an area. Their spaces leave what is there.
pub fn stamp(buffer: &mut Buffer, area: Rect, rows: &[String], style: Style) {
    let top = area.y + area.height.saturating_sub(rows.len() as u16) / 2;
    for (y, row) in (top..).zip(rows) {
        let left = area.x + area.width.saturating_sub(row.chars().count() as u16) / 2;
        for (x, mark) in (left..).zip(row.chars()).filter(|&(_, mark)| mark != ' ') {
            put(buffer, (x, y), mark, style);
        }
    }
}

fn put(buffer: &mut Buffer, at: (u16, u16), mark: char, style: Style) {
    if let Some(cell) = buffer.cell_mut(at) {
        cell.set_char(mark).set_style(style);
    }
}

impl Painter<'_> {
    pub fn draw(&self, buffer: &mut Buffer) {
        if self.geometry.is_lined {
            self.draw_lines(buffer);
        } else if self.geometry.shares_rows() {
            self.draw_half_rows(buffer);
        }
        for square in Bitboard::ALL {
            self.draw_square(buffer, square);
        }
        if self.geometry.is_flush { self.draw_names_in_corners(buffer) } else { self.draw_names_around(buffer) }
    }

    /// A piece or the cursor that needs the corner keeps it.
    fn draw_names_in_corners(&self, buffer: &mut Buffer) {
        for index in 0..8 {
            let first = self.geometry.square(0, index);
            let last = self.geometry.square(index, 7);
            let left = self.geometry.inside(first);
            let low = self.geometry.inside(last);
            let names = [
                ((left.x, left.y), first.rank().to_char()),
                ((low.right() - 1, low.bottom() - 1), last.file().to_char()),
            ];
            for (at, name) in names {
                if buffer.cell(at).is_some_and(|cell| cell.symbol() == " ") {
                    put(buffer, at, name, Style::new().fg(self.look.colour(Paint::BLACK)));
                }
            }
        }
    }

    fn draw_names_around(&self, buffer: &mut Buffer) {
        let area = self.geometry.area;
        for index in 0..8 {
            let square = self.geometry.square(index, index);
            let inside = self.geometry.inside(square);
            stamp(buffer, Rect { x: area.x, width: 1, ..inside }, &[square.rank().to_string()], Style::new());
            stamp(
                buffer,
                Rect { y: area.bottom() - 1, height: 1, ..inside },
                &[square.file().to_string()],
                Style::new(),
            );
        }
    }

    fn background(&self, square: Square) -> Color {
        let emphasis = match self.picture.emphasis(square) {
            // An empty square has its dot, and a board that is half green is hard to read.
            Emphasis::Reachable if !self.picture.board.occupied().contains(square) => Emphasis::None,
            emphasis => emphasis,
        };
        self.look.colour(emphasis.colours().0[usize::from(!square.is_light())])
    }

    fn draw_lines(&self, buffer: &mut Buffer) {
        let squares = self.geometry.squares();
        let width = self.geometry.width();
        let height = self.geometry.height;
        let place = |offset: u16, last: u16| usize::from(offset > 0) + usize::from(offset == last);
        for at in squares.positions() {
            let x = at.x - squares.x;
            let y = at.y - squares.y;
            let mark = match (x % width, y % height) {
                (0, 0) => {
                    [['┌', '┬', '┐'], ['├', '┼', '┤'], ['└', '┴', '┘']][place(y, 8 * height)][place(x, 8 * width)]
                }
                (0, _) => '│',
                (_, 0) => '─',
                _ => continue,
            };
            put(buffer, at.into(), mark, Style::new().dim());
        }
    }

    fn draw_half_rows(&self, buffer: &mut Buffer) {
        let squares = self.geometry.squares();
        for (x, edge) in (0..squares.width).flat_map(|x| (0..=8).map(move |edge| (x, edge))) {
            let colour = |row| self.background(self.geometry.square(x / self.geometry.width(), row));
            let (mark, style) = match edge {
                0 => ('▄', Style::new().fg(colour(0))),
                8 => ('▀', Style::new().fg(colour(7))),
                _ => ('▄', Style::new().bg(colour(edge - 1)).fg(colour(edge))),
            };
            put(buffer, (squares.x + x, squares.y + 2 * edge), mark, style);
        }
    }

    fn draw_square(&self, buffer: &mut Buffer, square: Square) {
        let inside = self.geometry.inside(square);
        let is_painted = self.look.is_painted();
        let piece = self.picture.board.piece_at(square);
        let emphasis = self.picture.emphasis(square);
        let ink = if is_painted { self.look.colour(Paint::BLACK) } else { emphasis.colours().1 };
        let ink = Style::new().fg(ink).bold();
        let [left, middle, right] = emphasis.shape(piece.is_some(), is_painted);
        if is_painted {
            buffer.set_style(inside, Style::new().bg(self.background(square)));
        }
        match piece {
            Some(piece) => self.draw_piece(buffer, inside, piece),
            None if middle == '•' && is_painted => self.draw_dot(buffer, inside),
            None if middle != ' ' => stamp(buffer, inside, &[middle.to_string()], ink),
            None if is_painted || square.is_light() || left != ' ' => {}
            None => inside.positions().for_each(|at| put(buffer, at.into(), ':', Style::new().dim())),
        }
        let edges = |left, right| [format!("{left}{}{right}", " ".repeat(usize::from(inside.width) - 2))];
        stamp(buffer, inside, &edges(left, right), ink);
        if self.picture.cursor == Some(square) {
            self.draw_cursor(buffer, inside);
        }
    }

    fn draw_piece(&self, buffer: &mut Buffer, inside: Rect, piece: Piece) {
        let symbol = self.look.symbol(piece, self.language);
        let letter = letter(piece, self.language);
        let is_painted = self.look.is_painted();
        let has_room = self.look.has_pictures(inside.height);
        // In many fonts the symbols are tiny and much alike, so all but the pawn's get their letter too.
        let is_spelt = symbol != letter && piece.role != Role::Pawn && inside.width > 3;
        let rows = match (has_room, is_painted) {
            (true, true) => art::blocks(piece.role, inside.height),
            (true, false) => art::lines(piece, letter),
            (false, _) if is_spelt => vec![format!("{}{symbol}", letter.to_ascii_uppercase())],
            (false, _) => vec![symbol.to_string()],
        };
        let style = if is_painted { Style::new().fg(self.look.colour_of(piece.side)) } else { Style::new() };
        let is_bold = !has_room && (is_painted || piece.side == Side::White);
        stamp(buffer, inside, &rows, if is_bold { style.bold() } else { style });
    }

    fn draw_dot(&self, buffer: &mut Buffer, inside: Rect) {
        let rows: &[&str] = match inside.height {
            1 => &["●"],
            height if height % 2 == 1 => &["██"],
            _ => &["▄▄", "▀▀"],
        };
        let rows: Vec<_> = rows.iter().map(|&row| row.to_owned()).collect();
        stamp(buffer, inside, &rows, Style::new().fg(self.look.colour(Paint::DOT)));
    }

    fn draw_cursor(&self, buffer: &mut Buffer, inside: Rect) {
        let top = inside.y;
        let bottom = inside.bottom() - 1;
        let left = inside.x;
        let right = inside.right() - 1;
        let colour = self.look.colour(Paint::CURSOR);
        let is_painted = self.look.is_painted();
        if is_painted && inside.height > 1 {
            let corners = [((left, top), '▛'), ((right, top), '▜'), ((left, bottom), '▙'), ((right, bottom), '▟')];
            return corners.into_iter().for_each(|(at, corner)| put(buffer, at, corner, Style::new().fg(colour)));
        }
        let painted = Style::new().fg(self.look.colour(Paint::WHITE)).bg(colour);
        let style = if is_painted { painted } else { Style::new().not_dim().reversed() }.bold();
        for y in top..=bottom {
            put(buffer, (left, y), '[', style);
            put(buffer, (right, y), ']', style);
        }
    }
}
