//! What goes in each column, and how the screen's width is shared between them.

use std::ops::Range;

use qifu_core::{Outcome, Variant};
use qifu_files::{Column, Order, Table};
use qifu_view::{Language, Message, cut, fit, width};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::theme::Theme;

const COUNT: usize = 11;
/// The columns from left to right. The last is the file's name, which does not sort.
const COLUMNS: [Option<Column>; COUNT] = [
    Some(Column::Number),
    Some(Column::First),
    Some(Column::FirstRating),
    Some(Column::Second),
    Some(Column::SecondRating),
    Some(Column::Result),
    Some(Column::Date),
    Some(Column::Title),
    Some(Column::Moves),
    Some(Column::Opening),
    None,
];
const TITLE: usize = 7;
const OPENING: usize = 9;
const FILE: usize = COUNT - 1;
/// How many rows are measured beyond those on screen, so that columns seldom shift on scrolling.
const SAMPLE: usize = 200;
/// A text cut shorter than this says too little, so the file's name gives way first.
const LEGIBLE: usize = 12;
/// On a narrower screen the openings would cut the names short.
const ROOM_FOR_OPENINGS: usize = 72;

/// What is known of the rows seen so far.
#[derive(Default)]
pub(super) struct Columns {
    widest: [usize; COUNT],
    has_xiangqi: bool,
    has_shogi: bool,
    has_titles: bool,
    has_nameless: bool,
    first_path: Option<String>,
    has_several_files: bool,
}

impl Columns {
    pub(super) fn measure(&mut self, games: &Table, visible: Range<usize>, language: Language) {
        let last = games.len().checked_sub(1);
        for index in (0..games.len().min(SAMPLE)).chain(visible).chain(last) {
            let row = games.row(index);
            self.has_xiangqi |= row.variant == Variant::Xiangqi;
            self.has_shogi |= row.variant == Variant::Shogi;
            self.has_titles |= !row.title.is_empty();
            self.has_nameless |= row.title_and_event().is_empty();
            self.has_several_files |=
                self.first_path.get_or_insert_with(|| row.path.to_owned()) != row.path;
            for (widest, cell) in self.widest.iter_mut().zip(cells(games, index, language)) {
                *widest = width(&cut(&cell, u8::MAX.into())).max(*widest);
            }
        }
    }

    /// A result as the rows write it, or in figures where they are of both games.
    pub(super) fn result(&self, outcome: Outcome, language: Language) -> String {
        let variant = if self.has_shogi { Variant::Shogi } else { Variant::Xiangqi };
        let language =
            if self.has_shogi && self.has_xiangqi { Language::English } else { language };
        language.result(outcome, variant, false)
    }

    pub(super) fn layout(&self, columns: usize, order: Order, language: Language) -> Layout {
        let headings = COLUMNS.map(|column| {
            let arrow = match order {
                _ if column != Some(order.column) || order == Order::default() => "",
                Order { descending: true, .. } => "▼",
                _ => "▲",
            };
            format!("{}{arrow}", self.heading(column, language))
        });
        let mut wanted: Vec<usize> = headings
            .iter()
            .zip(self.widest)
            .map(|(text, widest)| widest.max(width(text)))
            .collect();
        if (self.widest[OPENING] == 0 || columns < ROOM_FOR_OPENINGS)
            && order.column != Column::Opening
        {
            wanted[OPENING] = 0;
        }
        let gap = if columns >= 100 { 2 } else { 1 };
        let margins = |wanted: &[usize]| gap * wanted.iter().filter(|&&it| it > 0).count() + 1;
        let shown = &wanted[..if self.has_several_files { COUNT } else { FILE }];
        if shown.iter().sum::<usize>() + margins(shown) > columns {
            if self.has_titles && order.column != Column::Opening {
                wanted[OPENING] = 0;
            }
            // Empty columns give up their room before any text is cut.
            for index in (0..FILE).filter(|&index| index != TITLE && self.widest[index] == 0) {
                if COLUMNS[index] != Some(order.column) {
                    wanted[index] = 0;
                }
            }
        }
        let share = |wanted: &[usize]| share(wanted, columns.saturating_sub(margins(wanted)));
        let is_legible = |widths: &Vec<usize>| {
            widths.iter().zip(&wanted).all(|(&given, &wanted)| given >= wanted.min(LEGIBLE))
        };
        let with_file = self.has_several_files.then(|| share(&wanted)).filter(is_legible);
        // Without its own column, the file's name stands for a game that has no other.
        let names_by_file = self.has_several_files && with_file.is_none();
        if names_by_file && self.has_nameless {
            wanted[TITLE] = wanted[TITLE].max(wanted[FILE]);
        }
        Layout {
            headings,
            widths: with_file.unwrap_or_else(|| share(&wanted[..FILE])),
            names_by_file,
            gap,
            columns,
            language,
        }
    }

    fn heading(&self, column: Option<Column>, language: Language) -> &'static str {
        let [first, second] = Message::players(self.has_xiangqi, self.has_shogi);
        language.say(match column {
            Some(Column::First) => first,
            Some(Column::Second) => second,
            Some(Column::FirstRating | Column::SecondRating) => Message::Rating,
            Some(Column::Result) => Message::Result,
            Some(Column::Date) => Message::Date,
            Some(Column::Title) if self.has_titles => Message::Title,
            Some(Column::Title) => Message::Event,
            Some(Column::Moves) => Message::Moves,
            Some(Column::Opening) => Message::Opening,
            Some(_) => return "#",
            None => Message::File,
        })
    }
}

/// Narrows the widest columns until all fit.
fn share(wanted: &[usize], room: usize) -> Vec<usize> {
    let capped = |cap: usize| wanted.iter().map(move |&width| width.min(cap));
    let cap = (1..=room).take_while(|&cap| capped(cap).sum::<usize>() <= room).last();
    capped(cap.unwrap_or(1)).collect()
}

/// The columns as they are on one screen.
pub(super) struct Layout {
    headings: [String; COUNT],
    widths: Vec<usize>,
    gap: usize,
    columns: usize,
    language: Language,
    names_by_file: bool,
}

impl Layout {
    pub(super) fn headings(&self, theme: &Theme) -> Line<'static> {
        self.line(&self.headings, |_| theme.key)
    }

    pub(super) fn row(
        &self,
        games: &Table,
        index: usize,
        is_selected: bool,
        theme: &Theme,
    ) -> Line<'static> {
        let mut cells = cells(games, index, self.language);
        if self.names_by_file && cells[TITLE].is_empty() {
            cells.swap(TITLE, FILE);
        }
        self.line(&cells, |column| match column {
            _ if is_selected => theme.current,
            Some(Column::First | Column::Second | Column::Result | Column::Title) => Style::new(),
            _ => theme.detail,
        })
    }

    fn line(&self, cells: &[String], style: impl Fn(Option<Column>) -> Style) -> Line<'static> {
        let mut line = Line::from(Span::styled(" ", style(None)));
        for ((cell, &columns), column) in cells.iter().zip(&self.widths).zip(COLUMNS) {
            let text = match column {
                _ if columns == 0 => continue,
                Some(
                    Column::Number | Column::FirstRating | Column::SecondRating | Column::Moves,
                ) => {
                    let text = cut(cell, columns);
                    " ".repeat(columns.saturating_sub(width(&text))) + &text
                }
                _ => fit(cell, columns),
            };
            line.push_span(Span::styled(text + &" ".repeat(self.gap), style(column)));
        }
        let rest = " ".repeat(self.columns.saturating_sub(line.width()));
        line.push_span(Span::styled(rest, style(None)));
        line
    }
}

fn cells(games: &Table, index: usize, language: Language) -> [String; COUNT] {
    let row = games.row(index);
    [
        format!("{}{}", if row.is_copy { "=" } else { "" }, games.id(index) + 1),
        row.players[0].to_owned(),
        figure(row.ratings[0]),
        row.players[1].to_owned(),
        figure(row.ratings[1]),
        language.result(row.outcome, row.variant, row.is_handicap),
        row.plain_date(),
        row.title_and_event(),
        row.moves.to_string(),
        row.opening.map(|it| it.label(language as usize)).unwrap_or_default(),
        row.file_name().to_owned(),
    ]
}

pub(super) fn figure(number: Option<u16>) -> String {
    number.map_or_else(String::new, |number| number.to_string())
}
