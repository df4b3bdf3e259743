//! The rules that problems turn on, and judging their answers.

use qifu_core::{Move, Notation, Position};
use qifu_solver::{Fault, GaveUp, Limits, Solver};

const DISTANT_ROOK: &str = "8k/6G1p/9/9/9/9/9/9/R8 b r2b3g4s4n4l17p 1";

fn length(fen: &str) -> Option<usize> {
    let problem = Position::from_fen(fen).unwrap();
    Solver::new(&problem, Limits::default()).shortest(&problem).unwrap().map(|line| line.len())
}

fn moves(problem: &Position, text: &str) -> Vec<Move> {
    let mut position = problem.clone();
    let play = |text| {
        let m = Notation::read_any(&position, text, None).unwrap();
        position.play(m).map(|_| m).unwrap()
    };
    text.split(' ').map(play).collect()
}

fn fault(fen: &str, answer: &str) -> Option<Fault> {
    let problem = Position::from_fen(fen).unwrap();
    Solver::new(&problem, Limits::default()).fault(&problem, &moves(&problem, answer)).unwrap()
}

fn cooks(fen: &str, line: &str) -> Vec<String> {
    let problem = Position::from_fen(fen).unwrap();
    let cooks = Solver::new(&problem, Limits::default()).cooks(&problem, &moves(&problem, line));
    cooks
        .iter()
        .map(|it| format!("{} {}", it.ply, it.played.coordinates(problem.variant())))
        .collect()
}

#[test]
fn a_mating_pawn_drop_is_no_mate() {
    assert_eq!(length("7nk/9/8S/9/9/9/9/9/9 b G"), Some(1));
    assert_eq!(length("7nk/7l1/7G1/9/9/9/9/9/9 b P").filter(|&plies| plies == 1), None);
}

#[test]
fn checking_for_ever_is_no_mate() {
    assert_eq!(length("4k4/9/9/9/9/9/9/9/R8/9 w"), None);
    assert_eq!(length("9/9/9/9/4k4/9/9/9/R8 b -"), None);
}

#[test]
fn a_useless_interposition_counts_in_the_length_and_is_no_fault_of_an_answer() {
    assert_eq!(length(DISTANT_ROOK), Some(15));
    assert_eq!(fault(DISTANT_ROOK, "9i9a+"), None);
}

#[test]
fn an_answers_first_fault_is_named() {
    let fen = "4k4/9/4P4/9/9/9/9/9/9 b 2G";
    assert_eq!(fault(fen, "G*5b"), None);
    assert_eq!(fault(fen, "G*9i"), Some(Fault::Quiet(1)));
    assert_eq!(fault(fen, "G*4a 5a4a"), Some(Fault::Escapes(1)));
    assert_eq!(fault(fen, "G*5b 5a5b"), Some(Fault::Illegal(2)));
    assert_eq!(
        fault("3sks3/9/4S4/9/9/8B/9/9/9 b S2rb4g4n4l18p", "1f5b+ 4a5b"),
        Some(Fault::Unfinished(2))
    );
}

#[test]
fn another_way_to_mate_is_a_cook_unless_it_is_the_last_move_or_a_choice_of_promotion() {
    assert_eq!(cooks("3sks3/9/4S4/9/9/8B/9/9/9 b S2rb4g4n4l18p", "1f5b+ 4a5b S*4b"), [""; 0]);
    assert!(cooks("4k4/9/4P4/9/9/9/9/9/9 b GS", "S*5b 5a4b G*4c").contains(&"1 G*5b".to_owned()));
}

#[test]
fn a_search_that_runs_out_of_time_or_memory_gives_no_verdict() {
    let problem = Position::from_fen("9/9/9/9/4k4/9/9/9/9 b 2R2B4G4S4N4L9P9p").unwrap();
    let hurried = Limits { should_stop: Box::new(|| true), ..Limits::default() };
    for limits in [hurried, Limits { memory: 0, ..Limits::default() }] {
        assert_eq!(Solver::new(&problem, limits).shortest(&problem), Err(GaveUp));
    }
}
