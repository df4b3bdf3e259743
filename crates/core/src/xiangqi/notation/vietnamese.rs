//! Vietnamese moves, in letters (`P2-5`, `M8.7`, `Xt/2`) or in words (`Pháo 2 bình 5`).

use super::relative::{Direction, Relative, Which};
use super::stack::Order;
use crate::Kind;
use crate::text::is_blank;

/// The move in letters at the start of a text, and the text after it. Many are valid WXF too, with
/// another meaning.
pub(super) fn scan_letters(text: &str) -> Option<(Relative, &str)> {
    let letter = |at: usize| text.as_bytes().get(at).map(u8::to_ascii_lowercase);
    let (kind, at) = match letter(0)? {
        // In `Tg.1` the g is "middle", which no elephant can be.
        b't' if letter(1)? == b'g' => (Kind::General, 2),
        b'x' => (Kind::Chariot, 1),
        b'm' => (Kind::Horse, 1),
        b't' | b'v' => (Kind::Elephant, 1),
        b's' => (Kind::Advisor, 1),
        b'p' => (Kind::Cannon, 1),
        b'b' | b'c' => (Kind::Soldier, 1),
        _ => return None,
    };
    let order = match letter(at)? {
        b't' => Some(Order::Front),
        b'g' => Some(Order::Middle),
        b's' => Some(Order::Rear),
        _ => None,
    };
    let at = at + usize::from(order.is_some());
    let file = number(letter(at)?);
    let at = at + usize::from(file.is_some());
    let direction = match letter(at)? {
        b'.' => Direction::Forward,
        b'/' => Direction::Back,
        b'-' => Direction::Across,
        _ => return None,
    };
    let (which, number) = (which(order, file)?, number(letter(at + 1)?)?);
    Some((Relative { kind, which, direction, number }, &text[at + 2..]))
}

const PIECES: [(&str, Kind); 10] = [
    ("xe", Kind::Chariot),
    ("ma", Kind::Horse),
    ("tuong", Kind::Elephant),
    ("voi", Kind::Elephant),
    ("si", Kind::Advisor),
    ("sy", Kind::Advisor),
    ("phao", Kind::Cannon),
    ("tot", Kind::Soldier),
    ("chot", Kind::Soldier),
    ("binh", Kind::Soldier),
];

const ORDERS: [(&str, Order); 3] =
    [("truoc", Order::Front), ("giua", Order::Middle), ("sau", Order::Rear)];

const DIRECTIONS: [(&str, Direction); 5] = [
    ("tien", Direction::Forward),
    ("tan", Direction::Forward),
    ("thoai", Direction::Back),
    ("lui", Direction::Back),
    ("binh", Direction::Across),
];

/// The move in words at the start of a text, with or without accents, and the text after it.
pub(super) fn scan_words(text: &str) -> Option<(Relative, &str)> {
    let mut rest = text;
    let kind = take_word(&mut rest, &PIECES)?;
    let which = which(take_word(&mut rest, &ORDERS), take_number(&mut rest))?;
    let (direction, number) = (take_word(&mut rest, &DIRECTIONS)?, take_number(&mut rest)?);
    // Only accents tell tướng, the general, from tượng, the elephant, but no move fits both.
    let is_general = kind == Kind::Elephant
        && (direction == Direction::Across || (number == 1 && matches!(which, Which::File(4..=6))));
    let kind = if is_general { Kind::General } else { kind };
    Some((Relative { kind, which, direction, number }, rest))
}

fn which(order: Option<Order>, file: Option<u8>) -> Option<Which> {
    match (order, file) {
        (Some(order), Some(file)) => Some(Which::Both(order, file)),
        _ => order.map(Which::Doubled).or(file.map(Which::File)),
    }
}

fn number(byte: u8) -> Option<u8> {
    matches!(byte, b'1'..=b'9').then(|| byte - b'0')
}

fn past_spaces(text: &str) -> &str {
    text.trim_start_matches(|ch| is_blank(ch) && !matches!(ch, '\n' | '\r'))
}

fn take_number(text: &mut &str) -> Option<u8> {
    let start = past_spaces(text);
    let number = number(*start.as_bytes().first()?)?;
    *text = &start[1..];
    Some(number)
}

fn take_word<T: Copy>(text: &mut &str, words: &[(&str, T)]) -> Option<T> {
    let start = past_spaces(text);
    let (meaning, rest) =
        words.iter().find_map(|&(word, meaning)| Some((meaning, past(word, start)?)))?;
    *text = rest;
    Some(meaning)
}

/// The text after a word. Any accented letter stands for any vowel, and separate accents for nothing.
fn past<'a>(word: &str, mut text: &'a str) -> Option<&'a str> {
    let is_accented = |ch| matches!(ch, 'À'..='ư' | 'Ạ'..='ỹ');
    for letter in word.chars() {
        let fits = |ch: char| {
            ch.eq_ignore_ascii_case(&letter) || (is_accented(ch) && "aeiouy".contains(letter))
        };
        text =
            text.strip_prefix(fits)?.trim_start_matches(|ch| matches!(ch, '\u{300}'..='\u{36f}'));
    }
    (!text.starts_with(|ch: char| ch.is_ascii_alphabetic() || is_accented(ch))).then_some(text)
}
