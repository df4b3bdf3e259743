//! The start position: `55k` is a king on 55, and `22R` a promoted rook on 22.

use super::parameters::{Parameters, Value};
use crate::record::Builder;
use crate::text::{excerpt, is_blank};
use crate::{Kind, Piece, Position, Side, Square, Variant};

/// Each side's parameters for the board and for the hand.
pub(super) const SIDES: [(Side, &str, &str); 2] =
    [(Side::First, "sOnBoard", "sOnHand"), (Side::Second, "gOnBoard", "gOnHand")];

pub(super) fn square(digits: &[u8]) -> Option<Square> {
    let [file, rank] = digits else { return None };
    Square::shogi(file.wrapping_sub(b'0'), rank.wrapping_sub(b'0'))
}

pub(super) fn kind(letter: u8) -> Option<Kind> {
    let kind = Kind::from_letter(Variant::Shogi, letter.into())?;
    Some(kind.promoted().filter(|_| letter.is_ascii_uppercase()).unwrap_or(kind))
}

pub(super) fn letter(kind: Kind) -> char {
    if kind.is_promoted() { kind.letter() } else { kind.letter().to_ascii_lowercase() }
}

/// The position that the parameters set up. A side without a list has its usual pieces.
pub(super) fn position(parameters: &Parameters, builder: &mut Builder) -> Position {
    let mut position = Position::empty(Variant::Shogi);
    for (side, on_board, in_hand) in SIDES {
        if let Some(list) = parameters.get(on_board) {
            place(&mut position, side, list, builder);
        }
        if let Some(list) = parameters.get(in_hand) {
            hand_out(&mut position, side, list, builder);
        }
    }
    let is_listed = SIDES.map(|(_, on_board, _)| parameters.get(on_board).is_some());
    for (at, piece) in Position::start(Variant::Shogi).pieces() {
        if !is_listed[piece.side() as usize] && position.piece_at(at).is_none() {
            position.put(at, Some(piece));
        }
    }
    position
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(|ch| is_blank(ch) || ",\"'".contains(ch)).filter(|item| !item.is_empty())
}

fn place(position: &mut Position, side: Side, list: Value, builder: &mut Builder) {
    for item in items(list.text) {
        let placed = item.as_bytes().split_last().and_then(|(&k, at)| square(at).zip(kind(k)));
        let item = excerpt(item);
        match placed {
            Some((at, kind)) if position.piece_at(at).is_none() => {
                position.put(at, Some(Piece::new(side, kind)));
            }
            Some(_) => builder.error(
                list.place(),
                format_args!("{item} is left out: another piece is listed on its square"),
            ),
            None => builder.error(
                list.place(),
                format_args!("{item} is not a file, a rank and a piece, such as 55k"),
            ),
        }
    }
}

fn hand_out(position: &mut Position, side: Side, list: Value, builder: &mut Builder) {
    for item in items(list.text) {
        let held = if let [letter] = item.as_bytes() { kind(*letter) } else { None };
        match held.map(Kind::unpromoted).filter(|kind| kind.hand_slot().is_some()) {
            Some(kind) => position.add_to_hand(side, kind, 1),
            None => builder.error(
                list.place(),
                format_args!("{} is not a piece in hand: p, l, n, s, g, b or r", excerpt(item)),
            ),
        }
    }
}
