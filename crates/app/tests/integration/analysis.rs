//! An engine's lines, a game's analysis and graph, second tries, and the list of engines.

use qifu_app::{Act, OpenGame};
use qifu_core::{Format, NodeId};
use serde_json::{Value, json};

use crate::host::{Page, column, scripted_page};
use crate::scripted::Board;

/// Black's second move leaves the cannon to be taken.
const BLUNDER: &str = "1. h2e2 h9g7 {Usual.} 2. h0g2 h7h3 3. i0h0 h3h4 4. h0h4 *";

fn open(page: &Page, text: &str, node: usize) -> Value {
    page.host.put("/memory/game", text);
    page.spot(&page.table("/memory/game"), 0, node)
}

fn analyse(page: &Page, spot: &Value) -> Value {
    let id = page.call("analyse", json!({ "game": spot["game"], "seconds": 0.2 }));
    loop {
        let step = page.call("analysis_step", json!({ "id": id, "spot": spot, "stop": false }));
        if !step["shown"].is_null() {
            return step;
        }
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Fairy-Stockfish")]
fn an_engine_s_lines_follow_the_board_and_can_be_played_or_kept() {
    let page = Page::new();
    let spot = open(&page, "[FEN \"4k4/R8/1R7/9/9/9/9/9/9/3K5 w\"]\n1. b7b6 *", 0);
    let adviser = page.call("adviser", json!({ "game": spot["game"] }));
    let ask = json!({ "spot": spot, "adviser": adviser, "notation": "wxf" });
    let line = loop {
        let advice = page.call("advice", ask.clone());
        if advice["score"] == "+M1" {
            break advice["lines"][0].clone();
        }
        assert_eq!(advice["trouble"], "");
    };
    assert!(line["texts"][0].as_str().unwrap().starts_with('R'));
    let played =
        page.call("play_line", json!({ "spot": spot, "moves": line["moves"], "played": 1 }));
    assert_eq!(page.call("game_view", json!({ "game": played }))["at"], 1);
    let change = json!({ "type": "moves", "value": line["moves"] });
    assert_eq!(
        page.call("edit", json!({ "spot": spot, "change": change, "free": false }))["ids"],
        json!([0, 1, 2])
    );
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Fairy-Stockfish")]
fn an_analysis_is_one_step_that_marks_the_blunder_and_stays_out_of_the_comment() {
    let page = Page::new();
    let spot = open(&page, BLUNDER, 2);
    let step = analyse(&page, &spot);
    let at = step["shown"]["at"].as_u64().unwrap() as usize;
    assert_eq!((&step["failure"], &step["shown"]["ids"][at]), (&Value::Null, &json!(2)));
    let graph = || page.call("graph", json!({ "game": spot["game"], "notation": "iccs" }));
    assert_eq!(graph()["points"][6]["judgement"], "blunder");
    assert!(graph()["points"][6]["remark"].as_str().unwrap().starts_with("Blunder. Better was "));
    assert_eq!(step["shown"]["view"]["games"][0]["nodes"][at]["comment"], "Usual.");
    for typed in ["* 3", "* 3 ways"] {
        page.call("comment", json!({ "spot": spot, "text": typed }));
    }
    assert!(column(&graph()["points"], "chances").as_array().unwrap().iter().all(Value::is_f64));
    for _ in 0..2 {
        page.call("edit", json!({ "spot": spot, "change": { "type": "undo" }, "free": false }));
    }
    assert_eq!(graph()["hasScores"], false);
}

#[test]
fn an_engine_that_fails_in_an_analysis_is_named() {
    let page = scripted_page(&["crash"; 8].join(" "));
    let step = analyse(&page, &open(&page, BLUNDER, 0));
    assert_eq!(step["failure"], "scripted: error: the engine has ended");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Fairy-Stockfish")]
fn a_second_try_takes_any_move_that_the_engine_finds_sound() {
    let text = "[FEN \"4k4/R8/1R7/9/9/9/9/9/r8/3K5 w\"]\n1. a8a7?? (1. b7b9) a1a7 *";
    let game = OpenGame::new(Format::Pgn.read(text).remove(0));
    let mut board = Board(Page::new().app.try_again(&game, NodeId::default()).unwrap());
    board.says("The game had").play("a8a2").says("Not that one").act(Act::GoOn);
    board.play("b7b9").says("the best move").act(Act::GoOn).act(Act::ShowAnswer);
    assert_eq!(board.says("The better move").moves(), "b7b9");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Fairy-Stockfish and GPS Shogi")]
fn engines_are_added_set_up_preferred_and_removed() {
    let page = Page::new();
    let names = || column(&page.call("engines", json!({})), "name");
    page.call("prefer_engine", json!({ "name": "gpsusi" }));
    assert_eq!(names(), json!(["gpsusi", "fairy-stockfish"]));
    page.call(
        "set_engine_options",
        json!({ "name": "fairy-stockfish", "values": [["Hash", "32"]] }),
    );
    let options = page.call("engine_options", json!({ "name": "fairy-stockfish" }));
    let value = |name: &str| {
        options.as_array().unwrap().iter().find(|it| it["name"] == name).map(|it| &it["value"])
    };
    assert_eq!(
        [value("Hash"), value("Threads"), value("MultiPV")],
        [Some(&json!("32")), Some(&json!("1")), None]
    );
    page.call("remove_engine", json!({ "name": "gpsusi" }));
    assert_eq!(names(), json!(["fairy-stockfish", "gpsusi"]));
    page.host.will_choose("/bin/true");
    assert!(
        page.try_call("add_engine", json!({ "title": "" }))
            .unwrap_err()
            .starts_with("true: error: ")
    );
}
