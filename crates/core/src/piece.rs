use std::fmt;
use std::num::NonZeroU8;

use crate::{Side, Variant};

/// What a piece is, whichever side owns it. The first seven belong to xiangqi, the rest to shogi.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// 帥 or 將.
    General,
    /// 仕 or 士.
    Advisor,
    /// 相 or 象.
    Elephant,
    /// 傌 or 馬.
    Horse,
    /// 俥 or 車.
    Chariot,
    /// 炮 or 砲.
    Cannon,
    /// 兵 or 卒, xiangqi's pawn.
    Soldier,
    /// 歩.
    Pawn,
    /// 香.
    Lance,
    /// 桂.
    Knight,
    /// 銀.
    Silver,
    /// 金.
    Gold,
    /// 角.
    Bishop,
    /// 飛.
    Rook,
    /// 玉 or 王.
    King,
    /// と, the tokin.
    PromotedPawn,
    /// 成香.
    PromotedLance,
    /// 成桂.
    PromotedKnight,
    /// 成銀.
    PromotedSilver,
    /// 馬, the horse.
    PromotedBishop,
    /// 龍, the dragon.
    PromotedRook,
}

use Kind::*;

impl Kind {
    /// Every kind of both games.
    #[rustfmt::skip]
    pub const ALL: [Kind; 21] = [
        General, Advisor, Elephant, Horse, Chariot, Cannon, Soldier,
        Pawn, Lance, Knight, Silver, Gold, Bishop, Rook, King,
        PromotedPawn, PromotedLance, PromotedKnight, PromotedSilver, PromotedBishop, PromotedRook,
    ];

    /// The kinds that a shogi player can hold, in the order in which hands are written.
    pub const IN_HAND: [Kind; 7] = [Rook, Bishop, Gold, Silver, Knight, Lance, Pawn];

    /// The game that has this piece.
    pub const fn variant(self) -> Variant {
        if (self as u8) < Pawn as u8 { Variant::Xiangqi } else { Variant::Shogi }
    }

    /// What this kind becomes on promotion, if it can promote.
    pub const fn promoted(self) -> Option<Kind> {
        match self {
            Pawn => Some(PromotedPawn),
            Lance => Some(PromotedLance),
            Knight => Some(PromotedKnight),
            Silver => Some(PromotedSilver),
            Bishop => Some(PromotedBishop),
            Rook => Some(PromotedRook),
            _ => None,
        }
    }

    /// What this kind was before promotion; itself if it is not promoted.
    #[must_use]
    pub const fn unpromoted(self) -> Kind {
        match self {
            PromotedPawn => Pawn,
            PromotedLance => Lance,
            PromotedKnight => Knight,
            PromotedSilver => Silver,
            PromotedBishop => Bishop,
            PromotedRook => Rook,
            other => other,
        }
    }

    /// Whether this is the promoted face of a shogi piece.
    pub const fn is_promoted(self) -> bool {
        self as u8 >= PromotedPawn as u8
    }

    /// The English name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            General => "general",
            Advisor => "advisor",
            Elephant => "elephant",
            Horse | PromotedBishop => "horse",
            Chariot => "chariot",
            Cannon => "cannon",
            Soldier | Pawn => "pawn",
            Lance => "lance",
            Knight => "knight",
            Silver => "silver",
            Gold => "gold",
            Bishop => "bishop",
            Rook => "rook",
            King => "king",
            PromotedPawn => "tokin",
            PromotedLance => "promoted lance",
            PromotedKnight => "promoted knight",
            PromotedSilver => "promoted silver",
            PromotedRook => "dragon",
        }
    }

    /// The capital that FEN or SFEN gives this kind, less the `+` of a promoted one.
    pub const fn letter(self) -> char {
        b"KABNRCPPLNSGBRKPLNSBR"[self as usize] as char
    }

    /// The unpromoted kind that a letter of either case names. Xiangqi's horse is `N` or `H`, and
    /// its elephant `B` or `E`.
    pub(crate) fn from_letter(variant: Variant, letter: char) -> Option<Kind> {
        match (variant, letter.to_ascii_uppercase()) {
            (Variant::Xiangqi, 'H') => Some(Horse),
            (Variant::Xiangqi, 'E') => Some(Elephant),
            (_, letter) => {
                Kind::ALL.into_iter().find(|k| k.variant() == variant && k.letter() == letter)
            }
        }
    }

    /// This kind's place in a hand, if it can be held.
    pub(crate) const fn hand_slot(self) -> Option<usize> {
        let slot = (self as usize).wrapping_sub(Pawn as usize);
        if slot < Kind::IN_HAND.len() { Some(slot) } else { None }
    }
}

/// A kind of piece that belongs to a side. `Option<Piece>` is one byte.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece(NonZeroU8);

impl Piece {
    /// A side's piece.
    pub const fn new(side: Side, kind: Kind) -> Piece {
        Piece(NonZeroU8::MIN.saturating_add((kind as u8) << 1 | side as u8))
    }

    /// Who owns it.
    pub const fn side(self) -> Side {
        if self.index() & 1 == 0 { Side::First } else { Side::Second }
    }

    /// What it is.
    pub const fn kind(self) -> Kind {
        Kind::ALL[self.index() >> 1]
    }

    pub(crate) const fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    /// A number for what is on a square: 0 for nothing.
    #[inline]
    pub(crate) const fn code(content: Option<Piece>) -> u8 {
        if let Some(piece) = content { piece.0.get() } else { 0 }
    }

    /// Whether what is on a square is a piece of a side.
    #[inline]
    pub(crate) const fn is_of(content: Option<Piece>, side: Side) -> bool {
        content.is_some() & (Piece::code(content) & 1 != side as u8)
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {:?}", self.side(), self.kind())
    }
}
