//! A position's 64-bit key. Keys are stored, so nothing here may change within a store version.
//!
//! A key is a sum over the pieces, which lets a move update it with a few terms.

use qifu_core::{Move, Piece, Position, Side, Square};

/// SplitMix64's finaliser.
pub(crate) fn mix(seed: u64) -> u64 {
    let z = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

/// A piece on a square or, without one, in hand.
fn term(piece: Piece, square: Option<Square>) -> u64 {
    mix((piece.kind() as u64) << 16
        | (piece.side() as u64) << 8
        | square.map_or(255, |square| square.index() as u64))
}

/// The key of the board and the hands.
#[derive(Clone, Copy)]
pub(crate) struct Pieces(u64);

impl Pieces {
    pub(crate) fn of(position: &Position) -> Pieces {
        let on_board = position.pieces().map(|(square, piece)| term(piece, Some(square)));
        let held = Side::BOTH.into_iter().flat_map(|side| {
            position.hand(side).map(move |(kind, count)| {
                term(Piece::new(side, kind), None).wrapping_mul(count.into())
            })
        });
        Pieces(on_board.chain(held).fold(0, u64::wrapping_add))
    }

    /// Follows a move that has been made in `after`.
    pub(crate) fn update(&mut self, after: &Position, m: Move, taken: Option<Piece>) {
        let Some(arrived) = after.piece_at(m.to()) else { return };
        let left = if m.promotes() {
            Piece::new(arrived.side(), arrived.kind().unpromoted())
        } else {
            arrived
        };
        self.0 =
            self.0.wrapping_sub(term(left, m.from())).wrapping_add(term(arrived, Some(m.to())));
        if let Some(taken) = taken {
            let kind = taken.kind().unpromoted();
            // Xiangqi has no hands, and a king is not held.
            let held = if after.in_hand(arrived.side(), kind) > 0 {
                term(Piece::new(arrived.side(), kind), None)
            } else {
                0
            };
            self.0 = self.0.wrapping_sub(term(taken, Some(m.to()))).wrapping_add(held);
        }
    }

    pub(crate) fn key(self, position: &Position) -> u64 {
        self.0 ^ mix(1 << 32 | (position.variant() as u64) << 1 | position.turn() as u64)
    }
}

pub(crate) fn key_of(position: &Position) -> u64 {
    Pieces::of(position).key(position)
}
