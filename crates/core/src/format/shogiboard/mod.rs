//! The notation of `renderShogiBoard`: calls in a page, their parameters, and lists of moves.

mod board;
mod call;
mod entry;
mod markup;
mod moves;
mod parameters;
mod setup;
mod source;
mod write;

use entry::{Deed, Entries};
use parameters::Parameters;
pub(super) use write::{unplayed, write};

use super::{csa, kif, pgn};
use crate::Record;

/// Whether a text opens with a call or a bare list of moves, or its first call holds a record that
/// would pass for the whole text's format.
pub(super) fn sniff(start: &str) -> bool {
    let opens_list = || {
        let mut deeds = Entries::new(start, 1).map(|entry| entry.deed);
        matches!(deeds.find(|deed| !matches!(deed, Deed::Nothing)), Some(Deed::Move(..)))
    };
    // A call after `*` or `'` is quoted in a comment of KIF or CSA.
    let is_quoted = |at: usize| {
        start[..at].rsplit('\n').next().is_some_and(|line| line.starts_with(['*', '\'']))
    };
    let holds_record = || {
        call::openings(start).next().is_some_and(|opening| !is_quoted(opening.start))
            && call::calls(start, 1).next().is_some_and(|call| call.get("src").is_some())
    };
    // A record may quote a call in a comment.
    let is_quoted = || {
        let before = &start[..call::openings(start).next().map_or(0, |opening| opening.start)];
        kif::sniff(before).is_some()
            || csa::sniff(before)
            || matches!(pgn::sniff(before), pgn::Sniff::Xiangqi)
    };
    call::opens(start) || opens_list() || (holds_record() && !is_quoted())
}

pub(super) fn has_call(text: &str) -> bool {
    call::openings(text).next().is_some()
}

pub(super) fn read(text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
    if has_call(text) {
        call::calls(text, first_line).for_each(|call| found(board::build(&call, None)));
    } else if Entries::new(text, first_line).any(|entry| matches!(entry.deed, Deed::Move(..))) {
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
    /// A xiangqi record takes only the names, `caption`, `comment` and `startAt`.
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
