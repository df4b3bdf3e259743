//! The time after a move, as KIF and PSN write it.

use super::scanner::Scanner;
use crate::Clock;

/// Reads `( 0:16/00:00:16)`, whose total may be missing.
#[inline]
pub(crate) fn scan_clock(scanner: &mut Scanner) -> Option<Clock> {
    scanner.eat('(').then_some(())?;
    let spent = scan_millis(scanner).filter(|&(_, parts)| parts > 1)?.0;
    let total = scanner.eat('/').then(|| scan_millis(scanner)).flatten().map(|(total, _)| total);
    scanner.eat(')').then(|| Clock::from_millis(spent, total))
}

/// Reads `m:ss` or `h:mm:ss`. Returns the time and the number of its parts.
#[inline]
fn scan_millis(scanner: &mut Scanner) -> Option<(u64, u8)> {
    let mut seconds = u64::from(scanner.skip_blanks().number()?);
    let mut parts = 1;
    while parts < 3 && scanner.eat(':') {
        seconds = seconds * 60 + u64::from(scanner.skip_blanks().number()?);
        parts += 1;
    }
    let millis = seconds * 1000 + scanner.thousandths();
    scanner.skip_blanks();
    Some((millis, parts))
}
