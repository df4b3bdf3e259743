//! Results that are stated in words: the `まで` line, a closing comment, a header.

use crate::shogi::endings;
use crate::shogi::names::{scan_side, side_of_mark};
use crate::shogi::scanner::Scanner;
use crate::{Ending, Outcome, Side};

/// The key of the header that names the winner.
pub(in crate::format) const WINNER: &str = "勝者";

/// `まで64手で後手の勝ち`.
pub(super) struct Summary<'a> {
    /// The number of the last move.
    pub(super) count: Option<u32>,
    pub(super) words: &'a str,
}

impl<'a> Summary<'a> {
    pub(super) fn parse(line: &'a str) -> Summary<'a> {
        let mut scanner = Scanner::new(line);
        scanner.eat_word("まで");
        scanner.eat('、');
        let count = scanner.skip_blanks().count();
        scanner.skip_blanks().eat('手');
        scanner.skip_blanks().eat('で');
        Summary { count, words: scanner.skip_blanks().rest().trim_end_matches('。') }
    }

    /// Whether this counts the moves or names the winner, as a sentence with まで in it does not.
    pub(super) fn is_plain(&self) -> bool {
        self.count.is_some() || self.words.ends_with("の勝ち")
    }

    /// The ending and the result when it is `mover`'s turn, unless the line only counts the moves.
    pub(super) fn verdict(&self, mover: Side) -> Option<(Ending, Outcome)> {
        if self.words.is_empty() {
            return None;
        }
        let mentioned = endings::mentioned_in(self.words);
        let Some(winner) = self.winner() else {
            let ending = mentioned.unwrap_or(Ending::Other);
            return Some((ending, ending.outcome(mover)));
        };
        let ending = if self.words.contains("反則") {
            endings::foul_by(winner.other(), mover)
        } else {
            mentioned.unwrap_or(Ending::Resignation)
        };
        let outcome = Outcome::Win(winner);
        Some((if ending.outcome(mover) == outcome { ending } else { Ending::Other }, outcome))
    }

    /// The last side to be named is the one that the sentence says has won or lost.
    pub(super) fn winner(&self) -> Option<Side> {
        let (side, said) = self.words.char_indices().rev().find_map(|(at, _)| {
            let mut scanner = Scanner::new(&self.words[at..]);
            Some((scan_side(&mut scanner)?, scanner.rest()))
        })?;
        if said.contains('勝') {
            return Some(side);
        }
        ["負", "敗", "投了", "反則", "時間切れ"]
            .iter()
            .any(|loss| said.contains(loss))
            .then_some(side.other())
    }
}

/// The ending that 81Dojo gives only as a comment on the last move.
pub(super) fn ending_in_comment(comment: &str) -> Option<Ending> {
    match comment.strip_suffix("にて終局")? {
        "反則手" => Some(Ending::FoulWin),
        cause => endings::from_kif(cause),
    }
}

/// The side that a 勝者 header names.
pub(in crate::format) fn winner_in_header(value: &str) -> Option<Side> {
    let mut scanner = Scanner::new(value);
    scanner.take(side_of_mark).or_else(|| scan_side(&mut scanner))
}
