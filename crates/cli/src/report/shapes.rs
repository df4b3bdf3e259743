//! A position's arrows and marks, in words under a text board.

use qifu_core::{Shape, ShapeColor, Square, Variant};
use qifu_view::{Language, Line, Message, Role, Spacing, Span};

/// A line for the arrows and one for the marks, if there are any.
pub(crate) fn list(shapes: &[Shape], variant: Variant, language: Language) -> Vec<Line> {
    let name = |square: Square| match variant {
        Variant::Xiangqi => square.name(variant),
        Variant::Shogi => {
            let rank = "一二三四五六七八九".chars().nth(square.row().into());
            format!("{}{}", 9 - square.column(), rank.unwrap_or_default())
        }
    };
    let words = |shape: &Shape| {
        let from = shape.from.map_or_else(String::new, |from| name(from) + "→");
        let colour = match shape.color {
            ShapeColor::Red => Message::InRed,
            ShapeColor::Blue => Message::InBlue,
            ShapeColor::Yellow => Message::InYellow,
            _ => Message::InGreen,
        };
        language.fill(colour, &[&(from + &name(shape.to))])
    };
    let (arrows, marks): (Vec<_>, Vec<_>) = shapes.iter().partition(|shape| shape.from.is_some());
    let lists = [(Message::ArrowList, arrows), (Message::MarkList, marks)];
    let line = |(heading, shapes): (Message, Vec<&Shape>)| {
        let all: Vec<String> = shapes.into_iter().map(words).collect();
        vec![Span::new(language.fill(heading, &[&all.join("  ")]), Role::Annotation)]
    };
    lists.into_iter().filter(|(_, shapes)| !shapes.is_empty()).map(line).collect()
}

/// A xiangqi board's edges number only its files, so a square needs ICCS's letters and ranks.
pub(crate) fn add_coordinates(board: &mut Vec<Line>, is_flipped: bool) {
    for row in 0..10 {
        let [_, line, ..] = Spacing::Normal.cells(Variant::Xiangqi, 0, row);
        let rank = if is_flipped { row } else { 9 - row };
        board[usize::from(line)].push(Span::new(rank.to_string(), Role::Label));
    }
    let files = if is_flipped { "ihgfedcba" } else { "abcdefghi" };
    let files: Vec<String> = files.chars().map(String::from).collect();
    board.push(vec![Span::new(format!("  {}", files.join("   ")), Role::Label)]);
}
