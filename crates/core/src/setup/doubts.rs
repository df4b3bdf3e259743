//! What makes a position impossible.

use std::fmt;

use super::pieces::{in_set, in_use, is_shared};
use crate::{Illegal, Kind, Piece, Position, Side, Square, Variant, shogi, xiangqi};

/// A reason why no game could reach a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// This general or king is missing. A shogi problem's attacker needs none.
    Missing(Piece),
    /// There are more of this piece than a set has.
    TooMany(Piece),
    /// This piece cannot get to its square, or could never leave it.
    Misplaced(Piece, Square),
    /// This side has two unpromoted pawns on a file.
    TwoPawns(Side),
    /// This general or king is in check, and it is the other side's move.
    CanBeTaken(Piece),
    /// The generals face each other on an open file.
    GeneralsFace,
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let owner = |piece: Piece| piece.side().name(piece.kind().variant());
        let kind = |piece: Piece| piece.kind().name();
        match *self {
            Self::Missing(p) => write!(f, "{} has no {}", owner(p), kind(p)),
            Self::TooMany(p) if is_shared(p.kind()) => {
                write!(f, "a set has only {} of the {}", in_set(p.kind()), kind(p))
            }
            Self::TooMany(p) => {
                write!(f, "{} can have only {} of the {}", owner(p), in_set(p.kind()), kind(p))
            }
            Self::Misplaced(p, at) => {
                let square = at.name(p.kind().variant());
                write!(f, "{}'s {} cannot stand on {square}", owner(p), kind(p))
            }
            Self::TwoPawns(side) => {
                write!(f, "{} has two pawns on one file", side.name(Variant::Shogi))
            }
            Self::CanBeTaken(p) => {
                write!(f, "{}'s {} is in check on the other side's move", owner(p), kind(p))
            }
            Self::GeneralsFace => f.write_str("the generals face each other"),
        }
    }
}

pub(super) fn all(position: &Position) -> Vec<Doubt> {
    let variant = position.variant();
    let is_xiangqi = variant == Variant::Xiangqi;
    let royal = |side| Piece::new(side, if is_xiangqi { Kind::General } else { Kind::King });
    let mut doubts = Vec::new();

    let [mover, waiting] = [position.turn(), position.turn().other()];
    let lacks = |side: &Side| position.royal(*side).is_none();
    let missing = Side::BOTH.into_iter().filter(lacks);
    let missing = missing.filter(|&side| is_xiangqi || (side == waiting && lacks(&mover)));
    doubts.extend(missing.map(|side| Doubt::Missing(royal(side))));

    for kind in Kind::ALL.into_iter().filter(|it| it.variant() == variant && !it.is_promoted()) {
        let owners = Side::BOTH.into_iter().take(if is_shared(kind) { 1 } else { 2 });
        let pieces = owners.map(|side| Piece::new(side, kind));
        doubts.extend(pieces.filter(|&it| in_use(position, it) > in_set(kind)).map(Doubt::TooMany));
    }

    let is_misplaced = |&(at, piece): &(Square, Piece)| match variant {
        Variant::Xiangqi => !can_reach(piece, at),
        Variant::Shogi => shogi::rules::is_dead(piece, at),
    };
    doubts.extend(position.pieces().filter(is_misplaced).map(|(at, it)| Doubt::Misplaced(it, at)));

    let has_two_pawns = |&side: &Side| {
        let columns = position.squares_of(Piece::new(side, Kind::Pawn)).map(Square::column);
        let mut seen = [false; 9];
        { columns }.any(|column| std::mem::replace(&mut seen[usize::from(column)], true))
    };
    doubts.extend(Side::BOTH.into_iter().filter(has_two_pawns).map(Doubt::TwoPawns));

    doubts.extend(position.danger(waiting).map(|why| match why {
        Illegal::GeneralsFace => Doubt::GeneralsFace,
        _ => Doubt::CanBeTaken(royal(waiting)),
    }));
    doubts
}

/// Whether a xiangqi piece can get to a point from where it starts.
fn can_reach(piece: Piece, target: Square) -> bool {
    if matches!(piece.kind(), Kind::Horse | Kind::Chariot | Kind::Cannon) {
        return true;
    }
    let mut reached: Vec<Square> = Position::start(Variant::Xiangqi).squares_of(piece).collect();
    let mut next = 0;
    while let Some(&from) = reached.get(next) {
        for to in Square::all(Variant::Xiangqi) {
            if xiangqi::rules::goes(piece, from, to) && !reached.contains(&to) {
                reached.push(to);
            }
        }
        next += 1;
    }
    reached.contains(&target)
}
