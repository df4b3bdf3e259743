//! A player's page, against a count of seeded games.

use serde_json::{Value, json};

use crate::host::Page;
use crate::library::{index, unindexed};

const NAMES: [&str; 4] = ["廣東許銀川", "广东碧桂园 许银川", "许银川党国蕾", "吕钦"];
const LINES: [&str; 4] = ["h2e2 h9g7", "h2e2 h7e7", "c3c4 g6g5", "g0e2 b9c7"];
const RESULTS: [&str; 4] = ["1-0", "1/2-1/2", "0-1", "*"];

#[test]
fn every_figure_is_a_count_of_the_games_that_it_leads_to() {
    let mut dice = fastrand::Rng::with_seed(18);
    let mut game = || {
        let (own, side) = (dice.usize(..3), dice.usize(..2));
        let moves = format!("{} a0a{} a9a{}", LINES[dice.usize(..4)], dice.u8(1..3), dice.u8(7..9));
        (own, side, dice.usize(..4), dice.u16(2000..2003), moves)
    };
    let games: Vec<_> = (0..60).map(|_| game()).collect();
    let text = games.iter().map(|&(own, side, result, year, ref moves)| {
        let ([red, black], result) =
            (if side == 0 { [own, 3] } else { [3, own] }.map(|it| NAMES[it]), RESULTS[result]);
        format!("[Red \"{red}\"]\n[Black \"{black}\"]\n[Date \"{year}\"]\n{moves} {result}\n\n")
    });
    let (page, folder) = unindexed(&text.collect::<String>());
    index(&page, &folder);
    let found = page.call("player", json!({ "name": "xu yinchuan", "criteria": {} }));

    let (mut seen, mut expected) = (std::collections::HashSet::new(), [[0; 4]; 2]);
    for (_, side, result, ..) in games.iter().filter(|game| game.0 < 2 && seen.insert(&game.4)) {
        expected[*side][0] += 1;
        if *result < 3 {
            expected[*side][1 + if *side == 0 { *result } else { 2 - result }] += 1;
        }
    }
    assert_eq!(
        json!([1, 2].map(|side| figures(&found["sections"][0]["rows"][side]))),
        json!(expected)
    );
    assert_eq!(found["others"][0]["label"], "许银川党国蕾");

    assert_figures_are_counts(&page, &found);
}

#[test]
fn a_shogi_opening_s_figure_leaves_out_other_games_with_that_strategy() {
    let games = ["68", "78"].into_iter().flat_map(|own| {
        ["8232HI", "8384FU"].map(|reply| {
            let moves = format!("+7776FU -3334FU +6766FU -4344FU +28{own}HI -{reply} +5948OU -1314FU +4838OU -9394FU +3828OU -7162GI");
            format!("V2.2\nN+Heron\nN-Fox\nPI\n+\n{}\n%TORYO\n", moves.replace(' ', "\n"))
        })
    });
    let (page, folder) = unindexed(&games.collect::<Vec<_>>().join("/\n"));
    index(&page, &folder);
    let found = page.call("player", json!({ "name": "Heron", "criteria": {} }));
    let openings = found["sections"][1]["rows"].as_array().unwrap();
    assert_eq!(
        json!(openings.iter().map(|it| &it["results"]["games"]).collect::<Vec<_>>()),
        json!([2, 1, 1])
    );
    assert_figures_are_counts(&page, &found);

    for (name, is_known) in [("Heron", true), ("Badger", false)] {
        let found = page.call("player", json!({ "name": name, "criteria": { "from": "2030" } }));
        assert_eq!(found["isNarrowedToNone"], is_known);
    }
}

fn figures(row: &Value) -> Value {
    json!(["games", "wins", "draws", "losses"].map(|it| &row["results"][it]))
}

fn assert_figures_are_counts(page: &Page, found: &Value) {
    for row in
        found["sections"].as_array().unwrap().iter().flat_map(|it| it["rows"].as_array().unwrap())
    {
        let listed = ["", "win", "1/2-1/2", "loss"].map(|result| {
            let mut criteria = row["criteria"].clone();
            criteria["result"] = result.into();
            let id =
                page.call("find", json!({ "text": "", "arrangement": { "criteria": criteria } }));
            page.call("games_rows", json!({ "id": id, "first": 0, "count": 1 }))["length"].take()
        });
        assert_eq!(json!(listed), figures(row), "{row}");
    }
}
