//! One form for all the ways of writing a character.

use unicode_normalization::UnicodeNormalization;

include!(concat!(env!("OUT_DIR"), "/forms.rs"));

/// A text without case, width, accents, spaces, katakana, or the punctuation inside Latin names.
pub(super) fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let add = |character: char| match character {
        '-' | '\'' | '’' | ',' | '.' if plain.ends_with(|c: char| c.is_ascii_lowercase()) => {}
        'ァ'..='ヶ' => plain.extend(char::from_u32(u32::from(character) - 0x60)),
        'đ' | 'ð' => plain.push('d'),
        'ı' => plain.push('i'),
        'ł' => plain.push('l'),
        'ø' => plain.push('o'),
        'ς' => plain.push('σ'),
        'æ' => plain.push_str("ae"),
        'ß' => plain.push_str("ss"),
        _ if character.is_whitespace() || character.is_control() => {}
        _ => plain.push(character),
    };
    // Most names need no normalising, which is the slow part.
    if text
        .chars()
        .all(|character| character.is_ascii() || matches!(character, '\u{3400}'..='\u{9fff}'))
    {
        text.chars().map(|character| character.to_ascii_lowercase()).for_each(add);
    } else {
        text.nfkd()
            .flat_map(char::to_lowercase)
            .filter(|&character| !is_mark(character))
            .nfc()
            .for_each(add);
    }
    plain
}

/// Accents, characters without width, and the selectors of a character's glyph.
fn is_mark(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200f}' | '\u{feff}')
        || matches!(character, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}

/// The character that stands for its simplified, traditional and Japanese forms.
pub(crate) fn common_form(character: char) -> char {
    if character.is_ascii() {
        return character;
    }
    FORMS.binary_search_by_key(&character, |&(form, _)| form).map_or(character, |at| FORMS[at].1)
}
