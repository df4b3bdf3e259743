//! Finds xiangqi and shogi games by name or position, and shows what was played from a position.
//!
//! A [`Store`] is one SQLite file. It is a cache of the user's files, and holds nothing that cannot
//! be read from them again but their paths, which are kept beside it too. `docs/search.md` describes its layout.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use qifu_store::{Query, Store};
//!
//! # let folder = tempfile::tempdir()?;
//! # let (games, path) = (folder.path().join("a.pgn"), folder.path().join("store"));
//! # std::fs::write(&games, "[Red \"許銀川\"]\n1. 炮二平五 馬８進７ *")?;
//! let mut store = Store::create(&path)?;
//! store.index(&[games], &Default::default(), &mut |_| {})?;
//!
//! let mut query = Query::default();
//! query.text = "銀川".to_owned();
//! let mut players = Vec::new();
//! store.find(&query, &mut |hit| {
//!     players.push(hit.row().players[0].to_owned());
//!     ControlFlow::Continue(())
//! })?;
//! assert_eq!(players, ["許銀川"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod appearances;
mod arrivals;
mod batch;
mod bytes;
mod counting;
mod disk;
mod error;
mod find;
mod hit;
mod index;
mod key;
mod line;
mod lock;
mod material;
mod open;
mod path_list;
mod postings;
mod prune;
mod query;
mod rebuild;
mod roots;
mod row;
mod seal;
mod selection;
mod store;
mod stored_game;
mod tally;
mod texts;
mod tree;
mod upgrade;
mod variations;
mod writer;

#[doc(hidden)]
pub use appearances::Appearance;
pub use error::Error;
pub use hit::Hit;
pub use index::{Event, Indexed};
pub use material::{Material, MaterialError};
pub use query::Query;
pub use roots::Root;
pub use store::Store;
pub use tree::{Branch, Tree};
