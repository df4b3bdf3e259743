//! Editing through the protocol, as the graphical interface does.

use serde_json::{Value, json};

use crate::host::Page;

fn edit(page: &Page, game: &Value, node: &Value, change: Value) -> Value {
    let spot = json!({ "game": game, "node": node, "flipped": false });
    page.call("edit", json!({ "spot": spot, "change": change, "free": false }))
}

/// The id of the node that a view opens at.
fn shown_id(shown: &Value) -> &Value {
    &shown["ids"][shown["at"].as_u64().unwrap() as usize]
}

fn shown_node(shown: &Value) -> &Value {
    &shown["view"]["games"][0]["nodes"][shown["at"].as_u64().unwrap() as usize]
}

#[test]
fn an_edit_gives_the_view_at_its_node_with_the_moves_there() {
    let page = Page::new();
    let game = &page.spot(&page.table("/memory/games.pgn"), 0, 0)["game"];
    let pawn = json!({ "from": 56, "to": 47, "piece": "P", "promotes": false });
    let shown = edit(&page, game, &json!(0), json!({ "type": "move", "value": pawn }));
    // The view has a variation after the move that it replaces, and the record has it last.
    assert_eq!((&shown["ids"], &shown["at"]), (&json!([0, 1, 3, 2]), &json!(2)));
    assert_eq!(shown["moves"].as_array().unwrap().len(), 44);
    assert_eq!([&shown["state"]["isUnsaved"], &shown["state"]["canUndo"]], [true, true]);
    assert_eq!(
        edit(&page, game, &json!(3), json!({ "type": "undo" }))["state"]["isUnsaved"],
        false
    );
}

#[test]
fn a_line_of_the_opening_tree_can_be_kept() {
    let page = Page::new();
    let spot = page.spot(&page.table("/memory/games.pgn"), 0, 1);
    let line = page.call("tree_play", json!({ "spot": spot, "played": "h7e7" }))["line"].take();
    let line = json!({ "game": line, "node": 2, "flipped": false });
    let shown = page.call("keep_line", json!({ "game": spot["game"], "line": line }));
    assert_eq!(
        (&shown_node(&shown)["text"][0], &shown_node(&shown)["opens"]),
        (&json!("h7e7"), &json!(true))
    );
}

#[test]
fn a_huge_game_is_shown_a_part_at_a_time() {
    let page = Page::new();
    let rounds = |count| "b0c2 b9c7 c2b0 c7b9\n".repeat(count);
    let text = format!(
        "{} h2e2 (c3c4 {}) h9g7 {} *",
        rounds(500),
        "b9c7 b0c2 c7b9 c2b0 ".repeat(50),
        rounds(500)
    );
    page.host.put("/memory/long.pgn", &text);
    let game = &page.spot(&page.table("/memory/long.pgn"), 0, 0)["game"];
    let view = |node: &Value| page.call("game_view", json!({ "game": game, "node": node }));
    let serves = |shown: &Value, id: u64| shown["serves"].as_array().unwrap().contains(&json!(id));

    let middle = view(&json!(2001));
    let ids = middle["ids"].as_array().unwrap();
    assert!(ids.len() < 600 && serves(&middle, 2000) && !serves(&middle, 2002));
    assert_eq!(shown_node(&middle)["number"], "1001.");
    // Its ends lead to the game's own.
    assert_eq!([&ids[0], &ids[ids.len() - 1]], [0, 4203]);

    let aside = view(&json!(2002));
    assert!(serves(&aside, 2100) && !serves(&aside, 2000));
    let edited = edit(&page, game, shown_id(&aside), json!({ "type": "type", "value": "g6g5" }));
    assert_eq!(
        (shown_id(&edited), &shown_node(&edited)["text"][0]),
        (&json!(4204), &json!("g6g5"))
    );
}
