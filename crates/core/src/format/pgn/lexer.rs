//! Cuts PGN into tokens. Full-width signs count as their ASCII twins, and no spaces are needed.

use super::{comment, header, tags};
use crate::Outcome;
use crate::text::{Lines, is_blank, narrow};
use crate::xiangqi::notation::{Written, resembles_move};
use crate::xiangqi::result::outcome;

#[derive(Clone, Copy)]
pub(super) enum Kind<'a> {
    /// A tag with this name. The token's text is its value.
    Tag(&'a str),
    /// A header without brackets, with this name. The token's text is its value.
    Header(&'a str),
    /// A move number, with a dot or without.
    Number {
        is_one: bool,
        is_dotted: bool,
    },
    Move(Written),
    /// The token's text is what stands between the braces.
    Comment {
        is_closed: bool,
    },
    Annotation(u8),
    Open,
    Close,
    Result(Outcome),
    /// Anything else, up to the next space or bracket.
    Word,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind<'a>,
    pub(super) text: &'a str,
    pub(super) line: u64,
    pub(super) starts_line: bool,
}

impl Token<'_> {
    /// Whether this word was most likely meant as a move.
    pub(super) fn resembles_move(&self) -> bool {
        let signs = || self.text.chars().map(narrow);
        resembles_move(self.text)
            || (signs().nth(7).is_none()
                && signs().all(|sign| sign.is_ascii_graphic())
                && signs().any(|sign| sign.is_ascii_alphabetic())
                && signs().take(3).any(|sign| sign.is_ascii_digit()))
    }
}

/// The signs that stand for numeric annotations, the longer before the shorter.
#[rustfmt::skip]
const ANNOTATIONS: [(&str, u8); 16] = [
    ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("!", 1), ("?", 2),
    ("+/-", 16), ("-/+", 17), ("+-", 18), ("-+", 19), ("+=", 14), ("=+", 15),
    ("=", 10), ("∞", 13), ("±", 16), ("∓", 17),
];

/// The tokens of a text. A copy is cheap, and is how to look ahead.
#[derive(Clone)]
pub(super) struct Lexer<'a> {
    rest: &'a str,
    line: u64,
    starts_line: bool,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str, first_line: u64) -> Self {
        Lexer { rest: text, line: first_line, starts_line: true }
    }

    /// The text that has not been read.
    pub(super) fn rest(&self) -> &'a str {
        self.rest
    }

    /// The text that was read since `earlier` was copied.
    pub(super) fn since(&self, earlier: &Lexer<'a>) -> &'a str {
        &earlier.rest[..earlier.rest.len() - self.rest.len()]
    }

    pub(super) fn peek(&self) -> Option<Kind<'a>> {
        self.clone().next().map(|token| token.kind)
    }

    /// The next move and whether it has a number, if they are written as nearly all are. Move 1 is
    /// left to [`next`](Lexer::next), since it may start another game.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn usual_move(&mut self) -> Option<(Written, Token<'a>, bool)> {
        let (mut at, mut line, bytes) = (0, self.line, self.rest.as_bytes());
        loop {
            match bytes[at..] {
                [b' ', ..] => at += 1,
                [b'\r', b'\n', ..] => (at, line) = (at + 2, line + 1),
                [b'\n', ..] => (at, line) = (at + 1, line + 1),
                _ => break,
            }
        }
        let number = match bytes[at..] {
            [b'2'..=b'9', b'.', b' ', ..] => 3,
            [b'0'..=b'9', b'0'..=b'9', b'.', b' ', ..] => 4,
            _ => 0,
        };
        let start = self.rest.get(at + number..)?;
        let (written, rest) = Written::scan_usual(start)?;
        let (text, starts_line) = (start.get(..start.len() - rest.len())?, false);
        *self = Lexer { rest, line, starts_line };
        Some((written, Token { kind: Kind::Move(written), text, line, starts_line }, number > 0))
    }

    /// Passes spaces, line ends and punctuation that means nothing, and gives the sign after them.
    #[inline]
    fn skip_gap(&mut self) -> Option<char> {
        loop {
            let (length, lines) = match self.rest.as_bytes() {
                [b' ', ..] => (1, 0),
                [b'\r', b'\n', ..] => (2, 1),
                [b'\r', b'\r', b'\n', ..] => (3, 1),
                [b'\n' | b'\r', ..] => (1, 1),
                _ => match self.rest.chars().next()? {
                    sign @ ('0'..='9' | '㐀'..='鿿') => return Some(sign),
                    '%' if self.starts_line => (line_length(self.rest), 0),
                    sign if is_gap(sign) => (sign.len_utf8(), 0),
                    sign => return Some(sign),
                },
            };
            self.rest = &self.rest[length..];
            self.line += lines;
            self.starts_line |= lines > 0;
        }
    }

    /// Takes the text up to `rest`.
    #[inline]
    fn take(&mut self, kind: Kind<'a>, rest: &'a str) -> (Kind<'a>, &'a str) {
        let text = &self.rest[..self.rest.len() - rest.len()];
        self.rest = rest;
        (kind, text)
    }

    fn comment(
        &mut self,
        (text, rest, is_closed): (&'a str, &'a str, bool),
    ) -> (Kind<'a>, &'a str) {
        let lines = Lines::new(text, 0).count() as u64;
        self.line += if text.ends_with(['\n', '\r']) { lines } else { lines.saturating_sub(1) };
        self.rest = rest;
        self.starts_line = !is_closed;
        (Kind::Comment { is_closed }, text)
    }

    /// Any token but a move or a plain move number.
    #[inline(never)]
    fn other(&mut self, sign: char) -> (Kind<'a>, &'a str) {
        let after = &self.rest[sign.len_utf8()..];
        let (kind, rest) = match narrow(sign) {
            '{' => return self.comment(comment::split(after, sign != '{')),
            ';' => {
                let (text, rest) = after.split_at(line_length(after));
                return self.comment((text, rest, true));
            }
            '(' => (Kind::Open, after),
            ')' => (Kind::Close, after),
            '*' => (Kind::Result(Outcome::Unknown), after),
            _ => {
                if let Some((name, value, rest)) = tags::scan(self.rest) {
                    self.rest = rest;
                    return (Kind::Tag(name), value);
                }
                result(self.rest)
                    .or_else(|| number(self.rest))
                    .or_else(|| annotation(self.rest))
                    .unwrap_or_else(|| self.word(after))
            }
        };
        self.take(kind, rest)
    }

    fn word(&self, after_first: &'a str) -> (Kind<'a>, &'a str) {
        let rest = after_first.trim_start_matches(|sign| !ends_word(sign));
        let word = self.rest[..self.rest.len() - rest.len()].trim_end_matches(is_gap);
        // 和 alone is as likely to be "and".
        (outcome(word).filter(|_| word != "和").map_or(Kind::Word, Kind::Result), rest)
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        let sign = self.skip_gap()?;
        let (line, starts_line) = (self.line, std::mem::take(&mut self.starts_line));
        let (kind, text) = if let Some((kind, rest)) = plain_number(self.rest) {
            self.take(kind, rest)
        } else if sign != '['
            && let Some((written, rest)) = Written::scan(self.rest)
        {
            self.take(Kind::Move(written), rest)
        } else if starts_line
            && !sign.is_ascii()
            && let Some((name, value, rest)) = header::scan(self.rest)
        {
            // Another header may follow on the same line.
            (self.rest, self.starts_line) = (rest, true);
            (Kind::Header(name), value)
        } else {
            self.other(sign)
        };
        Some(Token { kind, text, line, starts_line })
    }
}

/// The usual move number, `12. `, which can be nothing else.
#[inline]
fn plain_number(text: &str) -> Option<(Kind<'_>, &str)> {
    let digits = text.bytes().take(4).take_while(u8::is_ascii_digit).count();
    (digits > 0 && text.as_bytes()[digits..].starts_with(b". ")).then(|| {
        (Kind::Number { is_one: text.starts_with("1."), is_dotted: true }, &text[digits + 2..])
    })
}

fn number(text: &str) -> Option<(Kind<'_>, &str)> {
    let after = text.trim_start_matches(is_digit);
    let digits = &text[..text.len() - after.len()];
    let rest = after.trim_start_matches(|sign| matches!(narrow(sign), '.' | '。' | '、' | '…'));
    let kind =
        Kind::Number { is_one: matches!(digits, "1" | "１"), is_dotted: rest.len() < after.len() };
    (!digits.is_empty()).then_some((kind, rest))
}

fn result(text: &str) -> Option<(Kind<'_>, &str)> {
    ["1-0", "0-1", "1/2-1/2", "½-½", "1–0", "0–1", "0.5-0.5", "1/2"].into_iter().find_map(|word| {
        let rest = strip_narrowed(text, word).filter(|rest| !rest.starts_with(is_digit))?;
        Some((Kind::Result(outcome(word)?), rest))
    })
}

fn annotation(text: &str) -> Option<(Kind<'_>, &str)> {
    if let Some(digits) = strip_narrowed(text, "$") {
        let rest = digits.trim_start_matches(|sign: char| sign.is_ascii_digit());
        return Some((Kind::Annotation(digits[..digits.len() - rest.len()].parse().ok()?), rest));
    }
    ANNOTATIONS.into_iter().find_map(|(signs, value)| {
        // A row of equals signs is a rule, not a verdict.
        let rest = strip_narrowed(text, signs).filter(|rest| !rest.starts_with(['=', '＝']))?;
        Some((Kind::Annotation(value), rest))
    })
}

fn strip_narrowed<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let mut signs = text.chars();
    prefix.chars().all(|sign| signs.next().map(narrow) == Some(sign)).then_some(signs.as_str())
}

fn line_length(text: &str) -> usize {
    memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())
}

fn is_digit(sign: char) -> bool {
    narrow(sign).is_ascii_digit()
}

fn is_gap(sign: char) -> bool {
    is_blank(sign) || matches!(narrow(sign), '.' | ',' | '…' | '。' | '、') || sign == '；'
}

fn ends_word(sign: char) -> bool {
    is_blank(sign) || matches!(narrow(sign), '{' | '(' | ')' | '[')
}
