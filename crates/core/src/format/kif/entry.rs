//! The lines that hold moves: one numbered entry in KIF, several marked ones in KI2.

use super::line::without_remark;
use crate::shogi::endings;
use crate::shogi::names::side_of_mark;
use crate::shogi::notation::japanese::Written;
use crate::shogi::scanner::Scanner;
use crate::text::{digit, is_blank, narrow, trim};
use crate::{Clock, Ending, Side};

#[derive(Clone, Copy)]
pub(super) enum Deed {
    Move(Written),
    End(Ending),
    Pass,
    /// Something that was meant as a move.
    Garbled,
    /// Any other words.
    Unknown,
}

/// A move or an ending: `  12 ７六歩(77)   ( 0:16/00:00:16)+` or `▲７六歩`.
pub(super) struct Entry<'a> {
    pub(super) number: Option<u32>,
    pub(super) side: Option<Side>,
    pub(super) deed: Deed,
    /// The move or ending alone, without its mark.
    pub(super) text: &'a str,
    pub(super) clock: Option<Clock>,
    /// What follows and means nothing.
    pub(super) leftover: &'a str,
}

impl<'a> Entry<'a> {
    /// A numbered move and any time, as programs write them, and their length.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn scan_usual(text: &'a str) -> Option<(Entry<'a>, usize)> {
        let bytes = text.as_bytes();
        let past_spaces =
            |from| from + bytes[from..].iter().take_while(|&&byte| byte == b' ').count();
        let (mut at, mut number) = (past_spaces(0), 0);
        while let Some(digit @ b'0'..=b'9') = bytes.get(at).filter(|_| number < 10_000) {
            (at, number) = (at + 1, number * 10 + u32::from(digit - b'0'));
        }
        (number > 0 && bytes.get(at) == Some(&b' ')).then_some(())?;
        let start = past_spaces(at + 1);
        let (written, length) = Written::scan_usual(&bytes[start..])?;
        let (text, at) = (text.get(start..start + length)?, past_spaces(start + length));
        let clock = bytes.get(at..at + 16).and_then(plain_clock);
        let (number, deed, end) = (Some(number), Deed::Move(written), at + clock.map_or(0, |_| 16));
        Some((Entry { number, side: None, deed, text, clock, leftover: "" }, end))
    }

    /// Reads a line that starts with a number, or with a move that has lost its number.
    #[inline]
    pub(super) fn parse(line: &'a str) -> Option<Entry<'a>> {
        let mut scanner = Scanner::new(line);
        let number = scanner.number();
        let after_number = scanner;
        let _ = scanner.eat('.') || scanner.eat_word("手目");
        let is_set_apart = !scanner.skip_blanks().since(after_number).is_empty();
        Entry::of_move(number, scanner)
            .or_else(|| Entry::of_move(None, Scanner::new(line)).filter(Entry::is_clean))
            .or_else(|| {
                let entry = Entry::of_words(number, scanner);
                (!entry.text.is_empty() && (is_set_apart || entry.is_understood())).then_some(entry)
            })
    }

    #[inline]
    fn of_move(number: Option<u32>, start: Scanner<'a>) -> Option<Entry<'a>> {
        let mut scanner = start;
        let written = Written::scan(&mut scanner)?;
        let mut text = Scanner::new(scanner.since(start));
        if written.side.is_some() {
            text.take(side_of_mark);
            text.skip_blanks();
        }
        let (clock, leftover) = scan_tail(scanner);
        let (side, deed) = (written.side, Deed::Move(written));
        // Without its source, what follows could have changed the move's meaning.
        let is_sure = leftover.is_empty() || written.is_explicit();
        is_sure.then_some(Entry { number, side, deed, text: text.rest(), clock, leftover })
    }

    #[cold]
    fn of_words(number: Option<u32>, mut scanner: Scanner<'a>) -> Entry<'a> {
        let side = scanner.take(side_of_mark);
        let all = without_remark(scanner.rest());
        let last_bracket = all.rfind(['(', '（']).unwrap_or(all.len());
        let (text, clock) = match scan_tail(Scanner::new(&all[last_bracket..])) {
            (clock, "") => (trim(all[..last_bracket].trim_end_matches('+')), clock),
            _ => (all, None),
        };
        let deed = match endings::from_kif(text) {
            Some(ending) => Deed::End(ending),
            None if text == "パス" => Deed::Pass,
            None if resembles_move(text) => Deed::Garbled,
            None => Deed::Unknown,
        };
        Entry { number, side, deed, text, clock, leftover: "" }
    }

    pub(super) fn is_understood(&self) -> bool {
        !matches!(self.deed, Deed::Garbled | Deed::Unknown)
    }

    /// Whether this could not be a line of prose.
    pub(super) fn is_clean(&self) -> bool {
        self.is_understood() && (self.leftover.is_empty() || self.leftover.starts_with('('))
    }
}

fn resembles_move(text: &str) -> bool {
    text.starts_with(|sign| sign == '同' || digit(sign).is_some())
        || text.ends_with(|sign| matches!(narrow(sign), ')' | '打'))
}

/// Reads what may follow a move: its time, a `+`, a remark. Returns the time and anything else.
#[inline]
fn scan_tail(mut scanner: Scanner<'_>) -> (Option<Clock>, &str) {
    let mut clock = None;
    loop {
        match scanner.skip_blanks().peek() {
            None | Some('#') => return (clock, ""),
            Some('+' | ',' | '、') => drop(scanner.take(Some)),
            _ => match scanner.attempt(scan_clock) {
                Some(next) => clock = clock.or(Some(next)),
                None => return (clock, scanner.rest().trim_end_matches(is_blank)),
            },
        }
    }
}

/// A time as wide as most programs write it, which is quicker to read than one of any form.
#[inline]
fn plain_clock(text: &[u8]) -> Option<Clock> {
    const ZERO: [u8; 16] = *b"(00:00/00:00:00)";
    const MOST: [u8; 16] = *b"(99:99/99:99:99)";
    const PADDED: [u8; 16] = *b"( 0: 0/ 0: 0: 0)";
    let text: &[u8; 16] = text.try_into().ok()?;
    let fits =
        |at: usize| (ZERO[at] <= text[at]) & (text[at] <= MOST[at]) | (text[at] == PADDED[at]);
    let is_valid = (0..16).fold(true, |is_valid, at| is_valid & fits(at));
    // The low bits of a space are those of a zero.
    let [minutes, seconds, hours, all_minutes, all_seconds] =
        [1, 4, 7, 10, 13].map(|at| u64::from((text[at] & 15) * 10 + (text[at + 1] & 15)));
    let (spent, total) = (minutes * 60 + seconds, (hours * 60 + all_minutes) * 60 + all_seconds);
    is_valid.then(|| Clock::from_millis(spent * 1000, Some(total * 1000)))
}

/// Reads `( 0:16/00:00:16)`, whose total may be missing.
#[inline]
fn scan_clock(scanner: &mut Scanner) -> Option<Clock> {
    scanner.eat('(').then_some(())?;
    let spent = scan_millis(scanner).filter(|&(_, parts)| parts > 1)?.0;
    let total = scanner.eat('/').then(|| scan_millis(scanner)).flatten().map(|(total, _)| total);
    scanner.eat(')').then(|| Clock::from_millis(spent, total))
}

/// Reads `m:ss` or `h:mm:ss`. Returns the time and the number of its parts.
#[inline]
fn scan_millis(scanner: &mut Scanner) -> Option<(u64, u8)> {
    let mut seconds = u64::from(scanner.skip_blanks().number()?);
    let mut parts = 1;
    while parts < 3 && scanner.eat(':') {
        seconds = seconds * 60 + u64::from(scanner.skip_blanks().number()?);
        parts += 1;
    }
    let millis = seconds * 1000 + scanner.thousandths();
    scanner.skip_blanks();
    Some((millis, parts))
}

/// The entries of a KI2 line, each up to the next mark or the next unmarked move.
#[derive(Clone, Copy)]
pub(super) struct Marked<'a> {
    rest: &'a str,
    /// A summary at the end of the same line.
    pub(super) summary: Option<&'a str>,
}

impl<'a> Marked<'a> {
    pub(super) fn new(line: &'a str) -> Marked<'a> {
        let line = without_remark(line);
        let summary = line.find("まで").filter(|&at| line[at..].contains('手'));
        let (rest, summary) = line.split_at(summary.unwrap_or(line.len()));
        Marked { rest, summary: Some(summary).filter(|summary| !summary.is_empty()) }
    }

    pub(super) fn has_a_move(mut self) -> bool {
        self.any(|entry| !matches!(entry.deed, Deed::Unknown))
    }

    /// Whether a good move comes first, and more that is meant as a move follows.
    pub(super) fn starts_well(mut self) -> bool {
        self.next().is_some_and(|first| first.is_clean()) && self.has_a_move()
    }

    pub(super) fn is_mostly_moves(self) -> bool {
        let weight = |entry: Entry| match entry.deed {
            _ if entry.is_clean() => 1,
            // Words that stand apart are the sign of a title that quotes moves.
            Deed::Unknown if entry.side.is_none() => -2,
            _ => -1,
        };
        self.map(weight).sum::<i64>() > 0
    }

    /// The length of the first entry.
    fn entry_length(&self) -> usize {
        let mut previous = None;
        for (at, sign) in self.rest.char_indices() {
            if at > 0 && side_of_mark(sign).is_some() {
                return at;
            }
            if previous.is_some_and(is_blank) && !is_blank(sign) && is_boundary(self.rest, at) {
                return at;
            }
            previous = Some(sign);
        }
        self.rest.len()
    }
}

/// The most bytes in a KI2 move with its mark and the blanks after it.
const LONGEST_MOVE: usize = 64;

/// Whether the blanks that end at `at` part two entries, and do not lie within one.
fn is_boundary(text: &str, at: usize) -> bool {
    let (before, after) = (trim(&text[..at]), &text[at..]);
    if Written::scan(&mut Scanner::new(after)).is_some() {
        return !before.ends_with(|sign| sign == '同' || side_of_mark(sign).is_some());
    }
    let goes_on = after.starts_with(|sign| "(+,、右左直上引寄行入成不生打".contains(narrow(sign)));
    let mut scanner = Scanner::new(before);
    !goes_on
        && before.len() <= LONGEST_MOVE
        && Written::scan(&mut scanner).is_some_and(|written| !written.is_explicit())
        && scanner.rest().is_empty()
}

impl<'a> Iterator for Marked<'a> {
    type Item = Entry<'a>;

    fn next(&mut self) -> Option<Entry<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let (text, rest) = self.rest.split_at(self.entry_length());
        self.rest = rest;
        let scanner = Scanner::new(text);
        Some(Entry::of_move(None, scanner).unwrap_or_else(|| Entry::of_words(None, scanner)))
    }
}
