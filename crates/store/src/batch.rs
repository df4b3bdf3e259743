//! A batch: some thousands of games with their own postings and statistics, written in one go and
//! never changed. To drop a game, its batch is written again.

use rusqlite::Connection;

use crate::error::Result;
use crate::postings::{self, BUCKET_BITS, Posting};
use crate::row::Row;
use crate::stored_game::{PLACE_BITS, StoredGame, game_id};
use crate::tally::Tallies;

pub(crate) const MOST_GAMES: usize = 1 << PLACE_BITS;

/// A position that more games of a batch reach has its statistics stored. Any other costs a search
/// at most this many replays.
const FREQUENT: usize = 32;

/// A game with the keys of its positions.
pub(crate) struct KeyedGame {
    pub stored: StoredGame,
    pub keys: Vec<u64>,
}

/// The batches that searches see, in order.
pub(crate) fn visible(db: &Connection) -> Result<Vec<i64>> {
    let mut select =
        db.prepare_cached("SELECT id FROM batches WHERE NOT is_pending ORDER BY id")?;
    Ok(select.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

/// A batch's rows, for [`Row::all`](crate::row::Row::all).
pub(crate) fn rows(db: &Connection, batch: i64) -> Result<Vec<u8>> {
    Ok(db
        .prepare_cached("SELECT rows FROM rows WHERE batch = ?")?
        .query_row([batch], |row| row.get(0))?)
}

pub(crate) fn load(db: &Connection, batch: i64) -> Result<Vec<KeyedGame>> {
    let mut select =
        db.prepare_cached("SELECT row, rest FROM games WHERE id >= ? AND id < ? ORDER BY id")?;
    let games =
        select.query_and_then([game_id(batch, 0), game_id(batch + 1, 0)], StoredGame::unpack)?;
    games.map(|game| game.map(|stored| KeyedGame { keys: stored.line.keys(), stored })).collect()
}

pub(crate) fn delete(db: &Connection, batch: i64) -> Result<()> {
    for (table, bits) in [("batches", 0), ("games", PLACE_BITS), ("postings", BUCKET_BITS)] {
        db.execute(
            &format!("DELETE FROM {table} WHERE id >= ? AND id < ?"),
            [batch << bits, (batch + 1) << bits],
        )?;
    }
    for table in ["rows", "openings"] {
        db.execute(&format!("DELETE FROM {table} WHERE batch = ?"), [batch])?;
    }
    Ok(())
}

/// Writes a batch in place of any with its id.
pub(crate) fn save(
    db: &Connection,
    batch: i64,
    games: &[KeyedGame],
    is_pending: bool,
) -> Result<()> {
    delete(db, batch)?;
    if games.is_empty() {
        return Ok(());
    }
    db.execute("INSERT INTO batches VALUES (?, ?)", (batch, is_pending))?;
    let rows: Vec<_> = games.iter().map(|game| game.stored.row.0).collect();
    db.execute("INSERT INTO rows VALUES (?, ?)", (batch, rows.as_flattened()))?;
    for (place, game) in games.iter().enumerate() {
        game.stored.save(db, game_id(batch, place))?;
    }
    for mut postings in buckets(games).into_iter().filter(|postings| !postings.is_empty()) {
        postings.sort_unstable_by_key(|posting| {
            u128::from(posting.key) << 64
                | u128::from(posting.place) << 32
                | u128::from(posting.ply)
        });
        postings.dedup_by_key(|posting| (posting.key, posting.place));
        postings::save(db, batch, &postings)?;
        for position in
            postings.chunk_by(|a, b| a.key == b.key).filter(|postings| postings.len() > FREQUENT)
        {
            save_statistics(db, batch, &rows, position)?;
        }
    }
    Ok(())
}

fn buckets(games: &[KeyedGame]) -> Vec<Vec<Posting>> {
    let each = games.iter().map(|game| game.keys.len()).sum::<usize>() >> BUCKET_BITS;
    let mut buckets: Vec<Vec<Posting>> =
        (0..1 << BUCKET_BITS).map(|_| Vec::with_capacity(each + each / 8)).collect();
    for (place, game) in (0..).zip(games) {
        for (ply, &key) in (0..).zip(&game.keys) {
            buckets[postings::bucket(key)].push(Posting {
                key,
                place,
                ply,
                next: game.stored.line.next_after(ply as usize),
            });
        }
    }
    buckets
}

fn save_statistics(
    db: &Connection,
    batch: i64,
    rows: &[[u8; Row::SIZE]],
    position: &[Posting],
) -> Result<()> {
    let mut tallies = Tallies::default();
    for posting in position {
        let row = Row(rows[usize::from(posting.place)]);
        if !row.is_copy() {
            tallies.count(posting.next, &row);
        }
    }
    db.prepare_cached("INSERT INTO openings VALUES (?, ?, ?)")?.execute((
        batch,
        position[0].key as i64,
        tallies.pack(),
    ))?;
    Ok(())
}
