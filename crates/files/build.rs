//! Writes the tables that `src/fold` searches with, so that they cost nothing when a program starts.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::path::Path;
use std::{env, fs, io};

use hanconv::RawDictionary::{
    HKVariants, JPShinjitaiCharacters, JPVariants, STCharacters, TSCharacters, TWVariants,
};
use pinyin::ToPinyin;

const HAN: RangeInclusive<char> = '\u{3400}'..='\u{9fff}';

/// Forms that people's names are written in, and that OpenCC does not connect.
const NAME_FORMS: &str = "辺邊邉 崎﨑嵜碕 高髙 斎齋斉齊 吉𠮷 浜濱濵 島嶋嶌 富冨 柳栁 松枩 桑桒 館舘 徳德 \
    土圡 丈𠀋 橋槗 瀬瀨 淵渕渊 曽曾 桧檜 条條 昇升 凛凜 遥遙 尭堯 槙槇 祐佑 秋穐 船舩 \
    峰峯 薮藪 籠篭 蔵藏 荣栄 哲喆 坤堃 凯凱 炮砲 棋棊 杯盃 傑杰 吕呂 吴吳呉 黄黃 温溫 強强";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join("forms.rs"), forms())?;
    fs::write(Path::new(&folder).join("readings.rs"), readings())
}

/// Every character that is another form of one with a lower code, with the lowest such.
fn forms() -> String {
    let dictionaries =
        [STCharacters, TSCharacters, TWVariants, HKVariants, JPVariants, JPShinjitaiCharacters];
    let classes = dictionaries.iter().flat_map(|dictionary| dictionary.lines());
    let mut lower = BTreeMap::new();
    for class in classes.chain(NAME_FORMS.split_whitespace()) {
        let characters = class.chars().filter(|character| !character.is_ascii());
        let mut roots: BTreeSet<char> =
            characters.map(|character| lowest(&lower, character)).collect();
        if let Some(first) = roots.pop_first() {
            lower.extend(roots.into_iter().map(|root| (root, first)));
        }
    }
    let forms: Vec<_> =
        lower.keys().map(|&character| (character, lowest(&lower, character))).collect();
    format!("static FORMS: &[(char, char)] = &{forms:?};")
}

fn lowest(lower: &BTreeMap<char, char>, mut character: char) -> char {
    while let Some(&next) = lower.get(&character) {
        character = next;
    }
    character
}

/// The syllables, and each character's usual one. The first syllable is empty, for no reading.
fn readings() -> String {
    let read =
        |character: char| character.to_pinyin().map_or("", |it| it.plain()).replace('ü', "v");
    let syllables = Vec::from_iter(HAN.map(read).collect::<BTreeSet<_>>());
    let usual: Vec<_> =
        HAN.map(|character| syllables.binary_search(&read(character)).unwrap_or(0)).collect();
    let patterns = syllables.iter().filter(|it| it.len() > 1 && it.is_ascii());
    let patterns: Vec<_> = patterns.map(|syllable| format!("b{syllable:?}")).collect();
    format!(
        "const FIRST_HAN: char = {:?};
        static SYLLABLES: &[&str] = &{syllables:?};
        static USUAL: &[u16] = &{usual:?};
        pub(super) fn is_syllable(letters: &[u8]) -> bool {{ matches!(letters, {}) }}",
        HAN.start(),
        patterns.join("|")
    )
}
