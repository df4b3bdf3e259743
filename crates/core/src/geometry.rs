//! Each game's rules of movement, worked out once as tables.
//!
//! Which piece moves next cannot be predicted, so a branch on its kind costs more than all the
//! rest of judging a move. A look-up is the same for every piece.

use std::sync::OnceLock;

use crate::squares::Squares;
use crate::{Kind, Piece, Side, Square, Variant, shogi, xiangqi};

/// The squares from which a square can be attacked, by how the attacker goes.
#[derive(Clone, Copy)]
pub(crate) struct Sight {
    pub near: Squares,
    pub straight: Squares,
    pub slant: Squares,
}

/// How many ways two squares can lie to each other.
const OFFSETS: usize = 17 * 19;

pub(crate) struct Geometry {
    /// Where each piece goes from each square of an empty board.
    targets: Vec<[Squares; 90]>,
    /// The squares that can block a move, as its start sees them. One for each pair of squares would
    /// not stay in the cache.
    paths: [Squares; OFFSETS],
    sights: [Sight; 90],
}

impl Geometry {
    #[inline]
    pub(crate) fn of(variant: Variant) -> &'static Geometry {
        static BOTH: [OnceLock<Box<Geometry>>; 2] = [const { OnceLock::new() }; 2];
        BOTH[variant as usize].get_or_init(|| Box::new(Geometry::work_out(variant)))
    }

    #[inline]
    pub(crate) fn targets(&self, piece: Piece, from: Square) -> &Squares {
        &self.targets[piece.index()][from.index()]
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn path(&self, from: Square, to: Square) -> Squares {
        self.paths[offset(from, to)].placed_at(from)
    }

    #[inline]
    pub(crate) fn sight(&self, square: Square) -> &Sight {
        &self.sights[square.index()]
    }

    fn work_out(variant: Variant) -> Geometry {
        let is_xiangqi = variant == Variant::Xiangqi;
        let goes = if is_xiangqi { xiangqi::rules::goes } else { shogi::rules::goes };
        let blind = Sight { near: Squares::NONE, straight: Squares::NONE, slant: Squares::NONE };
        let mut geometry = Geometry {
            targets: vec![[Squares::NONE; 90]; 2 * Kind::ALL.len()],
            paths: [Squares::NONE; OFFSETS],
            sights: [blind; 90],
        };
        for from in Square::all(variant) {
            for to in Square::all(variant).filter(|&to| to != from) {
                let (columns, rows) = from.delta(to);
                let (width, height) = (columns.abs(), rows.abs());
                let (is_straight, is_leap) = (width * height == 0, width * height == 2);
                let path = match () {
                    _ if is_straight || width == height => from.between(to).collect(),
                    // Half a horse's move, rounded towards the start, is its leg.
                    _ if is_leap && is_xiangqi => {
                        from.offset(columns / 2, rows / 2).into_iter().collect()
                    }
                    _ if is_leap => Squares::NONE,
                    _ => continue,
                };
                geometry.paths[offset(from, to)] = path.seen_from(from);
                for kind in Kind::ALL.into_iter().filter(|kind| kind.variant() == variant) {
                    for piece in Side::BOTH.map(|side| Piece::new(side, kind)) {
                        if goes(piece, from, to) {
                            geometry.targets[piece.index()][from.index()].toggle(to);
                        }
                    }
                }
                let Sight { near, straight, slant } = &mut geometry.sights[from.index()];
                let is_near = width.max(height) == 1 || (!is_xiangqi && (width, height) == (1, 2));
                let is_slant = if is_xiangqi { is_leap } else { width == height };
                for (set, is_in) in [(near, is_near), (straight, is_straight), (slant, is_slant)] {
                    if is_in {
                        set.toggle(to);
                    }
                }
            }
        }
        geometry
    }
}

#[inline]
fn offset(from: Square, to: Square) -> usize {
    let wide = |square: Square| square.index() + 8 * usize::from(square.row());
    OFFSETS / 2 + wide(to) - wide(from)
}
