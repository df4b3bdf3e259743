//! Move numbers, and what they show about moves that are missing.

/// A move's place by the numbers: `12.`, or its reply, `12...`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Slot {
    pub(super) number: u32,
    pub(super) is_reply: bool,
}

impl Slot {
    pub(super) const FIRST: Slot = Slot { number: 1, is_reply: false };

    /// The slot of the move after so many from the even start.
    pub(super) fn after(plies: u32) -> Slot {
        Slot { number: plies / 2 + 1, is_reply: plies % 2 == 1 }
    }
}

/// What a number counts.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Unit {
    #[default]
    Unknown,
    /// A move and its reply.
    Rounds,
    /// Each side's move.
    Plies,
}

/// How a written number compares with the count.
pub(super) enum Check {
    Fits,
    /// The side is right, but this number was expected.
    Misnumbered(u32),
    /// The number gives the move to the side that has just moved.
    MissingMove,
}

/// What else is known of a move whose number comes in the middle of a round.
pub(super) struct Hints {
    /// Its numerals are those of the side that has just moved.
    pub(super) repeats_side: bool,
    /// Another move follows it without a number.
    pub(super) has_reply: bool,
    /// It follows the first move of a game that Black starts.
    pub(super) follows_black_start: bool,
}

/// The count of one line of play.
#[derive(Clone, Copy, Default)]
pub(super) struct Numbering {
    /// The next move's slot, once the line has had a number.
    pub(super) next: Option<Slot>,
    /// A number that has been read, and waits for its move.
    pub(super) written: Option<Slot>,
    unit: Unit,
}

impl Numbering {
    /// Whether a number is the next move's. A reply may repeat its round's number without dots.
    pub(super) fn expects(&self, slot: Slot) -> bool {
        self.next.is_some_and(|next| {
            let may_count_plies = self.unit == Unit::Unknown && next.is_reply && !slot.is_reply;
            (slot.number == next.number && (next.is_reply || !slot.is_reply))
                || (may_count_plies && slot.number == next.number + 1)
        })
    }

    /// Whether the round lacks its second move.
    pub(super) fn awaits_reply(&self) -> bool {
        self.next.is_some_and(|next| next.is_reply)
    }

    /// Compares a move's number with the count, which goes on from that number.
    pub(super) fn check(&mut self, written: Slot, hints: impl FnOnce() -> Hints) -> Check {
        let Some(next) = self.next.replace(written) else { return Check::Fits };
        let by_number = if written.number == next.number {
            Check::Fits
        } else {
            Check::Misnumbered(next.number)
        };
        if self.unit == Unit::Plies || written.is_reply == next.is_reply {
            return by_number;
        }
        if written.is_reply {
            return Check::MissingMove;
        }
        let hints = hints();
        let is_next = written.number == next.number + 1 && !hints.repeats_side;
        if written.number == next.number {
            self.next = Some(next);
        } else if is_next && self.unit == Unit::Unknown && !hints.has_reply {
            self.unit = Unit::Plies;
        } else if !(is_next && hints.follows_black_start) {
            return Check::MissingMove;
        }
        Check::Fits
    }

    /// Counts a move.
    #[inline]
    pub(super) fn advance(&mut self) {
        let Some(next) = &mut self.next else { return };
        if next.is_reply && self.unit == Unit::Unknown {
            self.unit = Unit::Rounds;
        }
        let ends_number = next.is_reply || self.unit == Unit::Plies;
        *next = Slot { number: next.number + u32::from(ends_number), is_reply: !ends_number };
    }

    /// The count for a variation, which replaces the last move.
    pub(super) fn back(self) -> Numbering {
        let next = self.next.map(|Slot { number, is_reply }| Slot {
            number: number.saturating_sub(u32::from(!is_reply)),
            is_reply: !is_reply && self.unit != Unit::Plies,
        });
        Numbering { next, written: None, ..self }
    }
}
