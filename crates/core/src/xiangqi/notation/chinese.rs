//! Moves in characters, simplified or traditional: `炮二平五`, `馬８進７`, `前兵进一`.

use std::str::Chars;

use super::relative::{Direction, Order, Relative, Which};
use crate::text::{NUMERALS, digit, wide_digit};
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

/// The move at the start of a text, and the text after it.
#[inline]
pub(super) fn scan(text: &str) -> Option<(Relative, &str)> {
    let mut signs = text.chars();
    let (first, second) = (signs.next()?, next_sign(&mut signs)?);
    let mut third = next_sign(&mut signs)?;
    let (kind, which) = match kind(first) {
        Some(kind) => match number(second) {
            Some(file) => (kind, Which::File(file)),
            None => (kind, Which::Doubled(order(second)?)),
        },
        None => match (order(first), kind(second), number(third)) {
            (Some(order), Some(kind), Some(file)) => {
                third = next_sign(&mut signs)?;
                (kind, Which::Both(order, file))
            }
            (Some(order), Some(kind), None) => (kind, Which::Doubled(order)),
            (Some(order), None, _) => (Kind::Soldier, Which::Both(order, number(second)?)),
            (None, kind, _) if NUMERALS.contains(&first) => {
                (kind?, Which::Doubled(Order::Nth(number(first)?)))
            }
            (None, ..) => return None,
        },
    };
    let (direction, number) = (direction(third)?, number(next_sign(&mut signs)?)?);
    Some((Relative { kind, which, direction, number }, signs.as_str()))
}

/// Whether a word that is no move has enough of one's signs in their places to be a mistyped one.
pub(crate) fn resembles_move(word: &str) -> bool {
    let mut signs = word.chars();
    let tests: [fn(char) -> bool; 4] = [
        |sign| kind(sign).is_some() || order(sign).is_some(),
        |sign| digit(sign).is_some() || kind(sign).is_some(),
        |sign| direction(sign).is_some(),
        |sign| digit(sign).is_some(),
    ];
    let fits = tests.into_iter().filter(|test| signs.next().is_some_and(test)).count();
    (fits == 3) || (fits == 2 && word.chars().count() <= 5 && word.chars().any(tests[2]))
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

/// Typesetting often puts a space round a digit: `马 8 进 7`.
#[inline]
fn next_sign(signs: &mut Chars<'_>) -> Option<char> {
    match signs.next()? {
        ' ' | '\u{a0}' | '\u{3000}' => signs.next(),
        sign => Some(sign),
    }
}

#[inline]
fn kind(sign: char) -> Option<Kind> {
    Some(match sign {
        '帅' | '帥' | '将' | '將' => Kind::General,
        '仕' | '士' => Kind::Advisor,
        '相' | '象' => Kind::Elephant,
        '马' | '馬' | '傌' | '㐷' => Kind::Horse,
        '车' | '車' | '俥' | '伡' | '硨' => Kind::Chariot,
        '炮' | '砲' | '包' => Kind::Cannon,
        '兵' | '卒' => Kind::Soldier,
        _ => return None,
    })
}

fn order(sign: char) -> Option<Order> {
    match sign {
        '前' => Some(Order::Front),
        '中' => Some(Order::Middle),
        '后' | '後' => Some(Order::Rear),
        _ => None,
    }
}

#[inline]
fn direction(sign: char) -> Option<Direction> {
    match sign {
        '进' | '進' => Some(Direction::Forward),
        '退' => Some(Direction::Back),
        '平' => Some(Direction::Across),
        _ => None,
    }
}

#[inline]
fn number(sign: char) -> Option<u8> {
    digit(sign).filter(|&value| value > 0)
}
