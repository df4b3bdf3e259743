//! A `move`, put into the words of KIF or KI2, which say the same things.

use super::codes::{RELATIVE, kind, number};
use crate::format::json::Value;
use crate::shogi::names::{kanji, square_name};
use crate::{Position, Square};

/// The move's Japanese text. Where `has_sources`, the file leaves out `from` only for a drop.
pub(super) fn text(m: Value, position: &Position, has_sources: bool) -> Option<String> {
    let is_set = |key| m.get(key).is_some_and(|value| value.token() == "true");
    let from = match m.get("from").filter(|from| from.get("x").and_then(number) != Some(0)) {
        Some(from) => Some(square(from)?),
        None => None,
    };
    let standing = from.and_then(|from| position.piece_at(from)).map(|piece| piece.kind());
    let named = m.get("piece").map_or(standing, kind)?;
    // A file made from CSA may name the piece as it is after the move.
    let promoted = standing.filter(|standing| standing.promoted() == Some(named));
    let mut text = match m.get("to") {
        Some(to) => square_name(square(to)?),
        None => is_set("same").then(|| "同　".to_owned())?,
    };
    text.push_str(kanji(promoted.unwrap_or(named))?);
    let relative = m.get("relative").and_then(Value::text).unwrap_or_default();
    if from.is_none() {
        text.extend(RELATIVE.iter().filter(|pair| relative.contains(pair.0)).map(|pair| pair.1));
    }
    let is_held = position.in_hand(position.turn(), named) > 0;
    if is_set("promote") || promoted.is_some() {
        text.push('成');
    } else if from.is_none() && has_sources && relative.is_empty() && is_held {
        text.push('打');
    }
    text.extend(from.map(|from| format!("({}{})", from.file(), from.rank())));
    Some(text)
}

fn square(place: Value) -> Option<Square> {
    Square::shogi(number(place.get("x")?)?, number(place.get("y")?)?)
}
