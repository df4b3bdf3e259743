//! The tree of moves: entries, variations and the summaries under them.

use super::entry::{Content, KifMove, is_remark};
use super::summary::Summary;
use crate::record::{Builder, Choices};
use crate::shogi::notation::japanese::Written;
use crate::shogi::reading::{end, has_ended, play_or_choose, take_turn};
use crate::text::excerpt;
use crate::{Action, Ending, Outcome, Place, Unplayable, Variant};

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
    pub(super) fn add(
        &mut self,
        builder: &mut Builder,
        choices: &mut Choices,
        place: Place,
        entry: &KifMove,
    ) {
        let skipped = self.check_number(builder, place, entry.number);
        match entry.content {
            Content::Move(written) => self.play(builder, choices, place, entry, Some(written)),
            Content::Garbled => self.play(builder, choices, place, entry, None),
            Content::Unknown if entry.number.is_none() => {
                self.play(builder, choices, place, entry, None)
            }
            Content::Remark => builder.comment(entry.text),
            Content::End(ending) => {
                // The number shows who resigned, even if the move before it is missing.
                if skipped % 2 == 1 && !has_ended(builder) {
                    builder.set_turn(builder.position().turn().other());
                }
                end(builder, place, entry.text, ending);
            }
            Content::Unknown => {
                let word = excerpt(entry.text);
                builder.warn(place, format_args!("{word} is no move and no known ending"));
                builder.end(place, entry.text, Ending::Other);
            }
            Content::Pass => {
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
            keep_leftover(builder, place, entry.leftover);
        }
    }

    /// Returns how many numbers were skipped.
    #[inline]
    fn check_number(&mut self, builder: &mut Builder, place: Place, number: Option<u32>) -> u32 {
        let expected = self.next_written;
        let number = number.unwrap_or(expected);
        // After an adjournment, the next move takes the ending's number.
        if number != expected && !(number == self.next && has_ended(builder)) {
            builder.warn(place, format_args!("move {expected} is numbered {number}"));
        }
        self.next_written = number.saturating_add(1);
        number.saturating_sub(expected)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn play(
        &mut self,
        builder: &mut Builder,
        choices: &mut Choices,
        place: Place,
        entry: &KifMove,
        m: Option<Written>,
    ) {
        if let Some(side) = entry.side {
            take_turn(builder, place, side);
        }
        let previous = m.filter(Written::needs_previous).and_then(|_| builder.last_target());
        match m.filter(|m| !m.is_explicit()) {
            Some(m) => play_or_choose(builder, choices, place, entry.text, m, previous),
            None => builder.play(place, entry.text, |position| {
                m.ok_or(Unplayable::NotAMove)?.resolve(position, previous)
            }),
        }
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
            return check_winner(builder, place, &summary);
        }
        if let Some((ending, outcome)) = summary.verdict(builder.position().turn()) {
            if !has_ended(builder) {
                end(builder, place, text, ending);
            }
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

/// Warns if the summary names another winner than the ending does.
fn check_winner(builder: &mut Builder, place: Place, summary: &Summary) {
    let Action::End(ending) = builder.node().action() else { return };
    if let (Some(named), Outcome::Win(winner)) =
        (summary.winner(), ending.outcome(builder.node().side()))
        && named != winner
    {
        let [named, winner] = [named, winner].map(|side| side.name(Variant::Shogi));
        builder.warn(
            place,
            format_args!("the summary says that {named} won, but by the moves {winner} did"),
        );
    }
}

#[cold]
fn keep_leftover(builder: &mut Builder, place: Place, leftover: &str) {
    if !is_remark(leftover) {
        builder
            .warn(place, format_args!("{} after the move was not understood", excerpt(leftover)));
    }
    builder.comment(leftover);
}
