//! USI's coordinates: `7g7f`, `8h2b+`, `P*5e`.

use super::square::scan_square;
use crate::shogi::scanner::Scanner;
use crate::{Kind, Move, Variant};

pub(crate) fn scan(scanner: &mut Scanner) -> Option<Move> {
    if let Some(from) = scan_square(scanner) {
        return Some(Move::Board { from, to: scan_square(scanner)?, promote: scanner.eat('+') });
    }
    let kind = scanner.take(|letter| Kind::from_letter(Variant::Shogi, letter))?;
    scanner.eat('*').then_some(())?;
    Some(Move::Drop { kind, to: scan_square(scanner)? })
}
