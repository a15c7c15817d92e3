//! Where the board and each of its squares lie in the window.

use ratatui::layout::{Position, Rect};
use touchmove_rules::{File, Rank, Side, Square};

use super::look::Look;

/// The columns left of the board, for the ranks' numbers.
const MARGIN: u16 = 2;
const TALLEST: u16 = 8;

const PANEL_WIDTHS: (u16, u16) = (27, 46);
/// The least below the board, and the usual beside it.
const PANEL_HEIGHTS: (u16, u16) = (14, 23);

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    /// With the numbers and letters of the ranks and files.
    pub area: Rect,
    /// Of a square, in rows. A cell is twice as high as wide.
    pub height: u16,
    /// Whether neighbouring squares share a row and a column for the line between them.
    pub is_lined: bool,
    /// Whether the squares take every row of the window, and hold the numbers and letters in their corners.
    pub is_flush: bool,
    pub bottom: Side,
}

#[derive(Clone, Copy, Debug)]
pub struct Arrangement {
    pub board: Geometry,
    pub panel: Rect,
    /// The window's last row, or beside a flush board the panel's last row and the one below it.
    pub actions: Rect,
}

impl Geometry {
    /// The largest board that fits, and the panel beside or below it. `None` if the window is too small for any.
    pub fn arrange(window: Rect, look: Look, bottom: Side) -> Option<Arrangement> {
        let above = Rect { height: window.height.checked_sub(1)?, ..window };
        let last_row = Rect { y: above.bottom(), height: 1, ..window };
        // Lines leave an even number of rows in a square of odd height, and those have no middle.
        let mut heights = (1..=TALLEST).rev().filter(|height| look.is_painted() || height % 2 == 0 || *height == 1);
        heights.find_map(|height| {
            let is_lined = !look.is_painted() && height > 1;
            let mut board = Self { area: Rect::ZERO, height, is_lined, is_flush: false, bottom };
            let extra_column = u16::from(is_lined);
            let extra_row = u16::from(board.shares_rows());
            board.area = Rect::new(0, 0, MARGIN + 8 * board.width() + extra_column, 8 * height + extra_row + 1);
            let roomy = board.beside_panel(above).or_else(|| board.above_panel(above));
            let roomy = roomy.map(|(board, panel)| Arrangement { board, panel, actions: last_row });
            roomy.or_else(|| board.flush(window).filter(|_| look.is_painted() && look.has_pictures(height)))
        })
    }

    /// This is what gives a window of 80×24 its pictures.
    fn flush(self, window: Rect) -> Option<Arrangement> {
        let area = Rect::new(0, 0, 8 * self.width(), 8 * self.height);
        let (board, panel) = Self { area, is_flush: true, ..self }.beside_panel(window)?;
        let actions = Rect { y: panel.bottom() - 2, height: 2, ..panel };
        Some(Arrangement { board, panel: Rect { height: panel.height - 1, ..panel }, actions })
    }

    fn beside_panel(mut self, window: Rect) -> Option<(Self, Rect)> {
        let spare = window.width.checked_sub(self.area.width + 1).filter(|&spare| spare >= PANEL_WIDTHS.0)?;
        let height = self.area.height.max(PANEL_HEIGHTS.1).min(window.height);
        let gap = if spare > PANEL_WIDTHS.0 + 4 { 2 } else { 1 };
        let width = (spare + 2 - 2 * gap).min(PANEL_WIDTHS.1);
        self.area.x = window.x + (spare + 1 - gap - width) / 2;
        self.area.y = window.y + window.height.checked_sub(self.area.height)? / 2;
        let panel = Rect::new(self.area.right() + gap, window.y + (window.height - height) / 2, width, height);
        (height >= PANEL_HEIGHTS.0).then_some((self, panel))
    }

    fn above_panel(mut self, window: Rect) -> Option<(Self, Rect)> {
        let height = window.height.checked_sub(self.area.height).filter(|&spare| spare >= PANEL_HEIGHTS.0)?;
        self.area.x = window.x + window.width.checked_sub(self.area.width)? / 2;
        self.area.y = window.y;
        let width = self.area.width.max(PANEL_WIDTHS.1).min(window.width);
        Some((self, Rect::new(window.x + (window.width - width) / 2, self.area.bottom(), width, height)))
    }

    pub fn width(&self) -> u16 {
        (2 * self.height).max(3)
    }

    /// A square of two rows is drawn as a half, a whole and a half, so that its piece stands in the middle.
    pub fn shares_rows(&self) -> bool {
        self.is_lined || self.height == 2
    }

    /// Without the numbers and letters.
    pub fn squares(&self) -> Rect {
        if self.is_flush {
            return self.area;
        }
        Rect::new(self.area.x + MARGIN, self.area.y, self.area.width - MARGIN, self.area.height - 1)
    }

    /// The cells that belong to this square alone.
    pub fn inside(&self, square: Square) -> Rect {
        let file = square.file() as u16;
        let rank = square.rank() as u16;
        let (column, row) = if self.bottom == Side::White { (file, 7 - rank) } else { (7 - file, rank) };
        let left = u16::from(self.is_lined);
        let top = u16::from(self.shares_rows());
        let x = self.squares().x + column * self.width();
        let y = self.area.y + row * self.height;
        Rect::new(x + left, y + top, self.width() - left, self.height - top)
    }

    /// Counted from the top left.
    pub fn square(&self, column: u16, row: u16) -> Square {
        let column = usize::from(column.min(7));
        let row = usize::from(row.min(7));
        let (file, rank) = if self.bottom == Side::White { (column, 7 - row) } else { (7 - column, row) };
        Square::new(File::ALL[file], Rank::ALL[rank])
    }

    pub fn square_at(&self, at: Position) -> Option<Square> {
        let squares = self.squares();
        squares.contains(at).then(|| self.square((at.x - squares.x) / self.width(), (at.y - squares.y) / self.height))
    }
}
