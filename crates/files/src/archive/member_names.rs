//! The names of members, in archives that do not say how they are encoded.

use std::borrow::Cow;

use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, UTF_8};

/// How far ahead names are sampled in an archive that can only be read forward.
pub(super) const LOOKAHEAD: usize = 1 << 20;

/// How many bytes of names decide.
const SAMPLE: usize = 32 << 10;

/// What the names of records and their folders are made of, in all three scripts.
const VOCABULARY: &str = "象棋谱譜局对對対战戰戦赛賽胜勝负負和先后後手红紅黑开開残殘中全国國年第轮輪届屆\
    杯盃马馬炮车車兵卒将將帅士相王名人大师師个個团團体體子女男古排杀殺法布实實集选選例题題\
    一二三四五六七八九十上下李张張陈陳刘劉杨楊赵趙吕呂许許胡荣榮华華银銀川金飞飛角歩桂香竜龍\
    位詰定跡間居矢倉藤井羽生段回期本日新東东";

/// Decodes one archive's names, all in one encoding.
#[derive(Default)]
pub(super) struct Names {
    encoding: Option<&'static Encoding>,
}

impl Names {
    /// The first name that is in doubt calls `look_ahead`, for the names that follow it.
    pub(super) fn decode<'a>(
        &mut self,
        name: &'a [u8],
        look_ahead: impl FnOnce(&mut Sample),
    ) -> Cow<'a, str> {
        if let Some(name) = plainly_utf8(name) {
            return name.into();
        }
        let encoding = self.encoding.get_or_insert_with(|| {
            let mut sample = Sample::default();
            sample.add(name);
            look_ahead(&mut sample);
            likeliest(&sample.0)
        });
        // An archive that was added to on another computer mixes encodings.
        encoding
            .decode_without_bom_handling_and_without_replacement(name)
            .unwrap_or_else(|| likeliest(name).decode_without_bom_handling(name).0)
    }
}

/// Names that are in doubt, a line each.
#[derive(Default)]
pub(super) struct Sample(Vec<u8>);

impl Sample {
    pub(super) fn add(&mut self, name: &[u8]) {
        if !self.is_full() && plainly_utf8(name).is_none() {
            self.0.extend(name.iter().chain(b"\n"));
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.0.len() >= SAMPLE
    }
}

/// A short GBK name is often valid UTF-8 by chance, but hardly ever spells CJK characters in it.
fn plainly_utf8(name: &[u8]) -> Option<&str> {
    let is_cjk = |ch| ('\u{3000}'..='\u{9fff}').contains(&ch);
    str::from_utf8(name).ok().filter(|name| name.is_ascii() || name.chars().any(is_cjk))
}

fn likeliest(names: &[u8]) -> &'static Encoding {
    if str::from_utf8(names).is_ok() {
        return UTF_8;
    }
    // The last wins a tie.
    [SHIFT_JIS, BIG5, GBK].into_iter().max_by_key(|encoding| score(names, encoding)).unwrap_or(GBK)
}

fn score(names: &[u8], encoding: &'static Encoding) -> i64 {
    let meaning = |ch: char| match ch {
        char::REPLACEMENT_CHARACTER => -8,
        _ if !ch.is_ascii() && VOCABULARY.contains(ch) => 3,
        _ => 0,
    };
    let mut score = encoding.decode_without_bom_handling(names).0.chars().map(meaning).sum();
    let mut bytes = names.iter().copied();
    while let Some(lead) = bytes.find(|byte| !byte.is_ascii()) {
        let is_half_width_kana = encoding == SHIFT_JIS && (0xa1..=0xdf).contains(&lead);
        if !is_half_width_kana && is_everyday([lead, bytes.next().unwrap_or(0)], encoding) {
            score += 2;
        }
    }
    score
}

/// Whether a code is punctuation, kana, or in the encoding's first level of characters.
fn is_everyday(code: [u8; 2], encoding: &'static Encoding) -> bool {
    if encoding == GBK {
        matches!(code, [0xa1..=0xa3 | 0xb0..=0xd7, 0xa1..=0xfe])
    } else if encoding == BIG5 {
        matches!(u16::from_be_bytes(code), 0xa140..=0xa343 | 0xa440..=0xc67e)
    } else {
        matches!(u16::from_be_bytes(code), 0x8140..=0x8396 | 0x889f..=0x9872)
    }
}
