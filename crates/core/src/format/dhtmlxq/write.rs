//! Writes a game as one block, with a field on each line.

use super::fields::{self, Role};
use super::markup::escaped;
use crate::format::draft::Draft;
use crate::xiangqi::{game_type, headers, slots, start};
use crate::{
    Action, Encoding, Field, Format, Loss, Node, Outcome, Record, Side, Square, Unwritable,
};

pub(crate) fn write(record: &Record, draft: &mut Draft) -> Result<(), Unwritable> {
    let position = record.start();
    let slots = slots::of(position).map_err(|why| Unwritable::Start(Format::DhtmlXq, why))?;
    draft.losses.extend(start::lost_counters(position));
    if position.turn() == Side::Second && record.root().next().is_none() {
        draft.losses.push(Loss::Start("Black's turn in a position without moves"));
    }
    draft.text.push_str("[DhtmlXQ]\n");
    write_headers(record, draft);
    let board: String = slots.iter().flat_map(|point| point.map_or(['9'; 2], digits)).collect();
    add(draft, "binit", &board);
    write_tree(record, draft);
    draft.text.push_str("[/DhtmlXQ]\n");
    Ok(())
}

fn add(draft: &mut Draft, name: &str, value: &str) {
    draft.text.extend(["[DhtmlXQ_", name, "]", value, "[/DhtmlXQ_", name, "]\n"]);
}

fn digits(point: Square) -> [char; 2] {
    [point.column(), point.row()].map(|number| char::from(b'0' + number))
}

fn write_headers(record: &Record, draft: &mut Draft) {
    let is_free = |name: &str| {
        matches!(fields::role(&name.to_ascii_lowercase()), Role::Header(None) | Role::BareName(_))
    };
    let (kept, lost) = headers::rename(record, fields::name, is_free);
    lost.into_iter().for_each(|name| draft.lose_tag(name));
    // Viewers expect the opening's code before its name, in one field.
    let (code, opening) = (record.field(Field::OpeningCode), record.field(Field::Opening));
    let is_joined = fields::is_opening_code(code) && !opening.is_empty();
    for tag in kept {
        let value = tag.value.replace(['\n', '\r'], " ");
        if value != tag.value {
            draft.losses.push(Loss::TagChanged(tag.name.to_owned()));
        }
        match tag.field {
            Some(Field::OpeningCode) if is_joined => {}
            Some(Field::Opening) if is_joined => {
                add(draft, tag.name, &escaped(&format!("{code} {value}")));
            }
            // Viewers know a field only in lower case.
            None if game_type::is_type(&tag) => add(draft, "type", &escaped(&value)),
            _ => add(draft, tag.name, &escaped(&value)),
        }
    }
    let result = match record.outcome() {
        Outcome::Win(Side::First) => "红胜",
        Outcome::Win(Side::Second) => "黑胜",
        Outcome::Draw => "和棋",
        Outcome::Unknown => "未知",
    };
    // Big5 has only the traditional characters.
    match draft.encoding() {
        Encoding::Big5 => add(draft, "result", &result.replace('红', "紅").replace('胜', "勝")),
        _ => add(draft, "result", result),
    }
}

fn write_tree(record: &Record, draft: &mut Draft) {
    let mut lines = vec![("movelist".to_owned(), String::new())];
    let mut line_of = vec![0; record.node_count()];
    let mut comments: Vec<_> = comment(record.root(), 0).into_iter().collect();
    record.walk_lines(|node, _| {
        let mut line = node.parent().map_or(0, |parent| line_of[parent.id().index()]);
        if node.starts_variation() {
            lines.push((format!("move_{line}_{}_{}", node.ply(), lines.len()), String::new()));
            line = lines.len() - 1;
        }
        line_of[node.id().index()] = line;
        match node.played() {
            Some(m) => lines[line].1.extend(m.from().into_iter().chain([m.to()]).flat_map(digits)),
            None if node.action() == Action::Unplayed => lines[line].1.push_str(node.text()),
            None => {}
        }
        comments.extend(comment(node, line));
    });
    lines.iter().chain(&comments).for_each(|(name, value)| add(draft, name, value));
}

/// The name and the value of the field for a node's comment, if it has one.
fn comment(node: Node, line: usize) -> Option<(String, String)> {
    let text = Some(node.comment()).filter(|text| !text.is_empty())?;
    let name = match line {
        0 => format!("comment{}", node.ply()),
        _ => format!("comment{line}_{}", node.ply()),
    };
    Some((name, escaped(text)))
}
