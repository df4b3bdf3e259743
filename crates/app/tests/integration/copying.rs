//! Copying a game, its position or some of its moves, in any format.

use qifu_app::{Copyable, OpenGame};
use qifu_core::{Format, Reader, Record};
use qifu_render::Clipping;
use qifu_view::Language::{self, English, Japanese};

const XIANGQI: &str =
    "[Red \"周岚\"]\n1. h2e2 h9g7 (1... h7e7 {顺炮} 2. h0g2 h9g7 3. i0h0) 2. h0g2 1-0";
const SHOGI: &str =
    "先手：青柳\n▲７六歩 △３四歩 ▲２六歩\n\n変化：2手\n△８四歩\n*居飛車\n▲６八銀 △８五歩 ▲７七銀";

fn game(format: Format, text: &str) -> OpenGame {
    OpenGame::new(format.read(text).remove(0))
}

fn read(text: &str) -> Record {
    let mut games = Vec::new();
    let reader = Reader::new(|bytes, _| String::from_utf8_lossy(bytes).into_owned());
    reader.read(format!("\u{feff}{text}").as_bytes(), &mut |game| games.push(game)).expect(text);
    games.remove(0)
}

fn copy_whole(game: &OpenGame, title: &str, language: Language) -> Clipping {
    let root = game.record.root().id();
    let choices = game.copy_choices(root, language).remove(0).choices;
    let choice = choices.iter().find(|choice| choice.title == title).unwrap();
    game.clipping(choice.what, root, false, language).unwrap()
}

#[test]
fn every_choice_reads_back_as_its_part() {
    for game in [game(Format::Pgn, XIANGQI), game(Format::Ki2, SHOGI)] {
        let record = &game.record;
        let node = record.at_ply(2).alternative().unwrap().next().unwrap();
        let (start, here, end) = (record.start(), &node.position(), node.line().last().unwrap());
        let (main_end, end) = (&record.final_position(), &end.position());
        let parts = [[start, main_end], [here, here], [start, here], [here, end]];
        let groups = game.copy_choices(node.id(), English);
        assert_eq!(groups.len(), parts.len());
        for (group, [from, to]) in groups.iter().zip(parts) {
            for choice in &group.choices {
                let Clipping { text, news, .. } =
                    game.clipping(choice.what, node.id(), false, English).unwrap();
                let back = read(&text);
                let is_same = back.start().repeats(from) && back.final_position().repeats(to);
                assert!(is_same || news.contains("Black's turn"), "{news}\n{text}");
            }
        }
    }
}

#[test]
fn the_menu_is_in_the_readers_language_and_leaves_out_empty_parts() {
    let game = game(Format::Pgn, XIANGQI);
    let groups = game.copy_choices(game.record.root().id(), Language::Simplified);
    let titles: Vec<_> = groups.iter().map(|group| &*group.title).collect();
    assert_eq!(titles, ["整局棋谱", "当前局面", "此后的着法"]);
    let forum = copy_whole(&game, "DhtmlXQ（论坛用）", Language::Simplified);
    assert!(forum.text.starts_with("[DhtmlXQ]"));
    let chat = copy_whole(&game, "文字棋谱 · 简体", Language::Simplified);
    assert!(chat.text.starts_with("红方：周岚\n结果：红胜\n\n1. 炮二平五 马８进７\n"));
}

#[test]
fn losses_are_told_in_the_readers_language() {
    let game = game(Format::Ki2, SHOGI);
    let news = copy_whole(&game, "CSA", Japanese).news;
    assert_eq!(news, "棋譜全体をコピーしました：CSA · CSA に保存できないもの： 変化 1 件");
    let usual = game.clipping(Copyable::Game, game.record.root().id(), false, English).unwrap();
    assert_eq!(usual.news, "Copied the game as KIF");
}
