//! The opening tree: what was played from a position.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::ControlFlow;
use std::slice;

use qifu_core::{Move, Position};
use qifu_files::{Cancel, Filter};
use rusqlite::{Connection, OptionalExtension};

use crate::error::{Error, Fault, Result};
use crate::find;
use crate::hit::Match;
use crate::key::key_of;
use crate::selection::Selection;
use crate::tally::{Tallies, Tally};
use crate::{Store, batch, texts};

/// The games that reach a position, by their next move. Copies count once, and so does a game that
/// reaches it twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tree {
    /// How many games reach it, those that end there included.
    pub games: u64,
    /// The next moves, the most played first.
    pub branches: Vec<Branch>,
}

/// The games that go on with one move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Branch {
    /// The move.
    pub played: Move,
    /// How many games, those without a result included.
    pub games: u64,
    /// How many of them Red or sente won.
    pub first_wins: u64,
    /// How many were drawn.
    pub draws: u64,
    /// How many Black or gote won.
    pub second_wins: u64,
    /// The first and the last year.
    pub years: Option<(u16, u16)>,
    /// The highest rated of those who played it or, without ratings, one who did so most often.
    pub notable: Option<String>,
}

impl Tree {
    /// A branch's part of the games, as `37%` or `<1%`.
    pub fn share(&self, branch: &Branch) -> String {
        match 100.0 * branch.games as f64 / self.games as f64 {
            ..1.0 => "<1%".to_owned(),
            share => format!("{share:.0}%"),
        }
    }
}

impl Branch {
    /// The first player's wins, the draws and the second player's wins.
    pub fn results(&self) -> [u64; 3] {
        [self.first_wins, self.draws, self.second_wins]
    }

    /// Shares a bar's length among the [results](Branch::results), if any is known.
    pub fn bar(&self, length: usize) -> Option<[usize; 3]> {
        let [wins, draws, losses] = self.results().map(u128::from);
        let known = wins + draws + losses;
        // Rounding the boundaries, and not the parts, keeps the length.
        let boundary =
            |games: u128| Some((games * length as u128 + known / 2).checked_div(known)? as usize);
        let (left, right) = (boundary(wins)?, boundary(wins + draws)?);
        Some([left, right - left, length - right])
    }

    /// Its years as `1990` or `1990–1999`, or nothing.
    pub fn period(&self) -> String {
        match self.years {
            None => String::new(),
            Some((first, last)) if first == last => first.to_string(),
            Some((first, last)) => format!("{first}–{last}"),
        }
    }
}

impl Store {
    /// What the games that a filter accepts played from a position.
    ///
    /// ```
    /// use qifu_core::{Position, Variant};
    ///
    /// # let folder = tempfile::tempdir()?;
    /// # let games = folder.path().join("a.pgn");
    /// # std::fs::write(&games, "[Red \"A\"]\n1. h2e2 h9g7 1-0\n[Red \"B\"]\n1. h2e2 b9c7 0-1")?;
    /// let mut store = qifu_store::Store::create(&folder.path().join("store"))?;
    /// store.index(&[games], &Default::default(), &mut |_| {})?;
    /// let mut position = Position::start(Variant::Xiangqi);
    /// let tree = store.tree(&position, &Default::default(), &Default::default())?;
    /// assert_eq!(tree.branches[0].results(), [1, 0, 1]);
    ///
    /// position.play(tree.branches[0].played)?;
    /// let mut query = qifu_store::Query::default();
    /// query.position = Some(position);
    /// let (hits, _has_more) = store.find_first(&query, 10)?;
    /// assert_eq!(hits[1].load()?.at_ply(2).text(), "b9c7");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the store cannot be read, or the work is cancelled.
    pub fn tree(
        &self,
        position: &Position,
        filter: &Filter,
        cancel: &Cancel,
    ) -> std::result::Result<Tree, Error> {
        self.read(|db| {
            let tallies = count(db, position, &Selection::new(db, "", filter)?, cancel)?.0;
            // A lesson in which one side moves twice has no next move from here.
            let moves = tallies.iter().filter(|(ply, _)| ply.side() == position.turn());
            let branches = moves.filter_map(|(ply, tally)| Some(branch(db, ply.played()?, tally)));
            let mut branches: Vec<Branch> = branches.collect::<Result<_>>()?;
            branches.sort_by_key(|branch| Reverse(branch.games));
            Ok(Tree {
                games: tallies.values().map(Tally::games).fold(0, u64::saturating_add),
                branches,
            })
        })
    }
}

fn count(
    db: &Connection,
    position: &Position,
    selection: &Selection,
    cancel: &Cancel,
) -> Result<Tallies> {
    let (mut tallies, mut groups, key) =
        (Tallies::default(), HashSet::new(), key_of(position) as i64);
    let mut select =
        db.prepare_cached("SELECT tallies FROM openings WHERE batch = ? AND key = ?")?;
    for batch in batch::visible(db)? {
        if cancel.is_cancelled() {
            return Err(Fault::CANCELLED);
        }
        if selection.is_everything()
            && let Some(stored) =
                select.query_row([batch, key], |row| row.get::<_, Vec<u8>>(0)).optional()?
        {
            tallies.add_packed(&stored)?;
            continue;
        }
        _ = find::reaching(
            db,
            batch,
            slice::from_ref(position),
            selection,
            cancel,
            &mut |Match { row, arrival, .. }| {
                // A filter may accept a copy and not its original.
                let is_new = if selection.is_everything() {
                    !row.is_copy()
                } else {
                    groups.insert(row.group())
                };
                arrival
                    .filter(|_| is_new)
                    .into_iter()
                    .for_each(|(.., next)| tallies.count(next, &row));
                Ok(ControlFlow::Continue(()))
            },
        )?;
    }
    Ok(tallies)
}

fn branch(db: &Connection, played: Move, tally: &Tally) -> Result<Branch> {
    let [first_wins, draws, second_wins, _] = tally.results;
    let notable = tally.notable().first().map(|&name| texts::text(db, name)).transpose()?;
    Ok(Branch {
        played,
        games: tally.games(),
        first_wins,
        draws,
        second_wins,
        years: tally.years,
        notable,
    })
}
