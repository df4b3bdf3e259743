//! One move or ending, with its number, its time and what else follows it.

use crate::shogi::clock::scan_clock;
use crate::shogi::decoration::split_remark;
use crate::shogi::endings;
use crate::shogi::names::side_of_mark;
use crate::shogi::notation::japanese::Written;
use crate::shogi::scanner::Scanner;
use crate::text::{digit, narrow, trim};
use crate::{Clock, Ending, Side};

#[derive(Clone, Copy)]
pub(super) enum Content {
    Move(Written),
    End(Ending),
    Pass,
    /// Words in brackets, such as `（第1図）`.
    Remark,
    /// Something that was meant as a move.
    Garbled,
    /// Any other words.
    Unknown,
}

/// A move or an ending: `  12 ７六歩(77)   ( 0:16/00:00:16)+` or `▲７六歩`.
pub(super) struct KifMove<'a> {
    pub(super) number: Option<u32>,
    pub(super) side: Option<Side>,
    pub(super) content: Content,
    /// The move or ending alone, without its mark.
    pub(super) text: &'a str,
    pub(super) clock: Option<Clock>,
    /// What follows and means nothing.
    pub(super) leftover: &'a str,
}

impl<'a> KifMove<'a> {
    /// A numbered move and any time, as programs write them, and their length.
    #[inline]
    pub(super) fn scan_usual(text: &'a str) -> Option<(KifMove<'a>, usize)> {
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
        let (number, content, end) =
            (Some(number), Content::Move(written), at + clock.map_or(0, |_| 16));
        Some((KifMove { number, side: None, content, text, clock, leftover: "" }, end))
    }

    /// Reads a line that starts with a number, or with a move that has lost its number.
    #[inline]
    pub(super) fn parse(line: &'a str) -> Option<KifMove<'a>> {
        KifMove::parse_plain(line).filter(KifMove::is_understood).or_else(|| {
            let mut scanner = Scanner::new(line);
            let odd = scan_odd_number(&mut scanner).and_then(|number| {
                let words = || KifMove::of_words(Some(number), scanner);
                Some(KifMove::of_move(Some(number), scanner).unwrap_or_else(words))
                    .filter(KifMove::is_understood)
            });
            odd.or_else(|| KifMove::parse_plain(line))
        })
    }

    #[inline]
    fn parse_plain(line: &'a str) -> Option<KifMove<'a>> {
        let mut scanner = Scanner::new(line);
        let number = scanner.number();
        let after_number = scanner;
        let _ = scanner.eat('.') || scanner.eat_word("手目");
        let is_set_apart = !scanner.skip_blanks().since(after_number).is_empty();
        KifMove::of_move(number, scanner)
            .or_else(|| KifMove::of_move(None, Scanner::new(line)).filter(KifMove::is_clean))
            .or_else(|| {
                let entry = KifMove::of_words(number, scanner);
                (!entry.text.is_empty() && (is_set_apart || entry.is_understood())).then_some(entry)
            })
    }

    #[inline]
    fn of_move(number: Option<u32>, start: Scanner<'a>) -> Option<KifMove<'a>> {
        let mut scanner = start;
        let written = Written::scan(&mut scanner)?;
        let entry = KifMove::unnumbered(written, scanner.since(start));
        let (clock, leftover) = (scan_tail(&mut scanner), trim(scanner.rest()));
        // Without its source, what follows could have changed the move's meaning.
        let is_sure = leftover.is_empty() || written.is_explicit() || is_remark(leftover);
        is_sure.then_some(KifMove { number, clock, leftover, ..entry })
    }

    /// A move and its text, which may start with its mark.
    pub(super) fn unnumbered(written: Written, text: &'a str) -> KifMove<'a> {
        let mut text = Scanner::new(text);
        text.take(side_of_mark);
        let (side, content) = (written.side, Content::Move(written));
        KifMove { side, content, ..KifMove::remark(text.skip_blanks().rest()) }
    }

    pub(super) fn remark(text: &'a str) -> KifMove<'a> {
        KifMove {
            number: None,
            side: None,
            content: Content::Remark,
            text,
            clock: None,
            leftover: "",
        }
    }

    #[cold]
    pub(super) fn of_words(number: Option<u32>, mut scanner: Scanner<'a>) -> KifMove<'a> {
        let side = scanner.take(side_of_mark);
        let all = without_remark(scanner.rest());
        let last_bracket = all.rfind(['(', '（']).unwrap_or(all.len());
        let mut tail = Scanner::new(&all[last_bracket..]);
        let (text, clock) = match (scan_tail(&mut tail), tail.rest()) {
            (clock, "") => (trim(all[..last_bracket].trim_end_matches(['+', '。'])), clock),
            _ => (all, None),
        };
        let content = match endings::from_kif(text) {
            Some(ending) => Content::End(ending),
            None if text == "パス" => Content::Pass,
            None if resembles_move(text) => Content::Garbled,
            None => Content::Unknown,
        };
        KifMove { number, side, content, text, clock, leftover: "" }
    }

    /// Whether this has a number or a source square, which KI2 has not.
    pub(super) fn is_kif(&self) -> bool {
        self.number.is_some()
            || matches!(self.content, Content::Move(written) if written.from.is_some())
    }

    pub(super) fn is_understood(&self) -> bool {
        !matches!(self.content, Content::Garbled | Content::Unknown)
    }

    /// Whether this could not be a line of prose.
    pub(super) fn is_clean(&self) -> bool {
        self.is_understood()
            && (self.leftover.is_empty()
                || self.leftover.starts_with('(')
                || is_remark(self.leftover))
    }
}

/// Reads a move's number as people type it: `3:`, `3)`, `(3)`, `第3手`, `3手目：`.
#[cold]
fn scan_odd_number(scanner: &mut Scanner) -> Option<u32> {
    scanner.take(|ch| "([【第".contains(ch).then_some(()));
    let number = scanner.skip_blanks().number()?;
    let after_number = *scanner;
    let _ = scanner.eat_word("手目") || scanner.eat('手');
    while scanner.skip_blanks().take(|ch| ".:;,、。)]】-/".contains(ch).then_some(())).is_some()
    {
    }
    (!scanner.since(after_number).is_empty()).then_some(number)
}

/// Whether a text is one remark in brackets, and perhaps a full stop.
pub(super) fn is_remark(text: &str) -> bool {
    split_remark(text).is_some_and(|(_, rest)| matches!(trim(rest), "" | "。"))
}

fn resembles_move(text: &str) -> bool {
    text.starts_with(|ch| ch == '同' || digit(ch).is_some())
        || text.ends_with(|ch| matches!(narrow(ch), ')' | '打'))
}

/// Reads what may follow a move: its time, a `+`, punctuation, a `#` remark. Returns the time.
#[inline]
pub(super) fn scan_tail(scanner: &mut Scanner) -> Option<Clock> {
    let mut clock = None;
    loop {
        match scanner.skip_blanks().peek() {
            Some('#') => *scanner = Scanner::new(""),
            Some('+' | ',' | '、' | '.' | '。') => drop(scanner.take(Some)),
            _ => match scanner.attempt(scan_clock) {
                Some(next) => clock = clock.or(Some(next)),
                None => return clock,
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

/// A line less the `#` remark at its end.
pub(super) fn without_remark(text: &str) -> &str {
    trim(text.split_once('#').map_or(text, |(before, _)| before))
}
