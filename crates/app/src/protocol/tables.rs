//! What the requests about several games of a list carry.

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
