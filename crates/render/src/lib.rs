//! Pictures, animations and web pages of xiangqi and shogi records.
//!
//! [`png()`] and [`gif()`] paint what [`qifu_view::Diagram`] lays out, so they match its SVG.
//! [`Exporter`] makes a file of any [`Medium`], a web page or a [`Sheet`] included, or an [`Embed`].
//! [`Target`] is what the apps export a game as: one of those, or a record in any format.

mod animation;
mod canvas;
mod clipping;
mod embed;
mod error;
mod exporter;
mod html;
mod lettering;
mod page;
mod palette;
mod sheet;
mod still;
mod target;

pub use animation::gif;
pub use clipping::Clipping;
pub use embed::Embed;
pub use error::{MAX_GIF_MOVES, RenderError, WIDTHS};
pub use exporter::{Additions, Exporter, Medium};
pub use sheet::Sheet;
pub use still::png;
pub use target::{Exported, Target};

/// The former name of [`Exporter`].
#[deprecated(note = "renamed to `Exporter`")]
pub type Studio = Exporter;

/// The former name of [`MAX_GIF_MOVES`].
#[deprecated(note = "renamed to `MAX_GIF_MOVES`")]
pub const MOST_MOVES: usize = MAX_GIF_MOVES;
