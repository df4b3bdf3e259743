//! The options that `index`, `find`, `tree` and `player` share.

use std::num::NonZeroU32;
use std::path::PathBuf;

use clap::Args;
use qifu_app::{Host, Library, SystemHost, missing_ply};
use qifu_core::{FenError, Position};
use qifu_store::{Query, Store};

use crate::arguments::Reading;
use crate::console::Console;
use crate::failure::Failure;

#[derive(Args)]
pub(crate) struct StoreFile {
    /// The store to use [default: $QIFU_STORE, or one in your data folder]
    #[arg(long, value_name = "FILE")]
    store: Option<PathBuf>,
}

impl StoreFile {
    pub(crate) fn library(&self) -> Library {
        Library::new(self.store.clone().or_else(|| SystemHost.locations().store))
    }

    pub(crate) fn path(&self) -> Result<PathBuf, Failure> {
        Ok(self.library().path()?.to_owned())
    }

    pub(crate) fn open(&self, console: &mut Console) -> Result<Store, Failure> {
        if Store::needs_upgrade(&self.path()?) {
            console.note("upgrading the store, which is done once; it is safe to stop");
        }
        Ok(self.library().open()?)
    }
}

/// The part of the store that is looked at.
#[derive(Args)]
#[command(next_help_heading = "Filters")]
pub(crate) struct Folder {
    /// Games in this folder, archive or file
    #[arg(long = "in", value_name = "PATH")]
    folder: Option<PathBuf>,
}

impl Folder {
    /// A slip in it would otherwise only find nothing.
    pub(crate) fn path(&self, store: &Store) -> Result<Option<PathBuf>, Failure> {
        let Some(path) = &self.folder else { return Ok(None) };
        let whole = qifu_files::whole_path(path);
        let is_indexed =
            store.covers(path)? || store.paths()?.iter().any(|root| root.starts_with(&whole));
        // What is not on the disk may be in an archive, or on a disk that is unplugged.
        let mut inside = Query::default();
        inside.folder = Some(path.clone());
        if is_indexed && (path.exists() || !store.find_first(&inside, 1)?.0.is_empty()) {
            return Ok(Some(path.clone()));
        }
        // A hit's path is shown from the indexed folder's own name on.
        let roots = store.paths()?;
        let mut shown = roots.iter().flat_map(|root| root.parent().into_iter().chain([&**root]));
        let is_there = |it: &PathBuf| it.exists() && store.covers(it).unwrap_or(false);
        let found = shown.find_map(|folder| Some(folder.join(path)).filter(is_there));
        Ok(Some(found.ok_or_else(|| qifu_store::Error::NotIndexed(path.clone()))?))
    }
}

/// A position, typed or taken from a game.
#[derive(Args)]
#[command(next_help_heading = "Position")]
pub(crate) struct Sought {
    /// A position as FEN or SFEN, in quotes
    #[arg(long, value_name = "FEN", value_parser = position)]
    position: Option<Position>,
    /// Take the position from a game under PATH
    #[arg(long, value_name = "PATH", conflicts_with = "position")]
    from: Option<PathBuf>,
    /// With --from: the Nth game [default: 1]
    #[arg(long, value_name = "N", requires = "from", conflicts_with = "position")]
    game: Option<NonZeroU32>,
    /// With --from: after N moves of the main line [default: all]
    #[arg(long, value_name = "N", requires = "from", conflicts_with = "position")]
    ply: Option<usize>,
    /// Count a xiangqi position's left-right twin too
    #[arg(long)]
    pub mirror: bool,
    /// Look in variations too
    #[arg(long)]
    pub variations: bool,
}

/// A FEN or SFEN, perhaps after the word that names it for an engine and in `list --csv`.
pub(crate) fn position(text: &str) -> Result<Position, FenError> {
    let is_keyword = |word: &&str| ["position", "sfen", "fen"].contains(&&*word.to_lowercase());
    Position::from_fen(
        &text.split_whitespace().skip_while(is_keyword).collect::<Vec<_>>().join(" "),
    )
}

impl Sought {
    pub(crate) fn warn_of_old_files(
        &self,
        store: &Store,
        console: &mut Console,
    ) -> Result<(), Failure> {
        if self.variations && store.lacks_variations()? {
            console
                .note("warning: an older Qifu kept no variations of some files; run `qifu index`");
        }
        Ok(())
    }

    pub(crate) fn position(
        &self,
        reading: &Reading,
        console: &mut Console,
    ) -> Result<Option<Position>, Failure> {
        let Some(path) = &self.from else { return Ok(self.position.clone()) };
        let (game, record) = reading.nth_game(path, self.game.map_or(1, u32::from), console)?;
        match missing_ply(self.ply, &record) {
            None => Ok(Some(record.at_ply(self.ply.unwrap_or(record.plies())).position())),
            Some(cause) => Err(Failure::at(game.path(), cause)),
        }
    }
}
