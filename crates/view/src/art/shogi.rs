//! Shogi's board and tiles.

use qifu_core::{Kind, Piece, Side};

use super::drawing::{Art, Layers, Marks};
use super::glyph::{DIGITS, Font, NUMERALS};
use super::shape::{Paint, Path, Shape, path};
use super::wood;

// A square is taller than it is wide, as on a real board.
const CELL: [i32; 2] = [200, 220];
const GRID: [i32; 2] = [9 * CELL[0], 9 * CELL[1]];
const MARGIN: i32 = 100;
const ORIGIN: [i32; 2] = [MARGIN + CELL[0] / 2, MARGIN + CELL[1] / 2];
const WIDTH: i32 = GRID[0] + 2 * MARGIN;
const HEIGHT: i32 = GRID[1] + 2 * MARGIN;

pub(super) fn board() -> Art {
    let mut board = wood::slab(WIDTH, HEIGHT);
    board.extend(grid(MARGIN));
    let tint = |role| {
        let [width, height] = CELL.map(|length| length - 4);
        vec![path().rectangle(-width / 2, -height / 2, width, height).fill(role)]
    };
    Art {
        width: WIDTH,
        height: HEIGHT,
        rows: 9,
        origin: ORIGIN,
        cell: CELL,
        board,
        labels: [coordinates(false), coordinates(true)],
        marks: Marks {
            from: tint(Paint::LastFrom),
            to: tint(Paint::LastTo),
            check: [tint(Paint::Check), tint(Paint::Check), tint(Paint::Check)].concat(),
        },
        turns_pieces: true,
        zone: 3,
        pieces: Vec::new(),
        shapes: Vec::new(),
    }
}

pub(super) fn grid(margin: i32) -> [Shape; 3] {
    let (mut lines, mut stars) = (path(), path());
    for step in 1..9 {
        lines = lines.line(margin + step * CELL[0], margin, 0, GRID[1]);
        lines = lines.line(margin, margin + step * CELL[1], GRID[0], 0);
    }
    for (column, row) in [(3, 3), (6, 3), (3, 6), (6, 6)] {
        stars = stars.circle(margin + column * CELL[0], margin + row * CELL[1], 12);
    }
    let border = path().rectangle(margin, margin, GRID[0], GRID[1]);
    [lines.stroke(Paint::Grid, 4), border.stroke(Paint::Grid, 8), stars.fill(Paint::Grid)]
}

fn coordinates(is_flipped: bool) -> Vec<Shape> {
    let inset = (MARGIN + wood::FRAME) / 2 - 2;
    let files = path().labels(&DIGITS, !is_flipped, [ORIGIN[0], inset], [CELL[0], 0]);
    let all = files.labels(&NUMERALS, is_flipped, [WIDTH - inset, ORIGIN[1]], [0, CELL[1]]);
    vec![all.fill(Paint::Label)]
}

pub(super) fn piece(piece: Piece) -> Layers {
    let kind = piece.kind();
    // Half the width and half the height, in the proportions of a real set.
    let (size, front, back) = match kind.unpromoted() {
        Kind::King if piece.side() == Side::First => ([90, 99], '玉', '玉'),
        Kind::King => ([90, 99], '王', '王'),
        Kind::Rook => ([87, 96], '飛', '龍'),
        Kind::Bishop => ([87, 96], '角', '馬'),
        Kind::Gold => ([84, 93], '金', '金'),
        Kind::Silver => ([84, 93], '銀', '全'),
        Kind::Knight => ([80, 90], '桂', '圭'),
        Kind::Lance => ([75, 90], '香', '杏'),
        _ => ([72, 84], '歩', 'と'),
    };
    let (ink, character, latin) = if kind.is_promoted() {
        let plus = path().rectangle(-19, -52, 38, 10).rectangle(-5, -66, 10, 38);
        (Paint::Promoted, back, plus.glyph(Font::Latin, kind.letter(), 0, 24))
    } else {
        (Paint::Black, front, path().glyph(Font::Latin, kind.letter(), 0, 10))
    };
    let character = vec![path().glyph(Font::Shogi, character, 0, 7).fill(ink)];
    [tile(size), character.clone(), vec![latin.fill(ink)], character.clone(), character]
}

/// The shadow is even all round, and the thick end is the tile's own, so it may be turned.
fn tile([x, y]: [i32; 2]) -> Vec<Shape> {
    let shadow = |spread| pentagon(x + spread, -y - spread, y + spread, 10 + spread);
    vec![
        shadow(8).fill(Paint::Shadow),
        shadow(5).fill(Paint::Shadow),
        shadow(2).fill(Paint::Shadow),
        pentagon(x, -y, y, 9).fill(Paint::PieceEdge),
        pentagon(x - 5, 4 - y, y - 11, 7).fill(Paint::Piece),
        pentagon(x - 8, 7 - y, y - 14, 6).stroke(Paint::PieceShine, 4),
    ]
}

pub(super) fn pentagon(half_width: i32, top: i32, bottom: i32, rounding: i32) -> Path {
    let (x, y) = (half_width * 3 / 4, top + half_width / 3);
    path().rounded(
        &[[0, top], [x, y], [half_width, bottom], [-half_width, bottom], [-x, y]],
        rounding,
    )
}
