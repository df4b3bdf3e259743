//! The game on a page's board.

use qifu_core::{Node, NodeId, Notation, Variant};
use qifu_view::{Cursor, ViewJson, ViewOptions, usual_notation};
use serde_json::value::RawValue;

use super::documents::BoardGame;
use super::state::Window;
use crate::clipboard::Copyable;
use crate::error::Error;
use crate::game::{GameSource, OpenGame, Played};
use crate::protocol::{Id, Shown, Spot, TreeStep};

impl BoardGame {
    pub(super) fn node(&self, index: usize) -> Node<'_> {
        let record = &self.game.record;
        self.order.get(index).map_or(record.root(), |&id| record.node(id))
    }

    fn index(&self, id: NodeId) -> usize {
        self.order.iter().position(|&other| other == id).unwrap_or(0)
    }
}

impl Window {
    pub(super) fn add_game(&self, game: OpenGame) -> Id {
        self.documents.games.add(BoardGame { order: ViewJson::node_order(&game.record), game })
    }

    pub(super) fn view(&self, id: Id) -> Result<Shown, Error> {
        let game = &self.documents.games.get(id)?.game;
        let (mut view, mut options) = (ViewJson::default(), ViewOptions::default());
        options.ply = game.ply;
        view.set_file_name(&game.source.as_ref().map(GameSource::name).unwrap_or_default());
        view.add(&game.record, options);
        // The board itself shows coordinates as words; only a line of the tree is better so in xiangqi.
        let own = if game.record.variant() == Variant::Xiangqi && game.source.is_some() {
            "file"
        } else {
            ""
        };
        let notation = usual_notation(&game.record, self.language()).map_or(own, Notation::name);
        Ok(Shown { view: RawValue::from_string(view.finish())?, notation })
    }

    pub(super) fn go_to_number(&self, spot: Spot, number: u32) -> Result<usize, Error> {
        let board = self.documents.games.get(spot.game)?;
        let mut cursor = Cursor::new(board.node(spot.node));
        cursor.go_to_number(&board.game.record, number);
        Ok(board.index(cursor.id()))
    }

    pub(super) fn play(&self, spot: Spot, coordinates: &str) -> Result<TreeStep, Error> {
        let board = self.documents.games.get(spot.game)?;
        match board.game.play(board.node(spot.node).id(), coordinates) {
            Some(Played::Node(id)) => Ok(TreeStep::Node(board.index(id))),
            Some(Played::Line(line)) => Ok(TreeStep::Line(self.add_game(*line))),
            None => Err(Error::other("this move is not legal here")),
        }
    }

    pub(super) fn copy(&self, spot: Spot, what: Copyable) -> Result<String, Error> {
        let board = self.documents.games.get(spot.game)?;
        let node = board.node(spot.node).id();
        let clipping = board.game.clipping(what, node, spot.flipped, self.language())?;
        self.app.host.set_clipboard(clipping.text)?;
        Ok(clipping.news)
    }
}
