//! Which games of a batch may reach a position.
//!
//! The top 12 bits of a key choose a bucket. A bucket has three bytes for each game and position:
//! the key's next 10 bits, and the game's place. So a game is only a candidate until it is replayed.

use rusqlite::Connection;

use crate::error::Result;
use crate::line::Ply;
use crate::seal::{seal, unseal};
use crate::stored_game::PLACE_BITS;

pub(crate) const BUCKET_BITS: u32 = 12;
const CHECK_BITS: u32 = 24 - PLACE_BITS;

/// A game's first time in a position.
#[derive(Clone, Copy)]
pub(crate) struct Posting {
    pub key: u64,
    pub place: u16,
    /// [`Posting::IN_VARIATION`] for a position off the main line.
    pub ply: u32,
    /// The move that follows, kept here because fetching it from its game would miss the cache.
    pub next: Ply,
}

impl Posting {
    pub(crate) const IN_VARIATION: u32 = u32::MAX;
}

pub(crate) fn bucket(key: u64) -> usize {
    (key >> (64 - BUCKET_BITS)) as usize
}

fn check(key: u64) -> u32 {
    (key << BUCKET_BITS >> (64 - CHECK_BITS)) as u32
}

fn bucket_id(batch: i64, bucket: usize) -> i64 {
    batch << BUCKET_BITS | bucket as i64
}

/// Saves the postings of one bucket.
pub(crate) fn save(db: &Connection, batch: i64, bucket: usize, postings: &[Posting]) -> Result<()> {
    let (id, mut entries) = (bucket_id(batch, bucket), Vec::with_capacity(3 * postings.len() + 4));
    for posting in postings {
        entries.extend(
            &(check(posting.key) << PLACE_BITS | u32::from(posting.place)).to_le_bytes()[..3],
        );
    }
    db.prepare_cached("INSERT INTO postings VALUES (?, ?)")?.execute((id, seal(id, entries)))?;
    Ok(())
}

/// The places, in order, of the games that may reach any of some keys.
pub(crate) fn candidates(db: &Connection, batch: i64, keys: &[u64]) -> Result<Vec<usize>> {
    let mut places = Vec::new();
    let mut select = db.prepare_cached("SELECT entries FROM postings WHERE id = ?")?;
    for &key in keys {
        let id = bucket_id(batch, bucket(key));
        let sealed: Vec<u8> = select.query_row([id], |row| row.get(0))?;
        let entries = unseal(id, &sealed)?
            .as_chunks()
            .0
            .iter()
            .map(|&[a, b, c]| u32::from_le_bytes([a, b, c, 0]));
        places.extend(
            entries
                .filter(|entry| entry >> PLACE_BITS == check(key))
                .map(|entry| entry as usize % (1 << PLACE_BITS)),
        );
    }
    places.sort_unstable();
    places.dedup();
    Ok(places)
}
