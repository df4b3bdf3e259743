//! From parameters, and the record that they name, to one record.

use super::markup::plain;
use super::parameters::Parameters;
use super::{moves, setup, source};
use crate::record::Builder;
use crate::text::{excerpt, trim};
use crate::{Field, Format, Position, Record, Severity, Variant};

/// The parameters that are headers.
pub(super) const HEADERS: [(&str, Field); 3] =
    [("caption", Field::Title), ("sName", Field::First), ("gName", Field::Second)];

pub(super) fn build(parameters: &Parameters, given: Option<Record>) -> Record {
    let (source, missing) = match given.map_or_else(|| source::named(parameters), |r| Ok(Some(r))) {
        Ok(source) => (source, None),
        Err(fault) => (None, Some(fault)),
    };
    let source = source.as_ref();
    let format = source.map_or(Format::ShogiBoard, Record::format);
    let mut builder = Builder::new(format, format.variant());
    for (place, severity, cause) in &parameters.faults {
        match severity {
            Severity::Warning => builder.warn(*place, cause),
            _ => builder.error(*place, cause),
        }
    }
    if let Some((place, cause)) = missing {
        builder.error(place, cause);
    }
    describe(parameters, source, &mut builder);
    keep_looks(parameters, source, &mut builder);
    set_up(parameters, source, &mut builder);
    let opening = opening_ply(parameters, &mut builder);
    if let Some(source) = source {
        source::replay(source, parameters.place, opening, &mut builder);
    }
    if let Some(list) = parameters.get("moves")
        && builder.record().node_count() == 1
    {
        moves::play(list, opening.unwrap_or(0), &mut builder);
    }
    builder.finish()
}

fn describe(parameters: &Parameters, source: Option<&Record>, builder: &mut Builder) {
    for (name, field) in HEADERS {
        let is_overridden =
            field != Field::Title && source.is_some_and(|r| !r.field(field).is_empty());
        if let Some(value) = parameters.get(name).filter(|_| !is_overridden) {
            builder.tag(name, &plain(value.text), Some(field));
        }
    }
    if let Some(comment) = parameters.get("comment").filter(|value| !value.text.is_empty()) {
        builder.comment(&plain(comment.text));
    }
}

fn keep_looks(parameters: &Parameters, source: Option<&Record>, builder: &mut Builder) {
    let given = |name| parameters.filled(name).map(|value| trim(value.text));
    let mystery_moves = match given("mysteryMoves") {
        Some(text) => !matches!(text, "0" | "false"),
        None => source.is_some_and(Record::has_mystery_moves),
    };
    let board_type = match given("type") {
        Some("1") => 1,
        Some("3") => 3,
        Some(_) => 0,
        None => source.map_or(0, Record::board_type),
    };
    builder.set_looks(mystery_moves, board_type);
}

fn set_up(parameters: &Parameters, source: Option<&Record>, builder: &mut Builder) {
    let start = match source.map(Record::start) {
        Some(own) if !is_even(own) => own.clone(),
        own => {
            let mut start = setup::position(parameters, builder);
            if let Some(own) = own {
                start.set_turn(own.turn());
                start.move_number = own.move_number;
            }
            start
        }
    };
    let marker = parameters.filled("markerAt").filter(|_| start.variant() == Variant::Shogi);
    builder.set_start(start);
    let Some(marker) = marker else { return };
    match (trim(marker.text), setup::square(trim(marker.text).as_bytes())) {
        (_, Some(square)) => builder.set_marker(square),
        ("0" | "00", None) => {}
        (text, None) => builder.warn(
            marker.place(),
            format_args!("markerAt is \"{}\", not a file and a rank such as 24", excerpt(text)),
        ),
    }
}

/// Whether a start is what a record without a diagram has.
fn is_even(start: &Position) -> bool {
    let mut even = Position::start(Variant::Shogi);
    even.set_turn(start.turn());
    start.repeats(&even)
}

fn opening_ply(parameters: &Parameters, builder: &mut Builder) -> Option<u32> {
    let value = parameters.filled("startAt").or_else(|| parameters.filled("tesuu"))?;
    let text = trim(value.text);
    if !text.bytes().all(|byte| byte.is_ascii_digit()) {
        let cause = format!("the move to start at is \"{}\", not a number", excerpt(text));
        builder.warn(value.place(), cause);
        return None;
    }
    Some(text.parse().unwrap_or(u32::MAX))
}
