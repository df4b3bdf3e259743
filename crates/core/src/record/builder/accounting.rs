//! The rule of every reader: each line is read, kept as a comment, or reported.

use super::Builder;
use crate::text::{Lines, excerpt, is_wordlike, trim};
use crate::{Place, Record};

impl Builder {
    /// Keeps text that the reader cannot use as a comment, with a warning. Rules and other
    /// decoration without a letter or a digit hold nothing to keep.
    #[cold]
    pub(crate) fn unread(&mut self, place: Place, text: &str) {
        let text = trim(text);
        if text.contains(is_wordlike) {
            let quoted = excerpt(text.lines().next().unwrap_or_default());
            self.warn(place, format_args!("\"{quoted}\" is not a move; it is kept as a comment"));
            Lines::new(text, 0).for_each(|(_, line)| self.comment(trim(line)));
        }
    }

    /// Warns if a move's number is not the next one, as when a line was lost in copying. A reader
    /// counts on from the written number, so that one gap is one warning.
    #[inline]
    pub(crate) fn check_number(&mut self, place: Place, written: u32, expected: u32) {
        if written != expected {
            self.report_number(place, written, expected);
        }
    }

    #[cold]
    fn report_number(&mut self, place: Place, written: u32, expected: u32) {
        let doubt = if written > expected { "missing" } else { "repeated" };
        let cause =
            format_args!("move {written} stands where move {expected} should; is a move {doubt}?");
        self.warn(place, cause);
    }

    /// Marks the record as one of a game that Qifu does not play, such as `5×5 shogi`. It keeps its
    /// headers and gets one error, whatever else is read into it.
    pub(crate) fn refuse(&mut self, place: Place, name: &'static str) {
        self.refused.get_or_insert((place, name));
    }

    #[cold]
    pub(super) fn refusal(&self, place: Place, name: &'static str) -> Record {
        let mut refusal = Builder::new(self.record.format, self.record.variant());
        self.record.tags().for_each(|tag| refusal.tag(tag.name, tag.value, tag.field));
        refusal.set_outcome(self.record.outcome);
        let own = self.record.variant().name();
        refusal.error(
            place,
            format_args!("this is a game of {name}, not {own}; its moves are left out"),
        );
        Record { other_game: Some(name), ..refusal.record }
    }
}
