//! Finding games by what their headers say.

use qifu_core::{Outcome, Side};
use qifu_files::{Column, Order};
use qifu_store::Query;

use crate::support::{Fixture, games, hits, query, reds, tagged};

#[test]
fn a_name_is_found_by_any_part_in_any_of_its_forms() {
    let fixture =
        Fixture::with(&[("a.pgn", games(&["許銀川", "广东 吕钦", "渡邊明", "Ｊｏｈｎ Ash"]))]);
    for (red, texts) in [
        ("許銀川", &["許銀川", "许银川", "银川", "川", "xu yinchuan", "XU YIN CHUAN"][..]),
        ("广东 吕钦", &["呂欽", "吕", "lv qin", "lu qin", "吕钦 廣東"]),
        ("渡邊明", &["渡辺", "渡边"]),
        ("Ｊｏｈｎ Ash", &["john", "OHN", "ａｓｈ"]),
    ] {
        texts.iter().for_each(|text| assert_eq!(fixture.reds(text), [red], "{text}"));
    }
    for text in ["许川", "川银", "许银川 吕钦"] {
        assert!(fixture.find(text).is_empty(), "{text}");
    }
}

#[test]
fn every_word_must_match_but_each_in_any_field() {
    let full = tagged(&[
        ("Red", "Ash"),
        ("Black", "Birch"),
        ("Event", "Spring Cup"),
        ("Site", "Harbin"),
        ("Title", "Upset"),
        ("Opening", "中炮"),
        ("Date", "1987.04.09"),
        ("Result", "0-1"),
    ]);
    let fixture = Fixture::with(&[("a.pgn", full + &games(&["Cedar"]))]);
    for text in
        ["birch", "cup", "harbin", "upset", "中炮", "1987", "1987-04", "0-1", "cup ash 1987"]
    {
        assert_eq!(fixture.reds(text), ["Ash"], "{text}");
    }
    for text in ["ash cedar", "ashbirch", "1988", "1-0"] {
        assert!(fixture.find(text).is_empty(), "{text}");
    }
}

#[test]
fn filters_and_order_come_before_the_limit() {
    let game = |red, date, result, elo| {
        tagged(&[("Red", red), ("Date", date), ("Result", result), ("RedElo", elo)])
    };
    let file = [
        game("許一", "1990.01.01", "1-0", "2100"),
        game("吕二", "2010.01.01", "0-1", "2500"),
        game("许三", "2000.01.01", "0-1", "2300"),
    ];
    let fixture = Fixture::with(&[("a.pgn", file.concat())]);
    let found = |set: fn(&mut Query)| reds(&hits(&fixture.store, &query(set)).unwrap());
    assert_eq!(found(|q| q.filter.player = "许".into()), ["許一", "许三"]);
    assert_eq!(found(|q| q.filter.outcome = Some(Outcome::Win(Side::First))), ["許一"]);
    assert_eq!(
        found(|q| (q.filter.from_year, q.filter.to_year) = (Some(2000), Some(2000))),
        ["许三"]
    );
    assert_eq!(found(|q| (q.filter.min_rating, q.limit) = (Some(2300), Some(1))), ["吕二"]);
    const LATEST: Order = Order { column: Column::Date, descending: true };
    assert_eq!(found(|q| (q.order, q.limit) = (LATEST, Some(2))), ["吕二", "许三"]);
    assert!(found(|q| q.limit = Some(0)).is_empty());
}

#[test]
fn unique_keeps_a_copy_whose_original_does_not_match() {
    let fixture = Fixture::with(&[("a.pgn", games(&["Ash", "Birch", "Birch"]))]);
    let found = hits(&fixture.store, &query(|q| (q.text, q.unique) = ("birch".into(), true)));
    assert_eq!(reds(&found.unwrap()), ["Birch"]);
}

#[test]
fn query_text_is_never_syntax() {
    let fixture = Fixture::with(&[("a.pgn", games(&["Ash", "O'Birch"]))]);
    let long = "ash z ".repeat(2000);
    for text in [
        "ash OR birch",
        "NOT zed",
        "a%h",
        "a_h",
        "z*",
        "red:ash",
        "\"zed",
        "NEAR(a b)",
        "z\0",
        "' OR 1=1 --",
        "'; DROP TABLE games; --",
        &long,
    ] {
        assert!(fixture.find(text).is_empty(), "{text:.40}");
    }
    assert_eq!(fixture.reds("o'birch"), ["O'Birch"]);
    assert_eq!(fixture.find("").len(), 2);
}
