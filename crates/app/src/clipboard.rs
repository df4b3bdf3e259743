//! Copying a position, a game or a tag, and pasting a record.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use qifu_core::NodeId;
use qifu_render::Clipping;
use qifu_view::{Language, Message};

use crate::app::App;
pub use crate::copy_as::Copyable;
use crate::copy_as::{self, CopyGroup};
use crate::error::Error;
use crate::game::OpenGame;
use crate::task::lock;

impl OpenGame {
    /// The menu of "Copy as" at a node. A part that has no moves is left out.
    pub fn copy_choices(&self, node: NodeId, language: Language) -> Vec<CopyGroup> {
        copy_as::choices(&self.record, node, language)
    }

    /// The text for the clipboard, and what to tell the user of it.
    ///
    /// # Errors
    ///
    /// If the format cannot hold the game's start.
    pub fn clipping(
        &self,
        what: Copyable,
        node: NodeId,
        flipped: bool,
        language: Language,
    ) -> Result<Clipping, Error> {
        let node = self.record.node(node);
        Ok(match what {
            Copyable::Position => Clipping::position(&node.position(), language),
            Copyable::Game => Clipping::game(&self.record, language)?,
            Copyable::Tag => Clipping::tag(&self.record, node, flipped, language)?,
            Copyable::As(part, form) => {
                copy_as::clipping(&self.record, node, (part, form), language)?
            }
        })
    }
}

impl App {
    /// Holds the clipboard's text as a file, if it is a record, and gives its path.
    pub(crate) fn paste(&self, language: Language) -> Result<PathBuf, Error> {
        self.hold_pasted(&self.host.clipboard()?, language)
    }

    /// The same for a text that came another way, as a terminal's paste does.
    ///
    /// # Errors
    ///
    /// If it is no record.
    pub fn hold_pasted(&self, text: &str, language: Language) -> Result<PathBuf, Error> {
        if text.trim().is_empty() {
            return Err(Error::NothingToPaste);
        }
        // The mark overrules whatever encoding the text says that its file once had.
        let bytes = format!("\u{feff}{}", text.trim_start_matches('\u{feff}')).into_bytes();
        let mut pasted = lock(&self.pasted);
        let folder = format!("clipboard-{}", pasted.len() + 1);
        let paths = [Path::new(&folder).join(language.say(Message::Pasted))];
        pasted.insert(paths[0].clone(), bytes.into());
        drop(pasted);
        let mut refusal = None;
        qifu_files::scan(&paths, &self.options_for(&paths), drop, |first| {
            refusal = first.err().map(|error| error.cause().to_string());
            ControlFlow::Break(())
        });
        let [path] = paths;
        refusal.map_or(Ok(path), |cause| Err(Error::PastedNoRecord(cause)))
    }
}
