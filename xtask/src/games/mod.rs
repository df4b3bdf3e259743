//! Invents a collection of legal games, for benchmarks.

mod people;
mod play;
mod text;

use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, thread};

use anyhow::{Context, Result};
use fastrand::Rng;
pub(crate) use people::{PLAYERS, player};
use play::mix;
use qifu_core::{Move, Variant};

pub(crate) const COUNT: u64 = 1_000_000;
pub(crate) const SEED: u64 = 1;
const GAMES_IN_A_FILE: u64 = 10_000;

/// `cargo xtask games FOLDER [COUNT] [SEED]`, with the folder made absolute.
pub(crate) fn run(folder: &Path, count: Option<&str>, seed: Option<&str>) -> Result<()> {
    write(folder, number(count, COUNT)?, number(seed, SEED)?)
}

pub(crate) fn number(argument: Option<&str>, default: u64) -> Result<u64> {
    argument.map_or(Ok(default), |text| {
        text.replace([',', '_'], "").parse().with_context(|| format!("{text} is not a number"))
    })
}

/// Writes `count` games, half of them xiangqi and half shogi, on every core.
pub(crate) fn write(folder: &Path, count: u64, seed: u64) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("{} cannot be made", folder.display()))?;
    let mut files = Vec::new();
    for (variant, count) in [(Variant::Xiangqi, count.div_ceil(2)), (Variant::Shogi, count / 2)] {
        let firsts = (0..count).step_by(GAMES_IN_A_FILE as usize);
        files.extend(firsts.map(|first| (variant, first..count.min(first + GAMES_IN_A_FILE))));
    }
    let next = AtomicUsize::new(0);
    let work = || {
        while let Some((variant, numbers)) = files.get(next.fetch_add(1, Ordering::Relaxed)) {
            let extension = if *variant == Variant::Xiangqi { "pgn" } else { "csa" };
            let name =
                format!("{}-{:04}.{extension}", variant.name(), numbers.start / GAMES_IN_A_FILE);
            fs::write(folder.join(&name), file(*variant, numbers.clone(), seed))
                .with_context(|| format!("{name} cannot be written"))?;
        }
        Ok(())
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("a worker panicked"))
    })
}

fn file(variant: Variant, numbers: Range<u64>, seed: u64) -> String {
    let mut file = String::new();
    for number in numbers {
        let headers = people::Headers::new(variant, &mut dice(seed, variant, !number));
        let moves = line(variant, number, seed);
        match variant {
            Variant::Xiangqi => text::pgn(&mut file, &headers, &moves),
            Variant::Shogi => text::csa(&mut file, &headers, &moves),
        }
    }
    file
}

/// The moves of one of the collection's games.
pub(crate) fn line(variant: Variant, number: u64, seed: u64) -> Vec<Move> {
    play::game(variant, seed, &mut dice(seed, variant, number))
}

/// Dice of its own for each game, so that a game does not depend on the count or on the threads.
fn dice(seed: u64, variant: Variant, number: u64) -> Rng {
    Rng::with_seed(mix(mix(seed, variant as u64), number))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use qifu_core::{Format, Side};

    use super::*;

    #[test]
    fn games_are_legal_and_distinct_and_share_their_openings() {
        for (variant, format) in [(Variant::Xiangqi, Format::Pgn), (Variant::Shogi, Format::Csa)] {
            let records = format.read(&file(variant, 0..100, SEED));
            let (mut lines, mut openings) = (HashSet::new(), HashSet::new());
            for (number, record) in (0..).zip(&records) {
                assert_eq!(record.problems(), []);
                assert!(record.date().is_some() && record.rating(Side::Second).is_some());
                let moves: Vec<_> = record.root().line().filter_map(|node| node.played()).collect();
                assert_eq!(moves, line(variant, number, SEED));
                openings.insert(moves[..4].to_vec());
                lines.insert(moves);
            }
            assert_eq!(lines.len(), 100);
            assert!((5..60).contains(&openings.len()), "{} openings", openings.len());
        }
    }

    #[test]
    fn the_seed_alone_decides_the_games() {
        let games = |seed| file(Variant::Shogi, 0..3, seed);
        assert_eq!(games(1), games(1));
        assert_ne!(games(1), games(2));
    }
}
