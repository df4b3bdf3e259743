//! Reading an engine's `info` lines.

use qifu_core::{Move, Position, Score, Side};

use crate::dialect::{Dialect, Protocol};

/// UCCI's mate, less its plies, and the least that is one.
const UCCI_MATE: [u32; 2] = [10_000, 9_900];

/// One of an engine's best lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// Its moves, as far as they are legal.
    pub moves: Vec<Move>,
    /// Its score. A move out of a book has none.
    pub score: Option<Score>,
    /// How deep the engine looked.
    pub depth: Option<u32>,
}

#[derive(Default)]
pub(crate) struct Info {
    /// Which of the best lines it is about, from 0.
    pub(crate) rank: usize,
    pub(crate) line: Line,
    /// Whether the score is only a bound.
    pub(crate) is_bound: bool,
    pub(crate) nodes: Option<u64>,
}

impl Info {
    /// Any field may be missing, and unknown ones are passed over.
    pub(crate) fn read(text: &str, position: &Position, dialect: Dialect) -> Info {
        let (mut info, mut words) = (Info::default(), text.split_whitespace());
        while let Some(word) = words.next() {
            match word {
                "string" => break,
                "depth" => info.line.depth = words.next().and_then(|it| it.parse().ok()),
                "nodes" => info.nodes = words.next().and_then(|it| it.parse().ok()),
                "multipv" => {
                    info.rank = words
                        .next()
                        .and_then(|it| it.parse().ok())
                        .unwrap_or(1usize)
                        .saturating_sub(1)
                }
                "lowerbound" | "upperbound" => info.is_bound = true,
                "score" => info.line.score = score(&mut words, position, dialect.protocol),
                "pv" => {
                    let mut position = position.clone();
                    let legal = words.clone().map_while(|word| {
                        dialect.read(&position, word).filter(|&m| position.play(m).is_ok())
                    });
                    info.line.moves = legal.collect();
                }
                _ => {}
            }
        }
        info
    }
}

/// An engine's score is the side to move's.
fn score<'a>(
    words: &mut impl Iterator<Item = &'a str>,
    position: &Position,
    protocol: Protocol,
) -> Option<Score> {
    let mover = position.turn();
    let winner =
        |text: &str| if text.starts_with('-') || text == "0" { mover.other() } else { mover };
    let ahead =
        |own: i32| Score::Centipawns(if mover == Side::First { own } else { own.saturating_neg() });
    Some(match words.next()? {
        "cp" => ahead(words.next()?.parse().ok()?),
        "mate" => {
            let text = words.next()?;
            let count = text.parse::<i32>().ok().map(i32::unsigned_abs);
            let plies = |moves: u32| {
                moves.saturating_mul(2) - u32::from(winner(text) == mover && moves > 0)
            };
            Score::Mate(
                winner(text),
                if protocol == Protocol::Usi { count } else { count.map(plies) },
            )
        }
        text => match text.parse::<i32>().ok()? {
            own if own.unsigned_abs() > UCCI_MATE[1] => {
                Score::Mate(winner(text), UCCI_MATE[0].checked_sub(own.unsigned_abs()))
            }
            own => ahead(own),
        },
    })
}
