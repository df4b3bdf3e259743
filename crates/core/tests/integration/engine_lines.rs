//! USI, SFEN and FEN: a game or a position on each line.

use qifu_core::{Format, Loss, Outcome, Place, Reader, Record, Side, Variant, Writer};

const PROBLEM: &str = "8k/9/6+P2/8P/9/9/9/9/9 b GS2r 1";
const ENDGAME: &str = "4k4/9/9/9/9/9/9/9/4N4/3K5 b - - 3 40";

fn read(text: &str, presumed: Option<Format>) -> Vec<Record> {
    let mut reader = Reader::new(|_, _| unreachable!("the text is UTF-8"));
    reader.presumed = presumed;
    let mut records = Vec::new();
    reader.read(text.as_bytes(), &mut |record| records.push(record)).unwrap();
    records
}

fn shapes(text: &str) -> Vec<(Format, usize)> {
    read(text, None).iter().map(|record| (record.format(), record.plies())).collect()
}

#[test]
fn each_line_is_a_record_in_any_spelling() {
    let text = format!(
        "position startpos moves 7g7f 3c3d\r\n\n# A problem\n{PROBLEM}\nsfen {PROBLEM} moves S*2b\nstartpos"
    );
    assert_eq!(
        shapes(&text),
        [(Format::Usi, 2), (Format::Sfen, 0), (Format::Usi, 1), (Format::Usi, 0)]
    );
}

#[test]
fn bare_moves_start_from_the_even_position_or_the_one_above() {
    assert_eq!(shapes("7g7f 3c3d 8h2b+\n2g2f 8c8d"), [(Format::Usi, 3), (Format::Usi, 2)]);
    assert_eq!(shapes("7g7f\n3c3d\n8h2b+"), [(Format::Usi, 3)]);
    assert_eq!(read(&format!("{PROBLEM}\nmoves S*2b 1a1b"), None)[0].plies(), 2);
}

#[test]
fn the_side_to_move_resigns_or_declares() {
    let records = read("startpos moves 7g7f resign\nstartpos moves 7g7f win", None);
    assert_eq!(records[0].outcome(), Outcome::Win(Side::First));
    assert_eq!(records[1].outcome(), Outcome::Win(Side::Second));
}

#[test]
fn xiangqi_lines_are_read_as_engines_take_them() {
    let text =
        format!("position startpos moves h2e2 h9g7\n{ENDGAME}\nposition fen {ENDGAME} moves e9f9");
    assert_eq!(shapes(&text), [(Format::Fen, 2), (Format::Fen, 0), (Format::Fen, 1)]);
}

#[test]
fn the_content_tells_the_game_whatever_the_ending() {
    assert_eq!(read(PROBLEM, Some(Format::Fen))[0].variant(), Variant::Shogi);
    assert_eq!(read(ENDGAME, Some(Format::Sfen))[0].variant(), Variant::Xiangqi);
}

#[test]
fn a_bad_line_costs_no_other() {
    let records =
        read(&format!("oops\n{PROBLEM}\n9/9/9 b\nstartpos moves 7g7f 7g7f\n{PROBLEM}"), None);
    let places: Vec<_> = records.iter().map(|r| r.problems().first().map(|p| p.place)).collect();
    let line = |number| Some(Place::Line(number));
    assert_eq!(places, [line(1), None, line(3), line(4), None]);
    assert_eq!(records[3].plies(), 1);
}

#[test]
fn usi_reports_the_headers_and_endings_that_it_lacks() {
    let record = &Format::Kif.read("先手：青柳\n1 ７六歩(77)\n2 千日手")[0];
    let written = Writer::new(Format::Usi).write(record).unwrap();
    assert_eq!(written.bytes, b"position startpos moves 7g7f\n");
    let lost = [Loss::Ending("千日手".into()), Loss::Tags(vec!["先手".into()]), Loss::Outcome];
    assert_eq!(written.losses, lost);
}

#[test]
fn a_position_is_written_with_its_counters() {
    for (format, text) in [(Format::Fen, ENDGAME), (Format::Sfen, PROBLEM)] {
        let written = Writer::new(format).write(&read(text, None)[0]).unwrap();
        assert_eq!((written.bytes, written.losses), (format!("{text}\n").into_bytes(), vec![]));
    }
}

#[test]
fn a_wrapped_line_goes_on_with_its_game_until_that_ends() {
    let text = "position startpos moves 7g7f 3c3d\n2g2f 8c8d 2f2e\nresign\n7g7f 8c8d";
    assert_eq!(shapes(text), [(Format::Usi, 5), (Format::Usi, 2)]);
}

#[test]
fn ranks_may_count_from_one() {
    let end = |moves| {
        let record = read(&format!("position startpos moves {moves}"), None).remove(0);
        assert!(record.problems().is_empty(), "{moves}");
        record.final_position()
    };
    for (from_one, from_zero) in
        [("h3e3 h10g8", "h2e2 h9g7"), ("h3e3", "h2e2"), ("b1c3 a10a9", "b0c2 a9a8")]
    {
        assert_eq!(end(from_one), end(from_zero));
    }
}

#[test]
fn what_follows_a_position_is_moves_in_any_notation_or_else_a_comment() {
    for (text, plies, comment) in [
        (format!("{ENDGAME} 将５平６ 2. 马五进六"), 2, ""),
        (format!("{ENDGAME} E9-F9"), 1, ""),
        (format!("{PROBLEM} ▲２二銀 △１二玉"), 2, ""),
        (format!("{ENDGAME} 第三局 红先"), 0, "第三局 红先"),
        (format!("{ENDGAME} bm e9f9; id 7"), 0, "bm e9f9\nid 7"),
    ] {
        let record = &read(&text, None)[0];
        assert_eq!((record.plies(), record.root().comment()), (plies, comment), "{text}");
        assert!(record.problems().is_empty(), "{text}");
    }
    let record = &read(&format!("{PROBLEM} S*2x 1a1b"), None)[0];
    assert!(record.problems()[0].cause.starts_with("S*2x could not be played"));
}
