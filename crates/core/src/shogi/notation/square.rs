//! A square, as any of the notations spells it.

use crate::Square;
use crate::shogi::scanner::Scanner;

/// Reads a file and a rank: `76`, `7f` or `７六`.
#[inline]
pub(super) fn scan_square(scanner: &mut Scanner) -> Option<Square> {
    let letter = |ch: char| ch.to_digit(19)?.checked_sub(9).map(|rank| rank as u8);
    scanner.attempt(|ahead| {
        Square::shogi(ahead.digit()?, ahead.digit().or_else(|| ahead.take(letter))?)
    })
}
