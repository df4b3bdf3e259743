//! Writes a game's tags, and has its moves written.

use super::movetext;
use super::tags::{self, Role};
use crate::format::draft::Draft;
use crate::text::is_blank;
use crate::xiangqi::{START, headers};
use crate::{Loss, Notation, Record};

pub(crate) fn write(record: &Record, draft: &mut Draft) {
    let notation = draft.notation.filter(|own| own.variant() == record.variant());
    let notation = notation.unwrap_or(Notation::Chinese);
    write_tags(record, notation, draft);
    movetext::write(record, notation, draft);
    draft.text.extend([record.outcome().as_str(), "\n"]);
}

fn write_tags(record: &Record, notation: Notation, draft: &mut Draft) {
    let (kept, lost) = headers::rename(
        record,
        |field| tags::name(Role::Field(field)),
        |name| !name.is_empty() && tags::role(name).is_none(),
    );
    lost.into_iter().for_each(|name| draft.lose_tag(name));
    // Other programs know the file by this first line.
    add_tag(draft, "Game", "Chinese Chess");
    for tag in kept {
        if tags::is_unknown(tag.value) {
            draft.lose_tag(tag.name);
            continue;
        }
        let value = tag_value(tag.value);
        if value != tag.value {
            draft.losses.push(Loss::TagChanged(tag.name.to_owned()));
        }
        add_tag(draft, tag.name, &value.replace("\\\"", "\\\\\""));
    }
    add_tag(draft, "Result", record.outcome().as_str());
    let fen = record.start().fen();
    if fen != START.fen() {
        add_tag(draft, "FEN", &fen);
    }
    add_tag(draft, "Format", tags::notation_name(notation));
    draft.text.push('\n');
}

fn add_tag(draft: &mut Draft, name: &str, value: &str) {
    draft.text.extend(["[", name, " \"", value, "\"]\n"]);
}

/// A value on one line, without a bracket after a quote, which would end it.
fn tag_value(value: &str) -> String {
    let mut follows_quote = false;
    let respell = |ch| {
        let respelt = match ch {
            '\n' | '\r' => ' ',
            ']' | '］' if follows_quote => '〕',
            _ => ch,
        };
        follows_quote = tags::is_quote(ch) || (follows_quote && is_blank(ch));
        respelt
    };
    value.chars().map(respell).collect()
}
