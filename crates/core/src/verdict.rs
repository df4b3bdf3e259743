//! The two ways in which a move can be wrong.

use std::error::Error;
use std::fmt;

use crate::{Kind, Piece, Side, Square, Variant};

/// Why a move cannot be put on the board at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unplayable {
    /// The text is no move in the notation.
    NotAMove,
    /// The move starts or ends outside the board.
    OffBoard,
    /// The side has nothing on the square that the move starts from.
    NothingAt(Variant, Side, Square),
    /// The piece that the move names is not on the square that it starts from.
    NotAt(Piece, Square),
    /// The dropped piece is not in the hand.
    NotInHand(Piece),
    /// This piece stands on the target: the mover's own, or any piece under a drop.
    Blocked(Piece, Square),
    /// No piece of this kind fits the move's description.
    NoSuchPiece(Piece),
    /// Several pieces fit, and the rules do not choose between them.
    Ambiguous(Piece),
    /// The move goes to "the same square", and no move came before it.
    NoPreviousMove,
    /// The move numbers show that this side's move before it is missing.
    MissingMove(Variant, Side),
}

impl fmt::Display for Unplayable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let owner = |piece: Piece| piece.side().name(piece.kind().variant());
        let kind = |piece: Piece| piece.kind().name();
        let place = |piece: Piece, square: Square| square.name(piece.kind().variant());
        match *self {
            Self::NotAMove => f.write_str("it is not a move in any known notation"),
            Self::OffBoard => f.write_str("it leaves the board"),
            Self::NothingAt(variant, side, at) => {
                write!(f, "{} has no piece on {}", side.name(variant), at.name(variant))
            }
            Self::NotAt(p, at) => write!(f, "{} has no {} on {}", owner(p), kind(p), place(p, at)),
            Self::NotInHand(p) => write!(f, "{} has no {} in hand", owner(p), kind(p)),
            Self::Blocked(p, at) => {
                write!(f, "{}'s {} stands on {}", owner(p), kind(p), place(p, at))
            }
            Self::NoSuchPiece(p) => write!(f, "{} has no {} that can make it", owner(p), kind(p)),
            Self::Ambiguous(p) => {
                write!(f, "more than one {} of {}'s can make it", kind(p), owner(p))
            }
            Self::MissingMove(variant, side) => {
                write!(f, "by the move numbers, {}'s move before it is missing", side.name(variant))
            }
            Self::NoPreviousMove => {
                f.write_str("it names the square of a previous move, and there is none")
            }
        }
    }
}

impl Error for Unplayable {}

/// Why the rules forbid a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Illegal {
    /// It cannot even be played.
    Unplayable(Unplayable),
    /// The piece does not move that way, or something is in its path.
    Movement(Kind),
    /// It leaves the mover's own king or general open to capture.
    LeavesCheck(Kind),
    /// It leaves the two generals facing each other on an open file.
    GeneralsFace,
    /// The piece cannot promote, or not there.
    Promotion(Kind),
    /// The piece would never be able to move again.
    DeadPiece(Kind),
    /// A second unpromoted pawn on one file (nifu).
    TwoPawns,
    /// Checkmate by a dropped pawn (uchifuzume).
    PawnDropMate,
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Unplayable(why) => why.fmt(f),
            Self::Movement(kind) => write!(f, "the {} cannot move that way", kind.name()),
            Self::LeavesCheck(kind) => write!(f, "it leaves the {} in check", kind.name()),
            Self::GeneralsFace => f.write_str("it leaves the generals facing each other"),
            Self::Promotion(kind) => write!(f, "the {} cannot promote there", kind.name()),
            Self::DeadPiece(kind) => write!(f, "the {} could never move again", kind.name()),
            Self::TwoPawns => f.write_str("it puts a second pawn on the file"),
            Self::PawnDropMate => f.write_str("it mates with a dropped pawn"),
        }
    }
}

impl Error for Illegal {}
