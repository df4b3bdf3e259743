//! KI2's lines: several moves, with or without `▲` and `△`, and how they differ from prose.

use super::entry::without_remark;
use super::entry::{Content, KifMove, scan_tail};
use super::summary::Summary;
use crate::shogi::decoration::split_remark;
use crate::shogi::names::side_of_mark;
use crate::shogi::notation::japanese::Written;
use crate::shogi::scanner::Scanner;
use crate::text::{is_blank, trim};

/// Words that start with one of these go on with a sentence.
const PARTICLES: [&str; 14] =
    ["が", "は", "を", "に", "で", "と", "も", "の", "や", "なら", "から", "より", "以下", "まで"];

/// The entries of a KI2 line.
#[derive(Clone, Copy)]
pub(super) struct Marked<'a> {
    rest: &'a str,
    /// A summary at the end of the same line.
    pub(super) summary: Option<&'a str>,
}

impl<'a> Marked<'a> {
    pub(super) fn new(line: &'a str) -> Marked<'a> {
        let line = without_remark(line);
        let Some(at) = line.find("まで") else { return Marked { rest: line, summary: None } };
        match line.split_at(at) {
            (rest, "まで" | "まで。") => Marked { rest, summary: None },
            (rest, summary) if Summary::parse(summary).is_plain() => {
                Marked { rest, summary: Some(summary) }
            }
            _ => Marked { rest: line, summary: None },
        }
    }

    pub(super) fn has_a_move(mut self) -> bool {
        self.any(|entry| !matches!(entry.content, Content::Unknown | Content::Remark))
    }

    /// Whether a good move comes first, and more that is meant as a move follows.
    pub(super) fn starts_well(mut self) -> bool {
        self.next().is_some_and(|first| first.is_clean()) && self.has_a_move()
    }

    pub(super) fn is_mostly_moves(self) -> bool {
        let weight = |entry: KifMove| match entry.content {
            Content::Remark => 0,
            _ if entry.is_clean() => 1,
            // Words that stand apart indicate a title that quotes moves.
            Content::Unknown if entry.side.is_none() => -2,
            _ => -1,
        };
        self.map(weight).sum::<i64>() > 0
    }

    /// Whether the moves are quoted in a sentence. Words that only follow them are a remark.
    pub(super) fn is_prose(self) -> bool {
        let (mut moves, mut has_words) = (0, false);
        for entry in self {
            match entry.content {
                Content::Remark => {}
                Content::Unknown if moves == 0 || goes_on(entry.text) => return true,
                Content::Unknown if entry.side.is_none() => has_words = true,
                Content::Garbled if is_move_and_words(entry.text) => return true,
                _ if has_words => return true,
                _ => moves += 1,
            }
        }
        // One move and some words are as likely a comment on that move.
        has_words && moves == 1
    }

    /// A move that ends where a move may.
    fn whole_move(&self) -> Option<(KifMove<'a>, &'a str)> {
        let start = Scanner::new(self.rest);
        let mut scanner = start;
        let written = Written::scan(&mut scanner)?;
        let (after, text) = (scanner.rest(), scanner.since(start));
        let clock = scan_tail(&mut scanner);
        let rest = scanner.rest();
        let is_whole = rest.is_empty()
            || starts_entry(rest)
            || (rest.len() < after.len() && !rest.starts_with(['(', '（']));
        is_whole.then(|| (KifMove { clock, ..KifMove::unnumbered(written, text) }, rest))
    }

    /// The length of what is no move: up to the next mark, or the next move after a blank.
    fn words_length(&self) -> usize {
        let (mut is_begun, mut is_apart) = (false, false);
        for (at, ch) in self.rest.char_indices() {
            let is_mark = side_of_mark(ch).is_some();
            if (is_mark && at > 0) || (is_apart && !is_blank(ch) && is_move(&self.rest[at..])) {
                return at;
            }
            is_begun |= !is_mark && !is_blank(ch) && ch != '同';
            is_apart = is_begun && is_blank(ch);
        }
        self.rest.len()
    }
}

impl<'a> Iterator for Marked<'a> {
    type Item = KifMove<'a>;

    fn next(&mut self) -> Option<KifMove<'a>> {
        self.rest = self.rest.trim_start_matches(|ch| is_blank(ch) || "、。,，…".contains(ch));
        if self.rest.is_empty() {
            return None;
        }
        let remark = || split_remark(self.rest).map(|(text, rest)| (KifMove::remark(text), rest));
        let (entry, rest) = self.whole_move().or_else(remark).unwrap_or_else(|| {
            let (text, rest) = self.rest.split_at(self.words_length());
            (KifMove::of_words(None, Scanner::new(text)), rest)
        });
        self.rest = rest;
        Some(entry)
    }
}

fn starts_entry(text: &str) -> bool {
    text.starts_with(|ch| side_of_mark(ch).is_some())
        || is_move(text)
        || split_remark(text).is_some()
}

/// Whether a text starts with a move.
pub(super) fn is_move(text: &str) -> bool {
    Written::scan(&mut Scanner::new(text)).is_some()
}

/// Whether a move stands anywhere in a text.
pub(super) fn quotes_move(text: &str) -> bool {
    text.char_indices().any(|(at, ch)| !is_blank(ch) && is_move(&text[at..]))
}

fn goes_on(words: &str) -> bool {
    PARTICLES.iter().any(|particle| trim(words).starts_with(particle))
}

/// Whether words follow a move directly, as in `２四歩が良い`. One odd character is a slip of the pen.
fn is_move_and_words(text: &str) -> bool {
    let mut scanner = Scanner::new(text);
    Written::scan(&mut scanner).is_some() && {
        let words = scanner.skip_blanks().rest();
        goes_on(words) || (words.chars().nth(1).is_some() && !words.starts_with(['(', '（']))
    }
}
