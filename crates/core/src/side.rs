use crate::Variant;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Red or sente, who sits at the bottom and moves first in an even game.
    First,
    /// Black or gote.
    Second,
}

impl Side {
    /// Both sides, the first one first.
    pub const BOTH: [Side; 2] = [Side::First, Side::Second];

    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }

    /// `Red`, `Black`, `sente` or `gote`.
    pub const fn name(self, variant: Variant) -> &'static str {
        match (variant, self) {
            (Variant::Xiangqi, Side::First) => "Red",
            (Variant::Xiangqi, Side::Second) => "Black",
            (Variant::Shogi, Side::First) => "sente",
            (Variant::Shogi, Side::Second) => "gote",
        }
    }

    /// The change of row that takes this side one step towards its opponent.
    pub(crate) const fn forward(self) -> i8 {
        match self {
            Side::First => -1,
            Side::Second => 1,
        }
    }
}
