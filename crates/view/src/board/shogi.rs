//! Pieces in squares, with a hand above the board and one below.
//!
//! Text cannot be turned round, so the far side's pieces carry a `v`, as in printed diagrams.

use qifu_core::{Piece, Side};

use super::scene::{NUMERALS, Scene, Spacing, face, grid, label, piece_role};
use crate::token::side_mark;
use crate::{Line, Role, Span};

pub(super) fn draw(scene: &Scene) -> Vec<Line> {
    let mut lines = vec![hand(scene, scene.near().other())];
    match scene.spacing {
        Spacing::Tight => {
            lines.push(file_numbers(scene, "", "  ", ""));
            lines.extend((0..9).map(|row| rank(scene, row, "", true, narrow_square)));
        }
        Spacing::Normal => {
            lines.push(numbered_edge(scene));
            for row in 0..9 {
                lines.push(rank(scene, row, "│", true, narrow_square));
                lines.push(rule(row + 1, 3));
            }
        }
        Spacing::Roomy => {
            lines.extend([file_numbers(scene, " ", "  ", "  "), rule(0, 4)]);
            for row in 0..9 {
                lines.push(rank(scene, row, "│", false, |scene, piece, far| {
                    half(scene, piece, far, true)
                }));
                lines.push(rank(scene, row, "│", true, |scene, piece, far| {
                    half(scene, piece, far, false)
                }));
                lines.push(rule(row + 1, 4));
            }
        }
    }
    lines.push(hand(scene, scene.near()));
    lines
}

fn hand(scene: &Scene, side: Side) -> Line {
    let mut line = vec![label(format!("{} ", side_mark(side)))];
    for (kind, count) in scene.position.hand(side) {
        line.push(Span::new(face(Piece::new(side, kind), scene.pieces), Role::Piece(side)));
        line.push(label(if count > 1 { format!("{count} ") } else { " ".into() }));
    }
    if line.len() == 1 {
        line.push(label("なし"));
    }
    line
}

fn files(scene: &Scene) -> impl Iterator<Item = u8> {
    (0..9).map(|column| if scene.flipped { column + 1 } else { 9 - column })
}

fn file_numbers(scene: &Scene, margin: &str, before: &str, after: &str) -> Line {
    let numbers: String = files(scene).map(|file| format!("{before}{file}{after}")).collect();
    vec![label(format!("{margin}{numbers}"))]
}

/// The top edge with the files' numbers in it, which saves a line.
fn numbered_edge(scene: &Scene) -> Line {
    let mut line = vec![grid("┌─")];
    for (column, file) in files(scene).enumerate() {
        line.extend([label(file.to_string()), grid(if column < 8 { "─┬─" } else { "─┐" })]);
    }
    line
}

/// The line above a row.
fn rule(row: u8, square_width: usize) -> Line {
    let [left, middle, right] = match row {
        0 => ["┌", "┬", "┐"],
        9 => ["└", "┴", "┘"],
        _ => ["├", "┼", "┤"],
    };
    vec![grid(format!("{left}{}{right}", vec!["─".repeat(square_width); 9].join(middle)))]
}

/// One line through a row. `square` is told the piece, and whether it is the far side's.
fn rank(
    scene: &Scene,
    row: u8,
    wall: &str,
    is_numbered: bool,
    square: impl Fn(&Scene, Option<Piece>, bool) -> Span,
) -> Line {
    let mut line = vec![grid(wall)];
    for column in 0..9 {
        let piece = scene.piece(column, row);
        let is_far = piece.is_some_and(|piece| piece.side() != scene.near());
        let span = match piece {
            None if wall.is_empty() => grid(" ・"),
            _ => square(scene, piece, is_far),
        };
        line.extend([span.marked(scene.is_marked(column, row)), grid(wall)]);
    }
    if is_numbered {
        let numeral = NUMERALS[usize::from(if scene.flipped { 8 - row } else { row })];
        line.push(label(format!("{}{numeral}", if wall.is_empty() { " " } else { "" })));
    }
    line
}

fn narrow_square(scene: &Scene, piece: Option<Piece>, is_far: bool) -> Span {
    let Some(piece) = piece else { return grid("   ") };
    Span::new(
        format!("{}{}", if is_far { 'v' } else { ' ' }, face(piece, scene.pieces)),
        piece_role(piece),
    )
}

/// Half of a square of two lines: the piece's character, or its point towards the opponent.
fn half(scene: &Scene, piece: Option<Piece>, is_far: bool, is_upper: bool) -> Span {
    let Some(piece) = piece else { return grid("    ") };
    let text = match (is_far, is_upper) {
        (false, true) => " ╱╲ ".to_owned(),
        (true, false) => " ╲╱ ".to_owned(),
        _ => format!(" {} ", face(piece, scene.pieces)),
    };
    Span::new(text, piece_role(piece))
}
