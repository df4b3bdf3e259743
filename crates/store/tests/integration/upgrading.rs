//! Stores from an older Qifu, whose files are out of reach.

use qifu_core::{Position, Variant};
use qifu_files::Filter;
use qifu_store::Store;
use rusqlite::Connection;

use crate::support::{Fixture, Folder, games, hits, query};

fn version_1() -> Folder {
    let folder = Folder::new();
    Connection::open(folder.path("store.db"))
        .unwrap()
        .execute_batch(include_str!("version-1.sql"))
        .unwrap();
    folder
}

fn open(folder: Folder) -> Fixture {
    Fixture { store: Store::open(&folder.path("store.db")).unwrap(), folder }
}

fn with_opening(fixture: &Fixture, code: &str) -> u64 {
    fixture.store.count(&query(|it| it.filter.opening = code.into())).unwrap()
}

#[test]
fn a_store_of_version_1_still_answers() {
    let fixture = open(version_1());
    for text in ["许清", "xu qinghe", "1990"] {
        assert_eq!(fixture.reds(text), ["許清和"]);
    }

    let start = Position::start(Variant::Xiangqi);
    let tree = fixture.store.tree(&start, &Filter::default(), &Default::default()).unwrap();
    let cannon = tree.branches.iter().find(|branch| branch.first_wins == 1).unwrap();
    assert_eq!((tree.games, cannon.years), (2, Some((1990, 1990))));
    assert_eq!(cannon.played, qifu_core::Notation::Wxf.read(&start, "C2.5", None).unwrap());

    let end = Position::from_fen("6k2/6G2/4+R4/9/9/9/9/9/4K4 w P 6").ok();
    let hit = &hits(&fixture.store, &query(|q| q.position = end)).unwrap()[0];
    assert_eq!((hit.row().path, hit.ply), ("/games/b.usi", Some(5)));
}

#[test]
fn it_gains_openings_material_and_file_names_without_its_files() {
    let folder = version_1();
    assert!(Store::needs_upgrade(&folder.path("store.db")));
    let fixture = open(folder);
    assert!(
        !Store::needs_upgrade(&fixture.folder.path("store.db"))
            && fixture.store.lacks_variations().unwrap()
    );
    assert_eq!([with_opening(&fixture, "中炮"), with_opening(&fixture, "")], [1, 35]);
    assert_eq!(
        fixture.store.count(&query(|it| it.material = "RRHHCC5P*".parse().ok())).unwrap(),
        34
    );
    assert_eq!(fixture.find("b")[0].row().path, "/games/b.usi");
}

#[test]
fn an_upgrade_that_stops_half_way_is_finished_by_the_next() {
    let folder = version_1();
    let db = Connection::open(folder.path("store.db")).unwrap();
    db.execute_batch(
        "CREATE TRIGGER stop BEFORE DELETE ON games BEGIN SELECT RAISE(ABORT, 'killed'); END",
    )
    .unwrap();
    assert!(Store::open(&folder.path("store.db")).is_err());
    assert_eq!(db.pragma_query_value(None, "user_version", |row| row.get(0)), Ok(2));
    db.execute_batch("DROP TRIGGER stop").unwrap();
    assert_eq!(open(folder).find("").len(), 35);
}

#[test]
fn games_are_named_again_when_the_definitions_change() {
    let folder = Fixture::with(&[("a.pgn", games(&["Ash"]))]).folder;
    let db = Connection::open(folder.path("store.db")).unwrap();
    let (naming, seal): (i64, u32) =
        db.query_row("SELECT naming, seal FROM batches, digest", [], |row| row.try_into()).unwrap();
    let root: Vec<u8> = db.query_row("SELECT path FROM roots", [], |row| row.get(0)).unwrap();
    let digest = |naming: i64| {
        crc32fast::hash(
            &[&root[..], [0, 0, naming, 1].map(i64::to_le_bytes).as_flattened()].concat(),
        )
    };
    assert_eq!(digest(naming), seal);
    db.execute_batch(&format!(
        "UPDATE batches SET naming = 7; UPDATE digest SET seal = {}",
        digest(7)
    ))
    .unwrap();
    assert!(Store::needs_upgrade(&folder.path("store.db")));
    let fixture = open(folder);
    assert!(
        with_opening(&fixture, "B") == 1 && !Store::needs_upgrade(&fixture.folder.path("store.db"))
    );
}
