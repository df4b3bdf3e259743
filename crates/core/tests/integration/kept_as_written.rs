//! A file that is written keeps the moves that could not be played, and comments in their places.

use qifu_core::{Action, Format, Loss, Reader, Record, Writer};

/// The text, what was lost, and the record that the text is read as.
fn trip(record: &Record, format: Format) -> (String, Vec<Loss>, Record) {
    let written = Writer::new(format).write(record).unwrap();
    let mut reader = Reader::new(|bytes, _| String::from_utf8_lossy(bytes).into_owned());
    reader.presumed = Some(format);
    let mut games = Vec::new();
    reader.read(&written.bytes, &mut |game| games.push(game)).unwrap();
    (String::from_utf8_lossy(&written.bytes).into_owned(), written.losses, games.remove(0))
}

fn unplayed_comments(record: &Record) -> Vec<&str> {
    let unplayed = record.nodes().filter(|node| node.action() == Action::Unplayed);
    unplayed.map(|node| node.comment()).collect()
}

#[test]
fn a_comment_before_a_variation_stays_before_it() {
    let record = &Format::Pgn.read("1. h2e2 ({或者} 1. c3c4 {稳健}) h9g7 *")[0];
    let (text, ..) = trip(record, Format::Pgn);
    assert!(text.contains("\n({或者} 1. 兵七进一 {稳健})\n"), "{text}");
}

#[test]
fn pgn_keeps_unplayable_moves_as_they_were_written() {
    let record =
        &Format::Pgn.read("1. 炮二平五 马8进7 2. 車五進一 {a} 卒7进1 {b}\n3. 马二迸三 *")[0];
    let (text, losses, back) = trip(record, Format::Pgn);
    assert!(["車五進一", "卒7进1", "马二迸三"].iter().all(|m| text.contains(m)), "{text}");
    assert_eq!((unplayed_comments(&back), losses), (vec!["a", "b", ""], vec![]));
}

#[test]
fn unplayable_points_go_into_every_xiangqi_format() {
    let record = &Format::Pgn.read("1. h2e2 h9g7 2. e4e5 {a} g6g5 {b} *")[0];
    for format in [Format::Pgn, Format::DhtmlXq, Format::Xqf] {
        let (_, losses, back) = trip(record, format);
        assert_eq!((unplayed_comments(&back), losses), (vec!["a", "b"], vec![]), "{format:?}");
    }
}

#[test]
fn unplayable_moves_go_into_every_shogi_format() {
    let record = &Format::Kif.read("1 ７六歩(77)\n2 ５六銀(55)\n*a\n3 ２六歩(27)\n*b")[0];
    for format in [Format::Kif, Format::Ki2, Format::Csa, Format::Jkf, Format::ShogiBoard] {
        let (text, losses, back) = trip(record, format);
        assert_eq!((unplayed_comments(&back), losses), (vec!["a", "b"], vec![]), "{text}");
    }
    assert_eq!(trip(record, Format::Usi).0, "position startpos moves 7g7f 5e5f 2g2f\n");
}

#[test]
fn a_move_whose_points_are_unknown_is_reported_where_points_are_needed() {
    let record = &Format::Pgn.read("1. 炮二平五 马8进7 2. 车五进一 卒7进1 *")[0];
    let (_, losses, back) = trip(record, Format::Xqf);
    assert_eq!((back.move_count(), losses), (2, vec![Loss::Unplayed(2)]));
}
