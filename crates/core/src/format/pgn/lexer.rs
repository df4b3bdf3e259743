//! Cuts PGN into tokens. Full-width characters count as their ASCII twins, and no spaces are needed.

use super::numbering::Slot;
use super::{comment, tags};
use crate::Outcome;
use crate::text::{Lines, is_blank, is_wordlike, narrow};
use crate::xiangqi::notation::{Written, resembles_move};
use crate::xiangqi::result::outcome;

#[derive(Clone, Copy)]
pub(super) enum Kind<'a> {
    /// A tag with this name. The token's text is its value.
    Tag(&'a str),
    /// A move number, with a dot or without.
    Number {
        slot: Slot,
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
}

impl Token<'_> {
    /// Whether this word is the `B` with which programs mark a move that has an alternative.
    pub(super) fn is_branch_mark(&self) -> bool {
        matches!(self.text, "B" | "m")
    }

    /// Whether this word was most likely meant as a move.
    pub(super) fn resembles_move(&self) -> bool {
        let chars = || self.text.chars().map(narrow);
        (resembles_move(self.text) && chars().nth(6).is_none())
            || (chars().nth(7).is_none()
                && chars().all(|ch| ch.is_ascii_graphic())
                && chars().any(|ch| ch.is_ascii_alphabetic())
                && chars().take(3).any(|ch| ch.is_ascii_digit()))
    }
}

/// The characters that stand for numeric annotations, the longer before the shorter.
#[rustfmt::skip]
const ANNOTATIONS: [(&str, u8); 16] = [
    ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("!", 1), ("?", 2),
    ("+/-", 16), ("-/+", 17), ("+-", 18), ("-+", 19), ("+=", 14), ("=+", 15),
    ("=", 10), ("∞", 13), ("±", 16), ("∓", 17),
];

/// How much of a line of words is taken at once, so that a text without line ends costs no more.
pub(super) const LONGEST_LINE: usize = 2000;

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

    /// The number of the line that is being read.
    pub(super) fn line(&self) -> u64 {
        self.line
    }

    /// The rest of this line.
    pub(super) fn rest_of_line(&self) -> &'a str {
        &self.rest[..line_length(self.rest)]
    }

    /// The rest of this line, or so many bytes of it: one line may be a whole file.
    pub(super) fn rest_of_line_up_to(&self, length: usize) -> &'a str {
        let start = &self.rest[..self.rest.floor_char_boundary(length)];
        &start[..line_length(start)]
    }

    /// Passes over some bytes of this line.
    pub(super) fn advance(&mut self, length: usize) {
        self.rest = &self.rest[length..];
        self.starts_line &= length == 0;
    }

    pub(super) fn skip_line(&mut self) {
        self.advance(line_length(self.rest));
    }

    pub(super) fn peek(&self) -> Option<Kind<'a>> {
        self.clone().next().map(|token| token.kind)
    }

    /// The next move, if it is written as nearly all are: with its number, or as a reply.
    #[inline]
    pub(super) fn usual_move(&mut self, expected: Slot) -> Option<(Written, Token<'a>)> {
        let (mut at, mut line, bytes) = (0, self.line, self.rest.as_bytes());
        loop {
            match bytes[at..] {
                [b' ', ..] => at += 1,
                [b'\r', b'\n', ..] => (at, line) = (at + 2, line + 1),
                [b'\n', ..] => (at, line) = (at + 1, line + 1),
                _ => break,
            }
        }
        if !expected.is_reply {
            let (number, length) = plain_number(&bytes[at..])?;
            (number == expected.number).then_some(())?;
            at += length;
        }
        let start = self.rest.get(at..)?;
        let (written, rest) = Written::scan_usual(start)?;
        // A comment may start with a move.
        rest.as_bytes().first().is_some_and(u8::is_ascii).then_some(())?;
        let text = start.get(..start.len() - rest.len())?;
        *self = Lexer { rest, line, starts_line: false };
        Some((written, Token { kind: Kind::Move(written), text, line }))
    }

    /// Passes blanks and line ends, and returns whether any text is left.
    #[inline]
    pub(super) fn skip_blanks(&mut self) -> bool {
        loop {
            let (length, lines) = match self.rest.as_bytes() {
                [b'\r', b'\n', ..] => (2, 1),
                [b'\r', b'\r', b'\n', ..] => (3, 1),
                [b'\n' | b'\r', ..] => (1, 1),
                // PGN's escape: a line for other programs.
                [b'%', ..] if self.starts_line => (line_length(self.rest), 0),
                [b'!'..=b'~', ..] => return true,
                _ => match self.rest.chars().next() {
                    Some(ch) if is_blank(ch) => (ch.len_utf8(), 0),
                    ch => return ch.is_some(),
                },
            };
            self.rest = &self.rest[length..];
            self.line += lines;
            self.starts_line |= lines > 0;
        }
    }

    /// The next token, unless this line has no more. Punctuation and decoration are passed over.
    #[inline]
    pub(super) fn next_in_line(&mut self) -> Option<Token<'a>> {
        loop {
            let ch = self.rest.chars().next().filter(|ch| !matches!(ch, '\n' | '\r'))?;
            let line = self.line;
            let token = if is_gap(ch) {
                None
            } else if plain_number(self.rest.as_bytes()).is_some() {
                number(self.rest).map(|(kind, rest)| self.take(kind, rest))
            } else if ch != '['
                && let Some((written, rest)) = Written::scan(self.rest)
            {
                Some(self.take(Kind::Move(written), rest))
            } else {
                self.other(ch)
            };
            match token {
                Some((kind, text)) => {
                    self.starts_line = false;
                    return Some(Token { kind, text, line });
                }
                None => self.rest = self.rest.trim_start_matches(ch),
            }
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
        (Kind::Comment { is_closed }, text)
    }

    /// Any token but a move or a plain move number; nothing for decoration.
    #[inline(never)]
    fn other(&mut self, ch: char) -> Option<(Kind<'a>, &'a str)> {
        let after = &self.rest[ch.len_utf8()..];
        let (kind, rest) = match narrow(ch) {
            '{' => return Some(self.comment(comment::split(after, ch != '{'))),
            ';' => {
                let (text, rest) = after.split_at(line_length(after));
                return Some(self.comment((text, rest, true)));
            }
            '(' => (Kind::Open, after),
            ')' => (Kind::Close, after),
            '红' | '紅' | '黑' if past_side_label(after).is_some() => {
                self.rest = past_side_label(after)?;
                return Some(
                    self.next_in_line().map_or((Kind::Word, ""), |token| (token.kind, token.text)),
                );
            }
            '第' if round_number(after).is_some() => round_number(after)?,
            '*' if self.is_bullet(after) => return None,
            '*' => (Kind::Result(Outcome::Unknown), after),
            _ => {
                if let Some((name, value, rest)) = tags::scan(self.rest) {
                    self.rest = rest;
                    return Some((Kind::Tag(name), value));
                }
                result(self.rest)
                    .or_else(|| number(self.rest))
                    .or_else(|| annotation(self.rest))
                    .or_else(|| is_wordlike(ch).then(|| self.word(after)))?
            }
        };
        Some(self.take(kind, rest))
    }

    /// Whether a `*` is emphasis or starts an item of a list, and so is no result.
    fn is_bullet(&self, after: &str) -> bool {
        let next = after.trim_start_matches(tags::is_space);
        after.starts_with(['*', '＊']) || (self.starts_line && next.starts_with(is_wordlike))
    }

    fn word(&self, after_first: &'a str) -> (Kind<'a>, &'a str) {
        let rest = after_first.trim_start_matches(|ch| !ends_word(ch));
        let word =
            self.rest[..self.rest.len() - rest.len()].trim_end_matches(|ch| !is_wordlike(ch));
        // These are as likely to be "and", "draw" and "unknown" in a sentence.
        let ends_line = rest
            .trim_start_matches([' ', '\t'])
            .chars()
            .next()
            .is_none_or(|ch| "\r\n".contains(ch));
        let is_result =
            |_: &Outcome| (ends_line || !word.is_ascii()) && !matches!(word, "和" | "未知");
        (outcome(word).filter(is_result).map_or(Kind::Word, Kind::Result), rest)
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        while self.skip_blanks() {
            if let Some(token) = self.next_in_line() {
                return Some(token);
            }
        }
        None
    }
}

/// The value and the length of the usual move number, `12. `, which can be nothing else.
#[inline]
fn plain_number(bytes: &[u8]) -> Option<(u32, usize)> {
    let digit = |byte: u8| u32::from(byte - b'0');
    match *bytes {
        [a @ b'0'..=b'9', b'.', b' ', ..] => Some((digit(a), 3)),
        [a @ b'0'..=b'9', b @ b'0'..=b'9', b'.', b' ', ..] => Some((digit(a) * 10 + digit(b), 4)),
        [a @ b'0'..=b'9', b @ b'0'..=b'9', c @ b'0'..=b'9', b'.', b' ', ..] => {
            Some((digit(a) * 100 + digit(b) * 10 + digit(c), 5))
        }
        _ => None,
    }
}

/// A number with its dots. More than one, as in `12...` and `12. …………`, stand for Red's move.
fn number(text: &str) -> Option<(Kind<'_>, &str)> {
    let after = text.trim_start_matches(is_digit);
    let digits = text[..text.len() - after.len()].chars().filter_map(|ch| narrow(ch).to_digit(10));
    let number = digits.reduce(|number, digit| (number * 10 + digit).min(100_000_000))?;
    let dots = |ch| match narrow(ch) {
        '.' | '。' | '、' | '·' => Some(1),
        '…' | '⋯' | '‥' => Some(3),
        _ => tags::is_space(ch).then_some(0),
    };
    let rest = after.trim_start_matches(|ch| dots(ch).is_some());
    let dots: usize = after[..after.len() - rest.len()].chars().filter_map(dots).sum();
    let slot = Slot { number, is_reply: dots > 2 || (dots > 0 && rest.starts_with("--")) };
    Some((Kind::Number { slot, is_dotted: dots > 0 }, rest))
}

/// The move after the rest of a label such as `黑：` or `红方:`.
fn past_side_label(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('方').unwrap_or(text).strip_prefix([':', '：'])?;
    Some(rest.trim_start_matches(tags::is_space)).filter(|rest| Written::scan(rest).is_some())
}

/// The rest of `第3回合`, if a blank or a colon and then a move follow it.
fn round_number(text: &str) -> Option<(Kind<'_>, &str)> {
    let (Kind::Number { slot, .. }, rest) = number(text.trim_start_matches(tags::is_space))? else {
        return None;
    };
    let gap = rest.strip_prefix("回合")?;
    let rest = gap.trim_start_matches(|next| tags::is_space(next) || matches!(next, ':' | '：'));
    let has_move = rest.len() < gap.len() && Written::scan(rest).is_some();
    has_move.then_some((Kind::Number { slot, is_dotted: true }, rest))
}

fn result(text: &str) -> Option<(Kind<'_>, &str)> {
    const RESULTS: [&str; 11] =
        ["1-0", "0-1", "1/2-1/2", "½-½", "1–0", "0–1", "0.5-0.5", "1/2", "2-0", "0-2", "1-1"];
    RESULTS.into_iter().find_map(|word| {
        let rest = strip_narrowed(text, word).filter(|rest| !rest.starts_with(is_digit))?;
        Some((Kind::Result(outcome(word)?), rest))
    })
}

fn annotation(text: &str) -> Option<(Kind<'_>, &str)> {
    if let Some(digits) = strip_narrowed(text, "$") {
        let rest = digits.trim_start_matches(|ch: char| ch.is_ascii_digit());
        return Some((Kind::Annotation(digits[..digits.len() - rest.len()].parse().ok()?), rest));
    }
    ANNOTATIONS.into_iter().find_map(|(chars, value)| {
        // A row of equals signs is a rule, not a verdict.
        let rest = strip_narrowed(text, chars).filter(|rest| !rest.starts_with(['=', '＝']))?;
        Some((Kind::Annotation(value), rest))
    })
}

fn strip_narrowed<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let mut chars = text.chars();
    prefix.chars().all(|ch| chars.next().map(narrow) == Some(ch)).then_some(chars.as_str())
}

fn line_length(text: &str) -> usize {
    memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())
}

fn is_digit(ch: char) -> bool {
    narrow(ch).is_ascii_digit()
}

fn is_gap(ch: char) -> bool {
    is_blank(ch) || matches!(narrow(ch), '.' | ',' | '…' | '。' | '、') || ch == '；'
}

fn ends_word(ch: char) -> bool {
    is_blank(ch) || matches!(narrow(ch), '{' | '(' | ')' | '[')
}
