//! Putting ECCO's Chinese names into the other languages, by `tables/ecco-words.txt`.

use std::sync::LazyLock;

/// Simplified Chinese, traditional Chinese, Japanese and English, the longest first.
static WORDS: LazyLock<Vec<[&str; 4]>> = LazyLock::new(|| {
    let lines = include_str!("../tables/ecco-words.txt")
        .lines()
        .filter(|it| !it.is_empty() && !it.starts_with('#'));
    let mut words: Vec<[&str; 4]> =
        lines.map(|line| line.split(" | ").collect::<Vec<_>>().try_into().expect(line)).collect();
    words.push([" ", " ", " ", ":"]);
    words.sort_by_key(|word| std::cmp::Reverse(word[0].len()));
    words
});

pub(crate) fn translate(name: &str) -> [String; 4] {
    let [mut english, mut traditional, mut japanese] = [const { String::new() }; 3];
    let (mut rest, mut needs_comma) = (name, false);
    while !rest.is_empty() {
        let [own, in_traditional, in_japanese, word] =
            WORDS.iter().find(|it| rest.starts_with(it[0])).expect(rest);
        rest = &rest[own.len()..];
        traditional += in_traditional;
        japanese += in_japanese;
        let joins = matches!(*word, "vs" | "into" | "or" | ":");
        english += match *word {
            _ if english.is_empty() => "",
            ":" => "",
            _ if needs_comma && !joins && *word != "Opening" => ", ",
            _ => " ",
        };
        english += word.trim_end_matches('~');
        needs_comma = !joins && !word.ends_with('~');
    }
    [english, name.to_owned(), traditional, japanese]
}
