//! The words in which xiangqi records give a result.

use crate::{Outcome, Side};

/// The result that a word such as `1-0` or `红先胜` stands for, if it stands for one.
pub(crate) fn outcome(word: &str) -> Option<Outcome> {
    let plain = word.chars().filter(|ch| !ch.is_whitespace()).take(12).map(|ch| match ch {
        '紅' => '红',
        '勝' => '胜',
        '負' => '负',
        '–' | '—' | '−' | ':' | '：' => '-',
        _ => crate::text::narrow(ch).to_ascii_lowercase(),
    });
    Some(match plain.collect::<String>().as_str() {
        "2-0" | "redwins" | "redwin" | "黑方负" | "红棋胜" => Outcome::Win(Side::First),
        "0-2" | "blackwins" | "blackwin" | "红方负" | "黑棋胜" => Outcome::Win(Side::Second),
        "1-1" | "draw" | "drawn" | "平局" => Outcome::Draw,
        "1-0" | "红胜" | "红先胜" | "红方胜" | "先胜" | "黑负" | "黑先负" => {
            Outcome::Win(Side::First)
        }
        "0-1" | "黑胜" | "黑先胜" | "黑方胜" | "先负" | "红负" | "红先负" => {
            Outcome::Win(Side::Second)
        }
        "1/2-1/2" | "½-½" | "1/2" | "0.5-0.5" => Outcome::Draw,
        "和" | "和局" | "和棋" | "先和" | "红先和" | "黑先和" => Outcome::Draw,
        "*" | "未知" => Outcome::Unknown,
        _ => return None,
    })
}

/// The results by their numbers in XQF and CCBridge's formats.
const CODES: [Outcome; 4] =
    [Outcome::Unknown, Outcome::Win(Side::First), Outcome::Win(Side::Second), Outcome::Draw];

pub(crate) fn from_code(code: u8) -> Outcome {
    CODES.get(usize::from(code)).copied().unwrap_or_default()
}

pub(crate) fn code(outcome: Outcome) -> u8 {
    CODES.iter().position(|&known| known == outcome).unwrap_or(0) as u8
}
