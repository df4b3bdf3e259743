//! Adding games, so that searches only ever see whole files.
//!
//! A batch holds either whole files, or part of one file that is too large for a batch. Such parts
//! are pending until the transaction that writes the file's last game.

use std::mem;
use std::path::PathBuf;

use qifu_core::{Format, Problem, Record};
use qifu_files::{Figures, Game};
use rusqlite::Connection;
use rustc_hash::FxHashSet;

use crate::batch::{self, KeyedGame, MOST_GAMES};
use crate::disk::DiskFile;
use crate::error::Result;
use crate::line::Line;
use crate::row::{self, Derived, Row};
use crate::stored_game::{Details, StoredGame};
use crate::texts::Interner;
use crate::variations::Variations;
use crate::{prune, roots, seal};

/// Very long games fill a batch by their positions, which is what takes memory.
const MOST_POSITIONS: usize = 4 << 20;

/// A last batch with fewer games is filled up, so that many small runs do not make many batches.
const SMALL: usize = MOST_GAMES / 4;

/// What the reading threads take from a record.
pub(crate) struct GameSummary {
    texts: [String; 7],
    figures: Figures,
    line: Line,
    variations: Variations,
    keys: [Vec<u64>; 2],
    derived: Derived,
    group: u64,
    format: Format,
    nodes: usize,
    problems: Vec<Problem>,
}

impl GameSummary {
    pub(crate) fn of(record: &Record) -> GameSummary {
        let (mut texts, line) = (row::texts_of(record), Line::of(record));
        let (group, nodes) = (row::group_of(&line, &texts), record.move_count());
        let has_variations = nodes > line.plies.len();
        let variations =
            if has_variations { Variations::of(record) } else { Variations::default() };
        texts[row::OPENING_TEXT] = qifu_files::opening_headers(record);
        GameSummary {
            figures: Figures::of(record),
            keys: [line.keys(), variations.keys(&line)],
            derived: Derived::of(&line),
            group,
            variations,
            format: record.format(),
            nodes,
            problems: record.problems().to_vec(),
            texts,
            line,
        }
    }
}

pub(crate) struct Writer<'a> {
    db: &'a mut Connection,
    texts: Interner,
    roots: Vec<PathBuf>,
    /// The last game's path and its text's id, which most games share with the one before.
    last_path: (String, u32),
    groups: FxHashSet<u64>,
    batch: i64,
    games: Vec<KeyedGame>,
    positions: usize,
    /// The files that have ended since the last commit, and how many of `games` are not of a later one.
    ended: Vec<DiskFile>,
    whole: usize,
    has_pending: bool,
}

impl<'a> Writer<'a> {
    /// `groups` are those of the games in the store.
    pub(crate) fn new(db: &'a mut Connection, groups: FxHashSet<u64>) -> Result<Writer<'a>> {
        let (batch, games) = match batch::visible(db)?.pop() {
            Some(last) if batch::rows(db, last)?.len() < SMALL * Row::SIZE => {
                (last, batch::load(db, last)?)
            }
            last => (last.map_or(0, |last| last + 1), Vec::new()),
        };
        let (texts, whole, positions) = (Interner::load(db)?, games.len(), count_positions(&games));
        Ok(Writer {
            roots: roots::paths(db)?,
            last_path: Default::default(),
            db,
            texts,
            groups,
            batch,
            games,
            positions,
            ended: Vec::new(),
            whole,
            has_pending: false,
        })
    }

    pub(crate) fn add(
        &mut self,
        file: &mut DiskFile,
        game: &Game,
        summary: GameSummary,
    ) -> Result<()> {
        if self.games.len() == MOST_GAMES || self.positions >= MOST_POSITIONS {
            self.commit(self.whole == 0)?;
        }
        let GameSummary {
            texts,
            figures,
            line,
            variations,
            keys,
            derived,
            group,
            format,
            nodes,
            problems,
        } = summary;
        let mut row = Row::new(texts.map(|text| self.texts.id(text)), file.id, figures, group);
        row.set_copy(!self.groups.insert(group));
        let member =
            game.path().get(file.path.to_string_lossy().len()..).unwrap_or_default().to_owned();
        if self.last_path.0 != game.path() {
            let id = self.texts.path_id(&file.path, &member, &self.roots);
            self.last_path = (game.path().to_owned(), id);
        }
        row.set_path_text(self.last_path.1);
        row.set_derived(derived);
        let details = Details {
            bookmark: game.bookmark(),
            member,
            number: game.number(),
            format,
            encoding: game.encoding(),
            nodes,
            problems,
        };
        let ([keys, variation_keys], details) = (keys, details.pack());
        let game = KeyedGame {
            stored: StoredGame { row, line, variations, details },
            keys,
            variation_keys,
        };
        self.positions += game.positions();
        self.games.push(game);
        file.games += 1;
        Ok(())
    }

    pub(crate) fn end_file(&mut self, file: DiskFile) -> Result<()> {
        self.ended.push(file);
        self.whole = self.games.len();
        if self.has_pending || self.ended.len() >= MOST_GAMES { self.commit(false) } else { Ok(()) }
    }

    /// Saves the files that have ended. The games of one that has not are dropped.
    pub(crate) fn finish(mut self) -> Result<()> {
        if self.ended.is_empty() { Ok(()) } else { self.commit(false) }
    }

    /// Saves the whole files as a batch or, if `is_part`, what there is of the current one.
    fn commit(&mut self, is_part: bool) -> Result<()> {
        let rest = self.games.split_off(if is_part { self.games.len() } else { self.whole });
        let games = mem::replace(&mut self.games, rest);
        let transaction = prune::begin(self.db)?;
        self.texts.save(&transaction)?;
        batch::save(&transaction, self.batch, &games, is_part)?;
        self.ended.drain(..).try_for_each(|file| file.save(&transaction))?;
        if self.has_pending && !is_part {
            transaction.execute("UPDATE batches SET is_pending = 0", [])?;
        }
        seal::commit(transaction)?;
        (self.batch, self.whole, self.has_pending) = (self.batch + 1, 0, is_part);
        self.positions = count_positions(&self.games);
        Ok(())
    }
}

fn count_positions(games: &[KeyedGame]) -> usize {
    games.iter().map(KeyedGame::positions).sum()
}
