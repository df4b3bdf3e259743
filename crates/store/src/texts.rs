//! The headers' texts, and finding those that hold a word.
//!
//! A million games have few distinct headers. Their searchable forms lie end to end in blocks, and
//! a word is a plain substring of those, so a query has no syntax and no word is too short.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use memchr::memmem::Finder;
use qifu_core::Date;
use rusqlite::Connection;
use rusqlite::types::ValueRef;

use crate::error::{Fault, Result};
use crate::seal::{seal, unseal};

/// A longer text with numbers in it is a title, not a date.
const LONGEST_DATE: usize = 32;

/// Starts the text that is a file's path, so that no header is taken for one.
const PATH: char = '\u{1}';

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
            db.execute(
                "INSERT INTO lexicon (ids, forms) VALUES (?, ?)",
                (seal(0, self.ids), seal(0, self.forms)),
            )?;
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
        let [ids, forms] = [0, 1].map(|column| unseal(0, block.get_ref(column)?.as_blob()?));
        visit(ids?.as_chunks().0, forms?)?;
    }
    Ok(())
}

pub(crate) fn text(db: &Connection, id: u32) -> Result<String> {
    match id {
        0 => Ok(String::new()),
        _ => db
            .prepare_cached("SELECT text FROM texts WHERE id = ?")?
            .query_row([id], |row| Ok(unpack(id, row.get_ref(0)?).map(str::to_owned)))?,
    }
}

fn unpack(id: u32, value: ValueRef<'_>) -> Result<&str> {
    str::from_utf8(unseal(id.into(), value.as_blob()?)?).map_err(|_| Fault::Corrupt)
}

fn each_text(db: &Connection, mut visit: impl FnMut(u32, &str)) -> Result<()> {
    let mut select = db.prepare_cached("SELECT id, text FROM texts")?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        visit(row.get(0)?, unpack(row.get(0)?, row.get_ref(1)?)?);
    }
    Ok(())
}

/// For each text's id, whether it is a path at or under another.
pub(crate) fn paths_under(db: &Connection, folder: &Path) -> Result<Vec<bool>> {
    let mut is_under = Vec::new();
    each_text(db, |id, text| {
        is_under.resize(id as usize, false);
        is_under.push(text.strip_prefix(PATH).is_some_and(|it| Path::new(it).starts_with(folder)));
    })?;
    Ok(is_under)
}

/// For each text's id, a bit for each of up to 64 words that it holds.
pub(crate) fn holding(db: &Connection, words: &[String]) -> Result<Vec<u64>> {
    let mut held = Vec::new();
    let finders: Vec<Finder> = words.iter().map(Finder::new).collect();
    each_block(db, |entries, forms| {
        for (bit, finder) in finders.iter().enumerate() {
            let mut from = 0;
            while let Some(at) = forms.get(from..).and_then(|rest| finder.find(rest)) {
                let entry =
                    entries.get(entries.partition_point(|entry| id_and_end(entry).1 <= from + at));
                let (id, end) =
                    entry.map(id_and_end).filter(|&(_, end)| end > from).ok_or(Fault::Corrupt)?;
                held.resize(held.len().max(id as usize + 1), 0);
                held[id as usize] |= 1 << bit;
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
    /// Each new text, with the part of it that is searched.
    unsaved: Vec<(u32, String, Option<String>)>,
}

impl Interner {
    pub(crate) fn load(db: &Connection) -> Result<Interner> {
        let mut interner = Interner { ids: HashMap::new(), last: 0, unsaved: Vec::new() };
        each_text(db, |id, text| {
            interner.ids.insert(text.into(), id);
            interner.last = id;
        })?;
        Ok(interner)
    }

    pub(crate) fn id(&mut self, text: String) -> u32 {
        if text.is_empty() { 0 } else { self.intern(text, || None) }
    }

    /// The id of a file's path. Its names below the outermost root are searched, less the extension.
    pub(crate) fn path_id(&mut self, file: &Path, member: &str, roots: &[PathBuf]) -> u32 {
        self.intern(format!("{PATH}{}{member}", file.display()), || {
            let below =
                roots.iter().find_map(|root| file.strip_prefix(root).ok().filter(|_| root != file));
            let below = below.map(Path::as_os_str).or(file.file_name()).unwrap_or_default();
            let names = PathBuf::from(format!("{}{member}", below.display())).with_extension("");
            Some(names.display().to_string())
        })
    }

    fn intern(&mut self, text: String, searched: impl FnOnce() -> Option<String>) -> u32 {
        self.ids.get(text.as_str()).copied().unwrap_or_else(|| {
            self.last += 1;
            self.ids.insert(text.as_str().into(), self.last);
            self.unsaved.push((self.last, text, searched()));
            self.last
        })
    }

    pub(crate) fn save(&mut self, db: &Connection) -> Result<()> {
        save(db, self.unsaved.drain(..))
    }
}

pub(crate) fn save_headers(db: &Connection, headers: Vec<(u32, String)>) -> Result<()> {
    save(db, headers.into_iter().map(|(id, text)| (id, text, None)))
}

fn save(db: &Connection, texts: impl Iterator<Item = (u32, String, Option<String>)>) -> Result<()> {
    let mut block = Block::default();
    for (id, text, searched) in texts {
        // However a date is spelt, `1987-04` finds it.
        let date = (searched.is_none() && text.len() <= LONGEST_DATE).then(|| Date::parse(&text));
        let date = date.flatten().filter(|date| date.month().is_some());
        let form = qifu_files::searchable(searched.as_ref().unwrap_or(&text))
            + &date.map(|date| format!("\u{1}{date}")).unwrap_or_default();
        block.push(id, form.as_bytes());
        let sealed = seal(id.into(), text.into_bytes());
        db.prepare_cached("INSERT INTO texts VALUES (?, ?)")?.execute((id, sealed))?;
    }
    block.save(db)
}
