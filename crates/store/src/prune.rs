//! Taking games out of the store.

use std::collections::HashSet;

use qifu_files::Cancel;
use rusqlite::{Connection, Transaction, TransactionBehavior};
use rustc_hash::FxHashSet;

use crate::error::{Fault, Result};
use crate::row::Row;
use crate::{batch, seal, texts};

/// Starts to write. With a write-ahead log, searches go on meanwhile.
pub(crate) fn begin(db: &mut Connection) -> Result<Transaction<'_>> {
    db.pragma_update(None, "journal_mode", "WAL")?;
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    seal::check_digest(&transaction).map(|()| transaction)
}

/// Gives the room of what was deleted back to the disk.
pub(crate) fn shrink(db: &Connection) -> Result<()> {
    // `incremental_vacuum` frees one page for each result row, so every row must be fetched.
    for pragma in ["PRAGMA incremental_vacuum", "PRAGMA wal_checkpoint(PASSIVE)"] {
        db.prepare(pragma)?.query_map([], |_| Ok(()))?.collect::<rusqlite::Result<()>>()?;
    }
    Ok(())
}

/// Drops some files with their games, and whatever an interrupted run left. A copy takes the place
/// of a game that goes. Gives the groups of the games that stay.
pub(crate) fn prune(
    db: &Transaction,
    files: &HashSet<u32>,
    cancel: &Cancel,
) -> Result<FxHashSet<u64>> {
    let mut select = db.prepare("SELECT id FROM batches WHERE is_pending")?;
    let pending: Vec<i64> =
        select.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
    pending.iter().try_for_each(|&id| batch::delete(db, id))?;
    files.iter().try_for_each(|id| {
        db.prepare_cached("DELETE FROM files WHERE id = ?")?.execute([id]).map(drop)
    })?;

    let drops_games = !files.is_empty() || !pending.is_empty();
    let (mut groups, mut used_texts) = (FxHashSet::default(), FxHashSet::default());
    for id in batch::visible(db)? {
        if cancel.is_cancelled() {
            return Err(Fault::CANCELLED);
        }
        let (mut is_changed, mut copies) = (false, Vec::new());
        for row in Row::all(&batch::rows(db, id)?) {
            let is_copy = (!files.contains(&row.file())).then(|| !groups.insert(row.group()));
            is_changed |= is_copy != Some(row.is_copy());
            copies.extend(is_copy);
            let texts = row.texts().into_iter().chain([row.path_text()]);
            used_texts.extend(texts.filter(|_| drops_games && is_copy.is_some()));
        }
        if is_changed {
            let mut games = if copies.is_empty() { Vec::new() } else { batch::load(db, id)? };
            games.retain(|game| !files.contains(&game.stored.row.file()));
            games
                .iter_mut()
                .zip(copies)
                .for_each(|(game, is_copy)| game.stored.row.set_copy(is_copy));
            batch::save(db, id, &games, false)?;
        }
    }
    if drops_games {
        texts::retain(db, |id| used_texts.contains(&id))?;
    }
    Ok(groups)
}
