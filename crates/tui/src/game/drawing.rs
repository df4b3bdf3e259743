//! A game on the screen: its board beside its moves, or above them.

use qifu_app::opening_at;
use qifu_core::{Action, Node, Shape, ShapeColor};
use qifu_view::command::Command;
use qifu_view::{Message, cut, width};
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use super::exercise;
use super::pane::heading;
use super::prompt::Prompt;
use super::screen::Game;
use crate::board::Subject;
use crate::context::Context;
use crate::keys::name_of;
use crate::overlay;

/// The narrowest pane that is worth reading, and the widest that is comfortable.
const PANE_WIDTH: (u16, u16) = (30, 76);
const GAP: u16 = 2;

impl Game {
    pub(super) fn draw(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        caption: &str,
        context: &mut Context,
    ) {
        let (left, right) = self.lay_out(area, context);
        let [mut board, mut status] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(left);
        let node = self.document.record().node(self.cursor.id());
        // That a move could not be played is said above the board, in the margin if there is one.
        if node.ancestors().take(2).any(|node| node.action() == Action::Unplayed) {
            board.y += u16::from(left.y == area.y);
            status.y = board.y - 1;
        }
        let last_move = node.ancestors().find_map(Node::played);
        let mut subject =
            Subject::of(self.document.record(), self.cursor.position(), last_move, context);
        subject.shapes = node.shapes().iter().copied().chain(self.analysis.arrows()).collect();
        subject.flipped ^= self.standing.as_ref().is_some_and(|it| it.is_flipped);
        // While something is typed, a digit chooses nothing.
        let offers_choices = self.prompt.is_none();
        if offers_choices && node.children().nth(1).is_some() {
            subject.choices = node.children().map(Node::played).collect();
        }
        if let Some(Prompt::Move(entry)) = &self.prompt
            && let Some(m) = entry.preview(node, self.cursor.position())
        {
            subject.shapes.push(Shape { from: m.from(), to: m.to(), color: ShapeColor::Blue });
        }
        self.holding.show(&mut subject);
        self.board.draw(frame, board, subject, context);
        self.draw_status(frame, status, context);

        let height = self.prompt.as_ref().map_or(0, |prompt| prompt.height(right.height));
        let [pane, below] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(height)]).areas(right);
        let pane = self.analysis.draw(frame, pane, node, context);
        let (columns, record) = (pane.width.into(), self.document.record());
        let mut top = vec![self.caption(caption, columns, context)];
        top.extend(match &self.standing {
            Some(standing) => exercise::lines(standing, columns, context),
            None => heading(record, columns, context)
                .into_iter()
                .take(usize::from(pane.height / 3).saturating_sub(1))
                .chain(opening_at(record, node, context.language).map(|name| {
                    Line::styled(cut(&name, columns).into_owned(), context.theme.folder)
                }))
                .collect(),
        });
        self.pane.offers_choices = offers_choices;
        self.pane.draw(frame, pane, top, &self.document.game().record, &self.cursor, context);
        self.prompt.iter_mut().for_each(|prompt| prompt.draw(frame, below, context));
    }

    /// The game's name, after the mark of unsaved work.
    fn caption(&self, name: &str, columns: usize, context: &Context) -> Line<'static> {
        let mark = match self.document.is_unsaved() {
            true => format!("● {} · ", context.say(Message::Unsaved)),
            false => String::new(),
        };
        let name = cut(name, columns.saturating_sub(width(&mark))).into_owned();
        Line::from(vec![
            Span::styled(mark, context.theme.warning),
            Span::styled(name, context.theme.detail),
        ])
    }

    /// The room for the board with its status line, and for the pane: beside it, or else below.
    fn lay_out(&self, area: Rect, context: &Context) -> (Rect, Rect) {
        let size = |width, height| {
            self.board.size(
                Rect { width, height, ..area },
                self.document.record().variant(),
                context,
            )
        };
        let beside = area.width.saturating_sub(PANE_WIDTH.0 + 2 * GAP);
        let (width, height) = size(beside, area.height.saturating_sub(1));
        if width > beside {
            let (_, height) = size(area.width, area.height * 2 / 3);
            let heights = [Constraint::Length(height + 1), Constraint::Fill(1)];
            let [above, below] = Layout::vertical(heights).areas(area);
            return (above, below);
        }
        // What is left over goes round them as a margin.
        let (x, y) = (
            (1 + (beside - width) / 2).min(GAP),
            (area.height.saturating_sub(height + 1) / 2).min(1),
        );
        let area = Rect::new(area.x + x, area.y + y, area.width - 2 * x, area.height - y);
        let widths = [Constraint::Length(width), Constraint::Max(PANE_WIDTH.1)];
        let [left, right] = Layout::horizontal(widths).flex(Flex::Center).spacing(GAP).areas(area);
        (Rect { height: left.height.min(height + 1), ..left }, right)
    }

    fn draw_status(&self, frame: &mut Frame, area: Rect, context: &Context) {
        let theme = &context.theme;
        let mut line = match &self.prompt {
            Some(Prompt::Number(number)) => {
                overlay::field(context.say(Message::AskMoveNumber), number, area.width, theme)
            }
            _ => theme.text_line(
                self.cursor.status(self.document.record(), context.language),
                self.document.record().variant(),
            ),
        };
        let autoplay = self.due.map(|_| context.say(Message::Autoplaying));
        let free = self.document.is_free.then(|| name_of(Command::FreeMode, context));
        for mode in autoplay.into_iter().chain(free) {
            line.push_span(Span::styled(format!(" · {mode}"), theme.warning));
        }
        frame.render_widget(line.centered(), area);
    }
}
