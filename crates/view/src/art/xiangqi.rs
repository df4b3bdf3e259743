//! Xiangqi's board and discs.

use qifu_core::{Kind, Piece, Side};

use super::drawing::{Art, Layers, Marks, PieceSet};
use super::glyph::{DIGITS, Font, NUMERALS};
use super::shape::{Paint, Path, Shape, path};
use super::wood;

const CELL: i32 = 200;
const LEFT: i32 = 140;
const TOP: i32 = 204;
const WIDTH: i32 = 2 * LEFT + 8 * CELL;
const HEIGHT: i32 = 2 * TOP + 9 * CELL;
const RADIUS: i32 = 88;

pub(super) fn board() -> Art {
    let border = path().rectangle(LEFT - 18, TOP - 18, 8 * CELL + 36, 9 * CELL + 36);
    let mut board = wood::slab(WIDTH, HEIGHT);
    board.extend([border.stroke(Paint::Grid, 10), grid().stroke(Paint::Grid, 4), river()]);
    Art {
        width: WIDTH,
        height: HEIGHT,
        rows: 10,
        origin: [LEFT, TOP],
        cell: [CELL, CELL],
        board,
        labels: [files(&NUMERALS, &DIGITS), files(&DIGITS, &NUMERALS)],
        marks: marks(),
        turns_pieces: false,
        zone: 0,
        pieces: Vec::new(),
        shapes: Vec::new(),
    }
}

/// The colours are pale enough to tint a shogi square, so a ring takes two coats.
fn marks() -> Marks {
    let ring = |y, radius, width| path().circle(0, y, radius).stroke(Paint::LastTo, width);
    Marks {
        from: vec![path().circle(0, 0, 48).fill(Paint::LastFrom), ring(0, 48, 10), ring(0, 48, 6)],
        to: vec![ring(2, RADIUS + 11, 18), ring(2, RADIUS + 9, 14)],
        check: [32, 24, 16]
            .map(|glow| path().circle(0, 2, RADIUS + glow).fill(Paint::Check))
            .into(),
    }
}

fn grid() -> Path {
    let mut grid = path().rectangle(LEFT, TOP, 8 * CELL, 9 * CELL);
    for row in 1..9 {
        grid = grid.line(LEFT, TOP + row * CELL, 8 * CELL, 0);
    }
    // The rest is the same on either bank.
    for (edge, inward) in [(TOP, CELL), (HEIGHT - TOP, -CELL)] {
        for column in 1..8 {
            grid = grid.line(LEFT + column * CELL, edge, 0, 4 * inward);
        }
        grid = grid.line(LEFT + 3 * CELL, edge, 2 * CELL, 2 * inward);
        grid = grid.line(LEFT + 5 * CELL, edge, -2 * CELL, 2 * inward);
        for (column, row) in [(1, 2), (7, 2), (0, 3), (2, 3), (4, 3), (6, 3), (8, 3)] {
            grid = post(grid, LEFT + column * CELL, edge + row * inward);
        }
    }
    grid
}

/// Adds the corner marks of a point where a cannon or a pawn starts.
fn post(mut grid: Path, x: i32, y: i32) -> Path {
    for (right, down) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
        if (LEFT..WIDTH - LEFT).contains(&(x + right)) {
            grid = grid.then('M', &[x + 42 * right, y + 14 * down]);
            grid = grid.then('h', &[-28 * right]).then('v', &[28 * down]);
        }
    }
    grid
}

fn river() -> Shape {
    let mut words = path();
    for (character, halves) in [('楚', -5), ('河', -3), ('漢', 3), ('界', 5)] {
        words = words.glyph(Font::Xiangqi, character, (WIDTH + halves * CELL) / 2, HEIGHT / 2);
    }
    words.fill(Paint::River)
}

/// Each side counts the files from its own right.
fn files(near: &[char; 9], far: &[char; 9]) -> Vec<Shape> {
    let margin = 62;
    let labels = path().labels(far, false, [LEFT, margin], [CELL, 0]);
    vec![labels.labels(near, true, [LEFT, HEIGHT - margin], [CELL, 0]).fill(Paint::Label)]
}

pub(super) fn piece(piece: Piece) -> Layers {
    let letter = match piece.kind() {
        Kind::Elephant => 'E',
        Kind::Horse => 'H',
        kind => kind.letter(),
    };
    let ink = if piece.side() == Side::First { Paint::Red } else { Paint::Black };
    let face = |font, character| vec![path().glyph(font, character, 0, -1).fill(ink)];
    let of_set = |set: PieceSet| face(Font::Xiangqi, set.character(piece));
    [
        disc(piece.side(), ink),
        of_set(PieceSet::Characters),
        face(Font::Latin, letter),
        of_set(PieceSet::Traditional),
        of_set(PieceSet::Simplified),
    ]
}

fn disc(side: Side, ink: Paint) -> Vec<Shape> {
    let shadow = |spread| path().circle(2, 10, RADIUS + spread).fill(Paint::Shadow);
    let shine = path()
        .then('M', &[-78, 24])
        .then('a', &[82, 82, 0, 0, 1, 134, -86])
        .then('a', &[88, 88, 0, 0, 0, -134, 86]);
    // Black's heavier ring tells the sides apart where there is no colour.
    let ring = if side == Side::First { 3 } else { 6 };
    vec![
        shadow(8),
        shadow(4),
        shadow(0),
        path().circle(0, 2, RADIUS + 3).fill(Paint::PieceEdge),
        path().circle(0, -1, RADIUS - 4).fill(Paint::Piece),
        shine.fill(Paint::PieceShine),
        path().circle(0, -1, RADIUS - 15).stroke(ink, ring),
    ]
}
