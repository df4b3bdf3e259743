//! Words outside braces. They are a comment, and the moves that they quote are never played.

use super::game::{Game, Stage};
use super::layout::{Shape, Start};
use super::lexer::Lexer;
use super::numbering::Slot;
use super::title;
use crate::Place;
use crate::text::{excerpt, is_blank, is_wordlike, narrow, trim};
use crate::xiangqi::notation::Written;
use crate::xiangqi::result::outcome;

/// The most bytes in a result such as `1/2-1/2`, with blanks after it.
const LONGEST_RESULT: usize = 16;

/// Where some words end.
struct End {
    length: usize,
    /// Whether the game's moves go on there.
    resumes: bool,
    /// Whether the words have a move that could be the game's next.
    is_undecided: bool,
}

impl<'a> Game<'a, '_> {
    /// Keeps the words at the lexer as a comment, up to the line's end or to where the game goes
    /// on. Returns whether anything is left of the line.
    pub(super) fn read_prose(&mut self, starts_line: bool) -> bool {
        let (place, rest) = (self.place(), self.lexer.rest());
        let end = self.end_of_words(rest, starts_line);
        let mut words = trim(&rest[..end.length]);
        self.lexer.advance(end.length);
        if !starts_line {
            words = words.trim_start_matches(|ch| "，,。、；".contains(ch) || is_blank(ch));
        }
        let is_label = self.stage == Stage::Head
            && end.resumes
            && words.chars().count() < 8
            && words.ends_with([':', '：']);
        if self.stage == Stage::Head {
            self.evidence.note_words_above(words);
            self.title = Some(words).filter(|words| title::players(words).is_some()).or(self.title);
        }
        let interrupts = self.stage == Stage::Moves
            && self.is_tagged()
            && (end.resumes || self.next_number().is_some());
        if end.is_undecided {
            self.warn_undecided(&excerpt(words), place);
        } else if interrupts && words.contains(is_wordlike) {
            self.builder.warn(
                place,
                format_args!("\"{}\" is not a move; it is kept as a comment", excerpt(words)),
            );
        }
        if !is_label && words.contains(is_wordlike) {
            self.comment(words);
            self.has_prose |= starts_line && self.stage != Stage::Head;
        }
        !self.lexer.rest_of_line_up_to(4).is_empty()
    }

    /// Keeps what stands in round brackets as a comment.
    pub(super) fn remark(&mut self, text: &'a str, place: Place) {
        let shape = Shape::of(text);
        let is_next = matches!(shape.start, Start::Number(slot) if self.is_next(slot));
        if is_next && !self.is_supplied_below() {
            self.warn_undecided(&excerpt(trim(text)), place);
        }
        self.comment(text);
    }

    pub(super) fn warn_undecided(&mut self, words: &str, place: Place) {
        let cause = format_args!(
            "\"{words}\" is kept as a comment; the numbering does not show whether its moves were played"
        );
        self.builder.warn(place, cause);
    }

    /// Whether a line has move 1 after some words, as in `着法：1. 炮二平五`.
    pub(super) fn has_first_move(&self, line: &str) -> bool {
        places(line)
            .any(|(at, _)| numbered_move(&line[at..]).is_some_and(|(slot, _)| slot.number == 1))
    }

    fn is_next(&self, slot: Slot) -> bool {
        match self.stage {
            Stage::Head => slot.number == 1,
            _ => {
                self.numbering.expects(slot)
                    || (self.numbering.next.is_none() && self.stage == Stage::Moves)
            }
        }
    }

    fn is_supplied_below(&mut self) -> bool {
        self.variations.is_empty() && self.next_number().is_some_and(|slot| self.is_next(slot))
    }

    fn end_of_words(&mut self, text: &'a str, starts_line: bool) -> End {
        let is_inside = !self.variations.is_empty();
        let (mut is_undecided, mut depth) = (false, 0usize);
        let first = text.len()
            - text.trim_start_matches(|ch| !is_wordlike(ch) && !"\r\n".contains(ch)).len();
        for (at, before) in places(text) {
            let (rest, end) = (&text[at..], |resumes| End { length: at, resumes, is_undecided });
            match rest.chars().next().map(narrow) {
                Some('\n' | '\r') => return end(false),
                Some('{') if at > 0 && (self.is_tagged() || is_inside) => return end(false),
                Some(')') if depth == 0 && is_inside && at > 0 => return end(false),
                Some('(') => depth += 1,
                Some(')') => depth = depth.saturating_sub(1),
                _ => {}
            }
            if at <= first {
                is_undecided |= at == first
                    && self.numbering.next.is_none()
                    && self.stage == Stage::Moves
                    && is_move(rest)
                    && !(self.opens_variation && self.next_number().is_some());
                continue;
            }
            if let Some((slot, shape)) = numbered_move(rest).filter(|&(slot, _)| self.is_next(slot))
            {
                if self.is_supplied_below() {
                    continue;
                }
                let is_confirmed = self.next_number().is_some_and(|below| below > slot);
                let is_list = match self.stage {
                    Stage::Head => !shape.is_sentence && (shape.moves >= 2 || !shape.has_words),
                    Stage::Moves => !starts_line && !shape.is_sentence && !self.has_prose,
                    Stage::Ended => false,
                };
                if depth == 0 && self.stage != Stage::Ended && (is_confirmed || is_list) {
                    return End { is_undecided: false, ..end(true) };
                }
                is_undecided = true;
            } else if (depth == 0
                && is_blank(before)
                && !starts_line
                && self.stage == Stage::Moves
                && self.resumes_at(rest))
                || (matches!(before, ':' | '：')
                    && self.stage == Stage::Head
                    && self.next_number().is_none()
                    && is_bare_list(rest))
            {
                return end(true);
            } else if self.stage == Stage::Moves
                && self.numbering.next.is_none()
                && !self.opens_variation
            {
                is_undecided |= is_move(rest);
            } else if !starts_line && is_blank(before) && self.numbering.awaits_reply() {
                // No later round shows whether this is the last round's reply.
                is_undecided |= is_lone_move(rest) && self.next_number().is_none();
            }
        }
        End { length: text.len(), resumes: false, is_undecided }
    }

    /// Whether what follows some words on a line of moves is the round's reply, or the result.
    fn resumes_at(&mut self, rest: &str) -> bool {
        let Some((_, after)) = Written::scan(rest) else {
            let last = Lexer::new(rest, 0).rest_of_line_up_to(LONGEST_RESULT);
            return last.starts_with(['0', '1', '2', '*']) && outcome(trim(last)).is_some();
        };
        is_lone_move(rest)
            && match self.numbering.next {
                Some(next) if next.is_reply => match Shape::of(after).start {
                    Start::Number(slot) => slot.number > next.number,
                    _ => {
                        self.is_tagged()
                            || self.next_number().is_some_and(|below| below.number > next.number)
                    }
                },
                Some(_) => false,
                None => self.is_tagged(),
            }
    }
}

/// The offset of each character that does not go on with a number or a Latin word, and the
/// character before it.
fn places(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut previous = ' ';
    text.char_indices().filter_map(move |(at, ch)| {
        let before = std::mem::replace(&mut previous, ch);
        let goes_on = narrow(before).is_ascii_alphanumeric() && narrow(ch).is_ascii_alphanumeric();
        (!goes_on).then_some((at, before))
    })
}

/// The number at the start of a text, if a dot and a move follow it.
fn numbered_move(text: &str) -> Option<(Slot, Shape)> {
    let after = text.trim_start_matches(|ch| narrow(ch).is_ascii_digit());
    let is_dotted = after.len() < text.len() && after.starts_with(['.', '．', '、', '…']);
    let shape = is_dotted.then(|| Shape::of(text)).filter(|shape| shape.moves > 0)?;
    match shape.start {
        Start::Number(slot) => Some((slot, shape)),
        _ => None,
    }
}

fn is_move(text: &str) -> bool {
    Written::scan(text).is_some()
}

/// Whether a text starts with a move that no words go on from.
fn is_lone_move(text: &str) -> bool {
    let is_gap = |next| is_blank(next) || "!?{()".contains(next);
    Written::scan(text).is_some_and(|(_, after)| after.chars().next().is_none_or(is_gap))
}

/// Whether a text is two or more moves, and no words.
fn is_bare_list(text: &str) -> bool {
    let shape = Shape::of(text);
    shape.start == Start::Move && shape.moves >= 2 && !shape.has_words
}
