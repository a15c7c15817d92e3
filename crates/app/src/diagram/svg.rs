//! The board, its pieces, its edge and its marks. A square is 100 units wide. Each mark has a shape of its own and a white
//! edge, so none depends on colour.

use touchmove_rules::{Bitboard, File, Placed, Rank, Side, Square};

use super::{Diagram, Style};

/// The pieces and the coordinates.
const ART: &str = include_str!("art.svg");
const MARGIN: i32 = 50;
/// Room for the frame alone.
const NARROW_MARGIN: i32 = 6;

pub struct Colours {
    light: &'static str,
    dark: &'static str,
    frame: &'static str,
    /// For where a piece can go.
    pub dot: &'static str,
    pub mark: &'static str,
}

impl Style {
    pub(super) fn colours(self) -> Colours {
        let black_and_white = Colours { light: "#fff", dark: "#fff", frame: "#000", dot: "#000", mark: "#000" };
        match self {
            Self::Hatched => black_and_white,
            Self::Grey => Colours { dark: "#c4c4c4", ..black_and_white },
            Self::Wood => {
                Colours { light: "#f6e8cc", dark: "#cba379", frame: "#4a3420", dot: "#17573b", mark: "#a3200c" }
            }
        }
    }
}

impl Diagram {
    pub(super) fn svg(&self) -> String {
        let margin = if self.has_coordinates || self.turn.is_some() { MARGIN } else { NARROW_MARGIN };
        let size = self.size;
        let corner = -margin;
        let width = 800 + 2 * margin;
        let head = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{size}" height="{size}" viewBox="{corner} {corner} {width} {width}" stroke-linecap="round" stroke-linejoin="round">
<title>{}</title>
<defs>
{ART}</defs>
<rect x="{corner}" y="{corner}" width="{width}" height="{width}" fill="#fff"/>"##,
            self.board
        );
        let mut lines = vec![head, self.squares()];
        lines.extend(self.has_coordinates.then(|| self.coordinates()));
        lines.extend(self.turn.map(|turn| self.disc(turn)));
        lines.extend(self.board.placed(Bitboard::ALL).map(|placed| self.piece(placed)));
        lines.extend(self.marks());
        lines.join("\n") + "\n</svg>\n"
    }

    /// The top left corner of a square.
    pub(super) fn corner(&self, square: Square) -> (i32, i32) {
        let file = square.file() as i32;
        let rank = square.rank() as i32;
        let (across, down) = if self.near == Side::White { (file, 7 - rank) } else { (7 - file, rank) };
        (100 * across, 100 * down)
    }

    fn squares(&self) -> String {
        let Colours { light, dark, frame, .. } = self.style.colours();
        let corners = Bitboard::DARK.into_iter().map(|square| self.corner(square));
        let shading = match self.style {
            Style::Hatched => {
                format!(
                    r#"<path d="{}" stroke="{frame}" stroke-width="1.8"/>"#,
                    corners.map(hatching).collect::<String>()
                )
            }
            _ => {
                let outlines: String = corners.map(|(x, y)| format!("M{x} {y}h100v100h-100z")).collect();
                format!(r#"<path d="{outlines}" fill="{dark}"/>"#)
            }
        };
        format!(
            r#"<rect width="800" height="800" fill="{light}"/>
{shading}
<rect x="-2" y="-2" width="804" height="804" fill="none" stroke="{frame}" stroke-width="4" stroke-linejoin="miter"/>"#
        )
    }

    fn coordinates(&self) -> String {
        let glyph = |name: String, x: i32, y: i32| format!(r##"<use xlink:href="#{name}" x="{x}" y="{y}"/>"##);
        let files = File::ALL
            .map(|file| glyph(format!("file-{file}"), self.corner(Square::new(file, Rank::First)).0 + 50, 839));
        let ranks =
            Rank::ALL.map(|rank| glyph(format!("rank-{rank}"), -27, self.corner(Square::new(File::A, rank)).1 + 63));
        let ink = self.style.colours().frame;
        format!(r#"<g fill="none" stroke="{ink}" stroke-width="3.4">{}{}</g>"#, files.concat(), ranks.concat())
    }

    /// At the edge of the side to move.
    fn disc(&self, turn: Side) -> String {
        let y = if turn == self.near { 780 } else { 20 };
        let fill = if turn == Side::White { "#fff" } else { "#000" };
        format!(r##"<circle cx="827" cy="{y}" r="14" fill="{fill}" stroke="#000" stroke-width="3.4"/>"##)
    }

    fn piece(&self, Placed { piece, square }: Placed) -> String {
        let (x, y) = self.corner(square);
        let role = piece.role;
        let draw = |fill, lines, outline, width| {
            format!(
                r##"<use xlink:href="#{role}" x="{x}" y="{y}" fill="{fill}" color="{lines}" stroke="{outline}" stroke-width="{width}"/>"##
            )
        };
        // Hatching must stop short of a piece, or it would blur the outline.
        let needs_halo = matches!(self.style, Style::Hatched) && !square.is_light();
        let halo = if needs_halo { draw("#fff", "#fff", "#fff", 11) } else { String::new() };
        halo + &if piece.side == Side::White {
            draw("#fff", "#000", "#000", 3)
        } else {
            draw("#000", "#fff", "#000", 3)
        }
    }
}

/// Plain lines, because printers turn an SVG pattern into coarse pixels.
fn hatching((x, y): (i32, i32)) -> String {
    let line = |reach: i32| {
        let low = (reach - 100).max(0);
        let high = reach.min(100);
        format!("M{} {}L{} {}", x + low, y + high, x + high, y + low)
    };
    (9..200).step_by(14).map(line).collect()
}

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
        let tail = self.corner(from);
        let tip = self.corner(to);
        let across = f64::from(tip.0 - tail.0);
        let down = f64::from(tip.1 - tail.1);
        let taken = self.board.occupied() | self.crosses | self.dots | self.stars;
        let gap = |square| if taken.contains(square) { GAPS.1 } else { GAPS.0 };
        let length = across.hypot(down);
        let gaps = gap(from) + gap(to);
        let squeeze = ((length - LEAST_LENGTH) / gaps).min(1.0);
        let start = squeeze * gap(from);
        let end = length - squeeze * gap(to);
        let neck = end - HEAD_LENGTH;
        let outline = format!("M{start:.1}-6.5H{neck:.1}V-21L{end:.1} 0L{neck:.1} 21V6.5H{start:.1}Z");
        self.edged(from, down.atan2(across).to_degrees(), &outline, ink, 0)
    }

    /// A shape round the middle of a square: a line of this `width`, or filled if that is 0.
    fn edged(&self, square: Square, degrees: f64, shape: &str, ink: &str, width: u32) -> String {
        let (x, y) = self.corner(square);
        let fill = if width == 0 { ink } else { "none" };
        format!(
            r##"<g transform="translate({} {}) rotate({degrees:.1})" fill="{fill}"><path d="{shape}" stroke="#fff" stroke-width="{}"/><path d="{shape}" stroke="{ink}" stroke-width="{width}"/></g>"##,
            x + 50,
            y + 50,
            width + 6
        )
    }
}
