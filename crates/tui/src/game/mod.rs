//! One game: its board, and beside it the heading and the moves.

mod choices;
mod headers;
#[cfg(test)]
mod lesson_tests;
mod moves;
mod notice;
mod opening;
mod pane;
mod preview;
mod screen;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use opening::{Wanted, open};
pub(crate) use preview::GamePreview;
