//! A move in whichever notation a person has typed it.

use crate::shogi::names::from_code;
use crate::text::{narrow, trim};
use crate::xiangqi::notation::{Ranks, Written};
use crate::{Move, Notation, Position, Square, Unplayable, Variant};

impl Notation {
    /// Finds the move that a text means in any notation of the position's game, CSA's included.
    /// Xiangqi's coordinates are ICCS wherever they can be.
    ///
    /// ```
    /// use qifu_core::{Notation, Position, Variant};
    ///
    /// let start = Position::start(Variant::Shogi);
    /// for text in ["▲７六歩", "76歩", "P-7f", "7g7f", "+7776FU", "7776"] {
    ///     assert_eq!(Notation::read_any(&start, text, None)?.coordinates(Variant::Shogi), "7g7f");
    /// }
    /// # Ok::<(), qifu_core::Unplayable>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no notation makes of it one move that can be played.
    pub fn read_any(
        position: &Position,
        text: &str,
        previous: Option<Square>,
    ) -> Result<Move, Unplayable> {
        let text = trim(text).trim_start_matches(['▲', '△', '▽', '☗', '☖']);
        let text = text.trim_end_matches(['!', '?', '！', '？']);
        let narrowed: String = text.chars().map(narrow).collect();
        let text = if narrowed.is_ascii() { &narrowed } else { text };
        let notations = Notation::ALL.iter().filter(|it| it.variant() == position.variant());
        let other = match position.variant() {
            Variant::Xiangqi => {
                Written::whole(text).map(|it| it.resolve(position, Ranks::FromZero))
            }
            Variant::Shogi => by_digits(position, text).map(Ok),
        };
        let other = other.map(|m| m.and_then(|m| position.mover(m).map(|_| m)));
        let mut why = Unplayable::NotAMove;
        for reading in notations.map(|it| it.read(position, text, previous)).chain(other) {
            match reading {
                Ok(m) => return Ok(m),
                Err(cause) if why == Unplayable::NotAMove => why = cause,
                Err(_) => {}
            }
        }
        Err(why)
    }
}

/// `+7776FU` as CSA has it, with or without the sign; or `7776`, and `8822+` to promote.
fn by_digits(position: &Position, text: &str) -> Option<Move> {
    let text = text.trim_start_matches(['+', '-']).to_ascii_uppercase();
    let (digits, rest) = text.as_bytes().split_at_checked(4)?;
    let square =
        |at: usize| Square::shogi(digits[at].wrapping_sub(b'0'), digits[at + 1].wrapping_sub(b'0'));
    let (to, kind) = (square(2)?, rest.try_into().ok().and_then(from_code));
    if digits.starts_with(b"00") {
        return Some(Move::Drop { kind: kind?, to });
    }
    let from = square(0)?;
    let moved = position.piece_at(from).map(|piece| piece.kind());
    let promote = match rest {
        [] => false,
        [b'+'] => true,
        _ if moved.is_none_or(|moved| kind == Some(moved)) => kind.map(|_| false)?,
        _ => (kind.is_some() && moved?.promoted() == kind).then_some(true)?,
    };
    Some(Move::Board { from, to, promote })
}
