//! Several games of a list, and what a page may have done with them.

use serde::Deserialize;

/// Some games of a list, by their keys.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", content = "keys", rename_all = "snake_case")]
pub enum Selection {
    Only(Vec<usize>),
    /// All that pass the filter, except these.
    AllBut(Vec<usize>),
}

impl Default for Selection {
    fn default() -> Selection {
        Selection::AllBut(Vec::new())
    }
}

/// What is done to the selected games, in their files.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum GamesChange {
    Delete,
    Up,
    Down,
    /// Moves them above the row with an index, which may be one past the last.
    Above {
        row: usize,
    },
    SetHeader {
        name: String,
        value: String,
    },
}
