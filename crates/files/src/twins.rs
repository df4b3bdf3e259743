//! Characters that an encoding has, but under other code points than a text uses.

use encoding_rs::Encoding;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::compose;

/// Vendors' tables disagree on which code point some codes of the CJK encodings are: JIS's wave dash
/// is U+301C on a Mac and U+FF5E on Windows. Each character here stands for the others of its group.
const TWINS: [&str; 15] = [
    "\u{ff5e}\u{301c}\u{223c}",
    "\u{2225}\u{2016}",
    "\u{ff0d}\u{2212}",
    "\u{2015}\u{2014}",
    "\u{ffe0}\u{a2}",
    "\u{ffe1}\u{a3}",
    "\u{ffe2}\u{ac}",
    "\u{ffe3}\u{203e}\u{af}",
    "\u{ffe4}\u{a6}",
    "\u{ffe5}\u{a5}",
    "\u{ffe6}\u{20a9}",
    "\u{30fb}\u{2027}\u{b7}\u{2022}",
    "\u{2026}\u{22ef}",
    "\u{2295}\u{2641}",
    "\u{2299}\u{2609}",
];

/// How an encoding spells a character that its tables do not list, if it can.
pub(crate) fn spelling(character: char, tables: &'static Encoding) -> Option<String> {
    let is_encodable = |text: &String| !tables.encode(text).2;
    if tables.is_single_byte() {
        return with_combining_marks(character).find(is_encodable);
    }
    let group = TWINS.iter().find(|group| group.contains(character))?;
    group.chars().map(String::from).find(is_encodable)
}

/// A letter with its accents apart, or all but one: windows-1258 has `ậ` as `â` and a dot below.
fn with_combining_marks(letter: char) -> impl Iterator<Item = String> {
    let parts: Vec<char> = letter.nfd().collect();
    let apart = parts.iter().collect();
    let joined = (1..parts.len()).filter_map(move |kept| {
        let base = compose(parts[0], parts[kept])?;
        let marks = parts[1..kept].iter().chain(&parts[kept + 1..]).copied();
        Some([base].into_iter().chain(marks).collect())
    });
    joined.chain([apart]).filter(move |spelling: &String| spelling.nfd().eq(letter.nfd()))
}
