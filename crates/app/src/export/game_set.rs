//! Which games an export of many takes: a table's, a search's, or some of either.

use std::collections::HashSet;
use std::ops::ControlFlow::Continue;
use std::path::{Path, PathBuf};

use qifu_core::{Format, Variant};
use qifu_files::{Cancel, Filter, Order, Table, archive_of};
use qifu_store::{Hit, Query};

use super::picks::Picks;
use crate::error::Error;
use crate::library::{Hits, Library};

/// Games to export, in their order. They are read from their files when the export runs.
#[derive(Clone, Debug)]
pub struct GameSet {
    games: Games,
    variants: Vec<Variant>,
}

/// The paths to read for a [`GameSet`], and which of their games are wanted in what order.
#[derive(Default)]
pub(super) struct Wanted {
    pub paths: Vec<PathBuf>,
    pub filter: Filter,
    pub order: Order,
    pub picks: Option<Picks>,
}

#[derive(Clone, Debug)]
enum Games {
    Files(Vec<PathBuf>, Filter, Order),
    Picked(Picks),
    /// With the rows of the hits that are not wanted.
    Search(Box<Query>, HashSet<usize>),
}

impl GameSet {
    /// All of the table of some paths, as it is filtered and sorted, even what is still being read.
    pub fn table(paths: &[PathBuf], table: &Table) -> GameSet {
        if table.hides_copies() {
            return GameSet::rows(table, &Vec::from_iter(0..table.len()));
        }
        GameSet {
            games: Games::Files(paths.to_vec(), table.filter().clone(), table.order()),
            variants: variants((0..table.len()).map(|index| table.row(index).variant)),
        }
    }

    /// Some rows of a table.
    pub fn rows(table: &Table, indexes: &[usize]) -> GameSet {
        let mut picks = Picks::default();
        for &index in indexes {
            let game = table.game(index);
            picks.add(&table.row(index), || game.file().unwrap_or(Path::new(game.path())));
        }
        let variants = variants(indexes.iter().map(|&index| table.row(index).variant));
        GameSet { games: Games::Picked(picks), variants }
    }

    /// All that a search finds, beyond the hits that have been fetched too, except at some rows.
    pub fn search(query: &Query, fetched: &Hits, except: &[usize]) -> GameSet {
        let mut variants = variants(fetched.list.iter().map(|hit| hit.row().variant));
        if fetched.has_more && query.position.is_none() && variants.len() == 1 {
            variants.extend(Variant::BOTH.into_iter().find(|&other| other != variants[0]));
        }
        let except = except.iter().copied().collect();
        GameSet { games: Games::Search(Box::new(query.clone()), except), variants }
    }

    /// Some hits.
    pub fn hits<'a>(hits: impl Iterator<Item = &'a Hit> + Clone) -> GameSet {
        let mut picks = Picks::default();
        hits.clone().for_each(|hit| pick(&mut picks, hit));
        GameSet {
            games: Games::Picked(picks),
            variants: variants(hits.map(|hit| hit.row().variant)),
        }
    }

    /// The formats that these games can be written in. There are none if there is no game.
    pub fn formats(&self) -> Vec<Format> {
        let of =
            |variant| Format::WRITABLE.iter().filter(move |format| format.variant() == variant);
        self.variants.iter().copied().flat_map(of).copied().collect()
    }

    /// Works out what to read. A search is run for that.
    pub(super) fn wanted(&self, library: &Library, cancel: &Cancel) -> Result<Wanted, Error> {
        let picks = match &self.games {
            Games::Files(paths, filter, order) => {
                let (paths, filter) = (paths.clone(), filter.clone());
                return Ok(Wanted { paths, filter, order: *order, picks: None });
            }
            Games::Picked(picks) => picks.clone(),
            Games::Search(query, except) => {
                let (mut query, mut picks, mut row) = (query.clone(), Picks::default(), 0);
                query.cancel = cancel.clone();
                library.ask(|store| {
                    store.find(&query, &mut |hit| {
                        if !except.contains(&row) {
                            pick(&mut picks, &hit);
                        }
                        row += 1;
                        Continue(())
                    })
                })?;
                picks
            }
        };
        Ok(Wanted { paths: picks.sources(), picks: Some(picks), ..Wanted::default() })
    }
}

/// An archive is read once as a whole, since each path through it would open it again.
fn pick(picks: &mut Picks, hit: &Hit) {
    picks.add(&hit.row(), || archive_of(hit.location()).unwrap_or(hit.location()));
}

fn variants(games: impl Iterator<Item = Variant> + Clone) -> Vec<Variant> {
    Variant::BOTH.into_iter().filter(|&variant| games.clone().any(|own| own == variant)).collect()
}
