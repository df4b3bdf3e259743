//! An engine at a chosen strength. Few engines can weaken themselves, so it is done here for all:
//! by a shallow search, and by sometimes taking a move that is not the best.

use std::time::Duration;

use qifu_core::{Score, Side, Variant};
use qifu_engine::{Limit, Line};

use crate::app::App;
use crate::engines::{Job, Stop, Thinker};
use crate::error::Error;

/// Each level's depth, and the centipawns by which a move is worse if it is e times less likely.
pub(super) const LEVELS: [(Option<u32>, f64); 8] = [
    (Some(1), 300.0),
    (Some(2), 180.0),
    (Some(3), 100.0),
    (Some(5), 60.0),
    (Some(7), 30.0),
    (Some(10), 12.0),
    (Some(14), 0.0),
    (None, 0.0),
];
/// The moves that a weak level chooses from.
const CANDIDATES: usize = 8;
const LONGEST: Duration = Duration::from_secs(4);
const MATE: f64 = 30_000.0;

pub(super) struct Opponent {
    pub(super) thinker: Thinker,
    depth: Option<u32>,
    tolerance: f64,
}

impl Opponent {
    /// Levels count from 1.
    pub(super) fn new(app: &App, variant: Variant, level: usize) -> Result<Opponent, Error> {
        let &(depth, tolerance) = LEVELS.get(level.wrapping_sub(1)).ok_or(Error::Stale)?;
        let thinker = Thinker::new(app, variant, if tolerance > 0.0 { CANDIDATES } else { 1 })?;
        Ok(Opponent { thinker, depth, tolerance })
    }

    pub(super) fn think(&self, stop: Stop, budget: Duration) {
        let longest = budget.min(LONGEST);
        let limit = self.depth.map_or(Limit::Time(longest), Limit::Depth);
        self.thinker.think(Job { stop, limit, longest });
    }

    /// The line that it plays, of those that the engine has found for a side.
    pub(super) fn choose(&self, lines: Vec<Line>, side: Side) -> Option<Line> {
        let worth = |line: &Line| {
            let (ahead, of) = match line.score? {
                Score::Centipawns(ahead) => (f64::from(ahead), Side::First),
                Score::Mate(winner, plies) => {
                    (MATE - 200.0 * f64::from(plies.unwrap_or(0).min(99)), winner)
                }
            };
            Some(if of == side { ahead } else { -ahead })
        };
        // Adding Gumbel noise and taking the greatest chooses each by its weight.
        let drawn = |line: &Line| {
            Some(worth(line)? - self.tolerance * (-fastrand::f64().max(1e-9).ln()).ln())
        };
        let ranked = lines.iter().filter_map(|line| Some((drawn(line)?, line)));
        ranked.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, line)| line).or(lines.first()).cloned()
    }
}
