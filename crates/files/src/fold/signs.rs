//! One form for all the ways of writing a character.

use unicode_normalization::UnicodeNormalization;

include!(concat!(env!("OUT_DIR"), "/forms.rs"));

/// A text without case, width, accents, spaces, katakana, or the punctuation inside Latin names.
pub(super) fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let add = |sign: char| match sign {
        '-' | '\'' | '’' | ',' | '.' if plain.ends_with(|c: char| c.is_ascii_lowercase()) => {}
        'ァ'..='ヶ' => plain.extend(char::from_u32(u32::from(sign) - 0x60)),
        'đ' | 'ð' => plain.push('d'),
        'ı' => plain.push('i'),
        'ł' => plain.push('l'),
        'ø' => plain.push('o'),
        'ς' => plain.push('σ'),
        'æ' => plain.push_str("ae"),
        'ß' => plain.push_str("ss"),
        _ if sign.is_whitespace() || sign.is_control() => {}
        _ => plain.push(sign),
    };
    // Most names need no normalising, which is the slow part.
    if text.chars().all(|sign| sign.is_ascii() || matches!(sign, '\u{3400}'..='\u{9fff}')) {
        text.chars().map(|sign| sign.to_ascii_lowercase()).for_each(add);
    } else {
        text.nfkd().flat_map(char::to_lowercase).filter(|&sign| !is_mark(sign)).nfc().for_each(add);
    }
    plain
}

/// Accents, signs without width, and the selectors of a character's glyph.
fn is_mark(sign: char) -> bool {
    matches!(sign, '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200f}' | '\u{feff}')
        || matches!(sign, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}

/// The character that stands for its simplified, traditional and Japanese forms.
pub(super) fn common_form(sign: char) -> char {
    if sign.is_ascii() {
        return sign;
    }
    FORMS.binary_search_by_key(&sign, |&(form, _)| form).map_or(sign, |at| FORMS[at].1)
}
