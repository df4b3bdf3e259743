//! What a person sees of a xiangqi or shogi record. No I/O, and no colours: text comes as [`Line`]s
//! of [`Span`]s, each with a [`Role`] for the caller to style. All of it is safe for a terminal.
//!
//! ```
//! use qifu_core::Format;
//! use qifu_view::{Cursor, Go, Language, Spacing, plain};
//!
//! let record = &Format::Pgn.read("1. 炮二平五 马８进７ *")[0];
//! let mut cursor = Cursor::new(record.root());
//! cursor.go(record, Go::Next);
//!
//! assert_eq!(plain(&cursor.status(record, Language::English)), "Black to move");
//! for line in cursor.board(record, false, Spacing::Normal) {
//!     println!("{}", plain(&line));
//! }
//! ```

pub mod art;
mod board;
pub mod command;
mod cursor;
mod foul;
mod handicaps;
mod heading;
mod json;
mod language;
mod links;
mod mates;
mod message;
mod move_list;
mod navigation;
mod span;
mod status;
mod svg;
mod text;
mod token;
mod translation;
mod usual_notation;

pub use board::{Spacing, board, face};
pub use cursor::Cursor;
pub use heading::heading;
pub use json::{ViewJson, ViewOptions};
pub use language::Language;
pub use message::Message;
pub use move_list::MoveList;
pub use navigation::Go;
pub use span::{Line, Role, Span, plain};
pub use status::{score, side_name};
pub use svg::{CaptionLine, Diagram, Placed, Scene, Style};
pub use text::{clock_time, cut, file_size, fit, grouped, printable, width, wrap};
pub(crate) use token::{Token, WrittenMove, tokens};
pub use token::{Unfolded, next_moves};
pub use usual_notation::{tree_notation, usual_notation};
