use qifu_core::Position;
use qifu_view::Message;
use qifu_view::command::{Command, Scope};
use ratatui::Frame;
use ratatui::crossterm::event::KeyEvent;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::hits::HitList;
use crate::context::Context;
use crate::screen::{Next, Pointer, Screen};

/// The games that reach a position. Each opens there.
pub(super) struct Reaching(HitList);

impl Reaching {
    pub(super) fn new(position: Position, context: &Context) -> Reaching {
        Reaching(HitList::new(qifu_app::reaching(position), None, context))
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
            Span::styled(
                format!(" {}  ", context.say(Message::ReachingTitle)),
                context.theme.strong,
            ),
            Span::styled(self.0.count(context), context.theme.detail),
        ]);
        frame.render_widget(title, top);
        self.0.draw(frame, list, [Message::IndexFirst, Message::NoneReaches], true, context);
    }
}
