//! Chess's notation, as PyChess applies it to shogi: `Pc4`, `Gfe2`, `B@e5`, `Bxh8=H`.

use super::sources::Sources;
use crate::Kind::{self, *};
use crate::shogi::scanner::Scanner;
use crate::{Move, Piece, Position, Square, Unplayable, Variant};

/// What `G` stands for.
const GOLDS: [Kind; 5] = [Gold, PromotedPawn, PromotedLance, PromotedKnight, PromotedSilver];

#[derive(Clone, Copy)]
pub(crate) struct Written {
    /// Nothing for a pawn without its letter.
    kind: Option<Kind>,
    column: Option<u8>,
    row: Option<u8>,
    is_drop: bool,
    to: Square,
    promote: bool,
}

impl Written {
    pub(crate) fn scan(scanner: &mut Scanner) -> Option<Written> {
        let kind = scanner.attempt(scan_kind);
        let first = (scan_column(scanner), scan_row(scanner));
        let action = scanner.take(|ch| "x-@*".contains(ch).then_some(ch));
        let ((column, row), to) = match (scan_column(scanner), scan_row(scanner)) {
            (None, None) if action.is_none() => ((None, None), first),
            to => (first, to),
        };
        let to = Square::new(to.0?, to.1?)?;
        let promote = scanner.eat('=') && scanner.attempt(scan_kind).is_some();
        // A check, never a promotion.
        let _ = scanner.eat('+') || scanner.eat('#');
        let is_drop = matches!(action, Some('@' | '*'));
        let is_sound = !is_drop || (column.or(row).is_none() && !promote);
        is_sound.then_some(Written { kind, column, row, is_drop, to, promote })
    }

    pub(crate) fn has_letter(&self) -> bool {
        self.kind.is_some()
    }

    pub(crate) fn resolve(&self, position: &Position) -> Result<Move, Unplayable> {
        let (kind, to) = (self.kind.unwrap_or(Pawn), self.to);
        if self.is_drop {
            return Ok(Move::Drop { kind, to });
        }
        self.sources(position).choose(position, Piece::new(position.turn(), kind), to, self.promote)
    }

    /// The legal moves that an ambiguous text may mean.
    pub(crate) fn candidates(&self, position: &Position) -> Vec<Move> {
        self.sources(position).legal_moves(position, self.to, self.promote)
    }

    fn sources(&self, position: &Position) -> Sources {
        let named = [self.kind.unwrap_or(Pawn)];
        let kinds: &[Kind] = if named == [Gold] { &GOLDS } else { &named };
        Sources::of_any(position, kinds, self.to).filter(|from| {
            self.column.is_none_or(|column| column == from.column())
                && self.row.is_none_or(|row| row == from.row())
        })
    }
}

fn scan_kind(scanner: &mut Scanner) -> Option<Kind> {
    let is_promoted = scanner.eat('+');
    let kind = scanner.take(|letter| match letter {
        'H' => Some(PromotedBishop),
        'D' => Some(PromotedRook),
        'A'..='Z' => Kind::from_letter(Variant::Shogi, letter),
        _ => None,
    })?;
    if is_promoted { kind.promoted() } else { Some(kind) }
}

fn scan_column(scanner: &mut Scanner) -> Option<u8> {
    scanner.take(|file| matches!(file, 'a'..='i').then(|| file as u8 - b'a'))
}

/// Ranks count from sente's side.
fn scan_row(scanner: &mut Scanner) -> Option<u8> {
    scanner.take(|rank| matches!(rank, '1'..='9').then(|| b'9' - rank as u8))
}
