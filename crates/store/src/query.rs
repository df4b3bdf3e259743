//! What a search or a tree is asked.

use std::path::PathBuf;

use qifu_core::{Position, Variant};
use qifu_files::{Cancel, Filter, Order};

use crate::Material;

/// What to find. The default is every game, in the order in which they were indexed.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Query {
    /// Words that must each be part of a player, the event, place, title, opening or date, or of a
    /// name below the indexed path, or be the result. They are never syntax.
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
    /// Whether the position may be in a variation too.
    pub variations: bool,
    /// The pieces that the main line must come to.
    pub material: Option<Material>,
    /// The folder, archive or file that the games must be in.
    pub folder: Option<PathBuf>,
}

impl Query {
    /// The position, and then its twin if that counts and differs.
    pub(crate) fn targets(&self) -> Vec<Position> {
        let twin =
            self.position.as_ref().filter(|it| self.mirror && it.variant() == Variant::Xiangqi);
        let twin = twin.and_then(|it| Some(it.mirrored()).filter(|twin| !twin.repeats(it)));
        self.position.iter().cloned().chain(twin).collect()
    }
}
