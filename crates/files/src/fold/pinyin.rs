//! How a text is spelt in pinyin, without tones.

use super::characters::common_form;

/// Parts a text's spellings, so that no word matches across two.
pub(super) const SEPARATOR: char = '\u{1}';

include!(concat!(env!("OUT_DIR"), "/readings.rs"));

/// A text with many characters that have two readings is spelt in no more ways than this.
const MOST_SPELLINGS: usize = 12;
const LONGEST_SYLLABLE: usize = "zhuang".len();

/// A character's readings, the usual one first.
#[derive(Clone, Copy)]
struct Readings {
    usual: &'static str,
    others: &'static [&'static str],
}

impl Readings {
    fn of(character: char) -> Option<Readings> {
        let read = |character: char| {
            let at = u32::from(character).checked_sub(FIRST_HAN.into())?;
            Some(SYLLABLES[usize::from(*USUAL.get(at as usize)?)]).filter(|it| !it.is_empty())
        };
        let usual = read(character).or_else(|| read(common_form(character)))?;
        Some(Readings { usual, others: other_readings(character, usual) })
    }

    fn all(self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.usual).chain(self.others.iter().copied())
    }
}

/// The readings that names and places have besides the usual one. A dictionary's whole list would
/// make `yu` find every 王, and `hu` every 许.
fn other_readings(character: char, usual: &str) -> &'static [&'static str] {
    match (character, usual) {
        ('曾' | '曽', _) => &["zeng"],
        ('单' | '單' | '単', _) => &["shan"],
        ('解', _) => &["xie"],
        ('仇', _) => &["qiu"],
        ('朴', _) => &["piao"],
        ('查' | '査', _) => &["zha"],
        ('区' | '區', _) => &["ou"],
        ('乐' | '樂' | '楽', _) => &["yue"],
        ('卜', _) => &["bu"],
        ('盖' | '蓋', _) => &["ge"],
        ('长' | '長', _) => &["chang"],
        ('重' | '种' | '種', _) => &["chong"],
        ('行', _) => &["hang"],
        ('都', _) => &["du"],
        ('朝', _) => &["zhao"],
        ('藏', _) => &["zang"],
        ('翟', _) => &["zhai"],
        ('覃', _) => &["qin"],
        ('缪' | '繆', _) => &["miao"],
        ('尉' | '蔚', _) => &["yu"],
        ('秘', _) => &["bi"],
        ('召', _) => &["shao"],
        ('折', _) => &["she"],
        ('员' | '員', _) => &["yun"],
        ('隗', _) => &["wei"],
        ('乜', _) => &["nie"],
        ('柏' | '薄', _) => &["bo"],
        ('车' | '車', _) => &["ju"],
        ('茜', _) => &["xi"],
        ('莘', _) => &["xin"],
        ('晟', _) => &["sheng"],
        ('厦' | '廈', _) => &["xia"],
        ('番', _) => &["pan"],
        ('佛', _) => &["fo"],
        ('地', _) => &["di"],
        ('蚌', _) => &["beng"],
        ('什', _) => &["shi"],
        ('谌' | '諶', _) => &["shen"],
        ('乾', _) => &["gan"],
        ('调' | '調', _) => &["tiao"],
        ('弹' | '彈', _) => &["tan"],
        (_, "lv") => &["lu", "lyu"],
        (_, "nv") => &["nu"],
        (_, "lve") => &["lue"],
        (_, "nve") => &["nue"],
        _ => &[],
    }
}

/// Adds the spellings of a plain text, and then its syllables, each followed by the separator.
pub(super) fn spell(plain: &str, out: &mut String) {
    let characters: Vec<_> =
        plain.chars().map(|character| (character, Readings::of(character))).collect();
    let readings = || characters.iter().filter_map(|&(_, readings)| readings);
    let ways = readings().fold(0, |ways, it| MOST_SPELLINGS.min(ways.max(1) * it.all().count()));
    for mut way in 0..ways {
        for &(character, readings) in &characters {
            let Some(readings) = readings else {
                out.push(character);
                continue;
            };
            let count = readings.all().count();
            out.extend(readings.all().nth(way % count));
            way /= count;
        }
        out.push(SEPARATOR);
    }
    let mut add = |syllable: &str| {
        out.push_str(syllable);
        out.push(SEPARATOR);
    };
    readings().flat_map(Readings::all).for_each(&mut add);
    // `xian` is 西安 as well as 先.
    for (first, second) in readings().zip(readings().skip(1)) {
        if second.usual.starts_with(['a', 'e', 'o']) {
            add(&[first.usual, second.usual].concat());
        }
    }
    latin_syllables(plain).for_each(add);
}

/// The runs of letters that look like syllables: any part of a Latin name must match.
fn latin_syllables(plain: &str) -> impl Iterator<Item = &str> {
    let starts = plain.match_indices(|character: char| character.is_ascii_lowercase());
    starts
        .flat_map(move |(at, _)| (2..=LONGEST_SYLLABLE).filter_map(move |n| plain.get(at..at + n)))
        .filter(|letters| is_syllable(letters.as_bytes()))
}
