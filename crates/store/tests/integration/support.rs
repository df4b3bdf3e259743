//! A scratch folder with a store, and small games to put in it.

use std::fs;
use std::ops::ControlFlow;
use std::path::{MAIN_SEPARATOR_STR, PathBuf};

use qifu_files::Options;
use qifu_store::{Hit, Indexed, Query, Store};
use tempfile::TempDir;

pub(crate) struct Fixture {
    pub(crate) store: Store,
    pub(crate) folder: Folder,
}

pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        dunce::canonicalize(self.0.path()).unwrap().join(name.replace('/', MAIN_SEPARATOR_STR))
    }

    pub(crate) fn put(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }
}

impl Fixture {
    pub(crate) fn new() -> Fixture {
        let folder = Folder::new();
        Fixture { store: Store::create(&folder.path("store.db")).unwrap(), folder }
    }

    /// A store that has indexed some files, each below `games`.
    pub(crate) fn with(files: &[(&str, String)]) -> Fixture {
        let mut fixture = Fixture::new();
        for (name, content) in files {
            fixture.folder.put(&format!("games/{name}"), content);
        }
        fixture.index(&["games"]);
        fixture
    }

    pub(crate) fn index(&mut self, names: &[&str]) -> Indexed {
        let paths: Vec<_> = names.iter().map(|name| self.folder.path(name)).collect();
        self.store.index(&paths, &Options::default(), &mut |_| ()).unwrap()
    }

    pub(crate) fn find(&self, text: &str) -> Vec<Hit> {
        hits(&self.store, &query(|query| query.text = text.into())).unwrap()
    }

    /// The first player of each game that a text finds, sorted.
    pub(crate) fn reds(&self, text: &str) -> Vec<String> {
        let mut reds = reds(&self.find(text));
        reds.sort();
        reds
    }
}

pub(crate) fn query(set: impl FnOnce(&mut Query)) -> Query {
    let mut query = Query::default();
    set(&mut query);
    query
}

pub(crate) fn hits(store: &Store, query: &Query) -> Result<Vec<Hit>, qifu_store::Error> {
    let mut hits = Vec::new();
    store.find(query, &mut |hit| {
        hits.push(hit);
        ControlFlow::Continue(())
    })?;
    Ok(hits)
}

pub(crate) fn reds(hits: &[Hit]) -> Vec<String> {
    hits.iter().map(|hit| hit.row().players[0].to_owned()).collect()
}

/// A short xiangqi game with some tags.
pub(crate) fn tagged(tags: &[(&str, &str)]) -> String {
    let tags: String = tags.iter().map(|(name, value)| format!("[{name} \"{value}\"]\n")).collect();
    format!("[Game \"Chinese Chess\"]\n{tags}\n1. 炮二平五 马８进７\n\n")
}

/// A game for each of some first players.
pub(crate) fn games(reds: &[&str]) -> String {
    reds.iter().map(|red| tagged(&[("Red", red)])).collect()
}
