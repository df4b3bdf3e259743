//! The opening tree: what was played from a position.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use qifu_core::{Move, Position, Variant};
use qifu_files::{Cancel, Filter};
use qifu_openings::{Feature, Opening};
use rusqlite::Connection;

use crate::counting::count;
use crate::error::{Error, Result};
use crate::line::{Line, Ply};
use crate::selection::Selection;
use crate::stored_game::StoredGame;
use crate::tally::Tally;
use crate::{Query, Store, find};

/// The games that reach a position, by their next move. Copies count once, and so does a game that
/// reaches it twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tree {
    /// How many games reach it, those that end there included.
    pub games: u64,
    /// The next moves, the most played first.
    pub branches: Vec<Branch>,
    /// The opening so far, by the moves of the first game that reaches it.
    pub opening: Option<Opening>,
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
    /// Always `None`: records do not tell a master from an online handle.
    pub notable: Option<String>,
    /// The opening after the move.
    pub opening: Option<Opening>,
    /// The strategy or the castle that the move completes.
    pub feature: Option<Feature>,
}

impl Tree {
    /// What a branch's move adds to the names, in the language at a place of [`Opening::names`].
    pub fn name(&self, branch: &Branch, language: usize) -> String {
        let opening = branch.opening.filter(|_| branch.opening != self.opening);
        let feature = branch.feature.map(|it| it.names()[language].to_owned());
        feature.or(opening.map(|it| it.label(language))).unwrap_or_default()
    }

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
        let (position, filter, cancel) = (Some(position.clone()), filter.clone(), cancel.clone());
        self.tree_of(&Query { position, filter, cancel, ..Query::default() })
    }

    /// What the games of a query played from its position. With `mirror`, a move and its twin are one.
    ///
    /// # Errors
    ///
    /// As [`tree`](Store::tree).
    pub fn tree_of(&self, query: &Query) -> std::result::Result<Tree, Error> {
        let Some(position) = &query.position else { return Ok(Tree::default()) };
        self.read(|db| {
            let (games, mut tallies) = count(db, query)?;
            let is_symmetric =
                position.variant() == Variant::Xiangqi && position.mirrored().repeats(position);
            if query.mirror && is_symmetric {
                tallies.join_twins();
            }
            let way = first_way(db, query)?;
            let naming = |next| {
                way.as_ref().map(|line| line.naming(line.plies.len(), next)).unwrap_or_default()
            };
            let branch = |(&ply, tally): (&Ply, &Tally)| {
                let ([first_wins, draws, second_wins, _], after) =
                    (tally.results, naming(Some(ply)));
                let completed = after
                    .of_side(ply.side())
                    .rfind(|it| way.as_ref().is_some_and(|line| it.ply > line.plies.len()));
                Some(Branch {
                    played: ply.played()?,
                    games: tally.games(),
                    first_wins,
                    draws,
                    second_wins,
                    years: tally.years,
                    notable: None,
                    opening: after.opening,
                    feature: completed.map(|it| it.feature),
                })
            };
            // A lesson in which one side moves twice has no next move from here.
            let moves = tallies.0.iter().filter(|(ply, _)| ply.side() == position.turn());
            let mut branches: Vec<Branch> = moves.filter_map(branch).collect();
            branches.sort_by_key(|branch| Reverse(branch.games));
            Ok(Tree { games, branches, opening: naming(None).opening })
        })
    }
}

/// Openings are named by moves, and a position has none. So these are those of the first game that
/// reaches it from the even start, unless a few from other starts come before.
fn first_way(db: &Connection, query: &Query) -> Result<Option<Line>> {
    let (position, cancel) = (query.position.clone(), query.cancel.clone());
    let query = Query { position, cancel, mirror: query.mirror, ..Query::default() };
    let (mut way, mut tries) = (None, 0..8);
    find::search(db, &query, &Selection::new(db, &query)?, &mut |game| {
        let mut line = StoredGame::load(db, game.id)?.line;
        if let Some(arrival) =
            game.arrival.filter(|_| line.start == Position::start(line.start.variant()))
        {
            line.plies.truncate(arrival.ply);
            line.plies
                .iter_mut()
                .filter(|_| arrival.is_mirrored)
                .for_each(|it| *it = it.mirrored());
            way = Some(line);
        }
        Ok(if way.is_none() && tries.next().is_some() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        })
    })?;
    Ok(way)
}
