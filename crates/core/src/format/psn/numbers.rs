//! Move numbers, which count single moves or pairs.

/// One way of counting: the move after `ply` others has the number `(ply + offset) / step`.
#[derive(Clone, Copy)]
struct Count {
    step: i64,
    offset: i64,
}

impl Count {
    fn number(self, ply: u32) -> i64 {
        (i64::from(ply) + self.offset).div_euclid(self.step)
    }

    /// Whether a move has a number of its own, as the second of a pair has not.
    fn is_due(self, ply: u32) -> bool {
        (i64::from(ply) + self.offset) % self.step == 0
    }

    fn fits(self, ply: u32, (number, is_second): (u32, bool)) -> bool {
        let is_placed = self.step == 1 || ply == 0 || self.is_due(ply) != is_second;
        self.number(ply) == i64::from(number) && is_placed
    }
}

/// The ways of counting that fit every number so far.
#[derive(Clone)]
pub(super) struct Numbers {
    counts: Vec<Count>,
    /// How many moves came before the last number.
    numbered: Option<u32>,
}

impl Numbers {
    /// `first` is the first move's number. Where gote starts, the first pair may lack its first move.
    pub(super) fn new(first: u32, gote_starts: bool) -> Numbers {
        let count = |step, lacking| Count { step, offset: i64::from(first) * step + lacking };
        let short = gote_starts.then(|| count(2, 1));
        let counts = short.into_iter().chain([count(2, 0), count(1, 0)]).collect();
        Numbers { counts, numbered: None }
    }

    pub(super) fn counts_single_moves(&self) -> bool {
        self.counts.iter().all(|count| count.step == 1)
    }

    pub(super) fn may_be_next(&self, ply: u32, number: (u32, bool)) -> bool {
        self.counts.iter().any(|count| count.fits(ply, number))
    }

    /// Whether a number is the next one however the game is counted.
    pub(super) fn must_be_next(&self, ply: u32, number: (u32, bool)) -> bool {
        self.counts.iter().all(|count| count.fits(ply, number))
    }

    /// Whether the next move should have a number.
    pub(super) fn is_due(&self, ply: u32) -> bool {
        self.numbered.is_some() && self.counts.iter().all(|count| count.is_due(ply))
    }

    /// Takes the next move's number. If it is wrong, gives the right one, and counts on from it.
    pub(super) fn take(&mut self, ply: u32, number: (u32, bool)) -> Result<(), u32> {
        self.numbered = Some(ply);
        if self.may_be_next(ply, number) {
            self.counts.retain(|count| count.fits(ply, number));
            return Ok(());
        }
        let expected = self.counts.first().map_or(0, |count| count.number(ply));
        for count in &mut self.counts {
            let second = i64::from(number.1 && count.step == 2);
            count.offset = i64::from(number.0) * count.step + second - i64::from(ply);
        }
        Err(expected.try_into().unwrap_or(0))
    }

    /// Takes a move. One without a number of its own shows that pairs are counted.
    pub(super) fn take_move(&mut self, ply: u32) {
        if self.numbered.is_some_and(|numbered| numbered != ply) && !self.counts_single_moves() {
            self.counts.retain(|count| count.step == 2);
        }
    }

    /// How many moves come before the one with a number, where single moves are counted.
    pub(super) fn ply_of(&self, number: u32) -> Option<u32> {
        let offset =
            self.counts.iter().find(|count| count.step == 1).map_or(1, |count| count.offset);
        (i64::from(number) - offset).try_into().ok()
    }
}
