//! Changing games where they lie.

use std::ops::Range;

use qifu_core::{Encoding, Format, Record};

use super::plan::{Draft, slot_of};
use super::slots::slots;
use super::stretch::Stretch;
use super::style::MARK;
use super::{Address, Original, Refusal, Rewrite};
use crate::text::decode;

impl Rewrite {
    /// Puts a game in the place of another. With `in_utf8`, a file of that game alone becomes UTF-8.
    ///
    /// # Errors
    ///
    /// If the game cannot be written there so that it and all the others read as they should.
    pub fn replace(
        original: Original,
        address: &Address,
        record: &Record,
        in_utf8: bool,
    ) -> Result<Rewrite, Refusal> {
        let mut stretch = original.stretch(address)?;
        let index = stretch.index_of(address.number).ok_or(Refusal::Changed)?;
        if stretch.records[index].format() == Format::Cbl {
            return Rewrite::replace_in_library(
                original,
                address.number,
                &stretch.records[index],
                record,
            );
        }
        let mut rewrite = Rewrite::new(original);
        let mut slot = slot_of(&stretch, &slots(&stretch, index), index)?;
        let outside = [&stretch.bytes[..slot.range.start], &stretch.bytes[slot.range.end..]];
        let is_blank = |it: &&[u8]| it.strip_prefix(MARK).unwrap_or(it).trim_ascii().is_empty();
        rewrite.is_whole = stretch.near.games_before == 0
            && stretch.ends_file(address.stamp.length)
            && !stretch.records[index].format().is_binary()
            && (outside.iter().all(is_blank) || is_remarks(outside, &stretch));
        let has_remarks_above = match stretch.records[index].format() {
            Format::Csa => stretch.offset == 0 && are_remarks(outside[0], b"'"),
            _ => rewrite.is_whole && stretch.bytes.starts_with(b"#"),
        };
        if has_remarks_above {
            // The line that declares the encoding goes above them.
            slot.range.start = 0;
        }
        let mut edits = Vec::new();
        if in_utf8 && rewrite.is_whole && stretch.wide().is_none() {
            // Whatever else the old text has, it is in the old encoding too.
            let utf8 =
                |range: Range<usize>| decode(&stretch.bytes[range], slot.encoding).into_bytes();
            let (above, own) = (utf8(0..slot.range.start), utf8(slot.range.clone()));
            let bytes = [&above[..], &own, &stretch.bytes[slot.range.end..]].concat();
            edits.push(0..stretch.bytes.len() as u64);
            (slot.range, slot.encoding) = (above.len()..above.len() + own.len(), Encoding::Utf8);
            (stretch.bytes, stretch.near.encoding) = (bytes, Encoding::Utf8);
            stretch.near.extent.chunk = Default::default();
            stretch.near.extent.reader.encoding = None;
        }
        let text = rewrite.rewritten(&stretch, index, &slot, record)?;
        let mut digests = stretch.digests.clone();
        digests[index] = text.digest;
        let new =
            rewrite.prove(&stretch, Draft { edits: vec![(slot.range, text.bytes)], digests })?;
        if let Some(all) = edits.pop() {
            rewrite.splices = vec![(all, new.bytes.clone())];
        }
        rewrite.anchor_in(&new, address.number, Some(&stretch));
        Ok(rewrite)
    }

    /// Changes the games with some numbers, which are in order. `change` says whether it did anything.
    ///
    /// # Errors
    ///
    /// As [`replace`](Rewrite::replace).
    pub fn change(
        original: Original,
        numbers: &[u32],
        mut change: impl FnMut(&mut Record) -> bool,
    ) -> Result<Rewrite, Refusal> {
        if original.is_library() {
            return Rewrite::change_in_library(original, numbers, change);
        }
        let chunks = original.chunks(numbers.last().copied().unwrap_or(1))?;
        let mut rewrite = Rewrite::new(original);
        for numbers in numbers.chunk_by(|&one, &other| chunks.with(one) == chunks.with(other)) {
            let chunk = chunks.with(numbers[0]).ok_or(Refusal::Changed)?;
            let stretch = rewrite.original.load(chunks.all[chunk].clone())?;
            let index_of = |number| stretch.index_of(number).ok_or(Refusal::Changed);
            let slots = slots(&stretch, index_of(numbers[numbers.len() - 1])?);
            let mut draft = Draft { edits: Vec::new(), digests: stretch.digests.clone() };
            for &number in numbers {
                let index = index_of(number)?;
                let mut record = stretch.records[index].clone();
                if change(&mut record) {
                    let slot = slot_of(&stretch, &slots, index)?;
                    let text = rewrite.rewritten(&stretch, index, &slot, &record)?;
                    draft.digests[index] = text.digest;
                    draft.edits.push((slot.range, text.bytes));
                }
            }
            rewrite.prove(&stretch, draft)?;
        }
        Ok(rewrite)
    }
}

/// Whether all round a game is KIF's remarks, such as the name of the program that wrote it.
fn is_remarks([above, below]: [&[u8]; 2], stretch: &Stretch) -> bool {
    stretch.records.len() == 1 && below.trim_ascii().is_empty() && are_remarks(above, b"#'")
}

fn are_remarks(text: &[u8], signs: &[u8]) -> bool {
    let mut lines = text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    lines.all(|line| line.first().is_none_or(|sign| signs.contains(sign)))
}
