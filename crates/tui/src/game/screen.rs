//! Stepping through a record, with its board beside its moves.

use std::time::{Duration, Instant};

use qifu_app::OpenGame;
use qifu_core::Node;
use qifu_view::command::Command;
use qifu_view::{Cursor, Go, Message};
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::Span;

use super::moves::MovePane;
use super::pane;
use crate::board::BoardView;
use crate::context::Context;
use crate::keys::erase;
use crate::screen::{Next, Pointer};
use crate::{overlay, study};

/// The narrowest pane that is worth reading, and the widest that is comfortable.
const PANE_WIDTH: (u16, u16) = (30, 76);
const GAP: u16 = 2;
/// How long autoplay shows each position.
pub(super) const PACE: Duration = Duration::from_secs(1);
/// More than any record's move numbers have.
const MOST_DIGITS: usize = 8;

pub(super) struct Game {
    game: OpenGame,
    cursor: Cursor,
    board: BoardView,
    moves: MovePane,
    /// When autoplay makes its next move.
    due: Option<Instant>,
    /// The move number that is being typed.
    number: Option<String>,
}

impl Game {
    pub(super) fn new(game: OpenGame) -> Game {
        let (cursor, (board, moves)) = (Cursor::new(game.first_node()), Default::default());
        Game { game, cursor, board, moves, due: None, number: None }
    }

    pub(super) fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        let was_playing = self.due.is_some();
        if !matches!(command, Command::Notation | Command::ScrollUp | Command::ScrollDown) {
            self.due = None;
        }
        let position = self.cursor.position();
        match command {
            Command::Autoplay if !was_playing => {
                self.step(if self.node().next().is_some() {
                    Command::Next
                } else {
                    Command::Start
                });
                self.due = self.node().next().map(|_| Instant::now() + PACE);
            }
            Command::GoTo => self.number = Some(String::new()),
            Command::ScrollUp => self.moves.scroll(-1),
            Command::ScrollDown => self.moves.scroll(1),
            Command::Notation => context.next_notation(self.game.record.variant()),
            Command::Tree => return Next::Open(study::tree(position.clone(), context)),
            Command::Reaching => return Next::Open(study::reaching(position.clone(), context)),
            Command::CopyPosition => study::copy_position(position, context),
            Command::CopyGame => study::copy_game(&self.game, context),
            Command::Export => {
                return Next::Open(study::export(self.game.clone(), self.cursor.id()));
            }
            _ => self.step(command),
        }
        Next::Redraw
    }

    /// Does a command that leads through the moves, and no other.
    pub(super) fn step(&mut self, command: Command) {
        let go = match command {
            Command::Next => Go::Next,
            Command::Back => Go::Back,
            Command::Start => Go::Start,
            Command::End => Go::End,
            Command::NextVariation => Go::NextVariation,
            Command::PreviousVariation => Go::PreviousVariation,
            Command::NextBranch => Go::NextBranch,
            Command::PreviousBranch => Go::PreviousBranch,
            _ => return,
        };
        self.cursor.go(&self.game.record, go);
        self.moves.follow();
    }

    pub(super) fn is_asking(&self) -> bool {
        self.number.is_some()
    }

    pub(super) fn type_character(&mut self, character: char) {
        // An input method for Chinese or Japanese types full-width digits.
        let digit =
            ('0'..='9').zip('０'..='９').find(|pair| character == pair.0 || character == pair.1);
        if let Some(number) = self.number.as_mut().filter(|number| number.len() < MOST_DIGITS) {
            number.extend(digit.map(|pair| pair.0));
        }
    }

    /// Does a command while a move number is being typed.
    pub(super) fn answer(&mut self, command: Command) {
        match command {
            Command::Erase | Command::EraseAll => {
                self.number.iter_mut().for_each(|number| erase(command, number))
            }
            Command::Close => self.number = None,
            Command::Enter => {
                if let Some(number) = self.number.take().and_then(|number| number.parse().ok()) {
                    self.cursor.go_to_number(&self.game.record, number);
                    self.moves.follow();
                }
            }
            _ => {}
        }
    }

    pub(super) fn point(&mut self, pointer: Pointer) {
        match pointer {
            Pointer::Scroll(_, notches) => self.moves.scroll(notches),
            Pointer::Click(at) => {
                if let Some(id) = self.moves.click(at) {
                    self.cursor.jump(self.game.record.node(id));
                    self.due = None;
                }
            }
        }
    }

    /// Tells whether anything has changed.
    pub(super) fn poll(&mut self, now: Instant) -> bool {
        let is_due = self.due.is_some_and(|due| due <= now);
        if is_due {
            self.step(Command::Next);
            self.due = self.node().next().map(|_| now + PACE);
        }
        is_due | self.board.poll() | self.moves.poll()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.board.is_busy() || self.moves.is_busy()
    }

    pub(super) fn draw(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        caption: &str,
        context: &mut Context,
    ) {
        let (left, right) = self.lay_out(area, context);
        let [board, status] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(left);
        let node = self.game.record.node(self.cursor.id());
        let last_move = node.ancestors().find_map(Node::played);
        let flipped = context.flip != self.game.record.is_flipped();
        self.board.draw(frame, board, self.cursor.position(), last_move, flipped, context);
        self.draw_status(frame, status, context);
        pane::draw(frame, right, caption, &self.game.record, node, &mut self.moves, context);
    }

    /// The room for the board with its status line, and for the pane: beside it, or else below.
    fn lay_out(&self, area: Rect, context: &Context) -> (Rect, Rect) {
        let size = |width, height| {
            self.board.size(Rect { width, height, ..area }, self.game.record.variant(), context)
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
        let mut line = match &self.number {
            Some(number) => {
                overlay::field(context.say(Message::AskMoveNumber), number, area.width, theme)
            }
            None => theme.text_line(
                self.cursor.status(&self.game.record, context.language),
                self.game.record.variant(),
            ),
        };
        if self.due.is_some() {
            line.push_span(Span::styled(
                format!(" · {}", context.say(Message::Autoplaying)),
                theme.warning,
            ));
        }
        frame.render_widget(line.centered(), area);
    }

    fn node(&self) -> Node<'_> {
        self.game.record.node(self.cursor.id())
    }
}
