//! The column beside the board: the players, the moves, the referee's sentence and the line to type into.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Sparkline, Widget};
use touchmove_coach::motif::worth;
use touchmove_notation::san;
use touchmove_rules::{Role, Side};

use super::{GameScreen, Target, entry::Completion, sentence::Sentence};
use crate::terminal::screen::canvas::{Canvas, Targets, row, width_of};
use crate::terminal::screen::look::Paint;
use crate::terminal::text::clock_face;
use crate::terminal::word::Word;

/// Two for each player, and two for typing.
const FIXED_ROWS: u16 = 6;
/// Most sentences fit into this, so the move list seldom changes its size.
const SENTENCE_ROWS: u16 = 4;

impl GameScreen {
    pub(super) fn draw_panel(
        &mut self,
        canvas: &mut Canvas,
        panel: Rect,
        sentence: &Sentence,
        completions: &[Completion],
    ) {
        let wrap = |text, style: Style| {
            canvas.wrap(text, panel.width.saturating_sub(4)).into_iter().map(move |line| Line::styled(line, style))
        };
        let lines: Vec<_> =
            wrap(&sentence.headline, Style::new().bold()).chain(wrap(&sentence.text, Style::new())).collect();
        let room = panel.height - FIXED_ROWS;
        let wanted = (lines.len() as u16).max(SENTENCE_ROWS) + 2;
        // A list of moves needs its frame and a row.
        let said_rows = if wanted + 3 > room { room } else { wanted };
        let heights = [2, room - said_rows, said_rows, 2, 1, 1].map(Constraint::Length);
        let [far, moves, said, near, entry, offered] = Layout::vertical(heights).areas(panel);
        self.draw_player(canvas, far, !self.bottom);
        self.draw_moves(canvas, moves);
        let inside = canvas.frame(said, "", sentence.tone.colour());
        if lines.len() > inside.height.into() {
            let more = canvas.look.text(&format!(" … [{}] ", Word::More.spelling(canvas.language)));
            canvas.line(Rect { y: inside.bottom(), height: 1, ..inside }, Line::from(more.bold()).right_aligned());
            self.targets.add(said, Target::Word(Word::More));
        }
        canvas.lines(inside, lines);
        self.draw_player(canvas, near, self.bottom);
        self.draw_entry(canvas, entry);
        self.draw_completions(canvas, offered, completions);
    }

    fn draw_player(&self, canvas: &mut Canvas, area: Rect, side: Side) {
        let sight = self.session.sight();
        let look = canvas.look;
        let right = Line::from(self.score(side).into_iter().chain(self.clock(side)).collect::<Vec<_>>());
        let is_to_move = !sight.is_over() && sight.position().turn() == side;
        let name = canvas.shorten(&sight.players[side].label, area.width.saturating_sub(right.width() as u16 + 6));
        let name = if is_to_move { format!(" {name}").bold() } else { format!(" {name}").into() };
        let pointer = Span::raw(if is_to_move { "▶ " } else { "  " });
        canvas.line(row(area, 0), vec![pointer, look.token(Role::King.of(side), canvas.language), name]);
        canvas.line(row(area, 0), right.right_aligned());

        let subject = sight.subject(self.shown_ply(), canvas.language);
        let mut captured: Vec<_> = subject.captured.into_iter().flatten().filter(|piece| piece.side != side).collect();
        captured.sort_by_key(|piece| std::cmp::Reverse(piece.role.index()));
        let board = subject.setup.board;
        let material = |side| board.placed(board.side(side)).map(|placed| worth(placed.piece.role)).sum::<i32>();
        let lead =
            Some(material(side) - material(!side)).filter(|&lead| lead > 0).map(|lead| Span::raw(format!(" +{lead}")));
        let tokens = captured.into_iter().map(|piece| look.token(piece, canvas.language));
        canvas.line(row(area, 1), Line::from_iter([Span::raw("     ")].into_iter().chain(tokens).chain(lead)));
    }

    fn score(&self, side: Side) -> Option<Span<'static>> {
        let score = match self.session.sight().verdict.as_ref()?.winner {
            Some(winner) => format!("{} ", u8::from(winner == side.into())),
            None => "1/2 ".to_owned(),
        };
        Some(score.bold())
    }

    /// One that runs is inverted, and one that is low has an exclamation mark.
    fn clock(&self, side: Side) -> Option<Span<'static>> {
        let sight = self.session.sight();
        let face = clock_face(sight.time_left()?[side]);
        let face = if sight.is_short_of_time(side) { format!(" ! {face} ").red() } else { format!(" {face} ").into() };
        Some(if sight.running_clock() == Some(side) { face.bold().reversed() } else { face })
    }

    fn draw_moves(&mut self, canvas: &mut Canvas, area: Rect) {
        let mut inside = canvas.frame(area, "", None);
        let sight = self.session.sight();
        let shown = self.shown_ply();
        let has_room = canvas.look.is_painted() && inside.height > GRAPH_ROWS;
        if let Some(reading) = self.session.reviewer.reading().filter(|_| has_room) {
            draw_graph(canvas, Rect { height: GRAPH_ROWS, ..inside }, &reading.chances, shown, &mut self.targets);
            inside = Rect { y: inside.y + GRAPH_ROWS, height: inside.height - GRAPH_ROWS, ..inside };
        }
        let positions = sight.game.positions();
        // A game that Black begins has a gap in its first row.
        let slot = |ply: usize| ply - 1 + positions[0].turn().index();
        let rows = usize::from(inside.height);
        let current = slot(shown.max(1)) / 2;
        let last = slot(sight.ply().max(1)) / 2;
        let first = (current + rows.div_ceil(2)).min(last + 1).saturating_sub(rows);
        let width = (inside.width.saturating_sub(5) / 2).min(12);
        for ply in (1..=sight.ply()).filter(|&ply| (first..first + rows).contains(&(slot(ply) / 2))) {
            let before = &positions[ply - 1];
            let place = row(inside, (slot(ply) / 2 - first) as u16);
            canvas.line(place, format!("{:>3}.", before.fullmove_number()).dim());
            let written = san(before, sight.game.moves()[ply - 1], canvas.language.letters());
            let written = format!(" {written}{} ", canvas.look.text(self.note(ply).map_or("", |note| &note.sign)));
            let cell = Rect { x: place.x + 5 + width * before.turn().index() as u16, width, ..place };
            canvas.line(cell, if ply == shown { written.reversed() } else { written.into() });
            self.targets.add(cell, Target::Ply(ply));
        }
    }

    fn draw_entry(&self, canvas: &mut Canvas, place: Rect) {
        let field = Rect { x: place.x + 2, width: place.width - 2, ..place };
        canvas.line(place, "› ".bold());
        if self.entry.text.is_empty() {
            let example = canvas.phrase(if self.session.can_move() { "screen-type" } else { "screen-type.waiting" });
            canvas.line(field, canvas.shorten(&example, field.width).dim());
        }
        canvas.typing(field, &self.entry.text);
    }

    /// As many as fit, with the chosen one among them.
    fn draw_completions(&self, canvas: &mut Canvas, place: Rect, completions: &[Completion]) {
        let texts: Vec<_> = completions.iter().map(|one| canvas.look.text(&one.text)).collect();
        let chosen = self.entry.chosen().filter(|&chosen| chosen < texts.len());
        let fit = |run: &[String]| run.iter().map(|text| width_of(text) + 1).sum::<u16>() + 7 <= place.width;
        let first = chosen.and_then(|chosen| (0..=chosen).find(|&first| fit(&texts[first..=chosen]))).unwrap_or(0);
        let mut spans = vec![if texts.is_empty() { "" } else { "  Tab" }.dim()];
        for index in first..texts.len() {
            if !fit(&texts[first..=index]) {
                spans.push(" …".into());
                break;
            }
            let text = texts[index].clone();
            spans.extend([" ".into(), if chosen == Some(index) { text.reversed() } else { text.into() }]);
        }
        canvas.line(place, spans);
    }
}

/// With the one for the pointer.
const GRAPH_ROWS: u16 = 4;

/// A pointer below the bars stands at the position that is shown, and a click on a bar leads to its position.
fn draw_graph(canvas: &mut Canvas, area: Rect, chances: &[f64], shown: usize, targets: &mut Targets<Target>) {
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
