//! A player's results, as tables or as JSON.

use std::io::{self, Write};

use anstyle::Style;
use qifu_app::{PlayerPage, Results, SideStatistics, Statistics};
use qifu_openings::Feature;
use qifu_view::{Message, fit, grouped, printable, width};
use serde_json::{Value, json};

use super::json::write_line;
use super::words::right_aligned;
use crate::console::Console;

/// The rows of a table; the JSON has all.
const ROWS: usize = 10;
const WIDEST_LABEL: usize = 64;

pub(crate) fn json(found: &Statistics, console: &mut Console) -> io::Result<()> {
    let language = console.language() as usize;
    let entry = |mut own: Value, &Results { games, wins, draws, losses }: &Results| {
        for (name, count) in
            [("games", games), ("wins", wins), ("draws", draws), ("losses", losses)]
        {
            own[name] = count.into();
        }
        own
    };
    let features = |all: &[(Feature, Results)]| -> Value {
        all.iter()
            .map(|(it, results)| {
                entry(json!({ "code": it.code(), "name": it.names()[language] }), results)
            })
            .collect()
    };
    let side = |side: &SideStatistics| {
        let openings = side.openings.iter();
        let openings: Value = openings
            .map(|(it, results)| {
                entry(json!({ "code": it.code(), "name": it.names()[language] }), results)
            })
            .collect();
        entry(
            json!({ "openings": openings, "uses": features(&side.uses), "against": features(&side.against) }),
            &side.results,
        )
    };
    let line = json!({
        "name": found.name,
        "spellings": Value::from_iter(found.spellings.iter().map(|(header, _)| &**header)),
        "first": side(&found.sides[0]),
        "second": side(&found.sides[1]),
        "opponents": Value::from_iter(found.opponents.iter().map(|(name, it)| entry(json!({ "name": name }), it))),
        "years": Value::from_iter(found.years.iter().map(|(year, it)| entry(json!({ "year": year }), it))),
        "ratings": Value::from_iter(found.ratings.iter().map(|(date, rating)| json!({ "date": date.to_string(), "rating": rating }))),
    });
    write_line(console, &line)
}

pub(crate) fn page(page: &PlayerPage, console: &mut Console) -> io::Result<()> {
    let (language, bold) = (console.language(), Style::new().bold());
    console.paint(bold, printable(&page.name))?;
    let spellings: Vec<_> = page.spellings.iter().take(ROWS).map(|row| &*row.label).collect();
    writeln!(console, "\n{}: {}", language.say(Message::Spellings), spellings.join(", "))?;
    let labels = page
        .sections
        .iter()
        .flat_map(|it| it.rows.iter().take(ROWS).map(|row| &row.label).chain([&it.title]));
    let room = labels.map(|label| width(label)).max().unwrap_or(0).min(WIDEST_LABEL);
    let room =
        console.columns().map_or(room, |columns| room.min(columns.saturating_sub(32).max(16)));
    let line = |label: &str, cells: [String; 4]| {
        fit(label, room) + &cells.map(|it| right_aligned(&it, 8)).concat()
    };
    let headings =
        [Message::TreeGames, Message::WinsHeading, Message::DrawsHeading, Message::LossesHeading]
            .map(|it| language.say(it).to_owned());
    for section in &page.sections {
        writeln!(console)?;
        console.paint(bold, line(&section.title, headings.clone()))?;
        writeln!(console)?;
        for row in section.rows.iter().take(ROWS) {
            let Results { games, wins, draws, losses } = row.results;
            writeln!(
                console,
                "{}",
                line(&row.label, [games, wins, draws, losses].map(|it| grouped(it as u64)))
            )?;
        }
    }
    if !page.ratings.is_empty() {
        writeln!(console)?;
        console.paint(bold, language.say(Message::RatingOverTime))?;
        writeln!(console, "\n{}", page.rating_line(room + 32))?;
    }
    Ok(())
}
