//! What kind of line a line is, apart from its place in the file.

use super::diagram;
use super::entry::{KifMove, without_remark};
use super::marked::{Marked, is_move};
use super::typed::Players;
use crate::shogi::decoration::split_remark;
use crate::shogi::headers::{HANDICAP_KEYS, kif_field};
use crate::shogi::names::{scan_side, side_of_mark};
use crate::shogi::scanner::Scanner;
use crate::text::{digit, is_blank, trim, trim_end};
use crate::{Format, Side};

/// The most bytes in a header's key. A colon further on is punctuation.
const LONGEST_KEY: usize = 90;

/// What people write before the moves, on their line.
const MOVE_KEYS: [&str; 4] = ["指し手", "指手", "棋譜", "着法"];

pub(super) enum Line<'a> {
    Blank,
    /// `#KIF version=2.0`, with which a file may start.
    Signature,
    /// `#…`, which is no part of the record.
    Remark,
    Comment(&'a str),
    Bookmark(&'a str),
    Header(&'a str, &'a str),
    /// A known header with a blank for its colon.
    Typed(&'a str, &'a str),
    /// `▲青柳　△白樺`.
    Players(Players<'a>),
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
    Move(KifMove<'a>),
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
            '(' | '[' | '【' | '第' => Line::bracketed(text),
            _ if side_of_mark(first).is_some() && is_move(text) => Line::Marked(Marked::new(text)),
            _ if side_of_mark(first).is_some() => {
                Players::parse(text).map_or_else(|| Line::Marked(Marked::new(text)), Line::Players)
            }
            _ => Line::worded(text),
        }
    }

    #[inline]
    fn numbered(text: &'a str) -> Line<'a> {
        match KifMove::parse(text) {
            Some(entry) if entry.is_understood() && entry.is_kif() => Line::Move(entry),
            _ if is_move(text) => Line::Marked(Marked::new(text)),
            _ if diagram::is_ruler(text) => Line::Frame,
            Some(entry) => Line::Move(entry),
            None => Line::worded(text),
        }
    }

    /// A line that may start with `(3)` or `第3手`, or with a diagram's label before its moves.
    #[cold]
    fn bracketed(text: &'a str) -> Line<'a> {
        match KifMove::parse(text).filter(|entry| entry.is_understood()) {
            Some(entry) => Line::Move(entry),
            None if split_remark(text)
                .is_some_and(|(label, rest)| label.contains('図') && is_move(trim(rest))) =>
            {
                Line::Marked(Marked::new(text))
            }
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
            side.filter(|_| {
                scanner.eat('番') && matches!(without_remark(scanner.rest()), "" | "。")
            })
            .map(Line::Turn)
        };
        keyword.or_else(|| header(text)).or_else(|| typed(text)).unwrap_or(Line::Other)
    }

    /// The format that a line shows, if it is one of moves.
    pub(super) fn format_of(text: &str) -> Option<Format> {
        let first = Scanner::new(text).skip_blanks().peek()?;
        (side_of_mark(first).is_some()
            || digit(first).is_some()
            || matches!(first, '(' | '[' | '【' | '第'))
        .then_some(())?;
        let line = Line::parse(text);
        let format = if matches!(line, Line::Marked(_)) { Format::Ki2 } else { Format::Kif };
        line.opens_moves().then_some(format)
    }

    /// Whether the line holds moves, the start position or a header with a known meaning.
    pub(super) fn is_of_a_record(&self) -> bool {
        match *self {
            Line::Header(key, _) => is_known(key),
            Line::Rank(_) | Line::Hand(..) | Line::Turn(_) | Line::Elapsed(..) => true,
            Line::Summary(_) | Line::Variation(Some(_)) => true,
            _ => self.opens_moves(),
        }
    }

    /// Whether a game's moves could start with this line, which is then no title.
    pub(super) fn opens_moves(&self) -> bool {
        match self {
            Line::Move(entry) => entry.is_clean(),
            Line::Marked(moves) => moves.is_mostly_moves() && !moves.is_prose(),
            _ => false,
        }
    }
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
    let is_odd = key.contains([' ', '　']) || (is_player(key) && value.contains('：'));
    if is_odd && let Some(line) = typed(text) {
        return Some(line);
    }
    if MOVE_KEYS.contains(&key) && is_move(value) {
        return Some(Line::Marked(Marked::new(value)));
    }
    if ends_in_moves(value) && !is_known(key) {
        return Some(Line::Other);
    }
    Some(hand_owner(key).map_or(Line::Header(key, value), |side| Line::Hand(side, value)))
}

/// Whether what looks like a header is moves after a label, such as a chat's `12:30 Ren:`.
fn ends_in_moves(value: &str) -> bool {
    // A move ends in its origin or its time, or else starts with a side's mark.
    let is_marked =
        value.len() > "▲".len() && memchr::memchr("▲".as_bytes()[0], value.as_bytes()).is_some();
    let is_numbered = value.ends_with(')') && memchr::memchr(b' ', value.as_bytes()).is_some();
    let last = || trim(value.rsplit([':', '：']).next().unwrap_or(value));
    (is_marked || is_numbered) && Line::format_of(last()).is_some()
}

/// A line as people type it: names, a header without its colon, or moves in kanji alone.
#[cold]
fn typed(text: &str) -> Option<Line<'_>> {
    if is_move(text) {
        return Some(Line::Marked(Marked::new(text)));
    }
    Players::parse(text).map(Line::Players).or_else(|| {
        let (key, value) = trim(text).split_once(is_blank)?;
        let value = Some(trim(value)).filter(|value| !value.starts_with([':', '：']))?;
        let hand = hand_owner(key).map(|side| Line::Hand(side, value));
        hand.or((is_known(key) && !is_player(key)).then_some(Line::Typed(key, value)))
    })
}

fn is_known(key: &str) -> bool {
    kif_field(key).is_some() || HANDICAP_KEYS.contains(&key)
}

fn is_player(key: &str) -> bool {
    matches!(key, "先手" | "後手" | "下手" | "上手")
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
