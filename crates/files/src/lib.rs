//! Finds the xiangqi and shogi games in files and folders, and streams them.
//!
//! [`scan`] reads on every core and hands the games over in the order of the input, in memory that
//! does not grow with it. A [`Table`] keeps a small row for each, to filter, sort and open again.

mod archive;
mod book;
mod bookmark;
mod browse;
mod cloud;
mod copies;
mod cutting;
mod error;
mod fold;
mod found;
mod game;
mod names;
mod options;
mod output;
mod pairs;
mod people;
mod pipeline;
mod reading;
#[doc(hidden)]
pub mod rewrite;
mod scan;
mod source;
mod stepping;
mod table;
mod text;
mod twins;
mod walk;

pub use book::{Book, BookMove};
#[doc(hidden)]
pub use bookmark::Bookmark;
pub use browse::{Copied, Entry, EntryKind, Listing, archive_of, copy_out, is_folder, whole_path};
pub use copies::fingerprint;
pub use error::ReadError;
pub use fold::{search_words, searchable};
pub use game::Game;
#[doc(hidden)]
pub use options::HAS_THREADS;
pub use options::{Cancel, Options};
pub use output::{Export, Layout, NewFile, WriteError, abandon_writes, is_same_file};
pub use people::People;
pub use scan::scan;
#[doc(hidden)]
pub use stepping::SteppedScan;
pub use table::{Column, Figures, Filter, Order, Row, Summary, Table};
#[doc(hidden)]
pub use table::{Marks, Matcher, Named, opening_headers};
pub use text::{LabelError, encode, encoding_for_label, writer_for};
pub use walk::files_under;
