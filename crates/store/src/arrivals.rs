//! The games of a batch that reach a position, and what each played next, without replaying many.

use std::slice;

use qifu_core::Position;
use rusqlite::Connection;

use crate::error::{Fault, Result};
use crate::key::key_of;
use crate::line::Ply;
use crate::row::Row;
use crate::selection::Selection;
use crate::stored_game::{StoredGame, game_id};
use crate::{batch, postings};

/// With more games than this, a batch's rows are cheaper to read than each one's game.
pub(crate) const MANY: usize = 128;

/// Visits the selected games whose main line reaches a position or, if it is given second, its twin.
/// A move from the twin is mirrored.
pub(crate) fn each(
    db: &Connection,
    batch: i64,
    targets: &[Position],
    selection: &Selection,
    visit: &mut dyn FnMut(&Row, Ply),
) -> Result<()> {
    // Each game's place, with its next move where that is stored.
    let mut games: Vec<(usize, Option<Ply>)> = Vec::new();
    for (number, key) in targets.iter().map(key_of).enumerate() {
        let Some(stored) = batch::frequent(db, "arrivals", batch, key)? else {
            let places = postings::candidates(db, batch, slice::from_ref(&key))?;
            games.extend(places.into_iter().map(|place| (place, None)));
            continue;
        };
        games.extend(stored.as_chunks().0.iter().map(|&[a, b, c, d]| {
            let next = Ply(u16::from_le_bytes([c, d]));
            (
                u16::from_le_bytes([a, b]).into(),
                Some(if number == 0 { next } else { next.mirrored() }),
            )
        }));
    }
    games.sort_by_key(|&(place, _)| place);
    let rows = if games.len() > MANY { batch::rows(db, batch)? } else { Vec::new() };
    for game in games.chunk_by(|a, b| a.0 == b.0) {
        let (place, next) = game[0];
        let row = rows.as_chunks().0.get(place).map(|&bytes| Row(bytes));
        match (row, next) {
            (Some(row), _) if !selection.accepts(&row) => {}
            // Only a replay tells which of the two positions a game reaches first.
            (Some(row), Some(next)) if game.len() == 1 => visit(&row, next),
            (None, _) if !rows.is_empty() => return Err(Fault::Corrupt),
            _ => {
                let StoredGame { row, line, .. } = StoredGame::load(db, game_id(batch, place))?;
                if let Some((ply, target)) =
                    line.reaches(targets).filter(|_| selection.accepts(&row))
                {
                    let next = line.next_after(ply);
                    visit(&row, if target == 0 { next } else { next.mirrored() });
                }
            }
        }
    }
    Ok(())
}
