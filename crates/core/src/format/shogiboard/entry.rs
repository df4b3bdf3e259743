//! The entries of a list of moves: `"s+2288J3:label*comment"`.

use super::markup::{after_break, plain, unquoted};
use super::setup::{kind, square};
use crate::text::{is_blank, line_ends, trim};
use crate::{Kind, Move, Place, Side, Square};

/// Where a piece comes from.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    Board { from: Square, promote: bool },
    Hand(Kind),
}

#[derive(Clone, Copy)]
pub(super) enum Content {
    /// A move to a square, or else to the marked one.
    Move(Side, Origin, Option<Square>),
    End(Option<Side>),
    /// A variation that replaces the move with this number.
    Variation(u32),
    /// The entry is only a comment.
    Nothing,
    Garbled,
}

pub(super) struct ListedMove {
    pub place: Place,
    pub content: Content,
    /// All that precedes the comment.
    pub text: String,
    pub number: Option<u32>,
    pub label: String,
    pub comment: String,
}

impl ListedMove {
    fn parse(text: &str, place: Place) -> ListedMove {
        // The star of USI's `P*5e` starts no comment.
        let is_drop = matches!(text.as_bytes(), [b'A'..=b'Z', b'*', b'1'..=b'9', ..]);
        let star = text.match_indices('*').nth(is_drop.into());
        let (text, comment) = star.map_or((text, ""), |(at, _)| (&text[..at], &text[at + 1..]));
        let text = trim(text);
        let (head, label) = text.split_once(':').unwrap_or((text, ""));
        let (code, number) = head.split_once(['=', 'J']).unwrap_or((head, ""));
        let content = match trim(code) {
            "" if text.is_empty() => Some(Content::Nothing),
            "C" => trim(label).trim_end_matches('手').parse().ok().map(Content::Variation),
            _ if without_number(text).is_empty() => Some(Content::Nothing),
            code => content(code),
        };
        ListedMove {
            place,
            content: content.unwrap_or(Content::Garbled),
            text: text.to_owned(),
            number: trim(number).parse().ok(),
            label: plain(trim(label)),
            comment: plain(comment),
        }
    }

    /// Whether the comment is an entry that Markdown's `**` was put before.
    pub(super) fn is_bold(&self) -> bool {
        let bare = self.comment.strip_prefix('*').map(|text| text.trim_start_matches(['"', '\'']));
        bare.is_some_and(|bare| !code(bare).is_empty() && starts_entry(bare))
    }
}

/// A text less the `12.` or `12...` before it.
pub(super) fn without_number(text: &str) -> &str {
    let rest = text.trim_start_matches(|ch: char| ch.is_ascii_digit());
    if rest.len() < text.len() && rest.starts_with('.') {
        rest.trim_start_matches('.')
    } else {
        text
    }
}

/// The move of a code such as `s-7677`.
pub(in crate::format) fn coded_move(code: &str) -> Option<Move> {
    match content(code)? {
        Content::Move(_, Origin::Hand(kind), Some(to)) => Some(Move::Drop { kind, to }),
        Content::Move(_, Origin::Board { from, promote }, Some(to)) => {
            Some(Move::Board { from, to, promote })
        }
        _ => None,
    }
}

fn content(code: &str) -> Option<Content> {
    let (side, action, rest) = match code.as_bytes() {
        b"x" => return Some(Content::End(None)),
        [b's', action, rest @ ..] => (Side::First, *action, rest),
        [b'g', action, rest @ ..] => (Side::Second, *action, rest),
        _ => return None,
    };
    let origin = match (action, rest) {
        (b'-', b"x") => return Some(Content::End(Some(side))),
        (b'-' | b'+', [_, _, from @ ..]) => {
            Origin::Board { from: square(from)?, promote: action == b'+' }
        }
        (b'd', [_, _, letter]) => Origin::Hand(kind(*letter)?.unpromoted()),
        _ => return None,
    };
    let to = if rest.starts_with(b"00") { None } else { Some(square(&rest[..2])?) };
    Some(Content::Move(side, origin, to))
}

/// The entries of a list, quoted or not.
pub(super) struct Entries<'a> {
    rest: &'a str,
    line: u64,
}

impl<'a> Entries<'a> {
    pub(super) fn new(list: &'a str, line: u64) -> Self {
        Entries { rest: list, line }
    }

    fn advance(&mut self, rest: &'a str) {
        self.line += line_ends(&self.rest[..self.rest.len() - rest.len()]);
        self.rest = rest;
    }
}

impl Iterator for Entries<'_> {
    type Item = ListedMove;

    fn next(&mut self) -> Option<ListedMove> {
        let is_gap = |ch| is_blank(ch) || ",[]`".contains(ch);
        self.advance(self.rest.trim_start_matches(is_gap));
        // A page's editor puts these where a line ends.
        while let Some(rest) = after_break(self.rest) {
            self.advance(rest.trim_start_matches(is_gap));
        }
        let place = Place::Line(self.line);
        let (entry, rest) = match *self.rest.as_bytes().first()? {
            quote @ (b'"' | b'\'') => {
                let (string, rest) = split_quoted(&self.rest[1..], quote);
                (ListedMove::parse(&unquoted(string), place), rest)
            }
            _ => {
                let (text, rest) = self.rest.split_at(bare_length(self.rest));
                (ListedMove::parse(trim(text), place), rest)
            }
        };
        self.advance(rest);
        Some(entry)
    }
}

fn split_quoted(text: &str, quote: u8) -> (&str, &str) {
    let mut is_escaped = false;
    let end = text.bytes().position(|byte| {
        let closes = byte == quote && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    });
    end.map_or((text, ""), |end| (&text[..end], &text[end + 1..]))
}

/// An entry without quotes ends with its line, or at a comma or a space. A label may hold any space
/// that no entry follows, and a comment all spaces and any such comma.
fn bare_length(text: &str) -> usize {
    let (mut in_label, mut in_comment) = (false, false);
    for (at, ch) in text.char_indices() {
        let after = &text[at + ch.len_utf8()..];
        match ch {
            '\n' | '\r' => return at,
            ',' if !in_comment || starts_entry(after) => return at,
            ']' if !in_comment && !in_label => return at,
            // Of a run of spaces, the last one decides.
            ' ' | '\t' if in_comment || after.starts_with([' ', '\t', '*']) => {}
            ' ' | '\t' if !in_label || ends_label(after) => return at,
            ':' => in_label = !text.starts_with('C'),
            '*' if at == 1 && text.starts_with(|ch: char| ch.is_ascii_uppercase()) => {}
            '*' => in_comment = true,
            _ => {}
        }
    }
    text.len()
}

fn starts_entry(text: &str) -> bool {
    let text = text.trim_start_matches([' ', '\t']);
    text.starts_with("C:") || code(text).is_empty() || content(code(text)).is_some()
}

/// In `P x 76` the `x` is a capture, and not the end of the game.
fn ends_label(after: &str) -> bool {
    match code(after) {
        "" => false,
        "x" => !after[1..].starts_with(' ') || after[1..].trim_start_matches(' ').starts_with("C:"),
        _ => starts_entry(after),
    }
}

pub(super) fn code(entry: &str) -> &str {
    entry.split(|ch| is_blank(ch) || ",=J:*".contains(ch)).next().unwrap_or_default()
}
