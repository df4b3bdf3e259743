//! What is said of a position that is set up by hand.

use qifu_core::{Position, Setup, Variant};

fn doubts(fen: &str) -> Vec<String> {
    let setup = Setup::new(&Position::from_fen(fen).unwrap());
    setup.doubts().iter().map(ToString::to_string).collect()
}

#[test]
fn no_start_and_no_handicap_is_doubted() {
    for variant in Variant::BOTH {
        let starts = Setup::handicaps(variant).into_iter().map(|(_, position)| position);
        for start in starts.chain([Position::start(variant)]) {
            assert_eq!(Setup::new(&start).doubts(), [], "{start:?}");
        }
    }
    assert_eq!(doubts("4k4/9/4P4/9/9/9/9/9/9 b G"), [""; 0]);
}

#[test]
fn each_impossibility_is_named() {
    for (fen, doubt) in [
        ("4k4/9/9/9/9/9/9/9/9/9 w", "Red has no general"),
        ("4k4/9/9/9/9/9/9/9/9/4K4 w", "the generals face each other"),
        ("4k4/9/9/9/9/9/9/9/9/RRRK5 w", "Red can have only 2 of the chariot"),
        ("4k4/9/9/9/9/9/9/9/9/3KA4 w", "Red's advisor cannot stand on e0"),
        ("4k4/9/9/9/9/9/1P7/9/9/3K5 w", "Red's pawn cannot stand on b3"),
        ("R3k4/9/9/9/9/9/9/9/9/3K5 w", "Black's general is in check on the other side's move"),
        ("4k4/9/9/9/9/9/9/9/9 b 2Brb", "a set has only 2 of the bishop"),
        ("4k4/N8/9/9/9/9/9/9/9 b -", "sente's knight cannot stand on 92"),
        ("4k4/9/P8/P8/9/9/9/9/9 b -", "sente has two pawns on one file"),
        ("9/9/9/9/9/9/9/9/9 b -", "gote has no king"),
    ] {
        assert_eq!(doubts(fen), [doubt], "{fen}");
    }
}
