//! The opening tree, beside a board that walks it.

mod columns;

use columns::Columns;
use qifu_app::{LibraryQuery, Narrowed, reaching, tree_notation};
use qifu_core::{Move, Notation, Position};
use qifu_store::{Branch, Tree};
use qifu_view::command::{Command, Scope};
use qifu_view::{Message, cut, side_name};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::clipboard::copy_position;
use super::excuse::{excuse, wrapped};
use super::reaching::Reaching;
use crate::answer::Answer;
use crate::board::{BoardView, Subject};
use crate::context::Context;
use crate::criteria;
use crate::rows::Rows;
use crate::screen::{Next, Pointer, Screen};

/// The columns that the board leaves for the moves.
const LIST_WIDTH: u16 = 40;

/// A position on the walk.
struct Stop {
    position: Position,
    last_move: Option<Move>,
    tree: LibraryQuery<Tree>,
    rows: Rows,
}

impl Stop {
    fn new(position: Position, last_move: Option<Move>, context: &Context) -> Stop {
        let mut stop =
            Stop { position, last_move, tree: LibraryQuery::default(), rows: Rows::default() };
        stop.ask(context);
        stop
    }

    fn ask(&mut self, context: &Context) {
        let whole = reaching(self.position.clone());
        // The criteria were tried when they were set.
        let mut query = context.app.narrow(whole.clone(), &context.tree_criteria).unwrap_or(whole);
        context.app.ask(&mut self.tree, move |store, cancel| {
            query.cancel = cancel;
            store.tree_of(&query)
        });
    }

    fn branches(&self) -> &[Branch] {
        self.tree.answer().map_or(&[], |tree| &tree.branches)
    }

    fn write(&self, played: Move, notation: Notation) -> String {
        notation.write(&self.position, played, self.last_move.map(|last| last.to()))
    }
}

pub(super) struct TreeScreen {
    here: Stop,
    /// The way here, from the position that the tree was opened on.
    behind: Vec<Stop>,
    board: BoardView,
}

impl TreeScreen {
    pub(super) fn new(position: Position, context: &Context) -> TreeScreen {
        let here = Stop::new(position, None, context);
        TreeScreen { here, behind: Vec::new(), board: BoardView::default() }
    }

    fn play(&mut self, context: &mut Context) {
        let Some(branch) = self.here.branches().get(self.here.rows.selected) else { return };
        let mut position = self.here.position.clone();
        match position.play(branch.played) {
            Ok(_) => {
                let next = Stop::new(position, Some(branch.played), context);
                self.behind.push(std::mem::replace(&mut self.here, next));
            }
            Err(_) => {
                let text = self.here.write(branch.played, self.notation(context));
                context.complain(context.language.fill(Message::CouldNotBePlayed, &[&text]));
            }
        }
    }

    fn notation(&self, context: &Context) -> Notation {
        tree_notation(&context.settings, self.here.position.variant(), context.language)
    }

    fn next_notation(&self, context: &mut Context) {
        let (variant, before) = (self.here.position.variant(), self.notation(context));
        context.next_notation(variant, context.notation(variant));
        // A tree has no file's own notation, so one step of the round would change nothing.
        if self.notation(context) == before {
            context.next_notation(variant, context.notation(variant));
        }
        context.tell(self.notation(context).name());
    }

    /// The title, the filters, and the last lines of the moves that led here.
    fn heading(&self, columns: u16, context: &Context) -> Vec<Line<'static>> {
        let (position, theme) = (&self.here.position, &context.theme);
        let side = side_name(position.turn(), position.variant(), context.language);
        let mut facts = context.language.fill(Message::ToMove, &[&side]);
        if let Some(tree) = self.here.tree.answer() {
            facts += &format!(" · {}", context.language.games(tree.games));
            facts.extend(
                tree.opening.map(|it| format!(" · {}", it.label(context.language as usize))),
            );
        }
        let name = Span::styled(format!("{}  ", context.say(Message::TreeTitle)), theme.strong);
        let facts = cut(&facts, usize::from(columns).saturating_sub(name.width())).into_owned();
        let title = Line::from(vec![name, Span::styled(facts, theme.detail)]);
        let played =
            self.behind.iter().skip(1).chain([&self.here]).filter_map(|stop| stop.last_move);
        let notation = self.notation(context);
        let way: Vec<_> =
            self.behind.iter().zip(played).map(|(stop, m)| stop.write(m, notation)).collect();
        let mut lines = wrapped(&way.join(" "), columns, theme.base);
        let filters =
            Some(context.tree_criteria.words(context.language)).filter(|it| !it.is_empty());
        let kept = lines.len().saturating_sub(if filters.is_some() { 1 } else { 2 });
        lines.splice(
            ..kept,
            [title].into_iter().chain(filters.map(|it| criteria::line(it, context))),
        );
        lines
    }

    fn draw_moves(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        let (notation, margin) = (self.notation(context), Margin::new(1, 0));
        let heights = [
            Constraint::Length(3),
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(3),
        ];
        let [top, names, list, foot] = Layout::vertical(heights).areas(area);
        let (top, here) = (top.inner(margin), &self.here);
        frame.render_widget(Paragraph::new(self.heading(top.width, context)), top);

        let Some(tree) = here.tree.answer().filter(|tree| !tree.branches.is_empty()) else {
            let is_reached = here.tree.answer().is_some_and(|tree| tree.games > 0);
            let empty = if is_reached { Message::NoneGoesOn } else { Message::NoneReaches };
            let lines = excuse(&here.tree, [Message::IndexFirst, empty], top.width, context);
            return frame.render_widget(Paragraph::new(lines), names.union(foot).inner(margin));
        };
        let moves =
            tree.branches.iter().map(|branch| here.write(branch.played, notation)).collect();
        let columns = Columns::new(tree, moves, here.position.variant(), area.width, context);
        let mut rows = here.rows;
        let visible = rows.visible(list, tree.branches.len());
        let lines: Vec<_> =
            visible.map(|place| columns.row(place, place == rows.selected)).collect();
        frame.render_widget(columns.headings(), names);
        frame.render_widget(Paragraph::new(lines), list);
        frame.render_widget(Paragraph::new(columns.details(rows.selected)), foot.inner(margin));
        self.here.rows = rows;
    }
}

impl Screen for TreeScreen {
    fn scope(&self) -> Scope {
        Scope::Tree
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        match command {
            Command::Close => return Next::Close,
            Command::Reaching => {
                return Next::Open(Box::new(Reaching::position(
                    self.here.position.clone(),
                    context,
                )));
            }
            Command::Filters => {
                return criteria::ask(&context.tree_criteria, Narrowed::Tree, context);
            }
            Command::Play => self.play(context),
            Command::Back => self.behind.pop().into_iter().for_each(|stop| self.here = stop),
            Command::Notation => self.next_notation(context),
            Command::CopyPosition => copy_position(&self.here.position, context),
            _ => _ = self.here.rows.obey(command, self.here.branches().len()),
        }
        Next::Redraw
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        let Answer::Criteria(criteria) = answer else { return Next::Stay };
        if let Err(error) = context.app.filter(&criteria) {
            context.fail(&error);
            return Next::Refuse;
        }
        context.tree_criteria = criteria;
        self.behind.iter_mut().chain([&mut self.here]).for_each(|stop| stop.ask(context));
        Next::Redraw
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        if self.here.rows.point(pointer, self.here.branches().len()) {
            self.play(context);
        }
        Next::Redraw
    }

    fn poll(&mut self, context: &mut Context) -> Next {
        if self.here.tree.is_outdated(&context.app.library) {
            self.here.ask(context);
        }
        if self.here.tree.poll() | self.board.poll() { Next::Redraw } else { Next::Stay }
    }

    fn is_busy(&self) -> bool {
        self.here.tree.is_busy() || self.board.is_busy()
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &mut Context) {
        let Stop { position, last_move, .. } = &self.here;
        let room =
            Rect { width: area.width.saturating_sub(LIST_WIDTH).min(area.width * 3 / 5), ..area };
        let (width, height) = self.board.size(room, position.variant(), context);
        // The moves matter more than the board, where only one of them fits.
        if width + LIST_WIDTH * 3 / 4 > area.width {
            return self.draw_moves(frame, area, context);
        }
        let area =
            area.inner(match area.height >= height + 2 && area.width >= width + LIST_WIDTH + 5 {
                true => Margin::new(2, 1),
                false => Margin::new(0, 0),
            });
        let [board, moves] = Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)])
            .spacing(1)
            .areas(area);
        let board = Rect { height: height.min(board.height), ..board };
        self.board.draw(
            frame,
            board,
            Subject::new(position, *last_move, context.flip, context),
            context,
        );
        self.draw_moves(frame, moves, context);
    }
}
