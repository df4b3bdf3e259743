//! Typing a move, above the list of those that it could be.

use qifu_app::{Change, completions};
use qifu_core::{Move, Node, Notation, Position};
use qifu_view::{Message, cut, width};
use ratatui::Frame;
use ratatui::layout::{self, Rect};
use ratatui::text::{Line, Span};

use crate::context::Context;
use crate::dialog::Field;

/// The most lines that the list takes. It takes them all, so that the field stays where it is.
pub(super) const LIST_LINES: u16 = 4;

pub(super) struct MoveEntry {
    pub field: Field,
    /// Whether the move takes the place of the one on the board.
    pub replaces: bool,
    moves: Vec<String>,
    selected: Option<usize>,
    /// Where the moves in view were last drawn.
    places: Vec<(Rect, usize)>,
}

impl MoveEntry {
    pub(super) fn new(replaces: bool) -> MoveEntry {
        let (moves, selected, places) = Default::default();
        MoveEntry { field: Field::line(""), replaces, moves, selected, places }
    }

    /// Lists the moves that fit what is typed.
    pub(super) fn complete(&mut self, node: Node, notation: Notation) {
        self.moves = completions(node, self.replaces, &self.field.text(), notation);
        self.selected = (self.moves.len() == 1 && !self.field.is_empty()).then_some(0);
    }

    pub(super) fn step(&mut self, by: isize) {
        let place = self.selected.map_or(by.min(0), |place| place as isize + by);
        self.selected = place.checked_rem_euclid(self.moves.len() as isize).map(|it| it as usize);
    }

    /// Selects the move at a place on the screen, and tells whether there is one.
    pub(super) fn click(&mut self, at: layout::Position) -> bool {
        let found = self.places.iter().find(|(place, _)| place.contains(at));
        found.map(|&(_, index)| self.selected = Some(index)).is_some()
    }

    /// What Enter would do. A whole move goes as it is typed, since free mode takes some that are
    /// not listed.
    pub(super) fn change(&self) -> Option<Change> {
        let is_typed = self.moves.len() == 1 && !self.field.is_empty();
        let chosen = self.selected.filter(|_| !is_typed).and_then(|place| self.moves.get(place));
        let text = chosen.cloned().unwrap_or_else(|| self.field.text());
        let change = if self.replaces { Change::Correct } else { Change::Type };
        (!text.trim().is_empty()).then(|| change(text))
    }

    /// The selected move, to show on the board.
    pub(super) fn preview(&self, node: Node, position: &Position) -> Option<Move> {
        let text = self.moves.get(self.selected.filter(|_| !self.replaces)?)?;
        Notation::read_any(position, text, node.played().map(Move::to)).ok()
    }

    pub(super) fn draw(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        let (theme, mut rows) = (&context.theme, area.rows());
        self.places.clear();
        let Some(line) = rows.next() else { return };
        frame.render_widget(Span::styled("›", theme.key), line);
        let field = Rect { x: line.x + 2, width: line.width.saturating_sub(2), ..line };
        self.field.draw(frame, field, !context.is_covered, theme);

        let widest = self.moves.iter().map(|text| width(text)).max().unwrap_or(0);
        let pitch = (widest + 2).min(area.width.max(1).into());
        let across = (usize::from(area.width) / pitch).max(1);
        let page = across * usize::from(area.height - 1).max(1);
        let first = self.selected.unwrap_or(0) / page * page;
        for (n, row) in rows.enumerate() {
            if n == 0 && self.moves.is_empty() {
                frame.render_widget(
                    Line::styled(context.say(Message::NoMoveFits), theme.detail),
                    row,
                );
            }
            let start = first + n * across;
            for (index, text) in self.moves.iter().enumerate().skip(start).take(across) {
                let x = row.x + ((index - start) * pitch) as u16;
                let place = Rect { x, width: pitch as u16, ..row }.intersection(row);
                let style = if self.selected == Some(index) { theme.current } else { theme.base };
                frame.render_widget(
                    Span::styled(format!(" {} ", cut(text, pitch.saturating_sub(2))), style),
                    place,
                );
                self.places.push((place, index));
            }
        }
    }

    /// How many moves fit, for the rule above.
    pub(super) fn count(&self) -> usize {
        self.moves.len()
    }
}
