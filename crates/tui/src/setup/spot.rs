//! Where pieces are while a position is set up.

use qifu_app::SetupPlace;
use qifu_core::{Kind, Piece, Side, Square, Variant};

/// Somewhere that a piece is taken from, or put.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spot {
    Square(Square),
    Slot(Slot),
}

impl Spot {
    pub(super) fn place(self) -> SetupPlace {
        match self {
            Spot::Square(square) => SetupPlace::Square(square.index() as u8),
            Spot::Slot(Slot { piece, is_hand: true }) => SetupPlace::Hand(piece_letter(piece)),
            Spot::Slot(Slot { piece, .. }) => SetupPlace::Box(piece_letter(piece)),
        }
    }

    pub(super) fn slot(self) -> Option<Slot> {
        if let Spot::Slot(slot) = self { Some(slot) } else { None }
    }

    pub(super) fn square(self) -> Option<Square> {
        if let Spot::Square(square) = self { Some(square) } else { None }
    }
}

/// One kind of piece in the box or in a hand.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Slot {
    pub piece: Piece,
    pub is_hand: bool,
}

/// The slots row by row: the box, and in shogi the hands.
pub(super) fn slots(variant: Variant) -> Vec<Vec<Slot>> {
    let kinds: Vec<Kind> = match variant {
        Variant::Shogi => Kind::IN_HAND.into_iter().chain([Kind::King]).collect(),
        Variant::Xiangqi => Kind::ALL.into_iter().filter(|it| it.variant() == variant).collect(),
    };
    let row = |kinds: &[Kind], side, is_hand| {
        kinds.iter().map(|&kind| Slot { piece: Piece::new(side, kind), is_hand }).collect()
    };
    let sides = [Side::Second, Side::First];
    let hands = sides.iter().filter(|_| variant == Variant::Shogi);
    let hands = hands.map(|&side| row(&Kind::IN_HAND, side, true));
    sides.iter().map(|&side| row(&kinds, side, false)).chain(hands).collect()
}

/// An unpromoted piece as FEN writes it.
pub(super) fn piece_letter(piece: Piece) -> String {
    let letter = piece.kind().letter();
    if piece.side() == Side::First { letter } else { letter.to_ascii_lowercase() }.into()
}
