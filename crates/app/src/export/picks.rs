//! Games that were picked one by one, and finding them again in their files.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use qifu_files::Row;

/// Some games by file and number, in the order that they were picked.
#[derive(Clone, Debug, Default)]
pub struct Picks {
    /// The files and archives to read, each with its place in the order of reading.
    sources: HashMap<PathBuf, usize>,
    files: HashMap<String, HashMap<u32, Pick>>,
    count: u32,
}

#[derive(Clone, Copy, Debug)]
struct Pick {
    rank: u32,
    likeness: u64,
}

impl Picks {
    /// Picks the game of a row. `source` gives the file or the archive that it is read from.
    pub(super) fn add<'a>(&mut self, row: &Row, source: impl FnOnce() -> &'a Path) {
        if !self.files.contains_key(row.path) {
            let place = self.sources.len();
            self.sources.entry(source().to_owned()).or_insert(place);
        }
        let pick = Pick { rank: self.count, likeness: likeness(row) };
        self.files.entry(row.path.to_owned()).or_default().insert(row.number, pick);
        self.count += 1;
    }

    pub(super) fn sources(&self) -> Vec<PathBuf> {
        let mut sources: Vec<_> = self.sources.iter().collect();
        sources.sort_by_key(|&(_, place)| place);
        sources.into_iter().map(|(path, _)| path.clone()).collect()
    }

    /// Strikes a game off, and gives its place in the order, if it is one that was picked.
    pub(super) fn take(&mut self, row: &Row) -> Option<u32> {
        let games = self.files.get_mut(row.path)?;
        games.get(&row.number).filter(|pick| pick.likeness == likeness(row))?;
        games.remove(&row.number).map(|pick| pick.rank)
    }

    /// The file and number of each game that has not been taken.
    pub(super) fn rest(&self) -> Vec<(String, u32)> {
        let games =
            self.files.iter().flat_map(|(path, games)| games.keys().map(move |&n| (path, n)));
        let mut rest: Vec<_> = games.map(|(path, number)| (path.clone(), number)).collect();
        rest.sort();
        rest
    }
}

/// What tells a game from another that has taken its number since the file was listed.
fn likeness(row: &Row) -> u64 {
    let mut hasher = DefaultHasher::new();
    (row.players, row.title, row.moves, row.outcome.as_str()).hash(&mut hasher);
    hasher.finish()
}
