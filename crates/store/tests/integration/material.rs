//! Searching by material, against a count of the pieces after every move.

use fastrand::Rng;
use qifu_core::{Kind, Notation, Position, Side};

use crate::support::{Fixture, hits, query};

const KINDS: [(Kind, char); 6] = [
    (Kind::Chariot, 'R'),
    (Kind::Horse, 'H'),
    (Kind::Cannon, 'C'),
    (Kind::Advisor, 'A'),
    (Kind::Elephant, 'E'),
    (Kind::Soldier, 'P'),
];

fn armies(position: &Position) -> [String; 2] {
    Side::BOTH.map(|side| {
        let own = |(kind, letter)| {
            position
                .pieces()
                .filter(move |(_, it)| it.side() == side && it.kind() == kind)
                .map(move |_| letter)
        };
        KINDS.into_iter().flat_map(own).collect()
    })
}

/// A game's text and its positions. It takes whatever it can.
fn game(dice: &mut Rng) -> (String, Vec<Position>) {
    let start = "2bak4/4a4/2n6/p3c4/6p2/2P1r4/4R3P/4B1N2/9/3AK4 w";
    let (mut text, mut positions) =
        (format!("[FEN \"{start}\"]\n"), vec![Position::from_fen(start).unwrap()]);
    for _ in 0..dice.usize(10..90) {
        let mut position = positions.last().unwrap().clone();
        let all = position.legal_moves();
        let captures = all.iter().copied().filter(|m| position.piece_at(m.to()).is_some());
        let Some(m) = dice.choice(Vec::from_iter(captures)).or(dice.choice(all)) else { break };
        text += &(Notation::Iccs.write(&position, m, None) + " ");
        position.play(m).unwrap();
        positions.push(position);
    }
    (text + "*\n\n", positions)
}

fn found(fixture: &Fixture, text: &str) -> Vec<(usize, usize)> {
    let hits =
        hits(&fixture.store, &query(|it| it.material = Some(text.parse().unwrap()))).unwrap();
    hits.iter().map(|hit| (hit.row().number as usize, hit.ply.unwrap())).collect()
}

#[test]
fn material_is_found_for_either_colour_at_its_first_ply() {
    let mut dice = Rng::with_seed(18);
    let (texts, games): (String, Vec<_>) = (0..120).map(|_| game(&mut dice)).unzip();
    let fixture =
        Fixture::with(&[("a.pgn", texts), ("b.usi", "position startpos moves 7g7f".into())]);
    let games: Vec<Vec<_>> = games.iter().map(|game| game.iter().map(armies).collect()).collect();
    for _ in 0..40 {
        let game = dice.choice(&games).unwrap();
        let [second, first] = dice.choice(game).unwrap();
        let expected = |fits: &dyn Fn(&str, &str) -> bool| -> Vec<_> {
            let ply =
                |game: &Vec<[String; 2]>| game.iter().position(|[a, b]| fits(a, b) || fits(b, a));
            (1..).zip(&games).filter_map(|(number, game)| Some((number, ply(game)?))).collect()
        };
        let attackers = |army: &str| army.replace(['A', 'E'], "");
        assert_eq!(
            found(&fixture, &format!("{first} v {second}")),
            expected(&|a, b| a == first && b == second)
        );
        assert_eq!(found(&fixture, &format!("K{first}")), expected(&|a, _| a == first));
        let loose = format!("{}* v {second}", attackers(first));
        assert_eq!(
            found(&fixture, &loose),
            expected(&|a, b| attackers(a) == attackers(first) && b == second)
        );
    }
}

#[test]
fn a_soldier_is_high_then_low_then_on_the_last_rank() {
    let text = "[FEN \"5k3/9/9/P8/9/9/9/9/9/3K5 w\"]\n1. a6a7 f9f8 2. a7a8 f8f9 3. a8a9 *";
    let fixture = Fixture::with(&[("a.pgn", text.into())]);
    assert_eq!(["高兵", "低卒对孤将", "底兵"].map(|it| found(&fixture, it)[0].1), [0, 1, 5]);
}
