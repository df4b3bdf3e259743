//! Finding the person in a player's header, which may have a team and a grade too.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::fold::common_form;

/// The sections of `words.txt`, in the characters' common forms.
static WORDS: LazyLock<Vec<HashSet<Vec<char>>>> = LazyLock::new(|| {
    let sections = include_str!("words.txt").split("\n[").skip(1);
    let words = |section: &'static str| section.lines().skip(1).flat_map(str::split_whitespace);
    sections.map(|section| words(section).map(forms).collect()).collect()
});

const TEAMS: usize = 0;
const ENDINGS: usize = 1;
const TITLES: usize = 2;
const SURNAMES: usize = 3;
const LONGEST_WORD: usize = 5;
const OPENING: [char; 4] = ['(', '（', '[', '【'];
const CLOSING: [char; 4] = [')', '）', ']', '】'];

fn forms(text: &str) -> Vec<char> {
    text.chars().map(common_form).collect()
}

fn is_han(character: char) -> bool {
    matches!(character, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..)
}

/// The length of a section's longest word that starts a text.
fn starting(section: usize, text: &[char]) -> Option<usize> {
    (1..=LONGEST_WORD.min(text.len())).rfind(|&length| WORDS[section].contains(&text[..length]))
}

/// The length of one that ends it.
fn ending(section: usize, text: &[char]) -> Option<usize> {
    (1..=LONGEST_WORD.min(text.len()))
        .rfind(|length| WORDS[section].contains(&text[text.len() - length..]))
}

/// A name less its team, its grade and its spacing. Where it may be two people's, they both stay.
pub(super) fn plain_name(header: &str) -> String {
    let has_name = |bare: &String| {
        bare.split_whitespace().any(|word| without_titles(word).contains(char::is_alphanumeric))
    };
    // The brackets may be round the name itself.
    let opened = || without_brackets(&header.replacen(OPENING, "", 1).replacen(CLOSING, " ", 1));
    let Some(bare) =
        Some(without_brackets(header)).filter(has_name).or_else(|| Some(opened()).filter(has_name))
    else {
        return header.trim().to_owned();
    };
    let words = bare.split_whitespace().map(without_titles).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.collect();
    if !words.concat().contains(is_han) {
        return words.join(" ");
    }
    let words = words.iter().flat_map(|word| word.split(['-', '.', '。']));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let joined = words.concat();
    joined.chars().skip(team_length(&forms(&joined), &words).unwrap_or(0)).collect()
}

/// A generation, as in 大橋宗桂（九代）, tells people apart, so it stays.
fn without_brackets(header: &str) -> String {
    let mut pieces = header.split(OPENING);
    let mut bare = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (inside, after) = piece.split_once(CLOSING).unwrap_or((piece, ""));
        bare += &if inside.ends_with('代') {
            format!("（{inside}）{after}")
        } else {
            format!(" {after}")
        };
    }
    bare
}

fn without_titles(word: &str) -> &str {
    let mut rest = word;
    loop {
        let graded = rest.strip_suffix(['段', '級', '级']).and_then(|before| {
            let in_words = before.strip_suffix(|it| "初一二三四五六七八九十".contains(it));
            Some(in_words.unwrap_or(before.trim_end_matches(char::is_numeric)))
                .filter(|it| *it != before)
        });
        let titled = || {
            let (at, _) = rest.char_indices().nth_back(ending(TITLES, &forms(rest))? - 1)?;
            Some(&rest[..at])
        };
        match graded.or_else(titled) {
            Some(shorter) => rest = shorter,
            None => return rest,
        }
    }
}

fn is_chinese_name(text: &[char]) -> bool {
    text.iter().all(|&it| is_han(it))
        && starting(SURNAMES, text).is_some_and(|surname| (1..=2).contains(&(text.len() - surname)))
}

/// How many characters come before the person's name.
fn team_length(text: &[char], words: &[&str]) -> Option<usize> {
    let mut team =
        (1..text.len()).rfind(|&end| ending(ENDINGS, &text[..end]).is_some()).unwrap_or(0);
    while let Some(length) =
        starting(TEAMS, &text[team..]).filter(|_| !is_chinese_name(&text[team..]) || team == 0)
    {
        team += length;
    }
    let rest = Some(&text[team..]).filter(|_| team > 0)?;
    if is_chinese_name(rest) {
        return Some(team);
    }
    // What is left before the name is a sponsor, unless it looks like a partner.
    if let [.., before, last] = words
        && is_chinese_name(&forms(last))
    {
        return (!is_chinese_name(&forms(before))).then(|| text.len() - last.chars().count());
    }
    let (sponsor, name) = rest.split_at(rest.len().checked_sub(3)?);
    (sponsor.len() > 1 && starting(SURNAMES, sponsor).is_none() && is_chinese_name(name))
        .then_some(text.len() - name.len())
}
