//! Changing some games of a file, while the rest of it keeps its bytes. It is internal to Qifu's apps.
//!
//! No reader says where a game lies. Its range is found by reading parts of the file, and every
//! change is proved by reading the new bytes back before they are written.

mod address;
mod anchor;
mod arrange;
mod commit;
mod edges;
mod finding;
mod fitting;
mod journal;
mod library;
mod likeness;
mod opening;
mod original;
mod plan;
mod refusal;
mod replace;
mod slots;
mod stamp;
mod stretch;
mod style;
mod wide;

pub use address::Address;
pub use anchor::Anchor;
pub use arrange::Direction;
pub use commit::{Done, SaveHeld};
pub use finding::Found;
pub use journal::Journal;
pub use likeness::Likeness;
pub use original::Original;
pub use plan::Rewrite;
pub use refusal::Refusal;
pub use stamp::Stamp;
pub use style::Style;
