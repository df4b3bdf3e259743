//! A start position that a record gives for itself.

use std::borrow::Cow;

use super::{START, START_FEN};
use crate::fen::count_rows;
use crate::record::Builder;
use crate::text::narrow;
use crate::{Loss, Place, Position, Variant};

/// Reads a FEN that has to be xiangqi's, or gives the cause.
pub(crate) fn from_fen(fen: &str) -> Result<Position, String> {
    // Many programs write the even start out in every game.
    if fen == START_FEN {
        return Ok(START.clone());
    }
    let fen =
        &if fen.is_ascii() { Cow::Borrowed(fen) } else { fen.chars().map(in_letters).collect() };
    let other_rows = |rows| format!("the FEN has {rows} rows; xiangqi has 10");
    match Position::from_fen(fen) {
        Ok(position) if position.variant() == Variant::Xiangqi => Ok(position),
        Ok(_) => Err(other_rows(9)),
        Err(why) => Err(match count_rows(fen.split_whitespace().next().unwrap_or_default()) {
            10 => format!("in the FEN, {why}"),
            rows => other_rows(rows),
        }),
    }
}

/// A character of a FEN that is written in Chinese, where 車 is Red's and 车 Black's.
fn in_letters(ch: char) -> char {
    let mut pairs =
        "車馬相仕帅帥炮兵车马象士将將砲卒红紅黑".chars().zip("RNBAKKCPrnbakkcpwwb".chars());
    pairs.find(|&(own, _)| own == ch).map_or(narrow(ch), |(_, letter)| letter)
}

/// Starts a record from a position, or reports why it cannot be read.
pub(crate) fn set(builder: &mut Builder, start: Result<Position, String>, place: Place) {
    match start {
        Ok(start) => builder.set_start(start),
        Err(cause) => {
            builder.error(place, format_args!("the start position cannot be read: {cause}"));
            builder.lose_start();
        }
    }
}

/// What is lost of a start by a format that has no FEN's counters.
pub(crate) fn lost_counters(start: &Position) -> Option<Loss> {
    (start.move_number > 1 || start.quiet_plies > 0)
        .then_some(Loss::Start("the move counters of the start position"))
}
