//! Moves in characters, simplified or traditional: `炮二平五`, `馬８進７`, `前兵进一`.

use std::str::Chars;

use super::relative::{Direction, Order, Relative, Which};
use super::signs::{SIGNS, Sign};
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
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn scan_usual(text: &str) -> Option<(Relative, &str)> {
    let &[a, b, c, d, ..] = text.as_bytes().as_chunks().0 else { return None };
    match (SIGNS.of_wide(a)?, SIGNS.of_wide(b)?, SIGNS.of_wide(c)?, SIGNS.of_wide(d)?) {
        (
            Sign::Piece(kind),
            Sign::Number(file),
            Sign::Direction(direction),
            Sign::Number(number),
        ) => {
            Some((Relative { kind, which: Which::File(file), direction, number }, text.get(12..)?))
        }
        _ => None,
    }
}

/// The move at the start of a text, and the text after it.
#[inline]
pub(super) fn scan(text: &str) -> Option<(Relative, &str)> {
    let mut signs = text.chars();
    let first = signs.next()?;
    let second = next_sign(&mut signs)?;
    let mut third = next_sign(&mut signs)?;
    let (kind, which) = match (SIGNS.of(first)?, second, third) {
        (Sign::Piece(kind), Sign::Number(file), _) => (kind, Which::File(file)),
        (Sign::Order(order), Sign::Piece(kind), Sign::Number(file)) => {
            third = next_sign(&mut signs)?;
            (kind, Which::Both(order, file))
        }
        (Sign::Order(order), Sign::Piece(kind), _) | (Sign::Piece(kind), Sign::Order(order), _) => {
            (kind, Which::Doubled(order))
        }
        (Sign::Order(order), Sign::Number(file), _) => (Kind::Soldier, Which::Both(order, file)),
        (Sign::Number(place), Sign::Piece(kind), _) if NUMERALS.contains(&first) => {
            (kind, Which::Doubled(Order::Nth(place)))
        }
        _ => return None,
    };
    let (Sign::Direction(direction), Sign::Number(number)) = (third, next_sign(&mut signs)?) else {
        return None;
    };
    Some((Relative { kind, which, direction, number }, signs.as_str()))
}

/// Typesetting often puts a space round a digit: `马 8 进 7`.
#[inline(always)]
fn next_sign(signs: &mut Chars<'_>) -> Option<Sign> {
    let sign = signs.next()?;
    match SIGNS.of(sign) {
        None if matches!(sign, ' ' | '\u{a0}' | '\u{3000}') => SIGNS.of(signs.next()?),
        found => found,
    }
}

/// Whether a word that is no move has enough of one's signs in their places to be a mistyped one.
pub(crate) fn resembles_move(word: &str) -> bool {
    let signs = || word.chars().map(|sign| SIGNS.of(sign));
    let fits = signs().take(4).enumerate().filter(|sign| {
        matches!(
            sign,
            (0, Some(Sign::Order(_)))
                | (0 | 1, Some(Sign::Piece(_)))
                | (1 | 3, Some(Sign::Number(_)))
                | (2, Some(Sign::Direction(_)))
        )
    });
    match fits.count() {
        ..2 => false,
        2 => {
            signs().nth(5).is_none() && signs().any(|sign| matches!(sign, Some(Sign::Direction(_))))
        }
        _ => true,
    }
}

/// The side that a move in characters seems to be, since Red has Chinese numerals and Black digits.
/// Not every writer keeps to that, so it is only evidence.
pub(crate) fn side_by_numerals(text: &str) -> Option<Side> {
    let numbers =
        text.chars().skip(1).filter(|&sign| matches!(SIGNS.of(sign), Some(Sign::Number(_))));
    let mut sides = numbers.map(|sign| Side::BOTH[usize::from(!NUMERALS.contains(&sign))]);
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
