use serde_json::json;

use crate::host::{Page, column};

#[test]
fn a_table_is_filtered_and_sorted_and_its_games_follow_that_order() {
    let page = Page::new();
    let id = page.table("/memory/games.pgn");
    page.call("arrange", json!({ "id": id, "arrangement": { "column": "date" } }));
    assert_eq!(column(&page.rows(&id)["rows"], "first"), json!(["Ann", "Ren"]));
    let next = |key| page.call("games_open", json!({ "id": id, "key": key, "step": 1 }));
    assert_eq!(next(1)["found"], json!({ "key": 0, "index": 1, "length": 2, "name": "games.pgn" }));
    assert_eq!(next(0), json!(null));
    page.call("arrange", json!({ "id": id, "arrangement": { "criteria": { "player": "ida" } } }));
    assert_eq!(page.rows(&id)["count"], "1 of 2 games");
}

#[test]
fn what_is_released_is_gone() {
    let page = Page::new();
    let id = page.table("/memory/games.pgn");
    page.call("release", json!({ "id": id }));
    assert!(page.try_call("games_rows", json!({ "id": id, "first": 0, "count": 1 })).is_err());
}

#[test]
fn a_game_gives_its_view_and_the_node_of_a_move_number() {
    let page = Page::new();
    let spot = page.spot(&page.table("/memory/games.pgn"), 1, 0);
    let shown = page.call("game_view", json!({ "game": spot["game"] }));
    assert_eq!(shown["view"]["games"][0]["nodes"].as_array().unwrap().len(), 4);
    assert_eq!(page.call("game_go_to", json!({ "spot": spot, "number": 2 })), 3);
}

#[test]
fn a_move_is_followed_in_the_game_or_starts_a_line_that_keeps_the_moves_before() {
    let page = Page::new();
    let spot = page.spot(&page.table("/memory/games.pgn"), 0, 1);
    let play = |played| page.try_call("tree_play", json!({ "spot": spot, "played": played }));
    assert_eq!(play("h9g7"), Ok(json!({ "node": 2 })));
    assert!(play("a9a1").is_err());
    let line = json!({ "game": play("h7e7").unwrap()["line"], "node": 0, "flipped": false });
    page.call("copy", json!({ "spot": line, "what": "game" }));
    let copied = qifu_core::Format::Pgn.read(&page.host.memory().clipboard).remove(0);
    let moves =
        copied.root().line().map(|node| node.played().unwrap().coordinates(copied.variant()));
    assert_eq!(moves.collect::<Vec<_>>(), ["h2e2", "h7e7"]);
}

#[test]
fn the_position_and_the_tag_are_those_on_the_board() {
    let page = Page::new();
    let spot = page.spot(&page.table("/memory/games.pgn"), 0, 1);
    let copy = |what| {
        page.call("copy", json!({ "spot": spot, "what": what }));
        page.host.memory().clipboard.clone()
    };
    assert!(copy("position").contains("/1C2C4/9/RNBAKABNR b"));
    assert!(copy("tag").starts_with("<qifu-board startAt=\"1\""));
}

#[test]
fn a_games_title_names_its_window_and_its_export() {
    let text = "[Event \"残局\"]\n[Title \"第1局: 车/马\"]\n1. h2e2 *";
    let game = qifu_app::OpenGame::new(qifu_core::Format::Pgn.read(text).remove(0));
    assert_eq!([game.name(), game.stem], ["第1局: 车/马", "第1局 车 马"]);
}
