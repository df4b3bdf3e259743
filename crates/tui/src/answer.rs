//! What a box gives back to the screen that opened it.

use qifu_app::{Change, CollectionChange, Criteria, MatchOptions, SaveOptions};
use qifu_view::command::Command;

pub(crate) enum Answer {
    Change(Change),
    /// Analyse the game, for so many seconds a position.
    Analyse(f32),
    /// Narrow a table, a search or the tree.
    Criteria(Criteria),
    /// Play against the engine.
    Match(MatchOptions),
    /// The clipboard's text, for whichever screen is below.
    Pasted(String),
    /// A text to open as games of its own.
    Open(String),
    /// Save, and then go on with the command that was to leave, if there was one.
    Save(SaveOptions, Option<Command>),
    /// Change the games of a table's files.
    Collection(CollectionChange, SaveOptions),
    /// Drop the unsaved work, and go on with the command that was to leave.
    Discard(Command),
}
