//! The start positions that have a name.

use super::scanner::Scanner;
use crate::{Position, Variant};

/// A named start, in which gote gives up pieces and moves first; or the even start.
pub(crate) struct Handicap {
    /// Its names in KIF, the usual one first.
    names: &'static [&'static str],
    /// Its name in JKF, if it has one there.
    preset: Option<&'static str>,
    /// Gote's three ranks and hand, in SFEN. The even start has none.
    gote: Option<(&'static str, &'static str)>,
}

const fn handicap(
    names: &'static [&'static str],
    preset: Option<&'static str>,
    ranks: &'static str,
) -> Handicap {
    Handicap { names, preset, gote: Some((ranks, "-")) }
}

const ALL: &[Handicap] = &[
    Handicap { names: &["平手", "本将棋", "将棋"], preset: Some("HIRATE"), gote: None },
    handicap(&["香落ち", "左香落ち"], Some("KY"), "lnsgkgsn1/1r5b1/ppppppppp"),
    handicap(&["右香落ち"], Some("KY_R"), "1nsgkgsnl/1r5b1/ppppppppp"),
    handicap(&["両香落ち"], None, "1nsgkgsn1/1r5b1/ppppppppp"),
    handicap(&["角落ち"], Some("KA"), "lnsgkgsnl/1r7/ppppppppp"),
    handicap(&["飛車落ち", "飛落ち"], Some("HI"), "lnsgkgsnl/7b1/ppppppppp"),
    handicap(&["飛香落ち", "飛車香落ち"], Some("HIKY"), "lnsgkgsn1/7b1/ppppppppp"),
    handicap(&["二枚落ち", "飛車角落ち"], Some("2"), "lnsgkgsnl/9/ppppppppp"),
    handicap(&["三枚落ち"], Some("3"), "lnsgkgsn1/9/ppppppppp"),
    handicap(&["四枚落ち"], Some("4"), "1nsgkgsn1/9/ppppppppp"),
    handicap(&["五枚落ち", "右五枚落ち"], Some("5"), "2sgkgsn1/9/ppppppppp"),
    handicap(&["左五枚落ち"], Some("5_L"), "1nsgkgs2/9/ppppppppp"),
    handicap(&["六枚落ち"], Some("6"), "2sgkgs2/9/ppppppppp"),
    handicap(&["左七枚落ち"], Some("7_L"), "2sgkg3/9/ppppppppp"),
    handicap(&["右七枚落ち"], Some("7_R"), "3gkgs2/9/ppppppppp"),
    handicap(&["八枚落ち"], Some("8"), "3gkg3/9/ppppppppp"),
    handicap(&["十枚落ち"], Some("10"), "4k4/9/ppppppppp"),
    handicap(&["トンボ"], None, "4k4/1r5b1/ppppppppp"),
    handicap(&["トンボ＋香"], None, "l3k3l/1r5b1/ppppppppp"),
    handicap(&["トンボ＋桂香"], None, "ln2k2nl/1r5b1/ppppppppp"),
    handicap(&["裸玉"], None, "4k4/9/9"),
    Handicap { names: &["歩三兵"], preset: None, gote: Some(("4k4/9/9", "3p")) },
];

impl Handicap {
    /// Every one but the even start.
    pub(crate) fn all() -> impl Iterator<Item = &'static Handicap> {
        ALL.iter().filter(|handicap| handicap.gote.is_some())
    }

    /// The handicap with a KIF or JKF name. `2枚落` is as good as `二枚落ち`.
    pub(crate) fn named(name: &str) -> Option<&'static Handicap> {
        ALL.iter().find(|handicap| {
            handicap.names.iter().any(|known| gist(known) == gist(name))
                || handicap.preset == Some(name)
        })
    }

    /// The handicap with an English name, such as `Rook and Lance` or `2 pieces`.
    pub(crate) fn in_english(name: &str) -> Option<&'static Handicap> {
        const FILLERS: [&str; 9] =
            ["handicap", "piece", "pieces", "drop", "odds", "down", "and", "game", "p"];
        let name = name.to_ascii_lowercase();
        let words = name.split(|ch: char| !ch.is_ascii_alphanumeric());
        let gist: String = words.filter(|word| !FILLERS.contains(word)).collect();
        Handicap::named(match gist.trim_end_matches("pieces").trim_end_matches("piece") {
            "even" | "none" | "no" | "hirate" | "sente" => "平手",
            "lance" | "leftlance" => "香落ち",
            "rightlance" => "右香落ち",
            "bishop" => "角落ち",
            "rook" => "飛車落ち",
            "rooklance" => "飛香落ち",
            "two" | "2" | "2p" | "rookbishop" => "二枚落ち",
            "three" | "3" | "3p" => "三枚落ち",
            "four" | "4" | "4p" => "四枚落ち",
            "five" | "5" | "5p" => "五枚落ち",
            "six" | "6" | "6p" => "六枚落ち",
            "eight" | "8" | "8p" => "八枚落ち",
            "ten" | "10" | "10p" => "十枚落ち",
            "threepawns" | "3pawns" => "歩三兵",
            "nakedking" | "bareking" => "裸玉",
            _ => return None,
        })
    }

    /// The handicap that a position is the start of.
    pub(crate) fn of(position: &Position) -> Option<&'static Handicap> {
        ALL.iter().find(|handicap| handicap.position().repeats(position))
    }

    pub(crate) fn name(&self) -> &'static str {
        self.names[0]
    }

    pub(crate) fn preset(&self) -> Option<&'static str> {
        self.preset
    }

    /// Whether every program knows the name. Some lack those with an odd number of pieces.
    pub(crate) fn is_well_known(&self) -> bool {
        self.preset.is_some_and(|preset| !preset.starts_with(['3', '5', '7']))
    }

    pub(crate) fn position(&self) -> Position {
        let Some((ranks, hand)) = self.gote else { return Position::start(Variant::Shogi) };
        Position::from_fen(&format!("{ranks}/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w {hand}"))
            .expect("a valid SFEN")
    }
}

/// A name's number of pieces, if it starts with one, and the rest less the optional kana.
fn gist(name: &str) -> (Option<u32>, &str) {
    let mut scanner = Scanner::new(name.trim_end_matches('ち'));
    (scanner.count(), scanner.rest())
}
