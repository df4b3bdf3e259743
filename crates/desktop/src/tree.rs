//! The opening tree of the position on a board, and playing its moves.

use qifu_core::{Move, Node, Position, Record, Variant};
use qifu_settings::Settings;
use qifu_view::{grouped, tree_notation};
use serde::Serialize;
use serde_json::{Value, json};
use tauri::WebviewWindow;

use crate::failure::{Answer, off_thread};
use crate::game::{Game, Spot};
use crate::library;
use crate::shelf::{self, Id};

/// The next moves in the library's games, unless it is empty.
#[tauri::command]
pub(crate) async fn tree(window: WebviewWindow, spot: Spot) -> Answer<Option<Value>> {
    off_thread(move || {
        let Some(store) = library::filled_store()? else { return Ok(None) };
        let (game, settings) = (spot.game(&window)?, Settings::load().0);
        let (node, variant) = (game.node(spot.node), game.record.variant());
        let position = node.position();
        let tree = store.tree(&position, &Default::default(), &Default::default())?;
        let notation =
            settings.notation(variant).unwrap_or(tree_notation(variant, settings.language()));
        let branches = tree.branches.iter().map(|branch| {
            json!({
                "move": branch.played.coordinates(variant),
                "text": notation.write(&position, branch.played, node.played().map(Move::to)),
                "games": grouped(branch.games),
                "share": tree.share(branch),
                "results": branch.results(),
                "about": [branch.period(), branch.notable.clone().unwrap_or_default()],
                "inGame": node.children().any(|child| child.played() == Some(branch.played)),
            })
        });
        let count = settings.language().games(tree.games);
        Ok(Some(
            json!({ "games": tree.games, "count": count, "branches": Value::from_iter(branches) }),
        ))
    })
    .await
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Played {
    /// The game has the move, at this node.
    Node(usize),
    /// It has not, and this is a game of the line that ends with it.
    Line(Id),
}

#[tauri::command]
pub(crate) async fn tree_play(window: WebviewWindow, spot: Spot, played: String) -> Answer<Played> {
    off_thread(move || {
        let game = spot.game(&window)?;
        let node = game.node(spot.node);
        let is_it = |m: &Move| m.coordinates(game.record.variant()) == played;
        if let Some(child) =
            node.children().find(|child| child.played().as_ref().is_some_and(is_it))
        {
            return Ok(Played::Node(game.index(child.id())));
        }
        let next = node.position().legal_moves().into_iter().find(is_it);
        let record = continued(node, next.ok_or("this move is not legal here")?);
        let ply = record.plies();
        Ok(Played::Line(shelf::put::<Game>(&window, Game::new(record, Some(ply)))))
    })
    .await
}

/// A game without moves, to walk the tree from.
#[tauri::command]
pub(crate) fn tree_start(window: WebviewWindow, shogi: bool) -> Id {
    let start = Position::start(if shogi { Variant::Shogi } else { Variant::Xiangqi });
    shelf::put::<Game>(&window, Game::new(Record::from_moves(&start, &[]), None))
}

/// The moves up to a node, and one more. Where a side has moved twice, it starts at the node.
fn continued(node: Node, next: Move) -> Record {
    let mut moves: Vec<Move> =
        [next].into_iter().chain(node.ancestors().filter_map(Node::played)).collect();
    moves.reverse();
    let whole = Record::from_moves(&node.ancestors().last().unwrap_or(node).position(), &moves);
    if whole.plies() == moves.len() { whole } else { Record::from_moves(&node.position(), &[next]) }
}

#[cfg(test)]
mod tests {
    use qifu_core::{Format, Notation};

    use super::*;

    #[test]
    fn a_line_off_the_record_keeps_the_moves_that_led_there() {
        for (format, text, notation, next) in [
            (Format::Pgn, "1. 炮二平五 马８进７ *", Notation::Iccs, "h7e7"),
            (Format::Kif, "1 ７六歩(77)", Notation::Usi, "3c3d"),
        ] {
            let record = &format.read(text)[0];
            let line = continued(
                record.at_ply(1),
                notation.read(&record.at_ply(1).position(), next, None).unwrap(),
            );
            assert_eq!(line.at_ply(1).position(), record.at_ply(1).position());
            assert_eq!(line.at_ply(2).text(), next);
        }
    }
}
