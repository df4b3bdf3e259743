//! The lines above the moves that are no regular headers: titles, typed names, and damaged moves.

use super::entry::{Content, KifMove};
use super::line::Line;
use super::marked::quotes_move;
use super::typed::Players;
use crate::record::Builder;
use crate::shogi::decoration::undecorated;
use crate::shogi::reading::{keep, leave_out};
use crate::text::trim;
use crate::{Field, Place, Side};

/// A line with one of these may have been meant to set up the start.
const OF_THE_START: [&str; 7] = ["先手番", "後手番", "上手番", "下手番", "持駒", "持ち駒", "手合"];

#[derive(Default)]
pub(super) struct Preamble<'a> {
    /// The lines since the last header, and whether each looks like a damaged move. A header below
    /// them shows that they are titles.
    undecided: Vec<(Place, &'a str, bool)>,
    typed: [Option<&'a str>; 2],
}

impl<'a> Preamble<'a> {
    pub(super) fn add(&mut self, place: Place, line: &Line, text: &'a str) {
        let is_damaged_move = match line {
            Line::Move(KifMove { content, .. }) => matches!(content, Content::Garbled),
            Line::Marked(entries) => entries.has_a_move() && !entries.is_prose(),
            _ => false,
        };
        self.undecided.push((place, text, is_damaged_move));
    }

    pub(super) fn add_players(&mut self, builder: &mut Builder, players: Players<'a>) {
        keep(builder, players.title);
        for (typed, name) in self.typed.iter_mut().zip(players.names) {
            if let Some(earlier) = name.and_then(|name| typed.replace(name)) {
                builder.comment(earlier);
            }
        }
    }

    /// Keeps the lines so far as the comment on the start.
    #[inline]
    pub(super) fn keep_titles(&mut self, builder: &mut Builder) {
        while !self.undecided.is_empty() {
            for (place, text, _) in std::mem::take(&mut self.undecided) {
                if is_no_title(text) { builder.unread(place, text) } else { keep(builder, text) }
            }
        }
    }

    /// Settles what is left when the moves begin.
    pub(super) fn close(&mut self, builder: &mut Builder) {
        for (place, text, is_damaged_move) in self.undecided.drain(..) {
            match () {
                () if is_damaged_move => leave_out(builder, place, text),
                () if quotes_move(text) || is_no_title(text) => builder.unread(place, text),
                () => keep(builder, text),
            }
        }
        let headers = [("先手", Field::First), ("後手", Field::Second)];
        for (side, (key, field)) in Side::BOTH.into_iter().zip(headers) {
            match self.typed[side as usize].take() {
                Some(name) if builder.record().player(side).is_empty() => {
                    builder.tag(key, name, Some(field));
                }
                Some(name) if name != builder.record().player(side) => builder.comment(name),
                _ => {}
            }
        }
    }
}

fn is_no_title(text: &str) -> bool {
    let bare = undecorated(text);
    let words = bare.unwrap_or(trim(text));
    words.starts_with(['|', '│']) && words.contains('・')
        || OF_THE_START.iter().any(|word| words.contains(word))
        || bare.is_some_and(|bare| Line::parse(bare).is_of_a_record())
}
