//! The best lines under the moves: an engine's as it thinks, or those that the record has.

use qifu_app::Advice;
use qifu_view::{cut, fit, wrap};
use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders};

use crate::context::Context;

/// With its rule and its bar. It is always so high, so that nothing jumps as lines come and go.
pub(super) const HEIGHT: u16 = 5;
const SCORE_WIDTH: usize = 6;

#[derive(Default)]
pub(super) struct AdvicePane {
    pub advice: Advice,
    /// Where each move was last drawn, with its line and its place in that.
    places: Vec<(Rect, usize, usize)>,
}

impl AdvicePane {
    /// The line at a place on the screen, and how many of its moves lead there.
    pub(super) fn at(&self, at: Position) -> Option<(usize, usize)> {
        self.places
            .iter()
            .find(|(place, ..)| place.contains(at))
            .map(|&(_, line, ply)| (line, ply + 1))
    }

    pub(super) fn draw(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        let (theme, Advice { source, progress, trouble, score, chances, lines, .. }) =
            (&context.theme, &self.advice);
        let room = usize::from(area.width).saturating_sub(qifu_view::width(progress) + 3);
        let rule = Block::new().borders(Borders::TOP).border_style(theme.rule);
        let mut rows = rule.inner(area).rows();
        let title = Line::styled(format!("{} ", cut(source, room)), theme.key);
        let progress = Line::styled(
            if progress.is_empty() { String::new() } else { format!(" {progress}") },
            theme.detail,
        );
        frame.render_widget(rule.title(title).title(progress.right_aligned()), area);
        self.places.clear();
        for (text, row) in
            wrap(trouble, area.width.into()).into_iter().filter(|it| !it.is_empty()).zip(&mut rows)
        {
            frame.render_widget(Line::styled(text, theme.error), row);
        }
        if let Some((row, chances)) = rows.next().zip(*chances) {
            let length = usize::from(row.width).saturating_sub(SCORE_WIDTH + 1);
            let first = (chances / 100.0 * length as f64).round() as usize;
            let bar = [
                Span::styled(format!("{score:>SCORE_WIDTH$} "), theme.strong),
                Span::styled("█".repeat(first), theme.results[0]),
                Span::styled("░".repeat(length - first), theme.results[2]),
            ];
            frame.render_widget(Line::from_iter(bar), row);
        }
        for ((number, line), row) in lines.iter().enumerate().zip(rows) {
            let mut spans = vec![Span::styled(
                fit(&format!("{:>SCORE_WIDTH$}", line.score), SCORE_WIDTH),
                theme.detail,
            )];
            let mut x = row.x + SCORE_WIDTH as u16;
            for (ply, text) in line.texts.iter().enumerate() {
                let width = qifu_view::width(text) as u16 + 1;
                if x + width > row.right() {
                    break;
                }
                spans.extend(
                    theme.spans(
                        &format!(" {text}"),
                        if ply == 0 { theme.strong } else { theme.base },
                    ),
                );
                self.places.push((Rect { x, width, ..row }, number, ply));
                x += width;
            }
            frame.render_widget(Line::from(spans), row);
        }
    }
}
