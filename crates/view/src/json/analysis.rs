//! What engines have written into a record's comments, as a graph and as lines to play.

use qifu_core::{Move, Node, Record, Score};
use qifu_engine::{Graph, Judgement, Point, score_text};

use super::added::Added;
use super::node::Nodes;
use super::writer::{Fields, Items, Object};

/// Every move of a line takes as much room as one of the game's, so there are limits.
const MOST_LINES: usize = 2;
const MOST_PLIES: usize = 10;

/// Whether this build writes any. A browser's light readers leave such records to the full one.
const IS_WRITTEN: bool = cfg!(any(not(target_family = "wasm"), feature = "wasm-causes"));

fn analysed(record: &Record) -> impl Iterator<Item = Node<'_>> + Clone {
    let nodes = record.nodes().filter(|node| IS_WRITTEN && node.prose() != node.comment());
    nodes.collect::<Vec<_>>().into_iter()
}

/// Says only whether there is any, in a list of games.
pub(super) fn announce(game: &mut Object, record: &Record) {
    game.field("analysis", &(IS_WRITTEN && analysed(record).next().is_some()));
}

pub(super) fn write(game: &mut Object, record: &Record, nodes: &Nodes) {
    if !IS_WRITTEN || analysed(record).next().is_none() {
        return;
    }
    let graph = Graph::of(record);
    let text = |score: Option<Score>| score.map(|it| score_text(it, record.variant()));
    let point = |out: &mut Object, point: &Point| {
        out.field("node", &nodes.index(record.node(point.node)));
        out.field("side", &(point.side as usize));
        out.field("chances", &point.chances.map(|it| it.round() as usize));
        out.field("score", &text(point.score));
        out.field("judgement", &point.judgement.map(Judgement::name));
        out.field("seconds", &point.time.map(|it| it.as_secs() as usize));
    };
    let note = |out: &mut Object, node: Node| {
        let (position, previous) = (nodes.position_after(node), node.played().map(Move::to));
        let added = Added { position: &position, previous, notations: &nodes.notations };
        let lines = node.engine_lines(&position);
        let lines = lines.iter().take(MOST_LINES).map(|(score, moves)| {
            Fields(move |out| {
                out.field("score", &text(*score));
                added.write_moves(out, &moves[..moves.len().min(MOST_PLIES)]);
            })
        });
        out.field("node", &nodes.index(node));
        out.field("prose", &node.prose().trim());
        out.field("lines", &Items(lines));
    };
    let analysis = Fields(|out| {
        let points = graph.points.iter().filter(|_| graph.has_scores());
        out.field("points", &Items(points.map(|it| Fields(move |out| point(out, it)))));
        out.field("byPlayers", &graph.is_by_players);
        out.field("notes", &Items(analysed(record).map(|it| Fields(move |out| note(out, it)))));
    });
    game.field("analysis", &analysis);
}
