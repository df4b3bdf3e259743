//! The tokens that are one word: moves, numbers, endings, results and annotations.

use super::tags;
use super::token::{Kind, Written};
use crate::shogi::clock::scan_clock;
use crate::shogi::names::side_of_mark;
use crate::shogi::notation::{algebraic, usi, western};
use crate::shogi::scanner::Scanner;
use crate::text::{is_blank, narrow};
use crate::{Ending, Outcome};

/// The words of Shogidokoro and MyShogi, and of books.
const ENDINGS: [(&str, Ending); 14] = [
    ("Resigns", Ending::Resignation),
    ("Resign", Ending::Resignation),
    ("Resigned", Ending::Resignation),
    ("Mate", Ending::Mate),
    ("Checkmate", Ending::Mate),
    ("Timeup", Ending::TimeUp),
    ("Time-up", Ending::TimeUp),
    ("Interrupt", Ending::Suspended),
    ("Sennichite", Ending::Repetition),
    ("Jishogi", Ending::Impasse),
    ("RepetitionDraw", Ending::Repetition),
    ("RepetitionWin", Ending::FoulWin),
    ("MaxMovesDraw", Ending::MoveLimit),
    ("DeclarationWin", Ending::Declaration),
];

/// The characters for the numeric annotations 1 to 6.
const ANNOTATIONS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

pub(super) fn scan<'a>(scanner: &mut Scanner<'a>, is_pgn: bool) -> Option<Kind<'a>> {
    let bracket = |ch| [('(', Kind::Open), (')', Kind::Close)].into_iter().find(|b| b.0 == ch);
    (scanner.attempt(scan_clock).map(Kind::Clock))
        .or_else(|| Some(scanner.take(bracket)?.1))
        .or_else(|| scan_move(scanner, is_pgn).map(Kind::Move))
        .or_else(|| scanner.attempt(scan_result).map(Kind::Result))
        .or_else(|| scanner.attempt(scan_number))
        .or_else(|| scanner.attempt(scan_annotation).map(Kind::Annotation))
        .or_else(|| scanner.attempt(|ahead| scan_keyword(ahead, is_pgn)))
}

fn scan_keyword<'a>(scanner: &mut Scanner<'a>, is_pgn: bool) -> Option<Kind<'a>> {
    let mut word = scan_word(scanner);
    if word.eq_ignore_ascii_case("Variation") {
        scanner.skip_blanks().eat(':').then_some(())?;
        return scanner.skip_blanks().number().map(Kind::Variation);
    }
    let loser = tags::side_named(word, is_pgn);
    if loser.is_some() {
        word = scan_word(scanner.skip_blanks());
    }
    match ENDINGS.iter().find(|(known, _)| known.eq_ignore_ascii_case(word)) {
        Some(&(_, ending @ Ending::Resignation)) => Some(Kind::End(ending, loser)),
        _ if loser.is_some() => None,
        Some(&(_, ending)) => Some(Kind::End(ending, None)),
        None => resembles_move(word).then_some(Kind::Move(Written::Garbled)),
    }
}

fn ends_word(ch: char) -> bool {
    is_blank(ch) || "{}(),.;:!?$。、".contains(narrow(ch))
}

fn scan_word<'a>(scanner: &mut Scanner<'a>) -> &'a str {
    let rest = scanner.rest();
    let (word, after) = rest.split_at(rest.find(ends_word).unwrap_or(rest.len()));
    *scanner = Scanner::new(after);
    word
}

/// What `scan` reads, if a word ends there.
fn whole<'a, T>(scanner: &mut Scanner<'a>, scan: fn(&mut Scanner<'a>) -> Option<T>) -> Option<T> {
    scanner.attempt(|ahead| scan(ahead).filter(|_| ahead.peek().is_none_or(ends_word)))
}

fn scan_move(scanner: &mut Scanner, is_pgn: bool) -> Option<Written> {
    let algebraic = is_pgn.then(|| whole(scanner, algebraic::Written::scan)).flatten();
    (algebraic.map(Written::Algebraic))
        .or_else(|| whole(scanner, western::Written::scan).map(Written::Western))
        .or_else(|| {
            // Four digits are more likely a year.
            let is_usi = scanner.rest().as_bytes().get(1).is_some_and(u8::is_ascii_lowercase);
            is_usi.then(|| whole(scanner, usi::scan).map(Written::Usi))?
        })
}

fn scan_result(scanner: &mut Scanner) -> Option<Outcome> {
    let outcome = tags::outcome(scan_word(scanner))?;
    // A star before more is a bullet.
    (outcome != Outcome::Unknown || scanner.is_done()).then_some(outcome)
}

/// Reads `12.`, `12...`, `12)`, `12:` or a bare `12`.
fn scan_number<'a>(scanner: &mut Scanner) -> Option<Kind<'a>> {
    let number = scanner.number()?;
    let is_punctuated = scanner.take(|ch| ".):、…".contains(ch).then_some(ch));
    (is_punctuated.is_some() || scanner.peek().is_none_or(is_blank)).then_some(())?;
    let mut is_second = is_punctuated == Some('…');
    while scanner
        .attempt(|ahead| ahead.skip_blanks().take(|ch| ".…".contains(ch).then_some(())))
        .is_some()
    {
        is_second = true;
    }
    Some(Kind::Number { number, is_second })
}

fn scan_annotation(scanner: &mut Scanner) -> Option<u8> {
    if scanner.eat('$') {
        return scanner.number()?.try_into().ok();
    }
    let chars: String =
        std::iter::from_fn(|| scanner.take(|ch| "!?".contains(ch).then_some(ch))).collect();
    ANNOTATIONS.iter().position(|known| *known == chars).map(|index| index as u8 + 1)
}

fn resembles_move(word: &str) -> bool {
    let bare = word.trim_start_matches(|ch| ch == '+' || side_of_mark(ch).is_some());
    bare.is_ascii()
        && (3..=8).contains(&bare.len())
        && bare.starts_with(|ch: char| ch.is_ascii_uppercase())
        && bare.bytes().take(4).any(|byte| byte.is_ascii_digit())
        && bare.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-*'@+=#".contains(&byte))
}
