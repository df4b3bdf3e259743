//! The table of games.
