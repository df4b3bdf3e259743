//! Xiangqi's notations. They come in two families: *relative* ones say which way a piece goes as
//! its own side sees it (Chinese, WXF), and *absolute* ones name points (coordinates, algebraic).

mod absolute;
mod chinese;
mod readings;
mod relative;
mod signs;
mod stack;
mod wxf;

pub(crate) use absolute::Ranks;
pub(crate) use chinese::resembles_move;

use self::absolute::Absolute;
use self::chinese::Script;
use self::relative::Relative;
use crate::text::trim;
use crate::{Move, Notation, Position, Unplayable};

/// What a move's text says, before any position is asked.
#[derive(Clone, Copy)]
pub(crate) enum Written {
    Relative(Relative),
    Absolute(Absolute),
}

impl Written {
    /// Does what [`scan`](Written::scan) does, faster, but only for the usual Chinese move.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn scan_usual(text: &str) -> Option<(Written, &str)> {
        chinese::scan_usual(text).map(|(m, rest)| (Written::Relative(m), rest))
    }

    /// The move at the start of a text, in whichever notation, and the text after it.
    #[inline]
    pub(crate) fn scan(text: &str) -> Option<(Written, &str)> {
        if chinese::may_start(text) {
            return chinese::scan(text).map(|(m, rest)| (Written::Relative(m), rest));
        }
        match wxf::scan(text) {
            Some((relative, rest)) => Some((Written::Relative(relative), rest)),
            None => absolute::scan(text).map(|(m, rest)| (Written::Absolute(m), rest)),
        }
    }

    /// The move that is all of a text.
    pub(crate) fn whole(text: &str) -> Option<Written> {
        whole(Written::scan(text)).ok()
    }

    /// Finds the move that is meant for the side to move.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn resolve(self, position: &Position, ranks: Ranks) -> Result<Move, Unplayable> {
        match self {
            Written::Relative(relative) => relative.resolve(position),
            Written::Absolute(absolute) => absolute.resolve(position, ranks),
        }
    }
}

pub(crate) fn read(
    notation: Notation,
    position: &Position,
    text: &str,
) -> Result<Move, Unplayable> {
    let text = trim(text);
    match notation {
        Notation::Chinese | Notation::Traditional => whole(chinese::scan(text))?.resolve(position),
        Notation::Wxf => whole(wxf::scan(text))?.resolve(position),
        _ => match (notation, whole(absolute::scan(text))?) {
            (Notation::Iccs | Notation::Algebraic, m) if !m.is_algebraic() => {
                m.resolve(position, Ranks::FromZero)
            }
            (Notation::Uci, m) if !m.is_algebraic() => m.resolve(position, Ranks::FromOne),
            (Notation::Algebraic, m) => m.resolve_by_either_ranks(position),
            _ => Err(Unplayable::NotAMove),
        },
    }
}

fn whole<T>(scanned: Option<(T, &str)>) -> Result<T, Unplayable> {
    scanned.filter(|(_, rest)| rest.is_empty()).map(|(m, _)| m).ok_or(Unplayable::NotAMove)
}

/// Writes a move in the most usual spelling that reads back as that move, if there is one.
pub(crate) fn write(notation: Notation, position: &Position, m: Move) -> Option<String> {
    let (piece, from, to) = (position.mover(m).ok()?, m.from()?, m.to());
    let relative = || Relative::describe(position, piece, from, to);
    let spelt =
        |script| relative().filter_map(|r| chinese::spell(r, piece.side(), script)).collect();
    let spellings: Vec<String> = match notation {
        Notation::Chinese => spelt(Script::Simplified),
        Notation::Traditional => spelt(Script::Traditional),
        Notation::Wxf => relative().filter_map(wxf::spell).collect(),
        Notation::Iccs => vec![absolute::coordinates(from, to, Ranks::FromZero)],
        Notation::Uci => vec![absolute::coordinates(from, to, Ranks::FromOne)],
        Notation::Algebraic => absolute::algebraic(position, piece, from, to),
        _ => return None,
    };
    spellings.into_iter().find(|text| read(notation, position, text) == Ok(m))
}
