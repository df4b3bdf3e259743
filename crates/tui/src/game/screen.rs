//! One game: its board, and beside it the heading and the moves.

mod moves;
mod notice;

use qifu_core::{Notation, Record, Variant};
use qifu_view::{Cursor, Go, Language, Line, Message, Spacing, cut, heading, plain, width};
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::text;
use ratatui::widgets::{Block, Borders, Paragraph};

use crate::{keys, theme};
use moves::MovePane;

/// The narrowest pane that is worth reading, and the widest that is comfortable.
const PANE_WIDTH: (u16, u16) = (26, 76);
const GAP: u16 = 2;

/// The user's choices, which carry over from game to game.
#[derive(Clone, Copy)]
pub(crate) struct Preferences {
    pub flip: bool,
    pub notation: Option<Notation>,
    pub language: Language,
}

impl Preferences {
    fn notation_for(self, variant: Variant) -> Option<Notation> {
        self.notation.filter(|notation| notation.variant() == variant)
    }

    /// Goes through a game's notations, and from the last back to the file's own.
    pub(crate) fn next_notation(&mut self, variant: Variant) {
        let mut all = Notation::ALL.iter().copied().filter(|other| other.variant() == variant);
        self.notation = match self.notation_for(variant) {
            Some(current) => all.skip_while(|&other| other != current).nth(1),
            None => all.next(),
        };
    }
}

pub(crate) struct GameScreen {
    record: Record,
    file: String,
    cursor: Cursor,
    moves: MovePane,
    language: Language,
}

impl GameScreen {
    pub(crate) fn new(
        record: Record,
        file: String,
        ply: Option<usize>,
        language: Language,
    ) -> Self {
        let cursor = Cursor::new(ply.map_or(record.opens_at(), |ply| record.at_ply(ply)));
        GameScreen { record, file, cursor, moves: MovePane::default(), language }
    }

    pub(crate) fn variant(&self) -> Variant {
        self.record.variant()
    }

    pub(crate) fn go(&mut self, go: Go) {
        self.cursor.go(&self.record, go);
        self.moves.follow();
    }

    pub(crate) fn scroll(&mut self, steps: isize) {
        self.moves.scroll(steps);
    }

    /// `place` is the game's number in the table, and the table's length.
    pub(crate) fn draw(&mut self, frame: &mut Frame, chosen: Preferences, place: (usize, usize)) {
        let area = keys::draw(frame, keys::GAME, self.language);
        let (board, size) = self.largest_board(area, chosen.flip);
        // What is left over goes round the board as a margin, a line and two columns at most.
        let spare = area.height.saturating_sub(size.height + 1);
        let area = area.inner(Margin::new(u16::from(spare > 1) * GAP, u16::from(spare > 1)));
        let [left, right] = if area.width >= size.width + GAP + PANE_WIDTH.0 {
            let widths = [Constraint::Length(size.width), Constraint::Max(PANE_WIDTH.1)];
            Layout::horizontal(widths).flex(Flex::Center).spacing(GAP).areas(area)
        } else {
            Layout::vertical([Constraint::Length(size.height + 1), Constraint::Fill(1)]).areas(area)
        };
        self.draw_board(frame, left, board);
        self.draw_pane(frame, right, chosen.notation_for(self.variant()), place);
    }

    fn largest_board(&self, area: Rect, flip: bool) -> (Vec<Line>, Rect) {
        let draw = |spacing| {
            let lines = self.cursor.board(&self.record, flip != self.record.is_flipped(), spacing);
            let columns = lines.first().map_or(0, |line| width(&plain(line)));
            let size = Rect::new(0, 0, columns as u16, lines.len() as u16);
            (lines, size)
        };
        let fits = |(_, size): &(_, Rect)| {
            size.height < area.height && size.width + 2 * GAP + PANE_WIDTH.0 + GAP <= area.width
        };
        let larger = [Spacing::Roomy, Spacing::Normal].into_iter().map(draw).find(fits);
        larger.unwrap_or_else(|| draw(Spacing::Tight))
    }

    fn draw_board(&self, frame: &mut Frame, area: Rect, board: Vec<Line>) {
        let variant = self.variant();
        let status = self.cursor.status(&self.record, self.language);
        let mut lines: Vec<_> = board.into_iter().map(|l| theme::board_line(l, variant)).collect();
        lines.push(theme::text_line(status, variant).centered());
        frame.render_widget(Paragraph::new(lines), area);
    }

    fn draw_pane(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        notation: Option<Notation>,
        place: (usize, usize),
    ) {
        let columns = usize::from(area.width);
        let heading = self.heading(columns, place);
        let node = self.record.node(self.cursor.id());
        let notice = notice::lines(&self.record, node, columns, self.language);
        let [top, rule, middle, bottom] = Layout::vertical([
            Constraint::Length((heading.len() as u16).min(area.height / 3)),
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length((notice.len() as u16).min(area.height / 3)),
        ])
        .areas(area);

        let name = notation.map_or(self.language.say(Message::AsWritten), Notation::name);
        let name = text::Line::styled(format!(" {name}"), theme::DETAIL).right_aligned();
        let border = Block::new().borders(Borders::TOP).border_style(theme::RULE);
        frame.render_widget(Paragraph::new(heading), top);
        frame.render_widget(border.title(name), rule);
        frame.render_widget(Paragraph::new(notice), bottom);
        self.moves.lay_out(&self.record, notation, middle.width, self.language);
        self.moves.draw(frame, middle, &self.record, node.id(), self.language);
    }

    fn heading(&self, columns: usize, (number, total): (usize, usize)) -> Vec<text::Line<'static>> {
        let place = self.language.fill(Message::GameOf, &[&number, &total]);
        let title = format!("{place} · {}", self.file);
        let mut lines = vec![text::Line::styled(cut(&title, columns).into_owned(), theme::DETAIL)];
        for mut line in heading(&self.record, self.language) {
            let mut room = columns;
            for span in &mut line {
                span.text = cut(&span.text, room).into_owned();
                room = room.saturating_sub(width(&span.text));
            }
            lines.push(theme::text_line(line, self.variant()));
        }
        lines
    }
}
