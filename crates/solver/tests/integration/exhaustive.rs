//! On seeded random positions, the solver agrees with a search of every check and every reply.

use std::collections::HashSet;
use std::ops::ControlFlow;

use fastrand::Rng;
use qifu_core::{Kind, Move, Piece, Position, Setup, Side, Square, Variant};
use qifu_solver::{Limits, Solver};

fn after(position: &Position, m: Move) -> Position {
    let mut after = position.clone();
    after.play(m).unwrap();
    after
}

fn mates_within(position: &Position, plies: usize) -> bool {
    let checks = position.legal_moves().into_iter().map(|m| after(position, m));
    checks.filter(Position::in_check).any(|checked| {
        let mut replies = checked.legal_moves().into_iter();
        replies.all(|reply| plies > 1 && mates_within(&after(&checked, reply), plies - 2))
    })
}

/// Some pieces round the second side's king, with the first side to move.
fn random_problem(variant: Variant, rng: &mut Rng) -> Position {
    let is_piece = |kind: &Kind| kind.variant() == variant && kind.letter() != 'K';
    let kinds: Vec<Kind> = Kind::ALL.into_iter().filter(is_piece).collect();
    let king = if variant == Variant::Shogi { Kind::King } else { Kind::General };
    loop {
        let mut setup = Setup::empty(variant);
        for side in [Side::First, Side::Second].repeat(rng.usize(2..6)) {
            let (at, kind) =
                (Square::new(rng.u8(2..9), rng.u8(..5)).unwrap(), kinds[rng.usize(..kinds.len())]);
            let mut fuller = setup.clone();
            fuller.put(at, Some(Piece::new(side, kind)));
            if fuller.doubts().len() <= setup.doubts().len() {
                setup = fuller;
            }
        }
        for side in [Side::First, Side::First, Side::Second] {
            setup.set_hand(side, Kind::IN_HAND[rng.usize(..7)], rng.u8(..2));
        }
        let (column, row) =
            if variant == Variant::Shogi { (rng.u8(6..9), 4) } else { (rng.u8(3..6), 9) };
        setup.put(Square::new(column, rng.u8(..2)).unwrap(), Some(Piece::new(Side::Second, king)));
        setup.put(Square::new(rng.u8(3..6), row).unwrap(), Some(Piece::new(Side::First, king)));
        if setup.doubts().is_empty() {
            return setup.position().clone();
        }
    }
}

#[test]
fn checks_and_evasions_are_just_those_among_the_legal_moves() {
    let mut rng = Rng::with_seed(1632);
    for variant in Variant::BOTH.repeat(150) {
        let position = random_problem(variant, &mut rng);
        let mut checks = HashSet::new();
        _ = position.each_check(&mut |m, checked| {
            let mut evasions = HashSet::new();
            _ = checked.each_evasion(&mut |reply, _| {
                assert!(evasions.insert(reply));
                ControlFlow::Continue(())
            });
            assert_eq!(evasions, checked.legal_moves().into_iter().collect(), "{checked:?}");
            assert!(checks.insert(m));
            ControlFlow::Continue(())
        });
        let legal = position.legal_moves().into_iter();
        assert_eq!(
            checks,
            legal.filter(|&m| after(&position, m).in_check()).collect(),
            "{position:?}"
        );
    }
}

#[test]
fn verdicts_and_lengths_agree_with_exhaustive_search() {
    const DEPTH: usize = 5;
    let (mut rng, mut lengths) = (Rng::with_seed(1633), HashSet::new());
    for variant in Variant::BOTH.repeat(100) {
        let problem = random_problem(variant, &mut rng);
        let polls = std::cell::Cell::new(0);
        let should_stop = Box::new(|| polls.replace(polls.get() + 1) > 20);
        let mut solver = Solver::new(&problem, Limits { should_stop, ..Limits::default() });
        let Ok(line) = solver.shortest(&problem) else { continue };
        let expected = (1..=DEPTH).step_by(2).find(|&plies| mates_within(&problem, plies));
        let length = line.as_ref().map(Vec::len);
        assert_eq!(length.filter(|&plies| plies <= DEPTH), expected, "{problem:?}");
        if let Some(line) = line {
            assert!(line.into_iter().fold(problem, |it, m| after(&it, m)).is_mated());
        }
        lengths.insert((variant, length));
    }
    for variant in Variant::BOTH {
        assert!(
            [None, Some(1), Some(3), Some(5)].iter().all(|&it| lengths.contains(&(variant, it))),
            "{lengths:?}"
        );
    }
}
