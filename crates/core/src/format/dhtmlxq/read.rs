//! Makes a record of a game's fields.

use std::array;
use std::borrow::Cow;
use std::collections::BTreeMap;

use super::blocks::{self, Block};
use super::fields::{self, Role};
use super::markup::{plain, without_layout};
use super::tree::{Line, Tree};
use crate::record::Builder;
use crate::text::{is_blank, narrow, trim};
use crate::xiangqi::result::outcome;
use crate::xiangqi::slots::{self, Slots};
use crate::xiangqi::start;
use crate::{Field, Format, Outcome, Place, Position, Record, Side, Variant};

pub(crate) fn read(text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
    blocks::each(text, first_line, |block| found(read_game(block)));
}

fn read_game(block: &Block<'_>) -> Record {
    let mut builder = Builder::new(Format::DhtmlXq, Variant::Xiangqi);
    let (mut boards, mut fens) = (Vec::new(), Vec::new());
    let (mut lines, mut comments, mut bare_names) = (BTreeMap::new(), Vec::new(), Vec::new());
    for entry in &block.entries {
        let (name, place) = (entry.name.to_ascii_lowercase(), Place::Line(entry.line));
        if entry.is_cut_off {
            builder.error(place, format_args!("the file ends in the middle of the field {name}"));
        }
        let role = fields::role(&name);
        let value = text(entry.value, role);
        let mut add_line = |number, parent, ply, moves| {
            let line = Line { parent, ply, moves, place };
            add_line(&mut lines, number, line, &mut builder);
        };
        match role {
            _ if value.is_empty() => {}
            Role::Setting => {}
            Role::MainLine => add_line(0, 0, 1, value),
            Role::Variation { parent, ply, line } => add_line(line, parent, ply, value),
            Role::Comment { line, ply } => comments.push((line, ply, value, place)),
            Role::Header(field) => add_header(&mut builder, entry.name, &value, field),
            Role::BareName(field) => bare_names.push((entry.name, value, field)),
            Role::Result => add_result(&mut builder, &value, place),
            Role::Board => {
                let start =
                    read_board(&value).map(|board| slots::position(board, &mut builder, place));
                boards.push((start, place));
            }
            Role::Fen => fens.push((start::from_fen(&value), place)),
        }
    }
    let mut unnamed = vec![Field::First, Field::Second];
    unnamed.retain(|&field| builder.record().field(field).is_empty());
    for (name, value, field) in bare_names {
        builder.tag(name, &value, unnamed.contains(&field).then_some(field));
        unnamed.retain(|&other| other != field);
    }
    boards.append(&mut fens);
    set_start(&mut builder, boards);
    for &(line, gap) in &block.gaps {
        builder.unread(Place::Line(line), &without_layout(gap));
    }
    let mut tree = Tree::new(&lines, &mut builder);
    for (line, ply, text, place) in comments {
        if !tree.comment(line, ply, text) {
            let cause =
                format_args!("line {line} has no move {ply}; its comment is on the nearest");
            builder.warn(place, cause);
        }
    }
    tree.play(&mut builder);
    builder.finish()
}

/// Takes the last of the start positions, and warns of any other that differs.
fn set_start(builder: &mut Builder, mut starts: Vec<(Result<Position, String>, Place)>) {
    let Some((start, place)) = starts.pop() else { return };
    for (other, place) in starts {
        if !matches!((&other, &start), (Ok(other), Ok(start)) if other.pieces().eq(start.pieces()))
        {
            builder.warn(place, "this start position is left out, as another field gives another");
        }
    }
    start::set(builder, start, place);
}

/// A field's value as plain text. Bars break a comment's lines, unless they are entities.
fn text(value: &str, role: Role) -> Cow<'_, str> {
    if matches!(role, Role::Comment { .. }) && value.contains("||") {
        return Cow::Owned(trim(&plain(&value.replace("||", "\n"))).to_owned());
    }
    match plain(value) {
        Cow::Borrowed(value) => Cow::Borrowed(trim(value)),
        Cow::Owned(value) => Cow::Owned(trim(&value).to_owned()),
    }
}

fn add_line<'a>(
    lines: &mut BTreeMap<usize, Line<'a>>,
    number: usize,
    line: Line<'a>,
    builder: &mut Builder,
) {
    match lines.get(&number) {
        None => drop(lines.insert(number, line)),
        Some(known)
            if (known.parent, known.ply, &known.moves) == (line.parent, line.ply, &line.moves) => {}
        Some(_) => builder.error(line.place, format_args!("a second line {number} is left out")),
    }
}

/// The opening's name may have its ECCO code before it.
fn add_header(builder: &mut Builder, name: &str, value: &str, field: Option<Field>) {
    let value = &value.replace('\n', " ");
    match (field, value.split_once(' ')) {
        (Some(Field::Opening), Some((code, opening))) if fields::is_opening_code(code) => {
            builder.tag("ecco", code, Some(Field::OpeningCode));
            builder.tag(name, opening, field);
        }
        _ => builder.tag(name, value, field),
    }
}

/// A word that names no known result is kept as a header, as in PGN.
fn add_result(builder: &mut Builder, value: &str, place: Place) {
    let (word, rest) = value.split_once('\n').unwrap_or((value, ""));
    builder.unread(place, rest);
    let known = match word {
        "W" | "w" => Some(Outcome::Win(Side::First)),
        "L" | "l" => Some(Outcome::Win(Side::Second)),
        "D" | "d" => Some(Outcome::Draw),
        "未知" => Some(Outcome::Unknown),
        word => outcome(word),
    };
    match (known, builder.record().outcome()) {
        (Some(Outcome::Unknown), _) => {}
        (Some(outcome), earlier) => {
            if earlier != Outcome::Unknown && earlier != outcome {
                builder.warn(
                    place,
                    format_args!("the result {outcome} replaces an earlier {earlier}"),
                );
            }
            builder.set_outcome(outcome);
        }
        (None, _) => builder.tag("Result", word, None),
    }
}

fn read_board(binit: &str) -> Result<Slots, String> {
    let chars: String = binit.chars().filter(|&ch| !is_blank(ch)).map(narrow).collect();
    let is_valid = |byte: u8| byte.is_ascii_digit() || byte.eq_ignore_ascii_case(&b'n');
    if chars.len() != 64 || !chars.bytes().all(is_valid) {
        return Err("binit must have 64 digits, two for each piece".to_owned());
    }
    let digits = chars.as_bytes();
    Ok(array::from_fn(|slot| fields::point(digits[2 * slot], digits[2 * slot + 1])))
}
