//! The graph of a game's scores or times, and each side's summary.

use qifu_app::{GameGraph, GraphPoint};
use qifu_view::{Message, cut, fit, width};
use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders};

use crate::context::Context;

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const SIGNS: [&str; 4] = ["?!", "?", "??", "#"];
const JUDGEMENTS: [&str; 3] = ["inaccuracy", "mistake", "blunder"];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Shows {
    #[default]
    Scores,
    Times,
    Nothing,
}

#[derive(Default)]
pub(super) struct GraphPane {
    pub graph: GameGraph,
    pub shows: Shows,
    /// Where the bars were last drawn.
    bars: Rect,
}

impl GraphPane {
    fn has(&self, shows: Shows) -> bool {
        match shows {
            Shows::Scores => self.graph.has_scores,
            Shows::Times => self.graph.has_times,
            Shows::Nothing => false,
        }
    }

    /// Goes on to the next thing that it can show, and tells whether there is any at all.
    pub(super) fn switch(&mut self) -> bool {
        let order = [Shows::Scores, Shows::Times].into_iter().filter(|&it| self.has(it));
        let mut later = order.clone().skip_while(|&it| it != self.shows).skip(1);
        let next = if self.has(self.shows) { later.next() } else { order.clone().next() };
        self.shows = next.unwrap_or(Shows::Nothing);
        !self.graph.points.is_empty()
    }

    /// The lines that it takes of a pane: its rule, the bars, the marks, a remark and the sides.
    pub(super) fn height(&self, pane: u16) -> u16 {
        let words = if self.graph.sides.is_empty() { 0 } else { 3 };
        if self.has(self.shows) { 2 + (pane / 8).clamp(3, 6) + words } else { 0 }
    }

    /// The plies that a column stands for.
    fn plies(&self, column: u16) -> &[GraphPoint] {
        let ply = |column: u16| {
            usize::from(column) * self.graph.points.len() / usize::from(self.bars.width.max(1))
        };
        let first = ply(column);
        self.graph.points.get(first..ply(column + 1).max(first + 1)).unwrap_or_default()
    }

    /// The worst move of a column, or else its last.
    fn point(&self, column: u16) -> Option<&GraphPoint> {
        self.plies(column)
            .iter()
            .max_by_key(|it| JUDGEMENTS.iter().position(|&name| Some(name) == it.judgement))
    }

    /// The ply at a place on the screen.
    pub(super) fn ply_at(&self, at: Position) -> Option<usize> {
        let area = Rect { height: self.bars.height + 1, ..self.bars };
        let point = self.point(
            at.x.checked_sub(area.x).filter(|_| area.contains(at) && self.has(self.shows))?,
        )?;
        self.graph.points.iter().position(|it| it.node == point.node)
    }

    /// `node` is the id of the last node on the main line that leads to the board's.
    pub(super) fn draw(&mut self, frame: &mut Frame, area: Rect, node: usize, context: &Context) {
        let theme = &context.theme;
        let rule = Block::new().borders(Borders::TOP).border_style(theme.rule);
        let words = if self.graph.sides.is_empty() { 0 } else { 3 };
        self.bars = Rect { height: area.height.saturating_sub(2 + words), ..rule.inner(area) };
        if self.bars.is_empty() {
            return;
        }
        let current = self.graph.points.iter().find(|it| it.node == node);
        let name = context.say(if self.shows == Shows::Times {
            Message::GraphOfTimes
        } else {
            Message::GraphOfScores
        });
        frame.render_widget(rule.title(Line::styled(format!("{name} "), theme.key)), area);
        self.draw_bars(frame, node, context);
        let mut rows = area.rows().skip(usize::from(self.bars.height) + 2);
        if let Some((row, point)) = rows.next().zip(current) {
            frame.render_widget(
                Line::from(theme.spans(&cut(&point.remark, row.width.into()), theme.warning)),
                row,
            );
        }
        for ((report, row), style) in
            self.graph.sides.iter().zip(rows).zip([theme.results[0], theme.results[2]])
        {
            let counts =
                SIGNS.iter().zip(report.counts).take(if report.counts[3] > 0 { 4 } else { 3 });
            let counts: String = counts.map(|(sign, count)| format!(" {sign}{count:<2}")).collect();
            let figures =
                report.accuracy.map(|it| format!(" {it:>3}%")).unwrap_or_default() + &counts;
            let name =
                fit(&report.name, usize::from(row.width).saturating_sub(width(&figures)).min(20));
            frame.render_widget(
                Line::from(vec![Span::styled(name, style), Span::raw(figures)]),
                row,
            );
        }
    }

    fn draw_bars(&self, frame: &mut Frame, node: usize, context: &Context) {
        let (theme, bars) = (&context.theme, self.bars);
        let longest =
            self.graph.points.iter().filter_map(|it| it.seconds).max().unwrap_or(0).max(1);
        let (mut share, mut marked) = (0.0, None);
        for column in 0..bars.width {
            let (plies, Some(point)) = (self.plies(column), self.point(column)) else { continue };
            let is_current = plies.iter().any(|it| it.node == node);
            let style = if self.shows == Shows::Times {
                let slowest = plies.iter().max_by_key(|it| it.seconds).unwrap_or(point);
                share = f64::from(slowest.seconds.unwrap_or(0)) / f64::from(longest);
                theme.results[2 * slowest.side]
            } else {
                share = point.chances.map_or(share, |it| it / 100.0);
                theme.results[if share < 0.5 { 2 } else { 0 }]
            };
            let eighths = (share * f64::from(8 * bars.height)).round() as u16;
            let mut put = |y, sign, style: Style| {
                frame.render_widget(Span::styled(sign, style), Rect::new(bars.x + column, y, 1, 1));
            };
            for row in 0..bars.height {
                let sign = EIGHTHS[usize::from(eighths.saturating_sub(8 * row).min(8))];
                put(bars.bottom() - 1 - row, sign, if is_current { theme.key } else { style });
            }
            let is_new = marked.replace(point.node) != Some(point.node);
            match point.judgement {
                _ if is_current => put(bars.bottom(), "^", theme.key),
                Some("inaccuracy") if is_new => put(bars.bottom(), "·", theme.detail),
                Some("mistake") if is_new => put(bars.bottom(), "?", theme.warning),
                Some(_) if is_new => put(bars.bottom(), "?", theme.error.bold()),
                _ => {}
            }
        }
    }
}
