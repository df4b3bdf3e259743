//! Bringing a store from an older Qifu up to date, from its own main lines and without its files.
//!
//! One transaction changes the tables, and then each batch has one of its own. So after a kill, the
//! next to open the store goes on with the batches that are left.

use std::io::ErrorKind;
use std::time::Duration;

use qifu_files::Cancel;
use rusqlite::backup::Backup;
use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use crate::batch::{self, KeyedGame};
use crate::bytes::Unpacker;
use crate::disk::DiskFile;
use crate::error::{Fault, Result};
use crate::line::Line;
use crate::lock::lock;
use crate::row::{Derived, Row};
use crate::store::VERSION;
use crate::stored_game::{Details, StoredGame, game_id};
use crate::texts::{self, Interner};
use crate::{Store, prune, roots, seal};

/// The `naming` of a batch whose games are still in `old_games`.
const OF_VERSION_1: i64 = -1;

const SET_ASIDE: &str = "
    DROP TABLE rows; DROP TABLE postings; DROP TABLE openings; DROP TABLE lexicon;
    ALTER TABLE roots RENAME TO old_roots; ALTER TABLE files RENAME TO old_files;
    ALTER TABLE texts RENAME TO old_texts; ALTER TABLE batches RENAME TO old_batches;
    ALTER TABLE games RENAME TO old_games;";
const CARRY_OVER: &str = "
    INSERT INTO roots SELECT * FROM old_roots;
    INSERT INTO batches SELECT id, 0, -1 FROM old_batches WHERE NOT is_pending;
    DROP TABLE old_roots; DROP TABLE old_files; DROP TABLE old_texts; DROP TABLE old_batches;";

impl Store {
    pub(crate) fn upgraded(mut self) -> Result<Store> {
        if !is_needed(&self.db)? {
            return Ok(self);
        }
        let locked = lock(&self.path, &Cancel::default(), &mut || {});
        match locked.and_then(|_lock| upgrade(&mut self.db)) {
            // A store that cannot be written is upgraded in a temporary copy, each time.
            Err(fault) if is_read_only(&fault) => {
                let mut copy = Connection::open("")?;
                Backup::new(&self.db, &mut copy)?.run_to_completion(
                    i32::MAX,
                    Duration::ZERO,
                    None,
                )?;
                upgrade(&mut copy)?;
                copy.pragma_update(None, "query_only", true)?;
                Ok(Store { db: copy, ..self })
            }
            outcome => outcome.map(|()| self),
        }
    }
}

fn is_read_only(fault: &Fault) -> bool {
    match fault {
        Fault::Io(error) => {
            matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem)
        }
        Fault::Sql(error) => error.sqlite_error_code() == Some(ErrorCode::ReadOnly),
        _ => false,
    }
}

fn has_old_tables(db: &Connection) -> Result<bool> {
    Ok(db.pragma_query_value(None, "user_version", |row| row.get::<_, i32>(0))? < VERSION)
}

/// The batches whose games were named by other definitions than today's, with their `naming`.
fn outdated(db: &Connection) -> Result<Vec<(i64, i64)>> {
    let mut select =
        db.prepare("SELECT id, naming FROM batches WHERE naming != ? AND NOT is_pending")?;
    Ok(select
        .query_map([batch::naming()], |row| row.try_into())?
        .collect::<rusqlite::Result<_>>()?)
}

pub(crate) fn is_needed(db: &Connection) -> Result<bool> {
    Ok(has_old_tables(db)? || !outdated(db)?.is_empty())
}

fn upgrade(db: &mut Connection) -> Result<()> {
    if has_old_tables(db)? {
        change_tables(db)?;
    }
    let mut texts = Interner::load(db)?;
    for (id, naming) in outdated(db)? {
        let transaction = prune::begin(db)?;
        let mut games = match naming {
            OF_VERSION_1 => take_old_games(&transaction, id, &mut texts)?,
            _ => batch::load(&transaction, id)?,
        };
        games
            .iter_mut()
            .for_each(|game| game.stored.row.set_derived(Derived::of(&game.stored.line)));
        texts.save(&transaction)?;
        batch::save(&transaction, id, &games, false)?;
        seal::commit(transaction)?;
    }
    db.execute_batch("DROP TABLE IF EXISTS old_games")?;
    prune::shrink(db)
}

fn change_tables(db: &mut Connection) -> Result<()> {
    let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    db.execute_batch(SET_ASIDE)?;
    db.execute_batch(include_str!("schema.sql"))?;
    for file in
        db.prepare("SELECT *, 1 FROM old_files")?.query_and_then([], DiskFile::from_columns)?
    {
        file?.save(&db)?;
    }
    let headers = db
        .prepare("SELECT id, text FROM old_texts")?
        .query_map([], |row| row.try_into())?
        .collect::<rusqlite::Result<Vec<_>>>()?;
    texts::save_headers(&db, headers)?;
    db.execute_batch(CARRY_OVER)?;
    db.pragma_update(None, "user_version", VERSION)?;
    seal::commit(db)
}

/// Version 1 had a shorter row, no variations after a line, and no bookmark before the details.
fn take_old_games(db: &Connection, batch: i64, texts: &mut Interner) -> Result<Vec<KeyedGame>> {
    let (ids, roots) = ([game_id(batch, 0), game_id(batch + 1, 0)], roots::paths(db)?);
    let mut select =
        db.prepare("SELECT row, rest FROM old_games WHERE id >= ? AND id < ? ORDER BY id")?;
    let mut last_path = None;
    let games = select.query_and_then(ids, |columns| {
        let mut row = Row::of_version_1(columns.get(0)?);
        let mut rest = Unpacker(columns.get_ref(1)?.as_blob()?);
        let line = Line::unpack(&mut rest, row.figures().variant)?;
        let details = [&[0], rest.0].concat();
        let place = (row.file(), Details::unpack(&details)?.member);
        let path = match last_path.take().filter(|(known, _)| *known == place) {
            Some((_, path)) => path,
            None => texts.path_id(&DiskFile::load(db, place.0)?.path, &place.1, &roots),
        };
        row.set_path_text(last_path.insert((place, path)).1);
        Ok(KeyedGame::new(StoredGame { row, line, variations: Default::default(), details }))
    });
    let games = games?.collect::<Result<_>>()?;
    db.execute("DELETE FROM old_games WHERE id >= ? AND id < ?", ids)?;
    Ok(games)
}
