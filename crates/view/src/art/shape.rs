use std::fmt::Write;

/// The part that a shape plays, which a [`Theme`](super::Theme) gives a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paint {
    /// The board's surface.
    Board,
    /// Streaks in the wood.
    Grain,
    /// The border round the board.
    Frame,
    /// Lines and points.
    Grid,
    /// Coordinates.
    Label,
    /// The writing on the river.
    River,
    /// One layer of a piece's shadow.
    Shadow,
    /// A piece's side.
    PieceEdge,
    /// A piece's top.
    Piece,
    /// Light on a piece.
    PieceShine,
    /// Red's ink.
    Red,
    /// Black's ink, and shogi's.
    Black,
    /// A promoted piece's ink.
    Promoted,
    /// The square that the last move left.
    LastFrom,
    /// The square that the last move reached.
    LastTo,
    /// The square of a king in check.
    Check,
    /// A green arrow or mark.
    ArrowGreen,
    /// A red arrow or mark.
    ArrowRed,
    /// A blue arrow or mark.
    ArrowBlue,
    /// A yellow arrow or mark.
    ArrowYellow,
}

impl Paint {
    /// Its name in a view, and in the CSS variable `--qifu-NAME`.
    pub const fn name(self) -> &'static str {
        match self {
            Paint::Board => "board",
            Paint::Grain => "grain",
            Paint::Frame => "frame",
            Paint::Grid => "grid",
            Paint::Label => "label",
            Paint::River => "river",
            Paint::Shadow => "shadow",
            Paint::PieceEdge => "piece-edge",
            Paint::Piece => "piece",
            Paint::PieceShine => "piece-shine",
            Paint::Red => "red",
            Paint::Black => "black",
            Paint::Promoted => "promoted",
            Paint::LastFrom => "last-from",
            Paint::LastTo => "last-to",
            Paint::Check => "check",
            Paint::ArrowGreen => "arrow-green",
            Paint::ArrowRed => "arrow-red",
            Paint::ArrowBlue => "arrow-blue",
            Paint::ArrowYellow => "arrow-yellow",
        }
    }
}

/// A path in one colour.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shape {
    /// What names its colour.
    pub role: Paint,
    /// SVG path data, in whole numbers.
    pub d: String,
    /// The width at which it is stroked, or 0 if it is filled.
    pub stroke: u16,
}

/// SVG path data in the making.
#[derive(Clone, Default)]
pub(super) struct Path(String);

impl Path {
    /// Adds an SVG path command.
    pub(super) fn then(mut self, command: char, numbers: &[i32]) -> Path {
        self.0.push(command);
        for (index, number) in numbers.iter().enumerate() {
            if index > 0 && *number >= 0 {
                self.0.push(' ');
            }
            _ = write!(self.0, "{number}");
        }
        self
    }

    /// Adds relative path data, starting from a point.
    pub(super) fn outline(self, x: i32, y: i32, relative: &str) -> Path {
        let mut path = self.then('M', &[x, y]);
        path.0.push_str(relative);
        path
    }

    pub(super) fn line(self, x: i32, y: i32, right: i32, down: i32) -> Path {
        self.then('M', &[x, y]).then('l', &[right, down])
    }

    pub(super) fn circle(self, x: i32, y: i32, radius: i32) -> Path {
        let half = |path: Path, span| path.then('a', &[radius, radius, 0, 0, 1, span, 0]);
        half(half(self.then('M', &[x - radius, y]), 2 * radius), -2 * radius).then('z', &[])
    }

    pub(super) fn rectangle(self, x: i32, y: i32, width: i32, height: i32) -> Path {
        let path = self.then('M', &[x, y]).then('h', &[width]).then('v', &[height]);
        path.then('h', &[-width]).then('z', &[])
    }

    /// Adds a polygon whose corners are rounded off, from about so far along each side.
    pub(super) fn rounded(mut self, corners: &[[i32; 2]], reach: i32) -> Path {
        let count = corners.len();
        for (index, &[x, y]) in corners.iter().enumerate() {
            let toward = |step: usize| {
                let [right, down] = corners[(index + step) % count];
                let (right, down) = (right - x, down - y);
                let length = right.abs().max(down.abs()).max(1);
                [x + right * reach / length, y + down * reach / length]
            };
            let [end_x, end_y] = toward(1);
            self = self.then(if index == 0 { 'M' } else { 'L' }, &toward(count - 1));
            self = self.then('Q', &[x, y, end_x, end_y]);
        }
        self.then('z', &[])
    }

    pub(super) fn fill(self, role: Paint) -> Shape {
        self.stroke(role, 0)
    }

    pub(super) fn stroke(self, role: Paint, width: u16) -> Shape {
        Shape { role, d: self.0, stroke: width }
    }
}

/// An empty path.
pub(super) fn path() -> Path {
    Path::default()
}
