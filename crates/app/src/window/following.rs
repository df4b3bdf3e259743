//! Reading a table again once Qifu has written its files. The new one has a number of its own, so
//! that a key from the old one can never name another game.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use qifu_files::Game;

use super::documents::GameList;
use super::state::Window;
use crate::error::Error;
use crate::protocol::{Id, Reread};
use crate::task::lock;

/// The file on disk that a game is in, or else the path that stands for it.
pub(super) fn file_of(game: &Game) -> &Path {
    game.file().unwrap_or(Path::new(game.path()))
}

impl Window {
    pub(super) fn follow(&self, id: Id, key: Option<usize>) -> Result<Option<Reread>, Error> {
        let GameList::Table { table, .. } = &*self.documents.lists.get(id)? else {
            return Ok(None);
        };
        let table = lock(table);
        let game = key.and_then(|key| table.index_of(key)).map(|index| table.game(index).clone());
        drop(table);
        // Finding the number reads the game, so it waits until there is a new table.
        let wanted =
            LazyCell::new(|| game.as_ref().and_then(|it| Some((number_now(it)?, it.path()))));
        self.reread(id, |game| *wanted == Some((game.number(), game.path())))
    }

    /// The table after a change, with the keys of the games that now have these files and numbers.
    pub(super) fn follow_change(
        &self,
        id: Id,
        games: &[(PathBuf, u32)],
    ) -> Result<Option<Reread>, Error> {
        let games: HashSet<_> = games.iter().map(|(file, number)| (&**file, *number)).collect();
        self.reread(id, |game| games.contains(&(file_of(game), game.number())))
    }

    fn reread(&self, id: Id, is_wanted: impl Fn(&Game) -> bool) -> Result<Option<Reread>, Error> {
        let GameList::Table { source, table: old } = &*self.documents.lists.get(id)? else {
            return Ok(None);
        };
        if !self.app.saved_since(&source.paths, source.changes) {
            return Ok(None);
        }
        let (source, mut table) = self.start_table(source.paths.clone(), source.is_preview);
        // The page goes on showing the old rows, so that its place is not lost in a half-read table.
        table.wait();
        let old = lock(old);
        table.set_filter(old.filter().clone());
        table.set_hides_copies(old.hides_copies());
        table.set_order(old.order());
        let indexes = (0..table.len()).filter(|&index| is_wanted(table.game(index)));
        let keys = indexes.map(|index| table.id(index)).collect();
        let table = Arc::new(Mutex::new(table));
        Ok(Some(Reread { id: self.documents.lists.add(GameList::Table { source, table }), keys }))
    }
}

/// A game's number after Qifu's own writes, unless it has been deleted.
fn number_now(game: &Game) -> Option<u32> {
    let (_, anchor) = game.open().ok()?;
    Some(anchor.map_or(game.number(), |anchor| anchor.address.number))
}
