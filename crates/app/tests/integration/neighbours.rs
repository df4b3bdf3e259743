//! In a file of many games, all but the game that is saved keeps its bytes.

use qifu_app::{Change, OpenGame, SaveOptions};
use qifu_core::{Encoding, Format, NodeId};
use qifu_view::Language::English;

use crate::desk::{Desk, crowd, encoded, pgn};

/// Adds a move to the game that lies between two texts, and gives what then lies between them.
#[track_caller]
fn saved_between(name: &str, [before, game, after]: [&[u8]; 3], number: usize) -> Vec<u8> {
    let desk = Desk::new();
    desk.put(name, [before, game, after].concat());
    let (old, mut document) = (desk.records(name), desk.open(name, number));
    let last = document.record().root().line().filter(|it| it.played().is_some()).last().unwrap();
    let typed = last.position().legal_moves()[0].coordinates(document.record().variant());
    document.change(last.id(), Change::Type(typed), English).unwrap();
    desk.save(&mut document);
    let (bytes, new) = (desk.bytes(name), desk.records(name));
    assert_eq!(
        (new.len(), new[number - 1].move_count()),
        (old.len(), old[number - 1].move_count() + 1)
    );
    let between = bytes.strip_prefix(before).and_then(|rest| rest.strip_suffix(after));
    between.unwrap_or_else(|| panic!("{}", desk.text(name))).to_vec()
}

#[track_caller]
fn text_between(name: &str, parts: [&str; 3], number: usize) -> String {
    String::from_utf8(saved_between(name, parts.map(str::as_bytes), number)).unwrap()
}

#[test]
fn pgn_keeps_its_mark_its_line_ends_and_its_notation() {
    let before = "\u{feff}[Red \"A\"]\r\n1.h2e2   1-0\r\n\r\n\r\n";
    let game = "[Game \"Chinese Chess\"]\r\n[Red \"B\"]\r\n[Format \"WXF\"]\r\n1. C2.5 H8+7\r\n*";
    let new = text_between("a.pgn", [before, game, "\r\n\r\n[Red \"C\"]\r\n1. c3c4 *"], 2);
    assert!(new.contains("C2.5 H8+7\r\n") && !new.replace("\r\n", "").contains('\n'), "{new}");
    assert_eq!((new.matches("[Game ").count(), new.matches('*').count()), (1, 2), "{new}");
    assert!(text_between("a.pgn", ["\u{feff}", game, "\r\n"], 1).starts_with("[Game"));
}

#[test]
fn copies_of_one_game_are_told_apart() {
    let game = "[Red \"A\"]\n1. h2e2 *";
    text_between("a.pgn", [&format!("{game}\n\n"), game, &format!("\n\n{game}\n")], 2);
}

#[test]
fn csa_kif_usi_and_jkf_keep_their_other_games() {
    let csa = "V2.2\nN+A\nPI\n+\n+7776FU\nT3";
    let new = text_between("a.csa", [&format!("{csa}\n/\n"), csa, &format!("\n/\n{csa}\n")], 2);
    assert_eq!(new.matches("\nPI").count() + new.matches("\nP1").count(), 1, "{new}");
    let kif = "手合割：平手\n先手：甲\n手数----指手--\n   1 ７六歩(77)";
    let remarked = kif.replace("   1", "# mine\n   1");
    let new = text_between("a.kif", [&format!("{kif}\n\n"), &remarked, &format!("\n\n{kif}\n")], 2);
    assert!(new.contains("# mine\n") && new.matches("手合割").count() == 1, "{new}");
    let usi = "position startpos moves 7g7f";
    text_between("a.usi", ["startpos  moves 2g2f\n\n", usi, "\nposition startpos moves 5g5f"], 2);
    let jkf = r#"{"header":{},"moves":[{},{"move":{"color":0,"from":{"x":7,"y":7},"to":{"x":7,"y":6},"piece":"FU"}}]}"#;
    text_between("a.jkf", [&format!("{jkf}\n"), jkf, &format!("\n{jkf}\n")], 2);
}

#[test]
fn csa_keeps_its_remarks_under_its_encoding_but_not_what_was_deleted() {
    let desk = Desk::new();
    let game = "'top\nV2.2\nN+甲\nPI\n+\n'rating:a:b\n+7776FU\n'good move\n-3334FU\n%TORYO\n";
    desk.put("a.csa", format!("{game}'end\n"));
    let mut document = desk.open("a.csa", 1);
    for text in ["", "new"] {
        let first = document.record().at_ply(1).id();
        document.change(first, Change::Comment(text.into()), English).unwrap();
        desk.save(&mut document);
        let new = desk.text("a.csa");
        assert!(new.starts_with("'CSA encoding=UTF-8\n'top\n'rating:a:b\nV"), "{new}");
        assert_eq!((new.matches("rating").count(), new.matches("good").count()), (1, 0), "{new}");
    }
}

#[test]
fn dhtmlxq_keeps_the_tags_that_are_not_read_but_not_a_deleted_header() {
    let tag = |name, value| format!("[DhtmlXQ_{name}]{value}[/DhtmlXQ_{name}]");
    let (desk, owner) = (Desk::new(), tag("owner", "我"));
    let tags = [tag("red", "甲"), owner.clone(), tag("movelist", "7747")].join("\n");
    desk.put("a.ubb", format!("[DhtmlXQ]\n{tags}\n[/DhtmlXQ]"));
    let mut document = desk.edited("a.ubb", 1, "mine");
    desk.save(&mut document);
    let no_red = Change::Headers(vec![["Red".into(), String::new()]]);
    document.change(NodeId::default(), no_red, English).unwrap();
    desk.save(&mut document);
    let new = desk.text("a.ubb");
    assert_eq!((new.matches(&owner).count(), new.contains('甲')), (1, false), "{new}");
}

#[test]
fn a_comment_that_looks_like_a_page_or_a_quotation_does_not_stop_the_next_save() {
    let (desk, text) = (Desk::new(), "see <pre>x</pre>\n```\n> [quoted]");
    desk.put("a.pgn", pgn("A"));
    desk.put("a.kifu", "先手：A\n手数----指手--\n   1 ７六歩(77)\n");
    desk.put("a.csa", "V2.2\nN+A\nPI\n+\n+7776FU\n");
    for name in ["a.pgn", "a.kifu", "a.csa"] {
        desk.save(&mut desk.edited(name, 1, text));
        desk.save(&mut desk.edited(name, 1, "again"));
        assert_eq!(desk.summary(name), "A:again");
    }
}

#[test]
fn a_kif_game_ends_before_the_next_ones_many_headers() {
    let headers: String = (1..=60).map(|number| format!("項目{number}：x\n")).collect();
    let game = format!("先手：甲\n{headers}手合割：平手\n手数----指手--\n   1 ７六歩(77)");
    text_between("a.kifu", [&format!("{game}\n\n"), &game, &format!("\n\n{game}\n")], 2);
}

#[test]
fn a_web_page_stays_round_its_games_and_gets_no_markup_from_one() {
    let game = "[DhtmlXQ][DhtmlXQ_movelist]7747[/DhtmlXQ_movelist][DhtmlXQ_comment1]&lt;script&gt;[/DhtmlXQ_comment1][/DhtmlXQ]";
    let before = format!("<html><p>One</p><div>{game}</div>\n<p>Two</p><div>");
    let new = text_between("a.html", [&before, game, "</div><p>End</p></html>"], 2);
    assert!(!new.contains(['<', '\n']), "{new}");
}

#[test]
fn utf16_keeps_its_bytes_in_a_short_file_and_a_long_one() {
    for (players, encoding) in
        [("A 𠮷".to_owned(), Encoding::Utf16Be), (crowd() + " 𠮷", Encoding::Utf16Le)]
    {
        let parts = [
            &format!("\u{feff}{}\n", pgn(&players)),
            "[Red \"乙\"]\n1. h2e2 *",
            &format!("\n\n{}", pgn("Z")),
        ];
        let [before, game, after] = parts.map(|text| encoded(text, encoding));
        let new = saved_between("a.pgn", [&before, &game, &after], players.split(' ').count() + 1);
        assert!(new.starts_with(&encoded("[Game", encoding)));
    }
}

#[test]
fn a_game_keeps_its_own_encoding_among_others() {
    let simple =
        "[Red \"许银川\"]\n[Event \"全国象棋个人赛\"]\n1. 炮二平五 马８进７ 2. 马二进三 车９平８ *";
    let other =
        "[Red \"吳貴臨\"]\n[Event \"臺灣象棋錦標賽\"]\n1. 炮二平五 馬８進７ 2. 馬二進三 車９平８ *";
    let before = encoded(&format!("{simple}\n\n").repeat(9), Encoding::Gbk);
    let new = saved_between("a.pgn", [&before, &encoded(other, Encoding::Big5), b"\n"], 10);
    assert_eq!(Encoding::detect(&new), Encoding::Big5);
}

#[test]
fn a_library_keeps_its_other_games_blocks() {
    let desk = Desk::new();
    for record in Format::Pgn.read(&pgn("A B C")) {
        let mut document = desk.app.document(OpenGame::new(record));
        desk.save_with(&mut document, SaveOptions::adding_to(desk.path("a.cbl")));
    }
    let (old, mut document) = (desk.bytes("a.cbl"), desk.open("a.cbl", 2));
    for text in ["long".repeat(2000), "x".to_owned()] {
        document.change(NodeId::default(), Change::Comment(text), English).unwrap();
        desk.save(&mut document);
    }
    let blocks = |bytes: &[u8]| [0, 2].map(|it| bytes.rchunks(4096).nth(it).unwrap().to_vec());
    assert!(blocks(&old) == blocks(&desk.bytes("a.cbl")));
    assert_eq!(desk.summary("a.cbl"), "A B:x C");
}
