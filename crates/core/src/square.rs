use crate::Variant;

/// A point or square, by column and row as the first player sees the board: column 0 is on the
/// left and row 0 at the top.
///
/// ```
/// use qifu_core::{Square, Variant};
///
/// let square = Square::new(2, 5).unwrap();
/// assert_eq!(square.name(Variant::Shogi), "76");
/// assert_eq!(square.name(Variant::Xiangqi), "c4");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square in a column (0 to 8) and a row (0 to 9; shogi has no row 9).
    pub const fn new(column: u8, row: u8) -> Option<Square> {
        if column < 9 && row < 10 { Some(Square(row * 9 + column)) } else { None }
    }

    /// Every square of a game's board, row by row from the top left.
    pub fn all(variant: Variant) -> impl DoubleEndedIterator<Item = Square> {
        (0..variant.rows() * 9).map(Square)
    }

    /// 0 to 8, from the first player's left.
    pub const fn column(self) -> u8 {
        self.0 % 9
    }

    /// From 0, the second player's back rank.
    pub const fn row(self) -> u8 {
        self.0 / 9
    }

    /// `row × 9 + column`.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The usual name: ICCS (`h2`) in xiangqi, file and rank (`76`) in shogi.
    pub fn name(self, variant: Variant) -> String {
        let chars = match variant {
            Variant::Xiangqi => [b'a' + self.column(), b'9' - self.row()],
            Variant::Shogi => [b'0' + self.file(), b'0' + self.rank()],
        };
        chars.into_iter().map(char::from).collect()
    }

    #[inline]
    pub(crate) const fn from_index(index: u32) -> Option<Square> {
        if index < 90 { Some(Square(index as u8)) } else { None }
    }

    /// A shogi square by file and rank, each 1 to 9.
    pub(crate) const fn shogi(file: u8, rank: u8) -> Option<Square> {
        if file.wrapping_sub(1) < 9 && rank.wrapping_sub(1) < 9 {
            Some(Square((rank - 1) * 9 + 9 - file))
        } else {
            None
        }
    }

    /// The shogi file, 9 to 1 from the left.
    pub(crate) const fn file(self) -> u8 {
        9 - self.column()
    }

    /// The shogi rank, 1 to 9 from the top.
    pub(crate) const fn rank(self) -> u8 {
        self.row() + 1
    }

    /// The square so many columns to the right and rows down, on a board of ten rows.
    pub(crate) const fn offset(self, columns: i8, rows: i8) -> Option<Square> {
        Square::new(
            self.column().wrapping_add_signed(columns),
            self.row().wrapping_add_signed(rows),
        )
    }

    /// The columns and rows from here to `other`.
    pub(crate) const fn delta(self, other: Square) -> (i8, i8) {
        (other.column() as i8 - self.column() as i8, other.row() as i8 - self.row() as i8)
    }

    /// The squares strictly between two that share a rank, a file or a diagonal.
    pub(crate) fn between(self, other: Square) -> impl Iterator<Item = Square> {
        let (columns, rows) = self.delta(other);
        let stride = rows.signum() * 9 + columns.signum();
        (1..columns.abs().max(rows.abs()))
            .map(move |n| Square(self.0.wrapping_add_signed(stride * n)))
    }
}
