//! A box with all of a game's headers and bookmarks.

use std::sync::Arc;

use qifu_core::Record;
use qifu_view::command::{Command, Scope};
use qifu_view::{Message, fit, width, wrap};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use crate::context::Context;
use crate::overlay;
use crate::screen::{Next, Pointer, Screen};

const WIDTH: u16 = 64;
const WIDEST_NAME: usize = 18;

pub(super) struct Headers {
    record: Arc<Record>,
    top: usize,
    page: isize,
}

impl Headers {
    pub(super) fn new(record: Arc<Record>) -> Headers {
        Headers { record, top: 0, page: 1 }
    }

    fn scroll(&mut self, lines: isize) -> Next {
        self.top = self.top.saturating_add_signed(lines);
        Next::Redraw
    }

    fn lines(&self, columns: usize, context: &Context) -> Vec<Line<'static>> {
        let tags = self.record.tags().map(|tag| (tag.name.to_owned(), tag.value.to_owned()));
        let bookmarks = self.record.nodes().flat_map(|node| {
            let said = move |name| context.language.fill(Message::Bookmark, &[name]);
            node.bookmarks().iter().map(move |name| (node.ply().to_string(), said(name)))
        });
        let pairs: Vec<(String, String)> = tags.chain(bookmarks).collect();
        let Some(widest) = pairs.iter().map(|(name, _)| width(name)).max() else {
            return vec![Line::styled(context.say(Message::NoHeaders), context.theme.detail)];
        };
        let indent = widest.min(WIDEST_NAME);
        let mut lines = Vec::new();
        for (name, value) in &pairs {
            for (n, text) in wrap(value, columns.saturating_sub(indent + 2)).iter().enumerate() {
                let name = fit(if n == 0 { name } else { "" }, indent) + "  ";
                let mut line = Line::from(Span::styled(name, context.theme.detail));
                line.extend(context.theme.spans(text, Default::default()));
                lines.push(line);
            }
        }
        lines
    }
}

impl Screen for Headers {
    fn scope(&self) -> Scope {
        Scope::List
    }

    fn obey(&mut self, command: Command, _: &mut Context) -> Next {
        match command {
            Command::Up => self.scroll(-1),
            Command::Down => self.scroll(1),
            Command::PageUp => self.scroll(-self.page),
            Command::PageDown => self.scroll(self.page),
            Command::First => self.scroll(isize::MIN),
            Command::Last => self.scroll(isize::MAX),
            _ => Next::Close,
        }
    }

    fn point(&mut self, pointer: Pointer, _: &mut Context) -> Next {
        match pointer {
            Pointer::Scroll(_, notches) => self.scroll(3 * notches),
            Pointer::Click(_) => Next::Close,
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &mut Context) {
        let lines = self.lines(WIDTH.min(area.width.saturating_sub(4)).into(), context);
        let size = (WIDTH, lines.len().min(area.height.into()) as u16);
        let inner =
            overlay::open(frame, area, context.say(Message::GameHeaders), size, &context.theme);
        self.top = self.top.min(lines.len().saturating_sub(inner.height.into()));
        self.page = inner.height as isize;
        let shown = lines.into_iter().skip(self.top).take(inner.height.into());
        frame.render_widget(Paragraph::new(shown.collect::<Vec<_>>()), inner);
    }
}
