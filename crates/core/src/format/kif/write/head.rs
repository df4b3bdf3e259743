//! What comes before the moves: the headers and the start position.

use std::borrow::Cow;

use crate::format::draft::Draft;
use crate::format::kif::line::Line;
use crate::format::kif::start::HANDICAP_KEYS;
use crate::format::kif::summary::{WINNER, winner_in_header};
use crate::shogi::handicap::Handicap;
use crate::shogi::headers::{kif_field, kif_key};
use crate::shogi::names::{diagram_char, mark};
use crate::shogi::writing::{one_line, stated_outcome, timestamp};
use crate::text::NUMERALS;
use crate::{Field, Format, Loss, Outcome, Position, Record, Side, Square, Tag, Variant};

const BORDER: &str = "+---------------------------+\n";

/// What the two sides are called in a game.
pub(super) fn side_names(record: &Record) -> [&'static str; 2] {
    if record.is_handicap() { ["下手", "上手"] } else { ["先手", "後手"] }
}

/// The headers under KIF's keys, with one for a winner that is not `implied` by the ending.
pub(in crate::format) fn headers<'a>(
    record: &'a Record,
    implied: Outcome,
    draft: &mut Draft,
) -> Vec<(&'a str, Cow<'a, str>)> {
    let names = side_names(record);
    let mut headers = Vec::new();
    let mut winner = None;
    for tag in record.tags() {
        match header(tag, names) {
            Some(header) => headers.push(header),
            None => draft.lose_tag(tag.name),
        }
        if tag.name == WINNER {
            winner = winner_in_header(tag.value);
        }
    }
    match (implied, record.outcome()) {
        (implied, outcome) if implied == outcome => {}
        (Outcome::Unknown, Outcome::Win(side)) if winner == Some(side) => {}
        (Outcome::Unknown, Outcome::Win(side)) if winner.is_none() => {
            headers.push((WINNER, mark(side).into()));
        }
        _ => draft.losses.push(Loss::Outcome),
    }
    headers
}

fn header<'a>(tag: Tag<'a>, names: [&'static str; 2]) -> Option<(&'a str, Cow<'a, str>)> {
    let is_native = kif_field(tag.name) == tag.field;
    let key = match tag.field {
        Some(Field::First) => names[0],
        Some(Field::Second) => names[1],
        Some(field) if !is_native => kif_key(field).unwrap_or(tag.name),
        _ => tag.name,
    };
    let is_foreign_date = !is_native && matches!(tag.field, Some(Field::Date | Field::EndDate));
    let date = is_foreign_date.then(|| timestamp(tag.value)).flatten();
    (!HANDICAP_KEYS.contains(&key)).then(|| (key, date.map_or(tag.value.into(), Cow::Owned)))
}

pub(super) fn write(
    record: &Record,
    elapsed: u32,
    draft: &mut Draft,
    is_foreign: fn(&str) -> bool,
) {
    for (key, value) in headers(record, stated_outcome(record, |_| true), draft) {
        let value = one_line(key, &value, &mut draft.losses);
        // Without the blank, the line would be taken for a web address.
        let line = format!("{key}：{}{value}", if value.starts_with("//") { " " } else { "" });
        let is_header = matches!(Line::parse(&line), Line::Header(read, _) if read == key);
        if is_header && key != "手番" && !key.contains(['\n', '\r']) && !is_foreign(&line) {
            draft.text.extend([&line, "\n"]);
        } else {
            draft.lose_tag(key);
        }
    }
    let is_numbered_afresh = elapsed == 0 && draft.format != Format::Bod;
    let handicap = Handicap::of(record.start()).filter(|_| is_numbered_afresh);
    let goes_unsaid =
        draft.is_plain && record.plies() > 1 && *record.start() == Position::start(Variant::Shogi);
    let named = handicap.filter(|_| !goes_unsaid);
    draft.text.extend(named.map(|handicap| format!("手合割：{}\n", handicap.name())));
    if !handicap.is_some_and(Handicap::is_well_known) {
        draw(record.start(), side_names(record), &mut draft.text);
    }
    // Kifu for JS refuses these two lines, unless a colon makes them look like headers. In KIF it
    // knows 盤面回転, and the numbers of the moves tell how many came before.
    let format = draft.format;
    let colon = if format == Format::Bod { "" } else { "：" };
    let is_numbered = format == Format::Kif && record.plies() > 0;
    if elapsed > 0 && !is_numbered {
        draft.text.push_str(&format!("手数＝{elapsed}{colon}\n"));
    }
    match (record.is_flipped(), format) {
        (false, _) => {}
        (true, Format::Kif) => draft.text.push_str("盤面回転\n"),
        (true, _) => draft.text.extend(["盤面反転", colon, "\n"]),
    }
}

fn draw(position: &Position, names: [&str; 2], text: &mut String) {
    let hand = |side: Side| format!("{}の持駒：{}\n", names[side as usize], hand(position, side));
    text.extend([&hand(Side::Second), "  ９ ８ ７ ６ ５ ４ ３ ２ １\n", BORDER]);
    for (row, numeral) in (0..).zip(NUMERALS) {
        text.push('|');
        for at in (0..9).filter_map(|column| Square::new(column, row)) {
            text.extend(position.piece_at(at).map_or([' ', '・'], |piece| {
                [[' ', 'v'][piece.side() as usize], diagram_char(piece.kind())]
            }));
        }
        text.extend(['|', numeral, '\n']);
    }
    text.extend([BORDER, &hand(Side::First)]);
    if position.turn() == Side::Second {
        text.extend([names[1], "番\n"]);
    }
}

fn hand(position: &Position, side: Side) -> String {
    let held = position.hand(side).map(|(kind, n)| format!("{}{}　", diagram_char(kind), count(n)));
    Some(held.collect())
        .filter(|held: &String| !held.is_empty())
        .unwrap_or_else(|| "なし".to_owned())
}

fn count(count: u8) -> String {
    match usize::from(count) {
        ..=1 => String::new(),
        n @ ..=9 => NUMERALS[n - 1].to_string(),
        10 => "十".to_owned(),
        n @ ..=19 => format!("十{}", NUMERALS[n - 11]),
        n => n.to_string(),
    }
}
