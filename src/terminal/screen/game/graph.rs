//! White's winning chances through a game, as bars.

use ratatui::{
    layout::Rect,
    style::{Style, Stylize},
    widgets::{Sparkline, Widget},
};
use touchmove_rules::Side;

use super::Target;
use crate::terminal::screen::{
    canvas::{Canvas, Targets},
    look::Paint,
};

/// With the one for the pointer.
pub const ROWS: u16 = 4;

/// A pointer below the bars stands at the position that is shown, and a click on a bar leads to its position.
pub fn draw(canvas: &mut Canvas, area: Rect, chances: &[f64], shown: usize, targets: &mut Targets<Target>) {
    let columns = usize::from(area.width);
    let ply_at = |column: usize| ((column + 1) * chances.len()).saturating_sub(1) / columns;
    let bars = (0..columns).filter_map(|column| Some(chances.get(ply_at(column))?.round() as u64));
    let style = Style::new().fg(canvas.look.colour_of(Side::White)).bg(canvas.look.colour(Paint::WOOD[1]));
    let above = Rect { height: area.height - 1, ..area };
    canvas.buffer.set_style(above, style);
    Sparkline::default().data(bars).max(100).style(style).render(above, canvas.buffer);
    for (column, place) in area.columns().enumerate() {
        targets.add(place, Target::Ply(ply_at(column)));
    }
    let middle = ((2 * shown + 1) * columns / (2 * chances.len().max(1))).min(columns) as u16;
    canvas.line(Rect::new(area.x + middle, above.bottom(), 1, 1).intersection(area), "▲".bold());
}
