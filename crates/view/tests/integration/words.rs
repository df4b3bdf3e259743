//! Results, fouls, names and notations as players say them, in the status and in the view.

use qifu_core::{Format, Notation, Record};
use qifu_view::{Cursor, Go, Language, ViewJson, heading, plain, usual_notation};
use serde_json::{Value, json};

const TWO_PAWNS: &str = "position sfen 4k4/9/9/9/9/9/4P4/9/4K4 b P 1 moves P*5e";

fn read(format: Format, text: &str) -> Record {
    format.read(text).remove(0)
}

fn last_status(format: Format, text: &str, language: Language) -> String {
    let record = read(format, text);
    let mut cursor = Cursor::new(record.root());
    cursor.go(&record, Go::End);
    plain(&cursor.status(&record, language))
}

fn view(format: Format, text: &str) -> Value {
    let mut view = ViewJson::default();
    view.set_file_name("a.txt");
    view.add(&read(format, text), Default::default());
    serde_json::from_str::<Value>(&view.finish()).unwrap()["games"][0].take()
}

#[test]
fn the_end_gives_the_result_and_its_cause() {
    let japanese = |format, text| last_status(format, text, Language::Japanese);
    assert_eq!(japanese(Format::Kif, "1 ７六歩(77)\n2 投了"), "投了 · 先手の勝ち");
    assert_eq!(japanese(Format::Usi, TWO_PAWNS), "二歩 · 後手の勝ち");
    let foul = "1 ７六歩(77)\n2 ３四歩(33)\n3 ２二角成(88)\n4 ８四歩(83)\n5 ５九角打\n6 反則勝ち";
    assert_eq!(japanese(Format::Kif, &foul.replace("５九", "５五")), "反則 · 後手の勝ち");
    assert_eq!(last_status(Format::Pgn, "1. h2e2 h9g7 1-0", Language::Simplified), "红方胜");
    assert_eq!(last_status(Format::Pgn, "1. h2e2 1/2-1/2", Language::English), "Draw");
}

#[test]
fn a_pawn_drop_mate_loses() {
    let text = "position sfen 7nk/9/7G1/9/9/9/9/9/4K4 b P 1 moves P*1b";
    assert_eq!(last_status(Format::Usi, text, Language::Japanese), "打ち歩詰め · 後手の勝ち");
    let node = &view(Format::Usi, text)["nodes"][1];
    assert_eq!([&node["foul"], &node["result"]], ["pawnDropMate", "0-1"]);
    assert!(node["verdict"].is_null());
}

#[test]
fn a_foul_that_was_played_on_from_loses_nothing() {
    for rest in [" 5a4a", " resign"] {
        assert!(view(Format::Usi, &format!("{TWO_PAWNS}{rest}"))["nodes"][1]["foul"].is_null());
    }
}

#[test]
fn no_result_is_given_after_a_bad_move() {
    let text = "1 ５五角打\n2 投了";
    assert_eq!(last_status(Format::Kif, text, Language::English), "５五角打 could not be played");
    let game = view(Format::Kif, text);
    assert!(game["nodes"][2]["result"].is_null());
    assert!(game["problems"][0]["causes"]["ja"].as_str().unwrap().contains("持駒"));
}

#[test]
fn a_handicap_game_has_uwate_and_shitate() {
    let text = "手合割：角落ち\n1 ６二銀(71)";
    assert_eq!(last_status(Format::Kif, text, Language::Japanese), "下手の手番");
    let lines = heading(&read(Format::Kif, &format!("{text}\n2 投了")), Language::Japanese);
    assert_eq!(plain(&lines[0]), "上手勝ち");
    assert_eq!(view(Format::Kif, text)["handicap"], true);
}

#[test]
fn moves_are_shown_as_players_write_them() {
    for (format, text, notation) in [
        (Format::Kif, "1 ５八金(49)", json!("japanese")),
        (Format::Csa, "PI\n+\n+7776FU", json!("japanese")),
        (Format::Ki2, "▲７六歩", Value::Null),
        (Format::Pgn, "1. H2-E2 *", json!("chinese")),
        (Format::Pgn, "1. C2.5 *", Value::Null),
        (Format::Pgn, "1. 炮二平五 *", Value::Null),
    ] {
        assert_eq!(view(format, text)["notation"], notation, "{text}");
    }
    let record = read(Format::Pgn, "1. 炮二平五 *");
    assert_eq!(usual_notation(&record, Language::Traditional), Some(Notation::Traditional));
}

#[test]
fn a_huge_book_keeps_its_notations() {
    let text = format!("1. {} *", "h0g2 h9g7 g2h0 g7h9 ".repeat(5001));
    assert_eq!(view(Format::Pgn, &text)["nodes"][20_004]["text"][1], "马７退８");
}

#[test]
fn a_view_has_names_headers_times_and_bookmarks() {
    let game = view(Format::Kif, "戦型：矢倉\n1 ７六歩(77) ( 1:05/00:01:05)\n&序盤");
    assert_eq!([&game["name"], &game["headers"]], [&json!("a.txt"), &json!([["戦型", "矢倉"]])]);
    let node = &game["nodes"][1];
    assert_eq!([&node["seconds"], &node["bookmarks"]], [&json!(65), &json!(["序盤"])]);
    assert_eq!(view(Format::Kif, "表題：第１問\n棋戦：練習\n1 ７六歩(77)")["name"], "第１問");
}
