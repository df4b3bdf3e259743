//! The catalogue is well formed, and matching it leaves the user's text alone.

mod problems;
mod sources;

use std::path::{Path, PathBuf};

use super::*;
use Language::{Japanese, Simplified, Traditional};

fn crates() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The files in a folder and below it, or the file itself.
fn files_under(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn every_language_has_the_holes_of_the_english() {
    let holes = |words| -> Vec<usize> {
        let index = |part| if let Part::Hole(index, _) = part { Some(index) } else { None };
        template::parse(words).into_iter().filter_map(index).collect()
    };
    for entry in catalogue::entries() {
        let english = holes(entry.words(Language::English));
        for &language in Language::ALL {
            let mut own = holes(entry.words(language));
            own.sort_unstable();
            assert_eq!(own, english, "{}", entry.words(language));
            assert!(own.iter().copied().eq(0..own.len()), "{}", entry.words(language));
        }
    }
}

#[test]
fn pieces_and_squares_have_the_names_that_players_use() {
    let red = "相三进五 could not be played: Red has no elephant that can make it";
    assert_eq!(Simplified.translate(red), "相三进五 无法走出：红方没有能这样走的相");
    assert_eq!(Traditional.translate("Black has no elephant on c9"), "黑方在 c9 沒有象");
    assert_eq!(
        Japanese.translate("gote has no promoted silver on 77"),
        "７七 に後手の成銀がありません"
    );
}

#[test]
fn quoted_text_and_paths_stay_as_they_are() {
    for (english, chinese) in [
        (
            "\"the file is empty\" is not a move; it is kept as a comment",
            "“the file is empty”不是着法，已保留为注释",
        ),
        (
            "this line was not understood: {0} is illegal: Red",
            "这一行无法识别：{0} is illegal: Red",
        ),
        (
            "the ending 2.pgn:byte 4: error: the file is empty",
            "the ending 2.pgn:byte 4: error: 文件是空的",
        ),
        ("this line was not understood: a: error: b", "这一行无法识别：a: error: b"),
    ] {
        assert_eq!(Simplified.translate(english), chinese);
    }
}

#[test]
fn an_unknown_message_stays_english() {
    assert_eq!(Japanese.translate("a.kif: error: no idea"), "a.kif: error: no idea");
    assert_eq!(Japanese.translate("it could not be written: no idea"), "書き込めません：no idea");
    assert!(Japanese.translate(&"in the FEN, ".repeat(300)).ends_with("in the FEN, "));
}

#[test]
fn no_message_has_two_entries() {
    let mut seen = std::collections::HashSet::new();
    for english in catalogue::entries().map(|entry| entry.words(Language::English)) {
        assert!(seen.insert(english), "{english}");
    }
}
