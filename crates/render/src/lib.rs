//! Pictures, animations and web pages of xiangqi and shogi records.

mod page;

pub use page::{PageOptions, page};
