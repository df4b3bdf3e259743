//! Xiangqi's notations, read and written.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use qifu_core::Notation::{Algebraic, Chinese, Iccs, Traditional, Uci, Wxf};
use qifu_core::{Move, Notation, Position, Square, Unplayable, Variant};

const NOTATIONS: [Notation; 6] = [Chinese, Traditional, Wxf, Iccs, Uci, Algebraic];
const START: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";
const BLACK_STARTS: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b";
const TWO_CANNONS: &str = "5k3/9/9/9/9/4C4/9/4C4/9/3K5 w";
const THREE_PAWNS: &str = "5k3/9/2P6/2P6/2P6/9/9/9/9/3K5 w";
const FIVE_PAWNS: &str = "2P2k3/2P6/2P6/2P6/2P6/9/9/9/9/3K5 w";
const TWO_FILES: &str = "5k3/9/2P3P2/2P3P1P/9/9/9/9/9/3K5 w";
const BLACK_TWO_FILES: &str = "5k3/9/9/9/9/9/2p3p2/2p3p2/9/3K5 b";

fn position(fen: &str) -> Position {
    Position::from_fen(fen).unwrap()
}

fn read(notation: Notation, fen: &str, text: &str) -> Result<String, Unplayable> {
    let position = position(fen);
    notation.read(&position, text, None).map(|m| Iccs.write(&position, m, None))
}

fn write(notation: Notation, fen: &str, iccs: &str) -> String {
    let position = position(fen);
    notation.write(&position, Iccs.read(&position, iccs, None).unwrap(), None)
}

#[test]
fn each_notation_writes_its_usual_form() {
    for (fen, iccs, texts) in [
        (START, "h2e2", ["炮二平五", "炮二平五", "C2.5", "h2e2", "h3e3", "Che2"]),
        (BLACK_STARTS, "h9g7", ["马８进７", "馬８進７", "H8+7", "h9g7", "h10g8", "Hg7"]),
        (TWO_CANNONS, "e2e1", ["后炮退一", "後炮退一", "C--1", "e2e1", "e3e2", "Ce1"]),
        (THREE_PAWNS, "c6b6", ["中兵平八", "中兵平八", "27=8", "c6b6", "c7b7", "cb6"]),
        (FIVE_PAWNS, "c6d6", ["四兵平六", "四兵平六", "47=6", "c6d6", "c7d7", "cd6"]),
        (TWO_FILES, "c7c8", ["三兵进一", "三兵進一", "17+1", "c7c8", "c8c9", "c8"]),
        (BLACK_TWO_FILES, "c2d2", ["一卒平４", "一卒平４", "13=4", "c2d2", "c3d3", "cd2"]),
    ] {
        assert_eq!(NOTATIONS.map(|notation| write(notation, fen, iccs)), texts);
    }
}

#[test]
fn every_spelling_is_read() {
    let cases: &[(Notation, &str, &str, &[&str])] = &[
        (Chinese, START, "h2e2", &["砲2平5", "包２平５", "炮 二 平 五"]),
        (Chinese, TWO_CANNONS, "e4d4", &["前炮平六", "炮前平六", "前炮五平六"]),
        (Chinese, FIVE_PAWNS, "c5b5", &["五兵平八", "后兵平八", "後七平八"]),
        (Chinese, TWO_FILES, "c7c8", &["前七进一", "前兵七进一", "兵七进一"]),
        (Wxf, START, "h2e2", &["c2=5", "Ｃ２＝５"]),
        (Wxf, START, "h0g2", &["H2+3", "N2+3"]),
        (Wxf, TWO_CANNONS, "e4d4", &["C+.6", "+C.6", "＋Ｃ＝６"]),
        (Wxf, THREE_PAWNS, "c6b6", &["27.8", "P==8", "P..8", "=P=8"]),
        (Wxf, TWO_FILES, "c7c8", &["+7+1"]),
        (Iccs, START, "h2e2", &["H2-E2", "H2E2", "h2-e2"]),
        (Algebraic, START, "b2e2", &["Cbe2", "Cbe3", "Cb2-e2"]),
        (Algebraic, START, "c3c4", &["c4", "Pc4", "Pc5"]),
        (Algebraic, BLACK_STARTS, "a9a8", &["Ra8", "R10a9"]),
        (Algebraic, START, "h2h9", &["Cxh9", "C2xh9+"]),
    ];
    for &(notation, fen, iccs, texts) in cases {
        for text in texts {
            assert_eq!(read(notation, fen, text).as_deref(), Ok(iccs), "{text}");
        }
    }
}

#[test]
fn a_doubled_piece_named_by_its_file_is_found_by_the_rules() {
    let by_the_edge = read(Chinese, TWO_CANNONS, "炮五进六");
    assert_eq!(by_the_edge.as_deref(), Ok("e2e8"), "the only reading stands, legal or not");
    assert_eq!(read(Chinese, TWO_CANNONS, "炮五进三").as_deref(), Ok("e4e7"));
    let one_is_pinned = "5k3/9/9/9/9/4R4/9/9/9/3KR3r w";
    assert_eq!(read(Chinese, one_is_pinned, "车五进一").as_deref(), Ok("e4e5"));
    assert!(matches!(read(Chinese, TWO_CANNONS, "炮五平六"), Err(Unplayable::Ambiguous(_))));
}

#[test]
fn what_cannot_be_played_has_a_cause() {
    assert_eq!(read(Chinese, START, "车一退一"), Err(Unplayable::OffBoard));
    assert!(matches!(read(Chinese, START, "车一进三"), Err(Unplayable::Blocked(..))));
    for text in ["车五进一", "马二平三", "马二进七", "前炮平五"] {
        assert!(matches!(read(Chinese, START, text), Err(Unplayable::NoSuchPiece(_))), "{text}");
    }
    for text in ["", "炮二平", "炮二平五五", "炮０平５", "h2z9", "C0.5"] {
        assert_eq!(NOTATIONS.map(|n| read(n, START, text).err()), [Some(Unplayable::NotAMove); 6]);
    }
}

#[test]
fn a_crooked_move_is_written_in_coordinates() {
    assert_eq!(write(Chinese, START, "h0h1"), "h0h1");
}

/// Boards with any number of any piece, anywhere.
fn any_board() -> impl Strategy<Value = Position> {
    let point =
        prop::sample::select("KABNRCPPPkabnrcppp111111111111111111".chars().collect::<Vec<_>>());
    (prop::collection::vec(point, 90), prop::sample::select(&["w", "b"][..])).prop_map(
        |(points, side)| {
            let rows: Vec<String> = points.chunks(9).map(|row| row.iter().collect()).collect();
            position(&format!("{} {side}", rows.join("/")))
        },
    )
}

proptest! {
    #![proptest_config(Config {
        cases: 6,
        rng_seed: RngSeed::Fixed(1632),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn every_legal_move_of_a_game_reads_back(choices in prop::collection::vec(any::<usize>(), 100)) {
        let mut position = position(START);
        for choice in choices {
            let moves = position.legal_moves();
            for (&m, notation) in moves.iter().flat_map(|m| NOTATIONS.map(|n| (m, n))) {
                let text = notation.write(&position, m, None);
                prop_assert_eq!(notation.read(&position, &text, None), Ok(m), "{} {:?}", text, position);
            }
            let Some(&m) = moves.get(choice % moves.len().max(1)) else { break };
            position.play(m).unwrap();
        }
    }

    #[test]
    fn no_playable_move_on_any_board_reads_back_as_another(position in any_board()) {
        let squares = || Square::all(Variant::Xiangqi);
        let moves = squares().flat_map(|from| squares().map(move |to| Move::new(from, to)));
        for m in moves.filter(|&m| position.clone().play(m).is_ok()) {
            for notation in NOTATIONS {
                let text = notation.write(&position, m, None);
                let read = notation.read(&position, &text, None).or_else(|_| Iccs.read(&position, &text, None));
                prop_assert_eq!(read, Ok(m), "{} {:?}", text, position);
            }
        }
    }
}
