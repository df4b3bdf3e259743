//! The terminal app, which has a `Cursor`, and the web board, which has the view JSON, agree.

use qifu_core::{Format, Record};
use qifu_view::{Cursor, Go, Language, ViewJson, plain};
use serde_json::{Value, json};

fn view_nodes(record: &Record) -> Vec<Value> {
    let mut view = ViewJson::default();
    view.add(record, Default::default());
    let view: Value = serde_json::from_str(&view.finish_without_art()).unwrap();
    view["games"][0]["nodes"].as_array().unwrap().clone()
}

#[test]
fn every_step_from_every_node_leads_to_the_same_place() {
    let text = "1. h2e2 (1. c3c4 g6g5 (1... b7c7 h2e2 (2. b2e2)) b0c2) (1. g0e2) h9g7
        2. h0g2 i9h9 (2... g6g5 e5e6 a6a5) 3. i0h0 c6c5 *";
    let record = &Format::Pgn.read(text)[0];
    let (nodes, order) = (view_nodes(record), ViewJson::node_order(record));
    for (index, node) in nodes.iter().enumerate() {
        let link = |name: &str| node[name].as_u64().map(|target| target as usize);
        for (step, on_the_web) in [
            (Go::Next, link("next")),
            (Go::Back, link("back")),
            (Go::End, link("end")),
            (Go::NextVariation, link("nextVariation")),
            (Go::PreviousVariation, link("previousVariation")),
            (Go::NextBranch, link("nextBranch").or(link("end"))),
            (Go::PreviousBranch, link("previousBranch").or(Some(0))),
        ] {
            let mut cursor = Cursor::new(record.node(order[index]));
            cursor.go(record, step);
            assert_eq!(cursor.id(), order[on_the_web.unwrap_or(index)], "{step:?} from {node}");
        }
    }
}

#[test]
fn a_line_ends_with_the_same_verdict() {
    let xiangqi = |fen: &str, moves: &str| Format::Pgn.read(&format!("[FEN \"{fen}\"]\n{moves}"));
    let rooks = "4k4/R8/1R7/9/9/9/9/9/9/3K5 w";
    let shuffle = "▲５八玉 △５二玉 ▲５九玉 △５一玉\n".repeat(3);
    let checks = "1a1b 5b5a 1b1a 5a5b ".repeat(3);
    let checks = format!("position sfen 8R/4k4/9/9/9/9/9/9/4K4 b - 1 moves {checks}");
    for (records, status, fields) in [
        (xiangqi(rooks, "1. a8a9"), "Black to move · check", json!([null, null])),
        (xiangqi(rooks, "1. b7b9"), "Checkmate · Red wins", json!(["checkmate", "1-0"])),
        (
            xiangqi("3k5/9/R8/9/9/9/9/9/9/4K4 w", "1. a7a8"),
            "No legal move · Red wins",
            json!(["stalemate", "1-0"]),
        ),
        (Format::Ki2.read(&shuffle), "Repetition · Draw", json!(["repetition", "1/2-1/2"])),
        (
            Format::Usi.read(&checks),
            "Perpetual check · Gote wins",
            json!(["perpetualCheck", "0-1"]),
        ),
        (
            Format::Kif.read("1 ７六歩(77)\n2 投了"),
            "Resignation · Sente wins",
            json!([null, "1-0"]),
        ),
    ] {
        let record = &records[0];
        let mut cursor = Cursor::new(record.root());
        cursor.go(record, Go::End);
        assert_eq!(plain(&cursor.status(record, Language::English)), status);
        let last = view_nodes(record).pop().unwrap();
        assert_eq!(json!([last["verdict"], last["result"]]), fields, "{status}");
    }
}
