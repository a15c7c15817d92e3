//! The picture of a game: the board, the panel, and the row of things to do.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use touchmove_app::board::Marks;
use touchmove_rules::{Bitboard, Move};

use super::{GameScreen, Overlay, Target, entry::Completion};
use crate::terminal::screen::board::{Painter, Picture};
use crate::terminal::screen::canvas::{Canvas, Targets, row, width_of};
use crate::terminal::screen::geometry::{Arrangement, Geometry};
use crate::terminal::word::Word;

type Button = (Vec<Span<'static>>, Target);

impl GameScreen {
    pub fn draw(&mut self, canvas: &mut Canvas, window: Rect) {
        let arranged = Geometry::arrange(window, canvas.look, self.bottom);
        self.geometry = arranged.map(|arranged| arranged.board);
        self.targets = Targets::default();
        let Some(Arrangement { board: geometry, panel, actions }) = arranged else {
            let lines = canvas.wrap(&canvas.phrase("screen-too-small"), window.width);
            return canvas.lines(window, lines.into_iter().map(Line::from));
        };
        let sentence = self.sentence();
        let completions = self.entry.completions(&self.session);
        let picture = self.picture(sentence.marks.clone(), &completions);
        Painter { picture: &picture, geometry, look: canvas.look, language: canvas.language }.draw(canvas.buffer);
        self.draw_panel(canvas, panel, &sentence, &completions);
        self.draw_actions(canvas, actions, !completions.is_empty());
        match &mut self.overlay {
            Some(Overlay::Sheet(sheet)) => sheet.draw(canvas, window),
            Some(Overlay::Words(menu)) => menu.draw(canvas, window, 62),
            Some(Overlay::Promotion(menu)) => menu.draw(canvas, geometry.squares(), 20),
            None => {}
        }
    }

    fn picture(&self, marks: Marks, completions: &[Completion]) -> Picture {
        let sight = self.session.sight();
        let ply = self.shown_ply();
        let position = &sight.game.positions()[ply];
        // What is being typed shows on the board, as soon as it is clear which piece is meant.
        let chosen = self.entry.chosen().and_then(|index| completions.get(index..=index)).unwrap_or(completions);
        let typed: Vec<_> = chosen.iter().filter_map(|one| one.played).filter(|_| self.looking_at.is_none()).collect();
        let origins: Bitboard = typed.iter().map(|played| played.from()).collect();
        let (selected, moves): (_, Vec<Move>) = match self.selected {
            Some(from) if typed.is_empty() => {
                (Some(from), position.legal_moves().into_iter().filter(|legal| legal.from() == from).collect())
            }
            _ => (origins.first().filter(|_| !origins.several()), typed),
        };
        let onto = |legal: &Move| legal.uci(position.variant()).to;
        let last = sight.game.moves()[..ply].last();
        Picture {
            board: *position.board(),
            last: last.map_or(Bitboard::EMPTY, |played| Bitboard::of(played.from()) | played.to()),
            checked: position.is_check().then(|| position.king(position.turn())),
            selected,
            reach: moves.iter().map(onto).collect(),
            cursor: Some(self.cursor).filter(|_| self.shows_cursor && !sight.is_over() && self.looking_at.is_none()),
            marks,
        }
    }

    /// Each can be typed or clicked. Of two rows, the words share the first with the completions.
    fn draw_actions(&mut self, canvas: &mut Canvas, area: Rect, has_completions: bool) {
        let language = self.session.language;
        let key =
            |name: &str, meaning| vec![format!(" {name} ").reversed(), format!(" {}", canvas.phrase(meaning)).into()];
        let keys =
            [(key("Esc", "screen-actions"), Target::Actions), (key("?", "screen-help"), Target::Word(Word::Help))];
        let button = |word: Word| {
            let label = format!("[{}]", canvas.look.text(&word.spelling(language)));
            (vec![Span::raw(label)], Target::Word(word))
        };
        let words = self.session.useful_words().into_iter().chain([Word::Flip]).map(button).collect();
        if area.height == 1 {
            return self.draw_buttons(canvas, area, words, &keys);
        } else if !has_completions {
            self.draw_buttons(canvas, row(area, 0), words, &[]);
        }
        self.draw_buttons(canvas, row(area, 1), Vec::new(), &keys);
    }

    /// The keys keep their place if the row is too short.
    fn draw_buttons(&mut self, canvas: &mut Canvas, place: Rect, mut words: Vec<Button>, keys: &[Button]) {
        let gap = if keys.is_empty() { 1 } else { 2 };
        let width = |spans: &[Span]| spans.iter().map(|span| width_of(&span.content)).sum::<u16>();
        let total = |words: &[Button]| {
            words.iter().chain(keys).map(|(spans, _)| width(spans) + gap).sum::<u16>().saturating_sub(gap)
        };
        while total(&words) > place.width && words.pop().is_some() {}
        let mut x = place.x + place.width.saturating_sub(total(&words)) / 2;
        for (spans, target) in words.into_iter().chain(keys.iter().cloned()) {
            let area = Rect { x, width: width(&spans), ..place };
            x = area.right() + gap;
            canvas.line(area.intersection(place), spans);
            self.targets.add(area, target);
        }
    }
}
