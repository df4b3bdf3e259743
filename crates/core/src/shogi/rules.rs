//! How shogi's pieces move, promote and drop, and when a king is attacked.

use crate::sight::{DIRECTIONS, Ways};
use crate::{Illegal, Kind, Move, Piece, Position, Side, Square, Variant};

/// Where a piece steps and where it slides, a bit for each of [`DIRECTIONS`].
#[derive(Clone, Copy)]
struct Gait {
    steps: u8,
    slides: u8,
}

impl Gait {
    const fn of(piece: Piece) -> Gait {
        const AHEAD: u8 = 0b0000_0010;
        const STRAIGHT: u8 = 0b0101_1010;
        const DIAGONAL: u8 = 0b1010_0101;
        const FRONT_ROW: u8 = 0b0000_0111;
        let (steps, slides) = match piece.kind() {
            Kind::Pawn => (AHEAD, 0),
            Kind::Lance => (AHEAD, AHEAD),
            Kind::Knight => (0, 0),
            Kind::Silver => (FRONT_ROW | DIAGONAL, 0),
            Kind::Bishop => (DIAGONAL, DIAGONAL),
            Kind::Rook => (STRAIGHT, STRAIGHT),
            Kind::King => (u8::MAX, 0),
            Kind::PromotedBishop => (u8::MAX, DIAGONAL),
            Kind::PromotedRook => (u8::MAX, STRAIGHT),
            _ => (FRONT_ROW | STRAIGHT, 0),
        };
        match piece.side() {
            Side::First => Gait { steps, slides },
            Side::Second => Gait { steps: steps.reverse_bits(), slides: slides.reverse_bits() },
        }
    }
}

const GAITS: [Gait; Piece::INDEXES] = {
    let mut gaits = [Gait { steps: 0, slides: 0 }; Piece::INDEXES];
    let mut n = 0;
    while n < 2 * Kind::ALL.len() {
        let piece = Piece::new(Side::BOTH[n % 2], Kind::ALL[n / 2]);
        gaits[piece.index()] = Gait::of(piece);
        n += 1;
    }
    gaits
};

/// Whether a piece can go along one of [`DIRECTIONS`], by one square or by more.
fn goes(piece: Piece, direction: usize, is_far: bool) -> bool {
    let gait = GAITS[piece.index()];
    (if is_far { gait.slides } else { gait.steps }) >> direction & 1 == 1
}

/// How many ranks lie beyond a square, as `side` advances.
fn ranks_ahead(side: Side, square: Square) -> u8 {
    if side == Side::First { square.row() } else { 8u8.saturating_sub(square.row()) }
}

pub(crate) fn can_promote(piece: Piece, from: Square, to: Square) -> bool {
    piece.kind().promoted().is_some()
        && ranks_ahead(piece.side(), from).min(ranks_ahead(piece.side(), to)) < 3
}

/// Whether a piece could never move on from a square.
pub(crate) fn is_dead(piece: Piece, at: Square) -> bool {
    match piece.kind() {
        Kind::Pawn | Kind::Lance => ranks_ahead(piece.side(), at) == 0,
        Kind::Knight => ranks_ahead(piece.side(), at) < 2,
        _ => false,
    }
}

pub(crate) fn reaches(position: &Position, piece: Piece, from: Square, to: Square) -> bool {
    let (columns, rows) = from.delta(to);
    if piece.kind() == Kind::Knight {
        return columns.abs() == 1 && rows == 2 * piece.side().forward();
    }
    let Some(direction) = Ways::between(from, to).directions().next() else { return false };
    let is_far = columns.abs().max(rows.abs()) > 1;
    goes(piece, direction, is_far)
        && from.between(to).all(|square| position.piece_at(square).is_none())
}

/// Whether the opponent of `side` attacks a square along some ways.
pub(crate) fn is_attacked(position: &Position, side: Side, at: Square, ways: Ways) -> bool {
    let along_a_line = ways.directions().any(|direction| {
        let (columns, rows) = DIRECTIONS[direction];
        let mut ray = at.ray(Variant::Shogi, columns, rows).enumerate();
        let nearest = ray.find_map(|(gap, square)| Some((gap, position.piece_at(square)?)));
        nearest
            .is_some_and(|(gap, piece)| piece.side() != side && goes(piece, 7 - direction, gap > 0))
    });
    let knight = Some(Piece::new(side.other(), Kind::Knight));
    let has_knight = |columns| {
        at.offset(columns, 2 * side.forward()).is_some_and(|s| position.piece_at(s) == knight)
    };
    along_a_line || (ways.has_leaps() && (has_knight(-1) || has_knight(1)))
}

pub(crate) fn judge_movement(position: &Position, piece: Piece, m: Move) -> Result<(), Illegal> {
    let file_has = |to: Square| {
        (0..9)
            .filter_map(|row| Square::new(to.column(), row))
            .any(|square| position.piece_at(square) == Some(piece))
    };
    match m {
        Move::Board { from, to, .. } if !reaches(position, piece, from, to) => {
            Err(Illegal::Movement(piece.kind()))
        }
        Move::Board { from, to, promote: true } if can_promote(piece, from, to) => Ok(()),
        Move::Board { promote: true, .. } => Err(Illegal::Promotion(piece.kind())),
        _ if is_dead(piece, m.to()) => Err(Illegal::DeadPiece(piece.kind())),
        Move::Drop { kind: Kind::Pawn, to } if file_has(to) => Err(Illegal::TwoPawns),
        _ => Ok(()),
    }
}

pub(crate) fn judge_aftermath(
    after: &Position,
    piece: Piece,
    m: Move,
    ways: Ways,
) -> Result<(), Illegal> {
    let side = piece.side();
    if after.royal(side).is_some_and(|at| is_attacked(after, side, at, ways)) {
        return Err(Illegal::LeavesCheck(Kind::King));
    }
    // No drop can answer a pawn's check, so only moves on the board are tried.
    if let Move::Drop { kind: Kind::Pawn, to } = m
        && after.royal(side.other()).is_some_and(|king| to.offset(0, side.forward()) == Some(king))
        && !board_moves(after).into_iter().any(|reply| after.is_legal(reply))
    {
        return Err(Illegal::PawnDropMate);
    }
    Ok(())
}

/// Every move and drop that the side to move could make by the pieces' movement alone.
pub(crate) fn candidates(position: &Position) -> Vec<Move> {
    let mut moves = board_moves(position);
    for (kind, _) in position.hand(position.turn()) {
        let empty =
            Square::all(Variant::Shogi).filter(|&square| position.piece_at(square).is_none());
        moves.extend(empty.map(|to| Move::Drop { kind, to }));
    }
    moves
}

fn board_moves(position: &Position) -> Vec<Move> {
    let mut moves = Vec::with_capacity(128);
    for (from, piece) in position.pieces().filter(|(_, piece)| piece.side() == position.turn()) {
        let mut add = |to| {
            moves.push(Move::new(from, to));
            moves.extend(can_promote(piece, from, to).then_some(Move::Board {
                from,
                to,
                promote: true,
            }));
        };
        if piece.kind() == Kind::Knight {
            [-1, 1]
                .into_iter()
                .filter_map(|aside| from.offset(aside, 2 * piece.side().forward()))
                .for_each(&mut add);
        }
        for (direction, &(columns, rows)) in DIRECTIONS.iter().enumerate() {
            let ray = from.ray(Variant::Shogi, columns, rows).enumerate();
            for (_, to) in ray.take_while(|&(gap, _)| goes(piece, direction, gap > 0)) {
                add(to);
                if position.piece_at(to).is_some() {
                    break;
                }
            }
        }
    }
    moves
}
