//! What each character of a Chinese move means.

use super::relative::{Direction, Order};
use crate::Kind;
use crate::signs::Signs;

#[derive(Clone, Copy)]
pub(super) enum Sign {
    Piece(Kind),
    Order(Order),
    Direction(Direction),
    Number(u8),
}

pub(super) static SIGNS: Signs<Sign, 373> = Signs::new(&[
    (&['帅', '帥', '将', '將'], Sign::Piece(Kind::General)),
    (&['仕', '士'], Sign::Piece(Kind::Advisor)),
    (&['相', '象'], Sign::Piece(Kind::Elephant)),
    (&['马', '馬', '傌', '㐷'], Sign::Piece(Kind::Horse)),
    (&['车', '車', '俥', '伡', '硨'], Sign::Piece(Kind::Chariot)),
    (&['炮', '砲', '包'], Sign::Piece(Kind::Cannon)),
    (&['兵', '卒'], Sign::Piece(Kind::Soldier)),
    (&['前'], Sign::Order(Order::Front)),
    (&['中'], Sign::Order(Order::Middle)),
    (&['后', '後'], Sign::Order(Order::Rear)),
    (&['进', '進'], Sign::Direction(Direction::Forward)),
    (&['退'], Sign::Direction(Direction::Back)),
    (&['平'], Sign::Direction(Direction::Across)),
    (&['一', '１', '1'], Sign::Number(1)),
    (&['二', '２', '2'], Sign::Number(2)),
    (&['三', '３', '3'], Sign::Number(3)),
    (&['四', '４', '4'], Sign::Number(4)),
    (&['五', '５', '5'], Sign::Number(5)),
    (&['六', '６', '6'], Sign::Number(6)),
    (&['七', '７', '7'], Sign::Number(7)),
    (&['八', '８', '8'], Sign::Number(8)),
    (&['九', '９', '9'], Sign::Number(9)),
]);

/// The piece that a character names.
pub(crate) fn piece_kind(character: char) -> Option<Kind> {
    match SIGNS.of(character)? {
        Sign::Piece(kind) => Some(kind),
        _ => None,
    }
}
