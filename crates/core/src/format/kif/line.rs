//! What kind of line a line is, apart from its place in the file.

use super::diagram;
use super::entry::{Entry, Marked};
use crate::shogi::names::{scan_side, side_of_mark};
use crate::shogi::scanner::Scanner;
use crate::text::{trim, trim_end};
use crate::{Format, Side};

/// The most bytes in a header's key. A colon further on is punctuation.
const LONGEST_KEY: usize = 90;

pub(super) enum Line<'a> {
    Blank,
    /// `#KIF version=2.0`, with which a file may start.
    Signature,
    /// `#…`, which is no part of the record.
    Remark,
    Comment(&'a str),
    Bookmark(&'a str),
    Header(&'a str, &'a str),
    /// A diagram's border, or its file numbers.
    Frame,
    /// A diagram's rank, after the first bar.
    Rank(&'a str),
    /// `先手の持駒：…`.
    Hand(Side, &'a str),
    /// `後手番`.
    Turn(Side),
    /// `手数＝4 ▲６六角 まで`: how many moves came before the diagram, and who made the last.
    Elapsed(u32, Option<Side>),
    /// `盤面反転`.
    Flip,
    /// `手数----指手--`.
    Heading,
    /// A KIF move or ending.
    Entry(Entry<'a>),
    /// KI2 moves.
    Marked(Marked<'a>),
    /// `まで64手で後手の勝ち`.
    Summary(&'a str),
    /// `変化：3手`, if its number can be read.
    Variation(Option<u32>),
    Other,
}

impl<'a> Line<'a> {
    #[inline]
    pub(super) fn parse(text: &'a str) -> Line<'a> {
        let mut scanner = Scanner::new(text);
        let text = scanner.skip_blanks().rest();
        let Some(first) = scanner.take(Some) else { return Line::Blank };
        let rest = scanner.rest();
        match first {
            '0'..='9' | '同' => Line::numbered(text),
            '*' => Line::Comment(trim_end(rest)),
            '&' => Line::Bookmark(trim(rest)),
            '#' if rest.starts_with("KIF") || rest.starts_with("KI2") => Line::Signature,
            '#' => Line::Remark,
            '|' | '│' if diagram::starts_with_cell(rest) => Line::Rank(rest),
            '+' if scanner.eat('-') => Line::Frame,
            _ if side_of_mark(first).is_some() => Line::Marked(Marked::new(text)),
            _ => Line::worded(text),
        }
    }

    #[inline]
    fn numbered(text: &'a str) -> Line<'a> {
        match Entry::parse(text) {
            Some(entry) if entry.is_understood() => Line::Entry(entry),
            _ if diagram::is_ruler(text) => Line::Frame,
            Some(entry) => Line::Entry(entry),
            None => Line::worded(text),
        }
    }

    fn worded(text: &'a str) -> Line<'a> {
        let mut scanner = Scanner::new(text);
        let keyword = if scanner.eat_word("まで") {
            Some(Line::Summary(without_remark(text)))
        } else if scanner.eat_word("手数") {
            after_move_count(scanner)
        } else if scanner.eat_word("変化") {
            let has_colon = scanner.skip_blanks().eat(':');
            let number = scanner.skip_blanks().count();
            (has_colon || number.is_some()).then_some(Line::Variation(number))
        } else if scanner.eat_word("盤面反転") || scanner.eat_word("盤面回転") {
            Some(Line::Flip)
        } else {
            let side = scan_side(&mut scanner);
            side.filter(|_| scanner.eat('番') && without_remark(scanner.rest()).is_empty())
                .map(Line::Turn)
        };
        keyword.or_else(|| header(text)).unwrap_or(Line::Other)
    }

    /// The format that a line shows, if it is one of moves.
    pub(super) fn format_of(text: &str) -> Option<Format> {
        let first = Scanner::new(text).skip_blanks().peek()?;
        let format = match side_of_mark(first) {
            Some(_) => Format::Ki2,
            None if first.is_ascii_digit() => Format::Kif,
            None => return None,
        };
        Line::parse(text).opens_moves().then_some(format)
    }

    /// Whether a game's moves could start with this line, which is then no title.
    pub(super) fn opens_moves(&self) -> bool {
        match self {
            Line::Entry(entry) => entry.is_clean(),
            Line::Marked(moves) => moves.is_mostly_moves(),
            _ => false,
        }
    }
}

/// A line less the `#` remark at its end.
pub(super) fn without_remark(text: &str) -> &str {
    trim(text.split_once('#').map_or(text, |(before, _)| before))
}

fn after_move_count<'a>(mut scanner: Scanner) -> Option<Line<'a>> {
    match scanner.skip_blanks().take(Some)? {
        '=' => {
            let count = scanner.skip_blanks().number()?;
            Some(Line::Elapsed(count, scanner.skip_blanks().take(side_of_mark)))
        }
        '-' | '−' | '―' | '—' | '─' | 'ー' | '指' => Some(Line::Heading),
        _ => None,
    }
}

fn header(text: &str) -> Option<Line<'_>> {
    let (key, value) = split_at_colon(text)?;
    let is_address = value.starts_with("//");
    let (key, value) = (trim(key), trim(value));
    if key.is_empty() || key.len() > LONGEST_KEY || is_address {
        return None;
    }
    Some(hand_owner(key).map_or(Line::Header(key, value), |side| Line::Hand(side, value)))
}

/// `str::split_once` would decode every character on the way.
fn split_at_colon(text: &str) -> Option<(&str, &str)> {
    memchr::memchr2_iter(b':', "：".as_bytes()[0], text.as_bytes()).find_map(|at| {
        let (key, rest) = text.split_at(at);
        Some((key, rest.strip_prefix(['：', ':'])?))
    })
}

fn hand_owner(key: &str) -> Option<Side> {
    let owner = key.strip_suffix("持駒").or_else(|| key.strip_suffix("持ち駒"))?;
    match owner.trim_end_matches('の') {
        "" | "先手" | "下手" | "攻方" | "攻め方" | "詰方" => Some(Side::First),
        "後手" | "上手" | "玉方" | "受方" | "受け方" => Some(Side::Second),
        _ => None,
    }
}
