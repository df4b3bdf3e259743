//! What each character of a Chinese move means.

use super::relative::Direction;
use super::stack::Order;
use crate::Kind;
use crate::char_table::CharTable;

#[derive(Clone, Copy)]
pub(super) enum Symbol {
    Piece(Kind),
    Order(Order),
    Direction(Direction),
    Number(u8),
}

pub(super) static SYMBOLS: CharTable<Symbol, 373> = CharTable::new(&[
    (&['帅', '帥', '将', '將'], Symbol::Piece(Kind::General)),
    (&['仕', '士'], Symbol::Piece(Kind::Advisor)),
    (&['相', '象'], Symbol::Piece(Kind::Elephant)),
    (&['马', '馬', '傌', '㐷'], Symbol::Piece(Kind::Horse)),
    (&['车', '車', '俥', '伡', '硨'], Symbol::Piece(Kind::Chariot)),
    (&['炮', '砲', '包'], Symbol::Piece(Kind::Cannon)),
    (&['兵', '卒'], Symbol::Piece(Kind::Soldier)),
    (&['前'], Symbol::Order(Order::Front)),
    (&['中'], Symbol::Order(Order::Middle)),
    (&['后', '後'], Symbol::Order(Order::Rear)),
    (&['进', '進'], Symbol::Direction(Direction::Forward)),
    (&['退'], Symbol::Direction(Direction::Back)),
    (&['平'], Symbol::Direction(Direction::Across)),
    (&['一', '１', '1'], Symbol::Number(1)),
    (&['二', '２', '2'], Symbol::Number(2)),
    (&['三', '３', '3'], Symbol::Number(3)),
    (&['四', '４', '4'], Symbol::Number(4)),
    (&['五', '５', '5'], Symbol::Number(5)),
    (&['六', '６', '6'], Symbol::Number(6)),
    (&['七', '７', '7'], Symbol::Number(7)),
    (&['八', '８', '8'], Symbol::Number(8)),
    (&['九', '９', '9'], Symbol::Number(9)),
]);

/// The piece that a character names.
pub(crate) fn piece_kind(character: char) -> Option<Kind> {
    match SYMBOLS.of(character)? {
        Symbol::Piece(kind) => Some(kind),
        _ => None,
    }
}
