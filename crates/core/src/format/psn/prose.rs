//! Which lines are moves to play, and which are prose that may quote moves.

use super::lexer::Lexer;
use super::token::{Kind, Line, Written};
use crate::Format;
use crate::shogi::decoration::undecorated;
use crate::text::is_blank;

/// Turns a line into words alone if nothing in it shows that its tokens are part of the game.
pub(super) fn classify(mut line: Line<'_>) -> Line<'_> {
    let has = |is_it: fn(Kind) -> bool| line.tokens.iter().any(|token| is_it(token.kind));
    let is_structured = has(|kind| matches!(kind, Kind::Tag(_) | Kind::Variation(_) | Kind::Close))
        || has(|kind| matches!(kind, Kind::Comment { .. }));
    let is_numbered = line.move_number().is_some();
    let good_moves = line.moves().filter(|written| !matches!(written, Written::Garbled)).count();
    let has_steps = has(|kind| matches!(kind, Kind::Move(_) | Kind::End(..)));
    // One move and some words are as likely a comment on that move.
    let is_of_the_game = is_structured || (is_numbered && has_steps) || good_moves > 1;
    if !line.words.is_empty() && !is_of_the_game {
        line.tokens.clear();
        line.words = line.text;
    }
    line
}

/// Whether prose quotes a move, or is a decorated line of the record. Any other may be a title.
pub(super) fn is_suspect(format: Format, text: &str) -> bool {
    let first_line = |text| Lexer::new(format, text, 1).next();
    let is_move = |word: &str| {
        let word = word.trim_matches(|ch| "*_`\"“”「」([)]".contains(ch));
        Lexer::new(format, word, 1).any(|line| line.moves().any(|m| !matches!(m, Written::Garbled)))
    };
    let is_whole = |line: Line| !line.tokens.is_empty() && line.words.is_empty();
    let is_numbered_only = |line: &Line| line.tokens.len() == 1 && line.move_number().is_some();
    text.split(is_blank).any(is_move)
        || undecorated(text)
            .and_then(first_line)
            .filter(|line| !is_numbered_only(line))
            .is_some_and(is_whole)
}

/// For each line, the number that the next numbered line of the same variation starts with.
pub(super) fn next_numbers(lines: &[Line]) -> Vec<Option<(u32, bool)>> {
    let mut next = None;
    let of_line = |line: &Line| {
        let branches = |kind| matches!(kind, Kind::Variation(_) | Kind::Open | Kind::Close);
        if line.tokens.iter().any(|token| branches(token.kind)) {
            next = None;
        }
        let after = next;
        if line.moves().next().is_some() || line.move_number().is_some() {
            let is_number = |kind| matches!(kind, Kind::Number { .. });
            let has_number = line.tokens.iter().any(|token| is_number(token.kind));
            next = line.move_number().or(next.filter(|_| !has_number));
        }
        after
    };
    let mut numbers: Vec<_> = lines.iter().rev().map(of_line).collect();
    numbers.reverse();
    numbers
}
