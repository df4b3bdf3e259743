//! Writing JKF, an entry to a line.

use std::collections::BTreeSet;

use super::codes::RELATIVE;
use crate::format::draft::Draft;
use crate::format::json::quoted;
use crate::format::kif::headers;
use crate::shogi::handicap::Handicap;
use crate::shogi::names::code;
use crate::shogi::writing::{
    Times, book_move, csa_ending, csa_outcome, lose_view, previous_target,
};
use crate::{Action, Kind, Move, Node, Position, Record, Side, Square, Step};

pub(in crate::format) fn write(record: &Record, draft: &mut Draft) {
    lose_view(record, &mut draft.losses);
    let (header, initial) = (header(record, draft), initial(record.start()));
    let times = Times::of(record, &mut draft.losses);
    let mut text =
        format!("{{\"header\":{{{header}}},\n \"initial\":{initial},\n \"moves\":[\n  {{");
    text.extend(comments(record.root()));
    // An entry is left open, since forks may follow; this is what would close it.
    let mut closing = "}";
    record.walk(|step| match step {
        Step::Node(node, position) => {
            let content = match node.action() {
                Action::End(ending) => {
                    format!("\"special\":\"{}\"", csa_ending(node, ending, &mut draft.losses))
                }
                Action::Move(m) => played(node, position, m),
                Action::Start | Action::Unplayed => node.text().to_owned(),
            };
            let members = [Some(content), times.at(node).map(time), comments(node)];
            let comma = if closing.is_empty() { "" } else { "," };
            text.extend([closing, comma, "\n  {", &list(members.into_iter().flatten())]);
            closing = "}";
        }
        Step::Open => {
            text.push_str(if closing == "}" { ",\"forks\":[[" } else { ",[" });
            closing = "";
        }
        Step::Close => {
            text.extend([closing, "]"]);
            closing = "]}";
        }
    });
    draft.text = text + closing + "\n]}\n";
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(",")
}

fn header(record: &Record, draft: &mut Draft) -> String {
    let told = csa_outcome(record);
    let mut keys = BTreeSet::new();
    let mut members = Vec::new();
    for (key, value) in headers(record, told, draft) {
        if keys.insert(key) {
            members.push(format!("{}:{}", quoted(key), quoted(&value)));
        } else {
            draft.lose_tag(key);
        }
    }
    list(members)
}

fn initial(start: &Position) -> String {
    let handicap = Handicap::of(start).filter(|handicap| handicap.is_well_known());
    if let Some(preset) = handicap.and_then(Handicap::preset) {
        return format!(r#"{{"preset":"{preset}"}}"#);
    }
    let cell = |file, rank| match Square::shogi(file, rank).and_then(|at| start.piece_at(at)) {
        Some(piece) => {
            format!(r#"{{"color":{},"kind":"{}"}}"#, piece.side() as u8, code(piece.kind()))
        }
        None => "{}".to_owned(),
    };
    let board =
        list((1..=9).map(|file| format!("\n  [{}]", list((1..=9).map(|rank| cell(file, rank))))));
    let hands = list(Side::BOTH.map(|side| {
        let count = |kind| format!("\"{}\":{}", code(kind), start.in_hand(side, kind));
        format!("{{{}}}", list(Kind::IN_HAND.into_iter().rev().map(count)))
    }));
    let color = start.turn() as u8;
    format!(
        r#"{{"preset":"OTHER","data":{{"color":{color},"board":[{board}],"hands":[{hands}]}}}}"#
    )
}

fn place(key: &str, at: Square) -> String {
    format!(r#""{key}":{{"x":{},"y":{}}}"#, at.file(), at.rank())
}

/// The `move` of an entry, from as much as is known of a move that could not be played.
pub(in crate::format) fn unplayed(
    side: Side,
    kind: Kind,
    from: Option<Square>,
    to: Square,
    promote: bool,
    is_drop: bool,
) -> String {
    let members = [
        Some(format!("\"color\":{}", side as u8)),
        from.map(|from| place("from", from)),
        Some(place("to", to)),
        Some(format!("\"piece\":\"{}\"", code(kind))),
        promote.then(|| "\"promote\":true".to_owned()),
        is_drop.then(|| "\"relative\":\"H\"".to_owned()),
    ];
    format!("\"move\":{{{}}}", list(members.into_iter().flatten()))
}

fn played(node: Node, position: &Position, m: Move) -> String {
    let words = book_move(node, position).unwrap_or_default();
    let relative: String =
        RELATIVE.iter().filter(|pair| words.contains(pair.1)).map(|pair| pair.0).collect();
    let members = [
        Some(format!("\"color\":{}", node.side() as u8)),
        m.from().map(|from| place("from", from)),
        Some(place("to", m.to())),
        node.piece().map(|piece| format!("\"piece\":\"{}\"", code(piece.kind()))),
        (previous_target(node) == Some(m.to())).then(|| "\"same\":true".to_owned()),
        (m.promotes() || words.ends_with("不成")).then(|| format!("\"promote\":{}", m.promotes())),
        node.taken().map(|piece| format!("\"capture\":\"{}\"", code(piece.kind()))),
        (!relative.is_empty()).then(|| format!("\"relative\":\"{relative}\"")),
    ];
    format!("\"move\":{{{}}}", list(members.into_iter().flatten()))
}

fn time(([minutes, seconds], [h, m, s]): ([u64; 2], [u64; 3])) -> String {
    format!(
        r#""time":{{"now":{{"m":{minutes},"s":{seconds}}},"total":{{"h":{h},"m":{m},"s":{s}}}}}"#
    )
}

fn comments(node: Node) -> Option<String> {
    let comment = Some(node.comment()).filter(|comment| !comment.is_empty())?;
    Some(format!("\"comments\":[{}]", list(comment.split('\n').map(quoted))))
}
