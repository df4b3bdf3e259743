//! A game as a row of CSV. Columns may be added at the end.

use std::io::{self, Write};

use qifu_core::Encoding;
use qifu_files::Row;
use qifu_view::printable;

use super::details::{Details, Marks};

const HEADER: &str = "path,game,variant,format,encoding,first,second,first_rating,second_rating,\
    result,date,year,event,plies,nodes,final,problems";

pub(super) fn header(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{HEADER}")
}

pub(super) fn hits_header(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{HEADER},ply,mirrored,copy,group,stale")
}

pub(super) fn game(
    out: &mut impl Write,
    row: Row,
    encoding: Encoding,
    details: &Details,
) -> io::Result<()> {
    let number = |number: Option<u16>| number.map(|number| number.to_string()).unwrap_or_default();
    let cells: [&str; 17] = [
        row.path,
        &row.number.to_string(),
        row.variant.name(),
        details.format.name(),
        encoding.name(),
        row.players[0],
        row.players[1],
        &number(row.ratings[0]),
        &number(row.ratings[1]),
        row.outcome.as_str(),
        row.date,
        &number(row.year),
        row.event,
        &details.plies.to_string(),
        &details.nodes.to_string(),
        &position(&details.final_position),
        &details.problems.len().to_string(),
    ];
    let mut line = csv::WriterBuilder::new().buffer_capacity(512).from_writer(Vec::new());
    let cells = cells.map(inert).into_iter().chain(details.marks.into_iter().flat_map(marks));
    line.write_record(cells)?;
    out.write_all(&line.into_inner().map_err(|error| error.into_error())?)
}

fn marks(Marks { ply, mirrored, copy, group, stale, .. }: Marks) -> [String; 5] {
    let ply = ply.map(|ply| ply.to_string()).unwrap_or_default();
    [ply, mirrored.to_string(), copy.to_string(), group.to_string(), stale.to_string()]
}

/// An SFEN starts with `+` where a promoted piece stands on 9a. USI's own word for one keeps it from
/// being a formula, and Qifu and engines read it so.
fn position(fen: &str) -> String {
    if fen.starts_with('+') { format!("sfen {fen}") } else { fen.to_owned() }
}

/// A cell that a spreadsheet takes as text, whatever it starts with.
fn inert(cell: &str) -> String {
    let cell = printable(cell);
    let starts_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if starts_formula { format!("'{cell}") } else { cell.into_owned() }
}
