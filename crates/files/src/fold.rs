//! The form in which names are compared.

/// A text without the differences that a person searching for it would not make: letter case, full
/// and half width, and spaces.
pub(crate) fn fold(text: &str) -> String {
    let narrow = |sign| {
        if matches!(sign, '！'..='～') { char::from((sign as u32 - 0xfee0) as u8) } else { sign }
    };
    text.chars()
        .filter(|sign| !sign.is_whitespace())
        .map(narrow)
        .flat_map(char::to_lowercase)
        .collect()
}
