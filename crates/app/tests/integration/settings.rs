use qifu_app::Frame;
use qifu_app::protocol::Place;
use serde_json::json;

use crate::host::{Page, SETTINGS};

const STATE: &str = "/memory/desktop.json";

#[test]
fn a_changed_setting_keeps_the_rest_of_the_file_and_reaches_the_words() {
    let page = Page::new();
    page.call("change_setting", json!({ "key": "language", "values": ["ja"] }));
    assert_eq!(page.host.text(SETTINGS), "language = \"ja\" # mine\n");
    assert_eq!(page.call("session", json!({}))["words"]["TreeTitle"], "定跡ツリー");
    assert_eq!(page.rows(&page.table("/memory/games.pgn"))["count"], "2 局");
}

#[test]
fn a_wrong_value_is_not_saved_and_a_mistake_is_named() {
    let page = Page::new();
    assert!(
        page.try_call("change_setting", json!({ "key": "theme", "values": ["pink"] })).is_err()
    );
    assert!(!page.host.text(SETTINGS).contains("theme"));
    page.host.put(SETTINGS, "\nboard = 'round'");
    assert!(page.app.settings().1[0].starts_with("/memory/config.toml:2: error"));
}

#[test]
fn only_the_first_runs_show_hints() {
    let page = Page::new();
    assert_eq!([(); 4].map(|()| page.app.may_hint()), [true, true, true, false]);
}

#[test]
fn a_state_file_of_version_1_is_read_whole_and_kept() {
    let page = Page::new();
    page.host.put(
        STATE,
        r#"{"version": 1, "window": {"size": [900, 700], "corner": [5, 6], "maximized": true},
            "folder": "/games", "recent": ["/a.pgn", "/memory/games.pgn"]}"#,
    );
    page.call("resolve", json!({ "places": ["/memory/games.pgn"] }));
    let state = page.app.state();
    assert_eq!(state.window, Frame { size: [900., 700.], corner: Some([5., 6.]), maximized: true });
    assert_eq!(state.folder, Some(Place("/games".into())));
    assert_eq!(state.recent, [Place("/memory/games.pgn".into()), Place("/a.pgn".into())]);
}

#[test]
fn a_newer_state_file_is_left_alone() {
    let page = Page::new();
    page.host.put(STATE, r#"{"version": 2}"#);
    page.call("resolve", json!({ "places": ["/memory/games.pgn"] }));
    assert_eq!(page.host.text(STATE), r#"{"version": 2}"#);
}
