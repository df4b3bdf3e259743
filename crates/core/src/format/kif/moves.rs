//! The tree of moves: entries, variations and the summaries under them.

use super::entry::{Deed, Entry};
use super::summary::Summary;
use crate::record::Builder;
use crate::shogi::notation::japanese::Written;
use crate::shogi::reading::{has_ended, take_turn};
use crate::text::excerpt;
use crate::{Action, Ending, Outcome, Place, Unplayable};

/// The line that is being read, by the numbers that `変化` refers to.
pub(super) struct Moves {
    /// The number of each move from the root on. A pass leaves a gap.
    path: Vec<u32>,
    /// The number of the game's first move.
    first: u32,
    next: u32,
    /// The number that the file should write next, which differs from `next` once it has slipped.
    next_written: u32,
    /// Whether this is a variation with nowhere to start from.
    is_adrift: bool,
}

impl Moves {
    pub(super) fn new(first: u32) -> Moves {
        let path = Vec::with_capacity(160);
        Moves { path, first, next: first, next_written: first, is_adrift: false }
    }

    pub(super) fn is_adrift(&self) -> bool {
        self.is_adrift
    }

    pub(super) fn expects(&self, number: u32) -> bool {
        number == self.next_written
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn add(&mut self, builder: &mut Builder, place: Place, entry: &Entry) {
        self.check_number(builder, place, entry.number);
        match entry.deed {
            Deed::Move(written) => self.play(builder, place, entry, Some(written)),
            Deed::Garbled => self.play(builder, place, entry, None),
            Deed::Unknown if entry.number.is_none() => self.play(builder, place, entry, None),
            Deed::End(ending) => builder.end(place, entry.text, ending),
            Deed::Unknown => {
                let word = excerpt(entry.text);
                builder.warn(place, format_args!("{word} is no move and no known ending"));
                builder.end(place, entry.text, Ending::Other);
            }
            Deed::Pass => {
                builder.comment(entry.text);
                builder.set_turn(builder.position().turn().other());
                self.next = self.next.saturating_add(1);
                return;
            }
        }
        if let Some(clock) = entry.clock {
            builder.set_clock(clock);
        }
        if !entry.leftover.is_empty() {
            let leftover = excerpt(entry.leftover);
            builder.warn(place, format_args!("{leftover} after the move was not understood"));
        }
    }

    #[inline]
    fn check_number(&mut self, builder: &mut Builder, place: Place, number: Option<u32>) {
        let expected = self.next_written;
        let number = number.unwrap_or(expected);
        // After an adjournment, the next move takes the ending's number.
        if number != expected && !(number == self.next && has_ended(builder)) {
            builder.warn(place, format_args!("move {expected} is numbered {number}"));
        }
        self.next_written = number.saturating_add(1);
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn play(&mut self, builder: &mut Builder, place: Place, entry: &Entry, m: Option<Written>) {
        if let Some(side) = entry.side {
            take_turn(builder, place, side);
        }
        let previous = m.filter(Written::needs_previous).and_then(|_| builder.last_target());
        builder.play(place, entry.text, |position| {
            m.ok_or(Unplayable::NotAMove)?.resolve(position, previous)
        });
        self.path.push(self.next);
        self.next = self.next.saturating_add(1);
    }

    /// Goes back to before a move, so that the next entry is an alternative to it.
    pub(super) fn branch(&mut self, builder: &mut Builder, place: Place, number: Option<u32>) {
        let reachable = number.filter(|number| (self.first..=self.next).contains(number));
        self.is_adrift = reachable.is_none();
        let Some(number) = reachable else {
            let cause = match number {
                Some(number) => format!("no line leads to move {number}"),
                None => "it has no move number".to_owned(),
            };
            return builder.error(place, format_args!("this variation is left out: {cause}"));
        };
        while builder.ply() as usize > self.path.len() && builder.back() {}
        while let Some(undone) = self.path.pop_if(|last| *last >= number) {
            builder.back();
            self.next = undone;
        }
        // Any passes that are left between the two are taken back as well.
        if (self.next - number) % 2 == 1 {
            builder.set_turn(builder.position().turn().other());
        }
        (self.next, self.next_written) = (number, number);
    }

    /// Ends the line by its summary, unless it has an ending that says as much.
    pub(super) fn sum_up(&mut self, builder: &mut Builder, place: Place, text: &str) {
        let summary = Summary::parse(text);
        if let Some(count) = summary.count {
            self.check_count(builder, place, count);
        }
        if matches!(builder.node().action(), Action::End(ending) if ending != Ending::Other) {
            return;
        }
        if let Some((ending, outcome)) = summary.verdict(builder.position().turn()) {
            builder.end(place, text, ending);
            if builder.node().depth() == 0 && outcome != Outcome::Unknown {
                builder.set_outcome(outcome);
            }
        }
    }

    fn check_count(&mut self, builder: &mut Builder, place: Place, count: u32) {
        let last = self.next.saturating_sub(1);
        if self.first > 1 && count == self.next - self.first {
            // The file counts from the diagram, not from the start of the game.
            self.path.iter_mut().for_each(|number| *number -= self.first - 1);
            (self.first, self.next) = (1, count + 1);
        } else if !has_ended(builder) && count != last && count != self.next {
            builder.warn(place, format_args!("the summary counts {count} moves, the line {last}"));
        }
    }
}
