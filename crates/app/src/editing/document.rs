//! An open game that can be changed.

use qifu_core::{NodeId, Record};
use qifu_view::{Language, Message};

use super::change::Change;
use super::edits::edits;
use super::history::{History, Revision};
use crate::app::App;
use crate::error::Error;
use crate::game::OpenGame;

/// An open game, with its history.
pub struct Document {
    /// Whether any move is taken that can be put on the board, by either side.
    pub is_free: bool,
    game: OpenGame,
    history: History,
    /// The state that its file has, if that is any.
    saved: Option<Revision>,
    /// The node whose comment the last change wrote.
    commenting: Option<NodeId>,
}

impl App {
    /// Lets a game be changed. Until it is, closing it loses nothing.
    pub fn document(&self, game: OpenGame) -> Document {
        Document {
            is_free: false,
            game,
            history: History::default(),
            saved: Some(0),
            commenting: None,
        }
    }

    /// The same for a game that is work already, as a position is that was set up.
    pub fn unsaved_document(&self, game: OpenGame) -> Document {
        Document { saved: None, ..self.document(game) }
    }
}

impl Document {
    /// The game as it is now.
    pub fn game(&self) -> &OpenGame {
        &self.game
    }

    /// Its headers and moves.
    pub fn record(&self) -> &Record {
        &self.game.record
    }

    /// Whether closing it would lose work.
    pub fn is_unsaved(&self) -> bool {
        self.saved != Some(self.history.revision())
    }

    /// A number for the record's state. Whatever is worked out from the record is stale once it differs.
    pub fn revision(&self) -> u64 {
        self.history.revision()
    }

    /// Whether there is a step to take back.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Whether there is a step to make again.
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Makes a change at a node, and returns the node to show. Any other id may be stale afterwards.
    ///
    /// # Errors
    ///
    /// If the change is refused, as an illegal move is. The game is then as it was.
    pub fn change(
        &mut self,
        at: NodeId,
        change: Change,
        language: Language,
    ) -> Result<NodeId, Error> {
        let commented = self.commenting.take();
        let (record, before) = (&mut self.game.record, self.history.revision());
        // The ply that a search has found is for the first showing.
        self.game.ply = None;
        match change {
            Change::Undo => self.history.undo(record).ok_or(Error::Refused(Message::NothingToUndo)),
            Change::Redo => self.history.redo(record).ok_or(Error::Refused(Message::NothingToRedo)),
            _ => {
                let is_comment = matches!(change, Change::Comment(_));
                let stays = matches!(
                    change,
                    Change::Headers(_) | Change::VariationUp | Change::VariationDown
                );
                let (edits, shown) = edits(record, at, change, self.is_free, language)?;
                // A save in between is a state to come back to.
                let joins = is_comment && commented == Some(at) && self.saved != Some(before);
                let node = self.history.make(record, edits, joins)?;
                let has_changed = self.history.revision() != before;
                self.commenting =
                    (is_comment && (has_changed || commented == Some(at))).then_some(at);
                Ok(node.filter(|_| !stays).unwrap_or(shown))
            }
        }
    }
}
