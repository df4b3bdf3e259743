use qifu_app::Criteria;
use qifu_core::Position;
use qifu_store::Query;
use qifu_view::Message;
use qifu_view::command::{Command, Scope};
use ratatui::Frame;
use ratatui::crossterm::event::KeyEvent;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::hits::HitList;
use crate::answer::Answer;
use crate::context::Context;
use crate::screen::{Next, Pointer, Screen};

/// The games that reach a position, each of which opens there, or those behind a player's figure.
pub(super) struct Reaching(HitList, String);

impl Reaching {
    /// They are those that the opening tree counts.
    pub(super) fn position(position: Position, context: &mut Context) -> Reaching {
        let (title, criteria) =
            (context.say(Message::ReachingTitle), context.tree_criteria.clone());
        Reaching::new(title.to_owned(), qifu_app::reaching(position), criteria, context)
    }

    pub(super) fn new(
        title: String,
        query: Query,
        criteria: Criteria,
        context: &mut Context,
    ) -> Reaching {
        let mut hits = HitList::new(query, None, context);
        _ = hits.answer(Answer::Criteria(criteria), context);
        Reaching(hits, title)
    }
}

impl Screen for Reaching {
    fn scope(&self) -> Scope {
        Scope::List
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        self.0.obey(command, context)
    }

    fn key(&mut self, key: KeyEvent, context: &mut Context) -> Option<Next> {
        self.0.key(key, context)
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        self.0.answer(answer, context)
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        self.0.point(pointer, context)
    }

    fn poll(&mut self, context: &mut Context) -> Next {
        if self.0.poll(context) { Next::Redraw } else { Next::Stay }
    }

    fn is_busy(&self) -> bool {
        self.0.is_busy()
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &mut Context) {
        let [top, list] =
            Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]).areas(area);
        let title = Line::from(vec![
            Span::styled(format!(" {}  ", self.1), context.theme.strong),
            Span::styled(self.0.count(context), context.theme.detail),
        ]);
        frame.render_widget(title, top);
        self.0.draw(frame, list, [Message::IndexFirst, Message::NoneReaches], true, context);
    }
}
