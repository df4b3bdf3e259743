//! Pieces on the crossings of lines, with the river and the palaces.

use qifu_core::Side;

use super::scene::{NUMERALS, Scene, Spacing, face, grid, label, piece_role};
use crate::{Line, Span};

/// The last row before the river.
const BANK: u8 = 4;

pub(super) fn draw(scene: &Scene) -> Vec<Line> {
    let (pitch, gap) = match scene.spacing {
        Spacing::Tight => (4, 0),
        Spacing::Normal => (4, 1),
        Spacing::Roomy => (6, 2),
    };
    let mut lines = vec![file_numbers(scene, scene.near().other(), pitch)];
    for row in 0..10 {
        lines.push(rank(scene, row, pitch));
        match row {
            // An odd number of lines puts the words in midstream.
            BANK => lines.extend((0..gap | 1).map(|line| river(pitch, line == gap / 2))),
            9 => lines.push(file_numbers(scene, scene.near(), pitch)),
            _ => lines.extend((0..gap).map(|line| files(row, pitch, 2 * line + 2))),
        }
    }
    for line in &mut lines {
        line.insert(0, grid(" "));
    }
    lines
}

/// Each side counts the files from its own right: Red in characters, Black in digits.
fn file_numbers(scene: &Scene, side: Side, pitch: usize) -> Line {
    let number = |column: usize| {
        let index = if side == scene.near() { 8 - column } else { column };
        match side {
            Side::First => NUMERALS[index].to_string(),
            Side::Second => format!("{} ", index + 1),
        }
    };
    vec![label((0..9).map(number).collect::<Vec<_>>().join(&" ".repeat(pitch - 2)))]
}

fn rank(scene: &Scene, row: u8, pitch: usize) -> Line {
    let mut line = Vec::new();
    for column in 0..9 {
        let point = match scene.piece(column, row) {
            Some(piece) => Span::new(face(piece, scene.pieces), piece_role(piece)),
            None => {
                grid(format!("{}{}", crossing(column, row), if column < 8 { '─' } else { ' ' }))
            }
        };
        line.push(point.marked(scene.is_marked(column, row)));
        line.push(grid(if column < 8 { "─".repeat(pitch - 2) } else { " ".into() }));
    }
    line
}

fn crossing(column: u8, row: u8) -> char {
    match (column, row) {
        (0, 0) => '┌',
        (8, 0) => '┐',
        (0, 9) => '└',
        (8, 9) => '┘',
        (0, _) => '├',
        (8, _) => '┤',
        (_, 0 | 5) => '┬',
        (_, 9 | BANK) => '┴',
        (4, 1 | 8) => '╳',
        _ => '┼',
    }
}

/// A line between a rank and the next, which a palace's diagonals cross `inset` columns from the
/// file on which they started.
fn files(row: u8, pitch: usize, inset: usize) -> Line {
    let mut characters: Vec<char> =
        (0..=8 * pitch).map(|at| if at % pitch == 0 { '│' } else { ' ' }).collect();
    match row {
        0 | 7 => (characters[3 * pitch + inset], characters[5 * pitch - inset]) = ('╲', '╱'),
        1 | 8 => (characters[4 * pitch - inset], characters[4 * pitch + inset]) = ('╱', '╲'),
        _ => {}
    }
    vec![grid(String::from_iter(characters))]
}

fn river(pitch: usize, has_words: bool) -> Line {
    let space = |columns: usize| " ".repeat(columns);
    let water = if has_words {
        let (edge, inner) = (space(pitch * 3 / 2 - 1), space(pitch - 2));
        format!("{edge}楚{inner}河{}漢{inner}界{edge}", space(3 * pitch - 3))
    } else {
        space(8 * pitch - 1)
    };
    vec![grid("│"), label(water), grid("│")]
}
