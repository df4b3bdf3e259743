//! The opening tree of the position on a board, and playing its moves.

use qifu_core::{Format, Move, Node, Notation, Position, Record, Variant};
use qifu_settings::Settings;
use qifu_store::Tree;
use qifu_view::grouped;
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
            settings.notations[variant as usize].unwrap_or(Tree::usual_notation(variant));
        let branches = tree.branches.iter().map(|branch| {
            json!({
                "move": coordinates(&position, branch.played),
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
        let position = node.position();
        let is_it =
            |child: &Node| child.played().is_some_and(|m| coordinates(&position, m) == played);
        if let Some(child) = node.children().find(is_it) {
            return Ok(Played::Node(game.index(child.id())));
        }
        let record = continued(node, &played).ok_or("this move cannot be played here")?;
        let ply = record.plies();
        Ok(Played::Line(shelf::put::<Game>(&window, Game::new(record, Some(ply)))))
    })
    .await
}

/// A game without moves, to walk the tree from.
#[tauri::command]
pub(crate) fn tree_start(window: WebviewWindow, shogi: bool) -> Answer<Id> {
    let start = Position::start(if shogi { Variant::Shogi } else { Variant::Xiangqi });
    let record = line(&start, &[]).ok_or("the start position cannot be read")?;
    Ok(shelf::put::<Game>(&window, Game::new(record, None)))
}

fn coordinates(position: &Position, played: Move) -> String {
    let notation =
        if position.variant() == Variant::Shogi { Notation::Usi } else { Notation::Iccs };
    notation.write(position, played, None)
}

/// The moves up to a node, and one more. Where a side has moved twice, it starts at the node.
fn continued(node: Node, next: &str) -> Option<Record> {
    let mut way: Vec<Node> = node.ancestors().collect();
    let start = way.pop()?.position();
    let (mut position, mut moves) = (start.clone(), Vec::new());
    for node in way.into_iter().rev() {
        moves.extend(node.played().map(|played| coordinates(&position, played)));
        node.advance(&mut position);
    }
    moves.push(next.to_owned());
    line(&start, &moves).or_else(|| line(&position, &[next.to_owned()]))
}

fn line(start: &Position, moves: &[String]) -> Option<Record> {
    let (format, word) = match start.variant() {
        Variant::Xiangqi => (Format::Fen, "fen"),
        Variant::Shogi => (Format::Usi, "sfen"),
    };
    let text = format!("position {word} {} moves {}", start.fen(), moves.join(" "));
    format.read(&text).pop().filter(|record| record.plies() == moves.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_off_the_record_keeps_the_moves_that_led_there() {
        for (format, text, next) in
            [(Format::Pgn, "1. 炮二平五 马８进７ *", "h7e7"), (Format::Kif, "1 ７六歩(77)", "3c3d")]
        {
            let record = &format.read(text)[0];
            let line = continued(record.at_ply(1), next).unwrap();
            assert_eq!(line.at_ply(1).position(), record.at_ply(1).position());
            assert_eq!(line.at_ply(2).text(), next);
        }
    }
}
