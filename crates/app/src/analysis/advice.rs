//! The best lines of the position on a board: an engine's as it thinks, or those that the record has.

use std::time::Duration;

use qifu_core::{Move, Node, Notation, Position, Score, Side, Square, Variant};
use qifu_engine::{Limit, score_text, winning_chances};
use qifu_view::{Language, Message, printable};
use serde::Serialize;

use crate::app::App;
use crate::engines::{Job, Stop, Thinker, Thought};
use crate::error::Error;

const LINES: usize = 3;
const MOST_PLIES: usize = 24;
/// A board that is left alone does not keep a core busy for longer.
const LONGEST: Duration = Duration::from_secs(300);
/// An engine that works has a line by now.
const PATIENCE: Duration = Duration::from_secs(8);

sent! {
    /// What there is to say of a position.
    #[derive(Clone, Default, PartialEq)]
    pub struct Advice {
        /// Whose it is.
        pub source: String,
        /// How far the engine has got.
        pub progress: String,
        /// Why there are no lines, if that needs saying.
        pub trouble: String,
        /// The score, from the first player's side.
        pub score: String,
        /// That player's winning chances, out of 100.
        pub chances: Option<f64>,
        /// The best first.
        pub lines: Vec<AdviceLine>,
        /// Whether more is to come.
        pub is_thinking: bool,
    }

    /// One line of play.
    #[derive(Clone, PartialEq)]
    pub struct AdviceLine {
        /// Its score.
        pub score: String,
        /// Its moves in ICCS or USI.
        pub moves: Vec<String>,
        /// The same for the reader.
        pub texts: Vec<String>,
        /// Where its first move starts, unless that is a drop.
        pub from: Option<usize>,
        /// Where that move ends.
        pub to: usize,
    }
}

impl Advice {
    /// What the record says of the position after a node.
    pub fn recorded(
        node: Node,
        position: &Position,
        notation: Notation,
        language: Language,
    ) -> Advice {
        let advice =
            Advice::of(node, position, notation, node.score(), node.engine_lines(position));
        Advice { source: language.say(Message::FromTheRecord).to_owned(), ..advice }
    }

    fn of(
        node: Node,
        position: &Position,
        notation: Notation,
        score: Option<Score>,
        lines: Vec<(Option<Score>, Vec<Move>)>,
    ) -> Advice {
        let variant = position.variant();
        let text =
            |score: Option<Score>| score.map(|it| score_text(it, variant)).unwrap_or_default();
        let line = |(score, mut moves): (Option<Score>, Vec<Move>)| {
            moves.truncate(MOST_PLIES);
            let first = *moves.first()?;
            Some(AdviceLine {
                score: text(score),
                moves: moves.iter().map(|m| m.coordinates(variant)).collect(),
                texts: written(position, node.played(), &moves, notation),
                from: first.from().map(Square::index),
                to: first.to().index(),
            })
        };
        Advice {
            score: text(score),
            chances: score.map(|it| winning_chances(it, Side::First, variant)),
            lines: lines.into_iter().filter_map(line).take(LINES).collect(),
            ..Advice::default()
        }
    }
}

/// Some moves as a list writes them, after the move that led to their position.
pub(crate) fn written(
    start: &Position,
    last: Option<Move>,
    moves: &[Move],
    notation: Notation,
) -> Vec<String> {
    let (mut position, mut previous) = (start.clone(), last.map(Move::to));
    let write = |&m: &Move| {
        let is_shogi = position.variant() == Variant::Shogi;
        let mark = if is_shogi { ["▲", "△"][position.turn() as usize] } else { "" };
        let text = mark.to_owned() + &notation.write(&position, m, previous.replace(m.to()));
        _ = position.play(m);
        text
    };
    moves.iter().map(write).collect()
}

/// An engine that follows a board. Dropping it ends the engine.
pub struct Adviser {
    thinker: Thinker,
    /// The position that it is thinking about.
    fen: String,
}

impl App {
    /// Turns an engine on for a game.
    ///
    /// # Errors
    ///
    /// If none plays it.
    pub fn adviser(&self, variant: Variant) -> Result<Adviser, Error> {
        Ok(Adviser { thinker: Thinker::new(self, variant, LINES)?, fen: String::new() })
    }
}

impl Adviser {
    /// What the engine has found so far after a node. At another position, it starts again.
    pub fn advice(
        &mut self,
        node: Node,
        position: &Position,
        notation: Notation,
        language: Language,
    ) -> Advice {
        let fen = position.fen();
        if fen != self.fen {
            self.fen = fen;
            let limit = Limit::Time(LONGEST);
            self.thinker.think(Job { stop: Stop::at(node), limit, longest: LONGEST });
        }
        let Thought { lines, began, end, .. } = self.thinker.thought();
        let is_mute = lines.iter().all(|line| line.moves.is_empty());
        let trouble = match &end {
            Some(Err(error)) => error.message(language),
            Some(Ok(_)) if lines.is_empty() => {
                language.say(Message::ImpossibleForEngine).to_owned()
            }
            None if is_mute && began.is_some_and(|it| it.elapsed() > PATIENCE) => {
                language.say(Message::EngineIsSilent).to_owned()
            }
            _ => String::new(),
        };
        let best = lines.first().cloned().unwrap_or_default();
        let progress = match best.depth {
            Some(depth) => language.fill(Message::Depth, &[&depth]),
            None if began.is_none() && end.is_none() => {
                language.say(Message::EngineStarting).to_owned()
            }
            None if end.is_none() => language.say(Message::StillThinking).to_owned(),
            None => String::new(),
        };
        let mut lines: Vec<_> = lines.into_iter().map(|line| (line.score, line.moves)).collect();
        // Between two depths, a line that has risen is still in its old place too.
        let mut firsts = Vec::new();
        lines.retain(|(_, moves)| {
            let is_new = !firsts.contains(&moves.first().copied());
            firsts.push(moves.first().copied());
            is_new
        });
        Advice {
            source: printable(&self.thinker.name).into_owned(),
            progress,
            trouble,
            is_thinking: end.is_none(),
            ..Advice::of(node, position, notation, best.score, lines)
        }
    }

    /// Stops thinking until it is asked again.
    pub fn rest(&mut self) {
        if !std::mem::take(&mut self.fen).is_empty() {
            self.thinker.rest();
        }
    }
}
