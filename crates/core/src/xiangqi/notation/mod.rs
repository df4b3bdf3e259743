//! Xiangqi's notations. They come in two families: *relative* ones say which way a piece goes as
//! its own side sees it (Chinese, WXF), and *absolute* ones name points (coordinates, algebraic).

mod absolute;
mod chinese;
mod readings;
mod relative;
mod stack;
mod symbols;
mod vietnamese;
mod wxf;

pub(crate) use absolute::Ranks;
pub(crate) use chinese::{resembles_move, side_by_numerals};
pub(crate) use symbols::piece_kind;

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
    /// Vietnamese letters that are not WXF's too.
    Vietnamese(Relative),
}

impl Written {
    /// Does what [`scan`](Written::scan) does, faster, but only for the usual Chinese move.
    #[inline]
    pub(crate) fn scan_usual(text: &str) -> Option<(Written, &str)> {
        chinese::scan_usual(text).map(|(m, rest)| (Written::Relative(m), rest))
    }

    /// The move at the start of a text, in whichever notation, and the text after it.
    #[inline]
    pub(crate) fn scan(text: &str) -> Option<(Written, &str)> {
        if chinese::may_start(text) {
            return chinese::scan(text).map(|(m, rest)| (Written::Relative(m), rest));
        }
        let relative = |(m, rest)| (Written::Relative(m), rest);
        wxf::scan(text)
            .map(relative)
            .or_else(|| absolute::scan(text).map(|(m, rest)| (Written::Absolute(m), rest)))
            .or_else(|| {
                vietnamese::scan_letters(text).map(|(m, rest)| (Written::Vietnamese(m), rest))
            })
            .or_else(|| vietnamese::scan_words(text).map(relative))
    }

    /// What a text means in a game whose letters are Vietnamese.
    pub(crate) fn in_vietnamese(text: &str) -> Option<Written> {
        whole(vietnamese::scan_letters(text)).ok().map(Written::Relative)
    }

    /// The legal moves that an ambiguous one may be.
    pub(crate) fn candidates(self, position: &Position, ranks: Ranks) -> Vec<Move> {
        let mut moves = position.legal_moves();
        moves.retain(|&m| match self {
            Written::Relative(relative) | Written::Vietnamese(relative) => {
                relative.fits(position, m)
            }
            Written::Absolute(absolute) => absolute.fits(position, ranks, m),
        });
        moves
    }

    /// The move that is all of a text.
    pub(crate) fn whole(text: &str) -> Option<Written> {
        whole(Written::scan(text)).ok()
    }

    /// Finds the move that is meant for the side to move.
    #[inline]
    pub(crate) fn resolve(self, position: &Position, ranks: Ranks) -> Result<Move, Unplayable> {
        match self {
            Written::Relative(relative) | Written::Vietnamese(relative) => {
                relative.resolve(position)
            }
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
