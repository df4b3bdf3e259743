//! A diagram that looks like a real set.

use std::slice;
use std::sync::LazyLock;

use qifu_core::{Kind, Piece, Side, Variant};

use super::diagram::Diagram;
use super::layout::{Layout, SHOGI};
use crate::art::Stands;

static STANDS: LazyLock<Stands> = LazyLock::new(|| Stands::new(SHOGI.height));

pub(super) fn lay_out(diagram: &Diagram) -> Layout<'_> {
    let position = &diagram.position;
    let has_stands = position.variant() == Variant::Shogi;
    let mut layout = Layout::new(diagram, [if has_stands { Stands::WIDTH } else { 0 }, 0]);
    if has_stands {
        Side::BOTH.into_iter().for_each(|side| stand(&mut layout, side));
    }
    let (art, corner) = (layout.art, layout.margin);
    layout.put(&art.board, corner);
    layout.put(&art.labels[usize::from(diagram.is_flipped)], corner);
    layout.last_move();
    let is_mover_s_king = |piece: Piece| {
        piece.side() == position.turn() && matches!(piece.kind(), Kind::King | Kind::General)
    };
    let king = position.pieces().find(|&(_, piece)| is_mover_s_king(piece));
    if let Some((square, _)) = king.filter(|_| position.in_check()) {
        layout.put(&art.marks.check, layout.centre(square));
    }
    for (square, on_it) in position.pieces() {
        let at = layout.centre(square);
        piece(&mut layout, on_it, at);
    }
    layout
}

/// As in a book, a hand reads downward on its owner's right.
fn stand(layout: &mut Layout, side: Side) {
    let is_far = layout.is_far(side);
    let (left, step) = (layout.size[0] - Stands::WIDTH, layout.art.cell[1]);
    let (middle, top) = (left + (Stands::WIDTH - Stands::OVERLAP) / 2, layout.art.origin[1]);
    let (slab, owner) = (&STANDS.slab, &STANDS.owners[side as usize]);
    layout.put(slab, layout.seen(is_far, [left - Stands::OVERLAP, 0])).is_turned = is_far;
    layout.put(owner, layout.seen(is_far, [middle, top - 90])).is_turned = is_far;
    for (slot, (kind, count)) in (1..).zip(layout.diagram.position.hand(side)) {
        let digits = if count > 1 { count.to_string() } else { String::new() };
        let (room, y) = (digits.len() as i32 * 19, top + slot * step - 60);
        let at = layout.seen(is_far, [middle - room.min(34), y]);
        piece(layout, Piece::new(side, kind), at);
        let [x, y] = layout.seen(is_far, [middle + 94 - room / 8, y + 46]);
        for (place, digit) in (0..).zip(digits.bytes()) {
            let shape = slice::from_ref(&STANDS.digits[usize::from(digit - b'0')]);
            layout.put(shape, [x - room + 19 + place * 38, y]);
        }
    }
}

pub(super) fn piece(layout: &mut Layout, piece: Piece, at: [i32; 2]) {
    let art = layout.art;
    let Some(drawing) = art.piece(piece) else { return };
    let is_turned = art.turns_pieces && layout.is_far(piece.side());
    for layer in [drawing.body, drawing.face(layout.diagram.style.pieces)] {
        layout.put(&art.shapes[layer], at).is_turned = is_turned;
    }
}
