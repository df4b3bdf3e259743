//! A game that is on a board.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use qifu_core::{Node, NodeId, Notation, Record, Variant};
use qifu_view::{Cursor, ViewJson, ViewOptions, usual_notation};
use serde::Deserialize;
use tauri::WebviewWindow;
use tauri::ipc::Response;

use crate::failure::{Answer, off_thread};
use crate::session::language;
use crate::shelf::{self, Id};

pub(crate) struct Game {
    pub record: Record,
    /// What a file of it is called at first.
    pub stem: String,
    /// The file that it comes from.
    pub source: Option<PathBuf>,
    /// The ply to open at, in place of the one that the record asks for.
    ply: Option<usize>,
    /// The nodes, as the board numbers them.
    order: Vec<NodeId>,
}

impl Game {
    /// A game that no file has.
    pub(crate) fn new(record: Record, ply: Option<usize>) -> Game {
        let (order, stem) = (ViewJson::node_order(&record), record.variant().name().to_owned());
        Game { order, record, stem, source: None, ply }
    }

    /// A game of a file, by its number there.
    pub(crate) fn read_from(self, path: &Path, number: u32) -> Game {
        let stem = format!("{}-{number}", path.file_stem().unwrap_or_default().display());
        Game { stem, source: Some(path.to_owned()), ..self }
    }

    pub(crate) fn node(&self, index: usize) -> Node<'_> {
        self.order.get(index).map_or(self.record.root(), |&id| self.record.node(id))
    }

    pub(crate) fn index(&self, id: NodeId) -> usize {
        self.order.iter().position(|&other| other == id).unwrap_or(0)
    }
}

/// What a board shows.
#[derive(Clone, Copy, Deserialize)]
pub(crate) struct Spot {
    game: Id,
    pub node: usize,
    pub flipped: bool,
}

impl Spot {
    pub(crate) fn game(self, window: &WebviewWindow) -> Answer<Arc<Game>> {
        shelf::get(window, self.game)
    }
}

/// The view JSON that `<qifu-board>` draws from, and the notation that suits it.
#[tauri::command]
pub(crate) async fn game_view(window: WebviewWindow, game: Id) -> Answer<Response> {
    off_thread(move || {
        let (game, mut view) = (shelf::get::<Game>(&window, game)?, ViewJson::default());
        let mut options = ViewOptions::default();
        options.ply = game.ply;
        view.add(&game.record, options);
        // The board itself shows coordinates as words; only a line of the tree is better so in xiangqi.
        let is_xiangqi_file = game.record.variant() == Variant::Xiangqi && game.source.is_some();
        let own = if is_xiangqi_file { "file" } else { "" };
        let notation = usual_notation(&game.record, language()).map_or(own, Notation::name);
        Ok(Response::new(format!(r#"{{"notation":"{notation}","view":{}}}"#, view.finish())))
    })
    .await
}

/// The node with a move number, on the line that the board is on.
#[tauri::command]
pub(crate) async fn game_go_to(window: WebviewWindow, spot: Spot, number: u32) -> Answer<usize> {
    off_thread(move || {
        let game = spot.game(&window)?;
        let mut cursor = Cursor::new(game.node(spot.node));
        cursor.go_to_number(&game.record, number);
        Ok(game.index(cursor.id()))
    })
    .await
}
