//! What records call the pieces and the sides.

use super::scanner::Scanner;
use crate::Kind::{self, *};
use crate::char_table::CharTable;
use crate::text::{NUMERALS, wide_digit};
use crate::{Side, Square};

/// Each piece's name in a Japanese move, and its code in CSA and JKF.
const PIECES: [(Kind, &str, [u8; 2]); 14] = [
    (Pawn, "歩", *b"FU"),
    (Lance, "香", *b"KY"),
    (Knight, "桂", *b"KE"),
    (Silver, "銀", *b"GI"),
    (Gold, "金", *b"KI"),
    (Bishop, "角", *b"KA"),
    (Rook, "飛", *b"HI"),
    (King, "玉", *b"OU"),
    (PromotedPawn, "と", *b"TO"),
    (PromotedLance, "成香", *b"NY"),
    (PromotedKnight, "成桂", *b"NK"),
    (PromotedSilver, "成銀", *b"NG"),
    (PromotedBishop, "馬", *b"UM"),
    (PromotedRook, "龍", *b"RY"),
];

/// [`PIECES`] by the two letters of a code, as every CSA move asks for one.
const BY_CODE: [[Option<Kind>; 26]; 26] = {
    let mut kinds = [[None; 26]; 26];
    let mut n = 0;
    while n < PIECES.len() {
        let (kind, _, [first, second]) = PIECES[n];
        kinds[(first - b'A') as usize][(second - b'A') as usize] = Some(kind);
        n += 1;
    }
    kinds
};

/// A shogi piece's name in a move: `歩`, `成銀`.
pub(crate) fn kanji(kind: Kind) -> Option<&'static str> {
    PIECES.iter().find(|piece| piece.0 == kind).map(|piece| piece.1)
}

/// A piece's name in one character, as diagrams have it.
pub(crate) fn diagram_char(kind: Kind) -> char {
    match kind {
        PromotedLance => '杏',
        PromotedKnight => '圭',
        PromotedSilver => '全',
        _ => kanji(kind).and_then(|name| name.chars().next()).unwrap_or('・'),
    }
}

/// A shogi piece's code in CSA and JKF.
pub(crate) fn code(kind: Kind) -> &'static str {
    let piece = PIECES.iter().find(|piece| piece.0 == kind);
    piece.and_then(|piece| str::from_utf8(&piece.2).ok()).unwrap_or_default()
}

/// A square's name in a move: `７六`.
pub(crate) fn square_name(square: Square) -> String {
    let rank = NUMERALS.get(usize::from(square.row())).copied();
    [wide_digit(square.file())].into_iter().chain(rank).collect()
}

pub(crate) fn mark(side: Side) -> &'static str {
    ["▲", "△"][side as usize]
}

/// The piece that a CSA code in capitals names.
#[inline]
pub(crate) fn from_code(code: [u8; 2]) -> Option<Kind> {
    let [first, second] = code.map(|letter| usize::from(letter.wrapping_sub(b'A')));
    *BY_CODE.get(first)?.get(second)?
}

/// Reads a piece's name in any of its spellings.
#[inline]
pub(crate) fn scan_piece(scanner: &mut Scanner) -> Option<Kind> {
    scanner.take(from_char).or_else(|| {
        scanner.attempt(|ahead| ahead.eat('成').then(|| ahead.take(from_char))??.promoted())
    })
}

/// The pieces that have a name of one character.
pub(crate) static NAMES: CharTable<Kind, 49> = CharTable::new(&[
    (&['歩', '步'], Pawn),
    (&['香'], Lance),
    (&['桂'], Knight),
    (&['銀'], Silver),
    (&['金'], Gold),
    (&['角'], Bishop),
    (&['飛'], Rook),
    (&['玉', '王'], King),
    (&['と', '个'], PromotedPawn),
    (&['杏'], PromotedLance),
    (&['圭'], PromotedKnight),
    (&['全'], PromotedSilver),
    (&['馬'], PromotedBishop),
    (&['龍', '竜'], PromotedRook),
]);

fn from_char(ch: char) -> Option<Kind> {
    NAMES.of(ch)
}

/// The side that a mark such as `▲` stands for.
#[inline]
pub(crate) fn side_of_mark(ch: char) -> Option<Side> {
    match ch {
        '▲' | '☗' | '▼' | '⛊' => Some(Side::First),
        '△' | '☖' | '▽' | '⛉' => Some(Side::Second),
        _ => None,
    }
}

/// Reads a side's name, in an even game or a handicap game.
pub(crate) fn scan_side(scanner: &mut Scanner) -> Option<Side> {
    scanner.attempt(|ahead| {
        let side = ahead.take(|ch| match ch {
            '先' | '下' => Some(Side::First),
            '後' | '上' => Some(Side::Second),
            _ => None,
        })?;
        ahead.eat('手').then_some(side)
    })
}
