//! The start position, from the statements that begin with `P`.

use std::fmt;

use super::statement::{Cells, square};
use crate::shogi::names::from_code;
use crate::shogi::reading::hand_over_the_rest;
use crate::{Piece, Position, Side, Square, Variant};

/// What is wrong with a start position.
pub(super) enum Fault {
    Rank(u8),
    MissingRank(u8),
    PieceList,
    NothingToRemove(Square),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fault::Rank(rank) => write!(f, "P{rank} needs 9 squares, each like *, +FU or -KY"),
            Fault::MissingRank(rank) => write!(f, "the board has no P{rank} line"),
            Fault::PieceList => f.write_str("each piece needs a square and a code, like 82HI"),
            Fault::NothingToRemove(at) => {
                write!(f, "PI removes a piece that is not on {}", at.name(Variant::Shogi))
            }
        }
    }
}

/// As much of a position as has been read.
#[derive(Default)]
pub(super) struct Board {
    position: Option<Position>,
    has_rank: [bool; 9],
    is_whole: bool,
    /// The side that holds `00AL`, every unused piece.
    holds_the_rest: Option<Side>,
}

impl Board {
    pub(super) fn is_begun(&self) -> bool {
        self.position.is_some()
    }

    /// Whether `PI` or all nine ranks have been given.
    pub(super) fn is_whole(&self) -> bool {
        self.is_whole
    }

    pub(super) fn has_rank(&self, rank: u8) -> bool {
        self.has_rank[usize::from(rank - 1)]
    }

    fn position(&mut self) -> &mut Position {
        self.position.get_or_insert_with(|| Position::empty(Variant::Shogi))
    }

    pub(super) fn set_even(&mut self, removed: &str) -> Result<(), Fault> {
        self.is_whole = true;
        let position = self.position.insert(Position::start(Variant::Shogi));
        for item in removed.as_bytes().chunks(4) {
            let &[file, rank, first, second] = item else { return Err(Fault::PieceList) };
            let at = square([file, rank]).ok_or(Fault::PieceList)?;
            let kind = from_code([first, second]).ok_or(Fault::PieceList)?;
            if position.put(at, None).is_none_or(|piece| piece.kind() != kind) {
                return Err(Fault::NothingToRemove(at));
            }
        }
        Ok(())
    }

    pub(super) fn set_rank(&mut self, rank: u8, cells: Option<Cells>) -> Result<(), Fault> {
        self.has_rank[usize::from(rank - 1)] = true;
        self.is_whole |= self.has_rank == [true; 9];
        let position = self.position();
        let squares = (1..=9).rev().filter_map(|file| Square::shogi(file, rank));
        for (at, cell) in squares.zip(cells.ok_or(Fault::Rank(rank))?) {
            if position.piece_at(at) != cell {
                position.put(at, cell);
            }
        }
        Ok(())
    }

    pub(super) fn add_pieces(&mut self, side: Side, pieces: &str) -> Result<(), Fault> {
        pieces
            .as_bytes()
            .chunks(4)
            .try_for_each(|item| self.add_piece(side, item).ok_or(Fault::PieceList))
    }

    fn add_piece(&mut self, side: Side, item: &[u8]) -> Option<()> {
        let position = self.position();
        match *item {
            [b'0', b'0', b'A', b'L'] => self.holds_the_rest = Some(side),
            [b'0', b'0', first, second] => {
                let kind = from_code([first, second]).filter(|kind| kind.hand_slot().is_some())?;
                position.add_to_hand(side, kind, 1);
            }
            [file, rank, first, second] => {
                let piece = Piece::new(side, from_code([first, second])?);
                position.put(square([file, rank])?, Some(piece));
            }
            _ => return None,
        }
        Some(())
    }

    /// Some ranks without the others are a board that has lost lines.
    pub(super) fn check(&self) -> Result<(), Fault> {
        let is_partial = !self.is_whole && self.has_rank.contains(&true);
        let missing = (1..=9).find(|&rank| is_partial && !self.has_rank(rank));
        missing.map_or(Ok(()), |rank| Err(Fault::MissingRank(rank)))
    }

    /// The position, or the even start if the file gives none.
    pub(super) fn start(&self) -> Position {
        let mut position = self.position.clone().unwrap_or_else(|| Position::start(Variant::Shogi));
        if let Some(side) = self.holds_the_rest {
            hand_over_the_rest(&mut position, side);
        }
        position
    }
}

pub(super) fn is_piece_list(pieces: &str) -> bool {
    !pieces.is_empty() && Board::default().add_pieces(Side::First, pieces).is_ok()
}
