//! A game's graph and each side's summary, in the reader's words.

use qifu_core::{Move, Node, NodeId, Notation, Position, Record, Side};
use qifu_engine::{Graph, Judgement, Point, Summary, score_text};
use qifu_view::{Language, Message, clock_time};
use serde::Serialize;

use super::advice::written;
use crate::error::Error;

sent! {
    /// The course of the main line.
    #[derive(Default)]
    pub struct GameGraph {
        /// By ply.
        pub points: Vec<GraphPoint>,
        /// Whether each side's scores are its own, so that they make two series.
        pub by_players: bool,
        /// Whether there are enough scores to draw.
        pub has_scores: bool,
        /// Whether any move took time.
        pub has_times: bool,
        /// None unless the game has been analysed.
        pub sides: Vec<SideReport>,
    }

    /// One position, and the move that led to it.
    pub struct GraphPoint {
        /// Its node's id.
        pub node: usize,
        /// Who moved.
        pub side: usize,
        /// The first player's winning chances, out of 100.
        pub chances: Option<f64>,
        /// `inaccuracy`, `mistake` or `blunder`.
        pub judgement: Option<&'static str>,
        /// The time that the move took.
        pub seconds: Option<u32>,
        /// The move, with its score and its time.
        pub label: String,
        /// What is wrong with the move, and what was better.
        pub remark: String,
    }

    /// How one side has played.
    pub struct SideReport {
        /// The player, or else the side.
        pub name: String,
        /// Out of 100.
        pub accuracy: Option<u8>,
        /// Its inaccuracies, mistakes, blunders and missed mates.
        pub counts: [usize; 4],
    }
}

impl GameGraph {
    /// A record's graph. It has no points if there is nothing to draw.
    pub fn of(record: &Record, notation: Notation, language: Language) -> GameGraph {
        let graph = Graph::of(record);
        let (has_scores, has_times) = (graph.has_scores(), graph.has_times());
        if !has_scores && !has_times {
            return GameGraph::default();
        }
        let mut position = record.start().clone();
        let point = |point: &Point| {
            let node = record.node(point.node);
            let worded = GraphPoint::new(point, node, &position, notation, language);
            node.advance(&mut position);
            worded
        };
        let side = |side: Side| {
            let Summary { counts: [slight, bad, worst], missed_mates, accuracy } =
                graph.summary(side);
            let name = Some(record.player(side)).filter(|name| !name.is_empty());
            SideReport {
                name: name
                    .unwrap_or(language.side(side, record.variant(), record.is_handicap()))
                    .to_owned(),
                accuracy: accuracy.map(|it| it.round() as u8),
                counts: [slight, bad, worst, missed_mates],
            }
        };
        let sides = Side::BOTH.into_iter().filter(|_| has_scores && !graph.is_by_players).map(side);
        GameGraph {
            points: graph.points.iter().map(point).collect(),
            by_players: graph.is_by_players,
            has_scores,
            has_times,
            sides: sides.collect(),
        }
    }

    /// The main line's first bad move after a node, going round at the end.
    ///
    /// # Errors
    ///
    /// If it has none.
    pub fn next_mistake(record: &Record, node: Node) -> Result<NodeId, Error> {
        // A variation stands for the move that it replaces, so that it is not come back to.
        let first = node.ancestors().take_while(|it| it.depth() > 0).last().unwrap_or(node);
        let graph = Graph::of(record);
        let why = if graph.has_scores() { Message::NoMistakes } else { Message::AnalyseFirst };
        graph.next_mistake(first.ply() as usize).map(|point| point.node).ok_or(Error::Refused(why))
    }
}

impl GraphPoint {
    fn new(
        point: &Point,
        node: Node,
        before: &Position,
        notation: Notation,
        language: Language,
    ) -> GraphPoint {
        let last = node.parent().and_then(Node::played);
        let write = |m| written(before, last, &[m], notation).concat();
        let played = node.played().map(|m| format!("{}. {}", before.move_number(), write(m)));
        let score = point.score.map(|it| score_text(it, before.variant()));
        let parts: Vec<String> =
            [played, score, point.time.map(clock_time)].into_iter().flatten().collect();
        let remark = point.judgement.map(|judgement| {
            let verdict = language.say(match judgement {
                _ if point.misses_mate => Message::MissedMate,
                Judgement::Inaccuracy => Message::DubiousMove,
                Judgement::Mistake => Message::Mistake,
                Judgement::Blunder => Message::Blunder,
            });
            match better_move(node, before) {
                Some(better) => {
                    language.fill(Message::VerdictAndBetter, &[&verdict, &write(better)])
                }
                None => verdict.to_owned(),
            }
        });
        GraphPoint {
            node: point.node.index(),
            side: point.side as usize,
            chances: point.chances,
            judgement: point.judgement.map(Judgement::name),
            seconds: point.time.map(|it| it.as_secs() as u32),
            label: parts.join(" · "),
            remark: remark.unwrap_or_default(),
        }
    }
}

/// What the record gives in place of a bad move: an engine's move, or else its last variation, which
/// is where an analysis puts the better line.
pub(crate) fn better_move(node: Node, before: &Position) -> Option<Move> {
    let parent = node.parent()?;
    let lines = parent.engine_lines(before).into_iter().map(|(_, moves)| moves[0]);
    let variation = parent.children().skip(1).filter_map(Node::played).last();
    lines.chain(variation).find(|&m| Some(m) != node.played() && before.is_legal(m))
}
