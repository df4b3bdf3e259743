//! From the keys that a page has selected to the games themselves.

use std::collections::HashSet;

use qifu_files::Table;

use super::documents::GameList;
use crate::export::GameSet;
use crate::protocol::Selection;
use crate::task::lock;

impl Selection {
    /// The indexes of the selected rows, from the top.
    pub(super) fn indexes(&self, table: &Table) -> Vec<usize> {
        let (Selection::Only(keys) | Selection::AllBut(keys)) = self;
        let keys: HashSet<usize> = keys.iter().copied().collect();
        let is_only = matches!(self, Selection::Only(_));
        (0..table.len()).filter(|&index| keys.contains(&table.id(index)) == is_only).collect()
    }
}

impl GameList {
    pub(super) fn selected(&self, selection: &Selection) -> GameSet {
        match (self, selection) {
            (GameList::Table { source, table }, Selection::AllBut(keys)) if keys.is_empty() => {
                GameSet::table(&source.paths, &lock(table))
            }
            (GameList::Table { table, .. }, _) => {
                let table = lock(table);
                GameSet::rows(&table, &selection.indexes(&table))
            }
            (GameList::Search { query, hits }, Selection::AllBut(rows)) => {
                GameSet::search(query, &lock(hits), rows)
            }
            (GameList::Search { hits, .. }, Selection::Only(rows)) => {
                let (hits, mut rows) = (lock(hits), rows.clone());
                rows.sort_unstable();
                GameSet::hits(rows.iter().filter_map(|&row| hits.list.get(row)))
            }
        }
    }
}
