//! A batch: some thousands of games with their own postings and statistics, written in one go and
//! never changed. To drop a game, its batch is written again.

use rusqlite::{Connection, MAIN_DB, OptionalExtension};

use crate::error::Result;
use crate::line::Ply;
use crate::postings::{self, BUCKET_BITS, Posting};
use crate::row::Row;
use crate::seal::{checksum, seal, unseal};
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
    pub variation_keys: Vec<u64>,
}

impl KeyedGame {
    pub(crate) fn new(stored: StoredGame) -> KeyedGame {
        let (keys, variation_keys) = (stored.line.keys(), stored.variations.keys(&stored.line));
        KeyedGame { stored, keys, variation_keys }
    }

    pub(crate) fn positions(&self) -> usize {
        self.keys.len() + self.variation_keys.len()
    }
}

/// Stands for the definitions of the openings, so that games are named again when those change.
pub(crate) fn naming() -> i64 {
    qifu_openings::TABLES.iter().fold(0, |sum, table| checksum(sum, table.as_bytes()).into())
}

/// The batches that searches see, in order.
pub(crate) fn visible(db: &Connection) -> Result<Vec<i64>> {
    let mut select =
        db.prepare_cached("SELECT id FROM batches WHERE NOT is_pending ORDER BY id")?;
    Ok(select.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

/// A batch's rows, for [`Row::all`](crate::row::Row::all).
pub(crate) fn rows(db: &Connection, batch: i64) -> Result<Vec<u8>> {
    // Read as a column, it would be copied twice.
    let blob = db.blob_open(MAIN_DB, c"rows", c"rows", batch, true)?;
    let mut rows = vec![0; blob.len().min(MOST_GAMES * Row::SIZE + 4)];
    blob.read_at_exact(&mut rows, 0)?;
    rows.truncate(unseal(batch, &rows)?.len());
    Ok(rows)
}

/// The `tallies` or the `arrivals` of a position, if many games of a batch reach it.
pub(crate) fn frequent(
    db: &Connection,
    column: &str,
    batch: i64,
    key: u64,
) -> Result<Option<Vec<u8>>> {
    let mut select =
        db.prepare_cached(&format!("SELECT {column} FROM frequent WHERE batch = ? AND key = ?"))?;
    let sealed: Option<Vec<u8>> =
        select.query_row([batch, key as i64], |row| row.get(0)).optional()?;
    sealed.map(|sealed| unseal(batch ^ key as i64, &sealed).map(<[u8]>::to_vec)).transpose()
}

pub(crate) fn load(db: &Connection, batch: i64) -> Result<Vec<KeyedGame>> {
    let mut select =
        db.prepare_cached("SELECT id, game FROM games WHERE id >= ? AND id < ? ORDER BY id")?;
    let games =
        select.query_and_then([game_id(batch, 0), game_id(batch + 1, 0)], StoredGame::unpack)?;
    games.map(|game| game.map(KeyedGame::new)).collect()
}

pub(crate) fn delete(db: &Connection, batch: i64) -> Result<()> {
    for (table, bits) in [("batches", 0), ("games", PLACE_BITS), ("postings", BUCKET_BITS)] {
        db.execute(
            &format!("DELETE FROM {table} WHERE id >= ? AND id < ?"),
            [batch << bits, (batch + 1) << bits],
        )?;
    }
    for table in ["rows", "frequent"] {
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
    db.execute("INSERT INTO batches VALUES (?, ?, ?)", (batch, is_pending, naming()))?;
    let rows: Vec<_> = games.iter().map(|game| game.stored.row.0).collect();
    db.execute("INSERT INTO rows VALUES (?, ?)", (batch, seal(batch, rows.concat())))?;
    for (place, game) in games.iter().enumerate() {
        game.stored.save(db, game_id(batch, place))?;
    }
    for (bucket, mut postings) in buckets(games).into_iter().enumerate() {
        // Those of one key stay in the order of their games and plies.
        postings.sort_by_key(|posting| posting.key);
        postings.dedup_by_key(|posting| (posting.key, posting.place));
        postings::save(db, batch, bucket, &postings)?;
        let is_frequent =
            |all: &&[Posting]| all.len() > FREQUENT && all[0].ply != Posting::IN_VARIATION;
        for position in postings.chunk_by(|a, b| a.key == b.key).filter(is_frequent) {
            save_statistics(db, batch, &rows, position)?;
        }
    }
    Ok(())
}

fn buckets(games: &[KeyedGame]) -> Vec<Vec<Posting>> {
    let each = games.iter().map(KeyedGame::positions).sum::<usize>() >> BUCKET_BITS;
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
        for &key in &game.variation_keys {
            let posting = Posting { key, place, ply: Posting::IN_VARIATION, next: Ply::END };
            buckets[postings::bucket(key)].push(posting);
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
    let key = position[0].key as i64;
    let arrivals = position.iter().flat_map(|it| [it.place, it.next.0]).flat_map(u16::to_le_bytes);
    let [tallies, arrivals] = [tallies.pack(), arrivals.collect()].map(|it| seal(batch ^ key, it));
    db.prepare_cached("INSERT INTO frequent VALUES (?, ?, ?, ?)")?
        .execute((batch, key, tallies, arrivals))?;
    Ok(())
}
