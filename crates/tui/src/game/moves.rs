//! The scrolling pane of moves and comments.

use std::ops::Range;
use std::sync::Arc;

use qifu_app::{SystemHost, Task};
use qifu_core::{Node, NodeId, Notation, Record};
use qifu_view::{Language, Message, MoveList, Unfolded};
use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Scrollbar, ScrollbarOrientation, ScrollbarState};

use super::part::Part;
use crate::context::Context;

/// How many lines a key scrolls, and how many stay in view round the current move.
const STRIDE: usize = 3;
/// The scroll bar and the gap before it.
const GUTTER: u16 = 2;
/// A list of more moves than this is made on another thread.
const LONG: usize = 1000;
/// Variations of more moves than this, all told, would bury the main line, and start folded.
const MOST_UNFOLDED: usize = 40;

#[derive(Default)]
pub(super) struct MovePane {
    list: MoveList,
    /// What the list is of, if that is not the whole record.
    part: Option<Part>,
    /// Whether a part will do: from an edit until the user scrolls.
    takes_part: bool,
    /// How a list was last asked for.
    made_for: Option<(Option<Notation>, u16, Unfolded, Language)>,
    /// Whether the list is of an earlier record, whose nodes may have had other ids.
    is_outdated: bool,
    is_folded: bool,
    task: Option<Task<MoveList>>,
    /// Where the lines were last drawn.
    area: Rect,
    top: usize,
    height: usize,
    /// How far below the top the current move was drawn.
    row: isize,
    /// Whether the list now starts at another move, so that `top` has to be found from `row`.
    has_shifted: bool,
    /// Whether the user has scrolled since the last step, so that the current move may be hidden.
    is_scrolled: bool,
}

impl MovePane {
    pub(super) fn new(record: &Record) -> MovePane {
        let is_folded = record.nodes().filter(|node| node.depth() > 0).count() > MOST_UNFOLDED;
        MovePane { is_folded, ..MovePane::default() }
    }

    pub(super) fn toggle_folding(&mut self) {
        self.is_folded ^= true;
    }

    /// Has the list made again, because the record has changed.
    pub(super) fn outdate(&mut self) {
        (self.made_for, self.is_outdated, self.takes_part) = (None, true, true);
    }

    pub(super) fn follow(&mut self) {
        self.is_scrolled = false;
    }

    pub(super) fn scroll(&mut self, steps: isize) {
        self.top = self.top.saturating_add_signed(steps * STRIDE.min(self.height) as isize);
        self.is_scrolled = true;
        if self.is_cut() && std::mem::take(&mut self.takes_part) {
            self.made_for = None;
        }
    }

    fn is_cut(&self) -> bool {
        self.part.as_ref().is_some_and(|part| part.is_cut)
    }

    /// The move at a place on the screen. The list stays where it is, under the pointer.
    pub(super) fn click(&mut self, at: Position) -> Option<NodeId> {
        if !self.area.contains(at) || self.is_outdated {
            return None;
        }
        let line = self.top + usize::from(at.y - self.area.y);
        let id = self.list.node_at(line, usize::from(at.x - self.area.x))?;
        self.is_scrolled = true;
        Some(self.part.as_ref().map_or(id, |part| part.whole_id(id)))
    }

    pub(super) fn lay_out(
        &mut self,
        record: &Arc<Record>,
        current: Node,
        notation: Option<Notation>,
        width: u16,
        language: Language,
    ) {
        let unfolded = if record.has_mystery_moves() {
            Unfolded::UpTo(current.id())
        } else if self.is_folded {
            // A line's first move stands for it, so that a step along it changes nothing.
            let first = current.ancestors().find(|node| node.starts_variation());
            Unfolded::Around(first.unwrap_or(record.root()).id())
        } else {
            Unfolded::All
        };
        let order = Some((notation, width, unfolded, language));
        let columns = width.saturating_sub(GUTTER).into();
        let has_left = |part: &Part| self.takes_part && part.plies != Part::plies_round(current);
        if self.made_for == order && !self.part.as_ref().is_some_and(has_left) {
            return;
        }
        if self.takes_part && self.has_small_parts(record) {
            let part = Part::round(record, current, self.is_folded);
            let unfolded = match self.is_folded {
                true => Unfolded::Around(part.own_id(current.id())),
                false => Unfolded::All,
            };
            let list = MoveList::score(&part.record, notation, columns, unfolded, language);
            (self.made_for, self.task) = (order, None);
            self.show(list, Some(part));
            return self.follow();
        } else if self.task.is_some() {
            return;
        }
        (self.made_for, self.takes_part) = (order, false);
        if (if unfolded == Unfolded::All { record.node_count() } else { record.plies() }) > LONG {
            let record = Arc::clone(record);
            self.task = Some(Task::spawn(&SystemHost, move |_| {
                MoveList::score(&record, notation, columns, unfolded, language)
            }));
        } else {
            self.show_whole(MoveList::score(record, notation, columns, unfolded, language));
        }
    }

    fn has_small_parts(&self, record: &Record) -> bool {
        let count = record.node_count();
        count > LONG
            && !record.has_mystery_moves()
            && (self.is_folded || count - record.plies() <= LONG)
    }

    fn show(&mut self, list: MoveList, part: Option<Part>) {
        let start = |part: &Option<Part>| part.as_ref().map_or(0, |part| part.plies.start);
        self.has_shifted |= start(&part) != start(&self.part);
        (self.list, self.part, self.is_outdated) = (list, part, self.made_for.is_none());
    }

    fn show_whole(&mut self, list: MoveList) {
        // The whole takes a part's place because the user is scrolling.
        self.is_scrolled &= self.is_cut();
        self.show(list, None);
    }

    pub(super) fn poll(&mut self) -> bool {
        Task::take(&mut self.task).map(|list| self.show_whole(list)).is_some()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    pub(super) fn draw(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        record: &Record,
        current: NodeId,
        context: &Context,
    ) {
        let theme = &context.theme;
        (self.area, self.height) = (area, area.height.into());
        let current = self.part.as_ref().map_or(current, |part| part.own_id(current));
        let extent = self.list.extent(current);
        if std::mem::take(&mut self.has_shifted) {
            self.top = extent.start.saturating_add_signed(-self.row);
        }
        if !self.is_scrolled && !self.is_outdated {
            self.reveal(extent.clone());
        }
        let last_top = self.list.line_count().saturating_sub(self.height);
        self.top = self.top.min(last_top);
        self.row = extent.start as isize - self.top as isize;

        let lines = self.list.lines(self.top, current).take(self.height);
        let mut lines: Vec<_> = lines.map(|line| theme.text_line(line, record.variant())).collect();
        if lines.is_empty() && (record.node_count() == 1 || self.is_busy()) {
            let why = if self.is_busy() { Message::Reading } else { Message::NoMoves };
            lines.push(Line::styled(context.say(why), theme.detail));
        }
        frame.render_widget(Paragraph::new(lines), area);
        if last_top > 0 && !area.is_empty() && !self.is_cut() {
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(None)
                .end_symbol(None)
                .track_symbol(None)
                .thumb_symbol("▐")
                .style(theme.rule);
            let mut state = ScrollbarState::new(last_top + 1).position(self.top);
            frame.render_stateful_widget(bar, area, &mut state);
        }
    }

    /// Scrolls as little as shows these lines with some context, or their start if they are many.
    fn reveal(&mut self, lines: Range<usize>) {
        let context = STRIDE.min(self.height.saturating_sub(lines.len()) / 2);
        let lowest = (lines.end + context).saturating_sub(self.height);
        self.top = self.top.max(lowest).min(lines.start.saturating_sub(context));
    }
}
