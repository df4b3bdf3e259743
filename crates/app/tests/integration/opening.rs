use qifu_app::{Event, WindowAction};
use serde_json::json;

use crate::host::{Page, column};

#[test]
fn what_is_opened_heads_the_recent_list_unless_it_is_not_there() {
    let page = Page::new();
    page.host.put("/memory/b.kif", "1 ７六歩(77)");
    for place in ["/memory/games.pgn", "/memory/b.kif", "/memory/gone.pgn", "/memory/games.pgn"] {
        assert_eq!(page.call("resolve", json!({ "places": [place] }))["isFolder"], false);
    }
    assert_eq!(
        column(&page.call("session", json!({}))["recent"], "name"),
        json!(["games.pgn", "b.kif"])
    );
    page.call("clear_recent", json!({}));
    assert_eq!(page.call("session", json!({}))["recent"], json!([]));
    assert_eq!(page.host.memory().events.last(), Some(&Event::Session));
}

#[test]
fn a_pasted_record_opens_as_a_file_does_and_is_not_remembered() {
    let page = Page::new();
    page.host.memory().clipboard =
        "#KIF version=2.0 encoding=Shift_JIS\n先手：青柳\n1 ７六歩(77)".into();
    let place = page.call("paste", json!({}));
    let resolved = page.call("resolve", json!({ "places": [place] }));
    let table = page.table(resolved["places"][0]["place"].clone());
    assert_eq!(column(&page.rows(&table)["rows"], "first"), json!(["青柳"]));
    assert!(page.spot(&table, 0, 0)["game"].is_number());
    assert_eq!(page.app.state().recent, []);
}

#[test]
fn a_paste_that_is_no_record_says_why() {
    let page = Page::new();
    assert!(page.try_call("paste", json!({})).unwrap_err().contains("clipboard"));
    page.host.memory().clipboard = "milk, eggs".into();
    assert!(
        page.try_call("paste", json!({})).unwrap_err().contains("not a xiangqi or shogi record")
    );
}

#[test]
fn a_windows_title_is_plain_text() {
    let page = Page::new();
    page.call("name_window", json!({ "name": "a\u{1b}b" }));
    assert_eq!(page.host.memory().actions, [WindowAction::SetTitle("a�b – Qifu".into())]);
}

#[cfg(unix)]
#[test]
fn a_name_that_is_not_unicode_comes_back_whole() {
    use std::os::unix::ffi::OsStringExt;

    let name = std::ffi::OsString::from_vec(b"/games/\xc6\xe5.pgn".into());
    let place = json!(qifu_app::protocol::Place(name.into()));
    let resolved = Page::new().call("resolve", json!({ "places": [place] }));
    assert_eq!(resolved["places"][0]["place"], place);
}
