//! What the terminal can show. Everything is drawn with colours and Unicode, and then reduced to that.

use std::env;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};
use ratatui::text::Span;
use touchmove_app::words::Language;
use touchmove_rules::{Piece, Side};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::art;
use crate::terminal::text::{letter, tame};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Colours {
    /// Sixteen million
    True,
    /// The 256 of xterm
    #[value(name = "256")]
    Indexed,
    /// A board of lines and letters
    None,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub colours: Colours,
    pub is_ascii: bool,
    /// In place of the pictures and the chess symbols, which some fonts lack.
    pub has_letters: bool,
}

/// A colour of the board, with the nearest that looks right among the 256. The board brings its own background, and
/// all else is in the terminal's own colours, so that it needs no theme.
#[derive(Clone, Copy)]
pub struct Paint(u32, u8);

impl Paint {
    /// Each for a light and a dark square. All are dark enough for white pieces, and light enough for black ones.
    pub const WOOD: [Self; 2] = [Self(0xb8_9c72, 137), Self(0x87_6544, 95)];
    pub const YELLOW: [Self; 2] = [Self(0xb0_a632, 142), Self(0x8c_821e, 100)];
    pub const GREEN: [Self; 2] = [Self(0x6f_a96f, 71), Self(0x4a_8450, 65)];
    pub const BLUE: [Self; 2] = [Self(0x64_9bd2, 68), Self(0x47_7ab0, 67)];
    pub const RED: [Self; 2] = [Self(0xdc_6456, 167), Self(0xbe_483c, 131)];
    pub const DOT: Self = Self(0x1c_5426, 22);
    pub const CURSOR: Self = Self(0x14_46e0, 26);
    pub const WHITE: Self = Self(0xff_ffff, 231);
    pub const BLACK: Self = Self(0x14_100c, 16);
}

const IN_ASCII: [(&str, &str); 14] = [
    ("ä", "ae"),
    ("ö", "oe"),
    ("ü", "ue"),
    ("Ä", "Ae"),
    ("Ö", "Oe"),
    ("Ü", "Ue"),
    ("ß", "ss"),
    ("„“”", "\""),
    ("‘’", "'"),
    ("–—−", "-"),
    ("…", "..."),
    ("\u{a0}\u{202f}", " "),
    ("½", "1/2"),
    ("·", "-"),
];

impl Look {
    pub fn of_environment() -> Self {
        Self::of(|name| env::var(name).ok().filter(|value| !value.is_empty()))
    }

    fn of(variable: impl Fn(&str) -> Option<String>) -> Self {
        let term = variable("TERM").unwrap_or_default();
        let is_old = ["vt", "linux", "ansi", "cons"].iter().any(|kind| term.starts_with(kind)) && !term.contains("256");
        let is_true = variable("COLORTERM").is_some_and(|kind| kind == "truecolor" || kind == "24bit");
        let colours = match () {
            () if variable("NO_COLOR").is_some() || is_old => Colours::None,
            () if is_true || cfg!(windows) => Colours::True,
            () => Colours::Indexed,
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&variable);
        let is_narrow = locale.is_some_and(|locale| !locale.to_lowercase().replace('-', "").contains("utf8"));
        Self { colours, is_ascii: is_narrow || is_old, has_letters: false }
    }

    /// Whether squares are told apart by their colour. If not, they have lines between them.
    pub fn is_painted(self) -> bool {
        self.colours != Colours::None && !self.is_ascii
    }

    /// Whether the pieces are drawn, in squares that have so many rows to themselves.
    pub fn has_pictures(self, rows: u16) -> bool {
        !self.has_letters && rows >= *art::HEIGHTS.start()
    }

    pub(super) fn colour(self, Paint(rgb, index): Paint) -> Color {
        if self.colours == Colours::True { Color::from_u32(rgb) } else { Color::Indexed(index) }
    }

    pub(super) fn colour_of(self, side: Side) -> Color {
        self.colour(if side == Side::White { Paint::WHITE } else { Paint::BLACK })
    }

    /// The filled symbols serve both sides: an outline in white is too faint.
    pub fn symbol(self, piece: Piece, language: Language) -> char {
        if self.is_painted() && !self.has_letters {
            ['♟', '♞', '♝', '♜', '♛', '♚'][piece.role.index()]
        } else {
            letter(piece, language)
        }
    }

    /// A piece beside the board. It brings a square along, or it would vanish on a light or a dark background.
    pub fn token(self, piece: Piece, language: Language) -> Span<'static> {
        let painted = Style::new().fg(self.colour_of(piece.side)).bg(self.colour(Paint::WOOD[0]));
        Span::styled(
            format!("{} ", self.symbol(piece, language)),
            if self.is_painted() { painted } else { Style::new() },
        )
    }

    /// All text passes through here before it is measured.
    pub fn text(self, text: &str) -> String {
        let text = tame(text);
        if !self.is_ascii {
            return text;
        }
        let spelt = IN_ASCII.iter().fold(text, |text, (marks, ascii)| text.replace(|mark| marks.contains(mark), ascii));
        spelt
            .nfd()
            .filter(|&mark| !is_combining_mark(mark))
            .map(|mark| if mark.is_ascii() { mark } else { '?' })
            .collect()
    }

    /// Takes out of a finished picture what this terminal cannot show.
    pub fn reduce(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            if self.colours == Colours::None {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
            if let Some(mark) = cell.symbol().chars().find(|mark| self.is_ascii && !mark.is_ascii()) {
                cell.set_char(match mark {
                    '─' => '-',
                    '│' => '|',
                    '┌'..='╰' => '+',
                    '·' | '…' => '.',
                    '•' => '*',
                    '×' => 'x',
                    '›' | '▶' => '>',
                    '‹' => '<',
                    _ => '?',
                });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn look(variables: &str) -> (Colours, bool) {
        let value = |name: &str| variables.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
        let look = Look::of(|name| value(name).map(str::to_owned));
        (look.colours, look.is_ascii)
    }

    #[cfg(unix)]
    #[test]
    fn the_environment_says_what_the_terminal_can_show() {
        assert_eq!(look("TERM=xterm-256color COLORTERM=truecolor LANG=de_DE.utf8"), (Colours::True, false));
        assert_eq!(look("TERM=screen"), (Colours::Indexed, false));
        assert_eq!(look("TERM=xterm LC_ALL=C LANG=en_GB.UTF-8"), (Colours::Indexed, true));
    }

    #[test]
    fn no_color_and_an_old_terminal_get_no_colours() {
        assert_eq!(look("COLORTERM=truecolor NO_COLOR=1"), (Colours::None, false));
        assert_eq!(look("TERM=vt100"), (Colours::None, true));
    }

    #[test]
    fn text_cannot_steer_the_terminal_and_is_spelt_in_ascii_if_need_be() {
        let look = Look { colours: Colours::None, is_ascii: false, has_letters: false };
        assert_eq!(look.text("A\x1b[2J\u{9b}\u{202e}\r"), "A\u{fffd}[2J\u{fffd}\u{fffd}\u{fffd}");
        assert_eq!(Look { is_ascii: true, ..look }.text("„Weiß“ schlägt José 李…"), "\"Weiss\" schlaegt Jose ?...");
    }
}
