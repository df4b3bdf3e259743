//! Shogi's notations, a file for each family.

pub(crate) mod algebraic;
pub(crate) mod japanese;
mod sources;
mod square;
pub(crate) mod usi;
pub(crate) mod western;

use super::scanner::Scanner;
use crate::notation::coordinates;
use crate::text::trim;
use crate::{Move, Notation, Position, Square, Unplayable, Variant};

/// Every notation also reads USI, in which the moves that it cannot express are written.
pub(crate) fn read(
    notation: Notation,
    position: &Position,
    text: &str,
    previous: Option<Square>,
) -> Result<Move, Unplayable> {
    let own = match notation {
        Notation::Usi => None,
        Notation::Japanese => {
            whole(text, japanese::Written::scan).map(|written| written.resolve(position, previous))
        }
        _ => whole(text, western::Written::scan).map(|written| written.resolve(position)),
    };
    own.unwrap_or_else(|| whole(text, usi::scan).ok_or(Unplayable::NotAMove))
}

/// The move's text, if the notation has one that reads back as that move.
pub(crate) fn write(
    notation: Notation,
    position: &Position,
    m: Move,
    previous: Option<Square>,
) -> Option<String> {
    let piece = position.mover(m).ok()?;
    match notation {
        Notation::Usi => Some(coordinates(Variant::Shogi, m)),
        Notation::Japanese => japanese::write(position, piece, m, previous),
        _ => western::write(notation, position, piece, m),
    }
}

fn whole<'a, T>(text: &'a str, scan: impl FnOnce(&mut Scanner<'a>) -> Option<T>) -> Option<T> {
    let mut scanner = Scanner::new(trim(text));
    scan(&mut scanner).filter(|_| scanner.is_done())
}
