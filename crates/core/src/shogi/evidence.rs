//! Telling a record from a text that only quotes one.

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

    /// A record may have some prose round it, but no program or markup.
    pub(crate) fn is_record(&self) -> bool {
        self.proofs > 0 && !self.has_code && self.foreign <= 2 * (self.proofs + self.hints)
    }
}
