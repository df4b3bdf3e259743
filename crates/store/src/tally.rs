//! Counting what was played from a position.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use qifu_core::{Outcome, Side};

use crate::bytes::{Packer, Unpacker};
use crate::error::Result;
use crate::line::Ply;
use crate::row::Row;

/// The games in which one move was played.
#[derive(Default)]
pub(crate) struct Tally {
    /// The first player's wins, the draws, the second player's wins, and the rest.
    pub results: [u64; 4],
    pub years: Option<(u16, u16)>,
}

impl Tally {
    pub(crate) fn games(&self) -> u64 {
        self.results.iter().fold(0, |sum, &count| sum.saturating_add(count))
    }

    fn add(&mut self, other: &Tally) {
        for (count, more) in self.results.iter_mut().zip(other.results) {
            *count = count.saturating_add(more);
        }
        other.years.into_iter().for_each(|(from, to)| self.add_years(from, to));
    }

    fn add_years(&mut self, from: u16, to: u16) {
        if from > 0 {
            self.years = Some(
                self.years.map_or((from, to), |(first, last)| (first.min(from), last.max(to))),
            );
        }
    }
}

/// A tally for each next move, and one for the games that end.
#[derive(Default)]
pub(crate) struct Tallies(pub BTreeMap<Ply, Tally>);

impl Tallies {
    pub(crate) fn count(&mut self, next: Ply, game: &Row) {
        let (tally, figures) = (self.0.entry(next).or_default(), game.figures());
        tally.results[match figures.outcome {
            Outcome::Win(Side::First) => 0,
            Outcome::Draw => 1,
            Outcome::Win(Side::Second) => 2,
            Outcome::Unknown => 3,
        }] += 1;
        figures.date.into_iter().for_each(|date| tally.add_years(date.year(), date.year()));
    }

    /// Counts each move with its left-right twin, under the one that is played more.
    pub(crate) fn join_twins(&mut self) {
        let mut all: Vec<_> = std::mem::take(&mut self.0).into_iter().collect();
        all.sort_by_key(|(ply, tally)| Reverse((tally.games(), *ply)));
        for (ply, tally) in all {
            let twin = Some(ply.mirrored()).filter(|twin| self.0.contains_key(twin));
            self.0.entry(twin.unwrap_or(ply)).or_default().add(&tally);
        }
    }

    pub(crate) fn pack(&self) -> Vec<u8> {
        let mut out = Packer::default();
        for (ply, tally) in &self.0 {
            let (from, to) = tally.years.unwrap_or_default();
            [ply.0, from, to - from].into_iter().for_each(|number| out.number(number));
            tally.results.into_iter().for_each(|count| out.number(count));
        }
        out.0
    }

    /// Adds the counts that another's [`pack`](Tallies::pack) made.
    pub(crate) fn add_packed(&mut self, bytes: &[u8]) -> Result<()> {
        let mut input = Unpacker(bytes);
        while !input.is_empty() {
            let tally = self.0.entry(Ply(input.number()?)).or_default();
            let (from, span): (u16, u16) = (input.number()?, input.number()?);
            tally.add_years(from, from.saturating_add(span));
            for count in &mut tally.results {
                *count = count.saturating_add(input.number()?);
            }
        }
        Ok(())
    }
}
