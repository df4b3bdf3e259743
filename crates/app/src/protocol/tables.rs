//! What the replies about several games of a table carry.

use serde::Serialize;

use super::request::Id;
use crate::editing::HeaderField;

/// How a change of some games stands.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum GamesOutcome {
    /// The job waits for an answer, and is released afterwards.
    Ask { job: Id, text: String, notes: Vec<String>, answers: Vec<String> },
    /// Without a table, no file had to change.
    Done { news: String, table: Option<Reread> },
}

/// A table that has been read again, with the same filter and order. The old one is still open.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reread {
    pub id: Id,
    /// The new keys of the games that were asked about, or changed.
    pub keys: Vec<usize>,
}

/// What the selected games are like, going by the first.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GamesHeaders {
    /// How many they are, in words.
    pub count: String,
    pub fields: Vec<HeaderField>,
    /// The values that the result can have, each with its words.
    pub results: Vec<[String; 2]>,
}
