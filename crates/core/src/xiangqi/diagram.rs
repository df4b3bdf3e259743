//! A board drawn in text: `├─┼-(车)-┼-[马]-┤`. Red's pieces are in round brackets, Black's in square.

use super::notation::piece_kind;
use crate::text::{Lines, is_blank, narrow};
use crate::{Kind, Piece, Position, Side, Square, Variant};

/// Ten ranks, the lines between them, and some to spare for blank ones.
const MOST_LINES: usize = 40;

/// The points of a line that draws a rank, or part of one.
fn points(line: &str) -> Option<Vec<Option<Piece>>> {
    let mut chars = line.chars().map(narrow).filter(|&ch| !is_blank(ch));
    let mut points = Vec::new();
    while let Some(ch) = chars.next().filter(|_| points.len() < 12) {
        match ch {
            '-' | '─' | '━' => {}
            '┌'..='╋' | '※' => points.push(None),
            '(' | '[' => {
                let side = if ch == '(' { Side::First } else { Side::Second };
                points.push(Some(Piece::new(side, piece_kind(chars.next()?)?)));
                chars.next().filter(|close| matches!(close, ')' | ']'))?;
            }
            _ => return None,
        }
    }
    (points.len() > 6).then_some(points)
}

/// Whether a line draws a rank.
pub(crate) fn is_rank(line: &str) -> bool {
    points(line).is_some()
}

/// Reads the diagram whose first rank starts a text. Returns the board, or why there is none, and
/// how many lines the diagram takes.
pub(crate) fn read(text: &str) -> (Result<Position, String>, usize) {
    let lines = Lines::new(text, 1).take(MOST_LINES);
    let ranks: Vec<_> =
        lines.filter_map(|(number, line)| Some((number, points(line)?))).take(10).collect();
    let length = ranks.last().map_or(1, |&(number, _)| number as usize);
    if ranks.len() < 10 {
        return (Err(format!("the diagram has {} ranks; xiangqi has 10", ranks.len())), length);
    }
    if let Some(at) = ranks.iter().position(|(_, points)| points.len() != 9) {
        return (Err(format!("rank {} of the diagram does not have nine points", at + 1)), length);
    }
    let mut points: Vec<_> = ranks.into_iter().flat_map(|(_, points)| points).collect();
    // It is drawn from Black's side.
    if points[..45].contains(&Some(Piece::new(Side::First, Kind::General))) {
        points.reverse();
    }
    let mut position = Position::empty(Variant::Xiangqi);
    Square::all(Variant::Xiangqi).zip(points).for_each(|(at, piece)| _ = position.put(at, piece));
    (Ok(position), length)
}
