//! Finding games by words, filters and position.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

use qifu_core::{Date, Position, Variant};
use qifu_files::{Cancel, Column, Filter, Order};
use rusqlite::Connection;

use crate::error::{Error, Fault, Result};
use crate::hit::{Hit, Hits, Match};
use crate::key::key_of;
use crate::row::Row;
use crate::selection::Selection;
use crate::stored_game::{StoredGame, game_id};
use crate::{Store, batch, postings, texts};

/// With more candidates than this, a batch's rows are cheaper to read than each one's game.
const MANY: usize = 128;

/// What to find. The default is every game, in the order in which they were indexed.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Query {
    /// Words that must each be part of a player, the event, place, title, opening or date, or be
    /// the result. They are never syntax.
    pub text: String,
    /// A position that the main line must reach.
    pub position: Option<Position>,
    /// Whether a xiangqi position's left-right twin counts too.
    pub mirror: bool,
    /// The filters of the games table.
    pub filter: Filter,
    /// The order of the hits.
    pub order: Order,
    /// Whether to give only the first of the hits that are copies of each other.
    pub unique: bool,
    /// The most hits to give.
    pub limit: Option<usize>,
    /// Stops the search from another thread.
    pub cancel: Cancel,
}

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
            if query.order == Order::default() {
                return search(db, query, &mut give);
            }
            let mut all = Vec::new();
            search(db, query, &mut |game| {
                all.push(game);
                Ok(ControlFlow::Continue(()))
            })?;
            sort(db, &mut all, query.order)?;
            until_break(all, &query.cancel, give).map(drop)
        })
    }
}

fn until_break<T>(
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

fn search(db: &Connection, query: &Query, take: &mut Take) -> Result<()> {
    let selection = Selection::new(db, &query.text, &query.filter)?;
    if selection.is_nothing() {
        return Ok(());
    }
    let twin = query
        .position
        .as_ref()
        .filter(|position| query.mirror && position.variant() == Variant::Xiangqi);
    let targets: Vec<Position> =
        query.position.iter().cloned().chain(twin.map(Position::mirrored)).collect();
    let search_batch = |batch| {
        if !targets.is_empty() {
            return reaching(db, batch, &targets, &selection, &query.cancel, take);
        }
        let rows = batch::rows(db, batch)?;
        let fitting = Row::all(&rows).enumerate().filter(|(_, row)| selection.accepts(row));
        until_break(fitting, &query.cancel, |(place, row)| {
            take(Match { id: game_id(batch, place), row, arrival: None })
        })
    };
    until_break(batch::visible(db)?, &query.cancel, search_batch).map(drop)
}

/// Takes the selected games of a batch that reach any of some positions. Each is replayed, so
/// there is no false hit.
pub(crate) fn reaching(
    db: &Connection,
    batch: i64,
    targets: &[Position],
    selection: &Selection,
    cancel: &Cancel,
    take: &mut Take,
) -> Result<ControlFlow<()>> {
    let mut places =
        postings::candidates(db, batch, &targets.iter().map(key_of).collect::<Vec<_>>())?;
    if places.len() > MANY && !selection.is_everything() {
        let is_selected: Vec<bool> =
            Row::all(&batch::rows(db, batch)?).map(|row| selection.accepts(&row)).collect();
        places.retain(|&place| is_selected.get(place) == Some(&true));
    }
    until_break(places, cancel, |place| {
        let id = game_id(batch, place);
        let StoredGame { row, line, .. } = StoredGame::load(db, id)?;
        match selection.accepts(&row).then(|| line.reaches(targets)).flatten() {
            Some((ply, target)) => {
                take(Match { id, row, arrival: Some((ply, target > 0, line.next_after(ply))) })
            }
            None => Ok(ControlFlow::Continue(())),
        }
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
    let rank = |game: &Match| ranks.get(&text(game)?).copied();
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
