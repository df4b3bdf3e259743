use serde_json::{Value, json};

use crate::host::{Page, column};

fn step(page: &Page, board: &Value, step: Value) -> Value {
    page.call("set_up", json!({ "fen": board["fen"], "step": step }))
}

#[test]
fn every_start_comes_with_its_art_and_a_colour_for_each_role() {
    let starts = Page::new().call("starts", json!({}));
    let lance = &starts["games"]["shogi"][1];
    assert_eq!((&lance["name"], &lance["board"]["turn"]), (&json!("Lance"), &json!(1)));
    assert_eq!(starts["games"]["xiangqi"][0]["board"]["squares"][4], "k");
    for game in ["xiangqi", "shogi"] {
        let lists = starts["view"]["art"][game]["shapes"].as_array().unwrap();
        for shape in lists.iter().flat_map(|list| list.as_array().unwrap()) {
            assert!(starts["colours"][shape["role"].as_str().unwrap()].is_string(), "{shape}");
        }
    }
}

#[test]
fn the_box_and_the_hands_count_their_pieces() {
    let page = Page::new();
    let fen = "position sfen 4k4/9/4+P4/9/9/9/9/9/9 b G 1";
    let board = page.call("set_up", json!({ "fen": fen }));
    assert_eq!(board["squares"][22], "+P");
    assert_eq!(
        column(&board["spare"][0], "letter"),
        json!(["K", "R", "B", "G", "S", "N", "L", "P"])
    );
    assert_eq!(column(&board["spare"][0], "count"), json!([1, 2, 2, 3, 4, 4, 4, 17]));
    let board = step(&page, &board, json!({ "type": "rest_to_defender" }));
    assert_eq!(column(&board["hands"][1], "count"), json!([2, 2, 3, 4, 4, 4, 17]));
}

/// The page keeps only the FEN, so every position that steps can make must be read back.
#[test]
fn an_impossible_position_is_warned_of_and_can_be_worked_on() {
    let page = Page::new();
    let mut board = json!({ "fen": "9/9/9/9/9/9/9/9/9 b - 1" });
    for _ in 0..300 {
        board = step(
            &page,
            &board,
            json!({ "type": "move", "value": [{ "box": "R" }, { "hand": "P" }] }),
        );
    }
    assert!(!board["warnings"].as_array().unwrap().is_empty());
    let mut board = json!({ "fen": "9/9/9/9/9/9/9/9/9/9 w" });
    for square in 0..90 {
        let value = json!([{ "box": "k" }, { "square": square }]);
        board = step(&page, &board, json!({ "type": "move", "value": value }));
    }
    assert!(board["fen"].as_str().unwrap().starts_with("kkkkkkkkk/"));
    assert!(page.try_call("set_up", json!({ "fen": "9/9" })).is_err());
}
