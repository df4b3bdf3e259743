//! CCBridge's libraries, which have an index and are laid out anew round the games' own blocks.

use std::io::{self, Cursor, Write};

use qifu_core::{CblGame, Format, Reader, Record, count_cbl, rewrite_cbl};

use super::journal::Renumbering;
use super::original::Content;
use super::plan::Entry;
use super::{Address, Anchor, Likeness, Original, Refusal, Rewrite, Style};
use crate::text::decode;

impl Original {
    pub(super) fn is_library(&self) -> bool {
        self.bytes(0..64).is_ok_and(|head| head.starts_with(b"CCBridgeLibrary"))
    }

    fn entries(&self) -> Result<Vec<Entry>, Refusal> {
        let count = match &self.content {
            Content::Disk(file, _) => count_cbl(file),
            Content::Held(bytes) => count_cbl(Cursor::new(bytes)),
        };
        Ok((0..count.map_err(|_| Refusal::OldLibrary)?).map(Entry::Kept).collect())
    }

    pub(super) fn write_library(&self, entries: &[Entry], out: impl Write) -> io::Result<()> {
        let plan = entries.iter().map(|entry| match entry {
            Entry::Kept(index) => CblGame::Kept(*index),
            Entry::Changed(index, bytes) => CblGame::Changed(*index, bytes),
            Entry::New(bytes) => CblGame::New(bytes),
        });
        let plan: Vec<CblGame> = plan.collect();
        match &self.content {
            Content::Disk(file, _) => rewrite_cbl(file, &plan, out),
            Content::Held(bytes) => rewrite_cbl(Cursor::new(bytes), &plan, out),
        }
    }
}

impl Rewrite {
    pub(super) fn replace_in_library(
        original: Original,
        number: u32,
        old: &Record,
        record: &Record,
    ) -> Result<Rewrite, Refusal> {
        let (mut entries, mut rewrite) = (original.entries()?, Rewrite::new(original));
        rewrite.change_entry(&mut entries, number, old, record)?;
        Ok(Rewrite { library: Some(entries), ..rewrite })
    }

    pub(super) fn add_to_library(original: Original, record: &Record) -> Result<Rewrite, Refusal> {
        let (mut entries, mut rewrite) = (original.entries()?, Rewrite::new(original));
        let number = entries.len() as u32 + 1;
        entries.push(Entry::New(rewrite.block(number, record, number == 1)?));
        rewrite.numbers.inserted.push(number);
        Ok(Rewrite { library: Some(entries), ..rewrite })
    }

    pub(super) fn change_in_library(
        original: Original,
        numbers: &[u32],
        mut change: impl FnMut(&mut Record) -> bool,
    ) -> Result<Rewrite, Refusal> {
        let (mut entries, chunks) = (original.entries()?, original.chunks(u32::MAX)?);
        let mut rewrite = Rewrite::new(original);
        for &number in numbers {
            let near = &chunks.all[chunks.with(number).ok_or(Refusal::Changed)?];
            let stretch = rewrite.original.load(near.clone())?;
            let old = &stretch.records[stretch.index_of(number).ok_or(Refusal::Changed)?];
            let mut record = old.clone();
            if change(&mut record) {
                rewrite.change_entry(&mut entries, number, old, &record)?;
            }
        }
        Ok(Rewrite { library: rewrite.anchor.is_some().then_some(entries), ..rewrite })
    }

    pub(super) fn arrange_library(
        original: Original,
        numbers: Renumbering,
    ) -> Result<Rewrite, Refusal> {
        let old = (1..).zip(original.entries()?);
        let mut new: Vec<_> =
            old.filter_map(|(it, entry)| Some((numbers.follow(it)?, entry))).collect();
        new.sort_by_key(|&(number, _)| number);
        let library = Some(new.into_iter().map(|(_, entry)| entry).collect());
        Ok(Rewrite { library, numbers, ..Rewrite::new(original) })
    }

    fn change_entry(
        &mut self,
        entries: &mut [Entry],
        number: u32,
        old: &Record,
        record: &Record,
    ) -> Result<(), Refusal> {
        self.note_unread(number, old, old.problems().iter());
        let (index, bytes) = (number as usize - 1, self.block(number, record, entries.len() == 1)?);
        *entries.get_mut(index).ok_or(Refusal::Changed)? = Entry::Changed(index, bytes);
        Ok(())
    }

    /// A game's bytes, once they have been read back.
    fn block(&mut self, number: u32, record: &Record, is_alone: bool) -> Result<Vec<u8>, Refusal> {
        let (bytes, losses) = Style::usual(Format::Cbr, "").game(record)?;
        self.losses.extend(losses.into_iter().map(|loss| (number, loss)));
        let mut likeness = None;
        _ = Reader::new(decode).read(&bytes, &mut |back| likeness = Some(Likeness::of(&back)));
        let (likeness, style) = (likeness.ok_or(Refusal::Misread)?, Style::usual(Format::Cbl, ""));
        let address = Address::new(self.original.path.clone(), self.original.stamp(), number);
        self.anchor = Some(Anchor { address, likeness, twins: Vec::new(), is_alone, style });
        self.style = Some(style);
        Ok(bytes)
    }
}
