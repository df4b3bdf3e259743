//! The start position, from `initial`.

use super::codes::{kind, kind_of_code, number, side};
use crate::format::json::Value;
use crate::record::Builder;
use crate::shogi::handicap::Handicap;
use crate::shogi::relatives;
use crate::text::{excerpt, trim};
use crate::{Piece, Position, Side, Square, Variant};

pub(super) fn is_known(initial: Value) -> bool {
    let preset = initial.get("preset").and_then(Value::text);
    preset.is_some_and(|name| name == "HIRATE" || name == "OTHER" && initial.get("data").is_some())
}

pub(super) fn read(builder: &mut Builder, game: Value) {
    let of_initial = |key| game.get("initial")?.get(key);
    let name = of_initial("preset").or_else(|| game.get("header")?.get("手合割"));
    let by_name = |name: Value| Some((name.place(), relatives::named(&name.text()?)?));
    let by_size = |board: Value| {
        let ranks = board.elements().next()?.elements().count();
        Some((board.place(), relatives::on_board(board.elements().count(), ranks)?))
    };
    let header = || by_name(game.get("header")?.get("手合割")?);
    let other = name.and_then(by_name).or_else(header);
    if let Some((place, other)) = other.or_else(|| by_size(of_initial("data")?.get("board")?)) {
        builder.refuse(place, other);
    }
    let (place, start) = match (of_initial("data"), name) {
        (Some(data), _) => (data.place(), drawn(data).map_err(str::to_owned)),
        (None, Some(name)) => (name.place(), named(trim(&name.text().unwrap_or_default()))),
        (None, None) => return,
    };
    match start {
        Ok(position) => builder.set_start(position),
        Err(cause) => {
            builder.error(place, cause);
            builder.lose_start();
        }
    }
}

fn named(name: &str) -> Result<Position, String> {
    let even = name.is_empty().then(|| Position::start(Variant::Shogi));
    even.or_else(|| Handicap::named(name).map(Handicap::position))
        .ok_or_else(|| format!("{} is no known preset; add the board as data", excerpt(name)))
}

fn drawn(data: Value) -> Result<Position, &'static str> {
    let mut position = Position::empty(Variant::Shogi);
    data.get("board")
        .and_then(|board| fill_board(&mut position, board))
        .ok_or("the board needs 9 files of 9 squares, each {} or a color and a kind")?;
    for (side, hand) in
        Side::BOTH.into_iter().zip(data.get("hands").iter().flat_map(|h| h.elements()))
    {
        fill_hand(&mut position, side, hand).ok_or("a hand needs counts, like \"FU\": 2")?;
    }
    position.set_turn(data.get("color").and_then(side).unwrap_or(Side::First));
    Ok(position)
}

fn fill_board(position: &mut Position, board: Value) -> Option<()> {
    let mut squares = 0;
    for (cells, file) in board.elements().zip(1..) {
        (file <= 9).then_some(())?;
        for (cell, rank) in cells.elements().zip(1..) {
            let piece = match cell.get("kind") {
                Some(code) => Some(Piece::new(side(cell.get("color")?)?, kind(code)?)),
                None => None,
            };
            position.put(Square::shogi(file, rank)?, piece);
            squares += 1;
        }
    }
    (squares == 81).then_some(())
}

fn fill_hand(position: &mut Position, side: Side, hand: Value) -> Option<()> {
    matches!(hand.token(), "{" | "null").then_some(())?;
    for (code, count) in hand.members().filter(|&(_, count)| number(count) != Some(0)) {
        let kind = kind_of_code(&code).filter(|kind| kind.hand_slot().is_some())?;
        position.fill_hand(side, kind, number(count)?);
    }
    Some(())
}
