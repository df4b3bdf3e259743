//! Moves that name points: coordinates (`h2e2`, `H2-E2`) and algebraic (`Che2`, `cxc4`).

use super::readings::choose;
use super::stack::Stack;
use super::wxf::letter;
use crate::text::narrow;
use crate::{Kind, Move, Piece, Position, Square, Unplayable, Variant};

/// How the ranks are numbered. Programs differ, and no file says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(clippy::enum_variant_names, reason = "ranks count from somewhere")]
pub(crate) enum Ranks {
    /// Red's back rank is 0, as in ICCS.
    FromZero,
    /// Red's back rank is 1.
    FromOne,
    /// Black's back rank is 0.
    FromTop,
}

impl Ranks {
    fn row(self, rank: u8) -> Option<u8> {
        let row = match self {
            Ranks::FromZero => 9u8.checked_sub(rank),
            Ranks::FromOne => 10u8.checked_sub(rank),
            Ranks::FromTop => Some(rank),
        };
        row.filter(|&row| row < 10)
    }

    fn name(self, square: Square) -> String {
        let rank = (0..=10).find(|&rank| self.row(rank) == Some(square.row())).unwrap_or(0);
        format!("{}{rank}", char::from(b'a' + square.column()))
    }
}

/// A target, and as much about the piece that goes there as the text gives. Ranks are as written.
#[derive(Clone, Copy)]
pub(crate) struct Absolute {
    kind: Option<Kind>,
    from: Point,
    column: u8,
    rank: u8,
}

/// A column and a rank, either of which may be left out.
type Point = (Option<u8>, Option<u8>);

impl Absolute {
    pub(crate) fn is_algebraic(self) -> bool {
        !matches!((self.kind, self.from), (None, (Some(_), Some(_))))
    }

    pub(crate) fn names_rank(self, rank: u8) -> bool {
        self.rank == rank || self.from.1 == Some(rank)
    }

    /// Whether it names a piece or a point that chess does not have.
    pub(crate) fn is_beyond_chess(self) -> bool {
        matches!(self.kind, Some(Kind::Advisor | Kind::Cannon))
            || [0, 9, 10].into_iter().any(|rank| self.names_rank(rank))
            || self.column == 8
            || self.from.0 == Some(8)
    }

    pub(super) fn resolve(self, position: &Position, ranks: Ranks) -> Result<Move, Unplayable> {
        let square = |column, rank| {
            ranks.row(rank).and_then(|row| Square::new(column, row)).ok_or(Unplayable::OffBoard)
        };
        let to = square(self.column, self.rank)?;
        let piece = Piece::new(position.turn(), self.kind.unwrap_or(Kind::Soldier));
        if let (Some(column), Some(rank)) = self.from {
            let from = square(column, rank)?;
            let is_there = self.kind.is_none() || position.piece_at(from) == Some(piece);
            return is_there.then_some(Move::new(from, to)).ok_or(Unplayable::NotAt(piece, from));
        }
        let among = |(column, rank): Point| {
            let origins = column
                .map_or(0..9, |column| column..column + 1)
                .flat_map(|column| Stack::in_column(position, piece, column))
                .filter(|at| rank.is_none_or(|rank| ranks.row(rank) == Some(at.row())));
            choose(position, piece, origins, |_| Ok(to))
        };
        match (among(self.from), self.kind, self.from) {
            // A pawn without a letter gives its file if it leaves it.
            (Err(Unplayable::Ambiguous(_)), None, (None, _)) => among((Some(self.column), None)),
            (found, ..) => found,
        }
    }

    /// Whether a move is one that this may mean.
    pub(super) fn fits(self, position: &Position, ranks: Ranks, m: Move) -> bool {
        m.from().is_some_and(|from| {
            let (column, rank) = self.from;
            let whole = Absolute {
                kind: self.kind.or(Some(Kind::Soldier)),
                from: (
                    Some(from.column()),
                    (0..=10).find(|&rank| ranks.row(rank) == Some(from.row())),
                ),
                ..self
            };
            column.is_none_or(|column| column == from.column())
                && rank.is_none_or(|rank| Some(rank) == whole.from.1)
                && whole.resolve(position, ranks) == Ok(m)
        })
    }

    /// With no game around a move, ranks count from 0 unless only the other count makes it legal.
    pub(super) fn resolve_by_either_ranks(self, position: &Position) -> Result<Move, Unplayable> {
        let is_legal = |found: Result<Move, _>| found.is_ok_and(|m| position.is_legal(m));
        let [zero, one] =
            [Ranks::FromZero, Ranks::FromOne].map(|ranks| self.resolve(position, ranks));
        if self.names_rank(10) || (is_legal(one) && !is_legal(zero)) { one } else { zero }
    }
}

/// The move at the start of a text, and the text after it.
pub(super) fn scan(text: &str) -> Option<(Absolute, &str)> {
    let (m, rest) = scan_algebraic(text).or_else(|| scan_points(text, None, 'A'))?;
    Some((m, rest.strip_prefix(['+', '#']).unwrap_or(rest)))
}

fn scan_algebraic(text: &str) -> Option<(Absolute, &str)> {
    let mut rest = text;
    let kind = take(&mut rest, |ch| {
        Kind::from_letter(Variant::Xiangqi, ch).filter(|_| ch.is_ascii_uppercase())
    });
    scan_points(rest, kind, 'a')
}

/// `first_file` is `a` or `A`. Only whole coordinates come in capitals.
fn scan_points(text: &str, kind: Option<Kind>, first_file: char) -> Option<(Absolute, &str)> {
    let mut rest = text;
    let first = take_point(&mut rest, first_file);
    let after_first = rest;
    take(&mut rest, |ch| {
        matches!(ch, '-' | '‐'..='―' | '−' | '→' | 'x' | 'X' | '×' | ':').then_some(())
    });
    let (m, rest) = match (first, take_point(&mut rest, first_file)) {
        ((None, Some(_)), _) if kind.is_none() => return None,
        (from, (Some(column), Some(rank))) => (Absolute { kind, from, column, rank }, rest),
        ((Some(column), Some(rank)), _) => {
            (Absolute { kind, from: (None, None), column, rank }, after_first)
        }
        _ => return None,
    };
    // `h2z9` and `h2e` are mistyped coordinates, not the pawn move `h2`.
    let is_cut_short = m.is_algebraic()
        && (first_file == 'A'
            || rest.trim_start_matches('-').starts_with(|ch: char| ch.is_ascii_lowercase()));
    (!is_cut_short).then_some((m, rest))
}

fn take_point(text: &mut &str, first_file: char) -> Point {
    let within = |first: char, count: u32| {
        move |ch: char| {
            (ch as u32).checked_sub(first as u32).filter(|&n| n < count).map(|n| n as u8)
        }
    };
    let column = take(text, within(first_file, 9));
    match take(text, within('0', 10)) {
        Some(1) if take(text, within('0', 1)).is_some() => (column, Some(10)),
        rank => (column, rank),
    }
}

/// Takes the first character off a text if it has a meaning.
fn take<T>(text: &mut &str, meaning: impl FnOnce(char) -> Option<T>) -> Option<T> {
    let mut chars = text.chars();
    let found = meaning(narrow(chars.next()?))?;
    *text = chars.as_str();
    Some(found)
}

pub(super) fn coordinates(from: Square, to: Square, ranks: Ranks) -> String {
    ranks.name(from) + &ranks.name(to)
}

/// A move's algebraic spellings, from the shortest to the one that names the whole origin.
pub(super) fn algebraic(
    position: &Position,
    piece: Piece,
    from: Square,
    to: Square,
) -> Vec<String> {
    let origin = Ranks::FromZero.name(from);
    let (file, rank) = origin.split_at(1);
    let takes = if position.piece_at(to).is_some() { "x" } else { "" };
    let target = Ranks::FromZero.name(to);
    let letter = letter(piece.kind());
    let lettered = |origin: &str| format!("{letter}{origin}{takes}{target}");
    match piece.kind() {
        Kind::Soldier if takes.is_empty() && from.column() == to.column() => {
            vec![target.clone(), lettered(&origin)]
        }
        Kind::Soldier => vec![format!("{file}{takes}{target}"), lettered(&origin)],
        _ => ["", file, rank, &origin].map(lettered).into(),
    }
}
