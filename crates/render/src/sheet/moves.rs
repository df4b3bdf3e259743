//! A score sheet: the moves in two columns, with a diagram wherever there is a comment.

use std::fmt::Write;
use std::slice;

use qifu_core::{Field, Outcome, Position, Record, Side, Variant};
use qifu_view::{Cursor, Diagram, Language, Message, plain};

use super::figures::Figures;
use super::options::SheetOptions;
use super::score::{Entry, is_ending, main_line};
use crate::html;

pub(crate) fn score_sheet(records: &[Record], options: &SheetOptions) -> String {
    let title_of = |records, file_names| {
        let untitled = options.language.say(Message::SheetScore);
        let titles = [options.title, &html::title(records, file_names), untitled];
        titles.iter().find(|title| !title.is_empty()).unwrap_or(&"").to_string()
    };
    let (mut figures, mut body) = (Figures::default(), String::new());
    for (index, record) in records.iter().enumerate() {
        let title =
            title_of(slice::from_ref(record), options.file_names.get(index..=index).unwrap_or(&[]));
        let mut game =
            Game { record, options, figures: &mut figures, drawn: 0, html: String::new() };
        game.write();
        _ = writeln!(
            body,
            "<section class=\"game\"><header><h1>{}</h1>{}</header>\n<div class=\"columns\">\n{}</div></section>",
            html::text(&title),
            details(record, &title, options.language),
            game.html,
        );
    }
    options.document(&title_of(records, options.file_names), &figures, &body)
}

/// The players, and then where and when they played.
fn details(record: &Record, title: &str, language: Language) -> String {
    let named = Side::BOTH.into_iter().filter(|&side| !record.player(side).is_empty());
    let player = |side| {
        let name = language.side(side, record.variant(), record.is_handicap());
        format!("<span><small>{name}</small> {}</span>", html::text(record.player(side)))
    };
    let mut facts = Vec::new();
    for field in
        [Field::Title, Field::Event, Field::Site, Field::Date, Field::Opening, Field::Annotator]
    {
        // PGN writes what is unknown as `?`, and an unknown date as `????.??.??`.
        let fact = record.field(field).trim_end_matches(['?', '.']);
        if !fact.is_empty() && fact != title && !facts.contains(&fact) {
            facts.push(fact);
        }
    }
    let players: String = named.map(player).collect();
    format!(
        r#"<p class="players">{players}</p><p class="facts">{}</p>"#,
        html::text(&facts.join(" · "))
    )
}

struct Game<'a> {
    record: &'a Record,
    options: &'a SheetOptions<'a>,
    figures: &'a mut Figures,
    /// How many diagrams there are so far.
    drawn: usize,
    html: String,
}

impl Game<'_> {
    fn write(&mut self) {
        let (record, root) = (self.record, self.record.root());
        let entries = main_line(record, self.options.notation(record.variant()), true);
        let mut diagram = Diagram::new(record, root, self.options.style);
        let is_usual = record.start().repeats(&Position::start(record.variant()));
        if !is_usual || entries.is_empty() || !root.shapes().is_empty() {
            self.figure(&diagram, None);
        }
        self.comment(&root.prose());

        let has_note = |entry: &Entry| {
            !entry.node.prose().trim().is_empty() || !entry.node.shapes().is_empty()
        };
        for run in entries.split_inclusive(|entry| has_note(entry) || !entry.variations.is_empty())
        {
            run.iter().for_each(|entry| diagram.advance(entry.node));
            let mut rows =
                run.chunk_by(|a, b| (a.node.side(), b.node.side()) == (Side::First, Side::Second));
            let Some(last_row @ [.., last]) = rows.next_back() else { continue };
            rows.for_each(|pair| self.row(pair));
            let ends_game = last.node.next().is_none_or(is_ending);
            if (has_note(last) || ends_game) && last.node.played().is_some() {
                self.html += "<div class=\"illustrated\">";
                self.row(last_row);
                self.figure(&diagram, Some(last));
                self.html += "</div>\n";
            } else {
                self.row(last_row);
            }
            self.comment(&last.node.prose());
            self.html.extend(
                last.variations.iter().map(|it| format!("<p class=\"variation\">{it}</p>\n")),
            );
        }
        self.ending();
    }

    /// A move of the first side, its answer, or both.
    fn row(&mut self, pair: &[Entry]) {
        let text =
            |side| pair.iter().find(|entry| entry.node.side() == side).map(|entry| &*entry.text);
        let (first, second) = (text(Side::First).unwrap_or("……"), text(Side::Second).unwrap_or(""));
        let number = pair[0].number;
        _ = writeln!(
            self.html,
            r#"<p class="row"><span>{number}.</span> <b>{first}</b> <b>{second}</b></p>"#
        );
    }

    fn figure(&mut self, diagram: &Diagram, after: Option<&Entry>) {
        self.drawn += 1;
        let (language, variant) = (self.options.language, self.record.variant());
        let caption = match after {
            None => language.fill(Message::SheetStart, &[&self.drawn]),
            Some(Entry { node, number, text, .. }) => {
                let number = match (variant, node.side()) {
                    (Variant::Shogi, _) => String::new(),
                    (Variant::Xiangqi, Side::First) => format!("{number}. "),
                    (Variant::Xiangqi, Side::Second) => format!("{number}… "),
                };
                language.fill(Message::SheetAfter, &[&self.drawn, &(number + text)])
            }
        };
        let (class, svg) = (variant.name(), self.figures.draw(diagram, &caption));
        _ = writeln!(
            self.html,
            r#"<figure class="{class}">{svg}<figcaption>{caption}</figcaption></figure>"#
        );
    }

    fn comment(&mut self, comment: &str) {
        let lines: Vec<_> =
            comment.lines().filter(|line| !line.trim().is_empty()).map(html::text).collect();
        if !lines.is_empty() {
            _ = writeln!(self.html, r#"<p class="comment">{}</p>"#, lines.join("<br>"));
        }
    }

    fn ending(&mut self) {
        let (record, language) = (self.record, self.options.language);
        let last = record.at_ply(usize::MAX);
        if is_ending(last) || (record.outcome() != Outcome::Unknown && last.played().is_some()) {
            let result = plain(&Cursor::new(last).status(record, language));
            _ = writeln!(self.html, r#"<p class="result">{}</p>"#, html::text(&result));
        }
        if is_ending(last) {
            self.comment(&last.prose());
        }
    }
}
