//! The labelled lines of a form, each typed or chosen.

use qifu_view::command::Command;
use qifu_view::{Message, cut, fit, width};
use ratatui::Frame;
use ratatui::crossterm::event::KeyEvent;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;

use super::field::Field;
use crate::context::Context;
use crate::keys;
use crate::rows::Rows;
use crate::screen::{Hint, Pointer};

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

/// There has to be one line at least.
#[derive(Default)]
pub(crate) struct Lines {
    /// Each line's label, its value, and that value's text at first.
    lines: Vec<(String, Value, String)>,
    rows: Rows,
}

impl Lines {
    pub(crate) fn typed(self, label: &str, text: &str) -> Lines {
        self.line(label, Value::Typed(Box::new(Field::line(text))))
    }

    pub(crate) fn chosen(self, label: &str, names: Vec<String>, place: usize) -> Lines {
        self.line(label, Value::Chosen(names, place))
    }

    fn line(mut self, label: &str, value: Value) -> Lines {
        let first = value.text();
        self.lines.push((label.to_owned(), value, first));
        self
    }

    pub(crate) fn height(&self) -> u16 {
        self.lines.len().try_into().unwrap_or(u16::MAX)
    }

    /// Gives a typed line another text, unless the user has changed it.
    pub(crate) fn suggest(&mut self, row: usize, text: String) {
        let (_, value, first) = &mut self.lines[row];
        if value.text() == *first && text != *first {
            (*value, *first) = (Value::Typed(Box::new(Field::line(&text))), text);
        }
    }

    pub(crate) fn filled(&self) -> Vec<Filled> {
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

    pub(crate) fn hints(&self) -> Vec<Hint> {
        let mut hints = vec![("Enter", Message::HintAccept), ("Esc", Message::Cancel)];
        hints.extend((self.lines.len() > 1).then_some(("Tab ↑ ↓", Message::HintNextField)));
        let is_chosen = matches!(self.lines[self.rows.selected].1, Value::Chosen(..));
        hints.extend(is_chosen.then_some(("← →", Message::HintChoose)));
        hints
    }

    /// Takes a key, and tells whether it was one for a line.
    pub(crate) fn press(&mut self, key: KeyEvent) -> bool {
        let (count, selected) = (self.lines.len(), self.rows.selected);
        match (&*keys::name(key), self.value()) {
            ("Tab" | "↓", _) => self.rows.selected = (selected + 1) % count,
            ("Shift+Tab" | "↑", _) => self.rows.selected = (selected + count - 1) % count,
            ("PgUp", _) => _ = self.rows.obey(Command::PageUp, count),
            ("PgDn", _) => _ = self.rows.obey(Command::PageDown, count),
            (_, Value::Typed(field)) => return field.press(key),
            ("←", value) => value.step(-1),
            ("→" | "Space", value) => value.step(1),
            _ => return false,
        }
        true
    }

    pub(crate) fn paste(&mut self, text: &str) {
        if let Value::Typed(field) = self.value() {
            field.paste(text);
        }
    }

    pub(crate) fn point(&mut self, pointer: Pointer) {
        let is_again = self.rows.point(pointer, self.lines.len());
        match (pointer, self.value()) {
            (Pointer::Click(at), Value::Typed(field)) => _ = field.click(at),
            (_, value) => value.step(is_again.into()),
        }
    }

    pub(crate) fn draw(&mut self, frame: &mut Frame, list: Rect, context: &Context) {
        let theme = &context.theme;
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
