//! A box of labelled lines, each typed or chosen.

use qifu_view::command::{Command, Scope};
use qifu_view::{Message, cut, fit, width, wrap};
use ratatui::Frame;
use ratatui::crossterm::event::KeyEvent;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::choice::{ask_to_discard, leave};
use super::field::Field;
use crate::answer::Answer;
use crate::context::Context;
use crate::rows::Rows;
use crate::screen::{Hint, Next, Pointer, Screen};
use crate::{keys, overlay};

const WIDTH: u16 = 64;
const WIDEST_LABEL: usize = 22;

enum Value {
    Typed(Box<Field>),
    /// The names to choose from, and the place of the one that is chosen.
    Chosen(Vec<String>, usize),
}

/// What a line holds when the form is sent.
pub(crate) struct Filled {
    pub text: String,
    /// The place of the name that is chosen, in a line that has some.
    pub chosen: usize,
    pub is_changed: bool,
}

type Send = Box<dyn Fn(&[Filled], &mut Context) -> Next>;

pub(crate) struct Form {
    title: String,
    /// Each line's label, its value, and that value's text at first.
    lines: Vec<(String, Value, String)>,
    advice: String,
    send: Send,
    /// Whether enough is typed in it to ask before that is dropped.
    is_work: bool,
    rows: Rows,
}

impl Value {
    fn text(&self) -> String {
        match self {
            Value::Typed(field) => field.text(),
            Value::Chosen(names, place) => names.get(*place).cloned().unwrap_or_default(),
        }
    }

    fn step(&mut self, by: isize) {
        if let Value::Chosen(names, place) = self {
            *place = (*place as isize + by).rem_euclid(names.len().max(1) as isize) as usize;
        }
    }
}

impl Form {
    pub(crate) fn new(
        title: impl Into<String>,
        send: impl Fn(&[Filled], &mut Context) -> Next + 'static,
    ) -> Form {
        let (lines, advice, rows) = Default::default();
        Form { title: title.into(), lines, advice, send: Box::new(send), is_work: false, rows }
    }

    pub(crate) fn typed(self, label: &str, text: &str) -> Form {
        self.line(label, Value::Typed(Box::new(Field::line(text))))
    }

    pub(crate) fn chosen(self, label: &str, names: Vec<String>, place: usize) -> Form {
        self.line(label, Value::Chosen(names, place))
    }

    fn line(mut self, label: &str, value: Value) -> Form {
        let first = value.text();
        self.lines.push((label.to_owned(), value, first));
        self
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

    fn filled(&self) -> Vec<Filled> {
        let filled = |(_, value, first): &(String, Value, String)| Filled {
            chosen: if let Value::Chosen(_, place) = value { *place } else { 0 },
            is_changed: value.text() != *first,
            text: value.text(),
        };
        self.lines.iter().map(filled).collect()
    }

    fn value(&mut self) -> &mut Value {
        &mut self.lines[self.rows.selected].1
    }
}

impl Screen for Form {
    fn scope(&self) -> Scope {
        Scope::Typing
    }

    fn hints(&self) -> Option<Vec<Hint>> {
        let mut hints = vec![("Enter", Message::HintAccept), ("Esc", Message::Cancel)];
        hints.extend((self.lines.len() > 1).then_some(("Tab ↑ ↓", Message::HintNextField)));
        let is_chosen = matches!(self.lines[self.rows.selected].1, Value::Chosen(..));
        hints.extend(is_chosen.then_some(("← →", Message::HintChoose)));
        Some(hints)
    }

    fn key(&mut self, key: KeyEvent, _: &mut Context) -> Option<Next> {
        let (count, selected) = (self.lines.len(), self.rows.selected);
        match (&*keys::name(key), self.value()) {
            ("Tab" | "↓", _) => self.rows.selected = (selected + 1) % count,
            ("Shift+Tab" | "↑", _) => self.rows.selected = (selected + count - 1) % count,
            ("PgUp" | "PgDn", _) => return None,
            (_, Value::Typed(field)) => return field.press(key).then_some(Next::Redraw),
            ("←", value) => value.step(-1),
            ("→" | "Space", value) => value.step(1),
            _ => return None,
        }
        Some(Next::Redraw)
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Option<Next> {
        if let Value::Typed(field) = self.value() {
            field.paste(text);
        }
        Some(Next::Redraw)
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        match command {
            Command::Enter => (self.send)(&self.filled(), context),
            Command::Close | Command::Quit if self.is_unsaved() => ask_to_discard(command, context),
            Command::Close => Next::Close,
            _ => {
                self.rows.obey(command, self.lines.len());
                Next::Redraw
            }
        }
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) -> Next {
        if let Answer::Discard(command) = answer { leave(command) } else { Next::Stay }
    }

    fn is_unsaved(&self) -> bool {
        self.is_work && self.filled().iter().any(|line| line.is_changed)
    }

    fn point(&mut self, pointer: Pointer, _: &mut Context) -> Next {
        let is_again = self.rows.point(pointer, self.lines.len());
        match (pointer, self.value()) {
            (Pointer::Click(at), Value::Typed(field)) => _ = field.click(at),
            (_, value) => value.step(is_again.into()),
        }
        Next::Redraw
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &mut Context) {
        let theme = &context.theme;
        let advice = wrap(&self.advice, WIDTH.min(area.width.saturating_sub(4)).into());
        let below = (advice.len() + usize::from(!advice.is_empty())).min(999) as u16;
        let count = self.lines.len().min(999) as u16;
        let inner = overlay::open(frame, area, &self.title, (WIDTH, count + below), theme);
        let below = Constraint::Length(below.min(inner.height.saturating_sub(count.min(4))));
        let [list, foot] = Layout::vertical([Constraint::Fill(1), below]).areas(inner);
        let advice = [String::new()].into_iter().chain(advice).map(Line::raw);
        frame.render_widget(Paragraph::new(advice.collect::<Vec<_>>()).style(theme.detail), foot);

        let widest = self.lines.iter().map(|line| width(&line.0)).max().unwrap_or(0);
        let indent = widest.min(WIDEST_LABEL).min(usize::from(list.width) / 2);
        for (row, place) in self.rows.visible(list, self.lines.len()).zip(list.rows()) {
            let ((label, value, _), has_focus) = (&mut self.lines[row], row == self.rows.selected);
            let widths = [Constraint::Length(indent as u16), Constraint::Fill(1)];
            let [left, right] = Layout::horizontal(widths).spacing(2).areas(place);
            let style = if has_focus { theme.key } else { theme.detail };
            frame.render_widget(Span::styled(fit(label, indent), style), left);
            match value {
                Value::Typed(field) if has_focus => {
                    field.draw(frame, right, !context.is_covered, theme);
                }
                Value::Typed(field) => {
                    frame.render_widget(Span::raw(cut(&field.text(), right.width.into())), right);
                }
                Value::Chosen(..) => {
                    let style = if has_focus { theme.current } else { theme.base };
                    frame
                        .render_widget(Span::styled(format!("‹ {} ›", value.text()), style), right);
                }
            }
        }
    }
}
