//! The scrolling pane of moves and comments.

use std::ops::Range;

use qifu_core::{NodeId, Notation, Record};
use qifu_view::{Language, Message, MoveList};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Scrollbar, ScrollbarOrientation, ScrollbarState};

use crate::theme;

/// How many lines a key scrolls, and how many stay in view round the current move.
const STRIDE: usize = 3;
/// The scroll bar and the gap before it.
const GUTTER: u16 = 2;

#[derive(Default)]
pub(super) struct MovePane {
    list: MoveList,
    /// The notation and the width that the list was made for.
    made_for: Option<(Option<Notation>, u16)>,
    top: usize,
    height: usize,
    /// Whether the user has scrolled since the last step, so that the current move may be hidden.
    is_scrolled: bool,
}

impl MovePane {
    pub(super) fn follow(&mut self) {
        self.is_scrolled = false;
    }

    pub(super) fn scroll(&mut self, steps: isize) {
        self.top = self.top.saturating_add_signed(steps * STRIDE.min(self.height) as isize);
        self.is_scrolled = true;
    }

    pub(super) fn lay_out(
        &mut self,
        record: &Record,
        notation: Option<Notation>,
        width: u16,
        language: Language,
    ) {
        if self.made_for.replace((notation, width)) != Some((notation, width)) {
            let columns = width.saturating_sub(GUTTER).into();
            self.list = MoveList::new(record, notation, columns, language);
            self.follow();
        }
    }

    pub(super) fn draw(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        record: &Record,
        current: NodeId,
        language: Language,
    ) {
        self.height = area.height.into();
        if !self.is_scrolled {
            self.reveal(self.list.extent(current));
        }
        let last_top = self.list.line_count().saturating_sub(self.height);
        self.top = self.top.min(last_top);

        let lines = self.list.lines(self.top, current).take(self.height);
        let mut lines: Vec<_> =
            lines.map(|line| theme::text_line(line, record.variant())).collect();
        if lines.is_empty() {
            lines.push(Line::styled(language.say(Message::NoMoves), theme::DETAIL));
        }
        frame.render_widget(Paragraph::new(lines), area);
        if last_top > 0 && !area.is_empty() {
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(None)
                .end_symbol(None)
                .track_symbol(None)
                .thumb_symbol("▐")
                .style(theme::RULE);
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
