use serde_json::{Value, json};

use crate::host::{Page, column};

const FILE: &str = "/memory/five.pgn";

fn five() -> (Page, Value) {
    let page = Page::new();
    let game = |red| format!("[Red \"{red}\"]\n1. h2e2 *\n\n");
    page.host.put(FILE, &["A", "B", "C", "D", "E"].map(game).concat());
    let id = page.table(FILE);
    (page, id)
}

fn change(page: &Page, id: &Value, keys: &[usize], change: Value) -> Result<Value, String> {
    let selection = json!({ "type": "only", "keys": keys });
    page.try_call("games_change", json!({ "id": id, "selection": selection, "change": change }))
}

fn reds(page: &Page, id: &Value) -> String {
    let names = column(&page.rows(id)["rows"], "first");
    names.as_array().unwrap().iter().filter_map(Value::as_str).collect()
}

#[test]
fn games_are_deleted_only_once_the_question_is_answered_and_only_once() {
    let (page, id) = five();
    page.call(
        "arrange",
        json!({ "id": id, "arrangement": { "column": "first", "descending": true } }),
    );
    let before = page.host.text(FILE);
    let asked = change(&page, &id, &[0, 3], json!({ "type": "delete" })).unwrap();
    assert!(asked["text"].as_str().unwrap().starts_with("Delete 2 games?"), "{asked}");
    assert_eq!(page.host.text(FILE), before);
    let answer = || page.try_call("games_answer", json!({ "job": asked["job"], "answer": 0 }));
    assert_eq!(reds(&page, &answer().unwrap()["table"]["id"]), "ECB");
    assert!(answer().is_err());
}

#[test]
fn moved_games_keep_their_selection() {
    let (page, id) = five();
    let table = &change(&page, &id, &[1, 2], json!({ "type": "down" })).unwrap()["table"];
    assert_eq!((&*reds(&page, &table["id"]), &table["keys"]), ("ADBCE", &json!([2, 3])));
    let dragged = change(&page, &table["id"], &[0, 2], json!({ "type": "above", "row": 5 }));
    let table = &dragged.unwrap()["table"];
    assert_eq!((&*reds(&page, &table["id"]), &table["keys"]), ("DCEAB", &json!([3, 4])));
    let at_the_top = change(&page, &table["id"], &[0], json!({ "type": "up" })).unwrap();
    assert_eq!(at_the_top["table"], json!(null));
}

#[test]
fn games_do_not_move_where_the_rows_would_not_show_it() {
    let (page, id) = five();
    page.call("arrange", json!({ "id": id, "arrangement": { "column": "first" } }));
    let refusal = change(&page, &id, &[1], json!({ "type": "up" })).unwrap_err();
    assert!(refusal.contains("file's own order"), "{refusal}");
    let id = page.call("table", json!({ "places": [FILE, "/memory/games.pgn"], "preview": false }));
    page.rows(&id);
    let refusal = change(&page, &id, &[1], json!({ "type": "above", "row": 6 })).unwrap_err();
    assert!(refusal.contains("within one file"), "{refusal}");
}

#[test]
fn select_all_takes_only_the_games_that_pass_the_filter() {
    let page = Page::new();
    let id = page.table("/memory/games.pgn");
    page.call("arrange", json!({ "id": id, "arrangement": { "criteria": { "player": "ann" } } }));
    let selection = json!({ "type": "all_but", "keys": [] });
    let headers = page.call("games_headers", json!({ "id": id, "selection": selection }));
    assert_eq!(headers["count"], "1 game");
    let change = json!({ "type": "set_header", "name": "Event", "value": "Cup" });
    let done =
        page.call("games_change", json!({ "id": id, "selection": selection, "change": change }));
    assert_eq!(column(&page.rows(&done["table"]["id"])["rows"], "event"), json!(["Cup"]));
    assert_eq!(page.host.text("/memory/games.pgn").matches("Cup").count(), 1);
}

#[test]
fn another_table_of_the_file_follows_its_game_and_its_old_rows_still_open() {
    let (page, id) = five();
    let other = page.table(FILE);
    let follow = |id: &Value| page.call("games_follow", json!({ "id": id, "key": 1 }));
    assert_eq!(follow(&other), json!(null));
    change(&page, &id, &[4], json!({ "type": "above", "row": 0 })).unwrap();
    let opened = page.call("games_open", json!({ "id": other, "key": 1, "step": 0 }));
    assert_eq!(opened["failure"], json!(null));
    let table = follow(&other);
    assert_eq!((&*reds(&page, &table["id"]), &table["keys"]), ("EABCD", &json!([2])));
    assert_eq!(follow(&table["id"]), json!(null));
}

#[test]
fn a_range_of_rows_gives_its_keys_in_the_tables_order() {
    let (page, id) = five();
    page.call("arrange", json!({ "id": id, "arrangement": { "descending": true } }));
    assert_eq!(page.call("games_keys", json!({ "id": id, "first": 3, "count": 9 })), json!([1, 0]));
}

#[test]
fn a_game_can_be_added_only_to_a_file_that_holds_many_of_its_kind() {
    let (page, id) = five();
    assert_eq!(page.call("games_variant", json!({ "id": id, "key": 0 })), "xiangqi");
    let shogi = json!({ "id": id, "key": 0, "fen": "4k4/9/9/9/9/9/9/9/4K4 b - 1" });
    assert_eq!(
        page.try_call("games_add", shogi),
        Err("This position is of the other game.".into())
    );
    page.host.put("/memory/a.kif", "1 ７六歩(77)");
    let refusal =
        page.try_call("games_variant", json!({ "id": page.table("/memory/a.kif"), "key": 0 }));
    assert_eq!(refusal, Err("A file in KIF holds only one game.".into()));
}
