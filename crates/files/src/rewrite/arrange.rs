//! Adding, deleting and reordering games.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use qifu_core::Record;

use super::address::Near;
use super::fitting::Text;
use super::journal::Renumbering;
use super::original::Chunks;
use super::plan::{Draft, slot_of};
use super::slots::{Slot, slots};
use super::stretch::Stretch;
use super::{Original, Refusal, Rewrite, edges, fitting};

/// Where games are to go in their file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// One place towards the start.
    Up,
    /// One place towards the end.
    Down,
    /// Before the game with this number, or past the last to the end.
    Before(u32),
}

/// What happens at one game. The others that come to it are given by their numbers.
#[derive(Default)]
struct Step {
    before: Vec<u32>,
    is_removed: bool,
    after: Vec<u32>,
}

type Steps = BTreeMap<u32, Step>;

impl Rewrite {
    /// Adds a game after the last, written as that is.
    ///
    /// # Errors
    ///
    /// If the file holds one game only, or would not read as it should.
    pub fn add(original: Original, record: &Record) -> Result<Rewrite, Refusal> {
        if original.is_library() {
            return Rewrite::add_to_library(original, record);
        }
        let mut chunks = original.chunks(u32::MAX)?;
        let stretch = original.load(chunks.all.pop().ok_or(Refusal::Misread)?)?;
        let index = stretch.index_of(chunks.games).ok_or(Refusal::Changed)?;
        let format = stretch.records[index].format();
        let slot = slot_of(&stretch, &slots(&stretch, index), index)?;
        if format.is_binary() || (chunks.games == 1 && !format.holds_many()) {
            return Err(Refusal::OneGameOnly(format));
        }
        let (mut rewrite, number) = (Rewrite::new(original), chunks.games + 1);
        let mut text = rewrite.written(&stretch, index, &slot, record, number)?;
        if format == qifu_core::Format::DhtmlXq {
            let old = &stretch.bytes[slot.range.clone()];
            text.bytes = fitting::fitted(&text.bytes, old, &stretch.bytes, format);
        }
        let edit = (slot.range.end..slot.range.end, [joint(&stretch), text.bytes].concat());
        let digests = stretch.digests.iter().copied().chain([text.digest]).collect();
        rewrite.numbers.inserted.push(number);
        let new = rewrite.prove(&stretch, Draft { edits: vec![edit], digests })?;
        rewrite.anchor_in(&new, number, None);
        Ok(rewrite)
    }

    /// Deletes the games with some numbers.
    ///
    /// # Errors
    ///
    /// If none would be left, or the others would not read as they do.
    pub fn delete(original: Original, numbers: &BTreeSet<u32>) -> Result<Rewrite, Refusal> {
        let chunks = original.chunks(numbers.last().map_or(1, |last| last.saturating_add(1)))?;
        if numbers.len() >= chunks.games as usize {
            return Err(Refusal::NoGameLeft);
        }
        let removal = |&number| (number, Step { is_removed: true, ..Step::default() });
        Rewrite::arrange(original, &chunks, &numbers.iter().map(removal).collect())
    }

    /// Moves the games with some numbers, which keep their order and their bytes.
    ///
    /// # Errors
    ///
    /// If any game would not read as it does.
    pub fn reorder(
        original: Original,
        numbers: &BTreeSet<u32>,
        direction: Direction,
    ) -> Result<Rewrite, Refusal> {
        let last = numbers.last().map_or(1, |last| last.saturating_add(2));
        let target = if let Direction::Before(number) = direction { number } else { 0 };
        let chunks = original.chunks(last.max(target.saturating_add(1)))?;
        let steps = moves(numbers, direction, chunks.games);
        Rewrite::arrange(original, &chunks, &steps)
    }

    fn arrange(original: Original, chunks: &Chunks, steps: &Steps) -> Result<Rewrite, Refusal> {
        let numbers = renumbering(steps);
        if steps.keys().any(|&number| number > chunks.games) {
            return Err(Refusal::Changed);
        } else if original.is_library() && !steps.is_empty() {
            return Rewrite::arrange_library(original, numbers);
        }
        let mut rewrite = Rewrite { numbers, ..Rewrite::new(original) };
        let (mut stretches, mut texts) = (Vec::new(), BTreeMap::new());
        for near in surroundings(chunks, steps) {
            let stretch = rewrite.original.load(near)?;
            let all =
                slots(&stretch, stretch.records.len().checked_sub(1).ok_or(Refusal::Changed)?);
            let mut own = BTreeMap::new();
            for index in (0..all.len()).filter(|&it| steps.contains_key(&stretch.number_of(it))) {
                let slot = slot_of(&stretch, &all, index)?;
                let bytes = stretch.bytes[slot.range.clone()].to_vec();
                texts.insert(
                    stretch.number_of(index),
                    Text { bytes, digest: stretch.digests[index] },
                );
                own.insert(index, slot);
            }
            stretches.push((Stretch { records: stretch.records[..1].to_vec(), ..stretch }, own));
        }
        if texts.len() < steps.len() {
            return Err(Refusal::Changed);
        }
        for (stretch, own) in &stretches {
            let ends_file = stretch.ends_file(rewrite.original.stamp().length);
            rewrite.prove(stretch, draft(stretch, own, steps, &texts, ends_file))?;
        }
        Ok(rewrite)
    }
}

fn joint(stretch: &Stretch) -> Vec<u8> {
    let line_end = super::style::line_end(&stretch.bytes).unwrap_or("\n");
    edges::joint(stretch.records[0].format(), line_end)
}

/// Going one place is the same as the neighbour going round, which touches fewer games.
fn moves(numbers: &BTreeSet<u32>, direction: Direction, count: u32) -> Steps {
    let all: Vec<u32> = numbers.iter().copied().collect();
    let is_other = |number: &u32| !numbers.contains(number);
    let target = if let Direction::Before(number) = direction { number.max(1) } else { count };
    let (next, last_other) = ((target..=count).find(is_other), (1..=count).rfind(is_other));
    let mut steps = Steps::new();
    let mut go = |games: &[u32], to: u32, is_before: bool| {
        games.iter().for_each(|&game| steps.entry(game).or_default().is_removed = true);
        let step = steps.entry(to).or_default();
        if is_before { &mut step.before } else { &mut step.after }.extend(games);
    };
    for run in all.chunk_by(|one, next| one + 1 == *next) {
        let (first, last) = (run[0], run[run.len() - 1]);
        match (direction, next, last_other) {
            (Direction::Up, ..) if first > 1 => go(&[first - 1], last, false),
            (Direction::Down, ..) if last < count => go(&[last + 1], first, true),
            // A run that lies there already stays, unless later ones have to follow it.
            (Direction::Before(_), Some(next), _) if last + 1 == next && all.len() == run.len() => {
            }
            (Direction::Before(_), Some(next), _) => go(run, next, true),
            (Direction::Before(_), None, Some(other)) if other > last => go(run, other, false),
            _ => {}
        }
    }
    steps
}

fn renumbering(steps: &Steps) -> Renumbering {
    let mut numbers = Renumbering::default();
    for (&number, step) in steps {
        numbers.removed.extend(step.is_removed.then_some(number));
        for (games, place) in [(&step.before, number), (&step.after, number + 1)] {
            for &game in games {
                numbers.moved.insert(game, numbers.inserted.len());
                numbers.inserted.push(place);
            }
        }
    }
    numbers
}

/// The chunks with the games and their neighbours, joined where they touch: two games that come
/// to lie side by side must be read together to show that they stay two.
fn surroundings(chunks: &Chunks, steps: &Steps) -> Vec<Near> {
    let mut joined: Vec<Range<usize>> = Vec::new();
    for &number in steps.keys() {
        let Some(own) = chunks.with(number) else { continue };
        let [first, last] = [number - 1, number + 1].map(|it| chunks.with(it).unwrap_or(own));
        match joined.last_mut() {
            Some(range) if first < range.end => range.end = last + 1,
            _ => joined.push(first..last + 1),
        }
    }
    let near = |range: Range<usize>| {
        let first = chunks.all[range.start].clone();
        Near { range: first.range.start..chunks.all[range.end - 1].range.end, ..first }
    };
    joined.into_iter().map(near).collect()
}

fn draft(
    stretch: &Stretch,
    slots: &BTreeMap<usize, Slot>,
    steps: &Steps,
    texts: &BTreeMap<u32, Text>,
    ends_file: bool,
) -> Draft {
    let (joint, format, bytes) = (joint(stretch), stretch.records[0].format(), &stretch.bytes);
    let is_joint = |byte: &&u8| edges::is_joint(**byte, format);
    let mut draft = Draft::default();
    for (index, &digest) in stretch.digests.iter().enumerate() {
        let Some(Slot { range, .. }) = slots.get(&index) else {
            draft.digests.push(digest);
            continue;
        };
        let step = &steps[&stretch.number_of(index)];
        for text in step.before.iter().map(|game| &texts[game]) {
            draft.edits.push((range.start..range.start, [&text.bytes[..], &joint].concat()));
            draft.digests.push(text.digest);
        }
        if step.is_removed {
            let end = range.end + bytes[range.end..].iter().take_while(is_joint).count();
            let is_next = |(last, new): &mut (Range<usize>, Vec<u8>)| {
                last.end == range.start && new.is_empty()
            };
            let start = draft.edits.pop_if(is_next).map_or(range.start, |(last, _)| last.start);
            // The file's last game takes the joint before it, and leaves the file's last line end.
            let gone = match ends_file && end == bytes.len() {
                true => start - bytes[..start].iter().rev().take_while(is_joint).count()..range.end,
                false => start..end,
            };
            let floor = draft.edits.last().map_or(0, |(last, _)| last.end);
            draft.edits.push((gone.start.max(floor)..gone.end, Vec::new()));
        } else {
            draft.digests.push(digest);
        }
        for text in step.after.iter().map(|game| &texts[game]) {
            draft.edits.push((range.end..range.end, [&joint[..], &text.bytes].concat()));
            draft.digests.push(text.digest);
        }
    }
    draft
}
