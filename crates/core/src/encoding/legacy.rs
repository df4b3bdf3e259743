//! Detecting the encodings from before Unicode. Nearly all Big5 and EUC-JP is valid GBK too,
//! so this goes by what the bytes would mean.
//!
//! `chardetng` could stand in for all but the games' words, but it is 155 KB gzipped in a browser.

use memchr::memmem;

use super::Encoding;
use super::sample::from_first_non_ascii;

/// Each encoding's codes for 平進进退車车馬马炮兵卒红紅黑二三五七八手歩先後金銀角飛桂同：, or 0 where it has none.
#[rustfmt::skip]
const MARKERS: [(Encoding, [u16; 30]); 4] = [
    (Encoding::Gbk, [
        0xc6bd, 0xdf4d, 0xbdf8, 0xcdcb, 0xdc87, 0xb3b5, 0xf152, 0xc2ed, 0xc5da, 0xb1f8, 0xd7e4, 0xbaec, 0xbc74, 0xbada, 0xb6fe,
        0xc8fd, 0xcee5, 0xc6df, 0xb0cb, 0xcad6, 0x9a69, 0xcfc8, 0xe1e1, 0xbdf0, 0xe379, 0xbdc7, 0xef77, 0xb9f0, 0xcdac, 0xa3ba,
    ]),
    (Encoding::Big5, [
        0xa5ad, 0xb669, 0, 0xb068, 0xa8ae, 0, 0xb0a8, 0, 0xacb6, 0xa74c, 0xa8f2, 0, 0xacf5, 0xb6c2, 0xa447,
        0xa454, 0xa4ad, 0xa443, 0xa44b, 0xa4e2, 0, 0xa5fd, 0xabe1, 0xaaf7, 0xbbc8, 0xa8a4, 0xadb8, 0xaedb, 0xa650, 0xa147,
    ]),
    (Encoding::ShiftJis, [
        0x95bd, 0x9069, 0, 0x91de, 0x8ed4, 0, 0x946e, 0, 0xe07b, 0x95ba, 0x91b2, 0, 0x8d67, 0xeeec, 0x93f1,
        0x8e4f, 0x8cdc, 0x8eb5, 0x94aa, 0x8ee8, 0x95e0, 0x90e6, 0x8ce3, 0x8be0, 0x8be2, 0x8a70, 0x94f2, 0x8c6a, 0x93af, 0x8146,
    ]),
    (Encoding::EucJp, [
        0xcabf, 0xbfca, 0, 0xc2e0, 0xbcd6, 0, 0xc7cf, 0, 0xdfdc, 0xcabc, 0xc2b4, 0, 0xb9c8, 0, 0xc6f3,
        0xbbb0, 0xb8de, 0xbcb7, 0xc8ac, 0xbcea, 0xcae2, 0xc0e8, 0xb8e5, 0xb6e2, 0xb6e4, 0xb3d1, 0xc8f4, 0xb7cb, 0xc6b1, 0xa1a7,
    ]),
];

pub(super) fn detect(bytes: &[u8]) -> Encoding {
    let sample = from_first_non_ascii(bytes);
    if let Some(encoding) = by_vocabulary(sample) {
        return encoding;
    }
    if is_western(sample) {
        return Encoding::Windows1252;
    }
    let is_xiangqi = [&b"\"]"[..], b"[DhtmlXQ", b"START{"]
        .iter()
        .any(|marker| memmem::find(bytes, marker).is_some());
    let is_csa =
        [&b"\nN+"[..], b"\nPI", b"\nP1"].iter().any(|marker| memmem::find(bytes, marker).is_some());
    if is_xiangqi && !is_csa { chinese(sample) } else { japanese(sample) }
}

/// The two-byte codes of a text. ASCII is passed over, but for a code's second byte.
fn pairs(sample: &[u8]) -> impl Iterator<Item = u16> {
    let mut bytes = sample.iter().copied();
    std::iter::from_fn(move || {
        Some(u16::from_be_bytes([bytes.find(|byte| !byte.is_ascii())?, bytes.next()?]))
    })
}

/// The encoding in which the text has clearly the most of the words of the two games.
fn by_vocabulary(sample: &[u8]) -> Option<Encoding> {
    let mut met = [0u32; 4];
    let leader = |met: [u32; 4], margin: u32| {
        let counts = met.map(u32::count_ones);
        let leads =
            |n: &usize| (0..4).all(|other| other == *n || counts[*n] >= counts[other] + margin);
        (0..4).find(leads).map(|n| MARKERS[n].0)
    };
    for code in pairs(sample) {
        let before = met;
        for (met, (_, codes)) in met.iter_mut().zip(&MARKERS) {
            if codes.contains(&code) {
                *met |= codes.iter().position(|&marker| marker == code).map_or(0, |n| 1 << n);
            }
        }
        if met != before && leader(met, 6).is_some() {
            break;
        }
    }
    leader(met, 3)
}

/// Whether the bytes past ASCII are mostly accented letters inside Latin words.
fn is_western(sample: &[u8]) -> bool {
    let (mut accents, mut others, mut at) = (0, 0, 0);
    while let Some(&byte) = sample.get(at) {
        at += 1;
        if byte.is_ascii() {
            continue;
        }
        if matches!(byte, 0x81 | 0x8d | 0x8f | 0x90 | 0x9d) {
            // Windows-1252 has no such characters.
            return false;
        }
        let follows_letter = at >= 2 && sample[at - 2].is_ascii_alphabetic();
        match sample[at..] {
            [0..0x40, ..] | [] => accents += 1,
            [b'a'..=b'z', b'a'..=b'z', ..] => accents += 1,
            [next, ..] if follows_letter && others == 0 && next.is_ascii() => accents += 1,
            _ => (others, at) = (others + 1, at + 1),
        }
    }
    accents > others
}

/// GBK or Big5, by which has more everyday characters.
fn chinese(sample: &[u8]) -> Encoding {
    let gbk = pairs(sample)
        .filter(|code| matches!(code.to_be_bytes(), [0xb0..=0xd7, 0xa1..=0xfe]))
        .count();
    let is_big5 = |code: &u16| {
        (0xa440..=0xc67e).contains(code) && matches!(*code as u8, 0x40..=0x7e | 0xa1..)
    };
    if pairs(sample).filter(is_big5).count() > gbk { Encoding::Big5 } else { Encoding::Gbk }
}

/// EUC-JP keeps both bytes above 0xA0, where Shift_JIS starts every kana and common kanji below it.
fn japanese(sample: &[u8]) -> Encoding {
    let is_euc = pairs(sample)
        .all(|code| matches!(code.to_be_bytes(), [0xa1..=0xfe, 0xa1..=0xfe] | [0x8e, 0xa1..=0xdf]))
        && pairs(sample).any(|code| code > 0xa100);
    if is_euc { Encoding::EucJp } else { Encoding::ShiftJis }
}
