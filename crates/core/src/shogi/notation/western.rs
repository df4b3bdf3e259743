//! Piece, action, square: Hodges's `G6i-5h`, the numeric `G69-58` and Kawasaki's `金(69)-58`.

use super::sources::{Sources, from_square};
use super::square::scan_square;
use crate::shogi::names::{kanji, scan_piece, side_of_mark};
use crate::shogi::rules::can_promote;
use crate::shogi::scanner::Scanner;
use crate::{Kind, Move, Notation, Piece, Position, Side, Square, Unplayable, Variant};

/// A move in any of the three styles, which are mixed too often to be read apart.
#[derive(Clone, Copy)]
pub(crate) struct Written {
    /// The side whose mark comes first.
    pub(crate) side: Option<Side>,
    kind: Kind,
    pub(crate) from: Option<Square>,
    has_action: bool,
    is_drop: bool,
    to: Square,
    promote: bool,
}

impl Written {
    pub(crate) fn scan(scanner: &mut Scanner) -> Option<Written> {
        let side = scanner.take(side_of_mark);
        let kind = scan_piece(scanner.skip_blanks()).or_else(|| scan_letter(scanner))?;
        let is_bracketed = scanner.eat('(');
        let first = scan_square(scanner);
        (is_bracketed == scanner.eat(')')).then_some(())?;
        let action = scanner.take(|ch| "-–—−‐xX×*'’@".contains(ch).then_some(ch));
        let (from, to) = match scan_square(scanner) {
            Some(to) => (first, to),
            None => (None, first.filter(|_| action.is_none())?),
        };
        let is_drop = matches!(action, Some('*' | '\'' | '’' | '@'));
        let promote = !scanner.eat('=') && scanner.eat('+');
        let is_sound = !is_drop || (from.is_none() && !promote);
        is_sound.then_some(Written {
            side,
            kind,
            from,
            has_action: action.is_some(),
            is_drop,
            to,
            promote,
        })
    }

    /// Whether the text has its `-`, `x` or `*`, without which it could be any code.
    pub(crate) fn has_action(&self) -> bool {
        self.has_action
    }

    /// The legal moves that an ambiguous text may mean.
    pub(crate) fn candidates(&self, position: &Position) -> Vec<Move> {
        let piece = Piece::new(position.turn(), self.kind);
        Sources::of(position, piece, self.to).legal_moves(position, self.to, self.promote)
    }

    pub(crate) fn resolve(&self, position: &Position) -> Result<Move, Unplayable> {
        let Written { kind, to, promote, .. } = *self;
        let piece = Piece::new(position.turn(), kind);
        match self.from {
            _ if self.is_drop => Ok(Move::Drop { kind, to }),
            Some(from) => from_square(position, piece, from, to, promote),
            None => Sources::of(position, piece, to).choose(position, piece, to, promote),
        }
    }
}

fn scan_letter(scanner: &mut Scanner) -> Option<Kind> {
    let is_promoted = scanner.eat('+');
    let kind = scanner.take(|letter| Kind::from_letter(Variant::Shogi, letter))?;
    if is_promoted { kind.promoted() } else { Some(kind) }
}

pub(super) fn write(style: Notation, position: &Position, piece: Piece, m: Move) -> Option<String> {
    let name = |square: Square| match style {
        Notation::Western => format!("{}{}", square.file(), char::from(b'a' + square.row())),
        _ => square.name(Variant::Shogi),
    };
    let kind = piece.kind();
    let piece_name = match style {
        Notation::Kawasaki => kanji(kind)?.to_owned(),
        _ => format!("{}{}", if kind.is_promoted() { "+" } else { "" }, kind.letter()),
    };
    let Move::Board { from, to, promote } = m else {
        return Some(format!("{piece_name}*{}", name(m.to())));
    };
    let source = match style {
        _ if Sources::of(position, piece, to).only() == Some(from) => String::new(),
        Notation::Kawasaki => format!("({})", name(from)),
        _ => name(from),
    };
    let action = if position.piece_at(to).is_some() { 'x' } else { '-' };
    let promotion = match promote {
        true => "+",
        false if can_promote(piece, from, to) => "=",
        false => "",
    };
    Some(format!("{piece_name}{source}{action}{}{promotion}", name(to)))
}
