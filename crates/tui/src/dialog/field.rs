//! A text with a cursor in it, on one line or on many.

use qifu_view::printable;
use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui_textarea::{CursorMove, DataCursor, TextArea, WrapMode};

use crate::keys;
use crate::theme::Theme;

pub(crate) struct Field {
    text: TextArea<'static>,
    is_one_line: bool,
    /// Where it was last drawn.
    area: Rect,
}

impl Field {
    pub(crate) fn line(text: &str) -> Field {
        Field::new(vec![printable(text).into_owned()], WrapMode::None)
    }

    pub(crate) fn paragraphs(text: &str) -> Field {
        Field::new(text.split('\n').map(str::to_owned).collect(), WrapMode::WordOrGlyph)
    }

    fn new(lines: Vec<String>, wrap: WrapMode) -> Field {
        let mut text = TextArea::new(lines);
        text.set_wrap_mode(wrap);
        text.set_max_histories(10_000);
        text.set_cursor_line_style(Style::new());
        // The terminal's own cursor stands there, since an input method follows that one.
        text.set_cursor_style(Style::new());
        text.move_cursor(CursorMove::Bottom);
        text.move_cursor(CursorMove::End);
        Field { text, is_one_line: wrap == WrapMode::None, area: Rect::default() }
    }

    pub(crate) fn text(&self) -> String {
        self.text.lines().join("\n")
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Takes a key, and tells whether it was one for a field.
    pub(crate) fn press(&mut self, key: KeyEvent) -> bool {
        match (keys::typed(key), &*keys::name(key)) {
            (Some(character), _) => self.text.insert_char(character),
            (_, "Esc" | "Ctrl+S" | "Ctrl+V" | "Tab") => return false,
            _ if matches!(key.code, KeyCode::F(_)) => return false,
            (_, "Enter" | "Ctrl+J" | "Ctrl+M") if self.is_one_line => return false,
            (_, "Ctrl+J") => self.text.insert_newline(),
            (_, "Ctrl+U") => _ = self.text.clear(),
            (_, "Ctrl+Z") => _ = self.text.undo(),
            (_, "Ctrl+Y") => _ = self.text.redo(),
            _ => _ = self.text.input(key),
        }
        true
    }

    pub(crate) fn paste(&mut self, text: &str) {
        match self.is_one_line {
            true => self.text.insert_str(printable(text.trim())),
            false => {
                self.text.insert_str(text.split('\n').map(printable).collect::<Vec<_>>().join("\n"))
            }
        };
    }

    /// Puts the cursor at a place on the screen, and tells whether that is in the field.
    pub(crate) fn click(&mut self, at: Position) -> bool {
        if self.area.contains(at) {
            let (top, left) = self.text.scroll_offset();
            let row = usize::from(top) + usize::from(at.y - self.area.y);
            let column = usize::from(left) + usize::from(at.x - self.area.x);
            let DataCursor(line, place) = self.text.screen_to_data(row, column);
            let narrow = |number: usize| u16::try_from(number).unwrap_or(u16::MAX);
            self.text.cancel_selection();
            self.text.move_cursor(CursorMove::Jump(narrow(line), narrow(place)));
        }
        self.area.contains(at)
    }

    pub(crate) fn draw(&mut self, frame: &mut Frame, area: Rect, has_focus: bool, theme: &Theme) {
        self.area = area.intersection(frame.area());
        // The last column is for the cursor after a full line.
        let room = Rect { width: self.area.width.saturating_sub(1), ..self.area };
        if room.is_empty() {
            return;
        }
        self.text.set_selection_style(theme.current);
        frame.render_widget(&self.text, room);
        if has_focus {
            let (cursor, (top, left)) = (self.text.screen_cursor(), self.text.scroll_offset());
            let within = |place: usize, first: u16, last: u16| {
                place.saturating_sub(first.into()).min(last.into()) as u16
            };
            let x = within(cursor.col, left, room.width);
            frame.set_cursor_position((
                room.x + x,
                room.y + within(cursor.row, top, room.height - 1),
            ));
        }
    }
}
