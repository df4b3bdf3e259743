//! The boards on which the app answers the user's moves: play, second tries and drills.

mod board;
mod clocks;
mod drill;
mod opponent;
mod play;
mod problems;
mod retry;
mod schedule;

pub use clocks::TimeControl;
pub use play::{MatchChoices, MatchOptions, match_choices};
