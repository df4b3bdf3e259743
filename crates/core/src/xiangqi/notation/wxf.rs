//! Moves in the World Xiangqi Federation's letters: `C2.5`, `h8+7`, `C+.5`, `+C=5`, `27=8`.

use super::relative::{Direction, Relative, Which};
use super::stack::Order;
use crate::text::narrow;
use crate::{Kind, Variant};

/// The move at the start of a text, and the text after it.
pub(super) fn scan(text: &str) -> Option<(Relative, &str)> {
    let mut chars = text.chars();
    let mut next = || chars.next().map(narrow);
    let (first, second) = (next()?, next()?);
    let (direction, target) = (direction(next()?)?, number(next()?)?);
    let rest = chars.as_str();
    let (kind, which) = match (kind(first), number(first), number(second)) {
        (Some(kind), _, Some(file)) => (kind, Which::File(file)),
        (Some(kind), _, None) => (kind, Which::Doubled(order(second)?)),
        // `12.13=2` is a move number and a move, not the move `12.1`.
        (None, Some(place @ ..=5), Some(file)) if !rest.starts_with(continues_move) => {
            (Kind::Soldier, Which::Both(Order::Nth(place), file))
        }
        _ if first == '.' => return None,
        (None, _, Some(file)) => (Kind::Soldier, Which::Both(order(first)?, file)),
        (None, _, None) => (kind(second)?, Which::Doubled(order(first)?)),
    };
    Some((Relative { kind, which, direction, number: target }, rest))
}

pub(super) fn spell(m: Relative) -> Option<String> {
    let digit = |value| char::from(b'0' + value);
    let [first, second] = match m.which {
        Which::File(file) => [letter(m.kind), digit(file)],
        Which::Doubled(Order::Front) => [letter(m.kind), '+'],
        Which::Doubled(Order::Middle) => [letter(m.kind), '='],
        Which::Doubled(Order::Rear) => [letter(m.kind), '-'],
        Which::Both(Order::Nth(place), file) => [digit(place), digit(file)],
        _ => return None,
    };
    let direction = match m.direction {
        Direction::Forward => '+',
        Direction::Back => '-',
        // `27.8` would look like a move number.
        Direction::Across if first.is_ascii_digit() => '=',
        Direction::Across => '.',
    };
    Some([first, second, direction, digit(m.number)].into_iter().collect())
}

/// A piece's initial in English, which for two of them is not its letter in FEN.
pub(super) fn letter(kind: Kind) -> char {
    match kind {
        Kind::Elephant => 'E',
        Kind::Horse => 'H',
        _ => kind.letter(),
    }
}

fn continues_move(ch: char) -> bool {
    let ch = narrow(ch);
    ch.is_ascii_digit() || direction(ch).is_some()
}

fn kind(ch: char) -> Option<Kind> {
    Kind::from_letter(Variant::Xiangqi, ch)
}

fn order(ch: char) -> Option<Order> {
    direction(ch).map(|direction| match direction {
        Direction::Forward => Order::Front,
        Direction::Back => Order::Rear,
        Direction::Across => Order::Middle,
    })
}

fn direction(ch: char) -> Option<Direction> {
    match ch {
        '+' => Some(Direction::Forward),
        '-' | '−' | '–' => Some(Direction::Back),
        '.' | '=' => Some(Direction::Across),
        _ => None,
    }
}

fn number(ch: char) -> Option<u8> {
    matches!(ch, '1'..='9').then(|| ch as u8 - b'0')
}
