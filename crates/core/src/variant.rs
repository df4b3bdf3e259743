/// Which game a position or a record belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    /// Chinese chess: nine files and ten ranks.
    Xiangqi,
    /// Japanese chess: nine files and nine ranks.
    Shogi,
}

impl Variant {
    /// Both games.
    pub const BOTH: [Variant; 2] = [Variant::Xiangqi, Variant::Shogi];

    /// The number of ranks. Both games have nine files.
    pub const fn rows(self) -> u8 {
        match self {
            Variant::Xiangqi => 10,
            Variant::Shogi => 9,
        }
    }

    /// `xiangqi` or `shogi`.
    pub const fn name(self) -> &'static str {
        match self {
            Variant::Xiangqi => "xiangqi",
            Variant::Shogi => "shogi",
        }
    }
}
