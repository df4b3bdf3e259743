//! Text that only resembles a record is refused.

use qifu_core::{Reader, Unrecognised};

#[test]
fn code_markdown_and_memos_are_no_records() {
    for text in [
        "use std::fmt;\n\n#[derive(Debug)]\nstruct P1;\nconst PI: f64 = 3.14;\n",
        "#!/usr/bin/env python3\nPI = 3.14\nN = -1\nGAME = '''\n1. h2e2 h9g7\n'''\n",
        "# Notes\n\n* one\n+ two\n- three\n\n1. Print it on A4 paper.\n2. See [Event](a.md).\n",
        "# Openings\n\n```\n1. h2e2 h9g7\n```\n",
        "会議メモ\n日時：2024/05/06\n場所：会議室\n1 予算の確認\n2 次回の日程\n▲注意：資料を持参\n",
    ] {
        let read = Reader::new(|bytes, _| String::from_utf8_lossy(bytes).into_owned())
            .read(text.as_bytes(), &mut |_| panic!("a game in {text}"));
        assert_eq!(read.err(), Some(Unrecognised::Unknown), "{text}");
    }
}
