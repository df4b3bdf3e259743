//! A box with lines to fill in.

use qifu_view::command::{Command, Scope};
use qifu_view::wrap;
use ratatui::Frame;
use ratatui::crossterm::event::KeyEvent;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::choice::{ask_to_discard, leave};
use super::lines::{Filled, Lines};
use crate::answer::Answer;
use crate::context::Context;
use crate::overlay;
use crate::screen::{Hint, Next, Pointer, Screen};

const WIDTH: u16 = 64;

type Submit = Box<dyn Fn(&[Filled], &mut Context) -> Next>;

pub(crate) struct Form {
    title: String,
    lines: Lines,
    advice: String,
    submit: Submit,
    /// Whether enough is typed in it to ask before that is dropped.
    is_work: bool,
}

impl Form {
    pub(crate) fn new(
        title: impl Into<String>,
        lines: Lines,
        submit: impl Fn(&[Filled], &mut Context) -> Next + 'static,
    ) -> Form {
        Form {
            title: title.into(),
            lines,
            advice: String::new(),
            submit: Box::new(submit),
            is_work: false,
        }
    }

    /// Adds some words under the lines.
    pub(crate) fn advising(self, advice: impl Into<String>) -> Form {
        Form { advice: advice.into(), ..self }
    }

    /// Makes it ask before changes are dropped.
    pub(crate) fn guarded(self) -> Form {
        Form { is_work: true, ..self }
    }

    pub(crate) fn open(self) -> Next {
        Next::Open(Box::new(self))
    }
}

impl Screen for Form {
    fn scope(&self) -> Scope {
        Scope::Typing
    }

    fn hints(&self) -> Option<Vec<Hint>> {
        Some(self.lines.hints())
    }

    fn key(&mut self, key: KeyEvent, _: &mut Context) -> Option<Next> {
        self.lines.press(key).then_some(Next::Redraw)
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Option<Next> {
        self.lines.paste(text);
        Some(Next::Redraw)
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        match command {
            Command::Enter => (self.submit)(&self.lines.filled(), context),
            Command::Close | Command::Quit if self.is_unsaved() => ask_to_discard(command, context),
            Command::Close => Next::Close,
            _ => Next::Stay,
        }
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) -> Next {
        if let Answer::Discard(command) = answer { leave(command) } else { Next::Stay }
    }

    fn is_unsaved(&self) -> bool {
        self.is_work && self.lines.filled().iter().any(|line| line.is_changed)
    }

    fn point(&mut self, pointer: Pointer, _: &mut Context) -> Next {
        self.lines.point(pointer);
        Next::Redraw
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &mut Context) {
        let theme = &context.theme;
        let advice = Vec::from_iter(
            self.advice
                .lines()
                .flat_map(|line| wrap(line, WIDTH.min(area.width.saturating_sub(4)).into())),
        );
        let below = (advice.len() + usize::from(!advice.is_empty())).min(999) as u16;
        let count = self.lines.height();
        let inner =
            overlay::open(frame, area, &self.title, (WIDTH, count.saturating_add(below)), theme);
        let below = Constraint::Length(below.min(inner.height.saturating_sub(count.min(4))));
        let [list, foot] = Layout::vertical([Constraint::Fill(1), below]).areas(inner);
        let advice = [String::new()].into_iter().chain(advice).map(Line::raw);
        frame.render_widget(Paragraph::new(advice.collect::<Vec<_>>()).style(theme.detail), foot);
        self.lines.draw(frame, list, context);
    }
}
