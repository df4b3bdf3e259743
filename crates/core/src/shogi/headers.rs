//! What the headers mean. Where several keys have one meaning, the usual one is first.

use crate::Field::{self, *};

/// KIF's keys, which KI2 and JKF share.
const KIF: &[(&str, Field)] = &[
    ("先手", First),
    ("後手", Second),
    ("下手", First),
    ("上手", Second),
    ("開始日時", Date),
    ("終了日時", EndDate),
    ("棋戦", Event),
    ("場所", Site),
    ("戦型", Opening),
    ("表題", Title),
    ("持ち時間", TimeControl),
    ("作者", Author),
    ("解説", Annotator),
    ("回戦", Round),
    ("先手レート", FirstRating),
    ("後手レート", SecondRating),
    ("下手レート", FirstRating),
    ("上手レート", SecondRating),
    ("先手レーティング", FirstRating),
    ("後手レーティング", SecondRating),
    ("対局日", Date),
    ("対局日時", Date),
    ("開始日", Date),
    ("日時", Date),
    ("発表年月", Date),
    ("棋戦名", Event),
    ("対局場所", Site),
    ("戦形", Opening),
    ("作品名", Title),
    ("持時間", TimeControl),
];

/// The keys of the header that names the start position.
pub(crate) const HANDICAP_KEYS: [&str; 4] = ["手合割", "手合", "手合い", "手合割り"];

/// CSA's keys, less the `$`.
const CSA: &[(&str, Field)] = &[
    ("EVENT", Event),
    ("SITE", Site),
    ("START_TIME", Date),
    ("END_TIME", EndDate),
    ("OPENING", Opening),
    ("TIME_LIMIT", TimeControl),
    ("TIME", TimeControl),
    ("START", Date),
];

pub(crate) fn kif_field(key: &str) -> Option<Field> {
    // Many keys have one length, and few of those share a byte of their first character.
    let is_it = |known: &str| known.as_bytes().get(2) == key.as_bytes().get(2) && known == key;
    KIF.iter().find(|(known, _)| is_it(known)).map(|&(_, field)| field)
}

pub(crate) fn csa_field(key: &str) -> Option<Field> {
    CSA.iter().find(|(known, _)| known.eq_ignore_ascii_case(key)).map(|&(_, field)| field)
}

pub(crate) fn kif_key(field: Field) -> Option<&'static str> {
    key_for(KIF, field)
}

pub(crate) fn csa_key(field: Field) -> Option<&'static str> {
    key_for(CSA, field)
}

fn key_for(keys: &[(&'static str, Field)], field: Field) -> Option<&'static str> {
    keys.iter().find(|&&(_, known)| known == field).map(|&(key, _)| key)
}
