//! Changing the game on a page's board.

use qifu_core::{Notation, Position, Record};

use super::documents::node;
use super::game::edit_state;
use super::state::Window;
use crate::editing::{ANNOTATIONS, Change, completions, endings};
use crate::error::Error;
use crate::game::OpenGame;
use crate::library::tree_notation;
use crate::protocol::{EditChoices, EditState, Id, Shown, Spot};
use crate::task::lock;

impl Window {
    pub(super) fn new_game(&self, fen: &str, is_set_up: bool) -> Result<Id, Error> {
        let game = OpenGame::new(Record::new(&Position::from_fen(fen)?));
        let document =
            if is_set_up { self.app.unsaved_document(game) } else { self.app.document(game) };
        Ok(self.documents.games.add(document))
    }

    pub(super) fn edit(&self, spot: Spot, change: Change, is_free: bool) -> Result<Shown, Error> {
        let document = self.documents.games.document(spot.game)?;
        let mut document = lock(&document);
        document.is_free = is_free;
        let at = node(document.record(), spot.node).id();
        let shown = document.change(at, change, self.language())?;
        self.show(&document, document.record().node(shown))
    }

    pub(super) fn edit_state(&self, game: Id) -> Result<EditState, Error> {
        Ok(edit_state(&lock(&*self.documents.games.document(game)?), self.language()))
    }

    pub(super) fn comment(&self, spot: Spot, text: String) -> Result<EditState, Error> {
        let document = self.documents.games.document(spot.game)?;
        let mut document = lock(&document);
        let at = node(document.record(), spot.node).id();
        document.change(at, Change::Comment(text), self.language())?;
        Ok(edit_state(&document, self.language()))
    }

    pub(super) fn keep_line(&self, game: Id, line: Spot) -> Result<Shown, Error> {
        let board = self.documents.games.get(line.game)?;
        let mut moves: Vec<_> =
            board.node(line.node).ancestors().filter_map(|it| it.played()).collect();
        moves.reverse();
        let change = Change::Line(Box::new(Record::from_moves(board.game.record.start(), &moves)));
        self.edit(Spot { game, node: 0, ..line }, change, false)
    }

    pub(super) fn completions(
        &self,
        spot: Spot,
        text: &str,
        notation: &str,
        replaces: bool,
    ) -> Result<Vec<String>, Error> {
        let board = self.documents.games.get(spot.game)?;
        let (record, language) = (&board.game.record, self.language());
        // What is offered must be read back as the same move, which UCI's ranks may not be.
        let shown = Notation::from_name(notation).or_else(|| record.notation());
        let notation = shown.filter(|&it| it != Notation::Uci && it.variant() == record.variant());
        let usual = || tree_notation(&self.app.settings().0, record.variant(), language);
        Ok(completions(board.node(spot.node), replaces, text, notation.unwrap_or_else(usual)))
    }

    pub(super) fn edit_choices(&self, game: Id) -> Result<EditChoices, Error> {
        let (variant, language) =
            (self.documents.games.get(game)?.game.record.variant(), self.language());
        Ok(EditChoices {
            endings: endings(variant).iter().map(|&(_, name)| language.say(name)).collect(),
            annotations: ANNOTATIONS
                .map(|(number, sign, name)| (number, sign, language.say(name)))
                .into(),
        })
    }
}
