//! Scores the names against tables of labelled games: `agreement [--misses] ECCO.tsv SENKEI.tsv CASTLES.tsv`
//!
//! A row has a game's moves in ICCS or USI, a tab, and its label. It fails if an agreement is too low.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;

use qifu_core::{Notation, Position, Variant};
use qifu_openings::Naming;

/// The labels give the first of each pair for the second too, or have them the wrong way round.
const ALIKE: [[&str; 2]; 4] = [["B55", "B56"], ["C23", "C25"], ["C45", "C46"], ["C85", "C86"]];
const TARGETS: [f64; 3] = [0.99, 0.93, 0.93];

fn name(moves: &str, variant: Variant) -> Naming {
    let mut position = Position::start(variant);
    let moves = moves.split(' ').map_while(|text| {
        let (side, m) = (position.turn(), Notation::read_any(&position, text, None).ok()?);
        position.play(m).ok().map(|_| (side, m))
    });
    Naming::of_moves(&Position::start(variant), moves)
}

fn main() -> Result<(), Box<dyn Error>> {
    let (flags, paths): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|it| it == "--misses");
    let texts = paths.iter().map(std::fs::read_to_string).collect::<Result<Vec<_>, _>>()?;
    let rows = |table: usize| texts[table].lines().skip(1).filter_map(|row| row.split_once('\t'));
    let mut misses: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    let mut scores = Vec::new();
    for (table, variant) in [Variant::Xiangqi, Variant::Shogi].into_iter().enumerate() {
        let plain = |code| ALIKE.iter().find(|pair| pair[1] == code).map_or(code, |pair| pair[0]);
        let agreeing = rows(table).filter(|&(moves, label)| {
            let code = name(moves, variant).opening.map_or("none", |it| it.code());
            if plain(code) != plain(label) {
                misses.entry(format!("{label} is called {code}")).or_default().push(moves);
            }
            plain(code) == plain(label)
        });
        scores.push(agreeing.count() as f64 / rows(table).count() as f64);
    }
    let labels: BTreeSet<(&str, String)> =
        rows(2).map(|(moves, label)| (moves, label.to_owned())).collect();
    let is_labelled = |code| labels.iter().any(|(_, label)| label.split(':').nth(1) == Some(code));
    let games: BTreeSet<&str> = labels.iter().map(|(moves, _)| *moves).collect();
    let mut found = BTreeSet::new();
    for moves in games {
        let castles =
            name(moves, Variant::Shogi).reached.into_iter().filter(|it| it.feature.is_castle());
        for castle in castles.filter(|it| is_labelled(it.feature.code())) {
            found.insert((
                moves,
                format!("{}:{}", ["first", "second"][castle.side as usize], castle.feature.code()),
            ));
        }
    }
    for (word, more, fewer) in [("missed", &labels, &found), ("added", &found, &labels)] {
        for (moves, label) in more.difference(fewer) {
            misses
                .entry(format!("{} is {word}", label.split(':').nth(1).unwrap_or(label)))
                .or_default()
                .push(moves);
        }
    }
    scores.push(
        2.0 * labels.intersection(&found).count() as f64 / (labels.len() + found.len()) as f64,
    );
    for (kind, games) in &misses {
        println!("{:4}  {kind}", games.len());
        games.iter().filter(|_| !flags.is_empty()).for_each(|moves| println!("      {moves}"));
    }
    println!(
        "ECCO {:.2}%, 戦型 {:.1}%, castles' F1 {:.3}",
        100.0 * scores[0],
        100.0 * scores[1],
        scores[2]
    );
    if scores.iter().zip(TARGETS).all(|(&score, target)| score >= target) {
        Ok(())
    } else {
        Err("an agreement is too low".into())
    }
}
