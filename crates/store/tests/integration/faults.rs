//! Stores that are missing, damaged, foreign or newer, and work that is cancelled.

use std::fs;

use qifu_core::{Position, Variant};
use qifu_files::{Filter, Options};
use qifu_store::{Error, Event, Store};
use rusqlite::Connection;

use crate::collection::Collection;
use crate::support::{Fixture, Folder, games, hits, query};

/// A folder whose `store.db` has some games and is closed.
fn closed_store() -> Folder {
    Fixture::with(&[("a.pgn", Collection::new(Variant::Xiangqi, 3).file(60))]).folder
}

fn assert_refused_untouched(folder: &Folder, is_expected: fn(&Error) -> bool) {
    let path = folder.path("store.db");
    let before = fs::read(&path).unwrap();
    for error in [Store::open(&path).err(), Store::create(&path).err(), Store::rebuild(&path).err()]
    {
        assert!(error.as_ref().is_some_and(is_expected), "{error:?}");
        assert!(fs::read(&path).unwrap() == before);
    }
}

#[test]
fn opening_never_makes_a_store() {
    let folder = Folder::new();
    assert!(matches!(Store::open(&folder.path("store.db")), Err(Error::Missing(_))));
    assert!(!folder.path("store.db").exists());
}

#[test]
fn a_newer_store_is_refused_and_left_untouched() {
    let folder = closed_store();
    Connection::open(folder.path("store.db"))
        .unwrap()
        .pragma_update(None, "user_version", 999)
        .unwrap();
    assert_refused_untouched(&folder, |error| matches!(error, Error::Newer(_)));
}

#[test]
fn another_programs_database_is_refused_and_left_untouched() {
    let folder = Folder::new();
    Connection::open(folder.path("store.db"))
        .unwrap()
        .execute_batch("CREATE TABLE recipes (name)")
        .unwrap();
    assert_refused_untouched(&folder, |error| matches!(error, Error::NotAStore(_)));
}

#[test]
fn a_record_given_as_the_store_is_refused_and_left_untouched() {
    let folder = Folder::new();
    folder.put("store.db", games(&["Ash", "Birch", "Cedar"]));
    assert_refused_untouched(&folder, |error| matches!(error, Error::NotAStore(_)));
}

#[test]
fn a_damaged_store_is_reported_and_can_be_rebuilt() {
    let folder = closed_store();
    let path = folder.path("store.db");
    let mut bytes = fs::read(&path).unwrap();
    bytes[100..].fill(0x5a);
    fs::write(&path, bytes).unwrap();
    let error = Store::open(&path).and_then(|store| hits(&store, &query(|_| ()))).err().unwrap();
    assert!(
        matches!(error, Error::Damaged(..)) && error.to_string().contains("rebuild"),
        "{error}"
    );

    let mut fixture = Fixture { store: Store::rebuild(&path).unwrap().0, folder };
    assert_eq!(fixture.index(&["games"]).games_added, 60);
}

#[test]
fn stray_bytes_in_a_store_never_cause_a_panic() {
    let folder = closed_store();
    let sound = fs::read(folder.path("store.db")).unwrap();
    let used: Vec<_> = (100..sound.len()).filter(|&at| sound[at] != 0).collect();
    let start = Position::start(Variant::Xiangqi);
    let mut filter = Filter::default();
    filter.player = "ash".into();
    let mut dice = fastrand::Rng::with_seed(4);
    let mut reported = 0;
    for round in 0..150 {
        let mut bytes = sound.clone();
        (0..8).for_each(|_| bytes[used[dice.usize(..used.len())]] = dice.u8(..));
        let outcome =
            Store::open(&folder.put(&format!("{round}.db"), bytes)).and_then(|mut store| {
                store.tree(&start, &Filter::default(), &Default::default())?;
                store.tree(&start, &filter, &Default::default())?;
                hits(
                    &store,
                    &query(|q| (q.text, q.position) = ("ash".into(), Some(start.clone()))),
                )?;
                store.forget(&folder.path("games"))
            });
        reported += u32::from(matches!(outcome, Err(Error::Damaged(..))));
    }
    assert!(reported > 0);
}

#[test]
fn a_flipped_bit_gives_the_same_answers_or_an_error() {
    let folder = closed_store();
    let (start, sound) =
        (Position::start(Variant::Xiangqi), fs::read(folder.path("store.db")).unwrap());
    let answers = |bytes: &[u8]| {
        let store = Store::open(&folder.put("flipped.db", bytes))?;
        let mut asked = query(|it| it.position = Some(start.clone()));
        let (whole, all) = (store.tree_of(&asked)?, hits(&store, &asked)?);
        asked.filter.player = "ash".into();
        let by_word = hits(&store, &query(|it| it.text = "birch".into()))?;
        Ok::<_, Error>(format!(
            "{whole:?} {all:?} {:?} {by_word:?} {:?}",
            store.tree_of(&asked)?,
            store.roots()?
        ))
    };
    let (expected, mut dice, mut reported) =
        (answers(&sound).unwrap(), fastrand::Rng::with_seed(5), 0);
    let used: Vec<_> = (100..sound.len()).filter(|&at| sound[at] != 0).collect();
    for _ in 0..500 {
        let (mut bytes, at) = (sound.clone(), used[dice.usize(..used.len())]);
        bytes[at] ^= 1 << dice.u8(..8);
        let found = answers(&bytes);
        reported += u32::from(found.is_err());
        assert!(found.is_err() || found.unwrap() == expected, "byte {at}");
    }
    assert!(reported > 20, "{reported}");
}

#[test]
fn a_cancelled_run_keeps_whole_files_and_the_next_finishes() {
    let mut fixture = Fixture::new();
    for name in 0..30 {
        fixture.folder.put(&format!("games/{name}.pgn"), games(&["Ash"; 10]));
    }
    let options = Options::default();
    let mut report = |event: Event<'_>| {
        if matches!(event, Event::Progress { .. }) {
            options.cancel.cancel();
        }
    };
    let outcome = fixture.store.index(&[fixture.folder.path("games")], &options, &mut report);
    assert!(matches!(outcome, Err(Error::Cancelled)));
    assert_eq!(fixture.find("").len() % 10, 0);
    fixture.index(&["games"]);
    assert_eq!(fixture.find("").len(), 300);
}

#[test]
fn a_cancelled_search_says_so() {
    let fixture = Fixture::with(&[("a.pgn", games(&["Ash"]))]);
    let cancelled = query(|q| q.cancel.cancel());
    assert!(matches!(hits(&fixture.store, &cancelled), Err(Error::Cancelled)));
    let tree = fixture.store.tree(
        &Position::start(Variant::Xiangqi),
        &Filter::default(),
        &cancelled.cancel,
    );
    assert!(matches!(tree, Err(Error::Cancelled)));
}
