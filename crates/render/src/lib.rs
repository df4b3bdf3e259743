//! Pictures, animations and web pages of xiangqi and shogi records.
//!
//! [`png()`] and [`gif()`] paint what [`qifu_view::Diagram`] lays out, so they match its SVG.
//! [`Studio`] makes a file of any [`Medium`], a web page included.
//! [`Target`] is what the apps export a game as: one of those, or a record in any format.

mod animation;
mod canvas;
mod clipping;
mod error;
mod export;
mod page;
mod palette;
mod still;
mod studio;

pub use animation::{MOST_MOVES, gif};
pub use canvas::WIDTHS;
pub use clipping::Clipping;
pub use error::RenderError;
pub use export::{Exported, Target};
pub use still::png;
pub use studio::{Medium, Studio};
