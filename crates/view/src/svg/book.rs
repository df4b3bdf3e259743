//! A diagram as a book prints it, in black and white.

use std::sync::LazyLock;

use qifu_core::{Kind, Piece, Position, Side, Variant};

use super::diagram::Diagram;
use super::layout::Layout;
use super::wooden;
use crate::art::{Book, Paint, PieceSet, Type};

static BOOK: LazyLock<Book> = LazyLock::new(Book::new);

const NUMERALS: [char; 10] = ['〇', '一', '二', '三', '四', '五', '六', '七', '八', '九'];
/// From one character of a hand to the next.
const HAND_STEP: i32 = 128;

pub(super) fn lay_out(diagram: &Diagram) -> Layout<'_> {
    match diagram.position.variant() {
        Variant::Xiangqi => xiangqi(diagram),
        Variant::Shogi => shogi(diagram),
    }
}

fn xiangqi(diagram: &Diagram) -> Layout<'_> {
    let mut layout = Layout::new(diagram, [0, 0]);
    let (art, set) = (layout.art, diagram.style.pieces);
    let river = art.board.iter().position(|shape| shape.role == Paint::River);
    layout.put(&art.board[..river.unwrap_or(art.board.len())], [0, 0]);
    layout.put(&art.labels[usize::from(diagram.is_flipped)], [0, 0]);
    let words = if set == PieceSet::Simplified { "楚河汉界" } else { "楚河漢界" };
    for (word, halves) in words.chars().zip([-5, -3, 3, 5]) {
        let at = [(art.width + halves * art.cell[0]) / 2, art.height / 2];
        layout.put(BOOK.glyph(Type::River, word), at);
    }
    layout.last_move();
    for (square, piece) in diagram.position.pieces() {
        let face = match art.piece(piece) {
            Some(drawing) if set == PieceSet::Latin => &art.shapes[drawing.latin],
            _ => BOOK.glyph(Type::Disc, set.character(piece)),
        };
        // With neither colour nor direction to go by, books print Black's discs white on black.
        for layer in [&BOOK.disc, face] {
            layout.put(layer, layout.centre(square)).is_negative = piece.side() == Side::Second;
        }
    }
    layout
}

fn shogi(diagram: &Diagram) -> Layout<'_> {
    let mut layout = Layout::new(diagram, [210, 40]);
    let (art, set) = (layout.art, diagram.style.pieces);
    let [left, top] =
        [0, 1].map(|axis| layout.margin[axis] + art.origin[axis] - art.cell[axis] / 2);
    layout.put(&BOOK.grid, [left, top]);
    for step in 0..9 {
        let rank = if diagram.is_flipped { 9 - step } else { step + 1 };
        let [x, y] = art.cell.map(|cell| cell * i32::from(step) + cell / 2);
        layout.put(BOOK.glyph(Type::Number, char::from(b'0' + 10 - rank)), [left + x, top - 62]);
        let at = [layout.size[0] - left + 66, top + y];
        layout.put(BOOK.glyph(Type::Number, NUMERALS[usize::from(rank)]), at);
    }
    // A letter has no bold form, and needs its tile to show whose it is.
    if set == PieceSet::Latin || diagram.last_move.is_none() {
        layout.last_move();
    }
    for (square, piece) in diagram.position.pieces() {
        let at = layout.centre(square);
        if set == PieceSet::Latin {
            wooden::piece(&mut layout, piece, at);
            continue;
        }
        let has_moved = diagram.last_move.is_some_and(|last| last.to() == square);
        let glyph =
            BOOK.glyph(if has_moved { Type::Bold } else { Type::Piece }, set.character(piece));
        layout.put(glyph, at).is_turned = layout.is_far(piece.side());
    }
    Side::BOTH.into_iter().for_each(|side| hand(&mut layout, side, [left, top]));
    layout
}

/// Writes a hand down its owner's right. The far one is upside down, as its pieces are.
fn hand(layout: &mut Layout, side: Side, [left, top]: [i32; 2]) {
    let (is_far, room) = (layout.is_far(side), layout.size[1] - 2 * top);
    let name = match (side, layout.diagram.is_handicap) {
        (Side::First, false) => "先手",
        (Side::Second, false) => "後手",
        (Side::First, true) => "下手",
        (Side::Second, true) => "上手",
    };
    let held = held(&layout.diagram.position, side);
    // In half steps, since a space is half a character high. The owner's mark comes first.
    let height = |text: &str| text.chars().map(|c| if c == ' ' { 1 } else { 2 }).sum::<i32>() + 2;
    let text = Some(format!("{name} 持駒 {held}"))
        .filter(|whole| height(whole) * HAND_STEP / 2 <= room)
        .unwrap_or_else(|| format!("{name} {held}"));
    let half_step = (HAND_STEP / 2).min((room + top - 20) / height(&text));
    // The near hand stands beyond the ranks' numbers.
    let x = layout.size[0] - left + if is_far { 110 } else { 210 };
    let mut y = top + half_step;
    layout.put(&BOOK.owners[side as usize], layout.seen(is_far, [x, y])).is_turned = is_far;
    for character in text.chars() {
        y += half_step;
        if character != ' ' {
            y += half_step;
            let glyph = BOOK.glyph(Type::Hand, character);
            layout.put(glyph, layout.seen(is_far, [x, y])).is_turned = is_far;
        }
    }
}

/// A hand in words: `飛金二歩十八`, `なし`, or `残り全部` for a tsume problem's defender.
fn held(position: &Position, side: Side) -> String {
    let in_hand = |side| position.hand(side).map(|(_, count)| usize::from(count)).sum::<usize>();
    let kings = || position.pieces().filter(|(_, piece)| piece.kind() == Kind::King);
    let others =
        position.pieces().count() - kings().count() + in_hand(side) + in_hand(side.other());
    if in_hand(side) == 0 {
        return "なし".to_owned();
    } else if others == 38 && kings().map(|(_, king)| king.side()).eq([side]) {
        return "残り全部".to_owned();
    }
    let mut words = String::new();
    for (kind, count) in position.hand(side) {
        words.push(PieceSet::Characters.character(Piece::new(side, kind)));
        match usize::from(count) {
            1 => {}
            10 => words.push('十'),
            count @ 11..20 => words.extend(['十', NUMERALS[count - 10]]),
            count => {
                words.extend(count.to_string().bytes().map(|d| NUMERALS[usize::from(d - b'0')]))
            }
        }
    }
    words
}
