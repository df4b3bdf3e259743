//! One game: its board, and beside it the heading and the moves.

mod advice;
mod analysis;
#[cfg(test)]
mod analysis_tests;
mod choices;
mod drawing;
mod editing;
#[cfg(test)]
mod editing_tests;
mod entry;
mod exercise;
mod graph;
mod headers;
mod holding;
#[cfg(test)]
mod lesson_tests;
#[cfg(test)]
mod mouse_tests;
mod moves;
mod notice;
mod opening;
mod pane;
mod part;
mod preview;
mod prompt;
mod questions;
mod saving;
#[cfg(test)]
mod saving_tests;
mod screen;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use opening::{Wanted, drill, new, open, show};
pub(crate) use preview::GamePreview;
