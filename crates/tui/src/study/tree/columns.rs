//! A tree's moves as the lines of a table.

use qifu_core::{Side, Variant};
use qifu_store::{Branch, Tree};
use qifu_view::{Message, fit, grouped, side_name, width};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::context::Context;

/// The first player's wins, the draws and the second's wins, where there is no colour.
const SHADES: [&str; 3] = ["█", "░", "▓"];
const YEARS: usize = 9;
const SHORTEST_NAME: usize = 8;

pub(super) struct Columns<'a> {
    tree: &'a Tree,
    /// Each branch's move, written out.
    moves: Vec<String>,
    variant: Variant,
    context: &'a Context,
    move_width: usize,
    games_width: usize,
    bar: usize,
    /// The room after the bar.
    rest: usize,
}

impl<'a> Columns<'a> {
    pub(super) fn new(
        tree: &'a Tree,
        moves: Vec<String>,
        variant: Variant,
        columns: u16,
        context: &'a Context,
    ) -> Columns<'a> {
        let heading = |message| width(context.say(message));
        let move_width =
            moves.iter().map(|text| width(text)).fold(heading(Message::TreeMove), usize::max);
        let games_width = grouped(tree.games).len().max(heading(Message::TreeGames));
        let room = usize::from(columns).saturating_sub(move_width + games_width + 11);
        let bar = match room.checked_sub(YEARS + 2 + SHORTEST_NAME + 2) {
            Some(spare @ 10..) => (10 + (spare - 10) / 4).min(30),
            _ if room >= 12 + YEARS + 2 => room - YEARS - 2,
            _ => room,
        };
        Columns { tree, moves, variant, context, move_width, games_width, bar, rest: room - bar }
    }

    pub(super) fn headings(&self) -> Line<'static> {
        let say = |message| self.context.say(message);
        let start = self.start(say(Message::TreeMove), say(Message::TreeGames), "");
        let end = self.end(say(Message::TreeYears), say(Message::Opening));
        let results = fit(say(Message::Result), self.bar);
        Line::styled(format!("{start} {results}{end}"), self.context.theme.key)
    }

    pub(super) fn row(&self, place: usize, is_selected: bool) -> Line<'static> {
        let (branch, theme) = (&self.tree.branches[place], &self.context.theme);
        let start =
            self.start(&self.moves[place], &grouped(branch.games), &self.tree.share(branch));
        // The bar keeps its own colours in the selected row.
        let mut line =
            Line::from(Span::styled(start, if is_selected { theme.current } else { Style::new() }));
        line.push_span(" ");
        match branch.bar(self.bar) {
            Some(lengths) => line.extend((0..3).map(|result| self.stripe(result, lengths[result]))),
            None => line.push_span(Span::styled("·".repeat(self.bar), theme.rule)),
        }
        let end = self.end(&branch.period(), &self.name(branch));
        line.push_span(Span::styled(end, if is_selected { Style::new() } else { theme.detail }));
        line
    }

    /// A rule, and under it a branch's figures, which are the key to the bars too.
    pub(super) fn details(&self, place: usize) -> Vec<Line<'static>> {
        let (branch, context): (&Branch, _) = (&self.tree.branches[place], self.context);
        let [first, second] =
            Side::BOTH.map(|side| side_name(side, self.variant, context.language));
        let names = [first, context.say(Message::TreeDraws), second];
        let key = (0..3).flat_map(|result| {
            let count = grouped(branch.results()[result]);
            [self.stripe(result, 1), Span::raw(format!(" {} {count}  ", names[result]))]
        });
        let facts = format!("{}  {}", branch.period(), self.name(branch)).trim().to_owned();
        let rule = "─".repeat(self.move_width + self.games_width + self.bar + self.rest + 9);
        vec![
            Line::styled(rule, context.theme.rule),
            key.collect(),
            Line::styled(facts, context.theme.detail),
        ]
    }

    fn name(&self, branch: &Branch) -> String {
        self.tree.name(branch, self.context.language as usize)
    }

    fn start(&self, played: &str, games: &str, share: &str) -> String {
        let padding = " ".repeat(self.games_width.saturating_sub(width(games)));
        format!(" {}  {padding}{games} {share:>4} ", fit(played, self.move_width))
    }

    /// The years and the name, as far as there is room.
    fn end(&self, years: &str, name: &str) -> String {
        match self.rest.checked_sub(YEARS + 2) {
            None => String::new(),
            Some(room) if room < SHORTEST_NAME + 2 => format!("  {years}"),
            Some(room) => format!("  {}  {}", fit(years, YEARS), fit(name, room - 2)),
        }
    }

    fn stripe(&self, result: usize, length: usize) -> Span<'static> {
        let character = if self.context.has_colour { "▆" } else { SHADES[result] };
        Span::styled(character.repeat(length), self.context.theme.results[result])
    }
}
