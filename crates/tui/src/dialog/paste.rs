//! Getting the clipboard's text: from the system if it can be asked, and else from the user.

use qifu_app::Task;
use qifu_view::command::{Command, Scope};
use qifu_view::{Message, wrap};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use crate::answer::Answer;
use crate::context::Context;
use crate::overlay;
use crate::screen::{Hint, Next, Screen};

const WIDTH: u16 = 52;

pub(crate) struct AwaitPaste {
    reading: Option<Task<String>>,
    answer: fn(String) -> Answer,
}

impl AwaitPaste {
    pub(crate) fn open(answer: fn(String) -> Answer, context: &Context) -> Box<dyn Screen> {
        let host = context.host.clone();
        let reading = Some(context.app.spawn(move |_| host.clipboard().unwrap_or_default()));
        Box::new(AwaitPaste { reading, answer })
    }
}

impl Screen for AwaitPaste {
    fn scope(&self) -> Scope {
        Scope::List
    }

    fn hints(&self) -> Option<Vec<Hint>> {
        Some(vec![("Esc", Message::Cancel)])
    }

    fn obey(&mut self, command: Command, _: &mut Context) -> Next {
        if command == Command::Close { Next::Close } else { Next::Stay }
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Option<Next> {
        Some(Next::Answer((self.answer)(text.to_owned())))
    }

    fn poll(&mut self, _: &mut Context) -> Next {
        match Task::take(&mut self.reading) {
            Some(text) if text.trim().is_empty() => Next::Redraw,
            Some(text) => Next::Answer((self.answer)(text)),
            None => Next::Stay,
        }
    }

    fn is_busy(&self) -> bool {
        self.reading.is_some()
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &mut Context) {
        let words = if self.is_busy() { Message::Reading } else { Message::PressPaste };
        let lines = wrap(context.say(words), WIDTH.min(area.width.saturating_sub(4)).into());
        let (title, size) = (context.say(Message::PasteTitle), (WIDTH, lines.len() as u16));
        let inner = overlay::open(frame, area, title, size, &context.theme);
        frame.render_widget(
            Paragraph::new(lines.into_iter().map(Line::raw).collect::<Vec<_>>()),
            inner,
        );
    }
}
