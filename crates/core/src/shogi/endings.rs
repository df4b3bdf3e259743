//! The words that end a line. Where several mean one ending, the usual one is first.

use crate::Ending::{self, *};
use crate::Side;

const KIF: &[(&str, Ending)] = &[
    ("投了", Resignation),
    ("詰み", Mate),
    ("切れ負け", TimeUp),
    ("反則負け", FoulLoss),
    ("反則勝ち", FoulWin),
    ("入玉勝ち", Declaration),
    ("不戦勝", DefaultWin),
    ("不戦敗", DefaultLoss),
    ("千日手", Repetition),
    ("持将棋", Impasse),
    ("引き分け", Draw),
    ("最大手数", MoveLimit),
    ("中断", Suspended),
    ("封じ手", Sealed),
    ("不詰", NoMate),
    ("待った", TakeBack),
    ("詰", Mate),
    ("時間切れ", TimeUp),
    ("時間切れ負け", TimeUp),
    ("Time-up", TimeUp),
    ("宣言勝ち", Declaration),
    ("入玉宣言", Declaration),
    ("引分", Draw),
    ("引分け", Draw),
];

/// CSA's words, which JKF shares, less the `%`.
const CSA: &[(&str, Ending)] = &[
    ("TORYO", Resignation),
    ("TSUMI", Mate),
    ("TIME_UP", TimeUp),
    ("ILLEGAL_MOVE", FoulLoss),
    ("KACHI", Declaration),
    ("SENNICHITE", Repetition),
    ("JISHOGI", Impasse),
    ("HIKIWAKE", Draw),
    ("MAX_MOVES", MoveLimit),
    ("CHUDAN", Suspended),
    ("FUZUMI", NoMate),
    ("MATTA", TakeBack),
    ("ERROR", Other),
];

fn find(words: &[(&str, Ending)], word: &str) -> Option<Ending> {
    words.iter().find(|(known, _)| known.eq_ignore_ascii_case(word)).map(|&(_, ending)| ending)
}

pub(crate) fn from_kif(word: &str) -> Option<Ending> {
    find(KIF, word)
}

fn word_for(words: &[(&'static str, Ending)], ending: Ending) -> Option<&'static str> {
    words.iter().find(|&&(_, known)| known == ending).map(|&(word, _)| word)
}

pub(crate) fn to_kif(ending: Ending) -> Option<&'static str> {
    word_for(KIF, ending)
}

pub(crate) fn to_csa(ending: Ending, mover: Side) -> Option<&'static str> {
    match (ending, mover) {
        (FoulWin, Side::First) => Some("-ILLEGAL_ACTION"),
        (FoulWin, Side::Second) => Some("+ILLEGAL_ACTION"),
        _ => word_for(CSA, ending),
    }
}

/// The ending that a Japanese sentence mentions; of several, the one with the longest word.
pub(crate) fn mentioned_in(sentence: &str) -> Option<Ending> {
    let mentioned = KIF.iter().filter(|(word, _)| sentence.contains(word));
    mentioned.max_by_key(|(word, _)| word.len()).map(|&(_, ending)| ending)
}

/// The ending that a CSA word in capitals means when it is `mover`'s turn.
pub(crate) fn from_csa(word: &str, mover: Side) -> Option<Ending> {
    match word {
        "+ILLEGAL_ACTION" => Some(foul_by(Side::First, mover)),
        "-ILLEGAL_ACTION" => Some(foul_by(Side::Second, mover)),
        _ => find(CSA, word),
    }
}

pub(crate) fn foul_by(offender: Side, mover: Side) -> Ending {
    if offender == mover { FoulLoss } else { FoulWin }
}
