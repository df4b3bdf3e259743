//! Moves that two pieces could make, settled by the moves that follow.

use super::{Action, Builder, Record};
use crate::text::excerpt;
use crate::{Move, Place, Position, Unplayable};

/// How many nodes may be read again for one game. Each further doubt doubles the readings.
const BUDGET: usize = 100_000;

/// Which candidate a reading takes at each ambiguous move, in the order in which it meets them.
#[derive(Default)]
pub(crate) struct Choices {
    /// `None` leaves the move unplayed, as does running out of these.
    picks: Vec<Option<usize>>,
    /// How many candidates each ambiguous move had.
    met: Vec<usize>,
}

/// Reads a game and, if it has ambiguous moves, reads it again with each of their candidates. A
/// candidate is taken if the game then has fewer bad moves than with any other.
///
/// `read` must start from the same text each time, and play with [`Builder::play_or_choose`].
#[inline]
pub(crate) fn settle(mut read: impl FnMut(&mut Choices) -> Record) -> Record {
    let mut choices = Choices::default();
    let record = read(&mut choices);
    if choices.met.is_empty() {
        return record;
    }
    Search { read: &mut read, budget: BUDGET }.run(record, choices.met)
}

struct Search<'a> {
    read: &'a mut dyn FnMut(&mut Choices) -> Record,
    budget: usize,
}

impl Search<'_> {
    #[cold]
    fn run(&mut self, mut record: Record, mut met: Vec<usize>) -> Record {
        let mut picks = Vec::new();
        while let Some(&candidates) = met.get(picks.len()) {
            let Some(faults) = self.faults_of_each(&picks, candidates) else { break };
            let fewest = faults.iter().min();
            let mut best = (0..candidates).filter(|&pick| Some(&faults[pick]) == fewest);
            picks.push(best.next().filter(|_| best.next().is_none()));
            (record, met) = self.attempt(picks.clone());
        }
        record
    }

    /// The fewest bad moves that each candidate of the next doubt allows; `None` past the budget.
    fn faults_of_each(&mut self, picks: &[Option<usize>], candidates: usize) -> Option<Vec<usize>> {
        let faults_of = |pick| {
            (self.budget > 0).then_some(())?;
            let picks = [picks, &[Some(pick)]].concat();
            let (record, met) = self.attempt(picks.clone());
            match met.get(picks.len()) {
                Some(&candidates) => self.faults_of_each(&picks, candidates)?.into_iter().min(),
                None => Some(faults(&record)),
            }
        };
        (0..candidates).map(faults_of).collect()
    }

    fn attempt(&mut self, picks: Vec<Option<usize>>) -> (Record, Vec<usize>) {
        let mut choices = Choices { picks, met: Vec::new() };
        let record = (self.read)(&mut choices);
        // A long comment takes time to read too.
        let cost = record.node_count() + record.text.len() / 64;
        self.budget = self.budget.saturating_sub(cost);
        (record, choices.met)
    }
}

/// The moves that are unplayed or illegal.
fn faults(record: &Record) -> usize {
    record.nodes().filter(|node| node.action() == Action::Unplayed).count()
        + record.problems().iter().filter(|problem| problem.node.is_some()).count()
}

impl Builder {
    /// Does what [`play`](Builder::play) does. If the move is ambiguous, `candidates` gives the legal
    /// moves that it may mean, and [`settle`] chooses among them.
    #[inline]
    pub(crate) fn play_or_choose(
        &mut self,
        choices: &mut Choices,
        place: Place,
        text: &str,
        mut resolved: Result<Move, Unplayable>,
        candidates: impl FnOnce(&Position) -> Vec<Move>,
    ) {
        if matches!(resolved, Err(Unplayable::Ambiguous(_))) && !self.is_stopped() {
            let candidates = candidates(self.position());
            resolved = self.choose(choices, place, text, &candidates).map_or(resolved, Ok);
        }
        self.play(place, text, |_| resolved);
    }

    #[cold]
    fn choose(
        &mut self,
        choices: &mut Choices,
        place: Place,
        text: &str,
        candidates: &[Move],
    ) -> Option<Move> {
        (candidates.len() > 1).then_some(())?;
        let pick = choices.picks.get(choices.met.len()).copied().flatten();
        choices.met.push(candidates.len());
        let m = *candidates.get(pick?)?;
        let (text, name) = (excerpt(text), m.coordinates(self.position().variant()));
        let cause =
            format_args!("{text} fits more than one piece; the later moves show it is {name}");
        self.warn(place, cause);
        Some(m)
    }
}
