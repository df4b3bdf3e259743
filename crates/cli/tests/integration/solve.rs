//! `qifu solve`.

use serde_json::json;

use crate::support::{Desk, root, run_in, sample};

const ROOKS: &str = "[FEN \"4k4/R8/1R7/9/9/9/9/9/9/3K5 w\"]\n";

#[test]
fn a_position_gets_its_shortest_mate_or_none() {
    let positions =
        ["3sks3/9/4S4/9/9/8B/9/9/9 b S2rb4g4n4l18p 1", "sfen 9/9/9/9/4k4/9/9/9/R8 b - 1"];
    let run = run_in(&root(), &[&["solve", "--json"], &positions[..]].concat(), b"");
    assert_eq!((run.status, run.column("verdict")), (0, vec!["mate".into(), "no-mate".into()]));
    let mate = &run.json()[0];
    assert_eq!(
        [&mate["plies"], &mate["line"][0], &mate["cooks"]],
        [&json!(3), &json!("1f5b+"), &json!([])]
    );
}

#[test]
fn a_recorded_answer_is_judged_in_the_readers_language() {
    let desk = Desk::new();
    desk.put("a.kifu", sample("shogi/tsume.kifu"));
    desk.put("b.pgn", format!("{ROOKS}1. b7b9 *\n\n{ROOKS}1. d0d1 e9f9 2. b7b9 *"));
    assert_eq!(desk.run("solve a.kifu b.pgn --json").column("answer"), ["sound", "sound", "quiet"]);
    assert!(desk.run("solve a.kifu --language ja").out.contains("3手詰：▲"));
    let out = desk.run("solve b.pgn").out;
    assert!(out.contains("b.pgn #2\n  1-ply mate: 车八进二\n  Recorded: 帅六进一 将５平６ 车八进二\n  In the recorded answer, 帅六进一 at ply 1 is no check."), "{out}");
}

#[test]
fn a_bad_position_or_time_is_named_and_the_rest_are_solved() {
    let desk = Desk::new();
    desk.put("a.pgn", ROOKS);
    let run = desk.run("solve 9/9/9/9/9/9/9/9/8x missing.kif a.pgn --json");
    assert_eq!((run.status, run.column("plies")), (1, vec!["1".into()]));
    assert!(run.err.contains("8x: error: ") && run.err.contains("missing.kif"), "{}", run.err);
    assert_eq!(desk.run("solve a.pgn --time 0").status, 2);
}
