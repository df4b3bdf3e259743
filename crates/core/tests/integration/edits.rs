//! What each edit does to a record.

use qifu_core::{Action, Edit, EditError, Ending, Format, Node, Notation, Outcome, Record, Side};

fn read(format: Format, text: &str) -> Record {
    format.read(text).remove(0)
}

fn main_line(record: &Record) -> Vec<&str> {
    record.root().line().map(Node::text).collect()
}

fn correct(record: &mut Record, ply: usize, text: &str) {
    let m = Notation::read_any(&record.at_ply(ply - 1).position(), text, None).unwrap();
    record.apply(Edit::Correct(record.at_ply(ply).id(), m)).unwrap();
}

#[test]
fn a_new_move_is_written_as_the_records_others_are() {
    for (text, written) in [
        ("1. h2e2 *", "h9g7"),
        ("1. C2.5 *", "H8+7"),
        ("1. 馬二進三 *", "馬８進７"),
        ("1. 炮二平五 *", "马８进７"),
    ] {
        let mut record = read(Format::Pgn, text);
        let last = record.at_ply(1);
        let m = Notation::Iccs.read(&last.position(), "h9g7", None).unwrap();
        record.apply(Edit::Play(last.id(), Side::Second, m)).unwrap();
        assert_eq!(main_line(&record)[1], written);
    }
}

#[test]
fn the_moves_after_a_corrected_one_play_with_their_notes_and_variations() {
    let text = "1. 炮二平五 马5进7 {屏风马} 2. 马二进三 (2. 兵七进一 卒7进1) 车9平8 {出车} *";
    let mut record = read(Format::Pgn, text);
    assert_eq!((record.plies(), record.problems().len()), (1, 1));
    correct(&mut record, 2, "马8进7");
    assert!(record.nodes().all(|node| node.action() != Action::Unplayed));
    assert_eq!((record.plies(), record.move_count(), record.problems()), (4, 6, &[][..]));
    assert_eq!([2, 4].map(|ply| record.at_ply(ply).comment()), ["屏风马", "出车"]);
}

#[test]
fn a_correction_that_was_a_missing_move_goes_before_the_one_that_failed() {
    let mut record = read(Format::Csa, "PI\n+\n+7776FU\n+8822UM\n-3122GI");
    let mut pgn = read(Format::Pgn, "1. 炮二平五\n2. 马二进三 车9平8 *");
    correct(&mut pgn, 2, "马8进7");
    assert_eq!((pgn.plies(), pgn.move_count()), (4, 4));
    // A move that was played is replaced, whatever follows.
    correct(&mut record, 1, "2g2f");
    assert_eq!(record.move_count(), 3);
}

#[test]
fn a_second_bad_move_is_reported_in_its_turn() {
    let mut record =
        read(Format::Kif, "1 ７六歩(77)\n2 ３四歩(35)\n3 ２六歩(27)\n4 ５五金打\n5 ２五歩(26)");
    correct(&mut record, 2, "３四歩");
    assert_eq!((record.plies(), record.move_count()), (3, 5));
    assert_eq!(record.problems()[0].node, Some(record.at_ply(4).id()));
    let m = record.at_ply(1).played().unwrap();
    let refused = record.apply(Edit::Play(record.at_ply(5).id(), Side::First, m));
    assert_eq!(refused.unwrap_err(), EditError::Stopped);
}

#[test]
fn a_shogi_games_result_follows_its_main_lines_ending() {
    let mut record = read(Format::Kif, "1 ７六歩(77)\n2 投了\n\n変化：2手\n2 ３四歩(33)");
    let variation = record.at_ply(2).alternative().unwrap().id();
    record.apply(Edit::Promote(variation)).unwrap();
    assert_eq!(record.outcome(), Outcome::Unknown);
    record.apply(Edit::End(variation, Ending::Resignation)).unwrap();
    assert_eq!(record.outcome(), Outcome::Win(Side::Second));
    record.apply(Edit::End(variation, Ending::Repetition)).unwrap();
    assert_eq!((record.outcome(), record.node_count()), (Outcome::Draw, 5));
}
