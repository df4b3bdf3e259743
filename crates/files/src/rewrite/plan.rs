//! A change to a file, worked out and proved before anything is written.

use std::ops::Range;

use qifu_core::{Format, Loss, Place, Problem, Record, Severity, Unwritable};

use super::fitting::Text;
use super::journal::Renumbering;
use super::likeness::digest;
use super::slots::Slot;
use super::stretch::Stretch;
use super::style;
use super::{Address, Anchor, Original, Refusal, Style, edges, fitting, wide};
use crate::text::decode;

/// A change to one file. Nothing is written until it is [committed](Rewrite::commit).
#[derive(Debug)]
pub struct Rewrite {
    /// What the file cannot hold, each with its game's number.
    pub losses: Vec<(u32, Loss)>,
    /// What was not read of the games that are written anew, and so would go.
    pub unread: Vec<(u32, Problem)>,
    /// How the last of the games is written.
    pub style: Option<Style>,
    /// Whether the file has nothing but that game, so that its encoding can change.
    pub is_whole: bool,
    pub(super) original: Original,
    /// In the file's order.
    pub(super) splices: Vec<(Range<u64>, Vec<u8>)>,
    /// The games of a CBL file, in place of splices.
    pub(super) library: Option<Vec<Entry>>,
    pub(super) numbers: Renumbering,
    /// The game that was written, but for the file's new stamp.
    pub(super) anchor: Option<Anchor>,
}

/// A game of a new CBL file.
#[derive(Clone, Debug)]
pub(super) enum Entry {
    Kept(usize),
    Changed(usize, Vec<u8>),
    New(Vec<u8>),
}

/// What a stretch is to become.
#[derive(Default)]
pub(super) struct Draft {
    /// In order.
    pub edits: Vec<(Range<usize>, Vec<u8>)>,
    /// Those of all its games.
    pub digests: Vec<u64>,
}

impl Rewrite {
    pub(super) fn new(original: Original) -> Rewrite {
        Rewrite {
            losses: Vec::new(),
            unread: Vec::new(),
            style: None,
            is_whole: false,
            original,
            splices: Vec::new(),
            library: None,
            numbers: Renumbering::default(),
            anchor: None,
        }
    }

    /// Whether there is nothing to write.
    pub fn is_empty(&self) -> bool {
        self.splices.is_empty() && self.library.is_none()
    }

    /// A record's text in the place of an old game, of which it notes what goes.
    pub(super) fn rewritten(
        &mut self,
        stretch: &Stretch,
        index: usize,
        slot: &Slot,
        record: &Record,
    ) -> Result<Text, Refusal> {
        let (old, number) = (&stretch.records[index], stretch.number_of(index));
        // Text that was not read stays if it lies outside the slot.
        let is_inside = |it: &&Problem| slot.problems.iter().any(|own| own.cause == it.cause);
        self.note_unread(number, old, old.problems().iter().filter(is_inside));
        let mut text = self.written(stretch, index, slot, record, number)?;
        let old_bytes = &stretch.bytes[slot.range.clone()];
        text.bytes = fitting::fitted(&text.bytes, old_bytes, &stretch.bytes, old.format());
        fitting::keep_leftovers(&mut text, old_bytes, old, slot.encoding);
        if old.format() == Format::Jkf {
            for (at, name) in fitting::foreign_fields(old_bytes, old) {
                let place = Place::Byte(stretch.offset + (slot.range.start + at) as u64);
                let cause = format!("the field {name} is not read");
                self.unread.push((number, Problem::new(place, Severity::Warning, cause)));
            }
        }
        Ok(text)
    }

    pub(super) fn note_unread<'a>(
        &mut self,
        number: u32,
        old: &Record,
        problems: impl Iterator<Item = &'a Problem>,
    ) {
        let unread = problems.filter(|problem| leaves_out(problem, old));
        self.unread.extend(unread.map(|problem| (number, problem.clone())));
    }

    /// A record's text, written as the game in a slot is.
    pub(super) fn written(
        &mut self,
        stretch: &Stretch,
        index: usize,
        slot: &Slot,
        record: &Record,
        number: u32,
    ) -> Result<Text, Refusal> {
        let mut style = stretch.style(index);
        style.encoding = stretch.wide().unwrap_or(slot.encoding);
        style.line_end = style::line_end(&stretch.bytes[slot.range.clone()]).or(style.line_end);
        self.style = Some(style);
        let (mut bytes, losses) = style.game(record)?;
        self.losses.extend(losses.into_iter().map(|loss| (number, loss)));
        let mut alone = Vec::new();
        if style.format.is_binary() {
            let mut reader = stretch.near.extent.reader;
            reader.encoding = Some(style.encoding);
            _ = reader.read(&bytes, &mut |record| alone.push(record));
        } else {
            alone = style.format.read(&decode(&bytes, slot.encoding));
            while bytes.pop_if(|byte| matches!(byte, b'\r' | b'\n')).is_some() {}
        }
        let [alone] = &alone[..] else { return Err(Refusal::Misread) };
        Ok(Text { bytes, digest: digest(alone) })
    }

    /// Takes some edits on if the stretch then reads as it should, and gives it as it will be.
    pub(super) fn prove(&mut self, stretch: &Stretch, draft: Draft) -> Result<Stretch, Refusal> {
        let (mut bytes, mut copied, mut offset) = (Vec::new(), 0, stretch.offset);
        for (range, new) in draft.edits {
            let between = &stretch.bytes[copied..range.start];
            bytes.extend([between, &new].concat());
            let start = offset + stretch.file_length(between);
            (copied, offset) = (range.end, start + stretch.file_length(&stretch.bytes[range]));
            let wide = stretch.wide().map(|encoding| wide::from_utf8(&new, encoding));
            self.splices.push((start..offset, wide.unwrap_or(new)));
        }
        bytes.extend(&stretch.bytes[copied..]);
        let new = Stretch { offset: stretch.offset, ..Stretch::new(stretch.near.clone(), bytes) };
        if new.digests == draft.digests { Ok(new) } else { Err(Refusal::Misread) }
    }

    /// Notes the way back to a game of a new stretch, which has the games of an `old` one, if any.
    pub(super) fn anchor_in(&mut self, new: &Stretch, number: u32, old: Option<&Stretch>) {
        let mut stamp = self.original.stamp();
        for (range, bytes) in &self.splices {
            stamp.length = stamp.length + bytes.len() as u64 - (range.end - range.start);
        }
        let mut address = Address::new(self.original.path.clone(), stamp, number);
        address.near = old.and_then(|old| old.near.clone().after(&self.resized()?));
        self.anchor = new.anchor(&address);
    }
}

/// A game's slot, if it has one that can be changed.
pub(super) fn slot_of(
    stretch: &Stretch,
    slots: &[Option<Slot>],
    index: usize,
) -> Result<Slot, Refusal> {
    let format = stretch.records[index].format();
    if format == Format::Cbl {
        return Err(Refusal::OldLibrary);
    } else if !Format::WRITABLE.contains(&format) {
        return Err(Unwritable::ReadOnly(format).into());
    }
    let stands_alone = |slot: &Slot| {
        edges::stands_alone(
            &stretch.bytes[slot.range.clone()],
            &stretch.bytes,
            format,
            slot.encoding,
        )
    };
    slots[index].clone().filter(stands_alone).ok_or(Refusal::Entangled(stretch.number_of(index)))
}

/// Whether a problem is about text that the record lacks. It has a move that could not be played.
fn leaves_out(problem: &Problem, record: &Record) -> bool {
    let says = ["left out", "not read", "passed over", "show as \u{fffd}"];
    let is_kept =
        problem.node.is_some_and(|node| record.node(node).action() == qifu_core::Action::Unplayed);
    says.iter().any(|words| problem.cause.contains(words))
        || (problem.severity == Severity::Error && !is_kept)
}
