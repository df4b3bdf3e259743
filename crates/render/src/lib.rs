//! Pictures, animations and web pages of xiangqi and shogi records.
//!
//! [`png()`] and [`gif()`] paint what [`qifu_view::Diagram`] lays out, so they match its SVG.

mod animation;
mod canvas;
mod error;
mod page;
mod palette;
mod still;

pub use animation::{MOST_MOVES, gif};
pub use canvas::WIDTHS;
pub use error::RenderError;
pub use page::{PageOptions, page};
pub use still::png;
