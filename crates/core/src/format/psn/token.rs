//! What a line is made of.

use crate::shogi::notation::{algebraic, western};
use crate::{Clock, Ending, Move, Outcome, Position, Side, Unplayable};

#[derive(Clone, Copy)]
pub(super) enum Written {
    Western(western::Written),
    Algebraic(algebraic::Written),
    Usi(Move),
    /// Something that was meant as a move.
    Garbled,
}

impl Written {
    pub(super) fn resolve(&self, position: &Position) -> Result<Move, Unplayable> {
        match self {
            Written::Western(written) => written.resolve(position),
            Written::Algebraic(written) => written.resolve(position),
            Written::Usi(m) => Ok(*m),
            Written::Garbled => Err(Unplayable::NotAMove),
        }
    }

    /// The legal moves that an ambiguous text may mean.
    pub(super) fn candidates(&self, position: &Position) -> Vec<Move> {
        match self {
            Written::Western(written) => written.candidates(position),
            Written::Algebraic(written) => written.candidates(position),
            Written::Usi(_) | Written::Garbled => Vec::new(),
        }
    }

    /// The side whose mark comes first.
    pub(super) fn side(&self) -> Option<Side> {
        if let Written::Western(written) = self { written.side } else { None }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Kind<'a> {
    /// A tag with this name. The token's text is its value.
    Tag(&'a str),
    /// `12.`, or `12...` before the second move of a pair.
    Number {
        number: u32,
        is_second: bool,
    },
    Move(Written),
    /// An ending, and its loser if the words name one.
    End(Ending, Option<Side>),
    Clock(Clock),
    /// The token's text is what stands between the braces.
    Comment {
        is_closed: bool,
    },
    Annotation(u8),
    Open,
    Close,
    /// `Variation:6`.
    Variation(u32),
    Result(Outcome),
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind<'a>,
    pub(super) text: &'a str,
    pub(super) line: u64,
}

/// A line of the file, with any comment in braces that runs on from it.
pub(super) struct Line<'a> {
    pub(super) number: u64,
    pub(super) text: &'a str,
    pub(super) tokens: Vec<Token<'a>>,
    /// All from the first word that is no token. No move in it is played.
    pub(super) words: &'a str,
    pub(super) follows_blank: bool,
}

impl Line<'_> {
    pub(super) fn moves(&self) -> impl Iterator<Item = Written> {
        self.tokens.iter().filter_map(|token| match token.kind {
            Kind::Move(written) => Some(written),
            _ => None,
        })
    }

    /// The number that the line starts with, and whether it is for the second move of a pair.
    pub(super) fn move_number(&self) -> Option<(u32, bool)> {
        match self.tokens.first()?.kind {
            Kind::Number { number, is_second } => Some((number, is_second)),
            _ => None,
        }
    }
}
