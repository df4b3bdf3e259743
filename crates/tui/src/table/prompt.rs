//! Asking for a filter's value.

use qifu_app::Criteria;
use qifu_files::Filter;
use qifu_view::{Message, printable};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::columns::figure;
use crate::context::Context;

#[derive(Clone, Copy)]
pub(super) enum Question {
    Player,
    Years,
    Rating,
}

pub(super) struct Prompt {
    question: Question,
    pub answer: String,
}

impl Prompt {
    pub(super) fn new(question: Question) -> Prompt {
        Prompt { question, answer: String::new() }
    }

    /// The criteria with the answer in them, or else advice. An empty answer lifts the condition.
    pub(super) fn apply(&self, criteria: Criteria) -> Result<Criteria, Message> {
        let answer = self.answer.trim();
        Ok(match self.question {
            Question::Player => criteria.with("player", answer),
            Question::Years => {
                let (from, to) = range(answer).ok_or(Message::BadYears)?;
                criteria.with("from", figure(from)).with("to", figure(to))
            }
            Question::Rating => {
                criteria.with("rating", figure(bound(answer).ok_or(Message::BadRating)?))
            }
        })
    }

    pub(super) fn draw(&self, frame: &mut Frame, area: Rect, context: &Context) {
        let question = context.say(match self.question {
            Question::Player => Message::AskPlayer,
            Question::Years => Message::AskYears,
            Question::Rating => Message::AskRating,
        });
        let question = Span::styled(format!("{question}: "), context.theme.key);
        let line = Line::from(vec![question, Span::raw(printable(&self.answer))]);
        let end = u16::try_from(line.width()).unwrap_or(u16::MAX);
        let hidden = end.saturating_sub(area.width.saturating_sub(1));
        frame.render_widget(Paragraph::new(line).scroll((0, hidden)), area);
        // An input method shows its candidates at the terminal's own cursor.
        frame.set_cursor_position((area.x + (end - hidden), area.y));
    }
}

/// A filter's years as they would be typed.
pub(super) fn years(filter: &Filter) -> String {
    if filter.from_year == filter.to_year {
        figure(filter.from_year)
    } else {
        format!("{}-{}", figure(filter.from_year), figure(filter.to_year))
    }
}

fn range(text: &str) -> Option<(Option<u16>, Option<u16>)> {
    let parts = text.split_once(['-', '–', '－', '~', '～']).or_else(|| text.split_once(' '));
    let (from, to) = parts.unwrap_or((text, text));
    match (bound(from)?, bound(to)?) {
        (Some(from), Some(to)) => Some((Some(from.min(to)), Some(from.max(to)))),
        open => Some(open),
    }
}

/// A number, or no bound at all for an empty text. Input methods type full-width digits.
fn bound(text: &str) -> Option<Option<u16>> {
    let narrow = |c: char| match c {
        '０'..='９' => char::from(b'0' + (c as u32 - '０' as u32) as u8),
        _ => c,
    };
    let digits: String = text.trim().chars().map(narrow).collect();
    if digits.is_empty() { Some(None) } else { digits.parse().ok().map(Some) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn years_are_one_year_a_range_or_an_open_range() {
        assert_eq!(range("1990"), Some((Some(1990), Some(1990))));
        assert_eq!(range("１９９９ - 1990"), Some((Some(1990), Some(1999))));
        assert_eq!(range("1990-"), Some((Some(1990), None)));
        assert_eq!(range("-1999"), Some((None, Some(1999))));
        assert_eq!(range(""), Some((None, None)));
        assert_eq!(range("the nineties"), None);
    }
}
