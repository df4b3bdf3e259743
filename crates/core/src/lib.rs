//! Positions, rules, notations and record formats of xiangqi and shogi. No I/O.
//!
//! **Playing is separate from judging.** A move is played as written if its side has the piece and
//! the target is not that side's own ([`Position::play`]). The rules ([`Position::judge`]) only
//! choose between pieces that fit a notation, and warn. So boards may lack kings or hold extra
//! pieces, and one side may move twice: never take the side from a ply's parity.
//!
//! A reader never fails. It returns what it could read, and each [`Record`] lists its [`Problem`]s.
//!
//! ```
//! use qifu_core::{Field, Format, Notation};
//!
//! let records = Format::Pgn.read("[Red \"许清和\"]\n1. 炮二平五 {The central cannon} 马８进７ *");
//! let record = &records[0];
//! assert_eq!(record.field(Field::First), "许清和");
//!
//! let opening = record.root().next().unwrap();
//! assert_eq!(opening.comment(), "The central cannon");
//! assert_eq!(Notation::Wxf.write(record.start(), opening.played().unwrap(), None), "C2.5");
//! ```

mod char_table;
mod comment_commands;
mod date;
mod encoding;
mod entities;
mod family;
mod features;
mod fen;
mod format;
mod geometry;
mod moves;
mod notation;
mod piece;
mod position;
mod problem;
mod record;
mod setup;
mod shape;
mod shogi;
mod side;
mod square;
mod squares;
mod text;
mod variant;
mod verdict;
mod xiangqi;

pub use date::Date;
pub use encoding::Encoding;
pub use fen::FenError;
pub use format::{
    CblGame, Chunk, Cut, Decode, Encode, Format, Loss, NewCbl, Reader, Splitter, Unrecognised,
    Unwritable, Writer, Written, count_cbl, is_rewritable_cbl, rewrite_cbl, rewrite_cbr,
};
pub use moves::Move;
pub use notation::Notation;
pub use piece::{Kind, Piece};
pub use position::Position;
pub use problem::{Place, Problem, Severity};
#[cfg(feature = "snapshot")]
#[doc(hidden)]
pub use record::Snapshot;
pub use record::{
    Action, Applied, Clock, Edit, EditError, Ending, Field, HeaderError, Merger, Node, NodeId,
    Outcome, Record, Reversal, Score, Step, Strip, Tag, Verdict, limits,
};
pub use setup::{Doubt, Setup};
pub use shape::{Shape, ShapeColor};
pub use side::Side;
pub use square::Square;
pub use variant::Variant;
pub use verdict::{Illegal, Unplayable};
