//! The names of openings: ECCO's in xiangqi, and in shogi the kind of game, the strategies and the castles.
//!
//! The definitions are the text files in `tables/`, which explain themselves. No opening has code of its own.
//!
//! ```
//! use qifu_core::Format;
//! use qifu_openings::Naming;
//!
//! let record = &Format::Pgn.read("1. 炮八平五 马２进３ 2. 马八进七 马８进７ *")[0];
//! let opening = Naming::of(record).opening.unwrap();
//! assert_eq!((opening.code(), opening.names()[0].as_str()), ("C00", "Central Cannon vs Screen Horses"));
//! ```

mod ecco;
mod ecco_words;
mod families;
mod naming;
mod shogi;
mod shogi_table;

#[doc(hidden)]
pub use families::Family;
pub use naming::{Feature, Features, Naming, Opening, Reached};

/// The definitions. Whoever keeps an [`Opening::index`] or [`Features`] must notice when these change.
#[doc(hidden)]
pub static TABLES: [&str; 2] =
    [include_str!("../tables/ecco.txt"), include_str!("../tables/shogi.txt")];
