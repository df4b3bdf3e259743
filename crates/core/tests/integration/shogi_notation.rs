//! Shogi's notations, read and written.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use qifu_core::{Move, Notation, Position, Square, Unplayable, Variant};

fn square(name: &str) -> Square {
    Square::all(Variant::Shogi).find(|square| square.name(Variant::Shogi) == name).unwrap()
}

/// A position with SFEN pieces on squares, and then a side and hands such as `b G`.
fn position(pieces: &[(&str, Square)], rest: &str) -> Position {
    let mut cells = ["1"; 81];
    pieces.iter().for_each(|&(piece, at)| cells[at.index()] = piece);
    let mut board = cells.chunks(9).map(<[_]>::concat).collect::<Vec<_>>().join("/");
    for gap in (2..=9).rev() {
        board = board.replace(&"1".repeat(gap), &gap.to_string());
    }
    Position::from_fen(&format!("{board} {rest}")).unwrap()
}

fn several(piece: &str, squares: &str, rest: &str) -> Position {
    position(&squares.split(' ').map(|at| (piece, square(at))).collect::<Vec<_>>(), rest)
}

fn translate(position: &Position, text: &str, from: Notation, to: Notation) -> String {
    to.write(position, from.read(position, text, None).unwrap(), None)
}

#[test]
fn japanese_tells_like_pieces_apart_with_the_fewest_words() {
    for (piece, squares, to, expected) in [
        ("G", "69 48", "58", "５八金上 ５八金寄"),
        ("G", "69 59 49", "58", "５八金左 ５八金直 ５八金右"),
        ("S", "67 47 69 59", "58", "５八銀左引 ５八銀右 ５八銀左上 ５八銀直"),
        ("+P", "57 68 69 59 49", "58", "５八と引 ５八と寄 ５八と左上 ５八と直 ５八と右"),
        ("+R", "59 49", "58", "５八龍左 ５八龍右"),
        ("+R", "68 28", "58", "５八龍左 ５八龍右"),
        ("N", "79 59", "67", "６七桂左 ６七桂右"),
        ("g", "61 41", "52", "５二金右 ５二金左"),
        ("S", "44", "43", "４三銀不成"),
    ] {
        let position = several(piece, squares, if piece == "g" { "w -" } else { "b -" });
        for (from, text) in squares.split(' ').zip(expected.split(' ')) {
            let m = Move::new(square(from), square(to));
            assert_eq!(Notation::Japanese.write(&position, m, None), text);
            assert_eq!(Notation::Japanese.read(&position, text, None), Ok(m));
        }
    }
}

#[test]
fn a_drop_is_marked_only_where_a_piece_on_the_board_could_go() {
    let position = several("G", "49", "b G");
    for (usi, text) in [("4i5h", "５八金"), ("G*5h", "５八金打"), ("G*5e", "５五金")] {
        assert_eq!(translate(&position, usi, Notation::Usi, Notation::Japanese), text);
    }
}

#[test]
fn the_same_square_is_padded_only_before_a_single_character() {
    let (position, from, to) = (several("P", "24", "b -"), square("24"), square("23"));
    let promotion = Move::Board { from, to, promote: true };
    assert_eq!(Notation::Japanese.write(&position, promotion, Some(to)), "同歩成");
    let position = several("G", "24", "b -");
    assert_eq!(Notation::Japanese.write(&position, Move::new(from, to), Some(to)), "同　金");
    assert_eq!(Notation::Japanese.read(&position, "同金", None), Err(Unplayable::NoPreviousMove));
}

#[test]
fn japanese_is_read_in_its_looser_spellings() {
    let start = Position::start(Variant::Shogi);
    for text in
        ["▲７六歩", "☗76歩", "７６歩", "７六歩(77)", "７六歩（７７）", "７六歩上", "７六同歩"]
    {
        assert_eq!(translate(&start, text, Notation::Japanese, Notation::Usi), "7g7f");
    }
}

#[test]
fn a_pin_breaks_a_tie_and_nothing_else_does() {
    let mut pieces = vec![("G", square("69")), ("G", square("49")), ("K", square("59"))];
    let tied = Notation::Japanese.read(&position(&pieces, "b -"), "５八金", None);
    assert!(matches!(tied, Err(Unplayable::Ambiguous(_))));
    pieces.push(("r", square("19")));
    let pinned = position(&pieces, "b -");
    assert_eq!(translate(&pinned, "５八金", Notation::Japanese, Notation::Usi), "6i5h");
}

#[test]
fn western_styles_name_the_source_only_when_it_is_needed() {
    let pieces = [("G", "69"), ("G", "49"), ("S", "44"), ("+R", "99"), ("p", "33")];
    let position = position(&pieces.map(|(piece, at)| (piece, square(at))), "b G");
    for (usi, expected) in [
        ("6i5h", ["G6i-5h", "G69-58", "金(69)-58"]),
        ("4d4c", ["S-4c=", "S-43=", "銀-43="]),
        ("4d3c+", ["Sx3c+", "Sx33+", "銀x33+"]),
        ("9i9a", ["+R-9a", "+R-91", "龍-91"]),
        ("G*5e", ["G*5e", "G*55", "金*55"]),
    ] {
        let styles = [Notation::Western, Notation::Numeric, Notation::Kawasaki];
        assert_eq!(styles.map(|style| translate(&position, usi, Notation::Usi, style)), expected);
    }
}

fn assert_reads_back(position: &Position, m: Move, previous: Option<Square>) {
    for notation in Notation::ALL.iter().filter(|notation| notation.variant() == Variant::Shogi) {
        let text = notation.write(position, m, previous);
        assert_eq!(notation.read(position, &text, previous), Ok(m), "{text} in {position:?}");
    }
}

fn any_square() -> impl Strategy<Value = Square> {
    (0..9u8, 0..9u8).prop_map(|(column, row)| Square::new(column, row).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_legal_move_of_a_random_game_reads_back(
        choices in prop::collection::vec(any::<prop::sample::Index>(), 0..120),
    ) {
        let (mut position, mut previous) = (Position::start(Variant::Shogi), None);
        for choice in choices {
            let moves = position.legal_moves();
            if !moves.is_empty() {
                previous = Some(choice.get(&moves).to());
                position.play(*choice.get(&moves)).unwrap();
            }
        }
        for m in position.legal_moves() {
            assert_reads_back(&position, m, previous);
            prop_assert!(!Notation::Japanese.write(&position, m, previous).is_ascii());
        }
    }

    #[test]
    fn playable_moves_on_crowded_boards_read_back(
        piece in prop::sample::select(&["G", "S", "N", "R", "B", "K", "+R", "+B", "+S"][..]),
        squares in prop::collection::vec(any_square(), 1..30),
        promote: bool,
    ) {
        let position = position(&squares.iter().map(|&at| (piece, at)).collect::<Vec<_>>(), "b GP");
        position.legal_moves().into_iter().for_each(|m| assert_reads_back(&position, m, None));
        for to in Square::all(Variant::Shogi).filter(|to| !squares.contains(to)) {
            assert_reads_back(&position, Move::Board { from: squares[0], to, promote }, None);
        }
    }
}
