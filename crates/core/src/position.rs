use std::fmt;

use crate::sight::Ways;
use crate::{Illegal, Kind, Move, Piece, Side, Square, Unplayable, Variant, shogi, xiangqi};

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
    /// Where each king or general stands, so that a test for check need not search.
    royals: [Option<Square>; 2],
    variant: Variant,
    turn: Side,
    /// Plies since a capture, which only FEN shows.
    pub(crate) quiet_plies: u16,
    pub(crate) move_number: u32,
}

impl Position {
    /// The start of an even game.
    pub fn start(variant: Variant) -> Position {
        match variant {
            Variant::Xiangqi => xiangqi::START.clone(),
            Variant::Shogi => shogi::START.clone(),
        }
    }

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
        let mut twin = Position { board: [None; 90], royals: [None; 2], ..self.clone() };
        for (square, piece) in self.pieces() {
            Square::new(8 - square.column(), square.row())
                .into_iter()
                .for_each(|at| _ = twin.put(at, Some(piece)));
        }
        twin
    }

    /// Applies all the rules of the game to a move by the side to move.
    ///
    /// # Errors
    ///
    /// The first rule that the move breaks.
    pub fn judge(&self, m: Move) -> Result<(), Illegal> {
        let piece = self.mover(m).map_err(Illegal::Unplayable)?;
        self.judge_movement(piece, m)?;
        let mut after = self.clone();
        after.apply(m);
        after.judge_aftermath(piece, m, Ways::ALL)
    }

    /// Whether the rules allow a move by the side to move.
    pub fn is_legal(&self, m: Move) -> bool {
        self.judge(m).is_ok()
    }

    /// Every legal move. With none, the side to move has lost, in check or not.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = match self.variant {
            Variant::Xiangqi => xiangqi::rules::candidates(self),
            Variant::Shogi => shogi::rules::candidates(self),
        };
        moves.retain(|&m| self.is_legal(m));
        moves
    }

    /// Whether the king or general of the side to move is attacked.
    pub fn in_check(&self) -> bool {
        self.royal(self.turn).is_some_and(|at| match self.variant {
            Variant::Xiangqi => xiangqi::rules::danger(self, self.turn, at, Ways::ALL).is_some(),
            Variant::Shogi => shogi::rules::is_attacked(self, self.turn, at, Ways::ALL),
        })
    }
}

/// Setting up and changing a position, for readers that have checked what they put in.
impl Position {
    pub(crate) const fn empty(variant: Variant) -> Position {
        Position {
            board: [None; 90],
            hands: [[0; 7]; 2],
            royals: [None; 2],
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
    pub(crate) fn put(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        let old = std::mem::replace(&mut self.board[square.index()], piece);
        if let Some(old) = old
            && self.royal(old.side()) == Some(square)
        {
            self.royals[old.side() as usize] = None;
        }
        if let Some(piece) = piece
            && piece.kind().is_royal()
        {
            self.royals[piece.side() as usize] = Some(square);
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

    pub(crate) fn royal(&self, side: Side) -> Option<Square> {
        self.royals[side as usize]
    }

    /// The squares on which a piece stands, row by row from the top left.
    pub(crate) fn squares_of(&self, piece: Piece) -> impl Iterator<Item = Square> {
        Square::all(self.variant).filter(move |&square| self.piece_at(square) == Some(piece))
    }

    /// The piece that would make a move, if the move can be played.
    pub(crate) fn mover(&self, m: Move) -> Result<Piece, Unplayable> {
        if m.to().row() >= self.variant.rows() {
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
        match self.piece_at(m.to()) {
            Some(there) if there.side() == self.turn || m.from().is_none() => {
                Err(Unplayable::Blocked(there, m.to()))
            }
            _ => Ok(piece),
        }
    }

    pub(crate) fn own_piece_at(&self, square: Square) -> Result<Piece, Unplayable> {
        let own = self.piece_at(square).filter(|piece| piece.side() == self.turn);
        own.ok_or(Unplayable::NothingAt(self.variant, self.turn, square))
    }

    /// Whether `piece`, standing on `from`, gets to `to` by its movement. Pins are ignored.
    pub(crate) fn reaches(&self, piece: Piece, from: Square, to: Square) -> bool {
        match self.variant {
            Variant::Xiangqi => xiangqi::rules::reaches(self, piece, from, to),
            Variant::Shogi => shogi::rules::reaches(self, piece, from, to),
        }
    }

    /// The rules that are seen before a move is made.
    pub(crate) fn judge_movement(&self, piece: Piece, m: Move) -> Result<(), Illegal> {
        match self.variant {
            Variant::Xiangqi => xiangqi::rules::judge_movement(self, piece, m),
            Variant::Shogi => shogi::rules::judge_movement(self, piece, m),
        }
    }

    /// The rules that are seen in the position after `piece` has made `m`. Its king is
    /// known to be safe on all but `ways`.
    pub(crate) fn judge_aftermath(&self, piece: Piece, m: Move, ways: Ways) -> Result<(), Illegal> {
        match self.variant {
            Variant::Xiangqi => xiangqi::rules::judge_aftermath(self, piece.side(), ways),
            Variant::Shogi => shogi::rules::judge_aftermath(self, piece, m, ways),
        }
    }

    /// Makes a move that is known to be playable, and returns the piece that it takes.
    pub(crate) fn apply(&mut self, m: Move) -> Option<Piece> {
        let side = self.turn;
        let piece = match m {
            Move::Board { from, promote, .. } => {
                self.put(from, None).map(|piece| match piece.kind().promoted() {
                    Some(kind) if promote => Piece::new(side, kind),
                    _ => piece,
                })
            }
            Move::Drop { kind, .. } => {
                self.add_to_hand(side, kind, -1);
                Some(Piece::new(side, kind))
            }
        };
        let taken = self.put(m.to(), piece);
        if let Some(taken) = taken {
            self.add_to_hand(side, taken.kind().unpromoted(), 1);
        }
        if self.variant == Variant::Xiangqi {
            self.quiet_plies = if taken.is_some() { 0 } else { self.quiet_plies.saturating_add(1) };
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
