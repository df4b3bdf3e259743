//! Worksheets and score sheets.

use qifu_core::{Format, Record};
use qifu_render::{Exporter, Medium, Sheet};
use qifu_view::Language;

const MATE: &str = "[Title \"白脸将\"]\n[FEN \"4k4/9/9/9/9/9/9/9/R8/3K1R3 w\"]\n\
                    {[%cal Ra1e1] 车九平五} 1. a1e1 (1. f0e0) 1-0";

fn sheet(kind: Sheet, language: Language, records: &[Record]) -> String {
    let mut exporter = Exporter::new(Medium::Html);
    (exporter.sheet, exporter.language) = (Some(kind), Some(language));
    String::from_utf8(exporter.make(records).unwrap()).unwrap()
}

/// The words of some HTML's body, with one space wherever there are tags.
fn words(html: &str) -> String {
    let body = html.split_once("</style>").map_or(html, |(_, body)| body);
    let texts = body.split('<').filter_map(|part| Some(part.split_once('>')?.1));
    texts.flat_map(str::split_ascii_whitespace).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_worksheet_gives_nothing_away_before_its_last_page() {
    let html = sheet(Sheet::Problems, Language::Simplified, &Format::Pgn.read(MATE));
    let (problems, answers) = html.split_once(r#"<section class="answers">"#).unwrap();
    assert_eq!(words(problems), "习题 姓名 日期 第1题 红先 · 1步杀");
    assert_eq!(words(answers), "答案 第1题 白脸将 1. 车九平五 1. 车四平五");
    let without_arrow = Format::Pgn.read(&MATE.replace("[%cal Ra1e1]", ""));
    assert_eq!(html, sheet(Sheet::Problems, Language::Simplified, &without_arrow));
}

#[test]
fn a_page_holds_six_problems() {
    let records = Format::Pgn.read(&[MATE; 13].join("\n\n"));
    let html = sheet(Sheet::Problems, Language::English, &records);
    let pages = html.split(r#"<section class="problems">"#).skip(1);
    assert_eq!(pages.map(|page| page.matches("<figure").count()).collect::<Vec<_>>(), [6, 6, 1]);
}

#[test]
fn the_task_is_the_winner_s_and_is_counted_as_its_players_count() {
    for (format, text, task) in [
        (Format::Pgn, "1. h2e2 h9g7 2. h0g2 i9h9 0-1", "黒先 · 2手で勝ち"),
        (
            Format::Usi,
            "position sfen 4k4/9/9/4S4/9/9/9/9/9 b GS 1 moves S*5b 5a4b G*4c",
            "先手番 · 3手詰",
        ),
        // Only a useless drop could answer this check.
        (Format::Usi, "position sfen 8k/9/8G/9/9/9/9/9/9 b Rp 1 moves R*9a", "先手番 · 1手詰"),
        (Format::Fen, "4k4/9/9/9/9/9/9/9/R8/3K1R3 w", "紅先 解答 第1問 棋譜に解答がありません。"),
    ] {
        let all = words(&sheet(Sheet::Problems, Language::Japanese, &format.read(text)));
        assert!(all.contains(task), "{all}");
    }
}

#[test]
fn a_score_sheet_has_a_diagram_at_each_comment_and_at_the_end() {
    let text = "[Red \"<i>\"]\n1. h2e2 {<script>} h9g7 (1... h7e7 {Bold.} 2. h0g2 (2. b0c2)) 2. h0g2 i9h9 1-0";
    assert_eq!(
        words(&sheet(Sheet::Moves, Language::English, &Format::Pgn.read(text))),
        "Game record Red &lt;i&gt; 1. C2.5 Diagram 1: after 1. C2.5 &lt;script&gt; 1. …… H8+7 \
         1… C8.5 Bold. 2. H2+3 2. H8+7 2. H2+3 R9.8 Diagram 2: after 2… R9.8 Red wins"
    );
}

#[test]
fn a_move_that_cannot_be_played_is_struck_out() {
    let html = sheet(Sheet::Moves, Language::English, &Format::Pgn.read("1. h2e2 e5e4 1-0"));
    assert!(html.contains("<s>e5e4</s>") && !html.contains("Red wins"));
}

#[test]
fn a_drawn_study_is_no_mate_though_its_main_line_is() {
    for (title, result, task) in [
        ("单兵仕例和单士", "*", "红先 · 和棋"),
        ("白脸将", "1/2-1/2", "红先 · 和棋"),
        ("车和帅", "*", "红先 · 1步杀"),
        ("例胜与例和", "*", "红先 · 1步杀"),
    ] {
        let records = Format::Pgn.read(&MATE.replace("白脸将", title).replace("1-0", result));
        let all = words(&sheet(Sheet::Problems, Language::Simplified, &records));
        assert!(all.contains(task), "{all}");
    }
}

#[test]
fn a_move_and_its_diagram_are_one_block() {
    let records = Format::Pgn.read("1. h2e2 h9g7 2. h0g2 {Good.} i9h9 *");
    let html = sheet(Sheet::Moves, Language::English, &records);
    let block = html.split(r#"<div class="illustrated""#).nth(1).unwrap();
    let block = block.split_once("</div>").unwrap().0;
    assert_eq!(words(block), "2. H2+3 Diagram 1: after 2. H2+3");
}
