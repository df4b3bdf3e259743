//! What a game's tags and moves show about which game it is, and how it numbers the ranks.

use std::fmt;

use crate::text::{excerpt, is_wordlike};
use crate::xiangqi::notation::{Ranks, Written};

#[derive(Default)]
pub(super) struct Evidence<'a> {
    /// A tag or a move that only xiangqi has.
    pub(super) is_xiangqi: bool,
    /// A tag or a board that only chess has.
    pub(super) is_chess: bool,
    pub(super) other_variant: Option<&'a str>,
    pub(super) has_known_tag: bool,
    /// The numbering of the notation that the `Format` tag names.
    pub(super) named_ranks: Option<Ranks>,
    has_algebraic: bool,
    has_points: bool,
    has_rank_zero: bool,
    has_rank_ten: bool,
}

/// A game in a PGN file that is not xiangqi.
pub(super) enum Foreign<'a> {
    Chess,
    Variant(&'a str),
}

impl fmt::Display for Foreign<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Foreign::Chess => f.write_str("this is a game of chess")?,
            Foreign::Variant(name) => write!(f, "this game's variant is \"{}\"", excerpt(name))?,
        }
        f.write_str(", not xiangqi; its moves are left out")
    }
}

impl<'a> Evidence<'a> {
    /// Notes the value of a `Game` or a `Variant` tag, and says whether it was understood.
    pub(super) fn note_name(&mut self, name: &str) -> bool {
        let letters = name.chars().filter(|sign| is_wordlike(*sign));
        match letters.map(|sign| sign.to_ascii_lowercase()).collect::<String>().as_str() {
            "chinesechess" | "xiangqi" | "cchess" | "xq" | "cotuong" => self.is_xiangqi = true,
            "象棋" | "中国象棋" | "中國象棋" => self.is_xiangqi = true,
            "chess" | "chess960" | "fischerandom" => self.is_chess = true,
            "standard" | "normal" | "fromposition" => {}
            _ => return false,
        }
        true
    }

    #[inline]
    pub(super) fn note_move(&mut self, written: Written, text: &str) {
        let Written::Absolute(m) = written else {
            self.is_xiangqi = true;
            return;
        };
        self.has_points = true;
        self.has_algebraic |= m.is_algebraic();
        self.has_rank_zero |= m.names_rank(0);
        self.has_rank_ten |= m.names_rank(10);
        self.is_xiangqi |=
            m.is_beyond_chess() || (m.is_algebraic() && text.starts_with(['H', 'E']));
    }

    pub(super) fn foreign(&self) -> Option<Foreign<'a>> {
        let is_chess = self.is_chess || (self.has_algebraic && !self.is_xiangqi);
        self.other_variant.map(Foreign::Variant).or(is_chess.then_some(Foreign::Chess))
    }

    /// How the ranks are numbered, unless only playing the moves can tell.
    pub(super) fn ranks(&self) -> Option<Ranks> {
        match (self.has_rank_zero, self.has_rank_ten) {
            (true, false) => Some(Ranks::FromZero),
            (false, true) => Some(Ranks::FromOne),
            _ if self.has_points => self.named_ranks,
            _ => Some(Ranks::FromZero),
        }
    }
}
