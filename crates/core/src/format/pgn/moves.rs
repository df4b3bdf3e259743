//! Playing a move, and checking it against its number.

use super::game::{Game, Setup, Stage};
use super::lexer::{Kind, Token};
use super::numbering::{Check, Hints, Slot};
use crate::features::FAST_PATHS;
use crate::text::excerpt;
use crate::xiangqi::notation::{Written, side_by_numerals};
use crate::{Place, Side, Unplayable, Variant};

/// How deep into a game a variation under a heading may start. Going there replays the line.
const DEEPEST_BRANCH: u32 = 1000;

impl<'a> Game<'a, '_> {
    /// Plays the moves that are written and numbered as programs do it, without a look at each line.
    #[inline(never)]
    pub(super) fn play_usual_moves(&mut self) {
        while FAST_PATHS
            && self.is_tagged()
            && let Some(expected) = self.numbering.next
            && let Some((written, token)) = self.lexer.usual_move(expected)
        {
            self.put(&token, written);
            self.numbering.advance();
        }
    }

    /// Plays a move, or a word that stands in one's place.
    pub(super) fn play(&mut self, token: &Token<'a>, written: Option<Written>) {
        let place = Place::Line(token.line);
        if let Some(written) = written {
            self.evidence.note_move(written, token.text);
        }
        let written = match written {
            Some(Written::Relative(_) | Written::Vietnamese(_)) if self.dialect.is_vietnamese => {
                Written::in_vietnamese(token.text)
            }
            Some(Written::Vietnamese(_)) => None,
            written => written,
        };
        if self.opens_variation && self.variations.is_empty() && !self.join_parent(token) {
            return;
        }
        if self.stage == Stage::Head {
            self.choose_first_side(token, written);
            self.evidence.is_numbered = self.numbering.written == Some(Slot::FIRST);
        }
        let is_missing = self.check_number(token);
        self.stage = Stage::Moves;
        self.note_branch_point();
        match written {
            _ if is_missing => {
                let side = self.builder.position().turn();
                self.builder.set_turn(side.other());
                let why = Unplayable::MissingMove(Variant::Xiangqi, side);
                self.builder.play_anywhere(place, token.text, Err(why));
            }
            Some(written) => {
                self.check_numerals(token);
                self.put(token, written);
            }
            None => self.builder.play_anywhere(place, token.text, Err(Unplayable::NotAMove)),
        }
        self.numbering.advance();
        if std::mem::take(&mut self.opens_variation) {
            self.release_comments();
            self.builder.end_comment_before();
        }
    }

    #[inline]
    fn put(&mut self, token: &Token<'a>, written: Written) {
        let ranks = self.dialect.ranks;
        let resolved = written.resolve(self.builder.position(), ranks);
        let candidates = |position: &_| written.candidates(position, ranks);
        self.builder.play_or_choose(
            self.choices,
            Place::Line(token.line),
            token.text,
            resolved,
            candidates,
        );
    }

    /// A diagram leaves the turn to the first move, and `1...` overrules a FEN.
    fn choose_first_side(&mut self, token: &Token<'a>, written: Option<Written>) {
        let is_reply = self.numbering.written.is_some_and(|slot| slot.is_reply);
        let is_legal = |side| {
            let mut position = self.builder.position().clone();
            position.set_turn(side);
            let m = written.and_then(|written| written.resolve(&position, self.dialect.ranks).ok());
            m.is_some_and(|m| position.is_legal(m))
        };
        let is_black = match self.setup {
            Setup::Even => false,
            Setup::Fen => is_reply,
            Setup::Diagram => {
                let side = side_by_numerals(token.text).unwrap_or(Side::First);
                is_reply
                    || if is_legal(side) { side == Side::Second } else { is_legal(Side::Second) }
            }
        };
        if is_black && self.builder.position().turn() == Side::First {
            if self.setup == Setup::Fen {
                let cause = "the FEN gives the first move to Red, but its number gives it to Black";
                self.builder.warn(Place::Line(token.line), cause);
            }
            self.builder.set_turn(Side::Second);
        }
    }

    /// Checks the number before a move, if it has one. Returns whether a move is missing before it.
    fn check_number(&mut self, token: &Token<'a>) -> bool {
        let Some(written) = self.numbering.written.take() else { return false };
        let (place, ply) = (Place::Line(token.line), self.builder.ply());
        if self.numbering.next.is_none() && self.setup == Setup::Even {
            self.numbering.next = Some(Slot::after(ply));
        }
        let turn = self.builder.position().turn();
        let hints = || Hints {
            repeats_side: side_by_numerals(token.text) == Some(turn.other()),
            has_reply: matches!(self.lexer.peek(), Some(Kind::Move(_))),
            follows_black_start: ply == 1 && turn == Side::First,
        };
        match self.numbering.check(written, hints) {
            Check::Fits => {}
            Check::Misnumbered(_) if self.stage == Stage::Head => {
                let cause =
                    format_args!("the moves start at {}, but no position is given", written.number);
                self.builder.warn(place, cause);
            }
            Check::Misnumbered(expected) => {
                self.builder.check_number(place, written.number, expected)
            }
            Check::MissingMove => return true,
        }
        false
    }

    /// Where no number would show a missing move, a side that takes up the other's numerals does.
    fn check_numerals(&mut self, token: &Token<'a>) {
        let (side, numerals) = (self.builder.position().turn(), side_by_numerals(token.text));
        let Some(numerals) = numerals else { return };
        let is_switch =
            self.numerals[side as usize].replace(numerals) == Some(side) && numerals != side;
        let is_unchecked = || match self.numbering.next {
            Some(slot) => {
                !slot.is_reply && matches!(self.lexer.peek(), None | Some(Kind::Result(_)))
            }
            None => true,
        };
        if is_switch && !self.builder.is_stopped() && is_unchecked() {
            let [own, other] = [side, numerals].map(|side| side.name(Variant::Xiangqi));
            let text = excerpt(token.text);
            let cause = format_args!(
                "{text} is written as {other}'s move, but it is {own}'s turn; is a move missing?"
            );
            self.builder.warn(Place::Line(token.line), cause);
        }
    }

    fn note_branch_point(&mut self) {
        if let Some(slot) = self.numbering.next
            && !self.is_tagged()
            && self.variations.is_empty()
            && self.builder.ply() < DEEPEST_BRANCH
        {
            let line = self.heading.map_or(0, |heading| heading.line);
            self.branch_points.insert((line, slot), self.builder.node().id());
        }
    }

    /// Goes to where the variation under a heading starts, and returns whether there is such a place.
    fn join_parent(&mut self, token: &Token<'a>) -> bool {
        let Some(heading) = self.heading else { return true };
        let slot =
            self.numbering.written.unwrap_or(Slot { number: heading.round, is_reply: false });
        if let Some(&node) = self.branch_points.get(&(heading.parent, slot)) {
            self.builder.go_to(node);
            self.numbering.next = Some(slot);
            self.check_heading_position(token.line);
            return true;
        }
        let cause = format_args!(
            "variation {} replaces move {}, which its line does not have; it is kept as a comment",
            heading.line, slot.number
        );
        self.builder.error(Place::Line(token.line), cause);
        (self.opens_variation, self.stage) = (false, Stage::Ended);
        self.numbering = Default::default();
        self.release_comments();
        self.comment(token.text);
        false
    }

    /// A heading may be followed by the position that its variation starts from.
    fn check_heading_position(&mut self, line: u64) {
        let Some(given) =
            self.waiting.first().and_then(|text| crate::Position::from_fen(text).ok())
        else {
            return;
        };
        if given.pieces().eq(self.builder.position().pieces()) {
            self.waiting.remove(0);
        } else {
            let cause =
                "the position under this variation's heading is not the one that the moves reach";
            self.builder.warn(Place::Line(line), cause);
        }
    }
}
