//! The course of a game, from the scores, marks and times in its record.

use std::iter;
use std::time::Duration;

use qifu_core::{Node, NodeId, Position, Record, Score, Side, Variant};

use crate::judging::{Judgement, winning_chances};

/// The main line, a point for its start and for each move.
#[derive(Clone, Debug)]
pub struct Graph {
    /// The points, by ply.
    pub points: Vec<Point>,
    /// Whether each side's scores are its own, so that they make two series.
    pub is_by_players: bool,
}

/// One position, and the move that led to it.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    /// Its node.
    pub node: NodeId,
    /// Who moved.
    pub side: Side,
    /// The score after the move.
    pub score: Option<Score>,
    /// The first player's winning chances by that score, out of 100.
    pub chances: Option<f64>,
    /// How bad the move is.
    pub judgement: Option<Judgement>,
    /// Whether the mover had a mate, and no longer has.
    pub misses_mate: bool,
    /// The time that the move took.
    pub time: Option<Duration>,
}

/// How one side has played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    /// How many of its moves have each of [`Judgement::ALL`].
    pub counts: [usize; 3],
    /// How many of those missed a mate.
    pub missed_mates: usize,
    /// The mean of its moves' accuracies, out of 100.
    pub accuracy: Option<f64>,
}

impl Graph {
    /// A record's graph. One that marks no bad move itself is judged by its scores.
    pub fn of(record: &Record) -> Graph {
        let played = record.root().line().take_while(|node| node.played().is_some());
        let nodes: Vec<Node> = iter::once(record.root()).chain(played).collect();
        let is_analysed = |node: &Node| node.score().is_some() && !node.is_scored_by_player();
        let has_analysis = nodes.iter().any(is_analysed);
        // No player scores the start, so there the players' form is an analysis.
        let is_by_players = !has_analysis && record.root().score().is_none();
        let point = |node: &Node| {
            let score = node.score().filter(|_| !has_analysis || is_analysed(node));
            let is_marked = |it: &Judgement| node.annotations().contains(&it.annotation());
            Point {
                node: node.id(),
                side: node.side(),
                score,
                chances: score.map(|it| winning_chances(it, Side::First, record.variant())),
                judgement: Judgement::ALL.into_iter().find(is_marked),
                misses_mate: false,
                time: node.clock().map(|clock| clock.spent()),
            }
        };
        let mut graph = Graph { points: nodes.iter().map(point).collect(), is_by_players };
        if !is_by_players {
            graph.judge(&nodes, record.start().clone(), record.variant());
        }
        graph
    }

    fn judge(&mut self, nodes: &[Node], mut position: Position, variant: Variant) {
        let has_marks = self.points.iter().any(|point| point.judgement.is_some());
        for (ply, node) in nodes.iter().enumerate().skip(1) {
            let scores = self.points[ply - 1].score.zip(self.points[ply].score);
            let point = &mut self.points[ply];
            if let Some((before, after)) = scores {
                let is_best = |position| {
                    let lines = nodes[ply - 1].engine_lines(position);
                    lines.first().is_some_and(|(_, moves)| node.played() == Some(moves[0]))
                };
                if !has_marks {
                    let judgement = Judgement::of([before, after], node.side(), variant);
                    point.judgement = judgement.filter(|_| !is_best(&position));
                }
                let mates = |score| matches!(score, Score::Mate(side, _) if side == node.side());
                point.misses_mate = point.judgement.is_some() && mates(before) && !mates(after);
            }
            node.advance(&mut position);
        }
    }

    /// Whether there are enough scores to draw.
    pub fn has_scores(&self) -> bool {
        self.points.iter().filter(|point| point.score.is_some()).nth(1).is_some()
    }

    /// Whether any move took time.
    pub fn has_times(&self) -> bool {
        self.points.iter().any(|point| point.time.is_some_and(|time| time.as_secs() > 0))
    }

    /// The first bad move after a ply, going round at the end.
    pub fn next_mistake(&self, ply: usize) -> Option<&Point> {
        let (before, after) = self.points.split_at((ply + 1).min(self.points.len()));
        after.iter().chain(before).find(|point| point.judgement.is_some())
    }

    /// How a side has played.
    pub fn summary(&self, side: Side) -> Summary {
        let own = || self.points.windows(2).filter(|pair| pair[1].side == side);
        let accuracy = |pair: &[Point]| {
            let gained = pair[1].chances? - pair[0].chances?;
            let lost = if side == Side::First { -gained } else { gained }.max(0.0);
            // The curve that lichess has fitted to its games.
            Some((103.1668 * (-0.04354 * lost).exp() - 3.1669).clamp(0.0, 100.0))
        };
        let all: Vec<f64> = own().filter(|_| !self.is_by_players).filter_map(accuracy).collect();
        Summary {
            counts: Judgement::ALL
                .map(|kind| own().filter(|pair| pair[1].judgement == Some(kind)).count()),
            missed_mates: own().filter(|pair| pair[1].misses_mate).count(),
            accuracy: (!all.is_empty()).then(|| all.iter().sum::<f64>() / all.len() as f64),
        }
    }
}
