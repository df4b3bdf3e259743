//! Distinguishing the lines of a game from prose that looks like them.

use super::Game;
use crate::Place;
use crate::format::kif::entry::{Content, KifMove, is_remark};
use crate::format::kif::line::Line;
use crate::format::kif::marked::{Marked, quotes_move};
use crate::shogi::decoration::undecorated;
use crate::shogi::endings;
use crate::shogi::headers::kif_field;
use crate::shogi::reading::{has_ended, keep, leave_out};
use crate::text::{excerpt, trim};

impl<'a> Game<'a, '_> {
    /// A header in a list or a quotation: `- 先手：青柳`.
    #[cold]
    pub(super) fn read_decorated(&mut self, place: Place, text: &'a str) {
        match undecorated(text).map(|bare| (bare, Line::parse(bare))) {
            Some((bare, line @ (Line::Header(..) | Line::Hand(..))))
                if line.is_of_a_record() && !bare.contains(['*', '】', '」']) =>
            {
                self.read_other(place, &line, bare);
            }
            _ => self.builder.unread(place, text),
        }
    }

    /// A line among the moves that holds none to play.
    pub(super) fn read_prose(&mut self, place: Place, line: &Line, text: &'a str) {
        let text = trim(text);
        let is_caption = text.contains('図') && (is_remark(text) || text.ends_with("指し手"));
        match line {
            _ if self.moves.is_some() && endings::from_kif(text).is_some() => {
                self.add_all(place, Marked::new(text));
            }
            _ if is_caption && !quotes_move(text) => keep(&mut self.builder, text),
            Line::Rank(_) | Line::Hand(..) => leave_out(&mut self.builder, place, text),
            _ => self.builder.unread(place, text),
        }
    }

    /// Whether a line of KI2 is moves to play, and no title or comment that quotes them.
    pub(super) fn takes_all(&self, mut entries: Marked) -> bool {
        if self.is_numbered {
            // A drop that has lost its number, or an ending, is still an entry.
            let is_entry = |entry: KifMove| match entry.content {
                Content::Move(written) => written.is_explicit() && entry.side.is_none(),
                content => matches!(content, Content::End(_)),
            };
            return entries.all(is_entry);
        }
        !entries.is_prose()
            && (self.is_under_way() || entries.is_mostly_moves() || entries.starts_well())
    }

    /// Among the moves, any other line with a colon is more likely a broken move and its time.
    pub(super) fn takes_header(&self, key: &str, text: &str) -> bool {
        !self.is_under_way()
            || kif_field(key).is_some()
            || (has_ended(&self.builder) && text.contains('：') && !key.starts_with("手合"))
    }

    /// Unknown words are an ending only under the next move's number.
    pub(super) fn takes(&self, entry: &KifMove) -> bool {
        let is_next = |number| match &self.moves {
            Some(moves) => moves.expects(number),
            None => number == 1 || number == self.start.elapsed().saturating_add(1),
        };
        match entry.content {
            Content::Unknown => entry.number.is_some_and(is_next),
            // A sentence may start with a number and a move: 12手目 ２四歩が敗着.
            Content::Garbled => {
                entry.number.is_none_or(is_next) || !Marked::new(entry.text).is_prose()
            }
            _ => true,
        }
    }

    /// In Markdown, `**` on both sides makes a line bold. Here it makes it a comment.
    #[cold]
    pub(super) fn check_bold(&mut self, place: Place, comment: &str) {
        let is_of_a_record = |bare: &&str| match Line::parse(bare) {
            Line::Players(_) | Line::Typed(..) | Line::Move(_) => true,
            Line::Header(..) => !self.is_under_way(),
            line => line.is_of_a_record() || endings::from_kif(bare).is_some(),
        };
        if let Some(bare) = undecorated(comment).filter(is_of_a_record) {
            let cause = format_args!(
                "\"{}\" is read as a comment, since its line starts with *",
                excerpt(bare)
            );
            self.builder.warn(place, cause);
        }
    }
}
