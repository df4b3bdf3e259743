//! Some whole games of a file, in memory.

use qifu_core::{Encoding, Format, Notation, Record};

use super::address::Near;
use super::likeness::digest;
use super::style::{self, MARK};
use super::{Address, Anchor, Likeness, Style, wide};

pub(super) struct Stretch {
    pub near: Near,
    /// Where it starts in the file's own bytes.
    pub offset: u64,
    /// Its bytes, with UTF-8 standing for UTF-16.
    pub bytes: Vec<u8>,
    pub records: Vec<Record>,
    pub digests: Vec<u64>,
}

impl Stretch {
    /// From the bytes that its extent reads.
    pub(super) fn new(mut near: Near, mut bytes: Vec<u8>) -> Stretch {
        let records = read(&near, &bytes);
        let is_text = records.first().is_some_and(|record| !record.format().is_binary());
        if is_text && !near.encoding.is_ascii_compatible() && near.extent.transcoded.is_none() {
            bytes = wide::to_utf8(&bytes, near.encoding);
            near.extent.transcoded = Some(near.encoding);
            near.extent.reader.encoding = Some(Encoding::Utf8);
        }
        let digests = records.iter().map(digest).collect();
        Stretch { offset: near.range.start, near, bytes, records, digests }
    }

    /// The encoding of the file, if that is not the one of `bytes`.
    pub(super) fn wide(&self) -> Option<Encoding> {
        self.near.extent.transcoded
    }

    /// The encoding of `bytes`.
    pub(super) fn encoding(&self) -> Encoding {
        if self.wide().is_some() { Encoding::Utf8 } else { self.near.encoding }
    }

    pub(super) fn index_of(&self, number: u32) -> Option<usize> {
        let index = number.checked_sub(self.near.games_before + 1)? as usize;
        (index < self.records.len()).then_some(index)
    }

    pub(super) fn number_of(&self, index: usize) -> u32 {
        self.near.games_before + 1 + index as u32
    }

    /// The length in the file of some of its bytes.
    pub(super) fn file_length(&self, bytes: &[u8]) -> u64 {
        self.wide().map_or(bytes.len(), |encoding| wide::from_utf8(bytes, encoding).len()) as u64
    }

    pub(super) fn ends_file(&self, length: u64) -> bool {
        // Half a unit may be left over in UTF-16, and a mark is not among the transcoded bytes.
        let slack = if self.wide().is_some() { 3 } else { 0 };
        self.offset + self.file_length(&self.bytes) + slack >= length
    }

    pub(super) fn style(&self, index: usize) -> Style {
        let format = self.records[index].format();
        let has_lost_mark = self.wide().is_some() && self.near.extent.stamp.is_some();
        Style {
            format,
            encoding: self.near.encoding,
            notation: self.notation(index).filter(|_| format == Format::Pgn),
            has_mark: self.bytes.starts_with(MARK) || has_lost_mark,
            line_end: style::line_end(&self.bytes),
        }
    }

    /// A game without moves has the notation of its neighbours, or the one that its header names.
    fn notation(&self, index: usize) -> Option<Notation> {
        let mut games = self.records[index..].iter().chain(self.records[..index].iter().rev());
        let named = [("\"ICCS\"", Notation::Iccs), ("\"WXF\"", Notation::Wxf)];
        let has = |name: &str| memchr::memmem::find(&self.bytes, name.as_bytes()).is_some();
        match games.find(|record| record.plies() > 0) {
            Some(record) => record.notation(),
            None => named.into_iter().find(|(name, _)| has(name)).map(|(_, notation)| notation),
        }
    }

    pub(super) fn anchor(&self, address: &Address) -> Option<Anchor> {
        let index = self.index_of(address.number)?;
        let all: Vec<Likeness> = self.records.iter().map(Likeness::of).collect();
        let likeness = all[index];
        let is_twin = |other: &&Likeness| other.resembles(&likeness) && **other != likeness;
        let is_first = self.near.games_before == 0 && all.len() == 1;
        Some(Anchor {
            address: address.clone(),
            likeness,
            twins: all.iter().filter(is_twin).map(|twin| twin.whole).collect(),
            is_alone: is_first && self.ends_file(address.stamp.length),
            style: self.style(index),
        })
    }

    pub(super) fn take(mut self, address: &Address) -> Option<(Record, Anchor)> {
        let (anchor, index) = (self.anchor(address)?, self.index_of(address.number)?);
        Some((self.records.swap_remove(index), anchor))
    }
}

fn read(near: &Near, bytes: &[u8]) -> Vec<Record> {
    let mut records = Vec::new();
    _ = near.extent.read(bytes, &mut |record| records.push(record));
    records
}
