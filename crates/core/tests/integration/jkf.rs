//! Reading the JSON Kifu Format.

use qifu_core::{Format, Outcome, Place, Reader, Record, Severity, Side, Step, Writer};

const PAWN: &str = r#""move":{"from":{"x":7,"y":7},"to":{"x":7,"y":6},"piece":"FU","color":0}"#;
const REPLY: &str = r#""move":{"from":{"x":3,"y":3},"to":{"x":3,"y":4},"piece":"FU","color":1}"#;
const ROOK: &str = r#""move":{"from":{"x":2,"y":8},"to":{"x":6,"y":8},"piece":"HI","color":0}"#;

fn game(entries: &str) -> String {
    format!(r#"{{"header":{{}},"moves":[{{}},{entries}]}}"#)
}

fn read(text: &str) -> Record {
    Format::Jkf.read(text).remove(0)
}

fn tree(record: &Record) -> String {
    let mut text = String::new();
    record.walk(|step| {
        text.push_str(match step {
            Step::Node(node, _) => node.text(),
            Step::Open => "[",
            Step::Close => "]",
        })
    });
    text
}

fn format_of(text: &str) -> Option<Format> {
    let reader = Reader::new(|bytes, _| String::from_utf8_lossy(bytes).into_owned());
    reader.read(text.as_bytes(), &mut drop).ok().map(|(format, _)| format)
}

#[test]
fn headers_comments_times_and_endings_are_read() {
    let record = read(&format!(
        r#"{{"header":{{"先手":"\u9752\ud842\udfb7 \"A\""}},"moves":[{{"comments":["a","","b"]}},
        {{{PAWN},"time":{{"now":{{"m":1,"s":2}},"total":{{"h":1,"m":0,"s":3}}}}}},{{"special":"TORYO"}}]}}"#
    ));
    assert_eq!(record.player(Side::First), "青𠮷 \"A\"");
    assert_eq!(record.root().comment(), "a\n\nb");
    let clock = record.at_ply(1).clock().unwrap();
    assert_eq!((clock.spent().as_secs(), clock.total().unwrap().as_secs()), (62, 3603));
    assert_eq!(record.outcome(), Outcome::Win(Side::First));
}

#[test]
fn a_fork_replaces_its_entry_wherever_its_key_stands() {
    let record = read(&game(&format!(
        r#"{{"forks":[[{{{ROOK}}},{{{REPLY}}}],[{{"special":"CHUDAN"}}]],{PAWN}}},{{{REPLY}}}"#
    )));
    assert_eq!(tree(&record), "７六歩(77)[６八飛(28)３四歩(33)][CHUDAN]３四歩(33)");
}

#[test]
fn forks_nest_deeper_than_a_stack_would() {
    let nested = format!(r#"{{{PAWN},"forks":[["#).repeat(20_000) + &"]]}".repeat(20_000);
    assert_eq!(read(&game(&nested)).move_count(), 20_000);
}

#[test]
fn a_move_without_a_source_is_found_by_its_words() {
    let record = read(&game(
        r#"{"move":{"to":{"x":5,"y":8},"piece":"KI","relative":"R"}},
        {"move":{"to":{"x":3,"y":4},"piece":"FU"}},{"move":{"to":{"x":7,"y":6},"piece":"FU"}},
        {"move":{"to":{"x":8,"y":8},"piece":"KA","promote":true}},{"move":{"same":true,"piece":"GI"}},
        {"move":{"to":{"x":8,"y":4},"piece":"FU"}},{"move":{"from":null,"to":{"x":5,"y":5},"piece":"KA"}}"#,
    ));
    assert_eq!(
        record.final_position().fen(),
        "lnsgkgsnl/1r7/p1pppp1pp/1p4p2/4B4/2P6/PP1PPPPPP/1S2G2R1/LN1GK1SNL w b 8"
    );
}

#[test]
fn an_unknown_preset_is_an_error_and_no_even_start() {
    let record = read("{\"moves\":[{}],\n\"initial\":{\"preset\":\"99\"}}");
    assert_eq!(record.problems()[0].place, Place::Line(2));
    assert_eq!(record.start().pieces().count(), 0);
}

#[test]
fn a_file_cut_anywhere_keeps_the_moves_before_the_cut() {
    let text = game(&format!("{{{PAWN}}},\n{{{REPLY}}}"));
    for end in text.find('\n').unwrap() + 1..text.len() - 3 {
        let record = read(&text[..end]);
        assert_eq!(record.move_count(), 1, "{}", &text[..end]);
        let problem = &record.problems()[0];
        assert_eq!((problem.place, problem.severity), (Place::Line(2), Severity::Error));
    }
}

#[test]
fn games_come_in_a_row_or_in_an_array_and_outlive_a_damaged_one() {
    let one = game(&format!("{{{PAWN}}}"));
    let damaged = one.replace("]}", "oops");
    for text in [format!("{one}{one}"), format!("[{one},{one}]"), format!("{damaged}\n{one}")] {
        let plies: Vec<usize> = Format::Jkf.read(&text).iter().map(Record::plies).collect();
        assert_eq!((plies, format_of(&text)), (vec![1, 1], Some(Format::Jkf)));
    }
}

#[test]
fn other_json_is_not_taken() {
    for text in [r#"{"header":{"id":1}}"#, r#"{"moves":["e4"]}"#, r#"[{"initial":3}]"#, "{}"] {
        assert_eq!(format_of(text), None, "{text}");
    }
}

#[test]
fn a_line_of_drops_needs_no_source_to_show_what_they_are() {
    let mate = &Format::Usi.read("4k4/9/4G4/9/9/9/9/9/9 b G 1 moves G*5b")[0];
    let text = String::from_utf8(Writer::new(Format::Jkf).write(mate).unwrap().bytes).unwrap();
    let bare = text.replace(r#""relative""#, r#""other""#);
    assert_eq!(read(&bare).final_position(), mate.final_position());
}

#[test]
fn an_ending_may_share_a_moves_entry_and_forks_must_be_a_list() {
    let record = read(&game(&format!(r#"{{{PAWN},"special":"TORYO","forks":[[{{{ROOK}}}]]}}"#)));
    assert_eq!((record.outcome(), record.move_count()), (Outcome::Win(Side::First), 2));
    let record = read(&game(&format!(r#"{{{PAWN},"forks":{{{ROOK}}}}}"#)));
    assert_eq!(record.problems()[0].cause, "forks must be an array of lines");
}

#[test]
fn json_that_was_edited_by_hand_reads_like_the_clean_file() {
    let clean = game(&format!(r#"{{{PAWN},"time":{{"now":{{"s":7}}}}}},{{{REPLY}}}"#));
    for (proper, typed) in [
        (",", " "),
        ("}]", "},]"),
        (",", ",,"),
        (":", "\u{3000}:\u{3000}"),
        (r#""s":7"#, r#""s":07"#),
    ] {
        let record = read(&clean.replace(proper, typed));
        assert_eq!((record.plies(), record.problems()), (2, &[][..]), "{typed}");
        assert_eq!(record.at_ply(1).clock().unwrap().spent().as_secs(), 7);
    }
}

#[test]
fn a_string_that_breaks_the_rules_of_json_keeps_its_text() {
    for (typed, comment) in [
        ("a\nb\\u0063", "a\nbc"),
        (r#"C:\棋譜\\ \"x\""#, r#"C:\棋譜\ "x""#),
        (r"\ud842 \ud842\udfb7", r"\ud842 𠮷"),
    ] {
        let record = read(&game(&format!(r#"{{"comments":["{typed}"],{PAWN}}},{{{REPLY}}}"#)));
        assert_eq!((record.at_ply(1).comment(), record.plies()), (comment, 2));
    }
}

#[test]
fn headers_keep_their_order_and_their_repeats() {
    let record = read(r#"{"header":{"後手":"b","備考":"1","先手":"a","備考":2.50},"moves":[{}]}"#);
    let values: Vec<&str> = record.tags().map(|tag| tag.value).collect();
    assert_eq!(values, ["b", "1", "a", "2.50"]);
}

#[test]
fn damage_is_quoted_with_its_line() {
    let record = read(&game(&format!("{{{PAWN}}},\n\n壊れた,{{{REPLY}}}")));
    let problem = record.problems()[0].to_string();
    assert_eq!(problem, "3: error: the JSON cannot be read from 壊れた on");
}
