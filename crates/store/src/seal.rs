//! Detecting damage. SQLite notices a broken structure, but not a changed value.

use crc32fast::Hasher;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, Transaction};

use crate::error::{Fault, Result};

/// With the key in it, a value that turns up under another key is noticed too.
pub(crate) fn checksum(key: i64, bytes: &[u8]) -> u32 {
    let mut hasher = Hasher::new_with_initial((key ^ key >> 32) as u32);
    hasher.update(bytes);
    hasher.finalize()
}

pub(crate) fn seal(key: i64, mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(checksum(key, &bytes).to_le_bytes());
    bytes
}

pub(crate) fn unseal(key: i64, sealed: &[u8]) -> Result<&[u8]> {
    let (bytes, seal) = sealed.split_last_chunk().ok_or(Fault::Corrupt)?;
    if checksum(key, bytes).to_le_bytes() == *seal { Ok(bytes) } else { Err(Fault::Corrupt) }
}

/// A checksum of the small tables, in which a missing row would otherwise go unnoticed.
fn digest(db: &Connection) -> Result<u32> {
    let mut hasher = Hasher::new();
    for sql in ["SELECT path FROM roots", "SELECT * FROM batches", "SELECT id FROM lexicon"] {
        let mut select = db.prepare_cached(sql)?;
        let (columns, mut rows) = (select.column_count(), select.query([])?);
        while let Some(row) = rows.next()? {
            for column in 0..columns {
                match row.get_ref(column)? {
                    ValueRef::Integer(number) => hasher.update(&number.to_le_bytes()),
                    value => hasher.update(value.as_blob()?),
                }
            }
        }
    }
    Ok(hasher.finalize())
}

pub(crate) fn check_digest(db: &Connection) -> Result<()> {
    let stored: u32 = db.query_row("SELECT seal FROM digest", [], |row| row.get(0))?;
    if stored == digest(db)? { Ok(()) } else { Err(Fault::Corrupt) }
}

/// Ends every transaction that writes.
pub(crate) fn commit(db: Transaction) -> Result<()> {
    let sql = "INSERT OR REPLACE INTO digest (rowid, seal) SELECT 1, ?1 WHERE NOT EXISTS (SELECT * FROM digest WHERE seal = ?1)";
    db.execute(sql, [digest(&db)?])?;
    Ok(db.commit()?)
}
