//! The other mates of a problem, which a view adds for solve mode.

use qifu_core::{Format, Record};
use qifu_view::ViewJson;
use serde_json::{Value, json};

fn solutions(record: &Record) -> Value {
    let mut view = ViewJson::default();
    view.add_with_solutions(record, Default::default());
    serde_json::from_str::<Value>(&view.finish()).unwrap()["games"][0]["solutions"].take()
}

fn xiangqi(fen: &str, moves: &str) -> Value {
    solutions(&Format::Pgn.read(&format!("[FEN \"{fen}\"]\n{moves} *"))[0])
}

fn first_moves(solution: &Value) -> Vec<&str> {
    solution["lines"]
        .as_array()
        .into_iter()
        .flatten()
        .map(|line| line["text"][0].as_str().unwrap())
        .collect()
}

#[test]
fn a_second_mate_in_three_is_added_with_its_defence_and_its_end() {
    let found = xiangqi(
        "3ak4/4a4/4b4/1N7/7R1/9/9/9/r2p1p3/4K4 w",
        "1. 马八进七 将５平６ 2. 车二平四 士５进６ 3. 车四进二",
    );
    let start = found.as_array().unwrap().iter().find(|it| it["node"] == 0).unwrap();
    assert_eq!(first_moves(start), ["车二进四"]);
    let last = (0..5).fold(start, |line, _| &line["lines"][0]);
    assert_eq!((&last["verdict"], &last["result"]), (&json!("checkmate"), &json!("1-0")));
}

#[test]
fn a_second_mating_last_move_is_added_and_a_check_that_is_no_mate_is_not() {
    let record = &Format::Usi.read("sfen 4k4/9/4P4/9/9/9/9/9/9 b GS 1 moves G*5b")[0];
    assert!(first_moves(&solutions(record)[0]).is_empty());
    let record = &Format::Usi.read("sfen 8k/9/7GP/9/9/9/9/9/9 b G 1 moves G*2b")[0];
    let found = solutions(record);
    assert_eq!(first_moves(&found[0]), ["▲１二金", "▲１二歩成", "▲１二金打"]);
}

#[test]
fn a_recorded_variation_that_mates_is_named_unless_it_is_doubted() {
    let problem = |mark| {
        xiangqi("4k4/R8/1R7/9/9/9/9/9/9/3K5 w", &format!("1. b7b9 (1. b7b6{mark} e9f9 2. b6b9)"))
    };
    assert_eq!(problem("")[0]["variations"], json!([2]));
    assert_eq!(problem("?")[0]["variations"], Value::Null);
}

#[test]
fn a_game_that_does_not_end_in_mate_has_none() {
    assert_eq!(solutions(&Format::Pgn.read("1. h2e2 h9g7 *")[0]), Value::Null);
}

#[test]
fn each_check_that_fails_has_its_defence() {
    let record = &Format::Usi.read("sfen 4k4/9/4P4/9/9/9/9/9/9 b G 1 moves G*5b")[0];
    let found = solutions(record);
    let defences = found[0]["defences"].as_array().unwrap();
    let gold = defences.iter().find(|it| it["text"][0] == "▲４一金").unwrap();
    assert_eq!(gold["lines"][0]["text"][0], "△同　玉");
}
