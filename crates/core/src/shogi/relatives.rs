//! Games akin to shogi that use its formats, and that Qifu does not play.

use crate::text::{is_wordlike, narrow};

pub(crate) const MINISHOGI: &str = "5×5 shogi (minishogi)";
pub(crate) const CHU_SHOGI: &str = "chu shogi";
const DOBUTSU: &str = "dobutsu shogi";
const GOROGORO: &str = "gorogoro shogi";
const JUDKINS: &str = "Judkins shogi";
const TORI: &str = "tori shogi";
pub(crate) const UNNAMED: &str = "a shogi variant";

/// Each game, and how its names start once they are in lower case and have lost 将棋 or "shogi".
const NAMES: &[(&str, &[&str])] = &[
    (MINISHOGI, &["五々", "五五", "5五", "55", "5x5", "ミニ", "mini"]),
    (CHU_SHOGI, &["中", "chu"]),
    ("Kyoto shogi", &["京都", "kyoto"]),
    (DOBUTSU, &["どうぶつ", "動物", "dobutsu", "doubutsu"]),
    ("Annan shogi", &["安南", "annan"]),
    (GOROGORO, &["ごろごろ", "ゴロゴロ", "56", "gorogoro", "gorogoroplus"]),
    (JUDKINS, &["ジャドケンス", "judkins", "judkin"]),
    (TORI, &["禽", "tori"]),
    ("dai shogi", &["大", "dai"]),
    ("check shogi", &["王手", "check"]),
    ("cannon shogi", &["cannon"]),
];

/// The game with a Japanese or English name, such as `五々将棋` or `Minishogi`.
pub(crate) fn named(name: &str) -> Option<&'static str> {
    let letters = name.chars().filter(|&ch| is_wordlike(ch) || ch == '々');
    let name: String = letters.map(|ch| narrow(ch).to_ascii_lowercase()).collect();
    let stem = ["将棋", "しょうぎ", "shogi"].iter().find_map(|word| name.split_once(word));
    let stem = stem.map_or(&*name, |(stem, _)| stem);
    NAMES.iter().find(|(_, stems)| stems.contains(&stem)).map(|&(game, _)| game)
}

/// The game that is played on a board of this size, which is not shogi's.
pub(crate) fn on_board(files: usize, ranks: usize) -> Option<&'static str> {
    match (files, ranks) {
        (5, 5) => Some(MINISHOGI),
        (3, 4) => Some(DOBUTSU),
        (5, 6) => Some(GOROGORO),
        (6, 6) => Some(JUDKINS),
        (7, 7) => Some(TORI),
        (12, 12) => Some(CHU_SHOGI),
        _ => None,
    }
}
