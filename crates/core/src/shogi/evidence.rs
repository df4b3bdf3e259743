//! Distinguishing a record from a text that only quotes one.

/// A tally of the lines at the start of a file.
#[derive(Default)]
pub(crate) struct Evidence {
    /// Moves, ranks of a board, and whatever else only this format has.
    pub(crate) proofs: usize,
    /// Lines that fit this format, and could fit another.
    pub(crate) hints: usize,
    foreign: usize,
    has_code: bool,
}

impl Evidence {
    /// Counts a trimmed line that is no part of the format.
    pub(crate) fn add_foreign(&mut self, line: &str) {
        self.foreign += 1;
        self.has_code |= line.ends_with([';', '{', '`', '\\'])
            || ["```", "~~~", "\"\"\"", "'''", "= \"", "</", "<<"]
                .iter()
                .any(|syntax| line.contains(syntax));
    }

    /// Whether the lines so far are a record's, and nothing else.
    pub(crate) fn is_plain(&self) -> bool {
        self.proofs >= 3 && self.foreign == 0
    }

    /// Whether more lines cannot change [`is_plain`](Evidence::is_plain).
    pub(crate) fn is_plain_or_not(&self) -> bool {
        self.is_plain() || self.foreign > 0
    }

    /// Whether there is so much of a record that what follows it does not matter.
    pub(crate) fn is_ample(&self) -> bool {
        self.proofs >= 16 && self.is_record()
    }

    /// A record may have some prose round it, but no program or markup.
    pub(crate) fn is_record(&self) -> bool {
        self.proofs > 0 && !self.has_code && self.foreign <= 2 * (self.proofs + self.hints)
    }
}
