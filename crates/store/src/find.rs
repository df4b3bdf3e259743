//! Finding games by words, filters and position.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

use qifu_core::{Date, Position};
use qifu_files::{Cancel, Column, Order};
use rusqlite::Connection;
use rustc_hash::FxHashSet;

use crate::arrivals::{self, MANY};
use crate::error::{Error, Fault, Result};
use crate::hit::{Arrival, Hit, Hits, Match};
use crate::key::key_of;
use crate::line::which_of;
use crate::row::Row;
use crate::selection::Selection;
use crate::stored_game::{StoredGame, game_id};
use crate::variations::variation_key;
use crate::{Query, Store, batch, postings, texts};

/// Takes each match, and returns whether more are wanted.
pub(crate) type Take<'a> = dyn FnMut(Match) -> Result<ControlFlow<()>> + 'a;

impl Store {
    /// The first so many games that fit a query, and whether there are more.
    ///
    /// # Errors
    ///
    /// As [`find`](Store::find).
    pub fn find_first(
        &self,
        query: &Query,
        count: usize,
    ) -> std::result::Result<(Vec<Hit>, bool), Error> {
        let mut hits = Vec::new();
        self.find(&Query { limit: Some(count + 1), ..query.clone() }, &mut |hit| {
            hits.push(hit);
            ControlFlow::Continue(())
        })?;
        let has_more = hits.len() > count;
        hits.truncate(count);
        Ok((hits, has_more))
    }

    /// How many games fit a query, whatever its limit.
    ///
    /// # Errors
    ///
    /// As [`find`](Store::find).
    pub fn count(&self, query: &Query) -> std::result::Result<u64, Error> {
        self.read(|db| {
            let (selection, mut groups, mut count) =
                (Selection::new(db, query)?, FxHashSet::default(), 0);
            let mut add =
                |row: &Row| count += u64::from(!query.unique || groups.insert(row.group()));
            if query.position.is_some() && query.material.is_none() && !query.variations {
                _ = until_break(batch::visible(db)?, &query.cancel, |batch| {
                    let visit = &mut |row: &Row, _| add(row);
                    arrivals::each(db, batch, &query.targets(), &selection, visit)
                        .map(ControlFlow::Continue)
                })?;
            } else {
                search(db, query, &selection, &mut |game| {
                    add(&game.row);
                    Ok(ControlFlow::Continue(()))
                })?;
            }
            Ok(count)
        })
    }

    /// Gives each game that fits a query to `found`, which may stop the search.
    ///
    /// # Errors
    ///
    /// If the store cannot be read, or the query is cancelled.
    pub fn find(
        &self,
        query: &Query,
        found: &mut dyn FnMut(Hit) -> ControlFlow<()>,
    ) -> std::result::Result<(), Error> {
        self.read(|db| {
            let (mut hits, mut groups, mut left) =
                (Hits::new(db), HashSet::new(), query.limit.unwrap_or(usize::MAX));
            let mut give = |game: Match| {
                if left > 0 && (!query.unique || groups.insert(game.row.group())) {
                    left = if found(hits.make(&game)?).is_break() { 0 } else { left - 1 };
                }
                Ok(if left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
            };
            let selection = Selection::new(db, query)?;
            if query.order == Order::default() {
                return search(db, query, &selection, &mut give);
            }
            let mut all = Vec::new();
            search(db, query, &selection, &mut |game| {
                all.push(game);
                Ok(ControlFlow::Continue(()))
            })?;
            sort(db, &mut all, query.order)?;
            until_break(all, &query.cancel, give).map(drop)
        })
    }
}

pub(crate) fn until_break<T>(
    items: impl IntoIterator<Item = T>,
    cancel: &Cancel,
    mut each: impl FnMut(T) -> Result<ControlFlow<()>>,
) -> Result<ControlFlow<()>> {
    for item in items {
        if cancel.is_cancelled() {
            return Err(Fault::CANCELLED);
        }
        if each(item)?.is_break() {
            return Ok(ControlFlow::Break(()));
        }
    }
    Ok(ControlFlow::Continue(()))
}

pub(crate) fn search(
    db: &Connection,
    query: &Query,
    selection: &Selection,
    take: &mut Take,
) -> Result<()> {
    if selection.is_nothing() {
        return Ok(());
    }
    let targets = query.targets();
    let in_variations = targets.iter().filter(|_| query.variations).map(variation_key);
    let keys: Vec<u64> = targets.iter().map(key_of).chain(in_variations).collect();
    // A candidate for a position or for material is replayed, so there is no false hit.
    let replay = |id, take: &mut Take| {
        let game = StoredGame::load(db, id)?;
        match selection.accepts(&game.row).then(|| arrival(&game, query, &targets)).flatten() {
            None => Ok(ControlFlow::Continue(())),
            arrival => take(Match { id, row: game.row, arrival }),
        }
    };
    let search_batch = |batch| {
        if keys.is_empty() {
            let rows = batch::rows(db, batch)?;
            let fitting = Row::all(&rows).enumerate().filter(|(_, row)| selection.accepts(row));
            return until_break(fitting, &query.cancel, |(place, row)| match query.material {
                Some(_) => replay(game_id(batch, place), take),
                None => take(Match { id: game_id(batch, place), row, arrival: None }),
            });
        }
        let mut places = postings::candidates(db, batch, &keys)?;
        if places.len() > MANY && !selection.is_everything() {
            let rows = batch::rows(db, batch)?;
            places.retain(|&place| {
                rows.as_chunks().0.get(place).is_some_and(|&it| selection.accepts(&Row(it)))
            });
        }
        until_break(places, &query.cancel, |place| replay(game_id(batch, place), take))
    };
    until_break(batch::visible(db)?, &query.cancel, search_batch).map(drop)
}

/// Where a game has the position that is sought, or else the material.
fn arrival(game: &StoredGame, query: &Query, targets: &[Position]) -> Option<Arrival> {
    let on_main_line =
        |(ply, target): (usize, usize)| Arrival { ply, is_mirrored: target > 0, variation: None };
    if let Some(material) = query.material {
        let ply = material.first_ply(&game.line)?;
        if targets.is_empty() {
            return Some(on_main_line((ply, 0)));
        }
    }
    game.line.reaches(targets).map(on_main_line).or_else(|| {
        let variations = query.variations.then_some(&game.variations)?;
        variations.walk(&game.line, |position, way, _| match which_of(targets, position) {
            Some(target) => ControlFlow::Break(Arrival {
                variation: way.iter().map(|ply| ply.played()).collect(),
                ..on_main_line((way.len(), target))
            }),
            None => ControlFlow::Continue(()),
        })
    })
}

fn sort(db: &Connection, games: &mut [Match], order: Order) -> Result<()> {
    let text = |game: &Match| match order.column {
        Column::Title => Some(game.row.name_text()),
        column => column.text().map(|place| game.row.shown_texts()[place]),
    };
    let ids: HashSet<u32> = games.iter().filter_map(text).filter(|&id| id != 0).collect();
    let named = ids.into_iter().map(|id| Ok((texts::text(db, id)?.to_ascii_lowercase(), id)));
    let mut named: Vec<(String, u32)> = named.collect::<Result<_>>()?;
    named.sort_unstable();
    let ranks: HashMap<u32, u32> = named.into_iter().map(|(_, id)| id).zip(0..).collect();
    let rank = |game: &Match| match order.column {
        Column::Opening => game.row.named().opening.map(|it| it.index() as u32),
        _ => ranks.get(&text(game)?).copied(),
    };
    let mut times = HashMap::new();
    if order.column == Column::Date {
        let ids: HashSet<u32> = games.iter().map(|game| game.row.date_text()).collect();
        for id in ids {
            times.extend(Date::time_of_day(&texts::text(db, id)?).map(|time| (id, time)));
        }
    }
    let mut place = 0..;
    games.sort_by_cached_key(|game| {
        let time = times.get(&game.row.date_text()).copied();
        order.timed_key(place.next().unwrap_or(0), &game.row.figures(), rank(game), time)
    });
    Ok(())
}
