//! Judging a move by the winning chances that it loses.

use qifu_core::{Score, Side, Variant};

/// How bad a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Judgement {
    /// `?!`
    Inaccuracy,
    /// `?`
    Mistake,
    /// `??`
    Blunder,
}

/// A side's chances out of 100.
pub fn winning_chances(score: Score, side: Side, variant: Variant) -> f64 {
    // The centipawns for odds of e to 1, on the scale of each game's engines.
    let scale = if variant == Variant::Shogi { 600.0 } else { 250.0 };
    let first = match score {
        Score::Centipawns(ahead) => 100.0 / (1.0 + (-f64::from(ahead) / scale).exp()),
        Score::Mate(winner, _) => 100.0 * f64::from(winner == Side::First),
    };
    if side == Side::First { first } else { 100.0 - first }
}

/// A score from the first player's side: `+120`, or `−M5` for a mate. Shogi counts its plies, and
/// xiangqi its moves.
pub fn score_text(score: Score, variant: Variant) -> String {
    // From here on a number stands for a win that the engine has seen.
    const WON: u32 = 29_000;
    let sign = |is_ahead| if is_ahead { '+' } else { '−' };
    match score {
        Score::Centipawns(0) => "0".to_owned(),
        Score::Centipawns(ahead) if ahead.unsigned_abs() >= WON => format!("{}M", sign(ahead > 0)),
        Score::Centipawns(ahead) => format!("{}{}", sign(ahead > 0), ahead.unsigned_abs()),
        Score::Mate(side, None | Some(0)) => format!("{}M", sign(side == Side::First)),
        Score::Mate(side, Some(plies)) => {
            let length = if variant == Variant::Shogi { plies } else { plies.div_ceil(2) };
            format!("{}M{length}", sign(side == Side::First))
        }
    }
}

impl Judgement {
    /// Every judgement, the mildest first.
    pub const ALL: [Judgement; 3] = [Judgement::Inaccuracy, Judgement::Mistake, Judgement::Blunder];

    /// Judges a side's move by the scores before it and after. A missed mate is an inaccuracy at least.
    pub fn of([before, after]: [Score; 2], side: Side, variant: Variant) -> Option<Judgement> {
        let lost = winning_chances(before, side, variant) - winning_chances(after, side, variant);
        let mates = |score| matches!(score, Score::Mate(winner, _) if winner == side);
        let least = if variant == Variant::Shogi { [5.0, 10.0, 20.0] } else { [5.0, 10.0, 15.0] };
        let worst = Judgement::ALL.into_iter().rfind(|&it| lost >= least[it as usize]);
        worst.or((mates(before) && !mates(after)).then_some(Judgement::Inaccuracy))
    }

    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        ["inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// PGN's number for its mark.
    pub const fn annotation(self) -> u8 {
        [6, 2, 4][self as usize]
    }
}
