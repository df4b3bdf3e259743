//! Navigation, the move list and the status line, on records read from text.

use qifu_core::{Format, Notation, Record};
use qifu_view::{Cursor, Go, Language, MoveList, Spacing, plain, width};

const BRANCHED: &str = "{Before.} 1. h2e2! (1. c3c4 g6g5 (1... b7c7 {A cannon behind the pawn.}))
    (1. g0e2 $14) h9g7 {当头炮，马来跳。} 2. h0g2 i9h9 (2... g6g5) 3. i0h0 *";

fn read(format: Format, text: &str) -> Record {
    format.read(text).remove(0)
}

fn after(record: &Record, steps: &[Go]) -> Cursor {
    let mut cursor = Cursor::new(record.root());
    for &step in steps {
        cursor.go(record, step);
        assert_eq!(cursor.position(), &record.node(cursor.id()).position());
    }
    cursor
}

fn listed(record: &Record, notation: Option<Notation>, columns: usize) -> Vec<String> {
    let list = MoveList::new(record, notation, columns, Language::English);
    list.lines(0, record.root().id()).map(|line| plain(&line)).collect()
}

fn final_status(format: Format, text: &str) -> String {
    let record = read(format, text);
    plain(&after(&record, &[Go::End]).status(&record, Language::English))
}

#[test]
fn steps_lead_through_lines_variations_and_branch_points() {
    use Go::*;
    let record = read(Format::Pgn, BRANCHED);
    for (steps, expected) in [
        (&[Back, Next, Next, Back][..], "h2e2"),
        (&[End, Next], "i0h0"),
        (&[End, Start], ""),
        (&[Next, NextVariation, End], "g6g5"),
        (&[Next, NextVariation, NextVariation, NextVariation], "g0e2"),
        (&[Next, NextVariation, NextVariation, PreviousVariation], "c3c4"),
        (&[Next, NextVariation, Next, PreviousVariation], "h2e2"),
        (&[Next, Next, NextVariation, PreviousVariation], "h9g7"),
        (&[NextBranch], "h0g2"),
        (&[NextBranch, NextBranch], "i0h0"),
        (&[End, PreviousBranch], "h0g2"),
        (&[End, PreviousBranch, PreviousBranch], ""),
    ] {
        assert_eq!(record.node(after(&record, steps).id()).text(), expected, "{steps:?}");
    }
}

#[test]
fn the_move_list_is_set_as_in_a_book() {
    let record = read(Format::Pgn, BRANCHED);
    insta::assert_snapshot!(listed(&record, Some(Notation::Chinese), 50).join("\n"));
}

#[test]
fn no_line_is_wider_than_asked_and_no_move_is_lost() {
    let record = read(Format::Pgn, BRANCHED);
    for columns in 14..70 {
        let lines = listed(&record, None, columns);
        assert!(lines.iter().all(|line| width(line) <= columns), "{lines:#?}");
        let list = MoveList::new(&record, None, columns, Language::English);
        for node in record.nodes() {
            assert!(lines[list.extent(node.id()).start].contains(node.text()), "{lines:#?}");
        }
    }
}

#[test]
fn a_notation_of_the_other_game_leaves_the_moves_as_written() {
    let record = read(Format::Pgn, "1. C2.5 *");
    assert_eq!(listed(&record, Some(Notation::Usi), 40), ["1. C2.5"]);
}

#[test]
fn a_book_move_has_one_mark_for_its_side() {
    let record = read(Format::Ki2, "▲７六歩 △３四歩");
    assert_eq!(listed(&record, None, 40), ["1 ▲７六歩  2 △３四歩"]);
}

#[test]
fn the_status_tells_of_check_mate_endings_and_unplayable_moves() {
    let rooks = "[FEN \"4k4/R8/1R7/9/9/9/9/9/9/3K5 w\"]\n";
    assert_eq!(final_status(Format::Pgn, &format!("{rooks}1. a8a9")), "Black to move · check");
    assert_eq!(final_status(Format::Pgn, &format!("{rooks}1. b7b9")), "Checkmate · Red wins");
    assert_eq!(final_status(Format::Pgn, "1. e5e6 h9g7"), "e5e6 could not be played");
    assert_eq!(final_status(Format::Kif, "1 ７六歩(77)\n2 投了"), "Resignation · Sente wins");
}

#[test]
fn a_fourth_repetition_is_announced() {
    let moves = "▲５八玉 △５二玉 ▲５九玉 △５一玉\n".repeat(3);
    assert_eq!(final_status(Format::Ki2, &moves), "Repetition · Draw");
}

#[test]
fn boards_are_rectangles_that_mark_the_last_move() {
    for record in [read(Format::Pgn, "1. h2e2"), read(Format::Kif, "1 ７六歩(77)")] {
        for spacing in [Spacing::Tight, Spacing::Normal] {
            let lines = after(&record, &[Go::Next]).board(&record, true, spacing);
            assert!(lines.iter().all(|line| width(&plain(line)) == width(&plain(&lines[0]))));
            assert_eq!(lines.iter().flatten().filter(|span| span.is_marked).count(), 2);
        }
    }
}
