//! Moves in characters, simplified or traditional: `炮二平五`, `馬８進７`, `前兵进一`.

use std::str::Chars;

use super::relative::{Direction, Relative, Which};
use super::stack::Order;
use super::symbols::{SYMBOLS, Symbol};
use crate::text::{NUMERALS, wide_digit};
use crate::{Kind, Side};

#[derive(Clone, Copy)]
pub(super) enum Script {
    Simplified,
    Traditional,
}

/// Whether a text starts with a character, and so not with a letter, full-width or not.
#[inline]
pub(super) fn may_start(text: &str) -> bool {
    matches!(text.as_bytes(), [0xe3..=0xe9, ..])
}

/// A piece, its file, a direction and a number, all of full width, which nearly every move is.
#[inline]
pub(super) fn scan_usual(text: &str) -> Option<(Relative, &str)> {
    let &[a, b, c, d, ..] = text.as_bytes().as_chunks().0 else { return None };
    match (SYMBOLS.of_wide(a)?, SYMBOLS.of_wide(b)?, SYMBOLS.of_wide(c)?, SYMBOLS.of_wide(d)?) {
        (
            Symbol::Piece(kind),
            Symbol::Number(file),
            Symbol::Direction(direction),
            Symbol::Number(number),
        ) => {
            Some((Relative { kind, which: Which::File(file), direction, number }, text.get(12..)?))
        }
        _ => None,
    }
}

/// The move at the start of a text, and the text after it.
#[inline]
pub(super) fn scan(text: &str) -> Option<(Relative, &str)> {
    let mut chars = text.chars();
    let first = chars.next()?;
    let second = next_char(&mut chars)?;
    let mut third = next_char(&mut chars)?;
    let (kind, which) = match (SYMBOLS.of(first)?, second, third) {
        (Symbol::Piece(kind), Symbol::Number(file), _) => (kind, Which::File(file)),
        (Symbol::Order(order), Symbol::Piece(kind), Symbol::Number(file)) => {
            third = next_char(&mut chars)?;
            (kind, Which::Both(order, file))
        }
        (Symbol::Order(order), Symbol::Piece(kind), _)
        | (Symbol::Piece(kind), Symbol::Order(order), _) => (kind, Which::Doubled(order)),
        (Symbol::Order(order), Symbol::Number(file), _) => {
            (Kind::Soldier, Which::Both(order, file))
        }
        (Symbol::Number(place), Symbol::Piece(kind), _) if NUMERALS.contains(&first) => {
            (kind, Which::Doubled(Order::Nth(place)))
        }
        _ => return None,
    };
    let (Symbol::Direction(direction), Symbol::Number(number)) = (third, next_char(&mut chars)?)
    else {
        return None;
    };
    Some((Relative { kind, which, direction, number }, chars.as_str()))
}

/// Typesetting often puts a space round a digit: `马 8 进 7`.
#[inline]
fn next_char(chars: &mut Chars<'_>) -> Option<Symbol> {
    let ch = chars.next()?;
    match SYMBOLS.of(ch) {
        None if matches!(ch, ' ' | '\u{a0}' | '\u{3000}') => SYMBOLS.of(chars.next()?),
        found => found,
    }
}

/// Whether a word that is no move has enough of one's characters in their places to be a mistyped one.
pub(crate) fn resembles_move(word: &str) -> bool {
    let chars = || word.chars().map(|ch| SYMBOLS.of(ch));
    let fits = chars().take(4).enumerate().filter(|ch| {
        matches!(
            ch,
            (0, Some(Symbol::Order(_)))
                | (0 | 1, Some(Symbol::Piece(_)))
                | (1 | 3, Some(Symbol::Number(_)))
                | (2, Some(Symbol::Direction(_)))
        )
    });
    match fits.count() {
        ..2 => false,
        2 => chars().nth(5).is_none() && chars().any(|ch| matches!(ch, Some(Symbol::Direction(_)))),
        _ => true,
    }
}

/// The side that a move in characters seems to be, since Red has Chinese numerals and Black digits.
/// Not every writer keeps to that, so it is only evidence.
pub(crate) fn side_by_numerals(text: &str) -> Option<Side> {
    let numbers =
        text.chars().skip(1).filter(|&ch| matches!(SYMBOLS.of(ch), Some(Symbol::Number(_))));
    let mut sides = numbers.map(|ch| Side::BOTH[usize::from(!NUMERALS.contains(&ch))]);
    let first = sides.next().filter(|_| may_start(text))?;
    sides.all(|side| side == first).then_some(first)
}

pub(super) fn spell(m: Relative, side: Side, script: Script) -> Option<String> {
    let in_script = |simplified, traditional| match script {
        Script::Simplified => simplified,
        Script::Traditional => traditional,
    };
    let by_side = |red, black| if side == Side::First { red } else { black };
    let numeral = |value: u8| NUMERALS[usize::from(value) - 1];
    let number = |value| by_side(numeral(value), wide_digit(value));
    let piece = match m.kind {
        Kind::General => by_side(in_script('帅', '帥'), in_script('将', '將')),
        Kind::Advisor => by_side('仕', '士'),
        Kind::Elephant => by_side('相', '象'),
        Kind::Horse => in_script('马', '馬'),
        Kind::Chariot => in_script('车', '車'),
        Kind::Cannon => '炮',
        _ => by_side('兵', '卒'),
    };
    let [first, second] = match m.which {
        Which::File(file) => [piece, number(file)],
        Which::Doubled(Order::Front) => ['前', piece],
        Which::Doubled(Order::Middle) => ['中', piece],
        Which::Doubled(Order::Rear) => [in_script('后', '後'), piece],
        Which::Doubled(Order::Nth(place)) => [numeral(place), piece],
        Which::Both(..) => return None,
    };
    let direction = match m.direction {
        Direction::Forward => in_script('进', '進'),
        Direction::Back => '退',
        Direction::Across => '平',
    };
    Some([first, second, direction, number(m.number)].into_iter().collect())
}
