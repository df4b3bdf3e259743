//! The statements of a line, apart from their place in the file.

use super::verdict;
use crate::shogi::names::from_code;
use crate::shogi::scanner::Scanner;
use crate::text::{is_blank, narrow, trim};
use crate::{Kind, Move, Piece, Position, Side, Square, Unplayable};

/// Free text borrows from the file (`'a`), and codes from their tidied copy (`'t`).
pub(super) enum Statement<'a, 't> {
    /// `/`.
    Separator,
    Comment(&'a str),
    Version,
    Name(Side, &'a str),
    /// `$KEY:value`.
    Header(&'a str, &'a str),
    /// `PI`, and the pieces to take off.
    Even(&'t str),
    /// `P1` to `P9`, and the cells if they can be read.
    Rank(u8, Option<Cells>),
    /// `P+` or `P-`, and the pieces to put on.
    Pieces(Side, &'t str),
    Turn(Side),
    Move(Written),
    /// Something that was meant as a move.
    Garbled(Side),
    /// Milliseconds.
    Time(u64),
    /// The word after `%`.
    Ending(&'t str),
    /// 81Dojo's `I+1210,…`: a rating.
    Rating(Side, &'a str),
    /// The word after `#`, with which a server tells how the game ended or who won.
    Verdict(&'t str),
    Unknown,
}

pub(super) type Cells = [Option<Piece>; 9];

/// `+7776FU`.
#[derive(Clone, Copy)]
pub(in crate::format) struct Written {
    pub(in crate::format) side: Side,
    /// Nothing for a drop.
    from: Option<Square>,
    to: Square,
    /// The piece as it is after the move.
    kind: Kind,
}

impl Written {
    #[inline]
    pub(in crate::format) fn parse(text: &[u8]) -> Option<Written> {
        let &[ch, from_file, from_rank, file, rank, first, second] = text else { return None };
        let from = match [from_file, from_rank] {
            [b'0', b'0'] => None,
            digits => Some(square(digits)?),
        };
        let (side, to) = (side_of_char(ch)?, square([file, rank])?);
        Some(Written { side, from, to, kind: from_code([first, second])? })
    }

    #[inline]
    pub(in crate::format) fn resolve(self, position: &Position) -> Result<Move, Unplayable> {
        let Written { side, from, to, kind } = self;
        let Some(from) = from else { return Ok(Move::Drop { kind, to }) };
        match position.piece_at(from) {
            Some(piece) if piece == Piece::new(side, kind) => Ok(Move::new(from, to)),
            Some(piece) if piece == Piece::new(side, kind.unpromoted()) => {
                Ok(Move::Board { from, to, promote: true })
            }
            _ => Err(Unplayable::NotAt(Piece::new(side, kind), from)),
        }
    }
}

#[inline]
pub(super) fn side_of_char(ch: u8) -> Option<Side> {
    matches!(ch, b'+' | b'-').then_some(Side::BOTH[usize::from(ch == b'-')])
}

#[inline]
pub(super) fn square([file, rank]: [u8; 2]) -> Option<Square> {
    Square::shogi(file.wrapping_sub(b'0'), rank.wrapping_sub(b'0'))
}

/// Cuts lines into statements.
#[derive(Default)]
pub(super) struct Statements {
    /// The current statement in ASCII capitals, without blanks.
    tidied: String,
}

impl Statements {
    /// Visits each statement of a line, with its text.
    #[inline]
    pub(super) fn each<'a>(
        &mut self,
        mut line: &'a str,
        mut visit: impl FnMut(Statement<'a, '_>, &'a str),
    ) {
        let mut is_first = true;
        while !line.is_empty() {
            let (statement, text, rest) = match usual_rank(line) {
                Some(rank) => (rank, trim(line), ""),
                None => self.loose(line),
            };
            // A comment after a comma is a program's note, never meant for display.
            let is_note =
                !is_first && matches!(statement, Statement::Comment(c) if !c.starts_with('*'));
            let is_prose = is_first && !text.is_empty() && matches!(statement, Statement::Unknown);
            if is_prose {
                return visit(statement, trim(line));
            } else if !text.is_empty() && !is_note {
                visit(statement, text);
            }
            (line, is_first) = (rest, false);
        }
    }

    /// Any statement, however it is spelled. Returns it with its text and the rest of the line.
    fn loose<'a>(&mut self, line: &'a str) -> (Statement<'a, '_>, &'a str, &'a str) {
        let line = trim(line);
        if let Some(statement) = free_text(line) {
            return (statement, line, "");
        }
        let end = line.find([',', '，', '\'']).unwrap_or(line.len());
        let (text, rest) = line.split_at(end);
        self.tidied.clear();
        let chars = text.chars().filter(|&ch| !is_blank(ch));
        let is_rank = matches!(text.chars().next().map(narrow), Some('P' | 'p'));
        self.tidied.extend(chars.map(|ch| match narrow(ch) {
            '.' | '・' | '･' | '·' | '_' if is_rank => '*',
            ch => ch.to_ascii_uppercase(),
        }));
        (coded(&self.tidied), trim(text), rest.trim_start_matches([',', '，']))
    }
}

/// A move, its text, and any time on its line.
type Timed<'a> = (Written, &'a str, Option<u64>);

/// `+7776FU` or `+7776FU,T12`, and its length.
#[inline]
pub(super) fn usual_move(text: &str) -> Option<(Timed<'_>, usize)> {
    let (code, rest) = text.split_at_checked(7)?;
    let written = Written::parse(code.as_bytes())?;
    Some(match rest.strip_prefix(',').and_then(usual_time) {
        Some((millis, length)) => ((written, code, Some(millis)), 8 + length),
        None => ((written, code, None), 7),
    })
}

/// `T12` or `T12.5` in milliseconds, and its length.
#[inline]
pub(super) fn usual_time(text: &str) -> Option<(u64, usize)> {
    let mut scanner = Scanner::new(text.strip_prefix('T')?);
    let millis = u64::from(scanner.number()?) * 1000 + scanner.thousandths();
    Some((millis, text.len() - scanner.rest().len()))
}

/// A rank as programs write it, which needs no tidying.
fn usual_rank<'a, 't>(line: &str) -> Option<Statement<'a, 't>> {
    let &[b'P', rank @ b'1'..=b'9', ..] = line.as_bytes() else { return None };
    Some(Statement::Rank(rank - b'0', Some(cells(&line[2..])?)))
}

fn cells(text: &str) -> Option<Cells> {
    let mut rest = text.as_bytes();
    let mut cells = [None; 9];
    for cell in &mut cells {
        rest = match rest {
            [b' ', b'*', b' ', rest @ ..] | [b' ', b'*', rest @ ..] | [b'*', rest @ ..] => rest,
            [ch, first, second, rest @ ..] => {
                *cell = Some(Piece::new(side_of_char(*ch)?, from_code([*first, *second])?));
                rest
            }
            _ => return None,
        };
    }
    rest.is_empty().then_some(cells)
}

/// The statements that run to the end of the line, commas and all.
fn free_text<'t>(line: &str) -> Option<Statement<'_, 't>> {
    let mut scanner = Scanner::new(line);
    match scanner.take(Some)? {
        '\'' | '’' => Some(Statement::Comment(scanner.rest())),
        'N' | 'n' => {
            let side = scanner.take(|ch| side_of_char(ch.try_into().ok()?))?;
            Some(Statement::Name(side, scanner.rest()))
        }
        'I' | 'i' => {
            let side = scanner.take(|ch| side_of_char(ch.try_into().ok()?))?;
            // A star marks a provisional rating.
            scanner.eat('*');
            let start = scanner;
            scanner.number()?;
            Some(Statement::Rating(side, scanner.since(start)))
        }
        '$' => {
            let (key, value) = scanner.rest().split_once([':', '：'])?;
            Some(Statement::Header(trim(key), value))
        }
        _ => None,
    }
}

fn coded<'a>(text: &str) -> Statement<'a, '_> {
    let side = |ch| side_of_char(ch).unwrap_or(Side::First);
    match *text.as_bytes() {
        [b'/'] => Statement::Separator,
        [b'V', b'0'..=b'9'] | [b'V', b'0'..=b'9', b'.', b'0'..=b'9'] => Statement::Version,
        [b'P', b'I'] | [b'P', b'I', b'0'..=b'9', ..] => Statement::Even(&text[2..]),
        [b'P', rank @ b'1'..=b'9'] | [b'P', rank @ b'1'..=b'9', b'*' | b'+' | b'-', ..] => {
            Statement::Rank(rank - b'0', cells(&text[2..]))
        }
        [b'P', ch @ (b'+' | b'-')] | [b'P', ch @ (b'+' | b'-'), b'0'..=b'9', ..] => {
            Statement::Pieces(side(ch), &text[2..])
        }
        [ch @ (b'+' | b'-')] => Statement::Turn(side(ch)),
        [ch @ (b'+' | b'-'), b'0'..=b'9', ..] => {
            Written::parse(text.as_bytes()).map_or(Statement::Garbled(side(ch)), Statement::Move)
        }
        [b'T', b'O', b'_', b'M', b'O', b'V', b'E', b':', ch @ (b'+' | b'-')] => {
            Statement::Turn(side(ch))
        }
        [b'#', ..] if verdict::is_known(&text[1..]) => Statement::Verdict(&text[1..]),
        [b'T', ..] => match usual_time(text) {
            Some((millis, length)) if length == text.len() => Statement::Time(millis),
            _ => Statement::Unknown,
        },
        [b'%', _, ..] => Statement::Ending(&text[1..]),
        _ => Statement::Unknown,
    }
}
