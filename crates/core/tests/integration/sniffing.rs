//! Text that only resembles a record is refused, and named where that is possible.

use qifu_core::{Reader, Unrecognised};

fn refusal(text: &str) -> Unrecognised {
    Reader::new(|bytes, _| String::from_utf8_lossy(bytes).into_owned())
        .read(text.as_bytes(), &mut |_| panic!("a game in {text}"))
        .unwrap_err()
}

#[test]
fn markdown_and_memos_are_no_records() {
    for text in [
        "# Notes\n\n* one\n+ two\n- three\n\n1. Print it on A4 paper.\n2. See [Event](a.md).\n",
        "# Build\n\n```sh\nmake h2e2\n```\n\n> It takes a while.\n\nhttps://example.org/a/b/c\n",
        "会議メモ\n日時：2024/05/06\n場所：会議室\n1 予算の確認\n2 次回の日程\n▲注意：資料を持参\n",
        "M29 20l1.25 0c-3.2 3.8-2.5 6.2-1.2 7.7",
    ] {
        assert_eq!(refusal(text), Unrecognised::Unknown, "{text}");
    }
}

#[test]
fn pictures_programs_books_and_settings_are_named() {
    let sfen = "sfen lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1";
    for (text, kind) in [
        ("<?xml version=\"1.0\"?>\n<!-- <a> -->\n<svg><text>1. h2e2 h9g7</text></svg>", "SVG"),
        ("use std::fmt;\n\n#[derive(Debug)]\nstruct P1;\nconst PI: f64 = 3.14;\n", "source code"),
        ("#!/usr/bin/env python3\nPI = 3.14\nGAME = '''\n1. h2e2 h9g7\n'''\n", "source code"),
        ("# A demo.\nGAME = \"[DhtmlXQ_movelist]7747[/DhtmlXQ_movelist]\"\n", "source code"),
        ("// A demo.\nconst game = `\n[Red \"a\"]\n1. h2e2 h9g7\n`;\n", "source code"),
        ("; saved\n[Event]\nName=Spring\n[Board]\nFlipped=0\n", "settings"),
        (&format!("{sfen}\n7g7f none 0 32 1\n"), "opening book"),
    ] {
        assert!(refusal(text).to_string().contains(kind), "{text}");
    }
}

#[test]
fn another_game_gets_one_message_that_names_it() {
    let janggi = "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1";
    for (text, name) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "chess"),
        ("position startpos moves e2e4 e7e5 g1f3", "chess"),
        ("> [White \"a\"]\n> 1. e4 e5 2. Nf3 *", "chess"),
        ("sfen rbsgk/4p/5/P4/KGSBR b - 1", "5×5 shogi"),
        (janggi, "janggi"),
        ("uci\nsetoption name UCI_Variant value janggi\nposition startpos moves a4b4", "janggi"),
        ("[Variant \"Janggi\"]\n1. Hc3 Hc8 *", "janggi"),
    ] {
        assert!(refusal(text).to_string().contains(name), "{text}");
    }
}
