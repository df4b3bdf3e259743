//! What a game's tags and moves show about which game it is, and how it numbers the ranks.

use crate::format::other_games::{self, CHESS};
use crate::text::is_wordlike;
use crate::xiangqi::notation::{Ranks, Written};

#[derive(Default)]
pub(super) struct Evidence<'a> {
    /// A tag or a move that only xiangqi has.
    pub(super) is_xiangqi: bool,
    /// The game that a tag or the board shows this to be, if Qifu does not play it.
    other_game: Option<&'static str>,
    pub(super) other_variant: Option<&'a str>,
    pub(super) has_known_tag: bool,
    /// A typed header with a known name.
    pub(super) has_header: bool,
    /// A FEN or a diagram that could be read.
    pub(super) has_position: bool,
    /// Whether the first move has the number 1.
    pub(super) is_numbered: bool,
    pub(super) may_be_vietnamese: bool,
    /// The lines of words above the moves.
    pub(super) lines_above: usize,
    /// Whether one of them ends as a program's line does where it opens a string.
    pub(super) follows_code: bool,
    /// The numbering of the notation that the `Format` tag names.
    pub(super) named_ranks: Option<Ranks>,
    has_algebraic: bool,
    has_points: bool,
    has_rank_zero: bool,
    has_rank_ten: bool,
}

/// A game in a PGN file that is not xiangqi.
pub(super) enum Foreign<'a> {
    Known(&'static str),
    Variant(&'a str),
}

impl<'a> Evidence<'a> {
    /// Notes the value of a `Game` or a `Variant` tag, and says whether it was understood.
    pub(super) fn note_name(&mut self, name: &str) -> bool {
        let letters = name.chars().filter(|ch| is_wordlike(*ch));
        match letters.map(|ch| ch.to_ascii_lowercase()).collect::<String>().as_str() {
            "chinesechess" | "xiangqi" | "cchess" | "xq" | "cotuong" => self.is_xiangqi = true,
            "象棋" | "中国象棋" | "中國象棋" => self.is_xiangqi = true,
            "standard" | "normal" | "fromposition" => {}
            word => match other_games::by_name(word) {
                Some(game) => self.other_game = Some(game),
                None => return false,
            },
        }
        true
    }

    pub(super) fn note_fen(&mut self, fen: &str, is_read: bool) {
        let other = other_games::by_fen(fen).filter(|_| is_read || !self.is_xiangqi);
        self.other_game = self.other_game.or(other);
        self.is_xiangqi |= is_read;
        self.has_position |= is_read;
    }

    pub(super) fn note_words_above(&mut self, line: &str) {
        const CODE_ENDS: [&str; 8] = [";", "`", "\"\"\"", "'''", "=\"", "= \"", "#\"", "\\"];
        self.lines_above += 1;
        self.follows_code |= CODE_ENDS.iter().any(|end| line.ends_with(end));
    }

    pub(super) fn note_move(&mut self, written: Written, text: &str) {
        let Written::Absolute(m) = written else {
            // `-3.2` is WXF too, but far more often a number.
            self.is_xiangqi |= text.chars().any(|ch| is_wordlike(ch) && !ch.is_ascii_digit());
            self.may_be_vietnamese |= Written::in_vietnamese(text).is_some();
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
        let chess = (self.has_algebraic && !self.is_xiangqi).then_some(CHESS);
        self.other_variant.map(Foreign::Variant).or(self.other_game.or(chess).map(Foreign::Known))
    }

    /// Whether a rank 10, or else the `Format` tag, shows that Red's back rank is 1.
    pub(super) fn counts_from_one(&self) -> bool {
        match (self.has_rank_zero, self.has_rank_ten) {
            (false, true) => true,
            (true, false) => false,
            _ => self.has_points && self.named_ranks == Some(Ranks::FromOne),
        }
    }

    /// The ways besides ICCS's in which the ranks may be numbered.
    pub(super) fn other_ranks(&self) -> impl Iterator<Item = Ranks> {
        let is_open = self.has_points && self.named_ranks.is_none();
        let from_one =
            self.counts_from_one() || (is_open && self.has_rank_zero == self.has_rank_ten);
        let from_top = is_open && !self.has_rank_ten && !self.has_algebraic;
        [(Ranks::FromOne, from_one), (Ranks::FromTop, from_top)]
            .into_iter()
            .filter_map(|(ranks, may_be)| may_be.then_some(ranks))
    }
}
