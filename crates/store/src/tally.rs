//! Counting what was played from a position.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use qifu_core::{Outcome, Side};

use crate::bytes::{Packer, Unpacker};
use crate::error::Result;
use crate::line::Ply;
use crate::row::Row;

/// How many of a move's players are stored. The notable one is among the best of some batch.
const PLAYERS_KEPT: usize = 3;

/// The games in which one move was played.
#[derive(Default)]
pub(crate) struct Tally {
    /// The first player's wins, the draws, the second player's wins, and the rest.
    pub results: [u64; 4],
    pub years: Option<(u16, u16)>,
    /// Those who played it, by the ids of their names: their best rating, and how often.
    players: BTreeMap<u32, (u16, u64)>,
}

impl Tally {
    pub(crate) fn games(&self) -> u64 {
        self.results.iter().fold(0, |sum, &count| sum.saturating_add(count))
    }

    /// The names' ids, by rating and then by how often each played the move.
    pub(crate) fn notable(&self) -> Vec<u32> {
        let mut players: Vec<_> =
            self.players.iter().map(|(&name, &merit)| (Reverse(merit), name)).collect();
        players.sort_unstable();
        players.into_iter().take(PLAYERS_KEPT).map(|(_, name)| name).collect()
    }

    fn add_years(&mut self, from: u16, to: u16) {
        if from > 0 {
            self.years = Some(
                self.years.map_or((from, to), |(first, last)| (first.min(from), last.max(to))),
            );
        }
    }

    fn add_player(&mut self, name: u32, rating: u16, games: u64) {
        if name != 0 {
            let known = self.players.entry(name).or_default();
            *known = (known.0.max(rating), known.1.saturating_add(games));
        }
    }
}

/// A tally for each next move, and one for the games that end.
#[derive(Default)]
pub(crate) struct Tallies(pub BTreeMap<Ply, Tally>);

impl Tallies {
    pub(crate) fn count(&mut self, next: Ply, game: &Row) {
        let (tally, figures, side) =
            (self.0.entry(next).or_default(), game.figures(), next.side() as usize);
        tally.results[match figures.outcome {
            Outcome::Win(Side::First) => 0,
            Outcome::Draw => 1,
            Outcome::Win(Side::Second) => 2,
            Outcome::Unknown => 3,
        }] += 1;
        figures.date.into_iter().for_each(|date| tally.add_years(date.year(), date.year()));
        tally.add_player(game.texts()[side], figures.ratings[side].unwrap_or(0), 1);
    }

    pub(crate) fn pack(&self) -> Vec<u8> {
        let mut out = Packer::default();
        for (ply, tally) in &self.0 {
            let ((from, to), players) = (tally.years.unwrap_or_default(), tally.notable());
            [ply.0, from, to - from, players.len() as u16]
                .into_iter()
                .for_each(|number| out.number(number));
            tally.results.into_iter().for_each(|count| out.number(count));
            for name in players {
                let (rating, games) = tally.players[&name];
                [name.into(), rating.into(), games]
                    .into_iter()
                    .for_each(|number| out.number(number));
            }
        }
        out.0
    }

    /// Adds the counts that another's [`pack`](Tallies::pack) made.
    pub(crate) fn add_packed(&mut self, bytes: &[u8]) -> Result<()> {
        let mut input = Unpacker(bytes);
        while !input.is_empty() {
            let tally = self.0.entry(Ply(input.number()?)).or_default();
            let (from, span, players): (u16, u16, u16) =
                (input.number()?, input.number()?, input.number()?);
            tally.add_years(from, from.saturating_add(span));
            for count in &mut tally.results {
                *count = count.saturating_add(input.number()?);
            }
            for _ in 0..players {
                tally.add_player(input.number()?, input.number()?, input.number()?);
            }
        }
        Ok(())
    }
}
