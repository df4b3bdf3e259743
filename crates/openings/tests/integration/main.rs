//! The names of known lines. Agreement with labelled games is scored by `examples/agreement.rs`.

use qifu_core::{Format, Record, Side};
use qifu_openings::{Feature, Naming, Opening};

fn code(moves: &str) -> &'static str {
    Naming::of(&Format::Pgn.read(moves)[0]).opening.map_or("", Opening::code)
}

fn shogi(moves: &str) -> Record {
    Format::Usi.read(&format!("position startpos moves {moves}")).remove(0)
}

#[test]
fn a_xiangqi_line_has_its_code_in_any_order_and_from_either_wing() {
    for (expected, lines) in [
        ("C00", ["炮二平五 马８进７ 马二进三 马２进３", "炮八平五 马８进７ 马八进七 马２进３"]),
        ("D00", ["炮二平五 炮８平５", "炮八平五 炮２平５"]),
        ("E40", ["兵七进一 卒７进１", "兵三进一 卒３进１"]),
    ] {
        assert_eq!(lines.map(|line| code(&format!("1. {line} *"))), [expected; 2]);
    }
    assert_eq!(code("[FEN \"4k4/R8/1R7/9/9/9/9/9/9/3K5 w\"]\n1. b7b9 *"), "");
}

#[test]
fn a_side_reaches_its_strategy_and_each_castle_at_their_plies() {
    let record = shogi(
        "7g7f 8c8d 6g6f 3c3d 2h6h 7a6b 5i4h 5a4b 4h3h 4b3b 3h2h 6a5b 3i3h 5c5d 6i5h 1c1d 4g4f 9c9d 5h4g",
    );
    let naming = Naming::of(&record);
    let reached = |side| {
        naming
            .of_side(side)
            .map(|it| format!("{} {}", it.feature.code(), it.ply))
            .collect::<Vec<_>>()
            .join(", ")
    };
    assert_eq!(reached(Side::First), "四間飛車 5, 片美濃 13, 美濃 15, 高美濃 19");
    assert!(reached(Side::Second).contains("舟囲い 12"), "{naming:?}");
    assert_eq!(naming.opening.map(Opening::code), Some("四間飛車"));
    assert_eq!(Naming::at(record.at_ply(13)).of_side(Side::First).count(), 2);
}

#[test]
fn every_name_is_in_all_four_languages() {
    assert_eq!(Opening::all().filter(|it| it.code().is_ascii()).count(), 260);
    let openings = Opening::all().map(|it| it.names().each_ref().map(String::as_str));
    for names in openings.chain(Feature::all().map(Feature::names)) {
        assert!(names[0].is_ascii() && names[1..].iter().all(|name| !name.is_ascii()), "{names:?}");
    }
}
