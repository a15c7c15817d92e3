//! Dots, rings, crosses, stars and arrows. Each has a shape of its own and a white edge, so none depends on colour.

use touchmove_rules::Square;

use super::Diagram;

const DOT: &str = "M-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0";
const RING: &str = "M-46 0a46 46 0 1 0 92 0a46 46 0 1 0-92 0";
const CROSS: &str = "M-18-18L18 18M-18 18L18-18";
const STAR: &str = "M0-30L9-10L30-8L14 6L19 27L0 16L-19 27L-14 6L-30-8L-9-10Z";
/// How far an arrow keeps from the middle of a square that is empty, and of one that has a piece.
const GAPS: (f64, f64) = (10.0, 34.0);
const HEAD_LENGTH: f64 = 32.0;
/// Between neighbours the gaps give way, or only the head would be left.
const LEAST_LENGTH: f64 = 54.0;

impl Diagram {
    pub(super) fn marks(&self) -> Vec<String> {
        let colours = self.style.colours();
        let dots = self.dots.into_iter().map(|square| self.edged(square, 0.0, DOT, colours.dot, 0));
        let rings = self.rings.into_iter().map(|square| self.edged(square, 0.0, RING, colours.mark, 5));
        let crosses = self.crosses.into_iter().map(|square| self.edged(square, 0.0, CROSS, colours.mark, 9));
        let stars = self.stars.into_iter().map(|square| self.edged(square, 0.0, STAR, colours.dot, 4));
        let arrows = self.arrows.iter().map(|&(from, to)| self.arrow(from, to, colours.mark));
        rings.chain(stars).chain(arrows).chain(dots).chain(crosses).collect()
    }

    fn arrow(&self, from: Square, to: Square, ink: &str) -> String {
        let (tail, tip) = (self.corner(from), self.corner(to));
        let (across, down) = (f64::from(tip.0 - tail.0), f64::from(tip.1 - tail.1));
        let taken = self.board.occupied() | self.crosses | self.dots | self.stars;
        let gap = |square| if taken.contains(square) { GAPS.1 } else { GAPS.0 };
        let (length, gaps) = (across.hypot(down), gap(from) + gap(to));
        let squeeze = ((length - LEAST_LENGTH) / gaps).min(1.0);
        let (start, end) = (squeeze * gap(from), length - squeeze * gap(to));
        let neck = end - HEAD_LENGTH;
        let outline = format!("M{start:.1}-6.5H{neck:.1}V-21L{end:.1} 0L{neck:.1} 21V6.5H{start:.1}Z");
        self.edged(from, down.atan2(across).to_degrees(), &outline, ink, 0)
    }

    /// A shape round the middle of a square: a line of this `width`, or filled if that is 0.
    fn edged(&self, square: Square, degrees: f64, shape: &str, ink: &str, width: u32) -> String {
        let ((x, y), fill) = (self.corner(square), if width == 0 { ink } else { "none" });
        format!(
            r##"<g transform="translate({} {}) rotate({degrees:.1})" fill="{fill}"><path d="{shape}" stroke="#fff" stroke-width="{}"/><path d="{shape}" stroke="{ink}" stroke-width="{width}"/></g>"##,
            x + 50,
            y + 50,
            width + 6
        )
    }
}
