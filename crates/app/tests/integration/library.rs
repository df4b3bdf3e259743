//! The store is a cache of files on disk, so it and they are in a temporary folder.

use std::fs;

use qifu_app::{Answer, Event, Hits, LibraryQuery};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::host::{GAMES, Page, column};

pub(crate) fn unindexed(games: &str) -> (Page, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.pgn"), games).unwrap();
    (Page::with_store(Some(folder.path().join("store"))), folder)
}

pub(crate) fn index(page: &Page, folder: &TempDir) -> Value {
    let id = page.call("index", json!({ "places": [folder.path().join("a.pgn")] }));
    page.until("index_progress", json!({ "id": id }), "over", true)
}

fn find(page: &Page, text: &str) -> Value {
    page.call("find", json!({ "text": text, "arrangement": {} }))
}

#[test]
fn games_are_found_once_indexed_and_not_once_forgotten() {
    let (page, folder) = unindexed(GAMES);
    assert_eq!((find(&page, "ida"), page.call("roots", json!({}))), (json!(null), json!([])));
    assert_eq!(index(&page, &folder)["news"], "Indexed 2 games");
    assert_eq!(index(&page, &folder)["news"], "The index is up to date");
    assert_eq!(column(&page.rows(&find(&page, "ida"))["rows"], "first"), json!(["Ren"]));
    let place = &page.call("roots", json!({}))[0]["folder"]["place"];
    page.call("forget", json!({ "place": place }));
    assert_eq!(find(&page, "ida"), json!(null));
    assert_eq!(page.host.memory().events.last(), Some(&Event::Library));
}

#[test]
fn more_hits_come_as_the_user_scrolls() {
    let games: String = (0..500).map(|n| format!("[Red \"Ren {n}\"]\n1. h2e2 *\n")).collect();
    let (page, folder) = unindexed(&games);
    index(&page, &folder);
    let id = find(&page, "ren");
    let count = |first| {
        let rows = page.call("games_rows", json!({ "id": id, "first": first, "count": 10 }));
        assert_eq!(rows["count"], "500 games");
        rows["length"].clone()
    };
    assert_eq!([0, 150, 350].map(count), [200, 400, 500]);
}

#[test]
fn the_tree_and_the_games_of_a_position_agree_and_a_hit_opens_there() {
    let (page, folder) = unindexed(GAMES);
    index(&page, &folder);
    let start = json!({ "game": page.call("tree_start", json!({ "shogi": false })), "node": 0, "flipped": false });
    let tree = page.call("tree", json!({ "spot": start }));
    assert_eq!(
        (&tree["count"], tree["branches"].as_array().unwrap().len()),
        (&json!("2 games"), 2)
    );
    let fen = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR b";
    let hits = page.call("find_position", json!({ "fen": fen, "arrangement": {} }));
    assert_eq!(page.rows(&hits)["count"], "1 game");
    let shown = page.call("game_view", json!({ "game": page.spot(&hits, 0, 0)["game"] }));
    assert_eq!(shown["at"], 1);
}

#[test]
fn a_query_in_the_background_knows_when_its_answer_is_old() {
    let (page, folder) = unindexed(GAMES);
    let mut query = LibraryQuery::default();
    let ask = |query: &mut LibraryQuery<Hits>| {
        page.app.ask(query, |store, _| Hits::fetch(store, &Default::default(), 9));
        while !query.poll() {
            std::thread::yield_now();
        }
    };
    ask(&mut query);
    assert!(
        matches!(query.state(), Answer::NothingIndexed) && !query.is_outdated(&page.app.library)
    );
    index(&page, &folder);
    assert!(query.is_outdated(&page.app.library));
    ask(&mut query);
    assert_eq!(query.answer().unwrap().list.len(), 2);
}

#[test]
fn without_a_place_for_the_store_nothing_is_indexed() {
    assert!(
        Page::new()
            .try_call("index", json!({ "places": [] }))
            .unwrap_err()
            .contains("no data folder")
    );
}
