//! Counting the games of a query by their next move, each set of copies once.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use qifu_core::Position;
use rusqlite::Connection;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::error::Result;
use crate::find::until_break;
use crate::key::key_of;
use crate::line::{Ply, which_of};
use crate::row::Row;
use crate::selection::Selection;
use crate::stored_game::{StoredGame, game_id};
use crate::tally::{Tallies, Tally};
use crate::variations::variation_key;
use crate::{Query, arrivals, batch, postings};

/// How many games reach the position, and their moves. With variations, a game may have several.
pub(crate) fn count(db: &Connection, query: &Query) -> Result<(u64, Tallies)> {
    let (selection, targets) = (Selection::new(db, query)?, query.targets());
    let (mut tallies, mut originals, mut copies) =
        (Tallies::default(), Vec::new(), FxHashMap::default());
    let batches = if selection.is_nothing() { Vec::new() } else { batch::visible(db)? };
    _ = until_break(&batches, &query.cancel, |&batch| {
        if let ([position], true) = (&targets[..], selection.is_everything())
            && let Some(stored) = batch::frequent(db, "tallies", batch, key_of(position))?
        {
            return tallies.add_packed(&stored).map(ControlFlow::Continue);
        }
        let visit = &mut |row: &Row, next| match row.is_copy() {
            true if selection.is_everything() => {}
            true => _ = copies.entry(row.group()).or_insert((*row, next)),
            false => {
                originals.push(row.group());
                tallies.count(next, row);
            }
        };
        arrivals::each(db, batch, &targets, &selection, visit).map(ControlFlow::Continue)
    })?;
    // A filter may accept a copy and not its original.
    originals.iter().for_each(|group| _ = copies.remove(group));
    copies.values().for_each(|(row, next)| tallies.count(*next, row));
    let mut games = tallies.0.values().map(Tally::games).fold(0, u64::saturating_add);
    let mut counted = FxHashSet::default();
    _ = until_break(batches.iter().filter(|_| query.variations), &query.cancel, |&batch| {
        let keys: Vec<u64> = targets.iter().map(variation_key).collect();
        for place in postings::candidates(db, batch, &keys)? {
            let game = StoredGame::load(db, game_id(batch, place))?;
            if selection.accepts(&game.row) {
                let (main, moves) = next_moves(&game, &targets, query.mirror);
                let mut is_new = |next| counted.insert((game.row.group(), next));
                games += u64::from(main.is_none() && !moves.is_empty() && is_new(None));
                let others =
                    moves.into_iter().filter(|&next| Some(next) != main && is_new(Some(next)));
                others.for_each(|next| tallies.count(next, &game.row));
            }
        }
        Ok(ControlFlow::Continue(()))
    })?;
    Ok((games, tallies))
}

/// The main line's move from a position, and those of the variations.
fn next_moves(
    game: &StoredGame,
    targets: &[Position],
    mirror: bool,
) -> (Option<Ply>, BTreeSet<Ply>) {
    let turned = |next: Ply, target| if target == 0 { next } else { next.mirrored() };
    let main =
        game.line.reaches(targets).map(|(ply, target)| turned(game.line.next_after(ply), target));
    let joins_twins = mirror && targets[0].mirrored().repeats(&targets[0]);
    let mut moves = BTreeSet::new();
    game.variations.walk(&game.line, |position, _, next| {
        let next = which_of(targets, position).map(|target| turned(next, target));
        let has_twin = |it: &Ply| {
            joins_twins && (main == Some(it.mirrored()) || moves.contains(&it.mirrored()))
        };
        let next = next.filter(|it| !has_twin(it));
        moves.extend(next);
        ControlFlow::<()>::Continue(())
    });
    (main, moves)
}
