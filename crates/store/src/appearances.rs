//! A player's games, with what statistics are made of.

use std::collections::hash_map::Entry;
use std::ops::ControlFlow;
use std::sync::Arc;

use qifu_core::Side;
use qifu_files::{Figures, Named};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::error::{Error, Result};
use crate::selection::Selection;
use crate::{Query, Store, find, texts};

/// One player in one game.
#[derive(Clone, Debug)]
pub struct Appearance {
    /// The player's side.
    pub side: Side,
    /// The player's name and the opponent's, as the game has them.
    pub names: [Arc<str>; 2],
    /// The result, the date and the ratings.
    pub figures: Figures,
    /// What the moves are called.
    pub named: Named,
}

impl Store {
    /// Each time that the player of a query's filter is in one of its games. Copies count once.
    ///
    /// # Errors
    ///
    /// If the store cannot be read, or the query is cancelled.
    #[doc(hidden)]
    pub fn appearances(&self, query: &Query) -> std::result::Result<Vec<Appearance>, Error> {
        self.read(|db| {
            let (selection, mut all) = (Selection::new(db, query)?, Vec::new());
            let (mut groups, mut names) =
                (FxHashSet::default(), FxHashMap::<u32, Arc<str>>::default());
            let mut name = |id| -> Result<Arc<str>> {
                Ok(match names.entry(id) {
                    Entry::Occupied(known) => known.get().clone(),
                    Entry::Vacant(new) => new.insert(texts::text(db, id)?.into()).clone(),
                })
            };
            find::search(db, query, &selection, &mut |game| {
                let (row, is_new) = (game.row, groups.insert(game.row.group()));
                for side in Side::BOTH
                    .into_iter()
                    .filter(|&it| is_new && selection.sides(&row)[it as usize])
                {
                    let [own, other] =
                        [side, side.other()].map(|it| name(row.texts()[it as usize]));
                    all.push(Appearance {
                        side,
                        names: [own?, other?],
                        figures: row.figures(),
                        named: row.named(),
                    });
                }
                Ok(ControlFlow::Continue(()))
            })?;
            Ok(all)
        })
    }
}
