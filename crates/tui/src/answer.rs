//! What a box gives back to the screen that opened it.

use qifu_app::Change;
use qifu_view::command::Command;

pub(crate) enum Answer {
    Change(Change),
    /// The clipboard's text, for whichever screen is below.
    Pasted(String),
    /// A text to open as games of its own.
    Open(String),
    /// Drop the unsaved work, and go on with the command that was to leave.
    Discard(Command),
}
