//! Where each game of a stretch lies, found by reading parts of it.
//!
//! The fewest lines that read as the game are its core. [`edges`](super::edges) adds the lines
//! round them that are the game's although they say nothing, such as `V2.2`.

use std::ops::Range;

use qifu_core::{Encoding, Format, Problem, Record};

use super::edges::{self, Pieces};
use super::likeness::digest;
use super::stretch::Stretch;
use super::style::MARK;
use crate::text::decode;

/// After so many games in a row that cannot be found, the rest are not looked for.
const MOST_FAILURES: usize = 8;

/// The next game's headers read as this one's until its moves start, so the search may end that far
/// past the end. It steps back by at most so many lines, and reads at most so many bytes in doing so.
const LOOK_BACK: (usize, usize) = (200, 8 << 20);

/// A game's own bytes, less its last line end.
#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub range: Range<usize>,
    /// Files in several encodings may have been joined into one.
    pub encoding: Encoding,
    /// What the reader says of these bytes alone.
    pub problems: Vec<Problem>,
}

/// The slots of a stretch's games, as far as the one with an index.
pub(super) fn slots(stretch: &Stretch, last: usize) -> Vec<Option<Slot>> {
    let format = stretch.records[0].format();
    if format.is_binary() {
        let (range, problems) = (0..stretch.bytes.len(), stretch.records[0].problems().to_vec());
        let whole = Slot { range, encoding: stretch.encoding(), problems };
        return vec![Some(whole).filter(|_| stretch.records.len() == 1); last + 1];
    }
    let pieces = Pieces::of(&stretch.bytes, format);
    let mut search = Search { stretch, pieces, floor: 0, missed: 0 };
    let next = |index| {
        let slot = (search.missed < MOST_FAILURES).then(|| search.next(index)).flatten();
        search.missed = if slot.is_some() { 0 } else { search.missed + 1 };
        slot
    };
    (0..=last).map(next).collect()
}

struct Search<'a> {
    stretch: &'a Stretch,
    pieces: Pieces<'a>,
    /// The first piece after the last game that was found.
    floor: usize,
    /// How many games lie between that and the one that is looked for.
    missed: usize,
}

impl Search<'_> {
    fn next(&mut self, index: usize) -> Option<Slot> {
        let (format, wanted) = (self.stretch.records[index].format(), self.stretch.digests[index]);
        let (floor, count) = (self.floor, self.pieces.count());
        let is_it = |record: Option<&Record>| record.is_some_and(|it| digest(it) == wanted);
        let is_whole = |end: usize| {
            self.readings(floor..end, format)
                .any(|(_, games)| games.len() > self.missed + 1 || is_it(games.get(self.missed)))
        };
        let end = match index + 1 == self.stretch.records.len() {
            true => count - steps_while(count - floor, |back| is_whole(count - back)),
            false => floor + 1 + steps_while(count - floor, |on| !is_whole(floor + on)),
        };
        let ends_with_it =
            |range: Range<usize>| self.readings(range, format).any(|(_, it)| is_it(it.last()));
        let end = end.min(count);
        let tries =
            (LOOK_BACK.1 / self.pieces.range(floor..end).len().max(1)).clamp(1, LOOK_BACK.0);
        let mut ends = (floor + 1..=end).rev().take(tries);
        let end = ends.find(|&end| ends_with_it(floor..end))?;
        let start = floor + steps_while(end - floor, |on| ends_with_it(floor + on..end));
        let alone = |range: Range<usize>| {
            self.readings(range, format).find(|(_, it)| it.len() == 1 && is_it(it.first()))
        };
        let (encoding, _) = alone(start..end)?;
        let own = edges::widen(&self.pieces, start..end, floor, format, encoding);
        let (encoding, games) = alone(own.clone())?;
        self.floor = own.end;
        let range = trimmed(&self.stretch.bytes, self.pieces.range(own));
        Some(Slot { range, encoding, problems: games[0].problems().to_vec() })
    }

    /// The games of some pieces: in the stretch's encoding, and then in the one that they suggest.
    fn readings(
        &self,
        pieces: Range<usize>,
        format: Format,
    ) -> impl Iterator<Item = (Encoding, Vec<Record>)> {
        let (bytes, usual) =
            (&self.stretch.bytes[self.pieces.range(pieces)], self.stretch.encoding());
        let may_differ = self.stretch.near.extent.reader.encoding.is_none() && !bytes.is_ascii();
        let own = std::iter::once_with(move || may_differ.then(|| Encoding::detect(bytes)));
        let encodings = [usual].into_iter().chain(own.flatten().filter(move |&it| it != usual));
        encodings.map(move |encoding| (encoding, format.read(&decode(bytes, encoding))))
    }
}

/// The greatest number under `limit` of which something holds, given that it holds of 0 and of
/// none after the first that fails. It is quick where the answer is small.
fn steps_while(limit: usize, holds: impl Fn(usize) -> bool) -> usize {
    let (mut good, mut bad) = (0, 1);
    while bad < limit && holds(bad) {
        (good, bad) = (bad, 2 * bad);
    }
    bad = bad.min(limit);
    while good + 1 < bad {
        let middle = good.midpoint(bad);
        *(if holds(middle) { &mut good } else { &mut bad }) = middle;
    }
    good
}

fn trimmed(bytes: &[u8], range: Range<usize>) -> Range<usize> {
    let own = &bytes[range.clone()];
    let own = own.strip_prefix(MARK).unwrap_or(own);
    let ends = own.iter().rev().take_while(|byte| matches!(byte, b'\r' | b'\n')).count();
    range.end - own.len()..range.end - ends
}
