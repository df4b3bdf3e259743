mod checks;
mod judging;
mod start;

use std::fmt;

use crate::family::Family;
use crate::squares::Squares;
use crate::{Kind, Move, Piece, Side, Square, Unplayable, Variant};

/// The places in [`Position::sets`]: the empty squares, then each side's pieces by their family.
const EMPTY: usize = 0;
const SETS: usize = 1 + 2 * Family::COUNT;

const fn set_of(side: Side, family: Family) -> usize {
    1 + side as usize * Family::COUNT + family as usize
}

/// The set that each [`Piece::code`] belongs in.
const SET_BY_CODE: [u8; 256] = {
    let (mut sets, mut n) = ([EMPTY as u8; 256], 0);
    while n < 2 * Kind::ALL.len() {
        let (side, kind) = (Side::BOTH[n % 2], Kind::ALL[n / 2]);
        sets[Piece::code(Some(Piece::new(side, kind))) as usize] =
            set_of(side, Family::of(kind)) as u8;
        n += 1;
    }
    sets
};

/// Where in a hand each [`Piece::code`] goes when it is taken, and how many pieces that adds.
const HAND_BY_CODE: [(u8, u8); 256] = {
    let (mut places, mut n) = ([(0, 0); 256], 0);
    while n < 2 * Kind::ALL.len() {
        let piece = Piece::new(Side::BOTH[n % 2], Kind::ALL[n / 2]);
        if let Some(slot) = piece.kind().unpromoted().hand_slot() {
            places[Piece::code(Some(piece)) as usize] = (slot as u8, 1);
        }
        n += 1;
    }
    places
};

/// The board, the hands and the side to move, in either game.
///
/// Nothing insists on a full or a possible set of pieces: problems and lessons have neither.
///
/// ```
/// use qifu_core::{Notation, Position, Variant};
///
/// let mut position = Position::start(Variant::Shogi);
/// assert_eq!(position.legal_moves().len(), 30);
///
/// let pawn = Notation::Japanese.read(&position, "７六歩", None)?;
/// position.play(pawn)?;
/// assert_eq!(position.fen(), "lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 2");
/// # Ok::<(), qifu_core::Unplayable>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    board: [Option<Piece>; 90],
    hands: [[u8; 7]; 2],
    /// The same board as sets, so that a test for check need not search it.
    sets: [Squares; SETS],
    variant: Variant,
    turn: Side,
    /// Plies since a capture, which only FEN shows.
    pub(crate) quiet_plies: u16,
    pub(crate) move_number: u32,
}

impl Position {
    /// The game.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The number of the next move. Xiangqi gives a number to a pair of moves, shogi to each.
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    /// What stands on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board[square.index()]
    }

    /// Every piece on the board, row by row from the top left.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        Square::all(self.variant).filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// How many pieces of a kind a side holds.
    pub fn in_hand(&self, side: Side, kind: Kind) -> u8 {
        kind.hand_slot().map_or(0, |slot| self.hands[side as usize][slot])
    }

    /// The kinds that a side holds, each with its count, the rook first.
    pub fn hand(&self, side: Side) -> impl Iterator<Item = (Kind, u8)> {
        let counted = Kind::IN_HAND.into_iter().map(move |kind| (kind, self.in_hand(side, kind)));
        counted.filter(|&(_, count)| count > 0)
    }

    /// Whether the board, the hands and the side to move are the same, whatever the move counters.
    pub fn repeats(&self, other: &Position) -> bool {
        self.turn == other.turn && self.board == other.board && self.hands == other.hands
    }

    /// Plays a move for the side to move, legal or not, and returns the piece that it takes.
    ///
    /// # Errors
    ///
    /// If the side does not have the piece, or the target is its own. Nothing changes then.
    pub fn play(&mut self, m: Move) -> Result<Option<Piece>, Unplayable> {
        self.mover(m)?;
        Ok(self.apply(m))
    }

    /// Plays a move of a record again. Unlike [`play`](Position::play), it is for either side, and a
    /// piece may stay where it is, as in lessons.
    ///
    /// # Errors
    ///
    /// If the side does not have the piece. Only the turn changes then.
    pub fn replay(&mut self, side: Side, m: Move) -> Result<Option<Piece>, Unplayable> {
        self.turn = side;
        if m.from() == Some(m.to()) { self.own_piece_at(m.to()) } else { self.mover(m) }?;
        Ok(self.apply(m))
    }

    /// The same position with left and right exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Position {
        let Position { board, sets, .. } = Position::empty(self.variant);
        let mut twin = Position { board, sets, ..self.clone() };
        for (square, piece) in self.pieces() {
            Square::new(8 - square.column(), square.row())
                .into_iter()
                .for_each(|at| _ = twin.put(at, Some(piece)));
        }
        twin
    }
}

/// Setting up and changing a position, for readers that have checked what they put in.
impl Position {
    pub(crate) const fn empty(variant: Variant) -> Position {
        let mut sets = [Squares::NONE; SETS];
        sets[EMPTY] = Squares::ALL;
        Position {
            board: [None; 90],
            hands: [[0; 7]; 2],
            sets,
            variant,
            turn: Side::First,
            quiet_plies: 0,
            move_number: 1,
        }
    }

    /// The same position with its move counters at their start.
    pub(crate) fn uncounted(&self) -> Position {
        Position { quiet_plies: 0, move_number: 1, ..self.clone() }
    }

    /// Puts a piece, or nothing, on a square and returns what stood there.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn put(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        let old = std::mem::replace(&mut self.board[square.index()], piece);
        for content in [old, piece] {
            self.sets[usize::from(SET_BY_CODE[usize::from(Piece::code(content))])].toggle(square);
        }
        old
    }

    /// Changes the count in a hand. A kind that cannot be held, such as a king, is ignored.
    pub(crate) fn add_to_hand(&mut self, side: Side, kind: Kind, change: i8) {
        if let Some(slot) = kind.hand_slot() {
            let count = &mut self.hands[side as usize][slot];
            *count = count.saturating_add_signed(change);
        }
    }

    /// Adds to a hand in a start position, which may hold any count that can be written.
    pub(crate) fn fill_hand(&mut self, side: Side, kind: Kind, count: u8) {
        (0..count).for_each(|_| self.add_to_hand(side, kind, 1));
    }

    pub(crate) fn set_turn(&mut self, side: Side) {
        self.turn = side;
    }

    #[inline]
    pub(crate) fn royal(&self, side: Side) -> Option<Square> {
        self.sets[set_of(side, Family::Royal)].first()
    }

    /// The pieces of a piece's side and [`Family`] in a column.
    #[inline]
    pub(crate) fn family_in(&self, piece: Piece, column: u8) -> Squares {
        self.sets[usize::from(SET_BY_CODE[usize::from(Piece::code(Some(piece)))])]
            & Squares::column(column)
    }

    /// The squares on which a piece stands, row by row from the top left.
    pub(crate) fn squares_of(&self, piece: Piece) -> impl Iterator<Item = Square> {
        Square::all(self.variant).filter(move |&square| self.piece_at(square) == Some(piece))
    }

    /// The piece that would make a move, if the move can be played.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn mover(&self, m: Move) -> Result<Piece, Unplayable> {
        if m.to().index() >= 9 * usize::from(self.variant.rows()) {
            return Err(Unplayable::OffBoard);
        }
        let piece = match m {
            Move::Board { from, .. } => self.own_piece_at(from)?,
            Move::Drop { kind, .. } if self.in_hand(self.turn, kind) > 0 => {
                Piece::new(self.turn, kind)
            }
            Move::Drop { kind, .. } => {
                return Err(Unplayable::NotInHand(Piece::new(self.turn, kind)));
            }
        };
        // Whether a move takes is a toss-up, so that is not branched on.
        let there = self.piece_at(m.to());
        let is_blocked = Piece::is_of(there, self.turn) | (there.is_some() & m.from().is_none());
        match is_blocked.then_some(there).flatten() {
            Some(there) => Err(Unplayable::Blocked(there, m.to())),
            None => Ok(piece),
        }
    }

    pub(crate) fn own_piece_at(&self, square: Square) -> Result<Piece, Unplayable> {
        let own = self.piece_at(square).filter(|piece| piece.side() == self.turn);
        own.ok_or(Unplayable::NothingAt(self.variant, self.turn, square))
    }

    /// Makes a move that is known to be playable, and returns the piece that it takes.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn apply(&mut self, m: Move) -> Option<Piece> {
        let side = self.turn;
        let piece = match m {
            Move::Board { from, promote, .. } => {
                let piece = self.put(from, None);
                let promoted = || Some(Piece::new(side, piece?.kind().promoted()?));
                if promote { promoted().or(piece) } else { piece }
            }
            Move::Drop { kind, .. } => {
                self.add_to_hand(side, kind, -1);
                Some(Piece::new(side, kind))
            }
        };
        let taken = self.put(m.to(), piece);
        match self.variant {
            Variant::Xiangqi => {
                self.quiet_plies = self.quiet_plies.saturating_add(1) * u16::from(taken.is_none())
            }
            Variant::Shogi => {
                let (slot, count) = HAND_BY_CODE[usize::from(Piece::code(taken))];
                let held = &mut self.hands[side as usize][usize::from(slot)];
                *held = held.saturating_add(count);
            }
        }
        self.pass();
        taken
    }

    /// Gives the turn to the other side, and counts the move.
    pub(crate) fn pass(&mut self) {
        if self.variant == Variant::Shogi || self.turn == Side::Second {
            self.move_number = self.move_number.saturating_add(1);
        }
        self.turn = self.turn.other();
    }

    /// Takes back the move `m` of `piece`. The move counters are not restored.
    pub(crate) fn undo(&mut self, piece: Piece, m: Move, taken: Option<Piece>) {
        self.put(m.to(), taken);
        if let Some(taken) = taken {
            self.add_to_hand(piece.side(), taken.kind().unpromoted(), -1);
        }
        match m {
            Move::Board { from, .. } => drop(self.put(from, Some(piece))),
            Move::Drop { kind, .. } => self.add_to_hand(piece.side(), kind, 1),
        }
        self.turn = piece.side();
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.fen())
    }
}
