//! What an engine has found in a game.

use qifu_core::{Move, Node, NodeId, Position, Record, Score, Side};
use qifu_engine::{Judgement, Line};
use qifu_view::{Language, Message, tree_notation};

/// A game's main line, with an engine's opinion of each move.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// The engine's name.
    pub engine: String,
    /// The best lines at the start.
    pub opening: Vec<Line>,
    /// The moves that are played.
    pub moves: Vec<AnalysedMove>,
}

/// One move, and what the engine makes of it.
#[derive(Clone, Debug)]
pub struct AnalysedMove {
    /// Its node.
    pub node: NodeId,
    /// The position before it.
    pub before: Position,
    /// The move.
    pub played: Move,
    /// The engine's lines in its place, the best first. A position that is impossible has none.
    pub instead: Vec<Line>,
    /// The engine's best line after it.
    pub after: Line,
    /// How bad it is.
    pub judgement: Option<Judgement>,
}

impl AnalysedMove {
    /// The move that the engine would have played.
    pub fn best(&self) -> Option<Move> {
        self.instead.first()?.moves.first().copied()
    }

    /// Whether the mover had a mate, and no longer has.
    pub fn misses_mate(&self) -> bool {
        let mates = |line: &Line| matches!(line.score, Some(Score::Mate(side, _)) if side == self.before.turn());
        self.judgement.is_some() && self.instead.first().is_some_and(mates) && !mates(&self.after)
    }
}

impl Analysis {
    /// `found` has the lines at the start, and after each move.
    pub(super) fn new(record: &Record, engine: &str, found: Vec<Vec<Line>>) -> Analysis {
        let mut position = record.start().clone();
        let played = record.root().line().map_while(|node: Node| Some((node, node.played()?)));
        let moves = played.zip(found.windows(2)).map(|((node, played), pair)| {
            let before = position.clone();
            node.advance(&mut position);
            // The engine's lines are the other side's where one side moves twice.
            let instead = if node.side() == before.turn() { pair[0].clone() } else { Vec::new() };
            let after = pair[1].first().cloned().unwrap_or_default();
            let other = instead.first().filter(|best| best.moves.first() != Some(&played));
            let scores = other.and_then(|best| Some([best.score?, after.score?]));
            let judgement =
                scores.and_then(|scores| Judgement::of(scores, node.side(), record.variant()));
            AnalysedMove { node: node.id(), before, played, instead, after, judgement }
        });
        let moves = moves.collect();
        Analysis {
            engine: engine.to_owned(),
            opening: found.into_iter().next().unwrap_or_default(),
            moves,
        }
    }

    /// A line for each move that is marked, and then one that sums up each side.
    pub fn words(&self, record: &Record, language: Language) -> Vec<String> {
        let (variant, mut lines) = (record.variant(), Vec::new());
        let name = |side| language.side(side, variant, record.is_handicap());
        for (analysed, judgement) in self.moves.iter().filter_map(|it| Some((it, it.judgement?))) {
            let write = |m| tree_notation(variant, language).write(&analysed.before, m, None);
            let verdict = match judgement {
                _ if analysed.misses_mate() => Message::MissedMate,
                Judgement::Inaccuracy => Message::DubiousMove,
                Judgement::Mistake => Message::Mistake,
                Judgement::Blunder => Message::Blunder,
            };
            let before = &analysed.before;
            let played = format!(
                "{}. {} {}",
                before.move_number(),
                name(before.turn()),
                write(analysed.played)
            );
            let best = analysed.best().map(write).unwrap_or_default();
            lines
                .push(language.fill(Message::BetterWas, &[&played, &language.say(verdict), &best]));
        }
        for side in Side::BOTH {
            let own = || self.moves.iter().filter(|it| it.before.turn() == side);
            let [slight, bad, worst] =
                Judgement::ALL.map(|kind| own().filter(|it| it.judgement == Some(kind)).count());
            lines.push(language.fill(Message::SideSummary, &[&name(side), &slight, &bad, &worst]));
        }
        lines
    }
}
