//! Writing CSA: version 2.2, or 3.0 where the record needs it.

use std::fmt::Write;

use crate::format::draft::Draft;
use crate::shogi::handicap::Handicap;
use crate::shogi::headers::{csa_field, csa_key};
use crate::shogi::names::code;
use crate::shogi::writing::{
    comment_lines, csa_ending, csa_outcome, has_fraction, lose_view, one_line, timestamp,
};
use crate::{
    Action, Encoding, Field, Format, Loss, Node, Outcome, Position, Record, Side, Square, Tag,
    Variant,
};

pub(in crate::format) fn write(record: &Record, draft: &mut Draft) {
    lose_view(record, &mut draft.losses);
    draft.text.push_str(match draft.encoding() {
        Encoding::Utf8 => "'CSA encoding=UTF-8\nV3.0\n",
        _ if record.nodes().any(has_fraction) => "V3.0\n",
        _ => "V2.2\n",
    });
    write_headers(record, draft);
    write_start(record.start(), &mut draft.text);
    for node in [record.root()].into_iter().chain(record.root().line()) {
        write_node(node, draft);
    }
    if record.outcome() != csa_outcome(record) {
        match summary(record) {
            Some(summary) => draft.text.push_str(&summary),
            None => draft.losses.push(Loss::Outcome),
        }
    }
}

fn side_prefix(side: Side) -> &'static str {
    ["+", "-"][side as usize]
}

fn digits(square: Option<Square>) -> String {
    square.map_or("00".to_owned(), |at| format!("{}{}", at.file(), at.rank()))
}

fn write_headers(record: &Record, draft: &mut Draft) {
    let mut tags: Vec<Tag> = record.tags().collect();
    // The names come first, and of several dates the one that is the start.
    tags.sort_by_key(|tag| match tag.field {
        Some(Field::First) => 0,
        Some(Field::Second) => 1,
        Some(Field::Date) if !matches!(tag.name, "開始日時" | "START_TIME") => 3,
        _ => 2,
    });
    let has_event = !record.field(Field::Event).is_empty();
    let mut written = Vec::new();
    for mut tag in tags {
        if tag.field == Some(Field::Title) && !has_event {
            tag.field = Some(Field::Event);
        }
        let is_repeated = tag.field.is_some_and(|field| written.contains(&field));
        match header(tag, record.format() == Format::Csa).filter(|_| !is_repeated) {
            Some(line) => {
                draft.text.extend([&one_line(tag.name, &line, &mut draft.losses), "\n"]);
                written.extend(tag.field);
            }
            None => draft.lose_tag(tag.name),
        }
    }
}

/// A header's statement, if CSA has one for it. A `native` header is from a CSA file.
fn header(Tag { name, value, field }: Tag, is_native: bool) -> Option<String> {
    let is_numbers =
        |separators: &str| value.replace(|ch: char| ch.is_ascii_digit(), "") == separators;
    let is_key = !name.is_empty()
        && name.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'+' | b'-'));
    let rating = |key| (!value.contains(':')).then(|| format!("'{key}_rate:{value}"));
    Some(match field {
        Some(Field::First) => format!("N+{value}"),
        Some(Field::Second) => format!("N-{value}"),
        Some(Field::FirstRating) => rating("black")?,
        Some(Field::SecondRating) => rating("white")?,
        None if name.eq_ignore_ascii_case("NOTE") || name == "備考" => {
            format!("$NOTE:{}", value.replace('\\', r"\\").replace('\n', r"\n"))
        }
        _ if is_native || (is_key && field.is_none() && csa_field(name).is_none()) => {
            format!("${name}:{value}")
        }
        Some(Field::TimeControl) if is_numbers("++") => format!("$TIME:{value}"),
        Some(Field::TimeControl) if !is_numbers(":+") => return None,
        Some(field @ (Field::Date | Field::EndDate)) => {
            format!("${}:{}", csa_key(field)?, timestamp(value)?)
        }
        _ => format!("${}:{value}", csa_key(field?)?),
    })
}

fn write_start(start: &Position, text: &mut String) {
    let even = Position::start(Variant::Shogi);
    if Handicap::of(start).is_some_and(|handicap| handicap.preset().is_some()) {
        let removed = even.pieces().filter(|&(at, _)| start.piece_at(at).is_none());
        text.push_str("PI");
        text.extend(removed.map(|(at, piece)| digits(Some(at)) + code(piece.kind())));
        text.push('\n');
    } else {
        (1..=9).for_each(|rank| write_rank(start, rank, text));
    }
    for side in Side::BOTH {
        let held = start.hand(side).map(|(kind, n)| format!("00{}", code(kind)).repeat(n.into()));
        let held: String = held.collect();
        if !held.is_empty() {
            text.extend(["P", side_prefix(side), &held, "\n"]);
        }
    }
    text.extend([side_prefix(start.turn()), "\n"]);
}

fn write_rank(position: &Position, rank: u8, text: &mut String) {
    _ = write!(text, "P{rank}");
    for at in (1..=9).rev().filter_map(|file| Square::shogi(file, rank)) {
        let piece = position.piece_at(at);
        text.extend(
            piece.map_or([" *", " "], |piece| [side_prefix(piece.side()), code(piece.kind())]),
        );
    }
    text.push('\n');
}

fn write_node(node: Node, draft: &mut Draft) {
    let text = &mut draft.text;
    match (node.action(), node.piece()) {
        (Action::Move(m), Some(piece)) => {
            let kind = piece.kind().promoted().filter(|_| m.promotes()).unwrap_or(piece.kind());
            let (from, to) = (digits(m.from()), digits(Some(m.to())));
            text.extend([side_prefix(node.side()), &from, &to, code(kind), "\n"]);
        }
        (Action::End(ending), _) => {
            text.extend(["%", csa_ending(node, ending, &mut draft.losses), "\n"]);
        }
        (Action::Unplayed, _) => text.extend([node.text(), "\n"]),
        _ => {}
    }
    if let Some(spent) = node.clock().map(|clock| clock.spent()) {
        let fraction = has_fraction(node).then(|| format!(".{:03}", spent.subsec_millis()));
        _ = writeln!(text, "T{}{}", spent.as_secs(), fraction.unwrap_or_default());
    }
    comment_lines(node).for_each(|line| text.extend(["'*", line, "\n"]));
}

/// The result as shogi-server gives it after an ending, if the names fit in its syntax.
fn summary(record: &Record) -> Option<String> {
    let [first, second] = Side::BOTH.map(|side| record.player(side));
    let has_ending = matches!(record.at_ply(usize::MAX).action(), Action::End(_));
    let fits = [first, second].iter().all(|name| !name.contains([':', '\n', '\r']));
    let [own, other] = match record.outcome() {
        Outcome::Win(Side::First) => ["win", "lose"],
        Outcome::Win(Side::Second) => ["lose", "win"],
        Outcome::Draw => ["draw", "draw"],
        Outcome::Unknown => return None,
    };
    (has_ending && fits).then(|| format!("'summary:abnormal:{first} {own}:{second} {other}\n"))
}
