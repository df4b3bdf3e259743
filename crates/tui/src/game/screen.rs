//! Stepping through a record, with its board beside its moves.

use std::time::{Duration, Instant};

use qifu_app::OpenGame;
use qifu_core::{Action, Node};
use qifu_view::command::Command;
use qifu_view::{Cursor, Go, Message};
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::Span;

use super::headers::Headers;
use super::pane::Pane;
use crate::board::{BoardView, Subject};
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
    pane: Pane,
    /// When autoplay makes its next move.
    due: Option<Instant>,
    /// The move number that is being typed.
    number: Option<String>,
}

impl Game {
    pub(super) fn new(game: OpenGame) -> Game {
        let (cursor, pane) = (Cursor::new(game.first_node()), Pane::new(&game.record));
        Game { game, cursor, board: BoardView::default(), pane, due: None, number: None }
    }

    pub(super) fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        let was_playing = self.due.is_some();
        if !matches!(command, Command::Notation | Command::ScrollUp | Command::ScrollDown) {
            self.due = None;
        }
        let position = self.cursor.position();
        match command {
            Command::Next | Command::Autoplay if self.must_choose() => {
                context.tell(context.say(Message::ChooseMove));
            }
            Command::Autoplay if !was_playing => {
                self.step(if self.node().next().is_some() {
                    Command::Next
                } else {
                    Command::Start
                });
                self.due = self.node().next().map(|_| Instant::now() + PACE);
            }
            Command::GoTo => self.number = Some(String::new()),
            Command::ScrollUp => self.pane.moves.scroll(-1),
            Command::ScrollDown => self.pane.moves.scroll(1),
            Command::Notation => {
                let record = &self.game.record;
                context.next_notation(record.variant(), context.notation_of(record));
            }
            Command::Fold => self.pane.moves.toggle_folding(),
            Command::Headers => {
                return Next::Open(Box::new(Headers::new(self.game.record.clone())));
            }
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
            Command::Next if !self.must_choose() => Go::Next,
            Command::MainLine => Go::MainLine,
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
        self.pane.moves.follow();
    }

    /// Whether the record hides its main move, so that the reader has to pick one.
    fn must_choose(&self) -> bool {
        self.game.record.has_mystery_moves() && self.node().children().nth(1).is_some()
    }

    /// Plays one of the next moves, by its place in their list.
    fn choose(&mut self, index: usize) {
        if let Some(next) = self.game.record.node(self.cursor.id()).children().nth(index) {
            self.cursor.jump(next);
            self.pane.moves.follow();
            self.due = None;
        }
    }

    pub(super) fn is_asking(&self) -> bool {
        self.number.is_some()
    }

    pub(super) fn type_character(&mut self, character: char) {
        // An input method for Chinese or Japanese types full-width digits.
        let digit =
            ('0'..='9').zip('０'..='９').find(|pair| character == pair.0 || character == pair.1);
        match (digit, &mut self.number) {
            (Some((digit, _)), Some(number)) if number.len() < MOST_DIGITS => number.push(digit),
            (Some((digit @ '1'..='9', _)), None) => self.choose(digit as usize - '1' as usize),
            _ => {}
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
                    self.pane.moves.follow();
                }
            }
            _ => {}
        }
    }

    pub(super) fn point(&mut self, pointer: Pointer) {
        match pointer {
            Pointer::Scroll(_, notches) => self.pane.moves.scroll(notches),
            Pointer::Click(at) => {
                if let Some(index) = self.pane.choices.at(at).or(self.board.choice_at(at)) {
                    self.choose(index);
                } else if let Some(id) = self.pane.moves.click(at) {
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
            self.due = self.node().next().filter(|_| !self.must_choose()).map(|_| now + PACE);
        }
        is_due | self.board.poll() | self.pane.moves.poll()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.board.is_busy() || self.pane.moves.is_busy()
    }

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
        let node = self.game.record.node(self.cursor.id());
        // That a move could not be played is said above the board, in the margin if there is one.
        if node.ancestors().take(2).any(|node| node.action() == Action::Unplayed) {
            board.y += u16::from(left.y == area.y);
            status.y = board.y - 1;
        }
        let last_move = node.ancestors().find_map(Node::played);
        let mut subject =
            Subject::of(&self.game.record, self.cursor.position(), last_move, context);
        subject.shapes = node.shapes().to_vec();
        if node.children().nth(1).is_some() {
            subject.choices = node.children().map(Node::played).collect();
        }
        self.board.draw(frame, board, subject, context);
        self.draw_status(frame, status, context);
        self.pane.draw(frame, right, caption, &self.game.record, &self.cursor, context);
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
