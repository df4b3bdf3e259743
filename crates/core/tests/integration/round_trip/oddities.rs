//! Records that nobody would write by hand, and which must come back all the same.

use qifu_core::{Format, Position, Record};

use super::{comparison, encode};

#[track_caller]
fn survives(record: &Record) {
    for writer in comparison::writers(record.variant(), encode) {
        assert_eq!(
            comparison::round_trip(record, writer, writer.encoding.map(|own| own.0)),
            Ok(())
        );
    }
}

#[test]
fn a_hand_of_any_size() {
    let position = Position::from_fen("4k4/9/9/9/9/9/9/9/9 b 100g100g").unwrap();
    assert_eq!(position.fen(), "4k4/9/9/9/9/9/9/9/9 b 200g 1");
    survives(&Format::Sfen.read(&position.fen())[0]);
}

#[test]
fn a_first_move_by_the_side_that_is_not_to_move() {
    survives(&Format::Ki2.read("△３四歩\n\n変化：1手\n▲２六歩")[0]);
    survives(&Format::Ki2.read("△５五金\n\n変化：1手\n▲２六歩")[0]);
}

#[test]
fn a_header_or_a_comment_that_looks_like_another_format() {
    survives(&Format::Ki2.read("[[!renderShogiBoard? 先手：Heron\n▲７六歩")[0]);
    survives(&Format::Ki2.read("\"sd42s=3：銀\",\n▲７六歩")[0]);
    survives(&Format::Csa.read("N-[[!renderShogiBoard?\nPI\n+\n+7776FU")[0]);
    survives(&Format::Ki2.read("[White \"a\"] 欄：b\n▲７六歩")[0]);
    survives(&Format::Kif.read("1 ７六歩(77)\n*[[!renderShogiBoard? &src=`▲２六歩`]]")[0]);
}

#[test]
fn a_comment_with_blanks_at_its_edges() {
    let jkf = r#"{"header":{},"moves":[{"comments":[" ","  indented \u0000","last "]}]}"#;
    survives(&Format::Jkf.read(jkf)[0]);
}

#[test]
fn a_hand_that_looks_like_a_move() {
    let sfen = "4k4/9/9/9/9/9/9/9/9 b 2b3g 1";
    let record = &Format::Sfen.read(sfen)[0];
    assert_eq!((&*record.start().fen(), record.move_count()), (sfen, 0));
    survives(record);
}

#[test]
fn an_unknown_ending_before_any_move_in_the_middle_of_a_game() {
    let record = &Format::Kif.read("手数＝5\n手数----指手--\n   6 封じ手待ち")[0];
    assert_eq!(record.root().line().map(|node| node.text()).collect::<Vec<_>>(), ["封じ手待ち"]);
    survives(record);
}
