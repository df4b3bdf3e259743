//! An open game that can be changed.

use std::path::PathBuf;
use std::sync::Arc;

use qifu_core::{Edit, NodeId, Record};
use qifu_view::{Language, Message};

use super::change::Change;
use super::edits::edits;
use super::history::{History, Revision};
use super::standing::Standing;
use crate::app::App;
use crate::error::Error;
use crate::game::OpenGame;
use crate::recovery::Backup;
use crate::saving::{Home, Link, SaveAs, SaveJob, SaveOptions, SaveReceipt};

/// An open game, with its history.
pub struct Document {
    /// Whether any move is taken that can be put on the board, by either side.
    pub is_free: bool,
    game: OpenGame,
    history: History,
    /// The state that its file has, if that is any.
    saved: Option<Revision>,
    /// The node whose comment the last change wrote, and what engines had written there before.
    commenting: Option<(NodeId, String)>,
    /// The node that the last change led to, where recovered work opens.
    edited: NodeId,
    link: Arc<Link>,
    backup: Backup,
    /// Whether it is only there to be looked at or tried, so that it is never unsaved.
    is_scratch: bool,
    exercise: Option<Box<dyn Exercise>>,
}

/// Something that takes the user's moves in a document and answers them. While it is called, the
/// document takes changes as usual.
pub(crate) trait Exercise: Send {
    /// Takes a change in the document's place, and gives the node to show.
    fn change(
        &mut self,
        board: &mut Document,
        at: NodeId,
        change: Change,
        language: Language,
    ) -> Result<NodeId, Error>;

    /// Takes in finished work, and gives the node to show if the board has changed.
    fn poll(&mut self, board: &mut Document) -> Option<NodeId>;

    fn standing(&self, board: &Document, language: Language) -> Standing;

    /// Whether the document is an ordinary one again.
    fn is_finished(&self) -> bool {
        false
    }
}

impl App {
    /// Lets a game be changed. Until it is, closing it loses nothing.
    pub fn document(&self, game: OpenGame) -> Document {
        self.document_at(self.home_of(&game), game, Some(0), self.backup())
    }

    /// The same for a game that is work already, as a position is that was set up.
    pub fn unsaved_document(&self, game: OpenGame) -> Document {
        self.document_at(self.home_of(&game), game, None, self.backup())
    }

    /// The same for one that is no work, however it is changed: an engine's line, or a problem.
    pub fn scratch_document(&self, game: OpenGame) -> Document {
        Document { is_scratch: true, ..self.document(game) }
    }

    /// A new game, which its first save adds to a file.
    pub fn new_game_in(&self, file: PathBuf, game: OpenGame) -> Document {
        self.document_at(Home::Joining(self.whole_path(&file)), game, None, self.backup())
    }

    pub(crate) fn document_at(
        &self,
        home: Home,
        game: OpenGame,
        saved: Option<Revision>,
        backup: Backup,
    ) -> Document {
        let (history, link) = (History::default(), Arc::new(Link::new(home, saved)));
        let (edited, commenting) = (game.first_node().id(), None);
        let mut document = Document {
            is_free: false,
            game,
            history,
            saved,
            commenting,
            edited,
            link,
            backup,
            is_scratch: false,
            exercise: None,
        };
        document.back_up();
        document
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
        !self.is_scratch && self.saved != Some(self.history.revision())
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

    /// The game as it is now, for [`App::save`].
    pub fn save_job(&self, options: SaveOptions) -> SaveJob {
        SaveJob::new(self.game.clone(), self.revision(), self.link.clone(), options)
    }

    /// What the Save As prompt starts with.
    pub fn save_as(&self) -> SaveAs {
        SaveAs::of(&self.game, &self.link.home())
    }

    /// Takes note of a save. What has been changed since its job was made stays unsaved.
    pub fn saved(&mut self, receipt: SaveReceipt) {
        // Saves may end in any order, and the link knows which was written last.
        self.saved = self.link.saved();
        receipt.move_in(&mut self.game, &self.link.home());
        self.back_up();
    }

    /// Gives its unsaved work up, so that the next start does not offer it back.
    pub fn discard(&mut self) {
        self.backup.remove();
    }

    fn back_up(&mut self) {
        if self.is_unsaved() {
            self.backup.keep(&self.game, self.edited, &self.link)
        } else {
            self.backup.remove()
        }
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
        if let Some(mut exercise) = self.exercise.take() {
            let shown = exercise.change(self, at, change, language);
            self.exercise = Some(exercise).filter(|it| !it.is_finished());
            return shown;
        }
        let before = self.revision();
        let shown = self.make(at, change, language);
        if self.revision() != before {
            self.edited = shown.as_ref().copied().unwrap_or_default();
            self.back_up();
        }
        shown
    }

    /// Lets an opponent move and the clocks run. Gives the node to show if the game has changed.
    pub fn poll(&mut self) -> Option<NodeId> {
        let mut exercise = self.exercise.take()?;
        let shown = exercise.poll(self);
        self.exercise = Some(exercise);
        shown
    }

    /// How it stands, if it is a game against an engine, a second try or a drill.
    pub fn standing(&self, language: Language) -> Option<Standing> {
        Some(self.exercise.as_ref()?.standing(self, language))
    }

    pub(crate) fn with_exercise(self, exercise: impl Exercise + 'static) -> Document {
        Document { exercise: Some(Box::new(exercise)), ..self }
    }

    /// Makes an exercise's edits, as a step of their own or as more of the last.
    pub(crate) fn apply(&mut self, edits: Vec<Edit>, joins_last: bool) {
        if let Ok(Some(node)) = self.history.make(&mut self.game.record, edits, joins_last) {
            self.edited = node;
            self.back_up();
        }
    }

    /// Puts another position on a scratch board.
    pub(crate) fn restart(&mut self, record: Record) {
        self.game = OpenGame::new(record);
        self.history.forget();
    }

    fn make(&mut self, at: NodeId, change: Change, language: Language) -> Result<NodeId, Error> {
        let commented = self.commenting.take();
        let (record, before) = (&mut self.game.record, self.history.revision());
        // These are for the first showing.
        (self.game.ply, self.game.resumes_at) = (None, None);
        match change {
            Change::Undo => self.history.undo(record).ok_or(Error::Refused(Message::NothingToUndo)),
            Change::Redo => self.history.redo(record).ok_or(Error::Refused(Message::NothingToRedo)),
            _ => {
                let commented = commented.filter(|(node, _)| *node == at);
                let goes_on = commented.is_some();
                // The user writes only the prose. What is half typed may look like an engine's.
                let (change, kept) = match change {
                    Change::Comment(prose) => {
                        let kept =
                            commented.map_or_else(|| record.node(at).engine_text(), |it| it.1);
                        let parts = [&*kept, &prose].into_iter().filter(|it| !it.is_empty());
                        (Change::Comment(parts.collect::<Vec<_>>().join("\n")), Some(kept))
                    }
                    _ => (change, None),
                };
                let stays = matches!(
                    change,
                    Change::Headers(_)
                        | Change::Analysis(_)
                        | Change::VariationUp
                        | Change::VariationDown
                );
                let (edits, shown) = edits(record, at, change, self.is_free, language)?;
                // A save in between is a state to come back to.
                let joins = kept.is_some() && goes_on && self.saved != Some(before);
                let node = self.history.make(record, edits, joins)?;
                let has_changed = self.history.revision() != before;
                self.commenting = kept.filter(|_| has_changed || goes_on).map(|kept| (at, kept));
                Ok(node.filter(|_| !stays).unwrap_or(shown))
            }
        }
    }
}
