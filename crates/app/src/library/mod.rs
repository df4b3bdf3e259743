//! The user's indexed games: what is there, adding to it, and asking it.

mod hits;
mod indexing;
mod query;
mod store;

pub use hits::{Hits, reaching};
pub use indexing::{IndexProgress, Indexing};
pub use query::{Answer, LibraryQuery};
pub use store::{Library, tree_notation};
