//! The notation of `renderShogiBoard`: calls in a page, their parameters, and lists of moves.

mod board;
mod call;
mod entry;
mod markup;
mod moves;
mod parameters;
mod setup;
mod sniff;
mod source;
mod write;

pub(super) use entry::coded_move;
use entry::{Content, Entries};
use parameters::Parameters;
pub(super) use sniff::{has_call, sniff};
pub(super) use write::{unplayed, write};

use crate::Record;

pub(super) fn read(text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
    if has_call(text) {
        call::calls(text, first_line).for_each(|call| found(board::build(&call, None)));
    } else if Entries::new(text, first_line).any(|entry| matches!(entry.content, Content::Move(..)))
    {
        let mut parameters = Parameters::new(first_line);
        parameters.set("moves", text, first_line);
        found(board::build(&parameters, None));
    }
}

impl Record {
    /// The board that the parameters of a `renderShogiBoard` call describe. Their names may be in
    /// any letter case, as HTML's attributes are, and unknown ones are passed over.
    ///
    /// `source` is the record that `file`, `kifuID` or `url` names, in any format; without it,
    /// `src` is read. Its moves and names override the parameters, and so does its position, unless
    /// that is the even start: its moves are then played on the board that the parameters set up.
    /// A xiangqi record takes only the names, `caption`, `comment`, `startAt` and, if it has no moves
    /// of its own, `moves`. Those may be in any of either game's notations.
    ///
    /// ```
    /// use qifu_core::{Format, Record};
    ///
    /// let source = Format::Kif.read("1 ５二金打").pop();
    /// let parameters = [("sOnBoard", "53p"), ("gOnBoard", "51k"), ("sOnHand", "g")];
    /// let record = Record::from_board_parameters(&parameters, source);
    /// assert_eq!(record.final_position().fen(), "4k4/4G4/4P4/9/9/9/9/9/9 w - 2");
    /// assert!(record.problems().is_empty());
    /// ```
    pub fn from_board_parameters(parameters: &[(&str, &str)], source: Option<Record>) -> Record {
        let mut known = Parameters::new(1);
        for (name, value) in parameters {
            if let Some(name) = parameters::known(name) {
                known.set(name, value, 1);
            }
        }
        board::build(&known, source)
    }
}
