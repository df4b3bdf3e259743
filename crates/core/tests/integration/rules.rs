//! The rules of both games, proved by perft, and the line between playing and judging.

use qifu_core::{Format, Illegal, Kind, Move, Notation, Position, Square, Unplayable, Variant};

fn perft(position: &Position, depth: usize) -> usize {
    let moves = position.legal_moves();
    if depth == 1 {
        return moves.len();
    }
    let after = |m| {
        let mut after = position.clone();
        after.play(m).unwrap();
        perft(&after, depth - 1)
    };
    moves.into_iter().map(after).sum()
}

const PERFT: [(&str, &[usize]); 9] = [
    (
        "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR",
        &[44, 1920, 79666, 3290240, 133312995],
    ),
    ("r1ba1a3/4kn3/2n1b4/pNp1p1p1p/4c4/6P2/P1P2R2P/1CcC5/9/2BAKAB2", &[38, 1128, 43929]),
    ("1cbak4/9/n2a5/2p1p3p/5cp2/2n2N3/6PCP/3AB4/2C6/3A1K1N1", &[7, 281, 8620, 326201]),
    ("5a3/3k5/3aR4/9/5r3/5n3/9/3A1A3/5K3/2BC2B2", &[25, 424, 9850, 202884]),
    ("CRN1k1b2/3ca4/4ba3/9/2nr5/9/9/4B4/4A4/4KA3", &[28, 516, 14808]),
    (
        "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1",
        &[30, 900, 25470, 719731, 19861490],
    ),
    (
        "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1",
        &[207, 28684, 4809015],
    ),
    ("R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1", &[593, 105677, 53393368]),
    ("8k/6S2/7G1/9/9/9/9/9/K8 b P 1", &[84, 12]),
];

fn check_perft(wanted: impl Fn(usize) -> bool) {
    for (fen, counts) in PERFT {
        let position = Position::from_fen(fen).unwrap();
        for (depth, &count) in (1..).zip(counts).filter(|&(_, &count)| wanted(count)) {
            assert_eq!(perft(&position, depth), count, "{fen} at depth {depth}");
        }
    }
}

#[test]
fn perft_matches_the_published_counts() {
    check_perft(|count| count < 1_000_000);
}

#[test]
#[ignore = "200 million positions: run with --release -- --ignored"]
fn deep_perft_matches_the_published_counts() {
    check_perft(|count| count >= 1_000_000);
}

fn at(column: u8, row: u8) -> Square {
    Square::new(column, row).unwrap()
}

#[test]
fn an_illegal_move_is_judged_but_can_be_played() {
    let mut position = Position::start(Variant::Xiangqi);
    let blocked_horse = Move::new(at(1, 9), at(3, 8));
    assert_eq!(position.judge(blocked_horse), Err(Illegal::Movement(Kind::Horse)));
    assert_eq!(position.play(blocked_horse), Ok(None));
}

#[test]
fn a_move_without_its_piece_changes_nothing() {
    let mut position = Position::start(Variant::Shogi);
    let error = position.play(Move::new(at(4, 4), at(4, 3))).unwrap_err();
    assert_eq!(error.to_string(), "sente has no piece on 55");
    assert_eq!(position.play(Move::new(at(0, 8), at(0, 9))), Err(Unplayable::OffBoard));
    assert_eq!(position, Position::start(Variant::Shogi));
}

#[test]
fn each_rule_gives_its_own_reason() {
    let drop = |kind, column, row| Move::Drop { kind, to: at(column, row) };
    for (fen, m, why) in [
        ("8k/6S2/7G1/9/9/9/9/9/K8 b P", drop(Kind::Pawn, 8, 1), Illegal::PawnDropMate),
        ("8k/9/9/9/4P4/9/9/9/K8 b P", drop(Kind::Pawn, 4, 6), Illegal::TwoPawns),
        ("8k/9/9/9/9/9/9/9/K8 b N", drop(Kind::Knight, 0, 1), Illegal::DeadPiece(Kind::Knight)),
        ("r7k/9/9/9/9/9/9/9/K8 b G", drop(Kind::Gold, 4, 4), Illegal::LeavesCheck(Kind::King)),
        ("4k4/9/9/9/9/9/9/9/9/3K5 w", Move::new(at(3, 9), at(4, 9)), Illegal::GeneralsFace),
    ] {
        assert_eq!(Position::from_fen(fen).unwrap().judge(m), Err(why), "{fen}");
    }
}

#[test]
fn fens_come_back_as_they_went_in() {
    for fen in [
        "4k4/9/9/9/9/9/9/9/4N4/3K5 b - - 7 31",
        "l6nl/5+P1gk/2np1S3/p1p4Pp/9/9/9/R8/LN4bKL w RG2gsn15p 88",
    ] {
        assert_eq!(Position::from_fen(fen).unwrap().fen(), fen);
    }
}

#[test]
fn a_bad_fen_says_what_is_wrong() {
    for (fen, message) in [
        (
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w",
            "the board has 8 rows, as in chess; xiangqi has 10 and shogi 9",
        ),
        ("4k4/9/9/9/8/9/9/9/9/3K5", "row 5 does not have nine squares"),
        ("4q4/9/9/9/9/9/9/9/9/3K5", "'q' is not a piece"),
        ("4k4/9/9/9/9/9/9/9/4K4 b 2K", "\"2K\" is not a list of pieces in hand, such as S2Pb"),
    ] {
        assert_eq!(Position::from_fen(fen).unwrap_err().to_string(), message);
    }
}

/// A reader only looks for checks where the last moves could have made one.
#[test]
fn a_reader_warns_of_exactly_the_moves_that_the_rules_forbid() {
    let mut seed = 7u64;
    let mut random = |below: usize| {
        seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (seed >> 33) as usize % below
    };
    for (variant, format) in
        [(Variant::Xiangqi, Format::Pgn), (Variant::Shogi, Format::Ki2)].repeat(30)
    {
        let (mut position, mut forbidden) = (Position::start(variant), Vec::new());
        let mut text =
            String::from(if variant == Variant::Xiangqi { "[Format \"ICCS\"]\n" } else { "" });
        let squares: Vec<Square> = Square::all(variant).collect();
        for ply in 1..150 {
            // Any move that its piece can make, whether or not it leaves the king in check.
            let (m, verdict) = loop {
                let m = Move::new(squares[random(squares.len())], squares[random(squares.len())]);
                if let verdict @ (Ok(()) | Err(Illegal::LeavesCheck(_) | Illegal::GeneralsFace)) =
                    position.judge(m)
                {
                    break (m, verdict);
                }
            };
            forbidden.extend(verdict.is_err().then_some(ply));
            text += &match variant {
                Variant::Xiangqi => format!("{}\n", Notation::Iccs.write(&position, m, None)),
                Variant::Shogi => {
                    let written = Notation::Japanese.write(&position, m, None);
                    format!(
                        "{}{written}({})\n",
                        ["▲", "△"][position.turn() as usize],
                        m.from().unwrap().name(variant)
                    )
                }
            };
            position.play(m).unwrap();
        }
        let record = &format.read(&text)[0];
        let warned: Vec<u32> =
            record.problems().iter().map(|p| record.node(p.node.unwrap()).ply()).collect();
        assert_eq!(warned, forbidden, "{text}");
    }
}
