//! What is being typed in a game.

use qifu_view::Message;
use qifu_view::command::Command;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders};

use super::entry::{LIST_LINES, MoveEntry};
use crate::context::Context;
use crate::dialog::Field;
use crate::keys::name_of;
use crate::screen::Hint;

/// The lines of the comment's field, where the pane has twice as many.
const COMMENT_LINES: u16 = 10;

pub(super) enum Prompt {
    /// The number of a move to go to. It stands under the board.
    Number(String),
    Move(Box<MoveEntry>),
    Comment(Box<Field>),
}

impl Prompt {
    pub(super) fn hints(&self) -> Vec<Hint> {
        match self {
            Prompt::Number(_) => vec![("Enter", Message::HintAccept), ("Esc", Message::Cancel)],
            Prompt::Move(_) => vec![
                ("Enter", Message::HintPlay),
                ("Esc", Message::HintDone),
                ("Tab ↑ ↓", Message::HintChoose),
                ("Ctrl+Z", Message::HintUndo),
            ],
            Prompt::Comment(_) => vec![
                ("Esc", Message::HintDone),
                ("Enter", Message::HintNewLine),
                ("Ctrl+Z", Message::HintUndo),
                ("Ctrl+S", Message::HintSave),
            ],
        }
    }

    /// The lines that it takes at the foot of a pane, with its rule.
    pub(super) fn height(&self, pane: u16) -> u16 {
        let wanted = match self {
            Prompt::Number(_) => 0,
            Prompt::Move(_) => LIST_LINES + 2,
            Prompt::Comment(_) => COMMENT_LINES + 1,
        };
        wanted.min((pane / 2).max(4)).min(pane)
    }

    pub(super) fn draw(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        let theme = &context.theme;
        let rule = Block::new().borders(Borders::TOP).border_style(theme.rule);
        let (inner, title) = (rule.inner(area), |text| Line::styled(format!("{text} "), theme.key));
        match self {
            Prompt::Number(_) => {}
            Prompt::Move(entry) => {
                let name = name_of(
                    if entry.replaces { Command::Correct } else { Command::TypeMove },
                    context,
                );
                let count = Line::styled(format!(" {}", entry.count()), theme.detail);
                frame.render_widget(rule.title(title(name)).title(count.right_aligned()), area);
                entry.draw(frame, inner, context);
            }
            Prompt::Comment(field) => {
                frame.render_widget(rule.title(title(context.say(Message::CommentField))), area);
                field.draw(frame, inner, !context.is_covered, theme);
            }
        }
    }
}
