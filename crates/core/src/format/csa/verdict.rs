//! The lines with which 81Dojo ends a game: a reason such as `#RESIGN`, then `#SENTE_WIN`.

use crate::record::Builder;
use crate::shogi::reading::end_with;
use crate::{Ending, Outcome, Place, Side};

/// The reason that a word gives. A server has recorded the foul that it reports.
fn reason(word: &str) -> Option<Ending> {
    Some(match word {
        "RESIGN" | "TORYO" => Ending::Resignation,
        "ILLEGAL_MOVE" | "ILLEGAL_ACTION" | "OUTE_SENNICHITE" => Ending::FoulWin,
        "TIME_UP" | "TIMEOUT" => Ending::TimeUp,
        "SENNICHITE" => Ending::Repetition,
        "JISHOGI" | "KACHI" => Ending::Declaration,
        "MAX_MOVES" => Ending::MoveLimit,
        "CHUDAN" | "SUSPEND" | "CENSORED" => Ending::Suspended,
        "DISCONNECT" | "TRY" => Ending::Other,
        _ => return None,
    })
}

fn outcome(word: &str) -> Option<Outcome> {
    match word {
        "SENTE_WIN" => Some(Outcome::Win(Side::First)),
        "GOTE_WIN" => Some(Outcome::Win(Side::Second)),
        "DRAW" => Some(Outcome::Draw),
        _ => None,
    }
}

pub(super) fn is_known(word: &str) -> bool {
    reason(word).is_some() || outcome(word).is_some()
}

/// A reason that waits for the line with the result.
#[derive(Default)]
pub(super) struct Verdict<'a>(Option<(Place, &'a str, Ending)>);

impl<'a> Verdict<'a> {
    pub(super) fn read(&mut self, builder: &mut Builder, place: Place, text: &'a str, word: &str) {
        match outcome(word) {
            Some(outcome) => {
                let (place, text, reason) = self.0.take().unwrap_or((place, text, Ending::Other));
                let reason = match (reason, outcome) {
                    (Ending::Declaration, Outcome::Draw) => Ending::Impasse,
                    (Ending::Other, Outcome::Draw) => Ending::Draw,
                    _ => reason,
                };
                end_with(builder, place, text, Some(reason), outcome);
            }
            None => {
                self.close(builder);
                self.0 = reason(word).map(|reason| (place, text, reason));
            }
        }
    }

    /// Ends the game by a reason that no result has followed.
    pub(super) fn close(&mut self, builder: &mut Builder) {
        if let Some((place, text, reason)) = self.0.take() {
            builder.end(place, text, reason);
        }
    }
}
