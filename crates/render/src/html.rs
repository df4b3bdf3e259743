//! What every page that is exported has in common.

use qifu_core::{Record, Side, Variant};
use qifu_view::{Language, printable};

/// A page up to its body. It may fetch nothing but what `allowed` adds to its security policy.
pub(crate) fn head(language: Language, title: &str, allowed: &str, style: &str) -> String {
    format!(
        r#"<!doctype html>
<html lang="{}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'{allowed}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>
{style}</style>
"#,
        language.name(),
        text(title)
    )
}

/// One line of any text, to stand between tags.
pub(crate) fn text(text: &str) -> String {
    escaped(&printable(text))
}

pub(crate) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// One game's title or players, or else the event or the file that all the games share.
pub(crate) fn title(records: &[Record], file_names: &[String]) -> String {
    let event = records[0].event();
    match records {
        [only] if !only.title().is_empty() => only.title().to_owned(),
        [only] if Side::BOTH.iter().all(|&side| !only.player(side).is_empty()) => {
            Side::BOTH.map(|side| only.player(side)).join(" – ")
        }
        _ if !event.is_empty() && records.iter().all(|record| record.event() == event) => {
            event.to_owned()
        }
        _ => {
            let shared =
                file_names.first().filter(|&first| file_names.iter().all(|it| it == first));
            shared
                .map_or("", |name| name.rsplit_once('.').map_or(name, |(stem, _)| stem))
                .to_owned()
        }
    }
}

/// The language that a title and a game are written in, which decides the forms of the characters.
pub(crate) fn written_in(title: &str, record: &Record) -> Language {
    let headers = record.tags().map(|tag| tag.value);
    let texts = [title].into_iter().chain(headers).chain(record.nodes().map(|node| node.comment()));
    let sample: Vec<char> = texts.flat_map(str::chars).take(2000).collect();
    let count = |among: &str| sample.iter().filter(|&&character| among.contains(character)).count();
    if sample.iter().any(|character| matches!(character, 'ぁ'..='ヶ')) {
        Language::Japanese
    } else if !sample.iter().any(|character| matches!(character, '一'..='鿿')) {
        Language::English
    } else if record.variant() == Variant::Shogi {
        Language::Japanese
    } else if count("車馬將帥進紅勝賽國對殺開殘順譜錦個陳劉張")
        > count("车马将帅进红胜赛国对杀开残顺谱锦个陈刘张")
    {
        Language::Traditional
    } else {
        Language::Simplified
    }
}
