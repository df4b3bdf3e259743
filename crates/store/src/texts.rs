//! The headers' texts, and finding those that hold a word.
//!
//! A million games have few distinct headers. Their searchable forms lie end to end in blocks, and
//! a word is a plain substring of those, so a query has no syntax and no word is too short.

use std::collections::HashMap;

use memchr::memmem::Finder;
use qifu_core::Date;
use rusqlite::Connection;

use crate::error::{Fault, Result};

/// A longer text with numbers in it is a title, not a date.
const LONGEST_DATE: usize = 32;

/// A block of the lexicon: each text's id and where its form ends, and the forms with `\n` between.
#[derive(Default)]
struct Block {
    ids: Vec<u8>,
    forms: Vec<u8>,
}

impl Block {
    fn push(&mut self, id: u32, form: &[u8]) {
        self.forms.extend(form.iter().chain(b"\n"));
        self.ids.extend([id, self.forms.len() as u32].map(u32::to_le_bytes).as_flattened());
    }

    fn save(self, db: &Connection) -> Result<()> {
        if !self.ids.is_empty() {
            db.execute("INSERT INTO lexicon (ids, forms) VALUES (?, ?)", (self.ids, self.forms))?;
        }
        Ok(())
    }
}

fn id_and_end(entry: &[u8; 8]) -> (u32, usize) {
    let both = u64::from_le_bytes(*entry);
    (both as u32, (both >> 32) as usize)
}

/// Visits each block's entries and forms.
fn each_block(
    db: &Connection,
    mut visit: impl FnMut(&[[u8; 8]], &[u8]) -> Result<()>,
) -> Result<()> {
    let mut select = db.prepare_cached("SELECT ids, forms FROM lexicon")?;
    let mut blocks = select.query([])?;
    while let Some(block) = blocks.next()? {
        visit(block.get_ref(0)?.as_blob()?.as_chunks().0, block.get_ref(1)?.as_blob()?)?;
    }
    Ok(())
}

pub(crate) fn text(db: &Connection, id: u32) -> Result<String> {
    match id {
        0 => Ok(String::new()),
        _ => Ok(db
            .prepare_cached("SELECT text FROM texts WHERE id = ?")?
            .query_row([id], |row| row.get(0))?),
    }
}

fn last_id(db: &Connection) -> Result<u32> {
    Ok(db.query_row("SELECT coalesce(max(id), 0) FROM texts", [], |row| row.get(0))?)
}

/// For each text's id, a bit for each of up to 64 words that it holds.
pub(crate) fn holding(db: &Connection, words: &[String]) -> Result<Vec<u64>> {
    let mut held = vec![0; last_id(db)? as usize + 1];
    let finders: Vec<Finder> = words.iter().map(Finder::new).collect();
    each_block(db, |entries, forms| {
        for (bit, finder) in finders.iter().enumerate() {
            let mut from = 0;
            while let Some(at) = forms.get(from..).and_then(|rest| finder.find(rest)) {
                let entry =
                    entries.get(entries.partition_point(|entry| id_and_end(entry).1 <= from + at));
                let (id, end) =
                    entry.map(id_and_end).filter(|&(_, end)| end > from).ok_or(Fault::Corrupt)?;
                *held.get_mut(id as usize).ok_or(Fault::Corrupt)? |= 1 << bit;
                from = end;
            }
        }
        Ok(())
    })?;
    Ok(held)
}

/// Deletes the texts that no game has any more.
pub(crate) fn retain(db: &Connection, is_used: impl Fn(u32) -> bool) -> Result<()> {
    let mut kept = Block::default();
    let mut delete = db.prepare("DELETE FROM texts WHERE id = ?")?;
    each_block(db, |entries, forms| {
        let mut start = 0;
        for (id, end) in entries.iter().map(id_and_end) {
            let form = forms.get(start..end.saturating_sub(1)).ok_or(Fault::Corrupt)?;
            if is_used(id) {
                kept.push(id, form)
            } else {
                delete.execute([id])?;
            }
            start = end;
        }
        Ok(())
    })?;
    db.execute("DELETE FROM lexicon", [])?;
    kept.save(db)
}

/// Gives each distinct text an id while games are added.
pub(crate) struct Interner {
    ids: HashMap<Box<str>, u32>,
    last: u32,
    unsaved: Vec<(u32, String)>,
}

impl Interner {
    pub(crate) fn load(db: &Connection) -> Result<Interner> {
        let mut select = db.prepare("SELECT text, id FROM texts")?;
        let ids = select.query_map([], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?;
        Ok(Interner { ids, last: last_id(db)?, unsaved: Vec::new() })
    }

    pub(crate) fn id(&mut self, text: String) -> u32 {
        if text.is_empty() {
            return 0;
        }
        self.ids.get(text.as_str()).copied().unwrap_or_else(|| {
            self.last += 1;
            self.ids.insert(text.as_str().into(), self.last);
            self.unsaved.push((self.last, text));
            self.last
        })
    }

    pub(crate) fn save(&mut self, db: &Connection) -> Result<()> {
        let mut block = Block::default();
        for (id, text) in self.unsaved.drain(..) {
            db.prepare_cached("INSERT INTO texts VALUES (?, ?)")?.execute((id, &text))?;
            // However a date is spelt, `1987-04` finds it.
            let date = Date::parse(&text)
                .filter(|date| date.month().is_some() && text.len() <= LONGEST_DATE);
            let form = qifu_files::searchable(&text)
                + &date.map(|date| format!("\u{1}{date}")).unwrap_or_default();
            block.push(id, form.as_bytes());
        }
        block.save(db)
    }
}
