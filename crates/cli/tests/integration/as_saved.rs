//! Each text format as people really save it gives the same games as the clean file.

use crate::support::{Desk, sample};
use encoding_rs::{BIG5, EUC_JP, Encoding, GBK, ISO_2022_JP, SHIFT_JIS, WINDOWS_1252};

const SAMPLES: [&str; 7] = [
    "xiangqi/classic.pgn",
    "xiangqi/club.pgn",
    "xiangqi/lesson.ubb",
    "shogi/classic.kifu",
    "shogi/tsume.kifu",
    "shogi/handicap.ki2u",
    "shogi/club.csa",
];

/// The games of some bytes, without the encoding. They come through a pipe, so no ending helps.
fn games(bytes: &[u8]) -> Vec<serde_json::Value> {
    let mut games = Desk::new().pipe("list --json -", bytes).json();
    games.iter_mut().for_each(|game| game["encoding"] = "".into());
    games
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn line_ends_marks_spaces_and_titles_change_nothing() {
    for name in SAMPLES {
        let text = sample(name);
        let clean = games(text.as_bytes());
        assert!(clean[0]["plies"].as_u64() > Some(0), "{name}");
        for (how, bytes) in [
            ("CR LF", text.replace('\n', "\r\n").into_bytes()),
            ("CR", text.replace('\n', "\r").into_bytes()),
            ("no last line end", text.trim_end().into()),
            ("byte-order mark", format!("\u{feff}{text}").into_bytes()),
            ("blank lines", format!("\n\n{}", text.replace('\n', "\n\n")).into_bytes()),
            ("trailing spaces", text.replace('\n', " \u{3000}\n").into_bytes()),
            ("indented", text.replace('\n', "\n  ").into_bytes()),
            (
                "colours",
                text.lines()
                    .flat_map(|line| ["\x1b[1;32m", line, "\x1b[0m\n"])
                    .collect::<String>()
                    .into(),
            ),
            ("quoted", format!("> {}", text.replace('\n', "\n> ")).into_bytes()),
            ("quoted twice", format!(">>{}", text.replace('\n', "\n>>")).into_bytes()),
            ("fenced", format!("```\n{text}\n```\n").into_bytes()),
            ("a title", format!("Games from the club\n\n{text}").into_bytes()),
            ("UTF-16LE", utf16(&format!("\u{feff}{text}"), u16::to_le_bytes)),
            ("UTF-16BE", utf16(&format!("\u{feff}{text}"), u16::to_be_bytes)),
            ("UTF-16LE without a mark", utf16(&text, u16::to_le_bytes)),
        ] {
            assert_eq!(games(&bytes), clean, "{name} with {how}");
        }
    }
}

#[test]
fn letter_case_changes_nothing() {
    for text in [
        "[DhtmlXQ]\n[DhtmlXQ_movelist]77477062[/DhtmlXQ_movelist]\n[/DhtmlXQ]",
        "[Game \"Chinese Chess\"]\n1. C2.5 H8+7 *",
        "V2.2\nPI\n+\n+7776FU\nT1\n-3334FU\n%TORYO\n",
    ] {
        let clean = games(text.as_bytes());
        assert_eq!(clean[0]["plies"], 2);
        assert_eq!(
            [games(text.to_uppercase().as_bytes()), games(text.to_lowercase().as_bytes())],
            [clean.clone(), clean]
        );
    }
}

#[test]
fn the_encoding_is_told_from_the_content() {
    let pgn = "[Red \"許清和\"]\n[Black \"唐雨\"]\n1. 炮二平五 馬８進７ 2. 馬二進三 車９平８ *";
    let kif = "先手：青柳\n後手：白樺\n手数----指手--\n1 ７六歩(77)\n2 ３四歩(33)\n3 ２二角成(88)\n4 同　銀(31)";
    let cases: [(&str, &str, &[&Encoding]); 7] = [
        ("V2.2\nN+Team：blue\nPI\n+\n+7776FU\n", "Team：blue", &[SHIFT_JIS]),
        (pgn, "許清和", &[GBK, BIG5, SHIFT_JIS]),
        (kif, "青柳", &[SHIFT_JIS, EUC_JP, ISO_2022_JP, GBK]),
        ("[Red \"許清和\"]\n[Black \"唐雨\"]\n1. h2e2 *", "許清和", &[BIG5]),
        ("[Red \"许清和\"]\n[Black \"唐雨\"]\n1. h2e2 *", "许清和", &[GBK]),
        ("V2.2\nN+青柳ねこ丸\nPI\n+\n+7776FU\n", "青柳ねこ丸", &[SHIFT_JIS, EUC_JP]),
        ("[Red \"Émile Müller\"]\n[Black \"José\"]\n1. h2e2 *", "Émile Müller", &[WINDOWS_1252]),
    ];
    for (text, first, encodings) in cases {
        for encoding in encodings {
            let run = Desk::new().pipe("list --json -", &encoding.encode(text).0);
            assert_eq!(
                [run.column("encoding"), run.column("first"), run.column("problems")],
                [[encoding.name()], [first], ["[]"]]
            );
        }
    }
}

#[test]
fn the_option_overrides_the_encoding_and_bad_bytes_are_reported() {
    let bytes = GBK.encode("[Event \"x\"]\n[Red \"许清和\"]\n1. h2e2 *").0;
    let run = Desk::new().pipe("check - --encoding utf-8", &bytes);
    assert_eq!(run.out, "-:2: warning: some bytes are not valid UTF-8, and show as �\n");
}

#[test]
fn a_long_quoted_file_gives_every_game() {
    let text = "> [Red \"周岚\"]\n> 1. h2e2 h9g7 1-0\n>\n".repeat(4000);
    let run = Desk::new().put("mail.pgn", text).run("check mail.pgn");
    assert_eq!((run.status, run.err.trim()), (0, "4,000 games, 0 errors, 0 warnings"));
}
