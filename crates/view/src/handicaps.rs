//! The handicaps' names in every language.

use crate::{Language, Message};

const NAMES: &[Message] = &[
    Message(["Lance", "让左香", "讓左香", "香落ち"]),
    Message(["Right lance", "让右香", "讓右香", "右香落ち"]),
    Message(["Both lances", "让双香", "讓雙香", "両香落ち"]),
    Message(["Bishop", "让角", "讓角", "角落ち"]),
    Message(["Rook", "让飞车", "讓飛車", "飛車落ち"]),
    Message(["Rook and lance", "让飞香", "讓飛香", "飛香落ち"]),
    Message(["Two pieces", "让二子", "讓二子", "二枚落ち"]),
    Message(["Three pieces", "让三子", "讓三子", "三枚落ち"]),
    Message(["Four pieces", "让四子", "讓四子", "四枚落ち"]),
    Message(["Five pieces", "让五子", "讓五子", "五枚落ち"]),
    Message(["Five pieces, left", "让左五子", "讓左五子", "左五枚落ち"]),
    Message(["Six pieces", "让六子", "讓六子", "六枚落ち"]),
    Message(["Seven pieces, left", "让左七子", "讓左七子", "左七枚落ち"]),
    Message(["Seven pieces, right", "让右七子", "讓右七子", "右七枚落ち"]),
    Message(["Eight pieces", "让八子", "讓八子", "八枚落ち"]),
    Message(["Ten pieces", "让十子", "讓十子", "十枚落ち"]),
    Message(["Dragonfly", "蜻蜓", "蜻蜓", "トンボ"]),
    Message(["Dragonfly and lances", "蜻蜓加香", "蜻蜓加香", "トンボ＋香"]),
    Message(["Dragonfly, knights and lances", "蜻蜓加桂香", "蜻蜓加桂香", "トンボ＋桂香"]),
    Message(["Bare king", "裸玉", "裸玉", "裸玉"]),
    Message(["Three pawns", "步三兵", "步三兵", "歩三兵"]),
    Message(["Left horse", "让左马", "讓左馬", "左馬落ち"]),
    Message(["Right horse", "让右马", "讓右馬", "右馬落ち"]),
    Message(["Both horses", "让双马", "讓雙馬", "両馬落ち"]),
    Message(["One cannon", "让单炮", "讓單炮", "炮落ち"]),
    Message(["Both cannons", "让双炮", "讓雙炮", "両炮落ち"]),
    Message(["One chariot", "让单车", "讓單車", "車落ち"]),
    Message(["Nine pieces", "让九子", "讓九子", "九枚落ち"]),
];

impl Language {
    /// One of the [handicaps](qifu_core::Setup::handicaps) in this language.
    pub fn handicap(self, name: &'static str) -> &'static str {
        NAMES.iter().find(|names| names.0.contains(&name)).map_or(name, |&names| self.say(names))
    }
}
