//! The ends of games by the rules.

use qifu_core::{Notation, Outcome, Position, Side};
use qifu_engine::{Rule, end_by_rule, may_declare};

/// The first ply at which a rule ends the game.
fn end(fen: &str, moves: &str) -> Option<(usize, Rule, Outcome)> {
    let start = Position::from_fen(fen).unwrap();
    let (mut position, mut played) = (start.clone(), Vec::new());
    moves.split_whitespace().find_map(|text| {
        let m = Notation::read_any(&position, text, None).unwrap();
        assert!(position.is_legal(m) && position.play(m).is_ok(), "{text}");
        played.push(m);
        end_by_rule(&start, &played).map(|(rule, outcome)| (played.len(), rule, outcome))
    })
}

const RED_LOSES: Outcome = Outcome::Win(Side::Second);

#[test]
fn xiangqi_s_third_repetition_is_judged_by_who_checks_or_chases() {
    let checks = "a1e1 e9f9 ".to_owned() + &"e1f1 f9e9 f1e1 e9f9 ".repeat(2);
    assert_eq!(
        end("4k4/9/9/9/9/9/9/9/R8/3K5 w", &checks),
        Some((9, Rule::PerpetualCheck, RED_LOSES))
    );
    let chase = "b1a1 a6b6 a1b1 b6a6 ".repeat(2);
    assert_eq!(
        end("4k4/9/9/c8/9/9/9/9/1R7/3K5 w", &chase),
        Some((8, Rule::PerpetualChase, RED_LOSES))
    );
    let draw = Some((8, Rule::Repetition, Outcome::Draw));
    // A protected cannon, and a soldier short of the river, may be attacked for ever.
    assert_eq!(end("4k4/9/9/c7r/9/9/9/9/1R7/3K5 w", &chase), draw);
    assert_eq!(end("4k4/9/9/p8/9/9/9/9/1R7/3K5 w", &"b1a1 e9e8 a1b1 e8e9 ".repeat(2)), draw);
}

#[test]
fn shogi_s_fourth_repetition_is_a_draw_unless_one_side_checks() {
    let fen = "4k4/9/9/9/9/9/9/9/K4R3 b - 1";
    assert_eq!(
        end(fen, &"9i9h 5a5b 9h9i 5b5a ".repeat(3)),
        Some((12, Rule::Repetition, Outcome::Draw))
    );
    assert_eq!(
        end(fen, &"4i5i 5a4a 5i4i 4a5a ".repeat(3)),
        Some((12, Rule::PerpetualCheck, RED_LOSES))
    );
}

#[test]
fn stalemate_loses() {
    let won = Outcome::Win(Side::First);
    assert_eq!(end("3k5/9/R8/9/9/9/9/9/9/4K4 w", "a7a8"), Some((1, Rule::Stalemate, won)));
}

#[test]
fn a_declaration_needs_ten_pieces_and_its_points() {
    let may = |fen: &str| may_declare(&Position::from_fen(fen).unwrap());
    assert!(may("RRBB1K3/GGGGSS3/9/9/9/9/9/9/8k b 2P 1"));
    assert!(!may("RRBB1K3/GGGGSS3/9/9/9/9/9/9/8k b P 1"));
    assert!(!may("RRBB1K3/GGGGS4/9/9/9/9/9/9/8k b 9P 1"));
    assert!(may("K8/9/9/9/9/9/9/3ssgggg/3k1bbrr w p 1"));
}
