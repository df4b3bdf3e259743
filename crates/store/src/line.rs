//! A game's start and main line, at two bytes a move.

use qifu_core::{Kind, Move, Position, Record, Side, Square, Variant};
use qifu_openings::Naming;

use crate::bytes::{Packer, Unpacker};
use crate::error::{Fault, Result};
use crate::key::{Pieces, key_of, mix};

/// A move and its side: 7 bits for where from (90 and up for a drop), 7 for where to, 1 for
/// promotion and 1 for the side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Ply(pub u16);

impl Ply {
    /// Stands for the end of a game, where a next move is wanted.
    pub(crate) const END: Ply = Ply(u16::MAX);

    pub(crate) fn new(side: Side, m: Move) -> Ply {
        let from = match m {
            Move::Board { from, .. } => from.index(),
            Move::Drop { kind, .. } => {
                90 + Kind::IN_HAND.iter().position(|&held| held == kind).unwrap_or(0)
            }
        };
        Ply((from << 9 | m.to().index() << 2 | usize::from(m.promotes()) << 1 | side as usize)
            as u16)
    }

    pub(crate) fn side(self) -> Side {
        Side::BOTH[usize::from(self.0 & 1)]
    }

    /// The same move with left and right exchanged.
    pub(crate) fn mirrored(self) -> Ply {
        let twin = |at: Square| Square::new(8 - at.column(), at.row());
        let mirrored = self.played().and_then(|m| Some(Move::new(twin(m.from()?)?, twin(m.to())?)));
        mirrored.map_or(self, |m| Ply::new(self.side(), m))
    }

    pub(crate) fn played(self) -> Option<Move> {
        let square = |index: u8| Square::new(index % 9, index / 9);
        let to = square((self.0 >> 2) as u8 & 0x7f)?;
        match (self.0 >> 9) as u8 {
            from @ ..90 => Some(Move::Board { from: square(from)?, to, promote: self.0 & 2 != 0 }),
            held => Some(Move::Drop { kind: *Kind::IN_HAND.get(usize::from(held - 90))?, to }),
        }
    }
}

pub(crate) fn which_of(targets: &[Position], position: &Position) -> Option<usize> {
    targets.iter().position(|it| it.variant() == position.variant() && it.repeats(position))
}

pub(crate) fn pack_plies(plies: &[Ply], out: &mut Packer) {
    out.number(2 * plies.len() as u64);
    out.0.extend(plies.iter().flat_map(|ply| ply.0.to_le_bytes()));
}

pub(crate) fn unpack_plies(input: &mut Unpacker) -> Result<Vec<Ply>> {
    Ok(input.bytes()?.as_chunks().0.iter().map(|&bytes| Ply(u16::from_le_bytes(bytes))).collect())
}

/// Most games have fewer plies than this.
const USUAL_PLIES: usize = 160;

pub(crate) struct Line {
    pub start: Position,
    pub plies: Vec<Ply>,
}

impl Line {
    pub(crate) fn of(record: &Record) -> Line {
        let plies =
            record.root().line().map_while(|node| Some(Ply::new(node.side(), node.played()?)));
        let mut line =
            Line { start: record.start().clone(), plies: Vec::with_capacity(USUAL_PLIES) };
        line.plies.extend(plies);
        line
    }

    /// The key of the start and of the position after each move.
    pub(crate) fn keys(&self) -> Vec<u64> {
        let (mut position, mut pieces) = (self.start.clone(), Pieces::of(&self.start));
        let after = self.plies.iter().map_while(|ply| {
            let m = ply.played()?;
            let taken = position.replay(ply.side(), m).ok()?;
            pieces.update(&position, m, taken);
            Some(pieces.key(&position))
        });
        let mut keys = Vec::with_capacity(self.plies.len() + 1);
        keys.push(key_of(&self.start));
        keys.extend(after);
        keys
    }

    /// The number that copies of this game share.
    pub(crate) fn group(&self) -> u64 {
        self.plies.iter().fold(key_of(&self.start), |group, ply| mix(group ^ u64::from(ply.0)))
    }

    /// The first ply after which one of some positions stands, and which of them it is.
    pub(crate) fn reaches(&self, targets: &[Position]) -> Option<(usize, usize)> {
        let mut position = self.start.clone();
        for ply in 0.. {
            if let Some(target) = which_of(targets, &position) {
                return Some((ply, target));
            }
            let next = self.plies.get(ply)?;
            position.replay(next.side(), next.played()?).ok()?;
        }
        None
    }

    /// The names of its first plies, and perhaps of one more after those.
    pub(crate) fn naming(&self, plies: usize, next: Option<Ply>) -> Naming {
        let plies = self.plies.iter().copied().take(plies).chain(next);
        Naming::of_moves(&self.start, plies.map_while(|ply| Some((ply.side(), ply.played()?))))
    }

    pub(crate) fn next_after(&self, ply: usize) -> Ply {
        self.plies.get(ply).copied().unwrap_or(Ply::END)
    }

    pub(crate) fn end(&self) -> Position {
        let mut position = self.start.clone();
        _ = self
            .plies
            .iter()
            .try_for_each(|ply| position.replay(ply.side(), ply.played()?).ok().map(drop));
        position
    }

    pub(crate) fn pack(&self, out: &mut Packer) {
        let is_even = self.start == Position::start(self.start.variant());
        out.bytes(if is_even { String::new() } else { self.start.fen() });
        pack_plies(&self.plies, out);
    }

    pub(crate) fn unpack(input: &mut Unpacker, variant: Variant) -> Result<Line> {
        let start = match input.text()? {
            "" => Position::start(variant),
            fen => Position::from_fen(fen).map_err(|_| Fault::Corrupt)?,
        };
        Ok(Line { start, plies: unpack_plies(input)? })
    }
}
