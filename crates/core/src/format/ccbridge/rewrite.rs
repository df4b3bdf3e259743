//! Copies a library with some games changed, added, deleted or moved.

use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;

use super::bytes::{number, put_number};
use super::slot::*;
use super::write::rewrite_cbr;

/// One game of the library that [`rewrite_cbl`] makes. The old games are numbered from 0, as they
/// are read, and the bytes are a [`Writer`](crate::Writer)'s, in CBR or CBL.
#[derive(Clone, Copy, Debug)]
pub enum CblGame<'a> {
    /// An old game, byte for byte.
    Kept(usize),
    /// A game in place of an old one, of which it keeps what [`rewrite_cbr`] does.
    Changed(usize, &'a [u8]),
    /// A game that is added.
    New(&'a [u8]),
}

/// Whether a file that starts so is a library that [`rewrite_cbl`] takes: not the older, packed kind.
pub fn is_rewritable_cbl(start: &[u8]) -> bool {
    start.starts_with(SIGNATURE)
}

/// How many games a library has, by its index alone.
///
/// # Errors
///
/// As [`rewrite_cbl`].
pub fn count_cbl(mut library: impl Read + Seek) -> io::Result<usize> {
    Ok(Index::read(&mut library)?.games.len())
}

/// Writes a library that has the games of `plan`, and the old one's name, author and description.
///
/// Deleted games are dropped. The order of CCBridge's own list stays, unless the plan moves games.
///
/// # Errors
///
/// Those of `old` and `out`, and [`InvalidData`](io::ErrorKind::InvalidData) if the library is
/// damaged, is of the older kind, or lacks a game of the plan.
pub fn rewrite_cbl(mut old: impl Read + Seek, plan: &[CblGame], out: impl Write) -> io::Result<()> {
    let Index { mut header, games, others, salt } = Index::read(&mut old)?;
    let entry = |index: usize| games.get(index).ok_or_else(damaged);
    let mut parts = Vec::with_capacity(plan.len());
    for (position, &game) in plan.iter().enumerate() {
        parts.push(match game {
            CblGame::Kept(index) => Part::Old(entry(index)?),
            CblGame::Changed(index, new) => {
                let Range { start, end } = entry(index)?.blocks;
                let mut first = Vec::new();
                copy(&mut old, start..end.min(start + BLOCK as u64), &mut first)?;
                Part::New(rewrite_cbr(&first, lone_game(new)))
            }
            CblGame::New(new) => Part::New(with_new_id(lone_game(new), (salt, position))),
        });
    }
    parts.extend(others.iter().map(Part::Old));

    let had = number(&header, SLOT_COUNT).unwrap_or(0) as usize;
    let slots = if parts.len() <= had { had } else { room_for(parts.len()) };
    set_slots(&mut header, slots);
    let mut out = BufWriter::with_capacity(BUFFER, out);
    out.write_all(&header)?;
    write_slots(&mut old, &parts, &places(plan, &games), &mut out)?;
    io::copy(&mut io::repeat(0).take((SLOT * (slots - parts.len())) as u64), &mut out)?;
    for run in parts.chunk_by(Part::is_followed_by) {
        match (&run[0], &run[run.len() - 1]) {
            (Part::Old(first), Part::Old(last)) => {
                copy(&mut old, first.blocks.start..last.blocks.end, &mut out)?;
            }
            (Part::New(game), _) | (_, Part::New(game)) => {
                out.write_all(game)?;
                out.write_all(&[0; BLOCK][..game.len().next_multiple_of(BLOCK) - game.len()])?;
            }
        }
    }
    out.flush()
}

const BUFFER: usize = 1 << 18;

/// What is needed of a slot that is in use.
struct Entry {
    offset: u64,
    place: u32,
    blocks: Range<u64>,
}

struct Index {
    header: Vec<u8>,
    games: Vec<Entry>,
    /// Slots in a state that Qifu does not know, which are carried over.
    others: Vec<Entry>,
    /// Differs with the games that there are, so that a new one's identity is none of theirs.
    salt: u64,
}

impl Index {
    fn read(old: &mut (impl Read + Seek)) -> io::Result<Index> {
        let (length, mut header) = (old.seek(SeekFrom::End(0))?, Vec::new());
        copy(old, 0..length.min(INDEX as u64), &mut header)?;
        let slots = number(&header, SLOT_COUNT).filter(|_| is_rewritable_cbl(&header));
        let first_block = INDEX as u64 + SLOT as u64 * u64::from(slots.ok_or_else(damaged)?);
        if first_block > length {
            return Err(damaged());
        }
        let (mut games, mut others, mut hasher) = (Vec::new(), Vec::new(), DefaultHasher::new());
        let (mut old, mut slot, mut end) = (BufReader::new(old), [0; SLOT], first_block);
        for offset in (INDEX as u64..first_block).step_by(SLOT) {
            old.read_exact(&mut slot)?;
            let [state, place, blocks] =
                [STATE, PLACE, BLOCKS].map(|at| number(&slot, at).unwrap_or(0));
            let start = end;
            end = end.saturating_add(u64::from(blocks) * BLOCK as u64);
            let entry = Entry { offset, place, blocks: start..end };
            match state {
                FREE | DELETED => continue,
                _ if end > length => return Err(damaged()),
                LIVE => games.push(entry),
                _ => others.push(entry),
            }
            hasher.write(&slot[SLOT_ID]);
        }
        Ok(Index { header, games, others, salt: hasher.finish() })
    }
}

enum Part<'a> {
    Old(&'a Entry),
    New(Vec<u8>),
}

impl Part<'_> {
    fn is_followed_by(&self, next: &Part) -> bool {
        matches!((self, next), (Part::Old(one), Part::Old(two)) if one.blocks.end == two.blocks.start)
    }
}

/// Each game's place in CCBridge's list, which need not be the order of the slots that Qifu shows.
fn places(plan: &[CblGame], games: &[Entry]) -> Vec<usize> {
    let old_index = |game: &CblGame| match *game {
        CblGame::Kept(index) | CblGame::Changed(index, _) => Some(index),
        CblGame::New(_) => None,
    };
    let mut listed: Vec<usize> = (0..plan.len()).collect();
    if plan.iter().filter_map(old_index).is_sorted() {
        // A new game is listed before the old one that follows it, or else last.
        let (mut keys, mut key) = (vec![0; plan.len()], u32::MAX);
        for (position, game) in plan.iter().enumerate().rev() {
            key = old_index(game).map_or(key, |index| games[index].place);
            keys[position] = key;
        }
        listed.sort_by_key(|&position| keys[position]);
    }
    let mut places = vec![0; plan.len()];
    listed.into_iter().enumerate().for_each(|(place, position)| places[position] = place);
    places
}

fn write_slots(
    old: &mut (impl Read + Seek),
    parts: &[Part],
    places: &[usize],
    out: &mut impl Write,
) -> io::Result<()> {
    old.rewind()?;
    let (mut old, mut at) = (BufReader::new(old), 0);
    for (position, part) in parts.iter().enumerate() {
        let mut slot = [0; SLOT];
        match part {
            Part::New(game) => slot = slot_of(game, position),
            Part::Old(entry) => {
                old.seek_relative(entry.offset as i64 - at as i64)?;
                old.read_exact(&mut slot)?;
                at = entry.offset + SLOT as u64;
            }
        }
        if let Some(&place) = places.get(position) {
            put_number(&mut slot, PLACE, place as u32);
        }
        out.write_all(&slot)?;
    }
    Ok(())
}

fn copy(old: &mut (impl Read + Seek), range: Range<u64>, out: &mut impl Write) -> io::Result<()> {
    old.seek(SeekFrom::Start(range.start))?;
    let length = range.end - range.start;
    if io::copy(&mut old.take(length), out)? == length { Ok(()) } else { Err(damaged()) }
}

fn damaged() -> io::Error {
    let cause = "the library is damaged or of the older kind; save the game in another file";
    io::Error::new(io::ErrorKind::InvalidData, cause)
}
