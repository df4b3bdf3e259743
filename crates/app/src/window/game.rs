//! The game on a page's board.

use qifu_core::{Node, NodeId, Notation, Variant};
use qifu_render::Clipping;
use qifu_view::{Cursor, Language, ViewJson, ViewOptions, usual_notation};
use serde_json::value::RawValue;

use super::documents::node;
use super::excerpt::Excerpt;
use super::state::Window;
use crate::clipboard::Copyable;
use crate::editing::{Document, legal_moves};
use crate::error::Error;
use crate::game::{GameSource, OpenGame, Played};
use crate::protocol::{EditState, Id, Shown, Spot, TreeStep};
use crate::task::lock;

pub(super) fn edit_state(document: &Document, language: Language) -> EditState {
    EditState {
        name: document.game().name(),
        is_unsaved: document.is_unsaved(),
        can_undo: document.can_undo(),
        can_redo: document.can_redo(),
        revision: document.revision() as u32,
        standing: document.standing(language),
    }
}

impl Window {
    pub(super) fn add_game(&self, game: OpenGame) -> Id {
        self.documents.games.add(self.app.document(game))
    }

    pub(super) fn view(&self, id: Id, at: Option<usize>) -> Result<Shown, Error> {
        let document = self.documents.games.document(id)?;
        let document = lock(&document);
        self.show(
            &document,
            at.map_or(document.game().first_node(), |at| node(document.record(), at)),
        )
    }

    pub(super) fn show(&self, document: &Document, at: Node) -> Result<Shown, Error> {
        let game = document.game();
        let excerpt = Excerpt::around(&game.record, at);
        let shown = excerpt.as_ref().map_or(&*game.record, |excerpt| &excerpt.record);
        let mut view = ViewJson::default();
        view.set_file_name(&game.source.as_ref().map(GameSource::name).unwrap_or_default());
        let mut options = ViewOptions::default();
        options.hides_analysis = true;
        view.add(shown, options);
        let own_id = |id: NodeId| excerpt.as_ref().map_or(id, |it| it.ids[id.index()]).index();
        let ids: Vec<usize> = ViewJson::node_order(shown).into_iter().map(own_id).collect();
        // The board itself shows coordinates as words; only a line of the tree is better so in xiangqi.
        let is_read_xiangqi = game.record.variant() == Variant::Xiangqi && game.source.is_some();
        let own = if is_read_xiangqi { "file" } else { "" };
        Ok(Shown {
            view: RawValue::from_string(view.finish())?,
            notation: usual_notation(&game.record, self.language()).map_or(own, Notation::name),
            at: ids.iter().position(|&id| id == at.id().index()).unwrap_or(0),
            ids,
            serves: excerpt.map(|it| it.serves.into_iter().map(NodeId::index).collect()),
            moves: legal_moves(at),
            state: edit_state(document, self.language()),
        })
    }

    pub(super) fn go_to_number(&self, spot: Spot, number: u32) -> Result<usize, Error> {
        let board = self.documents.games.get(spot.game)?;
        let mut cursor = Cursor::new(board.node(spot.node));
        cursor.go_to_number(&board.game.record, number);
        Ok(cursor.id().index())
    }

    pub(super) fn play(&self, spot: Spot, coordinates: &str) -> Result<TreeStep, Error> {
        let board = self.documents.games.get(spot.game)?;
        match board.game.play(board.node(spot.node).id(), coordinates) {
            Some(Played::Node(id)) => Ok(TreeStep::Node(id.index())),
            Some(Played::Line(line)) => Ok(TreeStep::Line(self.add_game(*line))),
            None => Err(Error::other("this move is not legal here")),
        }
    }

    pub(super) fn clipping(&self, spot: Spot, what: Copyable) -> Result<Clipping, Error> {
        let board = self.documents.games.get(spot.game)?;
        board.game.clipping(what, board.node(spot.node).id(), spot.flipped, self.language())
    }

    pub(super) fn copy(&self, spot: Spot, what: Copyable) -> Result<String, Error> {
        let clipping = self.clipping(spot, what)?;
        self.app.host.set_clipboard(clipping.text)?;
        Ok(clipping.news)
    }
}
