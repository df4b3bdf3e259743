//! The user's indexed games: what is there, adding to it, and asking it.

mod criteria;
mod hits;
mod indexing;
mod names;
mod player;
mod query;
mod statistics;
mod store;

pub use criteria::{Criteria, CriteriaField, Narrowed};
pub use hits::{Hits, reaching};
pub use indexing::{IndexProgress, Indexing};
pub use names::{Correction, Players};
pub use player::{PlayerPage, PlayerRow, PlayerSearch, PlayerSection};
pub use query::{Answer, LibraryQuery};
pub use statistics::{Results, SideStatistics, Statistics};
pub use store::{Library, tree_notation};
