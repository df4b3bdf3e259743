//! A game on a line, for programs. Fields may be added, but never changed or removed.

use std::io::{self, Write};

use qifu_core::{Encoding, Place, Problem};
use qifu_files::{ReadError, Row};
use serde::Serialize;

use super::contents::Contents;
use super::details::{Details, Marks};
use super::openings::Names;
use crate::console::Console;

#[derive(Serialize)]
struct GameLine<'a> {
    path: &'a str,
    game: u32,
    variant: &'a str,
    format: &'a str,
    encoding: &'a str,
    first: &'a str,
    second: &'a str,
    first_rating: Option<u16>,
    second_rating: Option<u16>,
    result: &'a str,
    date: &'a str,
    year: Option<u16>,
    event: &'a str,
    plies: usize,
    nodes: usize,
    r#final: &'a str,
    problems: Vec<ProblemEntry<'a>>,
    #[serde(flatten)]
    names: Names,
    #[serde(flatten)]
    marks: Option<Marks>,
    #[serde(flatten)]
    contents: Option<&'a Contents>,
}

#[derive(Serialize)]
struct ProblemEntry<'a> {
    #[serde(flatten)]
    place: PlaceEntry,
    severity: String,
    cause: &'a str,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum PlaceEntry {
    Line(u64),
    Offset(u64),
}

#[derive(Serialize)]
struct ErrorLine<'a> {
    path: &'a str,
    error: String,
}

pub(super) fn game(
    out: &mut Console,
    row: Row,
    encoding: Encoding,
    details: &Details,
) -> io::Result<()> {
    let line = GameLine {
        path: row.path,
        game: row.number,
        variant: row.variant.name(),
        format: details.format.name(),
        encoding: encoding.name(),
        first: row.players[0],
        second: row.players[1],
        first_rating: row.ratings[0],
        second_rating: row.ratings[1],
        result: row.outcome.as_str(),
        date: row.date,
        year: row.year,
        event: row.event,
        plies: details.plies,
        nodes: details.nodes,
        r#final: &details.final_position,
        problems: details.problems.iter().map(problem).collect(),
        names: Names::new(&details.naming, out.language()),
        marks: details.marks,
        contents: details.contents.as_ref(),
    };
    write_line(out, &line)
}

fn problem(problem: &Problem) -> ProblemEntry<'_> {
    let place = match problem.place {
        Place::Line(line) => PlaceEntry::Line(line),
        Place::Byte(offset) => PlaceEntry::Offset(offset),
    };
    ProblemEntry { place, severity: problem.severity.to_string(), cause: &problem.cause }
}

pub(super) fn error(out: &mut impl Write, error: &ReadError) -> io::Result<()> {
    write_line(out, &ErrorLine { path: error.path(), error: error.cause().to_string() })
}

/// JSON lets DEL, the C1 controls and the directional ones stand, and a terminal would obey them.
pub(crate) fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let is_raw = |c: char| matches!(c, '\u{7f}'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    for piece in serde_json::to_string(value)?.split_inclusive(is_raw) {
        match piece.chars().next_back().filter(|&c| is_raw(c)) {
            Some(c) => {
                write!(out, "{}\\u{:04x}", &piece[..piece.len() - c.len_utf8()], u32::from(c))?
            }
            None => out.write_all(piece.as_bytes())?,
        }
    }
    writeln!(out)
}
