//! A box with some words, and the answers to choose from.

use qifu_app::SaveQuestion;
use qifu_view::command::{Command, Scope};
use qifu_view::{Message, fit, width, wrap};
use ratatui::Frame;
use ratatui::crossterm::event::KeyEvent;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use crate::answer::Answer;
use crate::context::Context;
use crate::rows::Rows;
use crate::screen::{Hint, Next, Pointer, Screen};
use crate::{keys, overlay};

const WIDTH: (usize, usize) = (24, 66);
/// The columns before an answer, for its number.
const INDENT: usize = 3;

type Action = Box<dyn FnOnce(&mut Context) -> Next>;

pub(crate) struct Choice {
    title: String,
    words: Vec<String>,
    options: Vec<(String, Option<Action>)>,
    rows: Rows,
}

impl Choice {
    pub(crate) fn new(title: impl Into<String>) -> Choice {
        Choice {
            title: title.into(),
            words: Vec::new(),
            options: Vec::new(),
            rows: Rows::default(),
        }
    }

    /// The words of a question that a save asks, without its answers.
    pub(crate) fn about_saving(title: &str, question: &SaveQuestion) -> Choice {
        let notes = question.notes.iter().map(|note| format!("• {note}"));
        notes.fold(Choice::new(title).saying(&question.text), Choice::saying)
    }

    /// Adds a paragraph above the answers.
    pub(crate) fn saying(mut self, words: impl Into<String>) -> Choice {
        self.words.push(words.into());
        self
    }

    /// Adds an answer. What it does has to close or replace the box.
    pub(crate) fn option(
        mut self,
        label: impl Into<String>,
        action: impl FnOnce(&mut Context) -> Next + 'static,
    ) -> Choice {
        self.options.push((label.into(), Some(Box::new(action))));
        self
    }

    pub(crate) fn answer(self, label: impl Into<String>, answer: Answer) -> Choice {
        self.option(label, |_| Next::Answer(answer))
    }

    pub(crate) fn or_cancel(self, context: &Context) -> Choice {
        self.option(context.say(Message::Cancel), |_| Next::Close)
    }

    pub(crate) fn open(self) -> Next {
        Next::Open(Box::new(self))
    }

    fn choose(&mut self, row: usize, context: &mut Context) -> Next {
        let action = self.options.get_mut(row).and_then(|(_, action)| action.take());
        action.map_or(Next::Stay, |action| action(context))
    }
}

/// Asks before a form or a position is dropped by a command that leaves it.
pub(crate) fn ask_to_discard(command: Command, context: &Context) -> Next {
    Choice::new(context.say(Message::Unsaved))
        .saying(context.say(Message::AskToDropEntry))
        .option(context.say(Message::KeepEditing), |_| Next::Close)
        .answer(context.say(Message::DropEntry), Answer::Discard(command))
        .open()
}

/// Closes a screen as a command asks, now that nothing is lost by it.
pub(crate) fn leave(command: Command) -> Next {
    if command == Command::Close { Next::Close } else { Next::CloseThen(command) }
}

impl Screen for Choice {
    fn scope(&self) -> Scope {
        Scope::List
    }

    fn hints(&self) -> Option<Vec<Hint>> {
        Some(vec![("Enter", Message::HintChoose), ("Esc", Message::Cancel)])
    }

    fn key(&mut self, key: KeyEvent, context: &mut Context) -> Option<Next> {
        let digit = keys::typed(key)?.to_digit(10)?.checked_sub(1)?;
        Some(self.choose(digit as usize, context))
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        match command {
            Command::Close => Next::Close,
            Command::Enter => self.choose(self.rows.selected, context),
            _ => {
                self.rows.obey(command, self.options.len());
                Next::Redraw
            }
        }
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        // The first click selects a row, and the second finds that it is on one.
        let count = self.options.len();
        if self.rows.point(pointer, count)
            || matches!(pointer, Pointer::Click(_)) && self.rows.point(pointer, count)
        {
            self.choose(self.rows.selected, context)
        } else {
            Next::Redraw
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &mut Context) {
        // Several questions may wait their turn, and only one is to be read.
        if context.is_covered {
            return;
        }
        let theme = &context.theme;
        let labels = self.options.iter().map(|(label, _)| width(label) + INDENT + 1);
        let texts = self.words.iter().chain([&self.title]).map(|words| width(words));
        let columns = labels.chain(texts).max().unwrap_or(0).clamp(WIDTH.0, WIDTH.1);
        let columns = columns.min(area.width.saturating_sub(4).into());
        let mut words: Vec<Line> =
            self.words.iter().flat_map(|words| wrap(words, columns)).map(Line::raw).collect();
        words.extend((!words.is_empty()).then(Line::default));
        let [above, count] = [words.len(), self.options.len()].map(|lines| lines.min(999) as u16);
        let inner = overlay::open(frame, area, &self.title, (columns as u16, above + count), theme);
        // In a low window, the answers matter more than the last of the words.
        let above = above.min(inner.height.saturating_sub(count.min(4)));
        let [top, list] =
            Layout::vertical([Constraint::Length(above), Constraint::Fill(1)]).areas(inner);
        frame.render_widget(Paragraph::new(words), top);
        let lines = self.rows.visible(list, self.options.len()).map(|row| {
            let number =
                fit(&if row < 9 { format!(" {}", row + 1) } else { String::new() }, INDENT);
            let label = fit(&self.options[row].0, columns.saturating_sub(INDENT));
            match row == self.rows.selected {
                true => Line::styled(number + &label, theme.current),
                false => Line::from(vec![Span::styled(number, theme.key), Span::raw(label)]),
            }
        });
        frame.render_widget(Paragraph::new(lines.collect::<Vec<_>>()), list);
    }
}
