//! A batch: some thousands of games with their own postings and statistics, written in one go and
//! never changed. To drop a game, its batch is written again.

use rusqlite::Connection;

use crate::entry::{Entry, PLACE_BITS, game_id};
use crate::error::Result;
use crate::postings::{self, BUCKET_BITS, Visit};
use crate::row::Row;
use crate::tally::Tallies;

pub(crate) const MOST_GAMES: usize = 1 << PLACE_BITS;

/// A position that more games of a batch reach has its statistics stored. Any other costs a search
/// at most this many replays.
const FREQUENT: usize = 32;

/// A game with the keys of its positions.
pub(crate) struct Keyed {
    pub entry: Entry,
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

pub(crate) fn load(db: &Connection, batch: i64) -> Result<Vec<Keyed>> {
    let mut select =
        db.prepare_cached("SELECT row, rest FROM games WHERE id >= ? AND id < ? ORDER BY id")?;
    let entries =
        select.query_and_then([game_id(batch, 0), game_id(batch + 1, 0)], Entry::unpack)?;
    entries.map(|entry| entry.map(|entry| Keyed { keys: entry.line.keys(), entry })).collect()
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
pub(crate) fn save(db: &Connection, batch: i64, games: &[Keyed], is_pending: bool) -> Result<()> {
    delete(db, batch)?;
    if games.is_empty() {
        return Ok(());
    }
    db.execute("INSERT INTO batches VALUES (?, ?)", (batch, is_pending))?;
    let rows: Vec<_> = games.iter().map(|game| game.entry.row.0).collect();
    db.execute("INSERT INTO rows VALUES (?, ?)", (batch, rows.as_flattened()))?;
    for (place, game) in games.iter().enumerate() {
        game.entry.save(db, game_id(batch, place))?;
    }
    for mut visits in buckets(games).into_iter().filter(|visits| !visits.is_empty()) {
        visits.sort_unstable_by_key(|visit| {
            u128::from(visit.key) << 64 | u128::from(visit.place) << 32 | u128::from(visit.ply)
        });
        visits.dedup_by_key(|visit| (visit.key, visit.place));
        postings::save(db, batch, &visits)?;
        for position in
            visits.chunk_by(|a, b| a.key == b.key).filter(|visits| visits.len() > FREQUENT)
        {
            save_statistics(db, batch, &rows, position)?;
        }
    }
    Ok(())
}

fn buckets(games: &[Keyed]) -> Vec<Vec<Visit>> {
    let each = games.iter().map(|game| game.keys.len()).sum::<usize>() >> BUCKET_BITS;
    let mut buckets: Vec<Vec<Visit>> =
        (0..1 << BUCKET_BITS).map(|_| Vec::with_capacity(each + each / 8)).collect();
    for (place, game) in (0..).zip(games) {
        for (ply, &key) in (0..).zip(&game.keys) {
            buckets[postings::bucket(key)].push(Visit {
                key,
                place,
                ply,
                next: game.entry.line.next_after(ply as usize),
            });
        }
    }
    buckets
}

fn save_statistics(
    db: &Connection,
    batch: i64,
    rows: &[[u8; Row::SIZE]],
    position: &[Visit],
) -> Result<()> {
    let mut tallies = Tallies::default();
    for visit in position {
        let row = Row(rows[usize::from(visit.place)]);
        if !row.is_copy() {
            tallies.count(visit.next, &row);
        }
    }
    db.prepare_cached("INSERT INTO openings VALUES (?, ?, ?)")?.execute((
        batch,
        position[0].key as i64,
        tallies.pack(),
    ))?;
    Ok(())
}
