//! Shapes made of block characters: each cell takes the one that is most like its part of the shape.

use std::sync::LazyLock;

/// A cell as eight rows of eight dots.
type Dots = u64;

static BLOCKS: LazyLock<Vec<(char, Dots)>> = LazyLock::new(|| {
    let lower =
        (0..).zip(" ▁▂▃▄▅▆▇".chars()).map(|(n, character)| (character, dots(|_, y| y >= 8 - n)));
    let left = (1..).zip("▏▎▍▌▋▊▉".chars()).map(|(n, character)| (character, dots(|x, _| x < n)));
    let corners = (0..).zip("▘▝▖▗".chars());
    let corners = corners.map(|(n, character)| (character, dots(|x, y| x / 4 + y / 4 * 2 == n)));
    let halves = [('▀', dots(|_, y| y < 4)), ('▐', dots(|x, _| x >= 4))];
    lower.chain(left).chain(corners).chain(halves).collect()
});

fn dots(is_set: impl Fn(u8, u8) -> bool) -> Dots {
    (0..64).filter(|dot| is_set(dot % 8, dot / 8)).map(|dot| 1 << dot).sum()
}

/// A cell of a shape.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub at: (u16, u16),
    pub character: char,
    /// Whether the shape is what the character leaves blank.
    pub is_negative: bool,
}

pub(super) struct Stamp {
    pub blocks: Vec<Block>,
    /// Where the character goes.
    pub face: (u16, u16),
}

impl Stamp {
    /// A disc, a little smaller than its cells.
    pub(super) fn disc(size: (u16, u16)) -> Stamp {
        Stamp::new(size, size.1 / 2, |x, y| x.hypot(y) <= 0.88)
    }

    /// A five-sided tile.
    pub(super) fn tile(size: (u16, u16), points_up: bool) -> Stamp {
        let row = if points_up { size.1 / 2 } else { (size.1 - 1) / 2 };
        let half_width = if size.1 > 2 { 0.75 } else { 0.84 };
        Stamp::new(size, row, |x, y| {
            let from_point = 1.0 + if points_up { y } else { -y };
            from_point >= 0.8 * x.abs() - 0.15 && x.abs() <= half_width
        })
    }

    /// `covers` is asked about points from -1 to 1 each way.
    fn new((columns, rows): (u16, u16), face: u16, covers: impl Fn(f32, f32) -> bool) -> Stamp {
        let along = |cell: u16, dot: u8, cells: u16| {
            (f32::from(cell) * 8.0 + f32::from(dot) + 0.5) / (f32::from(cells) * 4.0) - 1.0
        };
        let block = |at: (u16, u16)| {
            let wanted = dots(|x, y| covers(along(at.0, x, columns), along(at.1, y, rows)));
            let both = |&(character, dots): &(char, Dots)| {
                [(character, false, dots), (character, true, !dots)]
            };
            // A negative comes second, since a font's blocks may leave a hair of the cell bare.
            let misses = |&(_, is_negative, dots): &(char, bool, Dots)| {
                ((dots ^ wanted).count_ones(), is_negative)
            };
            let (character, is_negative, dots) = BLOCKS.iter().flat_map(both).min_by_key(misses)?;
            (dots != 0).then_some(Block { at, character, is_negative })
        };
        let cells = (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y)));
        Stamp { blocks: cells.filter_map(block).collect(), face: (columns / 2 - 1, face) }
    }
}
